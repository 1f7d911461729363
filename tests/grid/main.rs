//! Pike and shot on squares, through the real program.

#[path = "../support/mod.rs"]
mod support;

use support::{Umpire, assert_has, files_in};

/// With the id of the battle that waits.
fn at_battle() -> (Umpire, String) {
    let umpire = Umpire::of("severn");
    umpire.orders("Prince Maurice's Army", "Maurice: attack Tewkesbury");
    umpire.orders("Waller's Army", "Waller: attack Upton");
    umpire.run(&["day"]);
    let id = umpire.json(&["battle", "list", "--waiting"])[0]["id"].as_str().unwrap().to_owned();
    (umpire, id)
}

fn men(umpire: &Umpire, corps: &str) -> Vec<u64> {
    let corps = umpire.corps(corps);
    corps["brigades"].as_array().unwrap().iter().map(|brigade| brigade["men"].as_u64().unwrap()).collect()
}

#[test]
fn a_campaigns_battle_goes_out_in_figures_and_comes_back_in_men() {
    let (umpire, id) = at_battle();
    let before = ["Maurice", "Waller"].map(|corps| men(&umpire, corps));
    let written = umpire.json(&["battle", "sheet", &id]);
    assert_has(&umpire.read(written["html"].as_str().unwrap()), "Royalist: figures and squares");
    let form = umpire.read(written["form"].as_str().unwrap()).replace("winner:", "winner: draw");

    umpire.result(&id, &form);
    assert_eq!(["Maurice", "Waller"].map(|corps| men(&umpire, corps)), before);
    umpire.run(&["undo"]);

    umpire.write("wrong.yaml", form.replace("unit: R3,", "unit: R33,"));
    let line = 1 + form.lines().position(|line| line.contains("unit: R3,")).unwrap();
    let refusal = umpire.refused(&["battle", "result", &id, "wrong.yaml"]);
    assert!(refusal.contains(&format!("wrong.yaml, line {line}: ")) && refusal.contains("R33"), "{refusal}");

    // Three of twelve figures in a unit of 500 men, and the six of a gun.
    umpire.result(&id, &form.replace("R3, lost: 0", "R3, lost: 3").replace("P9, lost: 0", "P9, lost: 6"));
    assert_eq!(men(&umpire, "Maurice"), [500, 875, 1000, 1000, 60]);
    assert_eq!(men(&umpire, "Waller"), [500, 1000, 1000, 1000, 0]);
    umpire.run(&["undo"]);

    let fought = umpire.json(&["battle", "fight", &id, "--out", "fought.yaml", "--no-maps"]);
    assert_eq!(fought["rules"], "grid");
    umpire.run(&["battle", "result", &id, "fought.yaml"]);
    for (side, corps) in ["Maurice", "Waller"].into_iter().enumerate() {
        let lost = before[side].iter().sum::<u64>() - men(&umpire, corps).iter().sum::<u64>();
        assert!(lost > 0 && fought["sides"][side]["lost"] == lost, "{fought}");
    }
}

#[test]
fn the_shipped_battles_and_the_referee_need_no_campaign() {
    let umpire = Umpire::idle();
    assert_has(&umpire.run(&["battle", "fight", "Ripple Field", "--seed", "1"]), "points");
    umpire.write("short.yaml", include_str!("../../battles/fornovo.yaml").replace("turns: 20", "turns: 1"));
    let fought = umpire.json(&["battle", "fight", "short.yaml", "--seed", "1", "--out", "out/report.yaml"]);
    assert_eq!((&fought["winner"], &fought["counted_in"]), (&"Italian".into(), &"figures".into()));
    assert_eq!(files_in(&umpire.path("out")).len(), 2);
    let said = umpire.run(&["referee", "grid", "morale", "unit=reiters", "lost=2", "--dice", "2,3"]);
    assert_has(&said, "It retreats 2 squares in disorder.");
}
