//! Second copies of the journal, which a synced folder makes when two machines both wrote.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{Chain, FILE};
use crate::{
    fault::{Fault, Remedy},
    reports::paper::files_in,
};

/// The copies that the umpire must choose between. A plain backup, which holds nothing new, is not one.
pub fn rival_copies(folder: &Path) -> Vec<PathBuf> {
    let read = |path: &Path| Chain::check(fs::read(path).unwrap_or_default());
    let is_rival = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name != FILE && name.starts_with("journal") && name.contains(".jsonl") && {
            let copy = read(path);
            name.contains("conflict") || copy.lines_shared_with(&read(&folder.join(FILE))) < copy.len()
        }
    };
    let mut copies: Vec<_> = files_in(folder).filter(is_rival).collect();
    copies.sort();
    copies
}

pub fn refuse_rivals(folder: &Path) -> Result<(), Fault> {
    let Some(copy) = rival_copies(folder).into_iter().next() else { return Ok(()) };
    let cause = "there is a sync conflict: this is a second copy of the journal";
    Err(Fault::remedied(cause, Remedy::ChooseJournal).in_file(copy.display()))
}
