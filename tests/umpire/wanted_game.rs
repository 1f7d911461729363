//! The umpire's own table, and a chart battle that he would rather play (rules 7.8 and 10.4).

use serde_json::{Value, json};

use crate::{
    BATTLE, RED_WINS, men,
    support::{SMALL, Umpire, assert_has, files_in},
};

const TO_THE_TABLE: [&str; 7] = ["rule", "table", BATTLE, "--with", "2 Blue", "--why", "a game"];

/// Two corps are to attack one at Gotha, and 2 Blue stands a square off the table.
fn ordered(head: &str) -> Umpire {
    let scenario = SMALL.replace("2 Red: A5", "2 Red: D4").replace("2 Blue: I1", "2 Blue: F5");
    let umpire = Umpire::with_scenario(&format!("{head}\n{scenario}"));
    umpire.orders("Red Army", "1 Red: attack E5\n2 Red: hold");
    umpire.orders("Blue Army", "1 Blue: hold\n2 Blue: hold");
    umpire
}

fn charted() -> Umpire {
    let umpire = ordered("");
    umpire.run(&["day"]);
    umpire
}

fn shown(umpire: &Umpire) -> Value {
    umpire.json(&["battle", "show", BATTLE])
}

fn set(umpire: &Umpire, setting: &[&str]) {
    umpire.run(&[&["rule", "set"], setting, &["--why", "the club's table"]].concat());
}

#[test]
fn the_preview_and_the_day_point_out_the_corps_that_would_make_a_game() {
    let umpire = ordered("");
    for command in [&["day", "--dry-run"][..], &["day"]] {
        let said = umpire.run(command);
        assert_has(&said, "2 Blue stood by, within a square of the table. With it, the odds would be even enough");
        assert_has(&said, "rule table elbe-1-D5 --with \"2 Blue\"");
    }
}

#[test]
fn one_step_comes_to_the_same_as_never_rolling_and_can_be_undone() {
    let (umpire, twin) = (charted(), ordered(""));
    let rolled = umpire.json(&["status"]);
    assert_has(&umpire.run(&TO_THE_TABLE), "goes to the table. 2 Blue joins it.");
    twin.run(&["rule", "table", "1 Red", "--why", "a game"]);
    twin.run(&["day"]);
    twin.run(&["rule", "add", BATTLE, "2 Blue", "--why", "a game"]);
    assert_eq!((umpire.json(&["status"]), shown(&umpire)), (twin.json(&["status"]), shown(&twin)));
    assert!(umpire.path("campaign/reports/battles/elbe-1-D5/sheet.pdf").exists());
    assert!(!umpire.path("campaign/reports/day-001/red-army/report.txt").exists());

    umpire.run(&["undo"]);
    assert_eq!(umpire.json(&["status"]), rolled);
    assert!(!umpire.read("campaign/reports/battles/elbe-1-D5/sheet.html").contains("2 Blue"));
    umpire.run(&["redo"]);
    for umpire in [&umpire, &twin] {
        umpire.result(BATTLE, "winner: Blue");
        umpire.write("amended.yaml", RED_WINS);
        umpire.run(&["battle", "amend", BATTLE, "amended.yaml"]);
        umpire.run(&["day"]);
        umpire.write("amended.yaml", RED_WINS.replace("casualties: 3", "casualties: 5"));
        umpire.run(&["battle", "amend", BATTLE, "amended.yaml"]);
        umpire.run(&["verify"]);
    }
    assert_eq!((umpire.json(&["status"]), shown(&umpire)), (twin.json(&["status"]), shown(&twin)));
    assert_eq!(men(&umpire, "1 Blue", 1), 4000);
}

#[test]
fn what_was_done_since_the_roll_is_kept_but_for_its_story() {
    let umpire = charted();
    umpire.write("story.yaml", "story: It was soon over.");
    umpire.run(&["battle", "amend", BATTLE, "story.yaml"]);
    umpire.orders("Red Army", "2 Red: move D1");
    set(&umpire, &["table", "{size: 6x4 ft, squares: 3x2}"]);
    umpire.run(&TO_THE_TABLE);
    assert_eq!(shown(&umpire)["size"], "6×6 ft");
    assert_has(&umpire.run(&["rule", "set"]), "From day 2, table.squares is 3x2.");
    umpire.result(BATTLE, RED_WINS);
    assert_eq!(umpire.json(&["rule", "set"])["table.size"], "6x4 ft");
    umpire.run(&["day"]);
    assert_eq!(umpire.corps("2 Red")["square"], "D2");
    assert_eq!(shown(&umpire)["losses"].as_array().unwrap().len(), 1);
    umpire.run(&["end", "--reveal"]);
    let diary = files_in(&umpire.path("campaign/reports/diary"));
    assert!(diary.values().all(|page| !String::from_utf8_lossy(page).contains("soon over")));
}

#[test]
fn reports_that_have_gone_are_corrected() {
    let umpire = charted();
    umpire.run(&["player", "set", "Blue Army", "--email", "blue@example.org"]);
    umpire.run(&["send", "--by-hand"]);
    let said = umpire.output(&TO_THE_TABLE);
    assert_has(
        &String::from_utf8_lossy(&said.stderr),
        "Blue Army was sent the report of 1 August 1813, which no longer",
    );
    umpire.result(BATTLE, RED_WINS);
    assert_has(&umpire.run(&["send", "--dry-run"]).to_lowercase(), "correct");
}

#[test]
fn what_cannot_be_put_on_the_table_is_refused_and_changes_nothing() {
    let umpire = charted();
    let refused = |with| {
        let before = umpire.read("campaign/journal.jsonl");
        let refusal = umpire.refused(&["rule", "table", BATTLE, "--with", with, "--why", "a game"]);
        assert_eq!(umpire.read("campaign/journal.jsonl"), before);
        refusal
    };
    assert_has(&refused("2 Bleu"), "2 Blue");
    assert_has(&refused("1 Blue"), "is in this battle already");
    umpire.run(&["rule", "place", "2 Blue", "I5", "--why", "lost"]);
    assert_has(&refused("2 Blue"), "a ruling on troops has been made since");
    umpire.run(&["undo"]);
    umpire.run(&TO_THE_TABLE);
    umpire.result(BATTLE, RED_WINS);
    assert_has(&refused("2 Blue"), "has been fought on the table already");
    umpire.run(&["day"]);
    assert_has(&refused("2 Blue"), "is of an earlier day");
}

#[test]
fn an_umpire_who_plays_hears_only_of_his_own_corps() {
    let [red, blue] = ["Red Army", "Blue Army"].map(|army| ordered(&format!("playing: {army}")));
    assert!(!red.run(&["day"]).contains("stood by"));
    let said = blue.run(&["day"]);
    assert!(said.contains("2 Blue stood by") && !said.contains("even enough"), "{said}");
    assert_has(&blue.refused(&TO_THE_TABLE), "--whole-map");
    blue.run(&[&TO_THE_TABLE[..], &["--whole-map"]].concat());
}

#[test]
fn a_battle_keeps_the_table_on_which_it_was_drawn() {
    let umpire =
        Umpire::with_scenario(&format!("rules: {{table: {{size: 180x120cm, squares: 3x2, moves: 8}}}}\n{SMALL}"));
    umpire.orders("Red Army", "1 Red: attack E5");
    umpire.run(&["day"]);
    let drawn = shown(&umpire);
    assert_eq!(drawn["table"], json!(["D4", "E4", "D5", "E5", "D6", "E6"]));
    assert_eq!((&drawn["size"], &drawn["moves"]), (&json!("180×120 cm"), &json!(8)));
    set(&umpire, &["table", "{size: 8x8 ft, squares: 4x4, moves: 20}", "--from-day", "1"]);
    umpire.run(&["rule", "move-table", BATTLE, "D5", "--why", "as it was"]);
    assert_eq!(shown(&umpire), drawn);
    assert_has(&umpire.read("campaign/reports/battles/elbe-1-D5/sheet.html"), "180×120 cm");
    umpire.write("off.yaml", "{winner: Red, positions: [{corps: 1 Red, to: C5}]}");
    assert_has(&umpire.refused(&["battle", "result", BATTLE, "off.yaml"]), "the table is D4 to E6");
    umpire.run(&["rule", "move-table", BATTLE, "D5", "--turn", "--why", "along the road"]);
    assert_eq!(shown(&umpire)["table"], json!(["C5", "D5", "E5", "C6", "D6", "E6"]));
    umpire.run(&["battle", "fight", BATTLE, "--enter"]);
    assert_has(&umpire.run(&["rulebook"]), "20 moves on a table of 8×8 ft");
    let copy = Umpire::with_scenario(&umpire.run(&["export"]));
    assert_eq!(copy.json(&["rule", "set"]), umpire.json(&["rule", "set"]));
}

#[test]
fn a_table_that_the_map_or_the_game_cannot_use_is_refused() {
    let umpire = Umpire::with_scenario(&format!("rules: {{table: {{squares: 8x3}}}}\n{SMALL}"));
    umpire.run(&["rule", "stand", "1 Blue", "--why", "a game"]);
    umpire.run(&["rule", "table", "1 Blue", "--why", "a game"]);
    umpire.orders("Red Army", "1 Red: attack E5");
    umpire.run(&["day"]);
    let refused = |ruling: &[&str]| umpire.refused(&[&["rule"], ruling, &["--why", "a change"]].concat());
    assert_has(&refused(&["set", "table.squares", "8x8"]), "larger than the map");
    assert_has(&refused(&["set", "table.size", "3x2 ft"]), "the corps game cannot use");
    assert_has(&refused(&["move-table", BATTLE, "D5", "--turn"]), "no room for the table the other way");
    assert_has(&refused(&["game", BATTLE, "grid"]), "the grid game cannot use");
    assert_has(&umpire.refused(&["battle", "fight", BATTLE, "--rules", "grid"]), "the grid game cannot use");
    umpire.write("large.yaml", format!("rules: {{table.squares: 10x2}}\n{SMALL}"));
    assert_has(&umpire.refused(&["check", "large.yaml"]), "larger than the map");
}
