//! A table game from a file.

use crate::{
    changed, checked, faults,
    support::{SMALL, Umpire, assert_has},
};

const BATTLE: &str = "elbe-1-D5";
const TUESDAY: &str = "\
name: Tuesday Rules          # stored in the journal, so later edits change nothing
hit: stamina                 # the game's word for a loss
units:
  - {name: battalion, arm: infantry, men: 800, hits: 3}
  - {name: regiment, arm: cavalry, men: 500, hits: 3}
  - {name: battery, arm: artillery, guns: 10, hits: 2}
states: {shaken: shaken, broken: routed}     # the game's word: the campaign's
lasting: 50%                                 # of a table loss, what the campaign keeps
";
const RESULT: &str = "winner: Red
units:
  - {unit: B1, lost: 1}
  - {unit: B11, state: destroyed}
  - {unit: B13, lost: 2, state: broken}
";

fn in_game(game: &str) -> Umpire {
    let umpire = Umpire::idle();
    umpire.write("tuesday.yaml", TUESDAY);
    umpire.write("scenario.yaml", format!("rules: {{table: {{game: {game}}}}}\n{SMALL}"));
    umpire.run(&["new", "campaign", "--from", "scenario.yaml", "--seed", "test"]);
    umpire
}

fn to_battle(umpire: &Umpire) {
    umpire.orders("Red Army", "1 Red: attack Gotha");
    umpire.orders("Blue Army", "1 Blue: attack Gotha");
    umpire.run(&["day"]);
}

fn form(umpire: &Umpire) -> String {
    umpire.run(&["battle", "sheet", BATTLE]);
    umpire.read(&format!("campaign/reports/battles/{BATTLE}/result.yaml"))
}

/// The men and guns of each brigade of 1 Blue.
fn blue(umpire: &Umpire) -> Vec<[u64; 2]> {
    let brigades = umpire.corps("1 Blue")["brigades"].as_array().unwrap().clone();
    brigades.iter().map(|brigade| ["men", "guns"].map(|key| brigade[key].as_u64().unwrap_or(0))).collect()
}

const AFTER: [[u64; 2]; 4] = [[3867, 0], [4000, 0], [750, 0], [833, 25]];

#[test]
fn a_battle_goes_out_in_its_units_and_comes_back_in_men_whatever_becomes_of_the_file() {
    let umpire = in_game("tuesday.yaml");
    assert_eq!(umpire.read("campaign/games/tuesday.yaml"), TUESDAY);
    assert_has(&umpire.run(&["check", "campaign"]), "No fault");
    for file in ["tuesday.yaml", "campaign/games/tuesday.yaml"] {
        umpire.write(file, "not a game");
    }
    to_battle(&umpire);
    assert_has(&form(&umpire), "{unit: B1, lost: 0, state: formed}    # 1 Infantry: battalion, 3 stamina");
    assert_has(&umpire.read(&format!("campaign/reports/battles/{BATTLE}/sheet.html")), "roster for Tuesday Rules");
    umpire.write("many.yaml", changed(RESULT, "lost: 1", "lost: 4"));
    assert_has(&umpire.refused(&["battle", "result", BATTLE, "many.yaml"]), "B1 cannot lose 4");
    umpire.result(BATTLE, RESULT);
    assert_eq!(blue(&umpire), AFTER);

    umpire.run(&["undo"]);
    umpire.run(&["battle", "form", BATTLE, "--out", "form.csv"]);
    let sheet = changed(&umpire.read("form.csv"), "Winner", "Winner: Red");
    let sheet = changed(&sheet, "B1,battalion,3,0", "B1,battalion,3,1");
    let sheet = changed(&sheet, "B11,regiment,3,0,formed", "B11,regiment,3,0,Destroyed");
    umpire.write("form.csv", changed(&sheet, "B13,battery,2,0,formed", "B13,battery,2,2,BROKEN"));
    umpire.run(&["battle", "result", BATTLE, "form.csv"]);
    assert_eq!(blue(&umpire), AFTER);
}

#[test]
fn a_battle_is_amended_in_the_game_that_it_was_fought_with() {
    let umpire = in_game("tuesday.yaml");
    to_battle(&umpire);
    umpire.result(BATTLE, RESULT);
    umpire.run(&["rule", "set", "table.game", "elements", "--why", "A change"]);
    for (lost, men) in [(1, 917), (2, 833)] {
        umpire.write("amend.yaml", format!("units: [{{unit: B11, lost: {lost}}}, {{unit: B12, lost: 0}}]"));
        umpire.run(&["battle", "amend", BATTLE, "amend.yaml", "--why", "Miscounted"]);
        let shown = umpire.json(&["battle", "show", BATTLE]).to_string();
        assert_has(&shown, &format!(":{}", 1000 - men));
        umpire.run(&["day", "--without", "Red Army", "--without", "Blue Army"]);
    }
}

#[test]
fn a_brigades_row_takes_the_games_own_states() {
    let umpire = in_game("battalions");
    to_battle(&umpire);
    umpire.write("own.yaml", TUESDAY.replace("shaken: shaken", "rattled: shaken, disordered: formed"));
    umpire.run(&["rule", "game", BATTLE, "own.yaml", "--why", "Ours"]);
    let report = |state| {
        let row =
            |(brigade, state)| format!("\n- {{corps: 1 Blue, brigade: {brigade} Infantry, men: 400, state: {state}}}");
        format!("winner: Red\nlosses:{}", [(1, state), (2, "disordered")].map(row).concat())
    };
    umpire.write("r.yaml", report("vexed"));
    assert_has(&umpire.refused(&["battle", "result", BATTLE, "r.yaml"]), "destroyed, disordered, rattled or broken");
    umpire.result(BATTLE, &report("Rattled"));
    let corps = umpire.corps("1 Blue");
    assert_eq!([&corps["brigades"][0]["state"], &corps["brigades"][1]["state"]], ["shaken", "formed"]);
}

#[test]
fn the_forms_by_brigades_are_in_men_and_an_amendment_left_as_it_is_changes_no_loss() {
    let plain = "winner: Red\nlosses: [{corps: 1 Blue, brigade: 1 Infantry, men: 400}]\ngenerals: [{corps: 1 Blue, fate: killed}]";
    for (game, result) in [("tuesday.yaml", RESULT), ("none", plain)] {
        let umpire = in_game(game);
        to_battle(&umpire);
        assert!(umpire.path(&format!("campaign/reports/battles/{BATTLE}/quick-reference.pdf")).is_file());
        umpire.result(BATTLE, result);
        let before = blue(&umpire);
        for (file, [old, new]) in [("form.csv", ["Story,", "Story,Rain"]), ("form.yaml", ["story: Rain", "story: Sun"])]
        {
            umpire.run(&["battle", "form", BATTLE, "--out", file]);
            let form = umpire.read(file).replace("|\n  Rain", "Rain");
            assert!(["markers", "casualties"].iter().all(|word| !form.to_lowercase().contains(word)), "{form}");
            umpire.write(file, changed(&form, old, new));
            umpire.run(&["battle", "amend", BATTLE, file, "--why", "The weather"]);
            assert_eq!(blue(&umpire), before);
        }
    }
}

#[test]
fn a_ruling_brings_a_game_in_and_an_export_carries_it() {
    let umpire = Umpire::with_scenario(SMALL);
    umpire.write("tuesday.yaml", TUESDAY);
    umpire.write("later.yaml", changed(TUESDAY, "men: 800", "men: 2000"));
    assert_has(&umpire.refused(&["rule", "set", "table.game", "tusday.yaml", "--why", "x"]), "tusday.yaml");
    assert_has(&umpire.refused(&["rule", "set", "table.game", "batalions", "--why", "x"]), "Did you mean battalions?");
    umpire.run(&["rule", "set", "table.game", "later.yaml", "--from-day", "3", "--why", "Next month"]);
    assert_has(&umpire.run(&["rule", "set", "table.game", "tuesday.yaml", "--why", "Ours"]), "is Tuesday Rules");
    umpire.write("later.yaml", "");
    umpire.run(&["rule", "set", "stacking", "2", "--why", "Room"]);

    let exported = umpire.run(&["export"]);
    let again = Umpire::with_scenario(&exported);
    assert_eq!(again.run(&["export"]), exported);
    ["men: 800,", "men: 2000,"].into_iter().for_each(|size| assert_has(&exported, size));
    to_battle(&again);
    again.result(BATTLE, RESULT);
    assert_eq!(blue(&again), AFTER);
    assert_has(&checked("a.yaml", again.run(&["referee", "tuesday rules", "--file"])), "Tuesday Rules: a table game");

    umpire.run(&["undo"]);
    umpire.run(&["undo"]);
    to_battle(&umpire);
    assert_has(&form(&umpire), "losses:");
    umpire.run(&["rule", "game", BATTLE, "tuesday.yaml", "--why", "Tonight"]);
    assert_has(&form(&umpire), "battalion, 3 stamina");
}

#[test]
fn the_quick_model_settles_a_game_that_the_program_cannot_play() {
    for game in ["tuesday.yaml", "battalions", "brigades", "elements", "none"] {
        let umpire = in_game(game);
        umpire.run(&["simulate", "--from", "scenario.yaml", "--games", "2", "--days", "3", "--fight"]);
        to_battle(&umpire);
        assert_has(&form(&umpire), if game == "none" { "brigade: 1 Infantry, men: 0" } else { "unit: R1, lost: 0" });
        let twin = Umpire::with_copy_of(&umpire.folder());
        assert_has(&umpire.run(&["battle", "fight", BATTLE, "--out", "fought.yaml"]), "by the quick model");
        umpire.run(&["battle", "result", BATTLE, "fought.yaml"]);
        twin.run(&["battle", "fight", BATTLE, "--enter"]);
        assert_eq!(umpire.json(&["status"]), twin.json(&["status"]));
        assert!(blue(&umpire).iter().map(|brigade| brigade[0]).sum::<u64>() < 10_000);
    }
}

#[test]
fn a_copy_of_a_starter_is_refereed_from_its_file() {
    let umpire = Umpire::idle();
    umpire.write("ours.yaml", umpire.run(&["referee", "battalions", "--file"]));
    let nerve = ["referee", "ours.yaml", "nerve", "class=A", "stamina_lost=3"];
    assert_eq!(umpire.json(&[&nerve[..], &["--dice", "3", "4"]].concat())["result"], "It falls back a move, wavering.");
    let odds = umpire.json(&[&nerve[..], &["--odds"]].concat());
    assert_eq!(odds[0], serde_json::json!({"result": "It breaks.", "chance": "1/6"}));
}

#[test]
fn every_fault_of_a_game_is_named_by_its_line() {
    let rows = [
        ("hit: stamina", ""),
        ("lasting: 150%", "lasting should be a share"),
        ("states: {wobbly: shakn}", "Did you mean shaken?"),
        ("units:", ""),
        ("  - {name: a, arm: infantry, men: 0, hits: 3}", "men should be a whole number"),
        ("  - {name: b, arm: cavlry, men: 500, hits: 3}", "Did you mean cavalry?"),
        ("  - {name: c, arm: cavalry, guns: 6, hits: 3}", "only artillery is counted in guns"),
        ("  - {name: d, arm: artillery, guns: 6}", "has no hits"),
        ("  - {name: e, arm: artillery, guns: 6, hits: 2, small: {guns: 8, hits: 1}}", "the small size has 8 guns"),
        ("  - {name: f, arm: artillery, guns: 6, hits: 2}", ""),
        ("  - {name: g, arm: artillery, guns: 8, hits: 2}", "same brigades as f on line 10"),
        ("figures:", ""),
        ("  Move: {infantyr: 6}", "Did you mean infantry?"),
        ("  Rule: {all: Steady, class A: +1}", "since others add to it"),
        ("procedures:", ""),
        ("  - {name: p, dice: 2x6, results: {2+: A}}", "dice should be"),
        ("  - {name: q, dice: 2d6, results: {2-5: A, 8-12: B}}", "no result for 6 to 7"),
        ("  - {name: r, dice: 2d6, results: {2-7: A, 7+: B}}", "overlap"),
        ("  - {name: s, dice: d6, modifiers: {cover: lots}, results: {1-6: A}}", "cover should be a number"),
        ("  - {name: S, dice: d6, hits_on: 4}", "two procedures named"),
    ];
    let text = rows.map(|(line, _)| line).join("\n");
    let umpire = Umpire::idle();
    umpire.write("game.yaml", &text);
    umpire.write("scenario.yaml", format!("rules: {{table: {{game: game.yaml}}}}\n{SMALL}"));
    for said in [faults("game.yaml", &text), umpire.refused(&["new", "campaign", "--from", "scenario.yaml"])] {
        for (number, (_, wanted)) in (1..).zip(rows) {
            let told = said
                .split(&format!("game.yaml, line {number}:"))
                .nth(1)
                .and_then(|rest| rest.split("game.yaml").next());
            assert!(
                told.map_or(wanted.is_empty(), |told| !wanted.is_empty() && told.contains(wanted)),
                "{number}: {said}"
            );
        }
    }
    let many = format!("units:\n{}", "  - {name: a, arm: infantry, men: 1, hits: 1}\n".repeat(61));
    assert_has(&faults("game.yaml", many), "more than 60 kinds of unit");
    let many = format!("{TUESDAY}procedures:\n{}", "  - {name: a, dice: d6, hits_on: 4}\n".repeat(51));
    assert_has(&faults("game.yaml", many), "more than 50 procedures");
}
