//! The squares that a table shows, and how each corps comes onto it (rules 5.3, 7.4 and 7.5).

use std::{cmp::Ordering, fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{Arrival, Encounter, Theatre, UnitDay};
use crate::{
    forces::{CorpsId, Unit},
    ground::{Direction, Map, Square},
    rules::{Squares, Tabletop, Verb},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Table {
    /// Of two middle columns or rows, it is in the western or northern.
    pub centre: Square,
    #[serde(default = "three")]
    pub columns: u16,
    #[serde(default = "three")]
    pub rows: u16,
}

fn three() -> u16 {
    3
}

impl Theatre {
    /// The one on which the battle was drawn (rule 7.8).
    pub fn tabletop(&self, battle: &Encounter) -> Tabletop {
        battle.tabletop.unwrap_or_else(|| self.rules_of_the_day().tabletop())
    }
}

impl Table {
    /// At the map's edge it slides inward. The map must have room for it.
    pub fn around(map: &Map, centre: Square, [columns, rows]: [u16; 2]) -> Self {
        let slid = |middle: u16, count: u16, all: u16| middle.clamp((count - 1) / 2, all - 1 - count / 2);
        let centre = Square::new(slid(centre.column, columns, map.columns()), slid(centre.row, rows, map.rows()));
        Self { centre, columns, rows }
    }

    /// A map that is no more than a table.
    pub fn whole(map: &Map) -> Self {
        Self::around(map, Square::new(0, 0), [map.columns(), map.rows()])
    }

    /// Every way to lay it for a contact at `point` with an enemy in the next square (rule 5.3).
    pub fn for_contact(map: &Map, squares: Squares, point: Square, enemy: Square) -> impl Iterator<Item = Self> {
        let (east_west, north_south) = ([squares.long, squares.short], [squares.short, squares.long]);
        let has_room = |[columns, rows]: [u16; 2]| columns <= map.columns() && rows <= map.rows();
        let lies_east_west = has_room(east_west) && (point.row != enemy.row || !has_room(north_south));
        let lies_north_south =
            has_room(north_south) && (!lies_east_west || point.column != enemy.column && east_west != north_south);
        let ways = [lies_east_west.then_some(east_west), lies_north_south.then_some(north_south)];
        ways.into_iter().flatten().flat_map(move |shape @ [columns, rows]| {
            middles(point.row, enemy.row, rows).flat_map(move |row| {
                let columns = middles(point.column, enemy.column, columns);
                columns.map(move |column| Self::around(map, Square::new(column, row), shape))
            })
        })
    }

    pub fn north_west(self) -> Square {
        Square::new(self.centre.column - (self.columns - 1) / 2, self.centre.row - (self.rows - 1) / 2)
    }

    pub fn south_east(self) -> Square {
        Square::new(self.centre.column + self.columns / 2, self.centre.row + self.rows / 2)
    }

    /// In reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let (corner, columns) = (self.north_west(), self.columns);
        (0..columns * self.rows)
            .map(move |place| Square::new(corner.column + place % columns, corner.row + place / columns))
    }

    pub fn contains(self, square: Square) -> bool {
        self.nearest_to(square) == square
    }

    /// `faces` is the square on the table of the first enemy that the corps is in contact with.
    pub(super) fn arrival(
        self,
        theatre: &Theatre,
        top: Tabletop,
        corps: CorpsId,
        square: Square,
        faces: Option<Square>,
    ) -> Arrival {
        let unmoved = UnitDay::default();
        let day = theatre.today.of(Unit::Corps(corps)).unwrap_or(&unmoved);
        let orders = if day.marched() { Verb::Move } else { Verb::Hold };
        let by = |square, on_move, edge| Arrival { orders, formation: day.dawn_order.formation, square, on_move, edge };
        if !self.contains(square) {
            let on_move = top.move_after(day.last_arrival().0);
            return by(faces.unwrap_or_else(|| self.nearest_to(square)), on_move, Some(self.edge_toward(square)));
        }
        match day.steps.iter().rfind(|step| !self.contains(step.from) && self.contains(step.to)) {
            Some(step) => by(step.to, top.move_after(step.hour.0 - step.hours), step.to.side_facing(step.from)),
            None => by(day.dawn_square.filter(|&dawn| self.contains(dawn)).unwrap_or(square), 1, None),
        }
    }

    pub fn nearest_to(self, square: Square) -> Square {
        let (first, last) = (self.north_west(), self.south_east());
        Square::new(square.column.clamp(first.column, last.column), square.row.clamp(first.row, last.row))
    }

    /// Off a corner, it is the north or south edge.
    fn edge_toward(self, square: Square) -> Direction {
        match self.nearest_to(square) {
            near if square.row < near.row => Direction::North,
            near if square.row > near.row => Direction::South,
            near if square.column < near.column => Direction::West,
            _ => Direction::East,
        }
    }
}

/// Where the centre may be, along a side of `count` squares. An even side has two middle squares: the point's, and the
/// next one toward the enemy if he lies that way.
fn middles(point: u16, enemy: u16, count: u16) -> RangeInclusive<u16> {
    match enemy.cmp(&point) {
        _ if count % 2 == 1 => point..=point,
        Ordering::Less => enemy..=enemy,
        Ordering::Equal => point.saturating_sub(1)..=point,
        Ordering::Greater => point..=point,
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.north_west(), self.south_east()) {
            (first, last) if first == last => write!(f, "{first}"),
            (first, last) => write!(f, "{first} to {last}"),
        }
    }
}
