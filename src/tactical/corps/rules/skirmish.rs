//! Skirmishing.

use super::{
    Formation, Order, ROLES, State, Troop,
    factor::{Factor, Graded, inches, total},
};
use crate::{
    fault::Fault,
    tactical::{Dice, Figures, referee::Working},
};

#[derive(Clone, Copy, Debug)]
pub struct Skirmisher {
    pub troop: Troop,
    pub outnumbered: bool,
    pub facing_guns: bool,
    /// It is itself in buildings or woods, which tells against the other.
    pub in_cover: bool,
}

pub struct Skirmish {
    pub range: f32,
    pub needs: i32,
    pub grade: Graded,
    pub shaken: Factor,
    pub disordered: Factor,
    pub casualty: Factor,
    pub square: Factor,
    pub outnumbered: Factor,
    pub guns: Factor,
    pub cover: Factor,
}

impl Skirmish {
    pub fn read(figures: &mut Figures<'_>) -> Self {
        Self {
            range: inches(figures, "skirmish.range", 4, "The range of skirmishing"),
            needs: figures.number("skirmish.needs", 6, 1..=30, "The total that causes a casualty"),
            grade: Graded::read(figures, "skirmish.grade", [3, 2, 1], "skirmish"),
            shaken: Factor::read(figures, "skirmish.shaken", -2, "shaken"),
            disordered: Factor::read(figures, "skirmish.disordered", -1, "disordered"),
            casualty: Factor::read(figures, "skirmish.casualty", -1, "each casualty"),
            square: Factor::read(figures, "skirmish.square", -1, "in square"),
            outnumbered: Factor::read(figures, "skirmish.outnumbered", -1, "outnumbered 2 to 1"),
            guns: Factor::read(figures, "skirmish.guns", -1, "facing deployed guns"),
            cover: Factor::read(figures, "skirmish.cover", -1, "enemy in buildings or woods"),
        }
    }

    /// `order` is that of the first, who begins it.
    pub fn check(sides: &[Skirmisher; 2], order: Order) -> Result<(), Fault> {
        if !matches!(order, Order::Hold | Order::Engage) {
            let cause = format!("a corps on {} does not skirmish", order.name());
            Err(Fault::new(cause, "It must be on hold or engage."))
        } else if sides.iter().any(|side| side.troop.state == State::Routed) {
            Err(Fault::new("routers do not skirmish", "Pick brigades that stand."))
        } else if sides.iter().all(|side| side.outnumbered) {
            Err(Fault::new("both sides cannot be outnumbered", "Mark one at most."))
        } else {
            Ok(())
        }
    }

    pub fn factors(&self, own: &Skirmisher, enemy: &Skirmisher, working: &mut Working) -> i32 {
        self.grade.of(own.troop.grades.skirmish, working)
            + self.shaken.when(own.troop.state == State::Shaken, working)
            + self.disordered.when(own.troop.state == State::Disordered, working)
            + self.casualty.times(own.troop.casualties, working)
            + self.square.when(own.troop.formation == Formation::Square, working)
            + self.outnumbered.when(own.outnumbered, working)
            + self.guns.when(own.facing_guns, working)
            + self.cover.when(enemy.in_cover, working)
    }

    /// For each side, whether it takes a casualty.
    pub fn settle(&self, sides: &[Skirmisher; 2], dice: &mut Dice, working: &mut Working) -> [bool; 2] {
        let [first_hits, second_hits] = [0, 1].map(|own| {
            working.note(format_args!("The {}, needing {}:", ROLES[own], self.needs));
            let factors = self.factors(&sides[own], &sides[1 - own], working);
            total(dice.d6(), factors, working) >= self.needs
        });
        [second_hits, first_hits]
    }
}
