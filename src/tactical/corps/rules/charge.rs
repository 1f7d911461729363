//! Opportunity charges, the tests of those who are charged, and what needs no dice.

use super::{
    Formation, State, Troop,
    factor::{Factor, Graded, inches, total},
};
use crate::{
    forces::{Arm, Grade},
    tactical::{Dice, Figures, referee::Working},
};

/// What bears on a test to charge, or to react to a charge.
#[derive(Clone, Copy, Debug)]
pub struct Nerve {
    pub class: Grade,
    pub general_near: bool,
    pub poor_commander: bool,
    /// The charge is at a flank or rear.
    pub flank: bool,
}

/// A charge that is settled with no dice, once its target has failed to react.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capture {
    /// With so many casualties.
    Routs(i32),
    Lost,
    GunnersRun,
}

pub struct Charge {
    pub needs: i32,
    pub reaction_needs: i32,
    pub class: Graded,
    pub general: Factor,
    pub poor: Factor,
    pub at_a_flank: Factor,
    pub in_the_flank: Factor,
    pub general_within: f32,
    pub evades_on_attack: bool,
    /// Cavalry stops this far from a formed square, and gives way to keep as far from infantry.
    pub keeps_off: f32,
    pub caught: i32,
    pub supports_within: f32,
}

impl Charge {
    pub fn read(figures: &mut Figures<'_>) -> Self {
        Self {
            needs: figures.number("charge.needs", 4, 1..=20, "Needed for an opportunity charge"),
            reaction_needs: figures.number("charge.reaction_needs", 4, 1..=20, "Needed to react or to intercept"),
            class: Graded::read(figures, "charge.class", [1, 0, -1], "class"),
            general: Factor::read(figures, "charge.general", 1, "general near"),
            poor: Factor::read(figures, "charge.poor", -1, "poor commander"),
            at_a_flank: Factor::read(figures, "charge.at_a_flank", 1, "charging a flank or rear"),
            in_the_flank: Factor::read(figures, "charge.in_the_flank", -1, "charged in flank or rear"),
            general_within: inches(figures, "charge.general_within", 4, "A general counts when this near"),
            evades_on_attack: figures.switch("charge.evade_on_attack", false, "◇ Troops on Attack may evade"),
            keeps_off: inches(figures, "charge.keeps_off", 4, "Cavalry keeps this far from squares and infantry"),
            caught: figures.number("charge.caught", 3, 0..=20, "Casualties if caught in the flank or on the march"),
            supports_within: inches(figures, "charge.supports_within", 4, "Gunners run to supports this near"),
        }
    }

    /// Whether it may be the target of an opportunity charge.
    pub fn is_opportunity(target: &Troop, flank: bool) -> bool {
        flank
            || matches!(target.state, State::Disordered | State::Shaken)
            || target.formation == Formation::March
            || target.is(Arm::Cavalry, Formation::Column)
    }

    pub fn dares(&self, nerve: Nerve, dice: &mut Dice, working: &mut Working) -> bool {
        self.test(nerve, self.at_a_flank, self.needs, dice, working)
    }

    pub fn reacts(&self, nerve: Nerve, dice: &mut Dice, working: &mut Working) -> bool {
        self.test(nerve, self.in_the_flank, self.reaction_needs, dice, working)
    }

    fn test(&self, nerve: Nerve, flank: Factor, needs: i32, dice: &mut Dice, working: &mut Working) -> bool {
        working.note(format_args!("{needs} is needed."));
        let factors = self.class.of(nerve.class, working)
            + self.general.when(nerve.general_near, working)
            + self.poor.when(nerve.poor_commander, working)
            + flank.when(nerve.flank, working);
        total(dice.d6(), factors, working) >= needs
    }

    /// None if there is a combat to fight. `refuge`: gunners have supports near, and the charge came from afar.
    pub fn capture(&self, charger: Arm, target: &Troop, flank: bool, refuge: bool) -> Option<Capture> {
        let on_the_march = target.formation == Formation::March;
        match target.arm {
            _ if target.state == State::Routed => Some(Capture::Lost),
            Arm::Artillery if refuge && !on_the_march => Some(Capture::GunnersRun),
            Arm::Artillery => Some(Capture::Lost),
            _ if flank || (on_the_march && charger == Arm::Cavalry) => Some(Capture::Routs(self.caught)),
            _ => None,
        }
    }
}
