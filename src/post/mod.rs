//! The post: letters coming in, and receipts, reminders and reports going out.

mod answering;
pub mod blog;
mod bygone;
mod casualties;
mod changes;
mod dating;
mod due;
mod examine;
pub mod imap;
pub mod inbox;
mod intake;
pub mod keychain;
mod login;
mod outgoing;
mod plans;
pub mod providers;
mod quoted;
mod receipt;
mod seen;
mod sender;
mod sent;
mod settings;
pub mod smtp;
mod taking;
mod tokens;
mod tray;

use std::path::PathBuf;

pub use bygone::Bygone;
pub use dating::Marks;
pub use due::{Due, last_night};
pub use intake::{Handed, Handling, Outcome, Verdict, told};
pub use login::Login;
pub use plans::{Plan, plans};
pub use receipt::{DayPlans, Note, Receipt};
pub use seen::{Seen, taken_mail};
pub use settings::{Security, ServerSettings};
pub use taking::{Fit, ending};
pub use tray::{Accepting, Contents, Returning, Standing, Waiting};

use crate::{
    campaign::{ArmyAt, Campaign, State},
    fault::Fault,
    files::typed,
    names,
    reports::{mail::Mailbox, paper, templates::Templates},
};

/// A player's or the umpire's, as it was typed.
pub fn address(text: &str) -> Result<String, Fault> {
    let wrong = || Fault::new(format!("{} is not an address", typed::excerpt(text)), "Write it as name@example.org.");
    typed::email(text).ok_or_else(wrong)
}

impl State {
    /// The address on record. Nothing goes to any other, since a sender's address can be forged.
    pub fn mailbox(&self, (theatre, army): ArmyAt) -> Option<Mailbox> {
        Mailbox::of(self.theatres[theatre][army].player.as_ref()?)
    }

    pub fn email(&self, army: ArmyAt) -> Option<String> {
        self.mailbox(army).map(|mailbox| mailbox.email)
    }
}

impl Campaign {
    pub fn templates(&self) -> Templates {
        Templates::of(&self.folder, self.state.words())
    }

    pub fn outbox_folder(&self) -> PathBuf {
        paper::root(&self.folder).join("outbox")
    }

    /// `reports/outbox/second-french-army-reminder.eml`.
    fn outbox(&self, wanted: ArmyAt, what: &str) -> PathBuf {
        let slugs = names::distinct_slugs(self.state.seats().map(|army| self.state.army_name(army)));
        let slug = self.state.seats().zip(slugs).find(|(army, _)| *army == wanted).map(|(_, slug)| slug);
        self.outbox_folder().join(format!("{}-{what}.eml", slug.unwrap_or_default()))
    }
}
