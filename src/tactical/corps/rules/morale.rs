//! Morale, rout and pursuit.

use super::{
    Rules, State, Troop,
    factor::{Factor, Graded, inches, row_of_inches, total},
};
use crate::tactical::{Dice, Figures, referee::Working};

/// All that bears on a test, but for the brigade itself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surroundings {
    /// Inches to the nearest general, 0 if he is attached. None if he is far off.
    pub general: Option<f32>,
    /// Inches to the nearest formed friend.
    pub supports: Option<f32>,
    pub in_buildings: bool,
    pub behind_supports: bool,
    pub rout_near: bool,
    pub routed_through: bool,
    pub pursuing: bool,
    /// A commander touches it and has paid a pip.
    pub rally: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tested {
    pub passed: bool,
    pub state: State,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pursuit {
    None,
    AfterTheRouters,
    /// At the nearest enemy within so many inches and 45°.
    AtTheNearest(f32),
}

pub struct Morale {
    pub passes: i32,
    pub routs: i32,
    pub class: Graded,
    pub attached: Factor,
    pub supported: Factor,
    pub buildings: Factor,
    pub sheltered: Factor,
    pub no_general: Factor,
    pub casualty: Factor,
    pub unsupported: Factor,
    pub rout_near: Factor,
    pub routed_through: Factor,
    pub disordered: Factor,
    pub shaken: Factor,
    /// Supports this near help, and with no supports or no general that near it is the worse.
    pub near: f32,
    pub far: f32,
    pub rally_needs_commander: bool,
    /// Infantry and guns, and cavalry.
    pub run: [f32; 2],
    pub panic_within: f32,
    /// For most, and for the eager nation.
    pub pursues_on: [i32; 2],
    /// After the routers, then at the nearest enemy on 3 or 4, and on 5 or 6.
    pub pursuit: [f32; 3],
    pub pursuit_casualties: i32,
}

impl Morale {
    pub fn read(figures: &mut Figures<'_>) -> Self {
        let (rally, ways) = ("◇ Only a commander's rally lifts a state", ["routers", "far", "near"]);
        Self {
            passes: figures.number("morale.passes", 3, -20..=20, "This total or more passes"),
            routs: figures.number("morale.routs", 0, -20..=20, "This total or less routs"),
            class: Graded::read(figures, "morale.class", [1, 0, -1], "class"),
            attached: Factor::read(figures, "morale.attached", 1, "general attached"),
            supported: Factor::read(figures, "morale.supported", 1, "supports near"),
            buildings: Factor::read(figures, "morale.buildings", 1, "in buildings"),
            sheltered: Factor::read(figures, "morale.behind_supports", 1, "behind formed supports"),
            no_general: Factor::read(figures, "morale.no_general", -1, "no general in reach"),
            casualty: Factor::read(figures, "morale.casualty", -1, "each casualty"),
            unsupported: Factor::read(figures, "morale.unsupported", -1, "no supports in reach"),
            rout_near: Factor::read(figures, "morale.rout_near", -1, "a rout near"),
            routed_through: Factor::read(figures, "morale.routed_through", -1, "routed through"),
            disordered: Factor::read(figures, "morale.disordered", -1, "disordered or pursuing"),
            shaken: Factor::read(figures, "morale.shaken", -2, "shaken or routed"),
            near: inches(figures, "morale.near", 4, "Supports are near within this"),
            far: inches(figures, "morale.reach", 8, "Supports and generals are in reach within this"),
            rally_needs_commander: figures.switch("morale.rally_needs_commander", true, rally),
            run: row_of_inches(figures, "morale.run", ["infantry", "cavalry"], [6, 12], "How far routers run"),
            panic_within: inches(figures, "morale.panic_within", 4, "◇ A rout upsets friends this near"),
            pursues_on: figures.numbers("pursuit.needs", ["most", "eager"], [5, 4], 1..=7, "Pursues on this or more"),
            pursuit: row_of_inches(figures, "pursuit.goes", ways, [12, 8, 4], "How far pursuers go"),
            pursuit_casualties: figures.number("pursuit.casualties", 1, 0..=20, "Lost by routers who are chased"),
        }
    }

    pub fn factors(&self, troop: &Troop, around: &Surroundings, working: &mut Working) -> i32 {
        let within = |inches: Option<f32>, most: f32| inches.is_some_and(|inches| inches <= most);
        self.class.of(troop.grades.class, working)
            + self.attached.when(around.rally || within(around.general, 0.0), working)
            + self.supported.when(within(around.supports, self.near), working)
            + self.buildings.when(around.in_buildings, working)
            + self.sheltered.when(around.behind_supports, working)
            + self.no_general.when(!around.rally && !within(around.general, self.far), working)
            + self.casualty.times(troop.casualties, working)
            + self.unsupported.when(!within(around.supports, self.far), working)
            + self.rout_near.when(around.rout_near, working)
            + self.routed_through.when(around.routed_through, working)
            + self.disordered.when(troop.state == State::Disordered || around.pursuing, working)
            + self.shaken.when(troop.state >= State::Shaken, working)
    }

    pub fn pursue(&self, eager: bool, dice: &mut Dice, working: &mut Working) -> Pursuit {
        let (roll, needs) = (dice.d6(), self.pursues_on[usize::from(eager)]);
        working.note(format_args!("Rolled {roll}; it pursues on {needs} or more."));
        if roll < needs {
            return Pursuit::None;
        }
        let way = dice.d6();
        working.note(format_args!("Rolled {way} for where it goes."));
        match way {
            ..=2 => Pursuit::AfterTheRouters,
            3..=4 => Pursuit::AtTheNearest(self.pursuit[1]),
            _ => Pursuit::AtTheNearest(self.pursuit[2]),
        }
    }
}

impl Rules {
    pub fn test_morale(&self, troop: &Troop, around: &Surroundings, dice: &mut Dice, working: &mut Working) -> Tested {
        let morale = &self.morale;
        if self.is_spent(troop) {
            working.note(format_args!("With {} casualties it routs without a test.", troop.casualties));
            return Tested { passed: false, state: State::Routed };
        }
        let factors = morale.factors(troop, around, working);
        let total = total(dice.d6(), factors, working);
        let (passed, lifts) = (total >= morale.passes, around.rally || !morale.rally_needs_commander);
        let state = match troop.state {
            State::Routed if passed && lifts => State::Shaken,
            State::Shaken if passed && lifts && !around.rout_near => State::Disordered,
            state if passed && (around.pursuing || around.rout_near || around.routed_through) => {
                state.max(State::Disordered)
            }
            state if passed => state,
            _ if total <= morale.routs && !around.pursuing => State::Routed,
            state => state.max(State::Shaken),
        };
        Tested { passed, state }
    }
}
