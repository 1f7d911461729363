//! Rulings on where a corps stands, what it has, and new corps.

use super::{Told, battles};
use crate::{
    engine::{Draft, Event, Muster, Theatre, sight},
    fault::{Fault, Remedy, Result, refuse},
    forces::{Brigade, BrigadeId, BrigadeState, Corps, CorpsId, Side, Unit},
    ground::Square,
    names, words,
};

/// What is None stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BrigadeChange {
    pub men: Option<u32>,
    pub guns: Option<u32>,
    pub state: Option<BrigadeState>,
    pub full: Option<u32>,
    pub full_guns: Option<u32>,
}

impl BrigadeChange {
    /// What this event changes, if it is a ruling on a brigade.
    pub(super) fn made_by(event: &Event, before: &Theatre) -> Option<Self> {
        let &Event::BrigadeSet { corps, brigade, now, full, full_guns } = event else { return None };
        let (old, new) = (&before[corps][brigade], |old, new| (old != new).then_some(new));
        Some(Self {
            men: new(old.men, now.men),
            guns: new(old.guns, now.guns),
            state: (old.state != now.state).then_some(now.state),
            full: new(old.full, full),
            full_guns: new(old.full_guns, full_guns),
        })
    }

    pub(super) fn made_to(self, old: &Brigade) -> Brigade {
        let men = self.men.unwrap_or(old.men);
        Brigade {
            men,
            guns: self.guns.unwrap_or(if men == 0 { 0 } else { old.guns }),
            state: self.state.unwrap_or(old.state),
            full: self.full.unwrap_or(old.full),
            full_guns: self.full_guns.unwrap_or(old.full_guns),
            ..old.clone()
        }
    }
}

pub(super) fn on_the_map(theatre: &Theatre, unit: Unit) -> Result<Square, Fault> {
    let gone = || Fault::remedied(format!("{} has been destroyed", theatre.name_of(unit)), Remedy::BringInCorps);
    theatre.starting_point(unit).ok_or_else(gone)
}

/// `unit` is None for a corps that is not yet on the map.
pub(in crate::engine) fn check_room(
    theatre: &Theatre,
    unit: Option<Unit>,
    side: Side,
    square: Square,
) -> Result<(), Fault> {
    let map = &theatre.map;
    map.check_square(square)?;
    let shut = |why: String| refuse(format!("{} {why}", map.place(square)), "Name another square.");
    if !theatre.map_as_it_is().can_hold_a_corps(square) {
        return shut(format!("is {}, with no road", map.terrain(square).name));
    }
    let claims = theatre.corps_on_map().chain(theatre.today.promised());
    let there: Vec<_> = claims
        .filter(|&(corps, at)| at == square && Some(Unit::Corps(corps)) != unit)
        .map(|(corps, _)| &theatre[corps])
        .collect();
    let takes_room = !matches!(unit, Some(Unit::Headquarters(_)));
    if theatre.garrison_side(square) == Some(side.enemy()) {
        shut("holds an enemy garrison (rule 14.3)".into())
    } else if there.iter().any(|corps| corps.side != side) {
        shut(theatre.words().say("holds an enemy {corps}, and enemies never share a square (rule 4.5)"))
    } else if takes_room && there.len() >= theatre.rules.stacking as usize {
        shut(format!("has no room beside {} (rule 4.4)", words::list(there.iter().map(|corps| &corps.name))))
    } else {
        Ok(())
    }
}

pub(super) fn nearest_room(theatre: &Theatre, side: Side, to: Square) -> Option<Square> {
    let mut squares: Vec<_> = theatre.map.squares().collect();
    squares.sort_by_key(|square| square.distance_squared(to));
    squares.into_iter().find(|&square| check_room(theatre, None, side, square).is_ok())
}

pub(super) fn place(draft: &mut Draft, unit: Unit, square: Square) -> Result<Told> {
    let from = on_the_map(draft, unit)?;
    check_room(draft, Some(unit), draft[draft.army_of(unit)].side, square)?;
    let encounter = match unit {
        Unit::Corps(corps) => battles::open_encounter_of(draft, corps)?,
        Unit::Headquarters(_) => None,
    };
    draft.record(Event::Placed { unit, square });
    match encounter {
        Some(encounter) => battles::redraw(draft, encounter, |_| {}),
        None => look_again(draft),
    }
    Ok(Told::of(
        draft,
        [unit],
        format!("{} is moved from {} to {}.", draft.name_of(unit), draft.map.place(from), draft.map.place(square)),
    ))
}

/// Between days, so that nobody writes orders without seeing what now stands before him.
pub(super) fn look_again(draft: &mut Draft) {
    if draft.today.night_fell {
        sight::look_about(draft);
    }
}

pub(super) fn set_brigade(draft: &mut Draft, corps: CorpsId, id: BrigadeId, change: BrigadeChange) -> Result<Told> {
    on_the_map(draft, Unit::Corps(corps))?;
    if draft[corps].away.contains(&id) {
        let cause = format!("{} is away from {}", draft[corps][id].name, draft[corps].name);
        return refuse(cause, "Rule on its detachment, or have it taken back first.");
    }
    let brigade = changed(&draft[corps][id], change)?;
    let destroys = brigade.is_destroyed() && draft[corps].remaining().all(|(other, _)| other == id);
    let encounter = battles::open_encounter_of(draft, corps).ok().flatten();
    if let Some(encounter) = encounter.as_ref().filter(|_| destroys) {
        battles::can_spare(draft, encounter, corps)?;
    }
    let what = now_has(&draft[corps], &brigade);
    let Brigade { full, full_guns, .. } = brigade;
    draft.record(Event::BrigadeSet { corps, brigade: id, now: Muster::of(&brigade), full, full_guns });
    if destroys {
        draft.record(Event::Removed { corps });
    }
    match encounter {
        Some(encounter) => battles::redraw(draft, encounter, |_| {}),
        None if destroys => look_again(draft),
        None => {}
    }
    Ok(Told::of(draft, [Unit::Corps(corps)], what))
}

pub fn now_has(corps: &Corps, brigade: &Brigade) -> String {
    let guns = if brigade.counts_guns() {
        format!(" and {}", words::count(brigade.guns, "gun", "guns"))
    } else {
        String::new()
    };
    let state = if brigade.is_destroyed() { "destroyed" } else { brigade.state.name() };
    format!(
        "{} of {} now has {}{guns}, and is {state}.",
        brigade.name,
        corps.name,
        words::count(brigade.men, "man", "men")
    )
}

fn changed(old: &Brigade, change: BrigadeChange) -> Result<Brigade, Fault> {
    let new = change.made_to(old);
    let name = &old.name;
    if new.men > new.full {
        refuse(
            format!("{name} has a full strength of {}", words::thousands(new.full)),
            "Give no more men than that, or raise its full strength too.",
        )
    } else if new.guns > 0 && new.full_guns == 0 {
        refuse(format!("{name} has no guns of its own"), "To give it some, give its full number of guns too.")
    } else if new.guns > new.full_guns {
        refuse(
            format!("{name} has a full number of {} guns", new.full_guns),
            "Give no more than that, or raise its full number too.",
        )
    } else if new.men == 0 && new.guns > 0 {
        refuse(format!("{name} would have guns and no men (rule 2.2)"), "Give it men too.")
    } else if new == *old {
        refuse(format!("this would leave {name} as it is"), "Give its new men, guns or state.")
    } else {
        Ok(new)
    }
}

pub(super) fn bring_in(draft: &mut Draft, corps: Box<Corps>) -> Result<Told> {
    let (name, army, host) = (&corps.name, &draft[corps.army].name, &draft[draft.host(corps.army)].name);
    if draft.all_corps_of(corps.army).any(|other| names::key(&draft[other].name) == names::key(name)) {
        return refuse(
            format!("{host} has, or had, {a_corps} called {name}", a_corps = draft.words().corps.a()),
            "Give the new one a name of its own.",
        );
    }
    let Some(square) = corps.square.filter(|_| corps.men() > 0) else {
        return draft.refuse(format!("{name} has no men"), "Give it {a_brigade} with men.");
    };
    check_room(draft, None, corps.side, square)?;
    let what = format!(
        "{name} joins {army} at {}, with {}.",
        draft.map.place(square),
        words::count(corps.men(), "man", "men")
    );
    let id = CorpsId(draft.corps.len());
    draft.record(Event::CorpsJoined(corps));
    look_again(draft);
    Ok(Told::of(draft, [Unit::Corps(id)], what))
}
