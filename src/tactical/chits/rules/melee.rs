//! Who may charge, and the melee.

use super::{Aspect, Forces, Formation, Nerve, Troop};
use crate::{
    forces::Arm,
    tactical::{Dice, Figures, referee::Working},
};

pub const ROLES: [&str; 2] = ["attacker", "defender"];

/// Each factor's name, default and words, in the order of [`Fighter::earns`].
const FACTORS: [(&str, i32, &str); 6] = [
    ("markers", 1, "attacking a stand with more markers"),
    ("support", 1, "a friendly stand touching a flank"),
    ("cavalry", 2, "cavalry against infantry in line or guns"),
    ("cover", 2, "defending in cover, works or uphill"),
    ("flank", 2, "infantry on the flank or rear of a line or guns"),
    ("ride_down", 3, "cavalry against a column, or any unit's rear"),
];

#[derive(Clone, Debug)]
pub struct Melee {
    factors: [i32; 6],
    /// A whole battery's CV, and the hits that destroy it.
    pub battery: i32,
    battery_hits: i32,
    pub lost_to_a_marker: i32,
    /// The winner loses so many fewer than the loser.
    pub winner_spared: i32,
    pub after_musketry: bool,
}

/// One stand in a melee.
#[derive(Clone, Copy, Debug)]
pub struct Fighter {
    pub troop: Troop,
    pub foe: Troop,
    /// The side of its foe from which it charged. None if it defends.
    pub charged: Option<Aspect>,
    pub sheltered: bool,
    /// Friends that touch its flanks.
    pub supports: i32,
}

/// Its sides go in the order of [`ROLES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub loser: usize,
    pub lost: [i32; 2],
    pub markers: i32,
}

impl Fighter {
    /// How often it earns each of the [`FACTORS`].
    fn earns(&self) -> [i32; 6] {
        let (arm, foe) = (self.troop.arm, self.foe);
        // A square has no flank and no rear.
        let aspect = self.charged.filter(|_| foe.formation != Formation::Square).unwrap_or(Aspect::Front);
        let is_thin = foe.formation == Formation::Line || foe.arm == Arm::Artillery;
        [
            (self.charged.is_some() && foe.markers > self.troop.markers).into(),
            self.supports,
            (arm == Arm::Cavalry && is_thin && foe.arm != Arm::Cavalry).into(),
            (self.charged.is_none() && self.sheltered).into(),
            (arm == Arm::Infantry && is_thin && aspect != Aspect::Front).into(),
            (arm == Arm::Cavalry && (foe.formation == Formation::Column || aspect == Aspect::Rear)).into(),
        ]
    }
}

impl Melee {
    pub fn read(figures: &mut Figures<'_>, forces: &Forces) -> Self {
        let when = [("last", true), ("with_charges", false)];
        Self {
            factors: FACTORS.map(|(name, value, words)| {
                figures.number(&format!("melee.{name}"), value, 0..=12, &format!("For {words}"))
            }),
            battery: figures.number("battery.cv", 8, 1..=50, "A whole battery's CV in melee"),
            battery_hits: forces.usual(Arm::Artillery),
            lost_to_a_marker: figures.number("melee.marker_for", 2, 1..=12, "The loser's lost CV to each marker"),
            winner_spared: figures.number("melee.winner_spared", 1, 0..=12, "The winner loses X less this"),
            after_musketry: figures.choice("melee.when", when, "◇ Where melees come in the turn"),
        }
    }

    pub fn factors(&self) -> impl Iterator<Item = (&'static str, i32)> {
        FACTORS.into_iter().map(|(_, _, words)| words).zip(self.factors)
    }

    /// The rule that forbids the charge, if one does.
    pub fn bar(charger: &Troop, target: &Troop) -> Option<&'static str> {
        match charger.arm {
            Arm::Artillery => Some("guns never start a melee"),
            _ if charger.formation != Formation::Line => Some("only a stand in line may charge"),
            Arm::Cavalry if target.formation == Formation::Square => Some("cavalry may not charge a square"),
            _ if charger.nerve() != Nerve::Steady => Some("a stand with a marker may not charge"),
            _ => None,
        }
    }

    /// A battery's falls in step with its hits, rounded up.
    fn cv_of(&self, troop: &Troop) -> i32 {
        match troop.arm {
            Arm::Artillery => {
                (self.battery * troop.cv.min(self.battery_hits) + self.battery_hits - 1) / self.battery_hits
            }
            _ => troop.cv,
        }
    }

    /// All that one side adds to its die.
    pub fn strength(&self, side: &[Fighter], working: &mut Working) -> i32 {
        let of_one = |fighter: &Fighter| {
            let earned = self.factors().zip(fighter.earns());
            working.factor("CV in contact", self.cv_of(&fighter.troop))
                + earned.map(|((words, value), times)| working.factor(words, value * times)).sum::<i32>()
        };
        side.iter().map(of_one).sum()
    }

    pub fn fight(&self, sides: [&[Fighter]; 2], dice: &mut Dice, working: &mut Working) -> Outcome {
        let [attack, defence] = [0, 1].map(|role| {
            working.note(format_args!("The {}:", ROLES[role]));
            self.strength(sides[role], working)
        });
        let (one, other) = dice.pair_until(|one, other| one + attack != other + defence);
        let totals = [one + attack, other + defence];
        let loser = usize::from(totals[0] > totals[1]);
        let (higher, lower) = (totals[1 - loser], totals[loser]);
        let x = higher / lower;
        working.note(format_args!("Rolled {one} + {attack} against {other} + {defence}."));
        working.note(format_args!("X is {higher} ÷ {lower}, rounded down: {x}."));
        let lost = [0, 1].map(|role| if role == loser { x } else { (x - self.winner_spared).max(0) });
        Outcome { loser, lost, markers: x / self.lost_to_a_marker }
    }
}
