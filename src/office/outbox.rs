//! The drafts. Each is listed with what it was made from, and after every step is made again or removed if that has changed.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::Office;
use crate::{
    campaign::Item,
    disk,
    fault::{Fault, Remedy, Result},
    post::{Bygone, Due},
    reports::{
        mail::Mail,
        paper::{self, files_in},
    },
    words,
};

/// Has a file for each draft, of the same name. A draft that has none is out of date.
const LISTINGS: &str = ".cache/drafts";
/// Is there from when the umpire asks for drafts until they have gone.
const ASKED: &str = ".cache/drafts-asked";

#[derive(Serialize, Deserialize)]
struct Listing {
    due: Due,
    to: Option<String>,
    stamp: Option<String>,
}

impl Office {
    pub fn outbox_folder(&self) -> PathBuf {
        self.campaign.outbox_folder()
    }

    /// The drafts that are fit to be sent, by name.
    pub fn drafts_ready(&self) -> Vec<(PathBuf, Due)> {
        let (listed, notes) = (self.listings(), self.notes_to_draft());
        let is_ready = |(path, listing): &(PathBuf, Listing)| {
            path.is_file() && listing.stamp.is_some() && self.stamp_now(listing, &notes) == listing.stamp
        };
        listed.into_iter().filter(is_ready).map(|(path, listing)| (path, listing.due)).collect()
    }

    pub(super) fn draft(&self, due: &Due, bygone: &Bygone) -> Result<PathBuf> {
        let (due, mail) = self.campaign.compose(due, bygone)?;
        self.write_draft(due, &mail)
    }

    fn write_draft(&self, due: Due, mail: &Mail) -> Result<PathBuf> {
        let path = self.campaign.draft_path(&due);
        paper::write(self.folder(), &path, mail.draft())?;
        let listing = Listing { to: self.email(due.army), stamp: self.campaign.mail_stamp(&due), due };
        disk::replace(&self.listing_of(&path), &serde_json::to_vec(&listing).unwrap_or_default())?;
        Ok(path)
    }

    pub(super) fn has_draft(&self, due: &Due) -> bool {
        self.listing_of(&self.campaign.draft_path(due)).exists()
    }

    pub(super) fn drafts_were_asked_for(&self) -> bool {
        self.folder().join(ASKED).exists()
    }

    /// After a round of mail, in which some may have been `drafted`.
    pub(super) fn note_drafts_asked_for(&self, drafted: bool) {
        let path = self.folder().join(ASKED);
        if drafted {
            let _ = disk::replace(&path, b"");
        } else if !self.listings().iter().any(|(_, listing)| listing.due.item.is_a_report()) {
            let _ = fs::remove_file(path);
        }
    }

    /// The drafts that may lie in the outbox: of the mail that is `owed`, and of what the umpire may send unasked.
    pub(super) fn drafts(&self, owed: &[Due]) -> BTreeSet<PathBuf> {
        owed.iter().chain(&self.notes_to_draft()).map(|due| self.campaign.draft_path(due)).collect()
    }

    /// Leaves only what the umpire can mail as it is. A report whose news or reader has changed is removed and not made
    /// again, lest the one that he has already mailed be recorded as the new one.
    pub(super) fn tidy_outbox(&self) {
        let (listed, outbox) = (self.listings(), self.outbox_folder());
        let mut spent: BTreeSet<_> = files_in(&outbox).collect();
        if listed.is_empty() && spent.is_empty() {
            return;
        }
        let (notes, bygone, mut again, mut lost) = (self.notes_to_draft(), Bygone::default(), Vec::new(), 0);
        for (path, listing) in listed {
            let stamp = self.stamp_now(&listing, &notes);
            if stamp.is_some() && stamp == listing.stamp && path == self.campaign.draft_path(&listing.due) {
                spent.remove(&path);
                continue;
            }
            let _ = fs::remove_file(self.listing_of(&path));
            match stamp.and_then(|_| self.campaign.compose(&listing.due, &bygone).ok()) {
                Some((due, mail)) if due == listing.due => again.push((due, mail)),
                _ => lost += usize::from(listing.due.item.is_a_report() && path.exists()),
            }
        }
        let cleared = paper::remove_all(self.folder(), spent);
        let written = again.into_iter().filter_map(|(due, mail)| self.write_draft(due, &mail).err());
        written.flat_map(|faults| faults.0).chain(cleared.err()).for_each(&*self.warn);
        if lost > 0 {
            let cause = format!("{} out of date, and removed", words::count(lost, "draft was", "drafts were"));
            (self.warn)(Fault::remedied(cause, Remedy::MakeDrafts));
        }
    }

    /// The mail has gone, whether or not its draft can be cleared away.
    pub(super) fn clear_draft(&self, path: &Path) {
        let _ = (fs::remove_file(self.listing_of(path)), paper::remove(self.folder(), path));
    }

    /// None if it is no longer owed, or not to that address.
    fn stamp_now(&self, Listing { due, to, .. }: &Listing, notes: &[Due]) -> Option<String> {
        let may_be_owed = matches!(due.item, Item::Report { .. }) || notes.contains(due);
        let is_known = self.armies().any(|army| army == due.army);
        (may_be_owed && is_known && self.email(due.army) == *to).then(|| self.campaign.mail_stamp(due))?
    }

    pub(super) fn notes_to_draft(&self) -> Vec<Due> {
        let unasked = self.reminders_due().into_iter().chain(self.campaign.questions_ready());
        self.campaign.notes_due().into_iter().chain(unasked).collect()
    }

    fn listing_of(&self, draft: &Path) -> PathBuf {
        self.folder().join(LISTINGS).join(draft.file_name().unwrap_or_default())
    }

    /// Each with its draft's path.
    fn listings(&self) -> Vec<(PathBuf, Listing)> {
        let read = |file: PathBuf| Some((self.outbox_folder().join(file.file_name()?), disk::recall(&file)?));
        BTreeSet::from_iter(files_in(&self.folder().join(LISTINGS))).into_iter().filter_map(read).collect()
    }
}
