//! What one commander knows (section 11).
//!
//! A view owns its values and has no way back to the state, so whatever is made from it can give nothing away.
//! It holds no corps' id, since even his own would tell how many corps are listed before them.

mod chain;
mod encounter;
mod intelligence;
mod own;

use std::{collections::BTreeMap, sync::Arc};

use chrono::NaiveDate;
use serde::Serialize;

pub use self::{
    chain::{Chain, Riding, Subordinate},
    encounter::{Fortune, OwnEncounter, OwnPart, Stranger, gather as encounters},
    intelligence::{Met, Seen},
    own::{Headquarters, OwnCorps},
};
use super::{
    holdings::Holdings,
    ledger::{self, Row},
    telling::Teller,
};
use crate::{
    engine::{Theatre, options, orders},
    forces::{ArmyId, Commander, Order, Side, Unit},
    ground::{Bridges, Map, Square},
    period::Period,
    rules::{Rules, SightRules, Weather},
};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CommanderView {
    pub theatre: String,
    pub map: Arc<Map>,
    pub rules: Rules,
    pub sides: [String; 2],
    pub period: Period,
    /// The days begun so far.
    pub day: u32,
    pub date: NaiveDate,
    pub tomorrow: NaiveDate,
    pub phase: Phase,
    #[serde(skip_serializing_if = "Weather::is_fair")]
    pub weather: Weather,
    /// Those that he knows to have been blown or repaired. `map` has them so.
    #[serde(skip_serializing_if = "Bridges::is_empty")]
    pub bridges: Bridges,
    pub army: String,
    pub side: Side,
    pub commander: Commander,
    pub base: Square,
    pub headquarters: Headquarters,
    /// In the order of battle, the destroyed among them.
    pub corps: Vec<OwnCorps>,
    /// Today's, in which he had a corps.
    pub encounters: Vec<OwnEncounter>,
    /// The newest first.
    pub sightings: Vec<Seen>,
    /// The latest with each enemy corps, the newest first.
    pub meetings: Vec<Met>,
    pub rulings: Vec<Ruling>,
    pub notes: Vec<String>,
    pub holdings: Holdings,
    #[serde(skip_serializing_if = "Chain::is_none")]
    pub chain: Chain,
    /// Who has won, in a sentence (rule 17.1).
    pub verdict: Option<String>,
    /// None until then, and for a draw.
    pub winner: Option<Side>,
    /// Whether his letter for tomorrow is in. Only [`Self::with_letters`] looks.
    pub has_written: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// No day has been played yet.
    Eve,
    /// The march is over, and a battle waits: his own or another's.
    Dusk,
    Night,
    Ended,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Ruling {
    pub what: String,
    pub why: String,
}

impl CommanderView {
    /// As the day left things. Letters for days to come change nothing in it.
    pub fn of(theatre: &Theatre, id: ArmyId) -> Self {
        let (army, teller) = (&theatre[id], Teller::new(theatre, Some(id)));
        let (headquarters, corps) = own::gather(theatre, id);
        let heard = theatre.today.rulings.iter().filter(|ruled| teller.hears(ruled));
        let notes = theatre.notes.iter().filter(|note| (note.army, note.day) == (id, theatre.day));
        // His orders go by tomorrow's rules, but a finer rounding must not sharpen today's news.
        let SightRules { men_to_nearest, losses_to_nearest, .. } = theatre.rules_of_the_day().sight;
        let sight = SightRules { men_to_nearest, losses_to_nearest, ..theatre.rules.sight };
        Self {
            theatre: theatre.name.clone(),
            map: theatre.map_of(id).into_owned(),
            weather: theatre.today.weather,
            bridges: theatre.options.bridges_known.get(&id).cloned().unwrap_or_default(),
            rules: Rules { sight, ..theatre.rules.clone() },
            sides: theatre.sides.clone(),
            period: theatre.period.clone(),
            day: theatre.day,
            date: theatre.date_of(theatre.day),
            tomorrow: theatre.date_of(theatre.day + 1),
            phase: Phase::of(theatre),
            army: army.name.clone(),
            side: army.side,
            commander: army.commander.clone(),
            base: army.base,
            headquarters,
            corps,
            encounters: encounter::gather(theatre, id),
            sightings: intelligence::sightings(theatre, id),
            meetings: intelligence::meetings(theatre, id),
            rulings: heard.map(|ruled| Ruling { what: ruled.what.clone(), why: ruled.why.clone() }).collect(),
            notes: notes.map(|note| note.text.clone()).collect(),
            holdings: Holdings::of(theatre, id),
            chain: Chain::of(theatre, id),
            verdict: teller.verdict(),
            winner: theatre.options.verdict.and_then(|verdict| verdict.winner),
            has_written: false,
        }
    }

    /// With the orders that he has handed in for tomorrow. Until night falls, the day's orders are still in force.
    pub fn with_letters(theatre: &Theatre, id: ArmyId) -> Self {
        let mut view = Self { has_written: orders::has_written(theatre, id), ..Self::of(theatre, id) };
        if view.phase != Phase::Dusk {
            let mut standing = orders::standing(theatre);
            let corps =
                theatre.corps_of(id).map(Unit::Corps).zip(view.corps.iter_mut().map(|own| &mut own.corps.order));
            for (unit, order) in corps.chain([(Unit::Headquarters(id), &mut view.headquarters.order)]) {
                if let Some(new) = standing.remove(&unit) {
                    *order = new;
                }
            }
        }
        view
    }

    /// Takes in those of the orders `written` for tomorrow that are his, and that can be obeyed.
    pub fn show_written(&mut self, theatre: &Theatre, id: ArmyId, mut written: BTreeMap<Unit, &Order>) {
        written.retain(|&unit, order| {
            let is_here = unit.corps().is_none_or(|corps| corps.0 < theatre.corps.len());
            is_here
                && theatre.holds(id, unit)
                && orders::check(theatre, unit, theatre.day + 1, (*order).clone()).is_ok()
        });
        if written.is_empty() {
            return;
        }
        let mut own = orders::once_given(theatre, written.clone());
        own.retain(|&unit, _| theatre.army_of(unit) == id);
        let own = options::as_led(theatre, own);
        let shown = |unit| Some(own.get(&unit)?.or_as_written(written.get(&unit)?).clone());
        self.headquarters.written = shown(Unit::Headquarters(id));
        theatre.corps_of(id).zip(&mut self.corps).for_each(|(corps, own)| own.written = shown(Unit::Corps(corps)));
    }

    pub fn side_name(&self, side: Side) -> &str {
        &self.sides[side.index()]
    }

    /// His corps that are on the map.
    pub fn in_the_field(&self) -> impl Iterator<Item = (&OwnCorps, Square)> {
        self.corps.iter().filter_map(|own| Some((own, own.corps.square?)))
    }

    /// Those that he can give orders to, each with the square that it would march from.
    pub fn under_orders(&self) -> impl Iterator<Item = (&OwnCorps, Square)> {
        self.corps.iter().filter(|own| !own.corps.released).filter_map(|own| Some((own, own.corps.starting_point()?)))
    }

    pub fn enemy_sightings(&self) -> impl Iterator<Item = &Seen> {
        self.sightings.iter().filter(|seen| seen.side != self.side)
    }

    /// The squares in which he saw the enemy today.
    pub fn enemy_in_sight(&self) -> impl Iterator<Item = Square> {
        self.enemy_sightings().filter(|seen| seen.day == self.day).map(|seen| seen.square)
    }

    /// The towns that he knows of, in words.
    pub fn towns(&self) -> Vec<Row> {
        ledger::towns(&self.holdings.towns, self.holdings.victory.as_ref(), &self.map, &self.sides, self.day)
    }

    /// What wins, in words. Empty if nothing does.
    pub fn terms(&self) -> Vec<String> {
        self.holdings.victory.iter().flat_map(|terms| ledger::terms(terms, &self.map, &self.sides)).collect()
    }

    /// Changes whenever his news does. The map never changes, and a change of rule comes as a ruling.
    pub fn fingerprint(&self) -> String {
        let when = (&self.army, self.day, self.phase);
        let news = (&self.encounters, &self.sightings, &self.meetings, &self.rulings, &self.notes);
        let mut text =
            serde_json::to_vec(&(when, self.base, &self.headquarters, &self.corps, news)).unwrap_or_default();
        if self.holdings != Holdings::default() {
            text.extend(serde_json::to_vec(&(&self.holdings, &self.verdict)).unwrap_or_default());
        }
        if !self.chain.is_none() {
            text.extend(
                serde_json::to_vec(&(&self.chain, &self.chain.on_the_road, &self.commander)).unwrap_or_default(),
            );
        }
        blake3::hash(&text).to_string()
    }
}

impl Phase {
    fn of(theatre: &Theatre) -> Self {
        if !theatre.today.night_fell {
            Self::Dusk
        } else if theatre.ended {
            Self::Ended
        } else if theatre.today.headquarters.is_empty() {
            Self::Eve
        } else {
            Self::Night
        }
    }
}
