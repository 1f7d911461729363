//! A campaign that an earlier release stored opens whole, and plays on.
//!
//! `tests/formats/N/` is a folder of format N, and `N.json` is the `status` that its own release gave.

use std::{fs, path::Path};

use serde_json::Value;

use crate::support::{Umpire, assert_has};

/// Later releases may add fields.
fn assert_holds(now: &Value, then: &Value) {
    match then {
        Value::Object(fields) => fields.iter().for_each(|(name, then)| assert_holds(&now[name], then)),
        Value::Array(items) => {
            assert_eq!(now.as_array().map(Vec::len), Some(items.len()), "{now} was {then}");
            items.iter().enumerate().for_each(|(place, then)| assert_holds(&now[place], then));
        }
        _ => assert_eq!(now, then),
    }
}

#[test]
fn format_1_opens_whole_and_plays_on() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1");
    let (umpire, journal) = (Umpire::with_copy_of(&stored), fs::read_to_string(stored.join("journal.jsonl")).unwrap());
    let then = serde_json::from_slice(&fs::read(stored.with_extension("json")).unwrap()).unwrap();
    assert_holds(&umpire.json(&["status", "--whole-map"]), &then);
    assert_has(&umpire.run(&["verify", "--whole-map"]), "The archive is whole");
    assert_has(&umpire.run(&["log", "--whole-map"]), "For a better game");

    umpire.run(&["day"]);
    let status = umpire.json(&["status", "--whole-map"]);
    let weser = status["theatres"].as_array().unwrap().last().unwrap();
    assert_eq!(weser["armies"][1]["corps"][2]["square"], "H7", "the stored letter is obeyed");
    assert_has(&umpire.read("campaign/reports/day-002/blue-weser/report.txt"), "H7");
    assert!(umpire.read("campaign/journal.jsonl").starts_with(&journal), "no old line is rewritten");
}
