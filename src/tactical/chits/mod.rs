//! Small-scale Napoleonics with drawn strengths: a stand to a unit, written actions, and both sides at once.

mod fight;
mod muster;
mod own;
mod referee;
mod reference;
mod roster;
mod rules;

use self::rules::Rules;
use super::{
    Account, Changes, Dice, Figures, Fought, Game, OwnBattle, TableSetup, UnitForm, paper::Paper, referee::Procedure,
};
use crate::{fault::Result, files::yaml::Field, forces::Side};

pub struct Chits;

impl Game for Chits {
    fn name(&self) -> &'static str {
        rules::NAME
    }

    fn about(&self) -> &'static str {
        "Small-scale Napoleonics with drawn strengths"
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

    fn roster(&self, setup: &TableSetup, side: Side, dice: &mut Dice) -> Option<Paper> {
        Some(roster::paper(setup, side, &Rules::with(&setup.changes), dice))
    }

    fn form<'a>(&self, setup: &'a TableSetup, dice: &mut Dice) -> Option<UnitForm<'a>> {
        Some(muster::stands(setup, &Rules::with(&setup.changes), dice))
    }

    fn fight(&self, setup: &TableSetup, dice: &mut Dice, account: Account) -> Result<Fought> {
        fight::of_brigades(setup, dice, account)
    }

    fn battles(&self) -> &'static [(&'static str, &'static str)] {
        &[("mill-ridge", include_str!("../../../battles/mill-ridge.yaml"))]
    }

    fn own_battle(&self, battle: Field<'_>, changes: &Changes) -> Option<Box<dyn OwnBattle>> {
        Some(Box::new(own::read(battle, Rules::with(changes))?))
    }
}

#[cfg(test)]
mod tests;
