//! The chart for uneven battles (rule 7.1).

use serde::{Deserialize, Serialize};

/// The points lost on one total of two dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChartRow {
    pub stronger_infantry: u32,
    pub weaker_infantry: u32,
    pub weaker_cavalry: u32,
    pub weaker_gunners: u32,
}

/// Who rolls for the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChartDice {
    Program,
    Umpire,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChartRules {
    /// For the totals 2 to 12.
    pub rows: [ChartRow; 11],
    pub dice: ChartDice,
    /// A battle of this many corps or more waits for the umpire's word.
    pub ask_at: Option<u32>,
    /// The stronger side loses no more points than the weaker in fact loses (rule 18.2).
    pub cap_losses: bool,
}

impl ChartRules {
    pub fn row(&self, total: u8) -> Option<ChartRow> {
        self.rows.get(usize::from(total).checked_sub(2)?).copied()
    }
}

impl Default for ChartRules {
    fn default() -> Self {
        let rows = std::array::from_fn(|column| ChartRow {
            stronger_infantry: [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3][column],
            weaker_infantry: [1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6][column],
            weaker_cavalry: [0, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1][column],
            weaker_gunners: [0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1][column],
        });
        Self { rows, dice: ChartDice::Program, ask_at: None, cap_losses: false }
    }
}
