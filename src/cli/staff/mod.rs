//! `odds`, `simulate`, and the program as a commander.

mod odds;

use super::Context;
use crate::fault::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Odds(odds::Odds),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Odds(command) => command.run(context),
        }
    }
}
