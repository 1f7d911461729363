//! Rule 20.10: ground and works that make a corps count for more.

use serde::{Deserialize, Serialize};

use super::ManoeuvreEvent;
use crate::{
    engine::{Draft, Theatre, occupancy::Occupancy, options::tasks},
    forces::{CorpsId, Task, Unit},
    ground::{Going, Map, Square},
    words::named,
};

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    pub enum Cover {
        Works = "entrenched",
        Town = "in a town",
        Ground = "in woods or hills",
        River = "behind a river",
    }
}

impl Cover {
    /// What the square itself gives.
    pub fn at(map: &Map, square: Square) -> Option<Self> {
        let terrain = map.terrain(square);
        let ground = (terrain.going == Going::Difficult && terrain.blocks_sight).then_some(Self::Ground);
        map.town_at(square).map(|_| Self::Town).or(ground)
    }

    pub(in crate::engine) fn of(theatre: &Theatre, occupancy: &Occupancy, id: CorpsId) -> Option<Self> {
        let (corps, map) = (&theatre[id], &theatre.map);
        let here = corps.square.filter(|_| theatre.rules.manoeuvre.ground_counts.enabled)?;
        theatre.today.of(Unit::Corps(id)).filter(|day| day.steps.is_empty() && day.dawn_square == Some(here))?;
        let mut enemies = occupancy.enemies_next_to(here, corps.side).peekable();
        let is_over = |(_, there)| map.river_parts(here, there) || map.terrain(there).is_river();
        let river =
            (enemies.peek().is_some() && enemies.all(is_over) && !map.terrain(here).is_river()).then_some(Self::River);
        corps.entrenched.then_some(Self::Works).or(Self::at(map, here)).or(river)
    }
}

/// It takes a day with no march and no encounter.
pub(super) fn entrench(draft: &mut Draft, engaged: &[bool]) {
    tasks::each(draft, |draft, unit, task| {
        let (Unit::Corps(corps), Task::Entrench) = (unit, task) else { return None };
        if !draft[corps].entrenched {
            draft.today.of(unit).filter(|day| !day.marched() && !engaged[corps.0])?;
            draft.tell(ManoeuvreEvent::Entrenched { corps });
        }
        draft[corps].order.via.is_empty().then_some(Ok(()))
    });
}
