//! `undo` and `redo` (rule 10.2).

use serde_json::Value;

use crate::{
    BATTLE, RED_WINS, at_the_table,
    support::{SMALL, Umpire, assert_has},
};

fn days(umpire: &Umpire) -> Vec<Value> {
    umpire.json(&["status"])["theatres"].as_array().unwrap().iter().map(|theatre| theatre["day"].clone()).collect()
}

#[test]
fn each_step_is_taken_back_in_turn_and_put_back() {
    let umpire = Umpire::with_scenario(SMALL);
    let mut states = vec![umpire.json(&["status"])];
    umpire.orders("Red Army", "1 Red: attack E5");
    states.push(umpire.json(&["status"]));
    umpire.run(&["day"]);
    states.push(umpire.json(&["status"]));
    umpire.result(BATTLE, RED_WINS);
    states.push(umpire.json(&["status"]));
    for state in states[..3].iter().rev() {
        umpire.run(&["undo"]);
        assert_eq!(umpire.json(&["status"]), *state);
    }
    assert_has(&umpire.refused(&["undo"]), "nothing to undo");
    assert_has(&umpire.run(&["log"]), "(undone) Elbe: Day 1");
    for state in &states[1..] {
        umpire.run(&["redo"]);
        assert_eq!(umpire.json(&["status"]), *state);
    }
    assert_has(&umpire.refused(&["redo"]), "nothing to redo");
}

#[test]
fn a_new_step_ends_the_chance_to_redo() {
    let umpire = at_the_table();
    umpire.run(&["undo"]);
    umpire.orders("Blue Army", "1 Blue: retreat");
    umpire.refused(&["redo"]);
}

#[test]
fn letters_handed_in_since_outlive_the_undo_of_a_day() {
    let umpire = at_the_table();
    umpire.orders("Red Army", "2 Red: move A3");
    umpire.result(BATTLE, RED_WINS);
    umpire.run(&["undo", "--day"]);
    assert_eq!(days(&umpire), [0]);
    assert_eq!([umpire.corps("1 Red")["order"].clone(), umpire.corps("2 Red")["order"].clone()], ["attack", "halt"]);
    umpire.run(&["day"]);
    umpire.result(BATTLE, RED_WINS);
    umpire.run(&["day"]);
    assert_eq!(umpire.corps("2 Red")["square"], "A3");
}

#[test]
fn one_theatre_is_undone_and_the_others_are_left_alone() {
    let second = SMALL.split_once("theatres:\n").unwrap().1.replace("Elbe", "Ebro").replace("Army", "Host");
    let umpire = Umpire::with_scenario(&format!("{SMALL}{second}"));
    umpire.run(&["day"]);
    umpire.run(&["day", "--theatre", "Ebro"]);
    umpire.run(&["undo", "--theatre", "Elbe"]);
    assert_eq!(days(&umpire), [0, 2]);
    assert!(!umpire.path("campaign/reports/day-001/red-army").exists());
    assert!(umpire.path("campaign/reports/day-001/red-host/report.html").exists());
    umpire.run(&["day", "--theatre", "Ebro"]);
    umpire.run(&["redo"]);
    assert_eq!(days(&umpire), [1, 3]);
    umpire.run(&["verify"]);
}

#[test]
fn only_the_programs_own_papers_are_removed_with_or_without_a_manifest() {
    for has_manifest in [true, false] {
        let umpire = Umpire::with_scenario(SMALL);
        umpire.run(&["day"]);
        if !has_manifest {
            std::fs::remove_file(umpire.path("campaign/.manifest")).unwrap();
        }
        let own =
            ["diary/maps/elbe-sketch.png", "diary/photos/club.jpg", "outbox/mine.eml", "day-001/red-army/notes.txt"];
        let own = own.map(|name| umpire.write(&format!("campaign/reports/{name}"), "mine"));
        umpire.run(&["undo"]);
        umpire.run(&["send"]);
        assert!(own.iter().all(|file| file.exists()));
        assert!(!umpire.path("campaign/reports/day-001/red-army/report.txt").exists());
        assert!(!umpire.path("campaign/reports/day-001/blue-army").exists());
    }
}

#[test]
fn an_older_journal_put_back_leaves_no_papers_of_days_to_come() {
    let umpire = Umpire::with_scenario(SMALL);
    let backup = umpire.read("campaign/journal.jsonl");
    (0..2).for_each(|_| drop(umpire.run(&["day"])));
    umpire.write("campaign/journal.jsonl", backup);
    umpire.run(&["day"]);
    assert!(umpire.path("campaign/reports/day-001").exists() && !umpire.path("campaign/reports/day-002").exists());
}
