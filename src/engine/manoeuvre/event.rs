//! What can happen under the rules of manoeuvre.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{Hour, Step},
    forces::{ArmyId, BrigadeId, CorpsId, Order, Strength, Test, Unit},
    ground::{Bearing, Bridge, Bridges, Square},
    rules::Weather,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ManoeuvreEvent {
    /// Rule 20.12.
    Weather(Weather),
    /// It takes up a new order by itself.
    Reordered {
        unit: Unit,
        hour: Hour,
        order: Order,
        why: Because,
    },
    /// It gains a level of fatigue, and loses its stragglers (rule 20.3).
    Forced {
        corps: CorpsId,
        losses: Vec<(BrigadeId, Strength)>,
    },
    /// A headquarters stays with the corps that it follows (rule 20.4). By night it makes no step.
    KeptWith {
        army: ArmyId,
        corps: CorpsId,
        to: Square,
        step: Option<Step>,
    },
    /// Rule 20.5.
    GaveGround {
        corps: CorpsId,
        step: Step,
    },
    HeldUp {
        corps: CorpsId,
        hour: Hour,
        at: Square,
    },
    /// Rule 20.6. Its prisoners are rounded, as the enemy's losses are (rule 11.3).
    Pursued {
        corps: CorpsId,
        prisoners: Option<u64>,
    },
    Overtaken {
        corps: CorpsId,
        losses: Vec<(BrigadeId, Strength)>,
    },
    /// Rule 20.7.
    BridgeWorked {
        corps: CorpsId,
        hour: Hour,
        bridge: Bridge,
        stands: bool,
    },
    BridgesSeen {
        army: ArmyId,
        bridges: Bridges,
    },
    /// Rule 20.8.
    HeardGuns {
        unit: Unit,
        hour: Hour,
        bearing: Bearing,
    },
    /// Rules 20.5 and 20.9.
    KeptOrder {
        corps: CorpsId,
    },
    /// Rule 20.10.
    Entrenched {
        corps: CorpsId,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Because {
    Condition(Test),
    /// The corps that it follows has a new order.
    Leader,
    Pursuit,
    Guns,
}

impl ManoeuvreEvent {
    /// Whose day it is told in.
    pub fn unit(&self) -> Option<Unit> {
        match *self {
            Self::Weather(_) => None,
            Self::Reordered { unit, .. } | Self::HeardGuns { unit, .. } => Some(unit),
            Self::KeptWith { army, .. } | Self::BridgesSeen { army, .. } => Some(Unit::Headquarters(army)),
            Self::Forced { corps, .. }
            | Self::GaveGround { corps, .. }
            | Self::HeldUp { corps, .. }
            | Self::Pursued { corps, .. }
            | Self::Overtaken { corps, .. }
            | Self::BridgeWorked { corps, .. }
            | Self::KeptOrder { corps }
            | Self::Entrenched { corps } => Some(Unit::Corps(corps)),
        }
    }
}
