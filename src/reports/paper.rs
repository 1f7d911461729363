//! Where papers go, and writing them. A manifest lists what was written, and nothing else is ever removed.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use crate::{disk, fault::Fault, words};

/// In the campaign folder. It only grows: each line is a paper's fingerprint, a space, and its path from `reports/`.
const MANIFEST: &str = ".manifest";
const DIGITS: usize = 16;

/// `reports/` in the campaign folder. All under it can be made again.
pub fn root(campaign: &Path) -> PathBuf {
    campaign.join("reports")
}

/// `reports/day-003/`.
pub fn day_folder(campaign: &Path, day: u32) -> PathBuf {
    root(campaign).join(format!("day-{day:03}"))
}

/// Leaves the file alone if it holds these bytes already, so that a synced folder sends nothing.
pub fn write(campaign: &Path, path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Fault> {
    let bytes = bytes.as_ref();
    if holds(path, bytes) {
        return Ok(());
    }
    list(campaign, &entry(campaign, path, bytes))?;
    disk::replace(path, bytes)
}

pub fn holds(path: &Path, bytes: &[u8]) -> bool {
    fs::metadata(path).is_ok_and(|file| file.len() == bytes.len() as u64)
        && fs::read(path).is_ok_and(|old| old == bytes)
}

/// Removes those of these files that are our papers. One that the umpire has changed is his, and stays.
pub fn remove_all(campaign: &Path, paths: impl IntoIterator<Item = PathBuf>) -> Result<(), Fault> {
    let listed_as = |path: PathBuf| Some((entry(campaign, &path, &fs::read(&path).ok()?).trim_end().to_owned(), path));
    let mut spent: BTreeMap<_, _> = paths.into_iter().filter_map(listed_as).collect();
    if spent.is_empty() {
        return Ok(());
    }
    let manifest = fs::read(campaign.join(MANIFEST)).unwrap_or_default();
    // What is spent is seldom old, so the search begins at the end.
    let mut lines =
        manifest.rsplit(|&byte| byte == b'\n').filter_map(|line| str::from_utf8(line.trim_ascii_end()).ok());
    while let Some(line) = lines.next().filter(|_| !spent.is_empty()) {
        let Some(path) = spent.remove(line) else { continue };
        if let Some(error) = fs::remove_file(&path).err().filter(|error| error.kind() != io::ErrorKind::NotFound) {
            return Err(Fault::io(&path, "removed", &error));
        }
    }
    Ok(())
}

/// Removes one paper, if it is ours.
pub fn remove(campaign: &Path, path: &Path) -> Result<(), Fault> {
    remove_all(campaign, [path.to_owned()])
}

/// Removes our papers from a folder, and then the folder unless something is left in it.
pub fn clear_folder(campaign: &Path, folder: &Path) -> Result<(), Fault> {
    remove_all(campaign, files_in(folder))?;
    let _ = fs::remove_dir(folder);
    Ok(())
}

/// Nothing, if there is no such folder.
pub fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Whether there are papers, but no manifest of them.
pub fn are_unlisted(campaign: &Path) -> bool {
    root(campaign).exists() && !campaign.join(MANIFEST).exists()
}

/// Lists these papers as ours, as they are.
pub fn claim(campaign: &Path, paths: impl IntoIterator<Item = PathBuf>) -> Result<(), Fault> {
    let entries = paths.into_iter().filter_map(|path| Some(entry(campaign, &path, &fs::read(&path).ok()?)));
    list(campaign, &entries.collect::<String>())
}

fn entry(campaign: &Path, path: &Path, bytes: &[u8]) -> String {
    let parts = path.strip_prefix(root(campaign)).unwrap_or(path).iter().map(|part| part.display());
    format!("{} {}\n", &disk::fingerprint(bytes)[..DIGITS], words::join(parts, "/"))
}

/// One append, so that the lines of threads and of other programs do not mix.
fn list(campaign: &Path, entries: &str) -> Result<(), Fault> {
    let path = campaign.join(MANIFEST);
    let manifest = File::options().append(true).create(true).open(&path);
    manifest
        .and_then(|mut file| file.write_all(entries.as_bytes()))
        .map_err(|error| Fault::io(&path, "written", &error))
}
