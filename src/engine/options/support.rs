//! Section 16: keeping near another corps, and marching to the guns.

use std::collections::BTreeMap;

use super::{Failure, OptionalEvent, tasks};
use crate::{
    engine::{
        Dice, Draft, Encounter, Event, Kind, Theatre, Today, decision, manoeuvre::following, occupancy::Occupancy,
        orders,
    },
    forces::{CorpsId, Order, Task, Unit},
    ground::Square,
};

impl Today {
    pub fn marched_to_the_guns(&self, id: CorpsId) -> bool {
        self.optional_events().any(|it| matches!(*it, OptionalEvent::MarchedToTheGuns { corps, .. } if corps == id))
    }
}

/// Each supporting corps makes for a square one step from where its leader means to be tonight. So does a detachment
/// that is to rejoin its corps.
pub(in crate::engine) fn dawn(draft: &mut Draft) {
    tasks::each(draft, |draft, unit, task| {
        let Unit::Corps(corps) = unit else { return None };
        let leader = match task {
            Task::Support(name) => draft.fellow_named(unit, name),
            Task::Rejoin => draft.home_of(corps).map(|(home, _)| home),
            _ => return None,
        };
        let Some((leader, goal)) = leader.and_then(|leader| Some((leader, tonight(draft, leader)?))) else {
            return Some(Err(Failure::NoCorps));
        };
        let (old, here) = (&draft[corps].order, draft[corps].square?);
        let post = post_beside(draft, corps, leader, goal).filter(|&post| post != here);
        let (verb, then) = old.verbs_when_led(post.is_some());
        let order = Order { verb, via: post.into_iter().collect(), then, route: None, ..old.clone() };
        draft.reorder(unit, orders::as_at_dawn(draft, unit, order).filter(|order| *order != draft[corps].order));
        None
    });
}

/// One army's orders for the next dawn, with the march that each supporting or following corps will then be given.
pub fn as_led(theatre: &Theatre, mut own: BTreeMap<Unit, Order>) -> BTreeMap<Unit, Order> {
    let supports = |order: &Order| order.tasks.iter().any(|task| matches!(task, Task::Support(_) | Task::Follow(_)));
    if own.values().any(supports) {
        let mut ahead = theatre.clone();
        let mut draft = Draft::new(&mut ahead, Dice::Hidden);
        draft.record(Event::DayBegan { day: theatre.day + 1 });
        own.iter().for_each(|(&unit, order)| draft.reorder(unit, Some(order.clone())));
        dawn(&mut draft);
        following::dawn(&mut draft);
        own.iter_mut().filter(|(_, it)| supports(it)).for_each(|(&unit, it)| it.clone_from(draft.order_of(unit)));
    }
    own
}

/// The square next to `goal` that is soonest reached. Last come those where it would block its leader's road, and
/// those where another corps of the army stands still.
fn post_beside(theatre: &Theatre, corps: CorpsId, leader: CorpsId, goal: Square) -> Option<Square> {
    let (map, here, pace) =
        (theatre.map_of(theatre[corps].army), theatre[corps].square?, theatre.pace_of(Unit::Corps(corps)));
    let road = theatre[leader].order.steps();
    let hours_from = |from: Square, to: Square| {
        let steps = map.route(from, &[to], pace).ok()?.steps;
        let ways = from.legs(&steps).filter_map(|(from, to)| map.way(from, to));
        Some(ways.map(|way| u32::from(pace.hours(way))).sum::<u32>())
    };
    let rank = |post: Square| {
        let hours = hours_from(here, post)?;
        let is_beyond = road.iter().skip_while(|&&square| square != goal).any(|&square| square == post);
        let is_there_first = || theatre[leader].square.and_then(|from| hours_from(from, post)) >= Some(hours);
        let blocks = is_beyond || road.contains(&post) && (road.contains(&here) || is_there_first());
        let stands_there = |other: CorpsId| theatre[other].square == Some(post) && theatre[other].order.via.is_empty();
        let is_taken = theatre.corps_of(theatre[corps].army).any(|other| other != corps && stands_there(other));
        Some((blocks, is_taken, hours, post))
    };
    map.steps_from(goal).filter_map(|(post, _)| rank(post)).min().map(|(.., post)| post)
}

/// Where the day's march takes it, if nothing is in the way.
fn tonight(theatre: &Theatre, corps: CorpsId) -> Option<Square> {
    let (order, map) = (&theatre[corps].order, theatre.map_of(theatre[corps].army));
    let today = order.steps().iter().zip(order.days_of_steps(&map, &theatre.rules)).take_while(|&(_, day)| day == 1);
    today.last().map(|(&at, _)| at).or(theatre[corps].square)
}

/// Adds supporting corps to the table battles beside them, and judges those battles again with the new odds.
pub(in crate::engine) fn join(draft: &mut Draft, encounters: &mut [Encounter]) {
    if !draft.rules.support.enabled {
        return;
    }
    let tables: Vec<_> = (0..encounters.len()).filter(|&place| encounters[place].kind == Kind::Table).collect();
    for (corps, square) in draft.corps_on_map().collect::<Vec<_>>() {
        let supported = draft[corps].order.tasks.iter().find_map(|task| {
            if let Task::Support(name) = task { draft.fellow_named(Unit::Corps(corps), name) } else { None }
        });
        let Some(leader) = supported.filter(|_| encounters.iter().all(|encounter| encounter.entry(corps).is_none()))
        else {
            continue;
        };
        let hours_left = draft.rules.march.hours - draft.today.corps[corps.0].last_arrival().0;
        let pace = draft.pace_of(Unit::Corps(corps));
        let in_time = |battle: &Encounter| {
            draft.going().steps_from(square).any(|(to, way)| battle.table.contains(to) && pace.hours(way) <= hours_left)
        };
        let reachable = tables.iter().copied().filter(|&place| in_time(&encounters[place]));
        let Some(place) = reachable.min_by_key(|&place| encounters[place].entry(leader).is_none()) else { continue };
        let Encounter { point, hour, table, .. } = encounters[place];
        let members = encounters[place].corps.iter().map(|entry| entry.corps).chain([corps]).collect();
        let table = (table, draft.rules.tabletop());
        encounters[place] = decision::judge(draft, &Occupancy::of(draft), point, hour, table, members);
        draft.note(OptionalEvent::MarchedToTheGuns { corps, point });
    }
}
