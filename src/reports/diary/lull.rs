//! What there is to tell on a day without a battle. Marches and withdrawals are hidden (rule 11.4), so it is the
//! ground and the battles gone by. Each thing is told on one day of a lull, and then no more.

use std::collections::BTreeMap;

use super::{
    fortunes::{Fortunes, LULL},
    meaning,
    prose::{self, Told, in_words, so_many},
};
use crate::{
    forces::Side,
    ground::Town,
    view::public::{Figure, PublicTheatre},
    words,
};

const MOST_PLACES: usize = 6;

/// Empty but for the diary's first day.
pub fn opening(theatre: &PublicTheatre, day: u32) -> Vec<String> {
    if day != *theatre.days.start() {
        return Vec::new();
    }
    let (map, name) = (&theatre.map, &theatre.name);
    let is_wide = map.columns() >= map.rows();
    let along = |town: &&Town| if is_wide { town.square.column } else { town.square.row };
    let ends = map.towns().iter().min_by_key(along).zip(map.towns().iter().max_by_key(along));
    let [near, far] = if is_wide { ["west", "east"] } else { ["north", "south"] };
    let country = ends.filter(|(one, other)| along(one) < along(other)).map_or(String::new(), |(one, other)| {
        format!(", from {} in the {near} to {} in the {far}", one.name, other.name)
    });
    let [first, second] = Side::BOTH.map(|side| prose::nation(theatre, side));
    let ways = [
        format!("{first} and {second} took the field in {name}{country}."),
        format!("in {name} the ground in dispute ran{}.", country.trim_start_matches(',')),
        format!("{first} and {second} were to contest {name}{country}."),
        format!("the campaign opened in {name}{country}."),
        format!("{name} was the scene of another contest{country}."),
    ];
    let opening = match day {
        1 if country.is_empty() => ways[0].clone(),
        1 => prose::turn(theatre, 0, ways),
        _ => format!("the diary finds {first} and {second} already in the field in {name}{country}."),
    };
    [opening].into_iter().chain(theatre.terms.iter().cloned()).collect()
}

/// Empty if there is nothing fresh.
pub fn news(theatre: &PublicTheatre, day: u32) -> Vec<String> {
    let (fortunes, name) = (Fortunes::on(theatre, day), &theatre.name);
    let Some(last) = theatre.battles_in(0..=day).last() else {
        // One theatre a day, or a page would be a gazetteer.
        let is_its_turn = day - theatre.eve() == 2 + theatre.place;
        return if is_its_turn { ground(theatre) } else { Vec::new() };
    };
    Vec::from_iter(match day - last.day {
        1 => Told::all(theatre, last.day..=last.day).max_by_key(|it| it.toll()).and_then(remnant),
        2 if fortunes.told().any(|told| told.town() != Told(theatre, last).town()) => fortunes.fields(),
        LULL => fortunes.cost().map(|cost| format!("the fighting in {name} had died down. {}", words::capital(&cost))),
        4 => fortunes.veteran(),
        _ => None,
    })
}

/// Until the towns are counted (rule 17.1), now and then.
pub fn days_left(theatre: &PublicTheatre, day: u32) -> Option<String> {
    let is_decided = theatre.verdict.is_some() && day == theatre.latest();
    let left = theatre.last_day?.checked_sub(day).filter(|left| matches!(left, 1 | 3 | 7) && !is_decided)?;
    Some(format!("{} remained before the towns of {} were to be counted.", so_many(left, "day"), theatre.name))
}

/// One sentence for all the theatres that have nothing else to tell.
pub fn in_brief(theatres: &[(&PublicTheatre, u32)]) -> Option<String> {
    let (mut unfought, mut quiet) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
    for &(theatre, day) in theatres {
        let last = theatre.battles_in(0..=day).last();
        let days = day - last.map_or(theatre.eve(), |battle| battle.day);
        let kind = if last.is_none() && theatre.eve() == 0 { &mut unfought } else { &mut quiet };
        kind.entry(days).or_default().push(&theatre.name);
    }
    let &(theatre, day) = theatres.first()?;
    let last = theatre.battles_in(0..=day).last().filter(|_| theatres.len() == 1);
    let spans = quiet.iter().map(|(&days, names)| format!("for {} in {}", length(days), words::list(names)));
    let quiet = match last.map(|last| (Told(theatre, last).name(), day - last.day, &theatre.name)) {
        _ if quiet.is_empty() => None,
        Some((battle, 1, name)) => Some(format!("{name} saw no battle on the day after the {battle}.")),
        Some((battle, days, name)) => {
            let ways = [
                format!("{} had passed in {name} since the {battle}, without another.", length(days)),
                format!("the {battle}, {} before, was still the last in {name}.", length(days)),
                format!("{name} had seen no battle in the {} since the {battle}.", so_many(days, "day")),
            ];
            Some(prose::turn(theatre, day, ways))
        }
        None => {
            let ways = ["there had been no battle", "the armies had not fought", "no field had been contested"];
            Some(format!("{} {}.", ways[day as usize % ways.len()], words::list(spans)))
        }
    };
    let unfought = unfought.into_iter().map(|(days, names)| {
        let (span, nth) = (length(days), prose::nth(days));
        match days % 3 {
            0 => format!("on the {nth} day the armies in {} had still not come to battle.", words::list(names)),
            1 => format!("{span} of campaigning had brought no battle in {}.", words::choices(names)),
            _ => format!("after {span} the first battle was still to come in {}.", words::list(names)),
        }
    });
    Some(prose::paragraph(quiet.into_iter().chain(unfought)))
}

fn length(days: u32) -> String {
    match days {
        1 => "a day".into(),
        7 => "a week".into(),
        14 => "a fortnight".into(),
        _ => so_many(days, "day"),
    }
}

/// What each side had left, where the figures allow that sum.
fn remnant(told: Told) -> Option<String> {
    let left = |side: Side| {
        let host = told.host(side);
        let men = host.men.men.checked_sub(host.lost.men).filter(|&men| men > 0)?;
        let is_whole = told.1.carried && host.places.iter().all(|place| place.survived);
        is_whole.then(|| prose::men(Figure { men, step: host.men.step.max(host.lost.step) }))
    };
    let side = told.1.winner.map_or(Side::First, Side::enemy);
    let (one, its, other, their) = (told.corps(side), left(side)?, told.corps(side.enemy()), left(side.enemy())?);
    let ways = [
        format!("the {} had left {one} with {its}, and {other} with {their}.", told.name()),
        format!("{one} had come out of the {} with {its}, against {their} for {other}.", told.name()),
    ];
    Some(told.pick(0, ways))
}

/// What the map shows to matter: its crossings, and its towns with walls or with most roads.
fn ground(theatre: &PublicTheatre) -> Vec<String> {
    let map = &theatre.map;
    let few = |towns: Vec<&Town>| {
        (1..=MOST_PLACES).contains(&towns.len()).then(|| words::list(towns.iter().map(|town| &town.name)))
    };
    let by = |kind| {
        let squares = map.squares().filter(|&square| meaning::crossing(map, square) == Some(kind));
        few(prose::distinct(squares.filter_map(|square| map.nearest_town(square))))
    };
    let roads = |town: &Town| map.road_sides(town.square).count() as u32;
    let most = map.towns().iter().map(roads).max().unwrap_or(0);
    let hubs = few(map.towns().iter().filter(|town| most > 2 && roads(town) == most).collect());
    let walled = few(map.towns().iter().filter(|town| map.fortresses.contains(&town.square)).collect());
    let facts = [
        by("bridge").map(|towns| format!("the bridges lay by {towns}")),
        by("pass").map(|towns| format!("the way through the mountains was by {towns}")),
        hubs.map(|towns| format!("{} roads met at {towns}", in_words(most))),
        walled.map(|towns| format!("{towns} had walls")),
    ];
    let (facts, name) = (words::join(facts.into_iter().flatten(), "; "), &theatre.name);
    let ways = [
        format!("no battle had yet been fought in {name}, where {facts}."),
        format!("{name} still waited for its first battle. There {facts}."),
        format!("the armies in {name} had not yet fought. As to their ground, {facts}."),
    ];
    Vec::from_iter((!facts.is_empty() && theatre.eve() == 0).then(|| prose::turn(theatre, 0, ways)))
}
