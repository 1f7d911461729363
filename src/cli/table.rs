//! `referee` and `battle fight`.

mod fight;
mod referee;

use super::Context;
use crate::fault::{Fault, Result};

#[derive(clap::Subcommand)]
pub enum Command {
    Referee(referee::Referee),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self::Referee(command) = self;
        command.run(context)
    }
}

#[derive(clap::Subcommand)]
pub enum BattleCommand {
    Fight(fight::Fight),
}

impl BattleCommand {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self::Fight(command) = self;
        command.run(context)
    }
}

/// Short enough to type again.
fn fresh_seed() -> Result<String> {
    let failed =
        |error| Fault::new(format!("the system gave no random numbers: {error}"), "Try again, or give --seed.");
    Ok(getrandom::u32().map_err(failed)?.to_string())
}
