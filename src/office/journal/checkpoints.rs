//! The state as some past days left it, so that going back a few days costs the same however many came before.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    Chain,
    snapshot::{Snapshot, Tail},
};
use crate::{
    campaign::{History, State},
    reports::paper::files_in,
};

/// Each is named for its day in the foremost theatre.
const FOLDER: &str = ".cache/days";
/// So many of the latest are kept. Then come half as many at twice the distance, and so on.
const CLOSE_TOGETHER: u32 = 4;

/// The newest first.
fn all(folder: &Path) -> Vec<(u32, PathBuf)> {
    let dated = |path: PathBuf| Some((path.file_name()?.to_str()?.parse().ok()?, path));
    let mut all: Vec<_> = files_in(&folder.join(FOLDER)).filter_map(dated).collect();
    all.sort_by(|one, other| other.cmp(one));
    all
}

/// Just before a day is played.
pub fn save(folder: &Path, tail: &Tail, state: &State) {
    let today = state.foremost_day();
    Snapshot::save(&folder.join(FOLDER).join(today.to_string()), tail, state);
    for (day, path) in all(folder) {
        if today.checked_sub(day).is_none_or(|age| age.unbounded_shr(day.trailing_zeros()) >= CLOSE_TOGETHER) {
            let _ = fs::remove_file(path);
        }
    }
}

/// The last of the first so many steps, from ever older days, and from none after `latest`.
pub fn histories(folder: &Path, steps: u64, latest: u32) -> impl Iterator<Item = History> {
    all(folder).into_iter().filter(move |&(day, _)| day <= latest).filter_map(move |(_, path)| {
        let Snapshot { tail, state } = Snapshot::load(&path)?;
        let wanted = steps.checked_sub(tail.lines)? as usize;
        let mut lines = Chain::check_after(tail.lines, &tail.head, tail.rest(folder)?).read().ok()?;
        lines.truncate(wanted);
        (lines.len() == wanted).then(|| History::after(state, lines))?
    })
}
