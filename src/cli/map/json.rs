//! `map --json`.

use serde_json::{Value, json};

use crate::{
    ground::Town,
    reports::map::{Counter, CounterKind, Picture, scenery},
};

pub fn picture(theatre: &str, picture: &Picture) -> Value {
    let (map, sides) = (&*picture.map, &picture.sides);
    let marks: Vec<_> = map.squares().map(|square| map.terrain(square).mark).collect();
    let legend = scenery::terrains(map).map(|(terrain, _)| {
        json!({"mark": terrain.mark, "name": terrain.name, "going": terrain.going.name(), "blocks_sight": terrain.blocks_sight})
    });
    let arrows = (picture.arrows.iter())
        .map(|arrow| json!({"kind": arrow.kind.name(), "side": sides[arrow.side.index()], "squares": arrow.squares}));
    let battles = picture.battles.iter().map(|battle| {
        json!({"label": battle.label, "point": battle.point, "table": battle.table.squares().collect::<Vec<_>>()})
    });
    let town = |town: &Town| json!({"name": town.name, "square": town.square, "size": town.size.name()});
    json!({
        "name": theatre,
        "title": picture.title,
        "date": picture.date,
        "sides": sides,
        "grid": marks.chunks(map.columns().into()).map(String::from_iter).collect::<Vec<_>>(),
        "legend": legend.collect::<Value>(),
        "roads": map.road_runs().map(|(from, to)| format!("{from}-{to}")).collect::<Value>(),
        "rivers": map.rivers().iter().map(|river| json!({"name": river.name, "sides": river.sides})).collect::<Value>(),
        "crossings": map.crossings().map(|(side, kind)| json!({"side": side, "kind": kind.name()})).collect::<Value>(),
        "towns": map.towns().iter().map(town).collect::<Value>(),
        "counters": picture.counters.iter().map(|one| counter(one, sides)).collect::<Value>(),
        "arrows": arrows.collect::<Value>(),
        "battles": battles.collect::<Value>(),
    })
}

fn counter(counter: &Counter, sides: &[String; 2]) -> Value {
    let (kind, seen) = match counter.kind {
        CounterKind::Corps => ("corps", None),
        CounterKind::Headquarters => ("headquarters", None),
        CounterKind::Sighting { date, .. } => ("sighting", Some(date)),
    };
    let known = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    json!({
        "kind": kind,
        "square": counter.square,
        "side": sides[counter.side.index()],
        "name": known(&counter.name),
        "strength": known(&counter.strength),
        "broken": counter.broken,
        "seen": seen,
    })
}
