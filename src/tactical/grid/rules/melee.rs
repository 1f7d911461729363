//! Melee, pikes and prisoners.

use super::{Rules, Special, Throw, Troop};
use crate::tactical::{Dice, referee::Working};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub attacker_lost: i32,
    /// By each unit in the square.
    pub defenders_lost: [i32; 2],
    pub attacker_is_beaten: bool,
}

impl Rules {
    pub fn has_pikes(&self, troop: &Troop) -> bool {
        troop.of.carries_pikes() && !troop.in_rough && !troop.disordered && troop.figures >= self.pikes.least_figures
    }

    pub fn may_counter_charge(&self, troop: &Troop) -> bool {
        troop.of.has(Special::CounterCharge) && !troop.disordered
    }

    fn has_lost_its_block(&self, troop: &Troop, working: &mut Working) -> bool {
        let has_lost_pikes = troop.of.carries_pikes() && !self.has_pikes(troop);
        if has_lost_pikes {
            working.note(format_args!("The pikes of the {} count for nothing.", troop.of.name()));
        }
        has_lost_pikes && troop.of.has(Special::PikeBlock)
    }

    pub fn attack(&self, troop: &Troop, working: &mut Working) -> Throw {
        let is_loose = self.has_lost_its_block(troop, working);
        let needs = if is_loose { self.pikes.without_block[0] } else { self.of(troop.of).attack };
        working.note(format_args!("Attacking, the {}: {needs}+.", troop.of.name()));
        Throw { dice: self.dice_of(troop), needs }
    }

    pub fn defence(&self, troop: &Troop, attacker: &Troop, working: &mut Working) -> Throw {
        let is_loose = self.has_lost_its_block(troop, working);
        let mut needs = if is_loose { self.pikes.without_block[1] } else { self.of(troop.of).defend };
        working.note(format_args!("Defending, the {}: {needs}+.", troop.of.name()));
        if self.has_pikes(troop) && self.has_pikes(attacker) {
            needs -= working.factor("against pikes", -self.pikes.worse_against_pikes);
        }
        if attacker.double_pay && troop.of.has(Special::PikeBlock) {
            needs -= working.factor("against double-pay men", (needs - self.pikes.against_double_pay).min(0));
        }
        Throw { dice: self.dice_of(troop), needs }
    }

    /// All strike at once, as they stood before it. The attacker's dice are thrown first.
    pub fn melee(
        &self,
        attacker: &mut Troop,
        defenders: &mut [Troop],
        is_counter_charged: bool,
        dice: &mut Dice,
        working: &mut Working,
    ) -> Clash {
        let (before, stood) = (*attacker, defenders.to_vec());
        let defenders_lost = self.strike(self.attack(&before, working), defenders, dice, working);
        let mut hits = 0;
        for troop in &stood {
            let Throw { dice: count, needs } =
                if is_counter_charged { self.attack(troop, working) } else { self.defence(troop, &before, working) };
            hits += dice.hits(count as u32, |face| face >= needs) as i32;
            working.note(format_args!("Dice at the {}: {count}, needing {needs}+.", before.of.name()));
        }
        let attacker_lost = self.take_hits(attacker, hits, working);
        let pikes = (self.has_pikes(&before), stood.iter().any(|troop| self.has_pikes(troop)));
        let attacker_is_beaten = match (attacker_lost - defenders_lost.iter().sum::<i32>(), pikes) {
            (0, (attacking, defending)) if attacking != defending => {
                working.note("It is a tie, and pikes drive off an enemy without them.");
                defending
            }
            (0, _) => {
                working.note("It is a tie.");
                self.tie_beats_attacker
            }
            (more, _) => more > 0,
        };
        Clash { attacker_lost, defenders_lost, attacker_is_beaten }
    }

    /// How many of its losses in a melee are taken alive. `troop` is as the melee left it.
    pub fn prisoners(&self, troop: &Troop, lost: i32, dice: &mut Dice, working: &mut Working) -> i32 {
        let needs = self.prisoner_on[usize::from(self.is_at_half(troop))];
        working.note(format_args!("A die for each figure lost: {lost}, needing {needs}+."));
        dice.hits(lost as u32, |face| face >= needs) as i32
    }
}
