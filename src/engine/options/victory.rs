//! Section 17: whose the towns are, and who has won.

use std::{cmp::Ordering, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use super::{Holding, OptionalEvent};
use crate::{
    engine::{Draft, Encounter, Event, Theatre},
    forces::{ArmyId, Side},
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

/// Rule 17.1, once the night's moves are made. With no encounters, it gives the towns at the start.
pub(in crate::engine) fn take_towns(draft: &mut Draft, encounters: &[Encounter]) {
    if draft.options.victory.is_none() {
        return;
    }
    let mut claims = BTreeMap::new();
    for encounter in encounters {
        let driven = encounter.corps.iter().filter(|entry| encounter.winner() == Some(entry.side.enemy()));
        claims.extend(driven.map(|entry| (entry.square, entry.side.enemy())));
    }
    claims.extend(draft.options.garrisons.iter().map(|(&at, garrison)| (at, draft[garrison.corps].side)));
    claims.extend(draft.corps_on_map().map(|(corps, square)| (square, draft[corps].side)));
    let changes = |&(square, side): &(Square, Side)| {
        draft.map.town_at(square).is_some() && draft.options.towns.get(&square).is_none_or(|held| held.side != side)
    };
    let taken: Vec<_> =
        claims.into_iter().filter(changes).map(|(square, side)| (square, Holding { side, since: draft.day })).collect();
    if !taken.is_empty() {
        draft.note(OptionalEvent::TownsTaken(taken));
    }
    draft.army_ids().for_each(|army| learn_towns(draft, army));
}

/// A commander knows whose a town is while he can see it. Of an enemy's, he knows only since when he has known.
fn learn_towns(draft: &mut Draft, army: ArmyId) {
    let known = draft.options.towns_known.get(&army);
    let mut towns = BTreeMap::new();
    for from in draft.units().filter(|&unit| draft.army_of(unit) == army).filter_map(|unit| draft.square_of(unit)) {
        for square in draft.map.around(from, draft.rules.sight.squares) {
            let Some(&held) = draft.options.towns.get(&square).filter(|_| draft.map.line_is_clear(from, square)) else {
                continue;
            };
            let old = known.and_then(|known| known.get(&square));
            if held.side == draft[army].side && old != Some(&held) {
                towns.insert(square, held);
            } else if old.is_none_or(|old| old.side != held.side) {
                towns.insert(square, Holding { since: draft.day, ..held });
            }
        }
    }
    if !towns.is_empty() {
        draft.note(OptionalEvent::TownsLearnt { army, towns: towns.into_iter().collect() });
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
        // A town held from the start has been held since the first night.
        let long_enough = |hold: &HoldTowns| {
            hold.towns
                .iter()
                .all(|town| held(town, side).is_some_and(|held| theatre.day + 1 - held.since.max(1) >= hold.nights))
        };
        let enemy = Ratio(theatre.men_of(side.enemy()), victory.starting_men[side.enemy().index()].max(1));
        if victory.hold[side.index()].as_ref().is_some_and(long_enough) {
            Some(Won::Towns)
        } else {
            victory.under.filter(|&share| enemy < share).map(|_| Won::Men)
        }
    };
    match Side::BOTH.map(wins) {
        [Some(by), Some(_)] => Some(Verdict { winner: None, by }),
        [Some(by), None] => Some(Verdict { winner: Some(Side::First), by }),
        [None, Some(by)] => Some(Verdict { winner: Some(Side::Second), by }),
        [None, None] => victory.points.as_ref().filter(|points| theatre.day >= points.last_day).map(|points| {
            let score = Side::BOTH.map(|side| {
                points
                    .towns
                    .iter()
                    .filter(|(town, _)| held(town, side).is_some())
                    .map(|(_, &worth)| u64::from(worth))
                    .sum()
            });
            let winner = match Ord::cmp(&score[0], &score[1]) {
                Ordering::Greater => Some(Side::First),
                Ordering::Less => Some(Side::Second),
                Ordering::Equal => None,
            };
            Verdict { winner, by: Won::Points(score) }
        }),
    }
}
