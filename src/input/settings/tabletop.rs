//! The size and the squares of the umpire's table, as people type them, and whether it can be played on.

use super::kinds::Plain;
use crate::{
    fault::{Fault, refuse},
    files::{
        typed,
        yaml::{Field, all},
    },
    ground::Map,
    rules::{Measure, Squares, TableSize},
};

/// The least and the greatest side of a table, in inches.
const SIDES: std::ops::RangeInclusive<f32> = 11.5..=1200.0;
/// With no unit, a side of up to this many is in feet. A longer one could be in inches or centimetres.
const MOST_BARE_FEET: f64 = 24.0;

/// A word for a unit, with its measure and how many of that it is.
const UNITS: [(&[&str], Measure, f64); 5] = [
    (&["ft", "foot", "feet", "'", "’", "′"], Measure::Feet, 1.0),
    (&["in", "ins", "inch", "inches", "\"", "''", "”", "″"], Measure::Inches, 1.0),
    (&["cm", "cms", "centimetres", "centimeters"], Measure::Centimetres, 1.0),
    (&["m", "metre", "metres", "meter", "meters"], Measure::Centimetres, 100.0),
    (&["mm", "millimetres", "millimeters"], Measure::Centimetres, 0.1),
];

pub const SIZE: Plain<Option<TableSize>> = Plain {
    read: |field| table_size(field).map(Some),
    show: |size| size.map(|size| size.to_string().replace('×', "x")).unwrap_or_default(),
};
pub const SHOWN: Plain<Squares> = Plain { read: shown, show: |squares| format!("{}x{}", squares.long, squares.short) };

/// `6x4 ft`, `6' by 4'`, `180 × 120cm`, `1,8 x 1,2 m` or `4 ft square`.
fn table_size(field: Field<'_>) -> Option<TableSize> {
    let size = two_sides(field).and_then(|[one, other]| size([length(&one)?, length(&other)?]));
    let size = size.or_else(|| field.expected("two sides and a unit", "Write it as 6x4 ft or 180x120 cm."))?;
    if !size.inches().iter().all(|side| SIDES.contains(side)) {
        return field.refuse(format!("a table cannot be {size}"), "Give sides from 1 to 100 ft, or 30 cm to 30 m.");
    }
    Some(size)
}

/// `3x2`, `3 by 2` or `[3, 2]`.
fn shown(field: Field<'_>) -> Option<Squares> {
    let count = |side: &str| {
        let number = side.trim_end_matches("squares").trim_end_matches("boards").trim().parse().ok();
        number.filter(|number| (1..=Squares::MOST).contains(number))
    };
    let squares = two_sides(field).and_then(|[one, other]| Some(Squares::new(count(&one)?, count(&other)?)));
    squares.or_else(|| field.expected(&format!("two whole numbers from 1 to {}", Squares::MOST), "Write it as 3x2."))
}

fn two_sides(field: Field<'_>) -> Option<[String; 2]> {
    let parts = all(field.items().map(|item| item.as_text().map(typed::excerpt)))?;
    let text = parts.join("x").to_lowercase().replace("by", "x");
    if let Some(side) = text.strip_suffix("square") {
        return Some([side.trim().into(), side.trim().into()]);
    }
    let sides: Vec<_> = text.split(['x', '×', '*']).map(|side| side.trim().to_owned()).collect();
    sides.try_into().ok()
}

/// A number, and its unit if it has one.
type Length = (f64, Option<(Measure, f64)>);

/// `6`, `4½ ft` or `4 ft 6 in`.
fn length(text: &str) -> Option<Length> {
    let is_figure = |letter: char| letter.is_ascii_digit();
    let text = text.replace(" ½", "½").replace('½', ".5").replace(',', ".");
    let (number, rest) = text.split_at(text.find(|it| !is_figure(it) && it != '.').unwrap_or(text.len()));
    let (word, more) = rest.split_at(rest.find(is_figure).unwrap_or(rest.len()));
    let (number, word) = (number.parse::<f64>().ok()?, word.trim().trim_end_matches('.'));
    let unit = UNITS.iter().find(|(words, ..)| words.contains(&word)).map(|&(_, measure, each)| (measure, each));
    match (unit, more) {
        (None, _) => word.is_empty().then_some((number, None)),
        (Some(_), "") => Some((number, unit)),
        (Some((Measure::Feet, _)), _) => match length(more)? {
            (inches, None | Some((Measure::Inches, _))) => Some((number * 12.0 + inches, Some((Measure::Inches, 1.0)))),
            _ => None,
        },
        _ => None,
    }
}

/// A side with no unit takes the other's.
fn size([one, other]: [Length; 2]) -> Option<TableSize> {
    let bare = (one.0.max(other.0) <= MOST_BARE_FEET).then_some((Measure::Feet, 1.0));
    let shared = one.1.or(other.1).or(bare)?;
    let sides = [one, other].map(|(number, unit)| (number, unit.unwrap_or(shared)));
    let measure = match sides.map(|(_, (measure, _))| measure) {
        [first, second] if first == second => first,
        mixed if mixed.contains(&Measure::Centimetres) => return None,
        _ => Measure::Inches,
    };
    let [one, other] = sides.map(|(number, (own, each))| {
        (number * each * f64::from(own.inches() / measure.inches()) * 100.0).round() as u32
    });
    Some(TableSize { long: one.max(other), short: one.min(other), measure })
}

/// Rule 5.3.
pub fn check_on(map: &Map, squares: Squares) -> Result<(), Fault> {
    if squares.fit(map) {
        return Ok(());
    }
    let cause = format!("a table of {squares} squares is larger than the map, of {}×{}", map.columns(), map.rows());
    refuse(cause, "Give table.squares fewer, or draw a larger map.")
}
