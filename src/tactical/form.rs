//! The result form in a game's own units. The game lists them once, and the bridge makes the YAML, the spreadsheet and
//! the desk's page from that list, reads any of them back, and turns the losses into men.

use super::conversion::{Harm, Part};
use crate::forces::BrigadeState;

/// A state that every game's form has: the unit lost all that it had.
pub const DESTROYED: &str = "destroyed";

pub struct UnitForm<'a> {
    /// What `lost` counts, in the plural: `figures`.
    pub counted_in: &'static str,
    /// Each state that a unit may end in, and what it is on the map. A unit begins in the first that is its brigade's.
    pub states: &'static [(&'static str, BrigadeState)],
    /// A sentence or two for whoever fills it in, or nothing.
    pub note: &'static str,
    /// The strengths are drawn blind. Both sides see the form, so they are left off it, and a row may give its own.
    pub hides_strengths: bool,
    /// Of each hundred men lost on the table, those who stay lost on the map.
    pub lasting: u32,
    /// In the order of [`super::conversion::parts`].
    pub units: Vec<FormUnit<'a>>,
}

pub struct FormUnit<'a> {
    /// As on the roster, and like no other's on either side: `R3`.
    pub name: String,
    /// A word or two: `pikes`.
    pub kind: String,
    /// All that it has to lose.
    pub strength: u32,
    /// None unless the game counts each gun.
    pub guns: Option<u32>,
    pub part: Part<'a>,
}

/// The men to each of a battery's guns. It is rounded down, so that all the crews are no more than the battery.
pub fn crew(men: u32, guns: u32) -> u32 {
    (men / guns.max(1)).max(1)
}

impl UnitForm<'_> {
    pub fn began(&self, unit: &FormUnit<'_>) -> &'static str {
        let state = unit.part.brigade.state;
        self.states.iter().find(|(_, on_map)| *on_map == state).map_or(state.name(), |(name, _)| name)
    }

    pub fn state_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.states.iter().map(|(name, _)| *name).chain([DESTROYED])
    }

    /// A unit that lost all that it had counts as routed.
    pub fn harm(&self, lost: u32, of: u32, state: Option<BrigadeState>) -> Harm {
        let state = if lost >= of { Some(BrigadeState::Routed) } else { state };
        Harm { lost: lost * self.lasting, of: of * 100, state }
    }

    /// A gun for each whole crew that its battery lost. None unless the game counts each gun.
    pub fn guns_lost<'u>(&self, harmed: impl Iterator<Item = (&'u FormUnit<'u>, Harm)>) -> Option<u32> {
        let of_one = |(unit, harm): (&FormUnit<'_>, Harm)| {
            let (guns, men) = (unit.guns?, harm.lost / self.lasting);
            Some(if men >= unit.strength { guns } else { guns.min(men / crew(unit.strength, guns)) })
        };
        Some(harmed.map(of_one).sum::<Option<u32>>()? * self.lasting / 100)
    }

    /// None if it is hidden.
    pub fn strength(&self, unit: &FormUnit<'_>) -> Option<u32> {
        (!self.hides_strengths).then_some(unit.strength)
    }

    /// `pikes, 12 figures`.
    pub fn about(&self, unit: &FormUnit<'_>) -> String {
        let strength = self.strength(unit).map(|strength| format!(", {strength} {}", self.counted_in));
        format!("{}{}", unit.kind, strength.unwrap_or_default())
    }
}
