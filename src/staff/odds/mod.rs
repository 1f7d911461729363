//! The exact chance of each total loss over a number of chart battles (rule 7.1).

mod battle;
mod picture;

use dashu_int::{IBig, UBig};

pub use self::battle::{BattleOdds, BrigadeOdds};
use crate::{
    fault::Fault,
    rules::{ChartRow, Fraction, Rules},
    words,
};

pub const MOST_FIGHTS: u64 = 1_000;
/// Between the least and the greatest total loss of one arm. The standard chart reaches half of it.
const WIDEST_SPREAD: u64 = 10_000;

/// Of the 36 throws of two dice, those that give each total from 2 to 12.
const WAYS: [u32; 11] = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];
const THROWS: u32 = 36;

/// A line of the chart: its title, and its cell in a row.
type Line = (&'static str, fn(ChartRow) -> u32);

const LINES: [Line; 4] = [
    ("Stronger side, infantry", |row| row.stronger_infantry),
    ("Weaker side, infantry", |row| row.weaker_infantry),
    ("Weaker side, cavalry", |row| row.weaker_cavalry),
    ("Weaker side, gunners", |row| row.weaker_gunners),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub fights: u32,
    /// In the order of [`LINES`].
    losses: [Losses; 4],
}

/// One arm's total loss, in points.
#[derive(Clone, Debug, PartialEq)]
pub struct Losses {
    pub mean: Fraction,
    /// Every total that can come about, from the least up.
    pub chances: Vec<(u64, Fraction)>,
}

impl Odds {
    pub fn over(fights: u64, rules: &Rules) -> Result<Self, Fault> {
        let lines = LINES.map(|(_, cell)| rules.chart.rows.map(cell));
        let widest = lines.iter().map(bounds).map(|(least, most)| most - least).max().unwrap_or(0);
        let limit = MOST_FIGHTS.min(WIDEST_SPREAD / u64::from(widest.max(1)));
        if !(1..=limit).contains(&fights) {
            let cause = format!("the odds cannot be given for {}", words::count(fights, "fight", "fights"));
            return Err(Fault::new(cause, format!("Give a number of fights from 1 to {}.", words::thousands(limit))));
        }
        let fights = fights as u32;
        Ok(Self { fights, losses: lines.map(|line| Losses::over(fights, &line)) })
    }

    /// Each line of the chart, with its title.
    pub fn lines(&self) -> [(&'static str, &Losses); 4] {
        std::array::from_fn(|place| (LINES[place].0, &self.losses[place]))
    }

    pub fn title(&self) -> String {
        format!("Points lost in {}", words::count(self.fights, "chart battle", "chart battles"))
    }
}

impl Losses {
    /// `line` gives the points lost on each total of the dice.
    fn over(fights: u32, line: &[u32; 11]) -> Self {
        let (least, most) = bounds(line);
        let mut ways = vec![0; (most - least) as usize + 1];
        for (points, count) in line.iter().zip(WAYS) {
            ways[(points - least) as usize] += count;
        }
        let throws = UBig::from(THROWS).pow(fights as usize);
        let totals = (u64::from(least) * u64::from(fights)..).zip(power(&ways, fights));
        let chances = totals
            .filter(|(_, count)| !count.is_zero())
            .map(|(total, count)| (total, Fraction::new(count.into_parts().1, &throws)));
        Self { mean: mean(line.map(|points| u64::from(points) * u64::from(fights))), chances: chances.collect() }
    }

    /// The totals and their rough chances, without those at either end that together have less than `rare`.
    pub fn likely(&self, rare: f64) -> Vec<Likely<'_>> {
        let mut beyond = 0.0;
        let mut all: Vec<_> = (self.chances.iter().rev())
            .map(|(points, exact)| {
                let chance = exact.roughly();
                beyond += chance;
                Likely { points: *points, exact, chance, or_more: beyond }
            })
            .collect();
        all.retain(|total| rare == 0.0 || (total.or_more >= rare && 1.0 - total.or_more + total.chance >= rare));
        all.reverse();
        all
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Likely<'a> {
    pub points: u64,
    pub exact: &'a Fraction,
    pub chance: f64,
    pub or_more: f64,
}

fn bounds(line: &[u32; 11]) -> (u32, u32) {
    line.iter().fold((u32::MAX, 0), |(least, most), &points| (least.min(points), most.max(points)))
}

/// Of a figure that goes by the total of two dice.
fn mean(figures: [u64; 11]) -> Fraction {
    let sum: u64 = figures.iter().zip(WAYS).map(|(figure, ways)| figure * u64::from(ways)).sum();
    Fraction::new(sum.into(), &THROWS.into())
}

/// The coefficients of a polynomial's power, by J. C. P. Miller's recurrence: each follows from the few before it, so
/// no lower power is ever worked out. The first of `ways` is not 0.
fn power(ways: &[u32], exponent: u32) -> Vec<IBig> {
    let terms: Vec<_> = ways.iter().enumerate().skip(1).filter(|(_, ways)| **ways > 0).collect();
    let last = (ways.len() - 1) * exponent as usize;
    let mut counts = Vec::with_capacity(last + 1);
    counts.push(IBig::from(ways[0]).pow(exponent as usize));
    for total in 1..=last {
        let mut sum = IBig::ZERO;
        for &(back, &ways) in terms.iter().take_while(|(back, _)| *back <= total) {
            let factor = (i64::from(exponent) + 1) * back as i64 - total as i64;
            sum += &counts[total - back] * (factor * i64::from(ways));
        }
        counts.push(sum / (total as u32 * ways[0]));
    }
    counts
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    /// Throws the dice in every way, one fight after another.
    fn by_counting(fights: u32, line: &[u32; 11]) -> Vec<(u64, Fraction)> {
        let mut counts = BTreeMap::from([(0_u64, UBig::from(1_u8))]);
        for _ in 0..fights {
            let mut next = BTreeMap::<u64, UBig>::new();
            for (total, count) in &counts {
                for column in (0..6).flat_map(|first| (0..6).map(move |second| first + second)) {
                    *next.entry(total + u64::from(line[column])).or_default() += count;
                }
            }
            counts = next;
        }
        let throws = counts.values().sum();
        counts.into_iter().map(|(total, count)| (total, Fraction::new(count, &throws))).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1813), ..ProptestConfig::default() })]

        #[test]
        fn any_chart_gives_what_counting_every_throw_gives(line in prop::array::uniform11(0_u32..9), fights in 1_u32..16) {
            prop_assert_eq!(Losses::over(fights, &line).chances, by_counting(fights, &line));
        }
    }

    #[test]
    fn a_line_with_one_figure_is_certain() {
        let losses = Losses::over(7, &[2; 11]);
        assert_eq!((losses.mean.to_string(), losses.chances.len()), ("14".into(), 1));
        assert_eq!((losses.chances[0].0, losses.chances[0].1.to_string()), (14, "1".into()));
    }

    #[test]
    fn a_chart_of_great_losses_allows_fewer_fights() {
        let mut rules = Rules::default();
        rules.chart.rows[10].weaker_cavalry = 1_000;
        assert!(Odds::over(10, &rules).is_ok());
        assert!(Odds::over(11, &rules).unwrap_err().cure.contains("from 1 to 10."));
    }
}
