//! Playing the next day in every theatre that is ready.

use super::Campaign;
use crate::{
    engine::{self, Command, Dice, Theatre, orders},
    fault::{Fault, Faults, Result},
    forces::ArmyId,
    journal::{Part, Step},
    words,
};

/// Why a theatre cannot play its next day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holdup {
    Ended,
    Battles(Vec<String>),
    Letters(Vec<ArmyId>),
}

impl Holdup {
    /// `excused` are the armies that may march on their standing orders.
    pub fn of(theatre: &Theatre, excused: impl Fn(ArmyId) -> bool) -> Option<Self> {
        let battles: Vec<_> = theatre.waiting().map(|battle| theatre.battle_id(battle)).collect();
        let has_corps = |army| theatre.corps_of(army).any(|corps| theatre[corps].square.is_some());
        let owes_a_letter =
            |&army: &ArmyId| theatre[army].player.is_some() && !orders::has_written(theatre, army) && has_corps(army);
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
                    "Take them with `marchtable orders add FILE`, or go on with `marchtable day --without \"{}\"`.",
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
        for (index, theatre) in
            self.state.theatres.iter().enumerate().filter(|&(index, _)| only.is_none_or(|only| only == index))
        {
            match Holdup::of(theatre, |army| excused(index, army)) {
                Some(holdup) => holdups.push(holdup.fault(theatre)),
                None => ready.push(index),
            }
        }
        if ready.is_empty() { Err(holdups) } else { Ok(ready) }
    }

    /// Gives the theatres that played.
    pub fn play_day(&mut self, only: Option<usize>, without: &[(usize, ArmyId)]) -> Result<Vec<usize>> {
        let ready = self.ready(only, |theatre, army| without.contains(&(theatre, army)))?;
        let secret = self.secret()?;
        let part = |&theatre: &usize| {
            Ok(Part {
                theatre,
                events: engine::decide(&self.state.theatres[theatre], Command::PlayDay, Dice::Keyed(&secret))?,
            })
        };
        self.commit(Step::Day, ready.iter().map(part).collect::<Result<_>>()?)?;
        Ok(ready)
    }

    /// Each theatre as the day would leave it, with no die rolled. It does not wait for letters.
    ///
    /// `alone` is an army whose commander is looking: then no other army is on the map, so he learns only his own march.
    pub fn preview_day(&self, only: Option<usize>, alone: Option<(usize, ArmyId)>) -> Result<Vec<(usize, Theatre)>> {
        let preview = |index: usize| {
            let mut theatre = self.state.theatres[index].clone();
            if let Some((_, army)) = alone {
                theatre.corps.iter_mut().filter(|corps| corps.army != army).for_each(|corps| corps.square = None);
                theatre.letters.retain(|letter| letter.army == army);
            }
            engine::play(&mut theatre, Command::PlayDay, Dice::Hidden)?;
            Ok((index, theatre))
        };
        self.ready(alone.map(|(theatre, _)| theatre).or(only), |_, _| true)?.into_iter().map(preview).collect()
    }
}
