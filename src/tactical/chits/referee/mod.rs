//! The rules as procedures for `referee`: their keys, and their results in words.

mod field;
mod fire;
mod melee;
mod morale;

use super::rules::{ARMS, Aspect, Formation, Nerve, Rules, Troop};
use crate::{
    fault::Result,
    forces::Arm,
    tactical::{
        Key,
        referee::{Given, Procedure, refuse},
    },
    words,
};

const MOST_CV: i32 = 100;

pub fn procedures() -> Vec<Procedure<'static>> {
    [field::procedures(), fire::procedures(), morale::procedures(), melee::procedures()].into_iter().flatten().collect()
}

/// `who` begins the name of each of a stand's keys: `attacker.`, or nothing.
fn arm_key(who: &str) -> Key {
    Key::one_of(format!("{who}arm"), &ARMS, "The kind of stand")
}

fn cv_key(who: &str) -> Key {
    Key::number(format!("{who}cv"), 1, MOST_CV, "Its CV now; for a battery, the hits that it has left")
}

fn formation_key(who: &str) -> Key {
    let help = "Deployed guns are in line, and limbered guns in column";
    Key::one_of(format!("{who}formation"), &Formation::NAMES, help)
}

fn markers_key(who: &str) -> Key {
    Key::number(format!("{who}markers"), 0, 3, "The morale markers that it has").or(0)
}

fn from_key(who: &str, help: &str) -> Key {
    Key::one_of(format!("{who}from"), &Aspect::NAMES, help)
}

fn troop_keys(who: &str) -> Vec<Key> {
    vec![cv_key(who), arm_key(who), formation_key(who), markers_key(who)]
}

/// A key that the procedure lacks takes its default.
fn troop(given: &Given<'_>, who: &str) -> Result<Troop> {
    let troop = Troop {
        arm: given.pick(&format!("{who}arm"), &ARMS),
        formation: given.pick(&format!("{who}formation"), &Formation::NAMES),
        cv: given.number(&format!("{who}cv")),
        markers: given.number(&format!("{who}markers")),
    };
    if troop.formation == Formation::Square && troop.arm != Arm::Infantry {
        return refuse("only infantry forms square", "Give line or column.");
    }
    if troop.is_deployed_guns() && troop.nerve() >= Nerve::FallsBack {
        return refuse("deployed guns that must retreat are destroyed", "Take the battery off the table.");
    }
    Ok(troop)
}

fn aspect(given: &Given<'_>, who: &str) -> Aspect {
    given.pick(&format!("{who}from"), &Aspect::NAMES)
}

/// Finishes "It …".
fn fate(rules: &Rules, troop: &Troop) -> String {
    let (markers, drain) = (words::count(troop.markers, "marker", "markers"), rules.morale.drain(troop.nerve()));
    match troop.nerve() {
        _ if troop.cv == 0 => "is destroyed, since deployed guns cannot retreat".into(),
        Nerve::Steady => "has no marker".into(),
        Nerve::Stands => format!("has {markers}: it stands, and fires only in defence"),
        Nerve::FallsBack => {
            format!("has {markers}: it falls back a full move facing the enemy, and loses {drain} CV a turn")
        }
        Nerve::Routs => {
            format!("has {markers}: it routs at charge speed for its own edge, and loses {drain} CV a turn")
        }
    }
}
