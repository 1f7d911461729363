//! Whole days with their papers: in a campaign of 1,000 days beside one of 10, and in one ten times as large.

use std::{
    path::Path,
    process::{Command as Process, Stdio},
    time::Duration,
};

use marchtable::internals::{
    campaign::Campaign,
    engine::{Command, Theatre},
    input::scenario::{self, Scenario},
    journal::{Filed, Step},
    reports::{self, Reach},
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
        let mut campaign = Campaign::create(long.path(), scenario, Some("benchmark")).unwrap();
        for _ in 0..days {
            long.take_letters(&mut campaign);
            play_day(&mut campaign);
        }
        long
    }

    fn path(&self) -> &Path {
        self.folder.path()
    }

    fn take_letters(&self, campaign: &mut Campaign) {
        for (index, start) in self.start.iter().enumerate() {
            let theatre = &campaign.state.theatres[index];
            let advancing = theatre.day % CYCLE < CYCLE / 2;
            let order = |corps| {
                if advancing { field::advance(start, corps) } else { (Verb::Move, start[corps].square.unwrap()) }
            };
            for letter in field::letters(theatre, order) {
                let filed = Filed::new((index, letter.army), letter.day);
                let part = campaign.decide(index, Command::TakeLetter(letter)).unwrap();
                campaign.commit(Step::Letter(filed), vec![part]).unwrap();
            }
        }
    }

    fn status(&self) -> Duration {
        let mut status = Process::new(env!("CARGO_BIN_EXE_marchtable"));
        status.arg("-C").arg(self.path()).arg("status").stdout(Stdio::null());
        time(|| assert!(status.status().unwrap().success()))
    }

    /// Gives the next day, to be measured: from opening the campaign to the last paper.
    fn next_day(&self) -> impl FnOnce() {
        self.take_letters(&mut Campaign::open_to_change(self.path()).unwrap());
        || {
            let mut campaign = Campaign::open_to_change(self.path()).unwrap();
            let played = play_day(&mut campaign);
            assert_eq!(reports::update(&campaign, &played, Reach::Today), []);
        }
    }
}

fn play_day(campaign: &mut Campaign) -> Vec<usize> {
    let played = campaign.play_day(None, &[]).unwrap();
    for &index in &played {
        for point in campaign.state.theatres[index].waiting().map(|battle| battle.point).collect::<Vec<_>>() {
            campaign.roll_battle(index, point, None).unwrap();
        }
    }
    played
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
