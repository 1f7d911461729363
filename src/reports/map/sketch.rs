//! A sketch of the ground where the forces are, for a phone. The squares shrink to fit, and the lettering never does.

use std::{collections::BTreeSet, sync::LazyLock};

use serde::Serialize;

use super::{
    ArrowKind, Counter, CounterKind, MarkKind, Picture, SQUARE, counter, ground,
    inset::Inset,
    layout::{centre, corner},
    marks, overlay,
    river::Rivers,
    scan::Sharpness,
    scenery::{self, Window},
    slant::Slants,
    underlay,
};
use crate::{
    draw::{
        lettering::{Font, Line},
        look::{Look, OPEN},
        pen::{self, Anchor, FAINT_INK, INK, PAPER, Pen, Point, circle, rectangle},
        raster,
    },
    ground::Square,
    period::Livery,
};

/// In pixels of a phone's screen, as are all the sizes here.
const WIDTH: f32 = 360.0;
const TALLEST: f32 = 460.0;
const LETTERING: f32 = 12.0;
const LINE: f32 = 13.0;
/// Room for the edges' letters and numbers.
const EDGE: f32 = 19.0;
/// Columns and rows.
const FEWEST: (u16, u16) = (7, 5);
/// What lies ahead, or was seen long ago, is left off if it would make the sketch longer than this.
const ROOMY: u16 = 9;
const LARGEST_SQUARE: f32 = 64.0;
const MOST_NAMES: usize = 3;
const INSET: Point = Point(150.0, 110.0);
/// For the sign of a counter's arm.
const ARM_HEIGHT: f32 = 9.0;
const PIXELS_TO_A_UNIT: f32 = 1.5;
const WIDEST_NAME: f32 = 84.0;

/// How a counter may be moved to find room, the least first.
static SHIFTS: LazyLock<Vec<Point>> = LazyLock::new(|| {
    let mut shifts: Vec<_> =
        (-20..=20i8).flat_map(|x| (-20..=20i8).map(move |y| Point(x.into(), y.into()) * 6.0)).collect();
    shifts.sort_by(|one, other| one.length().total_cmp(&other.length()));
    shifts
});

#[derive(Serialize)]
pub struct Sketch {
    pub svg: String,
    /// `B2 to H7`.
    pub squares: String,
}

/// Where the squares lie, and what has been lettered over them so far.
struct Sheet {
    window: Window,
    origin: Point,
    /// Of one square.
    side: f32,
    /// The middle and size of each label.
    taken: Vec<(Point, Point)>,
}

impl Sketch {
    pub fn of(picture: &Picture) -> Self {
        let mut sheet = Sheet::of(window(picture));
        let (window, foot) = (sheet.window, (sheet.far().1 + 2.0).ceil());
        let inset = Inset::of(picture, window, INSET);
        let size = Point(WIDTH, foot + inset.as_ref().map_or(0.0, |inset| inset.size.1.ceil().max(2.0 * LINE) + 12.0));
        let drawing = Pen::layer(|pen| {
            pen.fill(&rectangle(Point::default(), size), PAPER);
            pen.at(sheet.origin - corner(window.first) * sheet.scale(), sheet.scale(), |pen| {
                land(pen, picture, &sheet);
                picture.battles.iter().for_each(|battle| overlay::burst(pen, centre(battle.point), 62.0));
                overlay::marches(pen, picture);
            });
            sheet.frame(pen, size);
            let stacks = picture.stacks();
            let shown = stacks.iter().filter(|(square, _)| window.contains(**square));
            let is_alike = |one: &&Counter, next: &&Counter| (one.side, one.kind) == (next.side, next.kind);
            let mut counters: Vec<_> = shown.flat_map(|(_, stack)| stack.chunk_by(is_alike)).collect();
            counters.sort_by_key(|alike| (is_old(alike[0]), alike[0].kind == CounterKind::Headquarters));
            let mut above = Pen::default();
            counters.iter().for_each(|alike| sheet.counter(pen, &mut above, alike, picture.livery(alike[0].side)));
            sheet.towns(pen, picture);
            pen.put(above.finish());
            if let Some(inset) = &inset {
                let at = Point(sheet.far().0 - inset.size.0 - 2.0, foot + 8.0);
                inset.draw(pen, at);
                for (words, place) in ["The whole map.", "The frame is this sketch."].into_iter().zip(1..) {
                    let line = Font::Plain.at(LETTERING).line(words);
                    pen.text(at + Point(-10.0, LINE * place as f32 - 2.0), Anchor::End, &line, FAINT_INK);
                }
            }
        });
        let title = format!("Sketch map. {}", picture.date);
        let squares = format!("{} to {}", window.first, window.last);
        Self { svg: pen::document(size.0, size.1, &title, &drawing), squares }
    }

    pub fn png(&self) -> Vec<u8> {
        raster::png(&self.svg, PIXELS_TO_A_UNIT).unwrap_or_default()
    }
}

fn is_old(counter: &Counter) -> bool {
    matches!(counter.kind, CounterKind::Sighting { old: true, .. })
}

fn extent(window: Window) -> (u16, u16) {
    (window.last.column - window.first.column + 1, window.last.row - window.first.row + 1)
}

fn window(picture: &Picture) -> Window {
    let map = &*picture.map;
    let marched = |ahead| {
        let arrows = picture.arrows.iter().filter(move |arrow| (arrow.kind == ArrowKind::Planned) == ahead);
        arrows.flat_map(|arrow| arrow.squares.iter().map(|&square| Window::around(map, square, 0)))
    };
    let (troops, rest): (Vec<_>, Vec<_>) =
        picture.counters.iter().partition(|counter| !is_old(counter) && counter.kind != CounterKind::Headquarters);
    let around = |counters: Vec<&Counter>, range| {
        Vec::from_iter(counters.iter().map(|it| Window::around(map, it.square, range)))
    };
    let fought = picture.battles.iter().map(|battle| Window::around(map, battle.point, 1));
    let needed = around(troops.clone(), 0).into_iter().chain(fought).reduce(Window::joined);
    let wanted = around(rest, 0).into_iter().chain(marched(false)).chain(marched(true)).chain(around(troops, 1));
    let grow = |window: Option<Window>, more: Window| {
        let Some(window) = window else { return Some(more) };
        let ((columns, rows), (wider, taller)) = (extent(window), extent(window.joined(more)));
        Some(if wider <= columns.max(ROOMY) && taller <= rows.max(ROOMY) { window.joined(more) } else { window })
    };
    let window = wanted.fold(needed, grow).unwrap_or(Window::whole(map));
    let window = window.at_least(map, 0, FEWEST.1);
    window.at_least(map, FEWEST.0.max((f32::from(extent(window).1) * WIDTH / TALLEST).ceil() as u16), 0)
}

/// Measured from the corner of A1. A square has one large sign, or none if that could not be made out.
fn land(pen: &mut Pen, picture: &Picture, sheet: &Sheet) {
    let (map, overprint) = (&*picture.map, picture.overprint());
    let signs = |pen: &mut Pen, look: Look, squares: &BTreeSet<Square>| {
        let times = if look == Look::Woods { 2.0 } else { 1.5 };
        let bare = squares.iter().filter(|&&it| sheet.side > 20.0 && !map.has_road(it) && map.town_at(it).is_none());
        pen.at(Point::default(), times, |pen| bare.for_each(|&it| look.stamp(pen, centre(it) * (1.0 / times))));
    };
    let is_straight = |from: Square, to: Square| from.row == to.row || from.column == to.column;
    let runs = map.road_runs().filter(|&(from, to)| is_straight(from, to) && sheet.window.meets(from, to));
    let roads: String = runs.map(|(from, to)| format!("M{}L{}", centre(from), centre(to))).collect();
    let mut land = Pen::default();
    if overprint.is_some() {
        land.put(picture.under(sheet.window, Sharpness((sheet.side * PIXELS_TO_A_UNIT).ceil() as u32, u32::MAX)));
    }
    match ground::is_detailed(sheet.window) {
        true => {
            let slants = Slants::of(map, sheet.window);
            scenery::draw_with(&mut land, (map, sheet.window, overprint), (&roads, &slants), signs);
            if sheet.side > 30.0 && underlay::has_roads(overprint) {
                Rivers::of(map, sheet.window, &slants).names(&mut land, (LETTERING / sheet.scale()).round());
            }
        }
        false => ground::flat_scenery(&mut land, map, overprint),
    }
    // The whole map, in the same page, has signs of the same names.
    pen.put(land.finish().replace(r#" id=""#, r#" id="s-"#).replace(r##"href="#"##, r##"href="#s-"##));
    underlay::grid(pen, sheet.window, overprint, (0.7 / sheet.scale()).min(12.0));
}

impl Sheet {
    fn of(window: Window) -> Self {
        let (columns, rows) = extent(window);
        let edge = if window.last.row < 99 { EDGE } else { EDGE + 7.0 };
        let room = WIDTH - edge - 2.0;
        let side = (room / f32::from(columns)).min(TALLEST / f32::from(rows)).min(LARGEST_SQUARE);
        let side = (side * 8.0).floor() / 8.0;
        let origin = Point((edge + (room - side * f32::from(columns)) / 2.0).floor(), EDGE);
        Self { window, origin, side, taken: Vec::new() }
    }

    fn scale(&self) -> f32 {
        self.side / SQUARE
    }

    fn far(&self) -> Point {
        self.origin + self.window.size() * self.scale()
    }

    fn middle(&self, square: Square) -> Point {
        self.origin + (centre(square) - corner(self.window.first)) * self.scale()
    }

    /// Covers what has spilt over the squares, and names as many columns and rows as there is room for.
    fn frame(&self, pen: &mut Pen, size: Point) {
        let (squares, first) = (rectangle(self.origin, self.far() - self.origin), self.window.first);
        pen.path(
            &(rectangle(Point(-9.0, -9.0), size + Point(18.0, 18.0)) + &squares),
            format_args!(r#"fill="{PAPER}" fill-rule="evenodd""#),
        );
        pen.stroke(&squares, INK, 1.5);
        let (bold, stride) = (Font::Bold.at(LETTERING), (22.0 / self.side).ceil() as usize);
        for column in self.window.columns().step_by(stride) {
            let at = Point(self.middle(Square::new(column, first.row)).0.min(WIDTH - 10.0), EDGE - 6.0);
            pen.text(at, Anchor::Middle, &bold.line(&Square::column_letters(column)), FAINT_INK);
        }
        for row in self.window.rows().step_by(stride) {
            let at = Point(self.origin.0 - 3.0, (self.middle(Square::new(first.column, row)).1 + 4.0).min(size.1));
            pen.text(at, Anchor::End, &bold.line(&(row + 1).to_string()), FAINT_INK);
        }
    }

    /// Takes the first of these places where a label of this size hides no other, once it is slid onto the squares.
    fn take(&mut self, size: Point, places: impl IntoIterator<Item = Point>) -> Option<Point> {
        let (least, most) = (self.origin + size * 0.5, self.far() - size * 0.5);
        let inside = |Point(x, y)| Point(x.min(most.0).max(least.0), y.min(most.1).max(least.1));
        let is_free = |at: &Point| {
            self.taken.iter().all(|&(other, its)| {
                (at.0 - other.0).abs() * 2.0 >= size.0 + its.0 || (at.1 - other.1).abs() * 2.0 >= size.1 + its.1
            })
        };
        let at = places.into_iter().map(inside).find(is_free)?;
        self.taken.push((at, size));
        Some(at)
    }

    /// One for all that are `alike` in a square. If crowded off it, it is tied there by a line, `under` the others.
    fn counter(&mut self, under: &mut Pen, pen: &mut Pen, alike: &[&Counter], livery: Livery) {
        let counter = alike[0];
        let (home, lines) = (self.middle(counter.square), self.names(alike));
        let widest = lines.iter().map(Line::width).fold(11.0, f32::max);
        let arm = counter.arm.filter(|&arm| alike.iter().all(|other| other.arm == Some(arm)));
        let head = arm.map_or(0.0, |_| ARM_HEIGHT);
        let size = Point((widest + 7.0).ceil(), head + lines.len().max(1) as f32 * LINE + 5.0);
        let placed = self.take(size + Point(1.0, 1.0), SHIFTS.iter().map(|&shift| home + shift));
        let is_astray = |at: Point| (at.0 - home.0).abs().max((at.1 - home.1).abs()) > self.side / 2.0;
        if placed.is_none_or(is_astray) {
            let colour = &livery.line();
            under.stroke(&format!("M{home}L{}", placed.unwrap_or(home)), colour, 1.5);
            under.shape(&circle(home, 3.0), colour, PAPER, 1.0);
        }
        let Some(at) = placed else { return };
        let ink = &match counter.kind {
            CounterKind::Sighting { old, .. } => counter::blank_sighting(pen, livery, at, size, old),
            _ => counter::blank(pen, livery, at, size),
        };
        if counter.kind == CounterKind::Headquarters {
            counter::flag(pen, at + Point(-4.0, 5.5), ink);
        }
        arm.inspect(|&arm| counter::symbol(pen, at + Point(0.0, 7.0 - size.1 / 2.0), counter::SMALL_SYMBOL, arm, ink));
        for (line, place) in lines.iter().zip(1..) {
            pen.text(at + Point(0.0, head + LINE * place as f32 - size.1 / 2.0), Anchor::Middle, line, ink);
        }
        if alike.iter().any(|counter| counter.broken) {
            counter::crack(pen, at + Point(size.0, -size.1) * 0.5);
        }
    }

    /// A name alone takes two lines, if one would reach into the next square.
    fn names(&self, alike: &[&Counter]) -> Vec<Line> {
        let bold = Font::Bold.at(LETTERING);
        let names: Vec<_> = alike.iter().map(|it| bold.line(if it.name.is_empty() { "?" } else { &it.name })).collect();
        let halves = names[0].text.match_indices(' ').map(|(at, _)| names[0].text.split_at(at));
        let widest = |&(first, rest): &(&str, &str)| bold.line(first).width().max(bold.line(rest).width()) as u32;
        let more = format!("{} more", names.len().saturating_sub(MOST_NAMES - 1));
        let each = names.iter().map(|name| name.text.as_str());
        let parts = match halves.min_by_key(widest) {
            _ if alike[0].kind == CounterKind::Headquarters => Vec::new(),
            _ if names.len() > MOST_NAMES => each.take(MOST_NAMES - 1).chain([more.as_str()]).collect(),
            Some((first, rest)) if names.len() == 1 && names[0].width() + 8.0 > self.side => vec![first, rest],
            _ => each.collect(),
        };
        parts.into_iter().map(|part| bold.abridged(part, WIDEST_NAME)).collect()
    }

    /// Their names, and the signs of objectives and garrisons, wherever the counters have left room.
    fn towns(&mut self, pen: &mut Pen, picture: &Picture) {
        let (window, half, is_named) = (self.window, self.side / 2.0, underlay::has_towns(picture.overprint()));
        for town in picture.map.towns().iter().filter(|town| window.contains(town.square) && is_named) {
            let Some(name) = Font::Serif.at(LETTERING).wrap(&town.name, 110.0, 1).pop() else { continue };
            let (home, size) = (self.middle(town.square), Point(name.width() + 2.0, LINE));
            let downs = [0.3 * half + 9.0, 23.0, -0.5 * half - 8.0, -23.0];
            if let Some(at) = self.take(size, downs.map(|down| home + Point(0.0, down))) {
                pen.path(&rectangle(at - size * 0.5, size), format_args!(r#"fill="{OPEN}" fill-opacity=".85""#));
                pen.text(at + Point(0.0, 4.0), Anchor::Middle, &name, INK);
            }
        }
        let shown = picture.marks.iter().filter(|mark| matches!(mark.kind, MarkKind::Objective | MarkKind::Garrison));
        for mark in shown.filter(|mark| window.contains(mark.square)) {
            let home = self.middle(mark.square);
            let places =
                [(-0.6, -0.6), (0.6, -0.6), (-0.5, -1.05), (0.5, -1.05)].map(|(x, y)| home + Point(x, y) * half);
            if let Some(at) = self.take(Point(16.0, 16.0), places) {
                pen.at(at, 1.0, |pen| marks::sign(pen, picture.livery(mark.side), mark.kind));
            }
        }
    }
}
