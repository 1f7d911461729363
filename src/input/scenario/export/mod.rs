//! The present state of a campaign, as one scenario that needs no other file but its maps' pictures.

mod commands;
mod options;

use super::{Scenario, bridges, cupboard, mail, period, rulings, seniority};
use crate::{
    engine::{Collection, Theatre, orders},
    fault::{Fault, Faults, Result},
    files::yaml::{self, Node, Outline},
    forces::{ArmyId, Corps, CorpsId, Meeting, Order, Sighting, Unit},
    input::{
        collection, map,
        order_of_battle::write::{brigade, commander},
        settings,
    },
    rules::Rules,
};

/// Refused while a battle waits, since a scenario begins at dawn.
pub fn export(whole: &Scenario) -> Result<String> {
    let Scenario { name, theatres, playing, .. } = whole;
    let waiting = theatres.iter().flat_map(|theatre| theatre.waiting().map(|battle| theatre.battle_id(battle)));
    let refusal =
        |id| Fault::new(format!("the battle {id} has no result yet"), "Settle it first: a scenario begins at dawn.");
    waiting.map(refusal).collect::<Faults>().or(())?;
    let standard = Rules::default();
    let common = theatres.first().map_or(&standard, |first| &first.rules);
    let common = if theatres.iter().all(|theatre| theatre.rules == *common) { common } else { &standard };
    let scenario = Outline::default()
        .text("name", name)
        .maybe("start", theatres.first().map(|theatre| theatre.start))
        .mapping("rules", settings::tree(&standard, common))
        .maybe("playing", playing.map(|(theatre, army)| &theatres[theatre][army].name))
        .flag("looked", whole.has_looked);
    let shared = cupboard::common(theatres);
    let scenario = collection::write(period::write_common(scenario, theatres), &shared)
        .list("theatres", (0..theatres.len()).map(|index| theatre(whole, index, common, &shared)));
    Ok(yaml::write(&scenario.into()))
}

fn theatre(whole: &Scenario, index: usize, common: &Rules, shared: &Collection) -> Node {
    let theatre = &whole.theatres[index];
    // A campaign that has ended everywhere is exported so that it can go on.
    let stays_ended = theatre.ended && whole.theatres.iter().any(|other| !other.ended);
    let mail_of = |id| whole.mail.iter().find(|mail| mail.army == (index, id)).map(|it| mail::tree(theatre, it));
    let mut corps = vec![Vec::new(); theatre.armies.len()];
    theatre.corps_ids().for_each(|id| corps[theatre.host_of(id).0].push(id));
    let with_mail = |outline: Outline, id| outline.node("mail", mail_of(id).unwrap_or_default()).into();
    let commands = |chief| theatre.commands_of(chief).map(|id| with_mail(command(theatre, id), id));
    let outline = Outline::default()
        .text("name", &theatre.name)
        .text("date", theatre.date_of(theatre.day + 1))
        .mapping("rules", settings::tree(common, &theatre.rules))
        .node("map", map::tree(&theatre.map))
        .mapping("bridges", bridges::tree(&theatre.options.bridges))
        .node("victory", options::victory(theatre))
        .node("letters", super::glossary::tree(theatre))
        .list("rulings", rulings::tree(theatre))
        .list("seniority", seniority::tree(theatre))
        .flag("ended", stays_ended);
    cupboard::write(period::write_own(outline, &whole.theatres, index), theatre, shared)
        .list(
            "armies",
            theatre.hosts().map(|id| with_mail(army(theatre, id, &corps[id.0]).list("commands", commands(id)), id)),
        )
        .into()
}

fn army(theatre: &Theatre, id: ArmyId, corps: &[CorpsId]) -> Outline {
    let army = &theatre[id];
    let whole = || corps.iter().filter(|&&id| !theatre[id].is_detachment);
    let order_of_battle = Outline::default()
        .text("name", &army.name)
        .node("commander", commander(&army.commander))
        .list("corps", whole().map(|&id| listed_corps(&theatre.reunited(id))));
    let outline = Outline::default()
        .text("side", theatre.side_name(army.side))
        .mapping("deploy", whole().filter_map(|&id| Some((&theatre[id].name, post(theatre, &theatre[id])?))));
    options::army(seat(outline, theatre, id), theatre, id, corps)
        .list("returns", commands::returns(theatre, id))
        .node("order_of_battle", order_of_battle)
}

fn command(theatre: &Theatre, id: ArmyId) -> Outline {
    let corps = theatre.corps_of(id).filter(|&corps| !theatre[corps].is_detachment);
    let outline = Outline::default()
        .text("name", &theatre[id].name)
        .node("commander", commander(&theatre[id].commander))
        .list("corps", corps.map(|corps| Node::of(&theatre[corps].name)));
    seat(outline, theatre, id)
}

/// What an army and a command both have.
fn seat(outline: Outline, theatre: &Theatre, id: ArmyId) -> Outline {
    let army = &theatre[id];
    let player = army
        .player
        .as_ref()
        .map(|player| Outline::default().maybe("name", player.name.as_ref()).maybe("email", player.email.as_ref()));
    // That of a corps which the chief has taken is his to give.
    let is_his = |&corps: &CorpsId| {
        if theatre[corps].released { theatre.host_of(corps) == id } else { theatre[corps].army == id }
    };
    let units = theatre.all_corps_of(id).filter(is_his).map(Unit::Corps).chain([Unit::Headquarters(id)]);
    let standing: Vec<_> = units.filter_map(|unit| Some((unit, worth_saying(theatre, unit)?))).collect();
    let notes = theatre.notes.iter().filter(|note| note.army == id && note.day > theatre.day);
    let outline = outline
        .node("player", player.unwrap_or_default())
        .maybe("headquarters", (!army.absent).then_some(army.headquarters))
        .text("base", army.base)
        .mapping("orders", plain_orders(theatre, standing.iter().map(|(unit, order)| (*unit, order))))
        .list("letters", letters(theatre, id).chain(strays(theatre, id)))
        .list("notes", notes.map(|it| dated(theatre, it.day, None).text("text", &it.text).into()))
        .list("sightings", army.sightings.values().map(|seen| sighting(theatre, seen)))
        .mapping("bridges_seen", bridges::tree(theatre.options.bridges_known.get(&id).into_iter().flatten()))
        .list("meetings", army.meetings.iter().map(|met| meeting(theatre, met)));
    options::seat(outline, theatre, id)
}

/// `halt` is what a corps has if nothing is said. An order that can no longer be obeyed would lapse at dawn, and such
/// a task would come to nothing.
fn worth_saying(theatre: &Theatre, unit: Unit) -> Option<Order> {
    let is_good = |order: &Order| orders::check(theatre, unit, theatre.day + 1, order.clone()).is_ok();
    let mut order = theatre.order_of(unit).clone();
    // A route is planned once (rule 3.5). One that would be planned otherwise today is spelt out, square by square.
    if let Some(kept) = order.route.take()
        && orders::still_serves(theatre, unit, &kept)
        && theatre.map_of(theatre.army_of(unit)).route(kept.from, &order.via, kept.pace).is_ok_and(|new| new != kept)
    {
        order.via = kept.steps;
    }
    if is_good(&order) {
        return Some(order).filter(|order| *order != Order::default());
    }
    for task in std::mem::take(&mut order.tasks) {
        order.tasks.push(task);
        if !is_good(&order) {
            order.tasks.pop();
        }
    }
    Some(order).filter(|order| *order != Order::default() && is_good(order))
}

fn plain_orders<'a>(
    theatre: &'a Theatre,
    orders: impl Iterator<Item = (Unit, &'a Order)>,
) -> impl Iterator<Item = (&'a str, Node)> {
    orders.map(|(unit, order)| {
        let (mut order, corps) = (order.clone(), theatre.as_corps(unit));
        // A brigade that has been destroyed since can no longer be named.
        let remains = |brigade: &_| corps.is_some_and(|corps| !corps[*brigade].is_destroyed());
        order.replacements = order.replacements.filter(remains);
        order.order_of_march.retain(remains);
        (theatre.name_of(unit), Node::of(order.plain(&theatre.map, corps)))
    })
}

/// The letters for days to come, each with its date of mailing, by which a later mail is judged.
fn letters(theatre: &Theatre, army: ArmyId) -> impl Iterator<Item = Node> {
    theatre.letters.iter().filter(move |letter| letter.army == army).map(|letter| {
        let is_good = |(unit, order): &&(Unit, Order)| {
            theatre.may_order(letter.army, *unit) && orders::check(theatre, *unit, letter.day, order.clone()).is_ok()
        };
        let orders = letter.orders.iter().filter(is_good).map(|(unit, order)| (*unit, order));
        dated(theatre, letter.day, letter.mailed).mapping("orders", plain_orders(theatre, orders)).into()
    })
}

/// Orders that wait for a detachment which an undo has taken back, and which the day will make again (rule 10.2).
fn strays(theatre: &Theatre, army: ArmyId) -> impl Iterator<Item = Node> {
    theatre.strays.iter().filter(move |stray| stray.army == army).filter_map(move |stray| {
        let (ahead, id) = theatre.ahead_with(army, stray.name()?)?;
        let order = orders::check(&ahead, Unit::Corps(id), stray.day, stray.order_for(&ahead[id])?).ok()?;
        let orders = plain_orders(&ahead, [(Unit::Corps(id), &order)].into_iter());
        Some(dated(theatre, stray.day, stray.mailed).mapping("orders", orders).into())
    })
}

fn dated(theatre: &Theatre, day: u32, mailed: Option<i64>) -> Outline {
    Outline::default().text("date", theatre.date_of(day)).maybe("mailed", mailed.and_then(mail::written))
}

fn post(theatre: &Theatre, corps: &Corps) -> Option<Node> {
    let (square, duty) = (corps.starting_point()?, corps.duty.filter(|duty| duty.day > theatre.day));
    let column: &[_] = if corps.order_of_march.is_sorted() { &[] } else { &corps.order_of_march };
    let post = Outline::default()
        .text("at", square)
        .maybe("arrives", corps.due.map(|due| theatre.date_of(due.day)))
        .flag("released", corps.released)
        .flag("under_chief", corps.under_chief)
        .list("order_of_march", column.iter().map(|&brigade| Node::of(&corps[brigade].name)))
        .maybe("retreated", corps.retreated_on.map(|day| theatre.date_of(day)))
        .maybe("duty", duty.map(|duty| duty.verb))
        .maybe("supply", options::supply(theatre, corps.eaten))
        .unless("fatigue", corps.fatigue, 0)
        .flag("entrenched", corps.entrenched);
    Some(post.or_short())
}

fn sighting(theatre: &Theatre, seen: &Sighting) -> Node {
    let sighting = Outline::default().text("at", seen.square).text("date", theatre.date_of(seen.day));
    sighting.text("side", theatre.side_name(seen.side)).maybe("men", seen.men).into()
}

fn meeting(theatre: &Theatre, met: &Meeting) -> Node {
    let corps = &theatre[met.corps];
    Outline::default()
        .text("army", &theatre[theatre.host(corps.army)].name)
        .text("corps", &corps.name)
        .text("at", met.square)
        .text("date", theatre.date_of(met.day))
        .text("men", met.men)
        .text("stayed", met.stayed)
        .into()
}

fn listed_corps(corps: &Corps) -> Node {
    let outline = Outline::default().text("name", &corps.name).node("commander", commander(&corps.commander));
    outline.list("brigades", corps.brigades.iter().map(brigade)).into()
}
