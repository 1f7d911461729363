//! Rules 8.1 to 8.3: who retreats, and where to.

use std::cmp::Reverse;

use super::{Draft, Encounter, Entry, Event, RetreatTest, Theatre, occupancy::Occupancy, ruling::Directed};
use crate::{
    forces::Unit,
    ground::{Square, Way},
};

/// The tests of rule 8.2, in turn.
const TESTS: [RetreatTest; 8] = [
    RetreatTest::Named,
    RetreatTest::Room,
    RetreatTest::ClearOfEnemy,
    RetreatTest::FallBack,
    RetreatTest::Farthest,
    RetreatTest::CameFrom,
    RetreatTest::Road,
    RetreatTest::ReadingOrder,
];

struct Retreat<'a> {
    encounter: &'a Encounter,
    entry: &'a Entry,
}

/// Gives the corps' squares once all retreats are made.
pub(super) fn make_all(draft: &mut Draft, encounters: &[Encounter]) -> Occupancy {
    let mut now = Occupancy::of(draft);
    let mut retreats: Vec<_> = encounters
        .iter()
        .flat_map(|encounter| encounter.corps.iter().map(move |entry| Retreat { encounter, entry }))
        .filter(|retreat| {
            retreat.encounter.gives_ground(retreat.entry.side) && draft[retreat.entry.corps].square.is_some()
        })
        .collect();
    if retreats.is_empty() {
        return now;
    }
    retreats.sort_by_cached_key(|retreat| {
        (Reverse(retreat.distance_to_enemy(retreat.entry.square)), retreat.entry.square, retreat.entry.corps)
    });
    let nightfall = now.clone();
    // Corps that are still to retreat count as gone.
    retreats.iter().for_each(|retreat| now.leave(retreat.entry.corps, retreat.entry.square));
    for retreat in &retreats {
        let Entry { corps, square: from, .. } = *retreat.entry;
        draft.record(match retreat.choose(draft, &nightfall, &now) {
            Some((to, by)) => Event::Retreated { corps, from, to, by },
            None if retreat.encounter.is_battle() && retreat.encounter.winner().is_some() => {
                Event::Surrendered { corps, at: from, men: draft[corps].men(), guns: draft[corps].guns() }
            }
            None => Event::CouldNotWithdraw { corps },
        });
        if let Some(square) = draft[corps].square {
            now.enter(corps, square);
        }
    }
    now
}

impl Retreat<'_> {
    /// Enemies are measured where they fought, even if destroyed.
    fn distance_to_enemy(&self, square: Square) -> u64 {
        self.encounter
            .of_side(self.entry.side.enemy())
            .map(|enemy| enemy.square.distance_squared(square))
            .min()
            .unwrap_or(0)
    }

    /// The best open square, and the test that put it ahead of the next best.
    fn choose(&self, theatre: &Theatre, nightfall: &Occupancy, now: &Occupancy) -> Option<(Square, RetreatTest)> {
        let Entry { corps, side, square: from, .. } = *self.entry;
        let day = theatre.today.of(Unit::Corps(corps));
        let ruled =
            theatre.directed(corps).find_map(|what| if let Directed::Retreat(to) = what { Some(to) } else { None });
        let mut reported = self.encounter.outcome.iter().flat_map(|outcome| &outcome.retreats);
        let named = ruled.or_else(|| reported.find(|&&(other, _)| other == corps).map(|&(_, to)| to));
        let dawn = day.and_then(|day| day.dawn_square).unwrap_or(from);
        let fall_back =
            theatre[corps].order.fall_back.filter(|goal| goal.distance_squared(from) >= goal.distance_squared(dawn));
        let came_from = day.and_then(|day| day.steps.last()).map(|step| step.from);
        // Lower is better.
        let mark = |to: Square, test| match test {
            RetreatTest::OnlyWayOpen => 0,
            RetreatTest::Named => u64::from(named != Some(to)),
            RetreatTest::Room => u64::from(now.at(to).count() >= theatre.rules.stacking as usize),
            RetreatTest::ClearOfEnemy => u64::from(nightfall.enemy_next_to(to, side).is_some()),
            RetreatTest::FallBack => fall_back.map_or(0, |goal| goal.distance_squared(to)),
            RetreatTest::Farthest => u64::MAX - self.distance_to_enemy(to),
            RetreatTest::CameFrom => u64::from(came_from != Some(to)),
            RetreatTest::Road => u64::from(theatre.map.way(from, to) != Some(Way::Road)),
            RetreatTest::ReadingOrder => theatre.map.index(to) as u64,
        };
        let open = nightfall.open_squares(from, side).filter(|&to| !now.holds_enemy(to, side));
        let mut marked: Vec<_> = open.map(|to| (TESTS.map(|test| mark(to, test)), to)).collect();
        marked.sort_unstable();
        let (best, to) = *marked.first()?;
        let decisive = marked.get(1).and_then(|(next, _)| (0..TESTS.len()).find(|&test| best[test] != next[test]));
        Some((to, decisive.map_or(RetreatTest::OnlyWayOpen, |test| TESTS[test])))
    }
}
