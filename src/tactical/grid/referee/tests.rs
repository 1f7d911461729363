//! The rules that dice and arithmetic settle, as a player asks the referee for them.

use super::*;
use crate::tactical::{
    Changes, Figured, fixtures,
    grid::{GRID, rules::Weapon},
    print,
};

/// The working and the result in one text, or the refusal.
fn settled_with(figures: &[(&str, &str)], typed: &str, dice: &[i32]) -> String {
    match fixtures::settle(&GRID, &fixtures::changes(&GRID, figures), typed, dice) {
        Ok(working) => words::join(working.lines.iter().map(|line| &line.text).chain([&working.result]), " "),
        Err(refusal) => refusal,
    }
}

#[track_caller]
fn says_with(figures: &[(&str, &str)], typed: &str, dice: &[i32], wanted: &str) {
    let said = settled_with(figures, typed, dice);
    assert!(said.contains(wanted), "{typed}: {said}");
}

#[track_caller]
fn says(typed: &str, dice: &[i32], wanted: &str) {
    says_with(&[], typed, dice, wanted);
}

/// For each throw, so many sixes among so many dice.
fn sixes(throws: &[(usize, usize)]) -> Vec<i32> {
    throws.iter().flat_map(|&(hits, dice)| (0..dice).map(move |die| if die < hits { 6 } else { 1 })).collect()
}

#[test]
fn the_table_of_units_is_as_printed() {
    let rules = Rules::with(&Changes::new());
    let row = |of: Type| {
        let it = rules.of(of);
        let attack = if of.may_attack() { it.attack } else { 0 };
        let shoots = if let Weapon::Hand { range, needs, .. } = it.weapon { (range, needs) } else { (0, 0) };
        let specials = words::join(of.specials().iter().map(|special| special.name()), "/");
        format!("{} {attack} {} {} {shoots:?} {} {} {specials}", of.name(), it.defend, it.moves, it.morale, it.stamina)
    };
    let printed = [
        "harquebusiers 4 5 4 (1, 5) 4 3 counter-charge/pursuit",
        "lobsters 5 4 4 (1, 5) 3 4 caracole/skirmish",
        "reiters 5 4 4 (1, 5) 4 3 caracole",
        "gendarmes 4 5 4 (0, 0) 2 4 counter-charge/pursuit",
        "men-at-arms 4 5 4 (0, 0) 3 4 counter-charge/pursuit",
        "stradiots 5 6 5 (2, 5) 5 3 counter-charge/skirmish/slippery",
        "seasoned-pike 4 3 2 (0, 0) 4 3 pikes",
        "trained-band-pike 4 3 2 (0, 0) 5 3 pikes",
        "seasoned-shot 6 5 2 (3, 5) 4 2 skirmish",
        "trained-band-shot 6 5 2 (3, 5) 5 2 skirmish",
        "arquebusiers 6 5 2 (2, 5) 4 2 skirmish",
        "crossbows 6 5 2 (3, 5) 4 2 skirmish",
        "swiss-pikes 4 3 2 (0, 0) 2 3 pike block",
        "landsknechts 4 3 2 (0, 0) 4 3 pike block",
        "light-gun 0 6 2 (0, 0) 5 1 closing fire",
        "heavy-gun 0 6 0 (0, 0) 5 1 closing fire",
    ];
    assert_eq!(Type::fighting().map(row).collect::<Vec<_>>(), printed);
}

#[test]
fn a_unit_rolls_twelve_dice_or_six_at_half_strength() {
    for (unit, dice) in
        [("crossbows lost=5", 12), ("crossbows lost=6", 6), ("reiters lost=2", 12), ("reiters lost=3", 6)]
    {
        says(&format!("shoot unit={unit} range=1 target=lobsters"), &sixes(&[(0, dice)]), "loses no figure");
    }
    says("shoot unit=crossbows figures=6 range=1 target=lobsters", &[1; 6], "half strength");
    says("shoot unit=crossbows range=1 target=reiters", &[5, 5, 6, 4, 4, 4, 4, 4, 4, 4, 4, 4], "Hits: 3,");
}

#[test]
fn every_full_stamina_of_hits_removes_a_figure() {
    says("hits unit=lobsters hits=3", &[], "loses no figure");
    says("hits unit=lobsters hits=7", &[], "loses 1 figure and tests morale");
    says("hits unit=lobsters hits=8", &[], "loses 2 figures");
    says("hits unit=light-gun hits=9", &[], "Figures lost: 6. It is destroyed.");
}

#[test]
fn range_and_skirmishing_make_a_shot_worse() {
    let rows = [
        ("seasoned-shot range=2", 5),
        ("seasoned-shot range=3", 6),
        ("seasoned-shot range=2 manner=skirmish", 6),
        ("seasoned-shot range=3 manner=skirmish", 7),
        ("arquebusiers range=1", 5),
        ("arquebusiers range=2", 6),
        ("stradiots range=2", 5),
        ("stradiots range=1 manner=skirmish", 5),
        ("stradiots range=2 manner=skirmish", 6),
        ("stradiots range=1 manner=pursuit", 6),
        ("reiters range=1 manner=caracole", 5),
        ("harquebusiers range=1 manner=skirmish", 6),
        ("light-gun range=2 manner=skirmish", 6),
    ];
    for (shot, needs) in rows {
        says(&format!("shoot unit={shot} target=swiss-pikes"), &[1; 12], &format!("12, needing {needs}+"));
    }
    says("shoot unit=reiters range=1 manner=caracole target=crossbows", &[6; 12], "a free attack");
}

#[test]
fn a_shot_that_the_rules_do_not_allow_is_refused() {
    let rows = [
        ("arquebusiers range=3", "out of range"),
        ("light-gun range=6", "out of range"),
        ("gendarmes range=1", "cannot shoot"),
        ("heavy-gun range=1 manner=skirmish", "cannot skirmish"),
        ("harquebusiers range=1 manner=caracole", "cannot caracole"),
        ("reiters lost=6 range=1", "cannot lose 6"),
        ("reiter range=1", "Did you mean reiters?"),
    ];
    for (shot, refusal) in rows {
        says(&format!("shoot unit={shot} target=lobsters"), &[], refusal);
    }
    let typed = "shoot unit=reiters range=1 manner=skirmish target=lobsters";
    says_with(&[("skirmish.all", "no")], typed, &[], "cannot skirmish");
}

#[test]
fn a_guns_dice_follow_the_range() {
    let light = [(2, 0, 12, 5), (3, 0, 8, 5), (4, 0, 8, 6), (5, 3, 4, 6)].map(|row| ("light", row));
    let heavy = [(2, 0, 12, 4), (3, 0, 9, 5), (4, 3, 4, 5), (5, 0, 6, 5), (30, 3, 3, 5)].map(|row| ("heavy", row));
    for (gun, (range, lost, dice, needs)) in light.into_iter().chain(heavy) {
        let typed = format!("shoot unit={gun}-gun lost={lost} range={range} target=lobsters");
        says(&typed, &vec![1; dice], &format!("{dice}, needing {needs}+"));
    }
}

#[test]
fn a_gun_and_its_friend_share_the_dice() {
    let typed = |unit, friend| format!("shoot unit={unit} range=1 gun=heavy-gun target={friend}");
    says(&typed("crossbows", "lobsters"), &[1; 12], "heavy-gun: 10,");
    says(&typed("crossbows", "lobsters"), &[1; 12], "lobsters: 2,");
    says(&typed("crossbows lost=6", "lobsters"), &[1; 6], "lobsters: 1,");
    says(&typed("crossbows", "light-gun"), &[1; 12], "light-gun: 6,");
    let melee = "melee attacker=gendarmes defender=crossbows gun=light-gun";
    says(
        melee,
        &sixes(&[(2, 10), (0, 2), (0, 24)]),
        "The defender retreats 1 square. Unless it fails morale, the attacker takes every gun",
    );
}

#[test]
fn morale_is_two_dice_less_the_figures_lost() {
    let typed = "morale unit=seasoned-pike lost=3";
    says(typed, &[7], "total 4, against morale 4+. It stands.");
    says(typed, &[6], "It retreats 1 square in disorder.");
    says(typed, &[4], "It retreats");
    says(typed, &[3], "It routs.");
    says("morale unit=heavy-gun lost=1", &[3], "stays where it is, in disorder");
    says_with(&[("seasoned-pike.morale", "3")], typed, &[6], "It stands.");
}

#[test]
fn a_rally_restores_a_unit_or_sends_it_back_half_a_move() {
    says("rally unit=reiters lost=2", &[6], "good order");
    says("rally unit=reiters lost=2", &[5], "retreats 2 squares");
    says_with(&[("morale.rally", "unmodified")], "rally unit=reiters lost=2", &[4], "good order");
    says_with(&[("morale.rally", "none")], "rally unit=reiters lost=2", &[], "good order");
}

#[test]
fn attacks_counter_charges_and_closing_fire_need_a_test() {
    says("test unit=reiters lost=1", &[5], "It attacks.");
    says("test unit=reiters lost=4", &[2], "It stays where it is.");
    says("test unit=stradiots for=counter-charge", &[4], "slips 2 squares back");
    says("test unit=gendarmes for=counter-charge disordered", &[], "must rally first");
    says("test unit=reiters for=counter-charge", &[], "cannot test for counter-charge");
    says("test unit=light-gun for=closing-fire", &[5], "It fires.");
    says("test unit=crossbows for=passed-through", &[3], "It is disordered.");
}

#[test]
fn the_side_that_lost_more_retreats_and_on_a_tie_the_attacker() {
    let typed = "melee attacker=reiters defender=harquebusiers";
    says(typed, &sixes(&[(6, 12), (3, 12)]), "The defender retreats 2 squares.");
    says(typed, &sixes(&[(3, 12), (6, 12)]), "The attacker retreats 2 squares.");
    says(typed, &sixes(&[(5, 12), (3, 12)]), "The attacker retreats");
    says_with(&[("melee.tie", "defender")], typed, &[1; 24], "The defender retreats");
    says(&format!("{typed} cover"), &sixes(&[(3, 12), (0, 12)]), "takes the square");
    // Both strike at the strength that they began with.
    says(
        &format!("{typed} defender.lost=2"),
        &sixes(&[(12, 12), (3, 12)]),
        "loses 1 figure and tests morale. The defender is destroyed.",
    );
}

#[test]
fn both_attack_in_a_counter_charge() {
    says("melee attacker=reiters defender=gendarmes", &[1; 24], "reiters: 12, needing 5+");
    says("melee attacker=reiters defender=gendarmes counter-charge", &[1; 24], "reiters: 12, needing 4+");
    says("melee attacker=reiters defender=gendarmes counter-charge defender.disordered", &[], "cannot counter-charge");
}

#[test]
fn pikes_win_a_tie_and_defend_worse_against_pikes() {
    let melee = |keys: &str| format!("melee attacker=seasoned-pike {keys}");
    says(&melee("defender=lobsters"), &[1; 24], "The defender retreats");
    says(&melee("defender=lobsters attacker.lost=6"), &[1; 18], "The defender retreats");
    says(&melee("defender=lobsters attacker.lost=7"), &[1; 18], "The attacker retreats");
    says(&melee("defender=lobsters attacker.rough"), &[1; 24], "The attacker retreats");
    says(&melee("defender=trained-band-pike"), &[1; 24], "seasoned-pike: 12, needing 4+");
    says(&melee("defender=trained-band-pike"), &[1; 24], "The attacker retreats");
    says(&melee("defender=trained-band-pike defender.disordered"), &[1; 24], "The defender retreats");
    says(&melee("defender=trained-band-pike attacker.rough"), &[1; 24], "seasoned-pike: 12, needing 3+");
}

#[test]
fn a_pike_block_loses_its_rule_below_six_figures() {
    for (lost, attacks, defends, retreats) in [(6, 4, 3, "defender"), (7, 5, 4, "attacker")] {
        let attack = format!("melee attacker=swiss-pikes attacker.lost={lost} defender=reiters");
        says(&attack, &[1; 18], &format!("Attacking, the swiss-pikes: {attacks}+"));
        says(&attack, &[1; 18], &format!("The {retreats} retreats"));
        let defence = format!("melee attacker=reiters defender=landsknechts defender.lost={lost}");
        says(&defence, &[1; 18], &format!("Defending, the landsknechts: {defends}+"));
    }
}

#[test]
fn a_pike_block_fights_worse_out_of_order_and_against_double_pay_men() {
    says("melee attacker=swiss-pikes attacker.rough defender=reiters", &[1; 24], "Attacking, the swiss-pikes: 5+");
    says("melee attacker=reiters defender=landsknechts", &[1; 24], "reiters: 12, needing 3+");
    says("melee attacker=reiters defender=landsknechts defender.disordered", &[1; 24], "reiters: 12, needing 4+");
    let double_pay = |defender| format!("melee attacker=crossbows attacker.double-pay defender={defender}");
    says(&double_pay("swiss-pikes"), &[1; 24], "crossbows: 12, needing 4+");
    says(&double_pay("seasoned-pike"), &[1; 24], "crossbows: 12, needing 3+");
}

#[test]
fn closing_fire_uses_the_short_range_dice_and_a_lone_gun_fights_no_melee() {
    says(
        "closing-fire gun=heavy-gun attacker=reiters",
        &[4; 12],
        "If it fails it falls back to 2 squares from the gun",
    );
    says("closing-fire gun=light-gun attacker=reiters", &[4; 12], "loses no figure. It takes the gun");
    says("melee attacker=reiters defender=light-gun", &[], "There is no melee");
}

#[test]
fn a_loss_is_a_prisoner_on_a_six_or_on_four_at_half_strength() {
    says("prisoners unit=crossbows fallen=3", &[6, 5, 4], "takes 1 prisoner.");
    says("prisoners unit=crossbows lost=3 fallen=3", &[6, 4, 3], "takes 2 prisoners.");
}

#[test]
fn sight_is_blocked_by_a_square_that_is_crossed_but_not_at_a_corner() {
    says("sight from=A1 to=C3 blocked=B1,A2,C2,B3", &[], "crosses B2. Sight is clear, and the range is 4 squares.");
    says("sight from=A1 to=C2 blocked=B1", &[], "crosses B1 and B2. Sight is blocked at B1.");
    says("sight from=D2 to=A1 blocked=C1,B2", &[], "crosses C2 and B1. Sight is clear");
    says_with(&[("shooting.diagonal", "one")], "sight from=A1 to=C3", &[], "the range is 2 squares");
    says("sight from=A1 to=C", &[], "no square");
}

#[test]
fn moves_and_victory_need_no_dice() {
    says("move unit=stradiots", &[], "To skirmish: 3 squares. To slip away from a charge: 2 squares.");
    says("move unit=heavy-gun", &[], "Once, before the game: 2 squares.");
    says("victory first.units=10 first.lost=4 second.units=11 second.lost=4", &[], "The first side gives up.");
    let typed = "victory first.units=10 first.lost=1 second.units=10 second.lost=2 second.guns=1";
    says(typed, &[], "Neither side gives up. On points, the first side has 2 and the second 1.");
}

#[test]
fn the_quick_reference_is_one_sheet_of_the_figures_in_force() {
    let paper =
        (GRID.quick_reference)(&fixtures::changes(&GRID, &[("prisoners.taken", "yes"), ("victory.gives_up_at", "55")]));
    assert_eq!(print::pages(&paper).len(), 1);
    assert!(["gives up at 55%", "is a prisoner on 6+"].iter().all(|text| print::html(&paper).contains(text)));
}
