//! The program as a player: what each unit does with its turn.

use super::{
    charges::Charge,
    marches::Bearings,
    table::{Deed, How, Table, Why},
};
use crate::{
    forces::Side,
    ground::Square,
    tactical::grid::{
        ground,
        rules::{Manner, Special, Type},
    },
};

/// A unit that is free to advance does so sooner than do something worth less than this.
const WORTH_A_HALT: f32 = 0.2;
/// What an advancing unit adds to an attack's worth: for the ground, and for the day that is slipping away.
const ZEAL: [f32; 2] = [0.25, 0.6];

#[derive(Clone, Copy)]
enum Plan {
    Attack { from: Square, at: Square },
    Shoot { from: Square, at: Square, manner: Manner },
    ShootAndFallBack { at: Square },
}

impl Table<'_> {
    /// Guns and shot prepare the way, and those nearest the enemy go first to make room for the rest.
    pub fn play_side(&mut self, side: Side) {
        let (bearings, mut order) = (self.bearings(side), self.on_table(side).collect::<Vec<_>>());
        order.sort_by_cached_key(|&(unit, square)| {
            let shoots_first = self.rules.of(self.troops[unit].of).range() > 1 && self.gap(unit, square) <= 4;
            (!shoots_first, self.gap(unit, square), bearings.distance(self, unit, square))
        });
        for (unit, _) in order {
            if self.square(unit).is_some() {
                self.record.push(Deed::Acts(unit));
                self.act(unit, &bearings);
            }
        }
    }

    /// The steps from a square to the unit's nearest enemy.
    pub fn gap(&self, unit: usize, square: Square) -> i32 {
        let enemies = self.on_table(self.units[unit].side.enemy());
        enemies.map(|(_, at)| ground::steps(square, at)).min().unwrap_or(ground::NO_WAY)
    }

    fn act(&mut self, unit: usize, bearings: &Bearings) -> Option<()> {
        let (from, troop) = (self.square(unit)?, self.troops[unit]);
        if troop.of == Type::Baggage {
            return self.drive(unit, bearings);
        } else if troop.disordered {
            self.rally(unit);
            return None;
        }
        let advances = (!self.units[unit].holds || self.is_roused) && !self.is_precious(unit) && !self.is_escort(unit);
        let may_march = advances && self.rules.of(troop.of).moves > 0;
        let least = if may_march && self.gap(unit, from) > 2 { WORTH_A_HALT } else { 0.0 };
        let plans = self.shots(unit, from, advances).into_iter().chain(self.attacks(unit, advances));
        let best =
            plans.fold((least, None), |best, (worth, plan)| if worth > best.0 { (worth, Some(plan)) } else { best });
        match best.1 {
            Some(plan) => self.carry_out(unit, plan),
            None if may_march => self.march(unit, bearings),
            None if self.is_escort(unit) => self.screen(unit),
            None => None,
        }
    }

    fn attacks(&self, unit: usize, advances: bool) -> Vec<(f32, Plan)> {
        let of = self.troops[unit].of;
        if !of.may_attack() {
            return Vec::new();
        }
        let lateness = self.turn as f32 / self.battle.turns as f32;
        let zeal = if advances { ZEAL[0] + ZEAL[1] * lateness } else { 0.0 };
        let mut plans = Vec::new();
        for (from, _) in self.charge_reach(unit, self.rules.of(of).moves).ends() {
            let beside = self.ways(unit).into_iter().filter_map(|way| self.ground.step(from, way));
            for at in beside.filter(|&at| self.enemy_in(at, unit).is_some()) {
                let worth = (self.worth_of_attack(unit, from, at) + zeal + self.duty(unit, from, at))
                    * self.chance_to_pass(unit);
                plans.push((worth, Plan::Attack { from, at }));
            }
        }
        plans
    }

    fn shots(&self, unit: usize, here: Square, advances: bool) -> Vec<(f32, Plan)> {
        let (of, profile) = (self.troops[unit].of, self.rules.of(self.troops[unit].of));
        let enemies = self.on_table(self.units[unit].side.enemy()).map(|(_, at)| at);
        let mut near: Vec<_> =
            enemies.filter(|&at| self.rules.range(here, at) <= profile.range() + profile.half_move).collect();
        if near.is_empty() || profile.range() == 0 {
            return Vec::new();
        }
        near.sort_by_key(|at| at.distance_squared(here));
        let moving = [Manner::Caracole, Manner::Skirmish].into_iter().find(|&manner| self.rules.may_shoot(of, manner));
        let shuns_melee = !of.has(Special::Caracole) && of.has(Special::Skirmish) && self.gap(unit, here) == 1;
        let (reach, mut plans) = (self.reach(unit, profile.half_move), Vec::new());
        for (from, steps) in reach.ends().filter(|&(_, steps)| steps == 0 || moving.is_some()) {
            let manner = moving.filter(|&manner| steps > 0 || manner == Manner::Caracole).unwrap_or(Manner::Standing);
            // An advancing unit is glad to close, and one that holds is loath to leave its place.
            let ground = if steps == 0 || advances { 0.001 * steps.min(1) as f32 } else { -0.25 };
            for &at in &near {
                let closing = if ground::steps(from, at) < ground::steps(here, at) { ground } else { -ground.abs() };
                let worth = self.worth_of_shot(unit, from, at, manner);
                plans.extend(worth.map(|worth| (worth + closing, Plan::Shoot { from, at, manner })));
                if steps == 0 && shuns_melee {
                    let worth = self.worth_of_shot(unit, from, at, Manner::Skirmish);
                    plans.extend(worth.map(|worth| (worth + 0.4, Plan::ShootAndFallBack { at })));
                }
            }
        }
        plans
    }

    fn carry_out(&mut self, unit: usize, plan: Plan) -> Option<()> {
        let profile = self.rules.of(self.troops[unit].of);
        match plan {
            Plan::Attack { from, at } => {
                let (target, path) = (self.enemy_in(at, unit)?, self.charge_reach(unit, profile.moves).path_to(from));
                let charge = Charge { target, path, allowance: profile.moves as usize, is_pursuit: false };
                self.dares(unit, Why::Attack).then(|| self.charge(unit, charge))?
            }
            Plan::Shoot { from, at, manner } => {
                self.shift(unit, self.reach(unit, profile.half_move).path_to(from), How::Half);
                // Nobody stands idle for long under close fire.
                self.is_roused |= self.rules.range(from, at) <= 3;
                let shaken = self.shoot(unit, at, manner).filter(|_| manner == Manner::Caracole)?;
                self.press_home(unit, shaken)
            }
            Plan::ShootAndFallBack { at } => {
                self.shoot(unit, at, Manner::Skirmish);
                let away = self.reach(unit, profile.half_move).cheapest(|&(square, _)| -self.gap(unit, square));
                self.shift(unit, away, How::Half);
                None
            }
        }
    }

    /// The caracole's free attack, with the other half of its move.
    pub fn press_home(&mut self, unit: usize, target: usize) -> Option<()> {
        let (at, half) = (self.square(target)?, self.rules.of(self.troops[unit].of).half_move);
        let reach = self.charge_reach(unit, half);
        let (from, _) = reach.ends().find(|&(from, _)| ground::steps(from, at) == 1)?;
        let charge = Charge { target, path: reach.path_to(from), allowance: half as usize, is_pursuit: false };
        (self.worth_of_attack(unit, from, at) > -ZEAL[0]).then(|| self.charge(unit, charge))?
    }
}
