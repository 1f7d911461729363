//! What the journal keeps of the post, and the little of it that still matters.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{ArmyAt, Settled, Step};
use crate::{engine::Theatre, forces::ArmyId, words};

/// A report older than this many others is not corrected.
const REPORTS_REMEMBERED: usize = 30;

/// What the journal keeps of a letter, beside its orders.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Filed {
    pub army: ArmyAt,
    /// The first day that it is for.
    pub day: u32,
    /// Tells a mail from every other, however it was saved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mailed: Option<i64>,
    /// None for an army with no address.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub receipt: Option<KeptReceipt>,
    #[serde(default, skip_serializing_if = "Settled::is_nothing")]
    pub tray: Settled,
}

impl Filed {
    /// For a letter that is no mail, and has no receipt.
    pub fn new(army: ArmyAt, day: u32) -> Self {
        Self { army, day, mark: None, mailed: None, receipt: None, tray: Settled::default() }
    }

    /// Its own, and that of the mail that confirmed it.
    pub fn marks(&self) -> impl Iterator<Item = String> {
        self.mark.iter().chain(&self.tray.answer_mark).cloned()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptReceipt {
    /// Counted for its army alone, so that it tells nothing of any other.
    pub number: u64,
    /// The last day that the letter is for. After that the report tells more.
    pub until: u32,
    pub subject: String,
    /// Its text's place in the archive.
    pub text: String,
    pub in_reply_to: Option<String>,
}

/// What the journal keeps of a mail that has gone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Posted {
    pub army: ArmyAt,
    pub what: Item,
    /// None if it was handed over in some other way.
    pub to: Option<String>,
    /// The umpire says that he sent the draft himself.
    pub by_hand: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    /// `view` is a hash of all that the report tells, whatever its template.
    Report {
        day: u32,
        view: String,
        corrects: bool,
    },
    /// Tells that a report's day has been undone.
    Withdrawal {
        day: u32,
    },
    Receipt {
        number: u64,
    },
    Reminder {
        day: u32,
    },
    /// Returns the letter of that number in the tray.
    Question {
        letter: u64,
    },
}

impl Item {
    /// "report of 1 August 1813".
    pub fn describe(&self, theatre: &Theatre) -> String {
        let date = |day: &u32| words::date(theatre.date_of(*day));
        match self {
            Self::Report { day: 0, corrects: false, .. } => "opening report".into(),
            Self::Report { day: 0, corrects: true, .. } => "corrected opening report".into(),
            Self::Report { day, corrects: false, .. } => format!("report of {}", date(day)),
            Self::Report { day, corrects: true, .. } => format!("corrected report of {}", date(day)),
            Self::Withdrawal { day } => format!("withdrawal of the report of {}", date(day)),
            Self::Receipt { .. } => "receipt for orders".into(),
            Self::Reminder { day } => format!("reminder for {}", date(day)),
            Self::Question { letter } => format!("question about letter {letter}"),
        }
    }
}

impl Posted {
    /// A sentence for the log.
    pub fn describe(&self, theatres: &[Theatre]) -> String {
        let Some((theatre, army)) =
            theatres.get(self.army.0).and_then(|own| Some((own, own.armies.get(self.army.1.0)?)))
        else {
            return "A mail was sent.".into();
        };
        let to = self.to.as_ref().map(|to| format!(" to {to}")).unwrap_or_default();
        let how = if self.by_hand { " by hand" } else { "" };
        format!("{}: the {} was sent{to}{how}.", army.name, self.what.describe(theatre))
    }
}

/// What has been taken and sent, as far as it still matters. It does not grow with the campaign.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Postbag {
    /// By army.
    pigeonholes: Vec<(ArmyAt, Pigeonhole)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pigeonhole {
    /// The date of the newest mail taken for each day to come, and for the last one played.
    pub mailed: BTreeMap<u32, i64>,
    pub receipts_made: u64,
    /// Those not yet sent.
    pub receipts: Vec<KeptReceipt>,
    /// By day.
    pub reports: BTreeMap<u32, SentReport>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SentReport {
    /// Empty once its reader has been told to set it aside.
    pub view: String,
    pub to: Option<String>,
    /// The past has been changed since it went, so it may be wrong even if its day is long gone.
    pub in_doubt: bool,
}

impl SentReport {
    pub fn is_withdrawn(&self) -> bool {
        self.view.is_empty()
    }
}

impl Postbag {
    /// Sees every step that stands, before its events are applied.
    pub fn apply(&mut self, step: &Step, theatres: &[Theatre]) {
        match step {
            Step::Letter(filed) => {
                let played = theatres.get(filed.army.0).map_or(0, |theatre| theatre.day);
                self.pigeonhole_mut(filed.army).file(filed, played);
            }
            Step::Posted(posted) => self.pigeonhole_mut(posted.army).post(posted),
            Step::Day => {
                for ((theatre, _), own) in &mut self.pigeonholes {
                    let played = theatres.get(*theatre).map_or(0, |theatre| theatre.day);
                    own.receipts.retain(|receipt| receipt.until > played);
                }
            }
            Step::Undo(_) | Step::Redo(_) | Step::Amendment => {
                let sent = self.pigeonholes.iter_mut().flat_map(|(_, own)| own.reports.values_mut());
                sent.for_each(|report| report.in_doubt = true);
            }
            // The next day may be played before the correction goes.
            Step::Ruling | Step::Note => {
                for ((theatre, _), own) in &mut self.pigeonholes {
                    let latest = theatres.get(*theatre).and_then(|theatre| own.reports.get_mut(&theatre.day));
                    latest.into_iter().for_each(|report| report.in_doubt = true);
                }
            }
            _ => {}
        }
    }

    pub fn of(&self, army: ArmyAt) -> Option<&Pigeonhole> {
        self.place(army).ok().map(|place| &self.pigeonholes[place].1)
    }

    pub fn was_sent(&self, theatre: usize, army: ArmyId, day: u32) -> bool {
        self.of((theatre, army)).is_some_and(|own| own.reports.contains_key(&day))
    }

    fn place(&self, army: ArmyAt) -> Result<usize, usize> {
        self.pigeonholes.binary_search_by_key(&army, |&(army, _)| army)
    }

    fn pigeonhole_mut(&mut self, army: ArmyAt) -> &mut Pigeonhole {
        let place = self.place(army).unwrap_or_else(|place| {
            self.pigeonholes.insert(place, (army, Pigeonhole::default()));
            place
        });
        &mut self.pigeonholes[place].1
    }
}

impl Pigeonhole {
    fn file(&mut self, filed: &Filed, played: u32) {
        let newest_played = self.newest_mail(played);
        self.mailed.retain(|&day, _| day > played);
        self.mailed.extend(newest_played.map(|newest| (played, newest)));
        if let Some(mailed) = filed.mailed {
            self.mailed.entry(filed.day).and_modify(|newest| *newest = mailed.max(*newest)).or_insert(mailed);
        }
        self.receipts.extend(filed.receipt.clone());
        self.receipts_made = filed.receipt.as_ref().map_or(self.receipts_made, |receipt| receipt.number);
    }

    fn post(&mut self, posted: &Posted) {
        match &posted.what {
            Item::Report { day, view, .. } => {
                self.reports.insert(*day, SentReport { view: view.clone(), to: posted.to.clone(), in_doubt: false });
                if self.reports.len() > REPORTS_REMEMBERED {
                    let oldest = self.reports.keys().copied().find(|other| other != day);
                    self.reports.retain(|&other, _| Some(other) != oldest);
                }
            }
            Item::Withdrawal { day } => {
                self.reports.entry(*day).and_modify(|report| report.view.clear());
            }
            Item::Receipt { number } => self.receipts.retain(|receipt| receipt.number != *number),
            Item::Reminder { .. } | Item::Question { .. } => {}
        }
    }

    /// The date of the newest mail that was taken for that day or an earlier one.
    pub fn newest_mail(&self, day: u32) -> Option<i64> {
        self.mailed.range(..=day).map(|(_, &mailed)| mailed).max()
    }
}
