//! The map of a turn: the table as the turn left it, and the marks of what was done.

use super::table::{Deed, Fate, How, Table};
use crate::{
    forces::{Arm, Side},
    ground::{Going, Square},
    tactical::{
        geometry::{Base, Point},
        grid::ground::{Ground, Land, centre},
        scene::{Condition, Mark, Piece, Scene, Symbol, tally},
        scenery::{Cover, Patch, Scenery},
    },
};

/// With more units than this, a map has room only for their numbers.
const MOST_NAMED: usize = 40;

/// `start` is where the turn begins in the record.
pub fn of(table: &Table<'_>, start: usize) -> Scene {
    let (battle, ground, deeds) = (table.battle, table.ground, &table.record[start..]);
    let lost = tally(&battle.sides, |side| table.units_lost(side));
    let baggage = battle.victory.baggage.map(|(side, _)| {
        format!(" Baggage: {} away, {} taken.", table.baggage(side, Fate::Safe), table.baggage(side, Fate::Taken))
    });
    let standing = Side::BOTH.into_iter().flat_map(|side| table.on_table(side));
    let routed = deeds.iter().filter_map(|deed| match *deed {
        Deed::Gone { unit, at, fate: Fate::Routed | Fate::Destroyed } if table.is_empty(at) => Some((unit, at)),
        _ => None,
    });
    Scene {
        battle: battle.name.clone(),
        when: format!("turn {}", table.turn),
        caption: format!(
            "Units lost: {lost}.{} North is up. A shaken unit is in disorder.",
            baggage.unwrap_or_default()
        ),
        size: Point::new(ground.columns.into(), ground.rows.into()),
        ruling: 1.0,
        scenery: scenery(ground),
        sides: battle.sides.clone(),
        pieces: routed.chain(standing).map(|(unit, at)| piece(table, unit, at)).collect(),
        marks: deeds.iter().flat_map(|deed| marks(table, deed)).chain(margins(ground)).collect(),
    }
}

/// Pike stand deep and shot stand wide. Each faces an enemy that it touches, or else away from its own edge.
fn piece(table: &Table<'_>, unit: usize, at: Square) -> Piece {
    let (troop, ways, is_gone) = (table.troops[unit], table.ways(unit), table.square(unit).is_none());
    let has_enemy = |&way: &_| table.ground.step(at, way).is_some_and(|next| table.enemy_in(next, unit).is_some());
    let facing = Point::of(if is_gone { ways[3] } else { ways.into_iter().find(has_enemy).unwrap_or(ways[0]) });
    let (width, depth) = match troop.of.arm() {
        Some(Arm::Infantry) if troop.of.carries_pikes() => (0.52, 0.46),
        Some(Arm::Infantry) => (0.7, 0.24),
        Some(Arm::Cavalry) => (0.62, 0.36),
        Some(Arm::Artillery) | None => (0.36, 0.3),
    };
    let ahead = match *table.within(at) {
        [first, _] if first == unit => 0.28,
        [_, _] => -0.18,
        _ => 0.08,
    };
    let star = if table.units[unit].is_leader { "★" } else { "" };
    let kind = if table.units.len() > MOST_NAMED { "" } else { troop.of.short() };
    Piece {
        side: table.units[unit].side,
        symbol: troop.of.arm().map_or(Symbol::Baggage, Symbol::Troops),
        base: Base { centre: centre(at) + facing * ahead, facing, width, depth },
        label: format!("{star}{} {kind}", table.units[unit].id).trim_end().into(),
        condition: match (is_gone, troop.disordered) {
            (true, _) => Condition::Routed,
            (_, true) => Condition::Shaken,
            _ => Condition::Steady,
        },
        hits: troop.lost as u32,
    }
}

fn marks(table: &Table<'_>, deed: &Deed) -> Vec<Mark> {
    match *deed {
        Deed::Moved { unit, from, ref path, how } => {
            let (side, fled) = (table.units[unit].side, matches!(how, How::Retreat | How::Repulsed | How::Slip));
            let steps: Vec<_> = [&from].into_iter().chain(path).zip(path).collect();
            // An arrow for each straight leg, the last of them stopping short of the unit.
            let legs = steps.chunk_by(|one, next| one.0.side_facing(*one.1) == next.0.side_facing(*next.1));
            let arrow = |leg: &[(&Square, &Square)]| {
                let (start, end) = (*leg.first()?.0, *leg.last()?.1);
                let (from, short) = (centre(start), if path.last() == Some(&end) { 0.3 } else { 0.0 });
                let to = centre(end) - from.toward(centre(end))? * short;
                Some(Mark::Moved { side, from, to, fled })
            };
            legs.filter_map(arrow).collect()
        }
        Deed::Shot { line: [from, to], .. } => vec![Mark::Fired { from: centre(from), to: centre(to) }],
        Deed::Fought { line: [from, to], .. } => vec![Mark::Fought((centre(from) + centre(to)) * 0.5)],
        Deed::Gone { at, fate: Fate::Taken, .. } => vec![Mark::Fought(centre(at) - Point::new(0.3, 0.3))],
        _ => Vec::new(),
    }
}

/// The columns' letters and the rows' numbers, just outside the table.
fn margins(ground: &Ground) -> impl Iterator<Item = Mark> {
    let out = f32::from(ground.columns.max(ground.rows)) / 200.0;
    let label = |x, y, text| Mark::Label { at: Point::new(x, y), text };
    let letters = (0..ground.columns).map(move |at| label(f32::from(at) + 0.5, -0.6 * out, Square::column_letters(at)));
    letters.chain((0..ground.rows).map(move |at| label(-2.2 * out, f32::from(at) + 0.5 + out, (at + 1).to_string())))
}

/// Like squares are drawn as one patch where they make a block.
fn scenery(ground: &Ground) -> Scenery {
    let mut blocks: Vec<(Land, Square, Square)> = Vec::new();
    for (row, lands) in (0..).zip(ground.lands.chunks(ground.columns.into())) {
        let mut column = 0;
        for run in lands.chunk_by(|one, other| one == other) {
            let (first, last) = (Square::new(column, row), Square::new(column + run.len() as u16 - 1, row));
            let is_above = |(land, top, foot): &&mut (Land, Square, Square)| {
                *land == run[0] && top.column == first.column && foot.offset(0, 1) == Some(last)
            };
            match blocks.iter_mut().find(is_above) {
                Some(block) => block.2 = last,
                None => blocks.push((run[0], first, last)),
            }
            column = last.column + 1;
        }
    }
    let mut patches: Vec<_> = blocks.into_iter().filter_map(patch).collect();
    // Stones tell a ford from deep water.
    patches.extend(ground.squares().filter(|&square| ground.land(square) == Land::Ford).map(|square| Patch {
        cover: Cover::Broken,
        area: Base::upright(centre(square), 0.45, 0.45),
        going: Going::Difficult,
        name: None,
    }));
    patches.extend(ground.names.iter().map(|(square, name)| {
        let area = Base::upright(centre(*square), 0.01, 0.01);
        Patch { cover: Cover::Hill, area, going: Going::Open, name: Some(name.clone()) }
    }));
    // The names go underneath, so that only their lettering shows.
    patches.sort_by_key(|patch| patch.name.is_none());
    Scenery { patches, roads: ground.roads.clone(), crossings: Vec::new() }
}

fn patch((land, first, last): (Land, Square, Square)) -> Option<Patch> {
    let cover = match land {
        Land::Open => return None,
        Land::Hill => Cover::Hill,
        Land::Rough => Cover::Broken,
        Land::Marsh => Cover::Marsh,
        Land::Ford | Land::Water => Cover::Water,
        Land::Wood | Land::Obstacle => Cover::Woods,
        Land::Building => Cover::Buildings,
        Land::Mountain => Cover::Mountains,
    };
    let size = centre(last) - centre(first) + Point::new(1.0, 1.0);
    let (width, depth) = match land {
        Land::Obstacle if size.x >= size.y => (size.x, size.y - 0.75),
        Land::Obstacle => (size.x - 0.75, size.y),
        _ => (size.x, size.y),
    };
    let going = if matches!(cover, Cover::Water | Cover::Mountains) { Going::Blocked } else { Going::Difficult };
    Some(Patch { cover, area: Base::upright((centre(first) + centre(last)) * 0.5, width, depth), going, name: None })
}
