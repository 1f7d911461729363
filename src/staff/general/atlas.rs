//! What a staff works out from the map alone, and keeps.

use std::{
    collections::{BTreeMap, HashMap},
    rc::Rc,
    sync::Arc,
};

use crate::{
    ground::{Map, Pace, Route, Square},
    rules::MarchRules,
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
    /// By where they start, and whether they are ridden.
    marches: HashMap<(Square, bool), Rc<[March]>>,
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
        if let Some(known) = self.marches.get(&(from, mounted)) {
            return Rc::clone(known);
        }
        let mut quickest = BTreeMap::new();
        self.explore(from, 0, self.pace(mounted), &mut Vec::new(), &mut quickest);
        let mut marches: Vec<_> = quickest.into_iter().map(|(end, (_, legs))| March { end, legs }).collect();
        marches.sort_by_key(|march| march.legs.len());
        self.make_room(marches.len());
        Rc::clone(self.marches.entry((from, mounted)).or_insert(marches.into()))
    }

    /// Goes north, east, south and west in turn, so the first of equal routes is the one that rule 3.5 takes.
    fn explore(&self, at: Square, hour: u8, pace: Pace, legs: &mut Vec<Leg>, quickest: &mut Quickest) {
        if hour > self.rules.hours || quickest.get(&at).is_some_and(|&(known, _)| known <= hour) {
            return;
        }
        quickest.insert(at, (hour, legs.clone()));
        for (to, way) in self.map.steps_from(at) {
            let hours = pace.hours(way);
            legs.push(Leg { to, hours });
            self.explore(to, hour.saturating_add(hours), pace, legs, quickest);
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
