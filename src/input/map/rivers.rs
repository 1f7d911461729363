//! A map's rivers, and their fords and bridges (rules 1.6 and 1.7).

use std::collections::{BTreeMap, HashMap};

use super::Places;
use crate::{
    files::{
        directory::Directory,
        limits, typed,
        yaml::{Field, Fields, Node, all, at_most},
    },
    ground::{Border, Crossing, Map, River},
};

/// The key that lists each kind.
const CROSSINGS: [(&str, Crossing); 3] =
    [("bridges", Crossing::Bridge), ("fords", Crossing::Ford), ("broken_bridges", Crossing::BrokenBridge)];

/// False if one was refused.
pub fn add_rivers(map: &mut Map, places: &Places, fields: &Fields<'_>) -> bool {
    let Some(field) = fields.get("rivers") else { return true };
    if !field.items().all(Field::is_mapping) {
        field.refuse::<()>("a river has no name", "Give its name and then its sides, as in Saale: [F1/G1, F2/G2].");
        return false;
    }
    let entries = fields.entries("rivers");
    if at_most(entries.iter().map(|(key, _)| *key), limits::RIVERS, "rivers").is_none() {
        return false;
    }
    let (mut names, mut taken, mut room) = (Directory::default(), HashMap::new(), limits::RIVER_SIDES);
    let rivers = all(entries.into_iter().map(|(key, course)| {
        let name = names.claim_name(key, "rivers")?;
        let sides = sides(course, map, places, &mut room)?;
        for &(side, field) in &sides {
            let other = taken.entry(side).or_insert_with(|| name.clone());
            if *other != name {
                let cure = "End the one that flows into the other at the corner where they meet.";
                return field.refuse(format!("{other} and {name} both run along {side}"), cure);
            }
        }
        let river = River { name, sides: sides.iter().map(|(side, _)| *side).collect() };
        joined_up(river, key, &sides)
    }));
    rivers.map(|rivers| map.set_rivers(rivers)).is_some()
}

fn joined_up(river: River, key: Field<'_>, sides: &[(Border, Field<'_>)]) -> Option<River> {
    let Some(&(first, _)) = sides.first() else {
        return key.refuse(format!("{} has no course", river.title()), "List its sides, as in [F1/G1, F2/G2].");
    };
    let joined = river.joined_to(first);
    let Some(&[(before, _), (after, field)]) = sides.windows(2).find(|pair| !joined.contains(&pair[1].0)) else {
        return Some(river);
    };
    field.refuse(
        format!("{} is not joined up between {before} and {after} (rule 1.6)", river.title()),
        format!("Name the sides between them, or write \"{before} to {after}\" for the straightest course."),
    )
}

/// Each side in the order given, with where it was written.
fn sides<'a>(course: Field<'a>, map: &Map, places: &Places, room: &mut usize) -> Option<Vec<(Border, Field<'a>)>> {
    let mut sides = Vec::new();
    all(course.items().map(|item| {
        for stretch in stretches(item.text()?) {
            let named = all(stretch.iter().map(|text| places.border(item.part(&Node::text(item.line(), text)))))?;
            for (place, &side) in named.iter().enumerate() {
                let run = if place == 0 { vec![side] } else { map.sides_between(named[place - 1], side) };
                let run = &run[usize::from(place > 0)..];
                *room = room.checked_sub(run.len()).or_else(|| {
                    item.refuse(limits::more_than(limits::RIVER_SIDES, "sides of river"), "Leave out the streams.")
                })?;
                sides.extend(run.iter().map(|&side| (side, item)));
            }
        }
        Some(())
    }))?;
    Some(sides)
}

/// `F1/G1 to F9/G9, F9/F10`: the sides that each stretch names.
fn stretches(text: &str) -> Vec<Vec<String>> {
    let joined = |text: String, sign: &str| text.replace(sign, "→");
    let stretch = |text: &str| {
        let text = [" to ", " To ", " TO ", "->", "...", "..", "…"].into_iter().fold(typed::one_line(text), joined);
        // A town's own name may have hyphens.
        let has_dashes = text.split(typed::is_dash).all(|part| part.contains('/'));
        text.split(|sign| sign == '→' || (has_dashes && typed::is_dash(sign))).map(|it| it.trim().to_owned()).collect()
    };
    text.split([',', ';', '\n']).filter(|text| !text.trim().is_empty()).map(stretch).collect()
}

pub fn add_crossings(map: &mut Map, places: &Places, fields: &Fields<'_>) {
    let mut listed = BTreeMap::new();
    for (key, crossing) in CROSSINGS {
        for field in fields.items(key) {
            let Some(border) = places.bank(field, map, crossing.name()) else { continue };
            match listed.insert(border, crossing).filter(|&other| other != crossing) {
                Some(other) => {
                    let cause = format!("{border} has both a {} and a {}", other.name(), crossing.name());
                    field.refuse::<()>(cause, "Keep one of them.");
                }
                None => map.set_crossing(border, Some(crossing)),
            }
        }
    }
}

/// A river's sides as a file lists them, with each straight reach written short.
pub fn written(river: &River) -> Vec<String> {
    let mut reaches = Vec::new();
    for course in river.courses() {
        let sides: Vec<_> = course.windows(2).filter_map(|ends| Border::joining(ends[0], ends[1])).collect();
        for reach in sides.chunk_by(|one, next| one.across() == next.across()) {
            match reach {
                [first, _, .., last] => reaches.push(format!("{first} to {last}")),
                _ => reaches.extend(reach.iter().map(Border::to_string)),
            }
        }
    }
    reaches
}
