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

/// The corps' last point is spared.
fn share(theatre: &Theatre, corps: CorpsId, points: u32) -> Vec<(BrigadeId, Strength)> {
    let rules = theatre.rules.points;
    let all: u32 = theatre[corps].remaining().map(|(_, brigade)| brigade.points_left(rules).0).sum();
    Points(points.min(all.saturating_sub(1))).shared_among(theatre[corps].remaining(), rules, |_| false)
}

impl Theatre {
    /// Rule 20.5.
    pub fn is_screening(&self, corps: CorpsId) -> bool {
        self.order_of(Unit::Corps(corps)).post().is_some() && self[corps].is_mounted()
    }
}
