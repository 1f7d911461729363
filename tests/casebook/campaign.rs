//! The optional rules beyond one day's outcome: faults in a scenario, the papers, the end and a new phase.

use crate::support::{Umpire, assert_has};

const FRENCH: &str = "Second French Army";

/// One day decides it: Red takes Gotha, and loses 800 men of a corps that has its cavalry detached.
const SHORT: &str = "name: Short
start: 1813-08-01
rules: {preset: later}
theatres:
- name: Plain
  map: {grid: [......, ......, ......, ......], roads: [A2-F2], towns: {Gotha: D2}, fortresses: [Gotha]}
  victory: {hold: {Red: {towns: [Gotha]}}}
  armies:
  - side: Red
    deploy: {1 Red: A2}
    detachments: [{corps: 1 Red, brigade: Horse, at: A4}]
    order_of_battle: {name: Red Army, corps: [{name: 1 Red, brigades: [{name: Foot, arm: infantry, men: 4000},
      {name: Worn, arm: infantry, men: 1000, full: 4000}, {name: Horse, arm: cavalry, men: 900, full: 1000}]}]}
  - side: Blue
    deploy: {1 Blue: Gotha}
    order_of_battle: {name: Blue Army, corps: [{name: 1 Blue, brigades: [{name: Foot, arm: infantry, men: 4000}]}]}
";

fn at_the_table() -> Umpire {
    let umpire = Umpire::with_scenario(SHORT);
    umpire.orders("Red Army", "1 Red: attack Gotha");
    umpire.orders("Blue Army", "1 Blue: hold");
    umpire.run(&["day"]);
    umpire
}

fn won() -> Umpire {
    let umpire = at_the_table();
    let news = umpire
        .result("plain-1-C2", "winner: Red\nlosses: [{army: Red Army, corps: 1 Red, brigade: Foot, casualties: 2}]");
    assert_has(&news, "the Red side has won by holding its objectives");
    umpire
}

#[test]
fn rule_17_2_a_victory_opens_the_diary_and_end_then_gives_out_the_secret() {
    let umpire = won();
    let secret = umpire.read("campaign/secret");
    assert_has(&umpire.read("campaign/reports/diary/orders-plain-001.html"), "attack Gotha");
    assert_has(&umpire.read("campaign/reports/diary/index.html"), "the Red side has won");
    assert!(!umpire.read("campaign/reports/diary/dice.json").contains(secret.trim()));
    umpire.run(&["end", "--reveal"]);
    assert_has(&umpire.read("campaign/reports/diary/dice.json"), secret.trim());
    assert_has(&umpire.refused(&["end", "--reveal"]), "has ended already");
}

#[test]
fn rule_17_2_undoing_a_victory_closes_the_diary_again() {
    let umpire = won();
    umpire.run(&["undo"]);
    assert!(!umpire.path("campaign/reports/diary/orders-plain-001.html").exists());
}

#[test]
fn rule_17_3_a_new_phase_has_the_survivors_with_their_losses_carried_or_made_good() {
    let umpire = won();
    umpire.write(
        "next.yaml",
        SHORT
            .replace("    detachments: [{corps: 1 Red, brigade: Horse, at: A4}]\n", "")
            .replace("1 Red: A2", "1 Red: B4"),
    );
    for (folder, more, men) in
        [("carried", &[][..], [3200, 1000, 1000]), ("good", &["--made-good"], [4000, 4000, 1000])]
    {
        umpire.run(&[&["new", folder, "--from", "next.yaml", "--survivors", "campaign"], more].concat());
        let corps = Umpire::with_copy_of(&umpire.path(folder)).corps("1 Red");
        assert_eq!(corps["square"], "B4");
        assert_eq!([0, 1, 2].map(|place| corps["brigades"][place]["men"].as_u64().unwrap()), men);
    }
    umpire.run(&["new", "again", "--from", "scenario.yaml", "--survivors", "campaign"]);
    let horse = Umpire::with_copy_of(&umpire.path("again")).corps("Horse of 1 Red");
    assert_eq!((horse["square"].as_str(), horse["brigades"][0]["men"].as_u64()), (Some("A4"), Some(1000)));
    assert_has(
        &umpire.refused(&["new", "other", "--from", "light", "--survivors", "campaign"]),
        "no army of this scenario",
    );
}

#[test]
fn rule_19_a_worn_brigade_is_on_neither_the_sheet_nor_the_form() {
    let umpire = at_the_table();
    let [sheet, form] =
        ["sheet.html", "result.yaml"].map(|file| umpire.read(&format!("campaign/reports/battles/plain-1-C2/{file}")));
    assert_has(&sheet, "Too worn to come onto the table: Worn");
    assert_has(&sheet, "1 corps, 4,000 men");
    assert!(form.contains("brigade: Foot") && !form.contains("Worn"));
}

#[test]
fn every_fault_in_the_optional_keys_is_named_by_line() {
    let umpire = Umpire::idle();
    let faulty = SHORT
        .replace("fortresses: [Gotha]", "fortresses: [B1]")
        .replace("{Red: {towns: [Gotha]}}", "{Green: {towns: [Gohta]}}")
        .replace("    deploy: {1 Blue: Gotha}", "    deploy: {1 Blue: {at: Gotha, supply: 9}}\n    depots: [C1]");
    umpire.write("faulty.yaml", faulty);
    let refusal = umpire.refused(&["check", "faulty.yaml"]);
    for fault in [
        "line 6: there is no town at B1",
        "line 7: hold should be Red or Blue",
        "Did you mean Gotha?",
        "line 15: supply",
        "line 16: there is no town at C1",
    ] {
        assert_has(&refusal, fault);
    }
}

#[test]
fn a_letter_to_a_detachment_outlives_the_undo_of_the_day_that_made_it() {
    let umpire = Umpire::of("later");
    umpire.orders(FRENCH, "4 French: detach 11 Cavalry to F5");
    umpire.run(&["day"]);
    umpire.orders(FRENCH, "11 Cavalry: move Naumburg");
    umpire.run(&["undo", "--day"]);
    umpire.run(&["orders", "check"]);
    umpire.run(&["export"]);
    umpire.run(&["day"]);
    umpire.run(&["day"]);
    assert_eq!(umpire.corps("11 Cavalry of 4 French")["square"], "H5");
}

#[test]
fn a_report_mailed_back_whole_changes_no_order() {
    let umpire = Umpire::of("later");
    umpire.orders(FRENCH, "4 French: besiege Merseburg\n5 French: support 4 French\n13 Polish: halt and resupply");
    umpire.run(&["day"]);
    let (report, before) = (umpire.run(&["report", "--army", FRENCH]), umpire.run(&["status"]));
    umpire.orders(FRENCH, &report[report.find("Orders for Second").unwrap()..]);
    assert_eq!(umpire.run(&["status"]), before);
    assert_has(
        &umpire.run(&["rulebook"]),
        "The French side wins by holding Naumburg and Merseburg for 3 nights running.",
    );
}

#[test]
fn supply_can_be_brought_in_by_a_ruling() {
    let umpire = Umpire::of("light");
    umpire.run(&["rule", "set", "supply", "true", "--why", "the players asked"]);
    assert_has(
        &umpire.orders("First French Army", "1 French: draw 1 day from Dresden"),
        "draw 1 day from Dresden (A5)",
    );
}
