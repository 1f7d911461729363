//! Guns and musketry. All the dice of a phase are thrown before any hit is taken.

use super::{
    record::Deed,
    table::{Action, Stand, Table, meets},
};
use crate::{
    forces::Arm,
    tactical::{
        chits::rules::{Fire, Formation, Nerve, Target},
        geometry::{Base, least},
        referee::Working,
        scenery::Cover,
    },
};

impl Table<'_> {
    /// The nearest in a 180° arc, and its range. Nobody fires into a melee.
    pub fn gun_target(&self, who: usize) -> Option<(usize, f32)> {
        let guns = Some(&self.stands[who]).filter(|guns| guns.troop.is_deployed_guns())?;
        let on_a_hill = self.layout.scenery.cover_at(guns.base.centre) == Some(Cover::Hill);
        let in_arc = self
            .enemies(who, self.rules.fire.gun_range())
            .filter(|&(other, target)| guns.base.offset_of(target.base.centre).1 >= 0.0 && !self.is_in_melee(other));
        let mut in_arc: Vec<_> = in_arc.map(|(other, target)| (other, guns.base.gap(&target.base))).collect();
        in_arc.sort_by(|one, other| one.1.total_cmp(&other.1));
        in_arc.into_iter().find(|&(other, range)| {
            let is_low = |it: &Stand| it.side == guns.side && Fire::clears(on_a_hill, guns.base.gap(&it.base), range);
            self.sees_over(who, other, is_low)
        })
    }

    /// The nearest that is straight ahead, and its range. A stand in melee fires only at a charger, as he comes in.
    pub fn musket_target(&self, who: usize) -> Option<(usize, f32)> {
        let (base, range) = (&self.stands[who].base, self.rules.fire.musket_range());
        let lane = Base::strip(base.front(), base.front() + base.facing * range, base.width);
        let charges_it =
            |other| self.contacts.iter().any(|it| (it.charger, it.target, it.turn) == (other, who, self.turn));
        let ahead = self.enemies(who, range).filter(|&(other, target)| {
            let is_fair = charges_it(other) || !(self.is_in_melee(who) || self.is_in_melee(other));
            meets(&lane, &target.base) && is_fair && self.sees(who, other)
        });
        least(ahead.map(|(other, target)| (other, base.gap(&target.base))), |it| it.1)
    }

    fn shot(&self, who: usize) -> Option<(usize, f32)> {
        let stand = &self.stands[who];
        let shot = if stand.troop.arm == Arm::Artillery { self.gun_target(who) } else { self.musket_target(who) };
        shot.filter(|&(target, range)| match stand.troop.nerve() {
            Nerve::Steady => true,
            Nerve::Stands => {
                range <= self.rules.morale.defence_within || self.stands[target].action == Action::Charge(who)
            }
            Nerve::FallsBack | Nerve::Routs => false,
        })
    }

    fn target(&self, who: usize, other: usize) -> Target {
        let (from, stand) = (self.stands[who].base.centre, &self.stands[other]);
        let ((right, ahead), slant) = (stand.base.offset_of(from), self.rules.fire.slant);
        let along = match stand.troop.formation {
            Formation::Line => ahead.abs() <= slant * right.abs(),
            Formation::Column => right.abs() <= slant * ahead.abs(),
            Formation::Square => false,
        };
        Target { formation: stand.troop.formation, aspect: stand.aspect(from), along }
    }

    pub fn fire(&mut self, arm: Arm) {
        let firers = self.here().filter(|(_, stand)| stand.troop.arm == arm && stand.action == Action::Fire);
        let shots: Vec<_> = firers.filter_map(|(who, _)| Some((who, self.shot(who)?))).collect();
        let (rules, mut hurt) = (self.rules, Vec::new());
        for (who, (other, range)) in shots {
            let (target, firer, working) = (self.target(who, other), &self.stands[who], &mut Working::quiet());
            let hits = match arm {
                Arm::Artillery => {
                    rules.fire.cannonade(rules.forces.guns_left(firer.troop.cv), range, target, self.dice, working)
                }
                _ => rules.fire.musketry(firer.troop.cv, range, target, self.dice, working),
            };
            let line = [firer.base.front(), self.stands[other].base.centre];
            self.record.push(Deed::Fired { stand: who, target: other, line });
            self.is_joined |= arm == Arm::Infantry;
            hurt.extend((hits > 0).then_some((who, other, hits, target.tests(hits))));
        }
        hurt.iter().for_each(|&(who, other, hits, _)| self.harm(other, hits, Some(who)));
        for (_, other, _, tests) in hurt {
            let is_first = arm == Arm::Artillery && !std::mem::replace(&mut self.stands[other].has_lost_to_guns, true);
            (0..tests + i32::from(is_first)).for_each(|_| _ = self.test(other));
        }
    }
}
