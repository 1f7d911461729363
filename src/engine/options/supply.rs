//! Section 13: depots, convoys, drawing and hunger.

use std::collections::BTreeSet;

use super::{Convoy, Depot, Failure, OptionalEvent, siege, tasks};
use crate::{
    engine::{Draft, Event, Theatre, occupancy::Occupancy},
    forces::{Arm, ArmyId, CorpsId, Points, Side, Task, Unit},
    ground::{Map, Pace, Square, Way},
};

pub(super) fn depot_of(theatre: &Theatre, side: Side, square: Square) -> Option<Depot> {
    theatre.options.depots.get(&square).copied().filter(|depot| theatre[depot.army].side == side)
}

impl Theatre {
    /// Rule 13.2.
    pub fn depot_holds(&self, square: Square, depot: Depot) -> u32 {
        let is_base = self.armies.iter().any(|army| army.base == square && army.side == self[depot.army].side);
        if is_base { self.rules.supply.base_holds } else { self.rules.supply.depot_holds }
    }
}

/// The way by road alone, if there is one.
pub fn road(map: &Map, from: Square, to: Square) -> Option<Vec<Square>> {
    let steps = map.route(from, &[to], Pace { road: 1, open: u8::MAX, difficult: u8::MAX }).ok()?.steps;
    let by_road = from.legs(&steps).all(|(from, to)| map.way(from, to) == Some(Way::Road));
    (by_road && !steps.is_empty()).then_some(steps)
}

/// When supply first comes into use, each base is given a full depot.
pub(in crate::engine) fn stock_bases(draft: &mut Draft) {
    if draft.rules.supply.enabled && !draft.options.bases_stocked {
        let full = |army: ArmyId| (draft[army].base, Depot { army, days: draft.rules.supply.base_holds });
        let has_own = |&seat: &ArmyId| draft[seat].chief.is_none_or(|chief| draft[chief].base != draft[seat].base);
        let depots = draft.army_ids().filter(has_own).map(full);
        let depots = depots.filter(|(base, _)| !draft.options.depots.contains_key(base)).collect();
        draft.note(OptionalEvent::BasesStocked(depots));
    }
}

pub(in crate::engine) fn send_convoys(draft: &mut Draft) {
    tasks::each(draft, |draft, unit, task| {
        let &Task::Convoy { days, from, to } = task else { return None };
        let army = draft.army_of(unit);
        let store = depot_of(draft, draft[army].side, from).filter(|_| !siege::is_cut_off(draft, from));
        let Some((depot, steps)) = store.zip(road(&draft.map_of(army), from, to)) else {
            return Some(Err(Failure::NoDepot));
        };
        if depot.days == 0 {
            return Some(Err(Failure::NothingInStore));
        }
        draft.note(OptionalEvent::ConvoySetOut(Convoy { army, days: days.min(depot.days), square: from, to, steps }));
        Some(Ok(()))
    });
}

/// After the retreats. Gives the corps that had nothing to eat. `engaged` are those that met the enemy today.
pub(in crate::engine) fn night(draft: &mut Draft, occupancy: &mut Occupancy, engaged: &[bool]) -> Vec<CorpsId> {
    if !draft.rules.supply.enabled {
        return Vec::new();
    }
    capture(draft);
    take_spoils(draft, occupancy);
    move_convoys(draft, occupancy);
    tasks::each(draft, |draft, unit, task| {
        let Unit::Corps(corps) = unit else { return None };
        let stood_still = !engaged[corps.0] && draft.today.of(unit).is_some_and(|day| day.steps.is_empty());
        match *task {
            Task::OpenDepot if draft[corps].order.via.is_empty() => Some(open_depot(draft, corps)),
            Task::Draw { days, from } if stood_still => Some(draw(draft, occupancy, corps, days, Some(from))),
            Task::Resupply if stood_still && draft[corps].eaten > 0 => {
                if draw(draft, occupancy, corps, u32::MAX, None).is_err() {
                    draft.note(OptionalEvent::DrewNothing { corps });
                }
                None
            }
            _ => None,
        }
    });
    let hungry = eat(draft, occupancy);
    // Hunger may have opened more gates.
    take_spoils(draft, occupancy);
    hungry
}

/// Rule 13.4: the first enemy to enter the square today has the supplies.
fn capture(draft: &mut Draft) {
    let marches = draft
        .today
        .corps
        .iter()
        .zip(draft.corps_ids())
        .flat_map(|(day, corps)| day.steps.iter().map(move |step| (step.hour.0, corps, step.to)));
    let mut entries: Vec<_> =
        marches.chain(draft.corps_on_map().map(|(corps, square)| (u8::MAX, corps, square))).collect();
    entries.sort_unstable();
    entries.into_iter().for_each(|(_, corps, at)| seize(draft, corps, at));
}

/// Rule 14.4: a town that has surrendered is the besieger's with all that is in it, unless a corps still holds it.
fn take_spoils(draft: &mut Draft, occupancy: &Occupancy) {
    let fallen = draft.today.optional_events().filter_map(|event| match *event {
        OptionalEvent::FortressFell { corps, at } => Some((corps, at)),
        _ => None,
    });
    for (corps, at) in fallen.collect::<Vec<_>>() {
        if draft[corps].square.is_some() && !occupancy.holds_enemy(at, draft[corps].side) {
            seize(draft, corps, at);
        }
    }
}

fn seize(draft: &mut Draft, corps: CorpsId, at: Square) {
    let enemy = draft[corps].side.enemy();
    // A garrison may have been left there since the enemy passed through.
    let is_guarded = draft.garrison_side(at) == Some(enemy);
    if let Some(Depot { army, days }) = depot_of(draft, enemy, at).filter(|_| !is_guarded) {
        draft.note(OptionalEvent::DepotLost { army, at, days });
        load(draft, corps, at, days, true);
    }
    while let Some(convoy) =
        draft.options.convoys.iter().position(|convoy| convoy.square == at && draft[convoy.army].side == enemy)
    {
        lose_convoy(draft, convoy, at, Some(corps));
    }
}

fn load(draft: &mut Draft, corps: CorpsId, at: Square, days: u32, depot: bool) {
    draft.note(OptionalEvent::SuppliesCaptured { corps, at, days, loaded: days.min(draft[corps].eaten), depot });
}

fn lose_convoy(draft: &mut Draft, convoy: usize, at: Square, to: Option<CorpsId>) {
    let Convoy { army, days, .. } = draft.options.convoys[convoy];
    draft.note(OptionalEvent::ConvoyLost { convoy, army, at, days });
    to.into_iter().for_each(|corps| load(draft, corps, at, days, false));
}

/// One that drives into an enemy's corps, garrison or depot is lost. One whose depot is full waits there for room.
fn move_convoys(draft: &mut Draft, occupancy: &Occupancy) {
    for convoy in (0..draft.options.convoys.len()).rev() {
        let Convoy { army, days, square, to: goal, ref steps } = draft.options.convoys[convoy];
        // It waits at a bridge that is down, or a ford in flood (section 20).
        let ways = square.legs(steps).take(draft.rules.supply.convoy_squares as usize);
        let open = ways.take_while(|&(from, to)| occupancy.map().way(from, to).is_some()).count();
        let (side, ahead) = (draft[army].side, &steps[..open]);
        let hostile = |&&at: &&Square| occupancy.bars(at, side) || depot_of(draft, side.enemy(), at).is_some();
        if let Some(&at) = ahead.iter().find(hostile) {
            lose_convoy(draft, convoy, at, occupancy.enemies_at(at, side).next());
            continue;
        }
        let (to, steps) = (ahead.last().copied().unwrap_or(square), ahead.len());
        let depot = depot_of(draft, side, to).filter(|_| to == goal && !siege::is_cut_off(draft, to));
        let unloaded = depot.map_or(0, |depot| days.min(draft.depot_holds(to, depot).saturating_sub(depot.days)));
        if steps > 0 || unloaded > 0 {
            draft.note(OptionalEvent::ConvoyMoved { convoy, army, to, steps, unloaded });
        }
    }
}

fn open_depot(draft: &mut Draft, corps: CorpsId) -> Result<(), Failure> {
    let at = draft[corps].square.filter(|&square| draft.map.town_at(square).is_some()).ok_or(Failure::NoTown)?;
    if draft.options.depots.contains_key(&at) {
        return Err(Failure::Occupied);
    }
    draft.note(OptionalEvent::DepotOpened { corps, at });
    Ok(())
}

/// Rule 13.3. With no depot named, the nearest come first.
fn draw(
    draft: &mut Draft,
    occupancy: &Occupancy,
    corps: CorpsId,
    days: u32,
    only: Option<Square>,
) -> Result<(), Failure> {
    let (side, before) = (draft[corps].side, draft[corps].eaten);
    let mut wanted = days.min(before);
    for from in in_reach(draft, occupancy, corps).into_iter().filter(|&square| only.is_none_or(|only| only == square)) {
        let days = depot_of(draft, side, from).map_or(0, |depot| depot.days.min(wanted));
        if days > 0 {
            draft.note(OptionalEvent::Drew { corps, from, days });
            wanted -= days;
        }
    }
    if draft[corps].eaten < before || before == 0 { Ok(()) } else { Err(Failure::NothingInStore) }
}

/// The squares that a safe route reaches, the nearest first. A corps can always reach its own.
fn in_reach(theatre: &Theatre, occupancy: &Occupancy, corps: CorpsId) -> Vec<Square> {
    let side = theatre[corps].side;
    let safe = |&square: &Square| !occupancy.bars(square, side) && occupancy.enemy_next_to(square, side).is_none();
    let mut reached: Vec<_> = theatre[corps].square.into_iter().collect();
    let (mut seen, mut ring) = (BTreeSet::from_iter(reached.clone()), reached.clone());
    for _ in 0..theatre.rules.supply.reach {
        let onward = ring.iter().flat_map(|&from| occupancy.map().steps_from(from)).map(|(to, _)| to);
        ring = onward.filter(safe).filter(|&square| seen.insert(square)).collect();
        reached.extend(&ring);
    }
    reached
}

/// Rules 13.1 and 13.2.
fn eat(draft: &mut Draft, occupancy: &mut Occupancy) -> Vec<CorpsId> {
    let rules = draft.rules.supply;
    let (ate, hungry): (Vec<_>, Vec<_>) =
        draft.corps_on_map().map(|(corps, _)| corps).partition(|&corps| draft[corps].eaten < rules.corps_carries);
    let gathers = |(&at, &depot): (&Square, &Depot)| {
        (at, rules.depot_gathers.min(draft.depot_holds(at, depot).saturating_sub(depot.days)))
    };
    let gathered = draft
        .options
        .depots
        .iter()
        .map(gathers)
        .filter(|&(at, days)| days > 0 && !siege::is_cut_off(draft, at))
        .collect();
    draft.note(OptionalEvent::Provisioned { ate, gathered });
    for &corps in &hungry {
        (0..rules.hunger).for_each(|_| starve(draft, corps));
        if let Some(square) = draft[corps].square.filter(|_| draft[corps].men() == 0) {
            draft.record(Event::Removed { corps });
            occupancy.leave(corps, square);
        }
    }
    siege::feed_garrisons(draft);
    hungry
}

/// One point, from the largest brigade of infantry, or else of cavalry.
pub(in crate::engine) fn starve(draft: &mut Draft, corps: CorpsId) {
    let troops = draft[corps].remaining().filter(|(_, brigade)| brigade.arm != Arm::Artillery);
    draft.note(OptionalEvent::Starved { corps, losses: Points(1).shared_among(troops, draft.rules.points, |_| false) });
}
