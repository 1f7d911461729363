//! The rules, each with its figures. The referee and the program's own play both call these.

mod fire;
mod forces;
mod melee;
mod morale;
mod movement;

pub use self::{
    fire::{Fire, Leftover, Target},
    forces::{Conversion, Deployment, Forces},
    melee::{Fighter, Melee, ROLES},
    morale::{Morale, Nerve},
    movement::{Ground, Movement},
};
use crate::{
    forces::Arm,
    tactical::{Figured, Figures},
    words::named,
};

pub const NAME: &str = "chits";
/// As the players call them.
pub const ARMS: [(&str, Arm); 3] =
    [("infantry", Arm::Infantry), ("cavalry", Arm::Cavalry), ("battery", Arm::Artillery)];

#[derive(Clone, Debug)]
pub struct Rules {
    pub forces: Forces,
    pub conversion: Conversion,
    pub deployment: Deployment,
    pub movement: Movement,
    pub fire: Fire,
    pub morale: Morale,
    pub melee: Melee,
    pub turns_to_a_move: u32,
    /// A percentage of an army's stands.
    pub gives_up_at: usize,
}

named! {
    /// Guns in line are deployed, and in column limbered.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Formation {
        Line = "line",
        Column = "column",
        Square = "square",
    }
}

named! {
    /// The side of a stand that an enemy is on.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Aspect {
        Front = "front",
        Flank = "flank",
        Rear = "rear",
    }
}

/// What the rules need to know of a stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Troop {
    pub arm: Arm,
    pub formation: Formation,
    /// For a battery, the hits that it can still take.
    pub cv: i32,
    pub markers: i32,
}

impl Figured for Rules {
    const GAME: &str = NAME;

    fn read(figures: &mut Figures<'_>) -> Self {
        let gives_up = "◇ An army gives up with this percentage of its stands routed or destroyed";
        let forces = Forces::read(figures);
        Self {
            conversion: Conversion::read(figures),
            deployment: Deployment::read(figures),
            movement: Movement::read(figures),
            fire: Fire::read(figures),
            morale: Morale::read(figures),
            melee: Melee::read(figures, &forces),
            forces,
            turns_to_a_move: figures.number("turns_to_a_move", 3, 1..=4, "◇ Turns to each of the campaign's moves"),
            gives_up_at: figures.number("gives_up_at", 33, 1..=100, gives_up),
        }
    }
}

impl Rules {
    pub fn gives_up(&self, beaten: usize, stands: usize) -> bool {
        100 * beaten >= self.gives_up_at * stands
    }
}

impl Troop {
    pub fn is_deployed_guns(&self) -> bool {
        self.arm == Arm::Artillery && self.formation == Formation::Line
    }
}

/// A figure that is a distance.
fn inches(figures: &mut Figures<'_>, name: &str, default: i32, help: &str) -> f32 {
    figures.number(name, default, 0..=72, &format!("{help}, in inches")) as f32
}
