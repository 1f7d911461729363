use serde_json::Value;

use crate::support::{SMALL, Umpire, assert_has, files_in};

const HELMSTEDT: &str = include_str!("../../battles/helmstedt.yaml");

/// With the id of the battle that waits.
fn at_battle() -> (Umpire, String) {
    let umpire = Umpire::with_scenario(SMALL);
    umpire.orders("Red Army", "1 Red: attack D5");
    umpire.orders("Blue Army", "1 Blue: hold");
    umpire.run(&["day"]);
    let id = umpire.json(&["battle", "list", "--waiting"])[0]["id"].as_str().unwrap().to_owned();
    (umpire, id)
}

fn men(umpire: &Umpire, corps: &str) -> u64 {
    umpire.corps(corps)["brigades"].as_array().unwrap().iter().map(|brigade| brigade["men"].as_u64().unwrap()).sum()
}

#[test]
fn a_fought_battle_goes_through_battle_result_and_into_the_diary() {
    let (umpire, id) = at_battle();
    let before = ["1 Red", "1 Blue"].map(|corps| men(&umpire, corps));
    let fought = umpire.json(&["battle", "fight", &id, "--out", "out/fought.yaml"]);
    let (report, moves) = (umpire.read("out/fought.yaml"), fought["moves"].as_u64().unwrap());
    assert_eq!(files_in(&umpire.path("out")).len() as u64, 1 + moves);
    umpire.run(&["battle", "result", &id, "out/fought.yaml"]);
    for (side, corps) in ["1 Red", "1 Blue"].into_iter().enumerate() {
        assert_eq!(fought["sides"][side]["lost"], before[side] - men(&umpire, corps));
    }
    assert_eq!(umpire.json(&["battle", "list"])[0]["winner"], fought["winner"]);
    assert_has(&umpire.refused(&["battle", "fight", &id]), "has its result already");

    umpire.run(&["undo"]);
    umpire.run(&["battle", "fight", &id, "--out", "again.yaml", "--no-maps"]);
    assert_eq!(umpire.read("again.yaml").split("story:").last(), report.split("story:").last());
    umpire.run(&["redo"]);
    umpire.run(&["end", "--reveal"]);
    let diary = files_in(&umpire.folder().join("reports/diary"));
    let mut pages = diary.values().map(|bytes| String::from_utf8_lossy(bytes));
    assert!(
        pages.any(|page| page.contains("<strong>Move 1.</strong>") && page.matches("<img").count() as u64 >= moves)
    );
}

#[test]
fn a_campaigns_battle_takes_no_other_dice_and_no_unknown_game() {
    let (umpire, id) = at_battle();
    assert_has(&umpire.refused(&["battle", "fight", &id, "--seed", "1"]), "its own dice");
    assert_has(&umpire.refused(&["battle", "fight", &id, "--rules", "chess"]), "no table game chess");
}

#[test]
fn the_sheet_comes_with_the_quick_reference_and_each_sides_measures() {
    let (umpire, id) = at_battle();
    let written = umpire.json(&["battle", "sheet", &id]);
    assert!(std::fs::read(umpire.path(written["reference"].as_str().unwrap())).unwrap().starts_with(b"%PDF"));
    assert_has(&umpire.read(written["html"].as_str().unwrap()), "Blue: pips, moves and ranges");
}

#[test]
fn helmstedt_needs_no_campaign_and_a_seed_repeats_it() {
    let umpire = Umpire::idle();
    let fight = |battle, seed| umpire.json(&["battle", "fight", battle, "--seed", seed])["story"].clone();
    umpire.write("mine.yaml", HELMSTEDT);
    assert_eq!(fight("Helmstedt", "1"), fight("mine.yaml", "1"));
    assert_ne!(fight("helmstedt", "1"), fight("helmstedt", "2"));
    let spread = umpire.json(&["battle", "fight", "helmstedt", "--times", "20", "--seed", "1"]);
    let count = |value: &Value| value.as_u64().unwrap();
    let wins = [0, 1].map(|side| count(&spread["sides"][side]["wins"]));
    assert!((1..20).contains(&wins[0]) && wins[0] + wins[1] + count(&spread["draws"]) == 20, "{spread}");
}

#[test]
fn a_wrong_battle_file_is_refused_by_name_and_line() {
    let umpire = Umpire::idle();
    let rows = [
        ("game: corps", "game: korps", "Did you mean corps?"),
        ("5 French: {at: B1}", "5 French: {at: D1}", "off the map"),
        ("5 French: {at: B1}", "5 French: {at: B1, edge: west}", "not on the west edge"),
        ("5 French: {at: B1}", "5 French: {at: B1, move: 3}", "needs an edge"),
        ("5 French: {at: B1}", "5 Frenhc: {at: B1}", "has no corps 5 Frenhc"),
        ("kind: broken, east: 50", "kind: broken, east: 73", "from 1 to 72"),
    ];
    for (right, wrong, wanted) in rows {
        umpire.write("mine.yaml", HELMSTEDT.replace(right, wrong));
        let line = 1 + HELMSTEDT.lines().position(|line| line.contains(right)).unwrap();
        let refusal = umpire.refused(&["battle", "fight", "mine.yaml"]);
        assert_has(&refusal, &format!("mine.yaml, line {line}: "));
        assert_has(&refusal, wanted);
    }
    assert_has(&umpire.refused(&["battle", "fight", "helmsted"]), "Did you mean helmstedt?");
    umpire.write("mine.yaml", HELMSTEDT);
    assert_has(&umpire.refused(&["battle", "fight", "mine.yaml", "--out", "mine.yaml"]), "take the place of");
}

#[test]
fn the_mirrored_battle_is_built_in_and_either_side_can_win_it() {
    let spread = Umpire::idle().json(&["battle", "fight", "mirror", "--times", "60", "--seed", "1"]);
    assert!([0, 1].iter().all(|&side| spread["sides"][side]["wins"].as_u64() >= Some(6)), "{spread}");
}

#[test]
fn a_campaigns_battle_is_found_though_its_id_is_like_a_built_in_name() {
    let umpire = Umpire::with_scenario(&SMALL.replace("Elbe", "Helmstedt"));
    umpire.orders("Red Army", "1 Red: attack D5");
    umpire.orders("Blue Army", "1 Blue: hold");
    umpire.run(&["day"]);
    let id = umpire.json(&["battle", "list", "--waiting"])[0]["id"].as_str().unwrap().to_owned();
    assert!(id.starts_with("helmstedt-1-"), "{id}");
    assert_has(&umpire.refused(&["battle", "fight", "helmstedt-1-A1"]), &format!("Did you mean {id}?"));
    assert_has(&umpire.refused(&["battle", "fight", "helmsted"]), "Did you mean helmstedt?");
    umpire.run(&["battle", "fight", &id, "--out", "fought.yaml", "--no-maps"]);
    umpire.run(&["battle", "result", &id, "fought.yaml"]);
}

#[test]
fn a_game_that_has_turns_is_told_in_turns() {
    let said = Umpire::idle().run(&["battle", "fight", "mill-ridge", "--times", "1", "--seed", "1"]);
    assert_has(&said, " turns and ");
}
