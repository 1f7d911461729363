//! How far a stand goes.

use super::{Formation, inches};
use crate::{
    forces::Arm,
    tactical::{Figures, referee::Working},
    words::named,
};

#[derive(Clone, Debug)]
pub struct Movement {
    pub line: f32,
    pub column: f32,
    pub cavalry: f32,
    pub square: f32,
    /// What each multiplies a move by, in the order of [`Ground::ALL`].
    pub times: [f32; 7],
}

named! {
    /// What lengthens or shortens a move.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Ground {
        Road = "road",
        Downhill = "downhill",
        Charging = "charging",
        Rough = "rough",
        Woods = "woods",
        Uphill = "uphill",
        Town = "town",
    }
}

impl Movement {
    pub fn read(figures: &mut Figures<'_>) -> Self {
        let (names, help) = (Ground::ALL.map(Ground::name), "What it makes of a move, as a percentage");
        Self {
            line: inches(figures, "move.line", 3, "Infantry and guns in line"),
            column: inches(figures, "move.column", 4, "Infantry and guns in column"),
            cavalry: inches(figures, "move.cavalry", 7, "Cavalry"),
            square: inches(figures, "move.square", 0, "◇ A square"),
            times: figures
                .numbers("ground", names, [150, 150, 150, 50, 50, 50, 50], 10..=300, help)
                .map(|percentage| percentage as f32 / 100.0),
        }
    }

    pub fn plain(&self, arm: Arm, formation: Formation) -> f32 {
        if arm == Arm::Cavalry { self.cavalry } else { [self.line, self.column, self.square][formation as usize] }
    }

    pub fn allowance(
        &self,
        arm: Arm,
        formation: Formation,
        counts: impl Fn(Ground) -> bool,
        working: &mut Working,
    ) -> f32 {
        let plain = self.plain(arm, formation);
        working.note(format_args!("A plain move is {plain}\"."));
        Ground::ALL.into_iter().filter(|&ground| counts(ground)).fold(plain, |far, ground| {
            let times = self.times[ground as usize];
            working.note(format_args!("× {times}, {}", ground.name()));
            far * times
        })
    }
}
