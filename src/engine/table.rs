//! The table of nine squares, and how each corps comes onto it (rules 5.3, 7.4 and 7.5).

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Arrival, Theatre, UnitDay};
use crate::{
    forces::{CorpsId, Unit},
    ground::{Direction, Map, Square},
    rules::Verb,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub centre: Square,
}

impl Table {
    /// At the map's edge it slides inward.
    pub fn around(map: &Map, point: Square) -> Self {
        Self { centre: Square::new(point.column.clamp(1, map.columns() - 2), point.row.clamp(1, map.rows() - 2)) }
    }

    pub fn north_west(self) -> Square {
        Square::new(self.centre.column - 1, self.centre.row - 1)
    }

    pub fn south_east(self) -> Square {
        Square::new(self.centre.column + 1, self.centre.row + 1)
    }

    /// In reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let corner = self.north_west();
        (0..9).map(move |place| Square::new(corner.column + place % 3, corner.row + place / 3))
    }

    pub fn contains(self, square: Square) -> bool {
        self.centre.range(square) <= 1
    }

    /// `faces` is the square on the table of the first enemy that the corps is in contact with.
    pub(super) fn arrival(self, theatre: &Theatre, corps: CorpsId, square: Square, faces: Option<Square>) -> Arrival {
        let unmoved = UnitDay::default();
        let day = theatre.today.of(Unit::Corps(corps)).unwrap_or(&unmoved);
        let orders = if day.dawn_order.verb.is_march() { Verb::Move } else { Verb::Hold };
        let by = |square, on_move, edge| Arrival { orders, formation: day.dawn_order.formation, square, on_move, edge };
        if !self.contains(square) {
            let on_move = (1 + day.last_arrival().0).min(theatre.rules.march.hours);
            return by(faces.unwrap_or_else(|| self.nearest_to(square)), on_move, Some(self.edge_toward(square)));
        }
        match day.steps.iter().rfind(|step| !self.contains(step.from) && self.contains(step.to)) {
            Some(step) => by(step.to, 1 + step.hour.0 - step.hours, step.to.side_facing(step.from)),
            None => by(day.dawn_square.filter(|&dawn| self.contains(dawn)).unwrap_or(square), 1, None),
        }
    }

    fn nearest_to(self, square: Square) -> Square {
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

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.north_west(), self.south_east())
    }
}
