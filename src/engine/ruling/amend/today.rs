//! Amending a battle of the latest day. The evening is played again, with the right report in place of the wrong one.

use super::{Record, record::Outcomes, since};
use crate::{
    engine::{
        Draft, Encounter, Event, Outcome, Theatre,
        chain::ChainEvent,
        night, orders, report,
        ruling::{self, BrigadeChange, Directed, Ruling, troops},
    },
    fault::Result,
    forces::{Corps, CorpsId},
    ground::{Map, Square},
};

/// Gives the battle as it now stands.
pub(super) fn play_again(
    draft: &mut Draft,
    record: &Record,
    outcomes: &Outcomes,
    point: Square,
) -> Result<Option<Encounter>> {
    let (mut then, steps) = record.at_first_result(draft.day);
    draft.record(Event::Rewound(Box::new(then.clone())));
    for (step, taken) in steps.iter().copied().zip(record.steps.len() + 1 - steps.len()..) {
        match (step, ruling_in(step, &then)) {
            ([Event::Amended { day, point, why, .. }, _, ..], _) if *day < draft.day => {
                let so_far = Record { steps: record.steps[..taken].into(), ..*record };
                let mut known_then = so_far.outcomes(&[]);
                known_then.extend(outcomes.iter().filter(|((day, _), _)| *day == draft.day));
                since::work_forward(draft, &so_far, &known_then, (*day, *point), why)?;
                told_again(draft, step);
            }
            ([Event::Amended { .. }, ..], _) => told_again(draft, step),
            (_, Some((ruling, why))) => rule_again(draft, ruling, why),
            (_, None) => until_nightfall(draft, step, outcomes, None)?,
        }
        night::fall_if_due(draft);
        step.iter().for_each(|event| then.apply(event));
    }
    if draft.today.night_fell {
        orders::check_again(draft);
    }
    Ok(draft.today.encounters.iter().find(|battle| battle.point == point).cloned())
}

/// An earlier amendment ends with the umpire's word on it, which the players are still to read.
pub(super) fn told_again(draft: &mut Draft, step: &[Event]) {
    if let [.., told @ Event::Ruled(_)] = step {
        draft.record(told.clone());
    }
}

/// Plays a step again with the right reports, but without the result of the battle that is `reopened`.
pub(super) fn until_nightfall(
    draft: &mut Draft,
    step: &[Event],
    outcomes: &Outcomes,
    reopened: Option<Square>,
) -> Result<()> {
    for event in before_nightfall(step) {
        match *event {
            Event::Settled { point, .. } if Some(point) == reopened => {}
            Event::Settled { point, .. } => settle(draft, point, outcomes[&(draft.day, point)])?,
            _ => draft.record(event.clone()),
        }
    }
    Ok(())
}

/// The night follows the result or ruling that left no battle waiting.
fn before_nightfall(step: &[Event]) -> &[Event] {
    let is_last = |event: &Event| matches!(event, Event::Settled { .. } | Event::Ruled(_) | Event::Directed(_));
    match step.iter().rposition(is_last) {
        Some(last) if step.contains(&Event::NightFell) => &step[..=last],
        _ => step,
    }
}

/// A square that can no longer be had is left to the rules.
fn settle(draft: &mut Draft, point: Square, outcome: &Outcome) -> Result<()> {
    let (battle, mut outcome) = (draft.waiting_battle(point)?, outcome.clone());
    while let Some(unfit) =
        report::on_the_field(draft, battle, &outcome).iter().find_map(|objection| outcome.square_in(objection.row))
    {
        outcome.retreats.retain(|&named| named != unfit);
        outcome.positions.retain(|&named| named != unfit);
    }
    draft.record(Event::Settled { point, outcome: Box::new(outcome) });
    Ok(())
}

/// A ruling on troops or on the map, with its reason. These turn on the battle's result, so they are judged again.
pub(super) fn ruling_in(step: &[Event], then: &Theatre) -> Option<(Ruling, String)> {
    let ruling = match *step.first()? {
        Event::Placed { unit, square } => Ruling::Place { unit, square },
        ref event @ Event::BrigadeSet { corps, brigade, .. } => {
            Ruling::Brigade { corps, brigade, change: BrigadeChange::made_by(event, then)? }
        }
        Event::CorpsJoined(ref corps) => Ruling::NewCorps(Box::new(Corps::clone(corps))),
        Event::Chain(ref event) if let ChainEvent::Appointed(it) = &**event => Ruling::Command(it.clone()),
        Event::MapChanged { ref map, .. } => Ruling::Map(Box::new(Map::clone(map))),
        // One that counts from tomorrow takes nothing back.
        Event::Directed(ref it) if let (Directed::Fill(brigade), true) = (it.what, it.day == then.day) => {
            return Some((Ruling::Replacements { corps: it.corps, brigade }, it.ruled.why.clone()));
        }
        _ => return None,
    };
    step.iter()
        .find_map(|event| if let Event::Ruled(ruled) = event { Some(ruled.why.clone()) } else { None })
        .map(|why| (ruling, why))
}

/// One that the right report would have made impossible or needless falls away. A new corps may have orders already, so it
/// comes in as near as it can.
fn rule_again(draft: &mut Draft, mut ruling: Ruling, why: String) {
    if let Ruling::NewCorps(corps) = &mut ruling {
        corps.square = corps.square.and_then(|square| troops::nearest_room(draft, corps.side, square));
        if corps.square.is_none() {
            draft.record(Event::CorpsJoined(corps.clone()));
            return draft.record(Event::Removed { corps: CorpsId(draft.corps.len() - 1) });
        }
    }
    _ = ruling::rule(draft, ruling, why);
}
