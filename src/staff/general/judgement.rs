//! What a forecast day is worth to the commander.

use super::{
    aims::{Aim, Aims},
    atlas::{Distances, March},
    forecast::{Counter, Fate},
    nightfall::Night,
    quartermaster::Quartermaster,
    wing::Member,
};
use crate::{
    ground::{Map, Square},
    rules::Rules,
};

/// An enemy more than so many days from the objective is as good as out of the fight.
const SCREENED: f32 = 2.0;

/// What he cares for. The unit is a day's march of one corps toward the objective.
#[derive(Clone, Copy, Debug)]
pub struct Doctrine {
    /// To own the objective at night.
    pub ownership: f32,
    /// To have a corps in it, or to keep the enemy out.
    pub possession: f32,
    /// For each corps of the losing side, in a battle at long odds.
    pub rout: f32,
    /// Likewise on the table, where more men fall.
    pub battle: f32,
    /// For a corps that has nowhere to retreat to.
    pub surrender: f32,
    /// The cost of each corps in a table battle, whoever wins.
    pub gamble: f32,
    /// For each friend with whom a corps would share a table.
    pub concentration: f32,
    /// For each day's march that an enemy corps is kept from the objective.
    pub screen: f32,
    /// For a day's rest, in a corps that needs it badly.
    pub rest: f32,
    /// For each day's supply that a hungry corps draws.
    pub ration: f32,
    /// The cost of a night with nothing to eat.
    pub hunger: f32,
    /// For opening a depot.
    pub depot: f32,
    /// For each corps before the walls of a town that counts.
    pub siege: f32,
    /// The cost of a level of fatigue, and of each point of stragglers.
    pub fatigue: f32,
    pub stragglers: f32,
    /// For each guess at the enemy's mind. What is left of 1 goes to the worst of them.
    pub belief: [f32; 3],
    /// The most that a whim adds to one march, so that no two campaigns run alike.
    pub whim: f32,
}

/// Found by playing the program against itself and against simpler players.
pub const DOCTRINE: Doctrine = Doctrine {
    ownership: 6.0,
    possession: 3.0,
    rout: 0.7,
    battle: 1.5,
    surrender: 6.0,
    gamble: 0.05,
    concentration: 0.3,
    screen: 0.3,
    rest: 4.0,
    ration: 3.0,
    hunger: 1.0,
    depot: 1.2,
    siege: 0.8,
    fatigue: 0.25,
    stragglers: 0.4,
    belief: [0.25, 0.35, 0.2],
    whim: 0.25,
};

pub struct Judge<'a> {
    pub doctrine: &'a Doctrine,
    pub map: &'a Map,
    pub rules: &'a Rules,
    pub aims: &'a Aims,
    pub objective: &'a Distances,
    pub quartermaster: &'a Quartermaster<'a>,
    /// The towns in which he last saw an enemy garrison (rule 14.3).
    pub walls: &'a [Square],
}

impl Judge<'_> {
    /// What one corps' march is worth whatever the others do: its supply, its siege and its stragglers.
    pub fn on_its_own(&self, member: &Member<'_>, march: &March) -> f32 {
        let besieged = self.walls_by(march.end).and_then(|town| self.aims.towns.iter().find(|aim| aim.square == town));
        let stragglers = self.rules.manoeuvre.forced_marches.stragglers_at(member.corps.fatigue) as f32;
        let toil = self.doctrine.fatigue + self.doctrine.stragglers * stragglers;
        self.quartermaster.worth(self.doctrine, member.corps, member.ration, march) - f32::from(march.forced) * toil
            + besieged.map_or(0.0, |aim| self.doctrine.siege * aim.worth)
    }

    /// An enemy garrison to besiege from a square. One that cannot be starved is left alone unless the town counts.
    pub fn walls_by(&self, square: Square) -> Option<Square> {
        let is_worth_it = |town| self.rules.supply.enabled || self.aims.towns.iter().any(|aim| aim.square == town);
        self.walls.iter().copied().find(|&town| self.rules.contact.touches(square, town) && is_worth_it(town))
    }

    pub fn worth(&self, counters: &[Counter<'_>], fates: &[Fate]) -> f32 {
        let tables = fates.iter().filter_map(|fate| fate.clash).filter(|clash| clash.even);
        let (at_table, chances) = tables.fold((0.0, 0.0), |(count, sum), clash| (count + 1.0, sum + clash.chance));
        let worth = |lucky| self.night(counters, fates, &Night::fall(self.map, self.rules, counters, fates, lucky));
        if at_table == 0.0 {
            return worth(true);
        }
        let chance = chances / at_table;
        chance * worth(true) + (1.0 - chance) * worth(false) - self.doctrine.gamble * at_table
    }

    fn night(&self, counters: &[Counter<'_>], fates: &[Fate], night: &Night) -> f32 {
        let doctrine = self.doctrine;
        let mut worth: f32 = self.aims.towns.iter().map(|aim| self.town(aim, counters, fates, night)).sum();
        for (place, (counter, fate)) in counters.iter().zip(fates).enumerate() {
            let harm = match (night.squares[place], fate.clash) {
                (None, _) => doctrine.surrender,
                (_, Some(clash)) if night.beaten[place] && clash.even => doctrine.battle,
                _ if night.beaten[place] => doctrine.rout,
                _ => 0.0,
            };
            let days = self.objective.days_from(night.squares[place].unwrap_or(fate.square));
            worth += if counter.friendly {
                self.comfort(place, counters, fate, night) - harm - days
            } else {
                harm + doctrine.screen * days.min(SCREENED)
            };
        }
        worth
    }

    /// The company that one of his corps has at night, and the rest that it has had (rule 9.1).
    fn comfort(&self, place: usize, counters: &[Counter<'_>], fate: &Fate, night: &Night) -> f32 {
        let (counter, Some(square)) = (&counters[place], night.squares[place]) else { return 0.0 };
        let others = || counters.iter().zip(night.squares).filter_map(|(other, there)| Some((other.friendly, there?)));
        let company = others().filter(|&(friendly, _)| friendly).map(|(_, there)| match there.range(square) {
            1 => 1.0,
            2 => 0.4,
            _ => 0.0,
        });
        let rests = counter.need > 0.0
            && counter.legs.is_empty()
            && fate.clash.is_none()
            && !others().any(|(friendly, there)| !friendly && self.rules.contact.touches(square, there));
        self.doctrine.concentration * company.sum::<f32>() + if rests { self.doctrine.rest * counter.need } else { 0.0 }
    }

    /// Rule 17.1: a town goes to whoever is in it at night, or has driven the other from it.
    fn town(&self, aim: &Aim, counters: &[Counter<'_>], fates: &[Fate], night: &Night) -> f32 {
        let holder = counters.iter().zip(night.squares).find(|(_, square)| *square == Some(aim.square));
        let driven_out = || counters.iter().zip(fates).find(|(_, fate)| fate.square == aim.square);
        let (owned, possessed) = match holder {
            Some((counter, _)) if counter.friendly => (1.0, 1.0),
            Some(_) => (0.0, -1.0),
            None => (driven_out().map_or(aim.owned, |(counter, _)| f32::from(!counter.friendly)), 0.0),
        };
        // A lesser town stays his when he marches on, so it is no reason to stop.
        let possession = if aim.square == self.aims.objective { self.doctrine.possession } else { 0.0 };
        aim.worth * (self.doctrine.ownership * owned + possession * possessed)
    }

    /// Over all the guesses at the enemy's mind.
    pub fn weigh(&self, worths: [f32; 3]) -> f32 {
        let belief = self.doctrine.belief;
        let expected: f32 = worths.iter().zip(belief).map(|(worth, belief)| worth * belief).sum();
        expected + (1.0 - belief.iter().sum::<f32>()) * worths.into_iter().fold(f32::INFINITY, f32::min)
    }
}
