//! A sentence or two for each corps. Those with little to tell go together, as do all that did alike in a large army.

use std::collections::BTreeMap;

use super::{Entry, encounter_of, is_eve, news};
use crate::{
    forces::BrigadeState,
    ground::Square,
    reports::commander::chain,
    rules::Verb,
    view::commander::{CommanderView, Fortune, OwnCorps, Subordinate},
    words,
};

/// With more corps than this to tell of, none has an entry of its own.
const SINGLY: usize = 5;
/// More than this many that did alike are counted, not named.
const LISTED: usize = 8;

/// What became of a corps, in the order of telling.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Lot {
    FellBack,
    Stood,
    HeldUp,
    Marched,
    Waited,
    Rested,
    /// It has had no day yet.
    New,
}

type Placed<'a> = (&'a OwnCorps, Square);

pub fn of(view: &CommanderView) -> Vec<Entry> {
    let is_notable = |&(own, _): &Placed| {
        matches!(lot(view, own), Lot::HeldUp | Lot::Marched)
            || !own.today.gist.deeds.is_empty()
            || !toll(view, own).is_empty()
    };
    let (mut singly, mut together): (Vec<_>, Vec<_>) = view.in_the_field().partition(is_notable);
    if singly.len() > SINGLY {
        (singly, together) = (Vec::new(), view.in_the_field().collect());
    }
    let mut alike = BTreeMap::<Lot, Vec<Placed>>::new();
    together.into_iter().for_each(|placed| alike.entry(lot(view, placed.0)).or_default().push(placed));
    let groups = alike.iter().map(|(&lot, all)| (lot, group(view, lot, all)));
    let mut entries: Vec<_> = singly.into_iter().map(|it| (lot(view, it.0), single(view, it))).chain(groups).collect();
    entries.sort_by_key(|&(lot, _)| lot);
    let to_come = view.corps.iter().filter_map(|own| {
        Some(Entry { who: own.corps.name.clone(), did: format!("is {}.", chain::due(view, &own.corps)?) })
    });
    let own = entries.into_iter().map(|(_, entry)| entry).chain(to_come).chain(headquarters(view));
    own.chain(view.chain.commands.iter().map(|command| subordinate(view, command))).collect()
}

/// `Left Wing has I Corps at Thuin (I14) and II Corps at Gosselies (K11).`
fn subordinate(view: &CommanderView, command: &Subordinate) -> Entry {
    let placed = command.corps.iter().filter_map(|last| Some((&last.corps.name, last.corps.square?)));
    let placed: Vec<_> = placed.map(|(name, square)| format!("{name} at {}", view.map.place(square))).collect();
    let troops = match placed.len() {
        0 => view.period.words.say("no {corps_plural} in the field"),
        1..=LISTED => words::list(placed),
        count => format!("{} in the field", news::so_many_corps(view, count)),
    };
    let did = match command.day == view.day {
        true => format!("has {troops}."),
        false => format!("had {troops}, by its return of {}.", news::age(view, command.day)),
    };
    Entry { who: command.name.clone(), did }
}

fn lot(view: &CommanderView, own: &OwnCorps) -> Lot {
    match &own.today {
        today if is_eve(view) || today.dawn_square.is_none() && today.steps.is_empty() => Lot::New,
        today if today.retreat.is_some() => Lot::FellBack,
        _ if encounter_of(view, own).is_some() => Lot::Stood,
        today if today.held_up => Lot::HeldUp,
        today if !today.steps.is_empty() => Lot::Marched,
        today if today.rested => Lot::Rested,
        _ => Lot::Waited,
    }
}

fn single(view: &CommanderView, (own, square): Placed) -> Entry {
    let (today, place) = (&own.today, view.map.place(square));
    let is_on_the_field = encounter_of(view, own).is_some_and(|it| it.fortune == Fortune::Won);
    let went = match lot(view, own) {
        Lot::FellBack => format!("fell back to {place}"),
        Lot::Stood if is_on_the_field => format!("holds the field at {place}"),
        Lot::Stood => format!("stands at {place}"),
        Lot::HeldUp => {
            let how_far = if today.steps.is_empty() { "could not leave" } else { "got no farther than" };
            let why = today.gist.check.as_ref().map(|why| format!(": {why}"));
            format!("{how_far} {place}{}", why.unwrap_or_default())
        }
        Lot::Marched => march(view, own, square),
        Lot::Rested => format!("rested at {place}"),
        Lot::Waited => format!("stayed at {place}"),
        Lot::New => format!("is at {place}"),
    };
    let rest: Vec<_> = toll(view, own).into_iter().chain(today.gist.deeds.iter().cloned()).collect();
    let rest = if rest.is_empty() { String::new() } else { format!(" It {}.", words::list(rest)) };
    Entry { who: own.corps.name.clone(), did: format!("{went}.{rest}") }
}

fn march(view: &CommanderView, own: &OwnCorps, square: Square) -> String {
    let (order, place) = (&own.corps.order, view.map.place(square));
    let Some(&goal) = order.via.last() else {
        return format!("reached {place}{}", if order.verb == Verb::Hold { ", and holds it" } else { "" });
    };
    let went = match order.verb {
        Verb::Attack | Verb::Engage => "advanced to",
        Verb::Recce => "scouted as far as",
        Verb::Retreat => "drew back to",
        _ => "marched to",
    };
    let goal = view.map.place(goal);
    match days_to_go(view, own) {
        None => format!("{went} {place}, on its way to {goal}"),
        Some(1) => format!("{went} {place}, and should reach {goal} tomorrow"),
        Some(days) => format!("{went} {place}, {} days short of {goal}", news::number(days)),
    }
}

/// If nothing is in its way. A step that would end after dark waits for the next day (rule 4.3).
fn days_to_go(view: &CommanderView, own: &OwnCorps) -> Option<usize> {
    let order = &own.corps.order;
    order.route.as_ref().filter(|route| Some(route.from) == own.corps.square && route.is_open_on(&view.map))?;
    Some(order.days_to_arrive(&view.map, &view.rules) as usize)
}

/// What its battle has cost it.
fn toll(view: &CommanderView, own: &OwnCorps) -> Vec<String> {
    let Some(encounter) = encounter_of(view, own).filter(|it| it.losses_carried) else { return Vec::new() };
    let brigades = encounter.own.iter().filter(|part| part.name == own.corps.name).flat_map(|part| &part.brigades);
    let (lost, before) = brigades.fold((0, 0), |(lost, before), brigade| {
        (lost + u64::from(brigade.lost.men), before + u64::from(brigade.before.men))
    });
    let unsteady = own.corps.remaining().filter(|(_, brigade)| brigade.state != BrigadeState::Formed).count();
    let brigades = view.period.words.brigade.for_count(unsteady);
    let lost = (lost > 0).then(|| format!("lost {} of its {} men", words::thousands(lost), words::thousands(before)));
    lost.into_iter()
        .chain((unsteady > 0).then(|| format!("has {} {brigades} in disorder", news::number(unsteady))))
        .collect()
}

/// `4 French rested at C5, and 5 French at Gotha (D5).`
fn group(view: &CommanderView, lot: Lot, all: &[Placed]) -> Entry {
    let (one, at, many) = match lot {
        Lot::FellBack => ("fell back", "to", "fell back"),
        Lot::Stood => ("stands", "at", "stand where they met the enemy"),
        Lot::HeldUp => ("was held up", "at", "were held up"),
        Lot::Marched => ("marched", "to", "marched"),
        Lot::Waited => ("stayed", "at", "stayed where they were"),
        Lot::Rested => ("rested", "at", "rested"),
        Lot::New => ("is", "at", "are in their places"),
    };
    let each = all.iter().enumerate().map(|(place, &(own, square))| {
        let lead_in = if place == 0 { one } else { &own.corps.name };
        format!("{lead_in} {at} {}", view.map.place(square))
    });
    let (who, did) = match all {
        [(first, _), ..] if all.len() <= LISTED => (first.corps.name.clone(), words::list(each)),
        _ => (words::capital(&news::so_many_corps(view, all.len())), many.into()),
    };
    let joined = match all.iter().flat_map(|(own, _)| &own.today.received).map(|(_, it)| u64::from(it.men)).sum() {
        0u64 => String::new(),
        men => format!(" {} came up.", words::count(men, "replacement", "replacements")),
    };
    Entry { who, did: format!("{did}{}", if joined.is_empty() { ".".into() } else { format!(";{joined}") }) }
}

/// Only if it has done anything.
fn headquarters(view: &CommanderView) -> Option<Entry> {
    let today = &view.headquarters.today;
    let (place, here) = (|square| view.map.place(square), view.headquarters.square);
    let rode = today.steps.last().map(|step| match step.to == here || today.retreat.is_some() {
        true => format!("moved to {}", place(step.to)),
        false => format!("moved to {}, then to {}", place(step.to), place(here)),
    });
    let stopped = today.gist.check.as_ref().map(|why| format!("was held up: {why}"));
    let did = words::list(rode.into_iter().chain(today.gist.deeds.iter().cloned()).chain(stopped));
    (!did.is_empty()).then(|| Entry { who: "Headquarters".into(), did: format!("{did}.") })
}
