//! The program as both players: the corps game, move by move on the table.
//!
//! Each step is written into a record, from which come the story and the maps, and against which the tests check the
//! rules.

mod aims;
mod array;
mod blinds;
mod charges;
mod chief;
mod combats;
mod generals;
mod manoeuvre;
mod moving;
mod news;
mod odds;
mod picture;
mod plan;
mod record;
mod routs;
mod sectors;
mod shooting;
mod story;
mod table;
mod turn;

use self::{
    record::Deed,
    table::{Command, Place, Stand, Table},
};
use super::rules::{Chip, Drawn, Hat, Rules, State};
use crate::{
    engine::{BattleReport, report::ReportedLoss},
    fault::Result,
    forces::{Points, Side},
    tactical::{Account, Dice, Figured, Fought, TableSetup, check_size, scene::Scene},
};

pub fn fight(setup: &TableSetup, dice: &mut Dice, account: Account) -> Result<Fought> {
    let brigades: usize = setup.corps().map(|(_, corps)| corps.brigades.len().max(1)).sum();
    check_size(brigades, "brigades", "Settle it on the chart, or take some corps out.")?;
    let rules = Rules::with(&setup.changes);
    let mut table = Table::new(setup, &rules, dice);
    let (given_up, maps) = table.play(account);
    let losses = table.stands.iter().filter_map(Stand::loss).collect();
    let story = (account >= Account::Story).then(|| story::tell(&table, given_up));
    Ok(Fought {
        report: BattleReport { winner: Side::victor(given_up), losses, story, ..BattleReport::default() },
        maps,
        moves: table.hour.into(),
        lost: Side::BOTH.map(|side| table.men_lost(side)),
        combats: table.record.iter().filter(|deed| matches!(deed, Deed::Fought { .. } | Deed::Caught { .. })).count()
            as u32,
    })
}

impl Table<'_> {
    /// Gives whether each side has given up, and a map of each move if they are wanted.
    fn play(&mut self, account: Account) -> ([bool; 2], Vec<Scene>) {
        let (mut given_up, mut maps) = ([false; 2], Vec::new());
        Side::BOTH.into_iter().for_each(|side| self.share_out_the_front(side));
        self.place_blinds();
        while self.hour < self.setup.moves() && given_up == [false; 2] {
            let start = self.record.len();
            self.play_a_move();
            if account == Account::StoryAndMaps {
                maps.push(picture::of(self, start));
            }
            given_up = Side::BOTH.map(|side| self.beaten(side)).map(|(beaten, all)| self.rules.gives_up(beaten, all));
        }
        (given_up, maps)
    }

    fn play_a_move(&mut self) {
        self.hour += 1;
        self.record.push(Deed::Move(self.hour));
        let commanders = (0..self.commands.len()).map(|who| (self.commands[who].quality, self.has_a_chip(who)));
        let mut hat = Hat::new(commanders);
        let mut chips = hat.chips.clone();
        self.dice.shuffle(&mut chips);
        for chip in chips {
            self.draw(&mut hat, chip);
        }
        for stand in 0..self.stands.len() {
            self.set_state(stand, self.stands[stand].troop.state.after_the_move());
        }
    }

    fn draw(&mut self, hat: &mut Hat, chip: Chip) {
        let may_jump = |drawn: Drawn, who: usize| {
            let Command { side, quality, is_tactical, blind, .. } = self.commands[who];
            drawn.lets_jump(side, quality, is_tactical && blind.is_some())
        };
        match hat.take(chip) {
            Some(Drawn::Acts(who)) => self.take_turn(who),
            Some(Drawn::LosesTurn(who)) => self.lose_turn(who),
            Some(drawn) => {
                let first = (0..self.commands.len())
                    .find(|&who| !hat.has_moved(who) && may_jump(drawn, who) && self.gains_by_haste(who));
                if let Some(who) = first.filter(|&who| hat.jump(who)) {
                    self.take_turn(who);
                }
            }
            None => {}
        }
    }

    /// A side's beaten brigades, and all that it has. Those that are still to come count with the rest.
    fn beaten(&self, side: Side) -> (usize, usize) {
        let brigades = self.stands.iter().filter(|stand| stand.side == side);
        (brigades.clone().filter(|stand| stand.is_beaten()).count(), brigades.count())
    }

    fn men_lost(&self, side: Side) -> u64 {
        let lost = |stand: &Stand<'_>| stand.brigade.loss_of_points(stand.points_lost(), self.setup.points).men;
        self.stands.iter().filter(|stand| stand.side == side).map(|stand| u64::from(lost(stand))).sum()
    }
}

impl Stand<'_> {
    fn points_lost(&self) -> Points {
        let marked = (self.troop.casualties - self.began_with).min(self.points);
        Points(if self.place == Place::Lost { self.points } else { marked } as u32)
    }

    fn loss(&self) -> Option<ReportedLoss> {
        let state = if self.place == Place::Lost { State::Routed } else { self.troop.state };
        state.reported(self.id, self.brigade, self.points_lost())
    }
}

#[cfg(test)]
mod tests;
