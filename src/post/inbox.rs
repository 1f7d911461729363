//! Finding the files that are handed in, and opening them.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{
    fault::{Fault, Faults, Result},
    input::{
        Source,
        letters::{self, Envelope},
    },
};

/// A folder of mail has `cur/` and `new/`, and Apple Mail's has `Messages/` some way down.
const DEEPEST_FOLDER: usize = 4;

/// The letters in a file, or in a folder's files by name. One that cannot be read has its faults for pages.
pub fn open(path: &Path) -> impl Iterator<Item = Envelope> + use<> {
    let (files, unlisted) = match letter_files(path) {
        Ok(files) => (files, None),
        Err(faults) => (Vec::new(), Some(unreadable(path, faults))),
    };
    let open_file = |file: PathBuf| match Source::read(&file) {
        Ok(source) => letters::open(&source),
        Err(faults) => vec![unreadable(&file, faults)],
    };
    unlisted.into_iter().chain(files.into_iter().flat_map(open_file))
}

/// The letters in what was typed, pasted or dropped on the desk.
pub fn open_sources(sources: impl IntoIterator<Item = Source>) -> impl Iterator<Item = Envelope> {
    sources.into_iter().flat_map(|source| letters::open(&source))
}

fn unreadable(path: &Path, faults: Faults) -> Envelope {
    let source = Source::new(path.display().to_string(), Vec::new());
    Envelope { source, pages: Err(faults), cover: None, forwarded: Vec::new() }
}

fn letter_files(path: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    add_files(path, DEEPEST_FOLDER, &mut files)?;
    if files.is_empty() {
        return Err(Fault::new("the folder holds no letters", "Save the mails into it.")
            .in_file(path.display())
            .into());
    }
    Ok(files)
}

fn add_files(path: &Path, depth: usize, files: &mut Vec<PathBuf>) -> Result<()> {
    if !path.is_dir() {
        files.push(path.to_owned());
        return Ok(());
    }
    let entries = fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut entries: Vec<_> = entries.map_err(|error| Fault::io(path, "read", &error))?;
    entries.sort();
    let is_clutter = |entry: &PathBuf| {
        let name = entry.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.starts_with(['.', '~'])
            || name.ends_with(".msf")
            || ["thumbs.db", "desktop.ini", "table_of_contents"].contains(&name.as_str())
    };
    entries.retain(|entry| !is_clutter(entry) && (entry.is_file() || (entry.is_dir() && depth > 0)));
    entries.iter().try_for_each(|entry| add_files(entry, depth.saturating_sub(1), files))
}
