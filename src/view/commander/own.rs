//! His own corps and headquarters, of which he knows all (rule 11.1).

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::Serialize;

use crate::{
    engine::{Event, Step, Stop, Theatre, options},
    forces::{ArmyId, BrigadeId, Corps, Order, Strength, Unit},
    ground::Square,
    view::telling::{Gist, Said, Teller},
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct OwnCorps {
    pub corps: Corps,
    pub today: Doings,
    /// The latest order that a courier is carrying to it, and the date that he is due (rule 15.1).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub on_the_road: Option<(Order, NaiveDate)>,
    /// How many days later than the next dawn a new order would reach it.
    #[serde(skip)]
    pub days_late: u32,
    /// What his letters for tomorrow make of its order. It is no news, and only `show_written` fills it in.
    #[serde(skip)]
    pub written: Option<Order>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Headquarters {
    pub square: Square,
    pub order: Order,
    pub today: Doings,
    /// As for a corps.
    #[serde(skip)]
    pub written: Option<Order>,
}

/// One corps' or headquarters' day.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Doings {
    /// None before day 1, and for a corps that was not on the map at dawn.
    pub dawn_square: Option<Square>,
    pub dawn_order: Order,
    pub steps: Vec<Step>,
    /// Its march ended in a wait, or never began.
    pub held_up: bool,
    /// From where, and to where.
    pub retreat: Option<(Square, Square)>,
    pub surrendered: bool,
    pub rested: bool,
    pub received: Vec<(BrigadeId, Strength)>,
    /// Hour by hour, with the reason for each stop, wait and retreat.
    pub story: Vec<Said>,
    /// It tells nothing that the story does not.
    #[serde(skip)]
    pub gist: Gist,
}

pub(super) fn gather(theatre: &Theatre, army: ArmyId) -> (Headquarters, Vec<OwnCorps>) {
    let mut events = BTreeMap::<Unit, Vec<&Event>>::new();
    for event in &theatre.today.story {
        if let Some(unit) = event.unit().filter(|&unit| theatre.army_of(unit) == army) {
            events.entry(unit).or_default().push(event);
        }
    }
    let today = |unit| Doings::of(theatre, unit, events.get(&unit).map_or(&[], Vec::as_slice));
    let headquarters = Headquarters {
        square: theatre[army].headquarters,
        order: theatre[army].headquarters_order.clone(),
        today: today(Unit::Headquarters(army)),
        written: None,
    };
    let carried: BTreeMap<_, _> =
        options::on_the_road(theatre).map(|(corps, order, day)| (corps, (order, day))).collect();
    let corps = theatre.corps_of(army).map(|id| OwnCorps {
        corps: theatre[id].clone(),
        today: today(Unit::Corps(id)),
        on_the_road: carried.get(&id).map(|&(order, day)| (order.clone(), theatre.date_of(day))),
        days_late: options::days_late(theatre, Unit::Corps(id)),
        written: None,
    });
    (headquarters, corps.collect())
}

impl Doings {
    fn of(theatre: &Theatre, unit: Unit, events: &[&Event]) -> Self {
        let day = theatre.today.of(unit).cloned().unwrap_or_default();
        let teller = Teller::new(theatre, Some(theatre.army_of(unit)));
        let mut doings = Self {
            dawn_square: day.dawn_square,
            dawn_order: day.dawn_order,
            steps: day.steps,
            story: teller.day_of(unit),
            gist: teller.gist(unit, events),
            ..Self::default()
        };
        for event in events {
            match **event {
                Event::Stepped { .. } => doings.held_up = false,
                Event::Waited { .. }
                | Event::Stopped {
                    why: Stop::Pinned { .. } | Stop::BridgeDown { .. } | Stop::Flooded { .. }, ..
                } => doings.held_up = true,
                Event::Retreated { from, to, .. } | Event::HeadquartersDrivenOff { from, to, .. } => {
                    doings.retreat = Some((from, to));
                }
                Event::Surrendered { .. } => doings.surrendered = true,
                Event::Rested { .. } => doings.rested = true,
                Event::Replaced { brigade, received, .. } => doings.received.push((brigade, received)),
                _ => {}
            }
        }
        doings
    }

    /// The squares that it marched through, from its dawn square on. Empty if it made no step.
    pub fn march(&self) -> Vec<Square> {
        self.steps.first().map(|step| step.from).into_iter().chain(self.steps.iter().map(|step| step.to)).collect()
    }
}
