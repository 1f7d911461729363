//! The result tables of combat.

use super::{
    Combat,
    State::{self, Disordered, Formed, Routed, Shaken},
    factor::{inches, row_of_inches},
};
use crate::{forces::Arm, tactical::Figures};

/// What a combat does to one side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fate {
    pub casualties: i32,
    /// It is this at best.
    pub state: State,
    /// How far it goes back, unless it routs.
    pub retires: f32,
}

/// For each row of the shared table, the favourite's state and the other's.
const SHARED: [[State; 2]; 5] =
    [[Routed, Formed], [Shaken, Formed], [Disordered, Disordered], [Formed, Shaken], [Formed, Routed]];

/// For each row of cavalry against infantry, the cavalry's state and the infantry's, and which of them goes back.
const CAVALRY_FAVOURITE: [([State; 2], Option<usize>); 3] =
    [([Disordered, Disordered], Some(0)), ([Shaken, Shaken], Some(0)), ([Disordered, Routed], None)];
const INFANTRY_FAVOURITE: [([State; 2], Option<usize>); 5] = [
    ([Disordered, Routed], None),
    ([Shaken, Shaken], Some(1)),
    ([Disordered, Disordered], Some(0)),
    ([Shaken, Disordered], Some(0)),
    ([Routed, Disordered], None),
];

pub struct Results {
    /// The highest total of each row but the last.
    pub rows_to: [i32; 4],
    /// Casualties by row, for the favourite and for the other: among infantry, then among cavalry.
    shared: [[[i32; 5]; 2]; 2],
    /// Casualties by row, for the cavalry and for the infantry.
    cavalry_favourite: [[i32; 3]; 2],
    infantry_favourite: [[i32; 5]; 2],
    /// Infantry, and cavalry.
    pub retire: [f32; 2],
    pub pull_up: f32,
}

impl Results {
    pub fn read(figures: &mut Figures<'_>) -> Self {
        let rows = ["row1", "row2", "row3", "row4", "row5"];
        let [first, second, third, fourth, _] = rows;
        let help = "Casualties, on each row of the result table";
        let mut five = |name, casualties| figures.numbers(name, rows, casualties, 0..=20, help);
        let shared = [
            [five("result.infantry.favourite", [3, 2, 1, 1, 1]), five("result.infantry.other", [1, 1, 1, 2, 3])],
            [five("result.cavalry.favourite", [2, 2, 1, 1, 1]), five("result.cavalry.other", [1, 1, 1, 2, 2])],
        ];
        let infantry_favourite = [
            five("result.infantry_favourite.cavalry", [0, 0, 1, 1, 2]),
            five("result.infantry_favourite.infantry", [3, 2, 1, 1, 1]),
        ];
        let mut three = |name, casualties| figures.numbers(name, [first, second, third], casualties, 0..=20, help);
        let cavalry_favourite = [
            three("result.cavalry_favourite.cavalry", [0, 1, 1]),
            three("result.cavalry_favourite.infantry", [0, 1, 3]),
        ];
        let ends = "The highest total on that row of the result tables";
        Self {
            shared,
            cavalry_favourite,
            infantry_favourite,
            rows_to: figures.numbers("result.up_to", [first, second, third, fourth], [3, 5, 7, 9], 0..=30, ends),
            retire: row_of_inches(figures, "result.retire", ["infantry", "cavalry"], [4, 8], "How far it retires"),
            pull_up: inches(figures, "result.pull_up", 8, "How far short cavalry pulls up"),
        }
    }

    /// The attacker's fate and the defender's. `favourite` is 0 for the attacker.
    pub fn of(&self, combat: Combat, favourite: usize, total: i32) -> [Fate; 2] {
        let row = self.rows_to.iter().position(|&highest| total <= highest).unwrap_or(4);
        if combat == Combat::CavalryAgainstInfantry {
            return self.cavalry_against_infantry(favourite == 0, row);
        }
        let arm = usize::from(combat.arms()[0] == Arm::Cavalry);
        let at_best = if combat == Combat::Firefight { Formed } else { Disordered };
        [favourite, 1 - favourite].map(|column| Fate {
            casualties: self.shared[arm][column][row],
            state: SHARED[row][column].max(at_best),
            retires: if SHARED[row][column] == Shaken { self.retire[arm] } else { 0.0 },
        })
    }

    fn cavalry_against_infantry(&self, cavalry_is_favourite: bool, row: usize) -> [Fate; 2] {
        let [foot, horse] = self.retire;
        let ((states, back), casualties, distances) = if cavalry_is_favourite {
            let row = row.min(2);
            (CAVALRY_FAVOURITE[row], self.cavalry_favourite.map(|column| column[row]), [self.pull_up, foot])
        } else {
            (INFANTRY_FAVOURITE[row], self.infantry_favourite.map(|column| column[row]), [horse, foot])
        };
        [0, 1].map(|role| Fate {
            casualties: casualties[role],
            state: states[role],
            retires: if back == Some(role) { distances[role] } else { 0.0 },
        })
    }
}
