//! Changing a map that is in play (rule 10.5).

use super::{Map, Town};
use crate::ground::{Border, Square};

impl Map {
    /// False if the legend has no such mark.
    pub fn set_terrain(&mut self, square: Square, mark: char) -> bool {
        let Some(place) = self.legend.iter().position(|terrain| terrain.mark == mark) else { return false };
        let index = self.index(square);
        self.terrain[index] = place as u8;
        self.lay_slants_again();
        self.forget_bridges_with_no_road();
        true
    }

    /// Every road that crosses one of these sides. The rest of a slanting road keeps its squares.
    pub fn lift_roads(&mut self, sides: &[Border]) {
        let is_lifted = |step: &[Square]| Border::between(step[0], step[1]).is_some_and(|side| sides.contains(&side));
        for (from, to) in self.slants.clone() {
            let squares = self.trace(from, to);
            if squares.windows(2).any(is_lifted) {
                self.slants.remove(&(from, to));
                squares.chunk_by(|&one, &next| !is_lifted(&[one, next])).for_each(|left| self.lay_through(left));
            }
        }
        for [one, other] in sides.iter().map(|side| side.squares()) {
            self.bits(one, other).into_iter().for_each(|(index, bit)| self.roads[index] &= !bit);
        }
        self.lay_slants_again();
        self.forget_bridges_with_no_road();
    }

    /// In as few straight lines as keep to just these squares.
    fn lay_through(&mut self, mut squares: &[Square]) {
        while squares.len() > 1 {
            let keeps_to_them = |&last: &usize| self.trace(squares[0], squares[last]) == squares[..=last];
            let last = (1..squares.len()).rfind(keeps_to_them).unwrap_or(1);
            self.lay_road(squares[0], squares[last]);
            squares = &squares[last..];
        }
    }

    fn forget_bridges_with_no_road(&mut self) {
        self.broken_bridges = self.broken_bridges.iter().copied().filter(|&side| self.road_crosses(side)).collect();
    }

    /// With its walls.
    pub fn remove_town(&mut self, square: Square) -> Option<Town> {
        self.fortresses.remove(&square);
        self.towns.iter().position(|town| town.square == square).map(|place| self.towns.remove(place))
    }
}
