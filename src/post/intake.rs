//! Taking letters: each is read, checked, archived and entered in the journal, whole or not at all.

use std::path::PathBuf;

use super::{ArmyAt, Due, Filed, Item, Receipt, dating::Marks, examine::Examined, postbag::KeptReceipt, seen::Seen};
use crate::{
    campaign::Campaign,
    engine::{self, Command, Dice, Event, Letter},
    fault::{Faults, Result},
    input::letters::{Cover, Envelope, Reading},
    journal::{Part, Step},
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Handling {
    /// The umpire's word for whose letters they are.
    pub army: Option<ArmyAt>,
    /// Orders whose date is gone, or too far ahead, are taken for the next day.
    pub any_date: bool,
    /// A letter that is no mail, and only repeats its army's last, counts as taken before.
    pub once: bool,
}

/// What became of one letter. A mailbox holds many.
#[derive(Debug)]
pub struct Handed {
    pub letter: String,
    /// None if that is not known. What the outcome says is for this army's eyes.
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
    /// It is no letter, for this reason: a bounce, or "I am on holiday".
    PassedOver(String),
    Refused(Faults),
}

/// A letter that is fit to be taken.
struct Accepted {
    filed: Filed,
    part: Part,
    receipt: Receipt,
}

impl Campaign {
    /// One bad letter does not stop the others.
    pub fn take_letters(&mut self, envelopes: impl IntoIterator<Item = Envelope>, handling: Handling) -> Vec<Handed> {
        let (mut marks, mut handed) = (Marks::default(), Vec::new());
        for outer in envelopes {
            for envelope in self.unwrap_forwards(outer) {
                let (army, fit) = self.sort(&envelope, handling, &marks);
                let outcome = match fit {
                    Ok(accepted) => self.file(accepted, &envelope, &mut marks).unwrap_or_else(Outcome::Refused),
                    Err(outcome) => outcome,
                };
                handed.push(Handed { letter: envelope.source.name, army, outcome });
            }
        }
        handed
    }

    /// What [`Self::take_letters`] would make of each letter, were it the only one. Nothing changes.
    pub fn preview_letters(&self, envelopes: impl IntoIterator<Item = Envelope>, handling: Handling) -> Vec<Handed> {
        let marks = Marks::default();
        let preview = |envelope: Envelope| {
            let (army, fit) = self.sort(&envelope, handling, &marks);
            let outcome = match fit {
                Ok(Accepted { receipt, .. }) => Outcome::Taken { receipt, draft: None },
                Err(outcome) => outcome,
            };
            Handed { letter: envelope.source.name, army, outcome }
        };
        envelopes.into_iter().flat_map(|outer| self.unwrap_forwards(outer)).map(preview).collect()
    }

    fn sort(
        &self,
        envelope: &Envelope,
        handling: Handling,
        marks: &Marks,
    ) -> (Option<ArmyAt>, Result<Accepted, Outcome>) {
        let cover = envelope.cover.as_ref();
        match self.examine(envelope, handling, marks) {
            Examined::PassedOver(reason) => (None, Err(Outcome::PassedOver(reason))),
            Examined::SeenBefore { army, .. } => (army, Err(Outcome::TakenBefore)),
            Examined::Refused { army, faults } => (army, Err(Outcome::Refused(faults))),
            Examined::Unclaimed { faults, .. } => (None, Err(Outcome::Refused(faults))),
            Examined::Read { army, mark, reading, faults } => {
                let accepted = faults.or(*reading).and_then(|reading| self.accept(army, reading, cover, mark));
                let fit = match accepted {
                    Ok(accepted) if handling.once && cover.is_none() && self.repeats_the_last(&accepted.part) => {
                        Err(Outcome::TakenBefore)
                    }
                    accepted => accepted.map_err(Outcome::Refused),
                };
                (Some(army), fit)
            }
        }
    }

    fn repeats_the_last(&self, part: &Part) -> bool {
        let waiting = &self.state.theatres[part.theatre].letters;
        part.events.iter().all(|event| {
            let Event::LetterTaken(new) = event else { return true };
            waiting.iter().rfind(|old| (old.army, old.day) == (new.army, new.day)) == Some(new)
        })
    }

    fn accept(&self, army: ArmyAt, reading: Reading, cover: Option<&Cover>, mark: Option<String>) -> Result<Accepted> {
        let mailed = cover.and_then(|cover| cover.date);
        let letter = |(day, orders)| Letter { army: army.1, day, mailed, orders };
        let letters: Vec<_> = reading.days.into_iter().map(letter).collect();
        let (mut theatre, mut events) = (self.state.theatres[army.0].clone(), Vec::new());
        for letter in &letters {
            events.extend(engine::play(&mut theatre, Command::TakeLetter(letter.clone()), Dice::Hidden)?);
        }
        for message in &reading.messages {
            events.extend(engine::play(&mut theatre, Command::Post(message.clone()), Dice::Hidden)?);
        }
        let day = letters.first().map_or(theatre.day + 1, |letter| letter.day);
        Ok(Accepted {
            filed: Filed { army, day, mark, mailed, receipt: None },
            part: Part { theatre: army.0, events },
            receipt: Receipt::new(&theatre, army.1, &letters, &reading.messages, &reading.passed_over),
        })
    }

    fn file(&mut self, accepted: Accepted, envelope: &Envelope, marks: &mut Marks) -> Result<Outcome> {
        let Accepted { mut filed, part, receipt } = accepted;
        let (army, stem) = (filed.army, format!("day {:03} {}", filed.day, receipt.army));
        let ending = match envelope.source.extension() {
            _ if envelope.cover.is_some() => "eml".to_owned(),
            ending if (1..=5).contains(&ending.len()) => ending,
            _ => "txt".to_owned(),
        };
        self.archive("letters", &format!("{stem}.{ending}"), &envelope.source.bytes)?;
        if self.mailbox(army).is_some() {
            filed.receipt = Some(KeptReceipt {
                number: self.state.postbag.of(army).map_or(0, |own| own.receipts_made) + 1,
                until: receipt.days.last().map_or(filed.day, |last| last.day),
                subject: receipt.subject(),
                text: self.archive("receipts", &format!("{stem}.txt"), format!("{receipt}\n").as_bytes())?,
                in_reply_to: envelope.cover.as_ref().and_then(|cover| cover.id.clone()),
            });
        }
        self.commit(Step::Letter(filed.clone()), vec![part])?;
        marks.just_seen.extend(filed.mark.map(|mark| (mark, Seen::Taken)));
        // The letter stands, and `send` writes the draft again.
        let draft =
            filed.receipt.and_then(|kept| self.draft(&Due { army, item: Item::Receipt { number: kept.number } }).ok());
        Ok(Outcome::Taken { receipt, draft })
    }
}
