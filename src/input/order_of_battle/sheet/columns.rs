//! What each column holds. Its heading often tells. If not, the columns beside it or its own cells do.

use std::collections::HashMap;

use super::{outline, strength};
use crate::{
    fault::Faults,
    files::{
        sheet::{Column, Table},
        typed,
    },
    forces::{BrigadeState, Grade, Quality},
    input::order_of_battle::brigade::{arm_named, quality_named, state_named, words_of},
    names,
};

pub const COLUMNS: &[Column] = &[
    &["army", "army name"],
    &["corps", "corps name", "korps", "formation"],
    &["division", "division name", "div"],
    &["brigade", "brigade name", "brigades", "bde"],
    &["unit", "unit name", "regiment", "regt", "name"],
    &["arm", "arms", "branch", "troop type", "unit type", "type", "kind"],
    &[
        "present",
        "current strength",
        "present strength",
        "strength present",
        "strength now",
        "strength current",
        "current men",
        "men present",
        "men now",
        "present for duty",
        "fit for duty",
        "effectives",
        "effective strength",
        "actual strength",
        "current",
        "actual",
        "remaining",
        "now",
    ],
    &[
        "full",
        "full strength",
        "strength full",
        "full men",
        "men full",
        "establishment",
        "paper strength",
        "nominal strength",
        "authorised strength",
        "authorized strength",
        "starting strength",
        "start strength",
        "original strength",
        "initial strength",
        "max strength",
        "original",
        "initial",
        "start",
        "max",
    ],
    &["men", "strength", "troops", "all ranks", "total strength", "total men", "number of men", "no of men", "str"],
    &["guns present", "current guns", "guns now"],
    &["full_guns", "guns full", "starting guns", "original guns"],
    &["guns", "cannon", "cannons", "pieces", "number of guns", "no of guns"],
    &["infantry", "inf", "foot"],
    &["cavalry", "cav", "horse"],
    &["artillery", "arty", "gunners"],
    &["state", "status"],
    &["grades", "grade"],
    &["type", "weight"],
    &["army_commander", "commander in chief", "c in c"],
    &["corps_commander", "corps general", "corps leader", "corps cdr", "corps co"],
    &[
        "division_commander",
        "divisional commander",
        "div commander",
        "division general",
        "div general",
        "division leader",
        "div cdr",
    ],
    &["brigade_commander", "brigadier", "bde commander", "unit commander", "brigade general", "brigade leader"],
    &["army_quality"],
    &["corps_quality", "corps commander quality", "corps commander rating"],
    &["division_quality", "division commander quality"],
    &["brigade_quality", "brigade commander quality"],
    &["ability", "commander quality", "commander rating", "general rating", "leader rating", "leadership"],
    &["rating", "troop rating", "troop quality", "unit quality", "troop class", "class", "experience", "training"],
    &["morale"],
    // Each level may have one of each.
    &["commander", "general", "leader", "commanded by", "cdr", "co"],
    &["commander 2", "commander", "general", "leader", "commanded by", "cdr", "co"],
    &["commander 3", "commander", "general", "leader", "commanded by", "cdr", "co"],
    &["commander 4", "commander", "general", "leader", "commanded by", "cdr", "co"],
    &["quality"],
    &["quality 2", "quality"],
    &["quality 3", "quality"],
];

/// A table has one of each of these.
pub const NEEDED: &[&[&str]] = &[
    &["brigade", "unit", "division"],
    &["arm", "infantry", "cavalry"],
    &["men", "present", "full", "infantry", "cavalry"],
];

/// Each level's column, and those for its commander and his quality.
pub const LEVELS: [[&str; 3]; 4] = [
    ["army", "army_commander", "army_quality"],
    ["corps", "corps_commander", "corps_quality"],
    ["division", "division_commander", "division_quality"],
    ["brigade", "brigade_commander", "brigade_quality"],
];
/// The columns for whoever leads what the row stands for, be it a corps, a division or a brigade.
pub const OF_THE_ROW: [&str; 3] = ["", "row_commander", "row_quality"];

const MEANINGS: [(&str, &str); 26] = [
    ("army", "the army"),
    ("corps", "the corps"),
    ("division", "the division"),
    ("brigade", "the brigade"),
    ("unit", "a part of the brigade, added into it"),
    ("arm", "infantry, cavalry or artillery"),
    ("men", "the men present"),
    ("full", "the men at full strength"),
    ("guns", "the guns present"),
    ("full_guns", "the full number of guns"),
    ("infantry", "the men who are infantry"),
    ("cavalry", "the men who are cavalry"),
    ("artillery", "the strength of the artillery"),
    ("state", "formed, shaken or routed"),
    ("grades", "the quality of the troops"),
    ("type", "the type of the troops"),
    ("army_commander", "the army's commander"),
    ("army_quality", "the quality of the army's commander"),
    ("corps_commander", "the corps' commander"),
    ("corps_quality", "the quality of the corps' commander"),
    ("division_commander", "the division's commander"),
    ("division_quality", "the quality of the division's commander"),
    ("brigade_commander", "the brigade's commander"),
    ("brigade_quality", "the quality of the brigade's commander"),
    ("row_commander", "the commander of the brigade, or of whatever its row heads"),
    ("row_quality", "the quality of that commander"),
];

#[derive(Clone, Debug, PartialEq)]
pub struct ColumnRead {
    pub file: String,
    pub heading: String,
    /// None if it is not used.
    pub meaning: Option<&'static str>,
}

pub fn account(table: &Table) -> Vec<ColumnRead> {
    let meaning = |key: &str| MEANINGS.iter().find(|(known, _)| *known == key).map(|&(_, meaning)| meaning);
    let read = |(heading, key): (String, Option<&str>)| ColumnRead {
        file: table.file().into(),
        heading,
        meaning: key.and_then(meaning),
    };
    table.headings().into_iter().map(read).collect()
}

/// Leaves each column that is used under one of the keys of [`MEANINGS`].
pub fn settle(table: &mut Table) -> Faults {
    levels(table);
    strengths(table);
    let commanders = commanders(table);
    qualities(table, commanders);
    let in_units = |key| {
        let heading = table.heading(key).filter(|it| words_of(it).iter().any(|word| strength::is_a_unit(word)))?;
        let cause = format!("the column {} does not count men", typed::excerpt(heading));
        Some(table.fault(cause, "Add a column headed Men, and rename this one."))
    };
    ["men", "full", "infantry", "cavalry"].into_iter().filter_map(in_units).collect()
}

/// The campaign has corps and brigades, whatever the sheet calls its highest and its lowest.
fn levels(table: &mut Table) {
    table.rename("unit", "brigade");
    table.rename("division", "brigade");
    let names_its_corps =
        table.tab().into_iter().chain(table.above().flat_map(|row| row.filled())).any(outline::is_corps);
    if !names_its_corps && !table.has("corps") {
        if table.rename("division", "corps") {
            table.rename("division_commander", "corps_commander");
            table.rename("division_quality", "corps_quality");
        } else if table.has("unit") && !table.values("unit").chain(table.values("brigade")).any(outline::is_corps) {
            table.rename("brigade", "corps");
            table.rename("brigade_commander", "corps_commander");
            table.rename("unit", "brigade");
        }
    }
    if !table.has("division") && !table.has("unit") && table.heading("brigade").is_some_and(outline::is_division) {
        table.rename("division_commander", "brigade_commander");
        table.rename("division_quality", "brigade_quality");
    }
}

fn strengths(table: &mut Table) {
    if table.has("arm") {
        table.rename("artillery", "guns");
        ["infantry", "cavalry", "artillery"].into_iter().for_each(|key| table.forget(key));
    } else {
        ["present", "men", "full"].into_iter().for_each(|key| table.forget(key));
    }
    // Beside those who are present, a plain Strength is the full one.
    for [present, plain, full] in [["present", "men", "full"], ["guns present", "guns", "full_guns"]] {
        if table.has(present) {
            table.rename(plain, full);
            table.forget(plain);
            table.rename(present, plain);
        }
    }
}

/// Gives the place of each column of commanders, with its level.
fn commanders(table: &mut Table) -> Vec<(usize, [&'static str; 3])> {
    let mut plain = ["commander", "commander 2", "commander 3", "commander 4"].to_vec();
    plain.retain(|key| table.has(key));
    for &key in &plain {
        let to_its_left =
            LEVELS.into_iter().filter(|level| table.has(level[0]) && table.place(level[0]) < table.place(key));
        let beside = to_its_left.max_by_key(|level| table.place(level[0]));
        let level = match beside {
            Some(level) if plain.len() > 1 => level,
            Some(level @ ["division", ..]) if !varies(table, key, &["corps", "division"]) => level,
            _ if table.has("corps") && !table.has("corps_commander") && !varies(table, key, &["corps"]) => LEVELS[1],
            _ => OF_THE_ROW,
        };
        table.rename(key, level[1]);
        table.forget(key);
    }
    LEVELS.into_iter().chain([OF_THE_ROW]).filter_map(|level| Some((table.place(level[1])?, level))).collect()
}

/// Whether a column says two things of one formation.
fn varies(table: &Table, key: &str, levels: &[&str]) -> bool {
    let (mut within, mut said) = (HashMap::new(), HashMap::new());
    table.records().any(|record| {
        let levels = || ["army"].iter().chain(levels);
        within.extend(levels().filter_map(|&level| Some((level, names::key(record.heading(level)?)))));
        let formation: Vec<_> = levels().map(|level| within.get(level).cloned()).collect();
        record.heading(key).filter(|name| !typed::is_nothing(name)).is_some_and(|name| {
            let name = names::key(name);
            *said.entry(formation).or_insert_with(|| name.clone()) != name
        })
    })
}

/// Quality, Rating and Morale may each be said of the troops or of a general. What is written under them tells which.
fn qualities(table: &mut Table, commanders: Vec<(usize, [&'static str; 3])>) {
    let is_a_generals = |word: &str| Quality::named(&names::key(word)).is_some();
    let is_a_grade = |word: &str| quality_named(word).is_some() || Grade::named(&word.to_uppercase()).is_some();
    for key in ["ability", "quality", "quality 2", "quality 3", "rating", "morale"] {
        let any = |test: &dyn Fn(&str) -> bool| table.values(key).any(test);
        let to_its_left = commanders.iter().filter(|(place, _)| Some(*place) < table.place(key)).max_by_key(|it| it.0);
        let level = to_its_left.or(commanders.last()).map_or(LEVELS[1], |&(_, level)| level);
        let may_be_a_generals = key == "ability" || key.starts_with("quality");
        // "Average" and "poor" are said of both.
        let is_of_troops = any(&|word| is_a_grade(word) && !is_a_generals(word))
            || (level == LEVELS[1] && key != "ability" && varies(table, key, &["corps"]));
        let meant = match key {
            "morale" if any(&|word| state_named(word).is_some_and(|it| it != BrigadeState::Formed)) => "state",
            _ if any(&|word| names::key(word) == Quality::Gifted.name()) => level[2],
            _ if may_be_a_generals && !is_of_troops && any(&is_a_generals) => level[2],
            _ if key != "ability" && any(&is_a_grade) => "grades",
            "morale" if any(&|word| state_named(word).is_some()) => "state",
            _ => key,
        };
        table.rename(key, meant);
        table.forget(key);
    }
    // With a column for the arm, Type has all sorts of things in it. With none, it may be for the arm.
    if table.has("type") && !table.values("arm").any(|arm| arm_named(arm).is_some()) {
        table.forget("arm");
        table.rename("type", "arm");
    }
}
