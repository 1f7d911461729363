//! Ending a campaign, which opens its diary (rule 11.4) and at last gives out the secret.

use crate::{
    campaign::{Campaign, Holdup},
    engine::Event,
    fault::{Fault, Faults, Result},
    journal::{Part, Step},
};

impl Campaign {
    /// Ends one theatre, or all that are left, and gives them. The caller writes the papers.
    pub fn end(&mut self, only: Option<usize>) -> Result<Vec<usize>> {
        let ending = self.theatres_to_end(only)?;
        let secret = self.are_the_last(&ending).then(|| self.secret()).transpose()?.map(|secret| secret.to_hex());
        let parts = ending.iter().map(|&theatre| Part { theatre, events: vec![Event::Ended] }).collect();
        self.commit(Step::Ended { secret }, parts)?;
        Ok(ending)
    }

    /// Refused if none is left, or while one of them waits for a battle.
    pub fn theatres_to_end(&self, only: Option<usize>) -> Result<Vec<usize>> {
        let theatres = &self.state.theatres;
        let chosen = (0..theatres.len()).filter(|&index| only.is_none_or(|only| only == index));
        let ending: Vec<_> = chosen.filter(|&index| !theatres[index].ended).collect();
        // Victory ends a theatre, but only the umpire gives out the secret.
        if self.state.revealed.is_none() && theatres.iter().all(|theatre| theatre.ended) {
            return Ok((0..theatres.len()).collect());
        }
        if ending.is_empty() {
            let there = only.map(|index| format!(" in {}", theatres[index].name)).unwrap_or_default();
            let cure = "`marchtable diary` writes its diary again.";
            return Err(Fault::new(format!("the campaign{there} has ended already"), cure).into());
        }
        let holdup = |&index: &usize| Some(Holdup::of(&theatres[index], |_| true)?.fault(&theatres[index]));
        ending.iter().filter_map(holdup).collect::<Faults>().or(ending)
    }

    /// Whether ending these would give out the secret.
    pub fn are_the_last(&self, ending: &[usize]) -> bool {
        self.state.theatres.iter().enumerate().all(|(index, theatre)| theatre.ended || ending.contains(&index))
    }
}
