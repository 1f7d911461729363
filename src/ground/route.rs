//! The quickest route by the map alone (rule 3.5).

use serde::{Deserialize, Serialize};

use super::{Direction, Map, Square};

/// What a step goes by (rule 4.2).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    Road,
    Open,
    Difficult,
}

/// The hours that one step takes. Each is at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    pub road: u8,
    pub open: u8,
    pub difficult: u8,
}

impl Pace {
    pub fn hours(self, way: Way) -> u8 {
        match way {
            Way::Road => self.road,
            Way::Open => self.open,
            Way::Difficult => self.difficult,
        }
    }
}

/// The squares still to enter. It is good only from that square and at that pace.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    pub from: Square,
    pub pace: Pace,
    pub steps: Vec<Square>,
}

impl Route {
    pub fn is_open_on(&self, map: &Map) -> bool {
        self.from.legs(&self.steps).all(|(from, to)| map.way(from, to).is_some())
    }
}

impl Map {
    /// The route through each of `via` in turn, or the first of them that no route reaches.
    pub fn route(&self, from: Square, via: &[Square], pace: Pace) -> Result<Route, Square> {
        let mut steps = Vec::new();
        for &to in via {
            let start = steps.last().copied().unwrap_or(from);
            self.add_leg(start, to, pace, &mut steps).ok_or(to)?;
        }
        Ok(Route { from, pace, steps })
    }

    /// The hours of the quickest route to one square from every square, in reading order. None where there is no route.
    pub fn hours_to(&self, to: Square, pace: Pace) -> Vec<Option<u32>> {
        let search = Search::back_from(self, to, None, pace);
        self.squares().map(|square| search.hours_left(square)).collect()
    }

    /// Searches back from the end, so that the walk forward can take the first of equal steps.
    fn add_leg(&self, from: Square, to: Square, pace: Pace, steps: &mut Vec<Square>) -> Option<()> {
        if !self.contains(to) {
            return None;
        }
        if from == to {
            return Some(());
        }
        let (search, mut at) = (Search::back_from(self, to, Some(from), pace), from);
        while at != to {
            let here = search.hours_left(at)?;
            (at, _) = self.steps_from(at).find(|&(next, way)| {
                search.hours_left(next).is_some_and(|there| there + u32::from(pace.hours(way)) == here)
            })?;
            steps.push(at);
        }
        Some(())
    }
}

/// A*, over arrays and with a bucket for each hour. A graph library's hash maps and heap are too slow for a million
/// squares.
struct Search<'a> {
    map: &'a Map,
    /// For each square in reading order, one more than its hours to the end. Nought if it was not reached.
    hours: Vec<u32>,
}

impl<'a> Search<'a> {
    /// With a start, it stops once it has every square of every quickest route from there.
    fn back_from(map: &'a Map, end: Square, start: Option<Square>, pace: Pace) -> Self {
        let (best, worst) =
            (pace.road.min(pace.open).min(pace.difficult), pace.road.max(pace.open).max(pace.difficult));
        let at_best = |at: Square| start.map_or(0, |start| u32::from(best) * at.steps_to(start));
        // A square waits under the least that a route through it can take. No step adds more than a turn of this ring.
        let turn = (usize::from(best) + usize::from(worst) + 1).next_power_of_two();
        // Each bucket is a chain through one list, so that a short search allocates little. Nought ends a chain.
        let (mut ring, place) = (vec![0_u32; turn], |least: u32| least as usize & (turn - 1));
        let mut links: Vec<(Square, u32)> = Vec::with_capacity(64);
        let (mut hours, mut least, mut waiting) = (vec![0; map.area()], 1 + at_best(end), 1_usize);
        hours[map.index(end)] = 1;
        links.push((end, 0));
        ring[place(least)] = 1;
        while waiting > 0 && start.is_none_or(|start| !(1..least).contains(&hours[map.index(start)])) {
            while let Some(link) = ring[place(least)].checked_sub(1) {
                let at;
                (at, ring[place(least)]) = links[link as usize];
                waiting -= 1;
                let here = hours[map.index(at)];
                for side in Direction::ALL.into_iter().filter(|_| here + at_best(at) == least) {
                    let Some((from, way)) =
                        at.toward(side).filter(|&from| map.contains(from)).zip(map.way_into(at, side))
                    else {
                        continue;
                    };
                    let (known, there) = (&mut hours[map.index(from)], here + u32::from(pace.hours(way)));
                    if *known == 0 || there < *known {
                        *known = there;
                        let bucket = &mut ring[place(there + at_best(from))];
                        links.push((from, *bucket));
                        *bucket = links.len() as u32;
                        waiting += 1;
                    }
                }
            }
            least += 1;
        }
        Self { map, hours }
    }

    fn hours_left(&self, at: Square) -> Option<u32> {
        self.hours[self.map.index(at)].checked_sub(1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::scenario;

    #[test]
    fn rule_3_5_a_route_takes_the_first_of_the_quickest_steps_at_any_pace() {
        let paces = [(3, 4, 6), (1, 1, 1), (5, 2, 3), (1, u8::MAX, u8::MAX)];
        for (theatre, (road, open, difficult)) in scenario::load("1813").unwrap().theatres.iter().zip(paces) {
            let (map, pace) = (&theatre.map, Pace { road, open, difficult });
            for to in map.squares().step_by(5) {
                let hours = map.hours_to(to, pace);
                for at in map.squares().filter(|&at| at != to) {
                    let onward = |(next, way)| Some(hours[map.index(next)]? + u32::from(pace.hours(way)));
                    assert_eq!(hours[map.index(at)], map.steps_from(at).filter_map(onward).min(), "{at} to {to}");
                }
                let quickest_step = |&at: &Square| {
                    let is_quickest = |&(next, way): &(Square, Way)| {
                        hours[map.index(next)].map(|left| left + u32::from(pace.hours(way))) == hours[map.index(at)]
                    };
                    map.steps_from(at).find(is_quickest).map(|(next, _)| next)
                };
                for from in map.squares() {
                    let steps = hours[map.index(from)]
                        .map(|_| std::iter::successors(quickest_step(&from), quickest_step).collect::<Vec<_>>());
                    assert_eq!(map.route(from, &[to], pace).ok().map(|route| route.steps), steps, "{from} to {to}");
                }
            }
        }
    }
}
