//! The six combats: who may start each, and the factors of each side.

use super::{
    Fate, Formation, Order, ROLES, Rules, State, Troop,
    factor::{Factor, Graded, WEIGHTS, inches, total},
};
use crate::{
    fault::Fault,
    forces::{Arm, Grade},
    tactical::{Dice, Figures, referee::Working},
    words::{self, named},
};

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Combat {
        Edge = "edge",
        Inside = "inside",
        Firefight = "firefight",
        Melee = "melee",
        Cavalry = "cavalry-melee",
        CavalryAgainstInfantry = "cavalry-infantry",
    }
}

impl Combat {
    /// The attacker's, and the defender's.
    pub fn arms(self) -> [Arm; 2] {
        match self {
            Self::Cavalry => [Arm::Cavalry; 2],
            Self::CavalryAgainstInfantry => [Arm::Cavalry, Arm::Infantry],
            _ => [Arm::Infantry; 2],
        }
    }

    /// Those on which it may be started.
    pub fn orders(self) -> &'static [Order] {
        match self {
            Self::Edge | Self::Melee => &[Order::Attack],
            Self::Inside => &[Order::Attack, Order::Engage],
            Self::Firefight => &[Order::Engage, Order::Hold],
            Self::Cavalry | Self::CavalryAgainstInfantry => &[Order::Attack, Order::Engage, Order::Hold],
        }
    }

    pub fn counts_numbers(self) -> bool {
        matches!(self, Self::Edge | Self::Firefight | Self::Melee)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Clash {
    pub combat: Combat,
    /// The attacker, and the defender.
    pub troops: [Troop; 2],
    pub outnumbered: [bool; 2],
    /// The defender has been in place a full move, and its pip is paid.
    pub garrison: bool,
    /// The defending cavalry did not counter-charge.
    pub caught_standing: bool,
}

impl Clash {
    pub fn new(combat: Combat, troops: [Troop; 2]) -> Self {
        Self { combat, troops, outnumbered: [false; 2], garrison: false, caught_standing: false }
    }

    /// `order` is the attacker's, or None for an opportunity charge.
    pub fn check(&self, order: Option<Order>) -> Result<(), Fault> {
        let ([attacker, defender], name) = (&self.troops, self.combat.name());
        let refuse = |cause: &str, cure: &str| Err(Fault::new(cause, cure));
        if !attacker.is_formed() {
            refuse(&format!("a {} brigade cannot start a combat", attacker.state.name()), "Only a formed one can.")
        } else if attacker.formation == Formation::March {
            refuse("a column of march cannot start a combat", "Change its formation first.")
        } else if let Some(order) = order.filter(|order| !self.combat.orders().contains(order)) {
            let allowed = words::choices(self.combat.orders().iter().map(|order| order.name()));
            refuse(&format!("a corps on {} cannot start {name}", order.name()), &format!("It must be on {allowed}."))
        } else if self.outnumbered == [true; 2] {
            refuse("both sides cannot be outnumbered", "Mark one at most.")
        } else if attacker.arm == Arm::Cavalry && defender.is_formed_square() {
            refuse("cavalry cannot charge a formed square", "It stops short of it.")
        } else {
            Ok(())
        }
    }
}

pub struct CombatFactors {
    pub attacker_on_a_tie: bool,
    pub firefight_range: f32,
    pub disordered: Factor,
    pub shaken: Factor,
    pub casualty: Factor,
    pub class: Graded,
    pub skirmish: Graded,
    pub firepower: Graded,
    pub garrison: Factor,
    pub outnumbered: Factor,
    pub better_skirmishers: Factor,
    pub better_firepower: Factor,
    pub line: Factor,
    pub firing_square: Factor,
    /// Against cavalry, by weight.
    pub weight: [i32; 3],
    pub standing: Factor,
    /// For cavalry in line against infantry: by weight, and then lancers.
    pub shock: [i32; 4],
    pub square: Factor,
    pub column: Factor,
    pub volley: Factor,
}

impl CombatFactors {
    pub fn read(figures: &mut Figures<'_>) -> Self {
        let tie = [("attacker", true), ("defender", false)];
        let [light, medium, heavy] =
            figures.numbers("combat.against_infantry", WEIGHTS, [1, 2, 3], -20..=20, "For cavalry in line");
        let lancers = figures.number("combat.against_infantry.lancers", 3, -20..=20, "◇ Lancers are otherwise light");
        Self {
            shock: [light, medium, heavy, lancers],
            attacker_on_a_tie: figures.choice("combat.tie", tie, "◇ The favourite when the factors are equal"),
            firefight_range: inches(figures, "combat.firefight_range", 2, "The range of a firefight"),
            disordered: Factor::read(figures, "combat.disordered", -1, "disordered"),
            shaken: Factor::read(figures, "combat.shaken", -2, "shaken"),
            casualty: Factor::read(figures, "combat.casualty", -1, "each casualty"),
            class: Graded::read(figures, "combat.class", [1, 0, -1], "class"),
            skirmish: Graded::read(figures, "combat.skirmish", [1, 0, -1], "skirmish"),
            firepower: Graded::read(figures, "combat.firepower", [1, 0, -1], "firepower"),
            garrison: Factor::read(figures, "combat.garrison", 2, "garrison"),
            outnumbered: Factor::read(figures, "combat.outnumbered", -2, "outnumbered 2 to 1"),
            better_skirmishers: Factor::read(figures, "combat.better_skirmishers", 1, "better skirmishers"),
            better_firepower: Factor::read(figures, "combat.better_firepower", 1, "better firepower"),
            line: Factor::read(figures, "combat.line_against_column", 2, "line against column"),
            firing_square: Factor::read(figures, "combat.firefight_in_square", -2, "◇ in square"),
            weight: figures.numbers("combat.against_cavalry", WEIGHTS, [0, 1, 2], -20..=20, "In a cavalry melee"),
            standing: Factor::read(figures, "combat.caught_standing", -2, "caught standing"),
            square: Factor::read(figures, "combat.square", 4, "square against cavalry"),
            column: Factor::read(figures, "combat.column", 1, "column of attack against cavalry"),
            volley: Factor::read(figures, "combat.volley", 1, "firepower A in line against cavalry"),
        }
    }

    /// One side's sum: 0 is the attacker.
    pub fn sum(&self, clash: &Clash, role: usize, working: &mut Working) -> i32 {
        let own = &clash.troops[role];
        self.disordered.when(own.state == State::Disordered, working)
            + self.shaken.when(own.state == State::Shaken, working)
            + self.casualty.times(own.casualties, working)
            + if clash.combat == Combat::Firefight { 0 } else { self.class.of(own.grades.class, working) }
            + self.further(clash, role, working)
            + self.outnumbered.when(clash.outnumbered[role] && clash.combat.counts_numbers(), working)
    }

    fn further(&self, clash: &Clash, role: usize, working: &mut Working) -> i32 {
        let (own, other, defends) = (&clash.troops[role], &clash.troops[1 - role], role == 1);
        let is_better = |own: Grade, other: Grade| (own as usize) < other as usize;
        let better_skirmishers = is_better(own.grades.skirmish, other.grades.skirmish);
        let in_line = own.formation == Formation::Line;
        let line_against_column = in_line && other.formation.is_column();
        match clash.combat {
            Combat::Edge => self.garrison.when(defends && clash.garrison, working),
            Combat::Inside => self.skirmish.of(own.grades.skirmish, working),
            Combat::Firefight => {
                self.firepower.of(own.grades.firepower, working)
                    + self.better_skirmishers.when(better_skirmishers, working)
                    + self.line.when(line_against_column, working)
                    + self.firing_square.when(own.formation == Formation::Square, working)
            }
            Combat::Melee => {
                self.better_skirmishers.when(better_skirmishers, working)
                    + self.better_firepower.when(is_better(own.grades.firepower, other.grades.firepower), working)
                    + self.line.when(line_against_column, working)
            }
            Combat::Cavalry => {
                working.factor(WEIGHTS[own.heft()], self.weight[own.heft()])
                    + self.line.when(line_against_column, working)
                    + self.standing.when(defends && clash.caught_standing, working)
            }
            Combat::CavalryAgainstInfantry if defends => {
                self.square.when(own.formation == Formation::Square, working)
                    + self.column.when(own.formation == Formation::Column, working)
                    + self.volley.when(in_line && own.grades.firepower == Grade::A, working)
            }
            Combat::CavalryAgainstInfantry if in_line => {
                working.factor(format_args!("{} in line", own.weight.name()), self.shock[own.weight as usize])
            }
            Combat::CavalryAgainstInfantry => 0,
        }
    }

    /// The attacker's factors less the defender's.
    pub fn advantage(&self, clash: &Clash) -> i32 {
        self.sum(clash, 0, &mut Working::quiet()) - self.sum(clash, 1, &mut Working::quiet())
    }
}

impl Rules {
    /// What befalls the attacker, and the defender.
    pub fn fight(&self, clash: &Clash, dice: &mut Dice, working: &mut Working) -> [Fate; 2] {
        let sums = [0, 1].map(|role| {
            working.note(format_args!("The {}:", ROLES[role]));
            self.combat.sum(clash, role, working)
        });
        let favourite = usize::from(sums[0] < sums[1] || (sums[0] == sums[1] && !self.combat.attacker_on_a_tie));
        let (by, who) = (sums[favourite] - sums[1 - favourite], ROLES[favourite]);
        working.note(format_args!("{:+} against {:+}: the {who} is favourite by {by}.", sums[0], sums[1]));
        self.results.of(clash.combat, favourite, total(dice.two_d6(), by, working))
    }
}
