//! What the chart would do to the very brigades of a waiting battle (rule 7.2).

use std::collections::BTreeMap;

use super::{THROWS, WAYS};
use crate::{
    engine::{Encounter, Theatre, chart},
    forces::{BrigadeId, CorpsId, Side},
    rules::Fraction,
};

#[derive(Clone, Debug, PartialEq)]
pub struct BattleOdds {
    /// None if the sides are equal, so that a die would choose.
    pub stronger: Option<Side>,
    pub throws: Vec<Throw>,
    /// The men that each side may expect to lose.
    pub means: [Fraction; 2],
    /// Those that some throw would cost men, in the order of battle.
    pub brigades: Vec<BrigadeOdds>,
}

/// One total of the dice, with one side as the stronger.
#[derive(Clone, Debug, PartialEq)]
pub struct Throw {
    pub total: u8,
    pub winner: Side,
    pub chance: Fraction,
    /// By each side.
    pub men_lost: [u64; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct BrigadeOdds {
    pub corps: CorpsId,
    pub brigade: BrigadeId,
    /// In men.
    pub mean: Fraction,
    /// Each loss in men that can come about, from the least up.
    pub chances: Vec<(u64, Fraction)>,
}

impl BattleOdds {
    pub fn of(theatre: &Theatre, battle: &Encounter) -> Self {
        let stronger = chart::stronger(battle);
        let winners: Vec<_> = Side::BOTH.into_iter().filter(|&side| stronger.is_none_or(|only| only == side)).collect();
        let all_ways = u64::from(THROWS) * winners.len() as u64;
        let share = |ways: u64| Fraction::new(ways.into(), &all_ways.into());
        let (mut throws, mut sums) = (Vec::new(), [0; 2]);
        // For each brigade, the ways in which it loses each number of men.
        let mut hurt = BTreeMap::<_, BTreeMap<u64, u64>>::new();
        for winner in winners {
            for ((total, row), ways) in (2..).zip(theatre.rules.chart.rows).zip(WAYS.map(u64::from)) {
                let mut men_lost = [0; 2];
                for loss in chart::losses(theatre, battle, winner, row) {
                    let (men, side) = (u64::from(loss.lost.men), theatre[loss.corps].side.index());
                    *hurt.entry((loss.corps, loss.brigade)).or_default().entry(men).or_default() += ways;
                    men_lost[side] += men;
                    sums[side] += men * ways;
                }
                throws.push(Throw { total, winner, chance: share(ways), men_lost });
            }
        }
        let brigades = hurt.into_iter().map(|((corps, brigade), mut losses)| {
            let unhurt = all_ways - losses.values().sum::<u64>();
            losses.extend((unhurt > 0).then_some((0, unhurt)));
            let mean = share(losses.iter().map(|(men, ways)| men * ways).sum());
            let chances = losses.into_iter().map(|(men, ways)| (men, share(ways))).collect();
            BrigadeOdds { corps, brigade, mean, chances }
        });
        Self { stronger, throws, means: sums.map(share), brigades: brigades.collect() }
    }
}
