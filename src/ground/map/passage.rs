//! What can be crossed (rules 1.7, 4.2 and 4.8). Every march, retreat, supply line and courier asks here.

use serde::{Deserialize, Serialize};

use super::Map;
use crate::{
    ground::{Border, Direction, Going, Square, Way},
    words::named,
};

named! {
    /// What there is where a river runs along a side.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Crossing {
        Bridge = "bridge",
        Ford = "ford",
        BrokenBridge = "broken bridge",
    }
}

impl Crossing {
    pub fn is_open(self) -> bool {
        self != Self::BrokenBridge
    }
}

impl Map {
    /// None where there is no river, or nothing to cross it by.
    pub fn crossing(&self, border: Border) -> Option<Crossing> {
        if !self.river_runs_by(border.squares()[0], border.across()) {
            None
        } else if self.fords.contains(&border) {
            Some(Crossing::Ford)
        } else if self.road_crosses(border) {
            Some(if self.broken_bridges.contains(&border) { Crossing::BrokenBridge } else { Crossing::Bridge })
        } else {
            None
        }
    }

    pub fn has_fords(&self) -> bool {
        !self.fords.is_empty()
    }

    /// River by river, and each in reading order.
    pub fn crossings(&self) -> impl Iterator<Item = (Border, Crossing)> {
        self.rivers.iter().flat_map(|river| &river.sides).filter_map(|&side| Some((side, self.crossing(side)?)))
    }

    /// On a river's side. A bridge is given a road if it has none, and a road that is left with nothing ends at a broken
    /// bridge.
    pub fn set_crossing(&mut self, border: Border, crossing: Option<Crossing>) {
        let [one, other] = border.squares();
        self.fords.remove(&border);
        self.broken_bridges.remove(&border);
        if matches!(crossing, Some(Crossing::Bridge | Crossing::BrokenBridge)) && !self.road_crosses(border) {
            self.lay_road(one, other);
        }
        if crossing == Some(Crossing::Ford) {
            self.fords.insert(border);
        } else if crossing != Some(Crossing::Bridge) && self.road_crosses(border) {
            self.broken_bridges.insert(border);
        }
    }

    /// Blocked ground holds a corps only on a bridge or in a pass (rule 1.4).
    pub fn can_hold_a_corps(&self, square: Square) -> bool {
        self.terrain(square).going != Going::Blocked || self.has_road(square)
    }

    /// Whether a march may end there.
    pub fn can_be_marched_to(&self, square: Square) -> bool {
        self.has_road(square) || !self.keeps_to_roads && self.can_hold_a_corps(square)
    }

    /// How a step goes from one square to the other, if a step can.
    #[inline]
    pub fn way(&self, from: Square, to: Square) -> Option<Way> {
        self.way_into(to, to.side_facing(from).filter(|_| self.contains(to))?)
    }

    /// The same, for a step that enters by this side.
    #[inline]
    pub(in crate::ground) fn way_into(&self, to: Square, side: Direction) -> Option<Way> {
        if self.river_runs_by(to, side) && !self.can_cross(to, side) {
            return None;
        }
        if self.road_leaves(to, side) {
            return Some(Way::Road);
        }
        // One that is off the roads may still find its way to them.
        if self.keeps_to_roads && to.toward(side).is_some_and(|from| self.contains(from) && self.has_road(from)) {
            return None;
        }
        match self.terrain(to).going {
            Going::Open => Some(Way::Open),
            Going::Difficult => Some(Way::Difficult),
            Going::Blocked => None,
        }
    }

    #[cold]
    fn can_cross(&self, square: Square, side: Direction) -> bool {
        Border::of(square, side).and_then(|border| self.crossing(border)).is_some_and(Crossing::is_open)
    }

    /// The steps that can be made from a square: north, east, south, west.
    pub fn steps_from(&self, from: Square) -> impl Iterator<Item = (Square, Way)> + use<'_> {
        Direction::ALL.into_iter().filter_map(move |side| {
            let to = from.toward(side)?;
            Some((to, self.way(from, to)?))
        })
    }
}
