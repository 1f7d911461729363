//! A scene's scenery, in the campaign map's own tints and signs.

use super::move_map::Scale;
use crate::{
    draw::{
        look::{BANK, Look, OPEN, ROAD, RULE, SHALLOWS, VERGE},
        pen::{INK, PAPER, Pen, Point as Pixel, circle, rectangle},
    },
    ground::{Crossing, Going},
    tactical::{
        TableSetup,
        geometry::{Base, Point},
        scene::Scene,
        scenery::{Cover, Patch, Scenery},
    },
};

const TOWN_TINT: &str = "#e6d5b8";

fn look(cover: Cover) -> Option<Look> {
    match cover {
        Cover::Woods => Some(Look::Woods),
        Cover::Hill => Some(Look::Hills),
        Cover::Broken => Some(Look::Broken),
        Cover::Marsh => Some(Look::Marsh),
        Cover::Water => Some(Look::Water),
        Cover::Mountains => Some(Look::Mountains),
        Cover::Buildings => None,
    }
}

/// The bare table, with 0 0 at its north-west corner and each board so many pixels across.
pub fn table(pen: &mut Pen, setup: &TableSetup, board: f32) {
    let scale = Scale { origin: Pixel::default(), times: board / setup.board_inches() };
    draw(pen, &Scenery::of(setup), setup.inches(), scale);
}

pub(super) fn draw(pen: &mut Pen, scenery: &Scenery, size: Point, scale: Scale) {
    let patches = &scenery.patches;
    let looks: std::collections::BTreeSet<_> = patches.iter().filter_map(|patch| look(patch.cover)).collect();
    looks.into_iter().for_each(|look| look.define(pen));
    pen.fill(&rectangle(scale.at(Point::default()), scale.at(size) - scale.at(Point::default())), OPEN);
    // All the banks go first, so that one water runs into the next.
    for patch in patches.iter().filter(|patch| patch.cover == Cover::Water) {
        pen.stroke(&scale.outline(&patch.area), BANK, 3.0);
    }
    patches.iter().for_each(|patch| tint(pen, patch, scale));
    patches.iter().for_each(|patch| signs(pen, scenery, patch, scale));
    roads(pen, scenery, scale);
    scenery.crossings.iter().for_each(|(span, crossing)| wash(pen, span, *crossing, scale));
}

/// A ford's shallows and stones, or the cross on a broken bridge.
fn wash(pen: &mut Pen, span: &Base, crossing: Crossing, scale: Scale) {
    let at = |along: f32, aside: f32| {
        scale.at(span.centre + span.facing * (along * span.depth) + span.facing.right() * (aside * span.width))
    };
    match crossing {
        Crossing::Bridge => {}
        Crossing::Ford => {
            pen.fill(&scale.outline(&Base { depth: span.depth * 0.62, ..*span }), SHALLOWS);
            let stones = (-2..=2).flat_map(|step: i8| [-0.2, 0.2].map(|aside| at(f32::from(step) * 0.22, aside)));
            pen.fill(&stones.map(|stone| circle(stone, 2.2)).collect::<String>(), VERGE);
        }
        Crossing::BrokenBridge => {
            let cross = format!("M{}L{}M{}L{}", at(-0.25, -0.2), at(0.25, 0.2), at(-0.25, 0.2), at(0.25, -0.2));
            pen.stroke(&cross, "#b0302a", 3.5);
        }
    }
}

fn tint(pen: &mut Pen, patch: &Patch, scale: Scale) {
    let colour = look(patch.cover).map_or(TOWN_TINT, Look::tint);
    if patch.going == Going::Blocked || patch.going == Going::Open && patch.cover == Cover::Water {
        return pen.shape(&scale.outline(&patch.area), colour, colour, 0.5);
    }
    // A thick edge with round joints makes round corners.
    let round = (patch.area.width.min(patch.area.depth) * scale.times / 2.0).min(36.0);
    let less = round / scale.times;
    let inner = Base { width: patch.area.width - less, depth: patch.area.depth - less, ..patch.area };
    let paint = format_args!(r#"fill="{colour}" stroke="{colour}" stroke-width="{round}" stroke-linejoin="round""#);
    pen.path(&scale.outline(&inner), paint);
}

/// Trees, houses and the like in staggered rows, off the roads.
fn signs(pen: &mut Pen, scenery: &Scenery, patch: &Patch, scale: Scale) {
    if patch.cover == Cover::Water && patch.going == Going::Open {
        return;
    }
    let is_built = patch.cover == Cover::Buildings;
    let apart = match patch.cover {
        Cover::Buildings => 16.0,
        Cover::Woods => 30.0,
        _ => 52.0,
    } / scale.times;
    let Base { centre, facing, width, depth } = patch.area;
    // An even number of houses leaves the streets clear.
    let count = |length: f32| {
        if is_built { (length / apart / 2.0).max(1.0) as usize * 2 } else { (length / apart).max(1.0) as usize }
    };
    let (across, down) = (count(width), count(depth));
    for (row, column) in (0..down).flat_map(|row| (0..across).map(move |column| (row, column))) {
        let share = |place: usize, of: usize| (place as f32 + 0.5) / of as f32 - 0.5;
        let stagger = if across > 1 && !is_built { [0.15, -0.15][row % 2] * apart } else { 0.0 };
        let at =
            centre + facing.right() * (share(column, across) * width + stagger) - facing * (share(row, down) * depth);
        let by_road = |road: &Base| {
            Base { width: 0.0, ..*road }.distance_to(at) * scale.times < if is_built { 5.0 } else { 11.0 }
        };
        if scenery.roads.iter().any(by_road) || scenery.cover_at(at) != Some(patch.cover) {
            continue;
        }
        match look(patch.cover) {
            Some(look) => look.stamp(pen, scale.at(at)),
            None => {
                let size = [Pixel(11.0, 7.0), Pixel(7.0, 10.0), Pixel(9.0, 8.0)][(row * 2 + column) % 3];
                pen.shape(&rectangle(scale.at(at) - size * 0.5, size), "#c58a72", "#6b4a3a", 0.8);
            }
        }
    }
}

fn roads(pen: &mut Pen, scenery: &Scenery, scale: Scale) {
    let (mut line, mut bridges) = (String::new(), String::new());
    for road in &scenery.roads {
        let start = road.centre - road.facing * ((road.depth - road.width) / 2.0);
        line += &format!("M{}L{}", scale.at(start), scale.at(road.front()));
        if scenery.patch_at(start).is_some_and(|patch| patch.cover == Cover::Water) {
            bridges += &format!("M{}L{}", scale.at(start), scale.at(start + road.facing * (road.width * 0.4)));
        }
    }
    for (span, _) in scenery.crossings.iter().filter(|(_, crossing)| *crossing == Crossing::Bridge) {
        bridges += &format!("M{}L{}", scale.at(span.centre - span.facing * (span.depth / 2.0)), scale.at(span.front()));
    }
    pen.stroke(&bridges, INK, 26.0);
    pen.stroke(&bridges, PAPER, 20.0);
    pen.group(r#"stroke-linecap="round""#, |pen| {
        pen.stroke(&line, VERGE, 7.6);
        pen.stroke(&line, ROAD, 4.4);
    });
}

pub(super) fn rule(pen: &mut Pen, scene: &Scene, scale: Scale) {
    let line = |from, to| format!("M{}L{}", scale.at(from), scale.at(to));
    let steps = |length: f32| (1..(length / scene.ruling).round() as u32).map(|step| step as f32 * scene.ruling);
    let down = steps(scene.size.x).map(|x| line(Point::new(x, 0.0), Point::new(x, scene.size.y)));
    let across = steps(scene.size.y).map(|y| line(Point::new(0.0, y), Point::new(scene.size.x, y)));
    pen.stroke(&down.chain(across).collect::<String>(), RULE, 0.8);
}
