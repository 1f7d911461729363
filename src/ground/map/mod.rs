//! A theatre's map: terrain, roads, rivers and towns (rules 1.2 to 1.7).

mod bridges;
mod change;
mod passage;
mod rivers;
mod roads;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use self::{
    bridges::{Bridge, Bridges},
    passage::Crossing,
    rivers::River,
};
use super::{Backdrop, Border, Direction, Distance, Going, Square, Terrain};
use crate::{fault::Fault, words::named};

named! {
    /// It counts only on the table (rule 7.3), and in how it is drawn.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum TownSize {
        Village = "village",
        #[default]
        Town = "town",
        City = "city",
    }
}

impl TownSize {
    pub fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Town {
    pub name: String,
    pub square: Square,
    #[serde(default, skip_serializing_if = "TownSize::is_usual")]
    pub size: TownSize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Map {
    pub name: String,
    columns: u16,
    rows: u16,
    legend: Vec<Terrain>,
    /// For each square in reading order, its place in the legend.
    terrain: Vec<u8>,
    /// For each square in reading order, a bit for each side by which a straight road leaves, and one for a slanting.
    roads: Vec<u8>,
    /// The ends of each slanting stretch of road, in reading order.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    slants: BTreeSet<(Square, Square)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rivers: Vec<River>,
    /// For each square in reading order, a bit for each side along which a river runs. Empty if there is no river.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    banks: Vec<u8>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    fords: BTreeSet<Border>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    broken_bridges: BTreeSet<Border>,
    /// In reading order.
    towns: Vec<Town>,
    /// The umpire's own scenic boards, by the square that each stands for.
    pub boards: BTreeMap<Square, String>,
    /// The walled towns (rule 14.3).
    pub fortresses: BTreeSet<Square>,
    /// The side of a square.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scale: Option<Distance>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Backdrop>,
    /// The theatre keeps this in step with `march.off_road` (rule 4.8).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub keeps_to_roads: bool,
}

impl Map {
    /// `terrain` gives each square's place in `legend`, in whole rows of `columns`.
    pub fn new(name: String, columns: u16, legend: Vec<Terrain>, terrain: Vec<u8>) -> Self {
        Self {
            name,
            columns,
            rows: (terrain.len() / usize::from(columns)) as u16,
            legend,
            roads: vec![0; terrain.len()],
            slants: BTreeSet::new(),
            rivers: Vec::new(),
            banks: Vec::new(),
            fords: BTreeSet::new(),
            broken_bridges: BTreeSet::new(),
            terrain,
            towns: Vec::new(),
            boards: BTreeMap::new(),
            fortresses: BTreeSet::new(),
            scale: None,
            picture: None,
            keeps_to_roads: false,
        }
    }

    #[cfg(test)]
    pub fn add_town(&mut self, name: String, square: Square) {
        self.add_sized_town(name, square, TownSize::default());
    }

    pub fn add_sized_town(&mut self, name: String, square: Square, size: TownSize) {
        let place = self.towns.partition_point(|town| town.square <= square);
        self.towns.insert(place, Town { name, square, size });
    }

    pub fn columns(&self) -> u16 {
        self.columns
    }

    pub fn rows(&self) -> u16 {
        self.rows
    }

    pub fn area(&self) -> usize {
        self.terrain.len()
    }

    /// The south-east corner.
    pub fn last_square(&self) -> Square {
        Square::new(self.columns - 1, self.rows - 1)
    }

    pub fn contains(&self, square: Square) -> bool {
        square.column < self.columns && square.row < self.rows
    }

    pub fn check_square(&self, square: Square) -> Result<(), Fault> {
        if self.contains(square) { Ok(()) } else { Err(self.off_the_map(square)) }
    }

    pub fn off_the_map(&self, square: Square) -> Fault {
        Fault::new(
            format!("{square} is off the map, which ends at {}", self.last_square()),
            "Name a square on the map.",
        )
    }

    /// The square's place in reading order.
    pub fn index(&self, square: Square) -> usize {
        usize::from(square.row) * usize::from(self.columns) + usize::from(square.column)
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Square::new(column, row)))
    }

    /// The squares at most `range` away, `centre` among them, in reading order.
    pub fn around(&self, centre: Square, range: u16) -> impl Iterator<Item = Square> + use<> {
        let span =
            |middle: u16, size: u16| middle.saturating_sub(range)..middle.saturating_add(range).min(size - 1) + 1;
        let columns = span(centre.column, self.columns);
        span(centre.row, self.rows).flat_map(move |row| columns.clone().map(move |column| Square::new(column, row)))
    }

    /// The squares next to this one, in reading order (rule 1.5).
    pub fn next_to(&self, square: Square, diagonal: bool) -> impl Iterator<Item = Square> + use<'_> {
        let offsets: &[(i16, i16)] = if diagonal {
            &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
        } else {
            &[(0, -1), (-1, 0), (1, 0), (0, 1)]
        };
        offsets
            .iter()
            .filter_map(move |&(east, south)| square.offset(east, south))
            .filter(|&other| self.contains(other))
    }

    pub fn legend(&self) -> &[Terrain] {
        &self.legend
    }

    pub fn terrain(&self, square: Square) -> &Terrain {
        &self.legend[usize::from(self.terrain[self.index(square)])]
    }

    /// Toward the water next to it. A river that ends in a square runs straight on, and a lone one goes under the road.
    pub fn river_sides(&self, square: Square) -> Vec<Direction> {
        if !self.terrain(square).is_river() {
            return Vec::new();
        }
        let is_wet = |&side: &Direction| {
            let terrain = square.toward(side).filter(|&next| self.contains(next)).map(|next| self.terrain(next));
            terrain.is_some_and(|terrain| terrain.going == Going::Blocked && matches!(terrain.mark, '=' | '~'))
        };
        let sides: Vec<_> = Direction::ALL.into_iter().filter(is_wet).collect();
        match sides[..] {
            [] => Direction::across(self.road_sides(square)).into(),
            [only] => vec![only, only.opposite()],
            _ => sides,
        }
    }

    pub fn towns(&self) -> &[Town] {
        &self.towns
    }

    pub fn town_at(&self, square: Square) -> Option<&Town> {
        self.towns.binary_search_by_key(&square, |town| town.square).ok().map(|place| &self.towns[place])
    }

    /// Of equally near towns, the first in reading order.
    pub fn nearest_town(&self, square: Square) -> Option<&Town> {
        self.towns.iter().min_by_key(|town| town.square.distance_squared(square))
    }

    /// `Gotha (D3)`, or `D3` where there is no town.
    pub fn place(&self, square: Square) -> String {
        self.town_at(square).map_or_else(|| square.to_string(), |town| format!("{} ({square})", town.name))
    }
}
