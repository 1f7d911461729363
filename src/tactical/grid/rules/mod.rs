//! The rules, with every figure and ◇ choice. The referee and the program's own play both settle things here.

mod fire;
mod melee;
mod morale;
mod scale;
mod troops;

pub use self::{
    fire::{Manner, Throw},
    morale::{Nerve, RallyTest},
    scale::Scale,
    troops::{ANY_RANGE, Profile, Special, Troop, Type, Weapon},
};
use crate::{
    ground::Square,
    tactical::{Figured, Figures},
};

pub const NAME: &str = "grid";

#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    profiles: Vec<Profile>,
    /// At full strength, and at half or less.
    pub dice: [i32; 2],
    /// To a unit, by [`crate::forces::Arm`].
    pub figures: [i32; 3],
    pub routs_at: i32,
    pub rally: RallyTest,
    pub tie_beats_attacker: bool,
    pub long_range_penalty: i32,
    pub skirmish_penalty: i32,
    pub all_skirmish: bool,
    pub diagonal_is_one: bool,
    /// Of every twelve dice against a gun and its friend.
    pub dice_on_escort: i32,
    pub emplacing_move: i32,
    pub repulsed_to: i32,
    pub pikes: Pikes,
    pub slips: i32,
    pub pursuit_shot_penalty: i32,
    pub through_friends: bool,
    pub retreats_off_table: bool,
    pub cover_is_rough: bool,
    pub hills_are_rough: bool,
    pub takes_prisoners: bool,
    /// At full strength, and at half or less.
    pub prisoner_on: [i32; 2],
    pub rolls_every_turn: bool,
    pub victory: Scoring,
    pub scale: Scale,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pikes {
    pub least_figures: i32,
    pub worse_against_pikes: i32,
    /// Attack and defend, for a pike block that has lost its order.
    pub without_block: [i32; 2],
    pub against_double_pay: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scoring {
    /// For a battle that names no victory of its own.
    pub by_points: bool,
    /// Per cent of its units.
    pub gives_up_at: i32,
    pub for_a_gun: i32,
    pub for_more_units: i32,
}

impl Figured for Rules {
    const GAME: &str = NAME;

    fn read(figures: &mut Figures<'_>) -> Self {
        let strengths = ["full", "half"];
        let rallies = [("morale", RallyTest::Morale), ("unmodified", RallyTest::Unmodified), ("none", RallyTest::None)];
        Self {
            dice: figures.numbers("dice", strengths, [12, 6], 1..=24, "◇ Dice that a unit rolls, by its strength"),
            figures: figures.numbers("figures", ["foot", "horse", "gun"], [12, 6, 6], 1..=48, "◇ Figures to a unit"),
            routs_at: figures.number("morale.routs_at", 0, -12..=6, "◇ A morale total of this or less routs"),
            rally: figures.choice("morale.rally", rallies, "◇ The test to rally; unmodified ignores figures lost"),
            tie_beats_attacker: figures.choice(
                "melee.tie",
                [("attacker", true), ("defender", false)],
                "◇ Who retreats from a tied melee, pikes apart",
            ),
            long_range_penalty: figures.number("shooting.long_range", 1, 0..=4, "Off each die beyond short range"),
            skirmish_penalty: figures.number("skirmish.penalty", 1, 0..=4, "Off each die of a skirmishing shot"),
            all_skirmish: figures.switch("skirmish.all", true, "◇ Every unit that shoots may skirmish"),
            diagonal_is_one: figures.choice(
                "shooting.diagonal",
                [("two", false), ("one", true)],
                "◇ The squares of range that a diagonal counts as",
            ),
            dice_on_escort: figures.number("guns.on_escort", 2, 0..=12, "Dice in 12 that fall on a gun's friend"),
            emplacing_move: figures.number("guns.first_move", 2, 0..=8, "A heavy gun's move before the game"),
            repulsed_to: figures.number("guns.repulse", 2, 1..=8, "Closing fire drives an attacker this far off"),
            pikes: Pikes {
                least_figures: figures.number(
                    "pikes.least_figures",
                    6,
                    0..=48,
                    "◇ With fewer, pikes count for nothing",
                ),
                worse_against_pikes: figures.number("pikes.against_pikes", 1, 0..=3, "They defend so much worse"),
                without_block: figures.numbers(
                    "pikes.without_block",
                    ["attack", "defend"],
                    [5, 4],
                    2..=6,
                    "For Swiss and landsknechts who have lost their block",
                ),
                against_double_pay: figures.number(
                    "pikes.double_pay",
                    4,
                    2..=6,
                    "A block defends on this against them",
                ),
            },
            slips: figures.number("slippery.squares", 2, 0..=8, "How far a slippery unit gives way"),
            pursuit_shot_penalty: figures.number("slippery.penalty", 1, 0..=4, "Off each die of its shot in pursuit"),
            through_friends: figures.switch("moving.through_friends", false, "◇ A plain move may pass through friends"),
            retreats_off_table: figures.switch("moving.off_table", false, "◇ A retreat over the edge routs the unit"),
            cover_is_rough: figures.switch("rough.cover", true, "◇ Woods and buildings are rough ground"),
            hills_are_rough: figures.switch("rough.hills", false, "◇ Hills are rough ground"),
            takes_prisoners: figures.switch("prisoners.taken", false, "◇ Roll for prisoners after a melee"),
            prisoner_on: figures.numbers("prisoners", strengths, [6, 4], 1..=6, "◇ A loss is a prisoner on this"),
            rolls_every_turn: figures.choice(
                "turn.first",
                [("once", false), ("every-turn", true)],
                "◇ How often the sides roll for who goes first",
            ),
            victory: Scoring {
                by_points: figures.choice(
                    "victory.by",
                    [("giving-up", false), ("points", true)],
                    "◇ What decides a battle that names no victory",
                ),
                gives_up_at: figures.number("victory.gives_up_at", 40, 1..=100, "◇ Per cent of an army's units lost"),
                for_a_gun: figures.number("victory.gun", 1, 0..=10, "Points for each gun taken"),
                for_more_units: figures.number("victory.units", 2, 0..=10, "Points for destroying more units"),
            },
            scale: Scale::read(figures),
            profiles: Type::ALL.map(|of| Profile::read(of, figures)).into(),
        }
    }
}

impl Rules {
    pub fn of(&self, of: Type) -> &Profile {
        &self.profiles[of as usize]
    }

    pub fn full_figures(&self, of: Type) -> i32 {
        of.arm().map_or(1, |arm| self.figures[arm as usize])
    }

    pub fn is_at_half(&self, troop: &Troop) -> bool {
        2 * troop.figures <= self.full_figures(troop.of)
    }

    pub fn dice_of(&self, troop: &Troop) -> i32 {
        self.dice[usize::from(self.is_at_half(troop))]
    }

    pub fn range(&self, from: Square, to: Square) -> i32 {
        if self.diagonal_is_one { from.range(to).into() } else { super::ground::steps(from, to) }
    }
}

impl Scoring {
    pub fn gives_up(&self, lost: i32, units: i32) -> bool {
        lost > 0 && 100 * lost >= self.gives_up_at * units
    }

    /// From the guns that each side has taken, and the enemy units that it has destroyed.
    pub fn points(&self, guns: [i32; 2], destroyed: [i32; 2]) -> [i32; 2] {
        let more = |side: usize| i32::from(destroyed[side] > destroyed[1 - side]);
        [0, 1].map(|side| guns[side] * self.for_a_gun + more(side) * self.for_more_units)
    }
}
