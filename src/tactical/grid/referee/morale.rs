//! Every test of morale.

use super::{squares, troop, unit_keys};
use crate::{
    fault::Result,
    tactical::{
        Dice, Key,
        grid::rules::{Manner, Nerve, Rules, Special, Troop},
        referee::{Given, Procedure, Working, refuse},
    },
};

const PURPOSES: [&str; 4] = ["attack", "counter-charge", "closing-fire", "passed-through"];

pub fn procedures() -> Vec<Procedure<'static>> {
    let unit = || unit_keys("unit", "Who tests");
    let purpose = [
        Key::choice("for", &PURPOSES, "What it tests for").or("attack"),
        Key::switch("disordered", "It is in disorder"),
    ];
    vec![
        Procedure::new("morale", "the test after losses, on two dice", morale)
            .keys(unit())
            .example("unit=trained-band-pike lost=3"),
        Procedure::new("rally", "a disordered unit tries to rally, on two dice", rally)
            .keys(unit())
            .example("unit=reiters lost=2"),
        Procedure::new(
            "test",
            "the test to attack, to counter-charge, for closing fire, or when a retreat passes through",
            test,
        )
        .keys(unit())
        .keys(purpose)
        .example("unit=harquebusiers for=counter-charge lost=1"),
    ]
}

fn morale(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    let unit = troop(given, "unit", rules)?;
    let nerve = rules.test(&unit, dice, working);
    Ok(outcome(nerve, "It stands.", rules, &unit))
}

fn rally(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    let unit = troop(given, "unit", rules)?;
    let nerve = rules.try_to_rally(&unit, dice, working);
    Ok(outcome(nerve, "It is in good order again.", rules, &unit))
}

fn outcome(nerve: Nerve, passed: &str, rules: &Rules, unit: &Troop) -> String {
    match (nerve, rules.of(unit.of).half_move) {
        (Nerve::Passes, _) => passed.into(),
        (Nerve::Fails, 0) => "It stays where it is, in disorder.".into(),
        (Nerve::Fails, half) => format!("It retreats {} in disorder.", squares(half)),
        (Nerve::Routs, _) => "It routs.".into(),
    }
}

fn test(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    let (unit, purpose) = (troop(given, "unit", rules)?, given.word("for"));
    let slips = format!("It slips {} back.", squares(rules.slips));
    let (may, passed, failed) = match purpose {
        "attack" => (unit.of.may_attack(), "It attacks.", "It stays where it is."),
        "counter-charge" => (
            rules.may_counter_charge(&unit),
            "It counter-charges: both meet halfway, and both attack.",
            if unit.of.has(Special::Slippery) { &slips } else { "It stands and defends." },
        ),
        "closing-fire" => (rules.may_shoot(unit.of, Manner::Closing), "It fires.", "It does not fire."),
        _ => (true, "It keeps its order.", "It is disordered."),
    };
    if unit.disordered {
        return refuse("a unit in disorder takes no such test", "It must rally first.");
    } else if !may {
        let cure = "The quick reference lists what each unit may do.";
        return refuse(format!("the {} cannot test for {purpose}", unit.of.title()), cure);
    }
    let passes = rules.test(&unit, dice, working) == Nerve::Passes;
    Ok(if passes { passed } else { failed }.into())
}
