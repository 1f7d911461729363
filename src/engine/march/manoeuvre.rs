//! What the rules of manoeuvre (section 20) do to the day's march, hour by hour.

use std::collections::BTreeMap;

use super::{March, Stride};
use crate::{
    engine::{
        Event, Hour, Step, Stop, Wait,
        contact::contacts_of,
        manoeuvre::{self, Because, ManoeuvreEvent as Happened, bridges, conditions, following, screens},
        occupancy::Occupancy,
        options::{Failure, OptionalEvent, tasks},
    },
    forces::{ArmyId, CorpsId, Order, Task, Unit},
    ground::{Bearing, Border, Bridge, Crossing, Square, Way},
    rules::Verb,
};

/// What one corps or headquarters is about, beyond its order.
#[derive(Clone, Default)]
pub(super) struct Doing {
    /// A screen holds it up until then.
    held_until: Hour,
    /// At a bridge, with the hour at which it is done.
    work: Option<(Task, Hour)>,
    /// The guns, or for a headquarters its corps. No order names the square, since its commander may not know it.
    pub makes_for: Option<Square>,
    /// It will make no more steps on this order today.
    pub is_done: bool,
    pub is_attacked: bool,
    pub has_forced: bool,
    heard: Vec<(Square, Bearing)>,
}

/// Where there has been contact today, and since when.
pub(super) type Guns = BTreeMap<Square, Hour>;

impl March<'_, '_> {
    pub(super) fn doing(&mut self, unit: Unit) -> &mut Doing {
        let place = self.place_of(unit);
        &mut self.doings[place]
    }

    fn corps(&self) -> Vec<(CorpsId, Square)> {
        self.draft.corps_on_map().collect()
    }

    /// Before anyone sets out.
    pub(super) fn first_light(&mut self) {
        self.judge_conditions(Hour::DAWN);
        self.drive_in_screens(Hour::DAWN);
    }

    /// After the hour's steps and contacts.
    pub(super) fn take_stock(&mut self, hour: Hour) {
        if hour == Hour::DAWN {
            self.open_fire();
        }
        let changed = self.judge_conditions(hour);
        if !changed.is_empty() {
            self.drive_in_screens(hour);
        }
        changed.into_iter().for_each(|corps| self.change_course(corps, hour));
        self.listen(hour);
    }

    pub(super) fn dusk(&mut self) {
        tasks::each(self.draft, |_, _, task| matches!(task, Task::StartAt(_)).then_some(Ok(())));
        for (corps, _) in self.corps() {
            if self.doings[corps.0].has_forced {
                manoeuvre::straggle(self.draft, corps);
            }
        }
    }

    /// When a step can begin, and the hours that it takes (rules 20.1, 20.3, 20.5 and 20.12).
    pub(super) fn timed(&mut self, unit: Unit, hour: Hour, hours: u8, way: Way) -> (Hour, u8) {
        let (held_until, order) = (self.doing(unit).held_until, self.draft.order_of(unit));
        let hours = order.hours_for(self.draft.in_the_weather(hours, way), &self.draft.rules);
        (hour.max(held_until).max(Hour(order.start())), hours)
    }

    /// The first step toward what it makes for. A corps stops when it is on the field.
    pub(super) fn next_toward(&self, unit: Unit, goal: Square) -> Option<(Square, Square)> {
        let near_enough = u16::from(matches!(unit, Unit::Corps(_)));
        let from = self.draft.square_of(unit).filter(|from| from.range(goal) > near_enough)?;
        let route = self.draft.map_of(self.draft.army_of(unit)).route(from, &[goal], self.draft.pace_of(unit)).ok()?;
        Some((from, *route.steps.first()?))
    }

    /// Its way is shut by rain, or by a bridge that its commander took to be standing.
    pub(super) fn find_shut(&mut self, unit: Unit, hour: Hour, from: Square, next: Square) {
        let is_ford = Border::between(from, next).and_then(|it| self.draft.map.crossing(it)) == Some(Crossing::Ford);
        let why = if is_ford { Stop::Flooded { next } } else { Stop::BridgeDown { next } };
        (*self.stride(unit), self.doing(unit).is_done) = (None, true);
        self.draft.record(Event::Stopped { unit, hour, why });
        bridges::learn(self.draft, self.draft.army_of(unit), |_, bridge| bridge.is_crossed_by(from, next));
    }

    /// Rule 20.7. Work that cannot be done by dark waits for tomorrow, and so does the march after it.
    pub(super) fn begins_work(&mut self, unit: Unit, hour: Hour) -> bool {
        let Unit::Corps(corps) = unit else { return false };
        let work = bridges::work_here(self.draft, corps).map(|(task, hours)| (task.clone(), Hour(hour.0 + hours)));
        self.doings[corps.0].work = work;
        self.doings[corps.0].work.is_some()
    }

    /// It is done before that hour's steps, so an enemy who comes up just then is too late.
    pub(super) fn finish_work(&mut self, hour: Hour) {
        for corps in self.draft.corps_ids().filter(|it| self.doings[it.0].work.is_some()).collect::<Vec<_>>() {
            let Some((task, due)) = self.doings[corps.0].work.clone() else { continue };
            let Some((bridge, stands)) = task.work().filter(|_| due <= hour && !self.in_contact[corps.0]) else {
                continue;
            };
            let (unit, army) = (Unit::Corps(corps), self.draft[corps].army);
            let failed = (self.draft.bridge_stands(bridge) == Some(stands)).then_some(Failure::Needless);
            match bridge {
                _ if failed.is_some() => bridges::learn(self.draft, army, |_, it| it == bridge),
                Bridge::In(square) if self.occupancy.at(square).next().is_some() => continue,
                _ => self.draft.tell(Happened::BridgeWorked { corps, hour, bridge, stands }),
            }
            self.draft.note(OptionalEvent::TaskEnded { unit, task, failed });
            self.occupancy = Occupancy::of(self.draft);
            self.set_out(unit, hour);
        }
    }

    /// Rule 20.5. One that has nowhere to go is caught like any other corps.
    pub(super) fn drive_in_screens(&mut self, hour: Hour) {
        for (corps, from) in self.corps() {
            let side = self.draft[corps].side;
            if !self.draft.is_screening(corps) || self.in_contact[corps.0] || !self.is_pressed(corps, from) {
                continue;
            }
            let Some(to) = screens::refuge(self.draft, &self.occupancy, corps) else { continue };
            for (enemy, _) in self.occupancy.enemies_next_to(from, side).collect::<Vec<_>>() {
                let until = Hour(hour.0 + self.draft.rules.manoeuvre.screens.hours);
                let is_advancing = self.next_step(Unit::Corps(enemy)).is_some() && !self.in_contact[enemy.0];
                if is_advancing && std::mem::replace(&mut self.doings[enemy.0].held_until, until) != until {
                    self.draft.tell(Happened::HeldUp { corps: enemy, hour, at: from });
                }
            }
            self.occupancy.leave(corps, from);
            self.occupancy.enter(corps, to);
            (self.strides[corps.0], self.doings[corps.0].work, self.doings[corps.0].is_done) = (None, None, true);
            self.draft.tell(Happened::GaveGround { corps, step: Step { from, to, hour, hours: 0 } });
        }
    }

    /// An enemy next to it is doing more than to watch it, or to march away.
    fn is_pressed(&self, screen: CorpsId, here: Square) -> bool {
        let days = &self.draft.today.corps;
        self.occupancy.enemies_next_to(here, self.draft[screen].side).any(|(enemy, _)| {
            let unit = Unit::Corps(enemy);
            let stays = || self.next_step(unit).is_none() || self.pinned(unit).is_some();
            !days[screen.0].steps.is_empty() || !days[enemy.0].steps.is_empty() || days[enemy.0].marched() && stays()
        })
    }

    /// Rule 20.2. Gives the corps that have a new order.
    fn judge_conditions(&mut self, hour: Hour) -> Vec<CorpsId> {
        let mut changed = Vec::new();
        for (corps, here) in self.corps() {
            if self.draft[corps].order.conditions().next().is_none() {
                continue;
            }
            // An enemy who has stood next to it all day shows his mind only at dusk (rule 5.2).
            let is_set_upon =
                |(enemy, _): (CorpsId, _)| self.draft.today.corps[enemy.0].marched() && !self.in_contact[corps.0];
            let is_dusk = hour.0 == self.draft.rules.march.hours;
            let lookout = conditions::Lookout {
                theatre: self.draft,
                occupancy: &self.occupancy,
                corps,
                here,
                hour,
                is_attacked: self.doings[corps.0].is_attacked
                    || is_dusk && contacts_of(self.draft, &self.occupancy, corps).any(is_set_upon),
                hears_guns: self.guns_near(here).next().is_some(),
            };
            let Some((test, then)) = self.draft[corps].order.conditions().find(|&(test, _)| lookout.holds(test)) else {
                continue;
            };
            let unit = Unit::Corps(corps);
            match conditions::taken_up(self.draft, corps, then) {
                Some(order) => {
                    changed.push(corps);
                    self.draft.tell(Happened::Reordered { unit, hour, order, why: Because::Condition(test) });
                }
                None => {
                    let task = Task::If { test, then: Box::new(then.clone()) };
                    self.draft.note(OptionalEvent::TaskEnded { unit, task, failed: Some(Failure::Lapsed) });
                }
            }
        }
        // All are judged on the same sight, so a screen that is lifted shows nothing until the next hour.
        if !changed.is_empty() {
            self.occupancy = Occupancy::of(self.draft);
        }
        let mut place = 0;
        while let Some(&leader) = changed.get(place) {
            self.doings[leader.0].makes_for = None;
            changed.extend(self.lead_followers(leader, hour));
            place += 1;
        }
        changed
    }

    fn lead_followers(&mut self, leader: CorpsId, hour: Hour) -> Vec<CorpsId> {
        let follows = |&it: &CorpsId| following::leader(self.draft, Unit::Corps(it)) == Some(leader);
        let free = self.draft.corps_of(self.draft[leader].army).filter(|it| !self.in_contact[it.0]).filter(follows);
        let led: Vec<_> = free.filter_map(|it| Some((it, following::led(self.draft, Unit::Corps(it))?))).collect();
        let reorder = |(corps, order)| {
            self.draft.tell(Happened::Reordered { unit: Unit::Corps(corps), hour, order, why: Because::Leader });
            corps
        };
        led.into_iter().map(reorder).collect()
    }

    /// A step that is under way goes on if the new march begins with it. Any other is given up.
    fn change_course(&mut self, corps: CorpsId, hour: Hour) {
        let (unit, old) = (Unit::Corps(corps), self.strides[corps.0].take());
        (self.doings[corps.0].is_done, self.doings[corps.0].work) = (false, None);
        let next = self.next_step(unit).map(|(_, to, _)| to);
        match old.filter(|old| Some(old.to) == next && old.due.0 - old.hours <= hour.0) {
            _ if self.in_contact[corps.0] => {}
            Some(old) if bridges::work_here(self.draft, corps).is_none() => self.strides[corps.0] = Some(old),
            _ => self.set_out(unit, hour),
        }
    }

    /// A corps that is ordered forward and cannot leave the enemy's side is in contact from dawn (rules 4.7 and 5.2).
    fn open_fire(&mut self) {
        for (corps, here) in self.corps() {
            let is_stuck = self.draft.today.corps[corps.0].marched() && self.strides[corps.0].is_none();
            if is_stuck && self.occupancy.enemy_next_to(here, self.draft[corps].side).is_some() {
                self.guns.insert(here, Hour::DAWN);
            }
        }
    }

    fn guns_near(&self, here: Square) -> impl Iterator<Item = (Square, Hour)> {
        let range = self.draft.rules.manoeuvre.guns_heard.squares;
        let rows = here.rows_within(range).take_while(|_| !self.guns.is_empty());
        rows.flat_map(|row| self.guns.range(row)).map(|(&at, &hour)| (at, hour))
    }

    /// Rule 20.8. Those who have the enemy before them listen for nothing else.
    fn listen(&mut self, hour: Hour) {
        if !self.draft.rules.manoeuvre.guns_heard.enabled || self.guns.is_empty() {
            return;
        }
        for (unit, here) in
            self.draft.units().filter_map(|it| Some((it, self.draft.square_of(it)?))).collect::<Vec<_>>()
        {
            if self.occupancy.enemy_next_to(here, self.draft[self.draft.army_of(unit)].side).is_some() {
                continue;
            }
            let near: Vec<_> = self.guns_near(here).collect();
            for (at, bearing) in near.iter().filter_map(|&(at, _)| Some((at, Bearing::of(here.shift_to(at))?))) {
                let heard = &mut self.doing(unit).heard;
                let is_new = heard.iter().all(|&(old, way)| old != at && way != bearing);
                heard.extend(heard.iter().all(|&(old, _)| old != at).then_some((at, bearing)));
                if is_new {
                    self.draft.tell(Happened::HeardGuns { unit, hour, bearing });
                }
            }
            let nearest = near.into_iter().min_by_key(|&(at, since)| (at.distance_squared(here), since));
            if let (Unit::Corps(corps), Some((goal, _))) = (unit, nearest) {
                self.march_to_the_guns(corps, goal, hour);
            }
        }
    }

    fn march_to_the_guns(&mut self, corps: CorpsId, goal: Square, hour: Hour) {
        let (unit, old) = (Unit::Corps(corps), &self.draft[corps].order);
        if !old.tasks.contains(&Task::ToTheGuns)
            || self.doings[corps.0].makes_for.is_some()
            || self.next_toward(unit, goal).is_none()
        {
            return;
        }
        let mut order = Order { verb: Verb::Engage, via: Vec::new(), then: None, route: None, ..old.clone() };
        order.tasks.retain(|task| !matches!(task, Task::StartAt(_) | Task::Screen(_)));
        self.draft.tell(Happened::Reordered { unit, hour, order, why: Because::Guns });
        self.doings[corps.0].makes_for = Some(goal);
        self.change_course(corps, hour);
    }

    /// Rule 20.4: a headquarters goes step for step with its corps, or rides after it.
    pub(super) fn keep_with_its_corps(&mut self, army: ArmyId, hour: Hour) {
        let unit = Unit::Headquarters(army);
        let Some(corps) = following::leader(self.draft, unit) else { return };
        let steps = self.draft.today.corps[corps.0].steps.iter().filter(|step| step.hour == hour);
        for step in steps.copied().collect::<Vec<_>>() {
            if step.from == self.draft[army].headquarters {
                self.draft.tell(Happened::KeptWith { army, corps, to: step.to, step: Some(step) });
            }
        }
        self.doing(unit).makes_for = self.draft[corps].square;
        if self.draft[corps].square == Some(self.draft[army].headquarters) {
            *self.stride(unit) = None;
        } else if self.stride(unit).is_none() {
            self.begin_step(unit, hour);
        }
    }

    /// Its bridge has gone up since the step began, or it would come level with its leader in a square that has room.
    pub(super) fn is_kept_back(&mut self, Stride { unit, from, to, .. }: Stride, hour: Hour) -> bool {
        if self.occupancy.map().way(from, to).is_none() {
            self.find_shut(unit, hour, from, to);
            return true;
        }
        let stays =
            |it: &CorpsId| self.draft[*it].square == Some(to) && self.strides[it.0].is_none_or(|own| own.due > hour);
        let leader = self.draft.as_corps(unit).and_then(|_| following::leader(self.draft, unit)).filter(stays);
        leader.map(|held_by| self.wait(unit, hour, Wait::NoRoom { held_by })).is_some()
    }
}
