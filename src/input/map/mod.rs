//! Maps: in YAML, drawn in a spreadsheet, or from the Tiled editor (rules 1.2 to 1.7).

mod frame;
mod legend;
mod object;
mod outline;
pub mod picture;
mod places;
mod read;
mod rivers;
mod sheet;
mod sketch;
mod tiled;
mod tmx;
mod town_roads;
mod write;

pub use places::Places;
pub use read::read;
pub use write::tree;

pub(super) use self::sketch::Vocabulary;
use self::{picture::Fetch, sketch::Sketch};
use crate::{
    fault::{Fault, Remedy, Result},
    files::{Source, yaml::Document},
    ground::Map,
};

pub enum Imported {
    Map {
        map: Box<Map>,
        warnings: Vec<Fault>,
    },
    /// Nothing says what terrain some tiles are.
    NeedsLegend {
        /// Their names.
        tiles: Vec<String>,
        /// A legend to fill in, with a line for each of them.
        legend: String,
    },
}

/// A map in a file of its own, as a scenario may name it. Its name is empty if it gives none.
pub fn from_source(source: &Source) -> Result<Map> {
    with_warnings(source).map(|(map, _)| map)
}

/// The same, with what was left out of it or may have been meant otherwise.
pub fn with_warnings(source: &Source) -> Result<(Map, Vec<Fault>)> {
    with_picture(source, &mut |field| picture::beside(source, field))
}

/// The same, where the caller finds the picture that it may name.
pub fn with_picture(source: &Source, fetch: Fetch) -> Result<(Map, Vec<Fault>)> {
    if is_tiled(source) {
        Err(source.fault("this is a file of the Tiled editor", "").with(Remedy::ImportMap).into())
    } else if crate::files::sheet::is_sheet(source) {
        let vocabulary = Vocabulary::default();
        finish(source, sheet::read(source, &vocabulary)?, vocabulary)
    } else {
        let document = Document::parse(source)?;
        document.finish(read(document.root(), fetch).map(|map| (map, Vec::new())))
    }
}

/// A map from a spreadsheet or from Tiled, with the user's legend if he has one.
pub fn import(source: &Source, legend: Option<&Source>) -> Result<Imported> {
    let vocabulary = legend.map_or_else(|| Ok(Vocabulary::default()), Vocabulary::with_legend)?;
    let sketch = match source.extension().as_str() {
        _ if is_tiled(source) => match tiled::read(source, &vocabulary)? {
            Ok(sketch) => sketch,
            Err(needs_legend) => return Ok(needs_legend),
        },
        "tmj" | "json" => return source.refuse("this is JSON", "In Tiled, save the map as .tmx."),
        "yaml" | "yml" => return Ok(Imported::Map { map: from_source(source)?.into(), warnings: Vec::new() }),
        _ => sheet::read(source, &vocabulary)?,
    };
    finish(source, sketch, vocabulary).map(|(map, warnings)| Imported::Map { map: map.into(), warnings })
}

fn finish(source: &Source, sketch: Sketch, vocabulary: Vocabulary) -> Result<(Map, Vec<Fault>)> {
    let in_file = |fault: Fault| fault.in_file(&source.name);
    let (map, warnings) = sketch.finish(vocabulary).map_err(in_file)?;
    Ok((map, warnings.into_iter().map(in_file).collect()))
}

pub(super) fn is_tiled(source: &Source) -> bool {
    let start = source.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&source.bytes).trim_ascii_start();
    source.extension() == "tmx" || start.starts_with(b"<?xml") || start.starts_with(b"<map")
}
