//! The table in squares: what is in each, and what can be seen across it.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::rules::Rules;
use crate::{
    ground::{Crossing, Direction, Going, Square},
    tactical::{
        TableSetup,
        geometry::{Base, Point},
        scenery::{Cover, Scenery},
    },
    words::named,
};

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Land {
        Open = "open",
        Hill = "hill",
        Rough = "broken ground",
        Marsh = "marsh",
        Ford = "ford",
        Wood = "wood",
        Building = "building",
        Obstacle = "obstacle",
        Water = "deep water",
        Mountain = "mountain",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ground {
    pub columns: u16,
    pub rows: u16,
    /// In reading order.
    pub lands: Vec<Land>,
    /// In squares. They are only drawn.
    pub roads: Vec<Base>,
    pub names: Vec<(Square, String)>,
}

/// The distance to a square that cannot be reached.
pub const NO_WAY: i32 = 100_000;

impl Land {
    pub fn mark(self) -> char {
        ['.', 'h', 'b', 'm', '=', 'w', 'B', 'o', '~', '^'][self as usize]
    }

    pub fn is_passable(self) -> bool {
        !matches!(self, Self::Water | Self::Mountain)
    }

    pub fn blocks_sight(self) -> bool {
        matches!(self, Self::Wood | Self::Building | Self::Mountain)
    }

    /// An attacker who beats a unit here takes the square.
    pub fn is_cover(self) -> bool {
        matches!(self, Self::Wood | Self::Building | Self::Obstacle)
    }

    pub fn is_rough(self, rules: &Rules) -> bool {
        match self {
            Self::Rough | Self::Marsh | Self::Ford => true,
            Self::Wood | Self::Building => rules.cover_is_rough,
            Self::Hill => rules.hills_are_rough,
            _ => false,
        }
    }

    fn under(cover: Cover) -> Self {
        match cover {
            Cover::Woods => Self::Wood,
            Cover::Buildings => Self::Building,
            Cover::Hill => Self::Hill,
            Cover::Broken => Self::Rough,
            Cover::Marsh => Self::Marsh,
            Cover::Water => Self::Water,
            Cover::Mountains => Self::Mountain,
        }
    }
}

/// With no diagonals.
pub fn steps(from: Square, to: Square) -> i32 {
    from.steps_to(to).cast_signed()
}

pub fn centre(square: Square) -> Point {
    Point::new(f32::from(square.column) + 0.5, f32::from(square.row) + 0.5)
}

/// The squares that the line between two centres crosses. Touching a corner is not crossing.
pub fn crossed(from: Square, to: Square) -> impl Iterator<Item = Square> {
    let [east, south] = [(from.column, to.column), (from.row, to.row)].map(|(a, b)| i32::from(b) - i32::from(a));
    let (mut across, mut down) = (0, 0);
    std::iter::from_fn(move || {
        let lean = (2 * across + 1) * south.abs() - (2 * down + 1) * east.abs();
        (across, down) = (across + i32::from(lean <= 0), down + i32::from(lean >= 0));
        from.offset((across * east.signum()) as i16, (down * south.signum()) as i16).filter(|&square| square != to)
    })
}

impl Ground {
    pub fn open(columns: u16, rows: u16) -> Self {
        let lands = vec![Land::Open; usize::from(columns) * usize::from(rows)];
        Self { columns, rows, lands, roads: Vec::new(), names: Vec::new() }
    }

    /// A square takes the scenery at its centre, and a bridge or a pass is open ground.
    pub fn of(setup: &TableSetup, squares_to_a_board: u16) -> Self {
        let (scenery, inches) = (Scenery::of(setup), setup.board_inches() / f32::from(squares_to_a_board));
        let mut ground = Self::open(setup.table.columns * squares_to_a_board, setup.table.rows * squares_to_a_board);
        let land = |at: Point| match scenery.patch_at(at) {
            Some(patch) if patch.cover == Cover::Water && patch.going == Going::Open => Land::Open,
            Some(patch) if patch.going != Going::Blocked || !scenery.is_on_road(at) => Land::under(patch.cover),
            _ => Land::Open,
        };
        ground.lands = ground.squares().map(|square| land(centre(square) * inches)).collect();
        // A river between boards takes the squares along its north or west bank (rule 7.9).
        for reach in setup.reaches().filter(|reach| !reach.is_at_the_edge) {
            let (water, out) = (reach.water(setup), Point::of(reach.bank.side));
            let gate = ground.nearest((reach.middle - out * (inches / 2.0)) * (1.0 / inches));
            for square in ground.squares().filter(|&it| water.contains((centre(it) + Point::new(0.49, 0.49)) * inches))
            {
                let index = ground.index(square);
                ground.lands[index] = match reach.bank.crossing.filter(|_| square == gate) {
                    Some(Crossing::Bridge) => Land::Open,
                    Some(Crossing::Ford) => Land::under(Cover::Broken),
                    _ => Land::under(Cover::Water),
                };
            }
        }
        // Scenery that is smaller than a square still has one.
        for patch in &setup.extra_scenery {
            let index = ground.index(ground.nearest(patch.area.centre * (1.0 / inches)));
            ground.lands[index] = Land::under(patch.cover);
        }
        let named = scenery.patches.iter().filter_map(|patch| Some((patch.area.centre, patch.name.clone()?)));
        ground.names = named.map(|(at, name)| (ground.nearest(at * (1.0 / inches)), name)).collect();
        let shrunk = |road: &Base| Base {
            centre: road.centre * (1.0 / inches),
            width: road.width / inches,
            depth: road.depth / inches,
            ..*road
        };
        ground.roads = scenery.roads.iter().map(shrunk).collect();
        ground
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Square::new(column, row)))
    }

    pub fn contains(&self, square: Square) -> bool {
        square.column < self.columns && square.row < self.rows
    }

    pub fn nearest(&self, point: Point) -> Square {
        Square::new((point.x as u16).min(self.columns - 1), (point.y as u16).min(self.rows - 1))
    }

    pub fn index(&self, square: Square) -> usize {
        usize::from(square.row) * usize::from(self.columns) + usize::from(square.column)
    }

    pub fn land(&self, square: Square) -> Land {
        self.lands[self.index(square)]
    }

    /// The next square that way, if troops can enter it.
    pub fn step(&self, from: Square, way: Direction) -> Option<Square> {
        from.toward(way).filter(|&next| self.contains(next) && self.land(next).is_passable())
    }

    /// The squares that lie between this one and an edge.
    pub fn depth(&self, square: Square, edge: Direction) -> i32 {
        let Square { column, row } = square;
        [row, self.columns - 1 - column, self.rows - 1 - row, column][edge as usize].into()
    }

    /// For each square, the cheapest way to any of the goals, at `cost` for each square on the way.
    pub fn distances(&self, goals: impl Iterator<Item = Square>, cost: impl Fn(Square) -> i32) -> Vec<i32> {
        let mut distances = vec![NO_WAY; self.lands.len()];
        let mut open: BinaryHeap<_> = goals.map(|goal| (Reverse(0), goal)).collect();
        open.iter().for_each(|&(_, goal)| distances[self.index(goal)] = 0);
        while let Some((Reverse(far), square)) = open.pop() {
            let far = far + cost(square);
            for next in Direction::ALL.into_iter().filter_map(|way| self.step(square, way)) {
                if far < distances[self.index(next)] {
                    distances[self.index(next)] = far;
                    open.push((Reverse(far), next));
                }
            }
        }
        distances
    }
}
