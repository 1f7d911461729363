//! Pips, what they buy, and the orders that they are spent on.

use super::factor::{QUALITIES, inches, total};
use crate::{
    forces::Quality,
    names,
    tactical::{Dice, Figures, TableCorps, referee::Working},
    words::named,
};

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Order {
        Move = "move",
        Halt = "halt",
        Hold = "hold",
        Engage = "engage",
        Attack = "attack",
        Withdraw = "withdraw",
    }
}

/// What pips are spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A general's move.
    Ride,
    /// One thing done by one brigade.
    Single,
    /// A half move back, a half move with a change of formation, or two things done by guns.
    Double,
    Swap,
}

pub struct Command {
    /// By quality, as are the next three.
    pub bonus: [i32; 3],
    pub blind_bonus: [i32; 3],
    pub new_orders: [i32; 3],
    pub halt: [i32; 3],
    /// Whether the cost of new orders goes by the corps commander's quality, or else by the chief's.
    pub cost_by_corps: bool,
    /// By [`Action`].
    pub costs: [i32; 4],
    pub reach: f32,
    pub halt_reach: f32,
    pub swap_within: f32,
    /// How far from the enemy a corps on Move stops: in the open, and in buildings or difficult ground.
    pub stop: f32,
    pub close_stop: f32,
    /// How near the enemy must be for a corps on Hold or Engage to fight him.
    pub engage_within: f32,
    pub hold_gives_ground: bool,
    pub may_withdraw: bool,
    /// The nation that has the tactical chip, the one whose commanders must touch, and the eager pursuers.
    pub tactical: String,
    pub must_touch: String,
    pub eager: String,
}

impl Command {
    pub fn read(figures: &mut Figures<'_>) -> Self {
        let mut by_quality = |name, values, help| figures.numbers(name, QUALITIES, values, -20..=20, help);
        let bonus = by_quality("pips.bonus", [3, 2, 1], "Added to the average die");
        let blind_bonus = by_quality("pips.on_a_blind", [1, 0, -1], "◇ Added instead, on a blind");
        let (actions, whose) = (["ride", "single", "double", "swap"], [("corps", true), ("chief", false)]);
        Self {
            bonus,
            blind_bonus,
            new_orders: figures.numbers("pips.orders", QUALITIES, [1, 2, 3], 0..=20, "For the chief's orders or pips"),
            halt: figures.numbers("pips.halt", QUALITIES, [1, 2, 3], 0..=20, "For a corps commander's own Halt"),
            cost_by_corps: figures.choice("pips.orders_by", whose, "◇ Whose quality sets the cost of orders"),
            costs: figures.numbers("pips.cost", actions, [1, 1, 2, 3], 1..=20, "Pips for a move or an action"),
            reach: inches(figures, "command.reach", 8, "A corps commander reaches brigades this far off"),
            halt_reach: inches(figures, "command.halt_reach", 16, "To Halt, he is this near all his brigades"),
            swap_within: inches(figures, "command.swap_within", 4, "Brigades that swap are this near"),
            stop: inches(figures, "orders.stop", 4, "On Move, stop this far from the enemy"),
            close_stop: inches(figures, "orders.close_stop", 2, "The same, in buildings or difficult ground"),
            engage_within: inches(figures, "orders.engage_within", 8, "On Hold or Engage, fight an enemy this near"),
            hold_gives_ground: figures.switch("orders.hold_gives_ground", true, "◇ A corps on Hold may give ground"),
            may_withdraw: figures.switch("orders.withdraw", true, "◇ There is a Withdraw order"),
            tactical: figures.text("nations.tactical_chip", "French", "The nation that has the tactical chip"),
            must_touch: figures.text("nations.must_touch", "Spanish", "Its commanders must touch their brigades"),
            eager: figures.text("nations.eager", "British", "Its cavalry is quicker to pursue"),
        }
    }

    pub fn pips(&self, quality: Quality, on_a_blind: bool, dice: &mut Dice, working: &mut Working) -> i32 {
        let (bonus, place) = if on_a_blind { (self.blind_bonus, " on a blind") } else { (self.bonus, "") };
        let bonus = working.factor(format_args!("{} commander{place}", quality.name()), bonus[quality as usize]);
        total(dice.average(), bonus, working).max(0)
    }

    pub fn cost(&self, action: Action) -> i32 {
        self.costs[action as usize]
    }

    /// To change a corps' orders, or to hand it the chief's pips.
    pub fn cost_of_orders(&self, chief: Quality, corps: Quality) -> i32 {
        self.new_orders[if self.cost_by_corps { corps } else { chief } as usize]
    }

    /// A corps is of a nation if its own name has the word in it, or its army's or its side's has.
    pub fn is_of(nation: &str, side: &str, corps: &TableCorps) -> bool {
        let nation = names::key(nation);
        !nation.is_empty() && [&corps.name, &corps.army, side].iter().any(|name| names::key(name).contains(&nation))
    }
}
