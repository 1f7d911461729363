//! Section 4, and rule 5.1: the day's march, hour by hour.

use super::{
    Caution, Draft, Event, Hour, Step, Stop, Wait,
    occupancy::Occupancy,
    room::{self, Claim},
};
use crate::{
    forces::{CorpsId, Unit},
    ground::{Square, Way},
    rules::Verb,
};

/// A step that has been begun.
#[derive(Clone, Copy)]
struct Stride {
    unit: Unit,
    from: Square,
    to: Square,
    way: Way,
    hours: u8,
    due: Hour,
    waiting: Option<Wait>,
}

struct March<'a, 'b> {
    draft: &'a mut Draft<'b>,
    occupancy: Occupancy,
    /// For each corps, then each headquarters.
    strides: Vec<Option<Stride>>,
    in_contact: Vec<bool>,
}

pub(super) fn march(draft: &mut Draft) {
    let (corps, armies, last_hour) = (draft.corps.len(), draft.armies.len(), draft.rules.march.hours);
    let units: Vec<_> = draft.units().collect();
    let mut march = March {
        occupancy: Occupancy::of(draft),
        draft,
        strides: vec![None; corps + armies],
        in_contact: vec![false; corps],
    };
    for unit in units {
        match march.pinned(unit) {
            Some(why) => march.draft.record(Event::Stopped { unit, hour: Hour::DAWN, why }),
            None => march.begin_step(unit, Hour::DAWN),
        }
    }
    for hour in (1..=last_hour).map(Hour) {
        march.corps_step(hour);
        march.headquarters_step(hour);
    }
}

impl March<'_, '_> {
    fn stride(&mut self, unit: Unit) -> &mut Option<Stride> {
        match unit {
            Unit::Corps(id) => &mut self.strides[id.0],
            Unit::Headquarters(id) => &mut self.strides[self.in_contact.len() + id.0],
        }
    }

    /// Rule 4.7.
    fn pinned(&self, unit: Unit) -> Option<Stop> {
        let corps = self.draft.as_corps(unit)?;
        let next = *corps.order.steps().first()?;
        let enemy = self.occupancy.enemy_next_to(corps.square?, corps.side)?;
        let barred =
            self.occupancy.holds_enemy(next, corps.side) || self.occupancy.enemy_next_to(next, corps.side).is_some();
        barred.then_some(Stop::Pinned { next, enemy })
    }

    /// Rules 4.2 and 4.3.
    fn begin_step(&mut self, unit: Unit, hour: Hour) {
        let Some(route) = &self.draft.order_of(unit).route else { return };
        let Some((&to, way)) = route.steps.first().and_then(|to| Some((to, self.draft.map.way(route.from, *to)?)))
        else {
            return;
        };
        let (from, hours) = (route.from, route.pace.hours(way));
        if hour.0 + hours > self.draft.rules.march.hours {
            self.draft.record(Event::Stopped { unit, hour, why: Stop::Dark { next: to, hours } });
        } else {
            *self.stride(unit) = Some(Stride { unit, from, to, way, hours, due: Hour(hour.0 + hours), waiting: None });
        }
    }

    /// Rule 4.6.
    fn caution(&self, id: CorpsId) -> Option<Caution> {
        let (corps, rules) = (&self.draft[id], &self.draft.rules);
        if rules.contact.cautious.contains(&corps.order.verb) {
            Some(Caution::Order)
        } else if corps.is_broken(rules) {
            Some(Caution::Broken)
        } else {
            (corps.retreated_on == Some(self.draft.day - 1) && corps.order.verb != Verb::Attack)
                .then_some(Caution::Retreated)
        }
    }

    fn corps_step(&mut self, hour: Hour) {
        let mut claims = Vec::new();
        for corps in self.draft.corps_ids() {
            let Some(stride) = self.strides[corps.0].filter(|stride| stride.due <= hour) else { continue };
            let side = self.draft[corps].side;
            if self.occupancy.is_walled_against(stride.to, side) {
                self.wait(stride.unit, hour, Wait::Garrison);
                continue;
            }
            match self.caution(corps).and_then(|why| Some((why, self.occupancy.enemy_next_to(stride.to, side)?))) {
                Some((why, enemy)) => self.wait(stride.unit, hour, Wait::Cautious { enemy, why }),
                None => {
                    claims.push(Claim::new(corps, side, stride.from, stride.to, stride.due, stride.way == Way::Road))
                }
            }
        }
        room::share_out(self.draft, &self.occupancy, hour, &mut claims);
        for claim in &claims {
            if let Some(why) = claim.refused {
                self.wait(Unit::Corps(claim.corps), hour, why);
            } else {
                self.occupancy.leave(claim.corps, claim.from);
                self.occupancy.enter(claim.corps, claim.to);
                self.enter(Unit::Corps(claim.corps), hour);
            }
        }
        claims.retain(|claim| claim.refused.is_none());
        claims.iter().for_each(|claim| self.judge_contact(claim, hour));
        for claim in claims {
            if !self.in_contact[claim.corps.0] {
                self.begin_step(Unit::Corps(claim.corps), hour);
            }
        }
    }

    /// Rule 5.1.
    fn judge_contact(&mut self, claim: &Claim, hour: Hour) {
        let enemies: Vec<_> = self.occupancy.enemies_next_to(claim.to, claim.side).collect();
        for (enemy, at) in enemies {
            self.stop(claim.corps, hour, Stop::Contact { enemy, at });
            self.stop(enemy, hour, Stop::Contact { enemy: claim.corps, at: claim.to });
        }
    }

    fn stop(&mut self, corps: CorpsId, hour: Hour, why: Stop) {
        if !std::mem::replace(&mut self.in_contact[corps.0], true) {
            self.strides[corps.0] = None;
            self.draft.record(Event::Stopped { unit: Unit::Corps(corps), hour, why });
        }
    }

    /// Rule 2.5. It rides after the hour's corps have stepped, so it never arrives together with an enemy.
    fn headquarters_step(&mut self, hour: Hour) {
        for army in self.draft.army_ids() {
            let unit = Unit::Headquarters(army);
            let Some(stride) = self.stride(unit).filter(|stride| stride.due <= hour) else { continue };
            if self.occupancy.bars(stride.to, self.draft[army].side) {
                self.wait(unit, hour, Wait::EnemyThere);
            } else {
                self.enter(unit, hour);
                self.begin_step(unit, hour);
            }
        }
    }

    fn enter(&mut self, unit: Unit, hour: Hour) {
        let Some(Stride { from, to, hours, .. }) = self.stride(unit).take() else { return };
        self.draft.record(Event::Stepped { unit, step: Step { from, to, hour, hours } });
        let order = self.draft.order_of(unit);
        if let Some(verb) = order.then.filter(|_| order.via.is_empty()) {
            self.draft.record(Event::TookOver { unit, hour, verb });
        }
    }

    /// One event for a whole wait, however many hours it lasts.
    fn wait(&mut self, unit: Unit, hour: Hour, why: Wait) {
        let Some(stride) = self.stride(unit) else { return };
        let to_enter = stride.to;
        if stride.waiting.replace(why) != Some(why) {
            self.draft.record(Event::Waited { unit, hour, to_enter, why });
        }
    }
}
