//! Writing files so that a crash leaves the old one or the new one, never half of either.

mod system;
#[cfg(windows)]
mod windows;

use std::{
    fs::{self, File},
    io::{self, Write},
    path::Path,
};

use serde::de::DeserializeOwned;

pub use self::system::{flush, rename};
use crate::{fault::Fault, names};

/// How many digits of its hash an archived file has in its name.
const DIGITS: usize = 12;

pub fn read(path: &Path) -> Result<Vec<u8>, Fault> {
    fs::read(path).map_err(|error| Fault::io(path, "read", &error))
}

/// What a file of JSON holds, where it can be done without. None if it is missing or damaged.
pub fn recall<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(path).ok()?).ok()
}

/// Like [`recall`], where damage must not be taken for there being no file.
pub fn record<T: DeserializeOwned>(path: &Path, damaged: Fault) -> Result<Option<T>, Fault> {
    match fs::read(path) {
        Ok(bytes) => serde_json::from_slice(&bytes).map(Some).map_err(|_| damaged.in_file(path.display())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Fault::io(path, "read", &error)),
    }
}

/// For a file that can be made again. Folders on the way are made.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    write(path, bytes, Care::Replaceable).map_err(|error| Fault::io(path, "written", &error))
}

/// For a file that cannot be made again: it is on the disk when this returns.
pub fn keep(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    write(path, bytes, Care::Durable).map_err(|error| Fault::io(path, "written", &error))
}

/// Like [`keep`], for the owner's eyes alone.
pub fn keep_private(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    write(path, bytes, Care::Private).map_err(|error| Fault::io(path, "written", &error))
}

#[derive(Clone, Copy, PartialEq)]
enum Care {
    Replaceable,
    Durable,
    Private,
}

fn write(path: &Path, bytes: &[u8], care: Care) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let create =
        |path: &Path| if care == Care::Private { system::create_private(path) } else { File::create_new(path) };
    let mut draft = tempfile::Builder::new().make_in(folder, create)?;
    draft.as_file_mut().write_all(bytes)?;
    if care != Care::Replaceable {
        flush(draft.as_file())?;
    }
    let mut draft = draft.into_temp_path();
    rename(&draft, path)?;
    draft.disable_cleanup(true);
    if care != Care::Replaceable {
        flush_folder(folder);
    }
    Ok(())
}

/// Windows locks no file that is open only to be added to, and waits for ever for a lock that it holds.
pub fn open_to_lock(path: &Path) -> io::Result<File> {
    File::options().create(true).truncate(false).write(true).open(path)
}

/// Makes a new name last through a power cut. Some systems cannot, and need not.
pub fn flush_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| flush(&folder));
}

/// Keeps a file under `archive/SHELF/`, and gives its path from the campaign folder.
/// The name carries a hash of the content, so nothing there is ever overwritten by something else.
pub fn archive(campaign: &Path, shelf: &str, name: &str, bytes: &[u8]) -> Result<String, Fault> {
    let kept = place_in_archive(shelf, name, bytes);
    keep(&campaign.join(&kept), bytes)?;
    Ok(kept)
}

pub fn place_in_archive(shelf: &str, name: &str, bytes: &[u8]) -> String {
    let (stem, ending) = name.rsplit_once('.').filter(|(_, ending)| ending.len() <= 5).unwrap_or((name, "txt"));
    format!("archive/{shelf}/{}-{}.{}", names::slug(stem), mark(bytes), names::slug(ending))
}

/// What the name of an archived file has of its content.
pub fn mark(bytes: &[u8]) -> String {
    fingerprint(bytes)[..DIGITS].into()
}

/// The [`mark`] in an archived file's name.
pub fn mark_in(kept: &str) -> &str {
    kept.rsplit(['.', '-']).nth(1).unwrap_or_default()
}

/// Whether an archived file still holds what its name says.
pub fn is_as_archived(kept: &str, bytes: &[u8]) -> bool {
    kept.contains(&mark(bytes))
}

/// A hash that survives a change of line endings.
pub fn fingerprint(bytes: &[u8]) -> String {
    // In one piece, which is hashed several times as fast.
    blake3::hash(&bytes.split(|&byte| byte == b'\r').collect::<Vec<_>>().concat()).to_string()
}

/// Whether the system keeps it out of the user's sight, so that a folder with nothing else in it looks empty.
pub fn is_hidden(path: &Path) -> bool {
    const OF_THE_SYSTEM: [&str; 7] = [
        "desktop.ini",
        "thumbs.db",
        "ehthumbs.db",
        "$recycle.bin",
        "system volume information",
        "icon\r",
        "lost+found",
    ];
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.starts_with('.') || OF_THE_SYSTEM.contains(&name.as_str())
}

/// What follows the last dot of a file's name, in lower case.
pub fn ending(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
