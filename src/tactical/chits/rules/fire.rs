//! Musketry and guns.

use super::{Aspect, Formation, inches};
use crate::{
    tactical::{Dice, Figures, referee::Working},
    words,
};

#[derive(Clone, Debug)]
pub struct Fire {
    pub pips_to_a_die: i32,
    pub leftover: Leftover,
    /// Each range, and the highest face that hits at it.
    pub muskets: [(f32, i32); 3],
    /// Each range, the dice of one gun, and the lowest face that hits.
    pub guns: [(f32, i32, i32); 4],
    /// What a hit counts for on a square, or along a line or column.
    pub dense: i32,
    /// Fire is along a stand if it goes no farther across than this for each inch of its length.
    pub slant: f32,
}

/// What becomes of the pips that make no whole die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leftover {
    Rolled,
    Dropped,
    Rounded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub formation: Formation,
    pub aspect: Aspect,
    /// The fire runs along its length.
    pub along: bool,
}

impl Target {
    /// The morale tests that so many hits call for, besides that for the first loss to guns.
    pub fn tests(self, hits: i32) -> i32 {
        if self.aspect == Aspect::Front && self.formation == Formation::Line { 0 } else { hits }
    }
}

impl Fire {
    pub fn read(figures: &mut Figures<'_>) -> Self {
        let muskets = [("short", 2, 4), ("medium", 4, 3), ("long", 6, 2)].map(|(band, range, hits)| {
            let range = inches(figures, &format!("musketry.{band}.range"), range, "The end of this range");
            (range, figures.number(&format!("musketry.{band}.hits"), hits, 0..=6, "A die hits on this or less"))
        });
        let bands = [("canister", 3, 4, 3), ("short", 6, 3, 4), ("medium", 12, 3, 5), ("long", 18, 3, 6)];
        let guns = bands.map(|(band, range, dice, hits)| {
            (
                inches(figures, &format!("guns.{band}.range"), range, "◇ The end of this range"),
                figures.number(&format!("guns.{band}.dice"), dice, 0..=12, "◇ The dice of each gun"),
                figures.number(&format!("guns.{band}.hits"), hits, 1..=6, "◇ A die hits on this or more"),
            )
        });
        let leftovers = [("roll", Leftover::Rolled), ("drop", Leftover::Dropped), ("round", Leftover::Rounded)];
        let slant = "◇ Fire is along a stand's length if it slants across by this percentage or less";
        Self {
            pips_to_a_die: figures.number("musketry.pips", 6, 1..=12, "The points of CV that make one die"),
            leftover: figures.choice("musketry.leftover", leftovers, "◇ What is done with the pips left over"),
            muskets,
            guns,
            dense: figures.number("fire.dense", 2, 1..=4, "What a hit counts on a square, or along a line or column"),
            slant: figures.number("fire.slant", 50, 0..=100, slant) as f32 / 100.0,
        }
    }

    pub fn musket_range(&self) -> f32 {
        self.muskets.iter().map(|band| band.0).fold(0.0, f32::max)
    }

    pub fn gun_range(&self) -> f32 {
        self.guns.iter().map(|band| band.0).fold(0.0, f32::max)
    }

    /// Guns on a hill fire over a friend who is nearer to them than to the target.
    pub fn clears(on_a_hill: bool, friend: f32, range: f32) -> bool {
        on_a_hill && friend < range - friend
    }

    /// The hits, as they count.
    pub fn musketry(&self, cv: i32, range: f32, target: Target, dice: &mut Dice, working: &mut Working) -> i32 {
        let Some(&(_, most)) = self.muskets.iter().find(|band| range <= band.0) else { return 0 };
        let (whole, pips) = (cv / self.pips_to_a_die, cv % self.pips_to_a_die);
        working.note(format_args!("CV {cv}: whole dice {whole}, pips left over {pips}."));
        let one_more = pips > 0
            && match self.leftover {
                Leftover::Dropped => false,
                Leftover::Rounded => 2 * pips >= self.pips_to_a_die,
                Leftover::Rolled => {
                    let roll = dice.die(self.pips_to_a_die as u32);
                    let gives = if roll <= pips { "one more die" } else { "no more dice" };
                    working.note(format_args!("Rolled {roll} for the pips: {gives}."));
                    roll <= pips
                }
            };
        working.note(format_args!("At {range}\" a die hits on {most} or less."));
        self.throw(whole + i32::from(one_more), |face| face <= most, target, dice, working)
    }

    /// The hits, as they count.
    pub fn cannonade(&self, guns: i32, range: f32, target: Target, dice: &mut Dice, working: &mut Working) -> i32 {
        let Some(&(_, each, least)) = self.guns.iter().find(|band| range <= band.0) else { return 0 };
        working.note(format_args!("At {range}\" each gun has {each} dice, which hit on {least} or more."));
        self.throw(guns * each, |face| face >= least, target, dice, working)
    }

    fn throw(
        &self,
        count: i32,
        hits: impl Fn(i32) -> bool,
        target: Target,
        dice: &mut Dice,
        working: &mut Working,
    ) -> i32 {
        let hits = dice.hits(count as u32, hits) as i32;
        working.note(format_args!("Of {}, {hits} hit.", words::count(count, "die", "dice")));
        let why = match target {
            _ if hits == 0 => return 0,
            Target { formation: Formation::Square, .. } => "on a square",
            Target { along: true, .. } => "along its length",
            _ => return hits,
        };
        working.note(format_args!("Each hit counts {} {why}.", self.dense));
        hits * self.dense
    }
}
