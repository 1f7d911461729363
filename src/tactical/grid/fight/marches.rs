//! Coming onto the table, and moving up.

use super::table::{Deed, Fate, How, Place, Table};
use crate::{
    forces::{Arm, Side},
    ground::Square,
    tactical::grid::{
        ground::{self, NO_WAY},
        rules::Type,
    },
};

/// Troops come on no farther than this from their edge.
const DEEPEST_ENTRY: i32 = 1;

/// For one side's turn: how far each square is from the enemy, and from an enemy whom horse would care to charge.
pub struct Bearings {
    to_any: Vec<i32>,
    to_prey: Vec<i32>,
    pikes: Vec<Square>,
    /// The pace of the slowest foot, which the horse keeps to on the approach.
    pace: Option<i32>,
}

impl Bearings {
    pub fn distance(&self, table: &Table<'_>, unit: usize, square: Square) -> i32 {
        let index = table.ground.index(square);
        let prey = Some(self.to_prey[index]).filter(|&far| far < NO_WAY && table.troops[unit].of.is_horse());
        prey.unwrap_or(self.to_any[index])
    }
}

impl Table<'_> {
    /// A way round is better than a wait behind friends.
    fn hindrance(&self, square: Square) -> i32 {
        if self.is_empty(square) { 1 } else { 3 }
    }

    pub fn bearings(&self, side: Side) -> Bearings {
        let enemies = self.on_table(side.enemy());
        let (pikes, prey): (Vec<_>, Vec<_>) =
            enemies.clone().partition(|&(unit, _)| self.rules.has_pikes(&self.troops[unit]));
        let cost = |square| self.hindrance(square);
        let foot =
            self.on_table(side).map(|(unit, _)| self.troops[unit].of).filter(|of| of.arm() == Some(Arm::Infantry));
        Bearings {
            to_any: self.ground.distances(enemies.map(|(_, at)| at), cost),
            to_prey: self.ground.distances(prey.into_iter().map(|(_, at)| at), cost),
            pikes: pikes.into_iter().map(|(_, at)| at).collect(),
            pace: foot.map(|of| self.rules.of(of).moves).min(),
        }
    }

    pub fn march(&mut self, unit: usize, bearings: &Bearings) -> Option<()> {
        let (here, of) = (self.square(unit)?, self.troops[unit].of);
        let (moves, is_engaged) = (self.rules.of(of).moves, self.is_roused);
        let reach = self.reach(unit, bearings.pace.filter(|_| !is_engaged).map_or(moves, |pace| pace.clamp(1, moves)));
        let to_objective = (bearings.distance(self, unit, here) == NO_WAY)
            .then(|| self.ground.distances([self.units[unit].objective].into_iter(), |at| self.hindrance(at)));
        let stands_off = self.rules.of(of).range().min(if of.is_gun() { 3 } else { 2 });
        let cost = |&(square, steps): &(Square, i32)| {
            let far = to_objective.as_ref().map(|distances| distances[self.ground.index(square)]);
            let fears_pikes = of.is_horse() && bearings.pikes.iter().any(|&at| ground::steps(square, at) <= 3);
            let drawbacks = [
                (
                    12,
                    of.carries_pikes() && self.ground.land(square).is_rough(self.rules) && self.gap(unit, square) <= 3,
                ),
                (15, fears_pikes),
                (25, stands_off > 1 && self.gap(unit, square) < stands_off),
                (12, self.within(square).iter().any(|&other| other != unit)),
            ];
            let drawbacks: i32 = drawbacks.into_iter().map(|(cost, applies)| cost * i32::from(applies)).sum();
            10 * far.unwrap_or_else(|| bearings.distance(self, unit, square)) + steps + drawbacks
        };
        self.shift(unit, reach.cheapest(cost), How::March);
        None
    }

    /// An escort keeps beside the baggage, on the side toward the enemy.
    pub fn screen(&mut self, unit: usize) -> Option<()> {
        let reach = self.reach(unit, self.rules.of(self.troops[unit].of).moves);
        let (side, mut costs) = (self.units[unit].side, Vec::new());
        let is_in_the_way = |square: Square| {
            self.on_table(side).any(|(piece, at)| {
                self.troops[piece].of == Type::Baggage && at.toward(self.units[piece].home) == Some(square)
            })
        };
        for (square, steps) in reach.ends().filter(|&(square, steps)| steps == 0 || self.is_empty(square)) {
            let stray = (self.way_to_baggage(unit, square)? - 1).max(0);
            let exposure = if self.is_precious(unit) { -self.gap(unit, square) } else { self.gap(unit, square) };
            costs.push((6 * stray + 2 * exposure + steps + 20 * i32::from(is_in_the_way(square)), square));
        }
        let (_, to) = costs.into_iter().min_by_key(|&(cost, _)| cost)?;
        self.shift(unit, reach.path_to(to), How::March);
        None
    }

    /// Baggage makes for its edge, and leaves the table from there.
    pub fn drive(&mut self, unit: usize, bearings: &Bearings) -> Option<()> {
        let (edge, moves) = (self.units[unit].home, self.rules.of(Type::Baggage).moves);
        if self.ground.depth(self.square(unit)?, edge) == 0 && moves > 0 {
            self.remove(unit, Fate::Safe);
            return None;
        }
        let is_exit = |&square: &Square| self.ground.depth(square, edge) == 0 && self.ground.land(square).is_passable();
        let is_held = |square| self.within(square).iter().any(|&other| self.troops[other].of != Type::Baggage);
        let distances =
            self.ground.distances(self.ground.squares().filter(is_exit), |square| if is_held(square) { 4 } else { 1 });
        let reach = self.reach(unit, moves);
        let cost = |&(square, _): &(Square, i32)| {
            (distances[self.ground.index(square)], -bearings.distance(self, unit, square))
        };
        self.shift(unit, reach.cheapest(cost), How::March);
        None
    }

    /// Those who are due, as far as there is room. Coming on is their move, and the rest wait for another turn.
    pub fn bring_on(&mut self, side: Side) {
        let is_due = |&unit: &usize| {
            self.places[unit] == Place::Coming
                && self.units[unit].start.arrives.map_or(0, |(turn, _)| turn) <= self.turn
        };
        let (due, mut walks) = (self.of_side(side).filter(is_due).collect::<Vec<_>>(), None);
        let mut fixed_guns = Vec::new();
        for unit in due {
            if let Some(square) = self.room_for(unit, &mut walks) {
                self.record.push(Deed::Acts(unit));
                self.place(unit, square);
                fixed_guns.extend(Some(unit).filter(|_| self.troops[unit].of == Type::HeavyGun));
            }
        }
        if self.turn > 0 {
            fixed_guns.into_iter().for_each(|gun| self.emplace(gun));
        }
    }

    /// `walks` keeps the distances from the last anchor, which a whole command shares.
    fn room_for(&self, unit: usize, walks: &mut Option<(Square, Vec<i32>)>) -> Option<Square> {
        let start = self.units[unit].start;
        if start.square == start.anchor
            && self.ground.land(start.square).is_passable()
            && self.has_room(start.square, unit)
        {
            return Some(start.square);
        }
        let squares = || self.ground.squares().filter(|&square| self.ground.land(square).is_passable());
        if walks.as_ref().is_none_or(|(anchor, _)| *anchor != start.anchor) {
            let firm = squares().min_by_key(|&square| ground::steps(square, start.anchor));
            *walks = Some((start.anchor, self.ground.distances(firm.into_iter(), |_| 1)));
        }
        let (_, walks) = walks.as_ref()?;
        let is_near_edge =
            |square| start.arrives.is_none_or(|(_, edge)| self.ground.depth(square, edge) <= DEEPEST_ENTRY);
        let [_, hand, _, home] = self.ways(unit);
        let cost = |&square: &Square| {
            let detour = walks[self.ground.index(square)] - ground::steps(square, start.anchor);
            let off = square.distance_squared(start.square) as i32 + 4 * detour;
            (off, self.ground.depth(square, home), self.ground.depth(square, hand))
        };
        let is_free = |&square: &Square| self.is_empty(square) && walks[self.ground.index(square)] < NO_WAY;
        squares().filter(|&square| is_near_edge(square)).filter(is_free).min_by_key(cost)
    }

    /// A heavy gun's one move, to where it commands the most ground to its front.
    pub fn emplace(&mut self, gun: usize) {
        let Some(here) = self.square(gun) else { return };
        let (reach, home) = (self.reach(gun, self.rules.emplacing_move), self.units[gun].home);
        let is_ahead = |&square: &Square| self.ground.depth(square, home) > self.ground.depth(here, home) + 2;
        let view = |from| self.ground.squares().filter(is_ahead).filter(|&to| self.sees(gun, from, to)).count() as i32;
        let free = reach.ends().filter(|&(square, steps)| steps == 0 || self.is_empty(square));
        let best = free.min_by_key(|&(square, steps)| 8 * steps - view(square));
        self.shift(gun, best.map(|(square, _)| reach.path_to(square)).unwrap_or_default(), How::Emplace);
    }
}
