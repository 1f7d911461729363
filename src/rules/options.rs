//! The figures of the optional rules (sections 13 to 18). Each is off until a scenario turns it on.

use serde::{Deserialize, Serialize};

/// Section 13. Supply is counted in days: what one corps eats in a night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SupplyRules {
    pub enabled: bool,
    pub corps_carries: u32,
    /// The points lost on a night with nothing to eat.
    pub hunger: u32,
    pub base_holds: u32,
    pub depot_holds: u32,
    pub depot_gathers: u32,
    /// How many steps away a depot can be drawn from.
    pub reach: u16,
    pub convoy_carries: u32,
    pub convoy_squares: u32,
}

impl Default for SupplyRules {
    fn default() -> Self {
        Self {
            enabled: false,
            corps_carries: 4,
            hunger: 1,
            base_holds: 6,
            depot_holds: 4,
            depot_gathers: 1,
            reach: 3,
            convoy_carries: 4,
            convoy_squares: 3,
        }
    }
}

/// Section 14.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DetachmentRules {
    pub enabled: bool,
    /// How far away cavalry can look (rule 14.2).
    pub cavalry_recce: u16,
    pub garrison_bonus: u32,
    /// Whether the garrison rolls when the factors are equal (rule 14.4).
    pub garrison_has_ties: bool,
    /// The points lost at which a garrison surrenders.
    pub surrenders_at: u32,
}

impl Default for DetachmentRules {
    fn default() -> Self {
        Self { enabled: false, cavalry_recce: 3, garrison_bonus: 2, garrison_has_ties: true, surrenders_at: 5 }
    }
}

/// Section 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CourierRules {
    pub enabled: bool,
    /// A day's ride. At least 1.
    pub squares: u32,
    /// One who rides past the enemy is taken on a die of this or less.
    pub taken_on: u8,
}

impl Default for CourierRules {
    fn default() -> Self {
        Self { enabled: false, squares: 12, taken_on: 2 }
    }
}

/// Section 16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SupportRules {
    pub enabled: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NightRules {
    /// Rule 18.1.
    pub advance: bool,
    /// After a draw both sides retreat (section 19).
    pub draw_retreats: bool,
}
