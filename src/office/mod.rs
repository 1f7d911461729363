//! The office: every action, written once for every front.
//!
//! A front opens an [`Office`], reads from it, and calls its methods. Each method that changes the campaign goes through
//! one transaction, which no front can reach.

mod alerts;
mod amend;
mod awaited;
mod battles;
mod blog;
mod commands;
mod day;
mod deadlines;
pub mod demo;
mod end;
mod fetch;
mod history;
mod journal;
mod letters;
mod mail;
mod outbox;
mod papers;
mod players;
#[cfg(test)]
pub mod properties;
mod recover;
#[cfg(any(test, feature = "internals"))]
mod rehearsal;
mod rulings;
mod seat;
mod start;
mod tales;
mod tick;
mod transaction;
mod upkeep;
mod verify;
mod wanted_game;

use std::{
    fs,
    ops::Deref,
    path::{Path, PathBuf},
    rc::Rc,
};

#[cfg(feature = "internals")]
pub use self::journal::Chain;
pub use self::{
    awaited::Holdup,
    battles::Battle,
    blog::Wishes,
    day::{Late, Played},
    deadlines::{Extension, Terms},
    end::Ending,
    fetch::Fetched,
    history::{Past, Retold},
    mail::{Carrier, Errand, Fate, Tally},
    rulings::USUAL_CHOICE,
    seat::Look,
    tales::{About, Tale},
    tick::Ticked,
};
use self::{journal::Journal, seat::Seat, upkeep::Upkeep};
use crate::{
    campaign::{Campaign, SECRET, State},
    disk,
    fault::{Fault, Remedy, Result},
    words,
};

/// Hears what the umpire should be told, though it stops nothing.
pub type Warn = Rc<dyn Fn(Fault)>;

/// A campaign folder, open. It holds no lock. It reads as the state, as far as the umpire may know it.
pub struct Office {
    campaign: Campaign,
    /// As far as `campaign` has read it.
    journal: Journal,
    /// The umpire's own, if he commands an army and is not looking at the whole map.
    seat: Option<Seat>,
    is_looking: bool,
    /// The next change is refused unless the campaign still stands at this step.
    held_to: Option<u64>,
    upkeep: Upkeep,
    warn: Warn,
}

impl Deref for Office {
    type Target = State;

    fn deref(&self) -> &State {
        self.seat.as_ref().map_or(&self.campaign.state, Seat::state)
    }
}

impl Office {
    /// The campaign in this folder or the nearest above it.
    pub fn locate(from: &Path) -> Result<PathBuf> {
        let whole = dunce::canonicalize(from).map_err(|error| Fault::io(from, "opened", &error))?;
        match whole.ancestors().find(|folder| !Self::journals_in(folder).is_empty()) {
            Some(folder) if folder == whole => Ok(from.into()),
            Some(folder) => Ok(folder.into()),
            None => {
                let cause = format!("there is no campaign ({}) in {} or above it", journal::FILE, whole.display());
                Err(Fault::remedied(cause, Remedy::FindCampaign).into())
            }
        }
    }

    /// The names of a folder's journal and of its rival copies. Empty if it holds no campaign.
    pub fn journals_in(folder: &Path) -> Vec<String> {
        let all = [folder.join(journal::FILE)].into_iter().chain(journal::rival_copies(folder));
        all.filter(|path| path.exists()).filter_map(|path| Some(path.file_name()?.display().to_string())).collect()
    }

    /// Whether a file is one that a campaign cannot do without.
    pub fn is_vital(path: &Path) -> bool {
        path.exists() && (path.ends_with(journal::FILE) || path.ends_with(SECRET))
    }

    pub fn open(folder: &Path, warn: Warn) -> Result<Self> {
        let (journal, state) = Journal::open(folder, None, &*warn)?;
        let campaign = as_it_stands(folder, &journal, state);
        let mut office =
            Self { campaign, journal, seat: None, is_looking: false, held_to: None, upkeep: Upkeep::default(), warn };
        office.take_seat();
        let changed = |name: &str| fs::metadata(folder.join(name)).and_then(|file| file.modified()).ok();
        let last_step = changed(journal::FILE);
        office.edited_files(|name| changed(name) >= last_step).into_iter().for_each(&*office.warn);
        Ok(office)
    }

    pub fn folder(&self) -> &Path {
        &self.campaign.folder
    }

    /// It grows with every step, so it tells a stale page from a fresh one.
    pub fn steps(&self) -> u64 {
        self.campaign.steps
    }

    /// A notice, if any of the chosen starting files is not as it was copied in.
    fn edited_files(&self, chosen: impl Fn(&str) -> bool) -> Option<Fault> {
        let differs = |name: &str, hash: &str| {
            fs::read(self.folder().join(name)).is_ok_and(|bytes| disk::fingerprint(&bytes) != hash)
        };
        let edited = self.files.iter().filter(|(name, hash)| chosen(name) && differs(name, hash));
        let names = Some(words::list(edited.map(|(name, _)| name))).filter(|names| !names.is_empty())?;
        let cause = format!(
            "You have edited {names}, but the campaign reads its starting files only once, so nothing has changed"
        );
        Some(Fault::remedied(cause, Remedy::MakeRuling))
    }
}

fn as_it_stands(folder: &Path, journal: &Journal, state: State) -> Campaign {
    Campaign { folder: folder.into(), state, steps: journal.lines(), read_history: Journal::history }
}
