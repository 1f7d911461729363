//! Which squares a drawn shape comes to. What lies off the map is cut away.

use super::object::Point;
use crate::ground::Square;

/// Measured in squares.
pub enum Outline {
    Spot(Point),
    Line(Vec<Point>),
    Area(Vec<Point>),
}

/// The map's columns and rows.
#[derive(Clone, Copy)]
pub struct Bounds(pub f64, pub f64);

impl Bounds {
    /// The very edge counts as on the map.
    fn square_at(self, (x, y): Point) -> Option<Square> {
        ((0.0..=self.0).contains(&x) && (0.0..=self.1).contains(&y)).then(|| self.nearest((x, y)))
    }

    fn nearest(self, (x, y): Point) -> Square {
        Square::new(x.min(self.0 - 1.0) as u16, y.min(self.1 - 1.0) as u16)
    }

    /// The ends of as much of a straight line as is on the map.
    fn clip(self, from: Point, to: Point) -> Option<(Square, Square)> {
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for (start, length, size) in [(from.0, to.0 - from.0, self.0), (from.1, to.1 - from.1, self.1)] {
            if length == 0.0 && !(0.0..=size).contains(&start) {
                return None;
            } else if length != 0.0 {
                let (near, far) = (-start / length, (size - start) / length);
                (enters, leaves) = (enters.max(near.min(far)), leaves.min(near.max(far)));
            }
        }
        let along = |part: f64| (from.0 + part * (to.0 - from.0), from.1 + part * (to.1 - from.1));
        let end = |point, part| self.square_at(point).unwrap_or_else(|| self.nearest(along(part)));
        (enters <= leaves).then(|| (end(from, enters), end(to, leaves)))
    }
}

impl Outline {
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Spot(point) => std::slice::from_ref(point),
            Self::Line(points) | Self::Area(points) => points,
        }
    }

    /// The north-west and the south-east corner of a box round it.
    fn corners(&self) -> (Point, Point) {
        let nothing = ((f64::INFINITY, f64::INFINITY), (f64::NEG_INFINITY, f64::NEG_INFINITY));
        let widen = |(low, high): (Point, Point), &(x, y): &Point| {
            ((x.min(low.0), y.min(low.1)), (x.max(high.0), y.max(high.1)))
        };
        self.points().iter().fold(nothing, widen)
    }

    pub fn middle(&self, map: Bounds) -> Option<Square> {
        let (low, high) = self.corners();
        map.square_at((low.0.midpoint(high.0), low.1.midpoint(high.1)))
    }

    /// An area's last leads back to its first.
    fn sides(&self) -> impl Iterator<Item = (Point, Point)> {
        let (points, is_closed) = (self.points(), matches!(self, Self::Area(_)));
        points.iter().copied().zip(points.iter().skip(1).chain(points.first().filter(|_| is_closed)).copied())
    }

    /// The steps along its sides.
    pub fn steps(&self, map: Bounds) -> impl Iterator<Item = (Square, Square)> {
        self.sides().filter_map(move |(from, to)| map.clip(from, to)).flat_map(|(from, to)| staircase(from, to))
    }

    /// The rows whose middles it spans.
    pub fn rows(&self, map: Bounds) -> std::ops::Range<u16> {
        let (low, high) = self.corners();
        between(low.1, high.1, map.1)
    }

    /// The squares whose middles lie inside it.
    pub fn inside(&self, map: Bounds) -> impl Iterator<Item = Square> {
        self.rows(map).flat_map(move |row| {
            let y = f64::from(row) + 0.5;
            let crossing = self.sides().filter(|(from, to)| (from.1 <= y) != (to.1 <= y));
            let mut edges: Vec<_> =
                crossing.map(|(from, to)| from.0 + (to.0 - from.0) * (y - from.1) / (to.1 - from.1)).collect();
            edges.sort_by(f64::total_cmp);
            let runs: Vec<_> = edges.chunks_exact(2).map(|run| between(run[0], run[1], map.0)).collect();
            runs.into_iter().flatten().map(move |column| Square::new(column, row))
        })
    }
}

/// The columns or rows, of so many, whose middles lie between these two.
fn between(low: f64, high: f64, size: f64) -> std::ops::Range<u16> {
    let first_past = |edge: f64| (edge - 0.5).ceil().clamp(0.0, size) as u16;
    first_past(low)..first_past(high)
}

/// The steps that keep nearest to a straight line, since a road links only squares that share a side (rule 1.4).
fn staircase(from: Square, to: Square) -> Vec<(Square, Square)> {
    let squares = from.staircase(to, |_, _, [_, in_the_column]| in_the_column);
    from.legs(&squares[1..]).collect()
}
