//! Each rule, as the players would ask for it.

use crate::tactical::{
    Changes,
    chits::CHITS,
    fixtures::{changes, settle},
};

/// Each call with its dice has these words in its result, or in its refusal.
#[track_caller]
fn gives_by(figures: &[(&str, &str)], rows: &[(&str, &[i32], &str)]) {
    for (call, dice, wanted) in rows {
        let said = settle(&CHITS, &changes(&CHITS, figures), call, dice)
            .map_or_else(|refusal| format!("refused: {refusal}"), |it| it.result);
        assert!(said.contains(wanted), "{call} {dice:?}: {said}");
    }
}

#[track_caller]
fn gives(rows: &[(&str, &[i32], &str)]) {
    gives_by(&[], rows);
}

#[test]
fn a_cv_is_six_and_a_counter_and_a_battery_is_two_guns() {
    gives(&[
        ("draw", &[1], "CV 7."),
        ("draw arm=cavalry", &[8], "CV 14."),
        ("draw", &[9], "cannot show 9"),
        ("draw men=1000", &[4], "CV 5."),
        ("draw men=1", &[8], "CV 1."),
        ("draw men=2900", &[4], "CV 10."),
        ("draw arm=battery", &[], "2 guns and takes 8 hits. In melee it has CV 8."),
    ]);
    let figures = [("bag.cavalry.from", "5"), ("short_of_men", "no")];
    gives_by(&figures, &[("draw arm=cavalry", &[1], "CV 11."), ("draw men=1", &[1], "CV 7.")]);
}

#[test]
fn the_attacker_and_the_reserves_keep_their_distances() {
    gives(&[
        ("setup stands=16 reserve=4 behind=6 distance=15", &[], "within the rules"),
        ("setup stands=15 reserve=4 behind=6", &[], "Keep 3 at most"),
        ("setup stands=16 reserve=4 behind=5.5", &[], "5.5\" behind the line"),
        ("setup stands=16 distance=14.9", &[], "14.9\" in front"),
        ("setup stands=16 past-flank=1", &[], "past the defender's flank"),
    ]);
}

#[test]
fn each_kind_of_ground_multiplies_a_move() {
    let rows = [("", 3.0), ("formation=column", 4.0), ("arm=battery", 3.0), ("arm=battery formation=column", 4.0)];
    let more =
        [("arm=cavalry", 7.0), ("road", 4.5), ("downhill", 4.5), ("charging", 4.5), ("rough", 1.5), ("woods", 1.5)];
    let mixed =
        [("uphill", 1.5), ("town", 1.5), ("arm=cavalry charging downhill", 15.75), ("woods uphill charging", 1.125)];
    for (keys, far) in rows.into_iter().chain(more).chain(mixed) {
        gives(&[(&format!("move {keys}"), &[], &format!("It moves {far}\"."))]);
    }
    gives(&[("move through-friend", &[], "whole turn"), ("move arm=cavalry formation=square", &[], "only infantry")]);
}

#[test]
fn musketry_has_a_pip_for_each_cv_and_three_ranges() {
    gives(&[
        ("musketry cv=14 range=2", &[2, 4, 4, 4], "loses 3 CV."),
        ("musketry cv=14 range=2", &[3, 4, 5], "loses 1 CV."),
        ("musketry cv=12 range=2.1", &[3, 4], "loses 1 CV."),
        ("musketry cv=12 range=4", &[3, 3], "loses 2 CV."),
        ("musketry cv=12 range=6", &[2, 3], "loses 1 CV."),
        ("musketry cv=3 range=1", &[4], "not hurt"),
        ("musketry cv=12 range=6.1", &[], "out of range"),
        ("musketry cv=12 range=1 arm=cavalry", &[], "only infantry"),
    ]);
    gives_by(&[("musketry.leftover", "drop")], &[("musketry cv=11 range=1", &[1], "loses 1 CV.")]);
    let rounded: [(&str, &[i32], &str); 2] =
        [("musketry cv=9 range=1", &[1, 1], "loses 2 CV."), ("musketry cv=8 range=1", &[1], "loses 1 CV.")];
    gives_by(&[("musketry.leftover", "round")], &rounded);
}

#[test]
fn each_gun_has_its_dice_at_four_ranges() {
    gives(&[
        ("guns range=3", &[2, 3, 3, 3, 3, 3, 3, 3], "loses 7 CV."),
        ("guns range=6 guns=1", &[3, 4, 5], "loses 2 CV."),
        ("guns range=12 guns=1", &[4, 5, 6], "loses 2 CV."),
        ("guns range=18 guns=1", &[5, 5, 6], "loses 1 CV."),
        ("guns range=18.5", &[], "out of range"),
        ("guns range=5 formation=column", &[], "only deployed"),
        ("guns range=12 guns=1 hill friend=5", &[1, 1, 6], "loses 1 CV."),
        ("guns range=12 hill friend=6", &[], "friend is in the way"),
        ("guns range=12 friend=1", &[], "friend is in the way"),
    ]);
}

#[test]
fn hits_count_double_and_call_for_tests() {
    gives(&[
        ("musketry cv=6 range=1 target=square", &[1], "loses 2 CV, and takes 2 morale tests"),
        ("musketry cv=6 range=1 target=square along", &[1], "loses 2 CV,"),
        ("musketry cv=6 range=1 target=column", &[1], "loses 1 CV, and takes 1 morale test"),
        ("musketry cv=6 range=1 from=flank along", &[1], "loses 2 CV, and takes 2 morale tests"),
        ("musketry cv=6 range=1 from=rear", &[1], "loses 1 CV, and takes 1 morale test"),
        ("guns guns=1 range=18 first", &[6, 6, 1], "loses 2 CV, and takes 1 morale test"),
        ("guns guns=1 range=18 target=column along", &[6, 6, 1], "loses 4 CV, and takes 4 morale tests"),
        ("guns guns=1 range=18 first", &[1, 1, 1], "not hurt"),
    ]);
}

#[test]
fn a_failed_test_adds_a_marker_and_a_rally_removes_one() {
    gives(&[
        ("morale cv=4", &[4], "passes, and has no marker"),
        ("morale cv=6", &[6], "passes"),
        ("morale cv=4", &[5], "1 marker: it stands"),
        ("morale cv=4 markers=1", &[5], "falls back a full move facing the enemy, and loses 1 CV"),
        ("morale cv=4 tests=4", &[5, 5, 6, 6], "3 markers: it routs at charge speed for its own edge, and loses 2 CV"),
        ("morale cv=4 arm=battery markers=1 tests=2", &[5, 1], "is destroyed"),
        ("morale cv=4 arm=battery formation=column markers=1", &[5], "falls back"),
        ("rally cv=4 markers=2", &[4], "It rallies, and has 1 marker"),
        ("rally cv=4 markers=2", &[5], "does not rally, and has 2 markers"),
        ("rally cv=4", &[], "nothing to rally"),
        ("musketry cv=6 range=3 markers=1", &[], "only in defence"),
        ("musketry cv=6 range=3 markers=1 charged", &[1], "loses 1 CV"),
        ("musketry cv=6 range=1 markers=2", &[], "does not fire"),
        ("plan cv=4", &[], "stays off its plan"),
        ("plan cv=4 beaten-off", &[4], "resumes"),
        ("plan cv=4 beaten-off", &[5], "stays off its plan, and has 1 marker"),
    ]);
    let figures = [("rally.test", "no"), ("rally.routers", "no")];
    gives_by(&figures, &[("rally cv=1 markers=1", &[], "no marker"), ("rally cv=9 markers=3", &[], "may not rally")]);
}

#[test]
fn a_charge_needs_a_line_and_a_test() {
    let rows: [(&str, &[i32], &str); 9] = [
        ("", &[4, 4], "The charge goes home."),
        ("", &[5], "does not charge, and has 1 marker"),
        ("", &[4, 5], "a defender with 1 marker"),
        ("defender.markers=2", &[4, 5], "caught in rout"),
        ("attacker.formation=column", &[], "only a stand in line"),
        ("attacker.arm=battery", &[], "guns never start"),
        ("attacker.markers=1", &[], "may not charge"),
        ("attacker.arm=cavalry defender.formation=square", &[], "may not charge a square"),
        ("defender.formation=square", &[1, 1], "goes home"),
    ];
    for (keys, dice, wanted) in rows {
        gives(&[(&format!("charge attacker.cv=4 defender.cv=4 {keys}"), dice, wanted)]);
    }
}

#[test]
fn each_melee_factor_counts() {
    let rows = [
        ("", [20, 5]),
        ("defender.markers=1", [21, 5]),
        ("defender.markers=1 attacker.markers=1", [20, 5]),
        ("defender.markers=1 attacker2.cv=7", [29, 5]),
        ("attacker.supports=2 defender.supports=1", [22, 6]),
        ("attacker.arm=cavalry", [22, 5]),
        ("defender.arm=cavalry", [20, 7]),
        ("attacker.arm=cavalry defender.arm=cavalry", [20, 5]),
        ("attacker.arm=cavalry defender.arm=battery", [22, 5]),
        ("defender.cover defender2.cv=3", [20, 12]),
        ("attacker.from=flank", [22, 5]),
        ("attacker.from=rear defender.arm=battery", [22, 5]),
        ("attacker.from=flank defender.formation=column", [20, 5]),
        ("attacker.from=rear defender.formation=square", [20, 5]),
        ("attacker.arm=cavalry defender.formation=column", [23, 5]),
        ("attacker.arm=cavalry attacker.from=flank", [22, 5]),
        ("attacker.arm=cavalry attacker.from=rear", [25, 5]),
        ("attacker.arm=cavalry attacker.from=rear defender.arm=cavalry", [23, 5]),
    ];
    for (keys, [attack, defence]) in rows {
        let working =
            settle(&CHITS, &Changes::new(), &format!("melee attacker.cv=20 defender.cv=5 {keys}"), &[1, 2]).unwrap();
        let wanted = format!("Rolled 1 + {attack} against 2 + {defence}.");
        assert!(working.lines.iter().any(|line| line.text == wanted), "{keys}: {:?}", working.lines);
    }
}

#[test]
fn a_batterys_melee_value_falls_with_its_losses() {
    for (whole, hits_left, cv) in [("8", 8, 8), ("8", 4, 4), ("8", 1, 1), ("12", 8, 12), ("12", 3, 5), ("2", 1, 1)] {
        let changes = crate::tactical::fixtures::changes(&CHITS, &[("battery.cv", whole)]);
        let call = format!("melee attacker.cv=20 defender.arm=battery defender.cv={hits_left}");
        let wanted = format!("Rolled 1 + 20 against 2 + {cv}.");
        let working = settle(&CHITS, &changes, &call, &[1, 2]).unwrap();
        assert!(working.lines.iter().any(|line| line.text == wanted), "{call}: {:?}", working.lines);
    }
}

#[test]
fn x_is_the_higher_total_over_the_lower() {
    gives(&[
        ("melee attacker.cv=12 defender.cv=6", &[1, 1], "attacker wins, and loses no CV. The defender loses 1 CV."),
        ("melee attacker.cv=12 defender.cv=6", &[2, 1], "loses 1 CV. The defender loses 2 CV and takes 1 marker."),
        (
            "melee attacker.cv=6 defender.cv=22",
            &[1, 6],
            "defender wins, and loses 3 CV. The attacker loses 4 CV and takes 2",
        ),
        ("melee attacker.cv=14 defender.cv=2", &[1, 1], "loses 4 CV. The defender is destroyed."),
        ("melee attacker.cv=9 defender.cv=8", &[2, 3, 1, 6], "The defender wins"),
        ("melee attacker.cv=9 defender.cv=8 defender.markers=3", &[], "defender is caught in rout, and removed"),
        ("pursuit cv=4 routers", &[5], "chases the routers, and is removed"),
        ("pursuit cv=4 routers", &[4], "stays in hand"),
        ("pursuit cv=4 arm=cavalry", &[5], "must pursue"),
        ("pursuit cv=4", &[5], "it stands"),
    ]);
}
