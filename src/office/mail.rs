//! Getting the mail out: by a server, as drafts, or by the umpire's own hand. No lock is held while it goes.

use std::{collections::BTreeSet, path::PathBuf};

use super::Office;
use crate::{
    campaign::{ArmyAt, Item, Posted, Step},
    fault::{Faults, Result},
    post::{
        Due,
        smtp::{Failure, Server},
    },
    reports::paper,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    /// Reports, corrections, receipts and questions.
    Send,
    Remind,
}

pub enum Carrier {
    Server(Box<Server>),
    /// Nothing goes and nothing is recorded.
    Drafts,
    /// The umpire has mailed the drafts himself.
    ByHand,
    /// Not even a draft is written.
    DryRun,
}

#[derive(Debug)]
pub enum Fate {
    Sent,
    Drafted(PathBuf),
    SentByHand,
    WouldGo,
    NoAddress,
    Failed(Faults),
    /// The server had failed already.
    NotTried,
}

impl From<Option<Server>> for Carrier {
    fn from(server: Option<Server>) -> Self {
        server.map_or(Self::Drafts, |server| Self::Server(Box::new(server)))
    }
}

impl Office {
    /// An army with no player, or with the program for one, is the umpire's own concern.
    pub fn mail_due(&self) -> Result<Vec<Due>> {
        Ok(self.campaign.mail_due()?.into_iter().filter(|due| self.has_a_reader(due.army)).collect())
    }

    fn has_a_reader(&self, army: ArmyAt) -> bool {
        self.player(army).is_some_and(|player| !player.is_program())
    }

    pub fn has_players(&self) -> bool {
        self.armies().any(|army| self.player(army).is_some())
    }

    /// One for each army whose letter holds up its theatre, and is not in the tray.
    pub fn reminders_due(&self) -> Vec<Due> {
        let late = self.theatres.iter().enumerate().flat_map(|(index, theatre)| {
            let reminder = move |army| Due { army: (index, army), item: Item::Reminder { day: theatre.day + 1 } };
            self.awaited(index).silent.into_iter().map(reminder)
        });
        late.collect()
    }

    pub fn outbox_folder(&self) -> PathBuf {
        self.campaign.outbox_folder()
    }

    /// One army's mail, or every player's. With no players at all it is every army's, so that the umpire learns why
    /// none goes. Each mail is recorded before the next is tried, so after a failure the same call sends only the rest.
    pub fn send(&mut self, errand: Errand, only: Option<ArmyAt>, carrier: &Carrier) -> Result<Vec<(Due, Fate)>> {
        if !matches!(carrier, Carrier::DryRun) {
            // Nothing goes for a campaign in which it could not then be recorded.
            self.transact(|_| Ok(()))?;
        }
        let owed = self.campaign.mail_due()?;
        if !matches!(carrier, Carrier::DryRun) {
            self.tidy_outbox(&owed)?;
        }
        let mut due = if errand == Errand::Send { owed } else { self.reminders_due() };
        due.retain(|due| only.map_or(self.has_a_reader(due.army) || !self.has_players(), |only| only == due.army));
        let mut is_broken = false;
        let carry = |due| {
            let fate = if is_broken { Ok(Fate::NotTried) } else { self.carry(&due, carrier, &mut is_broken) };
            (due, fate.unwrap_or_else(Fate::Failed))
        };
        Ok(due.into_iter().map(carry).collect())
    }

    pub(super) fn carry(&mut self, due: &Due, carrier: &Carrier, is_broken: &mut bool) -> Result<Fate> {
        let to = self.mailbox(due.army).map(|mailbox| mailbox.email);
        match (carrier, &to) {
            (Carrier::ByHand, _) => {
                self.record_mail(due, &self.campaign.compose(due)?.draft(), to, true).map(|()| Fate::SentByHand)
            }
            (_, None) => Ok(Fate::NoAddress),
            (Carrier::DryRun, _) => Ok(Fate::WouldGo),
            (Carrier::Drafts, _) => self.draft(due).map(Fate::Drafted),
            (Carrier::Server(server), Some(address)) => {
                let mail = self.campaign.compose(due)?;
                let sent = match server.send(&mail, address, &self.campaign.mail_id(due, &mail)) {
                    Ok(bytes) => self.record_mail(due, &bytes, to, false),
                    Err(Failure::ThisMail(fault)) => return Err(fault.into()),
                    Err(Failure::Server(fault)) => Err(fault.into()),
                };
                // What cannot be recorded would go again next time, so then too no more is sent.
                *is_broken = sent.is_err();
                sent.map(|()| Fate::Sent)
            }
        }
    }

    fn record_mail(&mut self, due: &Due, bytes: &[u8], to: Option<String>, by_hand: bool) -> Result<()> {
        let draft = self.campaign.draft_path(due);
        self.transact(|campaign| {
            campaign.archive("sent", &draft.file_name().unwrap_or_default().to_string_lossy(), bytes)?;
            campaign.commit(Step::Posted(Posted { army: due.army, what: due.item.clone(), to, by_hand }), Vec::new())
        })?;
        // The mail has gone, whether or not its draft can be cleared away.
        let _ = paper::remove(self.folder(), &draft);
        Ok(())
    }

    pub(super) fn draft(&self, due: &Due) -> Result<PathBuf> {
        let path = self.campaign.draft_path(due);
        paper::write(self.folder(), &path, self.campaign.compose(due)?.draft())?;
        Ok(path)
    }

    /// The drafts that may lie in the outbox: of the mail that is `owed`, and of what the umpire may send unasked.
    pub(super) fn drafts(&self, owed: &[Due]) -> BTreeSet<PathBuf> {
        let unasked: Vec<_> = self.reminders_due().into_iter().chain(self.campaign.questions_ready()).collect();
        owed.iter().chain(&unasked).map(|due| self.campaign.draft_path(due)).collect()
    }

    /// Clears the outbox of drafts that are no longer due, so that the umpire can mail all that he finds there.
    fn tidy_outbox(&self, owed: &[Due]) -> Result<()> {
        let (outbox, wanted) = (self.outbox_folder(), self.drafts(owed));
        paper::clear(self.folder(), |path| path.starts_with(&outbox) && !wanted.contains(path))?;
        // The path of a question passes from one letter to another.
        self.campaign.questions_ready().try_for_each(|due| self.draft(&due).map(drop))
    }
}
