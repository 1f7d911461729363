//! Squares, terrain, maps and the ways across them (rules, section 1).

mod map;
mod route;
mod sight;
mod square;
mod terrain;

pub use map::{Map, Town};
pub use route::{Pace, Route, Way};
pub use square::{Direction, Square};
pub use terrain::{Going, Terrain};
