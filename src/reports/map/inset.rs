//! The whole of a large map in little, to show where a part of it lies.

use std::collections::BTreeMap;

use super::{
    Picture,
    layout::{SQUARE, centre, corner},
    scan::Sharpness,
    scenery::{self, Window},
};
use crate::{
    draw::{
        look::{BANK, Look, OPEN, VERGE},
        pen::{INK, PAPER, Pen, Point, circle, rectangle},
    },
    ground::Square,
};

/// A map of fewer squares is read at a glance.
const SMALLEST_MAP: usize = 200;
/// Along either side. A larger map is sampled.
const MOST_CELLS: u16 = 40;
const MOST_ROADS: usize = 300;

pub struct Inset<'a> {
    picture: &'a Picture,
    part: Window,
    scale: f32,
    pub size: Point,
}

impl<'a> Inset<'a> {
    /// No larger than `room`. None if the map needs none.
    pub fn of(picture: &'a Picture, part: Window, room: Point) -> Option<Self> {
        let whole = Window::whole(&picture.map);
        let scale = (room.0 / whole.size().0).min(room.1 / whole.size().1);
        (whole.area() > SMALLEST_MAP && part != whole).then_some(Self {
            picture,
            part,
            scale,
            size: whole.size() * scale,
        })
    }

    /// From its top left corner.
    pub fn draw(&self, pen: &mut Pen, at: Point) {
        let placed = |point: Point| at + point * self.scale;
        pen.shape(&rectangle(at - Point(2.0, 2.0), self.size + Point(4.0, 4.0)), PAPER, INK, 1.0);
        pen.at(at, self.scale, |pen| self.land(pen));
        for counter in &self.picture.counters {
            let livery = self.picture.livery(counter.side);
            pen.shape(&circle(placed(centre(counter.square)), 2.2), &livery.fill(), &livery.line(), 0.8);
        }
        let frame = rectangle(placed(corner(self.part.first)), self.part.size() * self.scale);
        pen.stroke(&frame, PAPER, 3.5);
        pen.stroke(&frame, INK, 1.5);
    }

    fn land(&self, pen: &mut Pen) {
        let (map, whole) = (&*self.picture.map, Window::whole(&self.picture.map));
        if let Some(scan) = &self.picture.scan {
            return pen.put(scan.image(whole, Sharpness::INSET));
        }
        pen.fill(&rectangle(Point::default(), whole.size()), OPEN);
        let (looks, stride) = (scenery::looks_by_mark(map), map.columns().max(map.rows()).div_ceil(MOST_CELLS));
        let mut cells = BTreeMap::<Look, String>::new();
        for row in (0..map.rows()).step_by(stride.into()) {
            for square in (0..map.columns()).step_by(stride.into()).map(|column| Square::new(column, row)) {
                let span = |first: u16, all: u16| f32::from(stride.min(all - first)) * SQUARE;
                let size = Point(span(square.column, map.columns()), span(row, map.rows()));
                let look = looks[&map.terrain(square).mark];
                if look != Look::Open {
                    *cells.entry(look).or_default() += &rectangle(corner(square), size);
                }
            }
        }
        cells.iter().for_each(|(look, cells)| pen.fill(cells, look.tint()));
        let sides = map.rivers().iter().flat_map(|river| &river.sides).step_by(stride.into());
        let rivers = sides.map(|side| side.ends().map(|end| corner(end.0))).map(|[from, to]| format!("M{from}L{to}"));
        pen.stroke(&rivers.collect::<String>(), BANK, (1.2 / self.scale).round());
        let roads: Vec<_> = map.road_runs().take(MOST_ROADS + 1).collect();
        if roads.len() <= MOST_ROADS {
            let lines = roads.iter().map(|&(from, to)| format!("M{}L{}", centre(from), centre(to)));
            pen.stroke(&lines.collect::<String>(), VERGE, (0.5 / self.scale).round());
        }
    }
}
