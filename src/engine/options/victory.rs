//! Section 17: who has won.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::OptionalEvent;
use crate::{
    engine::{Draft, Event, Theatre},
    forces::Side,
    ground::Square,
    rules::Ratio,
};

/// What wins a theatre. Any of the three may be left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Victory {
    /// For each side.
    pub hold: [Option<HoldTowns>; 2],
    /// To bring the enemy under this share of his starting men.
    pub under: Option<Ratio>,
    pub starting_men: [u64; 2],
    pub points: Option<TownPoints>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HoldTowns {
    /// All of them at once.
    pub towns: Vec<Square>,
    pub nights: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TownPoints {
    pub last_day: u32,
    pub towns: BTreeMap<Square, u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// None for a draw.
    pub winner: Option<Side>,
    pub by: Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Won {
    Towns,
    Men,
    /// Each side's.
    Points([u64; 2]),
}

impl Theatre {
    /// Garrisons included.
    pub fn men_of(&self, side: Side) -> u64 {
        let garrisons = self.options.garrisons.values().filter(|garrison| self[garrison.corps].side == side);
        self.corps
            .iter()
            .filter(|corps| corps.side == side)
            .map(|corps| corps.men())
            .chain(garrisons.map(|garrison| garrison.brigade.men.into()))
            .sum()
    }
}

/// Ends the theatre if a condition is met. If both sides meet one on the same night, it is a draw.
pub(in crate::engine) fn judge(draft: &mut Draft) {
    if let Some(verdict) = draft.options.victory.as_ref().and_then(|victory| verdict(draft, victory)) {
        draft.note(OptionalEvent::Decided(verdict));
        draft.record(Event::Ended);
    }
}

fn verdict(theatre: &Theatre, victory: &Victory) -> Option<Verdict> {
    let held = |town: &Square, side| theatre.options.towns.get(town).filter(|held| held.side == side);
    let wins = |side: Side| {
        let long_enough = |hold: &HoldTowns| {
            hold.towns.iter().all(|town| held(town, side).is_some_and(|held| held.nights(theatre.day) >= hold.nights))
        };
        let enemy = Ratio(theatre.men_of(side.enemy()), victory.starting_men[side.enemy().index()].max(1));
        if victory.hold[side.index()].as_ref().is_some_and(long_enough) {
            Some(Won::Towns)
        } else {
            victory.under.filter(|&share| enemy < share).map(|_| Won::Men)
        }
    };
    let wins = Side::BOTH.map(wins);
    if let Some(by) = wins[0].or(wins[1]) {
        return Some(Verdict { winner: Side::victor(wins.map(|won| won.is_none())), by });
    }
    let points = victory.points.as_ref().filter(|points| theatre.day >= points.last_day)?;
    let score @ [first, second] = Side::BOTH.map(|side| {
        let own = points.towns.iter().filter(|(town, _)| held(town, side).is_some());
        own.map(|(_, &worth)| u64::from(worth)).sum::<u64>()
    });
    Some(Verdict { winner: Side::victor([first < second, second < first]), by: Won::Points(score) })
}
