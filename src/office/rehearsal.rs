//! For the tests and the benchmarks, which play thousands of steps and want no papers of them.

use std::{path::Path, rc::Rc};

use super::Office;
use crate::{
    campaign::{Campaign, Filed, Step},
    engine::{Command, Letter},
    fault::Result,
    input::scenario::Scenario,
};

impl Office {
    /// Starts a campaign in an office that draws nothing.
    pub fn rehearse(folder: &Path, scenario: Scenario, seed: &str) -> Result<Self> {
        let mut office = Self::found(folder, scenario, Some(seed), Rc::new(drop))?;
        office.upkeep.is_put_off = true;
        Ok(office)
    }

    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// Takes orders that need no reading.
    pub fn take_orders(&mut self, index: usize, letters: impl IntoIterator<Item = Letter>) -> Result<()> {
        self.transact(|campaign| {
            letters.into_iter().try_for_each(|letter| {
                let filed = Filed::new((index, letter.army), letter.day);
                campaign.commit(Step::Letter(filed), vec![campaign.decide(index, Command::TakeLetter(letter))?])
            })
        })
    }
}
