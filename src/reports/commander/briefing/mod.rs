//! The head of a report, as a chief of staff would write it: what has changed, what needs a decision, the army and the
//! enemy. Whatever it leaves out is in the returns below it.

mod army;
mod decisions;
mod enemy;
mod lead;

use serde::Serialize;

use super::news;
use crate::{
    ground::Square,
    view::commander::{CommanderView, OwnCorps, OwnEncounter, Phase},
    words,
};

#[derive(Serialize)]
pub struct Briefing {
    /// The day's chief news, the greatest first. Never empty.
    lead: Vec<String>,
    decisions: Vec<String>,
    /// A sentence or two for each corps, or for several that did alike.
    army: Vec<Entry>,
    enemy: String,
}

#[derive(Serialize)]
struct Entry {
    who: String,
    /// What follows the name.
    did: String,
}

impl Briefing {
    /// Nothing is to be decided by one who has no more orders to give.
    pub fn of(view: &CommanderView, gives_orders: bool) -> Self {
        Self {
            lead: lead::of(view),
            decisions: if gives_orders { decisions::of(view) } else { Vec::new() },
            army: army::of(view),
            enemy: enemy::appreciation(view),
        }
    }

    /// The chief news, his own army, and the enemy.
    pub fn in_three_lines(&self) -> [String; 3] {
        let army = self.army.iter().map(|Entry { who, did }| format!("{who} {did}"));
        [self.lead.join(" "), words::join(army, " "), self.enemy.clone()]
    }
}

/// No day has been played here, so there is nothing to tell but where things stand.
fn is_eve(view: &CommanderView) -> bool {
    view.phase == Phase::Eve || view.headquarters.today.dawn_square.is_none()
}

fn encounter_of<'a>(view: &'a CommanderView, own: &OwnCorps) -> Option<&'a OwnEncounter> {
    view.encounters.iter().find(|encounter| encounter.own.iter().any(|part| part.name == own.corps.name))
}

/// A square next to this corps where the enemy was seen tonight.
fn enemy_beside(view: &CommanderView, own: &OwnCorps) -> Option<Square> {
    let mut around = view.map.next_to(own.corps.square?, view.rules.contact.diagonal);
    around.find(|&square| view.enemy_in_sight().any(|seen| seen == square))
}

/// `4 French and 5 French`, `all four corps` or `six corps`.
fn names(view: &CommanderView, all: &[&OwnCorps]) -> String {
    match all.len() {
        count if is_whole_army(view, all) => format!("all {}", news::so_many_corps(view, count)),
        count if count > news::NAMED => news::so_many_corps(view, count),
        _ => words::list(all.iter().map(|own| &own.corps.name)),
    }
}

fn is_whole_army(view: &CommanderView, all: &[&OwnCorps]) -> bool {
    all.len() > 2 && all.iter().all(|own| own.corps.square.is_some()) && all.len() == view.in_the_field().count()
}

/// The same, to begin a sentence. A name keeps its own spelling.
fn subject(view: &CommanderView, all: &[&OwnCorps]) -> String {
    let names = names(view, all);
    if all.len() > news::NAMED || is_whole_army(view, all) { words::capital(&names) } else { names }
}
