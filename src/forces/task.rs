//! What an order may ask for under the optional rules, besides a march (sections 13 to 16, and 20).

use serde::{Deserialize, Serialize};

use super::{BrigadeId, Corps, Order, Test};
use crate::ground::{Bridge, Map, Square};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Rule 13.3: fill up from any depot in reach, on every day that it can.
    Resupply,
    /// Rule 13.3: once, on the first day that it neither marches nor fights.
    Draw {
        days: u32,
        from: Square,
    },
    /// Rule 13.2: in the town where its march ends.
    OpenDepot,
    /// Rule 13.4. A headquarters may give it too.
    Convoy {
        days: u32,
        from: Square,
        to: Square,
    },
    /// Rule 14.1: at dawn. The detachment marches to `to`, if that is given.
    Detach {
        brigade: BrigadeId,
        to: Option<Square>,
    },
    /// A detachment or a garrison, at the first dawn that it is at hand.
    TakeBack(BrigadeId),
    /// Rule 14.1: a detachment makes for its own corps, and is taken back.
    Rejoin,
    /// Rule 14.2.
    CavalryRecce(Square),
    /// Rule 14.3: in the fortress where its march ends, or else in the one that it sets out from.
    Garrison(BrigadeId),
    /// Rule 14.3.
    Besiege(Square),
    /// Rule 16.1. By name, since an order passes through a commander's view, which holds no corps' id.
    Support(String),
    /// Rule 20.1: the hour, on the order's first day.
    StartAt(u8),
    /// Rule 20.2.
    If {
        test: Test,
        then: Box<Order>,
    },
    /// Rule 20.3: until the march is over.
    Forced,
    /// Rule 20.4. A headquarters may give it too.
    Follow(String),
    /// Rule 20.5: its post.
    Screen(Square),
    /// Rule 20.6.
    Pursue,
    /// Rule 20.7.
    Blow(Bridge),
    Repair(Bridge),
    /// Rule 20.8.
    ToTheGuns,
    /// Rule 20.10: on the first day that it neither marches nor fights.
    Entrench,
}

impl Task {
    /// Whether it belongs to section 20.
    pub fn is_manoeuvre(&self) -> bool {
        use Task::*;
        self.work().is_some()
            || matches!(self, StartAt(_) | If { .. } | Forced | Follow(_) | Screen(_) | Pursue | ToTheGuns | Entrench)
    }

    /// It takes its corps to a place of its own choosing.
    pub fn leads(&self) -> bool {
        matches!(self, Self::Support(_) | Self::Rejoin | Self::Follow(_) | Self::Screen(_))
    }

    /// Its bridge, and whether that is to stand afterward.
    pub fn work(&self) -> Option<(Bridge, bool)> {
        match *self {
            Self::Blow(bridge) => Some((bridge, false)),
            Self::Repair(bridge) => Some((bridge, true)),
            _ => None,
        }
    }

    /// An order has room for only one of the two.
    pub fn replaces(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::StartAt(_), Self::StartAt(_)) | (Self::Follow(_), Self::Follow(_)) => true,
            (Self::If { test, .. }, Self::If { test: other, .. }) => test == other,
            _ => false,
        }
    }

    /// As a clause of an order. `corps` is None for a headquarters.
    pub fn plain(&self, map: &Map, corps: Option<&Corps>) -> String {
        let name = |&brigade: &BrigadeId| corps.map_or("", |corps| &corps[brigade].name);
        let days = |&days: &u32| crate::words::count(days, "day", "days");
        match self {
            Self::Resupply => "resupply".into(),
            Self::Draw { days: count, from } => format!("draw {} from {}", days(count), map.place(*from)),
            Self::OpenDepot => "open a depot".into(),
            Self::Convoy { days: count, from, to } => {
                format!("convoy {} from {} to {}", days(count), map.place(*from), map.place(*to))
            }
            Self::Detach { brigade, to: None } => format!("detach {}", name(brigade)),
            Self::Detach { brigade, to: Some(to) } => format!("detach {} to {}", name(brigade), map.place(*to)),
            Self::TakeBack(brigade) => format!("take back {}", name(brigade)),
            Self::Rejoin => "rejoin".into(),
            Self::CavalryRecce(square) => format!("cavalry recce {}", map.place(*square)),
            Self::Garrison(brigade) => format!("garrison with {}", name(brigade)),
            Self::Besiege(square) => format!("besiege {}", map.place(*square)),
            Self::Support(name) => format!("support {name}"),
            Self::StartAt(hour) => format!("start at hour {hour}"),
            Self::If { test, then } => format!("if {} then {}", test.plain(map), then.joined(map, corps, " and ")),
            Self::Forced => "forced".into(),
            Self::Follow(name) => format!("follow {name}"),
            Self::Screen(post) => format!("screen {}", map.place(*post)),
            Self::Pursue => "pursue".into(),
            Self::Blow(bridge) => format!("blow the bridge at {bridge}"),
            Self::Repair(bridge) => format!("repair the bridge at {bridge}"),
            Self::ToTheGuns => "march to the guns".into(),
            Self::Entrench => "entrench".into(),
        }
    }
}
