//! Rules 4.4 and 4.5: which of the corps that step at one hour find room.

use std::ops::Range;

use super::{Draft, Hour, Wait, occupancy::Occupancy};
use crate::{
    forces::{CorpsId, Side},
    ground::Square,
    rules::Purpose,
};

/// A corps whose step is due.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub corps: CorpsId,
    pub side: Side,
    pub from: Square,
    pub to: Square,
    pub refused: Option<Wait>,
    due: Hour,
    by_road: bool,
    changing_places: bool,
}

impl Claim {
    pub fn new(corps: CorpsId, side: Side, from: Square, to: Square, due: Hour, by_road: bool) -> Self {
        Self { corps, side, from, to, refused: None, due, by_road, changing_places: false }
    }

    /// The lowest goes first.
    fn rank(&self) -> (bool, Hour, bool) {
        (!self.changing_places, self.due, !self.by_road)
    }
}

/// Marks the claims that must wait. `claims` are in the order of battle, and stay so.
///
/// Every claim is taken to succeed until shown otherwise, which lets columns, exchanges and rings move. A refused corps
/// fills its own square, so that square is looked at again.
pub(super) fn share_out(draft: &mut Draft, occupancy: &Occupancy, hour: Hour, claims: &mut [Claim]) {
    let place_of = |claims: &[Claim], corps| claims.binary_search_by_key(&corps, |claim| claim.corps).ok();
    for place in 0..claims.len() {
        let Claim { from, to, side, .. } = claims[place];
        let mut leaving = occupancy.at(to).filter_map(|other| place_of(claims, other)).map(|other| &claims[other]);
        claims[place].changing_places = leaving.any(|other| other.to == from && other.side == side);
    }
    let mut queue: Vec<_> = (0..claims.len()).collect();
    queue.sort_unstable_by_key(|&place| (claims[place].to, claims[place].rank(), place));
    let mut squares: Vec<_> = queue.iter().map(|&place| claims[place].to).collect();
    squares.dedup();
    for &square in &squares {
        let rivals = wanting(&queue, claims, square);
        choose_side(draft, hour, &queue[rivals], claims);
    }
    while let Some(square) = squares.pop() {
        let stays = |&corps: &CorpsId| place_of(claims, corps).is_none_or(|place| claims[place].refused.is_some());
        let (staying, holder) = (occupancy.at(square).filter(stays).count(), occupancy.at(square).find(stays));
        let mut room = (draft.rules.stacking as usize).saturating_sub(staying);
        let mut why = holder.map(|held_by| Wait::NoRoom { held_by });
        for &place in &queue[wanting(&queue, claims, square)] {
            let claim = &mut claims[place];
            if claim.refused.is_some() {
                continue;
            }
            if room > 0 {
                room -= 1;
                why = Some(Wait::GaveWay { to: claim.corps });
            } else {
                claim.refused = why;
                squares.push(claim.from);
            }
        }
    }
}

/// The part of the queue that wants this square.
fn wanting(queue: &[usize], claims: &[Claim], square: Square) -> Range<usize> {
    queue.partition_point(|&place| claims[place].to < square)
        ..queue.partition_point(|&place| claims[place].to <= square)
}

/// The side of the first has the square. No corps ever wants a square that an enemy already holds: being next to it,
/// it would have been stopped by rule 4.7 or 5.1.
fn choose_side(draft: &mut Draft, hour: Hour, rivals: &[usize], claims: &mut [Claim]) {
    let mut first = claims[rivals[0]];
    let Some(enemy) = rivals.iter().map(|&place| claims[place]).find(|claim| claim.side != first.side) else { return };
    if enemy.rank() == first.rank()
        && draft.roll_for_side(Purpose::Square { square: first.to, hour: hour.0 }) == enemy.side
    {
        first = enemy;
    }
    for &place in rivals {
        if claims[place].side != first.side {
            claims[place].refused = Some(Wait::GaveWay { to: first.corps });
        }
    }
}
