//! Where a forecast day leaves each counter, once the beaten have retreated (rules 8.1 to 8.3).

use std::cmp::Reverse;

use super::forecast::{Counter, Fate, MOST_COUNTERS, Sides};
use crate::{
    ground::{Map, Square},
    rules::Rules,
};

/// In the order of the counters.
pub struct Night {
    /// None for one that has surrendered.
    pub squares: [Option<Square>; MOST_COUNTERS],
    pub beaten: [bool; MOST_COUNTERS],
}

impl Night {
    /// `lucky` is whether the commander wins the battles that go to the table.
    pub fn fall(map: &Map, rules: &Rules, counters: &[Counter<'_>], fates: &[Fate], lucky: bool) -> Self {
        let (mut night, sides) = (Self { squares: [None; _], beaten: [false; _] }, Sides::of(counters));
        let (mut queue, mut waiting) = ([(Reverse(0), Square::new(0, 0), 0); MOST_COUNTERS], 0);
        for (place, (counter, fate)) in counters.iter().zip(fates).enumerate() {
            let won = fate.clash.map(|clash| if clash.even { lucky } else { clash.chance > 0.5 });
            if won.is_some_and(|won| won != counter.friendly) {
                let distance = distance(fate, &fates[sides.against(place)], fate.square);
                (queue[waiting], night.beaten[place]) = ((Reverse(distance), fate.square, place), true);
                waiting += 1;
            } else {
                night.squares[place] = Some(fate.square);
            }
        }
        queue[..waiting].sort_unstable();
        for &(_, from, place) in &queue[..waiting] {
            let (enemies, their_camps) = (&fates[sides.against(place)], &night.squares[sides.against(place)]);
            let is_open =
                |&to: &Square| enemies.iter().all(|enemy| enemy.square != to) && !their_camps.contains(&Some(to));
            let tests = |&to: &Square| {
                let friends = night.squares[..counters.len()].iter().filter(|&&camp| camp == Some(to)).count();
                let watched = enemies.iter().any(|enemy| rules.contact.touches(to, enemy.square));
                (friends >= rules.stacking as usize, watched, Reverse(distance(&fates[place], enemies, to)), to)
            };
            night.squares[place] = map.steps_from(from).map(|(to, _)| to).filter(is_open).min_by_key(tests);
        }
        night
    }
}

/// From a square to the nearest enemy of one counter's own encounter.
fn distance(fate: &Fate, enemies: &[Fate], square: Square) -> u64 {
    let point = |fate: &Fate| fate.clash.map(|clash| clash.point);
    let met = enemies.iter().filter(|enemy| point(enemy) == point(fate));
    met.map(|enemy| enemy.square.distance_squared(square)).min().unwrap_or(0)
}
