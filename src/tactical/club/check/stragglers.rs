//! Bodies of troops behind the enemy's line. Those in hexes that touch are one body.

use std::collections::{BTreeMap, BTreeSet};

use super::{Checker, so_many};
use crate::{
    forces::Side,
    ground::Direction,
    tactical::club::{
        hex::{self, Hex},
        limit::Limit,
        position::{Fact, Kind, Position, State, Unit, men},
    },
};

/// The front as one side sees it.
struct Front {
    edge: Direction,
    /// At each place along that edge, the depth of its farthest hex.
    depths: BTreeMap<i32, i32>,
}

impl Front {
    fn of(position: &Position, side: Side) -> Self {
        let (edge, mut depths) = (position.edges[side.index()], BTreeMap::new());
        for hex in &position.front {
            let depth = depths.entry(hex.place_along(edge)).or_insert(i32::MIN);
            *depth = hex.depth_from(edge).max(*depth);
        }
        Self { edge, depths }
    }

    /// In half hexes, from the part of the front that is most nearly abreast.
    fn past(&self, hex: Hex) -> i32 {
        let place = hex.place_along(self.edge);
        let abreast = self.depths.range(..=place).next_back().into_iter().chain(self.depths.range(place..).next());
        let nearest = abreast.min_by_key(|&(along, depth)| (along.abs_diff(place), -depth));
        nearest.map_or(0, |(_, depth)| hex.depth_from(self.edge) - depth)
    }
}

fn can_straggle(unit: &Unit) -> bool {
    matches!(unit.kind, Kind::Battalion | Kind::Cavalry)
}

impl<'a> Checker<'a, '_> {
    pub fn stragglers(&mut self) {
        for side in Side::BOTH {
            let (position, front, figures) = (self.position, Front::of(self.position, side), &self.rules.stragglers);
            let is_behind = |hex| front.past(hex) >= 2 * figures.behind as i32;
            let has_troops = |hex| position.at(hex).any(|unit| unit.side == side && can_straggle(unit));
            let mut bodies = BTreeMap::<_, Vec<_>>::new();
            for (hex, number) in hex::patches(position.held(), |hex| has_troops(hex) && is_behind(hex)) {
                bodies.entry(number).or_default().extend(position.at(hex).filter(|unit| can_straggle(unit)));
            }
            let mut bound = Vec::new();
            for body in bodies.into_values() {
                let of = |kind| men(body.iter().copied().filter(|unit| unit.kind == kind));
                let (infantry, cavalry) = (of(Kind::Battalion), of(Kind::Cavalry));
                if infantry <= figures.raiders && cavalry < figures.cavalry {
                    let may_raid = infantry >= figures.infantry;
                    body.iter().for_each(|unit| self.straggler(unit, &front, infantry + cavalry, may_raid));
                    bound.extend(body);
                }
            }
            if !bound.is_empty() {
                self.way_home(side, &bound, &front);
            }
        }
    }

    fn straggler(&mut self, unit: &'a Unit, front: &Front, body: u32, may_raid: bool) {
        let (position, body) = (self.position, so_many(body));
        let is_homing = unit.at.depth_from(front.edge) < unit.start().depth_from(front.edge);
        if unit.state == State::Routed || (is_homing && unit.attack.is_none()) {
            return;
        }
        let fights = unit.attack.map(|(_, hex)| hex).filter(|&hex| position.at(hex).any(|enemy| enemy.kind.fights()));
        let holds = [unit.at, unit.start()].into_iter().any(|hex| position.ground_at(hex).is_built_up());
        let is_raiding = unit.attack.is_some() || unit.has(Fact::Raiding);
        let is_in_place =
            position.ground_at(unit.at).is_built_up() || (holds && unit.attack.is_some()) || unit.has(Fact::Raiding);
        let (limit, does) = match fights {
            _ if !may_raid && is_raiding => {
                (Limit::Straggler, "must make for its own lines, not attack or raid".into())
            }
            _ if !may_raid => (Limit::Straggler, "must make for its own lines, and has come no nearer".into()),
            Some(hex) => (Limit::Raider, format!("may not return to the fight, but attacks {hex}")),
            None if is_in_place => return,
            None => (Limit::Raider, "must hold a built-up hex or make for its own lines, and does neither".into()),
        };
        self.breach(limit, [unit], [], format!("Behind the enemy's line at {}, a body of {body} {does}.", unit.at));
    }

    /// There is a breach if the enemy, and not the ground alone, shuts them off from their side of the front.
    fn way_home(&mut self, side: Side, stragglers: &[&'a Unit], front: &Front) {
        let position = self.position;
        let enemies = |hex| position.at(hex).filter(move |unit| unit.side != side);
        let starts = || stragglers.iter().map(|unit| unit.at);
        let by_land = hex::patches(starts(), |hex| position.is_passable(hex));
        let pockets = hex::patches(starts(), |hex| position.is_passable(hex) && enemies(hex).next().is_none());
        let reaching_home = |patches: &BTreeMap<Hex, usize>| -> BTreeSet<usize> {
            patches.iter().filter(|&(&hex, _)| front.past(hex) <= 0).map(|(_, &number)| number).collect()
        };
        let (could_go, can_go) = (reaching_home(&by_land), reaching_home(&pockets));
        let mut shut_in = BTreeMap::<usize, (Vec<_>, BTreeSet<Hex>)>::new();
        for &unit in stragglers {
            let (land, pocket) = (by_land.get(&unit.at), pockets.get(&unit.at));
            if let Some(&pocket) =
                pocket.filter(|pocket| !can_go.contains(pocket) && land.is_some_and(|land| could_go.contains(land)))
            {
                shut_in.entry(pocket).or_default().0.push(unit);
            }
        }
        for (hex, pocket) in &pockets {
            if let Some((_, rim)) = shut_in.get_mut(pocket) {
                rim.extend(hex.neighbours().filter(|next| !pockets.contains_key(next)));
            }
        }
        for (units, rim) in shut_in.into_values() {
            let why = format!("The stragglers at {} are left no way to their own lines.", units[0].at);
            self.breach(Limit::WayHome, rim.into_iter().flat_map(enemies), units, why);
        }
    }
}
