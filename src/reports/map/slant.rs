//! Slanting roads. Each keeps to its true line, but gives a corner room enough to show by which square it goes.

use std::collections::BTreeMap;

use super::{
    course::is_crossing,
    curve::{self, Knot},
    layout::{SQUARE, centre, corner, square_at},
    river,
    scenery::Window,
};
use crate::{
    draw::pen::Point,
    ground::{Border, Corner, Map, Square},
};

/// How near a road comes to a corner, and to one that a river touches.
const BERTH: [f32; 2] = [11.0, 31.0];
/// A road that passes nearer than this to a town goes through it.
const OUTSKIRTS: f32 = 36.0;

/// Those that can be seen in a window.
#[derive(Default)]
pub struct Slants {
    pub outline: String,
    /// Where they cross rivers.
    gates: BTreeMap<Border, Knot>,
    /// The stretches in or beside each square.
    near: BTreeMap<Square, Vec<[Point; 2]>>,
}

pub fn middle(border: Border) -> Point {
    let [one, other] = border.squares().map(centre);
    (one + other) * 0.5
}

fn square_on(border: Border) -> Knot {
    Knot { at: middle(border), heading: Some(Point::toward(border.across())) }
}

impl Slants {
    pub fn of(map: &Map, window: Window) -> Self {
        let (mut slants, window) = (Self::default(), window.widened(map, 2));
        let is_near = |&(from, to): &(Square, Square)| window.meets(from, to);
        for (from, to) in map.slants().filter(is_near) {
            let squares = map.trace(from, to);
            // A bridge or a pass that fills its square draws its own roads.
            let mut knots = vec![Knot::free(centre(from))];
            for step in squares.windows(2) {
                let Some(border) = Border::between(step[0], step[1]) else { continue };
                let gate = slants.gate_of(map, border, [from, to].map(centre));
                knots.push(gate);
                if is_crossing(map, step[0]) {
                    knots = vec![gate];
                }
                let is_called_at = map.town_at(step[1]).is_some()
                    && curve::distance(centre(step[1]), [from, to].map(centre)) < OUTSKIRTS;
                if is_crossing(map, step[1]) {
                    slants.add(&std::mem::take(&mut knots), window);
                } else if step[1] == to || is_called_at {
                    knots.push(Knot::free(centre(step[1])));
                }
            }
            slants.add(&knots, window);
        }
        slants
    }

    /// Where the line between these ends crosses a side. All the roads over one side share one bridge.
    fn gate_of(&mut self, map: &Map, border: Border, [from, to]: [Point; 2]) -> Knot {
        let ([first, second], across) = (border.squares(), Point::toward(border.across()));
        let is_wet = map.river_parts(first, second);
        if is_crossing(map, first)
            || is_crossing(map, second)
            || is_wet && map.straight_road_leaves(first, border.across())
        {
            return square_on(border);
        }
        let (start, along, way) = (corner(second), Point(across.1, across.0), (to - from).unit());
        let met = from + way * (across.dot(start - from) / across.dot(way));
        let berth = |end: Corner| BERTH[usize::from(!river::ways_from(map, end).is_empty())];
        let [near, far] = border.ends().map(berth);
        let at = start + along * along.dot(met - start).clamp(near, SQUARE - far).round();
        if !is_wet {
            return Knot::free(at);
        }
        let heading = (way * way.dot(across).signum() + across * 0.6).unit();
        *self.gates.entry(border).or_insert(Knot { at, heading: Some(heading) })
    }

    fn add(&mut self, knots: &[Knot], window: Window) {
        // Two knots close together would make a kink.
        let mut kept: Vec<Knot> = Vec::new();
        for (place, &knot) in knots.iter().enumerate() {
            let is_crowded = |last: &&mut Knot| {
                last.heading.or(knot.heading).is_none()
                    && (last.at - knot.at).length() < 24.0
                    && place + 1 < knots.len()
            };
            match kept.last_mut().filter(is_crowded) {
                Some(last) => last.at = (last.at + knot.at) * 0.5,
                None => kept.push(knot),
            }
        }
        self.outline += &curve::outline(&kept, |place| window.contains(square_at(kept[place].at)));
        for ends in kept.windows(2).map(|pair| [pair[0].at, pair[1].at]) {
            let middle = square_at((ends[0] + ends[1]) * 0.5);
            let around = (-1..=1).flat_map(|east| (-1..=1).filter_map(move |south| middle.offset(east, south)));
            let passed = around.filter(|&it| window.contains(it) && curve::distance(centre(it), ends) < SQUARE * 0.65);
            passed.for_each(|square| self.near.entry(square).or_default().push(ends));
        }
    }

    /// Where a river is crossed, and which way.
    pub fn gate(&self, border: Border) -> Knot {
        self.gates.get(&border).copied().unwrap_or_else(|| square_on(border))
    }

    pub fn near(&self, square: Square) -> &[[Point; 2]] {
        self.near.get(&square).map_or(&[], Vec::as_slice)
    }
}
