//! What it would come to, to accept a letter in the tray or to return it.
//!
//! `reader` is his own army, if he commands one and has not asked for the whole map.

use super::Arrival;
use crate::{
    campaign::{ArmyAt, Campaign, Held, Settled, State, Suggestion, TrayStep},
    fault::{Fault, Remedy, Result},
    files::{Source, limits, typed},
    letters::{self, Dating, Page, Reading},
    post::{Note, inbox, taking::Fit},
    words,
};

const NOTE_LETTERS: usize = 2_000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Returning<'a> {
    pub note: Option<&'a str>,
    /// The umpire's own version, which is put to the writer in place of the suggestion.
    pub version: Option<&'a Source>,
    /// Whose it is, if that is not known.
    pub army: Option<ArmyAt>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Accepting<'a> {
    /// The umpire's own version, in place of the suggestion.
    pub version: Option<&'a Source>,
    /// Whose it is, if that is not known.
    pub army: Option<ArmyAt>,
    /// Its day has been played, and it is to be taken for the next.
    pub any_date: bool,
}

impl Held {
    fn check_reader(&self, reader: Option<ArmyAt>) -> Result<(), Fault> {
        let cause = format!("you command an army, so you may not read letter {}", self.number);
        match self.is_sealed_from(reader) {
            true => Err(Fault::new(cause, "Return it or drop it.").with(Remedy::LookAtWholeMap)),
            false => Ok(()),
        }
    }
}

impl State {
    pub fn held(&self, number: u64) -> Result<&Held, Fault> {
        self.tray.get(number).ok_or_else(|| match (1..=self.tray.last_number()).contains(&number) {
            true => Fault::remedied(format!("letter {number} has left the tray"), Remedy::SeeLog),
            false => Fault::remedied(format!("there is no letter {number} in the tray"), Remedy::SeeTray),
        })
    }
}

impl Campaign {
    /// The letter that would be taken, and its text.
    pub fn acceptance(&self, number: u64, accepting: Accepting, reader: Option<ArmyAt>) -> Result<(Fit, Source)> {
        let waiting = self.state.held(number)?;
        waiting.check_reader(reader)?;
        let (army, held) = self.with_army(waiting, accepting.army)?;
        let theatre = &self.state.theatres[army.0];
        if !accepting.any_date {
            self.check_its_day(&held, army, "").map_err(|fault| fault.with(Remedy::AcceptForNextDay))?;
        }
        let taken = match accepting.version {
            Some(version) => version.clone(),
            // He has not seen how it reads for this army.
            None if held.suggestion != waiting.suggestion && !held.doubts.is_empty() => {
                let doubts = words::join(&held.doubts, " ");
                let cause = format!("read as from {}, letter {number} is still in doubt", self.state.army_name(army));
                return Err(Fault::new(cause, format!("{doubts} Give your own version of it, or return it.")).into());
            }
            None if held.suggestion.is_empty() => {
                let cause = format!("no orders could be made out in letter {number}, so there is no suggestion");
                return Err(Fault::remedied(cause, Remedy::GiveOwnVersion(number)).into());
            }
            None => Source::new("the suggestion", held.suggestion.letter(theatre)),
        };
        let undated_day = held.day_for(army).filter(|&day| day > theatre.day && accepting.version.is_some());
        let mut fit = self.fit_for_held(&held, army, &taken, Dating { undated_day, any_date: accepting.any_date })?;
        fit.receipt.notes.insert(0, Note::Plain("The umpire has read your letter as above.".into()));
        Ok((fit, taken))
    }

    /// The suggestion, taken at its writer's word.
    pub(in crate::post) fn confirmation(&self, held: &Held, army: ArmyAt, answer: &Arrival) -> Result<Fit> {
        let suggestion = Source::new("the suggestion", held.suggestion.letter(&self.state.theatres[army.0]));
        let mut fit = self.fit_for_held(held, army, &suggestion, Dating::default())?;
        fit.receipt.notes.insert(0, Note::Plain("You have confirmed that your letter means the above.".into()));
        fit.receipt.pass_over(answer.pages.iter().flat_map(|page| &page.unread));
        fit.in_reply_to = answer.mail_id();
        fit.filed.tray = Settled { answer_mark: answer.mark.clone(), answer_mailed: answer.mailed(), ..fit.filed.tray };
        Ok(fit)
    }

    /// A suggestion or a version is read and checked afresh, just as a player's letter is.
    fn read_whole(&self, army: ArmyAt, taken: &Source, dating: Dating) -> Result<Reading> {
        let pages: Result<Vec<_>> = inbox::open_sources([taken.clone()]).map(|envelope| envelope.pages).collect();
        let pages: Vec<Page> = pages?.concat();
        let mut reading = letters::read(&pages, &self.state.known(army), army.1, dating);
        std::mem::take(&mut reading.faults).or(())?;
        if reading.days.is_empty() {
            return Err(taken
                .fault(
                    "no orders were found",
                    self.state.words().say("Write a line for each {corps}, or \"no change\"."),
                )
                .into());
        }
        Ok(reading)
    }

    fn fit_for_held(&self, held: &Held, army: ArmyAt, taken: &Source, dating: Dating) -> Result<Fit> {
        let reading = Reading { passed_over: held.passed_over(), ..self.read_whole(army, taken, dating)? };
        let mut fit = self.fit(army, &reading, held.mailed, Some(held.number))?;
        (fit.filed.mark, fit.in_reply_to) = (held.mark.clone(), held.mail_id.clone());
        fit.receipt.written = Some(held.quoted()).filter(|text| !text.is_empty());
        Ok(fit)
    }

    /// The letter's army, and the steps that return it to its writer.
    pub fn returning(
        &self,
        number: u64,
        Returning { note, version, army }: Returning,
        reader: Option<ArmyAt>,
    ) -> Result<(ArmyAt, Vec<TrayStep>)> {
        let waiting = self.state.held(number)?;
        if waiting.is_sealed_from(reader) && army.is_some() && army == reader {
            let cause = format!("letter {number} is not known to be from your own army");
            return Err(Fault::new(cause, "Name its writer's army, or drop it.").into());
        }
        version.map_or(Ok(()), |_| waiting.check_reader(reader))?;
        let (army, held) = self.with_army(waiting, army)?;
        self.check_its_day(&held, army, "It is too late to ask about it: drop it.")?;
        let dating = Dating { undated_day: held.day_for(army), any_date: false };
        let version = version.map(|version| self.read_whole(army, version, dating)).transpose()?;
        let version = version.map(|reading| Suggestion::of(&reading, &self.state.theatres[army.0]));
        let version = version.filter(|version| *version != held.suggestion);
        let note = note.map(|note| words::join(note.trim().lines().map(typed::one_line), "\n"));
        let note = note.filter(|note| !note.is_empty());
        limits::check_length(note.as_deref().unwrap_or_default(), NOTE_LETTERS, "letters in the note")?;
        if version.is_none() && held.question.as_ref().is_some_and(|asked| asked.note == note) {
            let cause = format!("letter {number} has been returned already");
            return Err(Fault::new(cause, "Wait for the answer, or ask again with another note.").into());
        }
        let claimed = waiting.army().is_none().then(|| TrayStep::Held(Box::new(held)));
        Ok((army, claimed.into_iter().chain([TrayStep::Returned { number, note, version }]).collect()))
    }

    fn with_army(&self, held: &Held, told: Option<ArmyAt>) -> Result<(ArmyAt, Held)> {
        let cause = format!("it is not known whose letter {} is", held.number);
        let only = held.possible_armies().next().filter(|_| held.possible_armies().count() == 1);
        let army = told.or(only).ok_or_else(|| Fault::remedied(cause, Remedy::NameTheArmy))?;
        Ok((army, self.claimed(held, army)?))
    }

    fn check_its_day(&self, held: &Held, army: ArmyAt, cure: &str) -> Result<(), Fault> {
        let Some(day) = held.missed_day(army, &self.state.theatres) else { return Ok(()) };
        let date = words::date(self.state.theatres[army.0].date_of(day));
        Err(Fault::new(format!("letter {} was for {date}, which has been played without it", held.number), cure))
    }
}
