//! The quickest route by the map alone (rule 3.5).

use std::sync::OnceLock;

use petgraph::{
    algo::dijkstra,
    graph::{DiGraph, NodeIndex},
    visit::EdgeRef,
};
use serde::{Deserialize, Serialize};

use super::{Map, Square};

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

/// Every possible step, pointing backward. Built on first use, since most commands plan no route.
#[derive(Clone, Debug, Default)]
pub(super) struct Network(OnceLock<DiGraph<Square, Way>>);

impl PartialEq for Network {
    /// It follows from the rest of the map.
    fn eq(&self, _: &Self) -> bool {
        true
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
        let hours = dijkstra(self.network(), self.node(to), None, |step| u32::from(pace.hours(*step.weight())));
        self.squares().map(|square| hours.get(&self.node(square)).copied()).collect()
    }

    /// Searches back from the end, so that the walk forward can take the first of equal steps.
    fn add_leg(&self, from: Square, to: Square, pace: Pace, steps: &mut Vec<Square>) -> Option<()> {
        if !self.contains(to) {
            return None;
        }
        let (network, start) = (self.network(), self.node(from));
        // A*, as a search over what each step wastes beside a straight march at the best pace.
        let best_pace = u32::from(pace.road.min(pace.open).min(pace.difficult));
        let at_best = |at: Square| best_pace * at.steps_to(from);
        // In half hours, with one more for the start, so that every equal route is found before the search ends.
        let wasted = dijkstra(network, self.node(to), Some(start), |step| {
            let hours = u32::from(pace.hours(*step.weight()));
            2 * (hours + at_best(network[step.target()]) - at_best(network[step.source()]))
                + u32::from(step.target() == start)
        });
        let hours_left = |at: Square| Some(wasted.get(&self.node(at))? / 2 + at_best(to) - at_best(at));
        let mut at = from;
        while at != to {
            let here = hours_left(at)?;
            (at, _) = self.steps_from(at).find(|&(next, way)| {
                hours_left(next).is_some_and(|there| there + u32::from(pace.hours(way)) == here)
            })?;
            steps.push(at);
        }
        Some(())
    }

    fn node(&self, square: Square) -> NodeIndex {
        NodeIndex::new(self.index(square))
    }

    fn network(&self) -> &DiGraph<Square, Way> {
        self.network.0.get_or_init(|| {
            let mut graph = DiGraph::with_capacity(self.area(), self.area() * 4);
            for square in self.squares() {
                graph.add_node(square);
            }
            for from in self.squares() {
                for (to, way) in self.steps_from(from) {
                    graph.add_edge(self.node(to), self.node(from), way);
                }
            }
            graph
        })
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
