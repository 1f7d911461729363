//! Blinds, and spotting them.

use super::factor::{inches, row_of_inches};
use crate::{
    tactical::{Dice, Figures, referee::Working},
    words::named,
};

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Sight {
        Clear = "clear",
        /// Behind a blind or troops.
        Screened = "screened",
        /// In woods or buildings, or behind a hill.
        Hidden = "hidden",
    }
}

pub struct Blinds {
    pub width: f32,
    /// Inches for a pip.
    pub column: f32,
    pub deployed: f32,
    pub slowed: bool,
    /// By [`Sight`]: how far spotting is automatic, likely and hard.
    pub ranges: [[f32; 3]; 3],
    /// On a d10, for the likely and the hard.
    pub needs: [i32; 2],
}

impl Blinds {
    pub fn read(figures: &mut Figures<'_>) -> Self {
        let bands = ["automatic", "likely", "hard"];
        Self {
            width: figures.number("blinds.width", 6, 2..=12, "The width of a blind") as f32,
            column: inches(figures, "blinds.column", 8, "A single blind's move for a pip"),
            deployed: inches(figures, "blinds.deployed", 4, "A deployed corps' move on blinds for a pip"),
            slowed: figures.switch("blinds.slowed", false, "◇ Difficult ground slows blinds as it does brigades"),
            ranges: [
                row_of_inches(figures, "spot.clear", bands, [16, 24, 0], "Spotting range in line of sight"),
                row_of_inches(figures, "spot.screened", bands, [12, 16, 24], "Behind a blind or troops"),
                row_of_inches(figures, "spot.hidden", bands, [4, 8, 12], "In woods or buildings, or behind a hill"),
            ],
            needs: figures.numbers("spot.needs", ["likely", "hard"], [7, 9], 1..=10, "Needed on a d10 to spot"),
        }
    }

    /// What the d10 must show: 1 if spotting is automatic, and None if the target is too far off.
    pub fn needed(&self, sight: Sight, range: f32) -> Option<i32> {
        let band = self.ranges[sight as usize].iter().position(|&most| range <= most)?;
        Some([1, self.needs[0], self.needs[1]][band])
    }
}

impl super::Rules {
    pub fn spot(needed: i32, dice: &mut Dice, working: &mut Working) -> bool {
        if needed <= 1 {
            working.note("At this range it is automatic.");
            return true;
        }
        let roll = dice.d10();
        working.note(format_args!("Rolled {roll} on a d10, needing {needed}."));
        roll >= needed
    }
}
