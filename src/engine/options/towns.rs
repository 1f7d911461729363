//! Whose the towns are (rule 17.1), and what each army knows of them and of their garrisons.

use std::collections::{BTreeMap, BTreeSet};

use super::{Carried, Holding, OptionalEvent, TownSeen, couriers};
use crate::{
    engine::{Draft, Encounter, Theatre},
    forces::{ArmyId, Side},
    ground::Square,
    rules::Verb,
};

impl Theatre {
    pub fn town_as_it_is(&self, at: Square) -> TownSeen {
        TownSeen { day: self.day, holder: self.options.towns.get(&at).copied(), garrison: self.garrison_side(at) }
    }
}

/// At the start a depot's town is its army's (rule 13.2), unless the scenario says otherwise.
pub(in crate::engine) fn begin(draft: &mut Draft) {
    // Taken over in mid-campaign, an army knows what the scenario says that it knows.
    let is_new = draft.day == 0;
    let (given, depots) = (draft.options.towns.clone(), draft.options.depots.clone());
    let unclaimed = depots.iter().filter(|(at, _)| is_new && !given.contains_key(at));
    let claims = unclaimed.map(|(&at, depot)| (at, draft[depot.army].side)).collect();
    take(draft, claims);
    for army in draft.army_ids().filter(|_| is_new) {
        let held = given.iter().filter(|(_, held)| held.side == draft[army].side).map(|(&at, _)| at);
        let own = held.chain(depots.iter().filter(|(_, depot)| depot.army == army).map(|(&at, _)| at)).collect();
        report(draft, army, 0, own);
    }
    look(draft);
}

/// Once the night's moves are made.
pub(in crate::engine) fn night(draft: &mut Draft, encounters: &[Encounter]) {
    let mut driven_from = BTreeMap::new();
    for encounter in encounters {
        let driven = encounter.corps.iter().filter(|entry| encounter.winner() == Some(entry.side.enemy()));
        driven_from.extend(driven.map(|entry| (entry.square, entry.side.enemy())));
    }
    driven_from.extend(surrendered(draft).map(|(army, at)| (at, draft[army].side.enemy())));
    take(draft, driven_from);
    look(draft);
}

/// The garrisons that gave up today.
fn surrendered(theatre: &Theatre) -> impl Iterator<Item = (ArmyId, Square)> {
    theatre.today.optional_events().filter_map(|event| match *event {
        OptionalEvent::GarrisonSurrendered { army, at, .. } => Some((army, at)),
        _ => None,
    })
}

/// Troops in a town outweigh any other claim to it.
fn take(draft: &mut Draft, mut claims: BTreeMap<Square, Side>) {
    if draft.options.victory.is_none() {
        return;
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
}

fn is_of_note(theatre: &Theatre, square: Square) -> bool {
    match theatre.options.victory {
        Some(_) => theatre.map.town_at(square).is_some(),
        None => theatre.rules.detachments.enabled && theatre.map.fortresses.contains(&square),
    }
}

/// An army knows of a town while it can see it (rule 11.1), or has a garrison or a depot there.
fn look(draft: &mut Draft) {
    if draft.options.victory.is_none() && !draft.rules.detachments.enabled {
        return;
    }
    let mut seen = BTreeMap::<(ArmyId, u32), BTreeSet<Square>>::new();
    let garrisons = draft.options.garrisons.iter().map(|(&at, garrison)| (draft[garrison.corps].army, at));
    let depots = draft.options.depots.iter().map(|(&at, depot)| (depot.army, at));
    for (army, at) in garrisons.chain(depots).chain(surrendered(draft)) {
        seen.entry((army, 0)).or_default().insert(at);
    }
    for (unit, from) in draft.units().filter_map(|unit| Some((unit, draft.square_of(unit)?))) {
        let scouting = draft.today.of(unit).is_some_and(|day| day.dawn_order.verb == Verb::Recce);
        let range = draft.sight(scouting);
        let in_sight = |&square: &Square| is_of_note(draft, square) && draft.map.line_is_clear(from, square);
        let towns: Vec<_> = draft.map.around(from, range).filter(in_sight).collect();
        if !towns.is_empty() {
            seen.entry((draft.army_of(unit), couriers::days_late(draft, unit))).or_default().extend(towns);
        }
    }
    seen.into_iter().for_each(|((army, late), squares)| report(draft, army, late, squares));
}

/// The towns among these squares, as they are tonight, become known so many days late (rule 15.1).
pub(super) fn report(draft: &mut Draft, army: ArmyId, late: u32, squares: BTreeSet<Square>) {
    let towns: Vec<_> =
        squares.into_iter().filter(|&at| is_of_note(draft, at)).map(|at| (at, draft.town_as_it_is(at))).collect();
    for (army, late) in couriers::hearers(draft, army, late) {
        if late == 0 {
            learn(draft, army, towns.clone());
        } else if !towns.is_empty() {
            couriers::send_back(draft, late, Carried::Towns { army, towns: towns.clone() });
        }
    }
}

/// Older news never replaces newer.
pub(super) fn learn(draft: &mut Draft, army: ArmyId, mut towns: Vec<(Square, TownSeen)>) {
    let (known, side) = (draft.options.towns_known.get(&army), draft[army].side);
    towns.retain_mut(|(at, seen)| {
        let old = known.and_then(|known| known.get(at));
        if let Some(held) = seen.holder.as_mut().filter(|held| held.side != side) {
            let as_before = old.and_then(|old| old.holder).filter(|before| before.side == held.side);
            held.since = as_before.map_or(seen.day, |before| before.since);
        }
        old.is_none_or(|old| old.day <= seen.day && old != seen)
    });
    if !towns.is_empty() {
        draft.note(OptionalEvent::TownsLearnt { army, towns });
    }
}
