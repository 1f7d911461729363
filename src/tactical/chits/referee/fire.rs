//! Musketry and guns.

use super::{MOST_CV, arm_key, aspect, formation_key, from_key, markers_key, refuse, troop};
use crate::{
    fault::Result,
    forces::Arm,
    tactical::{
        Dice, Key, Kind,
        chits::rules::{Aspect, Fire, Formation, Nerve, Rules, Target},
        referee::{Given, Procedure, Working},
    },
    words,
};

pub fn procedures() -> Vec<Procedure<'static>> {
    let shared = || {
        [
            Key::new("range", Kind::Distance, "In inches"),
            Key::one_of("target", &Formation::NAMES, "The target's formation"),
            from_key("", "The side of the target that the fire comes from"),
            Key::switch("along", "The fire runs along the length of the line or column"),
            markers_key(""),
            Key::switch("charged", "The target is charging the stand that fires"),
        ]
    };
    let muskets = [Key::number("cv", 1, MOST_CV, "Its CV now; add up those of stands that combine fire"), arm_key("")];
    let guns = [
        Key::number("guns", 1, 24, "The guns that fire, if not one whole battery").optional(),
        formation_key(""),
        Key::switch("first", "The target has had no loss to guns before"),
        Key::new("friend", Kind::Distance, "How far off a friend in the line of fire is, in inches").optional(),
        Key::switch("hill", "The guns are on a hill"),
    ];
    vec![
        Procedure::new("musketry", "a volley, on a die for any pips left over and then the dice to hit", musketry)
            .keys(muskets)
            .keys(shared())
            .example("cv=14 range=3"),
        Procedure::new("guns", "a battery's fire, on the dice of all its guns", cannonade)
            .keys(shared())
            .keys(guns)
            .example("range=10 target=column along first"),
    ]
}

/// The range and the target, if the shot may be made.
fn shot(given: &Given<'_>, rules: &Rules, reach: f32) -> Result<(f32, Target)> {
    let (range, near) = (given.distance("range"), rules.morale.defence_within);
    match troop(given, "")?.nerve() {
        _ if range > reach => return refuse("that is out of range", format!("The longest is {reach}\".")),
        Nerve::Stands if !given.switch("charged") && range > near => {
            let cure = format!("It may fire at a charger, or within {near}\".");
            return refuse("a stand with a marker fires only in defence", cure);
        }
        Nerve::FallsBack | Nerve::Routs => return refuse("a stand in retreat does not fire", "Rally it first."),
        _ => {}
    }
    let formation = given.pick("target", &Formation::NAMES);
    let aspect = if formation == Formation::Square { Aspect::Front } else { aspect(given, "") };
    Ok((range, Target { formation, aspect, along: given.switch("along") }))
}

fn hurt(hits: i32, tests: i32) -> String {
    match (hits, tests) {
        (0, _) => "The target is not hurt.".into(),
        (_, 0) => format!("The target loses {hits} CV."),
        _ => format!("The target loses {hits} CV, and takes {}.", words::count(tests, "morale test", "morale tests")),
    }
}

fn musketry(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    let firer = troop(given, "")?;
    if firer.arm != Arm::Infantry {
        return refuse("only infantry has musketry", "Cavalry charges, and a battery fires its guns.");
    }
    let (range, target) = shot(given, rules, rules.fire.musket_range())?;
    let hits = rules.fire.musketry(firer.cv, range, target, dice, working);
    Ok(hurt(hits, target.tests(hits)))
}

fn cannonade(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    let (range, target) = shot(given, rules, rules.fire.gun_range())?;
    if troop(given, "")?.formation != Formation::Line {
        return refuse("only deployed guns fire", "Change formation to line first.");
    }
    if given.has("friend") && !Fire::clears(given.switch("hill"), given.distance("friend"), range) {
        let cure = "Only guns on a hill fire over friends, who must be nearer to the guns than to the target.";
        return refuse("a friend is in the way", cure);
    }
    let guns = if given.has("guns") { given.number("guns") } else { rules.forces.guns };
    let hits = rules.fire.cannonade(guns, range, target, dice, working);
    Ok(hurt(hits, target.tests(hits) + i32::from(given.switch("first"))))
}
