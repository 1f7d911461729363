//! The quick model: a table battle settled from the two sides' strength alone.

use std::collections::BTreeMap;

use super::{Dice, Fought, TableCorps, TableSetup};
use crate::{
    engine::{
        BattleReport,
        report::{Casualties, ReportedLoss},
    },
    forces::{Brigade, BrigadeId, BrigadeState, Grade, Points, Quality, Side},
    rules::Luck,
};

/// The figures below, in words.
pub const STATEMENT: &str = "One table battle in eight is drawn. In the rest, each side's chance goes by the cube of its \
    strength. Strength is men, with a tenth more for class A or a gifted corps commander, a tenth less for class C or a \
    poor one, half for the shaken and nothing for the routed. The winner loses 6% of the smaller side's men and the \
    loser 12%, or each 9% in a draw, a point at a time from brigades picked by their size. A brigade that loses two \
    points is shaken, and one that loses four is routed.";

const DRAWN: f32 = 1.0 / 8.0;
/// In hundredths of the smaller side's men.
const WINNER_LOSES: u64 = 6;
const LOSER_LOSES: u64 = 12;
const DRAW_COSTS: u64 = 9;
const SHAKEN_BY: u32 = 2;
const ROUTED_BY: u32 = 4;
/// Points are so small in some scenarios that a loss is dealt out in no more than this many lots.
const MOST_LOTS: u64 = 200;

/// That the first side wins a battle that is not drawn.
pub fn chance(strengths: [u64; 2]) -> f32 {
    let [first, second] = strengths.map(|strength| strength.max(1) as f32);
    let ratio = second / first;
    1.0 / (1.0 + ratio * ratio * ratio)
}

pub fn fight(setup: &TableSetup, luck: &mut Luck) -> BattleReport {
    let strengths = Side::BOTH
        .map(|side| brigades(setup, side).map(|(corps, _, brigade)| strength(brigade, corps.commander.quality)).sum());
    let winner = (luck.fraction() >= DRAWN).then(|| Side::BOTH[usize::from(luck.fraction() >= chance(strengths))]);
    let men = Side::BOTH.map(|side| brigades(setup, side).map(|(.., it)| u64::from(it.men)).sum::<u64>());
    let mut losses = Vec::new();
    for side in Side::BOTH {
        let share = winner.map_or(DRAW_COSTS, |winner| if winner == side { WINNER_LOSES } else { LOSER_LOSES });
        losses.extend(deal_out(setup, side, men[0].min(men[1]) * share / 100, luck));
    }
    // Where the winner's loss would be all that he has, as with one small brigade, nobody has won.
    let is_left = |&side: &Side| men[side.index()] > men_lost(setup, side, &losses);
    BattleReport { winner: winner.filter(is_left), losses, ..BattleReport::default() }
}

/// In place of a game that the program cannot play move by move. Its fortunes follow from the battle's dice.
pub fn fought(setup: &TableSetup, dice: &mut Dice) -> Fought {
    let thrown = [(); 4].map(|()| dice.die(1 << 16).to_string());
    let report = fight(setup, &mut Luck::from_words(&thrown.each_ref().map(String::as_str)));
    Fought { lost: Side::BOTH.map(|side| men_lost(setup, side, &report.losses)), report, ..Fought::default() }
}

fn brigades(setup: &TableSetup, side: Side) -> impl Iterator<Item = (&TableCorps, BrigadeId, &Brigade)> {
    setup
        .side(side)
        .corps
        .iter()
        .flat_map(|corps| corps.brigades.iter().map(move |(id, brigade)| (corps, *id, brigade)))
}

fn men_lost(setup: &TableSetup, side: Side, losses: &[ReportedLoss]) -> u64 {
    let lost: BTreeMap<_, _> = losses.iter().map(|loss| ((loss.corps, loss.brigade), loss.casualties)).collect();
    let of_one = |(corps, id, brigade): (&TableCorps, BrigadeId, &Brigade)| match lost.get(&(corps.id, id)) {
        Some(&Casualties::New(points)) => u64::from(brigade.loss_of_points(points, setup.points).men),
        _ => 0,
    };
    brigades(setup, side).map(of_one).sum()
}

fn strength(brigade: &Brigade, commander: Quality) -> u64 {
    let class = match brigade.grades.class {
        Grade::A => 11,
        Grade::B => 10,
        Grade::C => 9,
    };
    let led = match commander {
        Quality::Gifted => 11,
        Quality::Average => 10,
        Quality::Poor => 9,
    };
    let halves = match brigade.state {
        BrigadeState::Formed => 2,
        BrigadeState::Shaken => 1,
        BrigadeState::Routed => 0,
    };
    u64::from(brigade.men) * class * led * halves / 200
}

fn deal_out(setup: &TableSetup, side: Side, men: u64, luck: &mut Luck) -> Vec<ReportedLoss> {
    let points = setup.points;
    // Each brigade, with all the men up to and including its own.
    let (mut listed, mut all_men) = (Vec::new(), 0);
    for (corps, id, brigade) in brigades(setup, side) {
        all_men += u64::from(brigade.men);
        listed.push((all_men, corps.id, id, brigade));
    }
    let lot = (men / u64::from(points.infantry) / MOST_LOTS).clamp(1, u32::MAX.into()) as u32;
    let (mut lost, mut dealt) = (BTreeMap::<_, u32>::new(), 0);
    while dealt < men {
        let man = luck.below(all_men);
        let place = listed.partition_point(|&(up_to, ..)| up_to <= man);
        let Some((.., brigade)) = listed.get(place) else { break };
        let so_far = lost.entry(place).or_default();
        *so_far = so_far.saturating_add(lot);
        dealt += u64::from(brigade.arm.men_to_a_point(points)) * u64::from(lot);
    }
    let report = |(place, lost): (usize, u32)| {
        let (_, corps, id, brigade) = listed[place];
        let state = match lost {
            ROUTED_BY.. => Some(BrigadeState::Routed),
            SHAKEN_BY.. if brigade.state == BrigadeState::Formed => Some(BrigadeState::Shaken),
            _ => None,
        };
        let casualties = Casualties::New(Points(lost).min(brigade.points_left(points)));
        ReportedLoss::new(corps, id, casualties, state)
    };
    lost.into_iter().map(report).collect()
}
