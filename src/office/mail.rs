//! Getting the mail out: by a server, as drafts, or by the umpire's own hand. The campaign is not locked while it goes.

use std::{
    collections::BTreeSet,
    fs::{self, File, TryLockError},
    path::PathBuf,
};

use jiff::Timestamp;

use super::Office;
use crate::{
    campaign::{ArmyAt, Item, Posted, Step},
    disk,
    fault::{Fault, Faults, Result},
    post::{
        Bygone, Due,
        smtp::{Failure, Server},
    },
};

/// Held by the one program that is sending, from before it looks at what is owed until it has recorded what went.
const LOCK: &str = ".cache/sending";

#[derive(Clone, Copy, PartialEq)]
pub enum Errand {
    /// Reports, corrections, receipts and questions.
    Send,
    Remind,
    /// Only the reminders that a deadline calls for at this time.
    RemindAt(Timestamp),
}

pub enum Carrier {
    Server(Box<Server>),
    /// Nothing goes and nothing is recorded.
    Drafts,
    /// The umpire has mailed the drafts himself.
    ByHand,
    /// Likewise, but only those that he was shown.
    TheseByHand(Vec<PathBuf>),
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
    /// The server had failed already, or a mail that must go before it.
    NotTried,
}

/// How a round of mail or of posts went.
#[derive(Default)]
pub struct Tally {
    /// By the umpire's own hand too.
    pub sent: usize,
    pub drafted: usize,
    pub would_go: usize,
    pub unaddressed: usize,
    /// They failed, or were not tried.
    pub left: usize,
    pub faults: Faults,
}

impl Tally {
    pub fn of<T>(fates: &[(T, Fate)]) -> Self {
        let mut tally = Self::default();
        for (_, fate) in fates {
            match fate {
                Fate::Sent | Fate::SentByHand => tally.sent += 1,
                Fate::Drafted(_) => tally.drafted += 1,
                Fate::WouldGo => tally.would_go += 1,
                Fate::NoAddress => tally.unaddressed += 1,
                Fate::NotTried => tally.left += 1,
                Fate::Failed(Faults(faults)) => {
                    tally.left += 1;
                    tally.faults.0.extend_from_slice(faults);
                }
            }
        }
        tally
    }
}

impl Fate {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Sent => "sent",
            Self::Drafted(_) => "draft",
            Self::SentByHand => "recorded as sent by hand",
            Self::WouldGo => "would go",
            Self::NoAddress => "no address",
            Self::Failed(_) => "failed",
            Self::NotTried => "not tried",
        }
    }

    pub fn draft(&self) -> Option<String> {
        if let Self::Drafted(path) = self { Some(path.display().to_string()) } else { None }
    }
}

/// What one call of [`Office::send`] has learnt so far.
#[derive(Default)]
pub(super) struct Round {
    bygone: Bygone,
    is_broken: bool,
    /// The armies of which a mail has not gone. No report may overtake it, since a report closes the days before it.
    held_up: BTreeSet<ArmyAt>,
    /// The umpire has asked for drafts, so he can have sent only what has one.
    drafts_only: bool,
}

impl From<Option<Server>> for Carrier {
    fn from(server: Option<Server>) -> Self {
        server.map_or(Self::Drafts, |server| Self::Server(Box::new(server)))
    }
}

impl Office {
    /// An army with no player, or with the program for one, is the umpire's own concern.
    pub fn mail_due(&self) -> Result<Vec<Due>> {
        let owed = self.campaign.mail_due(&Bygone::default())?;
        Ok(owed.into_iter().filter(|due| self.has_a_reader(due.army)).collect())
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

    /// One army's mail, or every player's. With no players at all it is every army's, so that the umpire learns why
    /// none goes. Each mail is recorded before the next is tried, so after a failure the same call sends only the rest.
    pub fn send(&mut self, errand: Errand, only: Option<ArmyAt>, carrier: &Carrier) -> Result<Vec<(Due, Fate)>> {
        self.send_at(errand, only, carrier, Timestamp::now())
    }

    pub(super) fn send_at(
        &mut self,
        errand: Errand,
        only: Option<ArmyAt>,
        carrier: &Carrier,
        now: Timestamp,
    ) -> Result<Vec<(Due, Fate)>> {
        if matches!(carrier, Carrier::DryRun) {
            return self.go_round(errand, only, carrier);
        }
        let _sending = self.wait_for_turn()?;
        // Reports state their deadline. And nothing goes for a campaign in which it could not then be recorded.
        self.transact(|campaign| campaign.open_turns(now))?;
        let fates = self.in_one_go(|office| office.go_round(errand, only, carrier))?;
        if errand == Errand::Send {
            self.note_drafts_asked_for(fates.iter().any(|(_, fate)| matches!(fate, Fate::Drafted(_))));
        }
        for due in self.campaign.questions_ready() {
            self.draft(&due, &Bygone::default())?;
        }
        Ok(fates)
    }

    pub(super) fn wait_for_turn(&self) -> Result<File, Fault> {
        self.wait_for(LOCK, "is sending this campaign's mail")
    }

    /// `doing` is said of the program that holds the lock, if one does.
    pub(super) fn wait_for(&self, lock: &str, doing: &str) -> Result<File, Fault> {
        let path = self.folder().join(lock);
        let take = || {
            path.parent().map(fs::create_dir_all).transpose()?;
            let file = disk::open_to_lock(&path)?;
            match file.try_lock() {
                Ok(()) => Ok(file),
                Err(TryLockError::Error(error)) => Err(error),
                Err(TryLockError::WouldBlock) => {
                    (self.warn)(Fault::new(format!("Another marchtable {doing}"), "This one waits for it."));
                    file.lock().map(|()| file)
                }
            }
        };
        take().map_err(|error| Fault::io(&path, "locked", &error))
    }

    fn go_round(&mut self, errand: Errand, only: Option<ArmyAt>, carrier: &Carrier) -> Result<Vec<(Due, Fate)>> {
        let drafts_only = errand == Errand::Send && self.drafts_were_asked_for();
        let (mut round, mut fates) = (Round { drafts_only, ..Round::default() }, Vec::<(Due, Fate)>::new());
        'afresh: loop {
            let mut owed = self.owed(errand, carrier, &round.bygone)?;
            owed.retain(|due| only.map_or(self.has_a_reader(due.army) || !self.has_players(), |only| only == due.army));
            owed.retain(|due| fates.iter().all(|(tried, _)| tried != due));
            for due in owed {
                let before = self.steps();
                let fate = self.carry(&due, carrier, &mut round).unwrap_or_else(Fate::Failed);
                if !matches!(fate, Fate::Sent | Fate::SentByHand) {
                    round.held_up.insert(due.army);
                }
                fates.push((due, fate));
                // Another program has taken a step, which may have changed what is owed, and to whom.
                if self.steps() > before + 1 {
                    round.bygone = Bygone::default();
                    continue 'afresh;
                }
            }
            return Ok(fates);
        }
    }

    fn owed(&self, errand: Errand, carrier: &Carrier, bygone: &Bygone) -> Result<Vec<Due>> {
        let mut reminders = self.reminders_due();
        if let Errand::RemindAt(now) = errand {
            reminders.retain(|&Due { army, .. }| {
                let mut running = self.deadline(army.0).zip(self.turn(army.0)).into_iter();
                running.any(|(deadline, turn)| deadline.is_time_to_remind(turn, now))
                    && !self.postbag.deadlines.was_reminded(army)
            });
        }
        if errand != Errand::Send {
            return Ok(reminders);
        }
        // He has mailed all that he found in the outbox.
        reminders.retain(|due| match carrier {
            Carrier::TheseByHand(shown) => self.is_among(due, shown),
            _ => matches!(carrier, Carrier::ByHand) && self.has_draft(due),
        });
        Ok([self.campaign.mail_due(bygone)?, reminders].concat())
    }

    fn is_among(&self, due: &Due, drafts: &[PathBuf]) -> bool {
        self.has_draft(due) && drafts.contains(&self.campaign.draft_path(due))
    }

    pub(super) fn carry(&mut self, due: &Due, carrier: &Carrier, round: &mut Round) -> Result<Fate> {
        let Some(to) = self.email(due.army) else { return Ok(Fate::NoAddress) };
        let must_wait = matches!(due.item, Item::Report { .. }) && round.held_up.contains(&due.army);
        let server = match carrier {
            Carrier::DryRun => return Ok(Fate::WouldGo),
            Carrier::Server(_) if round.is_broken || must_wait => return Ok(Fate::NotTried),
            Carrier::Server(server) => Some(server),
            Carrier::ByHand if !must_wait && (!round.drafts_only || self.has_draft(due)) => None,
            Carrier::TheseByHand(shown) if !must_wait && self.is_among(due, shown) => None,
            Carrier::ByHand | Carrier::TheseByHand(_) | Carrier::Drafts => {
                return self.draft(due, &round.bygone).map(Fate::Drafted);
            }
        };
        let (due, mail) = self.campaign.compose(due, &round.bygone)?;
        let Some(server) = server else {
            return self.record_mail(due, &mail.draft(), to, true).map(|()| Fate::SentByHand);
        };
        let sent = match server.send(&mail, &to, &self.campaign.mail_id(&due, &mail)) {
            Ok(bytes) => self.record_mail(due, &bytes, to, false),
            Err(Failure::ThisMail(fault)) => return Err(fault.into()),
            Err(Failure::Server(fault) | Failure::InDoubt(fault)) => Err(fault.into()),
        };
        // What cannot be recorded would go again next time, so then too no more is sent.
        round.is_broken = sent.is_err();
        sent.map(|()| Fate::Sent)
    }

    fn record_mail(&mut self, due: Due, bytes: &[u8], to: String, by_hand: bool) -> Result<()> {
        let (draft, made_at) = (self.campaign.draft_path(&due), self.steps());
        self.transact(|campaign| {
            campaign.archive("sent", &draft.file_name().unwrap_or_default().to_string_lossy(), bytes)?;
            let made_at = (made_at != campaign.steps).then_some(made_at);
            let posted = Posted { army: due.army, what: due.item, to: Some(to), by_hand, made_at };
            campaign.commit(Step::Posted(posted), Vec::new())
        })?;
        self.clear_draft(&draft);
        self.forget_corrections_told();
        Ok(())
    }
}
