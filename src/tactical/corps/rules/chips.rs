//! The hat of chips that orders one move.

use serde::{Deserialize, Serialize};

use crate::forces::{Quality, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Chip {
    /// By his place in the list that the hat was made from.
    Commander(usize),
    Poor,
    Gifted(Side),
    Tactical,
}

/// What a chip means when it comes out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drawn {
    Acts(usize),
    LosesTurn(usize),
    HasMoved(usize),
    /// The next poor commander drawn loses his turn.
    Poor,
    /// A gifted commander of that side who has not moved may do so now.
    Gifted(Side),
    /// So may a commander of the tactical nation who is still on a blind.
    Tactical,
}

/// One move's. Nothing carries over to the next.
#[derive(Clone, Debug)]
pub struct Hat {
    pub chips: Vec<Chip>,
    qualities: Vec<Quality>,
    moved: Vec<bool>,
    poor_chip_is_out: bool,
}

impl Hat {
    /// Each commander, with whether he is at the table.
    pub fn new(commanders: impl IntoIterator<Item = (Quality, bool)>) -> Self {
        let (qualities, present): (Vec<_>, Vec<_>) = commanders.into_iter().unzip();
        let mut chips: Vec<_> = (0..present.len()).filter(|&who| present[who]).map(Chip::Commander).collect();
        chips.extend([Chip::Poor, Chip::Gifted(Side::First), Chip::Gifted(Side::Second), Chip::Tactical]);
        Self { chips, qualities, moved: present.iter().map(|present| !present).collect(), poor_chip_is_out: false }
    }

    /// None if that chip is not in the hat.
    pub fn take(&mut self, chip: Chip) -> Option<Drawn> {
        self.chips.remove(self.chips.iter().position(|&other| other == chip)?);
        Some(match chip {
            Chip::Commander(who) if !self.jump(who) => Drawn::HasMoved(who),
            Chip::Commander(who) if self.qualities[who] == Quality::Poor && self.poor_chip_is_out => {
                self.poor_chip_is_out = false;
                Drawn::LosesTurn(who)
            }
            Chip::Commander(who) => Drawn::Acts(who),
            Chip::Poor => {
                self.poor_chip_is_out = true;
                Drawn::Poor
            }
            Chip::Gifted(side) => Drawn::Gifted(side),
            Chip::Tactical => Drawn::Tactical,
        })
    }

    pub fn has_moved(&self, who: usize) -> bool {
        self.moved.get(who).is_none_or(|&moved| moved)
    }

    /// Gives him his turn ahead of his chip. False if he has had it.
    pub fn jump(&mut self, who: usize) -> bool {
        self.moved.get_mut(who).is_some_and(|moved| !std::mem::replace(moved, true))
    }
}

impl Drawn {
    /// Whether a commander who has not moved may take his turn on it.
    pub fn lets_jump(self, side: Side, quality: Quality, is_tactical: bool) -> bool {
        (self == Self::Gifted(side) && quality == Quality::Gifted) || (self == Self::Tactical && is_tactical)
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Acts(_) => "he takes his turn",
            Self::LosesTurn(_) => "he loses his turn, but his guns may fire and his chief may hand him pips",
            Self::HasMoved(_) => "he has had his turn",
            Self::Poor => "the next poor commander drawn in this move loses his turn",
            Self::Gifted(_) => "a gifted commander of that side who has not moved may do so now",
            Self::Tactical => "a commander of that nation who is on a blind and has not moved may do so now",
        }
    }
}
