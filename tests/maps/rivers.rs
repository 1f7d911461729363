//! Slanting roads and rivers along the sides of squares, and rulings that change the map.

use serde_json::{Value, json};

use crate::{
    BATTLE, at_battle,
    support::{SMALL, Umpire, assert_has},
};

/// The rivers are on line 15.
fn saale() -> String {
    let ground =
        "rivers: {Saale: [D1/E1 to D7/E7], Ilm: [A2/A3 to D2/D3]}\n      fords: [D2/E2]\n      roads: [A5-I5, A7-G1]";
    SMALL.replace("roads: [A5-I5]", ground)
}

fn map(umpire: &Umpire) -> Value {
    let map = umpire.json(&["map"]);
    map.get(0).cloned().or(map["theatres"].get(0).cloned()).unwrap_or(map)
}

fn rule(umpire: &Umpire, words: &str) -> String {
    umpire.run(&[&["rule", "map"], &Vec::from_iter(words.split(' '))[..], &["--why", "It is so."]].concat())
}

#[test]
fn the_table_has_the_river_and_its_bridge_and_every_game_is_fought_over_it() {
    let umpire = at_battle(&saale());
    let sheet = umpire.read(&format!("campaign/reports/battles/{BATTLE}/sheet.html"));
    for piece in ["The Saale (D4/E4 to D6/E6)", "Bridge (D5/E5)"] {
        assert_has(&sheet.replace("&#x2f;", "/"), piece);
    }
    for game in ["corps", "chits", "grid"] {
        assert_has(&umpire.run(&["battle", "fight", BATTLE, "--rules", game, "--out", "r.yaml"]), "r.yaml");
    }
}

#[test]
fn what_cannot_be_is_refused_by_line() {
    let umpire = Umpire::idle();
    for (old, new, wanted) in [
        ("D1/E1 to D7/E7", "D1/E1, D3/E3", "line 15: the Saale is not joined up between D1/E1 and D3/E3"),
        ("D1/E1 to D7/E7", "D1/F1", "line 15: D1 and F1 do not share a side"),
        ("D7/E7", "D9/E9", "line 15: D9 is off the map"),
        ("fords: [D2/E2]", "fords: [G2/H2]", "line 16: no river runs along G2/H2"),
        ("fords: [D2/E2]", "fords: [D2-E2]", "as in F2/G2"),
        ("A7-G1", "A7-K1", "line 17: K1 is off the map"),
    ] {
        umpire.write("s.yaml", saale().replace(old, new));
        assert_has(&umpire.refused(&["check", "s.yaml"]), wanted);
    }
}

#[test]
fn a_march_that_has_lost_its_last_way_is_called_void_and_its_end_is_news() {
    let umpire = Umpire::with_scenario(&saale());
    umpire.orders("Red Army", "2 Red: move A1");
    umpire.orders("Blue Army", "2 Blue: move A3");
    umpire.run(&["day"]);
    umpire.run(&["rule", "set", "march.off_road", "false", "--why", "Mud"]);
    assert_has(&umpire.run(&["orders", "check"]), "its march is void: A3 has no road");
    assert_has(&umpire.run(&["day"]), "2 Blue had no route left, and halted.");
}

#[test]
fn each_ruling_is_told_exported_and_undone() {
    let umpire = Umpire::with_scenario(&saale());
    let before = map(&umpire);
    let rulings = [
        ("terrain marsh B1 c1", "B1 and C1 are now marsh."),
        ("road Gotha F7", "A new road links"),
        ("road A7 C5 --remove", "The road is gone that linked"),
        ("bridge D5/E5 --broken", "The bridge over the Saale at D5/E5 is broken."),
        ("ford D6/E6", "There is now a ford over the Saale at D6/E6."),
        ("ford D2/E2 --remove", "Nothing now crosses the Saale at D2/E2."),
        ("town G4 Camburg --size village --walled", "At G4 there is now Camburg, a walled village."),
        ("town Gotha --remove", "Gotha (D5) is no longer a town."),
    ];
    for (words, told) in rulings {
        assert_has(&rule(&umpire, words), told);
        assert_has(&umpire.read("campaign/reports/day-000/blue-army/report.txt").replace('\n', " "), "It is so.");
        assert_eq!(map(&Umpire::with_scenario(&umpire.run(&["export"]))), map(&umpire), "{words}");
    }
    assert_eq!(map(&umpire)["towns"], json!([{ "name": "Camburg", "square": "G4", "size": "village" }]));
    rulings.iter().for_each(|_| _ = umpire.run(&["undo"]));
    assert_eq!(map(&umpire), before);
}

#[test]
fn a_march_finds_another_way_and_the_days_before_keep_their_map() {
    let umpire = Umpire::with_scenario(&saale().replace("1 Blue: E5", "1 Blue: H7").replace(", A7-G1", ""));
    umpire.orders("Red Army", "2 Red: move H5\n1 Red: move C7");
    umpire.run(&["day"]);
    rule(&umpire, "bridge D5/E5 --broken");
    rule(&umpire, "ford D4/E4");
    rule(&umpire, "town Gotha Erfurt");
    (0..3).for_each(|_| _ = umpire.run(&["day"]));
    assert_has(&umpire.run(&["why", "2 Red", "--day", "2"]), "crossing the Saale by its ford");
    umpire.run(&["diary"]);
    let day = |day| umpire.read(&format!("campaign/reports/diary/maps/elbe-00{day}.svg"));
    assert!(day(1).contains("Gotha") && day(2).contains("Erfurt"));
}

#[test]
fn a_ruling_that_would_strand_a_corps_or_change_nothing_is_refused() {
    let umpire = Umpire::with_scenario(&saale());
    for (words, cause) in [
        ("terrain water I1", "I1 would be water with no road, and 2 Blue is there"),
        ("terrain wods B1", "Did you mean woods?"),
        ("terrain open B1", "this would leave the map as it is"),
        ("road A1 C1 --remove", "no road runs straight from A1 to C1"),
        ("bridge D1/E1 --broken", "there is no bridge at D1/E1"),
        ("ford G2/H2", "no river runs along G2/H2"),
        ("town G4 gotha", "Gotha is at D5 already"),
        ("town G4", "there is no town at G4"),
    ] {
        let all = [&["rule", "map"], &Vec::from_iter(words.split(' '))[..], &["--why", "x"]].concat();
        assert_has(&umpire.refused(&all), cause);
    }
    umpire.write("small.yaml", "grid: [..., ..., ...]");
    assert_has(&umpire.refused(&["rule", "map", "file", "small.yaml", "--why", "x"]), "this map ends at C3");
}
