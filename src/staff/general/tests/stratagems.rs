//! The orders that the club rules add, each where it pays.

use super::{OURS, field_with, plan, play_day, play_out, square, with_victory};
use crate::{
    engine::Theatre,
    forces::{CorpsId, Side, Task},
    ground::Bridge,
};

const FIRST: CorpsId = CorpsId(0);

fn club(ours: &[&str], theirs: &[&str], edit: impl Fn(String) -> String) -> Theatre {
    field_with(ours, theirs, |yaml| edit(yaml) + "\nrules: {preset: club}")
}

fn tasks(theatre: &Theatre) -> Vec<Task> {
    plan(theatre, OURS).1.orders.into_iter().flat_map(|proposed| proposed.order.tasks).collect()
}

#[test]
fn rule_20_3_it_forces_the_march_to_be_in_the_objective_tonight() {
    let mut theatre = club(&["A4"], &["I7"], |yaml| yaml);
    play_day(&mut theatre, &[OURS]);
    assert_eq!((theatre[FIRST].square, theatre[FIRST].fatigue), (Some(square("E4")), 1));
}

#[test]
fn rule_20_3_it_forces_a_tired_corps_only_for_a_prize() {
    for (from, forces) in [("A4", false), ("E4", true)] {
        let mut theatre = club(&[from], &["A1"], with_victory("{hold: {Red: {towns: [Jena], nights: 2}}}"));
        theatre[FIRST].fatigue = 3;
        assert_eq!(tasks(&theatre).contains(&Task::Forced), forces, "from {from}");
    }
}

#[test]
fn rule_20_10_it_digs_in_where_it_waits() {
    let mut theatre = club(&["E4"], &["I7"], |yaml| yaml);
    play_day(&mut theatre, &[OURS]);
    assert!(theatre[FIRST].entrenched && !tasks(&theatre).contains(&Task::Entrench));
}

#[test]
fn rule_20_6_it_pursues_the_enemy_whom_it_attacks() {
    assert!(tasks(&club(&["C4", "C5"], &["E4"], |yaml| yaml)).contains(&Task::Pursue));
}

#[test]
fn rule_20_7_it_mends_the_only_bridge_to_its_objective() {
    let mut theatre = club(&["C2"], &["A7"], |yaml| {
        let yaml = with_victory("{hold: {Red: {towns: [Gotha, Jena], nights: 1}}}")(yaml);
        yaml.replace("roads:", "rivers: {Saale: [G1/H1 to G7/H7]}, roads:")
    });
    let bridge: Bridge = theatre.map.bridges_at(square("G4")).into_iter().next().unwrap();
    theatre.options.bridges.insert(bridge, false);
    assert_eq!(play_out(&mut theatre, 10), Some(Side::First));
    assert_eq!(theatre.bridge_stands(bridge), Some(true));
}

#[test]
fn rule_14_3_it_leaves_one_garrison_in_walls_that_count() {
    let mut theatre = club(&["C4"], &["I7"], |yaml| yaml.replace("roads:", "fortresses: [Gotha], roads:"));
    (0..3).for_each(|_| play_day(&mut theatre, &[OURS]));
    assert_eq!(Vec::from_iter(theatre.options.garrisons.keys()), [&square("E4")]);
    assert_eq!(theatre[FIRST].away.len(), 1);
}

#[test]
fn rule_14_1_its_cavalry_takes_a_lesser_town_and_comes_home() {
    let mut theatre = club(&["A4"], &["I1"], |yaml| {
        let yaml = with_victory("{points: {last_day: 9, towns: {Gotha: 900, Jena: 1}}}")(yaml);
        yaml.replace("Guard, arm: infantry, men: 8000", "Horse, arm: cavalry, men: 1000")
            .replace("Jena: I4", "Jena: C7")
    });
    let mut rode = Vec::new();
    for _ in 0..7 {
        play_day(&mut theatre, &[OURS]);
        rode.extend(theatre.corps_on_map().filter(|&(id, _)| theatre[id].is_detachment).map(|(_, at)| at));
    }
    assert!(rode.contains(&square("C7")), "{rode:?}");
    assert!(theatre[FIRST].away.is_empty(), "{rode:?}");
}
