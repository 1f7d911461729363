//! The eight points of the compass.

use serde::{Deserialize, Serialize};

use super::Square;
use crate::words::named;

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Bearing {
        NorthWest = "north-west",
        North = "north",
        NorthEast = "north-east",
        West = "west",
        East = "east",
        SouthWest = "south-west",
        South = "south",
        SouthEast = "south-east",
    }
}

impl Bearing {
    /// The nearest, for so many squares east and south.
    pub fn of((east, south): (i32, i32)) -> Option<Self> {
        let leans = |this: i32, other: i32| if this.abs() * 2 < other.abs() { 1 } else { (this.signum() + 1) as usize };
        match leans(south, east) * 3 + leans(east, south) {
            4 => None,
            place => Some(Self::ALL[place - usize::from(place > 4)]),
        }
    }
}

impl Square {
    /// Squares east and south.
    pub fn shift_to(self, to: Self) -> (i32, i32) {
        (i32::from(to.column) - i32::from(self.column), i32::from(to.row) - i32::from(self.row))
    }
}

#[cfg(test)]
mod tests {
    use super::Bearing;

    #[test]
    fn a_bearing_is_the_nearest_point_of_the_compass() {
        let points = [(3, 1), (2, -2), (0, 4), (-1, -5), (0, 0)].map(|shift| Bearing::of(shift).map(Bearing::name));
        assert_eq!(points, [Some("east"), Some("north-east"), Some("south"), Some("north"), None]);
    }
}
