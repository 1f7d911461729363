//! Which of a theatre's victory towns to go for (rule 17.1).

use std::collections::BTreeMap;

use super::{
    aims::{Aim, Aims},
    atlas::Atlas,
    wing::MOST_CORPS,
};
use crate::{
    ground::Square,
    view::{commander::CommanderView, holdings::Terms},
};

/// The towns that he keeps in mind at once.
const MOST_TOWNS: usize = 8;
/// The dearest town on points, against one that he must hold to win.
const ON_POINTS: f32 = 0.8;
/// An enemy seen within so many squares, and so many days, threatens a town.
const THREAT: (u16, u32) = (3, 2);
/// Added to the days of the march, so that a near trifle does not outweigh a far prize.
const PATIENCE: f32 = 2.0;

/// None if no town that counts can be reached.
pub fn aims(view: &CommanderView, terms: &Terms, atlas: &mut Atlas) -> Option<Aims> {
    let camps: Vec<_> = view.in_the_field().take(MOST_CORPS).map(|(_, square)| atlas.distances_to(square)).collect();
    let known: BTreeMap<_, _> = view.holdings.towns.iter().map(|town| (town.square, town)).collect();
    let worths = worths(view, terms);
    let dearest = worths.values().copied().fold(f32::MIN_POSITIVE, f32::max);
    let weigh = |(square, worth): (Square, f32)| {
        let marches: Vec<_> =
            camps.iter().filter(|camp| camp.reaches(square)).map(|camp| camp.days_from(square)).collect();
        let days = (!marches.is_empty()).then(|| marches.iter().sum::<f32>() / marches.len() as f32)?;
        let [holder, garrison] = known.get(&square).map_or([None; 2], |town| [town.holder, town.garrison]);
        let is_ours = holder == Some(view.side);
        let is_threatened = || {
            view.enemy_sightings().any(|seen| seen.square.range(square) <= THREAT.0 && seen.day + THREAT.1 >= view.day)
        };
        // Walls make a town both slow to take and slow to lose.
        let walls = if garrison.is_some() { 0.4 } else { 1.0 };
        let need = match is_ours {
            false => 1.0,
            true if is_threatened() => 0.7,
            true => 0.1,
        };
        let aim = Aim { square, worth: worth / dearest, owned: holder.map_or(0.5, |_| f32::from(is_ours)) };
        Some((worth * need * walls / (PATIENCE + days), aim))
    };
    let mut towns: Vec<_> = worths.into_iter().filter_map(weigh).collect();
    towns.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    let towns: Vec<_> = towns.into_iter().take(MOST_TOWNS).map(|(_, aim)| aim).collect();
    Some(Aims { objective: towns.first()?.square, towns })
}

/// He needs every one of his own towns, but any one of the enemy's will balk him.
fn worths(view: &CommanderView, terms: &Terms) -> BTreeMap<Square, f32> {
    let mut worths = BTreeMap::<Square, f32>::new();
    for side in [view.side, view.side.enemy()] {
        let towns = terms.hold[side.index()].as_ref().map_or(&[][..], |hold| &hold.towns);
        let worth = if side == view.side { 1.0 } else { 1.0 / towns.len() as f32 };
        towns.iter().for_each(|&town| *worths.entry(town).or_default() += worth);
    }
    if let Some(points) = &terms.points {
        let most = points.towns.values().copied().fold(1, u32::max) as f32;
        for (&town, &points) in &points.towns {
            *worths.entry(town).or_default() += ON_POINTS * points as f32 / most;
        }
    }
    worths
}
