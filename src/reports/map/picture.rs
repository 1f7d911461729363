//! One map, described plainly. It holds only what is drawn, so it can tell no more than its maker knew.

use std::{collections::BTreeMap, path::Path, sync::Arc};

use chrono::NaiveDate;

use super::{Mark, Scan};
use crate::{
    engine::Table,
    forces::{Arm, Corps, Side},
    ground::{Map, Overprint, Square},
    period::{Livery, Period},
    rules::Rules,
    words::{self, named},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub title: String,
    /// The line at the right of the title: `Day 3, 3 August 1813`.
    pub date: String,
    pub map: Arc<Map>,
    pub sides: [String; 2],
    pub period: Period,
    /// Those that share a square are stacked in this order.
    pub counters: Vec<Counter>,
    pub arrows: Vec<Arrow>,
    pub battles: Vec<BattleMark>,
    /// Depots, convoys, garrisons and whose the towns are.
    pub marks: Vec<Mark>,
    /// The umpire's own picture of the map. See [`Self::in_campaign`].
    pub scan: Option<Scan>,
}

impl Picture {
    /// The bare ground.
    pub fn new(title: String, date: String, map: Arc<Map>, sides: [String; 2]) -> Self {
        Self {
            title,
            date,
            map,
            sides,
            period: Period::default(),
            counters: Vec::new(),
            arrows: Vec::new(),
            battles: Vec::new(),
            marks: Vec::new(),
            scan: None,
        }
    }

    /// For `date`. With no `day` it is the eve of that date.
    pub fn dateline(day: Option<u32>, date: NaiveDate) -> String {
        format!("{}, {}", day.map_or("Before dawn".into(), |day| format!("Day {day}")), words::date(date))
    }

    /// Over the umpire's own picture, if the map has one and this folder holds it.
    pub fn in_campaign(self, folder: &Path) -> Self {
        Self { scan: Scan::open(folder, &self.map).ok().flatten(), ..self }
    }

    /// What is drawn over the umpire's picture. None if there is no picture.
    pub(super) fn overprint(&self) -> Option<Overprint> {
        self.scan.as_ref().and(self.map.picture.as_ref()).map(|picture| picture.overprint)
    }

    /// The counters of each square, with any headquarters last.
    pub(super) fn stacks(&self) -> BTreeMap<Square, Vec<&Counter>> {
        let mut stacks = BTreeMap::<Square, Vec<&Counter>>::new();
        self.counters.iter().for_each(|counter| stacks.entry(counter.square).or_default().push(counter));
        stacks.values_mut().for_each(|stack| stack.sort_by_key(|counter| counter.kind == CounterKind::Headquarters));
        stacks
    }

    pub fn in_period(self, period: &Period) -> Self {
        Self { period: period.clone(), ..self }
    }

    pub fn livery(&self, side: Side) -> Livery {
        self.period.liveries(&self.sides)[side.index()]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counter {
    pub square: Square,
    pub side: Side,
    /// Empty for a sighting of nobody knows whom.
    pub name: String,
    /// As it is to be printed: `18,000`, `about 18,000` or nothing.
    pub strength: String,
    pub kind: CounterKind,
    pub broken: bool,
    /// None if the reader does not know it.
    pub arm: Option<Arm>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CounterKind {
    Corps,
    Headquarters,
    /// An old one is drawn faded (rule 11.2).
    Sighting {
        date: NaiveDate,
        old: bool,
    },
}

impl Counter {
    pub fn corps(square: Square, side: Side, name: impl Into<String>, strength: impl Into<String>) -> Self {
        let (name, strength) = (name.into(), strength.into());
        Self { square, side, name, strength, kind: CounterKind::Corps, broken: false, arm: None }
    }

    /// For one who knows all about it.
    pub fn in_full(square: Square, corps: &Corps, rules: &Rules) -> Self {
        let counter = Self::corps(square, corps.side, &corps.name, words::thousands(corps.men()));
        Self { broken: corps.is_broken(rules), arm: corps.arm(), ..counter }
    }

    /// `name` is its commander's, or its army's. The counter adds a flag.
    pub fn headquarters(square: Square, side: Side, name: impl Into<String>) -> Self {
        Self { kind: CounterKind::Headquarters, ..Self::corps(square, side, name, "") }
    }

    pub fn sighting(square: Square, side: Side, date: NaiveDate, old: bool) -> Self {
        Self { kind: CounterKind::Sighting { date, old }, ..Self::corps(square, side, "", "") }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub side: Side,
    pub kind: ArrowKind,
    /// From where it starts to where it ends. With fewer than two, nothing is drawn.
    pub squares: Vec<Square>,
}

named! {
    /// In the order of drawing.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub enum ArrowKind {
        Planned = "planned",
        March = "march",
        Retreat = "retreat",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BattleMark {
    pub table: Table,
    pub point: Square,
    pub label: String,
}
