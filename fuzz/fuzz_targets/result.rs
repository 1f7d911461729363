//! Battle reports, as sheets and as YAML. Night falls on any that is accepted.

#![no_main]

use marchtable::internals::{engine::Command, files::Source, input::result};
use marchtable_fuzz::{AT_BATTLE, play};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let battle = AT_BATTLE.waiting().next().unwrap();
    for name in ["a.csv", "a.yaml"] {
        if let Ok(read) = result::read(&Source::new(name, bytes), &AT_BATTLE, battle, None) {
            play(&mut AT_BATTLE.clone(), Command::Report { point: battle.point, report: read.report });
        }
    }
});
