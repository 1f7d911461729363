//! `diary`, and `verify` on a published one.

use super::Context;
use crate::fault::Result;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _context: &Context) -> Result<()> {
        match self {}
    }
}

pub fn verify(_context: &Context, _diary: &std::path::Path, _commitment: Option<&str>) -> Result<()> {
    Err(crate::fault::Fault::new("checking a diary is not built yet", "Name no diary.").into())
}
