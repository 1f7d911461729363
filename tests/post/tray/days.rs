//! The tray as days are played, undone and ended.

use super::{DOUBTFUL, SUGGESTED, draft, held, hold_mail, numbers, write_mail};
use crate::{FRENCH, new_orders, play_day, rhine, support::assert_has};

#[test]
fn its_writer_is_not_late() {
    let umpire = rhine();
    hold_mail(&umpire, 9, DOUBTFUL);
    let refusal = umpire.refused(&["day"]);
    assert_has(&refusal, "waits for orders from Prussian Army.");
    assert_has(&refusal, "waits for letter 1 from Third French Army, in the tray");
    assert_has(
        &umpire.run(&["orders", "check"]),
        "In the tray: Third French Army (letter 1).\nHas not written: Prussian",
    );
    let reminders = umpire.json(&["remind", "--dry-run"]);
    assert_eq!(reminders["mail"].as_array().unwrap().len(), 1);
    assert_eq!((&reminders["mail"][0]["army"], &reminders["in_tray"][0]), (&"Prussian Army".into(), &FRENCH.into()));

    umpire.run(&["player", "set", FRENCH, "--program"]);
    assert_has(&umpire.refused(&["day", "--without", "Prussian Army"]), "in the tray");
    umpire.run(&["orders", "drop", "1"]);
    assert_has(&umpire.run(&["day", "--without", "Prussian Army"]), "The program wrote");
}

#[test]
fn a_letter_whose_day_is_played_is_not_taken_for_the_next_in_silence() {
    let umpire = rhine();
    hold_mail(&umpire, 9, DOUBTFUL);
    umpire.run(&["orders", "return", "1"]);
    let (subject, _) = draft(&umpire, "refusal");
    let played = umpire.output(&["day", "--without", FRENCH, "--without", "Prussian Army"]);
    assert_has(&String::from_utf8_lossy(&played.stderr), "played without letter 1");
    assert_eq!(umpire.json(&["orders", "tray"])["letters"][0]["missed"], "1813-08-01");
    assert_has(&umpire.run(&["remind", "--dry-run"]), "Third French Army: reminder for 2 August");
    assert!(!umpire.run(&["send", "--dry-run"]).contains("question"));
    assert_has(&umpire.run(&["orders", "add", "inbox"]), "1 in the tray");

    let late = write_mail(&umpire, 10, &format!("Subject: Re: {subject}\n\nYes"));
    assert_has(&umpire.refused(&["orders", "add", &late]), "a day that has been played");
    assert_has(&umpire.refused(&["orders", "return", "1", "--note", "Well?"]), "too late");
    assert_has(&umpire.refused(&["orders", "accept", "1"]), "was for 1 August 1813, which has been played");
    assert_has(&umpire.run(&["orders", "accept", "1", "--any-date"]), "2 August 1813");
    assert_eq!(new_orders(&umpire), SUGGESTED);
}

#[test]
fn an_old_date_waits_and_is_accepted_for_the_next_day() {
    let umpire = rhine();
    play_day(&umpire);
    assert_eq!(hold_mail(&umpire, 9, "1 August\nNo change")["suggestion"], "No change\n");
    umpire.write("old.txt", "1 August\n2 French: move D4\n3 August\n2 French: move D5");
    let suggestion = "2 French: move D4\n\nOrders for 3 August 1813\n2 French: move D5\n";
    assert_eq!(held(&umpire, &["old.txt"])["suggestion"], suggestion);
    let receipt = umpire.run(&["orders", "accept", "2"]);
    for wanted in ["Army, 2 August 1813", "Army, 3 August 1813"] {
        assert_has(&receipt, wanted);
    }
    assert!(numbers(&umpire).is_empty());
}

#[test]
fn the_tray_outlives_the_undo_of_a_day_and_its_letters_keep_their_days() {
    let umpire = rhine();
    play_day(&umpire);
    hold_mail(&umpire, 9, DOUBTFUL);
    umpire.run(&["undo", "--day"]);
    assert_has(&umpire.run(&["orders", "check"]), "Have not written: Third French Army");
    assert_has(&umpire.run(&["orders", "accept", "1"]), "Army, 2 August 1813");
    assert!(new_orders(&umpire).is_empty());
    play_day(&umpire);
    assert_eq!(new_orders(&umpire), SUGGESTED);
}

#[test]
fn an_export_says_what_it_leaves_out_and_the_end_empties_the_tray() {
    let umpire = rhine();
    hold_mail(&umpire, 9, DOUBTFUL);
    assert_has(&String::from_utf8_lossy(&umpire.output(&["export"]).stderr), "leaves out 1 letter in the tray");
    umpire.run(&["end", "--reveal"]);
    assert_has(&umpire.refused(&["orders", "add", &write_mail(&umpire, 10, &format!("\n{DOUBTFUL}"))]), "has ended");
    assert!(numbers(&umpire).is_empty());
}
