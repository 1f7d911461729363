//! What a player is told of his letter: the orders as understood, and the lines that were passed over.

use std::fmt;

use chrono::NaiveDate;
use serde::Serialize;

use super::{Plan, plans};
use crate::{
    engine::{Event, Letter, Theatre, options::Message, orders},
    files::typed,
    forces::{ArmyId, CorpsId, Unit},
    letters::Line,
    words,
};

/// A long mail of chat is not copied back whole.
const LINES_LISTED: usize = 40;
const LETTERS_QUOTED: usize = 200;

const HEADING: &str = "Orders for ";
const AHEAD: &str = "Orders dated ahead wait for their day, and their routes are drawn then.";
const UNSETTLED: &str = "A battle is still to be settled, so these orders will be checked again at nightfall.";
const TRANSFER: &str = "Your order to transfer ";
const VOID: &str = "Your order for ";

#[derive(Clone, Debug, Serialize)]
pub struct Receipt {
    pub army: String,
    pub days: Vec<DayPlans>,
    pub notes: Vec<Note>,
    pub passed_over: Vec<Line>,
    /// The player's own text, quoted, if what was taken is the tray's version of it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub written: Option<String>,
    /// What this letter itself orders, of all that stands for its days.
    #[serde(skip)]
    pub letters: Vec<Letter>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Note {
    Plain(String),
    /// Of a letter to another commander, which the players' pages list by themselves.
    Courier(String),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Plain(text) | Self::Courier(text)) = self;
        f.write_str(text)
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct DayPlans {
    pub day: u32,
    pub date: NaiveDate,
    pub corps: Vec<Plan>,
}

impl DayPlans {
    pub fn of(theatre: &Theatre, army: ArmyId, day: u32) -> Self {
        Self { day, date: theatre.date_of(day), corps: plans(theatre, army, day) }
    }
}

impl Receipt {
    /// `theatre` has taken the letters, which are one for each day that the player wrote for.
    pub fn new(
        theatre: &Theatre,
        army: ArmyId,
        letters: &[Letter],
        messages: &[Message],
        passed_over: &[Line],
    ) -> Self {
        let lost = letters.iter().filter_map(|letter| overruled(theatre, letter)).map(Note::Plain);
        let couriers = messages.iter().map(|Message { to, day, text, .. }| {
            let date = words::date(theatre.date_of(*day));
            Note::Courier(format!("A courier sets out for {} on {date}, with: {text}", theatre[*to].name))
        });
        let mut receipt = Self::standing(theatre, army, &Vec::from_iter(letters.iter().map(|letter| letter.day)));
        receipt.notes.splice(..0, lost.chain(couriers));
        receipt.pass_over(passed_over);
        Self { letters: letters.to_vec(), ..receipt }
    }

    /// What stands for those days to come, whichever letters it came from.
    pub fn standing(theatre: &Theatre, army: ArmyId, days: &[u32]) -> Self {
        let void = |event: &Event| {
            let Event::OrderLapsed { unit, day, cause, .. } = event else { return None };
            let is_his = theatre.army_of(*unit) == army && days.contains(day);
            (is_his && !orders::due(theatre, *day).contains_key(unit))
                .then(|| format!("{VOID}{} is void: {cause}.", theatre.name_of(*unit)))
        };
        let mut notes: Vec<_> = theatre.today.story.iter().filter_map(void).collect();
        let strays = theatre.strays.iter().filter(|stray| stray.army == army && days.contains(&stray.day));
        notes.extend(strays.filter_map(|stray| stray.name()).map(|name| {
            format!(
                "{VOID}{name} is void unless that {corps} is made again: the umpire has taken back its making.",
                corps = theatre.words().corps
            )
        }));
        let transfers =
            days.iter().flat_map(|&day| theatre.transfers_for(day)).filter(|it| theatre.host(it.to) == army);
        notes.extend(transfers.map(|it| {
            let due = words::date(theatre.date_of(theatre.despatch_is_due(it.corps, it.day)));
            let (corps, to) = (&theatre[it.corps].name, &theatre[it.to].name);
            format!("{TRANSFER}{corps} to {to} is due on {due} (rule 21.4).")
        }));
        if days.iter().any(|&day| day > theatre.day + 1) {
            notes.push(AHEAD.into());
        }
        // Another army's battle is none of his business.
        let is_own = |corps: CorpsId| theatre[corps].army == army;
        if theatre.waiting().any(|battle| battle.corps.iter().any(|entry| is_own(entry.corps))) {
            notes.push(UNSETTLED.into());
        }
        let days = days.iter().map(|&day| DayPlans::of(theatre, army, day)).collect();
        Self {
            army: theatre[army].name.clone(),
            days,
            notes: notes.into_iter().map(Note::Plain).collect(),
            passed_over: Vec::new(),
            written: None,
            letters: Vec::new(),
        }
    }

    /// What a receipt's text says of its own letter, without all that [`Self::standing`] tells afresh.
    pub fn remarks_in(text: &str) -> Option<String> {
        let text = text.replace('\r', "");
        let mut paragraphs = text.trim_end().split("\n\n").peekable();
        while paragraphs.next_if(|heading| heading.starts_with(HEADING)).is_some() {
            paragraphs.next();
        }
        let remarks =
            paragraphs.filter(|note| ![AHEAD, UNSETTLED, TRANSFER, VOID].iter().any(|start| note.starts_with(start)));
        Some(words::join(remarks, "\n\n")).filter(|remarks| !remarks.is_empty())
    }

    pub fn pass_over<'a>(&mut self, lines: impl IntoIterator<Item = &'a Line>) {
        let quote =
            |line: &Line| Line { text: typed::one_line(&line.text).chars().take(LETTERS_QUOTED).collect(), ..*line };
        self.passed_over.extend(lines.into_iter().map(quote));
    }

    /// A reply to it is known by this as being for that date.
    pub fn subject(&self) -> String {
        format!("orders received for {}", self.dates())
    }

    pub fn dates(&self) -> String {
        words::list(self.days.iter().map(|day| words::date(day.date)))
    }
}

/// Between mails the later date wins, in whichever order they are handed in.
fn overruled(theatre: &Theatre, letter: &Letter) -> Option<String> {
    let mut due = orders::due(theatre, letter.day);
    due.extend(theatre.despatches_for(letter.day).map(|(corps, order)| (Unit::Corps(corps), order)));
    let lost = letter.orders.iter().filter(|(unit, order)| due.get(unit) != Some(&order));
    let names: Vec<_> = lost.map(|&(unit, _)| theatre.name_of(unit)).collect();
    (!names.is_empty()).then(|| format!("A later mail has other orders for {}, and those stand.", words::list(names)))
}

impl fmt::Display for Receipt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let days = self.days.iter().map(|day| {
            let plans = if day.corps.is_empty() { "No change.".into() } else { words::join(&day.corps, "\n") };
            format!("{HEADING}{}, {}\n\n{plans}", self.army, words::date(day.date))
        });
        f.write_str(&words::join(days.chain(self.notes.iter().map(Note::to_string)), "\n\n"))?;
        if let Some(written) = &self.written {
            write!(f, "\n\nYou wrote:\n\n{written}")?;
        }
        if !self.passed_over.is_empty() {
            f.write_str("\n\nPassed over, as not being orders:")?;
        }
        // What describes a part that was cut has no line, and is never crowded out by chat.
        let (cut, lines): (Vec<_>, Vec<_>) = self.passed_over.iter().partition(|line| line.number == 0);
        lines.iter().take(LINES_LISTED).try_for_each(|line| write!(f, "\n    line {}: {}", line.number, line.text))?;
        if lines.len() > LINES_LISTED {
            write!(f, "\n    and {}", words::count(lines.len() - LINES_LISTED, "more line", "more lines"))?;
        }
        cut.iter().try_for_each(|line| write!(f, "\n    {}", line.text))
    }
}
