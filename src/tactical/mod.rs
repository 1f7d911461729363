//! The table games. Each has a folder, and meets the campaign only at [`TableSetup`] and the battle report.

pub mod banks;
mod chits;
mod club;
pub mod conversion;
pub mod corps;
mod dice;
mod figures;
#[cfg(test)]
pub mod fixtures;
mod form;
mod game;
pub mod game_file;
pub mod geometry;
mod grid;
mod keys;
pub mod paper;
pub mod play;
pub mod print;
pub mod quick;
pub mod referee;
pub mod ruleset;
pub mod scene;
pub mod scenery;
mod setup;
pub mod stand_alone;
mod story;
mod veil;
mod ways;

pub use dice::Dice;
pub use figures::{Changes, Figured, Figures};
pub use form::{DESTROYED, FormUnit, UnitForm};
pub use game::{Breach, Game, OwnBattle, Verdict};
use game::{MOST_UNITS, check_size};
pub use keys::{Key, Kind};
pub use ruleset::Ruleset;
pub use scene::{Account, Fought};
pub use setup::{Board, Force, TableCorps, TableSetup};

use crate::{
    fault::{Fault, Remedy},
    names,
    rules::{ChosenGame, Tabletop},
};

pub const GAMES: &[&Game] = &[&corps::CORPS, &chits::CHITS, &grid::GRID, &club::CLUB];

/// The game that is played on a computer, with no table to lay.
pub const ON_SCREEN: &str = club::CLUB.name;

/// One of those in code. [`Ruleset`] serves every kind.
pub fn game(name: &str) -> Result<&'static Game, Fault> {
    names::find(name, GAMES.iter().map(|&game| (game.name, game)))
        .map_err(|miss| Fault::new(format!("there is no table game {name}"), miss.hint()))
}

/// Only a game in code has tables that it cannot use.
pub fn check_table(game: &ChosenGame, top: Tabletop, changes: &Changes) -> Result<(), Fault> {
    GAMES.iter().filter(|built_in| game.is(built_in.name)).try_for_each(|game| game.check_table(top, changes))
}

/// Every figure of a game, under its dotted name: `corps.rout.infantry`.
pub fn figures(game: &Game) -> Vec<Key> {
    (game.figures)()
}

/// The name and the value as [`Changes`] keeps them, if some game has that figure and it can take that value.
pub fn check_figure(name: &str, value: &str) -> Result<(String, String), Fault> {
    let figures: Vec<_> = GAMES.iter().flat_map(|&game| figures(game)).collect();
    let figure = names::find(name, figures.iter().map(|figure| (figure.name.as_str(), figure))).map_err(|miss| {
        let cause = format!("no table game has a figure {name}");
        match miss {
            names::Miss::Unknown(_) => Fault::remedied(cause, Remedy::SeeFigures),
            miss => Fault::new(cause, miss.hint()),
        }
    })?;
    Ok((figure.name.clone(), figure.check(value)?))
}

#[cfg(test)]
mod tests;
