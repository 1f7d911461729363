//! Melees. Stands that are joined by their charges fight as one on each side.

use super::{
    record::Deed,
    table::{Contact, Place, TOUCH, Table},
};
use crate::{
    forces::Arm,
    tactical::{
        chits::rules::{Aspect, Fighter, Nerve},
        geometry::Point,
        referee::Working,
        scenery::Cover,
    },
};

impl Table<'_> {
    pub fn melees(&mut self) {
        self.contacts.clone().into_iter().for_each(|contact| self.catch(contact));
        let mut left = self.contacts.clone();
        while !left.is_empty() {
            let mut joined = vec![left.remove(0)];
            let shares = |one: &Contact, other: &Contact| {
                [one.charger, one.target].iter().any(|who| [other.charger, other.target].contains(who))
            };
            while let Some(next) = left.iter().position(|contact| joined.iter().any(|it| shares(it, contact))) {
                joined.push(left.remove(next));
            }
            self.melee(&joined);
        }
        self.break_off();
    }

    /// A melee goes on only while both stay.
    pub fn break_off(&mut self) {
        self.contacts.retain(|it| self.stands[it.charger].is_standing() && self.stands[it.target].is_standing());
    }

    /// Routers caught in melee are removed, as are attackers who then fail morale and chase them.
    fn catch(&mut self, Contact { charger, target, .. }: Contact) {
        for (stand, by) in [(target, charger), (charger, target)] {
            let (caught, catcher) = (&self.stands[stand], &self.stands[by]);
            if caught.is_here() && catcher.is_standing() && caught.troop.nerve() == Nerve::Routs {
                self.record.push(Deed::Caught { stand, by, at: self.between(stand, by) });
                self.harm(stand, self.stands[stand].troop.cv, Some(by));
                if by == charger && !self.test(by) {
                    self.remove(by, Place::Chasing);
                }
            }
        }
    }

    fn between(&self, one: usize, other: usize) -> Point {
        (self.stands[one].base.centre + self.stands[other].base.centre) * 0.5
    }

    /// In woods or houses, or on a hill and nearer its top than the enemy.
    pub fn is_sheltered(&self, who: usize, from: usize) -> bool {
        let [at, enemy] = [who, from].map(|stand| self.stands[stand].base.centre);
        self.layout.scenery.patch_at(at).is_some_and(|patch| match patch.cover {
            Cover::Woods | Cover::Buildings => true,
            Cover::Hill => (at - enemy).dot(patch.area.centre - enemy) > 0.0,
            _ => false,
        })
    }

    pub fn supports(&self, who: usize) -> i32 {
        let stand = &self.stands[who];
        let is_beside = |at: Point| stand.base.offset_of(at).0.abs() > stand.base.width / 2.0;
        self.friends(who, TOUCH).filter(|(_, friend)| friend.is_standing() && is_beside(friend.base.centre)).count()
            as i32
    }

    fn fighter(&self, who: usize, contacts: &[Contact]) -> Option<Fighter> {
        let own = contacts.iter().find(|it| it.charger == who).map(|it| (it.target, Some(it.from)));
        let (foe, charged): (usize, Option<Aspect>) =
            own.or_else(|| contacts.iter().find(|it| it.target == who).map(|it| (it.charger, None)))?;
        let (troop, sheltered) = (self.stands[who].troop, self.is_sheltered(who, foe));
        Some(Fighter { troop, foe: self.stands[foe].troop, charged, sheltered, supports: self.supports(who) })
    }

    /// A side's losses fall on the stand that was first in contact, and then on the next.
    fn melee(&mut self, contacts: &[Contact]) {
        let (first, mut sides) = (contacts[0], [Vec::new(), Vec::new()]);
        for who in contacts.iter().flat_map(|contact| [contact.charger, contact.target]) {
            let side = &mut sides[usize::from(self.stands[who].side != self.stands[first.charger].side)];
            side.extend((!side.contains(&who)).then_some(who));
        }
        let fighters =
            sides.each_ref().map(|side| side.iter().filter_map(|&who| self.fighter(who, contacts)).collect::<Vec<_>>());
        let outcome = self.rules.melee.fight([&fighters[0], &fighters[1]], self.dice, &mut Working::quiet());
        let (winners, losers) = (&sides[1 - outcome.loser], &sides[outcome.loser]);
        let (at, is_new) = (self.between(first.charger, first.target), first.turn == self.turn);
        self.record.push(Deed::Fought { winner: winners[0], loser: losers[0], at, is_new });
        self.is_joined = true;
        for (role, side) in sides.iter().enumerate() {
            side.iter().fold(outcome.lost[role], |left, &who| {
                let lost = left.min(self.stands[who].troop.cv);
                self.stands[who].pressed_by.extend(&sides[1 - role]);
                self.harm(who, lost, None);
                left - lost
            });
        }
        self.mark(losers[0], outcome.markers);
        losers.iter().for_each(|&who| _ = self.test(who));
        for &who in winners {
            if !self.test(who) && self.stands[who].troop.arm == Arm::Cavalry && !self.stands[losers[0]].is_standing() {
                self.stands[who].pursues = Some(losers[0]);
            }
        }
    }
}
