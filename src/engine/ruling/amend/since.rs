//! Amending a battle of an earlier day. The marches since then stand. Each brigade of the corps that fought is worked
//! forward from the right report, through its rest, hunger, sieges, battles and rulings.

use super::{
    Record,
    record::{Fact, Outcomes},
};
use crate::{
    engine::{
        Dice, Draft, Encounter, Event, Hindsight, Loss, Muster, Outcome, Theatre, night,
        options::{OptionalEvent, supply},
        rest,
        ruling::{Told, battles, troops},
    },
    fault::Result,
    forces::{Brigade, BrigadeId, CorpsId, Order, Strength, Unit},
    ground::Square,
};

/// Gives the battle as it now stands.
pub(super) fn work_forward(
    draft: &mut Draft,
    record: &Record,
    outcomes: &Outcomes,
    (day, point): (u32, Square),
    why: &str,
) -> Result<Option<Encounter>> {
    let (mut shadow, mut fought) = (Shadow::of(record.beginning), None);
    let (mut touched, mut days_between) = (Vec::new(), Vec::new());
    let home = |id: CorpsId| draft.home_of(id).map_or(id, |(home, _)| home);
    for fact in record.facts(&draft.events) {
        let today = shadow.theatre.day;
        match *fact.event {
            Event::Settled { point: at, .. } => {
                let settled = shadow.settle(at, outcomes[&(today, at)]);
                if let Some(battle) = settled.filter(|_| (today, at) == (day, point)) {
                    let has_fought = |&id: &CorpsId| battle.corps.iter().any(|entry| home(entry.corps) == home(id));
                    touched = draft.corps_ids().filter(has_fought).collect();
                    fought = Some(battle);
                }
            }
            Event::DayBegan { .. } if fought.is_some() => {
                days_between.push(shadow.hindsight(&touched));
                shadow.follow(&fact);
            }
            _ => shadow.follow(&fact),
        }
    }
    let Some(battle) = fought else { return Ok(None) };
    let homes: Vec<_> = touched.iter().copied().filter(|&id| home(id) == id).collect();
    days_between.into_iter().for_each(|day| draft.record(Event::Hindsight(Box::new(day))));
    let (before, after) = (draft.clone(), shadow.made_real(draft, &touched));
    let changed = touched.iter().filter(|&&id| after[id] != before[id]).map(|&id| (id, after[id].clone()));
    let chiefs = after.army_ids().filter(|&army| after[army].commander != before[army].commander);
    let chiefs = chiefs.map(|army| (army, after[army].commander.clone())).collect();
    let today = touched.iter().map(|&id| (id, shadow.theatre.what_followed_from_losses(&[id])));
    let today = today.filter(|(id, story)| *story != before.what_followed_from_losses(&[*id])).collect();
    let garrisons = after.options.garrisons.clone();
    draft.record(Event::Restated { corps: changed.collect(), garrisons, chiefs, today });
    redraw_what_waits(draft, &before, &shadow.theatre)?;
    if touched.iter().any(|&id| before[id].square != after[id].square) {
        troops::look_again(draft);
    }
    let name = draft.battle_id_on(day, point);
    for corps in homes {
        let [was, is] = [&before, &after].map(|theatre| theatre.reunited(corps));
        for (_, brigade) in was.brigades.iter().zip(&is.brigades).filter(|(was, is)| Muster::of(was) != Muster::of(is))
        {
            let what = format!("By the corrected report of {name}, {}", troops::now_has(&is, brigade));
            draft.record(Event::Ruled(Box::new(Told::of(draft, [Unit::Corps(corps)], what).because(why.into()))));
        }
    }
    Ok(Some(battle))
}

/// A corps that an earlier amendment destroyed is still in the shadow's encounter, and comes back to it.
fn redraw_what_waits(draft: &mut Draft, before: &Theatre, shadow: &Theatre) -> Result<()> {
    let is_open = |encounter: &&Encounter| encounter.outcome.is_none() && !before.today.night_fell;
    for encounter in before.today.encounters.iter().filter(is_open) {
        let whole = shadow.today.encounters.iter().find(|other| other.point == encounter.point).unwrap_or(encounter);
        let is_back = |&id: &CorpsId| before[id].square.is_none() && draft[id].square.is_some();
        let back: Vec<_> = whole.corps.iter().map(|entry| entry.corps).filter(is_back).collect();
        for entry in &encounter.corps {
            if encounter.of_side(entry.side).all(|friend| draft[friend.corps].square.is_none()) {
                return Err(battles::last_of_its_side(draft, encounter, entry.corps).into());
            }
        }
        if !back.is_empty() || encounter.corps.iter().any(|entry| draft[entry.corps] != before[entry.corps]) {
            let mut encounter = encounter.clone();
            encounter.corps.extend(back.iter().filter_map(|&id| whole.entry(id).cloned()));
            battles::redraw(draft, encounter, |_| {});
        }
    }
    Ok(())
}

/// The theatre as it should have been. No corps or garrison leaves it for want of men, since a later amendment may give
/// them back.
struct Shadow {
    theatre: Theatre,
    /// Those that have eaten tonight, under the rules for supply.
    fed: Option<Vec<CorpsId>>,
}

impl Shadow {
    fn of(beginning: &Theatre) -> Self {
        Self { theatre: beginning.clone(), fed: None }
    }

    fn hindsight(&self, touched: &[CorpsId]) -> Hindsight {
        let touched: Vec<_> = touched.iter().copied().filter(|id| id.0 < self.theatre.corps.len()).collect();
        Hindsight::of(&Self::of(&self.theatre).made_real(&self.theatre, &touched), &touched)
    }

    fn settle(&mut self, point: Square, outcome: &Outcome) -> Option<Encounter> {
        let theatre = &mut self.theatre;
        let battle = theatre.today.encounters.iter().find(|battle| battle.point == point)?.clone();
        // A report that said nothing of a brigade's state leaves it as it should have been.
        let carried = |loss: &Loss| match battle.entry(loss.corps) {
            Some(entry) if entry.muster[loss.brigade.0].state != loss.state => *loss,
            _ if outcome.confirmed.contains(&(loss.corps, loss.brigade)) => *loss,
            _ => Loss { state: theatre[loss.corps][loss.brigade].state, ..*loss },
        };
        let unhurt = outcome.confirmed.iter().filter_map(|&(corps, brigade)| {
            Some(Loss::new(corps, brigade, Strength::default(), battle.entry(corps)?.muster[brigade.0].state))
        });
        let losses = unhurt.chain(outcome.losses.iter().map(carried)).collect();
        let spared = Outcome { losses, destroyed: Vec::new(), ..outcome.clone() };
        theatre.apply(&Event::Settled { point, outcome: Box::new(spared) });
        battle.corps.iter().for_each(|entry| theatre[entry.corps].order = Order::default());
        Some(Encounter { outcome: Some(outcome.clone()), ..battle })
    }

    fn follow(&mut self, &Fact { event, change }: &Fact) {
        let theatre = &mut self.theatre;
        match (event, change) {
            (Event::Rallied { .. } | Event::Replaced { .. } | Event::Recovered { .. }, _) => {}
            (&Event::Recalled { corps }, _) if rest::can_be_changed(theatre, corps) => {
                rest::give_again(&mut Draft::new(theatre, Dice::Hidden), corps);
            }
            (&Event::Removed { corps }, _) => theatre[corps].order = Order::default(),
            (&Event::Rested { corps, .. }, _) => {
                let is_hungry = self.fed.as_ref().is_some_and(|fed| !fed.contains(&corps));
                rest::take(&mut Draft::new(theatre, Dice::Hidden), corps, is_hungry);
            }
            (&Event::BrigadeSet { corps, brigade, .. }, Some(change)) => {
                recall(theatre, corps, brigade);
                let ruled = change.made_to(&theatre[corps][brigade]);
                let (men, guns) = (ruled.men.min(ruled.full), ruled.guns.min(ruled.full_guns));
                theatre[corps][brigade] = Brigade { men, guns, ..ruled };
            }
            (Event::NightFell, _) => {
                for battle in theatre.today.encounters.clone() {
                    for entry in &battle.corps {
                        night::rally(&mut Draft::new(theatre, Dice::Hidden), &battle, entry.corps);
                    }
                }
                theatre.apply(event);
                self.fed = None;
            }
            (Event::Optional(happened), _) => self.follow_optional(event, happened),
            _ => theatre.apply(event),
        }
    }

    /// A brigade that leaves its corps takes the men that it should have.
    fn follow_optional(&mut self, event: &Event, happened: &OptionalEvent) {
        let theatre = &mut self.theatre;
        match *happened {
            OptionalEvent::Starved { corps, .. } => supply::starve(&mut Draft::new(theatre, Dice::Hidden), corps),
            OptionalEvent::Detached { corps, brigade, id, .. } => {
                let troops = theatre[corps][brigade].clone();
                theatre.apply(event);
                theatre[id].brigades[0] = troops;
            }
            OptionalEvent::Garrisoned { corps, at, ref garrison } => {
                if let Some((corps, place)) = theatre.options.garrisons.get(&at).map(|old| (old.corps, old.place)) {
                    recall(theatre, corps, place);
                }
                let place = if theatre[corps].is_detachment { BrigadeId(0) } else { garrison.place };
                let troops = theatre[corps][place].clone();
                theatre.apply(event);
                theatre.options.garrisons.entry(at).and_modify(|garrison| garrison.brigade = troops);
            }
            OptionalEvent::Provisioned { ref ate, .. } => {
                self.fed = Some(ate.clone());
                // Even a corps that the wrong report had destroyed would have eaten.
                let carried = theatre.rules.supply.corps_carries;
                let ghosts: Vec<_> = theatre.corps_on_map().map(|(id, _)| id).filter(|id| !ate.contains(id)).collect();
                ghosts.into_iter().for_each(|id| theatre[id].eaten += u32::from(theatre[id].eaten < carried));
                theatre.apply(event);
            }
            _ => theatre.apply(event),
        }
    }

    /// The present, with these corps and their garrisons as they should be.
    fn made_real(&mut self, present: &Theatre, touched: &[CorpsId]) -> Theatre {
        let (shadow, mut real) = (&mut self.theatre, present.clone());
        for (at, garrison) in shadow.options.garrisons.clone() {
            let is_enemy =
                |(id, square): (CorpsId, _)| square == at && present[id].side != present[garrison.corps].side;
            if touched.contains(&garrison.corps)
                && (garrison.brigade.is_destroyed() || present.corps_on_map().any(is_enemy))
            {
                recall(shadow, garrison.corps, garrison.place);
            }
        }
        real.options.garrisons.retain(|_, garrison| !touched.contains(&garrison.corps));
        let garrisons = shadow.options.garrisons.iter().filter(|(_, garrison)| touched.contains(&garrison.corps));
        real.options.garrisons.extend(garrisons.map(|(&at, garrison)| (at, garrison.clone())));
        for &id in touched {
            (real[id].brigades, real[id].away) = (shadow[id].brigades.clone(), shadow[id].away.clone());
            let army = shadow[id].army;
            (real[id].commander, real[army].commander) = (shadow[id].commander.clone(), shadow[army].commander.clone());
            for (brigade, was) in real[id].brigades.iter_mut().zip(&present[id].brigades) {
                if brigade.is_destroyed() {
                    (brigade.guns, brigade.state) = (0, was.state);
                }
            }
        }
        for &corps in touched {
            if real[corps].men() == 0 && !real[corps].has_rejoined() {
                real.apply(&Event::Removed { corps });
            }
        }
        for &id in touched {
            if real[id].men() > 0 && real[id].square.is_none() {
                real[id].eaten = shadow[id].eaten;
                (real[id].square, real[id].order) =
                    (square_for(&real, id, shadow[id].square), shadow[id].order.clone());
            }
        }
        real
    }
}

/// Takes a brigade back into its corps from wherever it is.
fn recall(theatre: &mut Theatre, corps: CorpsId, brigade: BrigadeId) {
    if let Some(event) = theatre[corps].away.contains(&brigade).then(|| theatre.return_of(corps, brigade)).flatten() {
        theatre.apply(&Event::Optional(Box::new(event)));
    }
}

/// The free square nearest to where it last stood. One that stood there today has its place still, crowded or not.
fn square_for(theatre: &Theatre, id: CorpsId, last: Option<Square>) -> Option<Square> {
    let (side, last) = (theatre[id].side, last.unwrap_or(theatre[theatre[id].army].headquarters));
    let has_just_left = theatre.today.of(Unit::Corps(id)).is_some_and(|day| day.dawn_square.is_some());
    // A headquarters takes no room.
    let is_open = troops::check_room(theatre, Some(Unit::Headquarters(theatre[id].army)), side, last).is_ok();
    if has_just_left && is_open { Some(last) } else { troops::nearest_room(theatre, side, last) }
}
