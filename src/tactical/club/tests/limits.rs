//! For each of the other limits, a position that breaks it and the least changes that keep it.

use super::{Level, Limit::*, at_level, breaks, found};

const CHARGE: &str = "r1 cavalry 300 F5, melee: G5; b1 battalion 249 G5";
const ASSAULT: &str = "r1 battalion 500 F5, melee: G5; b1 battalion 250 G5";

#[test]
fn cavalry_attacks_no_protected_hex() {
    for ground in ["settlement", "village", "town", "chateau", "orchard", "forest"] {
        for (level, how) in [(Level::Second, "melee"), (Level::Third, "overrun")] {
            let position = format!("ground: {{{ground}: G5}}; {}", CHARGE.replace("melee", how));
            at_level(level, Protected, &position, &[("G5}", "F5}")]);
        }
    }
    let mends = [("249", "250"), ("battalion", "guns"), ("battalion", "wagon"), ("battalion", "cavalry")];
    breaks(Protected, &format!("ground: {{building: G5}}; {CHARGE}; b2 officer 0 G5"), &mends);
}

#[test]
fn cavalry_does_not_attack_through_its_own_infantry() {
    let position = CHARGE.replace("F5,", "F5, from: [D5, E5],") + "; r2 battalion 500 E5";
    breaks(ThroughInfantry, &position, &[("500 E5", "500 D5"), ("r2 battalion", "r2 cavalry"), ("melee: G5", "")]);
}

#[test]
fn guns_stay_out_of_a_chateau() {
    breaks(Chateau, "ground: {chateau: F5}; r1 guns 0 F5", &[("chateau", "village"), ("guns 0", "battalion 500")]);
    breaks(Chateau, "ground: {chateau: F5}; r1 guns 0 G5, from: E5 F5", &[("E5 F5", "E5 F4")]);
}

#[test]
fn officers_and_wagons_block_no_retreat() {
    for (level, kind) in [(Level::Second, "officer"), (Level::Second, "wagon"), (Level::Third, "officer")] {
        let position = format!("{ASSAULT}; ground: {{water: H4}}; r2 cavalry 300 G4; r3 {kind} 0 H5");
        let mends = [("water", "ford"), ("300 G4", "300 G3"), ("0 H5", "0 H5; r4 guns 0 H5"), ("melee", "fire")];
        at_level(level, Retreat, &position, &mends);
    }
}

#[test]
fn skirmishers_block_the_retreat_of_few_men_only() {
    let position = "r1 guns 0 E5; r2 skirmishers 50 F5, parent: gone; b1 battalion 250 G5, retreat: F5";
    breaks(Retreat, position, &[("250", "249"), ("retreat: F5", "retreat: H5")]);
    assert_eq!(found(Level::Second, position), []);
}

#[test]
fn a_captured_wagon_moves_only_with_cavalry() {
    breaks(
        Wagon,
        "r1 wagon 0 F5, from: G5, facts: taken by infantry; r2 cavalry 100 F5",
        &[("G5", "F5"), ("infantry", "cavalry")],
    );
    breaks(Wagon, "r1 wagon 0 F5, from: G5, facts: taken by cavalry; r2 cavalry 100 D5, from: H5", &[("D5", "E5")]);
    breaks(Wagon, "r1 wagon 0 F5, from: G5, facts: taken by cavalry; r2 cavalry 100 E5, from: I5", &[("I5", "H5")]);
}

#[test]
fn only_skirmishers_fight_at_night() {
    let skirmishers = ("r1 battalion 500 F5, fire", "r0 guns 0 F5; r1 skirmishers 50 F5, parent: gone, fire");
    breaks(
        Night,
        &format!("time: after midnight; {}", ASSAULT.replace("melee", "fire")),
        &[("after midnight", "day"), skirmishers],
    );
}

#[test]
fn until_midnight_all_fight_by_houses_on_the_front() {
    for houses in ["village", "building"] {
        let night = |time: &str, at: &str, front: &str| {
            format!("time: {time} midnight; ground: {{{houses}: {at}}}; front: {front}; {ASSAULT}")
        };
        breaks(Night, &night("after", "H5", "G1-G9"), &[("after", "before")]);
        breaks(Night, &night("before", "G7", "G1-G9"), &[("G7", "G6")]);
        breaks(Night, &night("before", "H5", "F1-F9"), &[("F1-F9", "G1-G9")]);
    }
}

#[test]
fn until_midnight_all_fight_by_a_lonely_crossing() {
    breaks(Night, &format!("time: before midnight; ground: {{bridge: J5}}; {ASSAULT}"), &[("J5", "I5")]);
    breaks(Night, &format!("time: before midnight; ground: {{ford: I5, building: J5}}; {ASSAULT}"), &[("J5", "K5")]);
    breaks(Night, &format!("time: after midnight; ground: {{ford: I5}}; {ASSAULT}"), &[("after", "before")]);
}

#[test]
fn the_disordered_attack_only_with_an_officer() {
    let disordered = |attack: &str| attack.replace("F5,", "F5, state: disordered,") + "; r2 officer 0 E5";
    breaks(DisorderedAttack, &disordered(ASSAULT), &[("E5", "F5"), ("melee", "fire")]);
    breaks(DisorderedAttack, &disordered(CHARGE), &[("E5", "F5"), ("melee", "facts: officer lost, melee")]);
}

#[test]
fn disordered_infantry_never_advances_on_formed_cavalry() {
    let position = "r1 battalion 900 F5, state: disordered, from: E5; r2 officer 0 F5; b1 cavalry 300 H5";
    breaks(DisorderedAdvance, position, &[("H5", "I5"), ("from: E5", "from: F4"), ("disordered", "formed")]);
    breaks(DisorderedAdvance, &position.replace("from: E5", "melee: G5").replace("H5", "G5"), &[("melee", "fire")]);
}

#[test]
fn disordered_infantry_keeps_away_from_disordered_cavalry() {
    let position = "r1 battalion 499 F5, state: disordered; r2 officer 0 F5; b1 cavalry 300 G5, state: disordered";
    breaks(DisorderedDistance, position, &[("G5", "H5"), ("499", "500")]);
    breaks(DisorderedDistance, &position.replace("499", "500").replace("0 F5;", "0 E5;"), &[("E5", "F5")]);
}

#[test]
fn a_remnant_does_not_melee_a_large_unit() {
    let position = "r1 battalion 49 F5, melee: G5; r2 cavalry 150 F4, melee: G5; b1 battalion 100 G5";
    breaks(Remnant, position, &[("49", "50"), ("150", "151"), ("100", "99")]);
}

#[test]
fn small_bodies_behind_the_line_make_for_home() {
    let mends = [("F5", "F5, from: G5"), ("F5", "E5"), ("499", "500"), ("D1-D9", "D1-D4 E5-E9")];
    breaks(Straggler, "front: D1-D9; r1 battalion 499 F5; ground: {town: F5}", &mends);
    breaks(Straggler, "front: D1-D9; r1 cavalry 249 F5; r2 cavalry 900 F7", &[("249", "250"), ("F7", "F6")]);
    breaks(Straggler, "front: D1-D9; r1 cavalry 249 F5, from: G5, melee: G6; b1 wagon 0 G6", &[(", melee: G6", "")]);
    breaks(Straggler, "front: H1-H9; b1 cavalry 249 F5, from: G5", &[("G5", "E5")]);
}

#[test]
fn middling_infantry_may_hold_a_built_up_hex_and_raid() {
    let mends = [
        ("1000", "1001"),
        ("building", "village"),
        ("1000 F5", "1000 F5, from: G5"),
        ("1000 F5", "1000 F5, facts: raiding"),
    ];
    breaks(Raider, "front: D1-D9; ground: {building: F5}; r1 battalion 1000 F5", &mends);
    let fight = "front: D1-D9; ground: {town: F5}; r1 battalion 500 F5, melee: G5; b1 guns 0 G5";
    breaks(Raider, fight, &[("guns", "wagon"), ("guns", "officer")]);
}

#[test]
fn the_way_home_is_left_open() {
    let position =
        "front: C1-C9; corner: J9; ground: {water: E1-E9, bridge: E2}; r1 cavalry 100 G5, from: H5; b1 guns 0 E2";
    breaks(WayHome, position, &[("0 E2", "0 F9"), ("bridge: E2", "bridge: E2 E8"), ("100", "250")]);
    assert_eq!(found(Level::Third, &position.replace(", bridge: E2", "").replace("0 E2", "0 F9")), []);
}

#[test]
fn a_turn_asks_for_one_sides_breaches() {
    breaks(Chateau, "turn: Red; ground: {chateau: F5}; r1 guns 0 F5", &[("turn: Red", "turn: Blue")]);
}
