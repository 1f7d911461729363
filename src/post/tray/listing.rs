//! The tray as its reader may see it. Nothing else shows what is in a letter that waits.

use chrono::NaiveDate;
use serde::Serialize;

use crate::{
    campaign::{ArmyAt, Held, Sentence, State},
    fault::Fault,
    words,
};

#[derive(Debug, Serialize)]
pub struct Waiting<'a> {
    pub number: u64,
    pub letter: &'a str,
    /// None if that is not known.
    pub army: Option<&'a str>,
    pub state: Standing,
    /// The day that was played without it.
    pub missed: Option<NaiveDate>,
    pub note: Option<&'a str>,
    /// It is not the letter of the army that the umpire commands, so it has no `contents`.
    pub unread: bool,
    #[serde(flatten)]
    pub contents: Option<Contents<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    Waiting,
    /// The question has still to be sent.
    Returned,
    Asked,
    /// Its day has been played without it.
    Missed,
}

#[derive(Debug, Serialize)]
pub struct Contents<'a> {
    pub text: &'a str,
    /// It is too long to be shown whole.
    pub cut: bool,
    pub sentences: &'a [Sentence],
    pub doubts: Vec<String>,
    pub suggestion: String,
    /// The army that the suggestion is for, where the letter's own is not known.
    pub likely_army: Option<&'a str>,
}

impl Contents<'_> {
    /// A sentence in pieces, each with whether it is in doubt.
    pub fn pieces(sentence: &Sentence) -> Vec<(&str, bool)> {
        let (text, mut pieces, mut at) = (sentence.text.as_str(), Vec::new(), 0);
        for doubt in &sentence.doubts {
            if let Some((before, doubted)) = text.get(at..doubt.start).zip(text.get(doubt.clone())) {
                pieces.extend([(before, false), (doubted, true)]);
                at = doubt.end;
            }
        }
        pieces.push((&text[at..], false));
        pieces.retain(|(piece, _)| !piece.is_empty());
        pieces
    }
}

impl Waiting<'_> {
    /// "returned, and its writer's answer is awaited".
    pub fn standing(&self) -> String {
        match (self.state, self.missed) {
            (_, Some(date)) => format!("{} was played without it", words::date(date)),
            (Standing::Returned, _) => "returned; the question has not been sent yet".into(),
            (Standing::Asked, _) => "returned; its writer's answer is awaited".into(),
            _ => "it waits for you".into(),
        }
    }
}

impl State {
    /// `reader` is the army of an umpire who commands one.
    pub fn waiting<'a>(&'a self, held: &'a Held, reader: Option<ArmyAt>) -> Waiting<'a> {
        let (theatres, unread) = (&self.theatres, held.is_sealed_from(reader));
        let likeliest = held.possible_armies().next();
        // Of a letter that he may not read, the likeliest army is itself a secret.
        let dated_by = if unread { held.army() } else { likeliest };
        let missed = dated_by.and_then(|army| Some(theatres[army.0].date_of(held.missed_day(army, theatres)?)));
        let contents = || Contents {
            text: &held.text,
            cut: held.is_cut,
            sentences: &held.sentences,
            doubts: held.doubts.iter().map(ToString::to_string).collect(),
            suggestion: held.suggestion.letter(&theatres[held.likeliest_theatre()]),
            likely_army: likeliest
                .filter(|_| held.army().is_none() && !held.suggestion.is_empty())
                .map(|army| self.army_name(army)),
        };
        Waiting {
            number: held.number,
            letter: &held.name,
            army: held.army().map(|army| self.army_name(army)),
            state: match &held.question {
                _ if missed.is_some() => Standing::Missed,
                Some(question) if question.sent => Standing::Asked,
                Some(_) => Standing::Returned,
                None => Standing::Waiting,
            },
            missed,
            note: held.question.as_ref().and_then(|question| question.note.as_deref()),
            unread,
            contents: (!unread).then(contents),
        }
    }

    pub fn tray(&self, reader: Option<ArmyAt>) -> impl Iterator<Item = Waiting<'_>> {
        self.tray.letters().map(move |held| self.waiting(held, reader))
    }

    /// The number of the army's letter for the next day, if one waits.
    pub fn in_tray(&self, army: ArmyAt) -> Option<u64> {
        self.tray.for_day(army, self.theatres[army.0].day + 1).map(|held| held.number)
    }

    /// A sentence for each letter that these theatres have just played without.
    pub fn left_in_tray(&self, played: &[usize]) -> Vec<Fault> {
        let tell = |held: &Held| {
            let army = held.army().filter(|army| played.contains(&army.0))?;
            (held.day_for(army)? == self.theatres[army.0].day).then(|| {
                let name = self.army_name(army);
                Fault::new(
                    format!(
                        "The day was played without letter {}, from {name}, which is still in the tray",
                        held.number
                    ),
                    "",
                )
            })
        };
        self.tray.letters().filter_map(tell).collect()
    }
}
