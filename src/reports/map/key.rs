//! Under the map: the key to the forces, and the legend of the ground.

use super::{
    ArrowKind, CounterKind, MarkKind, Picture, counter, course, ground,
    layout::{Layout, MARGIN, SQUARE},
    marks, overlay, river, scale_bar,
    scenery::{self, Window},
    underlay,
};
use crate::{
    draw::{
        lettering::{Font, Line},
        look::{BANK, Look, OPEN, VERGE, WATER},
        pen::{Anchor, FAINT_INK, INK, Pen, Point, rectangle},
    },
    forces::Side,
    ground::{Crossing, Map, Overprint, TownSize},
    period::Livery,
    words,
};

const ROW: f32 = 32.0;
const SWATCH: Point = Point(36.0, 24.0);
/// The width of the key to the forces when all of it is needed.
const WIDEST_KEY: f32 = 1_150.0;

#[derive(Clone, Copy)]
enum Sign {
    Terrain(Look),
    Road,
    Crossing { bridge: bool },
    River(Option<Crossing>),
    Town(TownSize),
    TownOnPicture(TownSize),
    Fortress,
    Mark(Livery, MarkKind),
    Corps(Livery),
    Headquarters(Livery),
    Sighting { side: Livery, old: bool },
    Broken,
    Arrow(Livery, ArrowKind),
    Battle,
}

type Entry = (Sign, Line);

fn entry(sign: Sign, name: &str, room: f32) -> Entry {
    (sign, Font::Plain.at(13.0).fit(&words::capital(name), room))
}

/// The middle of each entry's swatch, as entries fill row after row.
fn places(entries: &[Entry], room: f32) -> Vec<Point> {
    let mut next = Point::default();
    let place = |(_, name): &Entry| {
        let width = SWATCH.0 + 6.0 + name.width();
        let at = if next.0 + width > room { Point(0.0, next.1 + ROW) } else { next };
        next = at + Point(width + 16.0, 0.0);
        at + Point(SWATCH.0, ROW) * 0.5
    };
    entries.iter().map(place).collect()
}

fn height(entries: &[Entry], room: f32) -> f32 {
    places(entries, room).last().map_or(0.0, |last| last.1 + ROW / 2.0)
}

fn draw(pen: &mut Pen, entries: &[Entry], top: f32, room: f32, detailed: bool) {
    for ((sign, name), place) in entries.iter().zip(places(entries, room)) {
        let middle = Point((place.0 + MARGIN).round(), (place.1 + top).round());
        pen.at(middle, 1.0, |pen| swatch(pen, *sign, detailed));
        pen.text(middle + Point(SWATCH.0 / 2.0 + 6.0, 4.5), Anchor::Start, name, INK);
    }
}

/// Only what this map has.
fn ground_entries(map: &Map, window: Window, overprint: Option<Overprint>) -> Vec<Entry> {
    let mut entries: Vec<_> = scenery::terrains(map)
        .map(|(terrain, look)| match look {
            Look::Own(_) => entry(
                Sign::Terrain(look),
                &format!("{} ({}, {})", terrain.name, terrain.mark, terrain.going.name()),
                240.0,
            ),
            _ => entry(Sign::Terrain(look), &terrain.name, 240.0),
        })
        .collect();
    let crosses = |wet| {
        let mut crossings = map.squares().filter(|&square| scenery::is_crossing(map, square));
        ground::is_detailed(window) && crossings.any(|square| course::is_wet(map, Some(square)) == wet)
    };
    let has = |kind| ground::is_detailed(window) && map.crossings().any(|(_, crossing)| crossing == kind);
    let over_a_side = |kind: Crossing| (has(kind), Sign::River(Some(kind)), kind.name());
    let town = |size: TownSize| (map.towns().iter().any(|town| town.size == size), Sign::Town(size), size.name());
    let works = [
        (!map.rivers().is_empty(), Sign::River(None), "river"),
        (map.squares().any(|square| map.has_road(square)), Sign::Road, "road"),
        (crosses(true) && !has(Crossing::Bridge), Sign::Crossing { bridge: true }, "bridge"),
        over_a_side(Crossing::Bridge),
        over_a_side(Crossing::BrokenBridge),
        over_a_side(Crossing::Ford),
        (crosses(false), Sign::Crossing { bridge: false }, "pass"),
        town(TownSize::Village),
        town(TownSize::Town),
        town(TownSize::City),
        (!map.fortresses.is_empty(), Sign::Fortress, "walled town"),
    ];
    entries.extend(works.into_iter().filter(|work| work.0).map(|(_, sign, name)| entry(sign, name, 100.0)));
    let Some(overprint) = overprint else { return entries };
    let over_the_picture = |(sign, name): Entry| match sign {
        Sign::Town(size) => overprint.towns.then_some((Sign::TownOnPicture(size), name)),
        Sign::Fortress => overprint.towns.then_some((sign, name)),
        Sign::Terrain(_) => overprint.terrain.then_some((sign, name)),
        _ => overprint.roads.then_some((sign, name)),
    };
    entries.into_iter().filter_map(over_the_picture).collect()
}

pub fn legend_height(map: &Map, window: Window, overprint: Option<Overprint>, room: f32) -> f32 {
    height(&ground_entries(map, window, overprint), room) + map.scale.map_or(0.0, |_| scale_bar::HEIGHT)
}

pub fn legend(pen: &mut Pen, map: &Map, layout: &Layout) {
    let entries = ground_entries(map, layout.window, layout.overprint);
    draw(pen, &entries, layout.legend_top, layout.room(), ground::is_detailed(layout.window));
    if let Some(square) = map.scale {
        let top = layout.legend_top + height(&entries, layout.room());
        scale_bar::draw(pen, Point(MARGIN, top), layout.room(), square, SQUARE / layout.zoom);
    }
}

pub fn forces_height(room: f32) -> f32 {
    if room >= WIDEST_KEY { ROW } else { 2.0 * ROW }
}

/// Only what this picture has.
pub fn forces(pen: &mut Pen, picture: &Picture, layout: &Layout) {
    let side_of = |wanted: &dyn Fn(CounterKind) -> bool| {
        picture.counters.iter().find(|counter| wanted(counter.kind)).map(|counter| picture.livery(counter.side))
    };
    let sighting = |old| {
        let side = side_of(&|kind| matches!(kind, CounterKind::Sighting { old: is_old, .. } if is_old == old));
        side.map(|side| Sign::Sighting { side, old })
    };
    let arrow = |kind| {
        let drawn = picture.arrows.iter().find(|arrow| arrow.kind == kind && arrow.squares.len() > 1);
        (drawn.map(|arrow| Sign::Arrow(picture.livery(arrow.side), kind)), kind.name())
    };
    // A map that is still being drawn may have no sides yet.
    let corps = |side: Side| {
        let name = picture.sides[side.index()].as_str();
        ((!name.is_empty()).then_some(Sign::Corps(picture.livery(side))), name)
    };
    let broken = picture.period.words.say("broken {corps}");
    let signs = [
        corps(Side::First),
        corps(Side::Second),
        (side_of(&|kind| kind == CounterKind::Headquarters).map(Sign::Headquarters), "headquarters"),
        (sighting(false), "seen"),
        (sighting(true), "seen earlier"),
        (picture.counters.iter().any(|counter| counter.broken).then_some(Sign::Broken), &broken),
        arrow(ArrowKind::March),
        arrow(ArrowKind::Retreat),
        arrow(ArrowKind::Planned),
        ((!picture.battles.is_empty()).then_some(Sign::Battle), "battle"),
    ];
    let mut marked = picture.marks.clone();
    marked.sort_by_key(|mark| mark.kind);
    marked.dedup_by_key(|mark| mark.kind.name());
    let marked = marked.iter().map(|mark| (Some(Sign::Mark(picture.livery(mark.side), mark.kind)), mark.kind.name()));
    let signs: Vec<_> = signs.into_iter().chain(marked).collect();
    let named = |room| signs.iter().filter_map(|&(sign, name)| Some(entry(sign?, name, room))).collect::<Vec<_>>();
    if !picture.marks.is_empty() {
        return shrunk_to_fit(pen, &named(120.0), layout);
    }
    let fits = |entries: &Vec<Entry>| height(entries, layout.room()) <= forces_height(layout.room());
    let entries = Some(named(220.0)).filter(fits).unwrap_or_else(|| named(80.0));
    // A key that leaves its second row empty sits next to the legend.
    let top = (layout.legend_top - height(&entries, layout.room())).max(layout.key_top);
    draw(pen, &entries, top, layout.room(), true);
}

/// The key's room depends on the map alone, and marks can make more entries than it was meant for.
fn shrunk_to_fit(pen: &mut Pen, entries: &[Entry], layout: &Layout) {
    let tall = |scale: f32| height(entries, layout.room() / scale) * scale;
    let fits = |&scale: &f32| tall(scale) <= forces_height(layout.room()) + 4.0;
    let scale = [1.0, 0.9, 0.8, 0.7, 0.6].into_iter().find(fits).unwrap_or(0.55);
    pen.at(Point(MARGIN * (1.0 - scale), layout.legend_top - tall(scale).max(ROW)), scale, |pen| {
        draw(pen, entries, 0.0, layout.room() / scale, true);
    });
}

/// About 0 0.
fn swatch(pen: &mut Pen, sign: Sign, detailed: bool) {
    let (middle, small, frame) = (Point::default(), Point(32.0, 20.0), rectangle(SWATCH * -0.5, SWATCH));
    match sign {
        Sign::Terrain(Look::River) if detailed => {
            pen.shape(&frame, OPEN, FAINT_INK, 0.8);
            pen.shape("M-18-2q9-7 18-2t18-2v9q-9 7-18 2t-18 2z", WATER, BANK, 1.0);
        }
        Sign::Terrain(look) => {
            pen.shape(&frame, look.tint(), FAINT_INK, 0.8);
            if detailed {
                pen.at(middle, if look == Look::Mountains { 0.65 } else { 0.9 }, |pen| look.stamp(pen, middle));
            }
        }
        Sign::Road if !detailed => pen.stroke("M-16 0h32", VERGE, 2.0),
        Sign::Road => scenery::road(pen, "M-14 0h28"),
        Sign::Crossing { bridge } => pen.at(middle, 0.65, |pen| {
            pen.fill(
                &rectangle(Point(-12.0, -18.0), Point(24.0, 36.0)),
                if bridge { WATER } else { Look::Mountains.tint() },
            );
            scenery::crossing(pen, middle, &[Point(1.0, 0.0), Point(-1.0, 0.0)], bridge);
            scenery::road(pen, "M-24 0h48");
        }),
        Sign::River(crossing) => river::swatch(pen, crossing),
        Sign::Town(size) => pen.at(Point(0.0, 2.0), if size == TownSize::City { 0.5 } else { 0.65 }, |pen| {
            scenery::sized_town(pen, middle, size)
        }),
        Sign::TownOnPicture(size) => underlay::town(pen, Point(8.0, 0.0), size),
        Sign::Fortress => pen.at(middle, 0.34, |pen| {
            scenery::walls(pen, middle);
            scenery::town(pen, middle);
        }),
        Sign::Mark(side, kind) => pen.at(Point(7.0, 0.0), 1.0, |pen| marks::sign(pen, side, kind)),
        Sign::Corps(side) => _ = counter::blank(pen, side, middle, small),
        Sign::Headquarters(side) => {
            let ink = counter::blank(pen, side, middle, Point(32.0, 16.0));
            counter::flag(pen, Point(-4.0, 5.5), &ink);
        }
        Sign::Sighting { side, old } => _ = counter::blank_sighting(pen, side, middle, small, old),
        Sign::Broken => counter::crack(pen, Point(8.0, 0.0)),
        Sign::Arrow(side, kind) => overlay::shaft_and_head(pen, &[Point(-14.0, 0.0), Point(18.0, 0.0)], side, kind),
        Sign::Battle => {
            pen.stroke(&rectangle(Point(-8.0, -12.0), Point(24.0, 24.0)), INK, 2.0);
            overlay::burst(pen, Point(4.0, 0.0), 10.0);
        }
    }
}
