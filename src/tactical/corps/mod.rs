//! The corps game, the campaign's own: several corps a side on a 6×6 ft table, 12 moves a day.

pub mod companion;
mod fight;
mod papers;
mod referee;
pub mod rules;

use self::rules::Rules;
use super::{Account, Changes, Dice, Figures, Fought, Game, TableSetup, paper::Paper, referee::Procedure};
use crate::{fault::Result, forces::Side};

pub struct Corps;

impl Game for Corps {
    fn name(&self) -> &'static str {
        rules::NAME
    }

    fn about(&self) -> &'static str {
        "The campaign's own game: several corps a side, 12 moves, in inches"
    }

    fn figures(&self, figures: &mut Figures<'_>) {
        Rules::read(figures);
    }

    fn procedures(&self) -> Vec<Procedure> {
        referee::procedures()
    }

    fn quick_reference(&self, changes: &Changes) -> Paper {
        papers::quick_reference(&Rules::with(changes))
    }

    fn roster(&self, setup: &TableSetup, side: Side, _dice: &mut Dice) -> Option<Paper> {
        Some(papers::roster(setup, side, &Rules::with(&setup.changes)))
    }

    fn fight(&self, setup: &TableSetup, dice: &mut Dice, account: Account) -> Result<Fought> {
        fight::fight(setup, dice, account)
    }

    fn battles(&self) -> &'static [(&'static str, &'static str)] {
        &[
            ("helmstedt", include_str!("../../../battles/helmstedt.yaml")),
            ("mirror", include_str!("../../../battles/mirror.yaml")),
        ]
    }
}
