//! How a general weighs one force against another.

use super::table::{Stand, Table};
use crate::{
    forces::{Arm, Side},
    tactical::geometry::Point,
};

/// Corps this near one another are in the same fight.
pub const SAME_FIGHT: f32 = 22.0;

impl Table<'_> {
    /// From 1 for a brigade with no casualties to nought for one that they rout.
    pub fn freshness(&self, stand: &Stand<'_>) -> f32 {
        1.0 - stand.troop.casualties as f32 / self.rules.rout[stand.troop.arm as usize] as f32
    }

    /// Of some of a side's corps, in fresh brigades.
    fn strength(&self, side: Side, counts: impl Fn(usize) -> bool) -> f32 {
        let stands = self.corps_of(side).filter(|&corps| counts(corps)).flat_map(|it| self.commands[it].stands.clone());
        stands.map(|stand| &self.stands[stand]).filter(|it| !it.is_beaten()).map(|it| self.freshness(it)).sum()
    }

    pub fn odds_in_all(&self, side: Side) -> f32 {
        self.strength(side, |_| true) / self.strength(side.enemy(), |_| true).max(0.5)
    }

    /// Each corps has the help of those that are near the other.
    pub fn odds_between(&self, own: usize, enemy: usize) -> f32 {
        let [own, enemy] = [[own, enemy], [enemy, own]].map(|[one, other]| {
            let is_near = |at: Point| self.commands[other].general.is_some_and(|it| it.distance(at) <= SAME_FIGHT);
            let counts = |corps: usize| corps == one || self.commands[corps].general.is_some_and(is_near);
            self.strength(self.commands[one].side, counts)
        });
        own / enemy.max(0.5)
    }

    /// The long range of its heaviest guns, if it has any that are not beaten.
    pub fn range_of_guns(&self, corps: usize) -> Option<f32> {
        let stands = self.stands[self.commands[corps].stands.clone()].iter();
        let guns = stands.filter(|it| it.troop.arm == Arm::Artillery && !it.is_beaten());
        guns.map(|it| self.rules.artillery.long[it.troop.heft()]).reduce(f32::max)
    }

    /// Each side has more corps than can stand abreast on a table of three boards.
    pub fn is_a_great_battle(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.corps_of(side).count() > 3)
    }

    /// Whether the enemy will give up when the move ends, as things stand.
    pub fn is_winning(&self, side: Side) -> bool {
        let (beaten, all) = self.beaten(side.enemy());
        self.rules.gives_up(beaten, all)
    }
}
