//! What the umpire has written for the diary: a row of instalments for a battle, or for a day.
//!
//! They lie beside the theatres, under the battle's id or the date. So they outlast its result, and even its day.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Annals, Line, Step};
use crate::{
    engine::Theatre,
    files::{pictures, typed},
    ground::Square,
    words,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Battle { theatre: usize, day: u32, point: Square },
    Day(NaiveDate),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Instalment {
    /// It rises along the row, lasts when the instalment is replaced, and is never given to another.
    pub serial: u32,
    /// Markdown, as it was typed.
    pub text: String,
    pub photos: Vec<Photo>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Photo {
    /// As the text names it.
    pub name: String,
    /// Its file in the archive.
    pub kept: String,
}

/// One step of the umpire's writing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Telling {
    pub subject: Subject,
    /// The instalment's place in the row at the time, from 1.
    pub number: usize,
    pub change: Retelling,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Retelling {
    Added(Instalment),
    Replaced(Instalment),
    Removed { serial: u32 },
}

/// In the state, only those that today's diary may need.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tales {
    /// By subject.
    rows: Vec<Row>,
    /// For each theatre, the last line that stands.
    latest: BTreeMap<usize, u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Row {
    subject: Subject,
    last_serial: u32,
    instalments: Vec<Instalment>,
}

impl Subject {
    /// By that theatre's count.
    pub fn day_in(self, theatre: &Theatre) -> u32 {
        match self {
            Self::Battle { day, .. } => day,
            Self::Day(date) => ((date - theatre.start).num_days() + 1).try_into().unwrap_or(0),
        }
    }

    /// `elbe-1-D5`, or `1 August 1813`.
    pub fn name(self, theatres: &[Theatre]) -> String {
        match self {
            Self::Battle { theatre, day, point } => {
                theatres.get(theatre).map_or_else(|| point.to_string(), |theatre| theatre.battle_id_on(day, point))
            }
            Self::Day(date) => words::date(date),
        }
    }

    /// Whether a state with these annals has all its instalments. They last as long as its page can be made from it.
    pub(super) fn is_remembered(self, annals: &Annals, theatres: &[Theatre]) -> bool {
        match self {
            Self::Battle { theatre, day, .. } => annals.get(theatre).is_none_or(|it| it.whole_from <= day),
            Self::Day(_) => !theatres.iter().enumerate().any(|(index, theatre)| {
                let forgotten = annals.get(index).map(|it| it.eve.unwrap_or_default() + 1..it.headlines_from());
                forgotten.is_some_and(|days| days.contains(&self.day_in(theatre)))
            }),
        }
    }
}

impl Instalment {
    pub fn without_pictures(&self) -> String {
        pictures::replace(&self.text, |_| Some(String::new()))
    }

    /// Enough to know it by.
    pub fn begins(&self) -> String {
        let prose = self.without_pictures().replace(['#', '*'], "");
        let words = typed::excerpt(&words::join(prose.lines().map(str::trim).filter(|it| !it.is_empty()), " / "));
        if words.is_empty() { words::count(self.photos.len(), "photograph", "photographs") } else { words }
    }
}

impl Telling {
    /// A sentence for the log.
    pub fn describe(&self, theatres: &[Theatre]) -> String {
        let done = match self.change {
            Retelling::Added(_) => "written",
            Retelling::Replaced(_) => "replaced",
            Retelling::Removed { .. } => "removed",
        };
        format!("Instalment {} of {} was {done}.", self.number, self.subject.name(theatres))
    }
}

impl Tales {
    pub fn of(&self, subject: Subject) -> &[Instalment] {
        self.place(subject).map_or(&[], |place| &self.rows[place].instalments)
    }

    pub fn next_serial(&self, subject: Subject) -> u32 {
        self.place(subject).map_or(0, |place| self.rows[place].last_serial) + 1
    }

    pub fn days(&self) -> impl Iterator<Item = (NaiveDate, &[Instalment])> {
        self.rows.iter().filter_map(|row| match row.subject {
            Subject::Day(date) => Some((date, &row.instalments[..])),
            Subject::Battle { .. } => None,
        })
    }

    /// It changes whenever anything is told in that theatre, or taken back.
    pub fn stamp(&self, theatre: usize) -> Option<u64> {
        self.latest.get(&theatre).copied()
    }

    /// Sees even a line that is undone: a blog may have had its instalment, so its serial is spent.
    pub(super) fn apply(&mut self, line: &Line, is_undone: impl Fn(usize) -> bool) {
        let (Step::Told(Telling { subject, change, .. }), [part]) = (&line.step, &line.parts[..]) else { return };
        let place = self.place(*subject).unwrap_or_else(|place| {
            self.rows.insert(place, Row { subject: *subject, last_serial: 0, instalments: Vec::new() });
            place
        });
        let row = &mut self.rows[place];
        if let Retelling::Added(new) = change {
            row.last_serial = row.last_serial.max(new.serial);
        }
        if is_undone(part.theatre) {
            return;
        }
        self.latest.insert(part.theatre, line.number);
        match change {
            Retelling::Added(new) => {
                row.instalments.insert(row.instalments.partition_point(|old| old.serial < new.serial), new.clone());
            }
            Retelling::Replaced(new) => {
                row.instalments.iter_mut().filter(|old| old.serial == new.serial).for_each(|old| old.clone_from(new));
            }
            Retelling::Removed { serial } => row.instalments.retain(|old| old.serial != *serial),
        }
    }

    pub(super) fn forget(&mut self, annals: &Annals, theatres: &[Theatre]) {
        self.rows.retain(|row| row.subject.is_remembered(annals, theatres));
    }

    fn place(&self, subject: Subject) -> Result<usize, usize> {
        self.rows.binary_search_by_key(&subject, |row| row.subject)
    }
}
