//! A letter to another commander, inside a letter of orders (rule 15.1): `Letter to Prussian Army: meet me at Gotha.`

use super::{
    lexicon,
    names::Names,
    tokens::{Cursor, Kind, Slip},
};
use crate::{
    files::{limits, typed},
    forces::ArmyId,
    names, words,
};

const MOST_LETTERS: usize = 2_000;

/// The army that it is for, and its words.
type Addressed = (ArmyId, String);

impl<'a> Names<'a> {
    /// Its army, its text and the place after it. It runs to an empty line, or to the next order or message.
    pub fn message(&self, at: Cursor<'a>) -> Option<(Result<Addressed, Slip>, Cursor<'a>)> {
        let is_one = |at: Cursor<'a>| {
            at.opens_line().then(|| lexicon::past("letter to", at)).flatten().filter(|_| !self.is_addressed(at))
        };
        let name = is_one(at).filter(|_| self.theatre.rules.couriers.enabled)?;
        let is_order = |at| self.mention(at).is_some_and(|corps| corps.end.is(Kind::Colon));
        let (mut end, mut lines) = (at.next_line(), Vec::new());
        while !end.is_done() && !end.opens_paragraph() && is_one(end).is_none() && !is_order(end) {
            lines.extend(end.line().map(|line| line.text.as_str()));
            end = end.next_line();
        }
        Some((self.addressed(at, name, &lines), end))
    }

    fn addressed(&self, at: Cursor, name: Cursor, more: &[&str]) -> Result<Addressed, Slip> {
        let form = "Write it as \"Letter to ARMY:\" and then its words.";
        let colons: Vec<_> = name.until(at.next_line()).walk().filter(|at| at.is(Kind::Colon)).take(4).collect();
        let first = *colons.first().ok_or_else(|| at.slip("the letter does not say where its words begin", form))?;
        // An army's name may have a colon in it.
        let found = colons.iter().find_map(|&colon| Some((self.ally(name, colon).ok()?, colon)));
        let (to, colon) = found.map_or_else(|| self.ally(name, first).map(|to| (to, first)), Ok)?;
        let text = typed::one_line(&format!("{} {}", colon.rest_after(), more.join(" ")));
        match text.chars().count() {
            0 => Err(at.slip(format!("the letter to {} has no words", self.theatre[to].name), form)),
            1..=MOST_LETTERS => Ok((to, text)),
            _ => Err(at.slip(limits::more_than(MOST_LETTERS, "letters in this message"), "Shorten it.")),
        }
    }

    /// Another army of his side, by its name or its commander's.
    fn ally(&self, at: Cursor, end: Cursor) -> Result<ArmyId, Slip> {
        let theatre = self.theatre;
        let is_ally = |&army: &ArmyId| army != self.army && theatre[army].side == theatre[self.army].side;
        let allies: Vec<_> = theatre.army_ids().filter(is_ally).collect();
        let named = |army: ArmyId| {
            [Some(&theatre[army].name), theatre[army].commander.name.as_ref()]
                .into_iter()
                .flatten()
                .map(move |name| (name.as_str(), army))
        };
        let find = |at: Cursor| names::find(at.typed_to(end), allies.iter().copied().flat_map(named)).ok();
        find(at).or_else(|| find(at.past(&["the"]).or_else(|| lexicon::past("rank", at))?)).ok_or_else(|| {
            let cure = match words::choices(allies.iter().map(|&army| &theatre[army].name)) {
                none if none.is_empty() => "Your side has no other army here.".into(),
                some => format!("Write to {some}."),
            };
            at.slip(format!("no courier rides to {}", typed::excerpt(at.typed_to(end))), cure)
        })
    }
}
