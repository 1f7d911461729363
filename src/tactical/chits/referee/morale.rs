//! Morale tests, rallies, and going back to the plan.

use super::{fate, refuse, troop, troop_keys};
use crate::{
    fault::Result,
    tactical::{
        Dice, Key,
        chits::rules::Rules,
        referee::{Given, Procedure, Working},
    },
};

pub fn procedures() -> Vec<Procedure<'static>> {
    vec![
        Procedure::new("morale", "morale, on a d6 for each test", morale)
            .keys(troop_keys(""))
            .keys([Key::number("tests", 1, 24, "How many it must take").or(1)])
            .example("cv=4 markers=1"),
        Procedure::new("rally", "shedding a marker, on a d6", rally).keys(troop_keys("")).example("cv=4 markers=2"),
        Procedure::new("plan", "whether a threatened stand resumes its plan, on a d6", plan)
            .keys(troop_keys(""))
            .keys([Key::switch("beaten-off", "It, or a neighbour in sight, has beaten off an enemy")])
            .example("cv=5 beaten-off"),
    ]
}

fn morale(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    let mut troop = troop(given, "")?;
    let (cv, mut passed) = (troop.cv, true);
    // Every die is thrown, even for guns that an earlier one has destroyed.
    for _ in 0..given.number("tests") {
        troop.cv = cv;
        passed &= troop.test(dice, working);
    }
    Ok(format!("It {}, and {}.", if passed { "passes" } else { "fails" }, fate(rules, &troop)))
}

fn rally(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    let mut troop = troop(given, "")?;
    if troop.markers == 0 {
        return refuse("a stand with no marker has nothing to rally from", "Give its markers.");
    } else if !rules.morale.may_rally(&troop) {
        return refuse("a stand in rout may not rally", "It runs on, unless chits.rally.routers is set to yes.");
    }
    let did = if rules.morale.rally(&mut troop, dice, working) { "rallies" } else { "does not rally" };
    Ok(format!("It {did}, and {}.", fate(rules, &troop)))
}

fn plan(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    let mut troop = troop(given, "")?;
    if !given.switch("beaten-off") {
        Ok("No enemy is beaten off, so it stays off its plan and may not advance.".into())
    } else if troop.test(dice, working) {
        Ok("It resumes its plan.".into())
    } else {
        Ok(format!("It stays off its plan, and {}.", fate(rules, &troop)))
    }
}
