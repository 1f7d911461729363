//! The result form in a game's own units. The game lists them once, and the bridge makes the YAML, the spreadsheet and
//! the desk's page from that list, reads any of them back, and turns the losses into men.

use super::conversion::{Harm, Part};
use crate::{forces::BrigadeState, rules::Ratio, words};

/// A state that every game's form has: the unit lost all that it had.
pub const DESTROYED: &str = "destroyed";

pub struct UnitForm<'a> {
    /// What `lost` counts, in the plural: `figures`.
    pub counted_in: String,
    /// And one of them: `figure`.
    pub one_is: String,
    /// Each state that a unit may end in, and what it is on the map. A unit begins in the first that is its brigade's.
    pub states: Vec<(String, BrigadeState)>,
    /// The game's word for [`DESTROYED`].
    pub destroyed: String,
    /// What a unit counts as, at the least, once it has lost all that it had.
    pub spent: BrigadeState,
    /// A sentence or two for whoever fills it in, or nothing.
    pub note: String,
    /// The strengths are drawn blind. Both sides see the form, so they are left off it, and a row may give its own.
    pub hides_strengths: bool,
    /// A battery's strength is its men, and it loses a gun for each whole crew. Otherwise guns go as men do.
    pub counts_crews: bool,
    /// Of the men lost on the table, the share that stays lost on the map.
    pub lasting: Ratio,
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

impl<'a> UnitForm<'a> {
    /// With the map's own states, its strengths shown, and every loss lasting.
    pub fn new([one, several]: [&str; 2], note: &str, units: Vec<FormUnit<'a>>) -> Self {
        Self {
            counted_in: several.into(),
            one_is: one.into(),
            states: BrigadeState::NAMES.map(|(name, state)| (name.into(), state)).into(),
            destroyed: DESTROYED.into(),
            spent: BrigadeState::Routed,
            note: note.into(),
            hides_strengths: false,
            counts_crews: false,
            lasting: Ratio::EVEN,
            units,
        }
    }

    pub fn calling_shaken(mut self, word: &str) -> Self {
        self.states[BrigadeState::Shaken as usize].0 = word.into();
        self
    }

    pub fn began(&self, unit: &FormUnit<'_>) -> &str {
        let state = unit.part.brigade.state;
        self.states.iter().find(|(_, on_map)| *on_map == state).map_or(state.name(), |(name, _)| name)
    }

    pub fn state_names(&self) -> impl Iterator<Item = &str> {
        self.states.iter().map(|(name, _)| name).chain([&self.destroyed]).map(String::as_str)
    }

    pub fn harm(&self, lost: u32, of: u32, state: Option<BrigadeState>) -> Harm {
        let is_spent = lost >= of && self.spent as u8 > state.unwrap_or_default() as u8;
        let state = if is_spent { Some(self.spent) } else { state };
        Harm { lost: lost * self.lasting.0 as u32, of: of * self.lasting.1 as u32, state }
    }

    /// None unless the game counts each gun.
    pub fn guns_lost<'u>(&self, harmed: impl Iterator<Item = (&'u FormUnit<'u>, Harm)>) -> Option<u32> {
        if !self.counts_crews {
            return harmed.map(|(unit, harm)| Some(harm.men_of(unit.guns?))).sum();
        }
        let (kept, of) = (self.lasting.0 as u32, self.lasting.1 as u32);
        let of_one = |(unit, harm): (&FormUnit<'_>, Harm)| {
            let (guns, men) = (unit.guns?, harm.lost / kept);
            Some(if men >= unit.strength { guns } else { guns.min(men / crew(unit.strength, guns)) })
        };
        Some(harmed.map(of_one).sum::<Option<u32>>()? * kept / of)
    }

    /// None if it is hidden.
    pub fn strength(&self, unit: &FormUnit<'_>) -> Option<u32> {
        (!self.hides_strengths).then_some(unit.strength)
    }

    /// `pikes, 12 figures`.
    pub fn about(&self, unit: &FormUnit<'_>) -> String {
        let strength = self.strength(unit).map(|strength| words::count(strength, &self.one_is, &self.counted_in));
        words::join([unit.kind.clone()].into_iter().chain(strength), ", ")
    }
}
