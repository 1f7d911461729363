//! Losses in a table game's own units, as the campaign's.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    engine::report::{Casualties, ReportedLoss},
    fault::Fault,
    files::{directory::Directory, limits, typed, yaml::Field},
    forces::{BrigadeId, BrigadeState, CorpsId},
    names,
    tactical::{
        DESTROYED, FormUnit, UnitForm,
        conversion::{self, Harm},
    },
    words,
};

/// A row for each brigade that has a unit listed, with the line of its first. A unit left out came through untouched.
/// Only brigades' losses are kept, so an amendment must list all the units of a brigade, or none. It gives `uncounted`, to
/// be told of those whose rows give only a state.
pub fn read(
    form: &UnitForm<'_>,
    rows: Field<'_>,
    mut uncounted: Option<&mut Vec<(CorpsId, BrigadeId)>>,
) -> Vec<(ReportedLoss, usize)> {
    let units = Directory::places(form.units.iter().map(|unit| &unit.name));
    let (mut listed, mut firsts) = (BTreeMap::new(), BTreeMap::new());
    let (is_amendment, mut counted, mut began) = (uncounted.is_some(), BTreeSet::new(), BTreeMap::new());
    for row in rows.items() {
        let Some((place, harm)) = harm(form, &units, row) else { continue };
        let unit = &form.units[place];
        firsts.entry(brigade_of(unit)).or_insert(row);
        counted.extend((row.has("lost") || row.has("hits")).then(|| brigade_of(unit)));
        began.extend((is_amendment && row.has("state")).then(|| (brigade_of(unit), unit.part.brigade.state)));
        if let Some((_, line)) = listed.insert(place, (harm, row.line())) {
            row.refuse::<()>(format!("{} is listed twice, first on line {line}", unit.name), "Keep one row.");
        }
    }
    let unlisted = form.units.iter().enumerate().filter(|(place, _)| is_amendment && !listed.contains_key(place));
    let unlisted: Vec<_> = unlisted.map(|(_, unit)| unit).collect();
    for units in unlisted.chunk_by(|one, next| brigade_of(one) == brigade_of(next)) {
        if let Some(row) = firsts.get(&brigade_of(units[0])) {
            let cure =
                format!("Add {}, or give its men under losses.", words::list(units.iter().map(|unit| &unit.name)));
            row.refuse::<()>(format!("this amends only a part of {}", units[0].part.whole().name), cure);
        }
    }
    let harmed: Vec<_> = listed.into_iter().map(|(place, (harm, _))| (&form.units[place], harm)).collect();
    let losses = conversion::losses(harmed.iter().map(|&(unit, harm)| (unit.part, harm)));
    let mut losses: BTreeMap<_, _> = losses.into_iter().map(|loss| ((loss.corps, loss.brigade), loss)).collect();
    for units in harmed.chunk_by(|one, next| brigade_of(one.0) == brigade_of(next.0)) {
        if let Some(guns) = form.guns_lost(units.iter().copied()) {
            // A gun may be lost with so few men that they round to none.
            let brigade = brigade_of(units[0].0);
            if guns > 0 || losses.contains_key(&brigade) {
                losses.entry(brigade).or_insert(unharmed(brigade)).guns = Some(guns);
            }
        }
    }
    // A brigade that lost nothing still has its row, so that an amendment can take a loss back.
    let row = |((corps, brigade), first): (_, Field<'_>)| {
        let unharmed = unharmed((corps, brigade));
        let loss = losses.remove(&(corps, brigade)).unwrap_or(unharmed);
        if loss.casualties == unharmed.casualties && !counted.contains(&(corps, brigade)) {
            uncounted.iter_mut().for_each(|uncounted| uncounted.push((corps, brigade)));
        }
        (ReportedLoss { state: loss.state.or(began.get(&(corps, brigade)).copied()), ..loss }, first.line())
    };
    firsts.into_iter().map(row).collect()
}

fn unharmed((corps, brigade): (CorpsId, BrigadeId)) -> ReportedLoss {
    ReportedLoss::new(corps, brigade, Casualties::Men(0), None)
}

fn brigade_of(unit: &FormUnit<'_>) -> (CorpsId, BrigadeId) {
    (unit.part.corps.id, unit.part.brigade_id)
}

fn harm(form: &UnitForm<'_>, units: &Directory<usize>, row: Field<'_>) -> Option<(usize, Harm)> {
    let keys = ["unit|stand", "lost|hits", "state", "strength|cv"];
    let fields = row.fields("a unit's row", &keys)?;
    let states = form.states.iter().map(|(name, state)| (name.as_str(), Some(*state)));
    let states: Vec<_> = states.chain([(form.destroyed.as_str(), None)]).collect();
    let state = fields.maybe("state", |field| {
        // The campaign's word for a state is as good as the game's, unless the game uses it for another.
        let typed = typed::excerpt(field.text()?);
        let on_map =
            BrigadeState::NAMES.into_iter().map(|(name, state)| (name, Some(state))).chain([(DESTROYED, None)]);
        let found = names::find(&typed, states.iter().copied()).or_else(|_| names::find(&typed, on_map));
        found.ok().or_else(|| field.choice(&states))
    });
    let lost = fields.maybe("lost", |field| field.number(0..=limits::MEN));
    let strength = fields.maybe("strength", |field| field.number(1..=limits::MEN));
    let place = units.find(fields.need("unit")?, "among the units in this battle")?;
    let (unit, lost, strength, state) = (&form.units[place], lost?.unwrap_or(0), strength?, state?);
    let of = strength.filter(|_| form.hides_strengths).unwrap_or(unit.strength);
    if strength.is_some_and(|strength| strength != of) {
        let cause = format!("{} began with {of} {}", unit.name, form.counted_in);
        let fault = Fault::new(cause, "Leave its strength as it was, and give what it lost.");
        return row
            .adopt(Err(fault.discreetly(format!("the figure for {} does not fit what it began with", unit.name))));
    } else if lost > of {
        let had = form.strength(unit).map_or("more than it had".into(), |had| format!("more than its {had}"));
        let cure = format!("Give no more than its {} on the roster, or the state {}.", form.counted_in, form.destroyed);
        let fault = Fault::new(format!("{} cannot lose {lost}, which is {had}", unit.name), cure);
        return row.adopt(Err(fault.discreetly(format!("{} cannot lose so many", unit.name))));
    }
    let harm = match state {
        Some(None) => form.harm(of, of, Some(BrigadeState::Routed)),
        // What it is spent as must not better the state that it began in.
        None if lost == of => form.harm(lost, of, Some(unit.part.brigade.state)),
        _ => form.harm(lost, of, state.flatten()),
    };
    Some((place, harm))
}
