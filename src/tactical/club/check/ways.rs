//! Where guns and wagons may go, and the way back from a melee.

use super::{Checker, so_many};
use crate::{
    tactical::club::{
        hex::Hex,
        limit::{Level, Limit},
        position::{Fact, Ground, Kind, Unit, men},
    },
    words,
};

impl<'a> Checker<'a, '_> {
    pub fn guns(&mut self, unit: &'a Unit) {
        if let Some(hex) = unit.entered().chain([unit.at]).find(|&hex| self.position.ground_at(hex) == Ground::Chateau)
        {
            self.breach(Limit::Chateau, [unit], [], format!("Guns have entered the chateau at {hex}."));
        }
    }

    pub fn wagon(&mut self, unit: &'a Unit) {
        let (start, at) = (unit.start(), unit.at);
        let is_escort = |other: &Unit| other.kind == Kind::Cavalry && other.start().distance(start) <= 1;
        let why = if unit.entered().next().is_none() {
            return;
        } else if unit.has(Fact::TakenByInfantry) {
            format!("It was plundered by infantry and must stay put, but has moved from {start}.")
        } else if unit.has(Fact::TakenByCavalry) && !self.position.near(at, 1, unit.side).any(is_escort) {
            format!("It has moved from {start} to {at} without cavalry in or next to its hex all the way.")
        } else {
            return;
        };
        self.breach(Limit::Wagon, [unit], [], why);
    }

    /// A retreat is blocked if every way back is shut. That is a breach if one is shut only by those who may not.
    pub fn retreat(&mut self, hex: Hex) {
        let position = self.position;
        let defenders = position.at(hex).filter(|unit| unit.kind.fights());
        let Some(side) = defenders.clone().next().map(|unit| unit.side) else { return };
        let attackers: Vec<_> = position.assaulting(hex).collect();
        let mut ways: Vec<_> = position.at(hex).filter_map(|unit| unit.retreat).collect();
        if ways.is_empty() && !attackers.is_empty() {
            let is_away = |&way: &Hex| attackers.iter().all(|attacker| attacker.at.distance(way) > 1);
            ways.extend(hex.neighbours().filter(is_away).filter(|&way| position.is_passable(way)));
        }
        ways.sort();
        ways.dedup();
        let blockers = |way| position.at(way).filter(move |unit| unit.side != side);
        if ways.iter().any(|&way| blockers(way).next().is_none()) {
            return;
        }
        let men = men(defenders.clone());
        let are_too_many = self.level == Level::Third && men >= self.rules.retreat;
        let may_not = |unit: &Unit| !unit.kind.fights() || (unit.kind == Kind::Skirmishers && are_too_many);
        ways.retain(|&way| blockers(way).all(may_not));
        let offenders: Vec<_> = ways.iter().flat_map(|&way| blockers(way)).collect();
        let kinds = [(Kind::Officer, "officers"), (Kind::Wagon, "wagons"), (Kind::Skirmishers, "skirmishers")];
        let who = kinds.iter().filter(|(kind, _)| offenders.iter().any(|unit| unit.kind == *kind)).map(|(_, who)| who);
        let why = format!(
            "Only {} at {} block the retreat of {} from {hex}.",
            words::list(who),
            words::list(&ways),
            so_many(men)
        );
        self.breach(Limit::Retreat, offenders, defenders, why);
    }
}
