//! The sheet as printed: the table and how to lay it, and then each side, running on from page to page.

mod labels;
mod troops;

use super::{contents::Sheet, diagram::Diagram};
use crate::{
    draw::{
        lettering::Font,
        pages::{Pages, WIDTH},
        pen::{Anchor, INK, Point},
    },
    reports::map::{CloseUp, counter},
    tactical::{
        paper::{Block, Paper},
        print::{add_across, add_in_columns},
    },
};

/// It leaves room under it for a usual table's scenery.
const TALLEST_DIAGRAM: f32 = 450.0;

/// `rosters` has one for each of the sheet's sides, or none.
pub fn pages(sheet: &Sheet, rosters: &[&Paper], enlarged: Option<&CloseUp>) -> Vec<String> {
    let mut pages = Pages::default();
    let copy = match &sheet.sides[..] {
        [force] => format!("{} copy", force.name),
        _ => "Umpire's copy".into(),
    };
    pages.masthead([&sheet.title, &copy], [&format!("{}. {}", sheet.date, sheet.theatre), &sheet.game]);
    let diagram = Diagram::of(sheet);
    let scale = (WIDTH / diagram.size.0).min(TALLEST_DIAGRAM / diagram.size.1);
    let corner = Point((WIDTH - diagram.size.0 * scale) / 2.0, 0.0);
    pages.band(diagram.size.1 * scale, |pen| pen.at(corner, scale, |pen| diagram.draw(pen)));
    starts(&mut pages, sheet);
    boards(&mut pages, sheet);
    scenery(&mut pages, sheet);
    enlarged.into_iter().for_each(|close_up| enlargement(&mut pages, close_up));
    for (place, force) in sheet.sides.iter().enumerate() {
        troops::force(&mut pages, sheet, force);
        if place == 0 {
            pages.gap(4.0);
            pages.paragraph(Font::Plain.at(7.5), &sheet.key);
        }
        rosters.get(place).into_iter().for_each(|roster| add_in_columns(&mut pages, roster));
    }
    // The umpire has both sides' in a file of their own.
    if let ([force], false) = (&sheet.sides[..], sheet.is_on_screen) {
        labels::add(&mut pages, force);
    }
    pages.finish(&format!("{}, {copy}", sheet.id))
}

pub fn labels(sheet: &Sheet) -> Vec<String> {
    let mut pages = Pages::default();
    pages
        .masthead([&sheet.title, "Labels for the bases"], [&sheet.date, "Print at full size, and cut along the lines"]);
    sheet.sides.iter().for_each(|force| labels::add(&mut pages, force));
    pages.finish(&format!("{}, labels", sheet.id))
}

fn enlargement(pages: &mut Pages, CloseUp { svg, size }: &CloseUp) {
    let scale = (WIDTH / size.0).min(TALLEST_DIAGRAM / size.1);
    pages.keep_together(size.1 * scale + 40.0);
    pages.heading("The ground on the map");
    pages.band(size.1 * scale, |pen| pen.at(Point((WIDTH - size.0 * scale) / 2.0, 0.0), scale, |pen| pen.put(svg)));
}

/// The sides' lists stand next to each other.
fn starts(pages: &mut Pages, sheet: &Sheet) {
    pages.heading(&sheet.words.say("Where each {corps} starts"));
    let column = WIDTH / sheet.sides.len() as f32;
    for row in 0..sheet.sides.iter().map(|force| force.corps.len()).max().unwrap_or(0) {
        pages.band(12.0, |pen| {
            for (place, force) in sheet.sides.iter().enumerate() {
                let Some(corps) = force.corps.get(row) else { continue };
                let left = place as f32 * column;
                let entry = Font::Plain.at(8.5).line(&corps.entry);
                let name = Font::Bold.at(8.5).fit(&corps.name, column - entry.width() - 22.0);
                counter::blank(pen, force.livery, Point(left + 6.0, 6.0), Point(11.0, 8.0));
                pen.text(Point(left + 15.0, 9.0), Anchor::Start, &name, INK);
                pen.text(Point(left + 18.0 + name.width(), 9.0), Anchor::Start, &entry, INK);
            }
        });
    }
    pages.gap(5.0);
}

fn boards(pages: &mut Pages, sheet: &Sheet) {
    let rows = sheet.laid().map(|board| {
        let own = board.number.as_ref().map_or("none".into(), |number| format!("{number}, top {}", board.top.name()));
        let changes = if board.changes.is_empty() { "Nothing." } else { &board.changes };
        [board.square.to_string(), own, changes.into()]
    });
    if let Some(shortage) = sheet.shortage.as_ref().filter(|_| !sheet.is_on_screen) {
        pages.keep_together(48.0);
        pages.paragraph(Font::Bold.at(8.5), shortage);
        pages.gap(3.0);
    }
    add_across(pages, &Block::table(["Square", "Your board", "What to change"], rows));
}

fn scenery(pages: &mut Pages, sheet: &Sheet) {
    let rows = sheet.pieces.iter().map(|piece| [&piece.what, &piece.size, &piece.place].map(String::clone));
    let heading = if sheet.laid().next().is_some() { "All the scenery, boards and loose" } else { "Scenery" };
    add_across(pages, &Block::table([heading, "Size", "Where"], rows));
}
