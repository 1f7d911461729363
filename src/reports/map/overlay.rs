//! What one picture lays over the ground: battles, arrows, counters, the title and the key.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Arrow, ArrowKind, BattleMark, Picture, counter,
    inset::Inset,
    key,
    layout::{Layout, MARGIN, SQUARE, TITLE, centre, corner},
    marks,
    scenery::{self, Window},
    underlay,
};
use crate::{
    draw::{
        lettering::Font,
        pen::{Anchor, FAINT_INK, INK, PAPER, Pen, Point, circle, rectangle},
    },
    ground::Square,
    period::Livery,
};

pub fn draw(picture: &Picture, layout: &Layout) -> String {
    Pen::layer(|pen| {
        pen.at(layout.origin, 1.0, |pen| forces(pen, picture, layout.window));
        pen.at(Point::default(), layout.zoom, |pen| {
            title(pen, picture, layout.room());
            key::forces(pen, picture, layout);
        });
        inset(pen, picture, layout);
    })
}

/// Of a map that is shown in part. It takes the corner that is farthest from any counter.
fn inset(pen: &mut Pen, picture: &Picture, layout: &Layout) {
    let (window, times) = (layout.window, 2.0 * layout.zoom);
    let Some(inset) = Inset::of(picture, window, Point(1.0, 1.0) * (3.4 * SQUARE / times).min(170.0)) else { return };
    let (size, margin) = (inset.size * times, Point(14.0, 14.0));
    let (near, far) = (corner(window.first) + margin, corner(window.first) + window.size() - size - margin);
    let clearance = |at: &Point| {
        let distances = picture.counters.iter().map(|it| (centre(it.square) - *at - size * 0.5).length() as u32);
        distances.min()
    };
    let at = [near, Point(far.0, near.1), Point(near.0, far.1), far].into_iter().max_by_key(clearance).unwrap_or(far);
    pen.at(layout.origin + at, times, |pen| inset.draw(pen, Point::default()));
}

/// All that stands on the squares, measured from the corner of A1.
pub fn forces(pen: &mut Pen, picture: &Picture, window: Window) {
    let (stacks, liveries) = (picture.stacks(), picture.period.liveries(&picture.sides));
    picture.battles.iter().for_each(|battle| field(pen, battle));
    marches(pen, picture);
    if underlay::has_towns(picture.overprint()) {
        crossed_names(pen, picture, window);
    }
    for (&square, stack) in &stacks {
        counter::stack(pen, centre(square) - Point(0.0, 1.5), stack, liveries);
    }
    marks::draw_all(pen, &picture.marks, liveries);
    battle_labels(pen, picture);
}

fn title(pen: &mut Pen, picture: &Picture, room: f32) {
    let date = Font::Plain.at(18.0).fit(&picture.date, room / 2.0);
    let title = Font::Serif.at(26.0).fit(&picture.title, room - date.width() - 24.0);
    pen.text(Point(MARGIN, TITLE - 8.0), Anchor::Start, &title, INK);
    pen.text(Point(MARGIN + room, TITLE - 8.0), Anchor::End, &date, FAINT_INK);
}

fn field(pen: &mut Pen, battle: &BattleMark) {
    burst(pen, centre(battle.point), 54.0);
    let frame = Window::of_table(battle.table).outline();
    pen.stroke(&frame, INK, 4.5);
    pen.path(&frame, format_args!(r#"fill="none" stroke="{PAPER}" stroke-width="2" stroke-dasharray="12""#));
}

/// The star on a battle's point. Its rays show round a counter.
pub fn burst(pen: &mut Pen, middle: Point, reach: f32) {
    /// One quarter of it, written out so that no platform's sines can change a byte.
    const QUARTER: [Point; 6] =
        [Point(0.88, 0.0), Point(0.62, 0.17), Point(0.87, 0.5), Point(0.45, 0.45), Point(0.46, 0.8), Point(0.16, 0.6)];
    let quarters = std::iter::successors(Some(QUARTER), |points| Some(points.map(Point::turned))).take(4);
    let points = crate::words::join(quarters.flatten().map(|point| middle + point * reach), " ");
    pen.path(&format!("M{points}z"), r##"fill="#f9a825" fill-opacity=".55" stroke="#8a4a12" stroke-width="1.3""##);
}

/// Each label takes the top of some squares of its table: if it can, where it hides no arrow and no star.
fn battle_labels(pen: &mut Pen, picture: &Picture) {
    let steps = picture.arrows.iter().flat_map(|arrow| arrow.squares.windows(2));
    let crossed = steps.filter(|step| step[0].row != step[1].row).map(|step| step[0].max(step[1]));
    let busy: BTreeSet<_> = crossed.chain(picture.battles.iter().map(|battle| battle.point)).collect();
    let marked: BTreeSet<_> = picture.marks.iter().map(|mark| mark.square).collect();
    let (bold, mut taken) = (Font::Bold.at(12.0), BTreeSet::new());
    for battle in picture.battles.iter().filter(|battle| !battle.label.is_empty()) {
        let (squares, columns) = (battle.table.squares().collect::<Vec<_>>(), usize::from(battle.table.columns));
        let needed = (((bold.line(&battle.label).width() * 0.9 + 16.0) / SQUARE).ceil() as usize).min(columns);
        let places = (1..=needed).rev().flat_map(|wide| squares.chunks(columns).flat_map(move |row| row.windows(wide)));
        let free = places.filter(|place| place.iter().all(|square| !taken.contains(square)));
        let drawback = |place: &&[Square]| {
            let hides = |squares: &BTreeSet<_>| place.iter().any(|square| squares.contains(square));
            (hides(&marked), needed - place.len(), hides(&busy))
        };
        let Some(place) = free.min_by_key(drawback) else { continue };
        taken.extend(place.iter().copied());
        let label = bold.fit(&battle.label, place.len() as f32 * SQUARE - 16.0);
        pen.fill(&rectangle(corner(place[0]), Point(label.width() + 14.0, 16.0)), INK);
        pen.text(corner(place[0]) + Point(7.0, 11.5), Anchor::Start, &label, PAPER);
    }
}

/// Names that an arrow or a frame may have crossed are lettered again, on top.
fn crossed_names(pen: &mut Pen, picture: &Picture, window: Window) {
    let map = &picture.map;
    let framed = picture.battles.iter().flat_map(|battle| battle.table.squares());
    let crossed = picture.arrows.iter().flat_map(|arrow| arrow.squares.iter().copied()).chain(framed);
    let near = crossed.flat_map(|square| [-1, 0, 1].map(|east| square.offset(east, 0))).flatten();
    let towns: BTreeMap<_, _> = near.filter_map(|square| Some((square, map.town_at(square)?))).collect();
    towns.values().for_each(|town| scenery::town_name(pen, map, window, town));
}

pub(super) fn marches(pen: &mut Pen, picture: &Picture) {
    let held: BTreeSet<_> = picture.counters.iter().map(|counter| counter.square).collect();
    let mut arrows = Vec::from_iter(&picture.arrows);
    arrows.sort_by_key(|arrow| arrow.kind);
    arrows.iter().for_each(|arrow| march(pen, picture, arrow, &held));
}

fn march(pen: &mut Pen, picture: &Picture, arrow: &Arrow, held: &BTreeSet<Square>) {
    let map = &picture.map;
    // Each kind keeps its own lane, so that a retreat does not hide the march that it undoes.
    let lane = Point(1.0, 1.0) * [-13.0, 0.0, 14.0][arrow.kind as usize];
    let mut points: Vec<_> = arrow.squares.iter().map(|&square| centre(square) + lane).collect();
    points.dedup();
    let ([.., before, tip], Some(&end)) = (&mut points[..], arrow.squares.last()) else { return };
    let heading = (*tip - *before).unit();
    if held.contains(&end) {
        let edge = match heading {
            Point(east, south) if east.abs() > south.abs() => counter::WIDTH / 2.0,
            // From the south, it stops short of the town's name.
            Point(_, ..0.0) if map.town_at(end).is_some() => SQUARE / 2.0 - 2.0,
            _ => counter::HEIGHT / 2.0 + 4.0,
        };
        *tip = *tip - heading * (edge + 1.0 + lane.0 * heading.0 + lane.1 * heading.1);
    }
    shaft_and_head(pen, &points, picture.livery(arrow.side), arrow.kind);
}

/// The head is filled as the side's counters are.
pub fn shaft_and_head(pen: &mut Pen, points: &[Point], livery: Livery, kind: ArrowKind) {
    let &[.., before, tip] = points else { return };
    let (heading, colour) = ((tip - before).unit(), &livery.line());
    let (width, head, dashes) = match kind {
        ArrowKind::Planned => (3.5, 11.0, r#" stroke-dasharray=".1 7" stroke-linecap="round""#),
        ArrowKind::March => (6.0, 16.0, ""),
        ArrowKind::Retreat => (5.0, 14.0, r#" stroke-dasharray="8 4""#),
    };
    let (neck, barb) = (tip - heading * head, heading.turned() * (head * 0.62));
    let mut shaft = format!("M{}", points[0]);
    for bend in points.windows(3) {
        let (into, out) = ((bend[1] - bend[0]).unit(), (bend[2] - bend[1]).unit());
        if into != out {
            shaft += &format!("L{}Q{} {}", bend[1] - into * 22.0, bend[1], bend[1] + out * 22.0);
        }
    }
    shaft += &format!("L{}", neck + heading);
    let point = format!("M{tip}L{} {}z", neck + barb, neck - barb);
    if kind != ArrowKind::Planned {
        pen.stroke(&shaft, PAPER, width + 2.5);
        pen.stroke(&point, PAPER, 3.0);
    }
    pen.path(&shaft, format_args!(r#"fill="none" stroke="{colour}" stroke-width="{width}"{dashes}"#));
    let core = &livery.fill();
    pen.shape(&point, core, colour, 1.8);
    if kind == ArrowKind::March {
        pen.shape(&circle(points[0], 5.0), core, colour, 2.5);
    }
}
