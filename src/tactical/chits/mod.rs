//! Small-scale Napoleonics with drawn strengths: a stand to a unit, written actions, and both sides at once.

mod fight;
mod muster;
mod own;
mod referee;
mod reference;
mod roster;
mod rules;

use self::rules::Rules;
use super::{Figured, Game};

pub const CHITS: Game = Game {
    name: rules::NAME,
    about: "Small-scale Napoleonics with drawn strengths",
    turn: "turn",
    figures: Rules::figures,
    unfit: super::game::too_cramped,
    procedures: referee::procedures,
    quick_reference: |changes| reference::paper(&Rules::with(changes)),
    roster: |setup, side, dice| roster::paper(setup, side, &Rules::with(&setup.changes), dice),
    form: Some(|setup, dice| muster::stands(setup, &Rules::with(&setup.changes), dice)),
    fight: Some(fight::of_brigades),
    battles: &[("mill-ridge", include_str!("../../../battles/mill-ridge.yaml"))],
    own_battle: Some(|battle, changes| own::read(battle, Rules::with(changes))),
    positions: None,
};

#[cfg(test)]
mod tests;
