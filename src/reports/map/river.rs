//! Rivers along the sides of squares, with their names, bridges and fords.

use super::{
    course,
    curve::{self, Knot},
    layout::{SQUARE, corner, square_at, wobble},
    scenery::{self, Window},
    slant::{self, Slants},
};
use crate::{
    draw::{
        lettering::Font,
        look::{self, BANK, Look, SHALLOWS, VERGE, WATER},
        pen::{Pen, Point, circle},
    },
    ground::{Border, Corner, Crossing, Direction, Map},
};

/// From its source, span by span.
const WIDTHS: [f32; 6] = [3.0, 4.6, 6.2, 7.8, 9.4, 11.0];
/// How far apart a long river's name is written.
const NAMED_EVERY: f32 = 7.0 * SQUARE;

/// A river, or one arm of it. Its knots are at a corner and on a side by turns.
struct Course<'a> {
    name: &'a str,
    knots: Vec<Knot>,
    /// Whether each end is a source.
    rises: [bool; 2],
}

/// Those that can be seen in a window.
pub struct Rivers<'a> {
    map: &'a Map,
    window: Window,
    slants: &'a Slants,
    courses: Vec<Course<'a>>,
}

/// The ways in which rivers leave a corner.
pub fn ways_from(map: &Map, at: Corner) -> Vec<Direction> {
    let is_wet = |&way: &Direction| {
        let side = at.0.toward(way).and_then(|next| Border::joining(at, Corner(next)));
        side.is_some_and(|side| map.has_border(side) && map.river_runs_by(side.squares()[0], side.across()))
    };
    Direction::ALL.into_iter().filter(is_wet).collect()
}

/// The way from a corner into a lake, or into a river that fills its square.
fn mouth(map: &Map, at: Corner) -> Option<Point> {
    let is_wet = |&(east, south): &(i16, i16)| course::is_wet(map, at.0.offset(east, south));
    let (east, south) = [(-1, -1), (0, -1), (-1, 0), (0, 0)].into_iter().find(is_wet)?;
    Some(Point(f32::from(east) + 0.5, f32::from(south) + 0.5) * SQUARE)
}

/// Where the water passes a corner. It cuts a bend short.
fn bend(map: &Map, at: Corner) -> Point {
    let (exact, ways) = (corner(at.0), ways_from(map, at));
    let stray = Point(wobble(exact, 7), wobble(exact, 8));
    let moved = match ways[..] {
        [only] if map.is_outer(at) => Point::toward(only) * -6.0 + Point::toward(only).turned() * (stray.0 * 9.0),
        [_] => mouth(map, at).map_or(stray * 9.0, |way| way * 0.8),
        [one, other] if one == other.opposite() => stray * 10.0,
        [one, other] => (Point::toward(one) + Point::toward(other)) * 12.0 + stray * 4.0,
        _ => stray * 3.0,
    };
    exact + moved.round()
}

impl<'a> Rivers<'a> {
    pub fn of(map: &'a Map, window: Window, slants: &'a Slants) -> Self {
        let wider = window.widened(map, 1);
        let on_side = |side: Border| match map.crossing(side) {
            Some(_) => {
                let gate = slants.gate(side);
                Knot { heading: gate.heading.map(|way| (way + Point::toward(side.across())).unit().turned()), ..gate }
            }
            None => {
                let middle = slant::middle(side);
                Knot::free(middle + Point::toward(side.across()) * (wobble(middle, 9) * 7.0).round())
            }
        };
        let is_source = |at| ways_from(map, at).len() == 1 && !map.is_outer(at) && mouth(map, at).is_none();
        let mut courses = Vec::new();
        for river in map.rivers().iter().filter(|river| river.sides.iter().any(|it| wider.contains(it.squares()[0]))) {
            for corners in river.courses() {
                let mut knots = vec![Knot::free(bend(map, corners[0]))];
                for ends in corners.windows(2) {
                    knots.extend(Border::joining(ends[0], ends[1]).map(on_side));
                    knots.push(Knot::free(bend(map, ends[1])));
                }
                let rises = [corners[0], corners[corners.len() - 1]].map(is_source);
                courses.push(Course { name: &river.name, knots, rises });
            }
        }
        Self { map, window, slants, courses }
    }

    /// How far a point is inside the window. Less than nought if it is outside.
    fn inset(&self, at: Point) -> f32 {
        let (near, far) = (at - corner(self.window.first), corner(self.window.first) + self.window.size() - at);
        near.0.min(near.1).min(far.0).min(far.1)
    }

    fn coat(&self, pen: &mut Pen, colour: &str, width: impl Fn(f32) -> f32) {
        if self.courses.is_empty() {
            return;
        }
        pen.group(r#"stroke-linecap="round""#, |pen| {
            for (step, &wide) in WIDTHS.iter().enumerate() {
                let outline = |course: &Course| {
                    curve::outline(&course.knots, |place| {
                        let from_ends = [place, course.knots.len() - 2 - place].into_iter().zip(course.rises);
                        let from_source = from_ends.filter(|end| end.1).fold(WIDTHS.len() - 1, |it, end| it.min(end.0));
                        let middle = (course.knots[place].at + course.knots[place + 1].at) * 0.5;
                        from_source == step && self.inset(middle) > -12.0
                    })
                };
                pen.stroke(&self.courses.iter().map(outline).collect::<String>(), colour, width(wide));
            }
        });
    }

    /// Before any other water, so that rivers and lakes run into one another.
    pub fn banks(&self, pen: &mut Pen) {
        self.coat(pen, BANK, |width| width + 2.6);
    }

    pub fn water(&self, pen: &mut Pen) {
        self.coat(pen, WATER, |width| width);
    }

    /// On a map that is seen from far off.
    pub fn plain(&self, pen: &mut Pen) {
        self.coat(pen, BANK, |width| width * 2.0);
    }

    /// `draw` is given each crossing in the window as if its road ran from west to east through 0 0.
    pub fn crossings(&self, pen: &mut Pen, draw: fn(&mut Pen, Crossing)) {
        for (side, crossing) in self.map.crossings() {
            let Knot { at, heading } = self.slants.gate(side);
            if let Some(way) = heading.filter(|_| self.inset(at) >= 0.0) {
                let turn = way.1.atan2(way.0).to_degrees().round();
                pen.group(format_args!(r#"transform="translate({at}) rotate({turn})""#), |pen| draw(pen, crossing));
            }
        }
    }

    /// Beside the straightest and emptiest reaches.
    pub fn names(&self, pen: &mut Pen, size: f32) {
        let mut written: Vec<(&str, Point)> = Vec::new();
        for course in &self.courses {
            let name = Font::Serif.at(size).fit(course.name, size * 11.0);
            let mut places = self.places_for_a_name(course, name.width(), size);
            places.sort_by(|one, other| one.0.total_cmp(&other.0));
            for (trouble, at, way) in places {
                let is_first = written.iter().all(|(other, _)| *other != course.name);
                let is_apart = |&(other, there): &(&str, Point)| {
                    (there - at).length() > if other == course.name { NAMED_EVERY } else { name.width() }
                };
                if (is_first || trouble < 25.0) && written.iter().all(is_apart) {
                    written.push((course.name, at));
                    let turn = way.1.atan2(way.0).to_degrees().round();
                    look::river_name(pen, at, turn, &name, size);
                }
            }
        }
    }

    /// Each with how much is in the way there, and the way that the name would read.
    fn places_for_a_name(&self, course: &Course, width: f32, size: f32) -> Vec<(f32, Point, Point)> {
        let mut places = Vec::new();
        for reach in course.knots.windows(3).filter(|reach| self.inset(reach[1].at) > 0.0) {
            let (chord, middle) = ((reach[2].at - reach[0].at).unit(), (reach[0].at + reach[2].at) * 0.5);
            let way = if chord.0 + 0.2 * -chord.1 < 0.0 { chord * -1.0 } else { chord };
            for out in [way.turned() * -1.0, way.turned()] {
                let bulge = out.dot(reach[1].at - middle);
                let at = middle + out * (bulge.max(0.0) + 11.0 + size / 2.0);
                let along = [-0.5, -0.25, 0.0, 0.25, 0.5].map(|share| at + way * (share * width));
                if along.iter().all(|&point| self.inset(point) > size * 0.7) {
                    let crowd: f32 = along.iter().map(|&point| self.clutter(point)).sum();
                    let bridges = reach.iter().filter(|knot| knot.heading.is_some()).count() as f32;
                    places.push((bulge.abs() + crowd + 30.0 * bridges + 4.0 * way.1.abs(), at, way));
                }
            }
        }
        places
    }

    fn clutter(&self, at: Point) -> f32 {
        let (map, square) = (self.map, square_at(at));
        let is_on_a_slant = self.slants.near(square).iter().any(|&ends| curve::distance(at, ends) < 16.0);
        [
            (map.town_at(square).is_some(), 12.0),
            (is_on_a_slant, 20.0),
            (map.has_road(square), 3.0),
            (Look::standard(map.terrain(square)) != Some(Look::Open), 3.0),
        ]
        .into_iter()
        .filter_map(|(is_there, weight)| is_there.then_some(weight))
        .sum()
    }
}

/// What lies under the road.
pub fn piers(pen: &mut Pen, crossing: Crossing) {
    if crossing != Crossing::Ford {
        let ways = [Point(1.0, 0.0), Point(-1.0, 0.0)];
        pen.at(Point::default(), 0.72, |pen| scenery::crossing(pen, Point::default(), &ways, true));
    }
}

/// What lies over it: a ford's shallows and stones, or the gap in a broken bridge.
pub fn wash(pen: &mut Pen, crossing: Crossing) {
    match crossing {
        Crossing::Bridge => {}
        Crossing::Ford => {
            pen.fill("M-8-7q8-3 16 0q2 7 0 14q-8 3-16 0q-2-7 0-14z", SHALLOWS);
            let stone = |place: i8| [-4.0, 4.0].map(|aside| circle(Point(f32::from(place) * 5.5, aside), 1.7)).concat();
            pen.fill(&(-3..=3).map(stone).collect::<String>(), VERGE);
        }
        Crossing::BrokenBridge => {
            pen.fill("M-5-8h10v16h-10z", WATER);
            pen.stroke("M-7-7l14 14m0-14l-14 14", "#b0302a", 2.6);
        }
    }
}

/// For the legend, about 0 0.
pub fn swatch(pen: &mut Pen, crossing: Option<Crossing>) {
    let line = if crossing.is_some() { "M0-12v24" } else { "M-17 2q8-9 17-2t17-2" };
    pen.stroke(line, BANK, if crossing.is_some() { 12.0 } else { 9.0 });
    pen.stroke(line, WATER, if crossing.is_some() { 9.6 } else { 6.6 });
    if let Some(crossing) = crossing {
        pen.at(Point::default(), 0.85, |pen| {
            piers(pen, crossing);
            if crossing != Crossing::Ford {
                scenery::road(pen, "M-18 0h36");
            }
            wash(pen, crossing);
        });
    }
}
