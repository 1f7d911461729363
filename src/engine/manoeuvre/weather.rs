//! Rule 20.12: the day's weather, and what it does to the going and to sight.

use std::{borrow::Cow, sync::Arc};

use super::ManoeuvreEvent;
use crate::{
    engine::{Draft, Theatre},
    ground::{Map, Way},
    rules::{Purpose, Weather},
};

pub(super) fn roll(draft: &mut Draft) {
    let rules = draft.rules.manoeuvre.weather;
    if let Some(die) = rules.enabled.then(|| draft.roll(Purpose::Weather)).flatten() {
        draft.tell(ManoeuvreEvent::Weather(rules.table[usize::from(die.total() - 1)]));
    }
}

impl Theatre {
    /// What can be crossed now: the map with its bridges as they are, and with no fords on a day of rain.
    pub fn going(&self) -> Cow<'_, Arc<Map>> {
        let (map, today) = (self.map_as_it_is(), &self.today);
        let is_flood = today.weather == Weather::Rain && !today.night_fell && map.has_fords();
        if is_flood { Cow::Owned(Arc::new(map.in_flood())) } else { map }
    }

    /// A step's hours in today's weather. It never takes more than the day.
    pub(in crate::engine) fn in_the_weather(&self, hours: u8, way: Way) -> u8 {
        let is_muddy = self.today.weather == Weather::Rain && way != Way::Road;
        (hours + u8::from(is_muddy) * self.rules.manoeuvre.weather.rain_hours).min(self.rules.march.hours)
    }

    /// How far one sees today (rule 11.1).
    pub(in crate::engine) fn sight(&self, is_scouting: bool) -> u16 {
        let (rules, fog) = (&self.rules, self.rules.manoeuvre.weather.fog_sight);
        let range = if is_scouting { rules.sight.recce } else { rules.sight.squares };
        if self.today.weather == Weather::Fog { range.min(fog) } else { range }
    }
}
