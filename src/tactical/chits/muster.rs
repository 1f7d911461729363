//! A campaign's brigades as stands with drawn strengths. The roster, the result form and the fight all begin here.

use super::rules::{ARMS, Rules};
use crate::{
    rules::Ratio,
    tactical::{
        Dice, FormUnit, TableSetup, UnitForm,
        conversion::{self, Part},
    },
};

const NOTE: &str = "For a battery, give its hits. A stand with 1 or 2 markers is shaken, and with 3 routed.";

/// The counters are the first of the battle's dice, so every paper and the fight agree on them.
pub fn stands<'a>(setup: &'a TableSetup, rules: &Rules, dice: &mut Dice) -> UnitForm<'a> {
    let parts = conversion::parts(setup, |brigade| rules.conversion.men[brigade.arm as usize]);
    let drawn = |part: Part<'a>| {
        let arm = part.brigade.arm;
        FormUnit {
            guns: None,
            name: part.name(),
            kind: ARMS[arm as usize].0.into(),
            strength: rules.conversion.strength(rules.forces.draw(arm, dice), arm, part.men) as u32,
            part,
        }
    };
    let form = UnitForm::new(["point of CV", "points of CV"], NOTE, parts.into_iter().map(drawn).collect());
    UnitForm { hides_strengths: true, lasting: Ratio(rules.conversion.lasting.into(), 100), ..form }
}
