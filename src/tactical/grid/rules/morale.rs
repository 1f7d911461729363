//! Morale, and rallying.

use super::{Rules, Troop};
use crate::tactical::{Dice, referee::Working};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nerve {
    Passes,
    Fails,
    /// Only after losses or in a rally. In any other test it is a plain failure.
    Routs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RallyTest {
    Morale,
    Unmodified,
    None,
}

impl Rules {
    pub fn test(&self, troop: &Troop, dice: &mut Dice, working: &mut Working) -> Nerve {
        let (needs, rolled) = (self.of(troop.of).morale, dice.two_d6());
        let total = rolled + working.factor("figures lost", -troop.lost);
        working.note(format_args!("Rolled {rolled}: total {total}, against morale {needs}+."));
        match total {
            total if total <= self.routs_at => Nerve::Routs,
            total if total >= needs => Nerve::Passes,
            _ => Nerve::Fails,
        }
    }

    pub fn try_to_rally(&self, troop: &Troop, dice: &mut Dice, working: &mut Working) -> Nerve {
        match self.rally {
            RallyTest::Morale => self.test(troop, dice, working),
            RallyTest::Unmodified => self.test(&Troop { lost: 0, ..*troop }, dice, working),
            RallyTest::None => Nerve::Passes,
        }
    }
}
