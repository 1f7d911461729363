//! What one army has and knows under the optional rules: depots, convoys, garrisons, towns, letters and the terms of
//! victory. With those rules off it is empty.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::Serialize;

use crate::{
    engine::{
        Theatre,
        options::{Convoy, HoldTowns, TownPoints, TownSeen, is_cut_off},
    },
    forces::{ArmyId, Brigade, Side},
    ground::Square,
    rules::Ratio,
    words,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Holdings {
    /// His own army's. An ally's would tell him where that ally is.
    pub depots: Vec<OwnDepot>,
    pub convoys: Vec<Convoy>,
    pub garrisons: Vec<OwnGarrison>,
    /// Each as he last saw it. Without a `victory`, only the walled ones.
    pub towns: Vec<KnownTown>,
    /// What came by courier today.
    pub letters: Vec<Received>,
    pub victory: Option<Terms>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct OwnDepot {
    pub square: Square,
    pub days: u32,
    pub holds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct OwnGarrison {
    pub square: Square,
    /// The corps that it came from.
    pub corps: String,
    pub brigade: Brigade,
    pub points_lost: u32,
    pub supply: Option<u32>,
    pub besieged: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct KnownTown {
    pub square: Square,
    /// When he saw it.
    pub day: u32,
    pub date: NaiveDate,
    pub holder: Option<Side>,
    /// How many nights running it had been held by then, as far as he knows.
    pub nights: u32,
    /// It is the enemy's, and may have been so before he first saw it.
    pub perhaps_longer: bool,
    pub garrison: Option<Side>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Received {
    /// The army that wrote it.
    pub from: String,
    pub sent: NaiveDate,
    pub text: String,
    /// Taken from the enemy's courier (rule 15.2).
    pub captured: bool,
}

/// What wins the theatre (rule 17.1). All may know it, so it leaves out the men that each side began with.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Terms {
    /// For each side.
    pub hold: [Option<HoldTowns>; 2],
    pub enemy_under: Option<Ratio>,
    pub points: Option<TownPoints>,
}

impl Holdings {
    pub fn of(theatre: &Theatre, army: ArmyId) -> Self {
        let (options, rules) = (&theatre.options, &theatre.rules);
        let depots = options.depots.iter().filter(|(_, depot)| depot.army == army);
        let depots = depots.filter(|_| rules.supply.enabled).map(|(&square, &depot)| OwnDepot {
            square,

            days: depot.days,
            holds: theatre.depot_holds(square, depot),
        });
        let garrisons = options.garrisons.iter().filter(|(_, garrison)| theatre[garrison.corps].army == army);
        let garrisons = garrisons.map(|(&square, garrison)| OwnGarrison {
            square,
            corps: theatre[garrison.corps].name.clone(),
            brigade: garrison.brigade.clone(),
            points_lost: garrison.points_lost,
            supply: rules.supply.enabled.then(|| rules.supply.corps_carries.saturating_sub(garrison.eaten)),
            besieged: is_cut_off(theatre, square),
        });
        let towns = options.towns_known.get(&army).into_iter().flatten();
        let towns = towns.map(|(&square, seen)| KnownTown {
            perhaps_longer: seen.holder.is_some_and(|held| held.side != theatre[army].side),
            ..KnownTown::of(theatre, square, seen)
        });
        let letters = options.delivered.iter().filter(|letter| letter.to == army).map(|letter| Received {
            from: theatre[letter.from].name.clone(),
            sent: theatre.date_of(letter.sent),
            text: letter.text.clone(),
            captured: letter.captured,
        });
        Self {
            depots: depots.collect(),
            convoys: options.convoys.iter().filter(|convoy| convoy.army == army).cloned().collect(),
            garrisons: garrisons.collect(),
            towns: towns.collect(),
            letters: letters.collect(),
            victory: Terms::of(theatre),
        }
    }
}

impl Received {
    pub fn heading(&self) -> String {
        let how = if self.captured { "Taken from a courier of" } else { "From" };
        format!("{how} {}, sent on {}", self.from, words::date(self.sent))
    }
}

impl KnownTown {
    /// Every town as it is, for the umpire.
    pub fn truly(theatre: &Theatre) -> Vec<Self> {
        let town = |square| Self::of(theatre, square, &theatre.town_as_it_is(square));
        theatre.map.towns().iter().map(|it| town(it.square)).collect()
    }

    fn of(theatre: &Theatre, square: Square, seen: &TownSeen) -> Self {
        Self {
            square,
            day: seen.day,
            date: theatre.date_of(seen.day),
            holder: seen.holder.map(|held| held.side),
            nights: seen.holder.map_or(0, |held| held.nights(seen.day)),
            perhaps_longer: false,
            garrison: seen.garrison,
        }
    }
}

impl Terms {
    pub fn of(theatre: &Theatre) -> Option<Self> {
        let victory = theatre.options.victory.as_ref()?;
        Some(Self { hold: victory.hold.clone(), enemy_under: victory.under, points: victory.points.clone() })
    }

    /// The towns that count, each with its points.
    pub fn objectives(&self) -> BTreeMap<Square, u32> {
        let to_hold = self.hold.iter().flatten().flat_map(|hold| &hold.towns).map(|&town| (town, 0));
        to_hold.chain(self.points.iter().flat_map(|points| points.towns.clone())).collect()
    }
}
