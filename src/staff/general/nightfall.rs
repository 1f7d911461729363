//! Where a forecast day leaves each counter, once the beaten have retreated (rules 8.1 to 8.3).

use std::cmp::Reverse;

use super::forecast::{Counter, Fate, MOST_COUNTERS, touches};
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
        let mut night = Self { squares: [None; _], beaten: [false; _] };
        let day = || counters.iter().zip(fates).enumerate();
        for (place, (counter, fate)) in day() {
            let won = fate.clash.map(|clash| if clash.even { lucky } else { clash.chance > 0.5 });
            night.beaten[place] = won.is_some_and(|won| won != counter.friendly);
            night.squares[place] = Some(fate.square).filter(|_| !night.beaten[place]);
        }
        let enemies = |of: usize| day().filter(move |(_, (other, _))| other.friendly != counters[of].friendly);
        let distance = |of: usize, square: Square| {
            let point = |fate: &Fate| fate.clash.map(|clash| clash.point);
            let met = enemies(of).filter(|(_, (_, fate))| point(fate) == point(&fates[of]));
            met.map(|(_, (_, fate))| fate.square.distance_squared(square)).min()
        };
        let (mut queue, mut waiting) = ([(Reverse(None), Square::new(0, 0), 0); MOST_COUNTERS], 0);
        for (place, (_, fate)) in day().filter(|(place, _)| night.beaten[*place]) {
            queue[waiting] = (Reverse(distance(place, fate.square)), fate.square, place);
            waiting += 1;
        }
        queue[..waiting].sort_unstable();
        for &(_, from, place) in &queue[..waiting] {
            let is_open = |&to: &Square| {
                enemies(place).all(|(enemy, (_, fate))| fate.square != to && night.squares[enemy] != Some(to))
            };
            let tests = |&to: &Square| {
                let friends = night.squares[..counters.len()].iter().filter(|&&there| there == Some(to)).count();
                let watched = enemies(place).any(|(_, (_, fate))| touches(rules, to, fate.square));
                (friends >= rules.stacking as usize, watched, Reverse(distance(place, to)), to)
            };
            night.squares[place] = map.steps_from(from).map(|(to, _)| to).filter(is_open).min_by_key(tests);
        }
        night
    }
}
