//! A position from YAML or a spreadsheet. What could not happen in the game is refused; what is only unfair is read.

mod possible;
mod sheet;
mod unit;

use std::collections::BTreeMap;

use super::{
    hex::Hex,
    limit::Level,
    position::{Ground, Position, Time, Unit},
};
use crate::{
    fault::Result,
    files::{
        Source,
        directory::Directory,
        limits, typed,
        yaml::{Document, Field, Fields, all},
    },
    forces::Side,
    ground::Direction,
};

/// Columns, and likewise rows.
pub const MOST_HEXES: i32 = 100;
const MOST_UNITS: usize = 5_000;
const MOST_IN_A_HEX: usize = 30;
/// In one list of ground, or of the front. A block counts as all its hexes.
const MOST_LISTED: usize = 40_000;
/// Past the farthest hex named, if the position gives no corner.
const MARGIN: i32 = 2;

const KEYS: [&str; 9] = ["name", "level", "time", "turn", "sides", "corner", "ground|terrain", "front", "units"];

pub fn position(source: &Source) -> Result<Position> {
    let document = if sheet::is_sheet(source) { sheet::read(source)? } else { Document::parse(source)? };
    document.finish(read(document.root(), source))
}

fn read(root: Field<'_>, source: &Source) -> Option<Position> {
    let fields = root.fields("a position", &KEYS)?;
    let name = fields.maybe("name", Field::name);
    let level = fields.maybe("level", |field| field.choice(&Level::NAMES));
    let time = fields.maybe("time", |field| field.choice(&Time::NAMES));
    let corner = fields.maybe("corner", hex);
    let (ground, front) = (ground(&fields), fields.maybe("front", |field| hexes(field, MOST_LISTED)));
    let (sides, edges) = fields.need("sides").and_then(sides)?;
    let named: Directory<Side> = sides.iter().map(String::as_str).zip(Side::BOTH).collect();
    let turn = fields.maybe("turn", |field| named.find(field, "among the sides"));
    let listed = fields.need("units")?;
    let rows: Vec<_> = listed.items().take(MOST_UNITS + 1).collect();
    if let Some(row) = rows.get(MOST_UNITS) {
        return row.refuse(limits::more_than(MOST_UNITS, "units"), "Check one part of the field at a time.");
    } else if rows.is_empty() {
        return listed.refuse("the position has no units", "List them, each with its side, kind and hex.");
    }
    let (units, ground, front) = (unit::read_all(&rows, &named)?, ground?, front?.unwrap_or_default());

    let [_, last] = Hex::bounds(units.iter().flat_map(Unit::trodden).chain(ground.keys().chain(&front).copied()))?;
    let corner = corner?.unwrap_or(Hex::new(last.column + MARGIN, last.row + MARGIN));
    let mut position = Position::of(units, corner);
    (position.ground, position.front) = (ground, front.into_iter().collect());
    (position.sides, position.edges) = (sides, edges);
    possible::check(&position, &rows, &fields);
    position.name = name?.unwrap_or_else(|| source.file_name().into());
    (position.level, position.time, position.turn) = (level?, time?.unwrap_or_default(), turn?);
    Some(position)
}

fn sides(field: Field<'_>) -> Option<([String; 2], [Direction; 2])> {
    let edges = Direction::NAMES;
    let mut names = Directory::default();
    let side = |(name, edge): (Field<'_>, Field<'_>)| {
        let side = name.name().filter(|side| names.claim(side, name, "sides").is_some());
        side.zip(edge.choice(&edges))
    };
    match <[_; 2]>::try_from(all(field.entries()?.into_iter().map(side))?) {
        Ok([(first, west), (second, east)]) if west != east => Some(([first, second], [west, east])),
        Ok(_) => field.refuse("both sides have the same edge", "Give each the edge that its own lines lie toward."),
        Err(_) => field.refuse("a position has two sides", "Give each with its own edge: French: west."),
    }
}

fn ground(fields: &Fields<'_>) -> Option<BTreeMap<Hex, Ground>> {
    let others = [("woods", Ground::Forest), ("river", Ground::Water), ("clear", Ground::Open)];
    let (mut ground, mut listed) = (BTreeMap::new(), 0);
    for (kind, field) in fields.entries("ground") {
        let named = Ground::NAMES.iter().chain(&others).copied().collect::<Directory<_>>();
        let Some((kind, hexes)) = named.find(kind, "among the kinds of ground").zip(hexes(field, MOST_LISTED)) else {
            continue;
        };
        listed += hexes.len();
        if listed > MOST_LISTED {
            return field.refuse(limits::more_than(MOST_LISTED, "hexes of ground listed"), "List each hex once.");
        }
        for hex in hexes {
            // A river is easiest given whole, with its crossings apart.
            match ground.insert(hex, kind) {
                Some(old) if old.is_crossing() && kind == Ground::Water => drop(ground.insert(hex, old)),
                Some(old) if old != kind && !(old == Ground::Water && kind.is_crossing()) => {
                    field.refuse::<()>(format!("{hex} is both {} and {}", old.name(), kind.name()), "Keep one.");
                }
                _ => {}
            }
        }
    }
    Some(ground)
}

fn hex(field: Field<'_>) -> Option<Hex> {
    hex_named(field, field.text()?)
}

fn hex_named(field: Field<'_>, name: &str) -> Option<Hex> {
    let shown = typed::excerpt(name);
    match Hex::named(name) {
        None => {
            field.refuse(format!("\"{shown}\" is not a hex"), "Give a column's letter and a row's number, as in F7.")
        }
        Some(hex) if hex.column.max(hex.row) >= MOST_HEXES => {
            let cause = format!("{shown} is past {MOST_HEXES} hexes from A1, which is the limit");
            field.refuse(cause, "Check one part of the field at a time, counting from its own corner.")
        }
        hex => hex,
    }
}

/// `F5 F6`, `[F5, F6]`, or a block such as `F5-G9`.
fn hexes(field: Field<'_>, most: usize) -> Option<Vec<Hex>> {
    let mut hexes = Vec::new();
    for item in field.items() {
        let ends = item.text()?.split(|sign| typed::is_dash(sign) || sign == ':').map(str::trim);
        let text = ends.collect::<Vec<_>>().join("-");
        for word in text.split(|sign: char| sign.is_whitespace() || ",;".contains(sign)).filter(|word| !word.is_empty())
        {
            let (first, last) = word.split_once('-').unwrap_or((word, word));
            hexes.extend(hex_named(item, first)?.block_to(hex_named(item, last)?));
            if hexes.len() > most {
                return item.refuse(limits::more_than(most, "hexes in this list"), "Shorten it.");
            }
        }
    }
    Some(hexes)
}
