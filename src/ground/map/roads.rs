//! Roads, along rows and columns or on a slant (rule 1.4).

use super::Map;
use crate::ground::{Border, Direction, Going, Square};

/// In a square's byte of roads, the steps of slanting roads lie this far above those of straight ones.
const SLANTING: u8 = 4;

impl Map {
    /// The squares through which a road between these two goes, both included. It is the same from either end.
    pub fn trace(&self, from: Square, to: Square) -> Vec<Square> {
        from.staircase(to, |before, after, [one, other]| {
            let trouble = |by: Square| {
                let wet = [before, after].into_iter().filter(|&end| self.river_parts(by, end)).count();
                (self.terrain(by).going == Going::Blocked, wet, by)
            };
            trouble(one).min(trouble(other)).2
        })
    }

    /// Lays a road in any direction. False, and nothing laid, if an end is off the map.
    pub fn lay_road(&mut self, from: Square, to: Square) -> bool {
        if !self.contains(from) || !self.contains(to) {
            return false;
        }
        let slants = from.row != to.row && from.column != to.column;
        if slants {
            self.slants.insert((from.min(to), from.max(to)));
        }
        for step in self.trace(from, to).windows(2) {
            for (index, bit) in self.bits(step[0], step[1]) {
                self.roads[index] |= if slants { bit << SLANTING } else { bit };
            }
        }
        true
    }

    /// Where each of two neighbours keeps the side that they share.
    pub(super) fn bits(&self, one: Square, other: Square) -> [(usize, u8); 2] {
        let bit = |here: Square, there| here.side_facing(there).map_or(0, |side| 1 << side as u8);
        [(self.index(one), bit(one, other)), (self.index(other), bit(other, one))]
    }

    /// A slanting road goes round a corner by the easier side, so it is laid again when the ground changes.
    pub(super) fn lay_slants_again(&mut self) {
        self.roads.iter_mut().for_each(|sides| *sides &= (1 << SLANTING) - 1);
        for (from, to) in self.slants.clone() {
            self.lay_road(from, to);
        }
    }

    pub fn road_leaves(&self, square: Square, side: Direction) -> bool {
        self.roads[self.index(square)] & ((1 | 1 << SLANTING) << side as u8) != 0
    }

    pub fn road_crosses(&self, border: Border) -> bool {
        self.road_leaves(border.squares()[0], border.across())
    }

    /// By a road that runs along a row or a column.
    pub fn straight_road_leaves(&self, square: Square, side: Direction) -> bool {
        self.roads[self.index(square)] & (1 << side as u8) != 0
    }

    /// The sides by which a road leaves a square.
    pub fn road_sides(&self, square: Square) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |&side| self.road_leaves(square, side))
    }

    pub fn has_road(&self, square: Square) -> bool {
        self.roads[self.index(square)] != 0
    }

    pub fn has_slant(&self, square: Square) -> bool {
        self.roads[self.index(square)] >> SLANTING != 0
    }

    /// Whether all that a square has is a slanting road across one corner (rule 7.9).
    pub fn road_cuts_corner(&self, square: Square) -> bool {
        let sides = self.roads[self.index(square)];
        [0b0011, 0b0110, 0b1100, 0b1001].iter().any(|corner| sides == corner << SLANTING)
            && self.town_at(square).is_none()
            && self.terrain(square).going != Going::Blocked
    }

    /// The ends of each stretch of road that is on neither a row nor a column.
    pub fn slants(&self) -> impl Iterator<Item = (Square, Square)> {
        self.slants.iter().copied()
    }

    /// The ends of each stretch of road: from west to east, then from north to south, then those that slant.
    pub fn road_runs(&self) -> impl Iterator<Item = (Square, Square)> {
        let straight = [Direction::East, Direction::South].into_iter().flat_map(move |side| {
            let onward =
                move |square: &Square| square.toward(side).filter(|_| self.straight_road_leaves(*square, side));
            let starts = self.squares().filter(move |&square| !self.straight_road_leaves(square, side.opposite()));
            starts.filter_map(move |start| Some((start, std::iter::successors(onward(&start), onward).last()?)))
        });
        straight.chain(self.slants())
    }
}
