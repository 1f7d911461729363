//! The forms that files come in: text, YAML, spreadsheets and XML, read within limits.

pub mod archive;
pub mod directory;
pub mod exif;
pub mod limits;
pub mod pictures;
pub mod scan;
pub mod sheet;
mod source;
pub mod typed;
pub mod xml;
pub mod yaml;

pub use source::{Source, file_name};
