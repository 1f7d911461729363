//! A letter that a player sends from his pages, and what he is told of it.

use serde::Serialize;

use super::Seat;
use crate::{
    campaign::Doubt,
    fault::{Fault, Faults},
    files::{Source, limits},
    letters::{Envelope, Line, Page},
    post::{Handling, Note, Outcome},
    words,
};

/// As the tray names it.
const NAME: &str = "A letter from the players’ pages";

pub struct Letter {
    pub text: String,
    /// What the frame of its form had.
    pub seen: String,
    /// If it is in doubt, it is to wait for the umpire.
    pub is_for_the_tray: bool,
}

pub enum Answer {
    Taken(Remarks),
    InTray,
    /// Nothing has changed, in this case and those below.
    InDoubt {
        doubts: Vec<String>,
        suggestion: Option<String>,
    },
    /// The day has been played since its form was opened, or he has sent other orders.
    Stale(String),
    /// No orders are taken now.
    Closed(String),
}

/// What a receipt says of its own letter.
#[derive(Default, Serialize)]
pub struct Remarks {
    notes: Vec<Note>,
    passed_over: Vec<String>,
}

impl Letter {
    /// It is read as plain lines, so that it cannot pass for a mail with a date and a sender of its choosing.
    pub fn envelope(&self) -> Envelope {
        let lines = self.text.lines().zip(1..).map(|(text, number)| Line { number, text: text.into() });
        let pages = Page::of(NAME, lines.collect()).map(|page| vec![page]);
        Envelope { source: Source::new(NAME, self.text.as_str()), pages, cover: None, forwarded: Vec::new() }
    }
}

impl Seat<'_> {
    /// A form that is sent twice is taken once.
    pub fn handling(&self) -> Handling {
        Handling { army: Some(self.army), once: true, ..Handling::default() }
    }

    /// What would become of it. Nothing changes.
    pub fn judge(&self, letter: &Letter) -> Answer {
        let theatre = self.theatre();
        let date = |day| words::date(theatre.date_of(day));
        if theatre.ended {
            return Answer::Closed("The campaign has ended, and takes no more orders.".into());
        }
        if !theatre.today.night_fell {
            return Answer::Closed(format!(
                "The armies have marched on {}. You can give new orders when you have that day’s report.",
                date(theatre.day)
            ));
        }
        if letter.seen.split('-').next() != Some(&theatre.day.to_string()) {
            return Answer::Stale(format!(
                "That form was for another day. Orders are now taken for {}: read your latest report first.",
                date(theatre.day + 1)
            ));
        }
        let preview =
            |handling| self.campaign.preview_letters([letter.envelope()], handling).pop().map(|it| it.outcome);
        let is_stale = || letter.seen != self.seen() && !matches!(preview(self.handling()), Some(Outcome::TakenBefore));
        let in_doubt = |Faults(faults), suggestion: Option<String>| Answer::InDoubt {
            doubts: faults.iter().map(|fault| Doubt::from(fault).to_string()).collect(),
            suggestion: suggestion.filter(|text| !text.trim().is_empty()),
        };
        match preview(Handling { once: false, ..self.handling() }) {
            Some(Outcome::Taken { .. }) if is_stale() => Answer::Stale(
                "Your orders have changed since that form was opened, and this letter may undo the change.".into(),
            ),
            Some(Outcome::Taken { receipt, .. }) => {
                Answer::Taken(Remarks {
                    // The page tells of couriers itself.
                    notes: receipt.notes.into_iter().filter(|note| !matches!(note, Note::Courier(_))).collect(),
                    passed_over: receipt.passed_over.into_iter().map(|line| line.text).collect(),
                })
            }
            Some(Outcome::Waiting { .. }) => Answer::InTray,
            Some(Outcome::Held { doubts, suggestion, .. }) if !letter.is_for_the_tray => {
                in_doubt(doubts.unwrap_or_default(), suggestion)
            }
            Some(Outcome::Held { suggestion, .. }) if self.in_tray().count() >= limits::SEAT_TRAY => {
                let cause = format!("{} of your letters wait for the umpire already", limits::SEAT_TRAY);
                in_doubt(Fault::new(cause, "Wait for his answer, or write more plainly.").into(), suggestion)
            }
            Some(Outcome::Held { .. }) => Answer::InTray,
            Some(Outcome::Refused(faults)) => in_doubt(faults, None),
            _ => in_doubt(Fault::new("no orders were found", "Write a line for each, or \"no change\".").into(), None),
        }
    }
}
