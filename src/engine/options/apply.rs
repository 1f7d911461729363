//! The optional rules' events change the state. As in the engine's own `apply`, no rule is judged here.

use super::{Depot, OptionalEvent as Happened};
use crate::{
    engine::{Theatre, UnitDay},
    forces::{Brigade, BrigadeId, Corps, CorpsId, Order, Unit},
    ground::Square,
};

impl Theatre {
    pub(in crate::engine) fn apply_optional(&mut self, event: &Happened) {
        match *event {
            Happened::TaskEnded { unit, ref task, .. } => self.order_mut(unit).tasks.retain(|other| other != task),

            Happened::BasesStocked(ref depots) => {
                self.options.bases_stocked = true;
                self.options.depots.extend(depots.iter().copied());
            }
            Happened::DepotOpened { corps, at } => {
                self.options.depots.insert(at, Depot { army: self.corps[corps.0].army, days: 0 });
            }
            Happened::Drew { corps, from, days } => {
                self[corps].eaten = self[corps].eaten.saturating_sub(days);
                self.change_store(from, |store| store.saturating_sub(days));
            }
            Happened::Provisioned { ref ate, ref gathered } => {
                ate.iter().for_each(|&corps| self[corps].eaten += 1);
                gathered.iter().for_each(|&(at, days)| self.change_store(at, |store| store + days));
            }
            Happened::Starved { corps, ref losses } => self.lose_all(corps, losses),
            Happened::ConvoySetOut(ref convoy) => {
                self.change_store(convoy.square, |store| store.saturating_sub(convoy.days));
                self.options.convoys.push(convoy.clone());
            }
            Happened::ConvoyMoved { convoy: place, to, steps, unloaded, .. } => {
                self.change_store(to, |store| store + unloaded);
                let convoy = &mut self.options.convoys[place];
                convoy.steps.drain(..steps);
                (convoy.square, convoy.days) = (to, convoy.days - unloaded);
                self.options.convoys.retain(|convoy| convoy.days > 0);
            }
            Happened::ConvoyLost { convoy, .. } => drop(self.options.convoys.remove(convoy)),
            Happened::SuppliesCaptured { corps, at, days, loaded, depot } => {
                self[corps].eaten = self[corps].eaten.saturating_sub(loaded);
                if depot {
                    self.options.depots.insert(at, Depot { army: self.corps[corps.0].army, days: days - loaded });
                }
            }

            Happened::Detached { corps, brigade, id, ref detachment } => {
                self[corps].send_away(brigade);
                self.muster_in(id, detachment);
                self.deliver_strays(id);
            }
            Happened::Rejoined { corps, brigade, detachment } => {
                self.take_in(corps, brigade, self[detachment].brigades[0].clone());
                self.disband(detachment);
                self.today.corps[detachment.0] = UnitDay::default();
            }
            Happened::Garrisoned { corps, at, ref garrison } => {
                if self[corps].is_detachment {
                    self.disband(corps);
                } else {
                    self[corps].send_away(garrison.place);
                }
                self.options.garrisons.insert(at, (**garrison).clone());
            }
            Happened::GarrisonRejoined { corps, from } => {
                if let Some(garrison) = self.options.garrisons.remove(&from) {
                    self.take_in(corps, garrison.place, garrison.brigade);
                }
            }
            Happened::Besieged { corps, lost, .. } => self.lose_all(corps, lost.as_slice()),
            Happened::HeldOut { at, lost, .. } | Happened::GarrisonStarved { at, lost, .. } => {
                if let Some(garrison) = self.options.garrisons.get_mut(&at).filter(|_| lost > 0) {
                    garrison.brigade.men = garrison.brigade.men.saturating_sub(lost);
                    garrison.points_lost += 1;
                }
            }
            Happened::GarrisonFed { at, eaten } => {
                self.options.garrisons.get_mut(&at).into_iter().for_each(|garrison| garrison.eaten = eaten)
            }
            Happened::GarrisonSurrendered { at, .. } => {
                if let Some(garrison) = self.options.garrisons.remove(&at) {
                    self[garrison.corps].away.retain(|&brigade| brigade != garrison.place);
                }
            }

            Happened::MessagePosted(ref message) => {
                let place = self.options.messages.partition_point(|other| other.from <= message.from);
                self.options.messages.insert(place, message.clone());
            }
            Happened::Dispatched(ref dispatch) => self.options.dispatches.push(dispatch.clone()),
            Happened::Overtaken { corps, sent } => self.options.dispatches.retain(|it| !it.is_overtaken(corps, sent)),
            Happened::Delivered(ref delivery) => self.options.delivered.push(delivery.clone()),
            Happened::NewsCame { army, ref seen, ref empty } => self.learn(army, seen, empty, &[]),

            Happened::Advanced { corps, to } => self.place(Unit::Corps(corps), to),
            Happened::TownsTaken(ref towns) => self.options.towns.extend(towns.iter().copied()),
            Happened::TownsLearnt { army, ref towns } => {
                self.options.towns_known.entry(army).or_default().extend(towns.iter().copied())
            }
            Happened::Decided(verdict) => self.options.verdict = Some(verdict),

            Happened::DrewNothing { .. }
            | Happened::DepotLost { .. }
            | Happened::FortressFell { .. }
            | Happened::Scouted { .. }
            | Happened::SawCavalry { .. }
            | Happened::CourierSent { .. }
            | Happened::CourierTaken { .. }
            | Happened::MarchedToTheGuns { .. } => {}
        }
    }

    /// Forgets what belonged to the days before this one.
    pub(in crate::engine) fn begin_optional_day(&mut self, day: u32) {
        self.options.delivered.clear();
        self.options.messages.retain(|message| message.day >= day);
        self.options.transfers.retain(|transfer| transfer.day >= day);
        self.options.dispatches.retain(|dispatch| dispatch.arrives >= day);
    }

    fn change_store(&mut self, at: Square, change: impl FnOnce(u32) -> u32) {
        if let Some(depot) = self.options.depots.get_mut(&at) {
            depot.days = change(depot.days);
        }
    }

    fn disband(&mut self, detachment: CorpsId) {
        self[detachment].send_away(BrigadeId(0));
        (self[detachment].square, self[detachment].order) = (None, Order::default());
    }

    fn take_in(&mut self, corps: CorpsId, place: BrigadeId, brigade: Brigade) {
        self[corps][place] = brigade;
        self[corps].away.retain(|&away| away != place);
    }

    /// A detachment is made at dawn, so it has a whole day like any corps.
    fn muster_in(&mut self, id: CorpsId, detachment: &Corps) {
        let day =
            UnitDay { dawn_square: detachment.square, dawn_order: detachment.order.clone(), ..UnitDay::default() };
        if id.0 < self.corps.len() {
            (self[id], self.today.corps[id.0]) = (detachment.clone(), day);
        } else {
            self.corps.push(detachment.clone());
            self.today.corps.push(day);
        }
    }
}
