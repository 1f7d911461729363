//! Section 15: orders, letters and news that have to be carried.

use std::collections::BTreeMap;

use super::{Carried, Delivery, Dispatch, Message, OptionalEvent, towns};
use crate::{
    engine::{Draft, Theatre, chain::returns, occupancy::Occupancy},
    fault::{Result, refuse},
    forces::{ArmyId, CorpsId, Order, Sighting, Unit},
    ground::Square,
    rules::Purpose,
};

/// The squares between a headquarters and the other end, and that end. A courier finds some way where a corps cannot.
fn ride(theatre: &Theatre, army: ArmyId, to: Square) -> Vec<Square> {
    theatre
        .map_of(army)
        .route(theatre[army].headquarters, &[to], theatre.rules.march.mounted)
        .map_or_else(|_| vec![to], |route| route.steps)
}

fn days(theatre: &Theatre, ride: &[Square]) -> u32 {
    ride.len().saturating_sub(1) as u32 / theatre.rules.couriers.squares
}

/// How many days later than the next dawn an order reaches it, and its news comes back (rule 15.1).
pub fn days_late(theatre: &Theatre, unit: Unit) -> u32 {
    theatre.square_of(unit).map_or(0, |square| days_from(theatre, theatre.army_of(unit), square))
}

/// How many days late news from this square reaches the army's headquarters.
pub(in crate::engine) fn days_from(theatre: &Theatre, army: ArmyId, square: Square) -> u32 {
    if theatre.rules.couriers.enabled { days(theatre, &ride(theatre, army, square)) } else { 0 }
}

/// Who hears what a seat learns so many days late, and how late: itself, and then its chief (rule 21.2).
pub(in crate::engine) fn hearers(theatre: &Theatre, seat: ArmyId, late: u32) -> Vec<(ArmyId, u32)> {
    [(seat, late)].into_iter().chain(theatre.line_to_chief(seat).map(|(chief, more)| (chief, late + more))).collect()
}

/// The orders, despatches and transfers that a seat has sent, and that were not due before today.
pub fn sent_by(theatre: &Theatre, seat: ArmyId) -> impl Iterator<Item = &Dispatch> {
    theatre.options.dispatches.iter().filter(move |dispatch| dispatch.carried.ordered_by(theatre) == Some(seat))
}

/// By the corps' place in its own army, so that the die does not turn on how many corps the enemy has.
pub(in crate::engine) fn purpose(theatre: &Theatre, corps: CorpsId) -> Purpose {
    let place = theatre.all_corps_of(theatre[corps].army).take_while(|&other| other != corps).count();
    Purpose::Courier { army: theatre.number_of(theatre.host_of(corps)), corps: place + 1 }
}

/// The orders that couriers are carrying, with the day that each is due, in the order sent. Those that were taken are
/// among them, since their senders do not know.
pub fn on_the_road(theatre: &Theatre) -> impl Iterator<Item = (CorpsId, &Order, u32)> {
    theatre.options.dispatches.iter().filter_map(|dispatch| match &dispatch.carried {
        Carried::Order { corps, order } if dispatch.arrives > theatre.day && theatre[*corps].square.is_some() => {
            Some((*corps, order, dispatch.arrives))
        }
        _ => None,
    })
}

/// A letter to another commander waits for its dawn. One that is handed in twice is sent once.
pub(in crate::engine) fn post(draft: &mut Draft, message: Message) -> Result<()> {
    if message.from == message.to || draft[message.from].side != draft[message.to].side {
        let cause = format!("no courier rides to {} (rule 15.1)", draft[message.to].name);
        return refuse(cause, "Write to another army of your own side.");
    }
    if !draft.options.messages.contains(&message) {
        draft.note(OptionalEvent::MessagePosted(message));
    }
    Ok(())
}

/// Sends off today's orders and letters, and gives the orders that reach their corps at this dawn.
pub(in crate::engine) fn dawn(draft: &mut Draft, mut due: BTreeMap<Unit, Order>) -> BTreeMap<Unit, Order> {
    let messages: Vec<_> = draft.options.messages.iter().filter(|it| it.day == draft.day).cloned().collect();
    if draft.rules.couriers.enabled || !messages.is_empty() {
        let occupancy = Occupancy::of(draft);
        let awaited: Vec<_> = draft.options.dispatches.iter().filter_map(|it| it.carried.order_for()).collect();
        for (corps, to) in draft.corps_on_map().filter(|_| draft.rules.couriers.enabled).collect::<Vec<_>>() {
            let Some(order) = due.remove(&Unit::Corps(corps)) else { continue };
            // A form that comes back unchanged is "no change", and needs no courier.
            if (Order { route: draft[corps].order.route.clone(), ..order.clone() }) == draft[corps].order
                && !awaited.contains(&corps)
            {
                continue;
            }
            let (purpose, carried) = (purpose(draft, corps), Carried::Order { corps, order });
            let errand = Errand { to, purpose, text: draft.despatch_in_words(&carried), carried, not_before: 0 };
            let arrives = send(draft, &occupancy, Unit::Corps(corps), errand);
            if arrives > draft.day {
                draft.note(OptionalEvent::CourierSent { corps, arrives });
            }
        }
        for message in messages {
            let Message { from, to, .. } = message;
            if draft[from].dissolved || draft[to].dissolved {
                continue;
            }
            let purpose = Purpose::Letter { from: draft.number_of(from), to: draft.number_of(to) };
            let (to, text) = (draft[to].headquarters, format!("To {}: {}", draft[to].name, message.text));
            let errand = Errand { to, purpose, text, carried: Carried::Message(message), not_before: 0 };
            send(draft, &occupancy, Unit::Headquarters(from), errand);
        }
    }
    for Dispatch { sent, carried, .. } in arriving(draft) {
        match carried {
            Carried::Order { corps, order } => {
                due.insert(Unit::Corps(corps), order);
                overtake(draft, corps, sent);
            }
            Carried::Message(Message { from, to, text, .. }) => {
                draft.note(OptionalEvent::Delivered(Delivery { to, from, sent, text, captured: false }))
            }
            Carried::News { army, seen, empty } => bring_news(draft, army, sent, seen, empty),
            Carried::Towns { army, towns } => towns::learn(draft, army, towns),
            Carried::Return(paper) => returns::receive(draft, draft.host(paper.from), *paper),
            Carried::Despatch { .. } | Carried::Transfer { .. } => {}
        }
    }
    due
}

pub(in crate::engine) fn arriving(theatre: &Theatre) -> Vec<Dispatch> {
    theatre
        .options
        .dispatches
        .iter()
        .filter(|dispatch| dispatch.arrives == theatre.day && !dispatch.taken)
        .cloned()
        .collect()
}

fn overtake(draft: &mut Draft, corps: CorpsId, sent: u32) {
    if draft.options.dispatches.iter().any(|dispatch| dispatch.is_overtaken(corps, sent)) {
        draft.note(OptionalEvent::Overtaken { corps, sent });
    }
}

pub(in crate::engine) struct Errand {
    pub to: Square,
    pub purpose: Purpose,
    /// What a captor would read.
    pub text: String,
    pub carried: Carried,
    pub not_before: u32,
}

/// Gives the day that it should arrive. The risk is in the squares between, where he rides alone (rule 15.2).
pub(in crate::engine) fn send(draft: &mut Draft, occupancy: &Occupancy, unit: Unit, errand: Errand) -> u32 {
    let (Errand { to, purpose, text, carried, not_before }, from, sent) = (errand, draft.army_of(unit), draft.day);
    let (ride, side) =
        (if draft.rules.couriers.enabled { ride(draft, from, to) } else { Vec::new() }, draft[from].side);
    let arrives = not_before.max(sent + days(draft, &ride));
    let near = |&square: &Square| {
        occupancy.enemies_at(square, side).chain(occupancy.enemies_next_to(square, side).map(|(enemy, _)| enemy)).next()
    };
    let patrol = ride[..ride.len().saturating_sub(1)].iter().find_map(near);
    let captor = patrol.filter(|_| draft.roll(purpose).is_some_and(|die| die.total() <= draft.rules.couriers.taken_on));
    draft.note(OptionalEvent::Dispatched(Dispatch { sent, arrives, carried, taken: captor.is_some() }));
    if let Some(by) = captor {
        draft.note(OptionalEvent::CourierTaken { unit, by });
        draft.note(OptionalEvent::Delivered(Delivery { to: draft[by].army, from, sent, text, captured: true }));
    }
    arrives
}

/// What a corps saw tonight reaches its commander so many days late.
pub(in crate::engine) fn send_news(
    draft: &mut Draft,
    army: ArmyId,
    late: u32,
    seen: Vec<Sighting>,
    empty: Vec<Square>,
) {
    match late {
        0 => bring_news(draft, army, draft.day, seen, empty),
        _ => send_back(draft, late, Carried::News { army, seen, empty }),
    }
}

pub(in crate::engine) fn send_back(draft: &mut Draft, late: u32, carried: Carried) {
    let sent = draft.day;
    draft.note(OptionalEvent::Dispatched(Dispatch { sent, arrives: sent + late, carried, taken: false }));
}

/// Older news never replaces newer.
fn bring_news(draft: &mut Draft, army: ArmyId, sent: u32, mut seen: Vec<Sighting>, mut empty: Vec<Square>) {
    let known = &draft[army].sightings;
    seen.retain(|sighting| known.get(&sighting.square).is_none_or(|old| old.day <= sent));
    empty.retain(|square| known.get(square).is_some_and(|old| old.day <= sent));
    if !seen.is_empty() || !empty.is_empty() {
        draft.note(OptionalEvent::NewsCame { army, seen, empty });
    }
}
