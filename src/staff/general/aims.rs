//! What the commander is fighting for.

use std::cmp::Reverse;

use super::{
    atlas::{Atlas, Distances},
    prizes,
};
use crate::{
    ground::{Map, Square},
    view::commander::CommanderView,
};

/// The days that he gives himself to take a place, beyond those of the march.
const GRACE: u32 = 3;
/// With no enemy found, he searches so many of the towns farthest from his base, in turn.
const SEARCHED: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Aims {
    /// Where the army is bound.
    pub objective: Square,
    /// The places that count tonight.
    pub towns: Vec<Aim>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    pub square: Square,
    /// 1 for a town that can win the campaign.
    pub worth: f32,
    /// 1 if it is his side's, 0 if the enemy's, and a half if nobody's or he does not know.
    pub owned: f32,
}

impl Aims {
    pub fn of(view: &CommanderView, atlas: &mut Atlas) -> Self {
        let named = view.holdings.victory.as_ref().and_then(|terms| prizes::aims(view, terms, atlas));
        named.unwrap_or_else(|| Self::at(own_choice(view, atlas)))
    }

    pub fn at(objective: Square) -> Self {
        Self { objective, towns: vec![Aim { square: objective, worth: 1.0, owned: 0.5 }] }
    }
}

/// Where the scenario names no town: first the middle of the map, then the enemy, and then wherever he may be.
fn own_choice(view: &CommanderView, atlas: &mut Atlas) -> Square {
    let (map, camp) = (&view.map, view.in_the_field().next().map_or(view.base, |(_, square)| square));
    let to_camp = atlas.distances_to(camp);
    let middle = middle(map, &to_camp).unwrap_or(camp);
    let (to_base, to_middle) = (atlas.distances_to(view.base), atlas.distances_to(middle));
    let errand = if to_middle.reaches(view.base) { to_middle.days_from(view.base) as u32 + GRACE } else { GRACE };
    let enemies = || view.enemy_sightings().filter(|seen| to_camp.reaches(seen.square));
    if view.day < errand || enemies().any(|seen| to_middle.days_from(seen.square) <= 1.0) {
        return middle;
    }
    if let Some(seen) = enemies().min_by_key(|seen| (Reverse(seen.day), seen.square.distance_squared(camp))) {
        return seen.square;
    }
    let mut places = places(map, &to_camp);
    places.sort_by(|one, other| to_base.days_from(*other).total_cmp(&to_base.days_from(*one)));
    places.truncate(SEARCHED);
    places.get((view.day / errand - 1) as usize % places.len().max(1)).copied().unwrap_or(middle)
}

/// The towns within reach. On a map with none, any square will do.
fn places(map: &Map, reach: &Distances) -> Vec<Square> {
    let is_open = |square: &Square| map.can_hold_a_corps(*square) && reach.reaches(*square);
    let towns: Vec<_> = map.towns().iter().map(|town| town.square).filter(is_open).collect();
    if towns.is_empty() { map.squares().filter(is_open).collect() } else { towns }
}

fn middle(map: &Map, reach: &Distances) -> Option<Square> {
    // In half squares, so that a map of even width has a middle.
    let off_centre =
        |square: &Square| Square::new(square.column * 2, square.row * 2).distance_squared(map.last_square());
    places(map, reach).into_iter().min_by_key(off_centre)
}
