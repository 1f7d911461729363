//! The chits game, through the real program.

#[path = "../support/mod.rs"]
mod support;

use support::{SMALL, Umpire, assert_has, files_in};

const MILL_RIDGE: &str = include_str!("../../battles/mill-ridge.yaml");

/// With the id of the battle that waits.
fn at_battle(figures: &str) -> (Umpire, String) {
    let umpire = Umpire::with_scenario(&format!("{SMALL}rules: {{table: {{game: chits, chits: {{{figures}}}}}}}\n"));
    umpire.orders("Red Army", "1 Red: attack D5");
    umpire.orders("Blue Army", "1 Blue: move D5");
    umpire.run(&["day"]);
    let id = umpire.json(&["battle", "list", "--waiting"])[0]["id"].as_str().unwrap().to_owned();
    (umpire, id)
}

fn men(umpire: &Umpire, corps: &str) -> Vec<u64> {
    let corps = umpire.corps(corps);
    corps["brigades"].as_array().unwrap().iter().map(|brigade| brigade["men"].as_u64().unwrap()).collect()
}

#[test]
fn a_campaign_battle_goes_out_in_stands_and_comes_back_in_men() {
    let (umpire, id) = at_battle("bag: {infantry: {from: 4, to: 4}}");
    let sheet = umpire.json(&["battle", "sheet", &id]);
    assert_has(&umpire.read(sheet["html"].as_str().unwrap()), "Blue: stands and combat values");
    umpire.run(&["battle", "form", &id, "--out", "form.yaml"]);
    let form = umpire.read("form.yaml").replace("winner:", "winner: Red");
    let before = ["1 Red", "1 Blue"].map(|corps| men(&umpire, corps));

    umpire.result(&id, &form);
    assert_eq!(["1 Red", "1 Blue"].map(|corps| men(&umpire, corps)), before);
    umpire.run(&["undo"]);

    let row = "unit: R1, lost: 0";
    let line = 1 + form.lines().position(|line| line.contains(row)).unwrap();
    for (wrong, wanted) in [("unit: R99, lost: 0", "R99"), ("unit: R1, lost: 11", "R1 cannot lose 11")] {
        umpire.write("wrong.yaml", form.replace(row, wrong));
        let refusal = umpire.refused(&["battle", "result", &id, "wrong.yaml"]);
        assert_has(&refusal, &format!("wrong.yaml, line {line}: "));
        assert_has(&refusal, wanted);
    }

    // Each infantry stand is 2,000 men with CV 10, and the battery takes 8 hits.
    let filled = form
        .replace(row, "unit: R1, lost: 3")
        .replace("unit: B3, lost: 0, state: formed", "unit: B3, lost: 0, state: destroyed")
        .replace("unit: B7, lost: 0", "unit: B7, lost: 4");
    umpire.result(&id, &filled);
    assert_eq!(men(&umpire, "1 Red"), [3400, 4000, 1000, 1000]);
    assert_eq!(men(&umpire, "1 Blue"), [4000, 2000, 1000, 500]);
}

#[test]
fn the_program_fights_a_campaign_battle_and_its_report_is_taken() {
    let (umpire, id) = at_battle("turns_to_a_move: 1");
    let total = |corps| men(&umpire, corps).iter().sum::<u64>();
    let before = ["1 Red", "1 Blue"].map(total);
    let fought = umpire.json(&["battle", "fight", &id, "--out", "out/fought.yaml"]);
    assert_eq!(files_in(&umpire.path("out")).len() as u64, 1 + fought["moves"].as_u64().unwrap());
    umpire.run(&["battle", "result", &id, "out/fought.yaml"]);
    for (side, corps) in ["1 Red", "1 Blue"].into_iter().enumerate() {
        assert!(total(corps) < before[side]);
        assert_eq!(fought["sides"][side]["lost"], before[side] - total(corps));
    }
}

#[test]
fn mill_ridge_and_the_referee_need_no_campaign() {
    let umpire = Umpire::idle();
    let fight = |battle, seed| umpire.json(&["battle", "fight", battle, "--seed", seed])["story"].clone();
    umpire.write("mine.yaml", MILL_RIDGE);
    assert_eq!(fight("Mill Ridge", "1"), fight("mine.yaml", "1"));
    assert_ne!(fight("mill-ridge", "1"), fight("mill-ridge", "2"));
    let working = umpire.run(&["referee", "chits", "musketry", "cv=14", "range=3", "--dice", "2,1,3,4"]);
    assert_has(&working, "one more die");
    assert_has(&working, "The target loses 2 CV.");
}
