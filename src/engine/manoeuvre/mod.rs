//! The rules of manoeuvre (section 20). With all of them off, nothing here records an event.
//!
//! What they do hour by hour is in [`super::march`].

mod apply;
pub(super) mod bridges;
pub(super) mod check;
pub(super) mod conditions;
mod cover;
mod event;
pub(super) mod following;
pub(super) mod pursuit;
pub(super) mod screens;
mod weather;

use std::cmp::Reverse;

pub use self::{
    cover::Cover,
    event::{Because, ManoeuvreEvent},
    following::check_ring,
};
use super::{
    Draft, Event, Theatre,
    occupancy::Occupancy,
    options::{Failure, tasks},
    sight::Watch,
};
use crate::forces::{BrigadeId, CorpsId, Points, Strength, Task, Unit};

impl Draft<'_> {
    pub(super) fn tell(&mut self, event: ManoeuvreEvent) {
        self.record(Event::Manoeuvre(Box::new(event)));
    }
}

/// Once the day's orders have come.
pub(super) fn dawn(draft: &mut Draft) {
    drop_what_has_lapsed(draft);
    if !draft.rules.manoeuvre.is_off() {
        weather::roll(draft);
        screens::take_post(draft);
        following::dawn(draft);
    }
}

/// Once every corps is where it will sleep. `engaged` are those that met the enemy today.
pub(super) fn night(draft: &mut Draft, occupancy: &Occupancy, watch: &Watch, engaged: &[bool]) {
    if !draft.rules.manoeuvre.is_off() {
        cover::entrench(draft, engaged);
    }
    bridges::look(draft, occupancy, watch);
}

/// So an order that stands can always be given again as it is printed.
pub(super) fn drop_what_has_lapsed(draft: &mut Draft) {
    tasks::each(draft, |draft, unit, task| {
        let has_lapsed = task.is_manoeuvre() && check::task(draft, unit, draft.order_of(unit), task).is_err();
        has_lapsed.then_some(Err(if matches!(task, Task::Follow(_)) { Failure::NoCorps } else { Failure::Lapsed }))
    });
}

/// Rule 20.3, for a corps that has made a forced step today.
pub(super) fn straggle(draft: &mut Draft, corps: CorpsId) {
    let points = draft.rules.manoeuvre.forced_marches.stragglers_at(draft[corps].fatigue);
    draft.tell(ManoeuvreEvent::Forced { corps, losses: share(draft, corps, points) });
}

/// Each point falls on the largest brigade of infantry, or else of cavalry, or else of gunners. The last is spared.
fn share(theatre: &Theatre, corps: CorpsId, points: u32) -> Vec<(BrigadeId, Strength)> {
    let rules = theatre.rules.points;
    let mut brigades: Vec<_> = theatre[corps].remaining().map(|(id, brigade)| (id, brigade, Points(0))).collect();
    let all: u32 = brigades.iter().map(|(_, brigade, _)| brigade.points_left(rules).0).sum();
    for _ in 0..points.min(all.saturating_sub(1)) {
        let left = brigades.iter_mut().map(|(_, brigade, lost)| {
            (brigade.arm as u8, brigade.men - brigade.loss_of_points(*lost, rules).men, lost)
        });
        if let Some((.., lost)) = left.filter(|&(_, men, _)| men > 0).min_by_key(|&(arm, men, _)| (arm, Reverse(men))) {
            lost.0 += 1;
        }
    }
    let lost = brigades.into_iter().filter(|(.., lost)| lost.0 > 0);
    lost.map(|(id, brigade, lost)| (id, brigade.loss_of_points(lost, rules))).collect()
}

impl Theatre {
    /// Rule 20.5.
    pub fn is_screening(&self, corps: CorpsId) -> bool {
        self.order_of(Unit::Corps(corps)).post().is_some() && self[corps].is_mounted()
    }
}
