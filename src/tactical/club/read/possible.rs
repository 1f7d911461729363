//! What no game would allow, refused at the unit's own line.

use super::MOST_IN_A_HEX;
use crate::{
    files::{
        limits,
        yaml::{Field, Fields},
    },
    tactical::club::{
        limit::hexes,
        position::{Attack, Fact, Kind, Position, State, Unit},
    },
};

/// A cause that follows the unit's name, and its cure.
type Impossible = Option<(String, &'static str)>;

pub fn check(position: &Position, rows: &[Field<'_>], fields: &Fields<'_>) {
    for (unit, row) in position.units().iter().zip(rows) {
        if let Some((cause, cure)) = standing(position, unit).or_else(|| attacking(position, unit)) {
            row.refuse::<()>(format!("{} {cause}", unit.name), cure);
        }
    }
    let stray = position.ground.keys().chain(&position.front).find(|&&hex| !position.contains(hex));
    if let Some((hex, field)) = stray.zip(fields.get("corner")) {
        field.refuse::<()>(format!("{hex} is named, but lies past this corner"), "Move the corner, or leave it out.");
    }
}

fn standing(position: &Position, unit: &Unit) -> Impossible {
    let (at, first) = (unit.at, position.at(unit.at).next()?);
    Some(if let Some(hex) = unit.trodden().find(|&hex| !position.contains(hex)) {
        (format!("is off the map at {hex}"), "Correct the hex, or the map's corner.")
    } else if let Some(hex) = unit.trodden().find(|&hex| !position.is_passable(hex)) {
        (format!("is in the water at {hex}"), "Correct the hex, or make it a bridge or a ford.")
    } else if first.side != unit.side {
        (format!("shares {at} with the enemy's {}", first.name), "Put an attacker in the hex that it attacks from.")
    } else if position.at(at).nth(MOST_IN_A_HEX).is_some_and(|last| last.name == unit.name) {
        (format!("is in {at}, where {}", limits::more_than(MOST_IN_A_HEX, "units")), "Check their hexes.")
    } else if let Some(hex) = unit.retreat.filter(|hex| hex.distance(at) != 1) {
        (format!("cannot retreat from {at} to {hex}"), "Give a hex next to its own.")
    } else if unit.has(Fact::TakenByInfantry) && unit.has(Fact::TakenByCavalry) {
        ("was taken by both infantry and cavalry".into(), "Keep one of them.")
    } else {
        return None;
    })
}

fn attacking(position: &Position, unit: &Unit) -> Impossible {
    let (how, target) = unit.attack?;
    Some(match (unit.kind, how) {
        (Kind::Officer | Kind::Wagon, _) => ("cannot attack".into(), "Only troops and guns do."),
        (Kind::Guns, Attack::Melee | Attack::Overrun) => ("is guns, which only fire".into(), "Declare it under fire."),
        (Kind::Battalion | Kind::Skirmishers, Attack::Overrun) => {
            ("cannot overrun, which only cavalry does".into(), "Declare it under melee.")
        }
        _ if unit.state == State::Routed => {
            ("is routed, so it cannot attack".into(), "Correct its state, or take the attack out.")
        }
        _ if position.at(target).next().is_none_or(|other| other.side == unit.side) => {
            (format!("attacks {target}, where there is no enemy"), "Give the enemy's hex or name.")
        }
        _ if how != Attack::Fire && target.distance(unit.at) > 1 => (
            format!("attacks {target} from {}, {} away", unit.at, hexes(target.distance(unit.at))),
            "Put it in the hex that it attacks from, and give the way that it came under from.",
        ),
        _ => return None,
    })
}
