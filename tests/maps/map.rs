//! `map`.

use std::fs;

use serde_json::{Value, json};

use crate::{
    BATTLE, at_battle,
    support::{SMALL, Umpire, assert_has},
    with_awkward_names,
};

fn drawn(umpire: &Umpire, arguments: &[&str]) -> Value {
    umpire.json(&[&["map"], arguments].concat())["theatres"][0].take()
}

fn saved(umpire: &Umpire, arguments: &[&str], file: &str) -> Vec<u8> {
    umpire.run(&[&["map", "--out", file], arguments].concat());
    fs::read(umpire.path(file)).unwrap()
}

#[test]
fn the_terminal_map_keys_each_corps_to_a_list() {
    let map = Umpire::with_scenario(SMALL).run(&["map"]);
    assert_has(&map, "   5 [2R+]────────[1R]───■────(1B)────────────────────(HQ)");
    assert_has(&map, "Gotha");
    assert_has(&map, "[1R]  1 Red        C5, 10,000");
    assert!(!map.contains('\u{1b}'));
}

#[test]
fn the_days_marches_battle_and_retreat_are_drawn() {
    let umpire = at_battle(SMALL);
    assert_eq!(drawn(&umpire, &[])["battles"][0]["label"], "Battle at D5: to be fought");
    umpire.result(BATTLE, "winner: Blue\nretreats: [{army: Red Army, corps: 1 Red, to: D4}]");
    umpire.orders("Blue Army", "2 Blue: move G1");
    let map = drawn(&umpire, &[]);
    assert_eq!(map["battles"][0]["label"], "Battle at D5: Blue victory");
    assert_eq!(map["roads"], json!(["A5-I5"]));
    let arrows = json!([
        {"kind": "march", "side": "Red", "squares": ["C5", "D5"]},
        {"kind": "planned", "side": "Blue", "squares": ["I1", "H1", "G1"]},
        {"kind": "retreat", "side": "Red", "squares": ["D5", "D4"]},
    ]);
    assert_eq!(map["arrows"], arrows);
    assert_eq!(drawn(&umpire, &["--day", "0"])["counters"][0]["square"], "C5");
    assert_has(&umpire.refused(&["map", "--day", "2"]), "has not played day 2");
}

#[test]
fn an_unseen_enemy_is_on_no_map_but_the_umpires() {
    let in_sight = SMALL.replace("Blue: E5", "Blue: C3");
    let [one, other] = [in_sight.replace("Blue: I1", "Blue: H2"), in_sight].map(|yaml| Umpire::with_scenario(&yaml));
    for file in ["map.svg", "map.png", "map.pdf"] {
        assert!(saved(&one, &[], file) != saved(&other, &[], file));
        for view in [&["--army", "red army"][..], &["--public"]] {
            assert!(saved(&one, view, file) == saved(&other, view, file), "{view:?} {file}");
        }
    }
    let known = drawn(&one, &["--army", "Red Army"]);
    let enemies: Vec<_> = known["counters"].as_array().unwrap().iter().filter(|one| one["side"] == "Blue").collect();
    assert_eq!((enemies.len(), &enemies[0]["kind"], &enemies[0]["name"]), (1, &json!("sighting"), &Value::Null));
}

#[test]
fn several_theatres_make_a_file_each_or_a_page_each() {
    let umpire = Umpire::of("1813");
    assert_eq!(umpire.json(&["map", "--out", "out/all.PNG"])["files"].as_array().unwrap().len(), 5);
    let png = fs::read(umpire.path("out/all-north-spain.PNG")).unwrap();
    assert!(png == saved(&umpire, &["--theatre", "north spain"], "one.png"));
    assert!(image::load_from_memory(&png).unwrap().width() > 1_000 && png.len() < 100_000);
    assert_has(&String::from_utf8_lossy(&saved(&umpire, &[], "all.pdf")), "/Count 5");
    assert_has(&umpire.refused(&["map", "--army", "Prussian Army", "--theatre", "North Spain"]), "Leave out --theatre");
    assert_has(&umpire.refused(&["map", "--out", "map.jpg"]), ".png, .svg or .pdf");
    assert!(umpire.run(&["map"]).lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn names_stay_text() {
    let umpire = at_battle(&with_awkward_names());
    let svg = String::from_utf8(saved(&umpire, &[], "map.svg")).unwrap();
    assert_has(&svg, "&lt;script&gt;");
    assert!(!svg.contains("<script") && !svg.contains("<b>"));
}

#[test]
fn a_vast_maps_png_shows_where_the_forces_are_or_else_is_shrunk() {
    let grid = format!("grid: |\n{}", format!("        {}\n", ".".repeat(120)).repeat(120));
    let vast =
        format!("{}{grid}{}", &SMALL[..SMALL.find("grid:").unwrap()], &SMALL[SMALL.find("      roads:").unwrap()..]);
    let umpire = Umpire::with_scenario(&vast.replace("Blue: I1", "Blue: DP120").replace("Red: C5", "Red: E1"));
    let size = |view| {
        saved(&umpire, view, "map.png");
        image::image_dimensions(umpire.path("map.png")).unwrap()
    };
    let (whole, part) = (size(&[]), size(&["--army", "Red Army"]));
    assert!((8_900_000..=9_000_000).contains(&(whole.0 * whole.1)), "{whole:?}");
    assert_eq!(part.0, 9 * 96 + 2 * 36, "columns A to I, and the margins");
}

#[test]
fn an_umpire_who_commands_an_army_sees_its_map() {
    let umpire = Umpire::with_scenario(&format!("playing: Red Army\n{SMALL}"));
    assert!(!umpire.run(&["map"]).contains("2 Blue"));
    assert_has(&umpire.refused(&["map", "--army", "Blue Army"]), "--whole-map");
    assert_has(&umpire.run(&["map", "--whole-map"]), "2 Blue");
}
