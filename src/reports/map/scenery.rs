//! The country itself: terrain, rivers, roads and towns, measured from the corner of A1.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::RangeInclusive,
};

use super::{
    course, curve,
    layout::{SQUARE, centre, wobble},
    patch,
    river::{self, Rivers},
    slant::Slants,
    underlay,
};
pub use super::{course::is_crossing, layout::corner};
use crate::{
    draw::{
        lettering::Font,
        look::{self, BANK, Look, OPEN, ROAD, VERGE, WATER},
        pen::{Anchor, FAINT_INK, INK, PAPER, Pen, Point, rectangle},
    },
    engine::Table,
    ground::{Border, Direction, Map, Overprint, Square, Terrain, Town, TownSize},
};

/// A rectangle of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub first: Square,
    pub last: Square,
}

impl Window {
    pub fn whole(map: &Map) -> Self {
        Self { first: Square::new(0, 0), last: map.last_square() }
    }

    pub fn around(map: &Map, centre: Square, range: u16) -> Self {
        let (Square { column, row }, end) = (centre, map.last_square());
        Self {
            first: Square::new(column.saturating_sub(range), row.saturating_sub(range)),
            last: Square::new(column.saturating_add(range).min(end.column), row.saturating_add(range).min(end.row)),
        }
    }

    pub(super) fn of_table(table: Table) -> Self {
        Self { first: table.north_west(), last: table.south_east() }
    }

    /// The smallest that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self {
            first: Square::new(self.first.column.min(other.first.column), self.first.row.min(other.first.row)),
            last: Square::new(self.last.column.max(other.last.column), self.last.row.max(other.last.row)),
        }
    }

    pub(super) fn widened(self, map: &Map, by: u16) -> Self {
        Self::around(map, self.first, by).joined(Self::around(map, self.last, by))
    }

    /// Whether it overlaps the rectangle that has these two at opposite corners.
    pub(super) fn meets(self, one: Square, other: Square) -> bool {
        let spans = |one: u16, other: u16, first, last| one.min(other) <= last && one.max(other) >= first;
        spans(one.row, other.row, self.first.row, self.last.row)
            && spans(one.column, other.column, self.first.column, self.last.column)
    }

    /// Grown about its middle to have so many columns and rows, and slid inward at the edge of the map.
    pub(super) fn at_least(self, map: &Map, columns: u16, rows: u16) -> Self {
        let spread = |first: u16, last: u16, fewest: u16, all: u16| {
            let count = (last - first + 1).max(fewest).min(all);
            let first = first.saturating_sub((count - (last - first + 1)) / 2).min(all - count);
            (first, first + count - 1)
        };
        let (left, right) = spread(self.first.column, self.last.column, columns, map.columns());
        let (top, bottom) = spread(self.first.row, self.last.row, rows, map.rows());
        Self { first: Square::new(left, top), last: Square::new(right, bottom) }
    }

    pub(super) fn columns(self) -> RangeInclusive<u16> {
        self.first.column..=self.last.column
    }

    pub(super) fn rows(self) -> RangeInclusive<u16> {
        self.first.row..=self.last.row
    }

    pub fn area(self) -> usize {
        self.columns().len() * self.rows().len()
    }

    pub fn contains(self, square: Square) -> bool {
        self.columns().contains(&square.column) && self.rows().contains(&square.row)
    }

    fn squares(self) -> impl Iterator<Item = Square> {
        self.rows().flat_map(move |row| self.columns().map(move |column| Square::new(column, row)))
    }

    pub fn size(self) -> Point {
        corner(self.last) - corner(self.first) + Point(SQUARE, SQUARE)
    }

    pub(super) fn outline(self) -> String {
        rectangle(corner(self.first), self.size())
    }

    /// Covers whatever has spilt over the edge. It is cheaper than clipping.
    pub fn trim(self, pen: &mut Pen) {
        let spill = Point(18.0, 18.0);
        let outer = rectangle(corner(self.first) - spill, self.size() + spill * 2.0);
        pen.path(&(outer + &self.outline()), format_args!(r#"fill="{PAPER}" fill-rule="evenodd""#));
    }

    /// The lines between its squares.
    pub fn grid(self) -> String {
        let (Point(left, top), Point(width, height)) = (corner(self.first), self.size());
        let down = (self.first.column..self.last.column)
            .map(|column| format!("M{} {top}v{height}", f32::from(column + 1) * SQUARE));
        let across =
            (self.first.row..self.last.row).map(|row| format!("M{left} {}h{width}", f32::from(row + 1) * SQUARE));
        down.chain(across).collect()
    }
}

/// The look of each terrain, by its mark.
pub(super) fn looks_by_mark(map: &Map) -> BTreeMap<char, Look> {
    map.legend().iter().map(|terrain| terrain.mark).zip(Look::all_of(map)).collect()
}

/// The terrains that the map uses, in the order of its legend.
pub fn terrains(map: &Map) -> impl Iterator<Item = (&Terrain, Look)> {
    let marks: BTreeSet<_> = map.squares().map(|square| map.terrain(square).mark).collect();
    map.legend().iter().zip(Look::all_of(map)).filter(move |(terrain, _)| marks.contains(&terrain.mark))
}

/// All but the grid and the towns' names. It spills a little over the window.
pub(super) fn draw(pen: &mut Pen, map: &Map, window: Window, overprint: Option<Overprint>) {
    let (mut winding, slants) = (String::new(), Slants::of(map, window));
    window.squares().filter(|&square| map.has_road(square)).for_each(|square| course::road(&mut winding, map, square));
    let signs = |pen: &mut Pen, look, squares: &_| signs(pen, map, &slants, look, squares);
    draw_with(pen, (map, window, overprint), (&winding, &slants), signs);
    if underlay::has_roads(overprint) {
        Rivers::of(map, window, &slants).names(pen, 13.0);
    }
}

/// `roads` is the outline of the straight ones, and `signs` draws the trees, peaks or the like on the squares of each terrain.
pub(super) fn draw_with(
    pen: &mut Pen,
    land @ (map, window, overprint): (&Map, Window, Option<Overprint>),
    (roads, slants): (&str, &Slants),
    signs: impl Fn(&mut Pen, Look, &BTreeSet<Square>),
) {
    let (rivers, is_bare) = (Rivers::of(map, window, slants), overprint.is_none());
    // On a picture, the rivers along the sides go with the roads that cross them.
    let ways = |pen: &mut Pen| {
        if !is_bare {
            rivers.banks(pen);
            rivers.water(pen);
        }
        ways(pen, map, window, &rivers, &[roads, &slants.outline].concat());
    };
    underlay::draw(pen, land, |pen| terrain(pen, map, window, is_bare.then_some(&rivers), signs), ways);
    if is_bare {
        fortresses(pen, map, window);
        let towns = window.squares().filter_map(|square| map.town_at(square));
        towns.for_each(|it| sized_town(pen, centre(it.square), it.size));
    }
}

/// With no `rivers` it goes over a picture, which shows through the open ground.
fn terrain(
    pen: &mut Pen,
    map: &Map,
    window: Window,
    rivers: Option<&Rivers>,
    signs: impl Fn(&mut Pen, Look, &BTreeSet<Square>),
) {
    let (looks, mut patches) = (looks_by_mark(map), BTreeMap::<Look, BTreeSet<Square>>::new());
    for square in window.squares() {
        patches.entry(looks[&map.terrain(square).mark]).or_default().insert(square);
    }
    define(pen, patches.keys().copied());
    if rivers.is_some() {
        pen.fill(&window.outline(), OPEN);
    }
    for (&look, squares) in patches.iter().filter(|(look, _)| **look != Look::Open && !look.is_wet()) {
        // Hills run on under the mountains, so that the two make one range.
        let under = patches.get(&Look::Mountains).filter(|_| look == Look::Hills).into_iter().flatten();
        pen.fill(&patch::outline(&squares.iter().chain(under).copied().collect(), window), look.tint());
    }
    rivers.inspect(|rivers| rivers.banks(pen));
    waters(pen, map, window, &patches);
    rivers.inspect(|rivers| rivers.water(pen));
    patches.iter().for_each(|(&look, squares)| signs(pen, look, squares));
}

fn ways(pen: &mut Pen, map: &Map, window: Window, rivers: &Rivers, roads: &str) {
    for square in window.squares().filter(|&square| map.has_road(square) && is_crossing(map, square)) {
        let ways: Vec<_> = map.road_sides(square).map(Point::toward).collect();
        crossing(pen, centre(square), &ways, course::is_wet(map, Some(square)));
    }
    rivers.crossings(pen, river::piers);
    if !roads.is_empty() {
        road(pen, roads);
    }
    rivers.crossings(pen, river::wash);
}

pub(super) fn fortresses(pen: &mut Pen, map: &Map, window: Window) {
    map.fortresses.iter().filter(|&&square| window.contains(square)).for_each(|&square| walls(pen, centre(square)));
}

pub(super) fn define(pen: &mut Pen, looks: impl Iterator<Item = Look>) {
    looks.for_each(|look| look.define(pen));
    pen.put(format_args!("<defs>{}</defs>", look::TOWN));
}

pub(super) fn town(pen: &mut Pen, at: Point) {
    pen.put(format_args!(r##"<use href="#town" x="{}" y="{}"/>"##, at.0, at.1));
}

pub(super) fn sized_town(pen: &mut Pen, at: Point, size: TownSize) {
    match size {
        TownSize::Village => pen.at(at, 0.68, |pen| town(pen, Point::default())),
        TownSize::Town => town(pen, at),
        TownSize::City => pen.at(at, 0.9, |pen| {
            [Point(0.0, -11.0), Point(-16.0, 6.0), Point(16.0, 7.0)].into_iter().for_each(|quarter| town(pen, quarter));
        }),
    }
}

/// Four bastions, which reach out from under a counter.
pub(super) fn walls(pen: &mut Pen, at: Point) {
    let trace = "l20 3 2 8h46l2-8 20-3-4 17-8 2v22l8 2 4 17-20-3-2-8h-46l-2 8-20 3 4-17 8-2v-22l-8-2z";
    pen.shape(&format!("M{}{trace}", at - Point(45.0, 31.0)), "#d9cfb6", "#4a3f31", 2.4);
}

/// All the banks go first and all the water over them, so that rivers and lakes run into one another.
fn waters(pen: &mut Pen, map: &Map, window: Window, patches: &BTreeMap<Look, BTreeSet<Square>>) {
    let none = BTreeSet::new();
    let [rivers, lakes] = [Look::River, Look::Water].map(|look| patches.get(&look).unwrap_or(&none));
    // The whole square is closed to a corps, and not just the stream.
    pen.fill(&patch::outline(rivers, window), "#e0e9dc");
    let (mut streams, mut pools) = (String::new(), patch::outline(lakes, window));
    for &square in rivers {
        course::river(&mut streams, map, square);
        let is_river = |(east, south)| square.offset(east, south).is_some_and(|other| rivers.contains(&other));
        if [(1, 0), (0, 1), (1, 1)].into_iter().all(is_river) {
            pools += &rectangle(centre(square), Point(SQUARE, SQUARE));
        }
    }
    pen.group(r#"stroke-linecap="round""#, |pen| {
        pen.stroke(&pools, BANK, 3.0);
        pen.stroke(&streams, BANK, 23.0);
        pen.fill(&pools, WATER);
        pen.stroke(&streams, WATER, 20.0);
    });
}

/// Trees, peaks and the like. Squares with no road or town share two clumps, which keeps SVG and PNG small.
fn signs(pen: &mut Pen, map: &Map, slants: &Slants, look: Look, squares: &BTreeSet<Square>) {
    let mut defined = BTreeSet::new();
    for &square in squares.iter().filter(|_| !look.spots().is_empty()) {
        let (at, is_mirrored) = (centre(square), wobble(centre(square), 6) < 0.0);
        let is_cut = !slants.near(square).is_empty() || map.banks(square).next().is_some();
        if is_cut || map.has_road(square) || map.town_at(square).is_some() {
            let clear = clump(look, is_mirrored).filter(|&spot| is_clear(map, slants, square, look, spot));
            clear.for_each(|spot| look.stamp(pen, at + spot));
        } else {
            let id = format!("{}-{}", look.id(), u8::from(is_mirrored));
            if defined.insert(is_mirrored) {
                pen.put("<defs>");
                let stamps = |pen: &mut Pen| clump(look, is_mirrored).for_each(|spot| look.stamp(pen, spot));
                pen.group(format_args!(r#"id="{id}""#), stamps);
                pen.put("</defs>");
            }
            pen.put(format_args!(r##"<use href="#{id}" x="{}" y="{}"/>"##, at.0, at.1));
        }
        // The signs of a map's own terrains come round again, but their marks do not.
        if let Look::Own(_) = look {
            let mark = Font::Bold.at(11.0).line(&map.terrain(square).mark.to_string());
            pen.text(corner(square) + Point(87.0, 30.0), Anchor::Middle, &mark, FAINT_INK);
        }
    }
}

/// Where the signs stand, from the centre of their square.
fn clump(look: Look, is_mirrored: bool) -> impl Iterator<Item = Point> {
    look.spots().iter().map(move |&(east, south)| {
        let spot = Point(f32::from(if is_mirrored { -east } else { east }), south.into());
        spot + Point(wobble(spot, 4), wobble(spot, 5)) * 3.5
    })
}

/// Signs keep off the roads and rivers, and out of the towns.
fn is_clear(map: &Map, slants: &Slants, square: Square, look: Look, spot: Point) -> bool {
    let clearance = if look == Look::Woods { 10.0 } else { 14.0 };
    let on_road = course::road_sides(map, square)
        .map(Point::toward)
        .any(|way| (spot - way * spot.dot(way).max(0.0)).length() < clearance);
    let in_town = map.town_at(square).is_some() && (spot.length() < 28.0 || spot.1 > 18.0);
    let on_slant = slants.near(square).iter().any(|&ends| curve::distance(centre(square) + spot, ends) < clearance);
    let is_awash = |side| map.river_runs_by(square, side) && spot.dot(Point::toward(side)) > 36.0 - clearance;
    !on_road && !on_slant && !in_town && !Direction::ALL.into_iter().any(is_awash)
}

pub(super) fn road(pen: &mut Pen, line: &str) {
    pen.group(r#"stroke-linecap="round""#, |pen| {
        pen.strokes(line, [(VERGE, 7.0), (ROAD, 4.4)]);
    });
}

/// The parapets of a bridge or the walls of a pass, along each way that the road leaves.
pub(super) fn crossing(pen: &mut Pen, hub: Point, ways: &[Point], bridge: bool) {
    let (mut deck, mut wings) = (String::new(), String::new());
    let reach = if bridge { 19.0 } else { 15.0 };
    let tip = |way| hub + way * reach;
    for &way in ways {
        // From the first way to each of the others, so that a bend has a corner.
        deck += &format!("M{}L{hub}", tip(way));
        deck.extend(ways.first().filter(|&&first| first != way).map(|&first| format!(" {}", tip(first))));
        for side in [way.turned(), way.turned() * -1.0] {
            wings += &format!("M{}l{}", hub + way * (reach - 0.5) + side * 7.2, (way + side) * 6.0);
        }
    }
    pen.stroke(&deck, INK, 17.0);
    pen.stroke(&deck, if bridge { PAPER } else { Look::Mountains.tint() }, 12.0);
    pen.stroke(&wings, INK, 2.5);
}

/// Along the foot of its square, where no counter stands. It spreads sideways if no other name is there.
pub fn town_name(pen: &mut Pen, map: &Map, window: Window, town: &Town) {
    let is_free =
        |east| town.square.offset(east, 0).is_some_and(|next| window.contains(next) && map.town_at(next).is_none());
    let [west, east] = [-1, 1].map(|way| SQUARE / 2.0 + if is_free(way) { 44.0 } else { -3.0 });
    let name = Font::Serif.at([12.0, 14.0, 16.0][town.size as usize]).fit(&town.name, west + east);
    let half = name.width() / 2.0;
    let shift = (half - west).max(0.0) - (half - east).max(0.0);
    // At its head, if it would hide a bridge or a ford.
    let is_crossed = |side| Border::of(town.square, side).is_some_and(|side| map.crossing(side).is_some());
    let south = if is_crossed(Direction::South) && !is_crossed(Direction::North) { -33.0 } else { 42.0 };
    pen.haloed(centre(town.square) + Point(shift, south), Anchor::Middle, &name, INK);
}
