//! The one way to change a campaign: lock, check, decide, commit, unlock, and bring the papers up to date.

use std::{mem, ops::Deref};

use super::{Office, as_it_stands, upkeep::Rewritten};
use crate::{
    campaign::{ArmyAt, Campaign, Part, Step},
    disk,
    engine::{self, Command, Dice, Event},
    fault::{Fault, Result},
    office::journal::{Journal, Lock},
};

/// The campaign under its lock.
pub(super) struct Transaction<'a> {
    campaign: &'a mut Campaign,
    journal: &'a mut Journal,
    lock: Lock,
    /// Files archived for the step that is about to be committed.
    archived: Vec<String>,
    rewritten: &'a mut Rewritten,
    /// The army of an umpire who commands one, and is not looking at the whole map.
    pub own: Option<ArmyAt>,
}

impl Office {
    /// The next change is refused if another program has made one since this office was opened.
    pub fn hold_to_this_step(&mut self) {
        self.held_to = Some(self.steps());
    }

    /// The steps that `work` has committed stand, even if it then fails.
    pub(super) fn transact<T>(&mut self, work: impl FnOnce(&mut Transaction) -> Result<T>) -> Result<T> {
        self.take_stock();
        let lock = Lock::take(self.folder())?;
        if !self.journal.is_current() {
            let (journal, state) = Journal::open(self.folder(), Some(&lock), &*self.warn)?;
            (self.campaign, self.journal) = (as_it_stands(self.folder(), &journal, state), journal);
            self.take_seat();
        }
        let (before, own) = (self.steps(), self.own());
        if self.held_to.take().is_some_and(|held_to| held_to != before) {
            let cause = "another marchtable is changing this campaign, and has just taken a step";
            return Err(Fault::new(cause, "Look it over, and try again if this is still wanted.").into());
        }
        let rewritten = self.upkeep.before_a_change(&self.campaign.state);
        let (campaign, journal) = (&mut self.campaign, &mut self.journal);
        let done = work(&mut Transaction { campaign, journal, lock, archived: Vec::new(), rewritten, own });
        self.upkeep.is_unsaved |= self.steps() > before;
        self.take_seat();
        self.update_papers();
        done
    }
}

impl Deref for Transaction<'_> {
    type Target = Campaign;

    fn deref(&self) -> &Campaign {
        self.campaign
    }
}

impl Transaction<'_> {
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

    /// Commits a step with no events. Its part is there so that undo and redo find it.
    pub fn note_in(&mut self, theatre: usize, step: Step) -> Result<()> {
        self.commit(step, vec![Part { theatre, events: Vec::new() }])
    }

    /// The step has happened, and survives a crash, once this returns.
    pub fn commit(&mut self, step: Step, parts: Vec<Part>) -> Result<()> {
        if matches!(step, Step::Day) {
            self.journal.close_day(&self.campaign.state)?;
        }
        let line = self.journal.append(&self.lock, step, mem::take(&mut self.archived), parts)?;
        self.campaign.steps = line.number;
        line.parts.iter().for_each(|part| self.rewritten.by_an_amendment(part));
        match &line.step {
            Step::Undo(parts) | Step::Redo(parts) => {
                let history = self.campaign.recent_history(|_| true).inspect_err(|_| self.journal.lose_track())?;
                let before = mem::replace(&mut self.campaign.state, history.state());
                self.rewritten.by_an_undo(&history, parts, [&before, &self.campaign.state]);
            }
            step => {
                let as_public = |part: &Part| {
                    let theatre = &self.campaign.state.theatres[part.theatre];
                    (theatre.ended, theatre.rules.diary.battle_news())
                };
                let before = Vec::from_iter(line.parts.iter().map(as_public));
                let url = self.campaign.state.diary_url().map(str::to_owned);
                self.campaign.state.apply(&line, |_| false);
                let has_moved = url.as_deref() != self.campaign.state.diary_url();
                for (part, (had_ended, news)) in line.parts.iter().zip(before) {
                    let theatre = &self.campaign.state.theatres[part.theatre];
                    // The end opens every day to the public, and an amendment that takes back a victory closes them.
                    if had_ended && !theatre.ended || has_moved || matches!(step, Step::Ended { .. }) {
                        self.rewritten.since(part.theatre, 0);
                    }
                    self.rewritten.in_the_diary(step, part.theatre, theatre, news);
                }
            }
        }
        Ok(())
    }
}
