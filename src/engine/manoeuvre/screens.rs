//! Rule 20.5: where a screen stands, and where it gives ground to.

use std::cmp::Reverse;

use super::check;
use crate::{
    engine::{Draft, Theatre, occupancy::Occupancy, orders},
    forces::{CorpsId, Unit},
    ground::Square,
};

/// One that has been driven in makes for its post again.
pub(super) fn take_post(draft: &mut Draft) {
    for (corps, here) in draft.corps_on_map().collect::<Vec<_>>() {
        let (unit, mut order) = (Unit::Corps(corps), draft[corps].order.clone());
        if order.via.is_empty() && order.post().is_some_and(|post| post != here) {
            check::complete(draft, unit, &mut order);
            draft.reorder(unit, orders::as_at_dawn(draft, unit, order));
        }
    }
}

/// A square with room that is next to no enemy: toward its fall-back, then straight away, then toward the base.
pub(in crate::engine) fn refuge(theatre: &Theatre, occupancy: &Occupancy, id: CorpsId) -> Option<Square> {
    let (corps, here) = (&theatre[id], theatre[id].square?);
    let is_safe = |&to: &Square| {
        occupancy.at(to).count() < theatre.rules.stacking as usize && occupancy.enemy_next_to(to, corps.side).is_none()
    };
    occupancy.open_squares(here, corps.side).filter(is_safe).min_by_key(|&to| {
        let from_the_enemy = occupancy.enemies_next_to(here, corps.side).map(|(_, at)| at.distance_squared(to)).min();
        let fall_back = corps.order.fall_back.map(|goal| goal.distance_squared(to));
        (fall_back, Reverse(from_the_enemy), theatre[corps.army].base.distance_squared(to), to)
    })
}
