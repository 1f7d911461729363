//! Each piece of scenery with its size and place, as the table games have it, in the table's own measure (rule 7.3).

use std::f32::consts::FRAC_1_SQRT_2;

use serde::Serialize;

use crate::{
    ground::{Border, Direction, Face, Going, Map, Sides, Square, Terrain, TownSize},
    rules::{Measure, Tabletop},
    tactical::{
        Board, TableSetup,
        scenery::{CROSSING, RIVER, share_of_ground, share_of_town},
    },
    words,
};

/// For a village, a town and a city.
const BUILDINGS: [u32; 3] = [2, 4, 8];

#[derive(Clone, Serialize)]
pub struct Piece {
    /// With its squares: `Woods (C4)`.
    pub what: String,
    pub size: String,
    pub place: String,
}

/// Puts lengths into words. They are given to it in boards.
#[derive(Clone, Copy)]
pub struct Tape {
    measure: Measure,
    board_inches: f32,
}

impl Tape {
    pub fn of(top: Tabletop) -> Self {
        Self { measure: top.size.measure, board_inches: top.board_inches() }
    }

    /// `16 in`, `3 ft`, `3 ft 4 in` or `90 cm`.
    pub fn length(self, boards: f32) -> String {
        let inches = boards * self.board_inches;
        match (inches.round() as u32 / 12, inches.round() as u32 % 12) {
            (feet @ 2.., over @ 1..) if self.measure == Measure::Feet => format!("{feet} ft {over} in"),
            _ => self.measure.length(inches),
        }
    }

    pub fn square(self, side: f32) -> String {
        format!("{} square", self.length(side))
    }

    pub fn ground(self, terrain: &Terrain) -> String {
        self.square(share_of_ground(terrain.going))
    }

    pub fn town(self, size: TownSize) -> String {
        format!("{}, {} buildings", self.square(share_of_town(size)), BUILDINGS[size as usize])
    }
}

pub fn called(terrain: &str) -> &str {
    if terrain == "broken" { "broken ground" } else { terrain }
}

/// Rule 1.4.
pub fn crossing(map: &Map, square: Square) -> Option<&'static str> {
    let terrain = map.terrain(square);
    (map.has_road(square) && terrain.going == Going::Blocked).then_some(if terrain.blocks_sight {
        "pass"
    } else {
        "bridge"
    })
}

/// In the order in which they are best laid.
pub fn pieces(map: &Map, setup: &TableSetup) -> Vec<Piece> {
    let survey = Survey { map, setup, tape: Tape::of(setup.tabletop) };
    let (tape, squares) = (survey.tape, || setup.table.squares());
    let ground = squares().filter_map(|square| {
        let terrain = map.terrain(square);
        Some(survey.centred(&words::capital(called(terrain.scenery()?)), tape.ground(terrain), square))
    });
    let towns = squares().filter_map(|square| map.town_at(square)).map(|town| {
        let walled = if map.fortresses.contains(&town.square) { "walled " } else { "" };
        survey.centred(&format!("{}, a {walled}{}", town.name, town.size.name()), tape.town(town.size), town.square)
    });
    let crossings = squares().filter_map(|square| {
        let span = if map.terrain(square).is_river() { RIVER } else { 1.0 };
        Some(survey.centred(&words::capital(crossing(map, square)?), format!("{} across", tape.length(span)), square))
    });
    let rivers = survey.runs("River", &format!(", {} wide", tape.length(RIVER)), |face| face.river);
    let roads = survey.runs("Straight road", "", |face| face.roads);
    let (rivers, roads) = ([rivers, survey.reaches()].concat(), [roads, survey.slants()].concat());
    ground.chain(rivers).chain(roads).chain(crossings).chain(survey.crossings()).chain(towns).collect()
}

struct Survey<'a> {
    map: &'a Map,
    setup: &'a TableSetup,
    tape: Tape,
}

impl Survey<'_> {
    /// The middle of a square, in boards from the west or the north edge.
    fn far_from(&self, edge: Direction, square: Square) -> f32 {
        let centre = self.setup.centre_of(square);
        (if edge == Direction::West { centre.x } else { centre.y }) / self.tape.board_inches
    }

    fn centred(&self, what: &str, size: String, square: Square) -> Piece {
        let [west, north] =
            [Direction::West, Direction::North].map(|edge| self.tape.length(self.far_from(edge, square)));
        Piece {
            what: format!("{what} ({square})"),
            size,
            place: format!("its middle {west} from the west edge, {north} from the north"),
        }
    }

    /// Each straight stretch of the rivers between boards (rule 7.9).
    fn reaches(&self) -> Vec<Piece> {
        let mut stretches = Vec::new();
        for reach in self.setup.reaches() {
            let middle = reach.middle * (1.0 / self.tape.board_inches);
            let runs_east = matches!(reach.bank.side, Direction::North | Direction::South);
            let (aside, along) = if runs_east { (middle.y, middle.x) } else { (middle.x, middle.y) };
            let Some(side) = Border::of(reach.square, reach.bank.side) else { continue };
            stretches.push(((&reach.bank.river, runs_east, aside.round() as u16), along as u16, side));
        }
        stretches.sort();
        let piece = |run: &[((&String, bool, u16), u16, Border)]| {
            let (((river, runs_east, aside), start, first), last) = (run[0], run[run.len() - 1].2);
            let (beside, back, far, across) = match runs_east {
                true => ("north", "west", "south", self.setup.table.rows),
                false => ("west", "north", "east", self.setup.table.columns),
            };
            let line = match aside {
                0 => format!("along the {beside} edge"),
                _ if aside == across => format!("along the {far} edge"),
                _ => format!("{} from the {beside} edge", self.tape.length(aside.into())),
            };
            let from = if start == 0 { "at".into() } else { format!("{} from", self.tape.length(start.into())) };
            let sides = if first == last { first.to_string() } else { format!("{first} to {last}") };
            Piece {
                what: format!("{} ({sides})", words::capital(river)),
                size: format!("{} long, {} wide", self.tape.length(run.len() as f32), self.tape.length(RIVER)),
                place: format!("{line}, starting {from} the {back} edge"),
            }
        };
        stretches.chunk_by(|one, next| one.0 == next.0 && one.1 + 1 == next.1).map(piece).collect()
    }

    fn crossings(&self) -> impl Iterator<Item = Piece> {
        self.setup.reaches().filter_map(|reach| {
            let (square, side, river) = (reach.square, reach.bank.side, &reach.bank.river);
            Some(Piece {
                what: format!("{} ({})", words::capital(reach.bank.crossing?.name()), Border::of(square, side)?),
                size: format!("{} wide", self.tape.length(CROSSING)),
                place: format!("on {river}, in the middle of the {} side of {square}", side.name()),
            })
        })
    }

    fn slants(&self) -> Vec<Piece> {
        let piece = |board: &Board| Piece {
            what: format!("Slanting road ({})", board.square),
            size: format!("{} long", self.tape.length(FRAC_1_SQRT_2)),
            place: format!(
                "between the middles of its {} sides",
                words::list(board.roads.iter().map(|side| side.name()))
            ),
        };
        self.setup.boards.iter().filter(|board| board.cuts_corner).map(piece).collect()
    }

    /// Each straight stretch: those from west to east, and then those from north to south.
    fn runs(&self, what: &str, width: &str, sides: fn(Face) -> Sides) -> Vec<Piece> {
        let table = self.setup.table;
        let leaves = |square, side| {
            !self.map.road_cuts_corner(square) && sides(Face::of(self.map, square)).iter().any(|other| other == side)
        };
        let joined = |square: Square, side: Direction| {
            square
                .toward(side)
                .filter(|&next| table.contains(next) && leaves(square, side) && leaves(next, side.opposite()))
        };
        let mut runs = Vec::new();
        for (back, beside) in [(Direction::West, Direction::North), (Direction::North, Direction::West)] {
            let on = back.opposite();
            for first in
                table.squares().filter(|&it| (leaves(it, back) || leaves(it, on)) && joined(it, back).is_none())
            {
                let squares: Vec<_> = std::iter::successors(Some(first), |&square| joined(square, on)).collect();
                // Where it stops, in boards from the edge behind it, and in words.
                let end = |square: Square, side: Direction, half: f32| {
                    let middle = self.far_from(back, square);
                    match square.toward(side).filter(|&next| table.contains(next)) {
                        _ if !leaves(square, side) => (middle, format!("the middle of {square}")),
                        Some(next) => (middle + half, format!("the side of {next}")),
                        None => (middle + half, format!("the {} edge", side.name())),
                    }
                };
                let (from, to) = (end(first, back, -0.5), end(squares[squares.len() - 1], on, 0.5));
                let aside = self.tape.length(self.far_from(beside, first));
                runs.push(Piece {
                    what: match squares[..] {
                        [first, _, _, .., last] => format!("{what} ({first} to {last})"),
                        _ => format!("{what} ({})", words::join(squares, ", ")),
                    },
                    size: format!("{} long{width}", self.tape.length(to.0 - from.0)),
                    place: format!("{aside} from the {} edge, from {} to {}", beside.name(), from.1, to.1),
                });
            }
        }
        runs
    }
}
