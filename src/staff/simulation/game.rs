//! One whole campaign in one theatre, played in memory by the real engine.

use super::{
    Player, Tally, Trial,
    tally::Ending,
    terms::{Tenure, Terms},
};
use crate::{
    engine::{self, Command, Dice, Kind, Theatre},
    fault::Result,
    forces::Side,
    rules::{Luck, Secret},
    staff::general::Atlas,
    tactical::{Account, TableSetup, play::fight_waiting, quick},
};

pub struct Game<'a> {
    trial: &'a Trial,
    terms: &'a Terms,
    theatre: Theatre,
    secret: Secret,
    luck: Luck,
    /// The side whose wins are counted first: the program's, if it has a rival.
    counted_first: Side,
    tally: Tally,
}

impl<'a> Game<'a> {
    pub fn new(trial: &'a Trial, terms: &'a Terms, number: u64) -> Self {
        let seed = format!("game {number} of {}", trial.seed);
        let changes_sides = trial.rival != Player::Program && number % 2 == 1;
        Self {
            trial,
            terms,
            theatre: terms.start.clone(),
            secret: Secret::from_seed(&seed),
            luck: Luck::from_words(&[&seed, &terms.start.name]),
            counted_first: if changes_sides { Side::Second } else { Side::First },
            tally: Tally::default(),
        }
    }

    pub fn play(mut self, atlas: &mut Atlas) -> Result<Tally> {
        let (mut days, mut tenure, mut won) = (0, Tenure::default(), None);
        while days < self.terms.days && won.is_none() {
            self.play_day(atlas)?;
            self.count_encounters();
            (days, won) = (days + 1, self.terms.result(&self.theatre, &mut tenure));
        }
        if let Some((Some(side), _)) = won {
            self.tally.wins[usize::from(side != self.counted_first)] = 1;
        }
        self.tally.endings.insert(won.map_or(Ending::Unfinished, |(_, ending)| ending), 1);
        self.tally.lengths.insert(days, 1);
        Ok(self.tally)
    }

    fn play_day(&mut self, atlas: &mut Atlas) -> Result<()> {
        let (theatre, dice) = (&mut self.theatre, Dice::Keyed(&self.secret));
        for army in theatre.army_ids() {
            let player = if theatre[army].side == self.counted_first { Player::Program } else { self.trial.rival };
            player.write(theatre, army, self.terms.objective, atlas, &mut self.luck)?;
        }
        engine::play(theatre, Command::PlayDay, dice)?;
        loop {
            let Some(battle) = theatre.waiting().next() else { return Ok(()) };
            let point = battle.point;
            let command = match battle.kind {
                Kind::Table if self.trial.fought => {
                    let report = fight_waiting(theatre, point, &self.secret, None, Account::None)?.report;
                    Command::Report { point, report }
                }
                Kind::Table => {
                    Command::Report { point, report: quick::fight(&TableSetup::of(theatre, battle), &mut self.luck) }
                }
                // It waits for the umpire's word or his dice, and there is no umpire.
                _ => Command::Roll { point, total: None },
            };
            engine::play(theatre, command, dice)?;
        }
    }

    fn count_encounters(&mut self) {
        for encounter in &self.theatre.today.encounters {
            self.tally.encounters[encounter.kind as usize] += 1;
            if encounter.is_battle() {
                *self.tally.battles_at.entry(encounter.point).or_default() += 1;
            }
            if encounter.kind == Kind::Table {
                self.tally.games_with_a_table_battle = 1;
            }
        }
    }
}
