//! The squares that a unit can move to, and the way to each.

use super::table::Table;
use crate::ground::Square;

/// Its own square is the first stop, and the rest are in order of distance.
pub struct Reach(Vec<Stop>);

struct Stop {
    square: Square,
    before: usize,
    steps: i32,
    may_end_here: bool,
}

impl Table<'_> {
    pub fn reach(&self, unit: usize, squares: i32) -> Reach {
        let is_friendly = |square| self.rules.through_friends && self.enemy_in(square, unit).is_none();
        self.explore(unit, squares, |square| self.has_room(square, unit) || is_friendly(square))
    }

    /// A charge needs a clear way.
    pub fn charge_reach(&self, unit: usize, squares: i32) -> Reach {
        self.explore(unit, squares, |square| self.is_empty(square))
    }

    fn explore(&self, unit: usize, squares: i32, may_enter: impl Fn(Square) -> bool) -> Reach {
        let start = self.square(unit).map(|square| Stop { square, before: 0, steps: 0, may_end_here: true });
        let (mut stops, mut before) = (Vec::from_iter(start), 0);
        while let Some(&Stop { square: from, steps, .. }) = stops.get(before).filter(|stop| stop.steps < squares) {
            for square in self.ways(unit).into_iter().filter_map(|way| self.ground.step(from, way)) {
                if may_enter(square) && stops.iter().rev().all(|stop| stop.square != square) {
                    stops.push(Stop { square, before, steps: steps + 1, may_end_here: self.has_room(square, unit) });
                }
            }
            before += 1;
        }
        Reach(stops)
    }
}

impl Reach {
    /// Each square in which the move may end, with the steps to it.
    pub fn ends(&self) -> impl Iterator<Item = (Square, i32)> {
        self.0.iter().filter(|stop| stop.may_end_here).map(|stop| (stop.square, stop.steps))
    }

    /// The way to the first end that costs least.
    pub fn cheapest<C: Ord>(&self, cost: impl FnMut(&(Square, i32)) -> C) -> Vec<Square> {
        self.ends().min_by_key(cost).map(|(square, _)| self.path_to(square)).unwrap_or_default()
    }

    /// Without the square that it starts in.
    pub fn path_to(&self, square: Square) -> Vec<Square> {
        let last = self.0.iter().find(|stop| stop.square == square);
        let back = std::iter::successors(last, |stop| self.0.get(stop.before)).take_while(|stop| stop.steps > 0);
        let mut path: Vec<_> = back.map(|stop| stop.square).collect();
        path.reverse();
        path
    }
}
