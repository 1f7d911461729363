//! Checking an order's tasks when it is handed in. Only what its own army knows is looked at.

use super::{Failure, OptionalEvent, garrison_site, supply};
use crate::{
    engine::{Draft, Theatre},
    fault::{Fault, refuse},
    forces::{Arm, BrigadeId, Corps, Order, Task, Unit},
    ground::Square,
    words,
};

pub(in crate::engine) fn check(theatre: &Theatre, unit: Unit, order: &Order) -> Result<(), Fault> {
    let mut leaving = Vec::new();
    for task in order.tasks.iter().filter(|task| !task.is_manoeuvre()) {
        in_use(theatre, task)?;
        match (task, theatre.as_corps(unit)) {
            (&Task::Convoy { days, from, to }, _) => convoy(theatre, unit, days, from, to)?,
            (_, None) => {
                return theatre.refuse(
                    format!("a headquarters cannot {}", task.plain(&theatre.map, None).trim_end()),
                    "Give that order to {a_corps}. A headquarters can only send convoys.",
                );
            }
            (_, Some(corps)) => of_corps(theatre, unit, corps, order, task)?,
        }
        match (task, theatre.as_corps(unit)) {
            (Task::Garrison(_), Some(corps)) if corps.is_detachment => {}
            (&Task::Garrison(brigade), Some(corps)) if order.left_behind(brigade).is_some() => {
                stays_behind(theatre, corps, order, brigade)?
            }
            (&(Task::Detach { brigade, .. } | Task::Garrison(brigade)), Some(corps)) if leaving.contains(&brigade) => {
                return refuse(format!("{} is sent away twice", corps[brigade].name), "Keep one of the two.");
            }
            (&(Task::Detach { brigade, .. } | Task::Garrison(brigade)), _) => leaving.push(brigade),
            _ => {}
        }
    }
    match theatre.as_corps(unit) {
        Some(corps) if !leaving.is_empty() && corps.remaining().all(|(id, _)| leaving.contains(&id)) => theatre.refuse(
            format!("{} would have no {brigade} left", corps.name, brigade = theatre.words().brigade),
            "Keep at least one with the {corps_plural}.",
        ),
        _ => Ok(()),
    }
}

/// The corps may have moved since the order was written.
fn stays_behind(theatre: &Theatre, corps: &Corps, order: &Order, brigade: BrigadeId) -> Result<(), Fault> {
    let (map, name) = (&theatre.map, &corps[brigade].name);
    match order.left_behind(brigade).filter(|town| map.fortresses.contains(town)) {
        Some(town) if corps.square != Some(town) => refuse(
            format!("{} is not at {}, where {name} is to stay as garrison", corps.name, map.place(town)),
            "March there first.",
        ),
        Some(town) if garrison_site(map, town, order) != Some(town) => Ok(()),
        _ => refuse(format!("{name} is sent away twice"), "Keep one of the two."),
    }
}

pub(in crate::engine) fn in_use(theatre: &Theatre, task: &Task) -> Result<(), Fault> {
    let (rules, on) = (&theatre.rules, &theatre.rules.manoeuvre);
    let (enabled, what) = match task {
        Task::Resupply | Task::Draw { .. } | Task::OpenDepot | Task::Convoy { .. } => (rules.supply.enabled, "supply"),
        Task::Support(_) => (rules.support.enabled, "marching to the guns"),
        Task::StartAt(_) => (on.start_hours, "start hours"),
        Task::If { .. } => (on.conditions.enabled, "conditions"),
        Task::Forced => (on.forced_marches.enabled, "forced marches"),
        Task::Follow(_) => (on.following, "following"),
        Task::Screen(_) => (on.screens.enabled, "screens"),
        Task::Pursue => (on.pursuit.enabled, "pursuit"),
        Task::ToTheGuns => (on.guns_heard.enabled, "hearing the guns"),
        Task::Entrench => (on.ground_counts.enabled, "entrenching"),
        Task::Blow(_) | Task::Repair(_) => (on.bridges.enabled, "blowing and repairing bridges"),
        _ => (rules.detachments.enabled, "detachments and garrisons"),
    };
    if enabled {
        Ok(())
    } else {
        refuse(format!("this campaign does not use the rules for {what}"), "Leave that part of the order out.")
    }
}

fn of_corps(theatre: &Theatre, unit: Unit, corps: &Corps, order: &Order, task: &Task) -> Result<(), Fault> {
    let (map, name) = (&theatre.map, &corps.name);
    let end = order.via.last().copied().or(corps.square).unwrap_or(theatre[corps.army].base);
    let at_hand = |id: BrigadeId| match corps[id].is_destroyed() {
        true => theatre.refuse(format!("{} is not with {name}", corps[id].name), "Name {a_brigade} that is."),
        false => Ok(()),
    };
    let walled = |square: Square| match map.fortresses.contains(&square) {
        true => Ok(()),
        false => refuse(format!("{} is not a walled town (rule 14.3)", map.place(square)), "Name a fortress."),
    };
    match *task {
        Task::Draw { days, from } => {
            depot_of_its_side(theatre, unit, from)?;
            amount(days, theatre.rules.supply.corps_carries, &theatre.words().say("{a_corps}"))
        }
        Task::OpenDepot if map.town_at(end).is_none() => refuse(
            format!("{end} is not a town, so no depot can be opened there (rule 13.2)"),
            "End the march in a town.",
        ),
        Task::Detach { brigade, to } => {
            at_hand(brigade)?;
            let Some(to) = to else { return Ok(()) };
            map.check_square(to)?;
            match theatre.map_of(corps.army).route(corps.square.unwrap_or(end), &[to], theatre.pace_of(unit)) {
                Ok(_) => Ok(()),
                Err(_) => refuse(format!("no route leads to {to} (rule 3.5)"), "Name a square that it can reach."),
            }
        }
        Task::TakeBack(brigade) if !corps.away.contains(&brigade) => {
            theatre.refuse(format!("{} is not detached", corps[brigade].name), "Name {a_brigade} that is.")
        }
        Task::CavalryRecce(_) if corps.remaining().all(|(_, brigade)| brigade.arm != Arm::Cavalry) => {
            theatre.refuse(format!("{name} has no cavalry (rule 14.2)"), "Send another {corps'} cavalry.")
        }
        Task::CavalryRecce(square) => {
            map.check_square(square)?;
            let range = theatre.rules.detachments.cavalry_recce;
            if corps.square.iter().chain(order.steps()).any(|from| from.range(square) <= range) {
                return Ok(());
            }
            refuse(format!("{square} is more than {range} squares from {name} (rule 14.2)"), "Name a nearer square.")
        }
        Task::Garrison(brigade) if corps[brigade].arm != Arm::Infantry => theatre
            .refuse(format!("{} is not infantry (rule 14.3)", corps[brigade].name), "Name an infantry {brigade}."),
        Task::Garrison(brigade) => {
            at_hand(brigade).and(walled(garrison_site(map, corps.square.unwrap_or(end), order).unwrap_or(end)))
        }
        Task::Rejoin if !corps.is_detachment => theatre.refuse(
            format!("{name} is not a detachment (rule 14.1)"),
            "To have one back, write \"take back\" and its {brigade}.",
        ),
        Task::Besiege(square) => map.check_square(square).and_then(|()| walled(square)),
        Task::Support(ref other) if theatre.fellow_named(unit, other).is_none() => theatre
            .refuse(format!("{name} cannot support {other}"), "Name another {corps} of the army that is on the map."),
        _ => Ok(()),
    }
}

fn amount(days: u32, most: u32, carrier: &str) -> Result<(), Fault> {
    if (1..=most).contains(&days) {
        return Ok(());
    }
    refuse(
        format!("{carrier} cannot take {} of supply", words::count(days, "day", "days")),
        format!("Name from 1 to {most}."),
    )
}

/// The refusal is the same for an enemy's depot as for a square with none, so it gives nothing away.
fn own_depot(theatre: &Theatre, unit: Unit, square: Square) -> Result<(), Fault> {
    let army = theatre.army_of(unit);
    theatre.map.check_square(square)?;
    if theatre.options.depots.get(&square).is_some_and(|depot| depot.army == army) {
        return Ok(());
    }
    let own = theatre.options.depots.iter().filter(|(_, depot)| depot.army == army);
    let own: Vec<_> = own.map(|(&at, _)| theatre.map.place(at)).collect();
    let cure = if own.is_empty() { "Open one first.".into() } else { format!("Name {}.", words::choices(own)) };
    refuse(format!("your army has no depot at {} (rule 13.2)", theatre.map.place(square)), cure)
}

/// A commander is not told where his allies' depots are, so one who has allies is taken at his word.
fn depot_of_its_side(theatre: &Theatre, unit: Unit, square: Square) -> Result<(), Fault> {
    let side = theatre[theatre.army_of(unit)].side;
    let has_allies = theatre.armies.iter().filter(|army| army.side == side).count() > 1;
    if has_allies && theatre.map.contains(square) { Ok(()) } else { own_depot(theatre, unit, square) }
}

fn convoy(theatre: &Theatre, unit: Unit, days: u32, from: Square, to: Square) -> Result<(), Fault> {
    own_depot(theatre, unit, from)?;
    depot_of_its_side(theatre, unit, to)?;
    if from == to {
        return refuse("the convoy starts where it is to end", "Name two depots.");
    }
    amount(days, theatre.rules.supply.convoy_carries, "a convoy")?;
    if supply::road(&theatre.map_of(theatre.army_of(unit)), from, to).is_some() {
        return Ok(());
    }
    let cause = format!("no road leads from {} to {} (rule 13.4)", theatre.map.place(from), theatre.map.place(to));
    refuse(cause, "Name two depots that a road joins.")
}

/// Offers each task of each unit to `act`. It gives None to leave the task in the order, or how the task ended.
pub(in crate::engine) fn each(
    draft: &mut Draft,
    mut act: impl FnMut(&mut Draft, Unit, &Task) -> Option<Result<(), Failure>>,
) {
    let given: Vec<_> = draft
        .units()
        .flat_map(|unit| draft.order_of(unit).tasks.iter().map(move |task| (unit, task.clone())))
        .collect();
    for (unit, task) in given {
        // A detachment that has been taken back has no order left.
        if draft.square_of(unit).is_some()
            && let Some(result) = act(draft, unit, &task)
        {
            draft.note(OptionalEvent::TaskEnded { unit, task, failed: result.err() });
        }
    }
}
