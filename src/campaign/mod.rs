//! A campaign folder, open. The command line and the desk are two thin fronts on this one type.

mod amend;
mod awaited;
mod battles;
mod day;
mod end;
mod lookup;
#[cfg(test)]
pub mod properties;
mod recover;
mod rulings;
mod start;
mod undo;
mod verify;

use std::{
    borrow::Cow,
    cmp::Ordering,
    fs,
    path::{Path, PathBuf},
};

pub use battles::Battle;
pub use day::{Holdup, Late};
pub use recover::Recovered;

use crate::{
    disk,
    engine::{self, Command, Dice, Event, Theatre},
    fault::{Fault, Result},
    journal::{self, History, Journal, Lock, Part, State, Step},
    rules::Secret,
    words,
};

const SECRET: &str = "secret";

pub struct Campaign {
    pub folder: PathBuf,
    pub state: State,
    /// What the umpire should be told, though it stops nothing.
    pub notices: Vec<String>,
    journal: Journal,
    /// Files archived for the step that is about to be committed.
    archived: Vec<String>,
    /// The snapshot waits for the last of a run of steps.
    is_in_a_run: bool,
}

impl Campaign {
    /// The campaign in this folder or the nearest above it.
    pub fn locate(from: &Path) -> Result<PathBuf> {
        let whole = fs::canonicalize(from).map_err(|error| Fault::io(from, "opened", &error))?;
        let holds_one =
            |folder: &Path| folder.join(journal::FILE).exists() || !journal::rival_copies(folder).is_empty();
        match whole.ancestors().find(|folder| holds_one(folder)) {
            Some(folder) if folder == whole => Ok(from.into()),
            Some(folder) => Ok(folder.into()),
            None => {
                let cause = format!("there is no campaign ({}) in {} or above it", journal::FILE, whole.display());
                Err(Fault::new(
                    cause,
                    "Go into its folder, name the folder with -C, or start one with `marchtable new DIR --from 1813`.",
                )
                .into())
            }
        }
    }

    /// For reading. It takes no lock, and must not be changed.
    pub fn open(folder: &Path) -> Result<Self> {
        Self::open_with(folder, None)
    }

    /// Keeps other writers out until it is dropped.
    pub fn open_to_change(folder: &Path) -> Result<Self> {
        Self::open_with(folder, Some(Lock::take(folder)?))
    }

    fn open_with(folder: &Path, lock: Option<Lock>) -> Result<Self> {
        let mut notices = Vec::new();
        let (journal, state) = Journal::open(folder, lock, &mut notices)?;
        let mut campaign =
            Self { folder: folder.into(), state, notices, journal, archived: Vec::new(), is_in_a_run: false };
        let changed = |name: &str| fs::metadata(folder.join(name)).and_then(|file| file.modified()).ok();
        let last_step = changed(journal::FILE);
        campaign.notices.extend(campaign.edited_files(|name| changed(name) >= last_step));
        Ok(campaign)
    }

    /// A hint, if any of the chosen starting files is not as it was copied in.
    fn edited_files(&self, chosen: impl Fn(&str) -> bool) -> Option<String> {
        let differs = |name: &str, hash: &str| {
            fs::read(self.folder.join(name)).is_ok_and(|bytes| disk::fingerprint(&bytes) != hash)
        };
        let edited: Vec<_> = self
            .state
            .files
            .iter()
            .filter(|(name, hash)| chosen(name) && differs(name, hash))
            .map(|(name, _)| name)
            .collect();
        (!edited.is_empty()).then(|| {
            format!(
                "You have edited {}, but the campaign reads its starting files only once, so nothing has changed. Make the change with `marchtable rule` or `marchtable player`. For a new map, `marchtable export`, edit that, and start again from it.",
                words::list(edited)
            )
        })
    }

    /// It grows with every step, so it tells a stale page from a fresh one.
    pub fn steps(&self) -> u64 {
        self.journal.lines()
    }

    /// Reads the whole journal. The present is in `state`, at no cost.
    pub fn history(&self) -> Result<History> {
        self.journal.history()
    }

    /// A theatre as one of its days left it. Any day but the latest takes a replay.
    pub fn theatre_on(&self, index: usize, day: u32) -> Result<Cow<'_, Theatre>> {
        let present = &self.state.theatres[index];
        let unplayed = || {
            Fault::new(
                format!("{} has not played day {day}", present.name),
                format!("Its latest day is {}.", present.day),
            )
        };
        Ok(self.past(index, day)?.ok_or_else(unplayed)?)
    }

    fn past(&self, index: usize, day: u32) -> Result<Option<Cow<'_, Theatre>>> {
        let present = &self.state.theatres[index];
        Ok(match day.cmp(&present.day) {
            Ordering::Equal => Some(Cow::Borrowed(present)),
            Ordering::Less => self.history()?.theatre_on(index, day).map(Cow::Owned),
            Ordering::Greater => None,
        })
    }

    pub fn secret(&self) -> Result<Secret> {
        let path = self.folder.join(SECRET);
        let secret =
            fs::read_to_string(&path).ok().and_then(|text| Secret::from_hex(text.trim_start_matches('\u{feff}')));
        secret.filter(|secret| secret.commitment() == self.state.commitment.hash).ok_or_else(|| {
            let cause = if path.exists() { "this is not the campaign's secret" } else { "the secret that the dice come from is missing" };
            let cure = "Put the file back from a backup. If it is lost, `marchtable rule new-secret --why REASON` starts a new one.";
            Fault::new(cause, cure).in_file(path.display()).into()
        })
    }

    /// Keeps a file that cannot be made again, for the next step to name. Gives its path from the campaign folder.
    pub fn archive(&mut self, shelf: &str, name: &str, bytes: &[u8]) -> Result<String> {
        let kept = disk::archive(&self.folder, shelf, name, bytes)?;
        self.archived.push(kept.clone());
        Ok(kept)
    }

    /// Decides a command that rolls no dice. Nothing changes until [`Self::commit`].
    pub fn decide(&self, theatre: usize, command: Command) -> Result<Part> {
        Ok(Part { theatre, events: engine::decide(&self.state.theatres[theatre], command, Dice::Hidden)? })
    }

    /// Commits one event that needs no rule to decide it.
    pub fn record(&mut self, step: Step, theatre: usize, event: Event) -> Result<()> {
        self.commit(step, vec![Part { theatre, events: vec![event] }])
    }

    /// The step has happened, and survives a crash, once this returns.
    pub fn commit(&mut self, step: Step, parts: Vec<Part>) -> Result<()> {
        let line = self.journal.append(step, std::mem::take(&mut self.archived), parts)?;
        match line.step {
            Step::Undo(_) | Step::Redo(_) => self.state = self.history()?.state(),
            _ => self.state.apply(&line, |_| false),
        }
        if !self.is_in_a_run {
            self.journal.remember(&self.state);
        }
        Ok(())
    }

    /// For a mailbox's worth of steps. Each is safe as it is committed, but the snapshot is written once.
    pub fn in_one_go<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.steps();
        self.is_in_a_run = true;
        let done = work(self);
        self.is_in_a_run = false;
        if self.steps() > before {
            self.journal.remember(&self.state);
        }
        done
    }
}
