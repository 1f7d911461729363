//! Feeding the army (section 13): when a halt to draw is worth its day, where to open depots, and what convoys to send.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::{atlas::March, judgement::Doctrine};
use crate::{
    engine::options,
    forces::{Corps, Task},
    ground::Square,
    view::commander::CommanderView,
};

/// A corps with more than a day in hand cares this much less for another.
const NOT_YET_HUNGRY: f32 = 0.4;
/// Supply that can be drawn tomorrow, against supply drawn today.
const TOMORROW: f32 = 0.4;
/// The convoys that one letter sends at most.
const MOST_CONVOYS: usize = 3;

pub struct Quartermaster<'a> {
    view: &'a CommanderView,
    /// The days in each of his side's depots.
    stores: BTreeMap<Square, u32>,
    /// Where he saw the enemy tonight.
    enemies: BTreeSet<Square>,
}

impl<'a> Quartermaster<'a> {
    pub fn new(view: &'a CommanderView) -> Self {
        let stores = view.holdings.depots.iter().map(|depot| (depot.square, depot.days)).collect();
        let enemies = view.enemy_in_sight().collect();
        Self { view, stores, enemies }
    }

    /// The days that each of the view's corps could draw by halting, if the hungriest were served first.
    pub fn rations(&self) -> Vec<u32> {
        let (mut stores, mut rations) = (self.stores.clone(), vec![0; self.view.corps.len()]);
        let mut queue: Vec<_> = self.view.corps.iter().map(|own| &own.corps).enumerate().collect();
        queue.retain(|(_, corps)| corps.eaten > 0 && !stores.is_empty());
        queue.sort_by_key(|(_, corps)| Reverse(corps.eaten));
        for (place, corps) in queue {
            for square in corps.square.into_iter().flat_map(|square| self.in_reach(square)) {
                if let Some(store) = stores.get_mut(&square) {
                    let days = (*store).min(corps.eaten - rations[place]);
                    *store -= days;
                    rations[place] += days;
                }
            }
        }
        rations
    }

    fn is_safe(&self, square: Square) -> bool {
        let mut near = self.view.map.around(square, 1);
        !near.any(|other| self.enemies.contains(&other) && self.view.rules.contact.touches(square, other))
    }

    /// Rule 13.3, as far as he knows where the enemy is.
    fn in_reach(&self, from: Square) -> BTreeSet<Square> {
        let (mut reached, mut ring) = (BTreeSet::from([from]), vec![from]);
        for _ in 0..self.view.rules.supply.reach {
            let onward = ring.iter().flat_map(|&square| self.view.map.steps_from(square)).map(|(to, _)| to);
            ring = onward.filter(|&square| self.is_safe(square) && reached.insert(square)).collect();
        }
        reached
    }

    pub fn would_open_a_depot(&self, square: Square) -> bool {
        self.view.rules.supply.enabled && self.view.map.town_at(square).is_some() && !self.stores.contains_key(&square)
    }

    /// What a march, or a halt that draws `ration`, does to feed a corps.
    pub fn worth(&self, doctrine: &Doctrine, corps: &Corps, ration: u32, march: &March) -> f32 {
        let supply = self.view.rules.supply;
        if !supply.enabled {
            return 0.0;
        }
        let is_hungry = corps.eaten + 1 >= supply.corps_carries;
        let days = match march.legs.is_empty() {
            true => ration as f32,
            false if is_hungry => TOMORROW * self.in_store_near(march.end).min(corps.eaten) as f32,
            false => 0.0,
        };
        let starves = corps.eaten >= supply.corps_carries && (!march.legs.is_empty() || ration == 0);
        doctrine.ration * days * if is_hungry { 1.0 } else { NOT_YET_HUNGRY } - doctrine.hunger * f32::from(starves)
            + doctrine.depot * f32::from(self.would_open_a_depot(march.end))
    }

    /// Rivers and the enemy are left out, since it is asked of every march.
    fn is_near(&self, one: Square, other: Square) -> bool {
        one.steps_to(other) <= self.view.rules.supply.reach.into()
    }

    fn in_store_near(&self, square: Square) -> u32 {
        self.stores.iter().filter(|&(&depot, _)| self.is_near(depot, square)).map(|(_, days)| days).sum()
    }

    /// Every halt draws what it can, and every town that a corps sleeps in gets a depot.
    pub fn tasks(&self, corps: &Corps, march: &March) -> impl Iterator<Item = Task> + use<> {
        let draws = self.view.rules.supply.enabled && march.legs.is_empty() && corps.eaten > 0;
        let tasks = [self.would_open_a_depot(march.end).then_some(Task::OpenDepot), draws.then_some(Task::Resupply)];
        tasks.into_iter().flatten()
    }

    /// From full depots that no corps can reach, to the one that most can. `camps` are where the corps are bound.
    pub fn convoys(&self, camps: &[Square]) -> Vec<Task> {
        let (depots, load) = (&self.view.holdings.depots, self.view.rules.supply.convoy_carries);
        let served = |depot: Square| camps.iter().filter(|&&camp| self.is_near(camp, depot)).count();
        let Some(to) = self.stores.keys().copied().filter(|&depot| self.is_safe(depot)).max_by_key(|&at| served(at))
        else {
            return Vec::new();
        };
        let on_the_way = self.view.holdings.convoys.iter().filter(|convoy| convoy.to == to).count();
        let allies = || self.view.sightings.iter().filter(|seen| seen.side == self.view.side);
        let feeds_an_ally = |depot| allies().any(|ally| self.is_near(ally.square, depot));
        let idle = depots.iter().filter(|depot| {
            depot.days >= load.min(depot.holds).max(1) && served(depot.square) == 0 && !feeds_an_ally(depot.square)
        });
        let is_open =
            |from| options::road(&self.view.map, from, to).is_some_and(|road| road.iter().all(|&at| self.is_safe(at)));
        idle.take(served(to).saturating_sub(on_the_way).min(MOST_CONVOYS))
            .filter(|depot| load > 0 && is_open(depot.square))
            .map(|depot| Task::Convoy { days: depot.days.min(load), from: depot.square, to })
            .collect()
    }
}
