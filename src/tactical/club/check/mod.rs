//! Every breach in a position. Each rule looks only at the hexes around a unit, so the cost grows with the units.

mod attacks;
mod skirmishers;
mod stragglers;
mod ways;

use std::collections::{BTreeMap, BTreeSet};

use super::{
    figures::Rules,
    hex::{self, Hex},
    limit::{Level, Limit},
    position::{Ground, Kind, Position, Unit, men},
};
use crate::words;

pub struct Finding<'a> {
    pub limit: Limit,
    /// All of one side.
    pub offenders: Vec<&'a Unit>,
    /// Those against whom it is, or from whom it is measured.
    pub others: Vec<&'a Unit>,
    pub why: String,
}

impl<'a> Finding<'a> {
    pub fn units(&self) -> impl Iterator<Item = &'a Unit> {
        self.offenders.iter().chain(&self.others).copied()
    }
}

struct Checker<'a, 'r> {
    position: &'a Position,
    rules: &'r Rules,
    level: Level,
    /// The protected hexes, each with the number of its patch.
    cover: BTreeMap<Hex, usize>,
    /// By side and leash, the patches that a battalion or battery has within reach.
    anchored: BTreeMap<(usize, u32), BTreeSet<usize>>,
    found: Vec<Finding<'a>>,
}

/// In the order of the rules.
pub fn breaches<'a>(position: &'a Position, rules: &Rules, level: Level) -> Vec<Finding<'a>> {
    let cover = hex::patches(position.ground.keys().copied(), |hex| is_protected(position, rules, hex));
    let mut checker = Checker { position, rules, level, cover, anchored: BTreeMap::new(), found: Vec::new() };
    for unit in position.units() {
        match unit.kind {
            Kind::Battalion => checker.disordered_infantry(unit),
            Kind::Skirmishers => checker.skirmishers(unit),
            Kind::Cavalry => checker.charge(unit),
            Kind::Guns => checker.guns(unit),
            Kind::Wagon => checker.wagon(unit),
            Kind::Officer => {}
        }
        checker.disordered_attack(unit);
        checker.night(unit);
    }
    for hex in position.held() {
        checker.stack(hex);
        checker.melee(hex);
        checker.retreat(hex);
    }
    checker.stragglers();
    checker.found.sort_by_key(|finding| finding.limit);
    checker.found
}

pub fn is_protected(position: &Position, rules: &Rules, hex: Hex) -> bool {
    match position.ground_at(hex) {
        Ground::Building => {
            position.at(hex).all(|unit| matches!(unit.kind, Kind::Skirmishers | Kind::Officer | Kind::Battalion))
                && men(position.of_kind(hex, Kind::Battalion)) < rules.building
        }
        ground => ground.is_built_up() || ground.is_wooded(),
    }
}

impl<'a> Checker<'a, '_> {
    /// Noted only if the level has that limit, and the offenders' side is being checked.
    fn breach(
        &mut self,
        limit: Limit,
        offenders: impl IntoIterator<Item = &'a Unit>,
        others: impl IntoIterator<Item = &'a Unit>,
        why: String,
    ) {
        let offenders: Vec<_> = offenders.into_iter().collect();
        let is_checked = |unit: &&Unit| self.position.turn.is_none_or(|side| side == unit.side);
        if self.level.has(limit) && offenders.first().is_some_and(is_checked) {
            self.found.push(Finding { limit, offenders, others: others.into_iter().collect(), why });
        }
    }

    fn is_covered(&self, hex: Hex) -> bool {
        self.cover.contains_key(&hex)
    }

    fn has_officer(&self, unit: &Unit) -> bool {
        self.position.holds(unit.at, Kind::Officer)
    }

    /// The nearest enemy of that sort within reach.
    fn enemy_near(&self, unit: &Unit, reach: u32, is_it: impl Fn(&Unit) -> bool) -> Option<&'a Unit> {
        let enemies = self.position.near(unit.at, reach, unit.side.enemy());
        enemies.filter(|enemy| is_it(enemy)).min_by_key(|enemy| enemy.at.distance(unit.at))
    }
}

fn so_many(men: u32) -> String {
    words::count(men, "man", "men")
}
