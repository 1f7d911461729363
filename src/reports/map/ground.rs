//! The layer that every picture of a map shares. It is drawn once, and painted once.

use std::{
    collections::{BTreeMap, VecDeque},
    fmt::Write,
    path::Path,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use super::{
    key,
    layout::{Layout, SQUARE, centre, corner},
    river::Rivers,
    scenery::{self, Window},
    slant::Slants,
    underlay,
};
use crate::{
    draw::{
        lettering::Font,
        look::{Look, OPEN, VERGE},
        pen::{Anchor, FAINT_INK, INK, PAPER, Pen, Point, rectangle},
        raster::Canvas,
    },
    ground::{Map, Overprint, Square},
};

/// On a map of more squares than this no tree could be made out, so terrain is drawn in flat tints.
const MOST_SQUARES_IN_DETAIL: usize = 2_500;
/// Pixels to a unit. A square is then 72 pixels, and the map of a usual theatre is wider than any mail or blog shows it.
const SCALE_IN_PAPERS: f32 = 0.75;
/// How many maps' grounds are kept.
const KEPT: usize = 8;

pub fn is_detailed(window: Window) -> bool {
    window.area() <= MOST_SQUARES_IN_DETAIL
}

pub struct Ground {
    map: Arc<Map>,
    pub layout: Layout,
    pub svg: String,
    canvas: OnceLock<Option<Canvas>>,
}

impl Ground {
    /// `window` is the whole map, or a part that is small enough to draw in detail.
    pub fn of(map: &Arc<Map>, window: Window, overprint: Option<Overprint>) -> Arc<Self> {
        static LATEST: Mutex<VecDeque<Arc<Ground>>> = Mutex::new(VecDeque::new());
        let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        let is_same = |ground: &&Arc<Self>| {
            (ground.layout.window, ground.layout.overprint) == (window, overprint)
                && (Arc::ptr_eq(&ground.map, map) || ground.map == *map)
        };
        if let Some(ground) = latest.iter().find(is_same) {
            return Arc::clone(ground);
        }
        let layout = Layout::of(map, window, overprint);
        let ground = Arc::new(Self { map: Arc::clone(map), layout, svg: draw(map, &layout), canvas: OnceLock::new() });
        latest.truncate(KEPT - 1);
        latest.push_front(Arc::clone(&ground));
        ground
    }

    /// At the size of the papers. `under` gives the umpire's picture, if it has one.
    pub fn canvas(&self, cache: Option<&Path>, under: impl FnOnce() -> String) -> Option<&Canvas> {
        self.canvas.get_or_init(|| self.painted(SCALE_IN_PAPERS, cache, under())).as_ref()
    }

    pub fn painted(&self, scale: f32, cache: Option<&Path>, under: String) -> Option<Canvas> {
        Canvas::new(Point(self.layout.width, self.layout.height), scale, &(under + &self.svg), cache)
    }
}

fn draw(map: &Map, layout: &Layout) -> String {
    let window = layout.window;
    Pen::layer(|pen| {
        pen.fill(&rectangle(Point::default(), Point(layout.width, layout.height)), PAPER);
        pen.at(layout.origin, 1.0, |pen| {
            land(pen, map, window, layout.overprint, layout.zoom);
            edges(pen, window, layout.zoom);
        });
        pen.at(Point::default(), layout.zoom, |pen| key::legend(pen, map, layout));
    })
}

/// The scenery, the grid and the towns' names, measured from the corner of A1.
pub fn land(pen: &mut Pen, map: &Map, window: Window, overprint: Option<Overprint>, zoom: f32) {
    if is_detailed(window) {
        scenery::draw(pen, map, window, overprint)
    } else {
        flat_scenery(pen, map, overprint)
    }
    window.trim(pen);
    underlay::grid(pen, window, overprint, zoom.min(3.0));
    let towns = map.towns().iter().filter(|town| window.contains(town.square) && underlay::has_towns(overprint));
    towns.for_each(|town| scenery::town_name(pen, map, window, town));
}

pub(super) fn flat_scenery(pen: &mut Pen, map: &Map, overprint: Option<Overprint>) {
    let window = Window::whole(map);
    if overprint.is_none() {
        pen.fill(&rectangle(Point::default(), window.size()), OPEN);
    }
    underlay::draw(pen, (map, window, overprint), |pen| flat_terrain(pen, map), |pen| flat_roads(pen, map));
    map.towns().iter().filter(|_| overprint.is_none()).for_each(|town| scenery::town(pen, centre(town.square)));
}

/// Like squares side by side are one stroke, which keeps the file small.
fn flat_terrain(pen: &mut Pen, map: &Map) {
    let looks = scenery::looks_by_mark(map);
    scenery::define(pen, std::iter::empty());
    let squares: Vec<_> = map.squares().collect();
    for row in squares.chunks(map.columns().into()) {
        let mut bands = BTreeMap::<Look, String>::new();
        for run in row.chunk_by(|&one, &next| map.terrain(one).mark == map.terrain(next).mark) {
            let band = bands.entry(looks[&map.terrain(run[0]).mark]).or_default();
            let _ = write!(band, "M{}h{}", corner(run[0]) + Point(0.0, SQUARE / 2.0), run.len() as f32 * SQUARE);
        }
        bands.remove(&Look::Open);
        bands.iter().for_each(|(look, band)| pen.stroke(band, look.tint(), SQUARE));
    }
}

fn flat_roads(pen: &mut Pen, map: &Map) {
    Rivers::of(map, Window::whole(map), &Slants::default()).plain(pen);
    for (from, to) in map.road_runs() {
        pen.stroke(&format!("M{}L{}", centre(from), centre(to)), VERGE, 9.0);
    }
}

/// The frame, and the letters and numbers on all four sides. A very large map names only every so many.
fn edges(pen: &mut Pen, window: Window, zoom: f32) {
    let (near, gap) = (corner(window.first), Point(4.0, 4.0) * zoom);
    let far = near + window.size();
    pen.stroke(&window.outline(), INK, zoom);
    pen.stroke(&rectangle(near - gap, window.size() + gap * 2.0), INK, 2.2 * zoom);
    let size = (14.0 * zoom).min((7.0 * zoom).max(48.0));
    let (bold, stride, off) = (Font::Bold.at(size), (size * 1.9 / SQUARE).ceil() as usize, 19.0 * zoom);
    for column in window.columns().step_by(stride) {
        let (letters, x) = (bold.line(&Square::column_letters(column)), centre(Square::new(column, 0)).0);
        for y in [near.1 - off, far.1 + off] {
            pen.text(Point(x, y + size * 0.36), Anchor::Middle, &letters, FAINT_INK);
        }
    }
    for row in window.rows().step_by(stride) {
        let (number, y) = (bold.line(&(row + 1).to_string()), centre(Square::new(0, row)).1);
        for x in [near.0 - off, far.0 + off] {
            pen.text(Point(x, y + size * 0.36), Anchor::Middle, &number, FAINT_INK);
        }
    }
}
