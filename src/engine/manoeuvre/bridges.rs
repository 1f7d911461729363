//! Rule 20.7: bridges that are blown and repaired, and who knows of it.
//!
//! `Theatre::map` is the map that everyone has. The ground as it is, and as each army believes it, are made from that.

use std::{borrow::Cow, collections::BTreeSet, sync::Arc};

use super::ManoeuvreEvent;
use crate::{
    engine::{Draft, Encounter, Theatre, occupancy::Occupancy, sight::Watch},
    forces::{ArmyId, CorpsId, Order, Task},
    ground::{Bridge, Bridges, Map, Square},
};

impl Theatre {
    pub fn map_as_it_is(&self) -> Cow<'_, Arc<Map>> {
        self.map_with(Some(&self.options.bridges))
    }

    /// On which the army's routes are planned.
    pub fn map_of(&self, army: ArmyId) -> Cow<'_, Arc<Map>> {
        self.map_with(self.options.bridges_known.get(&army))
    }

    fn map_with(&self, bridges: Option<&Bridges>) -> Cow<'_, Arc<Map>> {
        let changed = bridges.filter(|bridges| !bridges.is_empty());
        changed.map_or(Cow::Borrowed(&self.map), |bridges| Cow::Owned(Arc::new(self.map.with_bridges(bridges))))
    }

    /// None if there is no such bridge.
    pub fn bridge_stands(&self, bridge: Bridge) -> Option<bool> {
        self.options.bridges.get(&bridge).copied().or(self.map.stands(bridge))
    }

    /// The same, as far as the army knows.
    pub fn bridge_stands_for(&self, army: ArmyId, bridge: Bridge) -> Option<bool> {
        let known = self.options.bridges_known.get(&army).and_then(|known| known.get(&bridge));
        known.copied().or(self.map.stands(bridge))
    }
}

/// Whether a march that has these steps still to make is beside the bridge, with no more need of it.
pub(super) fn is_at_hand(map: &Map, (bridge, repair): (Bridge, bool), here: Square, steps: &[Square]) -> bool {
    map.bridgeheads(bridge).contains(&here)
        && (repair || !here.legs(steps).any(|(from, to)| bridge.is_crossed_by(from, to)))
}

/// The work that a corps can begin where it stands, and the hours that it takes.
pub(in crate::engine) fn work_here(theatre: &Theatre, corps: CorpsId) -> Option<(&Task, u8)> {
    let (order, here): (&Order, _) = (&theatre[corps].order, theatre[corps].square?);
    let (rules, day) = (theatre.rules.manoeuvre.bridges, theatre.rules.march.hours);
    order.tasks.iter().find_map(|task| {
        let (bridge, repair) = task.work()?;
        let hours = if repair { rules.hours_to_repair.unwrap_or(day) } else { rules.hours_to_blow };
        is_at_hand(&theatre.map, (bridge, repair), here, order.steps()).then_some((task, hours.min(day)))
    })
}

/// The army learns how those stand that `is_seen` picks out.
pub(in crate::engine) fn learn(draft: &mut Draft, army: ArmyId, is_seen: impl Fn(&Theatre, Bridge) -> bool) {
    let believed = draft.options.bridges_known.get(&army).into_iter().flatten();
    let news = draft.options.bridges.iter().chain(believed).filter_map(|(&bridge, _)| {
        let stands = draft.bridge_stands(bridge)?;
        (draft.bridge_stands_for(army, bridge) != Some(stands) && is_seen(draft, bridge)).then_some((bridge, stands))
    });
    let bridges: Bridges = news.collect();
    if !bridges.is_empty() {
        draft.tell(ManoeuvreEvent::BridgesSeen { army, bridges });
    }
}

/// The table shows its bridges to all who come to it.
pub(in crate::engine) fn learn_at(draft: &mut Draft, encounter: &Encounter) {
    if !draft.options.bridges.is_empty() || !draft.options.bridges_known.is_empty() {
        for army in encounter.corps.iter().map(|entry| draft[entry.corps].army).collect::<BTreeSet<_>>() {
            learn(draft, army, |_, bridge| bridge.squares().into_iter().any(|at| encounter.table.contains(at)));
        }
    }
}

pub(super) fn look(draft: &mut Draft, occupancy: &Occupancy, watch: &Watch) {
    for army in draft.army_ids() {
        learn(draft, army, |theatre, bridge| {
            bridge.squares().into_iter().any(|square| watch.sees(theatre, occupancy, army, square))
        });
    }
}
