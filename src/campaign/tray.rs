//! What the journal keeps of the tray, and the letters that still wait there.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Addition, ArmyAt, Held, Item, Posted, Step, Suggestion, Writer, held::Question};
use crate::engine::Theatre;

/// A letter that is accepted is a [`Step::Letter`] like any other.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TrayStep {
    /// Under a number that is in use, it is the same letter, now that its army is known.
    Held(Box<Held>),
    Returned {
        number: u64,
        note: Option<String>,
        /// The umpire's own, which becomes the suggestion.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        version: Option<Suggestion>,
    },
    Dropped {
        number: u64,
    },
}

/// What a letter that is taken does to the tray.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settled {
    /// The letter itself, if it waited there.
    pub accepted: Option<u64>,
    /// Earlier letters, which it replaces.
    pub closed: Vec<u64>,
    /// The mark and date of the mail that said "yes".
    pub answer_mark: Option<String>,
    pub answer_mailed: Option<i64>,
}

/// Only the letters that still wait, so that it does not grow with the campaign.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tray {
    last_number: u64,
    letters: BTreeMap<u64, Held>,
    digests: BTreeSet<(String, u64)>,
    /// The date of the newest mail that has been here, for each army and for none. A newer one needs no search.
    newest_mails: Vec<(Option<ArmyAt>, i64)>,
}

impl TrayStep {
    /// A sentence for the log. It tells nothing of what the letter says.
    pub fn describe(&self, theatres: &[Theatre]) -> String {
        match self {
            Self::Held(held) => {
                let army = held.army().and_then(|(theatre, army)| theatres.get(theatre)?.armies.get(army.0));
                let from = army.map(|army| format!(", from {},", army.name)).unwrap_or_default();
                format!("Letter {}{from} was put in the tray.", held.number)
            }
            Self::Returned { number, .. } => format!("Letter {number} was returned to its writer."),
            Self::Dropped { number } => format!("Letter {number} was dropped from the tray."),
        }
    }
}

impl Settled {
    pub fn is_nothing(&self) -> bool {
        *self == Self::default()
    }

    /// Sentences for the log.
    pub fn describe(&self) -> impl Iterator<Item = String> {
        let accepted = self.accepted.map(|number| format!("They were letter {number} in the tray."));
        accepted.into_iter().chain(self.closed.iter().map(|number| format!("They closed letter {number} in the tray.")))
    }
}

impl Tray {
    /// With nothing left of what the letters of other armies say, or of whose a nameless one is likely to be.
    pub fn sealed_from(&self, reader: ArmyAt) -> Self {
        let mut tray = self.clone();
        for held in tray.letters.values_mut().filter(|held| held.is_sealed_from(Some(reader))) {
            (held.text, held.sentences, held.passed_over, held.doubts, held.suggestion) = Default::default();
            held.addition = None;
            if let Writer::Unknown(possible) = &mut held.writer {
                possible.sort_unstable();
            }
        }
        tray
    }

    pub fn last_number(&self) -> u64 {
        self.last_number
    }

    /// By number.
    pub fn letters(&self) -> impl DoubleEndedIterator<Item = &Held> + ExactSizeIterator {
        self.letters.values()
    }

    pub fn of(&self, army: ArmyAt) -> impl DoubleEndedIterator<Item = &Held> {
        self.letters().filter(move |held| held.army() == Some(army))
    }

    pub fn get(&self, number: u64) -> Option<&Held> {
        self.letters.get(&number)
    }

    /// The army's latest letter for that day.
    pub fn for_day(&self, army: ArmyAt, day: u32) -> Option<&Held> {
        self.of(army).rfind(|held| held.day_for(army) == Some(day))
    }

    pub fn with_digest(&self, digest: &str) -> impl Iterator<Item = &Held> {
        let alike = self.digests.range((digest.to_owned(), 0)..=(digest.to_owned(), u64::MAX));
        alike.filter_map(|&(_, number)| self.get(number))
    }

    pub fn newest_mail(&self, possible: &[ArmyAt]) -> Option<i64> {
        let theirs = self.newest_mails.iter().filter(|(army, _)| army.is_none_or(|army| possible.contains(&army)));
        theirs.map(|&(_, mailed)| mailed).max()
    }

    /// Sees even a step that is undone, so that no number ever means two letters.
    pub fn count(&mut self, step: &Step) {
        if let Step::Tray(TrayStep::Held(held)) = step {
            self.last_number = self.last_number.max(held.number);
        }
    }

    /// Sees every step that stands, after its events are applied.
    pub fn apply(&mut self, step: &Step, theatres: &[Theatre]) {
        match step {
            Step::Tray(TrayStep::Held(held)) => {
                self.note_mail(held.army(), held.mailed);
                self.digests.insert((held.digest.clone(), held.number));
                self.letters.insert(held.number, (**held).clone());
            }
            Step::Tray(TrayStep::Returned { number, note, version }) => {
                let Some(held) = self.letters.get_mut(number) else { return };
                held.question = Some(Question { note: note.clone(), sent: false, to: None });
                if let Some(version) = version {
                    (held.suggestion, held.addition) = (version.clone(), None);
                    self.rework_additions();
                }
            }
            Step::Tray(TrayStep::Dropped { number }) => self.remove(*number),
            Step::Letter(filed) => {
                self.note_mail(Some(filed.army), filed.tray.answer_mailed);
                filed.tray.accepted.iter().chain(&filed.tray.closed).for_each(|&number| self.remove(number));
            }
            Step::Posted(Posted { what: Item::Question { letter }, to, .. }) => {
                if let Some(question) = self.letters.get_mut(letter).and_then(|held| held.question.as_mut()) {
                    (question.sent, question.to) = (true, to.clone());
                }
            }
            Step::Posted(_) => {}
            // Any of the others may bring the night on which a theatre is won.
            _ => {
                let has_ended = |(theatre, _): ArmyAt| theatres.get(theatre).is_none_or(|theatre| theatre.ended);
                let spent = self.letters().filter(|held| held.possible_armies().all(has_ended));
                spent.map(|held| held.number).collect::<Vec<_>>().into_iter().for_each(|number| self.remove(number));
            }
        }
    }

    fn remove(&mut self, number: u64) {
        let Some(gone) = self.letters.remove(&number) else { return };
        self.digests.remove(&(gone.digest, number));
        let additions = self.letters.values_mut().filter_map(|later| later.addition.as_mut());
        for addition in additions.filter(|addition| addition.to == number) {
            addition.to = gone.addition.as_ref().map_or(number, |earlier| earlier.to);
        }
        self.rework_additions();
    }

    /// An afterthought must not bring back orders of an earlier letter that has since been changed, taken or dropped.
    fn rework_additions(&mut self) {
        let additions = self.letters().filter_map(|held| Some((held.number, held.addition.clone()?)));
        for (number, Addition { to, own }) in additions.collect::<Vec<_>>() {
            let suggestion = self.get(to).map(|earlier| earlier.suggestion.amended_by(&own)).unwrap_or(own);
            self.letters.entry(number).and_modify(|held| held.suggestion = suggestion);
        }
    }

    fn note_mail(&mut self, army: Option<ArmyAt>, mailed: Option<i64>) {
        let Some(mailed) = mailed else { return };
        match self.newest_mails.iter_mut().find(|(other, _)| *other == army) {
            Some((_, newest)) => *newest = mailed.max(*newest),
            None => self.newest_mails.push((army, mailed)),
        }
    }
}
