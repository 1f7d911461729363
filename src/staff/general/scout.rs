//! The headquarters rides where it will see most. It is quick, and nothing can befall it (rule 2.5).

use super::{
    atlas::{Atlas, March},
    situation::Other,
};
use crate::{ground::Square, view::commander::CommanderView};

/// It stays within this many squares of one of its corps.
const ESCORT: u16 = 1;
/// However far it can see, only so many squares about it are thought of.
const FARTHEST: u16 = 3;
/// Of an army's corps, so many of the nearest to the objective are ridden with.
const VANGUARD: usize = 6;
/// Where staff officers ride very fast, only so many rides are thought of.
const MOST_RIDES: usize = 100;

/// `camps` are the squares that his corps are bound for, and `others` the corps and garrisons that he knows of near them.
pub fn ride(view: &CommanderView, atlas: &mut Atlas, objective: Square, camps: &[Square], others: &[Other]) -> March {
    let (map, from, sight) = (&view.map, view.headquarters.square, view.rules.sight.squares);
    let camps = &camps[..camps.len().min(VANGUARD)];
    let enemies: Vec<_> = others.iter().filter(|other| !other.friendly).map(|other| other.square).collect();
    let (distances, from_base) = (atlas.distances_to(objective), atlas.distances_to(view.base));
    let sees = |from: Square, square: Square| from.range(square) <= sight && map.line_is_clear(from, square);
    // The enemy is to be looked for by the objective, where he was last seen, and on the roads beyond.
    let interest = |square: Square| {
        let near = (2.0 - distances.days_from(square)).max(0.0);
        let by_enemy = enemies.iter().any(|enemy| enemy.range(square) <= 1);
        let beyond = from_base.days_from(square) >= from_base.days_from(objective);
        near * (1.0 + f32::from(by_enemy) + f32::from(beyond) + f32::from(map.has_road(square)))
    };
    let mut unwatched: Vec<_> = camps.iter().flat_map(|&camp| map.around(camp, ESCORT + sight.min(FARTHEST))).collect();
    unwatched.sort_unstable();
    unwatched.dedup();
    let unwatched: Vec<_> = (unwatched.into_iter().map(|square| (square, interest(square))))
        .filter(|&(square, interest)| interest > 0.0 && !camps.iter().any(|&camp| sees(camp, square)))
        .collect();
    let worth = |march: &March| {
        let astray = camps.iter().map(|camp| camp.range(march.end).saturating_sub(ESCORT)).min().unwrap_or(0);
        let seen = unwatched.iter().filter(|&&(square, _)| astray == 0 && sees(march.end, square));
        seen.map(|(_, interest)| interest).sum::<f32>() - f32::from(astray) * 100.0 - distances.days_from(march.end)
    };
    let rides = atlas.marches_from(from, true);
    let open = rides.iter().step_by(rides.len().div_ceil(MOST_RIDES));
    let open = open.filter(|march| !march.legs.iter().any(|leg| enemies.contains(&leg.to)));
    let best = open.map(|march| (worth(march), march)).reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.map_or(March { end: from, legs: Vec::new(), forced: false }, |(_, march)| march.clone())
}
