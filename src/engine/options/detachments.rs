//! Rules 14.1 and 14.3: brigades that leave their corps, and come back to it.

use super::{Failure, Garrison, OptionalEvent, siege, tasks};
use crate::{
    engine::{Draft, Theatre, orders},
    forces::{BrigadeId, Corps, CorpsId, Order, Side, Task, Unit},
    ground::{Map, Square},
    rules::Verb,
};

impl Theatre {
    /// The corps that a detachment came from, and its place there.
    pub fn home_of(&self, id: CorpsId) -> Option<(CorpsId, BrigadeId)> {
        let detachment = Some(&self[id]).filter(|corps| corps.is_detachment)?;
        let name = detachment.name.strip_prefix(detachment.brigades[0].name.as_str())?.strip_prefix(" of ")?;
        let home = self.corps_of(detachment.army).find(|&corps| self[corps].name == name)?;
        let place = self[home].brigades.iter().position(|brigade| brigade.name == detachment.brigades[0].name)?;
        Some((home, BrigadeId(place)))
    }

    /// The corps with every brigade that is detached or in garrison put back in its place.
    pub fn reunited(&self, id: CorpsId) -> Corps {
        let mut corps = self[id].clone();
        for place in std::mem::take(&mut corps.away) {
            let in_field = detachment_of(self, id, place).filter(|&other| self[other].square.is_some());
            let in_walls = || Some(&garrison_of(self, id, place)?.1.brigade);
            if let Some(brigade) = in_field.map(|other| &self[other].brigades[0]).or_else(in_walls) {
                corps[place] = brigade.clone();
            }
        }
        corps
    }

    /// Where a brigade is, with its corps or away from it.
    pub fn brigade_at(&self, corps: CorpsId, brigade: BrigadeId) -> Option<Square> {
        if !self[corps].away.contains(&brigade) {
            return self[corps].square;
        }
        garrison_of(self, corps, brigade)
            .map(|(at, _)| at)
            .or_else(|| self[detachment_of(self, corps, brigade)?].square)
    }

    /// What would bring a brigade that is away back to its corps.
    pub(in crate::engine) fn return_of(&self, corps: CorpsId, brigade: BrigadeId) -> Option<OptionalEvent> {
        match garrison_of(self, corps, brigade) {
            Some((from, _)) => Some(OptionalEvent::GarrisonRejoined { corps, from }),
            None => Some(OptionalEvent::Rejoined { corps, brigade, detachment: detachment_of(self, corps, brigade)? }),
        }
    }

    /// Whose garrison the town holds.
    pub(in crate::engine) fn garrison_side(&self, at: Square) -> Option<Side> {
        self.options.garrisons.get(&at).map(|garrison| self[garrison.corps].side)
    }

    /// Rule 1.5.
    pub fn are_next(&self, one: Square, other: Square) -> bool {
        one != other && self.rules.contact.touches(one, other)
    }
}

/// Where an order from this square leaves a garrison: at the end of its march, or else before it sets out.
pub fn garrison_site(map: &Map, from: Square, order: &Order) -> Option<Square> {
    order.via.last().copied().into_iter().chain([from]).find(|square| map.fortresses.contains(square))
}

pub(in crate::engine) fn dawn(draft: &mut Draft) {
    let mut staying = Vec::new();
    tasks::each(draft, |draft, unit, task| {
        let Unit::Corps(corps) = unit else { return None };
        let here = draft[corps].square?;
        match *task {
            Task::Detach { brigade, .. } if draft[corps].order.left_behind(brigade).is_some() => {
                staying.push((corps, brigade));
                Some(Ok(()))
            }
            Task::Garrison(brigade) if staying.last() == Some(&(corps, brigade)) => {
                Some(garrison(draft, corps, brigade))
            }
            Task::Detach { brigade, to } => Some(detach(draft, corps, brigade, to)),
            Task::TakeBack(brigade) => take_back(draft, corps, brigade),
            Task::Rejoin => draft.home_of(corps).and_then(|(home, brigade)| take_back(draft, home, brigade)),
            Task::Garrison(brigade) if garrison_site(&draft.map, here, &draft[corps].order) == Some(here) => {
                Some(garrison(draft, corps, brigade))
            }
            _ => None,
        }
    });
    // With or without its infantry, a corps may march at another pace.
    for unit in draft.units().filter(|_| draft.rules.detachments.enabled).collect::<Vec<_>>() {
        draft.reorder(unit, orders::routed_again(draft, unit));
    }
}

/// A garrison is left once the march is over. Gives whether any was.
pub(in crate::engine) fn night(draft: &mut Draft) -> bool {
    let before = draft.options.garrisons.len();
    tasks::each(draft, |draft, unit, task| match (unit, task) {
        (Unit::Corps(corps), &Task::Garrison(brigade)) if draft[corps].order.via.is_empty() => {
            Some(garrison(draft, corps, brigade))
        }
        _ => None,
    });
    draft.options.garrisons.len() > before
}

fn detachment_of(theatre: &Theatre, corps: CorpsId, brigade: BrigadeId) -> Option<CorpsId> {
    let name = theatre[corps].detachment_name(brigade);
    theatre.corps_of(theatre[corps].army).find(|&other| theatre[other].is_detachment && theatre[other].name == name)
}

fn garrison_of(theatre: &Theatre, corps: CorpsId, brigade: BrigadeId) -> Option<(Square, &Garrison)> {
    let mut garrisons = theatre.options.garrisons.iter().map(|(&at, garrison)| (at, garrison));
    garrisons.find(|(_, garrison)| (garrison.corps, garrison.place) == (corps, brigade))
}

fn can_leave(corps: &Corps, brigade: BrigadeId) -> Result<(), Failure> {
    if corps[brigade].is_destroyed() || corps.remaining().count() < 2 { Err(Failure::NoBrigade) } else { Ok(()) }
}

/// It starts in its corps' square, as one that is hemmed in shares a square (rule 8.2).
fn detach(draft: &mut Draft, corps: CorpsId, brigade: BrigadeId, to: Option<Square>) -> Result<(), Failure> {
    can_leave(&draft[corps], brigade)?;
    let detachment = Box::new(draft[corps].detachment(brigade));
    let id = detachment_of(draft, corps, brigade).unwrap_or(CorpsId(draft.corps.len()));
    draft.note(OptionalEvent::Detached { corps, brigade, id, detachment });
    let unit = Unit::Corps(id);
    let march = to.map(|to| Order { via: vec![to], ..Order::new(Verb::Move) });
    draft.reorder(unit, march.and_then(|march| orders::as_at_dawn(draft, unit, march)));
    Ok(())
}

/// None while the brigade is not yet at hand.
fn take_back(draft: &mut Draft, corps: CorpsId, brigade: BrigadeId) -> Option<Result<(), Failure>> {
    let here = draft[corps].square?;
    let at_hand = |there: Square| there == here || draft.are_next(here, there);
    let field = detachment_of(draft, corps, brigade).and_then(|id| Some((id, draft[id].square?)));
    let event = match (garrison_of(draft, corps, brigade), field) {
        (Some((from, _)), _) => (from == here || at_hand(from) && !siege::is_cut_off(draft, from))
            .then_some(OptionalEvent::GarrisonRejoined { corps, from }),
        (None, Some((detachment, there))) => {
            at_hand(there).then_some(OptionalEvent::Rejoined { corps, brigade, detachment })
        }
        // It has come back by its own order.
        (None, None) if !draft[corps][brigade].is_destroyed() => return Some(Ok(())),
        (None, None) => return Some(Err(Failure::NoBrigade)),
    };
    draft.note(event?);
    Some(Ok(()))
}

/// A detachment goes behind the walls whole.
fn garrison(draft: &mut Draft, corps: CorpsId, brigade: BrigadeId) -> Result<(), Failure> {
    let troops = &draft[corps];
    let (home, place) = match draft.home_of(corps) {
        Some(home) => home,
        None => can_leave(troops, brigade).map(|()| (corps, brigade))?,
    };
    let at = troops.square.filter(|square| draft.map.fortresses.contains(square)).ok_or(Failure::NoFortress)?;
    if draft.options.garrisons.contains_key(&at) {
        return Err(Failure::Occupied);
    }
    let garrison =
        Garrison { corps: home, place, brigade: troops[brigade].clone(), points_lost: 0, eaten: troops.eaten };
    draft.note(OptionalEvent::Garrisoned { corps, at, garrison: Box::new(garrison) });
    Ok(())
}
