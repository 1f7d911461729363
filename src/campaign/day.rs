//! Playing the next day in every theatre that is ready.

use super::Campaign;
use crate::{
    engine::{self, Command, Dice, Event, Theatre},
    fault::{Fault, Faults, Result},
    forces::ArmyId,
    journal::{Part, Step},
    staff::command::{self, Advice},
    words,
};

/// Why a theatre cannot play its next day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holdup {
    Ended,
    Battles(Vec<String>),
    Letters(Vec<ArmyId>),
}

/// The armies whose letters a day is not to wait for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Late<'a> {
    /// Their orders stand.
    pub without: &'a [(usize, ArmyId)],
    /// The program writes for them.
    pub program: &'a [(usize, ArmyId)],
}

impl Holdup {
    /// `excused` are the armies that may march on their standing orders.
    pub fn of(theatre: &Theatre, excused: impl Fn(ArmyId) -> bool) -> Option<Self> {
        let battles: Vec<_> = theatre.waiting().map(|battle| theatre.battle_id(battle)).collect();
        let owes_a_letter = |&army: &ArmyId| {
            theatre[army].player.is_some()
                && !command::is_its_own(theatre, army)
                && command::lacks_orders(theatre, army)
        };
        let silent: Vec<_> = theatre.army_ids().filter(owes_a_letter).filter(|&army| !excused(army)).collect();
        if theatre.ended {
            Some(Self::Ended)
        } else if !battles.is_empty() {
            Some(Self::Battles(battles))
        } else {
            (!silent.is_empty()).then_some(Self::Letters(silent))
        }
    }

    pub fn fault(&self, theatre: &Theatre) -> Fault {
        let name = &theatre.name;
        match self {
            Self::Ended => Fault::new(format!("the campaign in {name} has ended"), ""),
            Self::Battles(ids) => Fault::new(
                format!("{name} waits for the result of {}", words::list(ids)),
                format!(
                    "Enter it with `marchtable battle result {0} FILE`, or use the chart with `marchtable battle roll {0}`.",
                    ids[0]
                ),
            ),
            Self::Letters(armies) => Fault::new(
                format!("{name} waits for orders from {}", words::list(armies.iter().map(|&army| &theatre[army].name))),
                format!(
                    "Take them with `marchtable orders add FILE`, or go on with `marchtable day --without \"{}\"`. With --program in place of --without, the program writes them.",
                    theatre[armies[0]].name
                ),
            ),
        }
    }
}

impl Campaign {
    /// The chosen theatres that are ready. Refused if none is.
    fn ready(&self, only: Option<usize>, excused: impl Fn(usize, ArmyId) -> bool) -> Result<Vec<usize>> {
        let (mut ready, mut holdups) = (Vec::new(), Faults::default());
        for index in (0..self.state.theatres.len()).filter(|&index| only.is_none_or(|only| only == index)) {
            match self.holdups(index, |army| excused(index, army)) {
                none if none.is_empty() => ready.push(index),
                faults => holdups.0.extend(faults.0),
            }
        }
        if ready.is_empty() { Err(holdups) } else { Ok(ready) }
    }

    /// Gives the theatres that played.
    pub fn play_day(&mut self, only: Option<usize>, without: &[(usize, ArmyId)]) -> Result<Vec<usize>> {
        Ok(self.play_day_with(only, Late { without, program: &[] })?.0)
    }

    /// Gives the program's letters too. They are part of the day's own step, so a day that is undone leaves none behind
    /// to be obeyed in a campaign that has since gone otherwise.
    pub fn play_day_with(&mut self, only: Option<usize>, late: Late<'_>) -> Result<(Vec<usize>, Vec<Advice>)> {
        let is_late = |army| late.without.contains(&army) || late.program.contains(&army);
        let ready = self.ready(only, |theatre, army| is_late((theatre, army)))?;
        let secret = self.secret()?;
        let (mut parts, mut written) = (Vec::new(), Vec::new());
        for &index in &ready {
            let mut theatre = self.state.theatres[index].clone();
            let mut events = self.write_for_the_absent(index, &mut theatre, late, &mut written)?;
            events.extend(engine::play(&mut theatre, Command::PlayDay, Dice::Keyed(&secret))?);
            parts.push(Part { theatre: index, events });
        }
        for advice in &written {
            self.archive("letters", &advice.file_name(), advice.letter().as_bytes())?;
        }
        self.commit(Step::Day, parts)?;
        Ok((ready, written))
    }

    /// Hands in the program's letters, to a copy of one theatre.
    fn write_for_the_absent(
        &self,
        index: usize,
        theatre: &mut Theatre,
        late: Late<'_>,
        written: &mut Vec<Advice>,
    ) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        for army in theatre.army_ids() {
            let is_asked = late.program.contains(&(index, army))
                || (command::is_its_own(theatre, army) && !late.without.contains(&(index, army)));
            if is_asked && command::lacks_orders(theatre, army) {
                let advice = Advice::ask(&self.state, (index, army))?;
                events.extend(advice.hand_in(theatre)?);
                written.push(advice);
            }
        }
        Ok(events)
    }

    /// Each theatre as the day would leave it, with no die rolled. It does not wait for letters.
    ///
    /// `alone` is an army whose commander is looking: then no other army is on the map, so he learns only his own march.
    pub fn preview_day(&self, only: Option<usize>, alone: Option<(usize, ArmyId)>) -> Result<Vec<(usize, Theatre)>> {
        self.preview_day_with(only, alone, Late::default())
    }

    pub fn preview_day_with(
        &self,
        only: Option<usize>,
        alone: Option<(usize, ArmyId)>,
        late: Late<'_>,
    ) -> Result<Vec<(usize, Theatre)>> {
        let preview = |index: usize| {
            let mut theatre = self.state.theatres[index].clone();
            if let Some((_, army)) = alone {
                theatre.corps.iter_mut().filter(|corps| corps.army != army).for_each(|corps| corps.square = None);
                theatre.letters.retain(|letter| letter.army == army);
                theatre.forget_all_but(army);
            }
            self.write_for_the_absent(index, &mut theatre, late, &mut Vec::new())?;
            engine::play(&mut theatre, Command::PlayDay, Dice::Hidden)?;
            Ok((index, theatre))
        };
        self.ready(alone.map(|(theatre, _)| theatre).or(only), |_, _| true)?.into_iter().map(preview).collect()
    }
}
