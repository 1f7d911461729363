//! The events of manoeuvre change the state. As in the engine's own `apply`, no rule is judged here.

use super::{Because, ManoeuvreEvent as Happened};
use crate::{
    engine::{Hour, Theatre},
    forces::{BrigadeId, CorpsId, Strength, Unit},
    ground::{Bridges, Map},
};

impl Theatre {
    pub(in crate::engine) fn apply_manoeuvre(&mut self, event: &Happened) {
        match *event {
            Happened::Weather(weather) => self.today.weather = weather,
            Happened::Reordered { unit, hour, ref order, why } => {
                self.order_mut(unit).clone_from(order);
                if why != Because::Pursuit && (hour == Hour::DAWN || order.verb.is_march()) {
                    self.day_mut(unit).set_out = Some(order.verb.is_march());
                }
            }
            Happened::Forced { corps, ref losses } => {
                self[corps].fatigue += 1;
                self.lose_all(corps, losses);
            }
            Happened::KeptWith { army, to, step, .. } => {
                self[army].headquarters = to;
                self.day_mut(Unit::Headquarters(army)).steps.extend(step);
            }
            Happened::GaveGround { corps, step } => {
                self.place(Unit::Corps(corps), step.to);
                let day = self.day_mut(Unit::Corps(corps));
                day.steps.push(step);
                day.set_out = Some(true);
            }
            Happened::Overtaken { corps, ref losses } => self.lose_all(corps, losses),
            Happened::BridgeWorked { corps, bridge, stands, .. } => {
                let (army, changed) = (self[corps].army, [(bridge, stands)].into());
                mark(&mut self.options.bridges, &changed, &self.map);
                mark(self.options.bridges_known.entry(army).or_default(), &changed, &self.map);
            }
            Happened::BridgesSeen { army, ref bridges } => {
                mark(self.options.bridges_known.entry(army).or_default(), bridges, &self.map);
            }
            Happened::Entrenched { corps } => self[corps].entrenched = true,
            Happened::HeldUp { .. }
            | Happened::Pursued { .. }
            | Happened::HeardGuns { .. }
            | Happened::KeptOrder { .. } => {}
        }
    }

    pub(in crate::engine) fn lose_all(&mut self, corps: CorpsId, losses: &[(BrigadeId, Strength)]) {
        losses.iter().for_each(|&(brigade, lost)| self[corps][brigade].lose(lost));
    }

    /// Of a bridge that the umpire has ruled on, everyone knows (rule 10.5).
    pub(in crate::engine) fn forget_bridges_changed_on(&mut self, new: &Map) {
        let (old, options) = (&self.map, &mut self.options);
        for bridges in options.bridges_known.values_mut().chain([&mut options.bridges]) {
            bridges.retain(|&bridge, _| old.stands(bridge) == new.stands(bridge));
        }
    }
}

fn mark(bridges: &mut Bridges, changed: &Bridges, map: &Map) {
    bridges.extend(changed);
    bridges.retain(|&bridge, &mut stands| map.stands(bridge) != Some(stands));
}
