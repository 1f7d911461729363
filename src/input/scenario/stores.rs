//! An army's `depots` and `convoys`, and the supply that its corps carry (section 13).

use crate::{
    engine::{
        Theatre,
        options::{Convoy, Depot, road},
    },
    fault::Fault,
    files::yaml::{Field, Fields},
    forces::ArmyId,
    input::map::Places,
    rules::Rules,
};

/// The most that any setting lets a depot or a convoy hold.
const MOST_DAYS: u32 = 1_000;

/// The days that a corps or a garrison is short of full.
pub fn eaten(fields: &Fields<'_>, rules: &Rules) -> u32 {
    let full = rules.supply.corps_carries;
    fields.get("supply").and_then(|days| days.number(0..=full)).map_or(0, |days| full - days)
}

/// A list of places, or a mapping from each to a value.
pub fn listed<'a>(fields: &Fields<'a>, key: &str) -> Vec<(Field<'a>, Option<Field<'a>>)> {
    let of_one = |item: Field<'a>| match item.is_mapping() {
        true => item.entries().unwrap_or_default().into_iter().map(|(place, value)| (place, Some(value))).collect(),
        false => vec![(item, None)],
    };
    fields.items(key).flat_map(of_one).collect()
}

pub fn read(theatre: &mut Theatre, army: ArmyId, fields: &Fields<'_>, places: &Places, warnings: &mut Vec<Fault>) {
    for (place, days) in listed(fields, "depots") {
        depot(theatre, army, place, days, places);
    }
    let convoys: Vec<_> = fields.items("convoys").filter_map(|field| convoy(theatre, army, field, places)).collect();
    theatre.options.convoys.extend(convoys);
    let rules = &theatre.rules;
    let needs = [("depots", rules.supply.enabled, "supply"), ("garrisons", rules.detachments.enabled, "detachments")];
    for (key, _, setting) in needs.into_iter().filter(|&(_, enabled, _)| !enabled) {
        let cause = format!("there are {key}, but their rules are off");
        warnings.extend(fields.get(key).map(|field| field.fault(cause, format!("Set {setting}.enabled to true."))));
    }
}

/// It starts full unless its days are given. A base need not be a town.
fn depot(
    theatre: &mut Theatre,
    army: ArmyId,
    place: Field<'_>,
    days: Option<Field<'_>>,
    places: &Places,
) -> Option<()> {
    let is_base = |&square: &_| theatre.armies.iter().any(|army| army.base == square);
    let at = match Some(places.read(place)?).filter(is_base) {
        Some(base) => base,
        None => places.town(place, &theatre.map)?,
    };
    let full = theatre.depot_holds(at, Depot { army, days: 0 });
    // A captured base may hold more than its captor's depots do.
    let most = if theatre.day == 0 { full } else { MOST_DAYS };
    let days = days.filter(|days| !days.node().is_blank()).map_or(Some(full), |days| days.number(0..=most))?;
    match theatre.options.depots.insert(at, Depot { army, days }) {
        Some(_) => place.refuse(format!("{} is given two depots", theatre.map.place(at)), "Keep one of them."),
        None => Some(()),
    }
}

fn convoy(theatre: &Theatre, army: ArmyId, field: Field<'_>, places: &Places) -> Option<Convoy> {
    let fields = field.fields("a convoy", &["at|square", "to", "days"])?;
    let [square, to] = ["at", "to"].map(|key| fields.need(key).and_then(|place| places.read(place)));
    let (days, square, to) = (fields.need("days")?.number(1..=MOST_DAYS)?, square?, to?);
    let steps = if square == to { Some(Vec::new()) } else { road(&theatre.map, square, to) };
    let cause = || format!("no road leads from {square} to {} (rule 13.4)", theatre.map.place(to));
    let steps = steps.or_else(|| field.refuse(cause(), "Put the convoy on a road to its depot."))?;
    Some(Convoy { army, days, square, to, steps })
}
