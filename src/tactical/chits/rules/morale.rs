//! Morale tests, markers and rallies.

use super::{Troop, inches};
use crate::tactical::{Dice, Figures, referee::Working};

#[derive(Clone, Debug)]
pub struct Morale {
    pub friend_within: f32,
    pub flank_within: f32,
    pub neighbour_within: f32,
    pub defence_within: f32,
    /// The CV lost each turn in falling back, and in rout.
    pub drain: [i32; 2],
    pub rally_needs_a_test: bool,
    pub routers_rally: bool,
}

/// What its markers make of a stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Nerve {
    Steady,
    Stands,
    FallsBack,
    Routs,
}

impl Troop {
    pub fn nerve(&self) -> Nerve {
        [Nerve::Steady, Nerve::Stands, Nerve::FallsBack, Nerve::Routs][self.markers.clamp(0, 3) as usize]
    }

    /// Deployed guns that must retreat are destroyed.
    pub fn mark(&mut self, markers: i32) {
        self.markers = (self.markers + markers).min(Nerve::Routs as i32);
        if self.is_deployed_guns() && self.nerve() >= Nerve::FallsBack {
            self.cv = 0;
        }
    }

    /// Whether it passes. A failure adds a marker.
    pub fn test(&mut self, dice: &mut Dice, working: &mut Working) -> bool {
        let passed = self.passes(dice, working);
        self.mark((!passed).into());
        passed
    }

    fn passes(&self, dice: &mut Dice, working: &mut Working) -> bool {
        let (roll, cv) = (dice.d6(), self.cv);
        working
            .note(format_args!("Rolled {roll} against CV {cv}: {}.", if roll <= cv { "a pass" } else { "a failure" }));
        roll <= cv
    }
}

impl Morale {
    pub fn read(figures: &mut Figures<'_>) -> Self {
        let drain = "The CV that it loses each turn";
        Self {
            friend_within: inches(figures, "morale.friend", 6, "A stand tests this near a retreating friend"),
            flank_within: inches(figures, "morale.flank", 6, "◇ An enemy on a flank or rear counts this near"),
            neighbour_within: inches(figures, "plan.neighbour", 3, "◇ A friend is a neighbour this near"),
            defence_within: inches(figures, "morale.defence", 2, "◇ Fire is in defence at an enemy this near"),
            drain: figures.numbers("morale", ["falling_back", "routing"], [1, 2], 0..=12, drain),
            rally_needs_a_test: figures.switch("rally.test", true, "◇ A rally needs a morale test"),
            routers_rally: figures.switch("rally.routers", true, "◇ A stand in rout may rally"),
        }
    }

    pub fn may_rally(&self, troop: &Troop) -> bool {
        troop.markers > 0 && (self.routers_rally || troop.nerve() != Nerve::Routs)
    }

    /// Whether it sheds a marker. A failed rally adds none.
    pub fn rally(&self, troop: &mut Troop, dice: &mut Dice, working: &mut Working) -> bool {
        let rallied = !self.rally_needs_a_test || troop.passes(dice, working);
        troop.markers -= i32::from(rallied);
        rallied
    }

    pub fn drain(&self, nerve: Nerve) -> i32 {
        [0, 0, self.drain[0], self.drain[1]][nerve as usize]
    }
}
