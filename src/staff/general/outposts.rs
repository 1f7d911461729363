//! Cavalry sent off by itself to take a town that counts and has nobody in it (rules 14.1 and 20.5).

use super::{
    Proposed, Reason,
    aims::Aims,
    atlas::{Atlas, March},
    order,
    quartermaster::Quartermaster,
};
use crate::{
    forces::{Arm, BrigadeState, Corps, Order, Task},
    ground::Square,
    rules::Verb,
    view::commander::CommanderView,
};

/// It is sent no farther than so many days' march on foot.
const FARTHEST: f32 = 3.0;
/// An enemy seen within so many squares, and so many days, is too near for one brigade.
const DANGER: (u16, u32) = (1, 2);

pub fn is_outpost(corps: &Corps) -> bool {
    corps.is_detachment && corps.is_mounted()
}

pub struct Outposts<'a> {
    view: &'a CommanderView,
    /// The towns that are to be had for the riding.
    prizes: Vec<Square>,
}

impl<'a> Outposts<'a> {
    /// `camps` are where the corps are bound. The objective is their work.
    pub fn new(view: &'a CommanderView, aims: &Aims, walls: &[Square], camps: &[Square]) -> Self {
        let mut outposts = Self { view, prizes: Vec::new() };
        let towns = aims.towns.iter().filter(|aim| aim.owned < 1.0).map(|aim| aim.square);
        let is_free = |town: &Square| *town != aims.objective && !walls.contains(town) && !camps.contains(town);
        outposts.prizes = towns.filter(is_free).filter(|&town| outposts.is_safe(town)).collect();
        outposts
    }

    fn is_safe(&self, square: Square) -> bool {
        let mut seen = self.view.enemy_sightings().filter(|seen| seen.day + DANGER.1 >= self.view.day);
        seen.all(|seen| seen.square.range(square) > DANGER.0)
    }

    /// The nearest prize, and a safe day's ride toward it.
    fn ride(&self, from: Square, atlas: &mut Atlas) -> Option<(Square, March)> {
        let mut prizes: Vec<_> = self.prizes.iter().map(|&town| (town, atlas.distances_to(town))).collect();
        prizes.retain(|(_, far)| far.days_from(from) <= FARTHEST);
        let (town, far) =
            prizes.into_iter().min_by(|one, other| one.1.days_from(from).total_cmp(&other.1.days_from(from)))?;
        let rides = atlas.marches_from(from, true);
        let safe = rides.iter().filter(|ride| ride.legs.iter().all(|leg| self.is_safe(leg.to)));
        let best = safe.min_by(|one, other| far.days_from(one.end).total_cmp(&far.days_from(other.end)))?;
        (!best.legs.is_empty()).then(|| (town, best.clone()))
    }

    /// For one that is out already. With nothing left to take, it comes home.
    pub fn order(&mut self, place: usize, from: Square, quartermaster: &Quartermaster, atlas: &mut Atlas) -> Proposed {
        if quartermaster.would_open_a_depot(from) && self.is_safe(from) {
            let order = Order { tasks: vec![Task::OpenDepot], ..Order::new(Verb::Halt) };
            return Proposed { corps: Some(place), order, end: from, reason: Reason::OpensDepot };
        }
        let Some((town, ride)) = self.ride(from, atlas) else {
            let order = Order { tasks: vec![Task::Rejoin], ..Order::new(Verb::Halt) };
            return Proposed { corps: Some(place), order, end: from, reason: Reason::Rejoins };
        };
        self.prizes.retain(|&prize| prize != town);
        // As a screen it gives ground to an enemy whom it did not expect, and is not brought to battle.
        let screen = self.view.rules.manoeuvre.screens.enabled.then_some(Task::Screen(ride.end));
        let depot = quartermaster.would_open_a_depot(ride.end).then_some(Task::OpenDepot);
        let order = order(Verb::Recce, from, &ride, atlas.pace(true), screen.into_iter().chain(depot).collect());
        Proposed { corps: Some(place), order, end: ride.end, reason: Reason::Raids { town } }
    }

    /// A corps that has no fight in prospect spares one brigade at a time.
    pub fn detach(&mut self, proposed: &mut Proposed, atlas: &mut Atlas) -> Option<()> {
        let corps = &self.view.corps[proposed.corps?].corps;
        let is_at_leisure = self.view.rules.detachments.enabled
            && !self.prizes.is_empty()
            && corps.away.is_empty()
            && !corps.is_mounted()
            && !proposed.order.tasks.iter().any(|task| matches!(task, Task::CavalryRecce(_) | Task::Garrison(_)))
            && !matches!(proposed.reason, Reason::Attacks { .. } | Reason::Supports { .. } | Reason::Rallies);
        let mut horse = corps.remaining().filter(|(_, it)| it.arm == Arm::Cavalry && it.state == BrigadeState::Formed);
        let (brigade, _) = horse.next().filter(|_| is_at_leisure)?;
        let (town, ride) = self.ride(corps.square?, atlas)?;
        self.prizes.retain(|&prize| prize != town);
        proposed.order.tasks.push(Task::Detach { brigade, to: Some(ride.end) });
        Some(())
    }
}
