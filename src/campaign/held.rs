//! One letter in the tray: what was written, what was made of it, and what is in doubt.

use std::{fmt, ops::Range};

use serde::{Deserialize, Serialize};

use super::{ArmyAt, Suggestion};
use crate::{engine::Theatre, fault::Fault, words};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held {
    pub number: u64,
    pub writer: Writer,
    /// As messages name it.
    pub name: String,
    /// Tells a mail from every other.
    pub mark: Option<String>,
    /// The mark, or else a hash of its words.
    pub digest: String,
    pub mailed: Option<i64>,
    pub mail_id: Option<String>,
    /// The writer's own lines.
    pub text: String,
    /// It is so long that only its start is kept here. The archive has it whole.
    pub is_cut: bool,
    pub sentences: Vec<Sentence>,
    pub passed_over: Vec<(usize, String)>,
    pub doubts: Vec<Doubt>,
    pub suggestion: Suggestion,
    /// Some while its suggestion takes in that of an earlier letter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub addition: Option<Addition>,
    /// Some once it has been returned.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<Question>,
}

/// What an afterthought says by itself, and the number of the letter that it adds to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Addition {
    pub to: u64,
    pub own: Suggestion,
}

/// Each army stands with the first day that the letter would be for, if it is that army's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Writer {
    Known(ArmyAt, u32),
    /// The likeliest comes first, and the suggestion is for it.
    Unknown(Vec<(ArmyAt, u32)>),
}

/// A sentence of the letter, and what was made of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sentence {
    pub line: usize,
    /// As it was typed, on one line.
    pub text: String,
    /// `4 French: move Gotha (D3)`, or `a remark`.
    pub read_as: String,
    /// The bytes of `text` that are in doubt, in order and apart.
    pub doubts: Vec<Range<usize>>,
}

/// A fault, without the name of the umpire's file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Doubt {
    line: Option<usize>,
    cause: String,
    cure: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// The umpire's own words.
    pub note: Option<String>,
    pub sent: bool,
    pub to: Option<String>,
}

impl Held {
    pub fn army(&self) -> Option<ArmyAt> {
        if let Writer::Known(army, _) = self.writer { Some(army) } else { None }
    }

    fn claims(&self) -> impl Iterator<Item = (ArmyAt, u32)> {
        let (known, unknown) = match &self.writer {
            &Writer::Known(army, day) => (Some((army, day)), &[][..]),
            Writer::Unknown(possible) => (None, &possible[..]),
        };
        known.into_iter().chain(unknown.iter().copied())
    }

    /// The likeliest first.
    pub fn possible_armies(&self) -> impl Iterator<Item = ArmyAt> {
        self.claims().map(|(army, _)| army)
    }

    /// The theatre in whose history its steps stand. The log shows this, so it does not follow from what is written.
    pub fn theatre(&self) -> usize {
        self.possible_armies().min().map_or(0, |(theatre, _)| theatre)
    }

    /// The theatre of the suggestion.
    pub fn likeliest_theatre(&self) -> usize {
        self.possible_armies().next().map_or(0, |(theatre, _)| theatre)
    }

    /// None if it cannot be that army's.
    pub fn day_for(&self, army: ArmyAt) -> Option<u32> {
        self.claims().find(|&(possible, _)| possible == army).map(|(_, day)| day)
    }

    /// Its day, if that has been played without it.
    pub fn missed_day(&self, army: ArmyAt, theatres: &[Theatre]) -> Option<u32> {
        self.day_for(army).filter(|&day| day <= theatres[army.0].day)
    }

    /// An umpire who commands an army may read only the letters that are known to be his own.
    pub fn is_sealed_from(&self, reader: Option<ArmyAt>) -> bool {
        reader.is_some() && self.army() != reader
    }

    /// The writer's lines, as a mail quotes them.
    pub fn quoted(&self) -> String {
        let lines = self.text.trim().lines().chain(self.is_cut.then_some("[…]"));
        words::join(lines.map(|line| format!("> {line}").trim_end().to_owned()), "\n")
    }
}

impl From<&Fault> for Doubt {
    fn from(fault: &Fault) -> Self {
        Self { line: fault.line.filter(|&line| line > 0), cause: fault.cause.clone(), cure: fault.cure.clone() }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fault = Fault::new(&self.cause, &self.cure).to_string();
        match self.line {
            Some(line) => write!(f, "Line {line}: {fault}"),
            None => f.write_str(&words::capital(&fault)),
        }
    }
}
