//! Pike and shot on squares.

mod battle;
mod fight;
mod ground;
mod muster;
mod referee;
mod reference;
mod roster;
mod rules;
mod scenario;

use self::rules::Rules;
use super::{Figured, Game};

pub const GRID: Game = Game {
    name: rules::NAME,
    about: "Pike and shot: units of figures, on squares",
    turn: "turn",
    figures: Rules::figures,
    unfit: |top, changes| Rules::with(changes).scale.unfit(top),
    procedures: referee::procedures,
    quick_reference: |changes| reference::paper(&Rules::with(changes)),
    roster: |setup, side, _| roster::paper(setup, side, &Rules::with(&setup.changes)),
    form: Some(|setup, _| muster::form(setup, &Rules::with(&setup.changes))),
    fight: Some(fight::fight),
    battles: &[
        ("ripple-field", include_str!("../../../battles/ripple-field.yaml")),
        ("fornovo", include_str!("../../../battles/fornovo.yaml")),
    ],
    own_battle: Some(|battle, changes| scenario::read(battle, Rules::with(changes)).map(fight::own_battle)),
    positions: None,
};
