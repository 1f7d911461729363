//! Maps: in YAML, drawn in a spreadsheet, or from the Tiled editor (rules 1.2 to 1.4).

mod legend;
mod places;
mod read;

pub use places::Places;
pub use read::{from_source, read};
