//! Rules 21.3 and 21.4: what a chief sends to his commands, and what comes of it at dawn.

use std::collections::{BTreeMap, BTreeSet};

use super::{ChainEvent, Tiding, Transfer};
use crate::{
    engine::{
        Draft, Theatre,
        occupancy::Occupancy,
        options::{Carried, Delivery, Dispatch, OptionalEvent, couriers},
        orders,
    },
    fault::{Fault, Result},
    forces::{ArmyId, CorpsId, Order, Player, Unit},
    ground::Square,
    rules::Purpose,
};

impl Theatre {
    /// The orders in chiefs' letters for a day that are for their subordinates' corps.
    pub fn despatches_for(&self, day: u32) -> impl Iterator<Item = (CorpsId, &Order)> {
        let is_despatch = |seat, unit| self.may_order(seat, unit) && !self.holds(seat, unit);
        let written = if self.has_commands() { orders::latest(self, day, is_despatch) } else { BTreeMap::new() };
        written.into_iter().filter_map(|(unit, order)| Some((unit.corps()?, order)))
    }

    /// An undo may have taken away a corps or a command that one of them names.
    pub fn transfers_for(&self, day: u32) -> impl Iterator<Item = &Transfer> {
        let fits = |it: &&Transfer| it.corps.0 < self.corps.len() && self.host_of(it.corps) == self.host(it.to);
        self.options.transfers.iter().filter(move |it| it.day == day && self.has_seat(it.to)).filter(fits)
    }

    pub fn transfer_in_words(&self, corps: CorpsId, to: ArmyId) -> String {
        format!("Transfer {} to {}", self[corps].name, self[to].name)
    }

    /// The seat that the chief takes to hold a corps, and where his courier rides: to a corps of his own, or else to
    /// where the last return put its commander. So the day that he is due tells the chief nothing new.
    pub fn address_of(&self, corps: CorpsId) -> (ArmyId, Square) {
        let (chief, known) = (&self[self.host_of(corps)], self.as_known_to(self.host_of(corps), corps));
        let seat = known.map_or(self[corps].army, |known| known.army);
        let post = chief.posts.get(&seat).map(|&(_, post)| post);
        (seat, post.or(known.and_then(|known| known.square)).unwrap_or(chief.headquarters))
    }

    /// The day on which a despatch or transfer that sets out on `day` is due. It overtakes no earlier one.
    pub fn despatch_is_due(&self, corps: CorpsId, day: u32) -> u32 {
        let earlier = self.options.dispatches.iter().filter(|it| it.carried.despatch_for() == Some(corps));
        let ride = couriers::days_from(self, self.host_of(corps), self.address_of(corps).1);
        earlier.map(|it| it.arrives).fold(day + ride, u32::max)
    }

    /// It looks only at what the chief knows, so a refusal gives nothing away.
    pub fn check_transfer(&self, writer: ArmyId, corps: CorpsId, to: ArmyId) -> Result<(), Fault> {
        let (host, name) = (self.host_of(corps), &self[corps].name);
        match self.as_known_to(writer, corps) {
            _ if writer != host => self.refuse(
                format!("only the commander-in-chief of {} can transfer {name} (rule 21.4)", self[host].name),
                "Ask him for it in a letter.",
            ),
            _ if self.host(to) != host || self[to].dissolved => self.refuse(
                format!("{} is no command of {} (rule 21.4)", self[to].name, self[host].name),
                "{A_corps} stays in its own army.",
            ),
            Some(known) if known.is_detachment => {
                self.refuse(format!("{name} is a detachment (rule 21.4)"), "Transfer its {corps}, and it goes too.")
            }
            Some(known) if known.men() > 0 || !known.away.is_empty() => Ok(()),
            _ => self.refuse(format!("{name} has been destroyed"), "Leave it out of the orders."),
        }
    }
}

pub(in crate::engine) fn order_transfer(draft: &mut Draft, writer: ArmyId, transfer: Transfer) -> Result<()> {
    draft.check_transfer(writer, transfer.corps, transfer.to)?;
    draft.chain(ChainEvent::TransferOrdered(transfer));
    Ok(())
}

/// What the letters for a day hold for this section. They are gone once it has begun.
#[derive(Default)]
pub(in crate::engine) struct Post {
    despatches: Vec<(CorpsId, Order)>,
    /// The corps that have an order in their commander's own hand, and not the program's.
    in_own_hand: BTreeSet<Unit>,
    /// Orders for corps that have passed from their writers since.
    void: BTreeSet<(ArmyId, CorpsId)>,
}

impl Post {
    pub fn for_day(theatre: &Theatre, day: u32) -> Self {
        let mut post = Self::default();
        for letter in theatre.letters.iter().filter(|letter| letter.day == day && theatre.has_commands()) {
            // The order form has a line for everything. One that comes back as it went out is no other order.
            let is_the_form = letter.orders.iter().any(|&(unit, _)| unit == Unit::Headquarters(letter.army))
                && letter.orders.len()
                    > theatre
                        .corps_of(letter.army)
                        .filter(|&id| theatre[id].square.is_some() && !theatre[id].released)
                        .count();
            let bare = |order: &Order| Order { route: None, ..order.clone() };
            for &(unit, ref order) in &letter.orders {
                if !theatre.may_order(letter.army, unit) {
                    post.void.extend(unit.corps().map(|corps| (letter.army, corps)));
                } else if theatre.holds(letter.army, unit)
                    && !letter.by_program
                    && !(is_the_form && bare(order) == bare(theatre.order_of(unit)))
                {
                    post.in_own_hand.insert(unit);
                }
            }
        }
        Self { despatches: theatre.despatches_for(day).map(|(corps, order)| (corps, order.clone())).collect(), ..post }
    }

    /// Sends today's off, and puts those that come in among the orders that each headquarters gives at this dawn.
    /// Gives the transfers of the chiefs' own corps, which wait until those orders have gone.
    pub fn dawn(mut self, draft: &mut Draft, given: &mut BTreeMap<Unit, Order>) -> Vec<(CorpsId, ArmyId)> {
        if !draft.has_commands() {
            return Vec::new();
        }
        send_off(draft, std::mem::take(&mut self.despatches));
        let (arriving, mut of_chiefs) = (couriers::arriving(draft), Vec::new());
        for dispatch in &arriving {
            let Carried::Transfer { corps, to } = dispatch.carried else { continue };
            let from = draft[corps].army;
            if draft[from].chief.is_none() {
                of_chiefs.push((corps, to));
            } else if hand_over(draft, corps, to) {
                for unit in draft.with_its_detachments(corps).into_iter().map(Unit::Corps) {
                    given.remove(&unit);
                    self.void.extend(unit.corps().filter(|_| self.in_own_hand.remove(&unit)).map(|id| (from, id)));
                }
            }
        }
        // He has heard of its corps' going, and knows a detachment no more.
        self.void.retain(|&(_, corps)| !draft[corps].is_detachment);
        for (seat, corps) in self.void {
            draft.chain(ChainEvent::Heard { seat, corps, what: Tiding::NotHis });
        }
        for corps in self.in_own_hand.iter().filter_map(|unit| unit.corps()) {
            if draft[corps].under_chief {
                draft.chain(ChainEvent::UnderChief { corps, is_so: false });
            }
        }
        for Dispatch { sent, carried, .. } in arriving {
            let Carried::Despatch { corps, order } = carried else { continue };
            let is_obeyed = !self.in_own_hand.contains(&Unit::Corps(corps));
            deliver(draft, (corps, &order), sent, is_obeyed);
            given.extend(is_obeyed.then_some((Unit::Corps(corps), order)));
        }
        of_chiefs
    }
}

fn send_off(draft: &mut Draft, despatches: Vec<(CorpsId, Order)>) {
    let transfers = draft.transfers_for(draft.day);
    let transfers: Vec<_> = transfers.map(|it| (it.corps, Carried::Transfer { corps: it.corps, to: it.to })).collect();
    let orders = despatches.into_iter().map(|(corps, order)| (corps, Carried::Despatch { corps, order }));
    let mut occupancy = None;
    for (corps, carried) in transfers.into_iter().chain(orders) {
        let (chief, (seat, to)) = (draft.host_of(corps), draft.address_of(corps));
        // All that goes one way on one day is in one courier's bag.
        let (unit, purpose) = match seat == chief && draft[corps].army == chief {
            true => (Unit::Corps(corps), couriers::purpose(draft, corps)),
            false => {
                (Unit::Headquarters(chief), Purpose::Letter { from: draft.number_of(chief), to: draft.number_of(seat) })
            }
        };
        let text = draft.despatch_in_words(&carried);
        let errand =
            couriers::Errand { to, purpose, text, carried, not_before: draft.despatch_is_due(corps, draft.day) };
        let occupancy = occupancy.get_or_insert_with(|| Occupancy::of(draft));
        couriers::send(draft, occupancy, unit, errand);
    }
}

fn deliver(draft: &mut Draft, (corps, order): (CorpsId, &Order), sent: u32, is_obeyed: bool) {
    let (to, from) = (draft[corps].army, draft.host_of(corps));
    if to == from {
        return;
    }
    let fate = if is_obeyed { "It stands until you write another" } else { "You had written another, which stands" };
    let (name, order_text) = (&draft[corps].name, order.plain(&draft.map, Some(&draft[corps])));
    let fate = if draft[corps].released { String::new() } else { format!(" {fate}.") };
    let text = format!("Order for {name}: {order_text}.{fate}");
    draft.note(OptionalEvent::Delivered(Delivery { to, from, sent, text, captured: false }));
    if !is_obeyed {
        draft.chain(ChainEvent::Heard { seat: to, corps, what: Tiding::SetAside });
    }
    // The program's despatch is for one day's march, so a corps that kept to it would stand idle.
    if is_obeyed && !draft[from].player.as_ref().is_some_and(Player::is_program) {
        draft.chain(ChainEvent::UnderChief { corps, is_so: true });
    }
}

/// Gives whether the corps has left its commander's hands. One that the chief takes is his once its return has come.
pub(in crate::engine) fn hand_over(draft: &mut Draft, corps: CorpsId, to: ArmyId) -> bool {
    let from = draft[corps].army;
    let is_so_already = if draft[corps].released { draft[to].chief.is_none() } else { from == to };
    if is_so_already || draft[to].dissolved {
        return false;
    }
    if from != to {
        draft.chain(ChainEvent::Heard { seat: from, corps, what: Tiding::Left { to } });
    }
    if draft[to].chief.is_none() {
        draft.chain(ChainEvent::Released { corps });
    } else {
        draft.chain(ChainEvent::Passed { corps, to, is_known: false });
        draft.chain(ChainEvent::Heard { seat: to, corps, what: Tiding::Joined });
    }
    true
}

impl Theatre {
    /// An order or a transfer, as its writer put it. Empty for anything else that a courier carries.
    pub fn despatch_in_words(&self, carried: &Carried) -> String {
        match *carried {
            Carried::Order { corps, ref order } | Carried::Despatch { corps, ref order } => {
                format!("{}: {}", self[corps].name, order.plain(&self.map, Some(&self[corps])))
            }
            Carried::Transfer { corps, to } => self.transfer_in_words(corps, to),
            _ => String::new(),
        }
    }
}
