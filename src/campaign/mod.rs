//! A campaign as values: its steps, and the state that follows from them. Only the office can change one.

mod annals;
mod carried;
mod deadlines;
mod fought;
mod held;
mod history;
pub mod line;
mod lookup;
mod postbag;
mod publication;
mod state;
mod suggestion;
mod tales;
mod timetable;
mod tray;

use std::{
    borrow::Cow,
    cmp::Ordering,
    fs,
    path::{Path, PathBuf},
};

pub use annals::{Annals, Chronicle, last_public_day};
pub use deadlines::{Concern, Deadline, Deadlines, Lateness, Timed, Timing, Turn};
pub use fought::Fought;
pub use held::{Addition, Doubt, Held, Sentence, Writer};
pub use history::{History, Undoing};
pub use line::{Beginning, Line, Part, Step, TakenMail};
pub use postbag::{DAYS_REMEMBERED, Filed, Item, KeptReceipt, Postbag, Posted, SentReport, Taken};
pub use publication::{FEED_DAYS, Publication};
pub use state::{ArmyAt, State};
pub use suggestion::{DaysOrders, Suggestion};
pub use tales::{Instalment, Photo, Retelling, Subject, Tales, Telling};
pub use timetable::Timetable;
pub use tray::{Settled, Tray, TrayStep};

use crate::{
    engine::Theatre,
    fault::{Fault, Remedy, Result},
    rules::Secret,
};

pub const JOURNAL: &str = "journal.jsonl";
pub const SECRET: &str = "secret";

pub struct Campaign {
    pub folder: PathBuf,
    pub state: State,
    /// It grows with every step, so it tells a stale page from a fresh one.
    pub steps: u64,
    /// Reads the first so many steps from the folder, or the last of them.
    pub read_history: fn(&Path, u64, Span) -> Result<History>,
}

/// How much of the past is wanted. More may be given.
#[derive(Clone, Copy)]
pub enum Span<'a> {
    Whole,
    /// The shortest that passes the test. None is tried that begins after this day of the foremost theatre.
    Recent(u32, &'a dyn Fn(&History) -> bool),
}

impl Campaign {
    /// Reads every step. The present is in `state`, at no cost.
    pub fn history(&self) -> Result<History> {
        (self.read_history)(&self.folder, self.steps, Span::Whole)
    }

    /// The last few days, or as many more as are enough. Its cost does not grow with the campaign.
    pub fn recent_history(&self, is_enough: impl Fn(&History) -> bool) -> Result<History> {
        (self.read_history)(&self.folder, self.steps, Span::Recent(u32::MAX, &is_enough))
    }

    /// Enough to show each of these theatres as that day left it, and every day since.
    pub fn history_since(&self, days: &[(usize, u32)]) -> Result<History> {
        let back = days.iter().map(|&(index, day)| self.state.theatres[index].day.saturating_sub(day)).max();
        let is_enough = |history: &History| days.iter().all(|&(index, day)| history.first_day(index) <= day);
        let latest = self.state.foremost_day().saturating_sub(back.unwrap_or(0));
        (self.read_history)(&self.folder, self.steps, Span::Recent(latest, &is_enough))
    }

    /// A theatre as one of its days left it. Any day but the latest takes a replay of those since.
    pub fn theatre_on(&self, index: usize, day: u32) -> Result<Cow<'_, Theatre>> {
        let Theatre { name, day: latest, .. } = &self.state.theatres[index];
        let unplayed =
            || Fault::new(format!("{name} has not played day {day}"), format!("Its latest day is {latest}."));
        Ok(self.past(index, day)?.ok_or_else(unplayed)?)
    }

    /// None if that day has not been played.
    pub fn past(&self, index: usize, day: u32) -> Result<Option<Cow<'_, Theatre>>> {
        let present = &self.state.theatres[index];
        Ok(match day.cmp(&present.day) {
            Ordering::Equal => Some(Cow::Borrowed(present)),
            Ordering::Less => self.history_since(&[(index, day)])?.theatre_on(index, day).map(Cow::Owned),
            Ordering::Greater => None,
        })
    }

    /// With all the instalments of this subject. An old one's take a replay of the days since.
    pub fn tales_with(&self, subject: Subject) -> Result<Cow<'_, Tales>> {
        if self.state.remembers(subject) {
            return Ok(Cow::Borrowed(&self.state.tales));
        }
        Ok(Cow::Owned(self.recent_history(|history| history.remembers(subject))?.tales()))
    }

    pub fn secret(&self) -> Result<Secret> {
        let path = self.folder.join(SECRET);
        let secret =
            fs::read_to_string(&path).ok().and_then(|text| Secret::from_hex(text.trim_start_matches('\u{feff}')));
        secret.filter(|secret| secret.commitment() == self.state.commitment.hash).ok_or_else(|| {
            let cause = match path.exists() {
                true => "this is not the campaign's secret",
                false => "the secret that the dice come from is missing",
            };
            Fault::new(cause, "Put the file back from a backup.")
                .with(Remedy::RenewSecret)
                .in_file(path.display())
                .into()
        })
    }
}
