//! The corps that the program plans for in one seat.

use super::general::Proposal;
use crate::{
    engine::{self, Command, Dice, Event, Letter, Theatre, orders},
    fault::Result,
    forces::{ArmyId, CorpsId, Unit},
    view::{commander::CommanderView, known::Known},
};

/// A despatch is judged by what its writer knows, as a player's is (rule 21.3). `known` is that, if it is at hand.
pub fn hand_in(theatre: &mut Theatre, letter: Letter, known: Option<Known>) -> Result<Vec<Event>> {
    if theatre.commands_of(letter.army).next().is_none() {
        return engine::play(theatre, Command::TakeLetter(letter), Dice::Hidden);
    }
    let mut known = known.unwrap_or_else(|| Known::of(theatre, letter.army)).into_theatre();
    let events = engine::play(&mut known, Command::TakeLetter(letter), Dice::Hidden)?;
    events.iter().for_each(|event| theatre.apply(event));
    Ok(events)
}

/// The seat's own corps, and for a chief those of the commands that he leads, as their last returns gave them (rule
/// 21.2). Commands that each planned alone would crowd into the same squares, and never fight together.
pub struct Charge {
    pub view: CommanderView,
    army: ArmyId,
    /// In the order of the view's.
    corps: Vec<CorpsId>,
    /// None unless he leads a command. It is slow to make, so one serves the whole letter.
    pub known: Option<Known>,
}

impl Charge {
    /// A chief leads all his commands.
    pub fn of(theatre: &Theatre, army: ArmyId) -> Self {
        match theatre.commands_of(army).next() {
            Some(_) => Self::leading(Known::of(theatre, army), army, |_| true),
            None => Self::alone(theatre, army),
        }
    }

    pub fn alone(theatre: &Theatre, army: ArmyId) -> Self {
        Self { view: CommanderView::of(theatre, army), army, corps: theatre.corps_of(army).collect(), known: None }
    }

    /// With the corps of those of his commands that he `leads`.
    pub fn leading(known: Known, army: ArmyId, leads: impl Fn(ArmyId) -> bool) -> Self {
        let led: Vec<_> = known.commands_of(army).filter(|&seat| leads(seat)).collect();
        if led.is_empty() {
            return Self::alone(&known, army);
        }
        let mut whole = Theatre::clone(&known);
        for corps in whole.corps.iter_mut().filter(|it| led.contains(&it.army) && it.starting_point().is_some()) {
            (corps.army, corps.under_chief) = (army, false);
        }
        let (mut view, corps) = (CommanderView::of(&whole, army), Vec::from_iter(whole.corps_of(army)));
        view.corps.iter_mut().zip(&corps).for_each(|(own, &id)| own.corps.army = known[id].army);
        // They would be counted twice.
        view.sightings
            .retain(|seen| seen.side != view.side || !corps.iter().any(|&id| whole[id].square == Some(seen.square)));
        Self { view, army, corps, known: Some(known) }
    }

    fn unit(&self, place: Option<usize>) -> Unit {
        place.map_or(Unit::Headquarters(self.army), |place| Unit::Corps(self.corps[place]))
    }

    /// Leaves out what a subordinate's corps could not be told, such as to draw on the chief's own depots.
    pub fn keep_to_the_rules(&self, proposal: &mut Proposal) {
        let leads_others = self.view.corps.iter().any(|own| own.corps.army != self.army);
        let Some(known) = self.known.as_ref().filter(|_| leads_others) else { return };
        proposal.orders.retain_mut(|proposed| {
            let is_good = |order| orders::check(known, self.unit(proposed.corps), known.day + 1, order).is_ok();
            is_good(proposed.order.clone()) || {
                proposed.order.tasks.clear();
                is_good(proposed.order.clone())
            }
        });
    }

    /// As the engine takes it, for games that nobody reads.
    pub fn letter(&self, proposal: Proposal) -> Letter {
        let orders = proposal.orders.into_iter().map(|proposed| (self.unit(proposed.corps), proposed.order)).collect();
        Letter { by_program: true, ..Letter::new(self.army, self.view.day + 1, orders) }
    }
}
