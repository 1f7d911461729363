//! The winding lines of roads and rivers. Neighbours agree where a line crosses their common side, so lines join up.

use std::fmt::Write;

use super::layout::{SQUARE, centre, wobble};
use crate::{
    draw::{look::Look, pen::Point},
    ground::{Direction, Map, Square},
};

/// Where a line leaves a square, and which way it is then heading.
#[derive(Clone, Copy)]
struct Exit {
    at: Point,
    heading: Point,
}

impl Exit {
    /// `way` is a step to a neighbour. The line strays up to `sway` from the middle of the side.
    fn new(square: Square, way: Point, sway: f32) -> Self {
        let middle = centre(square) + way * (SQUARE / 2.0);
        let along = Point(way.1.abs(), way.0.abs());
        let heading = (way + way.turned() * (wobble(middle, 3) * sway / 24.0)).unit();
        Self { at: middle + along * (wobble(middle, 2) * sway).round(), heading }
    }
}

/// Joins the exits at the square's heart. Unless it is `pinned` to the centre, a bend cuts its corner.
fn join(line: &mut String, square: Square, exits: &[Exit], pinned: bool) {
    let hub = centre(square);
    if let (&[from, to], false) = (exits, pinned) {
        let (first, second) = ((from.at - from.heading * 34.0).round(), (to.at - to.heading * 34.0).round());
        let _ = write!(line, "M{}C{first} {second} {}", from.at, to.at);
        return;
    }
    for exit in exits {
        let square_on = (exit.at - hub).unit().round();
        let (first, second) = (hub + square_on * 22.0, (exit.at - exit.heading * 14.0).round());
        let _ = write!(line, "M{hub}C{first} {second} {}", exit.at);
    }
}

fn look(map: &Map, square: Option<Square>) -> Option<Look> {
    square.filter(|&square| map.contains(square)).and_then(|square| Look::standard(map.terrain(square)))
}

/// A lake, or a river that fills its square.
pub fn is_wet(map: &Map, square: Option<Square>) -> bool {
    look(map, square).is_some_and(Look::is_wet)
}

/// A bridge or a pass (rule 1.4).
pub fn is_crossing(map: &Map, square: Square) -> bool {
    map.has_road(square) && matches!(look(map, Some(square)), Some(Look::River | Look::Water | Look::Mountains))
}

/// The sides by which a square's own roads leave it. A slanting road is drawn apart, but for its bridges and passes.
pub fn road_sides(map: &Map, square: Square) -> impl Iterator<Item = Direction> {
    map.road_sides(square).filter(move |&side| map.straight_road_leaves(square, side) || is_crossing(map, square))
}

pub fn road(line: &mut String, map: &Map, square: Square) {
    let exit = |side| {
        let straight = is_crossing(map, square)
            || map.river_runs_by(square, side)
            || square.toward(side).is_some_and(|next| is_crossing(map, next));
        Exit::new(square, Point::toward(side), if straight { 0.0 } else { 4.0 })
    };
    let exits: Vec<_> = road_sides(map, square).map(exit).collect();
    let is_hub = is_crossing(map, square) || map.town_at(square).is_some() || map.has_slant(square);
    join(line, square, &exits, is_hub);
}

/// The steps, east and south, by which a river leaves its square.
pub fn river_ways(map: &Map, square: Square) -> Vec<(i16, i16)> {
    let wet = |east, south| is_wet(map, square.offset(east, south));
    let off_the_map = |&(east, south): &(i16, i16)| !square.offset(east, south).is_some_and(|to| map.contains(to));
    let sides = [(0, -1), (1, 0), (0, 1), (-1, 0)];
    let mut ways: Vec<_> = sides.into_iter().filter(|&(east, south)| wet(east, south)).collect();
    let corners = [(1, -1), (1, 1), (-1, 1), (-1, -1)].into_iter();
    ways.extend(corners.filter(|&(east, south)| wet(east, south) && !wet(east, 0) && !wet(0, south)));
    // A river that ends at the edge of the map flows on, straight ahead if it can.
    if ways.len() < 2 {
        let ahead = ways.first().map(|&(east, south)| (-east, -south));
        ways.extend(ahead.filter(|way| sides.contains(way)).into_iter().chain(sides).find(off_the_map));
    }
    // A lone square runs across its road.
    if ways.is_empty() {
        ways.extend(if map.road_leaves(square, Direction::North) { [(1, 0), (-1, 0)] } else { [(0, -1), (0, 1)] });
    }
    ways
}

pub fn river(line: &mut String, map: &Map, square: Square) {
    let mut exits = Vec::new();
    for (east, south) in river_ways(map, square) {
        let way = Point(east.into(), south.into());
        let exit = Exit::new(square, way, if east == 0 || south == 0 { 13.0 } else { 0.0 });
        if look(map, square.offset(east, south)) == Some(Look::Water) {
            let _ = write!(line, "M{}l{}", exit.at, way * 24.0);
        }
        exits.push(exit);
    }
    join(line, square, &exits, map.has_road(square));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ground::Terrain;

    #[test]
    fn a_river_turns_corners_and_flows_off_the_map() {
        let map = Map::new("Vale".into(), 4, Terrain::standard(), vec![0, 5, 0, 0, 0, 5, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0]);
        let ways = |name: &str| river_ways(&map, name.parse().unwrap());
        assert_eq!(ways("B1"), [(0, 1), (0, -1)]);
        assert_eq!(ways("B2"), [(0, -1), (1, 1)]);
        assert_eq!(ways("C3"), [(-1, -1)]);
    }

    #[test]
    fn neighbours_agree_where_a_line_crosses() {
        let (west, east) = (Square::new(3, 4), Square::new(4, 4));
        let (leaving, entering) = (Exit::new(west, Point(1.0, 0.0), 13.0), Exit::new(east, Point(-1.0, 0.0), 13.0));
        assert_eq!((leaving.at, leaving.heading), (entering.at, entering.heading * -1.0));
    }
}
