//! Gunfire.

use super::{
    Troop,
    factor::{Factor, Graded, WEIGHTS, inches, row_of_inches, total},
};
use crate::{
    fault::Fault,
    tactical::{Dice, Figures, referee::Working},
    words::named,
};

named! {
    /// The columns of the artillery table.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Shelter {
        Open = "open",
        Woods = "woods",
        Buildings = "buildings",
        Artillery = "artillery",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Shot {
    pub range: f32,
    pub target: Shelter,
    /// A second target, close behind the first.
    pub behind: Option<Shelter>,
}

pub struct Artillery {
    /// By weight.
    pub short: [f32; 3],
    pub long: [f32; 3],
    /// At short range and at long, by [`Shelter`].
    pub needs: [[i32; 4]; 2],
    pub class: Graded,
    pub casualty: Factor,
    pub second_target: Factor,
    pub behind_within: f32,
    /// No friend may be this near the line of fire, but for one that far ahead of guns on higher ground.
    pub clear_by: f32,
    pub overhead: f32,
}

impl Artillery {
    pub fn read(figures: &mut Figures<'_>) -> Self {
        let shelters = Shelter::ALL.map(Shelter::name);
        Self {
            short: row_of_inches(figures, "artillery.short", WEIGHTS, [6, 8, 10], "Short range"),
            long: row_of_inches(figures, "artillery.long", WEIGHTS, [14, 16, 20], "Long range"),
            needs: [
                figures.numbers("artillery.needs.short", shelters, [6, 7, 8, 9], 1..=30, "To hit at short range"),
                figures.numbers("artillery.needs.long", shelters, [8, 9, 10, 11], 1..=30, "To hit at long range"),
            ],
            class: Graded::read(figures, "artillery.class", [1, 0, -1], "class"),
            casualty: Factor::read(figures, "artillery.casualty", -1, "each casualty"),
            second_target: Factor::read(figures, "artillery.second_target", -1, "second target"),
            behind_within: inches(figures, "artillery.behind_within", 4, "A second target is this near the first"),
            clear_by: inches(figures, "artillery.clear_by", 1, "No friend is this near the line of fire"),
            overhead: inches(figures, "artillery.overhead", 8, "Guns on higher ground fire over friends this far off"),
        }
    }

    pub fn check(&self, guns: &Troop, range: f32) -> Result<(), Fault> {
        let (weight, long) = (WEIGHTS[guns.heft()], self.long[guns.heft()]);
        if !guns.is_formed() {
            Err(Fault::new(format!("{} guns do not fire", guns.state.name()), "Only formed brigades do."))
        } else if range > long {
            Err(Fault::new(format!("{range}\" is out of range"), format!("Long range for {weight} guns is {long}\".")))
        } else {
            Ok(())
        }
    }

    pub fn needed(&self, guns: &Troop, range: f32, target: Shelter) -> i32 {
        self.needs[usize::from(range > self.short[guns.heft()])][target as usize]
    }

    /// The casualties of the first target, and of the one behind.
    pub fn fire(&self, guns: &Troop, shot: Shot, dice: &mut Dice, working: &mut Working) -> [i32; 2] {
        let band = if shot.range > self.short[guns.heft()] { "Long" } else { "Short" };
        let mut at = |target: Option<Shelter>, second| {
            let Some(target) = target else { return 0 };
            let needed = self.needed(guns, shot.range, target);
            working.note(format_args!("{band} range, target {}: {needed} is needed.", target.name()));
            let factors = self.class.of(guns.grades.class, working)
                + self.casualty.times(guns.casualties, working)
                + self.second_target.when(second, working);
            (total(dice.two_d6(), factors, working) / needed).clamp(0, 2)
        };
        [at(Some(shot.target), false), at(shot.behind, true)]
    }
}
