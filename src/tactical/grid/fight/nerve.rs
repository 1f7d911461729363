//! Shooting, morale and retreats on the table.

use super::table::{Deed, Fate, How, Table, Why};
use crate::{
    ground::Square,
    tactical::{
        grid::{
            ground,
            rules::{Manner, Nerve, Type},
        },
        referee::Working,
    },
};

impl Table<'_> {
    /// A test in which failure only means that the thing is not done.
    pub fn dares(&mut self, unit: usize, why: Why) -> bool {
        let passes = self.rules.test(&self.troops[unit], self.dice, &mut Working::quiet()) == Nerve::Passes;
        self.record.push(Deed::Tested { unit, why, nerve: if passes { Nerve::Passes } else { Nerve::Fails } });
        passes
    }

    /// The test after losses. A unit that fails has yet to retreat.
    pub fn bears(&mut self, unit: usize, lost: i32) -> Nerve {
        if lost == 0 {
            return Nerve::Passes;
        }
        if self.troops[unit].figures == 0 {
            self.remove(unit, Fate::Destroyed);
            return Nerve::Routs;
        }
        let nerve = self.rules.test(&self.troops[unit], self.dice, &mut Working::quiet());
        self.record.push(Deed::Tested { unit, why: Why::Losses, nerve });
        self.troops[unit].disordered |= nerve != Nerve::Passes;
        if nerve == Nerve::Routs {
            self.remove(unit, Fate::Routed);
        }
        nerve
    }

    pub fn rally(&mut self, unit: usize) {
        let nerve = self.rules.try_to_rally(&self.troops[unit], self.dice, &mut Working::quiet());
        self.record.push(Deed::Tested { unit, why: Why::Rally, nerve });
        match nerve {
            Nerve::Passes => self.troops[unit].disordered = false,
            Nerve::Fails => self.retreat(unit, false),
            Nerve::Routs => self.remove(unit, Fate::Routed),
        }
    }

    /// Gives a unit that failed morale for it, and is still on the table.
    pub fn shoot(&mut self, unit: usize, at: Square, manner: Manner) -> Option<usize> {
        let (from, mut working) = (self.square(unit)?, Working::quiet());
        let throw = self.rules.shot(&self.troops[unit], self.rules.range(from, at), manner, &mut working)?;
        let (targets, mut troops) = (self.within(at).to_vec(), self.troops_in(at));
        let lost = self.rules.strike(throw, &mut troops, self.dice, &mut working);
        self.record.push(Deed::Shot {
            unit,
            target: *targets.first()?,
            line: [from, at],
            manner,
            lost: lost[0] + lost[1],
        });
        let mut shaken = None;
        for ((target, troop), lost) in targets.into_iter().zip(troops).zip(lost) {
            self.troops[target] = troop;
            if self.bears(target, lost) == Nerve::Fails {
                shaken = Some(target);
                if manner == Manner::Closing { self.repulse(target, from) } else { self.retreat(target, false) }
            }
        }
        shaken.filter(|&target| self.square(target).is_some())
    }

    /// Away from the gun, as far as there is room.
    fn repulse(&mut self, unit: usize, gun: Square) {
        let reach = self.charge_reach(unit, self.rules.repulsed_to - 1);
        let off = |&(square, _): &(Square, i32)| (-ground::steps(square, gun), -(square.distance_squared(gun) as i64));
        self.shift(unit, reach.cheapest(off), How::Repulsed);
    }

    /// Half a move toward its own edge, and on through friends. It stops short of the enemy and of ground that it
    /// cannot enter.
    pub fn retreat(&mut self, unit: usize, lost_a_melee: bool) {
        let Some(mut square) = self.square(unit) else { return };
        let (home, half) = (self.units[unit].home, self.rules.of(self.troops[unit].of).half_move as usize);
        let mut path = Vec::new();
        while path.len() < half || !(path.is_empty() || self.is_empty(square)) {
            match self.ground.step(square, home).filter(|&next| self.enemy_in(next, unit).is_none()) {
                Some(next) => square = next,
                None if self.rules.retreats_off_table && self.ground.depth(square, home) == 0 => {
                    return self.remove(unit, Fate::Routed);
                }
                None => break,
            }
            path.push(square);
        }
        path.truncate(path.iter().rposition(|&square| self.is_empty(square)).map_or(0, |last| last + 1));
        let mut jostled: Vec<_> = path.iter().flat_map(|&square| self.within(square)).copied().collect();
        if lost_a_melee && !jostled.is_empty() {
            jostled.push(unit);
        }
        self.shift(unit, path, How::Retreat);
        for unit in jostled {
            if !self.troops[unit].disordered && self.troops[unit].of != Type::Baggage {
                self.troops[unit].disordered = !self.dares(unit, Why::PassedThrough);
            }
        }
    }
}
