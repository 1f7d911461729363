//! An order, as given and as it stands (rules 3.1 to 3.4).

use serde::{Deserialize, Serialize};

use super::{BrigadeId, Corps, Task, Test};
use crate::{
    ground::{Map, Route, Square},
    rules::{Rules, Verb},
    words::{self, named},
};

named! {
    /// Named in an order for the table sheet (rule 7.4).
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Formation {
        Line = "line",
        Column = "column",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Order {
    pub verb: Verb,
    /// The named squares that are still to be reached.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub via: Vec<Square>,
    /// `halt` or `hold`, from the hour of arrival.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub then: Option<Verb>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fall_back: Option<Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replacements: Option<BrigadeId>,
    /// The brigades that are to lead. The rest follow as before.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub order_of_march: Vec<BrigadeId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub formation: Option<Formation>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tasks: Vec<Task>,
    /// Filled in by the engine.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub route: Option<Route>,
}

impl Order {
    pub fn new(verb: Verb) -> Self {
        Self { verb, ..Self::default() }
    }

    /// The squares that it has still to enter.
    pub fn steps(&self) -> &[Square] {
        self.route.as_ref().map_or(&[], |route| &route.steps)
    }

    /// The hour before which it does not march (rule 20.1).
    pub fn start(&self) -> u8 {
        self.tasks.iter().find_map(|task| if let Task::StartAt(hour) = *task { Some(hour) } else { None }).unwrap_or(0)
    }

    /// In the order in which they are judged (rule 20.2).
    pub fn conditions(&self) -> impl Iterator<Item = (Test, &Self)> {
        self.tasks
            .iter()
            .filter_map(|task| if let Task::If { test, then } = task { Some((*test, &**then)) } else { None })
    }

    /// The name of the corps that it follows (rule 20.4).
    pub fn leader(&self) -> Option<&str> {
        self.tasks.iter().find_map(|task| if let Task::Follow(name) = task { Some(name.as_str()) } else { None })
    }

    /// Its verb, and what it does on arrival, when another corps decides whether it marches (rules 16.1 and 20.4).
    pub fn verbs_when_led(&self, marches: bool) -> (Verb, Option<Verb>) {
        let afterward = self.then.unwrap_or(self.verb.afterward());
        match marches {
            false => (afterward, None),
            true if self.verb.is_march() => (self.verb, self.then),
            true => (Verb::Move, Some(afterward).filter(|&verb| verb == Verb::Hold)),
        }
    }

    /// Where it screens (rule 20.5).
    pub fn post(&self) -> Option<Square> {
        self.tasks.iter().find_map(|task| if let Task::Screen(post) = *task { Some(post) } else { None })
    }

    /// What a step of so many hours takes on this order (rule 20.3).
    pub fn hours_for(&self, hours: u8, rules: &Rules) -> u8 {
        if self.tasks.contains(&Task::Forced) { rules.manoeuvre.forced_marches.shortened(hours) } else { hours }
    }

    /// For each step still to make, the day on which it is made if nothing is in the way, from 1 (rule 4.3).
    pub fn days_of_steps(&self, map: &Map, rules: &Rules) -> impl Iterator<Item = u32> {
        let (mut day, mut left) = (1, rules.march.hours.saturating_sub(self.start()));
        let steps = self.route.iter().flat_map(|route| {
            let ways = route.from.legs(&route.steps).map(|(from, to)| map.way(from, to));
            ways.map(|way| way.map_or(0, |way| self.hours_for(route.pace.hours(way), rules)))
        });
        steps.map(move |hours| {
            if hours > left {
                (day, left) = (day + 1, rules.march.hours);
            }
            left = left.saturating_sub(hours);
            day
        })
    }

    pub fn days_to_arrive(&self, map: &Map, rules: &Rules) -> u32 {
        self.days_of_steps(map, rules).last().unwrap_or(0)
    }

    /// This order as dawn will leave it, or the letter's own words where they tell more: it has arrived already, or
    /// they name no march and it is to be led on one.
    pub fn or_as_written<'a>(&'a self, written: &'a Self) -> &'a Self {
        if self.verb.is_march() && (self.via.is_empty() || written.via.is_empty()) { written } else { self }
    }

    /// Wherever it names a brigade.
    pub fn brigades_mut(&mut self) -> impl Iterator<Item = &mut BrigadeId> {
        let in_tasks = self.tasks.iter_mut().filter_map(|task| match task {
            Task::Detach { brigade, .. } | Task::TakeBack(brigade) | Task::Garrison(brigade) => Some(brigade),
            _ => None,
        });
        self.replacements.iter_mut().chain(&mut self.order_of_march).chain(in_tasks)
    }

    /// The march is over. What else the order named outlives it (rule 3.4).
    pub fn end_march(&mut self, verb: Verb) {
        self.verb = verb;
        self.via.clear();
        self.then = None;
        self.route = None;
        self.tasks.retain(|task| !matches!(task, Task::Forced | Task::StartAt(_)));
    }

    /// The town in which this brigade stays as garrison, though the march ends in another fortress (rule 14.3).
    /// Such an order detaches the brigade to the corps' own square, and next makes it the garrison.
    pub fn left_behind(&self, brigade: BrigadeId) -> Option<Square> {
        self.tasks.windows(2).find_map(|pair| match *pair {
            [Task::Detach { brigade: one, to }, Task::Garrison(other)] if one == brigade && other == brigade => to,
            _ => None,
        })
    }

    /// The plain form, which reads back as the same order. `corps` is None for a headquarters.
    pub fn plain(&self, map: &Map, corps: Option<&Corps>) -> String {
        self.joined(map, corps, "; ")
    }

    /// With `and` before each task.
    pub(super) fn joined(&self, map: &Map, corps: Option<&Corps>, and: &str) -> String {
        let mut text = self.verb.to_string();
        if !self.via.is_empty() {
            text += &format!(" {}", words::join(self.via.iter().map(|&square| map.place(square)), ", "));
        }
        if let Some(then) = self.then {
            text += &format!(" then {then}");
        }
        for task in &self.tasks {
            match (task, corps) {
                (&Task::Detach { brigade, .. }, Some(_)) if self.left_behind(brigade).is_some() => {}
                (&Task::Garrison(brigade), Some(corps)) => {
                    let town = self.left_behind(brigade).map(|town| map.place(town) + " ").unwrap_or_default();
                    text += &format!("; garrison {town}with {}", corps[brigade].name);
                }
                _ => text += &format!("{and}{}", task.plain(map, corps)),
            }
        }
        if let Some(formation) = self.formation {
            text += &format!("; in {}", formation.name());
        }
        if let Some(square) = self.fall_back {
            text += &format!("; fall back to {}", map.place(square));
        }
        if let Some(corps) = corps {
            if let Some(brigade) = self.replacements {
                text += &format!("; replacements to {}", corps[brigade].name);
            }
            if !self.order_of_march.is_empty() {
                text += &format!(
                    "; order of march {}",
                    words::join(self.order_of_march.iter().map(|&id| &corps[id].name), ", ")
                );
            }
        }
        text
    }
}
