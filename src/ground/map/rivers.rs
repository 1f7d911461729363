//! Rivers along the sides of squares (rule 1.6).

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Map;
use crate::{
    ground::{Border, Corner, Direction, Square},
    names,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct River {
    pub name: String,
    pub sides: BTreeSet<Border>,
}

impl River {
    /// `the Saale`, whether or not its name has the article.
    pub fn title(&self) -> String {
        let has_article = self.name.split(' ').next().is_some_and(|word| names::key(word) == "the");
        format!("the {}", if has_article { self.name.split_once(' ').map_or("", |it| it.1) } else { &self.name })
    }

    fn neighbours(&self) -> BTreeMap<Corner, Vec<Corner>> {
        let mut neighbours = BTreeMap::<_, Vec<_>>::new();
        for [one, other] in self.sides.iter().map(|side| side.ends()) {
            neighbours.entry(one).or_default().push(other);
            neighbours.entry(other).or_default().push(one);
        }
        neighbours
    }

    /// Its sides that are joined up with this one.
    pub fn joined_to(&self, side: Border) -> BTreeSet<Border> {
        let (mut neighbours, mut reached, mut joined) = (self.neighbours(), vec![side.ends()[0]], BTreeSet::new());
        while let Some(corner) = reached.pop() {
            for next in neighbours.remove(&corner).unwrap_or_default() {
                joined.extend(Border::joining(corner, next));
                reached.push(next);
            }
        }
        joined
    }

    /// From corner to corner. There is one, unless the river forks.
    pub fn courses(&self) -> Vec<Vec<Corner>> {
        let (mut left, mut courses) = (self.neighbours(), Vec::new());
        let mut starts: Vec<_> = left.iter().map(|(&corner, next)| (next.len() % 2 == 0, corner)).collect();
        starts.sort();
        for (_, start) in starts {
            while left.get(&start).is_some_and(|next| !next.is_empty()) {
                let (mut at, mut course) = (start, vec![start]);
                while let Some(next) = left.get_mut(&at).and_then(Vec::pop) {
                    left.entry(next).or_default().retain(|&back| back != at);
                    course.push(next);
                    at = next;
                }
                courses.push(course);
            }
        }
        courses
    }
}

impl Map {
    pub fn has_border(&self, border: Border) -> bool {
        self.contains(border.squares()[1])
    }

    /// Whether it is on the map's edge.
    pub fn is_outer(&self, Corner(corner): Corner) -> bool {
        corner.column == 0 || corner.row == 0 || !self.contains(corner)
    }

    /// The sides from one to the other, both included, that keep nearest to a straight line.
    pub fn sides_between(&self, first: Border, last: Border) -> Vec<Border> {
        let inner = |side: Border| side.ends().into_iter().filter(|&corner| !self.is_outer(corner));
        let pairs = inner(first).flat_map(|one| inner(last).map(move |other| (one.0, other.0)));
        let nearest = pairs.min_by_key(|&(one, other)| (one.steps_to(other), one.min(other), one.max(other)));
        let corners = nearest.map(|(one, other)| one.staircase(other, |_, _, [one, other]| one.min(other)));
        let corners = corners.unwrap_or_default();
        let between = corners.windows(2).filter_map(|ends| Border::joining(Corner(ends[0]), Corner(ends[1])));
        [first].into_iter().chain(between).chain([last]).collect()
    }

    /// Their sides are all on the map.
    pub fn set_rivers(&mut self, rivers: Vec<River>) {
        self.banks = if rivers.is_empty() { Vec::new() } else { vec![0; self.area()] };
        for [one, other] in rivers.iter().flat_map(|river| &river.sides).map(|side| side.squares()) {
            for (index, bit) in self.bits(one, other) {
                self.banks[index] |= bit;
            }
        }
        self.rivers = rivers;
        self.lay_slants_again();
    }

    pub fn rivers(&self) -> &[River] {
        &self.rivers
    }

    pub fn river_on(&self, border: Border) -> Option<&River> {
        self.rivers.iter().find(|river| river.sides.contains(&border))
    }

    pub fn river_runs_by(&self, square: Square, side: Direction) -> bool {
        self.banks.get(self.index(square)).is_some_and(|sides| sides & (1 << side as u8) != 0)
    }

    /// Whether a river runs between two neighbours.
    pub fn river_parts(&self, one: Square, other: Square) -> bool {
        one.side_facing(other).is_some_and(|side| self.river_runs_by(one, side))
    }

    /// The sides of a square along which a river runs.
    pub fn banks(&self, square: Square) -> impl Iterator<Item = Border> {
        let sides = Direction::ALL.into_iter().filter(move |&side| self.river_runs_by(square, side));
        sides.filter_map(move |side| Border::of(square, side))
    }
}
