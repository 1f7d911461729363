//! Section 3: letters of orders, and what becomes of them at dawn.
//!
//! A letter waits for its day and changes nothing until then. So letters can come in any order, and outlive the undo
//! of a day.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    Addressee, Draft, Event, Spent, Theatre,
    chain::{arrivals, despatches},
    manoeuvre, options,
};
use crate::{
    fault::{Fault, Faults, Result, refuse},
    forces::{ArmyId, CorpsId, Duty, Order, Task, Unit},
    ground::{Route, Square},
    rules::Verb,
    words,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Letter {
    pub army: ArmyId,
    /// The day that its orders are for.
    pub day: u32,
    /// A mail's own date, in seconds since 1970.
    pub mailed: Option<i64>,
    /// Empty for "no change".
    pub orders: Vec<(Unit, Order)>,
    /// Filled in by the engine, for the journal.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub addressees: Vec<Addressee>,
    /// So it gives way to a chief's despatch (rule 21.3).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_program: bool,
}

impl Letter {
    /// One that is no mail.
    pub fn new(army: ArmyId, day: u32, orders: Vec<(Unit, Order)>) -> Self {
        Self { army, day, mailed: None, orders, addressees: Vec::new(), by_program: false }
    }
}

pub(super) fn take_letter(draft: &mut Draft, mut letter: Letter) -> Result<()> {
    let mut faults = Faults::default();
    if letter.day <= draft.day {
        let cause = format!("{} has been played", words::date(draft.date_of(letter.day)));
        faults.push(Fault::new(cause, format!("The next day is {}.", words::date(draft.date_of(draft.day + 1)))));
    }
    for (unit, order) in &mut letter.orders {
        let order_in_hand = check_writer(draft, letter.army, *unit).map(|()| std::mem::take(order));
        match order_in_hand.and_then(|order| check(draft, *unit, letter.day, order)) {
            Ok(checked) => *order = checked,
            Err(fault) => faults.push(fault),
        }
    }
    faults.or(())?;
    manoeuvre::check_ring(draft, letter.day, &letter.orders).map_err(|(_, fault)| fault)?;
    letter.addressees = letter.orders.iter_mut().filter_map(|order| Addressee::of(draft, order)).collect();
    draft.record(Event::LetterTaken(Box::new(letter)));
    Ok(())
}

/// It does not say who has the corps, which a subordinate may not know (rule 21.1).
pub fn check_writer(theatre: &Theatre, writer: ArmyId, unit: Unit) -> Result<(), Fault> {
    if theatre.may_order(writer, unit) {
        return Ok(());
    }
    let cause = format!("{} is not under the orders of {} (rule 21.1)", theatre.name_of(unit), theatre[writer].name);
    refuse(cause, "Leave it out, or write to its commander.")
}

/// The order in its one spelling and with its route, or why it cannot be obeyed on that day.
/// It looks at the map and the army's own corps alone, so a refusal gives nothing away.
pub fn check(theatre: &Theatre, unit: Unit, day: u32, mut order: Order) -> Result<Order, Fault> {
    let name = theatre.name_of(unit);
    let gone = match theatre.as_corps(unit) {
        Some(corps) if corps.has_rejoined() => "is no longer a detachment",
        Some(corps) if !corps.away.is_empty() => &theatre.words().say("has no {brigade} with it"),
        _ => "has been destroyed",
    };
    let from = theatre
        .starting_point(unit)
        .ok_or_else(|| Fault::new(format!("{name} {gone}"), "Leave it out of the orders."))?;
    spell(theatre, unit, &mut order)?;
    let has_manoeuvres = order.tasks.iter().any(Task::is_manoeuvre);
    if has_manoeuvres {
        manoeuvre::check::complete(theatre, unit, &mut order);
    }
    order.via.iter().chain(&order.fall_back).try_for_each(|&square| theatre.map.check_square(square))?;
    order.route =
        route(theatre, unit, from, order.route.take(), &order.via).map_err(|square| no_route(theatre, name, square))?;
    options::tasks::check(theatre, unit, &order)?;
    if has_manoeuvres {
        manoeuvre::check::order(theatre, unit, &mut order)?;
    }
    if let Some(duty) = theatre.as_corps(unit).and_then(|corps| corps.duty)
        && duty.day == day
        && duty.verb != set_out(order.clone(), from).verb
    {
        let how = if duty.verb == Verb::Hold { "won" } else { "lost" };
        let cause = format!("{name} must {} on the day after the battle that it {how} (section 12)", duty.verb);
        return refuse(cause, format!("Order it to {}, or leave it out.", duty.verb));
    }
    Ok(order)
}

/// Puts its verb and places in their one spelling (rule 3.1).
pub(super) fn spell(theatre: &Theatre, unit: Unit, order: &mut Order) -> Result<(), Fault> {
    let (name, base) = (theatre.name_of(unit), theatre[theatre.army_of(unit)].base);
    let from = theatre.starting_point(unit).unwrap_or(base);
    match order.verb {
        Verb::Halt | Verb::Hold if order.via.is_empty() => order.verb = order.then.take().unwrap_or(order.verb),
        Verb::Halt | Verb::Hold => (order.verb, order.then) = (Verb::Move, order.then.or(Some(order.verb))),
        Verb::Retreat if order.via.is_empty() => order.via.push(base),
        verb if order.via.is_empty() => {
            return refuse(
                format!("{name} is told to {verb}, but not where"),
                format!("Name a square or a town, as in \"{verb} {from}\"."),
            );
        }
        _ => {}
    }
    // To dig in is to hold (rule 20.10).
    if order.tasks.contains(&Task::Entrench) {
        *if order.verb.is_march() { order.then.insert(Verb::Hold) } else { &mut order.verb } = Verb::Hold;
    }
    Ok(())
}

/// A route is planned once, and again only if the corps has been moved, its pace has changed or its way is shut.
fn route(
    theatre: &Theatre,
    unit: Unit,
    from: Square,
    planned: Option<Route>,
    via: &[Square],
) -> Result<Option<Route>, Square> {
    match planned {
        _ if via.is_empty() => Ok(None),
        Some(route) if still_serves(theatre, unit, &route) => Ok(Some(route)),
        _ => theatre.map_of(theatre.army_of(unit)).route(from, via, theatre.pace_of(unit)).map(Some),
    }
}

pub fn still_serves(theatre: &Theatre, unit: Unit, route: &Route) -> bool {
    Some(route.from) == theatre.starting_point(unit)
        && route.pace == theatre.pace_of(unit)
        && route.is_open_on(&theatre.map_of(theatre.army_of(unit)))
}

fn no_route(theatre: &Theatre, name: &str, square: Square) -> Fault {
    let map = &theatre.map;
    if map.can_hold_a_corps(square) && !map.can_be_marched_to(square) {
        let cause = format!("{} has no road, and {name} must keep to the roads (rule 4.8)", map.place(square));
        Fault::new(cause, "Name a square on a road.")
    } else if map.can_hold_a_corps(square) {
        Fault::new(
            format!("no route takes {name} to {} (rule 3.5)", map.place(square)),
            "Name a square that it can reach.",
        )
    } else {
        let cause = format!(
            "{} is {}, which {name} cannot enter without a road (rule 4.2)",
            map.place(square),
            map.terrain(square).name
        );
        Fault::new(cause, "Name a square beside it, or a bridge or pass.")
    }
}

/// A corps that is already there takes up its `then` before dawn (rule 3.3).
pub(super) fn set_out(mut order: Order, from: Square) -> Order {
    let reached = order.via.iter().take_while(|&&square| square == from).count();
    order.via.drain(..reached);
    if let Some(then) = order.then.filter(|_| order.via.is_empty()) {
        order.end_march(then);
    }
    order
}

/// Section 12: the order of a corps that is sent no other. One with no route to its base stays where it is.
pub(super) fn forced(theatre: &Theatre, corps: CorpsId, duty: Duty) -> Order {
    let checked = check(theatre, Unit::Corps(corps), duty.day, Order::new(duty.verb)).ok();
    checked.zip(theatre[corps].square).map_or(Order::new(duty.verb), |(order, from)| set_out(order, from))
}

/// The orders in the letters for a day, each from the commander who holds its corps.
pub fn due(theatre: &Theatre, day: u32) -> BTreeMap<Unit, &Order> {
    latest(theatre, day, |writer, unit| theatre.holds(writer, unit))
}

/// A later letter replaces an earlier one corps by corps; between mails, the later date wins.
pub(super) fn latest(theatre: &Theatre, day: u32, counts: impl Fn(ArmyId, Unit) -> bool) -> BTreeMap<Unit, &Order> {
    let mut latest_mail = BTreeMap::new();
    let mut orders = BTreeMap::new();
    for letter in theatre.letters.iter().filter(|letter| letter.day == day) {
        for (unit, order) in letter.orders.iter().filter(|(unit, _)| counts(letter.army, *unit)) {
            if let Some(mailed) = letter.mailed {
                let latest = latest_mail.entry(*unit).or_insert(mailed);
                if mailed < *latest {
                    continue;
                }
                *latest = mailed;
            }
            orders.insert(*unit, order);
        }
    }
    orders
}

impl Theatre {
    /// Of an army's letters for a day, of which `last` is the latest, keeps those that [`due`] may still need. So a
    /// flood of mail costs no more for each letter than a few do.
    pub(super) fn forget_replaced_letters(&mut self, last: usize) {
        let slot = |letter: &Letter| (letter.day, letter.army);
        let first = self.letters.partition_point(|letter| slot(letter) < slot(&self.letters[last]));
        // For each corps, the letter whose order stands, and the newest mail, which bars older ones.
        let (mut standing, mut newest) = (BTreeMap::new(), BTreeMap::new());
        for (place, letter) in (first..).zip(&self.letters[first..=last]) {
            for (unit, _) in &letter.orders {
                if let Some(mailed) = letter.mailed {
                    if newest.get(unit).is_some_and(|&(latest, _)| mailed < latest) {
                        continue;
                    }
                    newest.insert(*unit, (mailed, place));
                }
                standing.insert(*unit, place);
            }
        }
        let needed: BTreeSet<_> = standing.into_values().chain(newest.into_values().map(|(_, place)| place)).collect();
        for place in (first..last).rev().filter(|place| !needed.contains(place)) {
            self.letters.remove(place);
        }
    }
}

pub fn has_written(theatre: &Theatre, army: ArmyId) -> bool {
    theatre.letters.iter().any(|letter| letter.army == army && letter.day == theatre.day + 1)
}

/// What each corps and headquarters will do at the next dawn, as things stand. While a battle waits, night may yet
/// change it.
pub fn standing(theatre: &Theatre) -> BTreeMap<Unit, Order> {
    let day = theatre.day + 1;
    let carried = options::on_the_road(theatre).filter(|&(.., arrives)| arrives == day);
    let written = due(theatre, day).into_iter().filter(|&(unit, _)| options::days_late(theatre, unit) == 0);
    once_given(theatre, carried.map(|(corps, order, _)| (Unit::Corps(corps), order)).chain(written).collect())
}

/// What each would do at the next dawn, if these orders reached them by then.
pub fn once_given(theatre: &Theatre, given: BTreeMap<Unit, &Order>) -> BTreeMap<Unit, Order> {
    let mut orders: BTreeMap<_, _> =
        theatre.takers_of_orders().map(|unit| (unit, theatre.order_of(unit).clone())).collect();
    for event in dawn_orders(theatre, theatre.day + 1, owned(given)) {
        if let Event::Ordered { unit, order } = event {
            orders.insert(unit, *order);
        }
    }
    orders
}

fn owned(orders: BTreeMap<Unit, &Order>) -> BTreeMap<Unit, Order> {
    orders.into_iter().map(|(unit, order)| (unit, order.clone())).collect()
}

pub(super) fn dawn(draft: &mut Draft) {
    let day = draft.day + 1;
    let (mut written, post) = (owned(due(draft, day)), despatches::Post::for_day(draft, day));
    let strays = draft.strays.iter().filter(|stray| stray.day <= day);
    let strays: BTreeSet<_> = strays.map(|stray| (stray.army, stray.name().map(str::to_owned))).collect();
    draft.record(Event::DayBegan { day });
    strays.into_iter().for_each(|(army, to)| draft.record(Event::Undelivered { army, to }));
    let transfers = post.dawn(draft, &mut written);
    let arrived = options::couriers::dawn(draft, written);
    transfers.into_iter().for_each(|(corps, to)| _ = despatches::hand_over(draft, corps, to));
    arrivals::dawn(draft);
    dawn_orders(draft, day, arrived).into_iter().for_each(|event| draft.record(event));
}

fn dawn_orders(theatre: &Theatre, day: u32, mut due: BTreeMap<Unit, Order>) -> Vec<Event> {
    let mut events = Vec::with_capacity(due.len());
    for unit in theatre.takers_of_orders() {
        let Some(from) = theatre.starting_point(unit) else { continue };
        match due.remove(&unit).map(|order| check(theatre, unit, day, order)) {
            Some(Ok(order)) => {
                events.push(Event::Ordered { unit, order: Box::new(set_out(order, from)) });
                continue;
            }
            Some(Err(fault)) => events.push(Event::OrderLapsed { unit, day, cause: fault.cause }),
            None => {}
        }
        if let Some(order) = routed_again(theatre, unit) {
            if order.route.is_none() && theatre.order_of(unit).via.iter().any(|&square| square != from) {
                events.push(Event::OrderSpent { unit, now: Verb::Halt, why: Spent::NoRoute });
            }
            events.push(Event::Ordered { unit, order: Box::new(order) });
        }
    }
    // The rest are for corps that have left the map since.
    events.extend(lapsed(theatre, day, due));
    events
}

/// Strikes out each of these that cannot be obeyed.
fn lapsed(theatre: &Theatre, day: u32, orders: BTreeMap<Unit, Order>) -> Vec<Event> {
    let lapse =
        |(unit, order)| Some(Event::OrderLapsed { unit, day, cause: check(theatre, unit, day, order).err()?.cause });
    orders.into_iter().filter_map(lapse).collect()
}

/// The standing order with a new route, if its old one no longer serves. With no route at all, the march ends.
pub(super) fn routed_again(theatre: &Theatre, unit: Unit) -> Option<Order> {
    let old = theatre.order_of(unit);
    if old.via.is_empty() || old.route.as_ref().is_some_and(|route| still_serves(theatre, unit, route)) {
        return None;
    }
    as_at_dawn(theatre, unit, old.clone()).or_else(|| {
        let mut order = old.clone();
        order.end_march(Verb::Halt);
        Some(order)
    })
}

/// The order with its route from where the unit stands. None if there is no route.
pub(super) fn as_at_dawn(theatre: &Theatre, unit: Unit, mut order: Order) -> Option<Order> {
    let from = theatre.starting_point(unit)?;
    order.route = route(theatre, unit, from, None, &order.via).ok()?;
    Some(set_out(order, from))
}

/// Tomorrow's orders were handed in before tonight's losses and retreats were known.
pub(super) fn check_again(draft: &mut Draft) {
    let day = draft.day + 1;
    lapsed(draft, day, owned(due(draft, day))).into_iter().for_each(|event| draft.record(event));
}
