//! Rules 14.3 and 14.4: sieges.

use super::{Failure, Garrison, OptionalEvent, SiegeRound, tasks};
use crate::{
    engine::{Draft, Event, Spent, Theatre},
    forces::{Arm, Brigade, BrigadeId, BrigadeState, CorpsId, Grade, Points, Task, Unit},
    ground::Square,
    rules::Purpose,
};

/// The enemy corps next to a garrison that are ordered to besiege it, in the order of battle.
pub fn besiegers(theatre: &Theatre, at: Square) -> Vec<CorpsId> {
    let Some(side) = theatre.garrison_side(at) else { return Vec::new() };
    let besieges =
        |corps: CorpsId| theatre[corps].side != side && theatre[corps].order.tasks.contains(&Task::Besiege(at));
    theatre
        .corps_on_map()
        .filter(|&(corps, square)| besieges(corps) && theatre.are_next(at, square))
        .map(|(corps, _)| corps)
        .collect()
}

pub fn is_cut_off(theatre: &Theatre, at: Square) -> bool {
    !besiegers(theatre, at).is_empty()
}

/// One round for each town, after the encounters are formed. A corps in one of those has other work.
pub(in crate::engine) fn fight(draft: &mut Draft) {
    for at in draft.options.garrisons.keys().copied().collect::<Vec<_>>() {
        let mut corps = besiegers(draft, at);
        corps.retain(|&corps| draft.today.encounter_of(corps).is_none());
        if !corps.is_empty() {
            round(draft, at, &corps);
        }
    }
}

/// A march on the town ends under its walls. A corps that finds no enemy behind them has nothing to besiege.
pub(in crate::engine) fn night(draft: &mut Draft) {
    tasks::each(draft, |draft, unit, task| {
        let (&Task::Besiege(at), here) = (task, draft.square_of(unit)?) else { return None };
        let side = draft[draft.army_of(unit)].side;
        let is_held = draft.garrison_side(at) == Some(side.enemy());
        if here != at && !draft.are_next(here, at) {
            return None;
        }
        let order = draft.order_of(unit);
        if is_held && order.via == [at] {
            draft.record(Event::OrderSpent {
                unit,
                now: order.then.unwrap_or(order.verb.afterward()),
                why: Spent::Arrived,
            });
        }
        (!is_held).then_some(Err(Failure::NoGarrison))
    });
}

/// The first infantry in the order of march, or failing that the first brigade.
fn leading(theatre: &Theatre, corps: CorpsId) -> Option<BrigadeId> {
    let corps = &theatre[corps];
    corps
        .order_of_march
        .iter()
        .copied()
        .filter(|&id| !corps[id].is_destroyed())
        .min_by_key(|&id| corps[id].arm != Arm::Infantry)
}

fn factors(theatre: &Theatre, brigade: &Brigade, eaten: u32, men: u64, against: u64) -> i32 {
    let supply = theatre.rules.supply;
    let handicaps = [
        brigade.grades.class == Grade::C,
        brigade.markers(theatre.rules.points) > Points(0),
        supply.enabled && eaten >= supply.corps_carries,
        brigade.state != BrigadeState::Formed,
    ];
    i32::from(men >= 2 * against) - handicaps.into_iter().map(i32::from).sum::<i32>()
}

fn round(draft: &mut Draft, at: Square, besiegers: &[CorpsId]) {
    let (corps, rules, points) = (besiegers[0], draft.rules.detachments, draft.rules.points);
    let (Some(id), Some(garrison)) = (leading(draft, corps), draft.options.garrisons.get(&at).cloned()) else { return };
    let (outside, inside) = (besiegers.iter().map(|&corps| draft[corps].men()).sum(), garrison.brigade.men.into());
    let besieger = factors(draft, &draft[corps][id], draft[corps].eaten, outside, inside);
    let defender = rules.garrison_bonus as i32 + factors(draft, &garrison.brigade, garrison.eaten, inside, outside);
    let Some(dice) = draft.roll(Purpose::Siege { town: at }) else { return };
    let garrison_rolled = defender > besieger || (defender == besieger && rules.garrison_has_ties);
    let round = SiegeRound {
        besieger,
        garrison: defender,
        garrison_rolled,
        total: i32::from(dice.total()) + (besieger - defender).abs(),
    };
    let garrison_loses = match round.total {
        ..=4 => Some(garrison_rolled),
        5..=8 => None,
        9.. => Some(!garrison_rolled),
    };
    let lost = (garrison_loses == Some(false)).then(|| (id, draft[corps][id].loss_of_points(Points(1), points)));
    for (place, &corps) in besiegers.iter().enumerate() {
        draft.note(OptionalEvent::Besieged { corps, at, round, lost: lost.filter(|_| place == 0) });
    }
    let lost = if garrison_loses == Some(true) { garrison.brigade.loss_of_points(Points(1), points).men } else { 0 };
    draft.note(OptionalEvent::HeldOut { army: draft[garrison.corps].army, at, round, lost });
    if draft[corps].men() == 0 {
        draft.record(Event::Removed { corps });
    }
    surrender_if_spent(draft, at);
}

fn surrender_if_spent(draft: &mut Draft, at: Square) {
    let Some(&Garrison { corps, ref brigade, points_lost, .. }) = draft.options.garrisons.get(&at) else { return };
    if points_lost >= draft.rules.detachments.surrenders_at
        || brigade.is_destroyed()
        || brigade.state == BrigadeState::Routed
    {
        let (besiegers, men) = (besiegers(draft, at), brigade.men);
        draft.note(OptionalEvent::GarrisonSurrendered { army: draft[corps].army, at, men });
        for corps in besiegers {
            draft.note(OptionalEvent::FortressFell { corps, at });
            draft.note(OptionalEvent::TaskEnded { unit: Unit::Corps(corps), task: Task::Besiege(at), failed: None });
        }
    }
}

/// A garrison lives off its town until it is cut off. Then it has only what it carries.
pub(super) fn feed_garrisons(draft: &mut Draft) {
    for (at, garrison) in draft.options.garrisons.clone() {
        let eaten = if is_cut_off(draft, at) { garrison.eaten + 1 } else { 0 };
        if eaten > draft.rules.supply.corps_carries {
            let lost = garrison.brigade.loss_of_points(Points(1), draft.rules.points).men;
            draft.note(OptionalEvent::GarrisonStarved { army: draft[garrison.corps].army, at, lost });
            surrender_if_spent(draft, at);
        } else if eaten != garrison.eaten {
            draft.note(OptionalEvent::GarrisonFed { at, eaten });
        }
    }
}
