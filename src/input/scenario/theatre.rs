//! One theatre of a scenario: its map, its two sides, and its corps in their squares (rule 1.1).

use std::collections::HashMap;

use super::{Reading, army::ListedArmy, shelf::MAPS, within};
use crate::{
    engine::Theatre,
    forces::{Army, ArmyId, Corps, CorpsId, Side},
    ground::{Map, Square},
    input::{
        limits,
        map::{self, Places},
        order_of_battle::counted,
        settings,
        yaml::{Field, all},
    },
    names, words,
};

impl Reading<'_> {
    pub(super) fn theatre(&mut self, field: Field<'_>) -> Option<Theatre> {
        let fields = field.fields("a theatre", &["name", "map", "rules", "armies"])?;
        let rules = fields.get("rules").map_or(self.rules.clone(), |field| settings::read(field, self.rules.clone()));
        let name = fields
            .need("name")
            .and_then(|field| field.name().filter(|name| self.theatre_names.claim(name, field, "theatres").is_some()));
        let map = fields.need("map").and_then(|field| self.map(field));
        let places = map.as_ref().map(Places::of);
        let listed = counted(fields.need("armies")?, limits::ARMIES, "armies")?;
        within(field, &mut self.armies, listed.len(), limits::ARMIES, "armies")?;
        let ground = map.as_ref().zip(places.as_ref());
        let armies = all(listed.into_iter().map(|field| self.army(field, ground, rules.points)))?;
        let (sides, mut map, name) = (sides(field, &armies)?, map?, name.unwrap_or_default());
        if map.name.is_empty() {
            map.name.clone_from(&name);
        }
        let mut theatre = Theatre::new(name, String::new(), self.start, rules, map, sides);
        let mut held = HashMap::new();
        for army in armies {
            enlist(&mut theatre, army, &mut held);
        }
        Some(theatre)
    }

    fn map(&mut self, field: Field<'_>) -> Option<Map> {
        // Past the limit no further map is read.
        within(field, &mut self.squares, 0, limits::SQUARES, "squares")?;
        let map = if field.is_mapping() {
            map::read(field)?
        } else {
            field.adopt(map::from_source(&self.shelf.fetch(field, MAPS)?))?
        };
        within(field, &mut self.squares, map.area(), limits::SQUARES, "squares").map(|()| map)
    }
}

/// In the order first named.
fn sides(theatre: Field<'_>, armies: &[ListedArmy<'_>]) -> Option<[String; 2]> {
    let mut sides: Vec<String> = Vec::new();
    for army in armies {
        if sides.iter().any(|side| names::key(side) == names::key(&army.side)) {
            continue;
        }
        if sides.len() == Side::BOTH.len() {
            let cause = format!("{} is a third side, and a theatre has two (rule 1.1)", army.side);
            return army.fields.get("side")?.refuse(cause, format!("Put the army on {}.", words::choices(&sides)));
        }
        sides.push(army.side.clone());
    }
    let cause = format!("all the armies here are {}, and a theatre has two sides (rule 1.1)", words::list(&sides));
    sides.try_into().ok().or_else(|| theatre.refuse(cause, "Add an army of the other side."))
}

/// `held` has the corps that already stand in each square.
fn enlist(theatre: &mut Theatre, listed: ListedArmy<'_>, held: &mut HashMap<Square, Vec<CorpsId>>) {
    let id = ArmyId(theatre.armies.len());
    let side = if names::key(&listed.side) == names::key(&theatre.sides[0]) { Side::First } else { Side::Second };
    let army = Army::new(listed.name, side, listed.commander, listed.headquarters, listed.base);
    theatre.armies.push(Army { player: listed.player, ..army });
    for (corps, post) in listed.corps {
        let corps = Corps::new(corps.name, id, side, corps.commander, corps.brigades, post.map(|post| post.square));
        if let Some(post) = post {
            let others = held.entry(post.square).or_default();
            check_room(theatre, &corps, others, post.field);
            others.push(CorpsId(theatre.corps.len()));
        }
        theatre.corps.push(corps);
    }
}

/// Rules 4.4 and 4.5.
fn check_room(theatre: &Theatre, corps: &Corps, others: &[CorpsId], field: Field<'_>) -> Option<()> {
    let (first, square) = (&theatre[*others.first()?], corps.square?);
    let both = format!("{} and {} are both at {square}", first.name, corps.name);
    if first.side != corps.side {
        field.refuse(format!("{both}, and enemies never share a square (rule 4.5)"), "Move one of them.")
    } else if others.len() >= theatre.rules.stacking as usize {
        let room = words::count(theatre.rules.stacking, "corps", "corps");
        field.refuse(format!("{both}, which has room for {room} (rule 4.4)"), "Move one of them, or raise stacking.")
    } else {
        Some(())
    }
}
