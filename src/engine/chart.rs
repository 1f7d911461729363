//! Rules 7.1, 7.2 and 20.11: battles settled on the chart.

use super::{Dice, Draft, Encounter, Event, Kind, Loss, Outcome, Settlement, Theatre, decision};
use crate::{
    fault::{Result, refuse},
    forces::{Arm, Points, Side, Strength},
    rules::{ChartDice, ChartRow, Count, Purpose, Ratio, Rules},
};

/// Rolls for each chart battle that does not wait for the umpire.
pub(super) fn settle_at_once(draft: &mut Draft) -> Result<()> {
    let chart = &draft.rules.chart;
    if chart.dice == ChartDice::Umpire || matches!(draft.dice, Dice::Hidden) {
        return Ok(());
    }
    let small = |battle: &Encounter| chart.ask_at.is_none_or(|limit| battle.corps.len() < limit as usize);
    let battles: Vec<_> =
        draft.waiting().filter(|battle| battle.kind == Kind::Chart && small(battle)).cloned().collect();
    battles.iter().try_for_each(|battle| settle(draft, battle, None))
}

pub(super) fn settle(draft: &mut Draft, battle: &Encounter, umpires_total: Option<i64>) -> Result<()> {
    let point = battle.point;
    let total =
        umpires_total.or_else(|| Some(draft.roll(Purpose::Chart { point })?.total().into())).unwrap_or_default();
    let Some((total, row)) = u8::try_from(total).ok().and_then(|total| Some((total, draft.rules.chart.row(total)?)))
    else {
        return refuse(format!("two dice cannot total {total}"), "Give a total from 2 to 12.");
    };
    let stronger = stronger(battle).unwrap_or_else(|| draft.roll_for_side(Purpose::Stronger { point }));
    let by = Settlement::Chart { total, umpires_dice: umpires_total.is_some() };
    let mut outcome = Outcome::new(&draft.rules, battle, None, by, losses(draft, battle, stronger, row));
    outcome.winner = [stronger, stronger.enemy()].into_iter().find(|&side| outcome.spares(battle, side));
    draft.record(Event::Settled { point, outcome: Box::new(outcome) });
    Ok(())
}

/// The umpire may send an even battle to the chart, which needs a stronger side. None leaves it to a die.
pub fn stronger(battle: &Encounter) -> Option<Side> {
    battle.odds.stronger.or(decision::stronger(battle.odds.tallies, Count::Both))
}

/// How far the stronger side's men outweigh the weaker's (rule 20.11).
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overwhelmed {
    Crushed,
    Surrenders,
}

impl Overwhelmed {
    pub fn of(men: Ratio, rules: &Rules) -> Option<Self> {
        let rules = Some(rules.manoeuvre.overwhelming).filter(|rules| rules.enabled)?;
        if men >= rules.surrenders_at {
            Some(Self::Surrenders)
        } else {
            (men >= rules.doubles_at).then_some(Self::Crushed)
        }
    }

    pub fn at(battle: &Encounter, stronger: Side, rules: &Rules) -> Option<Self> {
        let [more, fewer] = [stronger, stronger.enemy()].map(|side| battle.odds.tallies[side.index()].men);
        Self::of(Ratio(more, fewer.max(1)), rules)
    }
}

/// Every man is taken, and the stronger side loses none.
fn surrender(theatre: &Theatre, battle: &Encounter, side: Side) -> Vec<Loss> {
    let brigades =
        battle.of_side(side).flat_map(|entry| theatre[entry.corps].remaining().map(move |it| (entry.corps, it)));
    brigades
        .map(|(corps, (brigade, troops))| {
            let lost = Strength { men: troops.men, guns: troops.guns };
            Loss { corps, brigade, lost, prisoners: lost.men, state: troops.state }
        })
        .collect()
}

/// What one row of the chart costs these very brigades.
pub fn losses(theatre: &Theatre, battle: &Encounter, stronger: Side, row: ChartRow) -> Vec<Loss> {
    let weaker = stronger.enemy();
    let rules = &theatre.rules;
    let times = match Overwhelmed::at(battle, stronger, rules) {
        Some(Overwhelmed::Surrenders) => return surrender(theatre, battle, weaker),
        Some(Overwhelmed::Crushed) => 2,
        None => 1,
    };
    let mut losses: Vec<_> = [
        (Arm::Infantry, row.weaker_infantry),
        (Arm::Cavalry, row.weaker_cavalry),
        (Arm::Artillery, row.weaker_gunners),
    ]
    .into_iter()
    .flat_map(|(arm, points)| share(theatre, battle, weaker, arm, points * times))
    .collect();
    let points_of =
        |loss: &Loss| loss.lost.men.div_ceil(theatre[loss.corps][loss.brigade].arm.men_to_a_point(rules.points));
    let cap = if rules.chart.cap_losses { losses.iter().map(points_of).sum() } else { u32::MAX };
    losses.splice(..0, share(theatre, battle, stronger, Arm::Infantry, (row.stronger_infantry / times).min(cap)));
    losses
}

/// Rule 7.2.
fn share(theatre: &Theatre, battle: &Encounter, side: Side, arm: Arm, points: u32) -> Vec<Loss> {
    let brigades = battle.of_side(side).flat_map(|entry| {
        let of_the_arm = theatre[entry.corps].remaining().filter(|(_, brigade)| brigade.arm == arm);
        of_the_arm.map(move |(id, brigade)| ((entry, id, brigade.state), brigade))
    });
    let losses = Points(points).shared_among(brigades, theatre.rules.points, |(entry, ..)| !entry.in_contact);
    losses.into_iter().map(|((entry, id, state), lost)| Loss::new(entry.corps, id, lost, state)).collect()
}
