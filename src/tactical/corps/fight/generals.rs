//! Where the generals ride, and whom they can reach.

use super::{
    record::Deed,
    table::{TOUCH, Table},
    turn::Turn,
};
use crate::tactical::{
    corps::rules::{Action, State},
    geometry::Point,
};

impl Table<'_> {
    /// Puts a general somewhere for no pips.
    pub fn carry(&mut self, who: usize, to: Point) {
        self.commands[who].general = Some(to);
        self.record.push(Deed::Rode { who, to, paid: false });
    }

    /// Where one move toward a goal would bring him, if he may make one and still have `spare` pips.
    pub fn ride_toward(&self, turn: &Turn, goal: Point, spare: i32) -> Option<Point> {
        let (command, movement) = (&self.commands[turn.who], &self.rules.movement);
        let from = command.general?;
        let is_pinned = || self.enemies(command.side).any(|it| it.base.distance_to(from) <= movement.general_again);
        if turn.pips < self.rules.command.cost(Action::Ride) + spare || (turn.has_ridden && is_pinned()) {
            return None;
        }
        let next = self.ways.next(&self.scenery, from, goal);
        let to = from + from.toward(next)? * from.distance(next).min(movement.general);
        Some(to).filter(|&to| to != from && self.ways.is_open(&self.scenery, from, to))
    }

    pub fn ride(&mut self, turn: &mut Turn, to: Point) {
        turn.pips -= self.rules.command.cost(Action::Ride);
        turn.has_ridden = true;
        self.commands[turn.who].general = Some(to);
        self.record.push(Deed::Rode { who: turn.who, to, paid: true });
    }

    fn reach_of(&self, corps: usize) -> f32 {
        if self.commands[corps].must_touch { TOUCH } else { self.rules.command.reach }
    }

    pub fn is_in_reach(&self, stand: usize) -> bool {
        let it = &self.stands[stand];
        self.commands[it.corps].general.is_some_and(|at| it.base.distance_to(at) <= self.reach_of(it.corps))
    }

    /// Touching it, from behind.
    fn beside(&self, stand: usize) -> Point {
        let base = &self.stands[stand].base;
        base.centre - base.facing * (base.depth / 2.0 + TOUCH / 2.0)
    }

    /// The middle of some stands, a little to their rear.
    fn among(&self, stands: impl Iterator<Item = usize>) -> Option<Point> {
        Point::middle(stands.map(|stand| self.beside(stand)))
    }

    /// Pays for something that a brigade is to do, riding within reach of it first if he must. False if he cannot.
    pub fn command(&mut self, turn: &mut Turn, stand: usize, action: Action) -> bool {
        let (cost, reach) = (self.rules.command.cost(action), self.reach_of(turn.who));
        if !self.is_in_reach(stand) {
            let idle = self.steady_stands(turn.who).into_iter().filter(|stand| !turn.busy.contains(stand));
            let goals = self.among(idle).into_iter().chain([self.beside(stand)]);
            let mut rides = goals.filter_map(|goal| self.ride_toward(turn, goal, cost));
            let Some(to) = rides.find(|&to| self.stands[stand].base.distance_to(to) <= reach) else { return false };
            self.ride(turn, to);
        }
        if turn.pips < cost {
            return false;
        }
        turn.pips -= cost;
        turn.busy.push(stand);
        true
    }

    /// The brigades that have a fair chance to rally, the likeliest first.
    pub fn worth_rallying(&self, corps: usize) -> Vec<usize> {
        let troop = |stand: usize| &self.stands[stand].troop;
        let trouble = |&stand: &usize| troop(stand).casualties + i32::from(troop(stand).state == State::Routed);
        let is_worth = |stand: &usize| {
            let it = &self.stands[*stand];
            it.is_on_table() && it.is_beaten() && !self.rules.is_spent(&it.troop) && trouble(stand) <= 4
        };
        let mut beaten: Vec<_> = self.commands[corps].stands.clone().filter(is_worth).collect();
        beaten.sort_by_key(trouble);
        beaten
    }

    /// Gives the brigades that he tried to rally.
    pub fn rally(&mut self, turn: &mut Turn) -> Vec<usize> {
        let mut tried = self.worth_rallying(turn.who);
        tried.retain(|&stand| self.stands[stand].is_on_table() && self.try_to_rally(turn, stand).is_some());
        tried
    }

    fn try_to_rally(&mut self, turn: &mut Turn, stand: usize) -> Option<()> {
        let cost = self.rules.command.cost(Action::Single);
        let touches = |at: &Point| self.stands[stand].base.distance_to(*at) <= TOUCH;
        if !touches(&self.commands[turn.who].general?) {
            let to = self.ride_toward(turn, self.beside(stand), cost).filter(touches)?;
            self.ride(turn, to);
        }
        turn.pips = Some(turn.pips - cost).filter(|&left| left >= 0)?;
        self.attempt_rally(stand);
        Some(())
    }

    /// With a pip to spare, he keeps up with his corps.
    pub fn follow(&mut self, turn: &mut Turn) {
        let goal = self.among(self.steady_stands(turn.who).into_iter());
        let is_far = |goal: &Point| self.commands[turn.who].general.is_some_and(|at| at.distance(*goal) > 2.5);
        if let Some(to) = goal.filter(is_far).and_then(|goal| self.ride_toward(turn, goal, 0)) {
            self.ride(turn, to);
        }
    }
}
