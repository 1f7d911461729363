//! Shooting, closing fire, melee and prisoners.

use super::{MOST_FIGURES, fact, hurt, squares, troop, unit_keys};
use crate::{
    fault::{Fault, Result},
    tactical::{
        Dice, Key,
        grid::rules::{ANY_RANGE, Manner, Rules, Troop},
        referee::{Given, Procedure, Working, refuse},
    },
    words,
};

pub fn procedures() -> Vec<Procedure<'static>> {
    let gun = || {
        let mut keys = unit_keys("gun", "A gun in the same square");
        keys[0] = keys[0].clone().optional();
        keys
    };
    let in_melee = |role, help| {
        let facts = [("disordered", "It is in disorder"), ("rough", "It is in rough ground")];
        [unit_keys(role, help), facts.map(|(name, help)| Key::switch(fact(role, name), help)).into()].concat()
    };
    let shot =
        [Key::number("range", 1, ANY_RANGE, "In squares"), Key::one_of("manner", &Manner::NAMES[..4], "How it shoots")];
    let melee = [
        Key::switch("attacker.double-pay", "It has double-pay men"),
        Key::switch("counter-charge", "The defender has passed its test to counter-charge"),
        Key::switch("cover", "The defender is in a building or a wood, or behind an obstacle"),
    ];
    vec![
        Procedure::new("shoot", "a shot or a gun's fire; of two targets, the gun's dice come first", shoot)
            .keys(unit_keys("unit", "Who shoots"))
            .keys(shot)
            .keys(unit_keys("target", "Who is shot at"))
            .keys(gun())
            .example("unit=seasoned-shot range=3 target=reiters"),
        Procedure::new("closing-fire", "a gun that has passed its test fires at its attacker", closing_fire)
            .keys(unit_keys("gun", "The gun"))
            .keys(unit_keys("attacker", "Who attacks it"))
            .example("gun=light-gun attacker=gendarmes"),
        Procedure::new(
            "melee",
            "the attacker's dice, then the defender's; of two defenders, the gun's come first",
            settle_melee,
        )
        .keys(in_melee("attacker", "Who attacks"))
        .keys(in_melee("defender", "Who defends"))
        .keys(gun())
        .keys(melee)
        .example("attacker=swiss-pikes defender=men-at-arms counter-charge"),
        Procedure::new("hits", "the figures that so many hits remove, for players who have counted their own", hits)
            .keys(unit_keys("unit", "Who is hit"))
            .keys([Key::number("hits", 0, 99, "The dice that hit")])
            .example("unit=lobsters hits=7"),
        Procedure::new("prisoners", "a die for each figure lost in a melee, if prisoners are in use", prisoners)
            .keys(unit_keys("unit", "The unit as it was before the melee"))
            .keys([Key::number("fallen", 1, MOST_FIGURES, "Figures that it lost in the melee")])
            .example("unit=seasoned-pike fallen=2"),
    ]
}

fn shoot(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    let (unit, mut targets) = (troop(given, "unit", rules)?, in_square(given, "target", rules)?);
    let manner = given.pick("manner", &Manner::NAMES);
    check_shot(rules, &unit, manner)?;
    let range = given.number("range");
    let throw = rules.shot(&unit, range, manner, working).ok_or_else(|| {
        Fault::new("that is out of range", format!("It shoots {}.", squares(rules.of(unit.of).range())))
    })?;
    let lost = rules.strike(throw, &mut targets, dice, working);
    let is_shaken = manner == Manner::Caracole && targets.iter().zip(lost).any(|(it, lost)| lost > 0 && it.figures > 0);
    let then = if is_shaken { " If it fails, the shooter has a free attack." } else { "" };
    Ok(hurt_in_square("The target", &targets, lost) + then)
}

fn hits(rules: &Rules, given: &Given<'_>, _: &mut Dice, working: &mut Working) -> Result<String> {
    let mut unit = troop(given, "unit", rules)?;
    let lost = rules.take_hits(&mut unit, given.number("hits"), working);
    Ok(hurt("It", &unit, lost))
}

fn prisoners(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    let (mut unit, fallen) = (troop(given, "unit", rules)?, given.number("fallen"));
    if unit.lose(fallen) < fallen {
        return refuse(format!("it had not {fallen} figures to lose"), "Count them again.");
    }
    let taken = rules.prisoners(&unit, fallen, dice, working);
    Ok(format!("The enemy takes {}.", words::count(taken, "prisoner", "prisoners")))
}

fn check_shot(rules: &Rules, unit: &Troop, manner: Manner) -> Result<()> {
    let what = match manner {
        _ if rules.may_shoot(unit.of, manner) => return Ok(()),
        _ if !rules.may_shoot(unit.of, Manner::Standing) => "shoot",
        Manner::Pursuit => "shoot in pursuit",
        Manner::Closing => "give closing fire",
        _ => manner.name(),
    };
    let cure = "The quick reference lists what each unit may do.";
    refuse(format!("the {} cannot {what}", unit.of.title()), cure)
}

/// A gun comes first.
fn in_square(given: &Given<'_>, role: &str, rules: &Rules) -> Result<Vec<Troop>> {
    let gun = given.has("gun").then(|| troop(given, "gun", rules)).transpose()?;
    if gun.is_some_and(|gun| !gun.of.is_gun()) {
        let cure = format!("Give the other unit as {role}, and light-gun or heavy-gun as gun.");
        return refuse("only a gun shares a square", cure);
    }
    Ok(gun.into_iter().chain([troop(given, role, rules)?]).collect())
}

fn hurt_in_square(whom: &str, troops: &[Troop], lost: [i32; 2]) -> String {
    match troops {
        [gun, other] => format!("{} {}", hurt("The gun", gun, lost[0]), hurt(whom, other, lost[1])),
        _ => hurt(whom, &troops[0], lost[0]),
    }
}

fn closing_fire(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    let (gun, mut attacker) = (troop(given, "gun", rules)?, [troop(given, "attacker", rules)?]);
    check_shot(rules, &gun, Manner::Closing)?;
    check_attack(&attacker[0])?;
    let throw = rules.shot(&gun, 1, Manner::Closing, working);
    let [lost, _] = throw.map_or([0; 2], |throw| rules.strike(throw, &mut attacker, dice, working));
    let takes = "takes the gun, after beating any unit in its square.";
    let then = match (lost, attacker[0].figures) {
        (0, _) => format!(" It {takes}"),
        (_, 0) => String::new(),
        _ => format!(
            " If it fails it falls back to {} from the gun. If it passes it {takes}",
            squares(rules.repulsed_to)
        ),
    };
    Ok(hurt("The attacker", &attacker[0], lost) + &then)
}

fn check_attack(attacker: &Troop) -> Result<()> {
    match (attacker.of.may_attack(), attacker.disordered) {
        (false, _) => refuse("a gun cannot attack", "Let it shoot."),
        (_, true) => refuse("a unit in disorder cannot attack", "It must rally first."),
        _ => Ok(()),
    }
}

fn settle_melee(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    let (mut attacker, mut defenders) = (troop(given, "attacker", rules)?, in_square(given, "defender", rules)?);
    let is_counter_charged = given.switch("counter-charge");
    check_attack(&attacker)?;
    if is_counter_charged && !defenders.iter().all(|defender| rules.may_counter_charge(defender)) {
        let cure = "Only a unit with that rule may, when it is in good order and alone in its square.";
        return refuse("the defender cannot counter-charge", cure);
    } else if matches!(defenders[..], [alone] if alone.of.is_gun()) {
        return Ok("There is no melee: unless closing fire stops it, the attacker takes the gun.".into());
    }
    let clash = rules.melee(&mut attacker, &mut defenders, is_counter_charged, dice, working);
    let (defender, has_gun) = (defenders[defenders.len() - 1], defenders.len() > 1);
    let retreats = |whom, troop: &Troop| format!(" The {whom} retreats {}.", squares(rules.of(troop.of).half_move));
    let outcome = match (attacker.figures, defender.figures, clash.attacker_is_beaten) {
        (0, _, _) => String::new(),
        (_, 1.., true) => retreats("attacker", &attacker),
        (_, left, _) => {
            let prize = match (has_gun, given.switch("cover") && !is_counter_charged) {
                (true, _) => " Unless it fails morale, the attacker takes every gun there, and the square.",
                (_, true) => " Unless it fails morale, the attacker takes the square.",
                _ => "",
            };
            (if left == 0 || defender.of.is_gun() { String::new() } else { retreats("defender", &defender) }) + prize
        }
    };
    let losses = hurt_in_square("The defender", &defenders, clash.defenders_lost);
    Ok(format!("{} {losses}{outcome}", hurt("The attacker", &attacker, clash.attacker_lost)))
}
