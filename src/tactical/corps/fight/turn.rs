//! One commander's turn, in the order that the rules give.

use super::{
    charges::Contact,
    record::{Deed, Pips},
    table::{Place, Table},
};
use crate::{
    forces::Side,
    tactical::{
        corps::rules::{Order, State},
        geometry::Base,
        referee::Working,
    },
};

pub struct Turn {
    pub who: usize,
    pub pips: i32,
    /// The general has moved.
    pub has_ridden: bool,
    /// The stands that have been given something to do.
    pub busy: Vec<usize>,
    pub contacts: Vec<Contact>,
}

impl Table<'_> {
    pub fn has_a_chip(&self, who: usize) -> bool {
        let command = &self.commands[who];
        let is_in_play = |stand: usize| matches!(self.stands[stand].place, Place::Waiting | Place::OnTable);
        match command.corps {
            Some(corps) => corps.arrival.on_move <= self.hour && command.stands.clone().any(is_in_play),
            None => self.setup.side(command.side).corps.iter().any(|corps| corps.arrival.on_move <= self.hour),
        }
    }

    /// A commander who may move early does so only to strike first, or to give orders in time.
    pub fn gains_by_haste(&self, who: usize) -> bool {
        let command = &self.commands[who];
        let can_strike = |stand: usize| {
            let can_charge = command.order == Order::Attack && self.can_charge(stand);
            (can_charge && self.charges_open_to(stand, f32::MAX).next().is_some()) || self.gun_target(stand).is_some()
        };
        command.corps.is_none()
            || command.blind.is_some_and(|blind| self.is_column(&blind))
            || command.stands.clone().any(can_strike)
            || !self.worth_rallying(who).is_empty()
    }

    pub fn take_turn(&mut self, who: usize) {
        let command = &self.commands[who];
        let is_chief = who < Side::BOTH.len();
        let on_a_blind = !is_chief && (command.blind.is_some() || command.general.is_none());
        let pips = self.rules.command.pips(command.quality, on_a_blind, self.dice, &mut Working::quiet());
        let mut turn = self.begin_turn(who, pips, Pips::Rolled);
        if is_chief {
            return self.lead_army(&mut turn);
        }
        self.recall_pursuers(who);
        let rallied = self.lead_corps(&mut turn);
        self.test_the_unsteady(who, &rallied);
    }

    /// His guns may still fire, and his shaken and routed brigades still test.
    pub fn lose_turn(&mut self, who: usize) {
        self.commands[who].lost_turn_on = self.hour;
        self.begin_turn(who, 0, Pips::None);
        self.recall_pursuers(who);
        self.fire_guns(who, None);
        self.test_the_unsteady(who, &[]);
    }

    pub fn begin_turn(&mut self, who: usize, pips: i32, source: Pips) -> Turn {
        self.record.push(Deed::Turn { who, pips, source });
        Turn { who, pips, has_ridden: false, busy: Vec::new(), contacts: Vec::new() }
    }

    /// Gives the brigades that he tried to rally.
    pub fn lead_corps(&mut self, turn: &mut Turn) -> Vec<usize> {
        let corps = turn.who;
        match (self.commands[corps].general, self.commands[corps].blind) {
            (None, _) => self.come_on(corps),
            (Some(centre), None) => {
                let facing = -self.commands[corps].home;
                self.put_down(corps, Base { centre, facing, width: self.rules.blinds.width, depth: 0.0 });
            }
            _ => {}
        }
        self.spot(corps);
        self.lead_blind(turn);
        if self.commands[corps].blind.is_some() {
            return Vec::new();
        }
        self.halt_if_broken(turn);
        self.fire_guns(corps, Some(turn));
        self.order_charges(turn);
        self.manoeuvre(turn);
        self.fire_muskets(turn);
        self.fight_contacts(std::mem::take(&mut turn.contacts));
        self.seize_opportunities(corps);
        let rallied = self.rally(turn);
        if rallied.is_empty() {
            self.follow(turn);
        }
        rallied
    }

    /// The share of its brigades that are shaken, routed or destroyed.
    pub fn beaten_share(&self, corps: usize) -> f32 {
        let stands = &self.stands[self.commands[corps].stands.clone()];
        stands.iter().filter(|stand| stand.is_beaten()).count() as f32 / stands.len().max(1) as f32
    }

    /// The one change of orders that a corps commander may make himself.
    fn halt_if_broken(&mut self, turn: &mut Turn) {
        let (corps, rules) = (turn.who, &self.rules.command);
        let command = &self.commands[corps];
        let (cost, Some(general)) = (rules.halt[command.quality as usize], command.general) else { return };
        let mut stands = self.stands[command.stands.clone()].iter().filter(|stand| stand.is_on_table());
        if command.order == Order::Attack
            && self.beaten_share(corps) >= 0.5
            && turn.pips >= cost
            && stands.all(|stand| stand.base.distance_to(general) <= rules.halt_reach)
        {
            turn.pips -= cost;
            self.give_order(corps, Order::Halt);
        }
    }

    pub fn steady_stands(&self, corps: usize) -> Vec<usize> {
        self.commands[corps].stands.clone().filter(|&stand| self.stands[stand].is_steady()).collect()
    }

    pub fn is_routed(&self, stand: usize) -> bool {
        self.stands[stand].troop.state == State::Routed
    }
}
