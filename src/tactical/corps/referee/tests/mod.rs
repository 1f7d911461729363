//! Each row of each table in the rules, as the players would ask for it.

mod command;
mod fighting;
mod helmstedt;

use crate::tactical::{
    Changes, Figured,
    corps::{CORPS, rules::Rules},
    fixtures,
    referee::{Working, procedure},
};

/// `call` is as typed after `referee corps`.
fn settle_by(changes: &Changes, call: &str, dice: &[i32]) -> Result<Working, String> {
    fixtures::settle(&CORPS, changes, call, dice)
}

#[track_caller]
fn says(call: &str, dice: &[i32], wanted: &str) {
    let result = settle_by(&Changes::new(), call, dice).unwrap().result;
    assert!(result.starts_with(wanted), "{call} {dice:?}: {result}");
}

#[track_caller]
fn refuses(call: &str, dice: &[i32], wanted: &str) {
    let refusal = settle_by(&Changes::new(), call, dice).unwrap_err();
    assert!(refusal.contains(wanted), "{call}: {refusal}");
}

/// The sum of each side's factors. Each side's begin under a line of their own.
#[track_caller]
fn sums(call: &str, dice: &[i32]) -> Vec<i32> {
    let mut sums = Vec::new();
    for line in settle_by(&Changes::new(), call, dice).unwrap().lines {
        if line.text.starts_with("The ") || sums.is_empty() {
            sums.push(0);
        }
        *sums.last_mut().unwrap() += line.value.unwrap_or(0);
    }
    sums
}

#[track_caller]
fn factors(procedure: &str, dice: &[i32], rows: &[(&str, &[i32])]) {
    for (keys, wanted) in rows {
        assert_eq!(sums(&format!("{procedure} {keys}"), dice), *wanted, "{procedure} {keys}");
    }
}

#[test]
fn odds_are_exact() {
    let (melee, changes) = (procedure(&CORPS, "melee").unwrap(), Changes::new());
    let odds = melee.odds(&melee.read(&["attacker.class=A"], &changes).unwrap()).unwrap();
    let chances: Vec<_> = odds.iter().map(|(_, chance)| chance.to_string()).collect();
    assert_eq!(chances, ["1/36", "5/36", "1/4", "11/36", "5/18"]);
}

#[test]
fn wrong_keys_and_dice_are_refused_with_the_reason() {
    refuses("melee attacker.clas=A", &[7], "Did you mean attacker.class?");
    refuses("melee attacker.class=D", &[7], "should be A, B or C");
    refuses("melee flank flank", &[], "given twice");
    refuses("artillery", &[7], "artillery needs range");
    refuses("artillery range=NaN", &[7], "should be a distance");
    refuses("melee", &[13], "two dice cannot show 13");
    refuses("melee", &[1, 2, 3], "needs 2 dice, not 3");
    refuses("skirmish", &[4], "calls for a d6 more");
    refuses("pips", &[6], "an average die cannot show 6");
}

#[test]
fn a_changed_figure_or_choice_changes_the_result() {
    let rows: [(&str, &str, &str, &[i32], &str); 6] = [
        ("rout.infantry", "2", "melee", &[8], "The defender routs with 2"),
        ("combat.tie", "defender", "melee", &[10], "The attacker routs"),
        ("pips.on_a_blind.average", "2", "pips blind", &[3], "5 pips"),
        ("pips.orders_by", "chief", "cost orders chief=gifted commander=poor", &[], "1 pip"),
        ("end.gives_up_at", "25", "end brigades=8 beaten=2", &[], "gives up"),
        ("morale.rally_needs_commander", "no", "morale state=shaken", &[6], "It rallies"),
    ];
    for (name, value, call, dice, wanted) in rows {
        let changes = Changes::from([(format!("corps.{name}"), value.into())]);
        assert!(settle_by(&changes, call, dice).unwrap().result.contains(wanted), "{name}");
        assert!(!settle_by(&Changes::new(), call, dice).unwrap().result.contains(wanted), "{name}");
    }
}

#[test]
fn the_figures_have_distinct_names_and_the_manual_lists_each_choice() {
    let figures = Rules::figures();
    let names: std::collections::BTreeSet<_> = figures.iter().map(|figure| crate::names::key(&figure.name)).collect();
    assert_eq!(names.len(), figures.len());
    let manual = include_str!("../../../../../docs/corps-game.md");
    for figure in figures.iter().filter(|figure| figure.help.contains('◇')) {
        let name = figure.name.trim_start_matches("corps.");
        let group = name.rsplit_once('.').map_or(name, |(group, _)| group);
        assert!(manual.contains(&format!("`{name}`")) || manual.contains(&format!("`{group}.*`")), "{name}");
    }
}
