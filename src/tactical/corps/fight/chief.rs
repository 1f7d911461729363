//! The chief: his ride round the army with new orders.

use super::{
    record::{Deed, Pips},
    table::{TOUCH, Table, least},
    turn::Turn,
};
use crate::tactical::{corps::rules::Order, geometry::Point};

impl Table<'_> {
    pub fn lead_army(&mut self, turn: &mut Turn) {
        let side = self.commands[turn.who].side;
        let mut errands: Vec<_> = self.corps_of(side).filter(|&corps| self.needs_the_chief(corps)).collect();
        while let Some(at) = self.commands[turn.who].general {
            let far = |&place: &usize| self.commands[errands[place]].general.map_or(f32::MAX, |it| it.distance(at));
            let Some(corps) = least(0..errands.len(), far).map(|place| errands.remove(place)) else { break };
            let cost = self.rules.command.cost_of_orders(self.commands[turn.who].quality, self.commands[corps].quality);
            if !self.join(turn, corps) || turn.pips < cost {
                return;
            }
            if let Some(order) = self.new_order(corps) {
                turn.pips -= cost;
                self.give_order(corps, order);
            } else if errands.is_empty() && turn.pips > cost && self.commands[corps].lost_turn_on == self.hour {
                let mut handed = self.begin_turn(corps, turn.pips - cost, Pips::FromTheChief);
                self.lead_corps(&mut handed);
                return;
            }
        }
        self.keep_up(turn);
    }

    fn needs_the_chief(&self, corps: usize) -> bool {
        let command = &self.commands[corps];
        command.general.is_some()
            && self.has_a_chip(corps)
            && (command.lost_turn_on == self.hour || self.new_order(corps).is_some())
    }

    /// Whether he gets to touch the corps commander.
    fn join(&mut self, turn: &mut Turn, corps: usize) -> bool {
        while let (Some(chief), Some(general)) = (self.commands[turn.who].general, self.commands[corps].general) {
            if chief.distance(general) <= TOUCH {
                return true;
            }
            let beside = general + general.toward(chief).unwrap_or_default() * (0.9 * TOUCH);
            let goal = if self.ways.is_open(&self.scenery, general, beside) { beside } else { general };
            let Some(to) = self.ride_toward(turn, goal, 0) else { break };
            self.ride(turn, to);
        }
        false
    }

    /// With no errand, he stays behind the middle of his army.
    fn keep_up(&mut self, turn: &mut Turn) {
        let commands = self.corps_of(self.commands[turn.who].side).map(|corps| &self.commands[corps]);
        let goal = Point::middle(commands.filter_map(|corps| Some(corps.general? + corps.home * 5.0)));
        if let Some(to) = goal.and_then(|goal| self.ride_toward(turn, self.clamp(goal), 0)) {
            self.ride(turn, to);
        }
    }

    fn clamp(&self, point: Point) -> Point {
        let size = self.setup.inches();
        Point::new(point.x.clamp(TOUCH, size.x - TOUCH), point.y.clamp(TOUCH, size.y - TOUCH))
    }

    /// A corps holds the board on which its commander stands.
    pub fn give_order(&mut self, corps: usize, order: Order) {
        let board = self.setup.board_inches();
        let middle = |inches: f32| ((inches / board).floor() + 0.5) * board;
        let objective = match self.commands[corps].general.map(|at| self.clamp(at)) {
            Some(at) if order == Order::Hold => Point::new(middle(at.x), middle(at.y)),
            _ => self.commands[corps].objective,
        };
        (self.commands[corps].order, self.commands[corps].objective) = (order, objective);
        self.record.push(Deed::Ordered { corps, order, objective });
    }

    fn new_order(&self, corps: usize) -> Option<Order> {
        self.wanted_order(corps).filter(|&order| order != self.commands[corps].order)
    }
}
