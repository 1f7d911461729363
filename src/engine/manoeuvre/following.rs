//! Rule 20.4: a corps or a headquarters that follows another.

use std::collections::{BTreeMap, BTreeSet};

use super::ManoeuvreEvent;
use crate::{
    engine::{
        Draft, Theatre,
        options::{Failure, OptionalEvent},
        orders,
    },
    fault::Fault,
    forces::{CorpsId, Order, Task, Unit},
    ground::Route,
    words,
};

pub(in crate::engine) fn leader(theatre: &Theatre, unit: Unit) -> Option<CorpsId> {
    theatre.fellow_named(unit, theatre.order_of(unit).leader()?)
}

/// The corps ahead of this one, the nearest first. In a ring the last is one that has come before.
fn column<'a>(theatre: &Theatre, unit: Unit, order_of: impl Fn(Unit) -> &'a Order) -> (Vec<Unit>, bool) {
    let (mut ahead, mut seen) = (vec![unit], BTreeSet::from([unit]));
    while let Some(&last) = ahead.last()
        && let Some(next) = order_of(last).leader().and_then(|name| theatre.fellow_named(last, name)).map(Unit::Corps)
    {
        if !seen.insert(next) {
            return (ahead, next == unit);
        }
        ahead.push(next);
    }
    (ahead, false)
}

/// Refuses orders for one day that would make a ring, with those that are written already or that stand.
pub fn check_ring(theatre: &Theatre, day: u32, given: &[(Unit, Order)]) -> Result<(), (Unit, Fault)> {
    if given.iter().all(|(_, order)| order.leader().is_none()) {
        return Ok(());
    }
    let mut all: BTreeMap<_, _> = orders::due(theatre, day);
    all.extend(given.iter().map(|(unit, order)| (*unit, order)));
    let order_of = |unit| all.get(&unit).copied().unwrap_or(theatre.order_of(unit));
    let Some((ring, _)) = given.iter().map(|&(unit, _)| column(theatre, unit, order_of)).find(|(_, is_ring)| *is_ring)
    else {
        return Ok(());
    };
    let cause = format!(
        "{} would follow one another in a ring (rule 20.4)",
        words::list(ring.iter().map(|&it| theatre.name_of(it)))
    );
    Err((ring[0], Fault::new(cause, "Give one of them a march of its own.")))
}

/// Leaders come first. Couriers may yet have brought a ring about, and then none of it follows.
pub(in crate::engine) fn dawn(draft: &mut Draft) {
    let followers = draft.units().filter(|&unit| draft.order_of(unit).leader().is_some());
    let mut followers: Vec<_> = followers.map(|unit| (unit, column(draft, unit, |it| draft.order_of(it)))).collect();
    followers.sort_by_key(|(_, (ahead, is_ring))| (!is_ring, ahead.len()));
    for (unit, (_, is_ring)) in followers {
        if let Some(name) = draft.order_of(unit).leader().filter(|_| is_ring) {
            let task = Task::Follow(name.into());
            draft.note(OptionalEvent::TaskEnded { unit, task, failed: Some(Failure::Ring) });
        } else {
            draft.reorder(unit, led(draft, unit));
        }
    }
}

/// Its order with the march that keeps it behind its leader, if that is new. A headquarters finds its way hour by hour.
pub(in crate::engine) fn led(theatre: &Theatre, unit: Unit) -> Option<Order> {
    let (leader, old) = (&theatre[leader(theatre, unit)?], theatre.order_of(unit));
    let (from, pace) = (theatre.square_of(unit)?, theatre.pace_of(unit));
    let to_him =
        theatre.as_corps(unit).and_then(|own| theatre.map_of(own.army).route(from, &[leader.square?], pace).ok());
    let mut steps = to_him.map_or_else(Vec::new, |route| [&route.steps, leader.order.steps()].concat());
    steps.pop();
    let (verb, then) = old.verbs_when_led(!steps.is_empty());
    // A road that doubles back would seem to end the first time that it passed its last square.
    let turn = steps.split_last().and_then(|(end, way)| way.get(way.iter().rposition(|it| it == end)? + 1));
    let via: Vec<_> = turn.into_iter().chain(steps.last()).copied().collect();
    let route = (!steps.is_empty()).then_some(Route { from, pace, steps });
    Some(Order { verb, via, then, route, ..old.clone() }).filter(|order| order != old)
}

/// A headquarters that was with its corps at dusk goes where the night has taken that corps.
pub(in crate::engine) fn night(draft: &mut Draft) {
    for army in draft.army_ids() {
        let Some(corps) = leader(draft, Unit::Headquarters(army)) else { continue };
        let at_dusk = draft.today.encounter_of(corps).and_then(|it| it.entry(corps)).map(|entry| entry.square);
        let here = draft[army].headquarters;
        if let Some(to) = draft[corps].square.filter(|&to| to != here && at_dusk == Some(here)) {
            draft.tell(ManoeuvreEvent::KeptWith { army, corps, to, step: None });
        }
    }
}
