//! Rule 20.6: pursuit, after the retreats and before anyone rallies.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{ManoeuvreEvent, share};
use crate::{
    engine::{Draft, Encounter, Entry, Theatre, occupancy::Occupancy, orders},
    forces::{CorpsId, Order, Task, Unit},
    rules::Verb,
};

/// Takes the prisoners, and gives each pursuer its order for tomorrow.
pub(in crate::engine) fn night(
    draft: &mut Draft,
    occupancy: &Occupancy,
    encounters: &[Encounter],
) -> BTreeMap<CorpsId, Order> {
    let mut orders = BTreeMap::new();
    for encounter in encounters {
        let mut chases = BTreeMap::<CorpsId, Vec<&Entry>>::new();
        for entry in &encounter.corps {
            if let Some(quarry) = quarry(draft, encounter, entry) {
                chases.entry(quarry.corps).or_default().push(entry);
                orders.extend(after(draft, occupancy, entry, quarry).map(|order| (entry.corps, order)));
            }
        }
        for (quarry, mut pursuers) in chases {
            let (rules, horse) = (draft.rules.manoeuvre.pursuit, |id: CorpsId| draft[id].formed_cavalry());
            pursuers.sort_by_key(|it| (draft[it.corps].army, Reverse(horse(it.corps))));
            let lead = pursuers.iter().map(|it| horse(it.corps)).sum::<u64>().saturating_sub(horse(quarry));
            let is_prey = is_prey(draft, encounter, quarry) && draft.rules.after_battle.carry_losses;
            let losses =
                share(draft, quarry, (lead / rules.cavalry).min(rules.most.into()) as u32 * u32::from(is_prey));
            let men: u64 = losses.iter().map(|(_, lost)| u64::from(lost.men)).sum();
            let prisoners = (men > 0).then(|| draft.rules.sight.rough_losses(men));
            if men > 0 {
                draft.tell(ManoeuvreEvent::Overtaken { corps: quarry, losses });
            }
            // Each of their armies is told once, of the corps that has most cavalry.
            let mut told = None;
            for &Entry { corps, .. } in pursuers {
                let is_news = told.replace(draft[corps].army) != Some(draft[corps].army);
                draft.tell(ManoeuvreEvent::Pursued { corps, prisoners: prisoners.filter(|_| is_news) });
            }
        }
    }
    orders
}

fn is_prey(theatre: &Theatre, encounter: &Encounter, corps: CorpsId) -> bool {
    encounter.is_battle() && encounter.winner().is_some() || theatre[corps].is_broken(&theatre.rules)
}

/// The nearest enemy that has retreated, if this corps pursues.
fn quarry<'a>(theatre: &Theatre, encounter: &'a Encounter, entry: &Entry) -> Option<&'a Entry> {
    let pursues = theatre[entry.corps].order.tasks.contains(&Task::Pursue) && !encounter.gives_ground(entry.side);
    let has_fled =
        |it: &&Entry| theatre[it.corps].retreated_on == Some(theatre.day) && theatre[it.corps].square.is_some();
    let fled = encounter.of_side(entry.side.enemy()).filter(|_| pursues).filter(has_fled);
    fled.min_by_key(|enemy| enemy.square.distance_squared(entry.square))
}

/// To where he has gone if that is in sight, and else to where he stood.
fn after(theatre: &Theatre, occupancy: &Occupancy, entry: &Entry, quarry: &Entry) -> Option<Order> {
    let (corps, here) = (&theatre[entry.corps], theatre[entry.corps].square?);
    let is_seen = |&at: &_| occupancy.is_in_sight(here, at, theatre.sight(false), corps.side);
    let order = Order {
        via: vec![theatre[quarry.corps].square.filter(is_seen).unwrap_or(quarry.square)],
        tasks: vec![Task::Pursue],
        ..Order::new(if entry.verb == Verb::Attack { Verb::Attack } else { Verb::Engage })
    };
    orders::as_at_dawn(theatre, Unit::Corps(entry.corps), order)
}
