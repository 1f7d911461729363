//! The figures of the rules of manoeuvre (section 20). Each is off until a scenario turns it on.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Ratio;
use crate::words::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Manoeuvre {
    /// Rule 20.1.
    pub start_hours: bool,
    pub day: DayRules,
    pub conditions: ConditionRules,
    pub forced_marches: ForcedMarchRules,
    /// Rule 20.4.
    pub following: bool,
    pub screens: ScreenRules,
    pub pursuit: PursuitRules,
    pub bridges: BridgeRules,
    pub guns_heard: GunRules,
    /// Rule 20.9.
    pub keep_orders: bool,
    pub ground_counts: GroundRules,
    pub overwhelming: OverwhelmingRules,
    pub weather: WeatherRules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DayRules {
    pub begins: Clock,
}

/// Minutes since midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock(pub u16);

/// Rule 20.2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ConditionRules {
    pub enabled: bool,
    pub most: u8,
}

/// Rule 20.3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ForcedMarchRules {
    pub enabled: bool,
    /// The share of its hours that a step takes.
    pub hours: Ratio,
    /// Points, for each level of fatigue.
    pub stragglers: u32,
}

/// Rule 20.5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScreenRules {
    pub enabled: bool,
    pub hours: u8,
}

/// Rule 20.6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PursuitRules {
    pub enabled: bool,
    /// The lead in cavalry that takes a point. At least 1.
    pub cavalry: u64,
    pub most: u32,
}

/// Rule 20.7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BridgeRules {
    pub enabled: bool,
    pub hours_to_blow: u8,
    /// None for the whole day.
    pub hours_to_repair: Option<u8>,
}

/// Rule 20.8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GunRules {
    pub enabled: bool,
    pub squares: u16,
}

/// Rule 20.10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroundRules {
    pub enabled: bool,
    pub worth: Ratio,
}

/// Rule 20.11.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OverwhelmingRules {
    pub enabled: bool,
    pub doubles_at: Ratio,
    pub surrenders_at: Ratio,
}

/// Rule 20.12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeatherRules {
    pub enabled: bool,
    /// For each face of a die.
    pub table: [Weather; 6],
    /// What rain adds to a step off the road.
    pub rain_hours: u8,
    pub fog_sight: u16,
}

named! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Weather {
        #[default]
        Fair = "fair",
        Rain = "rain",
        Fog = "fog",
    }
}

impl Weather {
    pub fn is_fair(&self) -> bool {
        *self == Self::Fair
    }
}

impl Manoeuvre {
    pub const OFF: Self = Self::with(false);
    /// All but the weather.
    pub const CLUB: Self = Self::with(true);

    const fn with(enabled: bool) -> Self {
        use Weather::*;
        Self {
            start_hours: enabled,
            day: DayRules { begins: Clock(6 * 60) },
            conditions: ConditionRules { enabled, most: 3 },
            forced_marches: ForcedMarchRules { enabled, hours: Ratio(3, 4), stragglers: 1 },
            following: enabled,
            screens: ScreenRules { enabled, hours: 2 },
            pursuit: PursuitRules { enabled, cavalry: 1_000, most: 3 },
            bridges: BridgeRules { enabled, hours_to_blow: 4, hours_to_repair: None },
            guns_heard: GunRules { enabled, squares: 4 },
            keep_orders: enabled,
            ground_counts: GroundRules { enabled, worth: Ratio(3, 2) },
            overwhelming: OverwhelmingRules { enabled, doubles_at: Ratio(4, 1), surrenders_at: Ratio(8, 1) },
            weather: WeatherRules {
                enabled: false,
                table: [Fair, Fair, Fair, Fair, Rain, Fog],
                rain_hours: 2,
                fog_sight: 1,
            },
        }
    }

    pub fn is_off(&self) -> bool {
        *self == Self::OFF
    }
}

impl Default for Manoeuvre {
    fn default() -> Self {
        Self::OFF
    }
}

impl ForcedMarchRules {
    /// The points that a day of it costs a corps that is so tired already.
    pub fn stragglers_at(self, fatigue: u32) -> u32 {
        fatigue.saturating_mul(self.stragglers)
    }

    /// Rounded up, and never none.
    pub fn shortened(self, hours: u8) -> u8 {
        (u64::from(hours) * self.hours.0).div_ceil(self.hours.1).max(1) as u8
    }
}

impl Clock {
    const DAY: u16 = 24 * 60;

    pub fn new(hours: u32, minutes: u32) -> Option<Self> {
        (hours < 24 && minutes < 60).then(|| Self((hours * 60 + minutes) as u16))
    }

    /// The minutes from then until this time next comes.
    pub fn since(self, earlier: Self) -> u16 {
        (self.0 + Self::DAY - earlier.0) % Self::DAY
    }

    pub fn after(self, hours: u8) -> Self {
        Self((self.0 + u16::from(hours) * 60) % Self::DAY)
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0 / 60, self.0 % 60)
    }
}
