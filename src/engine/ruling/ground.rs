//! Rule 10.5: the umpire changes the map.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::{Told, troops};
use crate::{
    engine::{
        Draft, Event, Theatre,
        options::{Convoy, road},
        orders,
    },
    fault::{Fault, Faults, Result, refuse},
    forces::Unit,
    ground::{Border, Crossing, Direction, Map, Square},
    words,
};

/// More than this many places are counted, and not named.
const NAMED: usize = 12;

pub(super) fn change(draft: &mut Draft, mut map: Map) -> Result<Told> {
    let old = Arc::clone(&draft.map);
    if map.last_square() != old.last_square() {
        let cause =
            format!("this map ends at {}, and that of {} at {}", map.last_square(), draft.name, old.last_square());
        return refuse(cause, "Keep its columns and rows as they are.");
    }
    (map.name, map.scale, map.keeps_to_roads) = (old.name.clone(), old.scale, old.keeps_to_roads);
    let changes = [terrain(&old, &map), roads(&old, &map), rivers(&old, &map), towns(&old, &map), looks(&old, &map)];
    let what = words::join(changes.concat(), " ");
    if what.is_empty() {
        return refuse("this would leave the map as it is", "Check what you have named.");
    }
    stranded(draft, &map).chain(towns_in_use(draft, &map)).collect::<Faults>().or(())?;
    let convoys = draft.options.convoys.iter().map(|convoy| sent_on(convoy, &map)).collect();
    draft.record(Event::MapChanged { map: Arc::new(map), convoys });
    troops::look_again(draft);
    if draft.today.night_fell {
        orders::check_again(draft);
    }
    Ok(Told { what, armies: draft.army_ids().collect(), units: Vec::new() })
}

/// By the best road that there now is. With none, it stops where it is.
fn sent_on(convoy: &Convoy, map: &Map) -> Convoy {
    match road(map, convoy.square, convoy.to) {
        Some(steps) => Convoy { steps, ..convoy.clone() },
        None => Convoy { to: convoy.square, steps: Vec::new(), ..convoy.clone() },
    }
}

fn stranded(theatre: &Theatre, map: &Map) -> impl Iterator<Item = Fault> {
    let units = theatre.units().filter_map(|unit| {
        let whose = format!("the headquarters of {}", theatre[theatre.army_of(unit)].name);
        Some((theatre.square_of(unit)?, if let Unit::Corps(id) = unit { theatre[id].name.clone() } else { whose }))
    });
    let bases = theatre.armies.iter().map(|army| (army.base, format!("the base of {}", army.name)));
    let promised = theatre.today.promised().map(|(corps, square)| (square, theatre[corps].name.clone()));
    let options = &theatre.options;
    let posts = options.garrisons.keys().map(|&at| (at, "a garrison".into()));
    let stores = options.depots.keys().map(|&at| (at, "a depot".into()));
    let all = units.chain(bases).chain(promised).chain(posts).chain(stores);
    all.filter(|&(square, _)| theatre.map.can_hold_a_corps(square) && !map.can_hold_a_corps(square)).map(
        |(at, what)| {
            let cause =
                format!("{} would be {} with no road, and {what} is there", map.place(at), map.terrain(at).name);
            Fault::new(cause, "Move it first, or leave that square open.")
        },
    )
}

fn towns_in_use(theatre: &Theatre, map: &Map) -> impl Iterator<Item = Fault> {
    let (options, old) = (&theatre.options, &theatre.map);
    let terms = options.victory.iter().flat_map(|victory| {
        let to_hold = victory.hold.iter().flatten().flat_map(|hold| &hold.towns);
        to_hold.chain(victory.points.iter().flat_map(|points| points.towns.keys()))
    });
    let towns = terms.map(|at| (at, "is named in the terms of victory"));
    let towns = towns.chain(options.depots.keys().map(|at| (at, "has a depot")));
    let towns = towns.filter(|&(&at, _)| old.town_at(at).is_some() && map.town_at(at).is_none());
    let walls = options.garrisons.keys().filter(|at| !map.fortresses.contains(at)).map(|at| (at, "has a garrison"));
    towns.chain(walls).map(|(&at, why)| Fault::new(format!("{} {why}", old.place(at)), "Leave that town as it is."))
}

fn some(squares: &BTreeSet<Square>) -> String {
    if squares.len() > NAMED { words::count(squares.len(), "square", "squares") } else { words::list(squares) }
}

fn terrain(old: &Map, new: &Map) -> Vec<String> {
    let mut changed = BTreeMap::<_, BTreeSet<_>>::new();
    for square in new.squares().filter(|&square| new.terrain(square) != old.terrain(square)) {
        changed.entry(&new.terrain(square).name).or_default().insert(square);
    }
    let told = |(name, squares): (_, BTreeSet<_>)| {
        format!("{} {} now {name}.", some(&squares), if squares.len() == 1 { "is" } else { "are" })
    };
    changed.into_iter().map(told).collect()
}

fn roads(old: &Map, new: &Map) -> Vec<String> {
    let only_in = |has: &Map, lacks: &Map| {
        let steps = has.squares().flat_map(|square| [Direction::East, Direction::South].map(|side| (square, side)));
        let steps = steps.filter(|&(square, side)| has.road_leaves(square, side) && !lacks.road_leaves(square, side));
        steps.filter_map(|(square, side)| Border::of(square, side)).flat_map(Border::squares).collect::<BTreeSet<_>>()
    };
    let both = [("A new road links", only_in(new, old)), ("The road is gone that linked", only_in(old, new))];
    both.iter().filter(|(_, all)| !all.is_empty()).map(|(what, all)| format!("{what} {}.", some(all))).collect()
}

fn rivers(old: &Map, new: &Map) -> Vec<String> {
    let named = |map: &Map, name: &str| map.rivers().iter().any(|river| river.name == name);
    let gone = old.rivers().iter().filter(|river| !named(new, &river.name)).map(|it| (it, "is no longer on the map"));
    let changed = new.rivers().iter().filter(|river| !old.rivers().contains(river));
    let changed = changed.map(|it| (it, if named(old, &it.name) { "has a new course" } else { "is now on the map" }));
    let courses = gone.chain(changed).map(|(river, how)| format!("{} {how}.", words::capital(&river.title())));
    let sides: BTreeSet<_> = old.crossings().chain(new.crossings()).map(|(side, _)| side).collect();
    let crossings = sides.into_iter().filter_map(|side| {
        let river = new.river_on(side)?.title();
        Some(match (old.crossing(side), new.crossing(side)) {
            (was, is) if was == is => return None,
            (_, Some(Crossing::BrokenBridge)) => format!("The bridge over {river} at {side} is broken."),
            (_, Some(is)) => format!("There is now a {} over {river} at {side}.", is.name()),
            (_, None) => format!("Nothing now crosses {river} at {side}."),
        })
    });
    courses.chain(crossings).collect()
}

fn towns(old: &Map, new: &Map) -> Vec<String> {
    let described = |map: &Map, square| {
        let (town, walled) = (map.town_at(square)?, if map.fortresses.contains(&square) { "walled " } else { "" });
        Some(format!("{}, a {walled}{}", town.name, town.size.name()))
    };
    let squares: BTreeSet<_> = old.towns().iter().chain(new.towns()).map(|town| town.square).collect();
    let told = |square| match described(new, square) {
        is if is == described(old, square) => None,
        Some(is) => Some(format!("At {square} there is now {is}.")),
        None => Some(format!("{} is no longer a town.", old.place(square))),
    };
    squares.into_iter().filter_map(told).collect()
}

/// What no rule of the march looks at.
fn looks(old: &Map, new: &Map) -> Vec<String> {
    let all = [(old.picture != new.picture, "The map's picture"), (old.boards != new.boards, "Its list of boards")];
    all.into_iter().filter(|(has_changed, _)| *has_changed).map(|(_, what)| format!("{what} is changed.")).collect()
}
