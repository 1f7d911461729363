//! What the optional rules keep, under the keys that a scenario gives it.

use std::collections::BTreeSet;

use super::{plain_orders, post, sighting};
use crate::{
    engine::{
        Theatre,
        options::{Carried, Dispatch, Message, TownSeen},
        orders,
    },
    files::yaml::{Node, Outline},
    forces::{ArmyId, BrigadeId, CorpsId, Side, Unit},
    ground::Square,
};

/// The days in hand, unless it is full.
pub fn supply(theatre: &Theatre, eaten: u32) -> Option<u32> {
    (eaten > 0).then(|| theatre.rules.supply.corps_carries.saturating_sub(eaten))
}

pub fn victory(theatre: &Theatre) -> Outline {
    let Some(victory) = &theatre.options.victory else { return Outline::default() };
    let hold = Side::BOTH.into_iter().filter_map(|side| {
        let hold = victory.hold[side.index()].as_ref()?;
        let terms = Outline::default().list("towns", hold.towns.iter().map(Node::of)).text("nights", hold.nights);
        Some((theatre.side_name(side), terms.into()))
    });
    let points = victory.points.as_ref().map(|points| {
        let towns = points.towns.iter().map(|(town, worth)| (town, Node::of(worth)));
        Outline::default().text("last_day", points.last_day).mapping("towns", towns)
    });
    let men = Side::BOTH.map(|side| (theatre.side_name(side), Node::of(victory.starting_men[side.index()])));
    Outline::default()
        .mapping("hold", hold)
        .maybe("enemy_under", victory.under.map(|share| format!("{}/{}", share.0, share.1)))
        .node("points", points.unwrap_or_default())
        .mapping("starting_men", men)
}

pub fn army(outline: Outline, theatre: &Theatre, army: ArmyId, corps: &[CorpsId]) -> Outline {
    let (options, side) = (&theatre.options, theatre[army].side);
    let garrisons = options.garrisons.iter().filter(|(_, garrison)| theatre.host_of(garrison.corps) == army);
    let garrisons = garrisons.map(|(at, garrison)| {
        let named = brigade_of(theatre, (garrison.corps, garrison.place));
        (at, named.unless("lost", garrison.points_lost, 0).maybe("supply", supply(theatre, garrison.eaten)).into())
    });
    // A side's towns are listed under its first army.
    let is_first = theatre.army_ids().find(|&other| theatre[other].side == side) == Some(army);
    let holds = options.towns.iter().filter(|(_, held)| is_first && held.side == side);
    outline
        .mapping("garrisons", garrisons)
        .list("detachments", corps.iter().filter_map(|&id| detachment(theatre, id)))
        .mapping("holds", holds.map(|(at, held)| (at, Node::of(theatre.date_of(held.since)))))
}

pub fn seat(outline: Outline, theatre: &Theatre, army: ArmyId) -> Outline {
    let options = &theatre.options;
    let depots = options.depots.iter().filter(|(_, depot)| depot.army == army);
    let convoys = options.convoys.iter().filter(|convoy| convoy.army == army).map(|convoy| {
        Outline::default().text("at", convoy.square).text("to", convoy.to).text("days", convoy.days).into()
    });
    let days: BTreeSet<_> = options.transfers.iter().map(|it| it.day).filter(|&day| day > theatre.day).collect();
    let transfers =
        days.into_iter().flat_map(|day| theatre.transfers_for(day)).filter(|it| theatre.host(it.to) == army);
    let transfers =
        transfers.filter_map(|it| transfer(theatre, sent(theatre, it.day), it.corps, it.to)).map(Into::into);
    let seen = options.towns_known.get(&army).into_iter().flatten();
    let waiting =
        options.messages.iter().filter(|it| it.from == army && it.day > theatre.day && theatre.has_seat(it.to));
    let waiting = waiting.map(|message| letter(theatre, sent(theatre, message.day), message).into());
    let on_the_road = options.dispatches.iter().filter_map(|dispatch| courier(theatre, army, dispatch));
    outline
        .mapping("depots", depots.map(|(at, depot)| (at, Node::of(depot.days))))
        .list("convoys", convoys)
        .list("towns_seen", seen.map(|(&at, seen)| town_seen(theatre, at, seen)))
        .list("couriers", on_the_road.chain(waiting).chain(transfers))
}

fn transfer(theatre: &Theatre, outline: Outline, corps: CorpsId, to: ArmyId) -> Option<Outline> {
    let is_possible = theatre.has_seat(to) && (!theatre[corps].is_gone() || !theatre[corps].away.is_empty());
    is_possible.then(|| outline.text("transfer", &theatre[corps].name).text("to", &theatre[to].name))
}

fn brigade_of(theatre: &Theatre, (corps, place): (CorpsId, BrigadeId)) -> Outline {
    Outline::default().text("corps", &theatre[corps].name).text("brigade", &theatre[corps][place].name)
}

/// One that has left the map keeps its place, for the enemy may remember it, and it may be made again.
fn detachment(theatre: &Theatre, id: CorpsId) -> Option<Node> {
    let named = brigade_of(theatre, theatre.home_of(id)?);
    Some(named.node("at", post(theatre, &theatre[id]).unwrap_or_else(|| Node::of("none"))).into())
}

fn town_seen(theatre: &Theatre, at: Square, seen: &TownSeen) -> Node {
    Outline::default()
        .text("at", at)
        .text("date", theatre.date_of(seen.day))
        .maybe("held_by", seen.holder.map(|held| theatre.side_name(held.side)))
        .maybe("since", seen.holder.map(|held| theatre.date_of(held.since)))
        .maybe("garrison", seen.garrison.map(|side| theatre.side_name(side)))
        .into()
}

fn sent(theatre: &Theatre, day: u32) -> Outline {
    Outline::default().text("sent", theatre.date_of(day))
}

fn letter(theatre: &Theatre, outline: Outline, message: &Message) -> Outline {
    outline.text("to", &theatre[message.to].name).text("text", &message.text)
}

fn courier(theatre: &Theatre, army: ArmyId, dispatch: &Dispatch) -> Option<Node> {
    let outline = sent(theatre, dispatch.sent).text("arrives", theatre.date_of(dispatch.arrives));
    let outline = outline.flag("taken", dispatch.taken);
    let is_his = dispatch.carried.ordered_by(theatre) == Some(army);
    let outline = match &dispatch.carried {
        _ if dispatch.arrives <= theatre.day => return None,
        &(Carried::Order { corps, ref order } | Carried::Despatch { corps, ref order }) if is_his => {
            let unit = Unit::Corps(corps);
            orders::check(theatre, unit, theatre.day + 1, order.clone()).ok()?;
            let (name, order) = plain_orders(theatre, std::iter::once((unit, order))).next()?;
            outline.text("corps", name).node("order", order).flag("despatch", dispatch.carried.despatch_for().is_some())
        }
        &Carried::Transfer { corps, to } if is_his => transfer(theatre, outline, corps, to)?,
        Carried::Return(paper) if theatre.host(paper.from) == army && theatre.has_seat(paper.from) => {
            outline.node("return", super::commands::paper(theatre, paper))
        }
        Carried::Message(message) if message.from == army && theatre.has_seat(message.to) => {
            letter(theatre, outline, message)
        }
        Carried::News { army: whose, seen, empty } if *whose == army => outline
            .list("sightings", seen.iter().map(|seen| sighting(theatre, seen)))
            .list("empty", empty.iter().map(Node::of)),
        Carried::Towns { army: whose, towns } if *whose == army => {
            outline.list("towns_seen", towns.iter().map(|(at, seen)| town_seen(theatre, *at, seen)))
        }
        _ => return None,
    };
    Some(outline.into())
}
