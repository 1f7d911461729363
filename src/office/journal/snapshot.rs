//! The state at the journal's last line, so that opening need not replay. It is only a cache: any doubt means replay.

use std::{
    fs::{self, File},
    io::{Read, Seek, SeekFrom},
    path::Path,
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use super::FILE;
use crate::{
    campaign::{
        State,
        line::{FORMAT, Header},
    },
    disk,
};

const CACHE: &str = ".cache/state";

/// The journal's end.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tail {
    pub lines: u64,
    pub head: String,
    pub last_line_at: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Snapshot<S = State> {
    pub tail: Tail,
    /// The journal's length and time when this was saved.
    stamp: Option<(u64, SystemTime)>,
    pub state: S,
}

fn stamp(folder: &Path) -> Option<(u64, SystemTime)> {
    let file = fs::metadata(folder.join(FILE)).ok()?;
    Some((file.len(), file.modified().ok()?))
}

/// Another release may fold the same events into another shape, so it does not trust this one's cache.
fn checksum(body: &[u8]) -> blake3::Hash {
    blake3::Hasher::new()
        .update(env!("CARGO_PKG_VERSION").as_bytes())
        .update(&FORMAT.to_le_bytes())
        .update(body)
        .finalize()
}

impl Snapshot {
    pub fn load(folder: &Path) -> Option<Self> {
        let bytes = fs::read(folder.join(CACHE)).ok()?;
        let (sum, body) = bytes.split_at_checked(blake3::OUT_LEN)?;
        (checksum(body) == *sum).then(|| serde_json::from_slice(body).ok())?
    }

    /// A cache that cannot be written only makes the next command slower.
    pub fn save(folder: &Path, tail: &Tail, state: &State) {
        if let Ok(body) = serde_json::to_vec(&Snapshot { tail: tail.clone(), stamp: stamp(folder), state }) {
            let _ = disk::replace(&folder.join(CACHE), &[checksum(&body).as_bytes(), &body[..]].concat());
        }
    }

    /// Whether the journal is untouched since, and still ends in the same sound line.
    pub fn is_current(&self, folder: &Path) -> bool {
        let last_line = || {
            let (mut file, mut text) = (File::open(folder.join(FILE)).ok()?, Vec::new());
            file.seek(SeekFrom::Start(self.tail.last_line_at)).and_then(|_| file.read_to_end(&mut text)).ok()?;
            Some(text)
        };
        self.stamp.is_some()
            && self.stamp == stamp(folder)
            && last_line()
                .is_some_and(|text| Header::read(text.trim_ascii_end()).is_some_and(|line| line.hash == self.tail.head))
    }
}
