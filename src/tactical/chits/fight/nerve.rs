//! Losses, morale, rallies, and leaving and resuming the plan.

use super::{
    record::What,
    table::{Action, Place, Stand, Table},
};
use crate::tactical::{
    chits::rules::{Aspect, Nerve, Troop},
    referee::Working,
};

impl Table<'_> {
    pub fn reform_and_rally(&mut self) {
        for who in self.shuffled(|stand| matches!(stand.action, Action::Change(_) | Action::Rally)) {
            if let Action::Change(formation) = self.stands[who].action {
                self.change_formation(who, formation);
            } else if self.rules.morale.rally(&mut self.stands[who].troop, self.dice, &mut Working::quiet()) {
                self.note(who, What::Rallied);
            }
        }
    }

    pub fn harm(&mut self, who: usize, lost: i32, by: Option<usize>) {
        self.stands[who].pressed_by.extend(by);
        self.befall(who, |troop, _| troop.cv = (troop.cv - lost).max(0));
    }

    pub fn mark(&mut self, who: usize, markers: i32) {
        self.befall(who, |troop, _| troop.mark(markers));
    }

    /// Whether it passes. One that is off the table is not tested, and fails nothing.
    pub fn test(&mut self, who: usize) -> bool {
        self.befall(who, |troop, table| troop.test(table.dice, &mut Working::quiet())).unwrap_or(true)
    }

    /// Changes a stand on the table, and sees to what follows.
    fn befall<T>(&mut self, who: usize, change: impl FnOnce(&mut Troop, &mut Self) -> T) -> Option<T> {
        let before = Some(&self.stands[who]).filter(|stand| stand.is_here())?.troop;
        let mut troop = before;
        let changed = change(&mut troop, self);
        self.stands[who].troop = troop;
        if before.nerve() < Nerve::FallsBack && (troop.cv == 0 || troop.nerve() >= Nerve::FallsBack) {
            self.is_beaten_off(who);
        }
        match troop.nerve() {
            _ if troop.cv == 0 => self.remove(who, Place::Destroyed),
            nerve if nerve == before.nerve() => {}
            Nerve::Steady | Nerve::Stands => self.note(who, What::Wavered),
            nerve => {
                self.stands[who].must_retreat = true;
                self.note(who, if nerve == Nerve::Routs { What::Routed } else { What::FellBack });
            }
        }
        Some(changed)
    }

    /// Its flank neighbours are threatened. Those who pressed it, and their neighbours in sight, may resume.
    fn is_beaten_off(&mut self, who: usize) {
        let (table, near, stand) = (&*self, self.rules.morale.neighbour_within, &self.stands[who]);
        let is_beside = |(_, friend): &(usize, &Stand)| {
            let (right, ahead) = friend.base.offset_of(stand.base.centre);
            right.abs() > ahead.abs()
        };
        let threatened: Vec<_> = self.friends(who, near).filter(is_beside).map(|(friend, _)| friend).collect();
        let with_neighbours = |&victor: &usize| {
            table.friends(victor, near).map(|it| it.0).filter(move |&friend| table.sees(friend, victor)).chain([victor])
        };
        let heartened: Vec<_> = stand.pressed_by.iter().flat_map(with_neighbours).collect();
        threatened.into_iter().for_each(|friend| self.leave_the_plan(friend));
        heartened.into_iter().for_each(|stand| self.stands[stand].may_resume = true);
    }

    pub fn remove(&mut self, who: usize, to: Place) {
        if !self.stands[who].is_here() {
            return;
        }
        self.stands[who].place = to;
        self.contacts.retain(|contact| contact.charger != who && contact.target != who);
        let what = match to {
            Place::Fled => What::Fled,
            Place::Chasing => What::Chased,
            _ => What::Destroyed,
        };
        self.note(who, what);
    }

    pub fn leave_the_plan(&mut self, who: usize) {
        if std::mem::replace(&mut self.stands[who].on_plan, false) && !self.is_in_melee(who) {
            self.note(who, What::LeftThePlan);
        }
    }

    /// At the end of the turn, each stand looks about it. All look before any tests.
    pub fn threats(&mut self) {
        let morale = &self.rules.morale;
        let look = |(who, stand): (usize, &Stand)| {
            let is_behind = |(other, enemy): (usize, &Stand)| {
                enemy.is_standing() && stand.aspect(enemy.base.centre) != Aspect::Front && self.sees(who, other)
            };
            let retreats = |(_, friend): (usize, &Stand)| friend.retreated == self.turn;
            let is_outflanked =
                stand.troop.nerve() != Nerve::Routs && self.enemies(who, morale.flank_within).any(is_behind);
            (who, is_outflanked, self.friends(who, morale.friend_within).any(retreats))
        };
        for (who, is_outflanked, sees_retreat) in self.here().map(look).collect::<Vec<_>>() {
            if is_outflanked {
                self.leave_the_plan(who);
                self.test(who);
            }
            if sees_retreat {
                self.test(who);
            }
            let stand = &mut self.stands[who];
            let may_resume = std::mem::take(&mut stand.may_resume) && !stand.on_plan && stand.is_standing();
            if may_resume && !is_outflanked && self.test(who) {
                self.stands[who].on_plan = true;
                if !self.is_in_melee(who) {
                    self.note(who, What::Resumed);
                }
            }
        }
    }
}
