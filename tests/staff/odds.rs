use serde_json::{Value, json};

use crate::support::{SMALL, Umpire, assert_has};

#[test]
fn one_fight_gives_the_charts_exact_means_with_no_campaign() {
    let odds = Umpire::idle().json(&["odds"]);
    assert_eq!(odds["fights"], 1);
    assert_eq!(
        odds["stronger"],
        json!({"infantry": {"mean": "17/9", "chance": {"1": "5/18", "2": "5/9", "3": "1/6"}}})
    );
    let means = ["infantry", "cavalry", "gunners"].map(|arm| odds["weaker"][arm]["mean"].clone());
    assert_eq!(means, ["15/4", "17/36", "1/9"]);
}

/// `benches/icepool_odds.py 10 1` wrote the file.
#[test]
fn ten_fights_agree_with_icepool() {
    let icepool: Value = serde_json::from_str(include_str!("ten-fights.json")).unwrap();
    assert_eq!(Umpire::idle().json(&["odds", "--fights", "10"]), icepool);
}

#[test]
fn the_table_gives_each_chance_roughly_and_exactly() {
    let table = Umpire::idle().run(&["odds"]);
    assert_has(&table, "Stronger side, infantry: mean 17/9 (1.89)");
    assert!(table.lines().any(|line| line.split_whitespace().eq(["2", "55.56%", "72.22%", "5/9"])), "{table}");
}

#[test]
fn a_long_table_leaves_out_the_rarest_totals_and_says_so() {
    let table = Umpire::idle().run(&["odds", "--fights", "100"]);
    assert_has(&table, "Add --json for every total");
    assert!(table.lines().count() < 300, "{table}");
}

#[test]
fn too_many_fights_or_none_are_refused() {
    for fights in ["0", "1001", "1000000", "18446744073709551615"] {
        assert_has(&Umpire::idle().refused(&["odds", "--fights", fights]), "from 1 to 1,000");
    }
}

#[test]
fn the_picture_is_an_svg_or_a_png() {
    let umpire = Umpire::idle();
    umpire.run(&["odds", "--fights", "3", "--out", "odds.svg"]);
    assert_has(&umpire.read("odds.svg"), "mean 11.25");
    umpire.run(&["odds", "--out", "odds.PNG"]);
    assert!(std::fs::read(umpire.path("odds.PNG")).unwrap().starts_with(b"\x89PNG"));
    assert_has(&umpire.refused(&["odds", "--out", "odds.doc"]), ".svg or .png");
    assert!(!umpire.path("odds.doc").exists());
}

#[test]
fn inside_a_campaign_its_own_chart_applies() {
    let umpire = Umpire::with_scenario(&format!("{SMALL}rules: {{chart.rows.7: [8, 4, 0, 0]}}\n"));
    assert_eq!(umpire.json(&["odds"])["stronger"]["infantry"]["mean"], "26/9");
}

fn waiting_battle(scenario: &str, second: &str) -> (Umpire, String) {
    let umpire = Umpire::with_scenario(scenario);
    umpire.orders("Red Army", &format!("1 Red: attack Gotha\n2 Red: {second}"));
    umpire.run(&["day"]);
    let id = umpire.json(&["status"])["theatres"][0]["waiting"][0].as_str().unwrap().to_owned();
    (umpire, id)
}

#[test]
fn a_battles_odds_are_what_each_roll_then_does() {
    let scenario = SMALL.replace("2 Red: A5", "2 Red: B5") + "rules: {chart.dice: umpire, withdraws_at.halt: never}\n";
    let (umpire, id) = waiting_battle(&scenario, "attack C5");
    let odds = umpire.json(&["odds", "--battle", &id]);
    assert_eq!((&odds["stronger"], &odds["mean_men_lost"]["Red"]), (&json!("Red"), &json!("6800/9")));
    let guns = odds["brigades"].as_array().unwrap().last().unwrap();
    assert_eq!(guns["men_lost"], json!({"mean": "100/9", "chance": {"0": "8/9", "100": "1/9"}}));
    assert_has(&umpire.run(&["odds", "--battle", &id]), "The Red side is the stronger");
    for throw in odds["throws"].as_array().unwrap().iter().step_by(5) {
        umpire.run(&["battle", "roll", &id, "--dice", &throw["total"].to_string()]);
        let brigades = umpire.corps("1 Blue")["brigades"].as_array().unwrap().clone();
        assert_eq!(
            throw["men_lost"]["Blue"],
            10_000 - brigades.iter().map(|own| own["men"].as_u64().unwrap()).sum::<u64>()
        );
        assert_has(&umpire.refused(&["odds", "--battle", &id]), "has its result already");
        umpire.run(&["undo"]);
    }
}

#[test]
fn between_equal_sides_either_may_be_the_stronger() {
    let (umpire, id) = waiting_battle(SMALL, "halt");
    let odds = umpire.json(&["odds", "--battle", &id]);
    assert_eq!((&odds["stronger"], &odds["throws"][0]["chance"]), (&Value::Null, &json!("1/72")));
    assert_eq!(odds["mean_men_lost"]["Red"], odds["mean_men_lost"]["Blue"]);
}

#[test]
fn an_umpire_who_commands_is_not_shown_the_enemys_brigades() {
    let (umpire, id) = waiting_battle(&format!("{SMALL}playing: Red Army\n"), "halt");
    assert_has(&umpire.refused(&["odds", "--battle", &id]), "--whole-map");
}
