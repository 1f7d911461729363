//! Where papers go, and writing them.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use crate::{disk, fault::Fault};

/// `reports/` in the campaign folder. All under it can be made again.
pub fn root(campaign: &Path) -> PathBuf {
    campaign.join("reports")
}

/// `reports/day-003/`.
pub fn day_folder(campaign: &Path, day: u32) -> PathBuf {
    root(campaign).join(format!("day-{day:03}"))
}

/// Leaves the file alone if it holds these bytes already, so that a synced folder sends nothing.
/// Gives whether it wrote.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<bool, Fault> {
    let bytes = bytes.as_ref();
    if holds(path, bytes) { Ok(false) } else { disk::replace(path, bytes).map(|()| true) }
}

pub fn holds(path: &Path, bytes: &[u8]) -> bool {
    fs::metadata(path).is_ok_and(|file| file.len() == bytes.len() as u64)
        && fs::read(path).is_ok_and(|old| old == bytes)
}

/// Removes a paper, or a folder of them. One that is not there is no fault.
pub fn remove(path: &Path) -> Result<(), Fault> {
    match if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) } {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(Fault::io(path, "removed", &error)),
        _ => Ok(()),
    }
}
