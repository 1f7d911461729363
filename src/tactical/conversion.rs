//! From brigades to a game's own units, and back. The units share out each brigade's men exactly, so the way back
//! neither makes men nor loses them.

use std::collections::BTreeMap;

use super::{TableCorps, TableSetup};
use crate::{
    engine::report::{Casualties, ReportedLoss},
    forces::{Arm, Brigade, BrigadeId, BrigadeState, CorpsId, Side, Strength},
    names,
};

/// A stand, a unit of figures or a counter: one part of one brigade.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part<'a> {
    pub side: Side,
    pub corps: &'a TableCorps,
    pub brigade_id: BrigadeId,
    /// Or the battery that its own guns make.
    pub brigade: &'a Brigade,
    pub men: u32,
    /// Only artillery has any.
    pub guns: u32,
    /// Its side's letter, and its number from 1 within that side.
    mark: (char, usize),
}

/// What the table did to a part: it lost `lost` of the `of` points, figures or men that it began with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Harm {
    pub lost: u32,
    pub of: u32,
    /// None leaves the brigade as it was.
    pub state: Option<BrigadeState>,
}

/// Each brigade as so many parts of about `men_to_a_part` men, and never as none.
pub fn parts(setup: &TableSetup, men_to_a_part: impl Fn(&Brigade) -> u32) -> Vec<Part<'_>> {
    share_out(setup, |brigade, whole| {
        let count = how_many(whole.men, men_to_a_part(brigade).max(1), MOST_PARTS);
        evenly(whole.men, count).zip(evenly(whole.guns, count)).map(|(men, guns)| Strength { men, guns }).collect()
    })
}

/// Each brigade as a part for each of its `shares`. The first side's come first, and a brigade's own guns follow it.
pub fn share_out(setup: &TableSetup, shares: impl Fn(&Brigade, Strength) -> Vec<Strength>) -> Vec<Part<'_>> {
    let (letters, mut parts, mut numbers) = (letters(&setup.side_names()), Vec::new(), [0; 2]);
    for (side, corps) in setup.corps() {
        for (brigade_id, brigade, men) in corps.by_arm() {
            let guns = if brigade.arm == Arm::Artillery { brigade.guns } else { 0 };
            for Strength { men, guns } in shares(brigade, Strength { men, guns }) {
                numbers[side.index()] += 1;
                let mark = (letters[side.index()], numbers[side.index()]);
                parts.push(Part { side, corps, brigade_id, brigade, men, guns, mark });
            }
        }
    }
    parts
}

/// The number of parts of that size that comes nearest to the total, from one to `most`.
pub fn how_many(total: u32, size: u32, most: u32) -> u32 {
    ((total + size / 2) / size).clamp(1, most)
}

/// The first parts take what is left over.
pub fn evenly(total: u32, count: u32) -> impl Iterator<Item = u32> {
    (0..count).map(move |place| total / count + u32::from(place < total % count))
}

/// What begins the names of each side's units: its initial, if that tells it from the other.
pub fn letters(sides: &[String; 2]) -> [char; 2] {
    match sides.each_ref().map(|side| names::key(side).chars().find(char::is_ascii_alphabetic)) {
        [Some(one), Some(other)] if one != other => [one, other].map(|letter| letter.to_ascii_uppercase()),
        _ => ['A', 'B'],
    }
}

/// No table has room for more of one brigade.
const MOST_PARTS: u32 = 24;

impl<'a> Part<'a> {
    /// `R3`.
    pub fn name(&self) -> String {
        format!("{}{}", self.mark.0, self.mark.1)
    }

    /// The brigade that it is a part of, guns and all.
    pub fn whole(&self) -> &'a Brigade {
        self.corps.brigades.iter().find(|(id, _)| *id == self.brigade_id).map_or(self.brigade, |(_, whole)| whole)
    }
}

impl Harm {
    /// To the nearest man, but some loss is never none, and only the loss of all is all.
    pub fn men_of(self, men: u32) -> u32 {
        match self.lost {
            0 => 0,
            lost if lost >= self.of => men,
            lost => {
                let nearest = (u64::from(men) * u64::from(lost) + u64::from(self.of / 2)) / u64::from(self.of);
                (nearest as u32).max(1).min(men.saturating_sub(1))
            }
        }
    }
}

/// One row for each brigade that suffered. A brigade takes the state that at least half its men are in, or worse.
pub fn losses<'a>(harmed: impl IntoIterator<Item = (Part<'a>, Harm)>) -> Vec<ReportedLoss> {
    let mut brigades: BTreeMap<(CorpsId, BrigadeId), Vec<(Part<'a>, Harm)>> = BTreeMap::new();
    for (part, harm) in harmed {
        brigades.entry((part.corps.id, part.brigade_id)).or_default().push((part, harm));
    }
    let row = |((corps, brigade), parts): ((CorpsId, BrigadeId), Vec<(Part<'a>, Harm)>)| {
        let (before, men) = (parts[0].0.whole(), parts.iter().map(|(part, harm)| harm.men_of(part.men)).sum::<u32>());
        let state = state_of(before, &parts).filter(|&state| state != before.state);
        // A brigade's own guns go with their gunners, and not with its other men.
        let guns = parts[0].0.corps.battery(brigade).map(|battery| {
            let served = parts.iter().filter(|(part, _)| part.brigade.arm == Arm::Artillery);
            let gunners: u64 = served.map(|(part, harm)| u64::from(harm.men_of(part.men))).sum();
            (u64::from(battery.guns) * gunners / u64::from(battery.men)) as u32
        });
        let loss = ReportedLoss { guns, ..ReportedLoss::new(corps, brigade, Casualties::Men(men), state) };
        (men > 0 || state.is_some()).then_some(loss)
    };
    brigades.into_iter().filter_map(row).collect()
}

fn state_of(brigade: &Brigade, parts: &[(Part<'_>, Harm)]) -> Option<BrigadeState> {
    let unlisted = brigade.men.saturating_sub(parts.iter().map(|(part, _)| part.men).sum());
    let states = parts.iter().map(|(part, harm)| (harm.state.unwrap_or(brigade.state), part.men));
    let states: Vec<_> = states.chain([(brigade.state, unlisted)]).collect();
    let as_bad_as = |bad: BrigadeState| states.iter().filter(move |(state, _)| *state as u8 >= bad as u8);
    let holds = |&state: &BrigadeState| 2 * as_bad_as(state).map(|(_, men)| men).sum::<u32>() >= brigade.men;
    BrigadeState::ALL.into_iter().rev().find(holds)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tactical::fixtures::{self, men_in};

    proptest! {
        #![proptest_config(fixtures::seeded(256))]

        #[test]
        fn the_round_trip_neither_makes_nor_loses_men(men in 1..9000u32, size in 1..5000u32, of in 2..15u32) {
            let mut setup = fixtures::mirrored();
            setup.sides[0].corps[0].brigades[0].1.men = men;
            let all = fixtures::all_men(&setup);
            let parts = parts(&setup, |_| size);
            let after = |lost| losses(parts.iter().map(|&part| (part, Harm { lost, of, state: None })));
            prop_assert_eq!(parts.iter().map(|part| part.men).sum::<u32>(), all);
            prop_assert_eq!(after(0), []);
            prop_assert_eq!(men_in(&after(of)), all);
            prop_assert!((1..all).contains(&men_in(&after(1))));
        }
    }

    #[test]
    fn a_brigades_own_guns_are_a_battery_that_is_lost_apart_from_its_other_men() {
        let mut setup = fixtures::mirrored();
        let corps = &mut setup.sides[0].corps[0];
        corps.brigades[0].1.guns = 6;
        corps.batteries = TableCorps::batteries_of(&corps.brigades, setup.points);
        let parts = parts(&setup, |_| 4000);
        assert_eq!(
            [0, 1].map(|at| (parts[at].brigade.arm, parts[at].men)),
            [(Arm::Infantry, 3800), (Arm::Artillery, 200)]
        );
        let half_of = |at: usize| losses([(parts[at], Harm { lost: 1, of: 2, state: None })]).remove(0);
        let lost = [0, 1].map(half_of).map(|loss| (loss.casualties, loss.guns));
        assert_eq!(lost, [(Casualties::Men(1900), Some(0)), (Casualties::Men(100), Some(3))]);
    }

    #[test]
    fn a_brigade_routs_when_half_its_men_do() {
        let setup = fixtures::mirrored();
        let parts = parts(&setup, |_| 1000);
        let routed = Harm { lost: 0, of: 10, state: Some(BrigadeState::Routed) };
        let after = |count| losses(parts.iter().take(count).map(|&part| (part, routed)));
        assert_eq!(after(1), []);
        assert_eq!(after(2)[0].state, Some(BrigadeState::Routed));
    }
}
