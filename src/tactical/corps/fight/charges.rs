//! Charges, in and out of turn, and what their targets do about them.

use super::{
    record::How,
    table::{CONTACT, Table, least},
    turn::Turn,
};
use crate::{
    forces::{Arm, Quality},
    tactical::{
        corps::rules::{Action, Capture, Charge, Formation, Nerve, Order, State},
        geometry::Base,
        referee::Working,
    },
};

/// A charge that could be made, or that has struck home.
#[derive(Clone, Copy)]
pub struct Contact {
    /// The charger, and its target.
    pub stands: [usize; 2],
    pub from: Base,
    pub to: Base,
    /// It began more than half a move away.
    pub from_afar: bool,
    pub flank: bool,
    pub caught_standing: bool,
}

impl Table<'_> {
    pub fn can_charge(&self, stand: usize) -> bool {
        let it = &self.stands[stand];
        it.is_on_table()
            && it.troop.is_formed()
            && it.troop.arm != Arm::Artillery
            && matches!(it.troop.formation, Formation::Line | Formation::Column)
    }

    fn can_be_charged(&self, target: usize, by: Arm) -> bool {
        let troop = &self.stands[target].troop;
        match by {
            Arm::Cavalry => self.cover_of(target).is_none() && !troop.is_formed_square(),
            _ => troop.arm != Arm::Cavalry,
        }
    }

    /// A straight run to contact, within `far`, if there is one.
    pub fn approach(&self, stand: usize, target: usize, far: f32) -> Option<Contact> {
        let (mover, enemy) = (self.mover(stand, 0.0), &self.stands[target]);
        let (from, wing) = (mover.body.base, enemy.base.facing.right() * (enemy.base.width / 2.0));
        let way = from.centre.toward(enemy.base.centre)?;
        if !self.can_be_charged(target, self.stands[stand].troop.arm) || way.dot(from.facing) < 0.3 {
            return None;
        }
        let aims = [enemy.base.centre + wing, enemy.base.centre - wing].map(|point| from.centre.toward(point));
        let facings = [way, from.facing].into_iter().chain(aims.into_iter().flatten());
        let mut ends = facings.map(|way| mover.nearest_facing(way)).filter_map(|way| self.sweep(&mover, way, way, far));
        let to = if from.is_within(CONTACT, &enemy.base) {
            from
        } else {
            ends.find(|to| to.is_within(CONTACT, &enemy.base))?
        };
        let has_flanks = enemy.troop.formation != Formation::Square && self.cover_of(target).is_none();
        let is_behind = |corner| enemy.base.offset_of(corner).1 < enemy.base.depth / 2.0;
        let flank = has_flanks && from.corners().into_iter().all(is_behind);
        let from_afar = from.gap(&enemy.base) > mover.pace / 2.0;
        Some(Contact { stands: [stand, target], from, to, from_afar, flank, caught_standing: !from_afar })
    }

    /// Those that it could make at an enemy within `far`.
    pub fn charges_open_to(&self, stand: usize, far: f32) -> impl Iterator<Item = Contact> {
        let targets = self.near(stand, self.stands[stand].side.enemy(), far.min(self.pace(stand) + CONTACT));
        targets.filter_map(move |(target, _)| self.approach(stand, target, f32::MAX))
    }

    /// How well it is likely to go, in factors.
    fn promise(&self, charge: &Contact) -> f32 {
        let [attacker, defender] = charge.stands.map(|stand| &self.stands[stand].troop);
        let run = charge.from.centre.distance(charge.to.centre);
        let factors = match self.rules.charge.capture(attacker.arm, defender, charge.flank, false) {
            Some(_) if defender.state == State::Routed => 0,
            Some(Capture::Lost) => 2,
            Some(_) => 5,
            None => self.rules.combat.advantage(&self.clash(charge, false)),
        };
        factors as f32 - run / 20.0
    }

    /// On Attack, all that can must charge. On Hold or Engage, only those that may and would have the better of it.
    pub fn order_charges(&mut self, turn: &mut Turn) {
        let order = self.commands[turn.who].order;
        let far = match order {
            Order::Attack => f32::MAX,
            Order::Hold | Order::Engage => self.rules.command.engage_within,
            Order::Move | Order::Halt | Order::Withdraw => return,
        };
        for stand in self.commands[turn.who].stands.clone() {
            if !self.can_charge(stand) || turn.pips <= 0 {
                continue;
            }
            let charges = self.charges_open_to(stand, far).filter(|charge| {
                self.has_a_place(charge, &turn.contacts)
                    && (order == Order::Attack || self.is_a_good_sally(charge, order))
            });
            let best = least(charges, |charge| -self.promise(charge));
            if let Some(charge) = best.filter(|_| self.command(turn, stand, Action::Single)) {
                let is_pinned = turn.contacts.iter().any(|other| other.stands[1] == charge.stands[1]);
                turn.contacts.extend(self.charge(charge, How::Charged, is_pinned));
            }
        }
    }

    /// Cavalry may fall on any arm. Nothing is risked once the day is won.
    fn is_a_good_sally(&self, charge: &Contact, order: Order) -> bool {
        let clash = self.clash(charge, false);
        !self.is_winning(self.stands[charge.stands[0]].side)
            && (clash.troops[0].arm == Arm::Cavalry || clash.troops[1].arm == Arm::Infantry)
            && clash.combat.orders().contains(&order)
            && self.promise(charge) > 0.0
    }

    /// Two brigades of infantry may fall on one. Any other combat is one a side.
    fn has_a_place(&self, charge: &Contact, made: &[Contact]) -> bool {
        let joins = |charge: &Contact| self.clash(charge, false).combat.counts_numbers();
        match made.iter().filter(|other| other.stands[1] == charge.stands[1]).collect::<Vec<_>>()[..] {
            [] => true,
            [first] => joins(first) && joins(charge),
            _ => false,
        }
    }

    /// The target reacts, and the charger moves. None if it comes to no contact.
    pub fn charge(&mut self, charge: Contact, how: How, is_pinned: bool) -> Option<Contact> {
        let [stand, target] = charge.stands;
        let (before, was_routed) = (self.stands[target].base, self.is_routed(target));
        let counter_charges = !is_pinned && !was_routed && self.react(&charge);
        if !self.stands[target].is_on_table()
            || self.is_routed(target) != was_routed
            || !self.stands[stand].is_on_table()
        {
            return None;
        }
        let made =
            if self.stands[target].base == before { Some(charge) } else { self.approach(stand, target, f32::MAX) };
        let short = || self.advance(&self.mover(stand, self.rules.charge.keeps_off), before.centre);
        let to = made.map(|made| made.to).or_else(short).unwrap_or(charge.from);
        self.put(stand, to, how);
        made.map(|made| Contact { caught_standing: !counter_charges, ..made })
    }

    /// Whether it counter-charges.
    fn react(&mut self, charge: &Contact) -> bool {
        let [stand, target] = charge.stands;
        let (troop, by) = (self.stands[target].troop, self.stands[stand].troop.arm);
        let may_evade =
            charge.from_afar && (self.order_of(target) != Order::Attack || self.rules.charge.evades_on_attack);
        let is_exposed = charge.flank || troop.formation == Formation::March;
        match troop.arm {
            Arm::Artillery if troop.formation == Formation::March && may_evade => self.evade(charge),
            Arm::Artillery => {}
            Arm::Cavalry if !troop.is_formed() => {
                let passed = self.test(target, charge.from.centre, |_| {});
                if passed && may_evade {
                    self.evade(charge);
                }
                return passed && charge.from_afar;
            }
            Arm::Cavalry if !is_exposed => return charge.from_afar,
            _ if charge.from_afar && troop.is_formed() && (is_exposed || by == Arm::Cavalry) => {
                let squares = by == Arm::Cavalry && troop.arm == Arm::Infantry;
                self.stand_to(charge, if squares { Formation::Square } else { Formation::Line });
            }
            _ => {}
        }
        false
    }

    fn evade(&mut self, charge: &Contact) {
        self.retire(charge.stands[1], charge.from.centre, self.pace(charge.stands[1]));
    }

    /// It tests to change its formation and face.
    fn stand_to(&mut self, charge: &Contact, formation: Formation) {
        let target = charge.stands[1];
        let it = &self.stands[target];
        let to = it.formed_as(formation, it.base.centre.toward(charge.from.centre).unwrap_or(it.base.facing));
        let nerve = self.nerve(target, charge.flank);
        if self.rules.charge.reacts(nerve, self.dice, &mut Working::quiet()) && self.has_room(&self.body(target), &to) {
            self.shift(target, to, formation, How::Reacted);
        }
    }

    fn nerve(&self, stand: usize, flank: bool) -> Nerve {
        let it = &self.stands[stand];
        Nerve {
            class: it.troop.grades.class,
            general_near: self.nearest_general(stand) <= self.rules.charge.general_within,
            poor_commander: self.commands[it.corps].quality == Quality::Poor,
            flank,
        }
    }

    fn is_free_to_seize(&self, stand: usize) -> bool {
        let it = &self.stands[stand];
        it.troop.arm == Arm::Cavalry && it.seized_on < self.hour && self.can_charge(stand)
    }

    /// The enemy's cavalry falls on whatever this corps has left exposed. Each brigade tries once a move.
    pub fn seize_opportunities(&mut self, corps: usize) {
        for stand in 0..self.stands.len() {
            let side = self.stands[stand].side;
            if side == self.commands[corps].side || !self.is_free_to_seize(stand) || self.is_winning(side) {
                continue;
            }
            let reach = self.pace(stand) + CONTACT;
            let targets = self
                .steady_or_shaken(corps)
                .filter(|&it| self.stands[stand].base.is_within(reach, &self.stands[it].base));
            let open = targets.filter_map(|target| self.approach(stand, target, f32::MAX)).filter(|charge| {
                Charge::is_opportunity(&self.stands[charge.stands[1]].troop, charge.flank) && self.promise(charge) > 0.0
            });
            let Some(charge) = least(open, |charge| -self.promise(charge)) else { continue };
            self.stands[stand].seized_on = self.hour;
            let nerve = self.nerve(stand, charge.flank);
            if self.rules.charge.dares(nerve, self.dice, &mut Working::quiet()) {
                let charge = self.interception(&charge).unwrap_or(charge);
                let made = self.charge(charge, How::ChargedUnbidden, false);
                self.fight_contacts(made.into_iter().collect());
            }
        }
    }

    fn steady_or_shaken(&self, corps: usize) -> impl Iterator<Item = usize> {
        self.commands[corps].stands.clone().filter(|&stand| self.stands[stand].is_on_table() && !self.is_routed(stand))
    }

    /// Formed cavalry of the target's corps may test to charge the charger first.
    fn interception(&mut self, charge: &Contact) -> Option<Contact> {
        let [charger, target] = charge.stands;
        let guards = self.commands[self.stands[target].corps].stands.clone();
        let mut guards = guards.filter(|&guard| guard != target && charge.from_afar && self.is_free_to_seize(guard));
        let counter = guards.find_map(|guard| self.approach(guard, charger, f32::MAX))?;
        self.stands[counter.stands[0]].seized_on = self.hour;
        let nerve = self.nerve(counter.stands[0], false);
        let met_head_on = Contact { from_afar: true, flank: false, ..counter };
        self.rules.charge.reacts(nerve, self.dice, &mut Working::quiet()).then_some(met_head_on)
    }

    /// Infantry cannot charge cavalry, which gives way to keep its distance.
    pub fn drive_off_cavalry(&mut self, stand: usize) {
        let (it, keeps_off) = (&self.stands[stand], self.rules.charge.keeps_off);
        let (base, is_foot) = (it.base, it.troop.arm == Arm::Infantry);
        let near = self.near(stand, it.side.enemy(), keeps_off - 0.1);
        let horse: Vec<_> = near.filter(|(_, it)| is_foot && it.troop.arm == Arm::Cavalry).map(|(at, _)| at).collect();
        for cavalry in horse {
            self.retire(cavalry, base.centre, keeps_off - base.gap(&self.stands[cavalry].base));
        }
    }
}
