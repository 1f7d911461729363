//! The seven orders (rule 3.1).

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verb {
    #[default]
    Halt,
    Hold,
    Move,
    Engage,
    Attack,
    Recce,
    Retreat,
}

impl Verb {
    pub const ALL: [Self; 7] =
        [Self::Halt, Self::Hold, Self::Move, Self::Engage, Self::Attack, Self::Recce, Self::Retreat];

    pub fn name(self) -> &'static str {
        ["halt", "hold", "move", "engage", "attack", "recce", "retreat"][self as usize]
    }

    pub fn is_march(self) -> bool {
        !matches!(self, Self::Halt | Self::Hold)
    }

    /// What a finished march becomes at night (rule 3.3).
    pub fn afterward(self) -> Self {
        if matches!(self, Self::Attack | Self::Engage | Self::Hold) { Self::Hold } else { Self::Halt }
    }
}

impl fmt::Display for Verb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
