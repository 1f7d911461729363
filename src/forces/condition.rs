//! What an order may depend on (rule 20.2).

use serde::{Deserialize, Serialize};

use crate::ground::{Map, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Test {
    EnemyAt(Square),
    /// In that square or one around it.
    EnemyNear(Square),
    EnemyInSight,
    Clear(Square),
    Attacked,
    Guns,
    Hour(u8),
}

impl Test {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::EnemyAt(square) | Self::EnemyNear(square) | Self::Clear(square) => Some(square),
            _ => None,
        }
    }

    /// As it follows "if".
    pub fn plain(self, map: &Map) -> String {
        match self {
            Self::EnemyAt(square) => format!("enemy at {}", map.place(square)),
            Self::EnemyNear(square) => format!("enemy near {}", map.place(square)),
            Self::EnemyInSight => "enemy in sight".into(),
            Self::Clear(square) => format!("{} is clear", map.place(square)),
            Self::Attacked => "attacked".into(),
            Self::Guns => "guns are heard".into(),
            Self::Hour(hour) => format!("hour {hour}"),
        }
    }
}
