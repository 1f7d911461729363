//! `check`, `export`, `returns`, `map import` and `battle form`.

use super::Context;
use crate::fault::Result;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _context: &Context) -> Result<()> {
        match self {}
    }
}

#[derive(clap::Subcommand)]
pub enum MapCommand {}

impl MapCommand {
    pub fn run(self, _context: &Context) -> Result<()> {
        match self {}
    }
}

#[derive(clap::Subcommand)]
pub enum BattleCommand {}

impl BattleCommand {
    pub fn run(self, _context: &Context) -> Result<()> {
        match self {}
    }
}
