//! Checking a letter that is understood, whole or not at all, and making its receipt.

use std::collections::BTreeSet;

use super::{Note, Receipt};
use crate::{
    campaign::{ArmyAt, Campaign, Filed, Part, Settled, Suggestion},
    engine::{self, Command, Dice, Event, Letter},
    fault::Result,
    letters::Reading,
};

/// A letter that is fit to be taken.
pub struct Fit {
    pub filed: Filed,
    pub receipt: Receipt,
    /// The mail that the receipt answers.
    pub in_reply_to: Option<String>,
    pub part: Part,
}

impl Campaign {
    /// `waited` is its number in the tray, if it is there.
    pub(super) fn fit(&self, army: ArmyAt, reading: &Reading, mailed: Option<i64>, waited: Option<u64>) -> Result<Fit> {
        let letter = |(&day, orders): (&u32, &Vec<_>)| Letter { mailed, ..Letter::new(army.1, day, orders.clone()) };
        let letters: Vec<_> = reading.days.iter().map(letter).collect();
        let (mut theatre, mut events) = (self.state.known(army).into_theatre(), Vec::new());
        for letter in &letters {
            events.extend(engine::play(&mut theatre, Command::TakeLetter(letter.clone()), Dice::Hidden)?);
        }
        for message in &reading.messages {
            events.extend(engine::play(&mut theatre, Command::Post(message.clone()), Dice::Hidden)?);
        }
        for &transfer in &reading.transfers {
            events.extend(engine::play(&mut theatre, Command::Transfer(army.1, transfer), Dice::Hidden)?);
        }
        let days: Vec<_> = reading.days.keys().copied().collect();
        let tray =
            Settled { accepted: waited, closed: self.closed_by(army, &days, mailed, waited), ..Settled::default() };
        let mut receipt = Receipt::new(&theatre, army.1, &letters, &reading.messages, &reading.passed_over);
        if !tray.closed.is_empty() {
            let kept = Suggestion::of(reading, &theatre);
            let is_ordered = |day, corps: &str| {
                reading.days.get(day).into_iter().flatten().any(|(unit, _)| theatre.name_of(*unit) == corps)
            };
            let is_enclosed = |line: &String| kept.0.values().any(|own| own.messages.contains(line));
            let (earlier, mut lost) =
                (tray.closed.iter().filter_map(|&number| self.state.tray.get(number)), BTreeSet::new());
            for (day, own) in earlier.flat_map(|held| &held.suggestion.0) {
                let orders = own.orders.iter().filter(|(corps, _)| !is_ordered(day, corps));
                lost.extend(orders.map(|(corps, order)| format!("\n{corps}: {order}")));
                lost.extend(own.messages.iter().filter(|line| !is_enclosed(line)).map(|line| format!("\n{line}")));
            }
            let mut note = "This replaces what you wrote before that was in doubt.".to_owned();
            if !lost.is_empty() {
                note += " These orders of yours are not taken. Write again if you still want them:";
                note.extend(lost);
            }
            receipt.notes.push(Note::Plain(note));
        }
        let day = days.first().copied().unwrap_or(theatre.day + 1);
        Ok(Fit {
            filed: Filed { mailed, tray, ..Filed::new(army, day) },
            receipt,
            in_reply_to: None,
            part: Part { theatre: army.0, events },
        })
    }

    pub(super) fn repeats_the_last(&self, fit: &Fit) -> bool {
        let waiting = &self.state.theatres[fit.part.theatre].letters;
        let is_repeat = |event: &Event| {
            let Event::LetterTaken(new) = event else { return true };
            let last = waiting.iter().rfind(|old| (old.army, old.day) == (new.army, new.day));
            last.is_some_and(|old| (old.mailed, &old.orders) == (new.mailed, &new.orders))
        };
        fit.filed.tray.is_nothing() && fit.part.events.iter().all(is_repeat)
    }
}

pub fn ending(name: &str) -> String {
    let ending = name.rsplit_once('.').map(|(_, ending)| ending).filter(|ending| (1..=5).contains(&ending.len()));
    ending.unwrap_or("txt").to_ascii_lowercase()
}
