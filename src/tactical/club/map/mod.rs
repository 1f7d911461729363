//! The position as a hex map, with its attacks, and each breach marked by its number.

mod key;
mod signs;

use std::collections::{BTreeMap, BTreeSet};

use self::signs::{BREACH, arrow, badge, counter, front, outline, track};
use super::{
    Summary,
    check::Finding,
    hex::{HALF_HEIGHT, Hex},
    position::{Ground, Position, Unit},
};
use crate::{
    draw::{
        lettering::Font,
        look::{OPEN, ROAD, RULE, WATER},
        pen::{self, Anchor, FAINT_INK, INK, PAPER, Pen, Point, rectangle},
    },
    ground::Square,
};

/// From a hex's centre to a corner, in pixels.
const RADIUS: f32 = 48.0;
const MARGIN: f32 = 36.0;
const HEAD: f32 = 84.0;
const LEAST_WIDTH: f32 = 880.0;
const COUNTER: Point = Point(74.0, 15.0);
const COUNTERS_IN_A_HEX: usize = 4;
const BADGES_IN_A_HEX: usize = 3;

/// It shows the hexes that have troops, named ground or the front, and one more all round.
pub fn svg(position: &Position, summary: &Summary, found: &[Finding<'_>]) -> String {
    let named =
        position.units().iter().flat_map(Unit::trodden).chain(position.ground.keys().chain(&position.front).copied());
    let [first, last] =
        Hex::bounds(named.flat_map(|hex| hex.within(1)).filter(|&hex| position.contains(hex))).unwrap_or_default();
    let (columns, rows) = ((last.column - first.column) as f32, (last.row - first.row) as f32);
    let size = Point(1.5 * columns + 2.0, HALF_HEIGHT * (2.0 * rows + 3.0)) * RADIUS;
    let width = (size.0 + 2.0 * MARGIN).max(LEAST_WIDTH).round();
    let corner = Point((width - size.0) / 2.0, HEAD);
    let origin = corner + Point(1.0 - 1.5 * first.column as f32, HALF_HEIGHT * (1 - 2 * first.row) as f32) * RADIUS;
    let (map, mut foot) = (Map { position, origin, first, last }, HEAD + size.1 + 26.0);
    let title = summary.to_string();
    let drawing = Pen::layer(|pen| {
        let (headline, caveat) = summary.caveat.map_or((&title, ""), |caveat| (&summary.finding, caveat));
        pen.text(Point(MARGIN, 34.0), Anchor::Start, &Font::Serif.at(22.0).fit(headline, width - 2.0 * MARGIN), INK);
        pen.text(Point(MARGIN, 54.0), Anchor::Start, &Font::Plain.at(13.0).line(caveat), FAINT_INK);
        map.ground(pen, corner, size);
        map.marks(pen, found);
        position.held().for_each(|hex| map.stack(pen, hex));
        position.units().iter().for_each(|unit| map.attack(pen, unit));
        map.badges(pen, found);
        foot = key::signs(pen, position, foot, width);
        foot = key::list(pen, found, foot, width);
    });
    let height = (foot + 12.0).round();
    let paper = Pen::layer(|pen| pen.fill(&rectangle(Point::default(), Point(width, height)), PAPER));
    pen::document(width, height, &title, &(paper + &drawing))
}

struct Map<'a> {
    position: &'a Position,
    /// The centre of A1, which need not be shown.
    origin: Point,
    first: Hex,
    last: Hex,
}

fn tint(ground: Ground) -> &'static str {
    match ground {
        Ground::Open => OPEN,
        Ground::Settlement | Ground::Village | Ground::Town => "#e3bfa2",
        Ground::Chateau => "#c9bdd2",
        Ground::Building => "#ecd9bc",
        Ground::Orchard => "#dbe6b0",
        Ground::Forest => "#b4cf9c",
        Ground::Water => WATER,
        Ground::Bridge | Ground::Ford => ROAD,
    }
}

impl Map<'_> {
    fn centre(&self, hex: Hex) -> Point {
        self.origin + Point(hex.centre().x, hex.centre().y) * RADIUS
    }

    fn ground(&self, pen: &mut Pen, corner: Point, size: Point) {
        let (position, small, shown) = (self.position, Font::Plain.at(9.0), || self.first.block_to(self.last));
        shown().for_each(|hex| pen.shape(&outline(self.centre(hex), RADIUS), tint(position.ground_at(hex)), RULE, 0.8));
        for hex in shown().filter(|hex| position.front.contains(hex)) {
            front(pen, self.centre(hex), RADIUS - 5.0);
        }
        // A large map names only the hexes that have troops.
        let is_small = shown().count() <= 900;
        for hex in shown().filter(|&hex| is_small || position.at(hex).next().is_some()) {
            let (centre, ground) = (self.centre(hex), position.ground_at(hex));
            if position.at(hex).count() < COUNTERS_IN_A_HEX {
                pen.text(centre + Point(0.0, -28.0), Anchor::Middle, &small.line(&hex.to_string()), FAINT_INK);
                let name = if matches!(ground, Ground::Open | Ground::Water) { "" } else { ground.name() };
                pen.text(centre + Point(0.0, 34.0), Anchor::Middle, &small.line(name), FAINT_INK);
            }
        }
        let bold = Font::Bold.at(12.0);
        for column in self.first.column..=self.last.column {
            let at = Point(self.centre(Hex::new(column, 0)).0, corner.1 - 6.0);
            pen.text(at, Anchor::Middle, &bold.line(&Square::column_letters(column as u16)), FAINT_INK);
        }
        for row in self.first.row..=self.last.row {
            let (y, number) = (self.centre(Hex::new(0, row)).1 + 24.0, bold.line(&(row + 1).to_string()));
            pen.text(Point(corner.0 - 5.0, y), Anchor::End, &number, FAINT_INK);
            pen.text(Point(corner.0 + size.0 + 5.0, y), Anchor::Start, &number, FAINT_INK);
        }
    }

    /// Moves, and a ring round each hex that has an offender.
    fn marks(&self, pen: &mut Pen, found: &[Finding<'_>]) {
        for unit in self.position.units().iter().filter(|unit| unit.entered().next().is_some()) {
            let way: Vec<_> = unit.from.iter().chain([&unit.at]).map(|&hex| self.centre(hex)).collect();
            track(pen, &way, unit.side);
        }
        let marked: BTreeSet<_> = found.iter().flat_map(|finding| &finding.offenders).map(|unit| unit.at).collect();
        marked.into_iter().for_each(|hex| pen.stroke(&outline(self.centre(hex), RADIUS - 2.0), BREACH, 3.5));
    }

    fn stack(&self, pen: &mut Pen, hex: Hex) {
        let count = self.position.at(hex).count();
        let shown = if count > COUNTERS_IN_A_HEX { COUNTERS_IN_A_HEX - 1 } else { count };
        let top = self.centre(hex) - Point(0.0, (count.min(COUNTERS_IN_A_HEX) - 1) as f32 * 8.0);
        for (place, unit) in self.position.at(hex).take(shown).enumerate() {
            let centre = top + Point(0.0, place as f32 * 16.0);
            let ink = counter(pen, centre, COUNTER.0, (unit.side, unit.kind, unit.state));
            let name = Font::Plain.at(9.0).fit(&unit.name, COUNTER.0 - 20.0);
            pen.text(centre + Point(18.0 - COUNTER.0 / 2.0, 3.2), Anchor::Start, &name, ink);
        }
        if count > shown {
            let more = Font::Bold.at(9.0).line(&format!("and {} more", count - shown));
            pen.haloed(top + Point(0.0, shown as f32 * 16.0 + 3.0), Anchor::Middle, &more, INK);
        }
    }

    fn attack(&self, pen: &mut Pen, unit: &Unit) {
        let Some((how, target)) = unit.attack else { return };
        let (from, to) = (self.centre(unit.at), self.centre(target));
        let clear = (to - from).unit() * 26.0;
        arrow(pen, from + clear, to - clear, how);
    }

    fn badges(&self, pen: &mut Pen, found: &[Finding<'_>]) {
        let mut numbers = BTreeMap::<Hex, BTreeSet<usize>>::new();
        for (finding, number) in found.iter().zip(1..) {
            finding.offenders.iter().for_each(|unit| _ = numbers.entry(unit.at).or_default().insert(number));
        }
        for (hex, numbers) in numbers {
            let is_crowded = numbers.len() > BADGES_IN_A_HEX;
            for (place, number) in numbers.into_iter().take(BADGES_IN_A_HEX).enumerate() {
                let label = if is_crowded && place + 1 == BADGES_IN_A_HEX { "…".into() } else { number.to_string() };
                badge(
                    pen,
                    self.centre(hex) + [Point(25.0, -37.0), Point(-25.0, -37.0), Point(27.0, 37.0)][place],
                    &label,
                );
            }
        }
    }
}
