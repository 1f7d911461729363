//! The names of troops, generals and towns, each put where it covers least.

use super::move_map::Scale;
use crate::{
    draw::{
        lettering::{Font, Line},
        look::colour,
        pen::{Anchor, INK, Pen, Point as Pixel},
    },
    tactical::{
        geometry::{Base, Point},
        scene::{Scene, Symbol},
    },
};

/// Pixels between a name and its owner: as close as can be, and farther off.
const GAPS: [f32; 2] = [2.0, 12.0];
/// From the side that is wanted, round to the opposite: each as a cosine and a sine.
const TURNS: [(f32, f32); 8] =
    [(1.0, 0.0), (0.7, 0.7), (0.7, -0.7), (0.0, 1.0), (0.0, -1.0), (-0.7, 0.7), (-0.7, -0.7), (-1.0, 0.0)];

struct Labeller {
    scale: Scale,
    table: Base,
    taken: Vec<Base>,
}

pub fn draw(pen: &mut Pen, scene: &Scene, scale: Scale) {
    let taken = scene.pieces.iter().filter(|piece| piece.symbol != Symbol::Blind).map(|piece| piece.base).collect();
    let mut labeller = Labeller { scale, table: Base::upright(scene.size * 0.5, scene.size.x, scene.size.y), taken };
    let mut pieces: Vec<_> = scene.pieces.iter().filter(|piece| !piece.label.is_empty()).collect();
    pieces.sort_by_key(|piece| piece.symbol == Symbol::General);
    for piece in pieces {
        let line = Font::Bold.at(10.5).fit(&piece.label, 90.0);
        let owner =
            if piece.symbol == Symbol::Blind { Base { width: 0.0, depth: 0.0, ..piece.base } } else { piece.base };
        labeller.put(pen, &line, &owner, colour(piece.side));
    }
    for (area, name) in scene.scenery.patches.iter().filter_map(|patch| Some((patch.area, patch.name.as_ref()?))) {
        labeller.put(pen, &Font::Serif.at(15.0).fit(name, 200.0), &area, INK);
    }
}

impl Labeller {
    /// Behind its owner if there is room, so that the front stays clear.
    fn put(&mut self, pen: &mut Pen, line: &Line, owner: &Base, ink: &str) {
        let (times, size) = (self.scale.times, line.set_in.size);
        let blank = Base::upright(Point::default(), line.width() / times, 0.85 * size / times);
        let spot = |gap: f32, turn| {
            let way = (-owner.facing).turned(turn);
            Base { centre: owner.centre + way * (owner.extent(way) + blank.extent(way) + gap / times), ..blank }
        };
        let covers = |spot: &Base| {
            let spills = spot.corners().into_iter().any(|corner| !self.table.contains(corner));
            self.taken.iter().filter(|other| other.overlaps(spot)).count() + usize::from(spills)
        };
        let spots = GAPS.into_iter().flat_map(|gap| TURNS.map(|turn| spot(gap, turn)));
        if let Some(spot) = spots.min_by_key(covers) {
            pen.haloed(self.scale.at(spot.centre) + Pixel(0.0, 0.35 * size), Anchor::Middle, line, ink);
            self.taken.push(spot);
        }
    }
}
