//! What each side is told of a siege, and what the town's fall brings.

use crate::support::{Umpire, assert_has};

/// Blue's corps and headquarters are too far off to see Gotha, whose garrison is starving.
const WALLS: &str = "name: Walls
start: 1813-08-01
rules: {supply: true, detachments: {enabled: true, garrison_bonus: 12, surrenders_at: 2}}
theatres:
- name: Plain
  map: {grid: [............, ............, ............], roads: [A2-L2], towns: {Gotha: D2}, fortresses: [Gotha]}
  victory: {hold: {towns: [Gotha], nights: 9}}
  armies:
  - side: Red
    deploy: {1 Red: C2}
    order_of_battle: {name: Red Army, corps: [{name: 1 Red, brigades: [{name: Foot, arm: infantry, men: 4000}]}]}
  - side: Blue
    deploy: {1 Blue: L2}
    depots: [Gotha]
    garrisons: {Gotha: {corps: 1 Blue, brigade: Guard, supply: 0}}
    order_of_battle: {name: Blue Army, corps: [{name: 1 Blue, brigades: [{name: Foot, arm: infantry, men: 4000},
      {name: Guard, arm: infantry, men: 4000}]}]}
";

/// With the summary of the last day.
fn besieged(scenario: &str, days: usize) -> (Umpire, String) {
    let umpire = Umpire::with_scenario(scenario);
    umpire.orders("Red Army", "1 Red: besiege Gotha");
    let summary = (0..days).map(|_| umpire.run(&["day"])).collect::<Vec<_>>().remove(days - 1);
    (umpire, summary)
}

fn report(umpire: &Umpire, army: &str) -> String {
    umpire.run(&["report", "--army", army])
}

#[test]
fn rule_14_3_a_garrison_sees_its_besieger_and_the_summary_gives_the_losses() {
    assert!(!report(&Umpire::with_scenario(WALLS), "Blue Army").contains("C2"));
    let (umpire, summary) = besieged(WALLS, 1);
    assert_has(&report(&umpire, "Blue Army"), "C2");
    assert_has(&summary, "1 Red lost 400 men in the siege of Gotha (D2).");
    assert_has(&summary, "had nothing to eat, and lost 400 men");
}

#[test]
fn rule_15_1_a_distant_garrisons_news_comes_by_courier() {
    let far = WALLS.replace("supply: true,", "supply: true, couriers: {enabled: true, squares: 5},");
    assert!(!report(&besieged(&far, 1).0, "Blue Army").contains("C2"));
    assert_has(&report(&besieged(&far, 2).0, "Blue Army"), "C2");
}

#[test]
fn rule_17_1_only_the_holder_knows_how_long_a_town_has_been_held() {
    let (umpire, _) = besieged(WALLS, 1);
    assert_has(&report(&umpire, "Red Army"), "Blue, for at least 1 night");
    assert_has(&report(&umpire, "Blue Army"), "Blue, for 1 night");
}

#[test]
fn rule_14_4_the_depot_falls_with_the_town() {
    let (umpire, summary) = besieged(WALLS, 2);
    assert_has(&summary, "Captured a depot at Gotha (D2)");
    assert_eq!(umpire.corps("1 Red")["supply"], 4);
    let armies = &umpire.json(&["status"])["theatres"][0]["armies"];
    let has_it = |army: usize| armies[army]["depots"].as_array().unwrap().iter().any(|depot| depot["square"] == "D2");
    assert_eq!([has_it(0), has_it(1)], [true, false]);
}

#[test]
fn rule_14_3_a_receipt_warns_of_known_walls_on_the_route() {
    let umpire = Umpire::with_scenario(WALLS);
    assert_has(&umpire.orders("Red Army", "1 Red: move F2"), "Gotha (D2) had an enemy garrison");
    let unseen = Umpire::with_scenario(&WALLS.replace("Gotha: D2", "Gotha: H2"));
    assert!(!unseen.orders("Red Army", "1 Red: move I2").contains("garrison"));
}

#[test]
fn rule_17_3_a_new_phase_names_the_survivors_and_the_posts_left_empty() {
    let (umpire, _) = besieged(WALLS, 2);
    let output = umpire.output(&["new", "next", "--from", "scenario.yaml", "--survivors", "campaign"]);
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_has(&said, "Red Army carries over 1 Red (3,200 men).");
    assert_has(&said, "Guard of 1 Blue is not among the survivors, so Gotha (D2) has no garrison");
}

#[test]
fn why_offers_each_name_once() {
    assert_eq!(Umpire::with_scenario(WALLS).refused(&["why", "Zouaves"]).matches("Headquarters").count(), 1);
}
