//! Flat-topped hexes, named like squares. Columns B, D, F and so on stand half a hex lower.

use std::{collections::BTreeMap, fmt};

use crate::{
    ground::{Direction, Square},
    tactical::geometry::Point,
};

/// Counted from 0 at the north-west corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hex {
    pub column: i32,
    pub row: i32,
}

/// From a hex's centre to the middle of a side, if it is 1 to a corner.
pub const HALF_HEIGHT: f32 = 0.866_025_4;

impl Hex {
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    pub fn named(name: &str) -> Option<Self> {
        name.parse::<Square>().ok().map(|square| Self::new(square.column.into(), square.row.into()))
    }

    /// In half hexes from the north edge.
    fn south(self) -> i32 {
        2 * self.row + (self.column & 1)
    }

    pub fn distance(self, other: Self) -> u32 {
        let (across, down) = (self.column.abs_diff(other.column), self.south().abs_diff(other.south()));
        across + down.saturating_sub(across) / 2
    }

    /// Itself among them. Some may be off the map.
    pub fn within(self, reach: u32) -> impl Iterator<Item = Self> {
        let span = move |middle: i32| middle - reach as i32..=middle + reach as i32;
        let block = span(self.column).flat_map(move |column| span(self.row).map(move |row| Self::new(column, row)));
        block.filter(move |&hex| self.distance(hex) <= reach)
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        self.within(1).filter(move |&hex| hex != self)
    }

    /// In half hexes: it grows with the distance from that edge.
    pub fn depth_from(self, edge: Direction) -> i32 {
        [self.south(), -2 * self.column, -self.south(), 2 * self.column][edge as usize]
    }

    /// In half hexes, along that edge.
    pub fn place_along(self, edge: Direction) -> i32 {
        if matches!(edge, Direction::North | Direction::South) { 2 * self.column } else { self.south() }
    }

    /// With 1 from a centre to a corner.
    pub fn centre(self) -> Point {
        Point::new(1.5 * self.column as f32, HALF_HEIGHT * self.south() as f32)
    }

    /// The block that has these two at its corners.
    pub fn block_to(self, other: Self) -> impl Iterator<Item = Self> {
        let rows = self.row.min(other.row)..=self.row.max(other.row);
        let columns = self.column.min(other.column)..=self.column.max(other.column);
        columns.flat_map(move |column| rows.clone().map(move |row| Self::new(column, row)))
    }

    /// The north-west and south-east corners of the block that holds them all.
    pub fn bounds(hexes: impl IntoIterator<Item = Self>) -> Option<[Self; 2]> {
        hexes.into_iter().map(|hex| [hex, hex]).reduce(|[first, last], [hex, _]| {
            let corner =
                |old: Self, pick: fn(i32, i32) -> i32| Self::new(pick(old.column, hex.column), pick(old.row, hex.row));
            [corner(first, i32::min), corner(last, i32::max)]
        })
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Square::new(self.column as u16, self.row as u16).fmt(f)
    }
}

/// Numbers the patches of hexes that touch and are `inside`, beginning from each seed. The number is its first seed's.
pub fn patches(seeds: impl IntoIterator<Item = Hex>, inside: impl Fn(Hex) -> bool) -> BTreeMap<Hex, usize> {
    let mut found = BTreeMap::new();
    for (number, seed) in seeds.into_iter().enumerate() {
        let mut waiting = vec![seed];
        while let Some(hex) = waiting.pop() {
            if !found.contains_key(&hex) && inside(hex) {
                found.insert(hex, number);
                waiting.extend(hex.neighbours());
            }
        }
    }
    found
}
