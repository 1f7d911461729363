mod limits;
mod reading;
mod roster;
mod skirmishers;

use super::{
    CLUB, check,
    figures::Rules,
    hex::Hex,
    limit::{Level, Limit},
    read,
};
use crate::{
    files::Source,
    tactical::{
        self, Changes, Figured,
        fixtures::{self, dice},
    },
};

/// Lines of `key: value`, and units as `r1 battalion 500 F5, state: disordered`, all parted by `;`. A name's first
/// letter gives its side. Red's edge is the west.
fn yaml(short: &str) -> String {
    let (mut head, mut units) = (String::from("sides: {Red: west, Blue: east}\n"), String::from("units:\n"));
    for item in short.split(';').map(str::trim).filter(|item| !item.is_empty()) {
        let (first, more) = item.split_once(',').unwrap_or((item, ""));
        if let (false, [name, kind, men, at]) = (first.contains(':'), &first.split(' ').collect::<Vec<_>>()[..]) {
            let side = if name.starts_with('r') { "Red" } else { "Blue" };
            units += &format!("  - {{name: {name}-, side: {side}, kind: {kind}, men: {men}, at: {at}, {more}}}\n");
        } else {
            head += &format!("{item}\n");
        }
    }
    head + &units
}

fn found_with(rules: &Rules, level: Level, short: &str) -> Vec<Limit> {
    let position =
        read::position(&Source::new("p.yaml", yaml(short))).unwrap_or_else(|faults| panic!("{short}\n{faults}"));
    check::breaches(&position, rules, level).iter().map(|finding| finding.limit).collect()
}

fn found(level: Level, short: &str) -> Vec<Limit> {
    found_with(&Rules::with(&Changes::new()), level, short)
}

/// The position breaks that limit and no other, and each one change to it keeps them all.
#[track_caller]
fn at_level(level: Level, limit: Limit, broken: &str, mends: &[(&str, &str)]) {
    assert_eq!(found(level, broken), [limit], "{broken}");
    assert_eq!(found(Level::First, broken), []);
    for (old, new) in mends {
        assert!(broken.contains(old), "{old}");
        assert_eq!(found(level, &broken.replacen(old, new, 1)), [], "{broken}: {old} to {new}");
    }
}

#[track_caller]
fn breaks(limit: Limit, broken: &str, mends: &[(&str, &str)]) {
    at_level(Level::Third, limit, broken, mends);
    assert!(Level::Second.has(limit) || !found(Level::Second, broken).contains(&limit));
}

#[test]
fn a_distance_is_the_fewest_steps() {
    for start in [Hex::new(6, 6), Hex::new(7, 6)] {
        let mut reached = std::collections::BTreeSet::from([start]);
        for steps in 1..5 {
            let touches = |hex: &Hex| reached.iter().any(|other| other.centre().distance(hex.centre()) < 1.8);
            reached = Hex::new(0, 0).block_to(Hex::new(14, 14)).filter(touches).collect();
            assert_eq!(reached, start.within(steps).collect());
        }
    }
}

#[test]
fn each_figure_that_is_changed_is_heeded() {
    let open = "r1 battalion 500 F5";
    let night = "time: after midnight; ground: {ford: G5}; r1 battalion 500 F5, melee: G5; b1 battalion 500 G5";
    let cases = [
        ("protected.building", "200", "ground: {building: G5}; r1 cavalry 300 F5, melee: G5; b1 battalion 249 G5"),
        (
            "retreat.men",
            "251",
            "r1 skirmishers 50 F5, type: pioneers; r2 guns 0 E5; b1 battalion 250 G5, retreat: F5, faces: west",
        ),
        ("skirmishers.escort", "249", "r1 battalion 249 F5; r2 skirmishers 50 F5, parent: r1; b1 cavalry 300 H5"),
        (
            "skirmishers.stack.woods",
            "none",
            &format!("ground: {{forest: F5}}; {open}; r2 skirmishers 400 F5, parent: r1"),
        ),
        ("night.crossings_all_night", "yes", night),
        ("remnants.under", "49", "r1 battalion 49 F5, melee: G5; b1 battalion 100 G5"),
        ("stragglers.cavalry", "249", "front: D1-D9; r1 cavalry 249 F5"),
        ("stragglers.behind", "3", "front: D1-D9; r1 cavalry 249 F5"),
    ];
    for (figure, value, position) in cases {
        let changes = Changes::from([tactical::check_figure(&format!("club.{figure}"), value).unwrap()]);
        assert_eq!(found(Level::Third, position).len(), 1, "{figure}");
        assert_eq!(found_with(&Rules::with(&changes), Level::Third, position), [], "{figure}");
    }
}

#[test]
fn the_referee_answers_as_the_checker_does() {
    let cases = [
        ("melee", "attacker.kind=cavalry ground=village", "Not allowed at level 3: protected hex."),
        ("melee", "attacker.kind=cavalry ground=building defender.men=250", "Allowed at level 3."),
        ("melee", "attacker.kind=cavalry attacker.through", "Not allowed at level 3: cavalry through infantry."),
        ("melee", "attacker.kind=skirmishers attacker.officer attacker.beside=1", "Allowed at level 3."),
        ("melee", "attacker.kind=skirmishers attacker.officer", "Not allowed at level 3: skirmishers' melee."),
        ("melee", "attacker.disordered time=after-midnight", "Not allowed at level 3: disordered attack and night."),
        ("melee", "attacker.disordered level=2", "Allowed at level 2."),
        ("skirmishers", "parent=3 cavalry=3 type=light", "Allowed at level 3."),
        ("skirmishers", "parent=3 units=3", "Not allowed at level 3: skirmishers' leash and skirmishers' stacking."),
        ("skirmishers", "cavalry=2 screened", "Allowed at level 3."),
        ("skirmishers", "behind", "Not allowed at level 3: skirmishers behind the enemy."),
        ("retreat", "blocker=skirmishers men=250", "Not allowed at level 3: blocked retreat."),
        ("retreat", "blocker=skirmishers men=249", "Allowed at level 3."),
        ("wagon", "taken=cavalry escort", "Allowed at level 3."),
        ("wagon", "escort", "Not allowed at level 3: captured wagon."),
        ("stragglers", "infantry=499 ground=town", "Not allowed at level 3: stragglers."),
        ("stragglers", "infantry=499 does=go-home", "Allowed at level 3."),
        ("stragglers", "infantry=500 ground=town does=raid", "Allowed at level 3."),
        ("stragglers", "infantry=1000 ground=town does=attack", "Not allowed at level 3: raiders."),
    ];
    for (name, keys, result) in cases {
        let said = fixtures::settle(&CLUB, &Changes::new(), &format!("{name} {keys}"), &[]).unwrap().result;
        assert_eq!(said, result, "{name} {keys}");
    }
}
