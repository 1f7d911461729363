//! A theatre's `victory`, the towns that an army `holds`, and its `towns_seen` (rule 17.1).

use std::collections::BTreeMap;

use super::{
    stores,
    under_way::{UnderWay, days_played},
};
use crate::{
    engine::{
        Theatre,
        options::{HoldTowns, Holding, TownPoints, TownSeen, Victory},
    },
    files::{
        limits, typed,
        yaml::{Field, Fields, all},
    },
    forces::{ArmyId, Side},
    ground::Square,
    input::{map::Places, order_of_battle::counted, settings},
};

const MOST_POINTS: u32 = 1_000_000;

pub fn read(field: Field<'_>, theatre: &Theatre, places: &Places) -> Option<Victory> {
    let fields = field.fields("the terms of victory", &["hold", "enemy_under|under", "points", "starting_men"])?;
    let hold = fields.maybe("hold", |field| hold(field, theatre, places));
    let under = fields.maybe("enemy_under", settings::share);
    let points = fields.maybe("points", |field| points(field, theatre, places));
    let mut starting_men = Side::BOTH.map(|side| theatre.men_of(side));
    for (name, men) in fields.entries("starting_men") {
        if let (Some(side), Some(men)) = (side(name, theatre), men.number(0..=u64::from(u32::MAX) * 1_000)) {
            starting_men[side.index()] = men;
        }
    }
    let victory = Victory { hold: hold?.unwrap_or_default(), under: under?, starting_men, points: points? };
    if victory.hold == [None, None] && victory.under.is_none() && victory.points.is_none() {
        return field.refuse("victory names nothing that wins", "Give it hold, enemy_under or points.");
    }
    Some(victory)
}

pub fn side(field: Field<'_>, theatre: &Theatre) -> Option<Side> {
    field.choice(&Side::BOTH.map(|side| (theatre.side_name(side), side)))
}

/// The same towns for both sides, or each side's own under its name.
fn hold(field: Field<'_>, theatre: &Theatre, places: &Places) -> Option<[Option<HoldTowns>; 2]> {
    let terms = |field: Field<'_>| {
        let fields = field.fields("the towns to hold", &["towns|town", "nights"])?;
        let nights = fields.maybe("nights", |nights| nights.number(1..=limits::DAYS));
        let towns = counted(fields.need("towns")?, limits::TOWNS, "towns")?;
        let towns = all(towns.into_iter().map(|town| places.town(town, &theatre.map)))?;
        Some(HoldTowns { towns, nights: nights?.unwrap_or(1) })
    };
    if !field.is_mapping() || field.has("towns|town") || field.has("nights") {
        return terms(field).map(|terms| [Some(terms.clone()), Some(terms)]);
    }
    let mut hold = [None, None];
    let given = all(field.entries()?.into_iter().map(|(name, field)| side(name, theatre).zip(terms(field))))?;
    given.into_iter().for_each(|(side, terms)| hold[side.index()] = Some(terms));
    Some(hold)
}

fn points(field: Field<'_>, theatre: &Theatre, places: &Places) -> Option<TownPoints> {
    let fields = field.fields("the town points", &["last_day", "towns"])?;
    let last_day = fields.need("last_day").and_then(|day| match day.as_text().and_then(typed::whole_number) {
        Some(_) => day.number(1..=limits::DAYS),
        None => days_played(day, theatre.start).map(|played| played + 1),
    });
    fields.need("towns")?;
    let worth = |(town, worth): (Field<'_>, Option<Field<'_>>)| {
        places.town(town, &theatre.map).zip(worth.map_or(Some(1), |worth| worth.number(0..=MOST_POINTS)))
    };
    let towns: BTreeMap<_, _> = all(stores::listed(&fields, "towns").into_iter().map(worth))?.into_iter().collect();
    Some(TownPoints { last_day: last_day?, towns })
}

impl UnderWay<'_> {
    pub(super) fn towns(&mut self, army: ArmyId, fields: &Fields<'_>) {
        for (town, since) in stores::listed(fields, "holds") {
            self.holds(army, town, since);
        }
        let seen: BTreeMap<_, _> = fields.items("towns_seen").filter_map(|field| self.town_seen(field)).collect();
        if !seen.is_empty() {
            self.theatre.options.towns_known.insert(army, seen);
        }
    }

    fn holds(&mut self, army: ArmyId, town: Field<'_>, since: Option<Field<'_>>) -> Option<()> {
        let (at, side) = (self.places.town(town, &self.theatre.map)?, self.theatre[army].side);
        let since = since.map_or(Some(self.theatre.day), |date| self.past_day(date))?;
        match self.theatre.options.towns.insert(at, Holding { side, since }) {
            Some(other) if other.side != side => {
                town.refuse(format!("both sides hold {}", self.theatre.map.place(at)), "Give it to one of them.")
            }
            _ => Some(()),
        }
    }

    pub(super) fn town_seen(&self, field: Field<'_>) -> Option<(Square, TownSeen)> {
        let fields = field.fields("a town that was seen", &["at|town", "date", "held_by", "since", "garrison"])?;
        let [holder, garrison] = ["held_by", "garrison"].map(|key| fields.maybe(key, |name| side(name, self.theatre)));
        let [day, since] = ["date", "since"].map(|key| fields.maybe(key, |date| self.past_day(date)));
        let at = self.places.town(fields.need("at")?, &self.theatre.map)?;
        let (day, since) = (day?.unwrap_or(self.theatre.day), since?);
        let holder = holder?.map(|side| Holding { side, since: since.unwrap_or(day) });
        Some((at, TownSeen { day, holder, garrison: garrison? }))
    }
}
