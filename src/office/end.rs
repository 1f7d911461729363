//! Ending a campaign, which opens its diary (rule 11.4) and at last gives out the secret.

use super::{Holdup, Office};
use crate::{
    campaign::{Part, State, Step},
    engine::Event,
    fault::{Fault, Faults, Remedy, Result},
    words,
};

pub struct Ending {
    theatres: Vec<usize>,
    /// Theirs, in a list.
    pub names: String,
    /// No other plays on, so the secret comes out.
    pub is_last: bool,
}

impl Office {
    /// What [`Self::end`] would end.
    pub fn ending(&self, only: Option<usize>) -> Result<Ending> {
        Ending::of(self, only)
    }

    /// Ends one theatre, or all that are left.
    pub fn end(&mut self, only: Option<usize>) -> Result<Ending> {
        self.transact(|campaign| {
            let ending = Ending::of(&campaign.state, only)?;
            let secret = ending.is_last.then(|| campaign.secret()).transpose()?.map(|secret| secret.to_hex());
            let parts = ending.theatres.iter().map(|&theatre| Part { theatre, events: vec![Event::Ended] }).collect();
            campaign.commit(Step::Ended { secret }, parts).map(|()| ending)
        })
    }
}

impl Ending {
    /// Refused if no theatre is left, or while one of them waits for a battle.
    fn of(state: &State, only: Option<usize>) -> Result<Self> {
        let all = &state.theatres;
        let mut theatres: Vec<_> = state.chosen(only).filter(|&index| !all[index].ended).collect();
        let holdup = |&index: &usize| Some(Holdup::of(&all[index], |_| true)?.fault(&all[index]));
        theatres.iter().filter_map(holdup).collect::<Faults>().or(())?;
        // Victory ends a theatre, but only the umpire gives out the secret.
        if state.revealed.is_none() && all.iter().all(|theatre| theatre.ended) {
            theatres.extend(state.chosen(None));
        }
        if theatres.is_empty() {
            let there = only.map(|index| format!(" in {}", all[index].name)).unwrap_or_default();
            return Err(Fault::remedied(format!("the campaign{there} has ended already"), Remedy::SeeDiary).into());
        }
        let is_last = state.chosen(None).all(|index| all[index].ended || theatres.contains(&index));
        Ok(Self { names: words::list(theatres.iter().map(|&index| &all[index].name)), theatres, is_last })
    }
}
