//! For each limit on skirmishers, a position that breaks it and the least changes that keep it.

use super::{CLUB, Figured, Level, Limit::*, Rules, at_level, breaks, fixtures, found, found_with};

#[test]
fn they_stay_near_their_parent() {
    for (class, near, far) in
        [("line", "E5", "F5"), ("militia", "E5", "F5"), ("light", "F5", "G5"), ("guard", "F5", "G5")]
    {
        let position =
            format!("r1 battalion 500 C5, type: {class}; r2 skirmishers 50 {far}, parent: r1; ground: {{town: A1}}");
        breaks(Leash, &position, &[(far, near), ("A1", far)]);
    }
}

#[test]
fn they_move_freely_inside_protected_ground_that_is_within_reach() {
    for parent in ["r1", "gone"] {
        let position =
            format!("r1 battalion 500 C5; r2 skirmishers 50 K5, parent: {parent}; ground: {{forest: G5-K5}}");
        breaks(Leash, &position, &[("G5", "F5")]);
        breaks(Leash, &position.replace("G5-K5", "F5 H5-K5"), &[("H5", "G5")]);
    }
}

#[test]
fn orphans_and_pioneers_measure_to_any_battalion_or_battery() {
    breaks(
        Leash,
        "r1 cavalry 500 D5; r2 skirmishers 50 F5, parent: gone",
        &[("cavalry", "guns"), ("cavalry", "battalion")],
    );
    let pioneers = "r1 battalion 500 A5, type: pioneers; r2 guns 0 C5; r3 skirmishers 50 F5, parent: r1";
    breaks(Leash, pioneers, &[("C5", "D5")]);
}

#[test]
fn pioneers_have_no_leash_in_a_protected_hex() {
    let far = "r1 battalion 500 A5; r2 skirmishers 50 K5, parent: r1, type: pioneers; ground: {forest: K4}";
    for level in [Level::Second, Level::Third] {
        at_level(level, Leash, far, &[("K4", "K5"), ("forest: K4", "village: K5")]);
        assert_eq!(found(level, &far.replace("K4", "K5").replace("pioneers", "light")), [Leash]);
    }
}

#[test]
fn only_pioneers_break_up() {
    breaks(BreakingUp, "r1 guns 0 E5; r2 skirmishers 50 F5, parent: broken up, type: light", &[("light", "pioneers")]);
}

const SCREEN: &str = "r1 battalion 249 E5; r2 skirmishers 50 F5, parent: r1";

#[test]
fn they_keep_away_from_cavalry() {
    let mends = [
        ("H5", "I5"),
        ("H5", "H5, state: disordered"),
        ("249 E5", "250 F5"),
        ("parent: r1", "parent: r1, facts: screened"),
        ("H5", "H5; r3 guns 0 F5"),
        ("H5", "H5; ground: {orchard: F5}"),
    ];
    breaks(NearCavalry, &format!("{SCREEN}; b1 cavalry 300 H5"), &mends);
    breaks(NearCavalry, &format!("{SCREEN}; b1 cavalry 300 H5").replace("E5", "F5"), &[("249", "250")]);
    breaks(NearCavalry, &format!("{SCREEN}, facts: screened; b1 cavalry 300 G5"), &[("G5", "H5")]);
    breaks(NearCavalry, &format!("{SCREEN}; b1 cavalry 300 G5, state: disordered"), &[("G5", "H5")]);
}

#[test]
fn those_who_stumble_on_cavalry_may_fire_and_must_then_withdraw() {
    let stumbled = format!("{SCREEN}, facts: stumbled, melee: G5; r3 officer 0 F5; b1 cavalry 300 G5");
    breaks(Stumbling, &stumbled, &[("melee", "fire")]);
    breaks(Stumbling, &format!("{SCREEN}, facts: stumbled before; b1 cavalry 300 H5"), &[("H5", "I5"), ("E5", "F5")]);
}

#[test]
fn they_do_not_crowd() {
    let crowd = |ground: &str, men: &[u32]| {
        let units = men.iter().zip(2..).map(|(men, number)| format!("r{number} skirmishers {men} F5, parent: r1;"));
        format!("r1 battalion 500 E5; ground: {{{ground}: F5}}; {}", units.collect::<String>())
    };
    for ground in ["open", "building", "forest"] {
        breaks(Stacking, &crowd(ground, &[100, 76]), &[("76", "75")]);
        breaks(Stacking, &crowd(ground, &[10, 10, 11]), &[("11 F5", "11 E5")]);
    }
    breaks(Stacking, &crowd("village", &[100, 100, 100, 76]), &[("76", "75")]);
    breaks(Stacking, &crowd("town", &[10, 10, 10, 10, 11]), &[("11 F5", "11 E5")]);
}

#[test]
fn they_melee_only_with_an_officer() {
    breaks(SkirmishOfficer, &format!("{SCREEN}, melee: G5; r3 officer 0 E6; b1 battalion 50 G5"), &[("E6", "F5")]);
}

#[test]
fn they_need_no_officer_against_unescorted_guns() {
    let guns = format!("{SCREEN}, melee: G5; b1 guns 200 G5");
    breaks(
        SkirmishOfficer,
        &format!("{guns}; b2 battalion 40 G5").replace("200", "20"),
        &[("; b2 battalion 40 G5", "")],
    );
    let strict = Rules::with(&fixtures::changes(&CLUB, &[("skirmishers.melee.guns_need_officer", "yes")]));
    assert_eq!(found(Level::Third, &guns), []);
    assert_eq!(found_with(&strict, Level::Third, &guns), [SkirmishOfficer]);
}

#[test]
fn they_melee_a_battalion_only_on_fair_terms() {
    let against = |enemy: &str| format!("{SCREEN}, melee: G5; r3 officer 0 F5; {enemy}");
    breaks(SkirmishOdds, &against("b1 battalion 51 G5"), &[("51", "50")]);
    let mends = [("300 G5", "300 G5; r4 battalion 150 G4, melee: G5"), ("300 G5", "300 G5, state: disordered")];
    breaks(SkirmishOdds, &against("b1 battalion 300 G5"), &mends);
    breaks(SkirmishOdds, &against("b1 battalion 299 G5, state: disordered"), &[("299", "300")]);
    let guns = against("b1 guns 200 G5; b2 battalion 60 G5").replace("skirmishers 50", "skirmishers 55");
    breaks(SkirmishOdds, &guns, &[("; b2 battalion 60 G5", "")]);
    assert_eq!(found(Level::Third, &against("b1 guns 200 G5").replace("skirmishers 50", "skirmishers 9")), []);
}

#[test]
fn they_do_not_stand_behind_the_enemy() {
    for (level, kind) in [(Level::Second, "battalion"), (Level::Third, "battalion"), (Level::Third, "guns")] {
        let position = format!("r1 battalion 500 F3; r2 skirmishers 50 F5, parent: r1; b1 {kind} 500 E5");
        let mends = [("E5", "F6"), ("E5", "E5, faces: east"), ("E5", "E5; ground: {building: F5}"), ("E5", "B5")];
        at_level(level, Behind, &position, &mends);
    }
}

#[test]
fn the_second_level_has_one_leash_and_one_distance() {
    let far = "r1 battalion 500 B5; r2 skirmishers 50 F5, parent: r1; ground: {forest: C5-F5}";
    at_level(Level::Second, Leash, far, &[("B5", "C5")]);
    let near = format!("{SCREEN}; r3 guns 0 F5; b1 cavalry 300 G5");
    at_level(Level::Second, NearCavalry, &near, &[("G5", "H5"), ("r3 guns 0 F5", "ground: {forest: F5}")]);
}
