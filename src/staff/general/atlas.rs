//! What a staff works out from the map alone, and keeps.

use std::{
    collections::{BTreeMap, HashMap},
    rc::Rc,
    sync::Arc,
};

use crate::{
    ground::{Map, Pace, Route, Square},
    rules::{ForcedMarchRules, MarchRules},
};

/// The squares of distances, and likewise the marches, that are kept before all are thrown away.
const KEPT: usize = 4_000_000;

/// One step of a march.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub to: Square,
    pub hours: u8,
}

/// At most a day's march, by the route that the order would take (rule 3.5). With no legs it is a halt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct March {
    pub end: Square,
    pub legs: Vec<Leg>,
    pub forced: bool,
}

/// How far every square is from one, on foot.
pub struct Distances {
    map: Arc<Map>,
    days: Vec<f32>,
}

pub struct Atlas {
    map: Arc<Map>,
    rules: MarchRules,
    distances: HashMap<Square, Rc<Distances>>,
    /// By where they start, whether they are ridden, and whether the forced ones are among them.
    marches: HashMap<(Square, bool, bool), Rc<[March]>>,
    kept: usize,
}

impl March {
    pub fn route(&self, from: Square, pace: Pace) -> Route {
        Route { from, pace, steps: self.legs.iter().map(|leg| leg.to).collect() }
    }
}

impl Distances {
    /// Farther than any march, yet small enough to add to.
    pub const UNREACHABLE: f32 = 10_000.0;

    pub fn days_from(&self, square: Square) -> f32 {
        self.days[self.map.index(square)]
    }

    pub fn reaches(&self, square: Square) -> bool {
        self.days_from(square) < Self::UNREACHABLE
    }
}

impl Atlas {
    pub fn new(map: &Arc<Map>, rules: MarchRules) -> Self {
        Self { map: Arc::clone(map), rules, distances: HashMap::new(), marches: HashMap::new(), kept: 0 }
    }

    /// Begins again if the commander's map is no longer this one, as when he has learnt of a blown bridge.
    pub fn keep_to(&mut self, map: &Arc<Map>) {
        if !Arc::ptr_eq(&self.map, map) && self.map != *map {
            *self = Self::new(map, self.rules);
        }
    }

    pub fn pace(&self, mounted: bool) -> Pace {
        if mounted { self.rules.mounted } else { self.rules.foot }
    }

    pub fn distances_to(&mut self, to: Square) -> Rc<Distances> {
        if let Some(known) = self.distances.get(&to) {
            return Rc::clone(known);
        }
        self.make_room(self.map.area());
        let in_days = |hours: u32| hours as f32 / f32::from(self.rules.hours);
        let hours = self.map.hours_to(to, self.rules.foot).into_iter();
        let days = hours.map(|hours| hours.map_or(Distances::UNREACHABLE, in_days)).collect();
        Rc::clone(self.distances.entry(to).or_insert(Rc::new(Distances { map: Arc::clone(&self.map), days })))
    }

    /// Every square that a day's march can reach, the halt first.
    pub fn marches_from(&mut self, from: Square, mounted: bool) -> Rc<[March]> {
        self.marches(from, mounted, None)
    }

    /// With those as well that only a forced march reaches (rule 20.3), up to twice as far.
    pub fn marches(&mut self, from: Square, mounted: bool, forcing: Option<ForcedMarchRules>) -> Rc<[March]> {
        let (key, day) = ((from, mounted, forcing.is_some()), self.rules.hours);
        if let Some(known) = self.marches.get(&key) {
            return Rc::clone(known);
        }
        let (mut quickest, until) = (BTreeMap::new(), forcing.map_or(day, |_| day.saturating_mul(2).min(u8::MAX - 1)));
        self.explore(from, (0, until), self.pace(mounted), &mut Vec::new(), &mut quickest);
        let march = |(end, (hours, mut legs)): (Square, (u8, Vec<Leg>))| {
            let forcing = forcing.filter(|_| hours > day);
            legs.iter_mut().for_each(|leg| leg.hours = forcing.map_or(leg.hours, |it| it.shortened(leg.hours)));
            let hours: u32 = legs.iter().map(|leg| u32::from(leg.hours)).sum();
            (hours <= day.into()).then_some(March { end, legs, forced: forcing.is_some() })
        };
        let mut marches: Vec<_> = quickest.into_iter().filter_map(march).collect();
        marches.sort_by_key(|march| march.legs.len());
        self.make_room(marches.len());
        Rc::clone(self.marches.entry(key).or_insert(marches.into()))
    }

    /// Goes north, east, south and west in turn, so the first of equal routes is the one that rule 3.5 takes.
    fn explore(&self, at: Square, (hour, until): (u8, u8), pace: Pace, legs: &mut Vec<Leg>, quickest: &mut Quickest) {
        if hour > until || quickest.get(&at).is_some_and(|&(known, _)| known <= hour) {
            return;
        }
        quickest.insert(at, (hour, legs.clone()));
        for (to, way) in self.map.steps_from(at) {
            let hours = pace.hours(way);
            legs.push(Leg { to, hours });
            self.explore(to, (hour.saturating_add(hours), until), pace, legs, quickest);
            legs.pop();
        }
    }

    fn make_room(&mut self, more: usize) {
        self.kept += more;
        if self.kept > KEPT {
            self.distances.clear();
            self.marches.clear();
            self.kept = more;
        }
    }
}

/// For each square reached, the earliest hour and the way there.
type Quickest = BTreeMap<Square, (u8, Vec<Leg>)>;

/// The place of the first march that ends at the least cost.
pub fn cheapest<'a>(marches: impl Iterator<Item = &'a March>, cost: impl Fn(Square) -> f32) -> usize {
    let costs = marches.map(|march| cost(march.end)).enumerate();
    costs.min_by(|(_, one), (_, other)| one.total_cmp(other)).map_or(0, |(place, _)| place)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::scenario;

    #[test]
    fn rule_3_5_each_march_is_the_route_that_its_order_would_take() {
        for theatre in scenario::load("1813").unwrap().theatres {
            let (map, mut atlas) = (&theatre.map, Atlas::new(&theatre.map, theatre.rules.march));
            for (from, mounted) in map.squares().zip([false, false, true].into_iter().cycle()) {
                let pace = atlas.pace(mounted);
                for march in atlas.marches_from(from, mounted).iter() {
                    assert_eq!(map.route(from, &[march.end], pace), Ok(march.route(from, pace)));
                    assert!(march.legs.iter().map(|leg| leg.hours).sum::<u8>() <= 12);
                }
            }
        }
    }
}
