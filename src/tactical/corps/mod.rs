//! The corps game, the campaign's own: several corps a side, with brigades as its units.

pub mod companion;
mod fight;
mod papers;
mod referee;
pub mod rules;

use self::rules::Rules;
use super::{Figured, Game};

pub const CORPS: Game = Game {
    name: rules::NAME,
    about: "The campaign's own game: several corps a side, in inches",
    turn: "move",
    figures: Rules::figures,
    unfit: super::game::too_cramped,
    procedures: referee::procedures,
    quick_reference: |changes| papers::quick_reference(&Rules::with(changes)),
    roster: |setup, side, _| papers::roster(setup, side, &Rules::with(&setup.changes)),
    form: None,
    fight: Some(fight::fight),
    battles: &[
        ("helmstedt", include_str!("../../../battles/helmstedt.yaml")),
        ("mirror", include_str!("../../../battles/mirror.yaml")),
    ],
    own_battle: None,
    positions: None,
};
