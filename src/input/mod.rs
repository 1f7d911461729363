//! People's files become checked values here, each fault with its file, line and cure.

mod check;
pub mod directory;
pub mod limits;
pub mod map;
pub mod office;
pub mod order_of_battle;
pub mod result;
pub mod scenario;
pub mod settings;
pub mod sheet;
mod source;
pub mod typed;
pub mod xml;
pub mod yaml;

pub use check::Checked;
pub use source::Source;
