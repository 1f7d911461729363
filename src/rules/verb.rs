//! The seven orders (rule 3.1).

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::words::named;

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Verb {
        #[default]
        Halt = "halt",
        Hold = "hold",
        Move = "move",
        Engage = "engage",
        Attack = "attack",
        Recce = "recce",
        Retreat = "retreat",
    }
}

impl Verb {
    pub fn is_march(self) -> bool {
        !matches!(self, Self::Halt | Self::Hold)
    }

    pub fn seeks_battle(self) -> bool {
        matches!(self, Self::Attack | Self::Engage)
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
