//! What a player thinks a shot or an attack is worth, in enemy figures.

use super::table::Table;
use crate::{
    ground::Square,
    tactical::{
        grid::{
            ground,
            rules::{Manner, Special, Throw, Troop, Type},
        },
        referee::Working,
    },
};

/// For a gun or a piece of baggage that can be taken with no melee.
const PRIZE: f32 = 4.0;
/// The ways in 36 that two dice show at least 2, 3 and so on.
const AT_LEAST: [f32; 11] = [36.0, 35.0, 33.0, 30.0, 26.0, 21.0, 15.0, 10.0, 6.0, 3.0, 1.0];

impl Table<'_> {
    pub fn chance_to_pass(&self, unit: usize) -> f32 {
        let needs = self.rules.of(self.troops[unit].of).morale + self.troops[unit].lost;
        AT_LEAST.get((needs - 2).max(0) as usize).map_or(0.0, |ways| ways / 36.0)
    }

    /// Its rout would lose the battle, so it stays in reserve.
    pub fn is_precious(&self, unit: usize) -> bool {
        self.units[unit].is_leader && self.battle.victory.leader
    }

    /// Its side wins by getting baggage away, and not by attacking.
    pub fn is_escort(&self, unit: usize) -> bool {
        self.battle.victory.baggage.is_some_and(|(side, _)| side == self.units[unit].side)
    }

    /// The steps from a square to the nearest of the unit's own baggage.
    pub fn way_to_baggage(&self, unit: usize, square: Square) -> Option<i32> {
        let train = self.on_table(self.units[unit].side).filter(|&(piece, _)| self.troops[piece].of == Type::Baggage);
        train.map(|(_, at)| ground::steps(square, at)).min()
    }

    /// An escort gladly attacks whoever nears the baggage, and is loath to be drawn away from it.
    pub fn duty(&self, unit: usize, from: Square, at: Square) -> f32 {
        match [at, from].map(|square| self.is_escort(unit).then(|| self.way_to_baggage(unit, square)).flatten()) {
            [Some(..=2), _] => 1.5,
            [_, Some(4..)] => -1.5,
            _ => 0.0,
        }
    }

    /// A figure matters more as its unit nears a rout.
    fn harm(&self, throw: Throw, target: usize) -> f32 {
        let troop = &self.troops[target];
        let (hits, stamina) = (throw.dice * (7 - throw.needs).max(0), self.rules.of(troop.of).stamina);
        let (hits, stamina) = (hits as f32 / 6.0, stamina as f32);
        let figures = ((hits - (stamina - 1.0) / 2.0).max(hits / 4.0) / stamina).min(troop.figures as f32);
        let weight = match troop.of {
            _ if self.is_precious(target) => 3.0,
            of if of.is_gun() => 0.5,
            _ => 1.0,
        };
        figures * weight * (1.0 + troop.lost as f32 / 6.0)
    }

    fn harm_in(&self, throw: Throw, square: Square) -> f32 {
        match *self.within(square) {
            [target] => self.harm(throw, target),
            ref pair => {
                let shares = self.rules.share_dice(throw.dice, &self.troops_in(square));
                pair.iter().zip(shares).map(|(&target, dice)| self.harm(Throw { dice, ..throw }, target)).sum()
            }
        }
    }

    /// None if there is no such shot, or it could not hit.
    pub fn worth_of_shot(&self, unit: usize, from: Square, at: Square, manner: Manner) -> Option<f32> {
        let throw = self.rules.shot(&self.troops[unit], self.rules.range(from, at), manner, &mut Working::quiet())?;
        let is_target = self.enemy_in(at, unit).is_some_and(|target| self.troops[target].of != Type::Baggage);
        (throw.needs <= 6 && is_target && self.sees(unit, from, at)).then(|| self.harm_in(throw, at))
    }

    /// What it would do, less what it would suffer.
    pub fn worth_of_attack(&self, unit: usize, from: Square, at: Square) -> f32 {
        let attacker = Troop { in_rough: self.ground.land(from).is_rough(self.rules), ..self.troops[unit] };
        let (defenders, working) = (self.within(at), &mut Working::quiet());
        let mut worth = 0.0;
        for &defender in defenders {
            let troop = &self.troops[defender];
            if !troop.of.may_attack() {
                let fire = self.rules.shot(troop, 1, Manner::Closing, working).filter(|_| !troop.disordered);
                worth += PRIZE - fire.map_or(0.0, |throw| self.harm(throw, unit));
            } else if self.rules.may_counter_charge(troop) {
                worth -= self.harm(self.rules.attack(troop, working), unit);
            } else {
                worth -= self.harm(self.rules.defence(troop, &attacker, working), unit);
            }
        }
        let is_melee = defenders.iter().any(|&defender| self.troops[defender].of.may_attack());
        worth + if is_melee { self.harm_in(self.rules.attack(&attacker, working), at) } else { 0.0 }
    }

    /// A slippery unit meets only a charge that it should beat.
    pub fn would_counter_charge(&self, unit: usize, attacker: usize) -> bool {
        let blow = |by: usize, on| self.harm(self.rules.attack(&self.troops[by], &mut Working::quiet()), on);
        !self.troops[unit].of.has(Special::Slippery) || blow(unit, attacker) >= blow(attacker, unit)
    }

    pub fn would_rather_shoot(&self, unit: usize, target: usize) -> bool {
        self.square(unit).zip(self.square(target)).is_some_and(|(from, at)| self.worth_of_attack(unit, from, at) < 0.3)
    }
}
