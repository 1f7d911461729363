//! Chips, pips, spotting, movement, morale and the end.

use super::{factors, refuses, says};
use crate::{
    forces::{Quality, Side},
    tactical::corps::rules::{Chip, Drawn, Hat},
};

#[test]
fn the_hat_has_a_chip_for_each_commander_and_four_more() {
    let mut hat = Hat::new([(Quality::Gifted, true), (Quality::Poor, true), (Quality::Poor, false)]);
    assert_eq!(hat.chips.len(), 2 + 4);
    assert_eq!(hat.take(Chip::Gifted(Side::First)), Some(Drawn::Gifted(Side::First)));
    assert!(hat.jump(0) && !hat.jump(0) && !hat.jump(2));
    assert_eq!(hat.take(Chip::Commander(0)), Some(Drawn::HasMoved(0)));
    assert_eq!([hat.take(Chip::Tactical), hat.take(Chip::Tactical)], [Some(Drawn::Tactical), None]);
    says("chips drawn=poor, poor A, poor B", &[], "Only poor A loses");
}

#[test]
fn pips_by_quality_and_on_a_blind() {
    for (quality, pips, on_a_blind) in [("gifted", 7, 5), ("average", 6, 4), ("poor", 5, 3)] {
        says(&format!("pips commander={quality}"), &[4], &format!("{pips} pips"));
        says(&format!("pips commander={quality} blind"), &[4], &format!("{on_a_blind} pips"));
    }
}

#[test]
fn the_cost_of_each_action() {
    let ones = ["general", "move", "formation", "turn", "fire", "guns", "rally"].map(|action| (action, 1));
    for (action, pips) in ones.into_iter().chain([("back", 2), ("move-and-form", 2), ("guns-twice", 2), ("swap", 3)]) {
        says(&format!("cost {action}=1"), &[], &format!("{pips} pip"));
    }
    for (quality, pips) in [("gifted", 1), ("average", 2), ("poor", 3)] {
        says(&format!("cost orders commander={quality}"), &[], &format!("{pips} pip"));
        says(&format!("cost halt commander={quality}"), &[], &format!("{pips} pip"));
    }
}

#[test]
fn the_spotting_table() {
    for (sight, sure, likely, hard) in
        [("clear", 16, 24, None), ("screened", 12, 16, Some(24)), ("hidden", 4, 8, Some(12))]
    {
        let spot = |range: i32, dice: &[i32], wanted| says(&format!("spot sight={sight} range={range}"), dice, wanted);
        spot(sure, &[], "It is spotted");
        for (range, needed) in [(sure + 1, 7), (likely, 7)].into_iter().chain(hard.map(|range| (range, 9))) {
            spot(range, &[needed], "It is spotted");
            spot(range, &[needed - 1], "It is not");
        }
        spot(hard.unwrap_or(likely) + 1, &[], "It is too far");
    }
}

#[test]
fn the_movement_table() {
    let rows = [
        ("who=general", 16),
        ("who=cavalry type=light formation=column", 16),
        ("who=cavalry type=light", 14),
        ("who=cavalry type=lancers", 14),
        ("who=cavalry type=heavy formation=column", 14),
        ("who=cavalry type=medium", 12),
        ("who=horse-guns formation=march", 12),
        ("who=guns formation=march", 8),
        ("formation=march", 8),
        ("formation=column", 6),
        ("formation=line", 4),
        ("formation=square", 2),
        ("who=guns type=light", 2),
        ("who=guns type=medium", 2),
        ("who=guns type=heavy", 1),
        ("formation=column difficult", 3),
        ("who=blind", 8),
        ("who=deployed-blinds", 4),
    ];
    rows.into_iter().for_each(|(keys, inches)| says(&format!("move {keys}"), &[], &format!("{inches}\".")));
    says("move enemy=16", &[], "4\", and only once");
    says("move enemy=16.5", &[], "4\", and it may move again");
    says("move who=general enemy=5", &[], "16\", and it may move again");
}

#[test]
fn the_morale_factors() {
    let better = ["class=A", "general=0", "supports=4", "buildings", "behind-supports"];
    let worse = [
        "class=C",
        "general=9",
        "casualties=1",
        "supports=9",
        "rout",
        "routed-through",
        "state=disordered",
        "pursuing",
    ];
    better.into_iter().for_each(|keys| factors("morale", &[3], &[(keys, &[1])]));
    worse.into_iter().for_each(|keys| factors("morale", &[3], &[(keys, &[-1])]));
    let rest: [(&str, &[i32]); 4] =
        [("general=8 supports=8", &[0]), ("casualties=3", &[-3]), ("state=shaken", &[-2]), ("state=routed", &[-2])];
    factors("morale", &[3], &rest);
}

#[test]
fn the_morale_results() {
    says("morale", &[3], "It passes, and is formed");
    says("morale", &[2], "It is shaken");
    says("morale", &[1], "It is shaken");
    says("morale class=C", &[1], "It routs");
    says("morale rout", &[6], "It passes, and is disordered");
    says("morale state=shaken", &[6], "It passes, but is shaken");
    says("rally state=routed", &[3], "It keeps running");
    says("morale pursuing", &[4], "It passes, and is disordered");
    says("morale pursuing", &[1], "It goes back to its own lines shaken");
    refuses("rally", &[6], "no need to rally");
}

#[test]
fn a_brigade_routs_without_a_test_at_its_limit() {
    for (arm, limit) in [("infantry", 6), ("cavalry", 4), ("artillery", 3)] {
        says(&format!("morale arm={arm} casualties={limit}"), &[], "It routs");
        says(&format!("morale arm={arm} casualties={} class=A general=0", limit - 1), &[6], "It passes");
    }
}

#[test]
fn rout_and_what_it_does_to_friends() {
    says("rout", &[], "It runs 6\"");
    let runs = "It runs 12\" from the cause, and disorders any friend in its way. The friend";
    for (keys, fate) in
        [("routed", "leaves"), ("shaken range=4", "routs"), ("formed", "tests"), ("shaken range=5", "is too far")]
    {
        says(&format!("rout arm=cavalry friend={keys}"), &[], &format!("{runs} {fate}"));
    }
    says("morale state=shaken rout", &[], "There is no test: it routs");
}

#[test]
fn pursuit() {
    says("pursuit", &[4], "It does not");
    says("pursuit british", &[3], "It does not");
    says("pursuit british", &[4, 1], "It chases");
    says("pursuit", &[5, 2], "It chases the routers for 12\", and they take 1 casualty more");
    for (roll, inches) in [(3, 8), (4, 8), (5, 4), (6, 4)] {
        says("pursuit", &[5, roll], &format!("It charges the nearest enemy within {inches}\""));
    }
}

#[test]
fn the_end() {
    says("end brigades=7 beaten=3", &[], "The side fights on");
    says("end brigades=6 beaten=3", &[], "The side gives up");
    says("end brigades=7 beaten=3 night", &[], "Night ends the game: a draw");
}
