//! What a table game gives the bridge.

use super::{Account, Changes, Dice, Figures, Fought, TableSetup, UnitForm, paper::Paper, referee::Procedure};
use crate::{
    fault::{Fault, Remedy, Result},
    files::{Source, yaml::Field},
    forces::Side,
};

/// [`Game::roster`], [`Game::form`] and [`Game::fight`] each get the battle's dice from their start, so whatever a
/// game draws first is the same in all three.
pub trait Game: Sync {
    /// As typed in `rules.table.game`, and the first word of each of its figures.
    fn name(&self) -> &'static str;

    /// One line, for the list of games.
    fn about(&self) -> &'static str;

    /// What it calls one round of play.
    fn turn(&self) -> &'static str {
        "move"
    }

    /// Reads every figure and ◇ choice once, which is how they are listed and checked.
    fn figures(&self, figures: &mut Figures<'_>);

    fn procedures(&self) -> Vec<Procedure>;

    /// To fit one sheet.
    fn quick_reference(&self, changes: &Changes) -> Paper;

    /// One side's troops in the game's own units and measures. The other side does not see it.
    fn roster(&self, _setup: &TableSetup, _side: Side, _dice: &mut Dice) -> Option<Paper> {
        None
    }

    /// The units of its result form, if they are not brigades. The bridge writes the form and reads it back.
    fn form<'a>(&self, _setup: &'a TableSetup, _dice: &mut Dice) -> Option<UnitForm<'a>> {
        None
    }

    /// Whether to offer [`Game::fight`].
    fn is_played(&self) -> bool {
        true
    }

    /// Plays the whole game. The account changes no roll.
    fn fight(&self, _setup: &TableSetup, _dice: &mut Dice, _account: Account) -> Result<Fought> {
        let cause = format!("the program does not play the {} game", self.name());
        Err(Fault::new(cause, "Play it yourselves.").with(Remedy::ChooseGame).into())
    }

    /// The stand-alone battles that are built in: each one's name and file.
    fn battles(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// Reads the `battle:` of a stand-alone file that is written in the game's own units.
    fn own_battle(&self, battle: Field<'_>, _changes: &Changes) -> Option<Box<dyn OwnBattle>> {
        battle.refuse(format!("the {} game has no units of its own", self.name()), "Give a table and two sides.")
    }

    /// A position as YAML, if it checks positions.
    fn example_position(&self) -> Option<&'static str> {
        None
    }

    /// Names each breach in a position, at the level asked for.
    fn check_position(&self, _position: &Source, _level: Option<&str>, _changes: &Changes) -> Result<Verdict> {
        let cause = format!("the {} game has no positions to check", self.name());
        Err(Fault::remedied(cause, Remedy::SeeProcedures(self.name())).into())
    }
}

/// A stand-alone battle in a game's own units. Its report lists no losses.
pub trait OwnBattle: Sync {
    fn sides(&self) -> [String; 2];

    /// What [`Fought::lost`] counts, in the plural: `figures`.
    fn counted_in(&self) -> &'static str;

    fn fight(&self, dice: &mut Dice, account: Account) -> Fought;
}

/// What the check of a position found.
pub struct Verdict {
    /// One sentence: what was checked, and at which level.
    pub summary: String,
    pub breaches: Vec<Breach>,
    /// The position as SVG, with the breaches marked.
    pub map: String,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Breach {
    pub rule: String,
    pub units: Vec<String>,
    /// A sentence.
    pub why: String,
}
