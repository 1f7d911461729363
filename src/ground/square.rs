//! A square's name and its place among its neighbours (rule 1.2).

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::words::named;

/// Counted from 0 at the north-west corner. The derived order is reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Square {
    pub row: u16,
    pub column: u16,
}

named! {
    /// In the order that settles equal routes (rule 3.5).
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Direction {
        North = "north",
        East = "east",
        South = "south",
        West = "west",
    }
}

impl Direction {
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The sides by which a river flows, to pass under a road that leaves by these.
    pub fn across(mut road: impl Iterator<Item = Self>) -> [Self; 2] {
        if road.any(|side| side == Self::North) { [Self::East, Self::West] } else { [Self::North, Self::South] }
    }
}

impl Square {
    pub fn new(column: u16, row: u16) -> Self {
        Self { row, column }
    }

    /// The square so many columns east and rows south, whether or not a map reaches that far.
    pub fn offset(self, east: i16, south: i16) -> Option<Self> {
        Some(Self::new(self.column.checked_add_signed(east)?, self.row.checked_add_signed(south)?))
    }

    pub fn toward(self, direction: Direction) -> Option<Self> {
        let (east, south) = [(0, -1), (1, 0), (0, 1), (-1, 0)][direction as usize];
        self.offset(east, south)
    }

    /// The side of this square that `other` shares, if any.
    pub fn side_facing(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&side| self.toward(side) == Some(other))
    }

    /// The square of the straight line between the centres: exact, and it sorts as the line does.
    pub fn distance_squared(self, other: Self) -> u64 {
        u64::from(self.row.abs_diff(other.row)).pow(2) + u64::from(self.column.abs_diff(other.column)).pow(2)
    }

    /// The distance when a diagonal counts as one (rule 11.1).
    pub fn range(self, other: Self) -> u16 {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column))
    }

    /// The squares within that range, row by row, for looking up among squares that are kept in reading order.
    pub fn rows_within(self, range: u16) -> impl Iterator<Item = RangeInclusive<Self>> {
        let span = |middle: u16| (middle.saturating_sub(range), middle.saturating_add(range));
        let ((west, east), (north, south)) = (span(self.column), span(self.row));
        (north..=south).map(move |row| Self::new(west, row)..=Self::new(east, row))
    }

    /// The distance with no diagonals.
    pub fn steps_to(self, other: Self) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.column.abs_diff(other.column))
    }

    /// The squares that the line from its centre to the other's enters. Through a corner it enters neither neighbour.
    pub fn line_to(self, to: Self) -> impl Iterator<Item = Self> {
        let (across, down) = (u64::from(self.column.abs_diff(to.column)), u64::from(self.row.abs_diff(to.row)));
        let nearer = |at: u16, end: u16| if at < end { at + 1 } else { at - 1 };
        let next = move |at: &Self| {
            // Which grid line it meets first.
            let next_column = (2 * u64::from(at.column.abs_diff(self.column)) + 1) * down;
            let next_row = (2 * u64::from(at.row.abs_diff(self.row)) + 1) * across;
            (*at != to).then(|| Self {
                column: if next_column <= next_row { nearer(at.column, to.column) } else { at.column },
                row: if next_column >= next_row { nearer(at.row, to.row) } else { at.row },
            })
        };
        std::iter::successors(next(&self), next)
    }

    /// The same from side to side, with both ends. At a corner, `choose` is given the squares before and after, and the
    /// two that lie between them: first that in the same row.
    pub fn staircase(self, to: Self, choose: impl Fn(Self, Self, [Self; 2]) -> Self) -> Vec<Self> {
        let (mut at, mut squares) = (self, vec![self]);
        for next in self.line_to(to) {
            if at.steps_to(next) > 1 {
                squares.push(choose(at, next, [Self::new(next.column, at.row), Self::new(at.column, next.row)]));
            }
            squares.push(next);
            at = next;
        }
        squares
    }

    /// Where each of these steps, made from here, begins and ends.
    pub fn legs(self, steps: &[Self]) -> impl Iterator<Item = (Self, Self)> {
        [self].into_iter().chain(steps.iter().copied()).zip(steps.iter().copied())
    }

    /// A…Z, AA…
    pub fn column_letters(column: u16) -> String {
        let letter = char::from(b'A' + (column % 26) as u8);
        match column / 26 {
            0 => letter.into(),
            before => format!("{}{letter}", Self::column_letters(before - 1)),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", Self::column_letters(self.column), u32::from(self.row) + 1))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a column's letter and a row's number, such as C5")]
pub struct NotASquare;

impl FromStr for Square {
    type Err = NotASquare;

    fn from_str(text: &str) -> Result<Self, NotASquare> {
        let text = text.trim();
        let (letters, digits) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        if !(1..=3).contains(&letters.len()) || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(NotASquare);
        }
        let column =
            letters.bytes().fold(0, |sum, letter| sum * 26 + u16::from(letter.to_ascii_uppercase() - b'A') + 1);
        let row = digits.parse::<u16>().ok().and_then(|row| row.checked_sub(1)).ok_or(NotASquare)?;
        Ok(Self::new(column - 1, row))
    }
}

impl From<Square> for String {
    fn from(square: Square) -> Self {
        square.to_string()
    }
}

impl TryFrom<String> for Square {
    type Error = NotASquare;

    fn try_from(text: String) -> Result<Self, NotASquare> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rule_1_2_three_spellings_are_one_square() {
        for text in ["C5", "c5", "C05"] {
            assert_eq!(text.parse::<Square>().unwrap().to_string(), "C5");
        }
    }

    #[test]
    fn rule_1_2_columns_go_on_past_z() {
        for (column, name) in [(25, "Z1"), (26, "AA1"), (51, "AZ1"), (52, "BA1"), (702, "AAA1")] {
            assert_eq!(Square::new(column, 0).to_string(), name);
            assert_eq!(name.parse(), Ok(Square::new(column, 0)));
        }
    }

    #[test]
    fn other_text_is_no_square() {
        for text in ["", "C", "5", "C0", "C-1", "C+5", "5C", "C5x", "Gotha1", "É5", "C99999"] {
            assert_eq!(text.parse::<Square>(), Err(NotASquare), "{text}");
        }
    }
}
