//! `odds`, `simulate`, and the program as a commander.

mod odds;
mod propose;
mod simulate;

use super::Context;
use crate::fault::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Propose(propose::Propose),
    Odds(odds::Odds),
    Simulate(simulate::Simulate),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Propose(command) => command.run(context),
            Self::Odds(command) => command.run(context),
            Self::Simulate(command) => command.run(context),
        }
    }
}
