//! What the optional rules keep in a theatre.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Verdict, Victory};
use crate::{
    engine::{
        Theatre,
        chain::{Return, Transfer},
    },
    forces::{ArmyId, Brigade, BrigadeId, CorpsId, Order, Side, Sighting},
    ground::{Bridges, Square},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// Whether each army's base has been given its depot (rule 13.2).
    pub bases_stocked: bool,
    pub depots: BTreeMap<Square, Depot>,
    pub convoys: Vec<Convoy>,
    pub garrisons: BTreeMap<Square, Garrison>,
    /// Letters between commanders that have not yet set out.
    pub messages: Vec<Message>,
    /// Those that have not yet set out (rule 21.4).
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub transfers: Vec<Transfer>,
    /// What is on the road, in the order sent.
    pub dispatches: Vec<Dispatch>,
    /// What came today by courier, each for one army's eyes.
    pub delivered: Vec<Delivery>,
    pub victory: Option<Victory>,
    /// Kept only where there is a `victory` (rule 17.1).
    pub towns: BTreeMap<Square, Holding>,
    /// For each army, each town as it last saw it.
    pub towns_known: BTreeMap<ArmyId, BTreeMap<Square, TownSeen>>,
    pub verdict: Option<Verdict>,
    /// Those that troops have blown or repaired (rule 20.7).
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub bridges: Bridges,
    /// The same, as each army last saw them.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub bridges_known: BTreeMap<ArmyId, Bridges>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Depot {
    pub army: ArmyId,
    pub days: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Convoy {
    pub army: ArmyId,
    pub days: u32,
    pub square: Square,
    pub to: Square,
    /// The road still ahead.
    pub steps: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Garrison {
    /// Where the brigade came from.
    pub corps: CorpsId,
    pub place: BrigadeId,
    pub brigade: Brigade,
    pub points_lost: u32,
    /// The days of supply that it is short of full.
    pub eaten: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub from: ArmyId,
    pub to: ArmyId,
    /// The day at whose dawn it sets out.
    pub day: u32,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dispatch {
    pub sent: u32,
    pub arrives: u32,
    pub carried: Carried,
    /// It will never arrive, though its sender goes on expecting it to (rule 15.2).
    pub taken: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Carried {
    Order {
        corps: CorpsId,
        order: Order,
    },
    Message(Message),
    /// What a distant corps saw (rule 15.1).
    News {
        army: ArmyId,
        seen: Vec<Sighting>,
        empty: Vec<Square>,
    },
    Towns {
        army: ArmyId,
        towns: Vec<(Square, TownSeen)>,
    },
    /// A chief's order for a subordinate's corps (rule 21.3).
    Despatch {
        corps: CorpsId,
        order: Order,
    },
    Transfer {
        corps: CorpsId,
        to: ArmyId,
    },
    Return(Box<Return>),
}

impl Dispatch {
    /// An order that was due at its corps today, whose commander can see that it has not come (rule 11.1).
    pub fn is_overdue(&self, today: u32) -> bool {
        self.taken && self.arrives == today && matches!(self.carried, Carried::Order { .. })
    }

    /// By an order for that corps which was sent on that day.
    pub(super) fn is_overtaken(&self, corps: CorpsId, sent: u32) -> bool {
        self.sent < sent && self.carried.order_for() == Some(corps)
    }
}

impl Carried {
    /// The seat that gave an order, a despatch or a transfer.
    pub fn ordered_by(&self, theatre: &Theatre) -> Option<ArmyId> {
        let own = self.order_for().map(|corps| theatre[corps].army);
        own.or_else(|| self.despatch_for().map(|corps| theatre.host_of(corps)))
    }

    /// The corps that an order from its own commander is for.
    pub(super) fn order_for(&self) -> Option<CorpsId> {
        if let Self::Order { corps, .. } = *self { Some(corps) } else { None }
    }

    /// The corps that a chief's despatch or transfer is about.
    pub fn despatch_for(&self) -> Option<CorpsId> {
        if let Self::Despatch { corps, .. } | Self::Transfer { corps, .. } = *self { Some(corps) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Delivery {
    pub to: ArmyId,
    pub from: ArmyId,
    pub sent: u32,
    pub text: String,
    /// Taken from the enemy's courier (rule 15.2).
    pub captured: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holding {
    pub side: Side,
    /// The day on whose night it was taken.
    pub since: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TownSeen {
    pub day: u32,
    /// Of an enemy's town, a commander knows only since when he has known.
    pub holder: Option<Holding>,
    pub garrison: Option<Side>,
}

impl Holding {
    /// The nights running that it has been held by that day's night. One held from the start has been since the first.
    pub fn nights(self, day: u32) -> u32 {
        (day + 1).saturating_sub(self.since.max(1))
    }
}
