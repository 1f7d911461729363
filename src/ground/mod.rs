//! Squares, terrain, maps and the ways across them (rules, section 1).

mod backdrop;
mod bearing;
mod board;
mod border;
mod laying;
mod map;
mod route;
mod scale;
mod sight;
mod square;
mod terrain;

pub use backdrop::{Backdrop, Overprint};
pub use bearing::Bearing;
pub use board::{Face, ScenicBoard, Sides};
pub use border::{Border, Corner};
pub use laying::{Laid, Lay, lay};
pub use map::{Bridge, Bridges, Crossing, Map, River, Town, TownSize};
pub use route::{Pace, Route, Way};
pub use scale::{Distance, Measure};
pub use square::{Direction, Square};
pub use terrain::{Going, Terrain};
