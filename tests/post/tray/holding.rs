//! What goes into the tray, and `accept` and `drop`.

use serde_json::Value;

use super::{DOUBTFUL, SUGGESTED, draft, held, hold_mail, numbers, write_mail};
use crate::{
    FRENCH, RHINE, mail, new_orders, rhine,
    support::{Umpire, assert_has, files_in},
};

const ALLY: &str = "      - side: French
        order_of_battle: {name: Reserve Army, corps: [{name: 9 Saxon, brigades: *whole}]}
        deploy: {9 Saxon: A8}
";

#[test]
fn a_letter_in_doubt_gives_no_order_until_it_is_accepted() {
    let umpire = rhine();
    let status = || (umpire.run(&["status"]), umpire.json(&["status"]));
    let (before, files) = (status(), files_in(&umpire.folder()));
    umpire.write("a.txt", format!("Hello Tom,\n{DOUBTFUL}"));
    let tried = held(&umpire, &["a.txt", "--dry-run"]);
    assert_eq!((&tried["suggestion"], &tried["tray"]), (&(SUGGESTED.join("\n") + "\n").into(), &Value::Null));
    assert!(files_in(&umpire.folder()) == files);

    assert_eq!(held(&umpire, &["a.txt"])["tray"], 1);
    assert_eq!(status(), before);
    let tray = umpire.run(&["orders", "tray"]);
    for wanted in ["Letter 1, from Third French Army", "Xanadu»", "Line 4: ", SUGGESTED[0]] {
        assert_has(&tray, wanted);
    }

    assert_eq!(umpire.json(&["orders", "accept", "1"])["receipt"]["days"][0]["day"], 1);
    assert_eq!(new_orders(&umpire), SUGGESTED);
    let (_, receipt) = draft(&umpire, "receipt-1");
    for wanted in ["> 4 French: attack Xanadu", SUGGESTED[0], "line 1: Hello Tom,"] {
        assert_has(&receipt, wanted);
    }
    assert_has(&umpire.refused(&["orders", "accept", "1"]), "letter 1 has left the tray");
    assert_has(&umpire.refused(&["orders", "drop", "7"]), "there is no letter 7");
    assert_has(&umpire.run(&["verify"]), "The archive is whole");
}

#[test]
fn the_umpires_own_version_is_checked_like_any_letter() {
    let umpire = rhine();
    assert_eq!(hold_mail(&umpire, 9, "4 French: move L8")["suggestion"], "", "a refused order is not \"no change\"");
    assert_has(&umpire.refused(&["orders", "accept", "1"]), "orders accept 1 FILE");
    umpire.write("mine.txt", "4 French: move Xanadu");
    assert_has(&umpire.refused(&["orders", "accept", "1", "mine.txt"]), "mine.txt, line 1");
    umpire.write("mine.txt", "4 French: move Mainz");
    assert_has(&umpire.refused(&["orders", "accept", "1", "mine.txt", "--army", "Prussian Army"]), "is not from");
    assert_has(&umpire.run(&["orders", "accept", "1", "mine.txt"]), "> 4 French: move L8");
    assert_eq!(new_orders(&umpire), ["4 French: move Mainz (D2)"]);
}

#[test]
fn nothing_is_held_or_announced_twice() {
    let umpire = rhine();
    (9..12).for_each(|hour| drop(write_mail(&umpire, hour, &format!("\n{DOUBTFUL}"))));
    umpire.write("inbox/a.txt", DOUBTFUL);
    umpire.refused(&["orders", "add", "inbox", "inbox"]);
    assert_eq!(numbers(&umpire), [1, 2, 3, 4]);
    umpire.run(&["orders", "accept", "1"]);
    umpire.run(&["orders", "drop", "2"]);
    let again = umpire.run(&["orders", "add", "inbox"]);
    assert_has(&again, "0 letters taken, 1 taken before, 2 in the tray, 1 set aside.");
    assert!(!again.contains("Xanadu"), "{again}");
    assert_has(&umpire.refused(&["orders", "add", "inbox/a.txt"]), "in the tray already, as letter 4");
    assert_eq!(numbers(&umpire), [3, 4]);
}

#[test]
fn a_later_letter_closes_an_earlier_one_and_a_mail_keeps_its_date() {
    let umpire = rhine();
    hold_mail(&umpire, 10, DOUBTFUL);
    umpire.run(&["orders", "add", &write_mail(&umpire, 9, "\n12 Baden: hold")]);
    umpire.run(&["orders", "add", &write_mail(&umpire, 13, "\n3 August\n12 Baden: move B1")]);
    assert_eq!(numbers(&umpire), [1], "neither an older mail nor one for another day replaces it");
    let receipt = umpire.run(&["orders", "add", &write_mail(&umpire, 12, "\n2 French: move C4")]);
    assert_has(&receipt, "This replaces");
    assert_has(&receipt, "if you still want them:\n8 Polish: hold\n");
    assert!(numbers(&umpire).is_empty());

    hold_mail(&umpire, 11, DOUBTFUL);
    assert_has(&umpire.run(&["orders", "accept", "2"]), "A later mail has other orders for 2 French");
    assert_eq!(new_orders(&umpire), ["2 French: move C4", "8 Polish: hold", "12 Baden: hold"]);
}

#[test]
fn a_letter_of_no_known_army_waits_for_the_umpire_to_name_it() {
    let umpire = rhine();
    umpire.write("either.txt", "II Corps: hold");
    umpire.write("stranger.eml", mail("nobody@example.org", 9, "\n4 French: move Mainz"));
    umpire.write("private.eml", mail("aunt@example.org", 9, "\nDo come to tea on Sunday. We all stay until six."));
    assert_eq!(held(&umpire, &["private.eml"])["tray"], Value::Null);
    assert!(!umpire.path("campaign/archive/tray").exists());
    assert_eq!(held(&umpire, &["either.txt"])["suggestion"], "");
    assert_eq!(held(&umpire, &["stranger.eml"])["suggestion"], "4 French: move Mainz (D2)\n");

    assert_has(&umpire.refused(&["orders", "accept", "1"]), "--army");
    assert_has(&umpire.refused(&["orders", "accept", "2", "--army", "Prussian Army"]), "is still in doubt");
    umpire.run(&["orders", "accept", "2", "--army", FRENCH]);
    assert_has(&umpire.run(&["orders", "add", "stranger.eml"]), "already been taken");
    umpire.run(&["orders", "add", "either.txt", "--army", FRENCH]);
    assert_eq!(new_orders(&umpire), ["2 French: hold", "4 French: move Mainz (D2)"]);
    assert!(numbers(&umpire).is_empty());
}

#[test]
fn undo_and_redo_reach_the_tray_and_no_number_is_used_again() {
    let umpire = rhine();
    hold_mail(&umpire, 9, DOUBTFUL);
    for action in ["accept", "drop"] {
        umpire.run(&["orders", action, "1"]);
        assert_has(&umpire.run(&["undo"]), "etter 1 ");
        assert_eq!((numbers(&umpire), new_orders(&umpire)), (vec![1], Vec::new()));
        umpire.run(&["redo"]);
        assert!(numbers(&umpire).is_empty());
        umpire.run(&["undo"]);
    }
    assert_has(&umpire.run(&["undo"]), "Letter 1, from Third French Army, was put in the tray.");
    assert_eq!(hold_mail(&umpire, 9, DOUBTFUL)["tray"], 2);
}

#[test]
fn a_flood_of_mail_leaves_the_newest_order_for_each_corps() {
    let umpire = rhine();
    for (hour, text) in [(12, "2 French: move C4"), (9, "2 French: hold\n8 Polish: hold"), (10, "4 French: hold")] {
        umpire.run(&["orders", "add", &write_mail(&umpire, hour, &format!("\n{text}"))]);
    }
    umpire.orders(FRENCH, "2 French: move D4");
    umpire.run(&["orders", "add", &write_mail(&umpire, 11, "\n2 French: move B5")]);
    assert_eq!(new_orders(&umpire), ["2 French: move D4", "4 French: hold", "8 Polish: hold"]);
}

#[test]
fn a_suggestion_with_letters_to_an_ally_and_later_days_reads_back() {
    let allies = RHINE.replace("      - side: Allied\n", &format!("{ALLY}      - side: Allied\n"));
    let umpire = Umpire::with_scenario(&format!("rules: {{couriers: {{enabled: true}}}}\n{allies}"));
    let clear = "2 French: move E4 then hold; fall back to C4\nLetter to Reserve Army: meet me at Mainz.\n\n\
                 3 August\n8 Polish: recce C7\n";
    umpire.write("clear.txt", clear);
    let meant = umpire.json(&["orders", "add", "clear.txt", "--dry-run"])["letters"][0]["receipt"].take();
    let suggestion = hold_mail(&umpire, 9, &format!("{clear}4 French: attack Xanadu"))["suggestion"].take();
    assert_has(suggestion.as_str().unwrap(), "\nLetter to Reserve Army: meet me at Mainz.\n\nOrders for ");
    let taken = umpire.json(&["orders", "accept", "1"])["receipt"].take();
    assert_eq!((&taken["days"], &taken["notes"][1]), (&meant["days"], &meant["notes"][0]));
}
