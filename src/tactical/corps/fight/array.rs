//! A corps drawn up for battle: each brigade's post, and its place in the line.

use super::table::Table;
use crate::{
    forces::Arm,
    tactical::{corps::rules::Order, geometry::Point},
};

/// A brigade that is no fresher than this is kept out of the fight.
const HURT: f32 = 0.7;
/// Farther than this from the enemy a corps marches freely. Nearer, none gets over a move ahead of its fellows.
const DRESSES_AT: f32 = 22.0;
const STRIDE: f32 = 4.5;
/// From one brigade's centre to the next in the line, and from the last to the cavalry.
const FILE: f32 = 4.3;
const WING: f32 = 5.0;
/// How far ahead a brigade steers, and how much of an enemy corps the line is dressed on.
const LOOKS: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Post {
    FirstLine,
    Reserve,
    /// Too hurt to be risked again, short of an assault.
    Rear,
    Horse,
    Guns,
}

/// A corps as its commander sees it before he moves it.
pub struct Array {
    reserve: Vec<usize>,
    /// How near the enemy its first line may come this turn.
    pub front: f32,
    /// Brigades, each with the point to steer for that keeps it in its place.
    pub files: Vec<(usize, Point)>,
    /// The enemies that its brigades are making for.
    pub claims: Vec<Point>,
}

impl Table<'_> {
    /// Half the fresh infantry waits in reserve, until the assault. A quarter does where whole corps are in reserve.
    pub fn array(&self, corps: usize) -> Array {
        let mut line = self.steady_stands(corps);
        line.retain(|&stand| self.stands[stand].troop.arm == Arm::Infantry && !self.is_hurt(stand));
        line.sort_by(|&one, &other| self.gap_to_the_enemy(one).total_cmp(&self.gap_to_the_enemy(other)));
        let share = if self.is_a_great_battle() { 4 } else { 2 };
        let kept = if self.commands[corps].order == Order::Attack { 0 } else { line.len() / share };
        let reserve = line.split_off(line.len() - kept);
        let mean = line.iter().map(|&stand| self.gap_to_the_enemy(stand)).sum::<f32>() / line.len().max(1) as f32;
        let limits = [Some(mean.min(DRESSES_AT) - STRIDE), self.supports_from(corps), self.bombards_from(corps)];
        let front = limits.into_iter().flatten().fold(0.0, f32::max);
        Array { files: self.files(corps, line, &reserve).unwrap_or_default(), reserve, front, claims: Vec::new() }
    }

    pub fn post(&self, stand: usize, array: &Array) -> Post {
        match self.stands[stand].troop.arm {
            Arm::Artillery => Post::Guns,
            _ if self.is_hurt(stand) && self.order_of(stand) != Order::Attack => Post::Rear,
            Arm::Cavalry => Post::Horse,
            Arm::Infantry if array.reserve.contains(&stand) => Post::Reserve,
            Arm::Infantry => Post::FirstLine,
        }
    }

    fn is_hurt(&self, stand: usize) -> bool {
        self.freshness(&self.stands[stand]) <= HURT
    }

    pub fn gap_to_the_enemy(&self, stand: usize) -> f32 {
        let it = &self.stands[stand];
        self.nearest_enemy(it.side, it.base.centre).map_or(f32::MAX, |enemy| it.base.gap(&enemy.base))
    }

    /// Abreast in the order that they stand, so that none crosses another's front or masks the guns.
    fn files(&self, corps: usize, mut line: Vec<usize>, reserve: &[usize]) -> Option<Vec<(usize, Point)>> {
        let (at, steady) = (|stand: usize| self.stands[stand].base.centre, self.steady_stands(corps));
        let of_arm = |arm| steady.iter().copied().filter(move |&stand| self.stands[stand].troop.arm == arm);
        line.extend(of_arm(Arm::Artillery));
        let (side, middle) = (self.commands[corps].side, Point::middle(line.iter().map(|&stand| at(stand)))?);
        let enemy = self.nearest_enemy(side, middle)?;
        let his = self.enemies(side).filter(|body| body.corps == enemy.corps).map(|body| body.base.centre);
        let target = Point::middle(his.filter(|at| at.distance(enemy.base.centre) <= LOOKS))?;
        let way = middle.toward(target).filter(|_| self.ways.is_open(&self.scenery, middle, target))?;
        let aside = |stand: usize| (at(stand) - middle).dot(way.right());
        line.sort_by(|&one, &other| aside(one).total_cmp(&aside(other)));
        let end = (line.len() - 1) as f32 * FILE / 2.0;
        let abreast = line.iter().enumerate().map(|(place, &stand)| (stand, place as f32 * FILE - end));
        let wings = of_arm(Arm::Cavalry).map(|stand| (stand, (end + WING).copysign(aside(stand))));
        let files = abreast.chain(wings).chain(reserve.iter().map(|&stand| (stand, aside(stand))));
        let steer = |(stand, file): (usize, f32)| {
            // One that is nearly level with the enemy turns in on him instead.
            let ahead = Some((target - at(stand)).dot(way).min(LOOKS)).filter(|&ahead| ahead > LOOKS / 4.0)?;
            Some((stand, at(stand) + way.right() * (file - aside(stand)) + way * ahead))
        };
        Some(files.filter_map(steer).collect())
    }
}
