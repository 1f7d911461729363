//! `battle sheet`.

use super::Context;
use crate::fault::Result;

#[derive(clap::Subcommand)]
pub enum BattleCommand {}

impl BattleCommand {
    pub fn run(self, _context: &Context) -> Result<()> {
        match self {}
    }
}
