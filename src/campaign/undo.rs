//! Taking steps back and putting them back (rule 10.2). Both are new lines, so nothing is ever lost.

use super::Campaign;
use crate::{
    fault::{Fault, Result},
    journal::{History, Step, Undoing},
};

impl Campaign {
    /// Gives the line and theatre of each part that was taken back.
    pub fn undo(&mut self, history: &History, only: Option<usize>, undoing: Undoing) -> Result<Vec<(u64, usize)>> {
        if self.state.revealed.is_some() {
            let cure = "To play on with new dice, `marchtable export` the campaign and start from that.";
            return Err(Fault::new("the campaign has ended and its secret is out, which cannot be undone", cure).into());
        }
        let parts = history.to_undo(only, undoing);
        if parts.is_empty() {
            return Err(Fault::new("there is nothing to undo", "`marchtable log` shows what has happened.").into());
        }
        self.commit(Step::Undo(parts.clone()), Vec::new())?;
        Ok(parts)
    }

    /// Gives the line and theatre of each part that was put back.
    pub fn redo(&mut self, history: &History, only: Option<usize>) -> Result<Vec<(u64, usize)>> {
        let parts = history.to_redo(only);
        if parts.is_empty() {
            let cure = "A step can be put back only until something else happens in its theatre.";
            return Err(Fault::new("there is nothing to redo", cure).into());
        }
        self.commit(Step::Redo(parts.clone()), Vec::new())?;
        Ok(parts)
    }
}
