//! The present state of one theatre.

use std::{
    fmt,
    ops::{Index, IndexMut},
    sync::Arc,
};

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{
    Cupboard, Encounter, Event, Glossary, Letter, Note, Outcome, Ruled, Stray,
    options::{OptionalEvent, Options},
    ruling::{Directive, RuleChange},
};
use crate::{
    fault::{Fault, Result, refuse},
    forces::{Army, ArmyId, Corps, CorpsId, Order, Side, Unit},
    ground::{Map, Pace, Square},
    period::{Livery, Period, Words},
    rules::{ChosenGame, Purpose, Roll, Rules, Weather},
};

/// Hours since dawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hour(pub u8);

impl Hour {
    pub const DAWN: Self = Self(0);
}

impl fmt::Display for Hour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Theatre {
    pub name: String,
    /// The name as it stands in battle ids and folder names. No two theatres share one.
    pub slug: String,
    /// The date of day 1.
    pub start: NaiveDate,
    pub rules: Rules,
    pub map: Arc<Map>,
    pub sides: [String; 2],
    pub armies: Vec<Army>,
    /// Every army's, in the order of battle.
    pub corps: Vec<Corps>,
    /// The days begun so far.
    pub day: u32,
    /// Those for days to come: by day, then army, then as handed in.
    pub letters: Vec<Letter>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub strays: Vec<Stray>,
    /// For today's reports and later ones.
    pub notes: Vec<Note>,
    /// Rulings that wait for their moment.
    pub directives: Vec<Directive>,
    /// Those still to come, by day.
    pub rule_changes: Vec<RuleChange>,
    pub options: Options,
    #[serde(default, skip_serializing_if = "Glossary::is_empty")]
    pub glossary: Glossary,
    #[serde(default, skip_serializing_if = "Cupboard::is_empty")]
    pub cupboard: Cupboard,
    #[serde(default, skip_serializing_if = "Period::is_standard")]
    pub period: Period,
    pub today: Today,
    pub ended: bool,
}

/// The latest day, kept until the next begins. Before day 1 it is empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Today {
    pub corps: Vec<UnitDay>,
    pub headquarters: Vec<UnitDay>,
    pub encounters: Vec<Encounter>,
    /// By purpose.
    pub rolls: Vec<Roll>,
    /// In a preview, what would have been rolled for.
    #[serde(skip)]
    pub hidden_rolls: Vec<Purpose>,
    /// The events that befell single corps and headquarters, in order.
    pub story: Vec<Event>,
    /// Those made since dawn, by day or by night.
    pub rulings: Vec<Ruled>,
    pub night_fell: bool,
    /// Those that it was played under, once tomorrow's have come in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outgoing_rules: Option<Box<Rules>>,
    /// The one that it was played on, if that has been changed since dawn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outgoing_map: Option<Arc<Map>>,
    /// The orders that had been written for the next day when night fell, for the report's form.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub written: Vec<(Unit, Order)>,
    /// Corps whose men have been set anew since nightfall, so that tonight's replacements can no longer be told apart.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub recounted: Vec<CorpsId>,
    #[serde(default, skip_serializing_if = "Weather::is_fair")]
    pub weather: Weather,
}

impl Default for Today {
    fn default() -> Self {
        Self {
            corps: Vec::new(),
            headquarters: Vec::new(),
            encounters: Vec::new(),
            rolls: Vec::new(),
            hidden_rolls: Vec::new(),
            story: Vec::new(),
            rulings: Vec::new(),
            night_fell: true,
            outgoing_rules: None,
            outgoing_map: None,
            written: Vec::new(),
            recounted: Vec::new(),
            weather: Weather::Fair,
        }
    }
}

/// One corps' or headquarters' march.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct UnitDay {
    pub dawn_square: Option<Square>,
    pub dawn_order: Order,
    pub steps: Vec<Step>,
    /// Whether it marched, where section 20 has made that other than its order at dawn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set_out: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub from: Square,
    pub to: Square,
    /// When it arrived.
    pub hour: Hour,
    /// How long the step itself took.
    pub hours: u8,
}

impl UnitDay {
    /// It has been under orders to march, whether or not it made a step (rules 5.2, 7.4 and 9.1).
    pub fn marched(&self) -> bool {
        self.set_out.unwrap_or(self.dawn_order.verb.is_march())
    }

    /// Dawn, for one that has not moved (rule 5.2).
    pub fn last_arrival(&self) -> Hour {
        self.steps.last().map_or(Hour::DAWN, |step| step.hour)
    }
}

impl Today {
    /// None before day 1, and for a corps that has joined since dawn.
    pub fn of(&self, unit: Unit) -> Option<&UnitDay> {
        match unit {
            Unit::Corps(id) => self.corps.get(id.0),
            Unit::Headquarters(id) => self.headquarters.get(id.0),
        }
    }

    pub fn encounter_of(&self, corps: CorpsId) -> Option<&Encounter> {
        self.encounters.iter().find(|encounter| encounter.entry(corps).is_some())
    }

    pub(super) fn outcomes(&self) -> impl Iterator<Item = &Outcome> {
        self.encounters.iter().flat_map(|battle| &battle.outcome)
    }

    /// The squares in which the reports that have been entered will put corps, once night falls.
    pub(super) fn promised(&self) -> impl Iterator<Item = (CorpsId, Square)> {
        self.outcomes().filter(|_| !self.night_fell).flat_map(|outcome| outcome.positions.iter().copied())
    }

    pub(super) fn optional_events(&self) -> impl Iterator<Item = &OptionalEvent> {
        self.story.iter().filter_map(|event| if let Event::Optional(event) = event { Some(&**event) } else { None })
    }
}

impl Theatre {
    /// Before day 1, and with no army yet.
    pub fn new(name: String, slug: String, start: NaiveDate, rules: Rules, mut map: Map, sides: [String; 2]) -> Self {
        map.keeps_to_roads = !rules.march.off_road;
        Self {
            name,
            slug,
            start,
            rules,
            map: Arc::new(map),
            sides,
            armies: Vec::new(),
            corps: Vec::new(),
            glossary: Glossary::default(),
            day: 0,
            letters: Vec::new(),
            strays: Vec::new(),
            notes: Vec::new(),
            directives: Vec::new(),
            rule_changes: Vec::new(),
            options: Options::default(),
            cupboard: Cupboard::default(),
            period: Period::default(),
            today: Today::default(),
            ended: false,
        }
    }

    pub fn date_of(&self, day: u32) -> NaiveDate {
        let eve = self.start.pred_opt().unwrap_or(self.start);
        eve.checked_add_days(Days::new(day.into())).unwrap_or(NaiveDate::MAX)
    }

    /// By night, `rules` are tomorrow's. What is told of the day still goes by these.
    pub fn rules_of_the_day(&self) -> &Rules {
        self.today.outgoing_rules.as_deref().unwrap_or(&self.rules)
    }

    /// On which today's marches were made.
    pub fn map_of_the_day(&self) -> &Map {
        self.today.outgoing_map.as_ref().unwrap_or(&self.map)
    }

    /// The table game of one of today's battles.
    pub fn game_of<'a>(&'a self, battle: &'a Encounter) -> &'a ChosenGame {
        battle.game.as_ref().unwrap_or(&self.rules_of_the_day().table.game)
    }

    pub fn side_name(&self, side: Side) -> &str {
        &self.sides[side.index()]
    }

    pub fn words(&self) -> &Words {
        &self.period.words
    }

    /// With its cure in the campaign's own words.
    pub(super) fn refuse<T, E: From<Fault>>(&self, cause: String, cure: &'static str) -> Result<T, E> {
        refuse(cause, self.words().say(cure))
    }

    pub fn liveries(&self) -> [Livery; 2] {
        self.period.liveries(&self.sides)
    }

    pub fn livery(&self, side: Side) -> Livery {
        self.liveries()[side.index()]
    }

    pub fn corps_ids(&self) -> impl Iterator<Item = CorpsId> + use<> {
        (0..self.corps.len()).map(CorpsId)
    }

    /// The corps that the army or command itself holds, the destroyed among them.
    pub fn corps_of(&self, army: ArmyId) -> impl Iterator<Item = CorpsId> + use<'_> {
        self.corps_ids().filter(move |&id| self[id].army == army)
    }

    pub fn corps_on_map(&self) -> impl Iterator<Item = (CorpsId, Square)> + use<'_> {
        self.corps_ids().filter_map(|id| Some((id, self[id].square?)))
    }

    /// The corps on the map, then the headquarters.
    pub fn units(&self) -> impl Iterator<Item = Unit> + use<'_> {
        let headquarters = self.army_ids().filter(|&army| !self[army].absent).map(Unit::Headquarters);
        self.corps_on_map().map(|(id, _)| Unit::Corps(id)).chain(headquarters)
    }

    /// The same, with those that are still to come (rule 21.5).
    pub fn takers_of_orders(&self) -> impl Iterator<Item = Unit> + use<'_> {
        let corps = self.corps_ids().filter(|&id| !self[id].is_gone());
        corps.map(Unit::Corps).chain(self.army_ids().map(Unit::Headquarters))
    }

    /// Its square, or the one by which it is to arrive.
    pub fn starting_point(&self, unit: Unit) -> Option<Square> {
        self.as_corps(unit).map_or(self.square_of(unit), Corps::starting_point)
    }

    pub fn army_of(&self, unit: Unit) -> ArmyId {
        match unit {
            Unit::Corps(id) => self[id].army,
            Unit::Headquarters(id) => id,
        }
    }

    pub fn name_of(&self, unit: Unit) -> &str {
        self.as_corps(unit).map_or("Headquarters", |corps| &corps.name)
    }

    pub fn as_corps(&self, unit: Unit) -> Option<&Corps> {
        unit.corps().map(|id| &self[id])
    }

    pub fn square_of(&self, unit: Unit) -> Option<Square> {
        match unit {
            Unit::Corps(id) => self[id].square,
            Unit::Headquarters(id) => Some(self[id].headquarters),
        }
    }

    /// The order in force. Letters for tomorrow count only in [`super::orders::standing`].
    pub fn order_of(&self, unit: Unit) -> &Order {
        match unit {
            Unit::Corps(id) => &self[id].order,
            Unit::Headquarters(id) => &self[id].headquarters_order,
        }
    }

    /// Another corps of its own seat, of that name: one that it could support or follow.
    pub(super) fn fellow_named(&self, unit: Unit, name: &str) -> Option<CorpsId> {
        let is_it = |&other: &CorpsId| self[other].name == name && !self[other].is_gone();
        self.corps_of(self.army_of(unit)).find(is_it).filter(|&other| Unit::Corps(other) != unit)
    }

    pub fn pace_of(&self, unit: Unit) -> Pace {
        if self.as_corps(unit).is_none_or(Corps::is_mounted) { self.rules.march.mounted } else { self.rules.march.foot }
    }

    /// Today's battles that have no result yet.
    pub fn waiting(&self) -> impl Iterator<Item = &Encounter> {
        self.today.encounters.iter().filter(|encounter| encounter.is_waiting())
    }

    /// `elbe-1-D5`, for one of today's encounters.
    pub fn battle_id(&self, encounter: &Encounter) -> String {
        self.battle_id_on(self.day, encounter.point)
    }

    pub fn battle_id_on(&self, day: u32, point: Square) -> String {
        format!("{}-{day}-{point}", self.slug)
    }

    pub fn waiting_battle(&self, point: Square) -> Result<&Encounter> {
        self.waiting().find(|battle| battle.point == point).ok_or_else(|| {
            Fault::new(format!("no battle waits at {point} in {}", self.name), "Choose one that waits.").into()
        })
    }
}

impl Index<CorpsId> for Theatre {
    type Output = Corps;

    fn index(&self, id: CorpsId) -> &Corps {
        &self.corps[id.0]
    }
}

impl IndexMut<CorpsId> for Theatre {
    fn index_mut(&mut self, id: CorpsId) -> &mut Corps {
        &mut self.corps[id.0]
    }
}

impl Index<ArmyId> for Theatre {
    type Output = Army;

    fn index(&self, id: ArmyId) -> &Army {
        &self.armies[id.0]
    }
}

impl IndexMut<ArmyId> for Theatre {
    fn index_mut(&mut self, id: ArmyId) -> &mut Army {
        &mut self.armies[id.0]
    }
}
