//! Checking an order's manoeuvres when it is handed in. Only what its own army knows is looked at.

use super::bridges;
use crate::{
    engine::{Theatre, options::tasks, orders},
    fault::{Fault, refuse},
    forces::{Corps, Order, Task, Test, Unit},
    ground::{Bridge, Square},
    rules::Verb,
    words,
};

/// Gives the order the march that its tasks take for granted, to a post or a bridge.
pub(in crate::engine) fn complete(theatre: &Theatre, unit: Unit, order: &mut Order) {
    let Some((corps, here)) = theatre.as_corps(unit).and_then(|corps| Some((corps, corps.starting_point()?))) else {
        return;
    };
    let site = |task: &Task| match (task, task.work()) {
        (&Task::Screen(post), _) => Some(post),
        (_, Some((bridge, _))) => bridgehead(theatre, corps, here, bridge),
        _ => None,
    };
    if order.via.is_empty()
        && let Some(site) = order.tasks.iter().find_map(site).filter(|&site| site != here)
    {
        order.then = (order.verb == Verb::Hold).then_some(Verb::Hold);
        (order.verb, order.via) = (Verb::Move, vec![site]);
    }
}

/// The one that it reaches in the fewest steps.
fn bridgehead(theatre: &Theatre, corps: &Corps, here: Square, bridge: Bridge) -> Option<Square> {
    theatre.map.stands(bridge)?;
    let map = theatre.map_of(corps.army);
    let steps = |head| Some((map.route(here, &[head], theatre.rules.march.foot).ok()?.steps.len(), head));
    theatre.map.bridgeheads(bridge).into_iter().filter_map(steps).min().map(|(_, head)| head)
}

pub(in crate::engine) fn order(theatre: &Theatre, unit: Unit, order: &mut Order) -> Result<(), Fault> {
    for task in &mut order.tasks {
        if let Task::If { then, .. } = task {
            orders::spell(theatre, unit, then)?;
        }
    }
    for (place, one) in order.tasks.iter().enumerate().filter(|(_, one)| one.is_manoeuvre()) {
        task(theatre, unit, order, one)?;
        let is_at_odds = |other: &&Task| one.replaces(other) || one.leads() && other.leads();
        let others = order.tasks.iter().enumerate().filter(|&(at, other)| at < place || !other.is_manoeuvre());
        if let Some(other) = others.map(|(_, other)| other).find(is_at_odds) {
            let [other, one] = [other, one].map(|it| it.plain(&theatre.map, theatre.as_corps(unit)));
            return refuse(format!("\"{other}\" and \"{one}\" cannot both be obeyed"), "Keep one of them.");
        }
    }
    let most = theatre.rules.manoeuvre.conditions.most;
    if order.conditions().count() > most.into() {
        let cause = format!("an order may have {} at most (rule 20.2)", words::count(most, "condition", "conditions"));
        return refuse(cause, "Keep those that matter most.");
    }
    Ok(())
}

pub(super) fn task(theatre: &Theatre, unit: Unit, order: &Order, task: &Task) -> Result<(), Fault> {
    tasks::in_use(theatre, task)?;
    let (map, name, day) = (&theatre.map, theatre.name_of(unit), theatre.rules.march.hours);
    let plain = || task.plain(map, theatre.as_corps(unit));
    let marches = !order.via.is_empty() || order.tasks.iter().any(|it| it.leads() || *it == Task::ToTheGuns);
    match (task, theatre.as_corps(unit)) {
        (&Task::StartAt(hour), _) if hour >= day => refuse(
            format!("the day has {day} hours, so no march can start at hour {hour} (rule 20.1)"),
            "Name an earlier hour.",
        ),
        (Task::StartAt(_) | Task::Forced, _) if !marches => {
            refuse(format!("\"{}\" is for a march, and {name} is given none", plain()), "Say where it is to go.")
        }
        (Task::Follow(other), _) if theatre.fellow_named(unit, other).is_none() => theatre
            .refuse(format!("{name} cannot follow {other}"), "Name another {corps} of the army that is on the map."),
        (Task::StartAt(_) | Task::Follow(_), _) => Ok(()),
        (_, None) => theatre.refuse(
            format!("a headquarters cannot be told \"{}\"", plain()),
            "Give that order to {a_corps}, and have the headquarters follow it.",
        ),
        (Task::Screen(_), Some(corps)) if !corps.is_mounted() => theatre.refuse(
            format!("{name} is not mounted, and only cavalry can screen (rule 20.5)"),
            "Give that order to {a_corps} or a detachment that has no infantry.",
        ),
        (&Task::Screen(post), _) if !map.contains(post) => Err(map.off_the_map(post)),
        (&Task::Screen(post), _) if order.via.last().is_some_and(|&end| end != post) => refuse(
            format!("{name} is to screen {}, but its march does not end there (rule 20.5)", map.place(post)),
            "Name the square in which it is to stand.",
        ),
        (&Task::If { test, ref then }, Some(corps)) => {
            can_hold(theatre, corps, order, test).and_then(|()| alternative(theatre, unit, then))
        }
        (_, Some(corps)) => task.work().map_or(Ok(()), |it| work(theatre, corps, order, it)),
    }
}

fn work(theatre: &Theatre, corps: &Corps, order: &Order, (bridge, repair): (Bridge, bool)) -> Result<(), Fault> {
    let (steps, from) = (order.steps(), corps.starting_point().into_iter());
    let mut stages = from.chain(steps.iter().copied()).enumerate();
    match theatre.bridge_stands_for(corps.army, bridge) {
        None => refuse(format!("your map has no bridge at {bridge} (rule 20.7)"), "Name one that it has."),
        Some(stands) if stands == repair => {
            let state = if stands { "is whole" } else { "is down already" };
            refuse(
                format!("on your map the bridge at {bridge} {state} (rule 20.7)"),
                "Leave that part of the order out.",
            )
        }
        _ if stages.any(|(made, at)| bridges::is_at_hand(&theatre.map, (bridge, repair), at, &steps[made..])) => Ok(()),
        _ => refuse(
            format!("the march of {} does not leave it beside the bridge at {bridge} (rule 20.7)", corps.name),
            format!("Send it to {}.", words::choices(theatre.map.bridgeheads(bridge))),
        ),
    }
}

/// A corps that is led about may come in sight of anything.
fn can_hold(theatre: &Theatre, corps: &Corps, order: &Order, test: Test) -> Result<(), Fault> {
    let (map, rules) = (&theatre.map, &theatre.rules);
    let never =
        |why: String, cure| refuse(format!("\"if {}\" can never hold: {why} (rule 20.2)", test.plain(map)), cure);
    let range = if order.verb == Verb::Recce { rules.sight.recce } else { rules.sight.squares };
    let is_seen = |square: Square| {
        let mut posts = corps.square.iter().chain(order.steps());
        posts.any(|&from| from.range(square) <= range && map.line_is_clear(from, square))
            || order.tasks.iter().any(|task| task.leads() || *task == Task::ToTheGuns)
    };
    match (test, test.square()) {
        (Test::Hour(hour), _) if hour > rules.march.hours => {
            never(format!("the day has {} hours", rules.march.hours), "Name an earlier hour.")
        }
        (_, Some(square)) if !map.contains(square) => Err(map.off_the_map(square)),
        (Test::EnemyAt(square), _) if !map.can_hold_a_corps(square) => {
            never(format!("nobody can stand in {square}"), "Name a square beside it.")
        }
        (_, Some(square)) if !map.around(square, matches!(test, Test::EnemyNear(_)).into()).any(is_seen) => never(
            format!("{} cannot see it from anywhere that this order takes it", corps.name),
            "Name a place that it will have in sight, or write \"if enemy in sight\".",
        ),
        _ => Ok(()),
    }
}

/// Nobody knows where the corps will be when it takes this up, so it is checked from where it is.
fn alternative(theatre: &Theatre, unit: Unit, then: &Order) -> Result<(), Fault> {
    let is_allowed =
        |task: &Task| task.is_manoeuvre() && !matches!(task, Task::If { .. } | Task::StartAt(_) | Task::Follow(_));
    let bare = Order { via: then.via.clone(), then: then.then, tasks: then.tasks.clone(), ..Order::new(then.verb) };
    if bare != *then || !then.tasks.iter().all(is_allowed) {
        return refuse(
            format!(
                "\"{}\" is more than a condition can order (rule 20.2)",
                then.plain(&theatre.map, theatre.as_corps(unit))
            ),
            "Let it give a march or a stand, and put the rest after a semicolon.",
        );
    }
    orders::check(theatre, unit, 0, bare).map(drop)
}
