//! The rules that need a table, each with chosen dice. Red's edge is the west, and Blue's the east.

use super::{
    super::{charges::Charge, victory::Reason},
    *,
};
use crate::{ground::Square, tactical::grid::rules::Manner, words};

const PASS: [i32; 2] = [6, 6];
const FAIL: [i32; 2] = [1, 2];
const MISS: [i32; 12] = [1; 12];
const HIT: [i32; 12] = [6; 12];

/// So many sixes in twelve dice.
fn hits(count: usize) -> [i32; 12] {
    std::array::from_fn(|die| if die < count { 6 } else { 1 })
}

/// Ten squares by three. A unit is its type and its square, then any other keys. E1 is a wood, and E3 an obstacle.
fn battle(head: &str, red: &[&str], blue: &[&str]) -> Battle {
    let units = |units: &[&str]| {
        words::join(units.iter().map(|unit| format!("{{type: {}}}", unit.replacen(' ', ", at: ", 1))), ", ")
    };
    let (red, blue) = (units(red), units(blue));
    let sides = format!("[{{side: Red, edge: west, units: [{red}]}}, {{side: Blue, edge: east, units: [{blue}]}}]");
    read(&format!("{head}\nground: |\n  ....w.....\n  ..........\n  ....o.....\nsides: {sides}"), &[]).unwrap()
}

/// Where each unit ends, with ! if it is in disorder. Every die must be used.
#[track_caller]
fn after(red: &[&str], blue: &[&str], dice: &[&[i32]], act: impl FnOnce(&mut Table<'_>)) -> String {
    let (battle, mut dice) = (battle("", red, blue), Dice::thrown(&dice.concat(), false));
    let mut table = Table::new(&battle, &mut dice);
    Side::BOTH.into_iter().for_each(|side| table.bring_on(side));
    act(&mut table);
    let place = |(place, troop): (&Place, &crate::tactical::grid::rules::Troop)| match place {
        Place::At(square) => format!("{square}{}", if troop.disordered { "!" } else { "" }),
        other => format!("{other:?}"),
    };
    let places = words::join(table.places.iter().zip(&table.troops).map(place), " ");
    assert_eq!(dice.fault(), None, "{places}");
    places
}

/// The first unit attacks the last, along its row.
fn charge(table: &mut Table<'_>) {
    let target = table.units.len() - 1;
    let (beside, moves) =
        (table.square(target).unwrap().offset(-1, 0).unwrap(), table.rules.of(table.troops[0].of).moves);
    let path = table.charge_reach(0, moves).path_to(beside);
    table.charge(0, Charge { target, path, allowance: moves as usize, is_pursuit: false });
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

#[test]
fn a_move_is_never_diagonal_and_only_a_gun_shares_a_square() {
    after(&["crossbows A1", "light-gun B1", "reiters A2"], &["reiters C1"], &[], |table| {
        assert_eq!(words::join(table.reach(0, 2).ends().map(|(square, _)| square), " "), "A1 B1 B2");
        assert!(!table.sees(0, square("A1"), square("C1")) && table.sees(0, square("A1"), square("B2")));
        assert!(!table.sees(3, square("C1"), square("F1")) && table.sees(3, square("C3"), square("F3")));
    });
}

#[test]
fn a_retreat_goes_on_through_friends_who_test_or_are_disordered() {
    let (red, blue) = (["crossbows D2", "reiters C2", "reiters B2"], ["reiters J2"]);
    assert_eq!(after(&red, &blue, &[&FAIL, &PASS], |table| table.retreat(0, false)), "A2 C2! B2 J2");
    assert_eq!(after(&red, &blue, &[&PASS, &PASS, &FAIL], |table| table.retreat(0, true)), "A2! C2 B2 J2");
    assert_eq!(after(&["reiters D2"], &["reiters B2"], &[], |table| table.retreat(0, true)), "C2 B2");
    assert_eq!(after(&["reiters B2"], &blue, &[], |table| table.retreat(0, true)), "A2 J2");
}

#[test]
fn a_unit_in_disorder_only_rallies() {
    let turn = |dice: &[i32]| {
        after(&["reiters D2, disordered: yes"], &["crossbows E2"], &[dice], |table| table.play_side(Side::First))
    };
    assert_eq!([turn(&PASS), turn(&FAIL)], ["D2 E2", "B2! E2"]);
}

#[test]
fn an_attack_needs_a_test() {
    let turn = |dice: &[&[i32]]| {
        after(&["swiss-pikes B2"], &["crossbows E2"], dice, |table| {
            table.troops[0].lost = 2;
            table.play_side(Side::First);
        })
    };
    assert_eq!(turn(&[&FAIL]), "B2 E2");
    assert_eq!(turn(&[&PASS, &MISS, &MISS]), "D2 F2");
}

#[test]
fn only_cover_is_taken_by_the_winner() {
    let win = |red, blue| after(&[red], &[blue], &[&hits(2), &MISS, &PASS], charge);
    assert_eq!(win("reiters B1", "crossbows E1"), "E1 F1");
    assert_eq!(win("reiters B3", "crossbows E3"), "E3 F3");
    assert_eq!(win("reiters B2", "crossbows E2"), "D2 F2");
    assert_eq!(after(&["reiters B1"], &["crossbows E1"], &[&MISS, &MISS], charge), "B1 E1");
}

#[test]
fn a_counter_charge_meets_halfway() {
    let meet = |blue, dice: &[&[i32]]| after(&["reiters A2"], &[blue], dice, charge);
    assert_eq!(meet("harquebusiers F2", &[&PASS, &hits(3), &MISS, &PASS]), "C2 F2");
    assert_eq!(meet("harquebusiers F2", &[&PASS, &MISS, &MISS]), "A2 D2");
    assert_eq!(meet("harquebusiers F2", &[&FAIL, &MISS, &MISS]), "C2 F2");
    assert_eq!(meet("harquebusiers F2, disordered: yes", &[&MISS, &MISS]), "C2 F2!");
}

#[test]
fn a_slippery_unit_gives_way_and_the_charger_follows_up_to_its_full_move() {
    assert_eq!(after(&["gendarmes A2"], &["stradiots E2"], &[], charge), "E2 G2");
    assert_eq!(after(&["gendarmes B2"], &["stradiots E2"], &[&MISS, &MISS], charge), "D2 G2");
}

#[test]
fn pursuit_goes_to_the_far_edge_or_attacks_the_first_enemy_once() {
    let rout: [&[i32]; 3] = [&HIT, &MISS, &FAIL];
    assert_eq!(after(&["gendarmes A2"], &["crossbows C2"], &rout, charge), "J2 Gone(Routed)");
    assert_eq!(after(&["reiters A2"], &["crossbows C2"], &rout, charge), "B2 Gone(Routed)");
    let blue = ["crossbows J2", "crossbows H2", "crossbows C2"];
    assert_eq!(after(&["gendarmes A2"], &blue, &[rout, rout].concat(), charge), "G2 J2 Gone(Routed) Gone(Routed)");
    let countered: [&[i32]; 4] = [&PASS, &MISS, &HIT, &FAIL];
    assert_eq!(after(&["crossbows D2"], &["gendarmes G2"], &countered, charge), "Gone(Routed) A2");
}

#[test]
fn a_slippery_pursuer_may_shoot_in_place_of_its_second_attack() {
    let blue = ["swiss-pikes H2", "crossbows C2"];
    assert_eq!(after(&["stradiots A2"], &blue, &[&HIT, &MISS, &FAIL, &[5; 12]], charge), "G2 H2 Gone(Routed)");
}

#[test]
fn a_caracole_attacks_free_if_its_target_fails_morale() {
    let turn = |dice: &[&[i32]]| {
        after(&["reiters B2"], &["crossbows E2"], dice, |table| {
            table.troops[0].lost = 7;
            table.play_side(Side::First);
        })
    };
    assert_eq!(turn(&[&hits(2), &PASS]), "D2 E2");
    let pressed = after(&["reiters D2"], &["crossbows E2"], &[&hits(2), &FAIL, &hits(2), &MISS, &PASS], |table| {
        let shaken = table.shoot(0, square("E2"), Manner::Caracole).unwrap();
        table.press_home(0, shaken);
    });
    assert_eq!(pressed, "E2 G2!");
}

#[test]
fn closing_fire_drives_an_attacker_off_or_the_gun_is_taken() {
    let rush = |dice: &[&[i32]]| after(&["reiters A2"], &["light-gun F2"], dice, charge);
    assert_eq!(rush(&[&PASS, &hits(3), &FAIL]), "D2! F2");
    assert_eq!(rush(&[&PASS, &hits(3), &PASS]), "F2 Gone(Taken)");
    assert_eq!(rush(&[&FAIL]), "F2 Gone(Taken)");
}

#[test]
fn a_guns_friend_must_be_beaten_first() {
    let rush = |dice: &[&[i32]]| after(&["reiters A2"], &["light-gun F2", "crossbows F2"], dice, charge);
    assert_eq!(rush(&[&FAIL, &MISS, &MISS, &MISS]), "C2 F2 F2");
    assert_eq!(rush(&[&FAIL, &hits(1), &MISS, &MISS]), "F2 Gone(Taken) G2");
}

#[test]
fn a_heavy_gun_moves_only_before_the_game() {
    let mut dice = fixtures::dice(0);
    let battle = read(&shipped("ripple-field").replace("heavy-gun, at: H8", "heavy-gun, at: H11"), &[]).unwrap();
    let mut table = Table::new(&battle, &mut dice);
    table.play(Account::None);
    let moves = table.record.iter().enumerate().filter(|(_, deed)| matches!(deed, Deed::Moved { unit: 4, .. }));
    let first_turn = table.record.iter().position(|deed| *deed == Deed::Turn(1)).unwrap();
    assert_eq!(moves.map(|(at, _)| at < first_turn).collect::<Vec<_>>(), [true]);
}

#[test]
fn baggage_moves_a_square_a_turn_and_is_taken_without_a_melee() {
    let (red, turn) = (["baggage B2", "heavy-gun A1"], |table: &mut Table<'_>| table.play_side(Side::First));
    let blue = ["reiters J1"];
    assert_eq!(after(&red, &blue, &[], turn), "A2 A1 J1");
    assert_eq!(after(&red, &blue, &[], |table| (0..2).for_each(|_| turn(table))), "Gone(Safe) A1 J1");
    assert_eq!(after(&["reiters A2"], &["reiters J1", "baggage D2"], &[], charge), "D2 J1 Gone(Taken)");
}

#[test]
fn a_scenario_sets_the_victory() {
    let red = [
        "reiters A1, leader: yes",
        "reiters A2",
        "reiters A3",
        "reiters B1",
        "light-gun B2",
        "baggage B3",
        "baggage C3",
    ];
    let ending = |victory: &str, turn, gone: &[(usize, Fate)]| {
        let (battle, mut dice) =
            (battle(victory, &red, &["reiters J1", "reiters J2", "reiters J3"]), fixtures::dice(0));
        let mut table = Table::new(&battle, &mut dice);
        gone.iter().for_each(|&(unit, fate)| table.places[unit] = Place::Gone(fate));
        table.ending(turn == battle.turns).map(|ending| (ending.winner.map(Side::index), ending.why))
    };
    assert_eq!(ending("", 1, &[(0, Fate::Routed), (5, Fate::Taken)]), None);
    assert_eq!(ending("", 1, &[(0, Fate::Routed), (4, Fate::Taken)]), Some((Some(1), Reason::GaveUp)));
    assert_eq!(ending("", 24, &[]), Some((None, Reason::Nightfall)));
    assert_eq!(ending("victory: {leader: yes}", 1, &[(1, Fate::Routed), (2, Fate::Routed)]), None);
    assert_eq!(ending("victory: {leader: yes}", 1, &[(0, Fate::Routed)]), Some((Some(1), Reason::LeaderRouted)));
    assert_eq!(ending("victory: {baggage: 1}", 1, &[(5, Fate::Taken)]), None);
    assert_eq!(ending("victory: {baggage: 1}", 1, &[(5, Fate::Safe)]), Some((Some(0), Reason::BaggageSafe)));
    assert_eq!(ending("victory: {baggage: 2}", 1, &[(5, Fate::Taken)]), Some((Some(1), Reason::BaggageStopped)));
    let gone = [(4, Fate::Taken), (7, Fate::Routed), (8, Fate::Destroyed)];
    assert_eq!(ending("victory: {points: yes}", 23, &gone), None);
    assert_eq!(ending("victory: {points: yes}", 24, &gone), Some((Some(0), Reason::Points([2, 1]))));
}
