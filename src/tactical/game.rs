//! What a table game gives the bridge.

use super::{Account, Changes, Dice, Fought, Key, TableSetup, UnitForm, paper::Paper, referee::Procedure};
use crate::{
    fault::{Fault, Remedy, Result},
    files::{Source, yaml::Field},
    forces::Side,
    rules::Tabletop,
};

/// `roster`, `form` and `fight` each get the battle's dice from their start, so whatever a game draws first is the same
/// in all three.
pub struct Game {
    /// As typed in `rules.table.game`, and the first word of each of its figures.
    pub name: &'static str,
    /// One line, for the list of games.
    pub about: &'static str,
    /// What it calls one round of play.
    pub turn: &'static str,
    /// Every figure and ◇ choice, which is how they are listed and checked.
    pub(super) figures: fn() -> Vec<Key>,
    /// Why it cannot be played on a table, if it cannot.
    pub(super) unfit: fn(Tabletop, &Changes) -> Option<String>,
    pub procedures: fn() -> Vec<Procedure<'static>>,
    /// To fit one sheet.
    pub quick_reference: fn(&Changes) -> Paper,
    /// One side's troops in the game's own units and measures. The other side does not see it.
    pub roster: fn(&TableSetup, Side, &mut Dice) -> Paper,
    /// The units of its result form, if they are not brigades. The bridge writes the form and reads it back.
    pub(super) form: Option<for<'a> fn(&'a TableSetup, &mut Dice) -> UnitForm<'a>>,
    /// Plays the whole game. The account changes no roll.
    pub(super) fight: Option<Fight>,
    /// The stand-alone battles that are built in: each one's name and file.
    pub(super) battles: &'static [(&'static str, &'static str)],
    /// Reads the `battle:` of a stand-alone file that is written in the game's own units.
    pub own_battle: Option<fn(Field<'_>, &Changes) -> Option<OwnBattle>>,
    pub(super) positions: Option<Positions>,
}

type Fight = fn(&TableSetup, &mut Dice, Account) -> Result<Fought>;

/// For a game that checks positions.
pub struct Positions {
    /// As YAML.
    pub example: &'static str,
    /// Names each breach in a position, at the level asked for.
    pub check: fn(&Source, Option<&str>, &Changes) -> Result<Verdict>,
}

impl Game {
    pub fn form<'a>(&self, setup: &'a TableSetup, dice: &mut Dice) -> Option<UnitForm<'a>> {
        self.form.map(|form| form(setup, dice))
    }

    pub fn check_table(&self, top: Tabletop, changes: &Changes) -> Result<(), Fault> {
        let Some(why) = (self.unfit)(top, changes) else { return Ok(()) };
        let cause =
            format!("the {} game cannot use {} squares on a table of {}: {why}", self.name, top.squares, top.size);
        Err(Fault::new(cause, "Change table.size or table.squares, or choose another game."))
    }

    pub fn is_played(&self) -> bool {
        self.fight.is_some()
    }

    pub fn fight(&self, setup: &TableSetup, dice: &mut Dice, account: Account) -> Result<Fought> {
        let cause = || format!("the program does not play the {} game", self.name);
        let fight = self.fight.ok_or_else(|| Fault::new(cause(), "Play it yourselves.").with(Remedy::ChooseGame))?;
        self.check_table(setup.tabletop, &setup.changes)?;
        fight(setup, dice, account)
    }

    pub fn example_position(&self) -> Option<&'static str> {
        self.positions.as_ref().map(|positions| positions.example)
    }

    pub fn check_position(&self, position: &Source, level: Option<&str>, changes: &Changes) -> Result<Verdict> {
        let cause = format!("the {} game has no positions to check", self.name);
        let positions = self.positions.as_ref().ok_or(Fault::remedied(cause, Remedy::SeeProcedures(self.name)))?;
        (positions.check)(position, level, changes)
    }
}

/// A stand-alone battle in a game's own units. Its report lists no losses.
pub struct OwnBattle {
    pub sides: [String; 2],
    /// What [`Fought::lost`] counts, in the plural: `figures`.
    pub counted_in: &'static str,
    pub fight: Box<OwnFight>,
}

type OwnFight = dyn Fn(&mut Dice, Account) -> Fought + Sync;

/// For a game that is played in inches: a corps must have room to form a line, and a brigade to stand on one board.
pub(super) fn too_cramped(top: Tabletop, _: &Changes) -> Option<String> {
    const LEAST_DEPTH: f32 = 18.0;
    const LEAST_BOARD: f32 = 6.0;
    let (board, length) = (top.board_inches(), |inches| top.size.measure.length(inches));
    let depth = board * f32::from(top.squares.short);
    if board < LEAST_BOARD {
        return Some(format!("a square would be {} across, and it needs {}", length(board), length(LEAST_BOARD)));
    }
    (depth < LEAST_DEPTH)
        .then(|| format!("the field would be {} deep, and it needs {}", length(depth), length(LEAST_DEPTH)))
}

/// More than a table has room for: brigades, stands or units.
pub const MOST_UNITS: usize = 400;

pub fn check_size(count: usize, units: &str, cure: &str) -> Result<()> {
    let cause = format!("this battle has {count} {units}, and the program fights with {MOST_UNITS} at most");
    if count > MOST_UNITS { Err(Fault::new(cause, cure).into()) } else { Ok(()) }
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
