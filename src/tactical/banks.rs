//! Rivers along the joins between boards, and their bridges and fords (rule 7.9).

use super::{
    TableSetup,
    geometry::{Base, Point},
    scenery::{CROSSING, Cover, Patch, RIVER, Scenery},
};
use crate::ground::{Border, Crossing, Direction, Going, Map, Square};

/// A side of a board along which a river runs.
#[derive(Clone, Debug, PartialEq)]
pub struct Bank {
    pub side: Direction,
    /// `the Saale`.
    pub river: String,
    pub crossing: Option<Crossing>,
}

impl Bank {
    pub fn all(map: &Map, square: Square) -> Vec<Self> {
        let of = |border: Border| {
            let side = square.side_facing(border.beyond(square))?;
            Some(Self { side, river: map.river_on(border)?.title(), crossing: map.crossing(border) })
        };
        map.banks(square).filter_map(of).collect()
    }

    /// `the Saale along the east side, with a ford`.
    pub fn in_words(&self) -> String {
        let crossing = self.crossing.map(|crossing| format!(", with a {}", crossing.name())).unwrap_or_default();
        format!("{} along the {} side{crossing}", self.river, self.side.name())
    }
}

/// One board's length of river.
pub struct Reach<'a> {
    pub square: Square,
    pub bank: &'a Bank,
    pub middle: Point,
    /// The table ends at it, so it is in nobody's way.
    pub is_at_the_edge: bool,
}

impl TableSetup {
    /// Each once, in reading order.
    pub fn reaches(&self) -> impl Iterator<Item = Reach<'_>> {
        let banks = self.boards.iter().flat_map(|board| board.banks.iter().map(|bank| (board.square, bank)));
        banks.filter_map(|(square, bank)| {
            let beyond = square.toward(bank.side).filter(|&next| self.table.contains(next));
            let middle = self.centre_of(square) + Point::of(bank.side) * (self.board_inches() / 2.0);
            let reach = Reach { square, bank, middle, is_at_the_edge: beyond.is_none() };
            beyond.is_none_or(|beyond| beyond > square).then_some(reach)
        })
    }
}

impl Reach<'_> {
    /// It runs on by half its width, so that two make a square corner, but not off the table.
    pub fn water(&self, setup: &TableSetup) -> Base {
        let (out, board, size) = (Point::of(self.bank.side), setup.board_inches(), setup.inches());
        let half = out.right() * (board * (1.0 + RIVER) / 2.0) + out * (board * RIVER / 2.0);
        let on_table = |at: Point| Point::new(at.x.clamp(0.0, size.x), at.y.clamp(0.0, size.y));
        let (one, other) = (on_table(self.middle - half), on_table(self.middle + half));
        Base::upright((one + other) * 0.5, (one.x - other.x).abs(), (one.y - other.y).abs())
    }
}

impl Scenery {
    pub(super) fn lay_rivers(&mut self, setup: &TableSetup) {
        for reach in setup.reaches() {
            let (going, board) =
                (if reach.is_at_the_edge { Going::Open } else { Going::Blocked }, setup.board_inches());
            self.patches.push(Patch { cover: Cover::Water, area: reach.water(setup), going, name: None });
            let half = Point::of(reach.bank.side) * (board * RIVER * 0.8);
            let far = if reach.is_at_the_edge { reach.middle } else { reach.middle + half };
            let span = Base::strip(reach.middle - half, far, board * CROSSING);
            self.crossings.extend(reach.bank.crossing.map(|crossing| (span, crossing)));
        }
    }

    pub fn is_at_a_ford(&self, point: Point) -> bool {
        self.crossings.iter().any(|(span, crossing)| *crossing == Crossing::Ford && span.contains(point))
    }
}
