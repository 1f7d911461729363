//! Charges, melees and what follows them.

use super::{arm_key, aspect, cv_key, fate, from_key, markers_key, refuse, troop, troop_keys};
use crate::{
    fault::Result,
    forces::Arm,
    tactical::{
        Dice, Key,
        chits::rules::{Fighter, Melee, Nerve, ROLES, Rules, Troop},
        referee::{Given, Procedure, Working},
    },
    words,
};

/// What begins the keys of each stand, by [`ROLES`]. The first of each must be given.
const STANDS: [&[&str]; 2] = [&["attacker.", "attacker2.", "attacker3."], &["defender.", "defender2."]];

pub fn procedures() -> Vec<Procedure<'static>> {
    let began = "The side of the defender on which its charge began";
    let supports =
        |who| Key::number(format!("{who}supports"), 0, 6, "Friendly stands touching this side's flanks").or(0);
    let pair = || [troop_keys("attacker."), troop_keys("defender.")].concat();
    let mut keys = pair();
    keys.extend([from_key("attacker.", began), supports("attacker."), supports("defender.")]);
    keys.push(Key::switch("defender.cover", "The defenders are in cover, in works or uphill"));
    for who in &STANDS[0][1..] {
        keys.extend([cv_key(who).optional(), arm_key(who), markers_key(who), from_key(who, began)]);
    }
    keys.extend([cv_key(STANDS[1][1]).optional(), arm_key(STANDS[1][1])]);
    vec![
        Procedure::new(
            "charge",
            "whether a charge goes home, on a d6 for the attacker and then one for the defender",
            charge,
        )
        .keys(pair())
        .example("attacker.arm=cavalry attacker.cv=5 defender.cv=4"),
        Procedure::new(
            "melee",
            "a turn of melee, on a d6 for the attacker and one for the defender; both again on a tie",
            melee,
        )
        .keys(keys)
        .example("attacker.arm=cavalry attacker.cv=12 attacker.from=rear defender.cv=7"),
        Procedure::new("pursuit", "the winner's morale test after a melee, on a d6", pursuit)
            .keys(troop_keys(""))
            .keys([Key::switch("routers", "It caught a stand in rout")])
            .example("arm=cavalry cv=4"),
    ]
}

fn check_charge(attacker: &Troop, defender: &Troop) -> Result<()> {
    Melee::bar(attacker, defender).map_or(Ok(()), |bar| refuse(bar, "Write another action for it."))
}

fn charge(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    let (mut attacker, mut defender) = (troop(given, "attacker.")?, troop(given, "defender.")?);
    check_charge(&attacker, &defender)?;
    working.note("The attacker:");
    if !attacker.test(dice, working) {
        return Ok(format!("The attacker does not charge, and {}.", fate(rules, &attacker)));
    }
    working.note("The defender:");
    defender.test(dice, working);
    match defender.nerve() {
        _ if defender.cv == 0 => Ok(format!("The defender {}.", fate(rules, &defender))),
        Nerve::Routs => Ok("The defender is caught in rout, and removed. The attacker tests for pursuit.".into()),
        Nerve::Steady => Ok("The charge goes home.".into()),
        _ => {
            let markers = words::count(defender.markers, "marker", "markers");
            Ok(format!("The charge goes home on a defender with {markers}."))
        }
    }
}

fn melee(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    let leaders = [troop(given, "attacker.")?, troop(given, "defender.")?];
    let mut sides = [Vec::new(), Vec::new()];
    for (role, side) in sides.iter_mut().enumerate() {
        for who in STANDS[role].iter().filter(|who| given.has(&format!("{who}cv"))) {
            let (troop, foe) = (troop(given, who)?, leaders[1 - role]);
            if role == 0 {
                // A marker taken since the charge does not end the melee.
                check_charge(&Troop { markers: 0, ..troop }, &foe)?;
            }
            let (charged, supports) =
                ((role == 0).then(|| aspect(given, who)), given.number(&format!("{who}supports")));
            side.push(Fighter { troop, foe, charged, sheltered: given.switch("defender.cover"), supports });
        }
    }
    if let Some(role) = leaders.iter().position(|troop| troop.nerve() == Nerve::Routs) {
        return Ok(format!("The {} is caught in rout, and removed. The other tests for pursuit.", ROLES[role]));
    }
    let outcome = rules.melee.fight([&sides[0], &sides[1]], dice, working);
    let suffers = |role: usize| {
        let has: i32 = sides[role].iter().map(|fighter| fighter.troop.cv).sum();
        match (outcome.lost[role], if role == outcome.loser { outcome.markers } else { 0 }) {
            (0, _) => "loses no CV".into(),
            (lost, _) if lost >= has => "is destroyed".into(),
            (lost, 0) => format!("loses {lost} CV"),
            (lost, markers) => format!("loses {lost} CV and takes {}", words::count(markers, "marker", "markers")),
        }
    };
    let (winner, loser) = (1 - outcome.loser, outcome.loser);
    Ok(format!(
        "The {} wins, and {}. The {} {}. All that are left test morale.",
        ROLES[winner],
        suffers(winner),
        ROLES[loser],
        suffers(loser)
    ))
}

fn pursuit(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    let mut troop = troop(given, "")?;
    if troop.test(dice, working) {
        Ok("It stays in hand.".into())
    } else if given.switch("routers") {
        Ok("It chases the routers, and is removed.".into())
    } else if troop.arm == Arm::Cavalry && troop.nerve() < Nerve::FallsBack {
        Ok("It takes a marker, and must pursue.".into())
    } else {
        Ok(format!("It {}.", fate(rules, &troop)))
    }
}
