//! What becomes of each letter that is handed in: it is taken, put in the tray, passed over or refused.

use std::path::PathBuf;

use super::{
    Due, Receipt,
    dating::Marks,
    examine::Examined,
    seen::Seen,
    taking::{self, Fit},
    tray::{Answer, Arrival},
};
use crate::{
    campaign::Campaign,
    fault::{Fault, Faults, Result},
    journal::{ArmyAt, Held, Item},
    letters::{Envelope, Reading},
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Handling {
    /// The umpire's word for whose letters they are.
    pub army: Option<ArmyAt>,
    /// Orders whose date is gone, or too far ahead, are taken for the next day.
    pub any_date: bool,
    /// A letter that is no mail, and only repeats its army's last, counts as taken before.
    pub once: bool,
    /// The army of an umpire who commands one. He is not told what another's letter in the tray says.
    pub reader: Option<ArmyAt>,
}

/// What became of one letter. A mailbox holds many.
#[derive(Debug)]
pub struct Handed {
    pub letter: String,
    pub is_mail: bool,
    /// None if that is not known. A receipt is for this army's eyes.
    pub army: Option<ArmyAt>,
    pub outcome: Outcome,
}

#[derive(Debug)]
pub enum Outcome {
    /// `draft` is the receipt as a mail, for an army with an address. A preview writes none.
    Taken {
        receipt: Receipt,
        draft: Option<PathBuf>,
    },
    TakenBefore,
    /// It has gone into the tray. A preview gives it no number.
    Held {
        number: Option<u64>,
        /// These two are None if the reader may not know them. The question is then drafted, for him to mail unread.
        doubts: Option<Faults>,
        suggestion: Option<String>,
        draft: Option<PathBuf>,
    },
    /// It is in the tray already.
    Waiting {
        number: u64,
        suggestion: Option<String>,
    },
    /// This mail has been in the tray, and was dropped or replaced.
    SetAside,
    /// It is no letter, for this reason: a bounce, or "I am on holiday".
    PassedOver(String),
    Refused(Faults),
}

enum Verdict {
    Take(Box<Fit>),
    Hold(Box<Held>, Faults),
    Leave(Outcome),
}

impl Campaign {
    /// One bad letter does not stop the others.
    pub fn take_letters(&mut self, envelopes: impl IntoIterator<Item = Envelope>, handling: Handling) -> Vec<Handed> {
        let (mut marks, mut handed) = (Marks::default(), Vec::new());
        self.in_one_go(|campaign| {
            for outer in envelopes {
                for envelope in campaign.unwrap_forwards(outer) {
                    let (army, verdict) = campaign.judge(&envelope, handling, &marks);
                    let outcome = campaign.carry_out(verdict, &envelope, handling, &mut marks);
                    handed.push(Handed::new(envelope, army, outcome.unwrap_or_else(Outcome::Refused)));
                }
            }
        });
        handed
    }

    /// What [`Self::take_letters`] would make of each letter, were it the only one. Nothing changes.
    pub fn preview_letters(&self, envelopes: impl IntoIterator<Item = Envelope>, handling: Handling) -> Vec<Handed> {
        let marks = Marks::default();
        let preview = |envelope: Envelope| {
            let (army, verdict) = self.judge(&envelope, handling, &marks);
            let outcome = match verdict {
                Verdict::Take(fit) => Outcome::Taken { receipt: fit.receipt, draft: None },
                Verdict::Hold(held, faults) => {
                    let (doubts, suggestion) = (told(&held, faults, handling), self.suggestion(&held, handling));
                    Outcome::Held { number: None, doubts, suggestion, draft: None }
                }
                Verdict::Leave(outcome) => outcome,
            };
            Handed::new(envelope, army, outcome)
        };
        envelopes.into_iter().flat_map(|outer| self.unwrap_forwards(outer)).map(preview).collect()
    }

    fn judge(&self, envelope: &Envelope, handling: Handling, marks: &Marks) -> (Option<ArmyAt>, Verdict) {
        match self.examine(envelope, handling, marks) {
            Examined::PassedOver(reason) => (None, Verdict::Leave(Outcome::PassedOver(reason))),
            Examined::SeenBefore { army, seen: Seen::Taken } => (army, Verdict::Leave(Outcome::TakenBefore)),
            Examined::SeenBefore { army, seen: Seen::Held } => (army, Verdict::Leave(Outcome::SetAside)),
            Examined::Refused { army, faults } => (army, Verdict::Leave(Outcome::Refused(faults))),
            Examined::Unclaimed { possible, is_strangers, mark, faults } => {
                let arrival = Arrival::new(envelope, envelope.pages.as_deref().unwrap_or_default(), mark);
                if let Some(twin) = self.twin_in_tray(&arrival, None) {
                    return (twin.army(), self.waits_already(twin, handling));
                }
                match self.held_for_none(possible, is_strangers, &arrival, &faults) {
                    Some(held) => (None, Verdict::Hold(Box::new(held), faults)),
                    None => (None, Verdict::Leave(Outcome::Refused(faults))),
                }
            }
            Examined::Read { army, mark, pages, reading, faults } => {
                let arrival = Arrival::new(envelope, &pages, mark);
                (Some(army), self.judge_reading(army, &arrival, &reading, faults, handling))
            }
        }
    }

    fn judge_reading(
        &self,
        army: ArmyAt,
        arrival: &Arrival,
        reading: &Reading,
        mut faults: Faults,
        handling: Handling,
    ) -> Verdict {
        let (envelope, twin) = (arrival.envelope, self.twin_in_tray(arrival, Some(army)));
        let (is_mail, is_sealed) = (envelope.cover.is_some(), handling.reader.is_some_and(|own| own != army));
        // A file that cannot be opened is the umpire's to mend, unless the reason is not for his eyes.
        if envelope.pages.is_err() && !is_mail && (!is_sealed || envelope.source.bytes.is_empty()) {
            return Verdict::Leave(Outcome::Refused(faults));
        }
        let same = twin.filter(|twin| twin.army() == Some(army));
        // A mail that has come to make sense, as the map has changed, is not taken for that alone.
        if let Some(same) = same.filter(|_| arrival.mark.is_some() && !handling.any_date) {
            return self.waits_already(same, handling);
        }
        let (mut answered, mut objection) = (None, None);
        match self.answer(army, arrival, reading) {
            Some(Answer::Confirms(held)) if twin.is_none() => match self.confirmation(held, army, arrival) {
                Ok(fit) => return Verdict::Take(Box::new(fit)),
                Err(refusal) => (answered, faults) = (Some(held), refusal),
            },
            Some(Answer::Amends(held, fault)) => (answered, objection) = (Some(held), Some(fault)),
            Some(Answer::Stray(fault)) => objection = Some(fault),
            _ => {}
        }
        if let Some(objection) = objection {
            // That an answer has no orders of its own is no fault.
            let is_doubted = reading.sentences.iter().any(|sentence| !sentence.doubts.is_empty())
                || arrival.pages.iter().any(|page| !page.doubts.is_empty());
            if reading.days.is_empty() && !is_doubted {
                faults = Faults::default();
            }
            faults.0.insert(0, objection.in_file(&envelope.source.name));
        }
        let is_late = twin.is_some_and(|twin| twin.missed_day(army, &self.state.theatres).is_some());
        if is_late && arrival.mark.is_some() && !handling.any_date {
            let cure = "Send the orders again, or the umpire can take them all the same with --any-date.";
            faults.push(envelope.source.fault("this mail is for a day that has been played", cure));
        }
        let fit = faults.or(()).and_then(|()| self.fit(army, reading, arrival.mailed(), twin.map(|twin| twin.number)));
        match (fit, same) {
            (Ok(fit), _) if handling.once && !is_mail && self.repeats_the_last(&fit) => {
                Verdict::Leave(Outcome::TakenBefore)
            }
            (Ok(mut fit), _) => {
                (fit.filed.mark, fit.in_reply_to) = (arrival.mark.clone(), arrival.mail_id());
                Verdict::Take(Box::new(fit))
            }
            (Err(_), Some(same)) => self.waits_already(same, handling),
            (Err(faults), None) => {
                Verdict::Hold(Box::new(self.held_for(army, arrival, (reading, &faults), answered)), faults)
            }
        }
    }

    fn waits_already(&self, held: &Held, handling: Handling) -> Verdict {
        Verdict::Leave(Outcome::Waiting { number: held.number, suggestion: self.suggestion(held, handling) })
    }

    fn suggestion(&self, held: &Held, handling: Handling) -> Option<String> {
        self.waiting(held, handling.reader).contents.map(|contents| contents.suggestion)
    }

    fn carry_out(
        &mut self,
        verdict: Verdict,
        envelope: &Envelope,
        handling: Handling,
        marks: &mut Marks,
    ) -> Result<Outcome> {
        let name = if envelope.cover.is_some() { "mail.eml" } else { envelope.source.file_name() };
        match verdict {
            Verdict::Take(fit) => {
                let seen = fit.filed.marks().collect::<Vec<_>>();
                let (receipt, draft) = self.file(*fit, name, &envelope.source.bytes)?;
                marks.just_seen.extend(seen.into_iter().map(|mark| (mark, Seen::Taken)));
                Ok(Outcome::Taken { receipt, draft })
            }
            Verdict::Hold(held, faults) => {
                let (number, army, mark) = (held.number, held.army(), held.mark.clone());
                let (doubts, suggestion) = (told(&held, faults, handling), self.suggestion(&held, handling));
                self.archive("tray", &format!("letter {number}.{}", taking::ending(name)), &envelope.source.bytes)?;
                self.put_in_tray(*held)?;
                marks.just_seen.extend(mark.map(|mark| (mark, Seen::Held)));
                let question =
                    army.filter(|_| doubts.is_none()).map(|army| Due { army, item: Item::Question { letter: number } });
                let draft = question.and_then(|due| self.draft(&due).ok());
                Ok(Outcome::Held { number: Some(number), doubts, suggestion, draft })
            }
            Verdict::Leave(outcome) => Ok(outcome),
        }
    }
}

impl Handed {
    fn new(envelope: Envelope, army: Option<ArmyAt>, outcome: Outcome) -> Self {
        Self { letter: envelope.source.name, is_mail: envelope.cover.is_some(), army, outcome }
    }
}

/// The doubts, as far as the reader may know them. A letter of no known army may be his enemy's.
fn told(held: &Held, faults: Faults, handling: Handling) -> Option<Faults> {
    if !held.is_sealed_from(handling.reader) {
        return Some(faults);
    }
    let whose = Fault::new("it is not known whose letter this is", "The umpire can name the army with --army.");
    held.army().is_none().then(|| whose.in_file(&held.name).into())
}
