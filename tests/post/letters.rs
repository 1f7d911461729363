//! `orders add`, `orders check` and `player`.

use crate::{
    FRENCH, RHINE, new_orders, play_day, rhine,
    support::{Umpire, assert_has, files_in},
};

#[test]
fn a_receipt_gives_routes_arrivals_warnings_and_what_was_passed_over() {
    let umpire = rhine();
    let receipt = umpire.orders(FRENCH, "Hello Tom,\n2 French: move F4\n4 French: move C8\n");
    assert_has(&receipt, "2 French: move F4\n    From B4 by C4, D4, E4, F4; arrives 2 August 1813.");
    assert_has(&receipt, "Warning: 8 Polish is halted on your road at C6.");
    assert_has(&receipt, "line 1: Hello Tom,");
    let draft = umpire.read("campaign/reports/outbox/third-french-army-receipt-1.eml");
    assert_has(&draft, "french@example.org");
    let archive = files_in(&umpire.path("campaign/archive/letters"));
    assert_eq!(archive.into_values().collect::<Vec<_>>(), [umpire.read("letter.txt").into_bytes()]);
}

#[test]
fn receipts_and_refusals_are_the_same_wherever_an_unseen_enemy_is() {
    let answers = |scenario: &str| {
        let umpire = Umpire::with_scenario(scenario);
        umpire.write("bad.txt", "1 Prussian: retreat\nYorck holds\n2 French: move L8");
        let refusal = umpire.refused(&["orders", "add", "bad.txt", "--army", FRENCH]);
        (refusal, umpire.orders(FRENCH, "2 French: attack Trier\n4 French: recce L2"))
    };
    let elsewhere = RHINE.replace("1 Prussian: J4", "1 Prussian: H7").replace("Yorck", "Kleist");
    assert_eq!(answers(RHINE), answers(&elsewhere));
    let (_, in_sight) = answers(&RHINE.replace("1 Prussian: J4", "1 Prussian: D4"));
    assert_has(&in_sight, "an enemy corps was seen at D4");
}

#[test]
fn one_bad_letter_does_not_stop_the_others() {
    let umpire = rhine();
    umpire.write("in/a.txt", "2 French: move E4\n4 French: attack Mianz");
    umpire.write("in/b.txt", "8 Polish: hold");
    umpire.write("in/.DS_Store", "\0\0");
    let output = umpire.output(&["orders", "add", "missing.txt", "in"]);
    assert_eq!(output.status.code(), Some(1));
    assert_has(&String::from_utf8_lossy(&output.stdout), "1 letter taken, 2 refused.");
    assert_has(&String::from_utf8_lossy(&output.stderr), "a.txt, line 2: there is no Mianz");
    assert_eq!(new_orders(&umpire), ["8 Polish: hold"]);
}

#[test]
fn the_army_is_never_guessed() {
    let umpire = rhine();
    let refusal = |letter: &str, more: &[&str]| {
        umpire.write("a.txt", letter);
        umpire.refused(&[&["orders", "add", "a.txt"], more].concat())
    };
    assert_has(&refusal("II Corps: hold", &[]), "could be from Third French Army or Prussian Army");
    // It would be the Prussians' if a wrong start ruled the French out.
    assert_has(&refusal("II Corps: move from L1 to L2", &[]), "could be from");
    assert_has(&refusal("Army: Thrid French Army\n2 French: hold", &[]), "Did you mean Third French Army?");
    assert_has(&refusal("2 French: hold\n7 French: hold", &[]), "line 2: there is no 7 French in this army");
    assert_has(&refusal("No change", &[]), "does not say which army");
    assert_has(&refusal("From Prussian Army\nII Corps: hold", &["--army", FRENCH]), "line 1: the letter is headed");
    for (letter, army) in [("Army: prussian army\nII Corps: hold", "Prussian Army"), ("2 French: move C4", FRENCH)] {
        umpire.write("a.txt", letter);
        assert_eq!(umpire.json(&["orders", "add", "a.txt"])["letters"][0]["army"], army);
    }
}

#[test]
fn orders_dated_ahead_wait_and_old_ones_need_a_flag() {
    let umpire = rhine();
    umpire.orders(FRENCH, "2 August\n2 French: move C4");
    assert_has(&umpire.run(&["orders", "check"]), "Have not written: Third French Army and Prussian Army.");
    play_day(&umpire);
    assert_eq!(umpire.corps("2 French")["square"], "B4");
    assert_eq!(new_orders(&umpire), ["2 French: move C4"]);
    umpire.write("old.txt", "1 August\n2 French: move D4");
    assert_has(&umpire.refused(&["orders", "add", "old.txt"]), "for 1 August and the next day is 2 August");
    umpire.run(&["orders", "add", "old.txt", "--any-date"]);
    assert_eq!(new_orders(&umpire), ["2 French: move D4"]);
}

#[test]
fn orders_handed_in_while_a_battle_waits_outlive_it() {
    let umpire = Umpire::with_scenario(crate::support::SMALL);
    umpire.orders("Red Army", "1 Red: attack E5");
    umpire.orders("Blue Army", "1 Blue: hold");
    umpire.run(&["day"]);
    assert_has(&umpire.orders("Red Army", "1 Red: move D3"), "checked again at nightfall");
    umpire.result("elbe-1-D5", "winner: Red");
    umpire.run(&["day"]);
    assert_eq!(umpire.corps("1 Red")["square"], "D3");
}

#[test]
fn an_umpire_who_plays_sees_nothing_of_the_other_side() {
    let umpire = Umpire::with_scenario(&format!("playing: Prussian Army\n{RHINE}"));
    umpire.write("good.txt", "2 French: attack Mainz");
    umpire.write("bad.txt", "4 French: move from B2 to Mainz");
    let seen = [
        umpire.run(&["orders", "add", "good.txt"]),
        umpire.run(&["orders", "add", "good.txt", "--json", "--dry-run"]),
        umpire.refused(&["orders", "add", "bad.txt"]),
        umpire.run(&["orders", "check"]),
        umpire.run(&["orders", "check", "--json"]),
        umpire.refused(&["orders", "check", "--army", FRENCH]),
    ];
    for text in &seen {
        assert!(["Mainz", "A2", "B4", "attack"].iter().all(|secret| !text.contains(secret)), "{text}");
    }
    assert_has(&umpire.read("campaign/reports/outbox/third-french-army-refusal.eml"), "4 French is at A2");
    assert_has(&umpire.run(&["orders", "check", "--whole-map"]), "attack Mainz");
}

#[test]
fn a_player_can_be_changed_or_removed() {
    let umpire = rhine();
    umpire.run(&["player", "set", "third french army", "--email", "Anne <anne@example.org>"]);
    let seat = &umpire.json(&["player", "list"])["players"][0];
    assert_eq!((&seat["name"], &seat["email"]), (&"Paul".into(), &"anne@example.org".into()));
    let forged = "a@example.org\nBcc: b@example.org";
    assert_has(&umpire.refused(&["player", "set", FRENCH, "--email", forged]), "is not an address");
    umpire.orders(FRENCH, "No change");
    assert_has(&umpire.refused(&["day"]), "Prussian Army");
    umpire.run(&["player", "remove", "Prussian Army"]);
    umpire.run(&["day"]);
}
