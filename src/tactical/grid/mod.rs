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
use super::{
    Account, Changes, Dice, Figures, Fought, Game, OwnBattle, TableSetup, UnitForm, paper::Paper, referee::Procedure,
};
use crate::{fault::Result, files::yaml::Field, forces::Side};

pub struct Grid;

impl Game for Grid {
    fn name(&self) -> &'static str {
        rules::NAME
    }

    fn about(&self) -> &'static str {
        "Pike and shot: units of figures, on squares"
    }

    fn turn(&self) -> &'static str {
        "turn"
    }

    fn figures(&self, figures: &mut Figures<'_>) {
        Rules::read(figures);
    }

    fn procedures(&self) -> Vec<Procedure> {
        referee::procedures()
    }

    fn quick_reference(&self, changes: &Changes) -> Paper {
        reference::paper(&Rules::with(changes))
    }

    fn roster(&self, setup: &TableSetup, side: Side, _dice: &mut Dice) -> Option<Paper> {
        Some(roster::paper(setup, side, &Rules::with(&setup.changes)))
    }

    fn form<'a>(&self, setup: &'a TableSetup, _dice: &mut Dice) -> Option<UnitForm<'a>> {
        Some(muster::form(setup, &Rules::with(&setup.changes)))
    }

    fn fight(&self, setup: &TableSetup, dice: &mut Dice, account: Account) -> Result<Fought> {
        fight::fight(setup, dice, account)
    }

    fn battles(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("ripple-field", include_str!("../../../battles/ripple-field.yaml")),
            ("fornovo", include_str!("../../../battles/fornovo.yaml")),
        ]
    }

    fn own_battle(&self, battle: Field<'_>, changes: &Changes) -> Option<Box<dyn OwnBattle>> {
        Some(Box::new(scenario::read(battle, Rules::with(changes))?))
    }
}
