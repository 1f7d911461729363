//! Where things stand in a picture. It depends on the map alone.

use super::{key, scenery::Window};
use crate::{
    draw::pen::Point,
    ground::{Map, Overprint, Square},
};

/// The side of a square.
pub const SQUARE: f32 = 96.0;
/// Room for the edges' letters and numbers.
pub(super) const MARGIN: f32 = 36.0;
pub(super) const TITLE: f32 = 50.0;
const NARROWEST: f32 = 760.0;
/// A map longer than this is seen from farther off, so its title and legend are drawn larger.
const LONGEST_AT_FULL_SIZE: f32 = 1_440.0;

/// In the units of the SVG's view box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub width: f32,
    pub height: f32,
    /// The north-west corner of A1.
    pub origin: Point,
    /// The squares that are shown.
    pub(super) window: Window,
    /// None unless the umpire's picture lies under them.
    pub(super) overprint: Option<Overprint>,
    /// How much larger the title, edges and legend are drawn.
    pub(super) zoom: f32,
    /// The tops of the key to the forces and of the legend, before zooming.
    pub(super) key_top: f32,
    pub(super) legend_top: f32,
}

impl Layout {
    pub(super) fn of(map: &Map, window: Window, overprint: Option<Overprint>) -> Self {
        let extent = window.size();
        let zoom = (extent.0.max(extent.1) / LONGEST_AT_FULL_SIZE * 4.0).ceil().max(4.0) / 4.0;
        let width = (extent.0 + 2.0 * MARGIN * zoom).max(NARROWEST * zoom).ceil();
        let top_left = Point(((width - extent.0) / 2.0).round(), ((TITLE + MARGIN) * zoom).round());
        let room = width / zoom - 2.0 * MARGIN;
        let key_top = (top_left.1 + extent.1) / zoom + MARGIN;
        let legend_top = key_top + key::forces_height(room);
        let height = ((legend_top + key::legend_height(map, window, overprint, room) + 14.0) * zoom).ceil();
        Self { width, height, origin: top_left - corner(window.first), window, overprint, zoom, key_top, legend_top }
    }

    /// The width between the margins, before zooming.
    pub(super) fn room(&self) -> f32 {
        self.width / self.zoom - 2.0 * MARGIN
    }
}

/// A square's north-west corner, measured from that of A1.
pub fn corner(square: Square) -> Point {
    Point(square.column.into(), square.row.into()) * SQUARE
}

pub fn centre(square: Square) -> Point {
    corner(square) + Point(SQUARE, SQUARE) * 0.5
}

pub(super) fn square_at(at: Point) -> Square {
    Square::new((at.0 / SQUARE) as u16, (at.1 / SQUARE) as u16)
}

/// A number from -1 to 1 that looks random and is always the same, so that no two woods are drawn alike.
pub(super) fn wobble(at: Point, salt: u32) -> f32 {
    let mut mixed = (at.0 as i32 as u32).wrapping_mul(0x9e37_79b1) ^ (at.1 as i32 as u32).wrapping_mul(0x85eb_ca77);
    for factor in [0x7feb_352d, 0x846c_a68b] {
        mixed = (mixed.wrapping_add(salt) ^ (mixed >> 15)).wrapping_mul(factor);
    }
    f32::from((mixed >> 16) as u16) / 32_767.5 - 1.0
}
