//! A smooth line through points.

use crate::draw::pen::Point;

/// A point that the line goes through, and its heading there if that is fixed. Either way along it will do.
#[derive(Clone, Copy)]
pub struct Knot {
    pub at: Point,
    pub heading: Option<Point>,
}

impl Knot {
    pub fn free(at: Point) -> Self {
        Self { at, heading: None }
    }
}

pub fn distance(point: Point, [from, to]: [Point; 2]) -> f32 {
    let way = (to - from).unit();
    (point - from - way * way.dot(point - from).clamp(0.0, (to - from).length())).length()
}

fn heading(knots: &[Knot], place: usize) -> Point {
    let (before, at, after) = (knots[place.saturating_sub(1)], knots[place], knots[(place + 1).min(knots.len() - 1)]);
    let onward = (after.at - before.at).unit();
    at.heading.map_or(onward, |fixed| fixed * fixed.dot(onward).signum())
}

/// The part of an outline that goes on from this knot to the next.
fn span(knots: &[Knot], place: usize) -> String {
    let (from, to) = (knots[place].at, knots[place + 1].at);
    let reach = (to - from).length() * 0.36;
    let (first, second) = (from + heading(knots, place) * reach, to - heading(knots, place + 1) * reach);
    format!("C{} {} {}", first.round(), second.round(), to)
}

/// The outline of the spans that are wanted.
pub fn outline(knots: &[Knot], is_wanted: impl Fn(usize) -> bool) -> String {
    let mut outline = String::new();
    for place in (0..knots.len().saturating_sub(1)).filter(|&place| is_wanted(place)) {
        if place == 0 || !is_wanted(place - 1) {
            outline += &format!("M{}", knots[place].at);
        }
        outline += &span(knots, place);
    }
    outline
}
