//! The six combats, opportunity charges, reactions, and charges that need no dice.

use super::{Effect, Settled, UNHARMED, befalling, troops};
use crate::{
    fault::{Fault, Result},
    forces::{Arm, Quality},
    tactical::{
        Dice, Key,
        corps::rules::{Capture, Charge, Clash, Combat, Fate, Formation, Nerve, Order, ROLES, Rules, State, Troop},
        referee::{Given, Procedure, Working},
    },
};

pub fn procedures() -> Vec<Procedure<'static>> {
    use Combat::*;
    let combats = [
        combat(Edge, "infantry attacks the edge of buildings or woods", "garrison defender.outnumbered"),
        combat(Inside, "infantry fights inside buildings or woods", "attacker.skirmish=A"),
        combat(Firefight, "a firefight with infantry in the open", "attacker.firepower=A defender.formation=column"),
        combat(Melee, "infantry charges infantry in the open", "attacker.class=A defender.casualties=2"),
        combat(Cavalry, "cavalry charges cavalry", "attacker.type=heavy defender.type=light standing"),
        combat(CavalryAgainstInfantry, "cavalry charges infantry", "attacker.type=lancers defender.formation=column"),
    ];
    let target = || {
        let facts = troops::keys("target.", Arm::Infantry, &["state", "formation"]);
        [troops::arm_key("target.arm")].into_iter().chain(facts)
    };
    let caught = [
        Key::choice("by", &["infantry", "cavalry"], "Who charges").or("cavalry"),
        flank_key(),
        Key::switch("afar", "The charge began more than half a move away"),
        Key::switch("supports", "Gunners have supports to run to"),
    ];
    let others = [
        Procedure::new("opportunity", "whether formed cavalry makes an opportunity charge, on a d6", opportunity)
            .keys(nerve_keys())
            .keys(target())
            .example("class=A target.state=disordered"),
        Procedure::new(
            "react",
            "whether formed troops charged from over half a move away change formation or face, or intercept",
            react,
        )
        .keys(nerve_keys())
        .example("general commander=poor"),
        befalling(
            "caught",
            "a charge whose target has not reacted, if it needs no dice; limbered guns are on the march",
        )
        .keys(caught)
        .keys(target())
        .example("target.arm=artillery afar supports"),
    ];
    combats.into_iter().chain(others).collect()
}

fn flank_key() -> Key {
    Key::switch("flank", "The charge is at a flank or rear")
}

fn combat(kind: Combat, help: &'static str, example: &'static str) -> Procedure<'static> {
    let side = |(role, arm): (&str, Arm)| {
        let mut facts =
            if arm == Arm::Infantry { vec!["class", "firepower", "skirmish"] } else { vec!["class", "type"] };
        facts.extend(
            ["casualties", "state", "formation"].into_iter().chain(kind.counts_numbers().then_some("outnumbered")),
        );
        troops::keys(&format!("{role}."), arm, &facts)
    };
    let keys = ROLES.into_iter().zip(kind.arms()).flat_map(side).chain([troops::order_key(kind.orders()[0])]);
    let opportunity = || Key::switch("opportunity", "An opportunity charge, which any order allows");
    let further = match kind {
        Combat::Edge => vec![Key::switch("garrison", "The defender has been in place a full move, its pip paid")],
        Combat::Inside => Vec::new(),
        Combat::Firefight => vec![Key::switch("skirmished", "The attacker has skirmished this turn")],
        Combat::Melee => vec![flank_key()],
        Combat::Cavalry => vec![flank_key(), opportunity(), Key::switch("standing", "The defender is caught standing")],
        Combat::CavalryAgainstInfantry => vec![flank_key(), opportunity()],
    };
    befalling(kind.name(), help).keys(keys).keys(further).example(example)
}

pub fn fight(
    combat: Combat,
    rules: &Rules,
    given: &Given<'_>,
    dice: &mut Dice,
    working: &mut Working,
) -> Result<Settled> {
    let clash = Clash {
        combat,
        troops: [0, 1].map(|role| troops::read(given, &format!("{}.", ROLES[role]), combat.arms()[role])),
        outnumbered: ROLES.map(|role| given.switch(&format!("{role}.outnumbered"))),
        garrison: given.switch("garrison"),
        caught_standing: given.switch("standing"),
    };
    check(rules, &clash, given)?;
    let [attacker, defender] = &clash.troops;
    if let Some(capture) = rules.charge.capture(attacker.arm, defender, given.switch("flank"), false) {
        let result = format!("{} The attacker is disordered.", captured(capture));
        return Ok((result, vec![Effect::Suffers(0, State::Disordered), effect_of(capture)]));
    }
    let fates = rules.fight(&clash, dice, working);
    for role in (0..2).filter(|&role| fates[role].state != State::Routed) {
        troops::note_if_spent(rules, ROLES[role], clash.troops[role], fates[role].casualties, working);
    }
    let results =
        [0, 1].map(|role| format!("The {} {}.", ROLES[role], befalls(rules, clash.troops[role], fates[role])));
    Ok((results.join(" "), fates.map(|fate| Effect::Suffers(fate.casualties, fate.state)).into()))
}

fn check(rules: &Rules, clash: &Clash, given: &Given<'_>) -> Result<(), Fault> {
    let (defender, is_opportunity) = (&clash.troops[1], given.switch("opportunity"));
    clash.troops.iter().try_for_each(|troop| troops::refuse_if_spent(rules, troop))?;
    clash.check((!is_opportunity).then(|| given.pick("order", &Order::NAMES)))?;
    if given.switch("skirmished") {
        Err(Fault::new("a brigade that has skirmished cannot start a firefight", "Wait for its next turn."))
    } else if clash.combat == Combat::Firefight && defender.state == State::Routed {
        Err(Fault::new("routers do not stand for a firefight", "Charge them, or pick another target."))
    } else if given.switch("flank") && defender.formation == Formation::Square {
        Err(Fault::new("a square has no flank or rear", "Leave out flank."))
    } else if is_opportunity {
        check_opportunity(defender, given.switch("flank"))
    } else {
        Ok(())
    }
}

fn befalls(rules: &Rules, mut troop: Troop, fate: Fate) -> String {
    rules.suffer(&mut troop, fate.casualties, fate.state);
    let (lost, state) = (troops::casualties(fate.casualties), troop.state.name());
    match troop.state {
        State::Routed => format!("routs with {lost}"),
        _ if fate.retires > 0.0 => format!("retires {}\" {state} with {lost}", fate.retires),
        State::Formed => format!("stays formed with {lost}"),
        _ => format!("is {state} with {lost}"),
    }
}

fn nerve_keys() -> impl Iterator<Item = Key> {
    let general = Key::switch("general", "A general is near");
    troops::keys("", Arm::Cavalry, &["class"]).into_iter().chain([
        general,
        troops::quality_key("commander", "Its own"),
        flank_key(),
    ])
}

fn nerve(given: &Given<'_>) -> Nerve {
    Nerve {
        class: troops::read(given, "", Arm::Cavalry).grades.class,
        general_near: given.switch("general"),
        poor_commander: given.pick("commander", &Quality::NAMES) == Quality::Poor,
        flank: given.switch("flank"),
    }
}

fn target(given: &Given<'_>) -> Result<Troop, Fault> {
    troops::read_any(given, "target.", given.pick("target.arm", &Arm::NAMES))
}

fn check_opportunity(target: &Troop, flank: bool) -> Result<(), Fault> {
    let targets =
        "It may charge disordered or shaken troops, a flank or rear, cavalry in column, or troops on the march.";
    if target.is_formed_square() {
        Err(Fault::new("cavalry cannot charge a formed square", "It stops short of it."))
    } else if Charge::is_opportunity(target, flank) {
        Ok(())
    } else {
        Err(Fault::new("that target gives no opportunity", targets))
    }
}

fn opportunity(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    check_opportunity(&target(given)?, given.switch("flank"))?;
    let dares = rules.charge.dares(nerve(given), dice, working);
    Ok(if dares { "It charges." } else { "It does not charge." }.into())
}

fn react(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    let reacts = rules.charge.reacts(nerve(given), dice, working);
    Ok(if reacts { "It reacts in time." } else { "It fails to react." }.into())
}

fn captured(capture: Capture) -> String {
    match capture {
        Capture::Routs(lost) => format!("The defender routs with {}.", troops::casualties(lost)),
        Capture::Lost => "The defender is lost.".into(),
        Capture::GunnersRun => "The gunners run to their supports.".into(),
    }
}

fn effect_of(capture: Capture) -> Effect {
    match capture {
        Capture::Routs(lost) => Effect::Suffers(lost, State::Routed),
        Capture::Lost => Effect::Lost,
        Capture::GunnersRun => UNHARMED,
    }
}

pub fn caught_with_no_dice(Rules { charge, .. }: &Rules, given: &Given<'_>) -> Result<Settled> {
    let (by, target, afar) = (given.pick("by", &Arm::NAMES), target(given)?, given.switch("afar"));
    let capture = charge.capture(by, &target, given.switch("flank"), afar && given.switch("supports"));
    let mut effect = UNHARMED;
    let result = match (by, target.arm, capture) {
        (Arm::Infantry, Arm::Cavalry, _) => format!("The cavalry gives way to keep {}\".", charge.keeps_off),
        (Arm::Cavalry, ..) if target.is_formed_square() => {
            format!("The cavalry stops {}\" off.", charge.keeps_off)
        }
        (.., Some(capture)) => {
            effect = effect_of(capture);
            captured(capture)
        }
        (_, Arm::Cavalry, None) if !target.is_formed() => "It must pass morale to counter-charge or evade.".into(),
        (_, Arm::Cavalry, None) if afar => "It counter-charges with no test: fight a cavalry-melee.".into(),
        (_, Arm::Cavalry, None) => "It is caught standing: fight a cavalry-melee.".into(),
        (.., None) => "There is a combat to fight.".into(),
    };
    Ok((result, vec![UNHARMED, effect]))
}
