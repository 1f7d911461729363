//! Fighting out the charges that struck home, and the pursuit after them.

use super::{
    charges::Contact,
    record::{Deed, How},
    table::{CONTACT, Place, Table, least},
};
use crate::{
    forces::Arm,
    tactical::{
        corps::rules::{Capture, Clash, Combat, Pursuit, State},
        geometry::Point,
        referee::Working,
    },
};

impl Table<'_> {
    /// The combat that a charge brings on. `is_seconded`: another brigade has charged the same target.
    pub fn clash(&self, charge: &Contact, is_seconded: bool) -> Clash {
        let [attacker, defender] = charge.stands.map(|stand| &self.stands[stand]);
        let patch = self.scenery.patch_at(defender.base.centre).filter(|_| self.cover_of(charge.stands[1]).is_some());
        let combat = match (attacker.troop.arm, defender.troop.arm, patch) {
            (Arm::Cavalry, Arm::Cavalry, _) => Combat::Cavalry,
            (Arm::Cavalry, ..) => Combat::CavalryAgainstInfantry,
            (.., Some(patch)) if patch.area.contains(charge.from.centre) => Combat::Inside,
            (.., Some(_)) => Combat::Edge,
            (.., None) => Combat::Melee,
        };
        Clash {
            outnumbered: [false, is_seconded],
            garrison: defender.is_garrison,
            caught_standing: charge.caught_standing,
            ..Clash::new(combat, [attacker.troop, defender.troop])
        }
    }

    /// Of two against one, the likelier leads and the other makes up the numbers.
    pub fn fight_contacts(&mut self, mut contacts: Vec<Contact>) {
        while let Some(target) = contacts.first().map(|first| first.stands[1]) {
            let (mut together, rest): (Vec<_>, _) = contacts.into_iter().partition(|it| it.stands[1] == target);
            contacts = rest;
            together.retain(|charge| self.is_still_joined(charge) && self.stands[charge.stands[0]].troop.is_formed());
            together.sort_by_key(|charge| (!charge.flank, -self.rules.combat.advantage(&self.clash(charge, false))));
            let Some(lead) = together.first() else { continue };
            self.strike(lead, together.len() > 1, true);
            for second in &together[1..] {
                self.suffer(second.stands[0], 0, State::Disordered);
            }
        }
    }

    /// An earlier combat may have carried one of them off.
    fn is_still_joined(&self, charge: &Contact) -> bool {
        let [attacker, defender] = charge.stands.map(|stand| &self.stands[stand]);
        attacker.is_on_table() && defender.is_on_table() && attacker.base.is_within(CONTACT, &defender.base)
    }

    fn strike(&mut self, charge: &Contact, is_seconded: bool, may_pursue: bool) {
        let [stand, target] = charge.stands;
        let (defender, rules) = (&self.stands[target], &self.rules.charge);
        let friends = || self.near(target, defender.side, rules.supports_within);
        let refuge =
            charge.from_afar && friends().any(|(_, it)| it.troop.is_formed() && it.troop.arm != Arm::Artillery);
        let Some(capture) = rules.capture(self.stands[stand].troop.arm, &defender.troop, charge.flank, refuge) else {
            return self.settle(charge.stands, &self.clash(charge, is_seconded), may_pursue);
        };
        let at = self.between(charge.stands);
        self.record.push(Deed::Caught { stands: charge.stands, at, capture });
        self.suffer(stand, 0, State::Disordered);
        match capture {
            Capture::Lost => self.remove(target, Place::Lost),
            Capture::GunnersRun => {
                self.suffer(target, 0, State::Disordered);
                self.retire(target, charge.to.centre, self.rules.charge.supports_within);
            }
            Capture::Routs(casualties) => {
                self.suffer(target, casualties, State::Routed);
                self.rout(target, charge.to.centre);
                self.pursue(stand, target, may_pursue);
            }
        }
    }

    fn between(&self, stands: [usize; 2]) -> Point {
        (self.stands[stands[0]].base.centre + self.stands[stands[1]].base.centre) * 0.5
    }

    pub fn settle(&mut self, stands: [usize; 2], clash: &Clash, may_pursue: bool) {
        let fates = self.rules.fight(clash, self.dice, &mut Working::quiet());
        let (places, at) = (stands.map(|stand| self.stands[stand].base.centre), self.between(stands));
        let states = [0, 1].map(|role| {
            let mut troop = clash.troops[role];
            self.rules.suffer(&mut troop, fates[role].casualties, fates[role].state);
            troop.state
        });
        self.record.push(Deed::Fought { combat: clash.combat, stands, at, states, repulsed: fates[0].retires > 0.0 });
        for role in 0..2 {
            self.suffer(stands[role], fates[role].casualties, fates[role].state);
        }
        for role in 0..2 {
            if states[role] == State::Routed {
                self.rout(stands[role], places[1 - role]);
                self.pursue(stands[1 - role], stands[role], may_pursue);
            } else if fates[role].retires > 0.0 {
                self.retire(stands[role], places[1 - role], fates[role].retires);
            }
        }
    }

    /// Pursuers who strike a fresh enemy fight it, and go no farther.
    fn pursue(&mut self, stand: usize, routers: usize, may_pursue: bool) {
        let it = &self.stands[stand];
        if !may_pursue || it.troop.arm != Arm::Cavalry || !it.is_steady() {
            return;
        }
        let (morale, is_eager) = (&self.rules.morale, self.commands[it.corps].is_eager);
        let pursuit = morale.pursue(is_eager, self.dice, &mut Working::quiet());
        self.stands[stand].is_pursuing = pursuit != Pursuit::None;
        match pursuit {
            Pursuit::None => {}
            Pursuit::AfterTheRouters => {
                let mut mover = self.mover(stand, CONTACT);
                mover.pace = mover.pace.min(morale.pursuit[0]);
                let to = self.advance(&mover, self.stands[routers].base.centre).unwrap_or(mover.body.base);
                self.put(stand, to, How::ChargedUnbidden);
                self.suffer(routers, morale.pursuit_casualties, State::Routed);
            }
            Pursuit::AtTheNearest(far) => {
                let ahead = self.charges_open_to(stand, far).filter(|charge| {
                    charge.stands[1] != routers && self.stands[stand].faces(self.stands[charge.stands[1]].base.centre)
                });
                let nearest = least(ahead, |charge| charge.from.centre.distance(charge.to.centre));
                if let Some(made) = nearest.and_then(|charge| self.charge(charge, How::ChargedUnbidden, false)) {
                    self.strike(&made, false, false);
                }
            }
        }
    }
}
