//! A campaign that has been played for a long time, and the real program to run on it.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    rc::Rc,
    time::Duration,
};

use marchtable::internals::{
    campaign::Undoing,
    engine::Theatre,
    input::scenario::Scenario,
    office::{Late, Office},
    rules::Verb,
};

use crate::{field, measure};

/// The armies advance for half of this many days, and march back for the other half.
const CYCLE: u32 = 10;

/// A letter from each army every day, and battles in every cycle. Losses are not carried, so that the armies last.
pub struct Long {
    scratch: tempfile::TempDir,
    start: Vec<Theatre>,
}

impl Long {
    /// No paper is drawn.
    pub fn of(mut scenario: Scenario, days: u32) -> Self {
        scenario.theatres.iter_mut().for_each(|theatre| theatre.rules.after_battle.carry_losses = false);
        let long = Self { scratch: tempfile::tempdir().unwrap(), start: scenario.theatres.clone() };
        let mut campaign = Office::rehearse(&long.folder(), scenario, "benchmark").unwrap();
        for _ in 0..days {
            long.play_day(&mut campaign);
            settle(&mut campaign);
        }
        let corps = |theatres: &[Theatre]| theatres.iter().flat_map(Theatre::corps_on_map).count();
        assert!(corps(&campaign.theatres) * 10 >= corps(&long.start) * 9, "the armies have not survived");
        long
    }

    /// Plays on until the letters are in for a day that will have a battle for the table.
    pub fn go_on_to_the_eve_of_a_battle(&self) {
        let mut campaign = self.open();
        while waiting(&campaign).is_empty() {
            self.play_day(&mut campaign);
        }
        campaign.undo(None, Undoing::LastDay).unwrap();
    }

    fn play_day(&self, campaign: &mut Office) {
        for (index, start) in self.start.iter().enumerate() {
            let theatre = &campaign.theatres[index];
            let advancing = theatre.day % CYCLE < CYCLE / 2;
            let order = |corps| {
                if advancing { field::advance(start, corps) } else { (Verb::Move, start[corps].square.unwrap()) }
            };
            campaign.take_orders(index, field::letters(theatre, order)).unwrap();
        }
        campaign.play_day(None, Late::default()).unwrap();
    }

    pub fn folder(&self) -> PathBuf {
        self.scratch.path().join("campaign")
    }

    pub fn open(&self) -> Office {
        Office::open(&self.folder(), Rc::new(drop)).unwrap()
    }

    /// A file for a command to name.
    pub fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        fs::write(self.scratch.path().join(name), content).unwrap();
    }

    /// The CPU time of one command, and the most memory that it had resident. GNU time measures it: a child of this
    /// large program would count its parent's memory.
    pub fn cost(&self, arguments: &str) -> (Duration, usize) {
        let mut command = Command::new("time");
        command.current_dir(self.scratch.path()).args(["-f", "%M", env!("CARGO_BIN_EXE_marchtable"), "-C", "campaign"]);
        let mut said = String::new();
        let time = measure::cpu(|| {
            let output = command.args(arguments.split(' ')).output().expect("this needs GNU time: apt install time");
            said = String::from_utf8_lossy(&output.stderr).into();
            assert!(output.status.success(), "{arguments}: {said}");
        });
        (time, 1024 * said.lines().last().unwrap().parse::<usize>().unwrap())
    }

    /// The arguments are parted by spaces, and `_` stands for a space within one.
    pub fn run(&self, arguments: &str) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_marchtable"));
        command.current_dir(self.scratch.path()).args(["-C", "campaign"]);
        let output = command.args(arguments.split(' ').map(|word| word.replace('_', " "))).output().unwrap();
        assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    }
}

pub fn waiting(campaign: &Office) -> Vec<String> {
    campaign.theatres.iter().flat_map(|theatre| theatre.waiting().map(|battle| theatre.battle_id(battle))).collect()
}

pub fn settle(campaign: &mut Office) {
    waiting(campaign).iter().for_each(|id| _ = campaign.roll_battle(id, None).unwrap());
}
