//! The journal on disk: opening it, and adding a line. The flushed append is the commit.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use super::{
    Chain, Lock,
    chain::End,
    checkpoints, conflict,
    snapshot::{self, Snapshot, Tail},
};
use crate::{
    campaign::{
        History, Line, Part, Span, State, Step,
        line::{FORMAT, NO_HASH},
    },
    disk,
    fault::{Fault, Remedy, Result},
};

pub const FILE: &str = "journal.jsonl";

pub struct Journal {
    folder: PathBuf,
    tail: Tail,
}

impl Journal {
    /// A journal with no line yet, in a folder that has none.
    pub fn create(folder: &Path) -> Result<Self> {
        disk::keep(&folder.join(FILE), b"")?;
        Ok(Self { folder: folder.into(), tail: Tail { lines: 0, head: NO_HASH.into(), last_line_at: 0, stamp: None } })
    }

    /// Only the tail is checked of a journal that has not been touched.
    pub fn open(folder: &Path, lock: Option<&Lock>, warn: &dyn Fn(Fault)) -> Result<(Self, State)> {
        conflict::refuse_rivals(folder)?;
        let snapshot = match Snapshot::load(&folder.join(snapshot::LATEST)) {
            Some(snapshot) if snapshot.tail.is_current(folder) => {
                return Ok((Self { folder: folder.into(), tail: snapshot.tail }, snapshot.state));
            }
            other => other,
        };
        // Taken first, so that it never vouches for a later line.
        let stamp = snapshot::stamp(folder);
        let mut chain = Self::chain(folder)?.usable()?;
        if chain.end == End::Torn {
            // Without the lock, the line may only be one that another program is still writing.
            let borrowed = if lock.is_none() { Lock::if_free(folder).ok().flatten() } else { None };
            if lock.is_some() || borrowed.is_some() {
                chain = Self::chain(folder)?.usable()?;
                set_aside_torn_line(folder, &chain)?.into_iter().for_each(warn);
            }
        }
        let state = match snapshot.filter(|snapshot| snapshot.tail.head == chain.head) {
            Some(snapshot) => snapshot.state,
            None => History::new(chain.read()?)?.state(),
        };
        let tail = Tail { lines: chain.len(), last_line_at: chain.last_line_at(), head: chain.head, stamp };
        Ok((Self { folder: folder.into(), tail }, state))
    }

    pub fn chain(folder: &Path) -> Result<Chain, Fault> {
        disk::read(&folder.join(FILE)).map(Chain::check)
    }

    /// Goes on from the sound part of a chain. The caller has kept whatever this replaces.
    pub fn restore(folder: &Path, _: &Lock, sound: &[u8]) -> Result<(), Fault> {
        disk::keep(&folder.join(FILE), sound)
    }

    /// The number of the last line. It changes with every step, so it tells a stale page from a fresh one.
    pub fn lines(&self) -> u64 {
        self.tail.lines
    }

    /// Whether no other program has added to it or touched it since.
    pub fn is_current(&self) -> bool {
        conflict::rival_copies(&self.folder).is_empty() && self.tail.is_current(&self.folder)
    }

    /// The state in hand no longer follows from it, and must be read again.
    pub fn lose_track(&mut self) {
        self.tail.stamp = None;
    }

    /// The first so many steps, whatever another program has added since.
    pub fn history(folder: &Path, steps: u64, span: Span) -> Result<History> {
        if let Span::Recent(latest, is_enough) = span
            && let Some(history) = checkpoints::histories(folder, steps, latest).find(is_enough)
        {
            return Ok(history);
        }
        let mut lines = Self::chain(folder)?.usable()?.read()?;
        lines.truncate(steps as usize);
        History::new(lines)
    }

    /// Checks every line, since a disk may spoil a file without touching it, and keeps the state to come back to.
    pub fn close_day(&self, state: &State) -> Result<()> {
        Self::chain(&self.folder)?.usable()?;
        checkpoints::save(&self.folder, &self.tail, state);
        Ok(())
    }

    pub fn append(&mut self, _: &Lock, step: Step, archived: Vec<String>, parts: Vec<Part>) -> Result<Line> {
        let at = chrono::Local::now().format("%Y-%m-%dT%H:%M:%S%:z").to_string();
        let line = Line {
            format: FORMAT,
            number: self.tail.lines + 1,
            previous: self.tail.head.clone(),
            at,
            step,
            archived,
            parts,
        };
        let path = self.folder.join(FILE);
        let written =
            line.seal().map_err(io::Error::from).and_then(|(text, head)| Ok((append_whole(&path, text)?, head)));
        let (last_line_at, head) = written.map_err(|error| Fault::io(&path, "written", &error))?;
        self.tail = Tail { lines: line.number, head, last_line_at, stamp: snapshot::stamp(&self.folder) };
        Ok(line)
    }

    pub fn remember(&self, state: &State) {
        if self.tail.stamp.is_some() {
            Snapshot::save(&self.folder.join(snapshot::LATEST), &self.tail, state);
        }
    }
}

/// Gives where the line begins. A write that fails halfway is cut off again.
fn append_whole(path: &Path, mut text: Vec<u8>) -> io::Result<u64> {
    let mut file = File::options().read(true).write(true).open(path)?;
    let length = file.seek(SeekFrom::End(0))?;
    let mut last = [b'\n'];
    if length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last)?;
    }
    let unended = last != [b'\n'];
    if unended {
        text.insert(0, b'\n');
    }
    text.push(b'\n');
    file.write_all(&text).and_then(|()| disk::flush(&file)).inspect_err(|_| {
        // If this fails too, the next command finds a torn line and sets it aside.
        let _ = file.set_len(length);
    })?;
    Ok(length + u64::from(unended))
}

fn set_aside_torn_line(folder: &Path, chain: &Chain) -> Result<Option<Fault>> {
    if chain.end != End::Torn {
        return Ok(None);
    }
    let (sound, torn) = chain.split();
    let kept = disk::archive(folder, "set-aside", &format!("torn-line-{}.txt", chain.len() + 1), torn)?;
    let path = folder.join(FILE);
    let cut = File::options()
        .write(true)
        .open(&path)
        .and_then(|file| file.set_len(sound.len() as u64).and_then(|()| disk::flush(&file)));
    cut.map_err(|error| Fault::io(&path, "written", &error))?;
    let cause = format!("The last line of {FILE} was torn, most likely by a crash");
    let cure =
        format!("It is set aside in {kept}, and the campaign stands at the step before: repeat what is missing.");
    Ok(Some(Fault::new(cause, cure).with(Remedy::SeeLog)))
}
