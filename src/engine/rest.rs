//! Section 9: rest, replacements and recovery.

use std::{
    borrow::Cow,
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::{Draft, Event, Theatre, manoeuvre::ManoeuvreEvent, occupancy::Occupancy, ruling::Directed};
use crate::{
    forces::{BrigadeId, BrigadeState, CorpsId, Strength, Unit},
    rules::Ratio,
};

/// `engaged` tells, for each corps, whether it was in an encounter or a siege. The hungry get no men (rule 13.1).
pub(super) fn rest(draft: &mut Draft, occupancy: &Occupancy, engaged: &[bool], hungry: &[CorpsId]) {
    for corps in at_ease(draft, occupancy).filter(|corps| !engaged[corps.0]).collect::<Vec<_>>() {
        take(draft, corps, hungry.contains(&corps));
    }
}

/// Those that have not marched, have finished no bridge (rule 20.7), and have no enemy next to them.
fn at_ease(theatre: &Theatre, occupancy: &Occupancy) -> impl Iterator<Item = CorpsId> {
    let worker = |event: &Event| match event {
        Event::Manoeuvre(event) if let ManoeuvreEvent::BridgeWorked { corps, .. } = **event => Some(corps),
        _ => None,
    };
    let story = theatre.today.story.iter().take_while(|_| theatre.rules.manoeuvre.bridges.enabled);
    let workers: BTreeSet<_> = story.filter_map(worker).collect();
    theatre.corps_ids().filter(move |&corps| {
        let stood_still = theatre.today.of(Unit::Corps(corps)).is_some_and(|day| !day.marched());
        let undisturbed = |square| occupancy.enemy_next_to(square, theatre[corps].side).is_none();
        stood_still && !workers.contains(&corps) && theatre[corps].square.is_some_and(undisturbed)
    })
}

/// One corps' day of rest.
pub(super) fn take(draft: &mut Draft, corps: CorpsId, is_hungry: bool) {
    let due = if is_hungry { Vec::new() } else { due(draft, corps) };
    draft.record(Event::Rested { corps, hungry: is_hungry });
    due.into_iter().for_each(|(brigade, received)| draft.record(Event::Replaced { corps, brigade, received }));
    for brigade in (0..draft[corps].brigades.len()).map(BrigadeId) {
        let now = match draft[corps][brigade].state {
            _ if draft[corps][brigade].is_destroyed() => continue,
            BrigadeState::Formed => continue,
            BrigadeState::Shaken => BrigadeState::Formed,
            BrigadeState::Routed => BrigadeState::Shaken,
        };
        draft.record(Event::Recovered { corps, brigade, now });
    }
}

/// A night's points, one by one (rule 9.2). A brigade that the umpire chose or the order asks for, but that needs
/// nothing is passed over.
fn due(theatre: &Theatre, id: CorpsId) -> Vec<(BrigadeId, Strength)> {
    let (corps, rules) = (&theatre[id], theatre.rules_of_the_day());
    let wanted: Vec<_> = theatre.directed(id).filter_map(Directed::brigade).chain(corps.order.replacements).collect();
    let mut brigades: Vec<_> = corps.remaining().map(|(place, brigade)| (place, Cow::Borrowed(brigade))).collect();
    let point = |_| {
        let short = brigades.iter_mut().filter(|(_, brigade)| brigade.missing() > 0);
        let (place, brigade) = short.min_by_key(|(place, brigade)| {
            let points_missing = Ratio(brigade.missing().into(), brigade.arm.men_to_a_point(rules.points).into());
            (wanted.iter().position(|it| it == place).unwrap_or(usize::MAX), Reverse(points_missing))
        })?;
        let received = brigade.replacement(rules.points);
        brigade.to_mut().receive(received);
        Some((*place, received))
    };
    (0..rules.replacements.points).map_while(point).collect()
}

/// Whether it has had its replacements tonight, and they can still be taken back (rule 9.4).
pub(super) fn can_be_changed(theatre: &Theatre, corps: CorpsId) -> bool {
    let today = &theatre.today;
    today.story.contains(&Event::Rested { corps, hungry: false }) && !today.recounted.contains(&corps)
}

/// Takes tonight's back, and gives them as they would now be given.
pub(super) fn give_again(draft: &mut Draft, corps: CorpsId) {
    draft.record(Event::Recalled { corps });
    for (brigade, received) in due(draft, corps) {
        draft.record(Event::Replaced { corps, brigade, received });
    }
}

/// One corps' replacements.
pub struct Tonight {
    pub corps: CorpsId,
    /// One for each brigade that has any.
    pub received: Vec<(BrigadeId, Strength)>,
    /// The umpire's choice, which lasts until that brigade is full.
    pub chosen: Option<BrigadeId>,
}

/// Those that were given, or while a battle waits, those that are likely to be.
pub fn tonight(theatre: &Theatre) -> Vec<Tonight> {
    let mut all = BTreeMap::<CorpsId, BTreeMap<BrigadeId, Strength>>::new();
    let mut add = |corps, brigade, received: Strength| {
        let sum = all.entry(corps).or_default().entry(brigade).or_default();
        *sum = Strength { men: sum.men + received.men, guns: sum.guns + received.guns };
    };
    for event in &theatre.today.story {
        if let Event::Replaced { corps, brigade, received } = *event {
            add(corps, brigade, received);
        }
    }
    if !theatre.today.night_fell {
        let occupancy = Occupancy::of(theatre);
        let engaged: BTreeSet<_> =
            theatre.today.encounters.iter().flat_map(|it| &it.corps).map(|it| it.corps).collect();
        for corps in at_ease(theatre, &occupancy).filter(|corps| !engaged.contains(corps)) {
            due(theatre, corps).into_iter().for_each(|(brigade, received)| add(corps, brigade, received));
        }
    }
    let chosen =
        |corps| theatre.directed(corps).find_map(|what| if let Directed::Fill(id) = what { Some(id) } else { None });
    let tonight = |(corps, received): (_, BTreeMap<_, _>)| Tonight {
        corps,
        received: Vec::from_iter(received),
        chosen: chosen(corps),
    };
    all.into_iter().map(tonight).collect()
}
