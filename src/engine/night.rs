//! Section 8: the order of things at night, once every battle has its result.

use super::{
    Draft, Encounter, Event, Hour, Spent, Theatre,
    chain::returns,
    manoeuvre::{self, Because, ManoeuvreEvent, following, pursuit},
    occupancy::Occupancy,
    options::{OptionalEvent, detachments, house, scouting, siege, supply, towns, victory},
    orders, rest, retreat, sight,
};
use crate::{
    forces::{BrigadeState, CorpsId, Duty, Order, Unit},
    rules::Verb,
};

pub(super) fn fall_if_due(draft: &mut Draft) {
    if draft.today.night_fell || draft.waiting().next().is_some() {
        return;
    }
    // Rule 11.1 goes by the order that a corps marched on, which the night is about to end.
    let watch = sight::Watch::set(draft);
    let encounters = draft.today.encounters.clone();
    for (corps, to) in draft.today.promised().collect::<Vec<_>>() {
        if draft[corps].square.is_some_and(|square| square != to) {
            draft.record(Event::EndedOnField { corps, to });
        }
    }
    let mut occupancy = retreat::make_all(draft, &encounters);
    if draft.rules.night.advance {
        house::advance(draft, &mut occupancy, &encounters);
    }
    let mut pursuits = pursuit::night(draft, &occupancy, &encounters);
    following::night(draft);
    let mut engaged = vec![false; draft.corps.len()];
    for encounter in &encounters {
        for entry in &encounter.corps {
            engaged[entry.corps.0] = true;
            if draft[entry.corps].square.is_some() {
                rally(draft, encounter, entry.corps);
                after_encounter(draft, encounter, entry.corps, pursuits.remove(&entry.corps));
            }
        }
    }
    for event in draft.today.optional_events() {
        if let OptionalEvent::Besieged { corps, .. } = *event {
            engaged[corps.0] = true;
        }
    }
    end_marches(draft);
    if detachments::night(draft) {
        occupancy = Occupancy::of(draft);
    }
    siege::night(draft);
    let hungry = supply::night(draft, &mut occupancy, &engaged);
    drive_off_headquarters(draft, &occupancy);
    rest::rest(draft, &occupancy, &engaged, &hungry);
    manoeuvre::night(draft, &occupancy, &watch, &engaged);
    watch.look(draft, &occupancy, sight::meetings(draft));
    towns::night(draft, &encounters);
    scouting::night(draft, &occupancy);
    returns::send(draft);
    orders::check_again(draft);
    draft.record(Event::NightFell);
    manoeuvre::drop_what_has_lapsed(draft);
    supply::stock_bases(draft);
    victory::judge(draft);
}

/// Rule 8.4.
pub(super) fn rally(draft: &mut Draft, encounter: &Encounter, corps: CorpsId) {
    if encounter.is_battle() && encounter.winner() != Some(draft[corps].side.enemy()) {
        let brigades: Vec<_> = draft[corps]
            .remaining()
            .filter(|(_, brigade)| brigade.state != BrigadeState::Formed)
            .map(|(id, _)| id)
            .collect();
        if !brigades.is_empty() {
            draft.record(Event::Rallied { corps, brigades });
        }
    }
}

/// Rule 8.5, section 12, and rules 20.5, 20.6 and 20.9.
fn after_encounter(draft: &mut Draft, encounter: &Encounter, corps: CorpsId, pursuit: Option<Order>) {
    let gave_ground = encounter.gives_ground(draft[corps].side);
    if draft.rules.after_battle.forced_orders && encounter.is_battle() && encounter.winner().is_some() {
        let duty = Duty { day: draft.day + 1, verb: if gave_ground { Verb::Retreat } else { Verb::Hold } };
        draft.record(Event::Bound { corps, duty, order: Box::new(orders::forced(draft, corps, duty)) });
    } else if let Some(order) = pursuit {
        let (unit, hour) = (Unit::Corps(corps), Hour(draft.rules.march.hours));
        draft.tell(ManoeuvreEvent::Reordered { unit, hour, order, why: Because::Pursuit });
    } else if !encounter.is_battle() && (draft.is_screening(corps) || draft.rules.manoeuvre.keep_orders && !gave_ground)
    {
        draft.tell(ManoeuvreEvent::KeptOrder { corps });
    } else {
        let now = if gave_ground { Verb::Halt } else { Verb::Hold };
        draft.record(Event::OrderSpent { unit: Unit::Corps(corps), now, why: Spent::Encounter });
    }
}

/// Rule 3.3.
fn end_marches(draft: &mut Draft) {
    let arrived = |theatre: &Theatre, unit| {
        let order = theatre.order_of(unit);
        let bound = theatre.as_corps(unit).and_then(|corps| corps.duty).is_some_and(|duty| duty.day > theatre.day);
        (order.verb.is_march() && order.via.is_empty() && !bound).then(|| Event::OrderSpent {
            unit,
            now: order.verb.afterward(),
            why: Spent::Arrived,
        })
    };
    let ended: Vec<_> = draft.units().filter_map(|unit| arrived(draft, unit)).collect();
    ended.into_iter().for_each(|event| draft.record(event));
}

/// Rule 2.5. Of equally near corps it joins the first in the order of battle; with none left, it stays.
fn drive_off_headquarters(draft: &mut Draft, occupancy: &Occupancy) {
    for army in draft.army_ids() {
        let from = draft[army].headquarters;
        if occupancy.holds_enemy(from, draft[army].side)
            && !draft[army].absent
            && let Some(to) = draft
                .corps_of(army)
                .filter_map(|corps| draft[corps].square)
                .min_by_key(|square| square.distance_squared(from))
        {
            draft.record(Event::HeadquartersDrivenOff { army, from, to });
        }
    }
}
