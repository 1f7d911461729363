//! Exact odds beside Python's icepool, and the simulation on one core and on two.

use std::{
    path::{Path, PathBuf},
    process::{Command, Output},
    time::Duration,
};

use marchtable::internals::{
    engine::Theatre,
    input::scenario,
    rules::Rules,
    staff::{
        odds::Odds,
        simulation::{Summary, Trial},
    },
};
use rayon::{ThreadPool, ThreadPoolBuilder};
use serde_json::Value;

use crate::{
    field::Field,
    measure::{self, time},
};

const ICEPOOL: &str = "icepool==2.1.3";

fn output(command: &mut Command) -> Output {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output
}

/// A Python with icepool, which is installed under `target/` on the first run.
fn python() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("icepool");
    let python = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    if !python.exists() {
        output(Command::new("python3").args(["-m", "venv"]).arg(&folder));
    }
    output(Command::new(&python).args(["-m", "pip", "install", "--quiet", ICEPOOL]));
    python
}

pub fn odds() {
    let (python, rules, elsewhere) = (python(), Rules::default(), tempfile::tempdir().unwrap());
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/icepool_odds.py");
    let icepool = |fights: u64, rounds: u32| {
        output(Command::new(&python).arg(&script).arg(fights.to_string()).arg(rounds.to_string()))
    };
    let ours = |fights: u64| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_marchtable"));
        output(command.current_dir(&elsewhere).args(["odds", "--json", "--fights", &fights.to_string()]))
    };
    let json = |output: Output| serde_json::from_slice::<Value>(&output.stdout).unwrap();
    measure::heading("marchtable", "icepool");
    for (fights, rounds) in [(10, 50), (100, 3)] {
        assert_eq!(json(ours(fights)), json(icepool(fights, 1)), "the two disagree");
        let [sums, icepools_sums, process, icepools_process] = measure::medians(
            11,
            [
                &mut || {
                    time(|| (0..rounds).for_each(|_| _ = std::hint::black_box(Odds::over(fights, &rules)))) / rounds
                },
                &mut || {
                    Duration::from_secs_f64(
                        String::from_utf8_lossy(&icepool(fights, rounds).stderr).trim().parse().unwrap(),
                    )
                },
                &mut || time(|| ours(fights)),
                &mut || time(|| icepool(fights, 1)),
            ],
        );
        measure::compare_times(&format!("{fights} fights: every exact chance, and the means"), sums, icepools_sums);
        measure::compare_times(
            &format!("{fights} fights: the whole process, with its JSON"),
            process,
            icepools_process,
        );
    }
}

fn simulate(cores: &ThreadPool, theatres: &[Theatre], trial: &Trial) -> Summary {
    cores.install(|| trial.run("Benchmark", theatres, || ())).unwrap()
}

pub fn simulation() {
    let theatres = scenario::load("1813").unwrap().theatres;
    let [one, two] = [1, 2].map(|threads| ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    let trial = Trial::new(100, "benchmark");
    let summary = simulate(&one, &theatres, &trial);
    assert!(summary == simulate(&two, &theatres, &trial), "the number of threads changed the games");
    let days: u64 = summary.theatres.iter().map(|theatre| theatre.days.total).sum();
    let [alone, paired] = measure::medians(
        7,
        [&mut || time(|| simulate(&one, &theatres, &trial)), &mut || time(|| simulate(&two, &theatres, &trial))],
    )
    .map(|took| days as f64 / took.as_secs_f64());
    measure::heading("one core", "two cores");
    let what = "campaign days a second, with both generals' planning";
    println!("{what:<58} {alone:>10.0} {paired:>10.0} {:>7.2}×", paired / alone);

    measure::heading("100 games", "1,000 games");
    let [few, many] =
        [100, 1_000].map(|games| measure::peak(|| simulate(&two, &theatres[..1], &Trial::new(games, "benchmark"))));
    measure::compare_memory("the most memory held, in one theatre", few, many);

    measure::heading("40 corps", "400 corps");
    let [small, large] = [Field::USUAL, Field::TENFOLD].map(|field| field.scenario().theatres);
    let trial = Trial { days: Some(3), ..Trial::new(4, "benchmark") };
    let [small, large] = measure::medians(
        5,
        [&mut || time(|| simulate(&one, &small, &trial)), &mut || time(|| simulate(&one, &large, &trial))],
    );
    measure::compare_times("four games of three days", small, large);
}
