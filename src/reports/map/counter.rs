//! Counters. One side's are square and the other's have cut corners, so they differ without colour.

use super::{Counter, CounterKind, SQUARE};
use crate::{
    draw::{
        lettering::{Font, Line},
        look::ALARM,
        pen::{Anchor, FAINT_INK, INK, PAPER, Pen, Point, circle, rectangle},
    },
    forces::{Arm, Side},
    period::Livery,
};

pub const WIDTH: f32 = 78.0;
/// Of a counter that has its square to itself.
pub const HEIGHT: f32 = 50.0;
/// The middle of a square, between a battle's label above and a town's name below.
const STACK_HEIGHT: f32 = 62.0;
const FLAG_HEIGHT: f32 = 17.0;
const MOST_IN_A_STACK: usize = 4;

pub fn outline(side: Side, middle: Point, size: Point) -> String {
    let corner = middle - size * 0.5;
    if side == Side::First {
        return rectangle(corner, size);
    }
    let cut = (size.1 / 3.5).min(8.0).round();
    let (across, down) = ((size.0 - 2.0 * cut).round(), (size.1 - 2.0 * cut).round());
    let start = corner + Point(cut, 0.0);
    format!("M{start}h{across}l{cut} {cut}v{down}l-{cut} {cut}h-{across}l-{cut} -{cut}v-{down}z")
}

/// A blank counter. Gives the colour to letter it in.
pub fn blank(pen: &mut Pen, livery: Livery, middle: Point, size: Point) -> String {
    let edge = if livery.is_known_by_its_edge() { (size.1 / 9.0).clamp(1.0, 2.5) } else { 1.2 };
    pen.shape(&outline(livery.shape, middle, size), &livery.fill(), &livery.edge(), edge);
    livery.ink()
}

/// A blank with a broken edge, for a corps that was only seen.
pub(super) fn blank_sighting(pen: &mut Pen, livery: Livery, middle: Point, size: Point, old: bool) -> String {
    let ((fill, ink), edge) = (livery.sighted(old), livery.line());
    let paint = if old {
        r#"fill-opacity=".88" stroke-opacity=".7" stroke-width="1.4" stroke-dasharray="2 3""#
    } else {
        r#"stroke-width="2.5" stroke-dasharray="7 3""#
    };
    pen.path(&outline(livery.shape, middle, size), format_args!(r#"fill="{fill}" stroke="{edge}" {paint}"#));
    if old { FAINT_INK.into() } else { ink }
}

pub(super) fn flag(pen: &mut Pen, foot: Point, ink: &str) {
    pen.shape(&format!("M{foot}v-11h8l-2 2.5 2 2.5h-8"), ink, ink, 1.2);
}

/// The badge of a broken corps: a crack.
pub(super) fn crack(pen: &mut Pen, at: Point) {
    pen.shape(&circle(at, 7.0), ALARM, INK, 1.2);
    pen.fill(&format!("M{}l-5.5 6.3h3l-1.5 4.7 5.5-6.3h-3z", at + Point(2.0, -5.5)), INK);
}

/// All the counters of one square, one above another.
pub(super) fn stack(pen: &mut Pen, middle: Point, counters: &[&Counter], liveries: [Livery; 2]) {
    let shown = if counters.len() > MOST_IN_A_STACK { &counters[..MOST_IN_A_STACK - 1] } else { counters };
    let rows = counters.len().min(MOST_IN_A_STACK) as f32;
    let flags = shown.iter().filter(|counter| counter.kind == CounterKind::Headquarters).count() as f32;
    let flag_height = FLAG_HEIGHT.min(STACK_HEIGHT / rows);
    let height = ((STACK_HEIGHT - flags * flag_height) / (rows - flags).max(1.0)).min(HEIGHT);
    let mut top = middle.1 - (flags * flag_height + (rows - flags) * height) / 2.0;
    let mut next_row = |height: f32| {
        top += height;
        (Point(middle.0, top - height / 2.0), Point(WIDTH, (height - 1.5).floor()))
    };
    for counter in shown {
        let (middle, size) = next_row(if counter.kind == CounterKind::Headquarters { flag_height } else { height });
        draw(pen, counter, liveries[counter.side.index()], middle, size);
    }
    if shown.len() < counters.len() {
        let (middle, size) = next_row(height);
        pen.shape(&rectangle(middle - size * 0.5, size), PAPER, INK, 1.0);
        let more = Font::Bold.at(10.5).fit(&format!("{} more", counters.len() - shown.len()), WIDTH - 6.0);
        pen.text(middle + Point(0.0, 3.8), Anchor::Middle, &more, INK);
    }
}

fn draw(pen: &mut Pen, counter: &Counter, livery: Livery, middle: Point, size: Point) {
    match counter.kind {
        CounterKind::Headquarters => {
            let name = Font::Bold.at(11.0).fit_name(&counter.name, SQUARE - 26.0);
            let width = (name.width() + 22.0).ceil().max(WIDTH);
            let ink = &blank(pen, livery, middle, Point(width, size.1));
            flag(pen, middle + Point(7.0 - width / 2.0, 5.5), ink);
            pen.text(middle + Point(7.0, 3.8), Anchor::Middle, &name, ink);
        }
        CounterKind::Corps => {
            pen.path(&outline(livery.shape, middle + Point(1.5, 2.0), size), r#"fill-opacity=".3""#);
            let ink = &blank(pen, livery, middle, size);
            let lines = [(Font::Bold, counter.name.as_str()), (Font::Plain, &counter.strength)];
            match counter.arm {
                Some(arm) if size.1 >= 40.0 && lines_of_name(&counter.name, 13.5).len() == 1 => {
                    symbol(pen, middle + Point(0.0, 9.5 - size.1 / 2.0), Point(17.0, 10.0), arm, ink);
                    letter(pen, middle + Point(0.0, 6.5), size.1 - 17.0, &lines, None, ink);
                }
                arm => letter(pen, middle, if size.1 < 40.0 { size.1 } else { size.1 - 4.0 }, &lines, arm, ink),
            }
        }
        CounterKind::Sighting { date, old } => {
            let ink = &blank_sighting(pen, livery, middle, size, old);
            let (name, date) = (if counter.name.is_empty() { "?" } else { &counter.name }, date.format("%-d %b"));
            let date = format!("seen {date}");
            // In a stack there is no room for both, and the date matters more.
            let strength = if size.1 < 36.0 { "" } else { &counter.strength };
            let lines = [(Font::Bold, name), (Font::Plain, strength), (Font::Plain, &date)];
            letter(pen, middle, size.1 - 3.0, &lines, None, ink);
        }
    }
    if counter.broken {
        crack(pen, middle + Point(size.0 / 2.0 + 1.0, (5.0 - size.1 / 2.0).min(0.0)));
    }
}

/// A box with a cross for infantry, a stroke for cavalry, and a ball for guns.
pub(super) fn symbol(pen: &mut Pen, middle: Point, size: Point, arm: Arm, ink: &str) {
    let corner = middle - size * 0.5;
    let rising = format!("M{}l{}", corner + Point(0.0, size.1), Point(size.0, -size.1));
    let within = match arm {
        Arm::Infantry => format!("{rising}M{corner}l{size}"),
        Arm::Cavalry => rising,
        Arm::Artillery => circle(middle, 0.7) + &circle(middle, size.1 / 6.0),
    };
    pen.stroke(&(rectangle(corner, size) + &within), ink, 1.1);
}

pub(super) const SMALL_SYMBOL: Point = Point(11.0, 7.0);
const ROOM: f32 = WIDTH - 8.0;

/// One line, or two if one would have to be cut.
fn lines_of_name(name: &str, size: f32) -> Vec<Line> {
    let line = Font::Bold.at(size).fit(name, ROOM);
    let halves = name.match_indices(' ').map(|(at, _)| name.split_at(at));
    match halves.min_by_key(|(first, rest)| first.len().abs_diff(rest.len())).filter(|_| line.is_cut()) {
        Some(halves) => <[_; 2]>::from(halves).map(|half| line.set_in.abridged(half, ROOM)).into(),
        None => vec![Font::Bold.at(size).fit_name(name, ROOM)],
    }
}

/// The name, and as many of the lines after it as the height has room for. The arm's sign goes before the last.
fn letter(pen: &mut Pen, middle: Point, height: f32, texts: &[(Font, &str)], arm: Option<Arm>, ink: &str) {
    const LEAST_PITCH: f32 = 10.0;
    let most = ((height / LEAST_PITCH) as usize).max(1);
    let texts: Vec<_> = texts.iter().filter(|(_, text)| !text.is_empty()).take(most).collect();
    let size = (height / texts.len().max(1) as f32 - 1.0).clamp(9.5, 13.5);
    let size = (size * 2.0).floor() / 2.0;
    let mut lines: Vec<_> = (texts.iter())
        .flat_map(|&&(font, text)| match font {
            Font::Bold if (texts.len() + 1) as f32 * 11.0 <= height => lines_of_name(text, size),
            Font::Bold => vec![font.at(size).fit_name(text, ROOM)],
            _ => vec![font.at(size.min(12.0)).fit(text, ROOM)],
        })
        .collect();
    let pitch = (height / lines.len().max(1) as f32).min(14.0);
    let (count, sign) = (lines.len(), SMALL_SYMBOL.0 + 3.0);
    if let Some(last) = lines.last_mut().filter(|_| arm.is_some()) {
        let whole = if count == 1 { texts[0].1 } else { &last.text };
        *last = last.set_in.font.at(size.min(12.0)).fit_name(whole, ROOM - sign);
    }
    for (place, line) in lines.iter().enumerate() {
        let mut at = middle + Point(0.0, (place as f32 - (count - 1) as f32 / 2.0) * pitch);
        if let Some(arm) = arm.filter(|_| place + 1 == count) {
            symbol(pen, at - Point((line.width() + 3.0) / 2.0, 0.0), SMALL_SYMBOL, arm, ink);
            at = at + Point(sign / 2.0, 0.0);
        }
        pen.text(at + Point(0.0, line.set_in.size * 0.36), Anchor::Middle, line, ink);
    }
}
