//! Doing once whatever is due. It all follows from the journal and the time, so a tick may be repeated, or cut short.

use std::fs::File;

use jiff::{SignedDuration, Timestamp};

use super::{Carrier, Errand, Fate, Late, Office, transaction::Transaction};
use crate::{
    campaign::{ArmyAt, Campaign, Deadline, Lateness, Timing, Turn},
    engine::orders,
    fault::{Faults, Result},
    post::{Due, ServerSettings, smtp::Settings},
    words,
};

/// Held by the one program that is ticking or fetching.
const LOCK: &str = ".cache/ticking";
/// A report that has still not gone so near the deadline leaves no time to answer it.
const TOO_NEAR: SignedDuration = SignedDuration::from_hours(3);

#[derive(Debug, Default)]
pub struct Ticked {
    /// The theatres that have played a day.
    pub played: Vec<usize>,
    /// A sentence for each thing that was done. They tell nothing that an umpire who commands an army may not know.
    pub news: Vec<String>,
    /// What failed, and is tried again by the next tick.
    pub faults: Faults,
}

/// What the time calls for in a theatre.
enum Call {
    Play,
    PutOff(Timing),
}

impl Office {
    /// Fetches letters, plays the days that are due, sends what is owed, and tells the umpire what waits for him.
    /// A second tick waits for the first.
    pub fn tick(&mut self, now: Timestamp) -> Result<Ticked> {
        let _ticking = self.wait_for_the_tick()?;
        let (mut ticked, settings) = (Ticked::default(), Settings::kept(self.folder())?);
        let carrier = Carrier::from(settings.server()?);
        let has_server = matches!(carrier, Carrier::Server(_));
        // A letter that came in time may lie unread, so no day is played.
        let is_fetched = self.fetch_unattended(&mut ticked);
        let played = self.transact(|campaign| {
            let mut opened = campaign.open_turns(now)?;
            if is_fetched {
                campaign.keep_deadlines(now, has_server, &mut ticked)?;
                opened.extend(campaign.open_turns(now)?);
            }
            ticked.news.extend(opened.into_iter().map(|index| campaign.state.deadline_in_words(index)));
            Ok(())
        });
        ticked.faults.0.extend(played.err().unwrap_or_default().0);
        if has_server && self.has_players() {
            let errands = [Errand::Send].into_iter().chain(is_fetched.then_some(Errand::RemindAt(now)));
            for errand in errands {
                let fates = self.send_at(errand, None, &carrier, now);
                fates
                    .map(|fates| self.note_mail(fates, &mut ticked))
                    .unwrap_or_else(|faults| ticked.faults.0.extend(faults.0));
            }
        }
        match self.alert_the_umpire(now, is_fetched, &carrier) {
            Ok(told) => ticked.news.extend(told),
            Err(faults) => ticked.faults.0.extend(faults.0),
        }
        // A server that is down refuses each errand in the same words.
        ticked.faults = ticked.faults.or(()).err().unwrap_or_default();
        Ok(ticked)
    }

    pub fn late_players(&self, index: usize) -> Vec<ArmyAt> {
        self.campaign.late_players(index)
    }

    pub(super) fn wait_for_the_tick(&self) -> Result<File> {
        Ok(self.wait_for(LOCK, "is fetching this campaign's mail, or playing its day")?)
    }

    fn note_mail(&self, fates: Vec<(Due, Fate)>, ticked: &mut Ticked) {
        for (Due { army, item }, fate) in fates {
            let (name, what) = (self.army_name(army), item.describe(&self.theatres[army.0]));
            match fate {
                Fate::Sent => ticked.news.push(format!("{name}: the {what} was sent.")),
                Fate::Failed(faults) => ticked.faults.0.extend(faults.0),
                _ => {}
            }
        }
    }
}

impl Transaction<'_> {
    /// It is decided under the lock, so that a letter or a day that comes meanwhile is not overlooked.
    fn keep_deadlines(&mut self, now: Timestamp, has_server: bool, ticked: &mut Ticked) -> Result<()> {
        let (mut ready, mut without, mut program) = (Vec::new(), Vec::new(), Vec::new());
        for index in self.state.chosen(None) {
            let Some((deadline, turn)) = self.state.deadline(index).cloned().zip(self.state.turn(index)) else {
                continue;
            };
            match self.call(index, &deadline, turn, now, has_server) {
                Some(Call::Play) => {
                    ready.push(index);
                    let late = if deadline.late == Lateness::Program { &mut program } else { &mut without };
                    late.extend(self.late_players(index));
                }
                Some(Call::PutOff(why)) => {
                    let fresh = deadline.turn_from(&self.state.theatres[index], now, deadline.every.notice())?;
                    let had_grace = turn.had_grace || why == Timing::ForTheTray;
                    self.time(index, why, Deadline { turn: fresh.map(|it| Turn { had_grace, ..it }), ..deadline })?;
                    if why == Timing::ForTheReports {
                        let due = self.state.deadline_in_words(index);
                        ticked.news.push(format!("{due} It was put off, since the reports had not gone."));
                    }
                }
                None => {}
            }
        }
        if ready.is_empty() {
            return Ok(());
        }
        self.play(&ready, Late { without: &without, program: &program })?;
        for &index in &ready {
            let theatre = &self.state.theatres[index];
            let date = words::date(theatre.date_of(theatre.day));
            ticked.news.push(format!("{}: day {}, {date}, was played.", theatre.name, theatre.day));
        }
        for (armies, what) in [(without, "its orders stood"), (program, "the program wrote for it")] {
            ticked
                .news
                .extend(armies.iter().map(|&army| format!("{} was late, so {what}.", self.state.army_name(army))));
        }
        ticked.played = ready;
        Ok(())
    }
}

impl Campaign {
    fn call(&self, index: usize, deadline: &Deadline, turn: Turn, now: Timestamp, has_server: bool) -> Option<Call> {
        let (state, theatre) = (&self.state, &self.state.theatres[index]);
        let armies = || theatre.army_ids().map(|army| (index, army));
        let in_tray = armies().any(|army| state.in_tray(army).is_some());
        let is_anyone_late = !self.late_players(index).is_empty();

        let mut addressed = armies().filter(|&army| state.mailbox(army).is_some()).peekable();
        let is_untold = addressed.peek().is_some() && !addressed.any(|army| state.has_had_report(army, theatre.day));
        if has_server && is_untold && is_anyone_late && turn.until.duration_since(now) <= TOO_NEAR {
            return Some(Call::PutOff(Timing::ForTheReports));
        }
        if now >= turn.until {
            return match deadline.late {
                _ if in_tray && !turn.had_grace => Some(Call::PutOff(Timing::ForTheTray)),
                Lateness::Wait if is_anyone_late => None,
                _ => Some(Call::Play),
            };
        }
        // With nobody to wait for, it would play a day at every tick.
        let has_written = |(_, army): ArmyAt| orders::has_written(theatre, army);
        let have_all_written = !is_anyone_late
            && !in_tray
            && armies().any(has_written)
            && state.playing.filter(|own| own.0 == index).is_none_or(has_written);
        // A day that the umpire has undone still has its letters, and he wants time to mend it.
        let may_hurry = now > turn.since && !state.postbag.deadlines.was_played(index, turn.day);
        ((deadline.early || turn.had_grace) && have_all_written && may_hurry).then_some(Call::Play)
    }

    /// The program's own armies are never late: it writes for them in any case.
    pub(super) fn late_players(&self, index: usize) -> Vec<ArmyAt> {
        let awaited = self.awaited(index);
        let armies = awaited.silent.into_iter().chain(awaited.in_tray.into_iter().map(|(army, _)| army));
        armies.map(|army| (index, army)).filter(|&army| !self.is_the_programs(army)).collect()
    }
}
