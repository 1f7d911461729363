//! How far the mailbox has been read. It is only a cache: without it, the journal still knows each mail that was taken.

use std::{collections::VecDeque, mem, path::Path};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use crate::{disk, fault::Fault};

const FILE: &str = ".cache/fetched";
const MAILS_REMEMBERED: usize = 5_000;

#[derive(Default, Serialize, Deserialize)]
pub struct Bookmark {
    /// The login, the folder and its UIDVALIDITY. A number means nothing under any other.
    numbering: String,
    /// Every mail up to this number has been dealt with.
    pub last: u32,
    /// No mail that came before this date is looked at.
    pub since: Option<NaiveDate>,
    /// The eve of the day when the whole folder was last read, as the server may count days in another zone.
    read_until: Option<NaiveDate>,
    /// The journal's length then. A shorter one has been put back from a copy, and lacks those letters.
    steps: u64,
    /// A hash of each mail that was read, so that not even an undone letter comes again under a new number.
    read: VecDeque<String>,
}

impl Bookmark {
    pub fn load(campaign: &Path, numbering: &str, steps: u64) -> Self {
        let kept = disk::recall::<Self>(&campaign.join(FILE)).filter(|kept| kept.steps <= steps).unwrap_or_default();
        if kept.numbering == numbering {
            return kept;
        }
        // Only a folder that has been renumbered is known to have been read so far.
        let folder = |numbering: &str| numbering.rsplit_once(' ').map(|(folder, _)| folder.to_owned());
        let since = kept.read_until.filter(|_| folder(&kept.numbering) == folder(numbering));
        Self { numbering: numbering.into(), last: 0, since, read_until: since, ..kept }
    }

    pub fn has_read(&self, mail: &[u8]) -> bool {
        self.read.contains(&disk::mark(mail))
    }

    pub fn note_read(&mut self, mail: &[u8]) {
        self.read.push_front(disk::mark(mail));
        self.read.truncate(MAILS_REMEMBERED);
    }

    /// All that had come by that date has been dealt with.
    pub fn finish(mut self, campaign: &Path, date: NaiveDate, steps: u64) -> Result<(), Fault> {
        if mem::replace(&mut self.read_until, date.pred_opt()) == self.read_until {
            return Ok(());
        }
        self.move_to(campaign, self.last, steps)
    }

    pub fn move_to(&mut self, campaign: &Path, last: u32, steps: u64) -> Result<(), Fault> {
        (self.last, self.steps) = (last, steps);
        disk::replace(&campaign.join(FILE), &serde_json::to_vec(self).unwrap_or_default())
    }
}
