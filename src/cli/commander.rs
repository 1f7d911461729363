//! `report`, `note`, `rulebook` and `status --army`.

use super::Context;
use crate::fault::Result;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _context: &Context) -> Result<()> {
        match self {}
    }
}

pub fn status(
    _context: &Context,
    _campaign: &crate::campaign::Campaign,
    _theatre: usize,
    _army: crate::forces::ArmyId,
    _brigades: bool,
) -> Result<()> {
    Err(crate::fault::Fault::new("a commander's view is not built yet", "Leave out --army.").into())
}
