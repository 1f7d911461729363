//! A bridge of either kind, which troops can blow and repair (rule 20.7).

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use super::{Crossing, Map};
use crate::ground::{Border, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Bridge {
    /// Over a river that runs along this side.
    Side(Border),
    /// Over one that fills this square.
    In(Square),
}

/// The bridges that are not as the map has them, each with whether it stands.
pub type Bridges = BTreeMap<Bridge, bool>;

impl Bridge {
    /// From which it can be seen. A square's is given twice.
    pub fn squares(self) -> [Square; 2] {
        match self {
            Self::Side(side) => side.squares(),
            Self::In(square) => [square; 2],
        }
    }

    pub fn is_crossed_by(self, from: Square, to: Square) -> bool {
        match self {
            Self::Side(side) => Border::between(from, to) == Some(side),
            Self::In(square) => square == from || square == to,
        }
    }
}

impl Map {
    /// None if there is no such bridge.
    pub fn stands(&self, bridge: Bridge) -> Option<bool> {
        match bridge {
            _ if !bridge.squares().into_iter().all(|square| self.contains(square)) => None,
            Bridge::Side(side) => self.crossing(side).filter(|&it| it != Crossing::Ford).map(Crossing::is_open),
            Bridge::In(square) => (self.terrain(square).is_river() && self.has_road(square)).then_some(true),
        }
    }

    /// The squares beside it.
    pub fn bridgeheads(&self, bridge: Bridge) -> Vec<Square> {
        match bridge {
            Bridge::Side(side) => side.squares().into(),
            Bridge::In(square) => self.road_sides(square).filter_map(|side| square.toward(side)).collect(),
        }
    }

    /// The one in this square, or else those that it is beside.
    pub fn bridges_at(&self, square: Square) -> Vec<Bridge> {
        if !self.contains(square) || self.stands(Bridge::In(square)).is_some() {
            return Vec::from_iter(self.contains(square).then_some(Bridge::In(square)));
        }
        let onward = self.road_sides(square).filter_map(|side| square.toward(side)).map(Bridge::In);
        self.banks(square).map(Bridge::Side).chain(onward).filter(|&it| self.stands(it).is_some()).collect()
    }

    pub fn with_bridges(&self, bridges: &Bridges) -> Self {
        let mut map = self.clone();
        for (&bridge, &stands) in bridges {
            match bridge {
                Bridge::Side(side) => {
                    map.set_crossing(side, Some(if stands { Crossing::Bridge } else { Crossing::BrokenBridge }));
                }
                Bridge::In(_) if stands => {}
                Bridge::In(square) => {
                    map.lift_roads(&Vec::from_iter(self.road_sides(square).filter_map(|it| Border::of(square, it))));
                }
            }
        }
        map
    }

    /// Rule 20.12.
    pub fn in_flood(&self) -> Self {
        let mut map = self.clone();
        self.fords.iter().for_each(|&ford| map.set_crossing(ford, None));
        map
    }
}

impl fmt::Display for Bridge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Side(side) => side.fmt(f),
            Self::In(square) => square.fmt(f),
        }
    }
}

impl From<Bridge> for String {
    fn from(bridge: Bridge) -> Self {
        bridge.to_string()
    }
}

impl TryFrom<String> for Bridge {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let square = || text.parse().ok().map(Self::In);
        text.parse().ok().map(Self::Side).or_else(square).ok_or("a bridge is on a side or in a square")
    }
}
