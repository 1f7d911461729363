//! A town's cell has no room for the word "road", so a road that is drawn square by square seems to break at two towns.

use std::collections::BTreeSet;

use crate::{
    fault::Fault,
    ground::{Direction, Map, Square},
};

fn neighbours(square: Square) -> impl Iterator<Item = Square> {
    Direction::ALL.into_iter().filter_map(move |side| square.toward(side))
}

/// The steps from town to town that lead from a road to a road.
pub fn between_neighbours(map: &Map) -> Vec<(Square, Square)> {
    let mut towns: BTreeSet<_> = map.towns().iter().map(|town| town.square).collect();
    // A row of towns that leads nowhere is taken off, from its end.
    let mut doubtful = Vec::from_iter(towns.iter().copied());
    while let Some(town) = doubtful.pop() {
        if towns.contains(&town)
            && !map.has_road(town)
            && neighbours(town).filter(|next| towns.contains(next)).count() < 2
            && towns.remove(&town)
        {
            doubtful.extend(neighbours(town));
        }
    }
    let runs_past_both = |one, other| map.road_sides(one).any(|side| map.road_leaves(other, side));
    let (mut reached, mut steps) =
        (Vec::from_iter(towns.iter().copied().filter(|&town| map.has_road(town))), Vec::new());
    while let Some(town) = reached.pop() {
        if towns.remove(&town) {
            for next in neighbours(town).filter(|next| towns.contains(next) && !runs_past_both(town, *next)) {
                steps.push((town, next));
                reached.push(next);
            }
        }
    }
    steps
}

/// A road that ends in one town may have been meant to go on to the next.
pub fn dead_end(map: &Map) -> Option<Fault> {
    map.towns().iter().find_map(|town| {
        let exits = map.road_sides(town.square).count();
        let mut beside = neighbours(town.square).filter_map(|next| map.town_at(next));
        let next = beside.find(|next| exits == 1 && !map.has_road(next.square))?;
        let cause = format!("the road ends at {}, and does not go on to {}", town.name, next.name);
        Some(Fault::new(cause, "If it should, mark a road in that square too."))
    })
}
