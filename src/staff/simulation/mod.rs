//! Many whole campaigns, played by the program on every core.

mod game;
mod heat;
pub mod page;
mod players;
mod summary;
mod tally;
mod terms;

use rayon::prelude::*;

use self::{game::Game, terms::Terms};
pub use self::{
    players::Player,
    summary::{Summary, TheatreSummary},
    tally::{Share, Tally},
};
use super::general::Atlas;
use crate::{
    engine::Theatre,
    fault::{Fault, Faults, Result},
    words,
};

pub const MOST_GAMES: u64 = 100_000;
pub const MOST_DAYS: u64 = 1_000;
/// For a theatre with no last day of its own.
pub const USUAL_DAYS: u32 = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// In each theatre.
    pub games: u64,
    pub seed: String,
    /// A game that nobody has won after so many days is left unfinished.
    pub days: Option<u64>,
    /// Against any but itself, the program changes sides every game.
    pub rival: Player,
    /// Table battles are played out by the table game, and not by the quick model.
    pub fought: bool,
}

impl Trial {
    pub fn new(games: u64, seed: &str) -> Self {
        Self { games, seed: seed.into(), days: None, rival: Player::Program, fought: false }
    }

    pub fn check(&self) -> Result<()> {
        let mut faults = Faults::default();
        for (number, limit, one, many) in
            [(Some(self.games), MOST_GAMES, "game", "games"), (self.days, MOST_DAYS, "day", "days")]
        {
            if let Some(number) = number.filter(|number| !(1..=limit).contains(number)) {
                let cure = format!("Give --{many} a number from 1 to {}.", words::thousands(limit));
                faults.push(Fault::new(format!("{} cannot be simulated", words::count(number, one, many)), cure));
            }
        }
        faults.or(())
    }

    /// `tick` is called as each game ends, from any thread.
    pub fn run(&self, scenario: &str, theatres: &[Theatre], tick: impl Fn() + Sync) -> Result<Summary> {
        self.check()?;
        let terms: Vec<_> = theatres.iter().map(|theatre| Terms::of(theatre, self.days)).collect::<Result<_>>()?;
        // All at once, so that no core waits for another to finish a theatre.
        let tallies: Vec<_> = terms.par_iter().map(|terms| self.play(terms, &tick)).collect();
        let theatres =
            terms.into_iter().zip(tallies).map(|(terms, tally)| Ok(TheatreSummary::new(self, terms, &tally?)));
        Ok(Summary::new(self, scenario, theatres.collect::<Result<_>>()?))
    }

    /// Each game follows from the seed and its own number, so it is the same whichever thread plays it.
    fn play(&self, terms: &Terms, tick: &(impl Fn() + Sync)) -> Result<Tally> {
        let atlas = || Atlas::new(&terms.start.map, terms.start.rules.march);
        let game = |atlas: &mut Atlas, number| Game::new(self, terms, number).play(atlas).inspect(|_| tick());
        (0..self.games)
            .into_par_iter()
            .map_init(atlas, game)
            .try_reduce(Tally::default, |one, other| Ok(one.with(other)))
    }
}
