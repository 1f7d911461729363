//! Maps as pictures. One SVG drawing gives the SVG, the PNG and the PDF.

pub mod counter;
mod course;
mod ground;
mod key;
mod layout;
pub mod lettering;
pub mod look;
mod overlay;
mod patch;
pub mod pdf;
pub mod pen;
mod picture;
pub mod raster;
pub mod scenery;
mod terminal;
mod umpires;

pub use layout::{Layout, SQUARE};
pub use look::Look;
pub use picture::{Arrow, ArrowKind, BattleMark, Counter, CounterKind, Picture};

use self::ground::Ground;

impl Picture {
    /// Where each square is drawn.
    pub fn layout(&self) -> Layout {
        Ground::of(&self.map).layout
    }

    /// The terrain, roads, towns, edges and legend: an SVG fragment that is the same in every picture of this map.
    pub fn ground_svg(&self) -> String {
        Ground::of(&self.map).svg.clone()
    }

    /// The title, counters, arrows, battles and key: an SVG fragment to lay over the ground.
    pub fn overlay_svg(&self) -> String {
        overlay::draw(self, &self.layout())
    }

    /// A whole file, which may also stand inside a page.
    pub fn svg(&self) -> String {
        let Layout { width, height, .. } = self.layout();
        let title = format!("{}. {}", self.title, self.date);
        pen::document(width, height, &title, &(self.ground_svg() + &self.overlay_svg()))
    }

    pub fn png(&self) -> Vec<u8> {
        let ground = Ground::of(&self.map);
        let painted = ground.pixels().cloned().map(|pixels| raster::paint(pixels, &ground.layout, &self.overlay_svg()));
        painted.and_then(|pixels| raster::encode(&pixels)).unwrap_or_default()
    }
}
