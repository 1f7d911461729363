//! Maps as pictures.

mod close_up;
pub mod counter;
mod course;
mod curve;
mod ground;
mod inset;
mod key;
mod layout;
mod marks;
mod overlay;
mod patch;
mod picture;
mod river;
mod scale_bar;
mod scan;
pub mod scenery;
mod sketch;
mod slant;
mod terminal;
#[cfg(test)]
pub mod tests;
mod umpires;
mod underlay;

use std::{path::Path, sync::Arc};

pub use close_up::CloseUp;
pub use layout::{Layout, SQUARE};
pub use marks::{Mark, MarkKind};
pub use picture::{Arrow, ArrowKind, BattleMark, Counter, CounterKind, Picture};
pub use scan::{CACHE as SCAN_CACHE, Scan};
pub use sketch::Sketch;

use self::{ground::Ground, scan::Sharpness, scenery::Window};
use crate::draw::{
    pen::{self, Pen},
    raster::Canvas,
};

/// A map with more squares than this is shrunk in a PNG, which cannot be zoomed as the others can.
const MOST_SQUARES_IN_A_PNG: usize = 900;
const GROUNDS: &str = ".cache/grounds";

impl Picture {
    /// Where each square is drawn.
    pub fn layout(&self) -> Layout {
        self.ground(Window::whole(&self.map)).layout
    }

    /// The terrain, roads, towns, edges and legend: an SVG fragment that is the same in every picture of this map.
    pub fn ground_svg(&self) -> String {
        let whole = Window::whole(&self.map);
        self.under(whole, Sharpness::MODEST) + &self.ground(whole).svg
    }

    /// The title, counters, arrows, battles and key: an SVG fragment to lay over the ground.
    pub fn overlay_svg(&self) -> String {
        overlay::draw(self, &self.layout())
    }

    /// A few squares and what stands on them: an SVG fragment, measured from the corner of A1, that spills over them.
    fn cutting_svg(&self, part: Window, sharpness: Sharpness) -> String {
        // So that woods and names run over the cut as they do on the whole map.
        const BORDER: u16 = 2;
        let window = part.widened(&self.map, BORDER);
        self.under(part, sharpness)
            + &Pen::layer(|pen| {
                ground::land(pen, &self.map, window, self.overprint(), 1.0);
                overlay::forces(pen, self, window);
            })
    }

    /// A whole file, which may also stand inside a page.
    pub fn svg(&self) -> String {
        self.document(Sharpness::MODEST)
    }

    /// The same with the umpire's picture sharper, for what is not kept day after day.
    pub fn fine_svg(&self) -> String {
        self.document(Sharpness::FINE)
    }

    fn document(&self, sharpness: Sharpness) -> String {
        let (ground, title) = (self.ground(Window::whole(&self.map)), format!("{}. {}", self.title, self.date));
        let drawing = self.under(ground.layout.window, sharpness) + &ground.svg + &overlay::draw(self, &ground.layout);
        pen::document(ground.layout.width, ground.layout.height, &title, &drawing)
    }

    fn ground(&self, window: Window) -> Arc<Ground> {
        Ground::of(&self.map, window, self.overprint())
    }

    /// This part of the umpire's picture, for a ground to refer to.
    fn under(&self, part: Window, sharpness: Sharpness) -> String {
        self.scan.as_ref().map(|scan| underlay::define(&scan.image(part, sharpness))).unwrap_or_default()
    }

    /// For the papers. It is quicker from the second time on, since the campaign keeps the painted ground.
    pub fn png_in(&self, campaign: &Path) -> Vec<u8> {
        let (ground, cache) = (self.ground_of_png(), campaign.join(GROUNDS));
        // A part is another each day.
        let is_whole = ground.layout.window == Window::whole(&self.map);
        self.laid_over(
            &ground,
            ground.canvas(is_whole.then_some(&cache), || self.under(ground.layout.window, Sharpness::MODEST)),
        )
    }

    /// With a pixel for each unit of the SVG.
    pub fn large_png(&self) -> Vec<u8> {
        let ground = self.ground_of_png();
        self.laid_over(&ground, ground.painted(1.0, None, self.under(ground.layout.window, Sharpness::FINE)).as_ref())
    }

    /// Of a very large map it is the part where the forces are, if that is small enough to be read.
    fn ground_of_png(&self) -> Arc<Ground> {
        let part = self.scene().filter(|part| self.map.area() > MOST_SQUARES_IN_A_PNG && ground::is_detailed(*part));
        self.ground(part.unwrap_or(Window::whole(&self.map)))
    }

    fn laid_over(&self, ground: &Ground, canvas: Option<&Canvas>) -> Vec<u8> {
        canvas.and_then(|canvas| canvas.png(&overlay::draw(self, &ground.layout))).unwrap_or_default()
    }

    /// Every square that is drawn on, and a few round them.
    fn scene(&self) -> Option<Window> {
        const BORDER: u16 = 4;
        let marched = self.arrows.iter().flat_map(|arrow| arrow.squares.iter().copied());
        let fought = self.battles.iter().flat_map(|battle| [battle.point, battle.table.centre]);
        let tables = self.battles.iter().map(|battle| Window::of_table(battle.table).widened(&self.map, 1));
        let squares = self.counters.iter().map(|counter| counter.square).chain(marched).chain(fought);
        squares.map(|square| Window::around(&self.map, square, BORDER)).chain(tables).reduce(Window::joined)
    }
}
