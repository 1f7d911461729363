//! Maps as pictures.

pub mod counter;
mod course;
mod curve;
mod ground;
mod key;
mod layout;
mod marks;
mod overlay;
mod patch;
mod picture;
mod river;
mod scale_bar;
pub mod scenery;
mod sketch;
mod slant;
mod terminal;
#[cfg(test)]
pub mod tests;
mod umpires;

use std::{path::Path, sync::Arc};

pub use layout::{Layout, SQUARE};
pub use marks::{Mark, MarkKind};
pub use picture::{Arrow, ArrowKind, BattleMark, Counter, CounterKind, Picture};
pub use sketch::Sketch;

use self::{ground::Ground, scenery::Window};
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
        Ground::of(&self.map, Window::whole(&self.map)).layout
    }

    /// The terrain, roads, towns, edges and legend: an SVG fragment that is the same in every picture of this map.
    pub fn ground_svg(&self) -> String {
        Ground::of(&self.map, Window::whole(&self.map)).svg.clone()
    }

    /// The title, counters, arrows, battles and key: an SVG fragment to lay over the ground.
    pub fn overlay_svg(&self) -> String {
        overlay::draw(self, &self.layout())
    }

    /// A few squares and what stands on them: an SVG fragment, measured from the corner of A1, that spills over them.
    pub fn cutting_svg(&self, part: Window) -> String {
        // So that woods and names run over the cut as they do on the whole map.
        const BORDER: u16 = 2;
        let window = Window::around(&self.map, part.first, BORDER).joined(Window::around(&self.map, part.last, BORDER));
        Pen::layer(|pen| {
            ground::land(pen, &self.map, window, 1.0);
            overlay::forces(pen, self, window);
        })
    }

    /// A whole file, which may also stand inside a page.
    pub fn svg(&self) -> String {
        let Layout { width, height, .. } = self.layout();
        let title = format!("{}. {}", self.title, self.date);
        pen::document(width, height, &title, &(self.ground_svg() + &self.overlay_svg()))
    }

    /// For the papers.
    pub fn png(&self) -> Vec<u8> {
        let ground = self.ground_of_png();
        self.laid_over(&ground, ground.canvas(None))
    }

    /// The same, and quicker from the second time on, since the campaign keeps the painted ground.
    pub fn png_in(&self, campaign: &Path) -> Vec<u8> {
        let (ground, cache) = (self.ground_of_png(), campaign.join(GROUNDS));
        // A part is another each day.
        let is_whole = ground.layout.window == Window::whole(&self.map);
        self.laid_over(&ground, ground.canvas(is_whole.then_some(&cache)))
    }

    /// With a pixel for each unit of the SVG.
    pub fn large_png(&self) -> Vec<u8> {
        let ground = self.ground_of_png();
        self.laid_over(&ground, ground.painted(1.0, None).as_ref())
    }

    /// Of a very large map it is the part where the forces are, if that is small enough to be read.
    fn ground_of_png(&self) -> Arc<Ground> {
        let part = self.scene().filter(|part| self.map.area() > MOST_SQUARES_IN_A_PNG && ground::is_detailed(*part));
        Ground::of(&self.map, part.unwrap_or(Window::whole(&self.map)))
    }

    fn laid_over(&self, ground: &Ground, canvas: Option<&Canvas>) -> Vec<u8> {
        canvas.and_then(|canvas| canvas.png(&overlay::draw(self, &ground.layout))).unwrap_or_default()
    }

    /// Every square that is drawn on, and a few round them.
    fn scene(&self) -> Option<Window> {
        const BORDER: u16 = 4;
        let marched = self.arrows.iter().flat_map(|arrow| arrow.squares.iter().copied());
        let fought = self.battles.iter().flat_map(|battle| [battle.point, battle.table.centre]);
        let corners = self.battles.iter().flat_map(|battle| [battle.table.north_west(), battle.table.south_east()]);
        let squares = self.counters.iter().map(|counter| counter.square).chain(marched).chain(fought);
        squares
            .map(|square| Window::around(&self.map, square, BORDER))
            .chain(corners.map(|square| Window::around(&self.map, square, 1)))
            .reduce(Window::joined)
    }
}
