//! The umpire's own table: its size, the squares that it shows, and its moves (rules 5.3 and 7.3).

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Rules;
use crate::{ground::Map, words::named};

/// How much of the map a table shows, whichever way it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Squares {
    pub long: u16,
    pub short: u16,
}

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Measure {
        Feet = "ft",
        Inches = "in",
        Centimetres = "cm",
    }
}

/// In hundredths of its measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableSize {
    pub long: u32,
    pub short: u32,
    pub measure: Measure,
}

/// All that the settings say of the table. A battle keeps the one on which it was drawn (rule 7.8).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tabletop {
    pub size: TableSize,
    pub squares: Squares,
    pub moves: u8,
    /// The day's, which the moves share.
    pub hours: u8,
}

impl Squares {
    pub const MOST: u16 = 12;

    pub fn new(one: u16, other: u16) -> Self {
        Self { long: one.max(other), short: one.min(other) }
    }

    /// Turned one way or the other.
    pub fn fit(self, map: &Map) -> bool {
        let whole = Self::new(map.columns(), map.rows());
        self.long <= whole.long && self.short <= whole.short
    }
}

impl Default for Squares {
    fn default() -> Self {
        Self::new(3, 3)
    }
}

impl fmt::Display for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.long, self.short)
    }
}

impl Measure {
    /// How many inches one of it is.
    pub fn inches(self) -> f32 {
        [12.0, 1.0, 1.0 / 2.54][self as usize]
    }

    /// A length as it is read off this measure's tape: the whole number, and its unit.
    fn on_the_tape(self, inches: f32) -> (u32, Self) {
        let whole = |measure: Self| (inches / measure.inches()).round() as u32;
        match self {
            Self::Feet if whole(Self::Inches).is_multiple_of(12) => (whole(self), self),
            Self::Feet | Self::Inches => (whole(Self::Inches), Self::Inches),
            Self::Centimetres => (whole(self), self),
        }
    }

    /// `2 ft`, `16 in` or `60 cm`.
    pub fn length(self, inches: f32) -> String {
        let (number, unit) = self.on_the_tape(inches);
        format!("{number} {}", unit.name())
    }
}

impl TableSize {
    /// The long side, then the short.
    pub fn inches(self) -> [f32; 2] {
        [self.long, self.short].map(|side| side as f32 / 100.0 * self.measure.inches())
    }
}

impl fmt::Display for TableSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [long, short] = [self.long, self.short].map(|side| f64::from(side) / 100.0);
        write!(f, "{long}×{short} {}", self.measure.name())
    }
}

impl Tabletop {
    /// The side of one square's board: the largest at which they all fit.
    pub fn board_inches(self) -> f32 {
        let [long, short] = self.size.inches();
        (long / f32::from(self.squares.long)).min(short / f32::from(self.squares.short))
    }

    pub fn is_hourly(self) -> bool {
        self.moves == self.hours
    }

    /// The move in which so many hours of the day have gone by (rule 7.5).
    pub fn move_after(self, hours: u8) -> u8 {
        let moves_gone = u16::from(hours) * u16::from(self.moves) / u16::from(self.hours);
        (moves_gone + 1).min(self.moves.into()) as u8
    }

    /// What the boards leave bare, in words, if it is an inch or more: `2 ft of its length`.
    pub fn spare(self) -> Option<String> {
        let ([long, short], board) = (self.size.inches(), self.board_inches());
        let sides = [(long, self.squares.long, "length"), (short, self.squares.short, "depth")];
        let mut bare = sides.into_iter().map(|(side, squares, name)| (side - board * f32::from(squares), name));
        let (inches, name) = bare.find(|&(inches, _)| inches >= 1.0)?;
        Some(format!("{} of its {name}", self.size.measure.length(inches)))
    }

    /// `6×4 ft in boards of 2×2 ft`.
    pub fn in_boards(self) -> String {
        let (side, unit) = self.size.measure.on_the_tape(self.board_inches());
        let spare = self.spare().map(|spare| format!(" ({spare} is spare)")).unwrap_or_default();
        format!("{} in boards of {side}×{side} {}{spare}", self.size, unit.name())
    }
}

impl Rules {
    pub fn tabletop(&self) -> Tabletop {
        let (table, hours) = (&self.table, self.march.hours);
        let [long, short] = [table.squares.long, table.squares.short].map(|it| u32::from(it) * table.board_feet * 100);
        Tabletop {
            size: table.size.unwrap_or(TableSize { long, short, measure: Measure::Feet }),
            squares: table.squares,
            moves: table.moves.unwrap_or(hours),
            hours,
        }
    }
}
