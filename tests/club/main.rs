//! The club game through the real program: its checker, and a campaign battle fought with it.

#[path = "../support/mod.rs"]
mod support;

use calamine::Reader;
use serde_json::Value;
use support::{SMALL, Umpire, assert_has};

const BATTLE: &str = "elbe-1-D5";
const MANUAL: &str = include_str!("../../docs/club.md");

fn at_battle(rules: &str) -> Umpire {
    let umpire = Umpire::with_scenario(&format!("{SMALL}{rules}"));
    umpire.orders("Red Army", "1 Red: attack E5");
    umpire.orders("Blue Army", "1 Blue: hold");
    umpire.run(&["day"]);
    umpire
}

/// The state of the campaign once the blank form in that file has been filled in and entered.
fn after(waiting: &Umpire, file: &str, changes: &[(&str, &str)]) -> (Umpire, Value) {
    let umpire = Umpire::with_copy_of(&waiting.folder());
    umpire.run(&["battle", "form", BATTLE, "--out", file]);
    let fill = |form: String, (old, new): &(&str, &str)| {
        assert_has(&form, old);
        form.replacen(old, new, 1)
    };
    umpire.write(file, changes.iter().fold(umpire.read(file), fill));
    umpire.run(&["battle", "result", BATTLE, file]);
    let status = umpire.json(&["status"]);
    (umpire, status)
}

fn men(umpire: &Umpire, corps: &str) -> Vec<u64> {
    umpire.corps(corps)["brigades"].as_array().unwrap().iter().map(|brigade| brigade["men"].as_u64().unwrap()).collect()
}

#[test]
fn a_campaign_battle_goes_out_in_units_and_comes_back_in_men() {
    let waiting = at_battle("rules: {table: {game: club, club: {conversion: {battalion: 2000}}}}\n");
    waiting.run(&["battle", "sheet", BATTLE]);
    let sheet = waiting.read(&format!("campaign/reports/battles/{BATTLE}/sheet.html"));
    ["battalions of about 2000 men", "<td>B4i</td>", "For the club game"]
        .iter()
        .for_each(|text| assert_has(&sheet, text));
    assert!(!["Markers", "New casualties", " ft", "move 1"].iter().any(|text| sheet.contains(text)));

    let (untouched, _) = after(&waiting, "r.yaml", &[("winner: ", "winner: draw ")]);
    assert_eq!([men(&untouched, "1 Red"), men(&untouched, "1 Blue")], [[4000, 4000, 1000, 1000]; 2]);

    let in_yaml = [
        ("winner: ", "winner: Red "),
        ("B1i, lost: 0, state: formed", "B1i, lost: 123, state: disordered"),
        ("B9a, lost: 0, state: formed", "B9a, lost: 0, state: destroyed"),
    ];
    let (umpire, wanted) = after(&waiting, "r.yaml", &in_yaml);
    assert_eq!(men(&umpire, "1 Blue"), [3877, 4000, 1000, 750]);
    assert_eq!(umpire.corps("1 Blue")["brigades"][0]["state"], "shaken");
    let in_cells = [
        ("Winner,", "Winner,Red"),
        ("B1i,line battalion,2000,0,formed", "B1i,line battalion,2000,123,disordered"),
        ("B9a,\"8 guns, 31 men to a gun\",250,0", "B9a,,250,250"),
    ];
    assert_eq!(after(&waiting, "r.csv", &in_cells).1, wanted);

    let amend = ["battle", "amend", BATTLE, "amend.yaml", "--why", "A slip"];
    umpire.write("amend.yaml", "units: [{unit: B1i, lost: 0}]");
    assert_has(&umpire.refused(&amend), "only a part of 1 Infantry. Add B2i");
    umpire.write("amend.yaml", "units: [{unit: B1i, lost: 0}, {unit: B2i, lost: 0}]");
    umpire.run(&amend);
    assert_eq!(men(&umpire, "1 Blue"), [4000, 4000, 1000, 750]);

    waiting.write(
        "r.yaml",
        "winner: Red\nunits:\n- {unit: B99i}\n- {unit: B1i, lost: 2001}\n- {unit: B2i}\n- {unit: b2I}",
    );
    let said = waiting.refused(&["battle", "result", BATTLE, "r.yaml"]);
    for cause in ["line 3: there is no B99i", "line 4: B1i cannot lose 2001", "line 6: B2i is listed twice"] {
        assert_has(&said, cause);
    }
}

#[test]
fn every_games_units_come_back_from_a_workbook_as_they_do_from_yaml() {
    let waiting = at_battle("");
    for game in ["chits", "grid", "club"] {
        waiting.run(&["rule", "game", BATTLE, game, "--why", "For a change"]);
        waiting.run(&["battle", "form", BATTLE, "--out", "blank.xlsx"]);
        let blank =
            calamine::open_workbook_auto(waiting.path("blank.xlsx")).unwrap().worksheet_range("Result").unwrap();
        let mut filled = rust_xlsxwriter::Workbook::new();
        let sheet = filled.add_worksheet();
        for (row, column, cell) in blank.used_cells() {
            sheet.write(row as u32, column as u16, cell.to_string()).unwrap();
        }
        // Beside Winner, and the first unit's Lost.
        sheet.write(1, 1, "Blue").unwrap().write(8, 6, 2).unwrap();
        let umpire = Umpire::with_copy_of(&waiting.folder());
        filled.save(umpire.path("r.xlsx")).unwrap();
        umpire.run(&["battle", "result", BATTLE, "r.xlsx"]);
        let (_, wanted) = after(&waiting, "r.yaml", &[("winner: ", "winner: Blue "), ("lost: 0", "lost: 2")]);
        assert_eq!(umpire.json(&["status"]), wanted, "{game}");
        assert!(men(&umpire, "1 Red")[0] < 4000, "{game}");
    }
}

#[test]
fn one_battle_may_name_its_game_and_an_unknown_game_is_refused() {
    let umpire = at_battle("");
    let form = || umpire.read(&format!("campaign/reports/battles/{BATTLE}/result.yaml"));
    assert_has(&form(), "losses:");
    assert_has(&umpire.refused(&["rule", "game", BATTLE, "clbu", "--why", "Online"]), "there is no table game clbu");
    assert!(!umpire.run(&["rule", "game", BATTLE, "Club", "--why", "Online"]).contains("battle fight"));
    assert_has(&form(), "{unit: R1i, lost: 0");
    umpire.run(&["undo"]);
    assert_has(&form(), "losses:");

    umpire.write("s.yaml", format!("rules: {{table: {{game: chess}}}}\n{SMALL}"));
    assert_has(&umpire.refused(&["check", "s.yaml"]), "s.yaml, line 1: there is no table game chess");
}

#[test]
fn the_example_is_built_in_and_each_level_finds_its_own_breaches() {
    let umpire = Umpire::idle();
    umpire.write("p.yaml", umpire.run(&["referee", "club", "--example"]));
    let rules = |level| -> Vec<Value> {
        let verdict = umpire.json(&["referee", "club", "--position", "p.yaml", "--level", level]);
        verdict["breaches"].as_array().unwrap().iter().map(|breach| breach["rule"].clone()).collect()
    };
    assert!(rules("1").is_empty());
    assert_eq!(rules("2"), ["Protected hex"]);
    let third = ["Protected hex", "Guns in a chateau", "Skirmishers' leash", "Skirmishers near cavalry", "Stragglers"];
    assert_eq!(rules("3"), third);
    assert_has(&umpire.refused(&["referee", "club", "--position", "p.yaml", "--level", "4"]), "1, 2 or 3");

    let said = umpire.run(&["referee", "club", "--position", "p.yaml", "--out", "p.png"]);
    said.lines().take(2).for_each(|line| assert_has(MANUAL, line));
    assert!(std::fs::read(umpire.path("p.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn the_manuals_two_positions_are_the_same() {
    let umpire = Umpire::idle();
    let verdicts = ["yaml", "csv"].map(|ending| {
        let text = MANUAL.split(&format!("```{ending}\n")).nth(1).unwrap().split("```").next().unwrap();
        umpire.write(&format!("p.{ending}"), text);
        umpire.json(&["referee", "club", "--position", &format!("p.{ending}")])
    });
    assert_eq!(verdicts[0]["summary"], "The Farm: 1 breach at level 3.");
    assert_eq!(verdicts[0], verdicts[1]);
}

#[test]
fn a_brigade_loses_the_guns_that_its_batteries_lost() {
    let waiting = at_battle("rules: {table: {game: club, club: {conversion: {battalion: 2000}}}}\n");
    // The first two batteries have 8 guns with 31 men to each, and the others 7 with 35.
    for (rows, guns) in [
        ("{unit: B9a, state: destroyed}", 8),
        ("{unit: B9a, lost: 248}", 8),
        ("{unit: B9a, lost: 31}, {unit: B12a, state: destroyed}", 8),
        ("{unit: B11a, lost: 70, state: shaken}", 2),
    ] {
        let umpire = Umpire::with_copy_of(&waiting.folder());
        umpire.result(BATTLE, &format!("winner: Red\nunits: [{rows}]"));
        assert_eq!(umpire.corps("1 Blue")["brigades"][3]["guns"], 30 - guns, "{rows}");
    }
}
