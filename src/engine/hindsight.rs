//! A past day as it should have been, once an earlier battle or its own has been amended.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    Event, Theatre,
    options::{Garrison, OptionalEvent},
};
use crate::{
    forces::{ArmyId, Commander, Corps, CorpsId, Unit},
    ground::Square,
};

/// The corps that an amendment touches, as one day should have left them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hindsight {
    day: u32,
    corps: Vec<(CorpsId, Corps)>,
    garrisons: BTreeMap<Square, Garrison>,
    /// Of their armies.
    #[serde(default)]
    chiefs: Vec<(ArmyId, Commander)>,
    /// Their rallies, hunger and replacements.
    story: Vec<Event>,
}

impl Hindsight {
    pub(super) fn of(theatre: &Theatre, touched: &[CorpsId]) -> Self {
        let mut garrisons = theatre.options.garrisons.clone();
        garrisons.retain(|_, garrison| touched.contains(&garrison.corps));
        let armies: BTreeSet<_> = touched.iter().map(|&id| theatre[id].army).collect();
        Self {
            chiefs: armies.into_iter().map(|army| (army, theatre[army].commander.clone())).collect(),
            day: theatre.day,
            corps: touched.iter().map(|&id| (id, theatre[id].clone())).collect(),
            garrisons,
            story: theatre.what_followed_from_losses(touched),
        }
    }
}

fn follows_from_losses(event: &Event, touched: &[CorpsId]) -> bool {
    let is_hunger = matches!(event, Event::Optional(it) if matches!(**it, OptionalEvent::Starved { .. }));
    (is_hunger || matches!(event, Event::Rallied { .. } | Event::Replaced { .. } | Event::Recovered { .. }))
        && matches!(event.unit(), Some(Unit::Corps(id)) if touched.contains(&id))
}

impl Event {
    /// The day that this tells of afresh.
    pub fn retells(&self) -> Option<u32> {
        match self {
            Self::Amended { day, .. } => Some(*day),
            Self::Hindsight(hindsight) => Some(hindsight.day),
            _ => None,
        }
    }
}

impl Theatre {
    /// At the end of the day that the event retells. The result is only to be looked at: no later event fits it.
    pub fn look_back(&mut self, event: &Event) {
        let Event::Hindsight(hindsight) = event else { return self.apply(event) };
        let touched: Vec<_> = hindsight.corps.iter().map(|&(id, _)| id).collect();
        for (id, corps) in &hindsight.corps {
            (self[*id].brigades, self[*id].away) = (corps.brigades.clone(), corps.away.clone());
            self[*id].commander.clone_from(&corps.commander);
            self[*id].square = corps.square.and(self[*id].square).or(corps.square);
        }
        hindsight.chiefs.iter().for_each(|(army, chief)| self[*army].commander.clone_from(chief));
        self.options.garrisons.retain(|_, garrison| !touched.contains(&garrison.corps));
        self.options.garrisons.extend(hindsight.garrisons.clone());
        self.retell(&touched, &hindsight.story);
    }

    /// Today's rallies, hunger and replacements of these corps.
    pub(super) fn what_followed_from_losses(&self, corps: &[CorpsId]) -> Vec<Event> {
        self.today.story.iter().filter(|event| follows_from_losses(event, corps)).cloned().collect()
    }

    /// Puts others in their place.
    pub(super) fn retell(&mut self, corps: &[CorpsId], story: &[Event]) {
        self.today.story.retain(|event| !follows_from_losses(event, corps));
        self.today.story.extend_from_slice(story);
    }
}
