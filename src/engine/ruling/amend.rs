//! Correcting a battle's report after the event. The difference is made good from today on; the days between stand.

use super::{Told, troops};
use crate::{
    engine::{
        BattleReport, Draft, Encounter, Event, Loss, Outcome, Theatre,
        report::{self, Objection},
    },
    forces::{Brigade, BrigadeId, CorpsId, Strength, Unit},
    ground::Square,
};

/// A battle as it was entered, and its outcome as it should have been.
#[derive(Clone, Debug)]
pub struct Correction {
    pub day: u32,
    pub battle: Encounter,
    pub outcome: Outcome,
}

/// The outcome of the report, judged as if the battle still waited. `then` is the theatre as that day left it.
pub fn corrected(then: &Theatre, battle: &Encounter, report: BattleReport) -> Result<Outcome, Vec<Objection>> {
    let mut before = then.clone();
    for entry in &battle.corps {
        before[entry.corps].square = Some(entry.square);
        for (brigade, muster) in before[entry.corps].brigades.iter_mut().zip(&entry.muster) {
            (brigade.men, brigade.guns, brigade.state) = (muster.men, muster.guns, muster.state);
        }
    }
    before.today.encounters.retain(|other| other.point != battle.point);
    before.rules.after_battle.carry_losses = battle.outcome.as_ref().is_none_or(|outcome| outcome.carried);
    report::check(&before, battle, report)
}

pub(in crate::engine) fn amend(draft: &mut Draft, Correction { day, battle, outcome }: Correction, why: String) {
    let now = Encounter { outcome: Some(outcome.clone()), ..battle.clone() };
    draft.record(Event::Amended { day, point: battle.point, outcome: Box::new(outcome.clone()) });
    let name = draft.battle_id_on(day, battle.point);
    if now.winner() != battle.winner() {
        let result = now.winner().map_or("a draw".into(), |side| format!("won by the {} side", draft.side_name(side)));
        let told = Told::of(
            draft,
            battle.corps.iter().map(|entry| Unit::Corps(entry.corps)),
            format!("{name} now stands as {result}."),
        );
        draft.record(Event::Ruled(Box::new(told.because(why.clone()))));
    }
    for entry in battle.corps.iter().filter(|_| outcome.carried) {
        let corps = entry.corps;
        let was_destroyed = battle.outcome.as_ref().is_some_and(|old| old.destroyed.contains(&corps));
        // One that surrendered, or was destroyed later, stays gone.
        if draft[corps].square.is_none() && !was_destroyed {
            continue;
        }
        // Those that kept the field have rallied since (rule 8.4).
        let state_counts = now.gives_ground(entry.side) || (day == draft.day && !draft.today.night_fell);
        for (id, muster) in entry.muster.iter().enumerate().map(|(place, muster)| (BrigadeId(place), muster)) {
            let unhurt = Loss { corps, brigade: id, lost: Strength::default(), state: muster.state };
            let [old, new] = [&battle, &now]
                .map(|version| version.losses_of(corps).find(|loss| loss.brigade == id).copied().unwrap_or(unhurt));
            let brigade = made_good(&draft[corps][id], old, new, state_counts);
            if brigade != draft[corps][id] && !draft[corps].away.contains(&id) {
                record_change(draft, corps, id, &brigade, &name, &why);
            }
        }
        match (draft[corps].square, draft[corps].men()) {
            (Some(_), 0) => draft.record(Event::Removed { corps }),
            (None, 1..) => bring_back(draft, corps, entry.square),
            _ => {}
        }
    }
}

fn made_good(brigade: &Brigade, old: Loss, new: Loss, state_counts: bool) -> Brigade {
    let men = (brigade.men + old.lost.men).saturating_sub(new.lost.men).min(brigade.full);
    let guns =
        if men == 0 { 0 } else { (brigade.guns + old.lost.guns).saturating_sub(new.lost.guns).min(brigade.full_guns) };
    Brigade {
        men,
        guns,
        state: if state_counts && new.state != old.state { new.state } else { brigade.state },
        ..brigade.clone()
    }
}

fn record_change(draft: &mut Draft, corps: CorpsId, id: BrigadeId, brigade: &Brigade, battle: &str, why: &str) {
    let what = format!("By the corrected report of {battle}, {}", troops::now_has(&draft[corps], brigade));
    draft.record(troops::brigade_set(corps, id, brigade));
    draft.record(Event::Ruled(Box::new(Told::of(draft, [Unit::Corps(corps)], what).because(why.into()))));
}

/// To the free square nearest to where it fought.
fn bring_back(draft: &mut Draft, corps: CorpsId, fought_at: Square) {
    let mut squares: Vec<_> = draft.map.squares().collect();
    squares.sort_by_key(|square| square.distance_squared(fought_at));
    match squares.into_iter().find(|&square| troops::check_room(draft, None, draft[corps].side, square).is_ok()) {
        Some(square) => draft.record(Event::Placed { unit: Unit::Corps(corps), square }),
        None => draft.record(Event::Removed { corps }),
    }
}
