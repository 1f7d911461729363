//! Section 16: keeping near another corps, and marching to the guns.

use super::{Failure, OptionalEvent, tasks};
use crate::{
    engine::{Draft, Encounter, Event, Kind, Theatre, decision, occupancy::Occupancy, orders},
    forces::{Corps, CorpsId, Order, Task, Unit},
    ground::Square,
    rules::Verb,
};

/// The corps of that name that this one could support.
pub(super) fn leader(theatre: &Theatre, corps: &Corps, name: &str) -> Option<CorpsId> {
    theatre
        .corps_of(corps.army)
        .find(|&other| theatre[other].name == name && name != corps.name && theatre[other].square.is_some())
}

/// Each supporting corps makes for a square one step short of where its leader means to be tonight.
pub(in crate::engine) fn dawn(draft: &mut Draft) {
    tasks::each(draft, |draft, unit, task| {
        let (Unit::Corps(corps), Task::Support(name)) = (unit, task) else { return None };
        let Some(goal) = leader(draft, &draft[corps], name).and_then(|leader| tonight(draft, leader)) else {
            return Some(Err(Failure::NoCorps));
        };
        let steps = draft.map.route(draft[corps].square?, &[goal], draft.pace_of(unit)).ok()?.steps;
        let (via, old) = (steps.len().checked_sub(2).map(|place| steps[place]), &draft[corps].order);
        let verb = if via.is_some() { Verb::Move } else { old.verb.afterward() };
        let order = Order { verb, via: via.into_iter().collect(), then: None, route: None, ..old.clone() };
        if let Some(order) = orders::as_at_dawn(draft, unit, order).filter(|order| *order != draft[corps].order) {
            draft.record(Event::Ordered { unit, order: Box::new(order) });
        }
        None
    });
}

/// Where the day's march takes it, if nothing is in the way.
fn tonight(theatre: &Theatre, corps: CorpsId) -> Option<Square> {
    let (mut at, mut hours_left) = (theatre[corps].square?, theatre.rules.march.hours);
    for &next in theatre[corps].order.steps() {
        let hours = theatre.pace_of(Unit::Corps(corps)).hours(theatre.map.way(at, next)?);
        let Some(left) = hours_left.checked_sub(hours) else { break };
        (at, hours_left) = (next, left);
    }
    Some(at)
}

/// Adds supporting corps to the table battles beside them, and judges those battles again with the new odds.
pub(in crate::engine) fn join(draft: &mut Draft, encounters: &mut [Encounter]) {
    if !draft.rules.support.enabled {
        return;
    }
    let tables: Vec<_> = (0..encounters.len()).filter(|&place| encounters[place].kind == Kind::Table).collect();
    for (corps, square) in draft.corps_on_map().collect::<Vec<_>>() {
        let supported =
            draft[corps].order.tasks.iter().find_map(|task| {
                if let Task::Support(name) = task { leader(draft, &draft[corps], name) } else { None }
            });
        let Some(leader) = supported.filter(|_| encounters.iter().all(|encounter| encounter.entry(corps).is_none()))
        else {
            continue;
        };
        let hours_left = draft.rules.march.hours - draft.today.corps[corps.0].last_arrival().0;
        let pace = draft.pace_of(Unit::Corps(corps));
        let in_time = |battle: &Encounter| {
            draft.map.steps_from(square).any(|(to, way)| battle.table.contains(to) && pace.hours(way) <= hours_left)
        };
        let reachable = tables.iter().copied().filter(|&place| in_time(&encounters[place]));
        let Some(place) = reachable.min_by_key(|&place| encounters[place].entry(leader).is_none()) else { continue };
        let Encounter { point, hour, table, .. } = encounters[place];
        let members = encounters[place].corps.iter().map(|entry| entry.corps).chain([corps]).collect();
        encounters[place] = decision::judge(draft, &Occupancy::of(draft), point, hour, table, members);
        draft.note(OptionalEvent::MarchedToTheGuns { corps, point });
    }
}
