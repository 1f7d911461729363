//! The corps rules: each procedure with its figures. The referee, the companion and the fight all use these.

mod artillery;
mod blinds;
mod charge;
mod chips;
mod combat;
mod command;
mod factor;
mod morale;
mod movement;
mod results;
mod skirmish;
mod troop;

pub use self::{
    artillery::{Shelter, Shot},
    blinds::Sight,
    charge::{Capture, Charge, Nerve},
    chips::{Chip, Drawn, Hat},
    combat::{Clash, Combat},
    command::{Action, Command, Order},
    factor::{Factor, Graded},
    morale::{Pursuit, Surroundings, Tested},
    results::Fate,
    skirmish::{Skirmish, Skirmisher},
    troop::{Formation, State, Troop},
};
use crate::tactical::{Figured, Figures};

pub const NAME: &str = "corps";

/// A combat's two sides, as its arrays have them.
pub const ROLES: [&str; 2] = ["attacker", "defender"];

pub struct Rules {
    /// By arm: the casualties at which a brigade routs without a test.
    pub rout: [i32; 3],
    pub command: command::Command,
    pub blinds: blinds::Blinds,
    pub movement: movement::Movement,
    pub artillery: artillery::Artillery,
    pub skirmish: skirmish::Skirmish,
    pub combat: combat::CombatFactors,
    pub results: results::Results,
    pub charge: charge::Charge,
    pub morale: morale::Morale,
    /// The percentage of its brigades.
    pub gives_up_at: i32,
}

impl Figured for Rules {
    const GAME: &str = NAME;

    fn read(figures: &mut Figures<'_>) -> Self {
        let arms = ["infantry", "cavalry", "artillery"];
        let gives_up = "◇ A side gives up when this percentage of its brigades is shaken, routed or destroyed";
        Self {
            rout: figures.numbers("rout", arms, [6, 4, 3], 1..=99, "Casualties at which a brigade routs with no test"),
            command: command::Command::read(figures),
            blinds: blinds::Blinds::read(figures),
            movement: movement::Movement::read(figures),
            artillery: artillery::Artillery::read(figures),
            skirmish: skirmish::Skirmish::read(figures),
            combat: combat::CombatFactors::read(figures),
            results: results::Results::read(figures),
            charge: charge::Charge::read(figures),
            morale: morale::Morale::read(figures),
            gives_up_at: figures.number("end.gives_up_at", 50, 1..=100, gives_up),
        }
    }
}

impl Rules {
    /// Whether its casualties rout it, and keep it from rallying.
    pub fn is_spent(&self, troop: &Troop) -> bool {
        troop.casualties >= self.rout[troop.arm as usize]
    }

    /// A state never gets better by it.
    pub fn suffer(&self, troop: &mut Troop, casualties: i32, state: State) {
        troop.casualties += casualties;
        troop.state = if casualties > 0 && self.is_spent(troop) { State::Routed } else { troop.state.max(state) };
    }

    /// `beaten` are those shaken, routed or destroyed.
    pub fn gives_up(&self, beaten: usize, brigades: usize) -> bool {
        beaten * 100 >= brigades * self.gives_up_at as usize
    }
}
