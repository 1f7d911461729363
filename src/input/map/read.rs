//! A map in YAML.

use std::collections::BTreeMap;

use super::{
    Places,
    legend::Legend,
    picture::{self, Fetch},
    rivers,
};
use crate::{
    fault::{Fault, refuse},
    files::{
        directory::Directory,
        limits, typed,
        yaml::{Field, Fields, Node, all},
    },
    ground::{Map, Square, TownSize},
};

/// The table of a battle must fit (rules 1.2 and 5.3).
pub(super) const SMALLEST_SIDE: usize = 3;

const KEYS: [&str; 12] = [
    "name",
    "grid",
    "roads",
    "rivers",
    "bridges",
    "fords",
    "broken_bridges",
    "towns",
    "fortresses",
    "legend",
    "boards",
    "picture",
];

pub fn read(field: Field<'_>, fetch: Fetch) -> Option<Map> {
    let fields = field.fields("a map", &KEYS)?;
    let name = fields.name("name").unwrap_or_default();
    let legend = Legend::read(&fields.entries("legend"));
    let (columns, terrain) = grid(fields.need("grid")?, &legend)?;
    let mut map = Map::new(name, columns, legend.0, terrain);
    add_towns(&mut map, &fields);
    let places = Places::of(&map);
    let has_its_rivers = rivers::add_rivers(&mut map, &places, &fields);
    lay_roads(&mut map, &places, &fields);
    if has_its_rivers {
        rivers::add_crossings(&mut map, &places, &fields);
    }
    let fortresses: Vec<_> = fields.items("fortresses").filter_map(|field| places.town(field, &map)).collect();
    map.fortresses.extend(fortresses);
    for (key, board) in fields.entries("boards") {
        if let (Some(square), Some(board)) = (places.read(key), board.name())
            && map.boards.insert(square, board).is_some()
        {
            key.refuse::<()>(format!("{square} is given two boards"), "Keep one of them.");
        }
    }
    map.picture = fields.get("picture").and_then(|field| picture::read(field, &map, fetch));
    Some(map)
}

/// The width, and each square's place in the legend. An unknown mark is noted and read as open ground, so that the
/// rest of the map can still be checked.
fn grid(field: Field<'_>, legend: &Legend) -> Option<(u16, Vec<u8>)> {
    let rows = rows(field)?;
    let mut widths = BTreeMap::new();
    for (_, marks) in &rows {
        *widths.entry(marks.len()).or_insert(0) += 1;
    }
    let columns = widths.into_iter().max_by_key(|&(_, rows)| rows).map_or(0, |(width, _)| width);
    if columns.min(rows.len()) < SMALLEST_SIDE {
        let cause = format!("the grid is {columns} by {} squares, and the least is 3 by 3 (rule 1.2)", rows.len());
        return field.refuse(cause, "Write \"grid: |\" and under it a line for each row, with a mark for each square.");
    }
    let mut terrain = Vec::with_capacity(columns * rows.len());
    for (row, (line, marks)) in rows.iter().enumerate() {
        let node = Node::text(*line, "");
        if marks.len() != columns {
            let cause = format!("row {} has {} squares, and other rows have {columns}", row + 1, marks.len());
            field.part(&node).refuse::<()>(cause, "Give every row the same number of marks.");
        }
        if let Some(column) = marks.iter().position(|&mark| legend.place_of(mark).is_none()) {
            let (square, mark) = (Square::new(column as u16, row as u16), marks[column].escape_debug());
            let cure = format!("Use {}, or add it to the legend.", legend.marks());
            field.part(&node).refuse::<()>(format!("{square} has the mark \"{mark}\", which is no terrain"), cure);
        }
        terrain
            .extend((0..columns).map(|column| marks.get(column).and_then(|&mark| legend.place_of(mark)).unwrap_or(0)));
    }
    Some((columns as u16, terrain))
}

/// Each row's line and marks, from a block of text or a list of rows.
fn rows(field: Field<'_>) -> Option<Vec<(usize, Vec<char>)>> {
    let lines = all(field.items().map(Field::lines))?.into_iter().flatten();
    // A word processor turns three dots into one sign.
    let spelt_out = |mark| if mark == '…' { std::iter::repeat_n('.', 3) } else { std::iter::repeat_n(mark, 1) };
    let marks = |text: &str| -> Vec<char> {
        text.chars().filter(|mark| !mark.is_whitespace()).flat_map(spelt_out).take(limits::MAP_SIDE + 1).collect()
    };
    let filled = lines.map(|(line, text)| (line, marks(text))).filter(|(_, marks)| !marks.is_empty());
    let rows: Vec<_> = filled.take(limits::MAP_SIDE + 1).collect();
    let widest = rows.iter().map(|(_, marks)| marks.len()).max().unwrap_or(0);
    field.adopt(check_size(widest, rows.len())).map(|()| rows)
}

pub(super) fn check_size(columns: usize, rows: usize) -> Result<(), Fault> {
    if columns.max(rows) > limits::MAP_SIDE {
        let cause = limits::more_than(limits::MAP_SIDE, "squares along one side of the map");
        return refuse(cause, "Use larger squares, or divide it into theatres.");
    }
    Ok(())
}

fn add_towns(map: &mut Map, fields: &Fields<'_>) -> Option<()> {
    let entries = fields.entries("towns");
    if let Some((key, _)) = entries.get(limits::TOWNS) {
        return key.refuse(limits::more_than(limits::TOWNS, "towns"), "Leave out the smallest.");
    }
    let (squares, mut names, mut towns) = (Places::of(map), Directory::default(), BTreeMap::<_, (String, _)>::new());
    for (key, value) in entries {
        let Some(name) = key.name() else { continue };
        if squares.get(&name).is_some() {
            let cure = "Give the town's name and then its square, as in Gotha: D3.";
            key.refuse::<()>(format!("a town cannot be named {name}, which is a square of this map"), cure);
        } else if let (Some(()), Some((square, size))) = (names.claim(&name, key, "towns"), town(value, &squares))
            && let Some((other, _)) = towns.insert(square, (name.clone(), size))
        {
            key.refuse::<()>(format!("{other} and {name} are both at {square}"), "A square has one town: move one.");
        }
    }
    towns.into_iter().for_each(|(square, (name, size))| map.add_sized_town(name, square, size));
    Some(())
}

/// `D3`, or `{at: D3, size: city}`.
fn town(field: Field<'_>, squares: &Places) -> Option<(Square, TownSize)> {
    if !field.is_mapping() {
        return Some((squares.read(field)?, TownSize::default()));
    }
    let fields = field.fields("a town", &["at|square", "size"])?;
    let size = fields.maybe("size", |size| size.choice(&TownSize::NAMES));
    Some((squares.read(fields.need("at")?)?, size.flatten().unwrap_or_default()))
}

fn lay_roads(map: &mut Map, places: &Places, fields: &Fields<'_>) -> Option<()> {
    let mut steps = 0;
    for road in fields.items("roads") {
        let Some(squares) = road_squares(road, places) else { continue };
        for run in squares.windows(2) {
            let (from, to) = (run[0], run[1]);
            steps += from.steps_to(to) as usize;
            if steps > limits::ROAD_STEPS {
                return road.refuse(limits::more_than(limits::ROAD_STEPS, "steps of road"), "Name each road once.");
            }
            map.lay_road(from, to);
        }
    }
    Some(())
}

/// `A3-F3-F5`, `A3 to Gotha`, or a list of places.
fn road_squares(road: Field<'_>, places: &Places) -> Option<Vec<Square>> {
    let squares = if road.is_list() {
        all(road.items().map(|place| places.read(place)))?
    } else {
        let text = typed::one_line(road.text()?).replace(" to ", "-").replace("->", "-");
        let parts: Vec<_> = text.split(|sign| typed::is_dash(sign) || sign == '→').map(str::trim).collect();
        let (mut rest, mut squares) = (parts.as_slice(), Vec::new());
        while let Some(first) = rest.first() {
            // A town's own name may have hyphens, as Arcis-sur-Aube has.
            let longest = if first.parse::<Square>().is_ok() { 1 } else { rest.len().min(5) };
            let named = (1..=longest).rev().find_map(|words| Some((places.get(&rest[..words].join("-"))?, words)));
            let (square, words) =
                named.or_else(|| Some((places.read(road.part(&Node::text(road.line(), first)))?, 1)))?;
            squares.push(square);
            rest = &rest[words..];
        }
        squares
    };
    if squares.len() < 2 {
        return road.refuse("this road names only one square", "Join two or more with hyphens, as in A3-F3.");
    }
    Some(squares)
}
