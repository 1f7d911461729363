//! Rules 14.1 and 14.3: brigades that leave their corps, and come back to it.

use super::{Failure, Garrison, OptionalEvent, siege, tasks};
use crate::{
    engine::{Draft, Event, Theatre, orders},
    forces::{BrigadeId, Commander, Corps, CorpsId, Order, Task, Unit},
    ground::Square,
    rules::Verb,
};

pub(in crate::engine) fn dawn(draft: &mut Draft) {
    tasks::each(draft, |draft, unit, task| {
        let Unit::Corps(corps) = unit else { return None };
        let result = match *task {
            Task::Detach { brigade, to } => Some(detach(draft, corps, brigade, to)),
            Task::TakeBack(brigade) => take_back(draft, corps, brigade),
            _ => None,
        };
        // With or without its infantry, the corps may march at another pace.
        if let Some(order) = result.and(orders::routed_again(draft, unit)) {
            draft.record(Event::Ordered { unit, order: Box::new(order) });
        }
        result
    });
}

/// A garrison is left once the march is over.
pub(in crate::engine) fn night(draft: &mut Draft) {
    tasks::each(draft, |draft, unit, task| match (unit, task) {
        (Unit::Corps(corps), &Task::Garrison(brigade)) if draft[corps].order.via.is_empty() => {
            Some(garrison(draft, corps, brigade))
        }
        _ => None,
    });
}

/// `11 Cavalry of 4 French`.
fn name(corps: &Corps, brigade: BrigadeId) -> String {
    format!("{} of {}", corps[brigade].name, corps.name)
}

fn detachment_of(theatre: &Theatre, corps: CorpsId, brigade: BrigadeId) -> Option<CorpsId> {
    let name = name(&theatre[corps], brigade);
    theatre.corps_of(theatre[corps].army).find(|&other| theatre[other].is_detachment && theatre[other].name == name)
}

fn can_leave(corps: &Corps, brigade: BrigadeId) -> Result<(), Failure> {
    if corps[brigade].is_destroyed() || corps.remaining().count() < 2 { Err(Failure::NoBrigade) } else { Ok(()) }
}

/// It starts in its corps' square, as one that is hemmed in shares a square (rule 8.2).
fn detach(draft: &mut Draft, corps: CorpsId, brigade: BrigadeId, to: Option<Square>) -> Result<(), Failure> {
    let parent = &draft[corps];
    can_leave(parent, brigade)?;
    let troops = Corps::new(
        name(parent, brigade),
        parent.army,
        parent.side,
        Commander::default(),
        vec![parent[brigade].clone()],
        parent.square,
    );
    let detachment =
        Box::new(Corps { is_detachment: true, eaten: parent.eaten, retreated_on: parent.retreated_on, ..troops });
    let id = detachment_of(draft, corps, brigade).unwrap_or(CorpsId(draft.corps.len()));
    draft.note(OptionalEvent::Detached { corps, brigade, id, detachment });
    let unit = Unit::Corps(id);
    if let Some(order) =
        to.and_then(|to| orders::as_at_dawn(draft, unit, Order { via: vec![to], ..Order::new(Verb::Move) }))
    {
        draft.record(Event::Ordered { unit, order: Box::new(order) });
    }
    Ok(())
}

/// None while the brigade is not yet at hand.
fn take_back(draft: &mut Draft, corps: CorpsId, brigade: BrigadeId) -> Option<Result<(), Failure>> {
    let here = draft[corps].square?;
    let at_hand = |there: Square| {
        there == here || draft.map.next_to(here, draft.rules.contact.diagonal).any(|square| square == there)
    };
    let walls = draft
        .options
        .garrisons
        .iter()
        .find(|(_, garrison)| (garrison.corps, garrison.place) == (corps, brigade))
        .map(|(&at, _)| at);
    let field = detachment_of(draft, corps, brigade).and_then(|id| Some((id, draft[id].square?)));
    let event = match (walls, field) {
        (Some(from), _) => (from == here || at_hand(from) && !siege::is_cut_off(draft, from))
            .then_some(OptionalEvent::GarrisonRejoined { corps, from }),
        (None, Some((detachment, there))) => {
            at_hand(there).then_some(OptionalEvent::Rejoined { corps, brigade, detachment })
        }
        (None, None) => return Some(Err(Failure::NoBrigade)),
    };
    draft.note(event?);
    Some(Ok(()))
}

fn garrison(draft: &mut Draft, corps: CorpsId, place: BrigadeId) -> Result<(), Failure> {
    let parent = &draft[corps];
    can_leave(parent, place)?;
    let at = parent.square.filter(|square| draft.map.fortresses.contains(square)).ok_or(Failure::NoFortress)?;
    if draft.options.garrisons.contains_key(&at) {
        return Err(Failure::Occupied);
    }
    let garrison =
        Box::new(Garrison { corps, place, brigade: parent[place].clone(), points_lost: 0, eaten: parent.eaten });
    draft.note(OptionalEvent::Garrisoned { corps, at, garrison });
    Ok(())
}
