//! What can happen under the optional rules.

use serde::{Deserialize, Serialize};

use super::{Convoy, Delivery, Depot, Dispatch, Garrison, Holding, Message, TownSeen, Verdict};
use crate::{
    forces::{ArmyId, BrigadeId, Corps, CorpsId, Sighting, Strength, Task, Unit},
    ground::Square,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OptionalEvent {
    /// A task leaves the order. `failed` is None if it was carried out.
    TaskEnded {
        unit: Unit,
        task: Task,
        failed: Option<Failure>,
    },

    BasesStocked(Vec<(Square, Depot)>),
    DepotOpened {
        corps: CorpsId,
        at: Square,
    },
    Drew {
        corps: CorpsId,
        from: Square,
        days: u32,
    },
    /// It asked for supply, and no depot in reach had any.
    DrewNothing {
        corps: CorpsId,
    },
    /// The night's eating and gathering (rules 13.1 and 13.2).
    Provisioned {
        ate: Vec<CorpsId>,
        gathered: Vec<(Square, u32)>,
    },
    Starved {
        corps: CorpsId,
        losses: Vec<(BrigadeId, Strength)>,
    },
    ConvoySetOut(Convoy),
    /// `convoy` is its place among the theatre's. One that has unloaded all is gone.
    ConvoyMoved {
        convoy: usize,
        army: ArmyId,
        to: Square,
        steps: usize,
        unloaded: u32,
    },
    ConvoyLost {
        convoy: usize,
        army: ArmyId,
        at: Square,
        days: u32,
    },
    DepotLost {
        army: ArmyId,
        at: Square,
        days: u32,
    },
    /// The corps loads what it can carry. Of a depot, the rest stays there as its army's.
    SuppliesCaptured {
        corps: CorpsId,
        at: Square,
        days: u32,
        loaded: u32,
        depot: bool,
    },

    /// `id` may be that of an earlier detachment of the same brigade.
    Detached {
        corps: CorpsId,
        brigade: BrigadeId,
        id: CorpsId,
        detachment: Box<Corps>,
    },
    Rejoined {
        corps: CorpsId,
        brigade: BrigadeId,
        detachment: CorpsId,
    },
    Garrisoned {
        corps: CorpsId,
        at: Square,
        garrison: Box<Garrison>,
    },
    GarrisonRejoined {
        corps: CorpsId,
        from: Square,
    },
    /// One round, told once to each side: the besieger's event bears his loss, and the defender's the garrison's.
    Besieged {
        corps: CorpsId,
        at: Square,
        round: SiegeRound,
        lost: Option<(BrigadeId, Strength)>,
    },
    HeldOut {
        army: ArmyId,
        at: Square,
        round: SiegeRound,
        lost: u32,
    },
    GarrisonFed {
        at: Square,
        eaten: u32,
    },
    GarrisonStarved {
        army: ArmyId,
        at: Square,
        lost: u32,
    },
    GarrisonSurrendered {
        army: ArmyId,
        at: Square,
        men: u32,
    },
    FortressFell {
        corps: CorpsId,
        at: Square,
    },
    /// `found` are the enemy's squares, each with its men roughly.
    Scouted {
        corps: CorpsId,
        square: Square,
        found: Vec<(Square, u64)>,
    },
    SawCavalry {
        corps: CorpsId,
    },

    MessagePosted(Message),
    /// What its commander knows, whatever then becomes of the courier.
    CourierSent {
        corps: CorpsId,
        arrives: u32,
    },
    Dispatched(Dispatch),
    /// A later order has come first, so those sent before this day no longer count.
    Overtaken {
        corps: CorpsId,
        sent: u32,
    },
    Delivered(Delivery),
    /// For the umpire alone (rule 15.2).
    CourierTaken {
        unit: Unit,
        by: CorpsId,
    },
    /// A distant corps' news, as far as it is still news.
    NewsCame {
        army: ArmyId,
        seen: Vec<Sighting>,
        empty: Vec<Square>,
    },

    /// Rule 16.1.
    MarchedToTheGuns {
        corps: CorpsId,
        point: Square,
    },
    /// Rule 18.1.
    Advanced {
        corps: CorpsId,
        to: Square,
    },

    TownsTaken(Vec<(Square, Holding)>),
    TownsLearnt {
        army: ArmyId,
        towns: Vec<(Square, TownSeen)>,
    },
    Decided(Verdict),
}

/// Why a task came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    NoDepot,
    NothingInStore,
    NoTown,
    NoFortress,
    NoGarrison,
    Occupied,
    NoBrigade,
    OutOfReach,
    NoCorps,
    /// Its rule is off, or its time or place is past (section 20).
    Lapsed,
    /// Rule 20.4.
    Ring,
    /// Rule 20.7.
    Needless,
}

/// Rule 14.4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SiegeRound {
    pub besieger: i32,
    pub garrison: i32,
    pub garrison_rolled: bool,
    /// The dice and the difference.
    pub total: i32,
}

impl OptionalEvent {
    /// Whose day it is told in. What befalls an army's depots, convoys and garrisons is news at its headquarters.
    pub fn unit(&self) -> Option<Unit> {
        match *self {
            Self::TaskEnded { unit, .. } | Self::CourierTaken { unit, .. } => Some(unit),
            Self::DepotOpened { corps, .. }
            | Self::Drew { corps, .. }
            | Self::DrewNothing { corps }
            | Self::Starved { corps, .. }
            | Self::SuppliesCaptured { corps, .. }
            | Self::Detached { corps, .. }
            | Self::Rejoined { corps, .. }
            | Self::Garrisoned { corps, .. }
            | Self::GarrisonRejoined { corps, .. }
            | Self::Besieged { corps, .. }
            | Self::FortressFell { corps, .. }
            | Self::Scouted { corps, .. }
            | Self::SawCavalry { corps }
            | Self::CourierSent { corps, .. }
            | Self::MarchedToTheGuns { corps, .. }
            | Self::Advanced { corps, .. } => Some(Unit::Corps(corps)),
            Self::ConvoySetOut(Convoy { army, .. })
            | Self::ConvoyMoved { army, .. }
            | Self::ConvoyLost { army, .. }
            | Self::DepotLost { army, .. }
            | Self::HeldOut { army, .. }
            | Self::GarrisonStarved { army, .. }
            | Self::GarrisonSurrendered { army, .. } => Some(Unit::Headquarters(army)),
            _ => None,
        }
    }
}
