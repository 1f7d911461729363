//! What each body's written plan asks of it this turn.

use super::{
    Aim,
    record::Deed,
    table::{Stand, Table},
};
use crate::tactical::{
    chits::rules::{Formation, Nerve},
    geometry::{Base, Point},
};

/// A body leaves its route with the enemy so near, and a supporting one stays where it is with him twice as far.
const MET: f32 = 10.0;
const THERE: f32 = 2.5;
/// The most that a body wheels in a turn: the cosine and sine of 15°.
const WHEEL: (f32, f32) = (0.965_925_8, 0.258_819_04);

#[derive(Clone, Copy, Debug)]
pub struct March {
    /// From its nearest stand to the nearest enemy that is not in retreat.
    pub enemy: f32,
    pub attacks: bool,
    /// None if it stays where it is.
    pub goal: Option<Point>,
    /// The middle of its front after this turn. None if the stands must each find the way round water or mountains.
    pub front: Option<Point>,
}

impl Table<'_> {
    pub fn march_of(&mut self, body: usize) -> March {
        let side = self.bodies[body].side;
        let own = || self.here().filter(move |(_, stand)| stand.body == body);
        let to_enemy = |at: Point| self.nearest_enemy(side, at).map(|enemy| enemy.base.centre.distance(at));
        let enemy = own().filter_map(|(_, stand)| to_enemy(stand.base.centre)).fold(f32::INFINITY, f32::min);
        let is_free = |&(who, stand): &(usize, &Stand)| {
            let is_firing = stand.troop.is_deployed_guns() && self.guns_stay(who);
            let can_move = stand.troop.nerve() == Nerve::Steady && stand.troop.formation != Formation::Square;
            stand.on_plan && can_move && !self.is_in_melee(who) && !is_firing
        };
        let free: Vec<_> = own().filter(is_free).map(|(who, _)| who).collect();
        let stays = March { enemy, attacks: false, goal: None, front: None };
        if self.turn < self.bodies[body].plan.from_turn || own().next().is_none() {
            return stays;
        }
        self.commit(body, enemy);
        let attacks = self.bodies[body].plan.aim == Aim::Attack;
        let Some(middle) = self.middle_of(&free, self.bodies[body].facing) else { return March { attacks, ..stays } };
        let goal = self.goal_of(body, middle, enemy);
        let is_open = |from: Point, to: Point| self.ways.is_open(&self.layout.scenery, from, to);
        let front = goal.filter(|&goal| {
            let ahead = middle.toward(goal).unwrap_or_default() * middle.distance(goal).min(1.5 * MET);
            is_open(middle, goal)
                && free.iter().map(|&who| self.stands[who].base.centre).all(|at| is_open(at, at + ahead))
        });
        March { enemy, attacks, goal, front: front.and_then(|goal| self.advance(body, &free, middle, goal)) }
    }

    /// A body that waits goes over to the attack when its plan says so.
    fn commit(&mut self, body: usize, enemy: f32) {
        let is_driven_back = |stand: &Stand| stand.lost() > 0 && !stand.is_standing();
        let is_time = match self.bodies[body].plan.aim {
            Aim::Support => self.is_joined && enemy > 2.0 * MET,
            Aim::Reserve => self.of_side(self.bodies[body].side).any(is_driven_back),
            Aim::Attack | Aim::Hold => false,
        };
        if is_time {
            let plan = &mut self.bodies[body].plan;
            (plan.aim, plan.via) = (Aim::Attack, Vec::new());
            self.record.push(Deed::Committed { body });
        }
    }

    /// Where the body's front would be if these stands were in their places. Those that lag hold it back.
    fn middle_of(&self, stands: &[usize], facing: Point) -> Option<Point> {
        Point::middle(stands.iter().map(|&who| self.stands[who].base.centre - self.layout.units[who].offset(facing)))
    }

    fn goal_of(&mut self, body: usize, middle: Point, enemy: f32) -> Option<Point> {
        let via = &mut self.bodies[body].plan.via;
        let passed = via.iter().take_while(|point| enemy < MET || point.distance(middle) < THERE).count();
        via.drain(..passed);
        let (facing, side, plan) = (self.bodies[body].facing, self.bodies[body].side, &self.bodies[body].plan);
        if !plan.via.is_empty() || plan.aim != Aim::Attack {
            return plan.via.first().copied();
        }
        let Some(nearest) = self.nearest_enemy(side, middle).map(|stand| stand.base.centre) else {
            return Some(plan.objective).filter(|objective| objective.distance(middle) > THERE);
        };
        // With enemy straight ahead it keeps its direction, so that bodies side by side stay so.
        let far = middle.distance(nearest);
        let lane = Base::strip(middle, middle + facing * (far + MET), MET);
        let is_ahead = self.of_side(side.enemy()).any(|stand| stand.is_standing() && lane.overlaps(&stand.base));
        let ahead = middle + facing * far;
        Some(if is_ahead && self.ways.is_open(&self.layout.scenery, middle, ahead) { ahead } else { nearest })
    }

    /// It wheels toward its goal, and goes at the pace of its slowest.
    fn advance(&mut self, body: usize, stands: &[usize], middle: Point, goal: Point) -> Option<Point> {
        let (facing, wanted) = (self.bodies[body].facing, middle.toward(goal)?);
        let turned = match facing.dot(wanted) {
            ahead if ahead >= WHEEL.0 || ahead < 0.0 => wanted,
            _ => facing.turned((WHEEL.0, WHEEL.1 * facing.right().dot(wanted).signum())),
        };
        self.bodies[body].facing = turned;
        let pace =
            |&who: &usize| self.rules.movement.plain(self.stands[who].troop.arm, self.stands[who].troop.formation);
        let far = stands.iter().map(pace).fold(middle.distance(goal), f32::min);
        Some(self.middle_of(stands, turned)? + wanted * far * if turned == wanted { 1.0 } else { 0.6 })
    }
}
