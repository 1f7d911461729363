//! The sheet as printed: a page for the table, and then each side's pages.

use super::{
    contents::{Corps, Force, Move, Sheet, Stand},
    diagram,
};
use crate::{
    draw::{
        lettering::Font,
        pages::{Pages, WIDTH, left_and_right},
        pen::{Anchor, FAINT_INK, INK, Pen, Point, rectangle},
    },
    reports::map::counter,
    tactical::{paper::Paper, print::add_pages},
    words,
};

/// Each column's heading, the place of its text and the room that it has.
const COLUMNS: [(&str, Anchor, f32, f32); 7] = [
    ("Brigade, in order of march", Anchor::Start, 0.0, 128.0),
    ("Arm", Anchor::Start, 134.0, 44.0),
    ("Grades", Anchor::Start, 182.0, 54.0),
    ("Men", Anchor::End, 274.0, 36.0),
    ("Guns", Anchor::End, 302.0, 24.0),
    ("State", Anchor::Start, 311.0, 38.0),
    ("Markers", Anchor::Middle, 366.0, 34.0),
];
const BOXES_LEFT: f32 = 392.0;
const BOXES_IN_A_ROW: u32 = 10;
const BOX_PITCH: f32 = 12.5;
const CORPS_HEADING: f32 = 48.0;
const BETWEEN_CORPS: f32 = 5.0;
const MOVES_IN_A_ROW: usize = 6;
const MOVE: Point = Point(WIDTH / MOVES_IN_A_ROW as f32, 31.0);

pub fn pages(sheet: &Sheet, rosters: &[&Paper]) -> Vec<String> {
    let mut pages = Pages::default();
    let copy = match &sheet.sides[..] {
        [force] => format!("{} copy", force.name),
        _ => "Umpire's copy".into(),
    };
    pages.masthead([&sheet.title, &copy], [&format!("{}. {}", sheet.date, sheet.theatre), &sheet.game]);
    pages.band(diagram::SIZE, |pen| diagram::draw(pen, sheet));
    pages.heading("Scenery");
    let scenery = if sheet.scenery.is_empty() { "None: all is open ground".into() } else { sheet.scenery.join(". ") };
    pages.paragraph(Font::Plain.at(9.0), &format!("{scenery}."));
    starts(&mut pages, sheet);
    for force in &sheet.sides {
        pages.turn();
        pages.masthead([&force.name, &sheet.title], [&force.strength, &sheet.date]);
        track(&mut pages, if sheet.is_corps_game { "MOVES AND ARRIVALS" } else { "HOURS AND ARRIVALS" }, &force.moves);
        force.corps.iter().for_each(|one| corps(&mut pages, force, one, sheet.is_corps_game));
    }
    rosters.iter().for_each(|roster| add_pages(&mut pages, roster));
    pages.finish(&format!("{}, {copy}", sheet.id))
}

/// The sides' lists stand next to each other.
fn starts(pages: &mut Pages, sheet: &Sheet) {
    pages.heading("Where each corps starts");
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
}

fn track(pages: &mut Pages, heading: &str, moves: &[Move]) {
    pages.band(19.0, |pen| pen.text(Point(0.0, 13.0), Anchor::Start, &Font::Bold.at(9.0).line(heading), INK));
    for row in moves.chunks(MOVES_IN_A_ROW) {
        pages.band(MOVE.1, |pen| {
            for (place, one) in row.iter().enumerate() {
                let corner = Point(place as f32 * MOVE.0, 0.0);
                pen.shape(&rectangle(corner, MOVE), if one.arrivals.is_empty() { "none" } else { "#ececec" }, INK, 0.6);
                let number = Font::Serif.at(11.0).line(&one.number.to_string());
                pen.text(corner + Point(10.0, 12.0), Anchor::Middle, &number, INK);
                let names = match &one.arrivals[..] {
                    [first, second, rest @ ..] if rest.len() > 1 => {
                        vec![first.clone(), second.clone(), format!("and {} more", rest.len())]
                    }
                    few => few.to_vec(),
                };
                for (line, name) in names.iter().enumerate() {
                    let name = Font::Bold.at(8.0).fit(name, MOVE.0 - 24.0);
                    pen.text(corner + Point(21.0, 9.5 + 9.0 * line as f32), Anchor::Start, &name, INK);
                }
            }
        });
    }
}

/// It stays on one page if it is of any usual size. If not, its heading is repeated.
fn corps(pages: &mut Pages, force: &Force, corps: &Corps, with_boxes: bool) {
    let height = |stand| height(stand, with_boxes);
    let whole: f32 = corps.brigades.iter().map(height).sum();
    pages.gap(BETWEEN_CORPS);
    pages.keep_together(CORPS_HEADING + whole.min(240.0));
    pages.band(CORPS_HEADING, |pen| corps_heading(pen, force, corps, &corps.name, with_boxes));
    for stand in &corps.brigades {
        if pages.keep_together(height(stand)) {
            pages.band(CORPS_HEADING, |pen| {
                corps_heading(pen, force, corps, &format!("{}, continued", corps.name), with_boxes)
            });
        }
        pages.band(height(stand), |pen| brigade(pen, stand, with_boxes));
    }
    for note in &corps.notes {
        pages.keep_together(14.0);
        pages.band(14.0, |pen| pen.text(Point(0.0, 11.0), Anchor::Start, &Font::Plain.at(8.5).fit(note, WIDTH), INK));
    }
}

fn corps_heading(pen: &mut Pen, force: &Force, corps: &Corps, name: &str, with_boxes: bool) {
    let orders = Font::Bold.at(9.5).line(&corps.orders);
    let entry = Font::Plain.at(9.5).line(&words::capital(&corps.entry));
    let chip = Point(orders.width() + 16.0, 14.0);
    let ink = counter::blank(pen, force.livery, Point(WIDTH - chip.0 / 2.0, 17.5), chip);
    pen.text(Point(WIDTH - chip.0 / 2.0, 21.0), Anchor::Middle, &orders, ink);
    pen.text(Point(WIDTH - chip.0 - 8.0, 21.0), Anchor::End, &entry, INK);
    pen.text(
        Point(0.0, 22.0),
        Anchor::Start,
        &Font::Serif.at(13.0).fit(name, WIDTH - chip.0 - entry.width() - 20.0),
        INK,
    );
    let (led, army) = (
        format!("{} under {}", corps.strength, corps.commander),
        format!("{}, under {}", corps.army, corps.army_commander),
    );
    left_and_right(pen, 34.5, (Font::Plain.at(8.5), &led), (Font::Plain.at(8.5), &army));
    let small = Font::Plain.at(7.0);
    for (heading, anchor, x, _) in columns(with_boxes) {
        pen.text(Point(x, 45.0), anchor, &small.line(heading), FAINT_INK);
    }
    if with_boxes {
        pen.text(Point(BOXES_LEFT, 45.0), Anchor::Start, &small.line("New casualties"), FAINT_INK);
    }
    pen.stroke(&format!("M0 {CORPS_HEADING}h{WIDTH}"), INK, 0.8);
}

/// Markers go with the boxes.
fn columns(with_boxes: bool) -> impl Iterator<Item = (&'static str, Anchor, f32, f32)> {
    COLUMNS.into_iter().take(COLUMNS.len() - usize::from(!with_boxes))
}

fn height(stand: &Stand, with_boxes: bool) -> f32 {
    let rows = stand.boxes.div_ceil(BOXES_IN_A_ROW).max(1) + u32::from(stand.more > 0);
    (if with_boxes { rows } else { 1 }) as f32 * BOX_PITCH + 2.0
}

fn brigade(pen: &mut Pen, stand: &Stand, with_boxes: bool) {
    let cells = [
        (stand.name.clone(), true),
        (stand.arm.into(), false),
        (stand.grades.clone(), false),
        (words::thousands(stand.men), false),
        (stand.guns.map(words::thousands).unwrap_or_default(), false),
        (stand.state.into(), stand.state != "formed"),
        (stand.markers.to_string(), stand.markers > 0),
    ];
    for ((text, stands_out), (_, anchor, x, room)) in cells.iter().zip(columns(with_boxes)) {
        let font = if *stands_out { Font::Bold } else { Font::Plain };
        pen.text(Point(x, 10.5), anchor, &font.at(9.0).fit(text, room), INK);
    }
    pen.stroke(&format!("M0 {}h{WIDTH}", height(stand, with_boxes)), "#bbb", 0.4);
    if with_boxes {
        boxes(pen, stand);
    }
}

fn boxes(pen: &mut Pen, stand: &Stand) {
    let tick = |place: u32| {
        let (column, row) = (place % BOXES_IN_A_ROW, place / BOXES_IN_A_ROW);
        // A gap after five makes them easy to count.
        let left = BOXES_LEFT + column as f32 * BOX_PITCH + if column < 5 { 0.0 } else { 6.0 };
        rectangle(Point(left, 2.5 + row as f32 * BOX_PITCH), Point(9.5, 9.5))
    };
    pen.stroke(&(0..stand.boxes).map(tick).collect::<String>(), INK, 0.6);
    if stand.more > 0 {
        let more = Font::Plain.at(8.0).line(&format!("and {} more", words::thousands(stand.more)));
        pen.text(Point(BOXES_LEFT, height(stand, true) - 4.0), Anchor::Start, &more, INK);
    }
}
