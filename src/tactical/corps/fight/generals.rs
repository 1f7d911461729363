//! Where the generals ride, and whom they can reach.

use super::{
    record::Deed,
    table::{TOUCH, Table, least},
    turn::Turn,
};
use crate::tactical::{corps::rules::Action, geometry::Point};

/// A brigade with an enemy this near may soon have to test its morale.
const UNDER_FIRE: f32 = 16.0;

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

    /// The brigades that have a fair chance to rally, the shaken first, and of those the likeliest.
    pub fn worth_rallying(&self, corps: usize) -> Vec<usize> {
        let is_worth = |&stand: &usize| {
            let it = &self.stands[stand];
            // Routers take him far from his corps, so he wants a better chance with them.
            let worst = if self.is_routed(stand) { 4 } else { 6 };
            it.is_on_table()
                && it.is_beaten()
                && !self.rules.is_spent(&it.troop)
                && self.needed_to_rally(stand) <= worst
        };
        let mut beaten: Vec<_> = self.commands[corps].stands.clone().filter(is_worth).collect();
        beaten.sort_by_cached_key(|&stand| (self.is_routed(stand), self.needed_to_rally(stand)));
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

    /// With a pip to spare, he steadies a brigade that is hurt and under fire, or else keeps up with his corps.
    pub fn follow(&mut self, turn: &mut Turn) {
        let wavering = self.steady_stands(turn.who).into_iter().filter(|&stand| {
            let it = &self.stands[stand];
            it.troop.casualties > 0 && self.has_enemy_within(it.side, UNDER_FIRE, &it.base)
        });
        let attached = least(wavering, |&stand| self.freshness(&self.stands[stand])).map(|stand| self.beside(stand));
        let is_far = |goal: &Point| self.commands[turn.who].general.is_some_and(|at| at.distance(*goal) > 2.5);
        let goal = attached.or_else(|| self.among(self.steady_stands(turn.who).into_iter()).filter(is_far));
        if let Some(to) = goal.and_then(|goal| self.ride_toward(turn, goal, 0)) {
            self.ride(turn, to);
        }
    }
}
