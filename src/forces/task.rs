//! What an order may ask for under the optional rules, besides a march (sections 13 to 16).

use serde::{Deserialize, Serialize};

use super::{BrigadeId, Corps};
use crate::ground::{Map, Square};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// Rule 13.3: fill up from any depot in reach, on every day that it can.
    Resupply,
    /// Rule 13.3: once, on the first day that it neither marches nor fights.
    Draw { days: u32, from: Square },
    /// Rule 13.2: in the town where its march ends.
    OpenDepot,
    /// Rule 13.4. A headquarters may give it too.
    Convoy { days: u32, from: Square, to: Square },
    /// Rule 14.1: at dawn. The detachment marches to `to`, if that is given.
    Detach { brigade: BrigadeId, to: Option<Square> },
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
}

impl Task {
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
        }
    }
}
