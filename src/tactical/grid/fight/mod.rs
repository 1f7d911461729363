//! The program as both players, turn by turn.
//!
//! Each step is written into a record, from which come the story and the maps, and against which the tests check the
//! rules.

mod charges;
mod judgement;
mod marches;
mod nerve;
mod picture;
mod player;
mod reach;
mod story;
mod table;
mod victory;

use self::{
    table::{Deed, Fate, Place, Table},
    victory::Ending,
};
use super::{
    battle::Battle,
    muster,
    rules::{Rules, Type},
};
use crate::{
    engine::BattleReport,
    fault::Result,
    forces::{BrigadeState, Side},
    tactical::{Account, Dice, Figured, Fought, OwnBattle, TableSetup, check_size, conversion::Harm, scene::Scene},
};

pub fn fight(setup: &TableSetup, dice: &mut Dice, account: Account) -> Result<Fought> {
    let rules = Rules::with(&setup.changes);
    let mustered = muster::units(setup, &rules);
    check_size(mustered.len(), "units", "Put more men in a unit with the figures grid.scale.men.")?;
    let battle = muster::battle(setup, rules, &mustered);
    let mut table = Table::new(&battle, dice);
    Ok(table.fight(account).in_men(mustered.iter().enumerate().map(|(at, unit)| (unit.part, table.toll(at))).collect()))
}

pub fn own_battle(battle: Battle) -> OwnBattle {
    let sides = battle.sides.clone();
    let fight = Box::new(move |dice: &mut Dice, account| Table::new(&battle, dice).fight(account));
    OwnBattle { sides, counted_in: "figures", fight }
}

impl Table<'_> {
    /// Its losses are in figures.
    fn fight(&mut self, account: Account) -> Fought {
        let (ending, maps) = self.play(account);
        let story = (account >= Account::Story).then(|| story::tell(self, ending));
        Fought {
            report: BattleReport { winner: ending.winner, story, ..BattleReport::default() },
            maps,
            moves: self.turn,
            lost: Side::BOTH.map(|side| self.figures_lost(side)),
            combats: self.record.iter().filter(|deed| matches!(deed, Deed::Fought { .. })).count() as u32,
        }
    }

    fn play(&mut self, account: Account) -> (Ending, Vec<Scene>) {
        let (mut first, mut maps) = (self.battle.first.unwrap_or_else(|| self.roll_for_first()), Vec::new());
        self.set_up(first);
        loop {
            let start = self.record.len();
            self.turn += 1;
            self.record.push(Deed::Turn(self.turn));
            let ending = [first, first.enemy()].into_iter().find_map(|side| {
                self.play_side(side);
                self.bring_on(side);
                self.ending(side != first && self.turn >= self.battle.turns)
            });
            if account == Account::StoryAndMaps {
                maps.push(picture::of(self, start));
            }
            if let Some(ending) = ending {
                return (ending, maps);
            }
            if self.rules.rolls_every_turn {
                first = self.roll_for_first();
            }
        }
    }

    fn roll_for_first(&mut self) -> Side {
        let (one, other) = self.dice.pair_until(|one, other| one != other);
        Side::BOTH[usize::from(other > one)]
    }

    fn set_up(&mut self, first: Side) {
        self.bring_on(first);
        self.bring_on(first.enemy());
        for gun in 0..self.units.len() {
            if self.troops[gun].of == Type::HeavyGun {
                self.record.push(Deed::Acts(gun));
                self.emplace(gun);
            }
        }
    }

    fn figures_lost(&self, side: Side) -> u64 {
        let troops = self.of_side(side).map(|unit| self.troops[unit]);
        troops.filter(|troop| troop.of != Type::Baggage).map(|troop| troop.lost as u64).sum()
    }

    /// A unit that ends the day as it began leaves its brigade's state alone.
    fn toll(&self, unit: usize) -> Harm {
        let (before, after) = (self.units[unit].troop, self.troops[unit]);
        let state = match self.places[unit] {
            Place::Gone(Fate::Routed | Fate::Destroyed | Fate::Taken) => Some(BrigadeState::Routed),
            _ if after.disordered == before.disordered => None,
            _ => Some(if after.disordered { BrigadeState::Shaken } else { BrigadeState::Formed }),
        };
        Harm { lost: after.lost as u32, of: before.figures as u32, state }
    }
}

#[cfg(test)]
mod tests;
