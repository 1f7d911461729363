//! The program as both players. It writes every stand's action, then plays the turn's phases for both sides at once.

mod actions;
mod charges;
mod deploy;
mod layout;
mod melees;
mod moving;
mod nerve;
mod picture;
mod plans;
mod record;
mod shooting;
mod story;
mod table;

pub use self::layout::{Aim, Body, Layout, Plan, SPACING, Unit};
use self::{
    record::Deed,
    table::{Place, Stand, Table},
};
use super::{
    muster,
    rules::{Nerve, Rules},
};
use crate::{
    engine::BattleReport,
    fault::Result,
    files::limits,
    forces::{Arm, BrigadeState, Side},
    tactical::{Account, Dice, Figured, FormUnit, Fought, TableSetup, check_size},
};

/// After so many turns in which nothing is done, and with nobody still to come, the battle has died away.
const QUIET_TURNS: u32 = 3;

pub fn of_brigades<'a>(setup: &'a TableSetup, dice: &mut Dice, account: Account) -> Result<Fought> {
    let rules = Rules::with(&setup.changes);
    let form = muster::stands(setup, &rules, dice);
    let stands = &form.units;
    check_size(stands.len(), "stands", "Give each stand more men under chits.men, or settle it on the chart.")?;
    let cvs: Vec<_> = stands.iter().map(|stand| stand.strength as i32).collect();
    let layout = deploy::layout(setup, stands, &rules);
    let mut table = Table::new(&layout, &rules, &cvs, dice);
    let fought = table.play(account);
    let harm = |(unit, stand): (&FormUnit<'a>, &Stand)| {
        (unit.part, form.harm(stand.lost() as u32, unit.strength, stand.state()))
    };
    Ok(fought.in_men(stands.iter().zip(&table.stands).map(harm).collect()))
}

/// Its losses are counted in CV.
pub fn of_stands(layout: &Layout, rules: &Rules, dice: &mut Dice, account: Account) -> Fought {
    let cvs: Vec<_> = layout.units.iter().map(|unit| rules.forces.draw(unit.arm, dice)).collect();
    Table::new(layout, rules, &cvs, dice).play(account)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Writing,
    Formations,
    Artillery,
    Charges,
    Movement,
    Musketry,
    Melees,
    Threats,
}

impl Table<'_> {
    fn play(&mut self, account: Account) -> Fought {
        let (mut maps, mut quiet, mut given_up) = (Vec::new(), 0, [false; 2]);
        while self.turn < self.layout.turns && given_up == [false; 2] && quiet < QUIET_TURNS {
            let start = self.record.len();
            self.phases().into_iter().for_each(|phase| self.play_phase(phase));
            if account == Account::StoryAndMaps {
                maps.push(picture::of(self, start));
            }
            quiet = if self.record.len() > start + 1 || self.is_anyone_awaited() { 0 } else { quiet + 1 };
            given_up = Side::BOTH.map(|side| self.gives_up(side));
        }
        // A report holds only so many pictures. The last turn is always among them.
        let (every, mut left) = (maps.len().div_ceil(limits::MOVE_MAPS), maps.len());
        maps.retain(|_| {
            left -= 1;
            left % every == 0
        });
        let story = (account >= Account::Story).then(|| story::tell(self, given_up));
        Fought {
            report: BattleReport { winner: Side::victor(given_up), story, ..BattleReport::default() },
            maps,
            moves: self.turn,
            lost: Side::BOTH.map(|side| self.of_side(side).map(|stand| stand.lost() as u64).sum()),
            combats: self.record.iter().filter(|it| matches!(it, Deed::Fought { .. } | Deed::Caught { .. })).count()
                as u32,
        }
    }

    fn phases(&self) -> [Phase; 8] {
        use Phase::*;
        if self.rules.melee.after_musketry {
            [Writing, Formations, Artillery, Charges, Movement, Musketry, Melees, Threats]
        } else {
            [Writing, Formations, Artillery, Charges, Melees, Movement, Musketry, Threats]
        }
    }

    fn play_phase(&mut self, phase: Phase) {
        match phase {
            Phase::Writing => {
                self.turn += 1;
                self.record.push(Deed::Turn);
                self.break_off();
                self.write_actions();
            }
            Phase::Formations => self.reform_and_rally(),
            Phase::Artillery => self.fire(Arm::Artillery),
            Phase::Charges => self.charges(),
            Phase::Movement => self.movement(),
            Phase::Musketry => self.fire(Arm::Infantry),
            Phase::Melees => self.melees(),
            Phase::Threats => self.threats(),
        }
    }

    fn is_anyone_awaited(&self) -> bool {
        self.bodies.iter().any(|body| self.turn < body.plan.from_turn.max(body.arrives.unwrap_or(0)))
    }

    /// Stands that are still to come count with the rest.
    fn gives_up(&self, side: Side) -> bool {
        self.rules.gives_up(self.beaten(side), self.of_side(side).count())
    }

    fn beaten(&self, side: Side) -> usize {
        let is_beaten = |stand: &&Stand| match stand.place {
            Place::Coming | Place::OnTable => stand.troop.nerve() == Nerve::Routs,
            Place::Fled | Place::Chasing | Place::Destroyed => true,
        };
        self.of_side(side).filter(is_beaten).count()
    }
}

impl Stand {
    fn lost(&self) -> i32 {
        self.began.cv - self.troop.cv
    }

    /// As the result form has it. None if it ends as it began.
    fn state(&self) -> Option<BrigadeState> {
        match (self.place, self.troop.nerve()) {
            (Place::Fled | Place::Destroyed, _) | (_, Nerve::Routs) => Some(BrigadeState::Routed),
            _ if self.troop.markers == self.began.markers => None,
            (_, Nerve::Steady) => Some(BrigadeState::Formed),
            _ => Some(BrigadeState::Shaken),
        }
    }
}

#[cfg(test)]
mod tests;
