//! What he has seen and met of other armies (rules 11.1 and 11.2).

use std::{cmp::Reverse, collections::BTreeMap};

use chrono::NaiveDate;
use serde::Serialize;

use super::Stranger;
use crate::{
    engine::Theatre,
    forces::{ArmyId, Side},
    ground::Square,
};

/// A square that held a corps of another army when he last saw it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Seen {
    pub square: Square,
    pub day: u32,
    pub date: NaiveDate,
    pub side: Side,
    /// The corps that he met that day and that kept this square. Seeing alone names none.
    pub known: Vec<Stranger>,
    /// Rounded, if his cavalry looked at the square (rule 14.2).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub men: Option<u64>,
}

/// An enemy corps, as it was when he last met it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Met {
    pub corps: Stranger,
    pub day: u32,
    pub date: NaiveDate,
    /// It kept the field, so it was still in its square that night.
    pub stayed: bool,
}

pub(super) fn sightings(theatre: &Theatre, army: ArmyId) -> Vec<Seen> {
    let mut named = BTreeMap::<_, Vec<Stranger>>::new();
    for met in meetings(theatre, army).into_iter().filter(|met| met.stayed) {
        named.entry((met.day, met.corps.square)).or_default().push(met.corps);
    }
    let seen = theatre[army].sightings.values().map(|sighting| Seen {
        square: sighting.square,
        day: sighting.day,
        date: theatre.date_of(sighting.day),
        side: sighting.side,
        men: sighting.men,
        known: named.remove(&(sighting.day, sighting.square)).unwrap_or_default(),
    });
    let mut seen: Vec<_> = seen.collect();
    seen.sort_by_key(|seen| (Reverse(seen.day), seen.square));
    seen
}

pub(super) fn meetings(theatre: &Theatre, army: ArmyId) -> Vec<Met> {
    let met = theatre[army].meetings.iter().map(|meeting| Met {
        corps: Stranger { square: meeting.square, name: theatre[meeting.corps].name.clone(), men: meeting.men },
        day: meeting.day,
        date: theatre.date_of(meeting.day),
        stayed: meeting.stayed,
    });
    let mut met: Vec<_> = met.collect();
    met.sort_by(|a, b| (Reverse(a.day), &a.corps).cmp(&(Reverse(b.day), &b.corps)));
    met
}
