//! From a campaign's brigades to units of figures, and their places on the table.

use super::{
    battle::{Battle, Start, Unit, Victory},
    ground::{self, Ground},
    rules::{Rules, Troop},
};
use crate::{
    forces::{Arm, BrigadeState, Side},
    ground::Direction,
    tactical::{
        FormUnit, TableCorps, TableSetup, UnitForm,
        conversion::{self, Part},
        geometry::Point,
    },
};

/// A unit, and the part of a brigade that it stands for.
pub struct Mustered<'a> {
    pub part: Part<'a>,
    pub troop: Troop,
}

/// A unit that is short of men is short of figures. A shaken or routed brigade's units begin in disorder.
pub fn units<'a>(setup: &'a TableSetup, rules: &Rules) -> Vec<Mustered<'a>> {
    let scale = &rules.scale;
    let parts = conversion::parts(setup, |brigade| scale.men[brigade.arm as usize] as u32);
    let mut units = Vec::new();
    for corps in parts.chunk_by(|one, other| one.corps.id == other.corps.id) {
        let mut foot_so_far = 0;
        for &part in corps {
            let of = scale.named(part.brigade).unwrap_or_else(|| {
                let of = scale.type_of(part.brigade, foot_so_far);
                foot_so_far += usize::from(part.brigade.arm == Arm::Infantry);
                of
            });
            let (full, men) = (i64::from(rules.full_figures(of)), i64::from(scale.men[part.brigade.arm as usize]));
            let figures = ((i64::from(part.men) * full + men / 2) / men).min(part.men.into()).clamp(1, full) as i32;
            let troop = Troop { disordered: part.brigade.state != BrigadeState::Formed, ..Troop::new(of, figures) };
            units.push(Mustered { part, troop });
        }
    }
    units
}

pub fn form<'a>(setup: &'a TableSetup, rules: &Rules) -> UnitForm<'a> {
    let row = |Mustered { part, troop }| FormUnit {
        name: part.name(),
        kind: troop.of.title(),
        strength: troop.figures as u32,
        guns: None,
        part,
    };
    let units = units(setup, rules).into_iter().map(row).collect();
    let note = "Prisoners are lost too, and a gun that was taken has lost all its figures.";
    UnitForm::new(["figure", "figures"], note, units).calling_shaken("disordered")
}

/// The edge that a corps came on by, or else the one that lies away from the enemy.
pub fn home_of(setup: &TableSetup, side: Side, corps: &TableCorps) -> Direction {
    let middle = |side| Point::middle(setup.side(side).corps.iter().map(|corps| setup.entry_of(&corps.arrival)));
    let away = middle(side).unwrap_or_default() - middle(side.enemy()).unwrap_or_default();
    let lean = |way: &Direction| Point::of(*way).dot(away);
    let fallback = [Direction::West, Direction::East][side.index()];
    let best = Direction::ALL.into_iter().fold(fallback, |best, way| if lean(&way) > lean(&best) { way } else { best });
    corps.arrival.edge.unwrap_or(best)
}

/// Its units are in the same order as `mustered`.
pub fn battle(setup: &TableSetup, rules: Rules, mustered: &[Mustered<'_>]) -> Battle {
    let ground = Ground::of(setup, rules.scale.squares);
    let corps = mustered.chunk_by(|one, other| one.part.corps.id == other.part.corps.id);
    Battle {
        name: setup.name.clone(),
        sides: setup.side_names(),
        units: corps.flat_map(|corps| draw_up(setup, &rules, &ground, corps)).collect(),
        turns: u32::from(setup.moves()) * rules.scale.turns_to_a_move,
        first: None,
        victory: Victory::usual(&rules),
        tells_losses: false,
        rules,
        ground,
    }
}

/// Guns in the middle, foot on either hand and horse on the wings, in as many lines as its frontage needs.
fn draw_up(setup: &TableSetup, rules: &Rules, ground: &Ground, units: &[Mustered<'_>]) -> Vec<Unit> {
    let Part { side, corps, .. } = units[0].part;
    let square_at = |inches: Point| ground.nearest(inches * (f32::from(ground.columns) / setup.inches().x));
    let (home, anchor) = (home_of(setup, side, corps), square_at(setup.entry_of(&corps.arrival)));
    let board = usize::from(rules.scale.squares);
    let edge =
        usize::from(if matches!(home, Direction::North | Direction::South) { ground.columns } else { ground.rows });
    let frontage = (edge / setup.side(side).corps.len()).clamp(board, 2 * board + 1);
    let lines = units.len().div_ceil(frontage);
    let mut order: Vec<_> = (0..units.len()).collect();
    order.sort_by_key(|&at| [1, 2, 0][units[at].part.brigade.arm as usize]);
    let mut slots = vec![0; units.len()];
    order.into_iter().enumerate().for_each(|(slot, at)| slots[at] = slot);
    let unit = |(Mustered { part, troop }, slot): (&Mustered<'_>, usize)| {
        // The files are filled outward, two on one hand and two on the other, so that pike and shot alternate.
        let (file, line) = (slot / lines, slot % lines);
        let (out, is_swapped) = (file.div_ceil(2) as f32, file.div_ceil(2).is_multiple_of(2));
        let across = if file.is_multiple_of(2) == is_swapped { out } else { -out };
        let back = line as f32 - if corps.arrival.edge.is_some() { 1.0 } else { 0.0 };
        let wanted = ground::centre(anchor) + Point::of(home).right() * across + Point::of(home) * back;
        let arrives = corps.arrival.edge.map(|edge| (corps.first_turn(rules.scale.turns_to_a_move), edge));
        Unit {
            id: part.name(),
            name: part.brigade.name.clone(),
            command: corps.name.clone(),
            side,
            troop: *troop,
            home,
            start: Start { square: ground.nearest(wanted), anchor, arrives },
            holds: !corps.intent.is_march(),
            objective: square_at(setup.centre_of(corps.objective)),
            is_leader: false,
        }
    };
    units.iter().zip(slots).map(unit).collect()
}
