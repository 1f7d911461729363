//! How far each arm moves.

use super::{
    Formation, Troop,
    factor::{WEIGHTS, inches, row_of_inches},
};
use crate::{forces::Arm, tactical::Figures};

pub struct Movement {
    pub general: f32,
    /// In column, and in line.
    pub light_cavalry: [f32; 2],
    pub other_cavalry: [f32; 2],
    /// Horse, and foot.
    pub limbered: [f32; 2],
    /// By [`Formation`].
    pub infantry: [f32; 4],
    /// By weight.
    pub by_hand: [f32; 3],
    /// The share of its move that a brigade has in difficult ground.
    pub difficult: f32,
    /// To move again in a turn, a brigade or blind has no enemy this near, and a general none that near.
    pub again: f32,
    pub general_again: f32,
}

impl Movement {
    pub fn read(figures: &mut Figures<'_>) -> Self {
        let (ways, foot) = (["column", "line"], Formation::ALL.map(Formation::name));
        let by_hand = "Guns by hand (◇ light guns go as medium)";
        Self {
            general: inches(figures, "move.general", 16, "A general's move"),
            light_cavalry: row_of_inches(figures, "move.light_cavalry", ways, [16, 14], "Light cavalry and lancers"),
            other_cavalry: row_of_inches(figures, "move.other_cavalry", ways, [14, 12], "Other cavalry"),
            limbered: row_of_inches(figures, "move.limbered", ["horse", "foot"], [12, 8], "Limbered guns"),
            infantry: row_of_inches(figures, "move.infantry", foot, [8, 6, 4, 2], "Infantry"),
            by_hand: row_of_inches(figures, "move.by_hand", WEIGHTS, [2, 2, 1], by_hand),
            difficult: figures.number("move.difficult", 50, 1..=100, "Percentage left in difficult ground") as f32
                / 100.0,
            again: inches(figures, "move.again.brigade", 16, "It may move again with no enemy this near"),
            general_again: inches(figures, "move.again.general", 4, "So may a general"),
        }
    }

    /// A full move in the open. `horse` is for guns that serve with the reserve's cavalry.
    pub fn of(&self, troop: &Troop, horse: bool) -> f32 {
        let in_line = !troop.formation.is_column();
        match troop.arm {
            Arm::Infantry => self.infantry[troop.formation as usize],
            Arm::Cavalry if troop.heft() == 0 => self.light_cavalry[usize::from(in_line)],
            Arm::Cavalry => self.other_cavalry[usize::from(in_line)],
            Arm::Artillery if in_line => self.by_hand[troop.heft()],
            Arm::Artillery => self.limbered[usize::from(!horse)],
        }
    }
}
