//! Where the commander supposes that other corps stand, and what the enemy may do next.

use std::{collections::BTreeMap, rc::Rc};

use super::atlas::{Atlas, Distances, March, cheapest};
use crate::{ground::Square, view::commander::CommanderView};

/// A sighting older than this many days tells nothing, unless it was of the objective.
const STALE: u32 = 2;
/// Corps farther off than this many days' march by road cannot meet tomorrow.
const DAYS_APART: u16 = 2;

/// A corps that is not for the planner to move.
#[derive(Clone, Copy, Debug)]
pub struct Other {
    pub square: Square,
    pub friendly: bool,
    pub men: u64,
}

pub struct Situation {
    others: BTreeMap<Square, Vec<Other>>,
    /// How far off, in squares, a corps may matter tomorrow.
    horizon: u16,
}

/// What every enemy corps is supposed to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Halts,
    MakesForTheObjective,
    Attacks,
}

impl Guess {
    pub const ALL: [Self; 3] = [Self::Halts, Self::MakesForTheObjective, Self::Attacks];
}

impl Situation {
    pub fn of(view: &CommanderView, objective: Square) -> Self {
        // Until he has met the enemy's corps, he takes them to be as many and as strong as his own were.
        let own_men = view.corps.iter().flat_map(|own| &own.corps.brigades).map(|brigade| u64::from(brigade.full));
        let usual_men = match view.meetings.len() as u64 {
            0 => own_men.sum::<u64>() / view.corps.len().max(1) as u64,
            met => view.meetings.iter().map(|met| met.corps.men).sum::<u64>() / met,
        };
        let mut unaccounted = view.corps.len().max(view.meetings.len());
        let march = view.rules.march;
        let horizon = DAYS_APART * u16::from(march.hours / march.foot.road.min(march.foot.open));
        let mut situation = Self { others: BTreeMap::new(), horizon: horizon + 1 };
        for seen in &view.sightings {
            let (age, friendly) = (view.day.saturating_sub(seen.day), seen.side == view.side);
            let may_be_there = !friendly && unaccounted > 0 && (age <= STALE || seen.square == objective);
            if age == 0 || may_be_there {
                let men = seen.known.iter().map(|corps| corps.men).reduce(|one, other| one + other);
                situation.add(Other {
                    square: seen.square,
                    friendly,
                    men: men.or(seen.men).unwrap_or(usual_men).max(1),
                });
                unaccounted = unaccounted.saturating_sub(usize::from(!friendly));
            }
        }
        situation
    }

    pub fn add(&mut self, other: Other) {
        self.others.entry(other.square).or_default().push(other);
    }

    /// At most `most` of those nearest to these squares, with the enemy first.
    pub fn around(&self, squares: &[Square], most: usize) -> Vec<Other> {
        let mut held: Vec<_> = squares.iter().flat_map(|&square| self.held_near(square)).collect();
        held.sort_by_key(|&square| (squares.iter().map(|own| own.distance_squared(square)).min(), square));
        held.dedup();
        let mut others: Vec<_> = held.iter().flat_map(|square| &self.others[square]).copied().take(most).collect();
        others.sort_by_key(|other| other.friendly);
        others
    }

    fn held_near(&self, centre: Square) -> impl Iterator<Item = Square> {
        centre.rows_within(self.horizon).flat_map(|row| self.others.range(row)).map(|(&square, _)| square)
    }
}

impl Other {
    /// Its marches, and the one that it makes under each guess. `own` are the squares of the commander's corps.
    pub fn intentions(&self, atlas: &mut Atlas, objective: &Distances, own: &[Square]) -> (Rc<[March]>, [usize; 3]) {
        let marches = atlas.marches_from(self.square, false);
        let quarry = own.iter().copied().min_by_key(|square| square.distance_squared(self.square));
        let chosen = Guess::ALL.map(|guess| match (guess, quarry) {
            _ if self.friendly => 0,
            (Guess::MakesForTheObjective, _) => cheapest(marches.iter(), |end| objective.days_from(end)),
            (Guess::Attacks, Some(quarry)) => cheapest(marches.iter(), |end| end.distance_squared(quarry) as f32),
            _ => 0,
        });
        (marches, chosen)
    }
}
