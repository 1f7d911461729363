//! Whole days with their papers: in a campaign of 1,000 days beside one of 10, and in one ten times as large.

use std::{
    path::Path,
    process::{Command as Process, Stdio},
    rc::Rc,
    time::Duration,
};

use marchtable::internals::{
    engine::Theatre,
    input::scenario::{self, Scenario},
    office::{Late, Office},
    rules::Verb,
};

use crate::{
    field::{self, Field},
    measure::{self, time},
};

/// The armies advance for half of this many days, and march back for the other half.
const CYCLE: u32 = 10;

/// A letter from each army every day, and battles in every cycle. Losses are not carried, so that the armies last.
struct Long {
    folder: tempfile::TempDir,
    start: Vec<Theatre>,
}

impl Long {
    fn of(mut scenario: Scenario, days: u32) -> Self {
        scenario.theatres.iter_mut().for_each(|theatre| theatre.rules.after_battle.carry_losses = false);
        let long = Self { folder: tempfile::tempdir().unwrap(), start: scenario.theatres.clone() };
        let mut campaign = Office::rehearse(long.path(), scenario, "benchmark").unwrap();
        for _ in 0..days {
            long.take_letters(&mut campaign);
            play_day(&mut campaign);
        }
        long
    }

    fn path(&self) -> &Path {
        self.folder.path()
    }

    fn take_letters(&self, campaign: &mut Office) {
        for (index, start) in self.start.iter().enumerate() {
            let theatre = &campaign.theatres[index];
            let advancing = theatre.day % CYCLE < CYCLE / 2;
            let order = |corps| {
                if advancing { field::advance(start, corps) } else { (Verb::Move, start[corps].square.unwrap()) }
            };
            let letters: Vec<_> = field::letters(theatre, order).into_iter().collect();
            campaign.take_orders(index, letters).unwrap();
        }
    }

    fn status(&self) -> Duration {
        let mut status = Process::new(env!("CARGO_BIN_EXE_marchtable"));
        status.arg("-C").arg(self.path()).arg("status").stdout(Stdio::null());
        time(|| assert!(status.status().unwrap().success()))
    }

    /// Gives the next day, to be measured: from opening the campaign to the last paper.
    fn next_day(&self) -> impl FnOnce() {
        let open = || Office::open(self.path(), Rc::new(|fault| panic!("{fault}"))).unwrap();
        self.take_letters(&mut open());
        move || play_day(&mut open())
    }
}

fn play_day(campaign: &mut Office) {
    campaign.play_day(None, Late::default()).unwrap();
    let waiting =
        campaign.theatres.iter().flat_map(|theatre| theatre.waiting().map(|battle| theatre.battle_id(battle)));
    for id in waiting.collect::<Vec<_>>() {
        campaign.roll_battle(&id, None).unwrap();
    }
}

pub fn run() {
    let [short, long] = [10, 1000].map(|days| Long::of(scenario::load("1813").unwrap(), days));
    measure::heading("10 days", "1,000 days");
    let [ten, thousand] = measure::medians(100, [&mut || short.status(), &mut || long.status()]);
    measure::compare_times("`marchtable status`, the whole process", ten, thousand);
    // The first day writes whatever papers are missing.
    [&short, &long].into_iter().for_each(|campaign| campaign.next_day()());
    let [ten, thousand] =
        measure::medians(CYCLE as usize, [&mut || time(short.next_day()), &mut || time(long.next_day())]);
    measure::compare_times("a whole day, with ten reports and the diary", ten, thousand);
    measure::compare_memory("the same", measure::peak(short.next_day()), measure::peak(long.next_day()));
    let size = |campaign: &Long| campaign.path().join("journal.jsonl").metadata().unwrap().len() as usize;
    measure::compare_memory("the journal on disk", size(&short), size(&long));
}

pub fn tenfold() {
    let [small, large] = [Field::USUAL, Field::TENFOLD].map(|field| Long::of(field.scenario(), 0));
    measure::heading("40 corps", "400 corps");
    let [one, ten] = measure::medians(5, [&mut || time(small.next_day()), &mut || time(large.next_day())]);
    measure::compare_times("a whole day, with its papers", one, ten);
    measure::compare_memory("the same", measure::peak(small.next_day()), measure::peak(large.next_day()));
}
