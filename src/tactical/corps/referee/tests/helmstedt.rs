//! The dice of the game at Helmstedt. The chief's handing over of his pips is among the tests of the fight.

use super::{says, sums};
use crate::{
    forces::Quality,
    tactical::corps::rules::{Chip, Drawn, Hat, State},
};

#[test]
fn heavy_guns_miss_a_battery_and_the_target_behind() {
    says(
        "artillery type=heavy range=10 target=artillery behind=open",
        &[4, 4],
        "The target is not hurt. The one behind is not",
    );
}

#[test]
fn guns_at_infantry_in_the_open_at_long_range() {
    for (roll, result) in [(9, "takes 1 casualty"), (8, "takes 1 casualty"), (6, "is not hurt")] {
        says("artillery range=12", &[roll], &format!("The target {result}"));
    }
}

#[test]
fn guns_at_artillery_miss_on_8() {
    says("artillery range=4 target=artillery", &[8], "The target is not hurt");
}

#[test]
fn a_whole_corps_moves_for_7_pips() {
    says("cost general=1 move=5 guns=1", &[], "7 pips");
}

#[test]
fn a_garrison_attacked_by_two_brigades_has_no_advantage() {
    assert_eq!(sums("edge garrison defender.outnumbered", &[7]), [0, 0]);
}

#[test]
fn only_the_poor_general_after_the_poor_chip_loses_his_turn() {
    says(
        "chips drawn=poor French, poor chip, average French, average French, poor Prussian",
        &[],
        "Only poor Prussian loses",
    );
}

#[test]
fn a_late_poor_chip_does_nothing_and_does_not_carry_over() {
    says("chips drawn=poor French, poor Prussian, poor chip, average French", &[], "Nobody");
    assert_eq!(Hat::new([(Quality::Poor, true)]).take(Chip::Commander(0)), Some(Drawn::Acts(0)));
}

#[test]
fn the_attackers_take_a_farm_on_8() {
    says(
        "edge attacker.class=A",
        &[7],
        "The attacker is disordered with 1 casualty. The defender retires 4\" shaken with 2",
    );
}

#[test]
fn a_routed_brigade_passes_in_two_moves_running() {
    says("rally state=routed", &[4], "It rallies, and is shaken");
    says("rally state=shaken", &[4], "It rallies, and is disordered");
    assert_eq!(State::Disordered.after_the_move(), State::Formed);
}
