//! An attack from start to finish: counter-charge, slipping away, closing fire, melee and pursuit.

use super::table::{Deed, Fate, How, Table, Why};
use crate::{
    ground::{Direction, Square},
    tactical::{
        grid::rules::{Manner, Nerve, Special, Type},
        referee::Working,
    },
};

pub struct Charge {
    pub target: usize,
    /// It ends next to the target, and is empty if the two are side by side already.
    pub path: Vec<Square>,
    /// The most squares that it may go after a target that slips away.
    pub allowance: usize,
    /// A pursuit leads to no other.
    pub is_pursuit: bool,
}

impl Table<'_> {
    pub fn charge(&mut self, unit: usize, charge: Charge) -> Option<()> {
        let Charge { target, mut path, allowance, is_pursuit } = charge;
        let (from, at, troop) = (self.square(unit)?, self.square(target)?, self.troops[target]);
        self.record.push(Deed::Charged { unit, target, is_pursuit });
        self.is_roused = true;
        let (how, is_alone) = (if is_pursuit { How::Pursuit } else { How::Charge }, self.within(at).len() == 1);
        let is_counter_charged = is_alone
            && self.rules.may_counter_charge(&troop)
            && self.would_counter_charge(target, unit)
            && self.dares(target, Why::CounterCharge);
        if is_counter_charged {
            let share = (path.len() / 2).min(self.rules.of(troop.of).moves as usize);
            let to_meet = path.drain(path.len() - share..).rev().collect();
            self.shift(target, to_meet, How::CounterCharge);
        } else if is_alone && troop.of.has(Special::Slippery) {
            let away = path.last().unwrap_or(&from).side_facing(at)?;
            let run = self.clear_run(at, away).take_while(|square| !path.contains(square));
            let flight: Vec<_> = run.take(self.rules.slips as usize).collect();
            path.extend([at].iter().chain(&flight).take(flight.len()));
            self.shift(target, flight, How::Slip);
        }
        let falls_short = path.len() > allowance;
        path.truncate(allowance);
        self.shift(unit, path, how);
        if falls_short { None } else { self.close(unit, target, is_counter_charged, !is_pursuit) }
    }

    fn close(&mut self, unit: usize, target: usize, is_counter_charged: bool, may_pursue: bool) -> Option<()> {
        let (from, at) = (self.square(unit)?, self.square(target)?);
        for gun in self.within(at).to_vec() {
            let may_fire = self.rules.may_shoot(self.troops[gun].of, Manner::Closing) && !self.troops[gun].disordered;
            if may_fire && self.dares(gun, Why::ClosingFire) && self.closing_fire_stops(gun, unit, from) {
                return None;
            }
        }
        if self.within(at).len() == 1 && (self.troops[target].of.is_gun() || self.troops[target].of == Type::Baggage) {
            self.remove(target, Fate::Taken);
            self.shift(unit, vec![at], How::Occupy);
            return None;
        }
        let (victor, way) = match self.melee(unit, at, is_counter_charged)? {
            victor if victor == unit => (unit, from.side_facing(at)?),
            victor if is_counter_charged => (victor, at.side_facing(from)?),
            _ => return None,
        };
        if may_pursue && self.troops[victor].of.pursues() { self.pursue(victor, way) } else { None }
    }

    fn closing_fire_stops(&mut self, gun: usize, attacker: usize, at: Square) -> bool {
        self.shoot(gun, at, Manner::Closing);
        self.square(attacker).is_none() || self.troops[attacker].disordered
    }

    /// Gives the unit that has routed its enemy and is still in order, if there is one.
    fn melee(&mut self, unit: usize, at: Square, is_counter_charged: bool) -> Option<usize> {
        let (from, defenders, mut troops) = (self.square(unit)?, self.within(at).to_vec(), self.troops_in(at));
        let (chief, mut working) = (*defenders.last()?, Working::quiet());
        let clash = self.rules.melee(&mut self.troops[unit], &mut troops, is_counter_charged, self.dice, &mut working);
        defenders.iter().zip(troops).for_each(|(&defender, troop)| self.troops[defender] = troop);
        let lost = [clash.attacker_lost, clash.defenders_lost.iter().sum()];
        let loser = if clash.attacker_is_beaten { unit } else { chief };
        self.record.push(Deed::Fought { sides: [unit, chief], line: [from, at], is_counter_charged, lost, loser });
        let losses = defenders.iter().copied().zip(clash.defenders_lost);
        for (who, lost) in losses.clone().chain([(unit, clash.attacker_lost)]).filter(|_| self.rules.takes_prisoners) {
            let taken = self.rules.prisoners(&self.troops[who], lost, self.dice, &mut working);
            self.prisoners[self.units[who].side.index()] += taken;
        }

        let attacker = self.bears(unit, clash.attacker_lost);
        let (has_won, mut takes_a_gun) = (attacker == Nerve::Passes && !clash.attacker_is_beaten, false);
        for (defender, lost) in losses {
            if has_won && self.troops[defender].of.is_gun() {
                self.remove(defender, Fate::Taken);
                takes_a_gun = true;
                continue;
            }
            // Nobody gives ground to an enemy who has fled the field.
            let is_beaten = !clash.attacker_is_beaten && attacker != Nerve::Routs;
            if self.bears(defender, lost) == Nerve::Fails || is_beaten {
                self.retreat(defender, is_beaten);
            }
        }
        let all_are_gone = defenders.iter().all(|&defender| self.square(defender).is_none());
        let is_beaten = clash.attacker_is_beaten && !all_are_gone;
        if attacker == Nerve::Fails || is_beaten {
            self.retreat(unit, is_beaten);
        } else if self.is_empty(at) && (takes_a_gun || self.ground.land(at).is_cover()) {
            self.shift(unit, vec![at], How::Occupy);
        }
        let has_routed = |victor: usize, enemy: usize| {
            let is_routed = self.square(enemy).is_none() && !self.troops[enemy].of.is_gun();
            (is_routed && self.square(victor).is_some() && !self.troops[victor].disordered).then_some(victor)
        };
        has_routed(unit, chief).or(has_routed(chief, unit))
    }

    /// Straight on until the edge, a friend or bad ground stops it, or it meets an enemy.
    fn pursue(&mut self, unit: usize, way: Direction) -> Option<()> {
        let (from, of) = (self.square(unit)?, self.troops[unit].of);
        let path: Vec<_> = self.clear_run(from, way).collect();
        let ahead = self.ground.step(*path.last().unwrap_or(&from), way);
        match ahead.and_then(|square| Some((square, self.enemy_in(square, unit)?))) {
            Some((at, target))
                if self.rules.may_shoot(of, Manner::Pursuit) && self.would_rather_shoot(unit, target) =>
            {
                self.shift(unit, path, How::Pursuit);
                self.shoot(unit, at, Manner::Pursuit);
            }
            Some((_, target)) => {
                let allowance = path.len().max(self.rules.of(of).moves as usize);
                self.charge(unit, Charge { target, path, allowance, is_pursuit: true });
            }
            None => self.shift(unit, path, How::Pursuit),
        }
        None
    }
}
