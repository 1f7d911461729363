//! The side that two squares share, and the corners at its ends (rule 1.6).

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Direction, Square};

/// The derived order is reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Border([Square; 2]);

/// Where four squares meet. It goes by the square to its south-east, which may be just off the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Corner(pub Square);

impl Border {
    /// None unless they share a side.
    pub fn between(one: Square, other: Square) -> Option<Self> {
        (one.steps_to(other) == 1).then(|| Self([one.min(other), one.max(other)]))
    }

    pub fn of(square: Square, side: Direction) -> Option<Self> {
        Self::between(square, square.toward(side)?)
    }

    /// The one that joins two neighbouring corners. None along the north or west edge of the map.
    pub fn joining(one: Corner, other: Corner) -> Option<Self> {
        let side = if one.0.row == other.0.row { Direction::North } else { Direction::West };
        Self::of(one.min(other).0, side)
    }

    /// The western or northern first.
    pub fn squares(self) -> [Square; 2] {
        self.0
    }

    /// The square across it from this one.
    pub fn beyond(self, square: Square) -> Square {
        self.0[usize::from(square == self.0[0])]
    }

    /// East or south: the way across it from its first square.
    pub fn across(self) -> Direction {
        if self.0[0].row == self.0[1].row { Direction::East } else { Direction::South }
    }

    /// The western or northern first.
    pub fn ends(self) -> [Corner; 2] {
        let [first, second] = self.0;
        [Corner(second), Corner(Square::new(first.column.saturating_add(1), first.row.saturating_add(1)))]
    }
}

impl fmt::Display for Border {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.0[0], self.0[1])
    }
}

impl fmt::Debug for Border {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a side is two neighbouring squares with a stroke between them, such as F2/G2")]
pub struct NotABorder;

impl FromStr for Border {
    type Err = NotABorder;

    fn from_str(text: &str) -> Result<Self, NotABorder> {
        let read = |(one, other): (&str, &str)| Self::between(one.parse().ok()?, other.parse().ok()?);
        text.split_once('/').and_then(read).ok_or(NotABorder)
    }
}

impl From<Border> for String {
    fn from(border: Border) -> Self {
        border.to_string()
    }
}

impl TryFrom<String> for Border {
    type Error = NotABorder;

    fn try_from(text: String) -> Result<Self, NotABorder> {
        text.parse()
    }
}
