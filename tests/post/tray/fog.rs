//! What the tray may not tell an umpire who commands an army, or a player.

use super::{DOUBTFUL, SUGGESTED, draft, hold_mail, write_mail};
use crate::{
    FRENCH, RHINE, rhine,
    support::{Umpire, assert_has},
};

fn playing() -> Umpire {
    Umpire::with_scenario(&format!("playing: Prussian Army\n{RHINE}"))
}

#[test]
fn what_another_army_wrote_changes_nothing_that_he_is_shown() {
    let shown = |text: &str| {
        let umpire = playing();
        write_mail(&umpire, 9, &format!("\n{text}"));
        umpire.write("unsigned.txt", format!("{text}\n9 Saxon: hold"));
        let commands: [&[&str]; 12] = [
            &["orders", "add", "inbox", "--dry-run"],
            &["orders", "add", "inbox", "unsigned.txt"],
            &["orders", "tray"],
            &["orders", "check"],
            &["orders", "accept", "1"],
            &["orders", "accept", "2", "--army", "Prussian Army"],
            &["orders", "return", "2", "--army", "Prussian Army"],
            &["day"],
            &["orders", "return", "1"],
            &["send", "--dry-run"],
            &["orders", "drop", "1"],
            &["undo"],
        ];
        let both = |command: &&[&str]| [umpire.output(&[command, &["--json"][..]].concat()), umpire.output(command)];
        let log = |step: &serde_json::Value| format!("{} {}", step["theatre"], step["what"]);
        let mut all: Vec<_> = commands.iter().flat_map(both).map(|output| format!("{output:?}")).collect();
        all.extend(umpire.json(&["log"]).as_array().unwrap().iter().map(log));
        all
    };
    let (one, other) = (shown(DOUBTFUL), shown("12 Baden: move L8"));
    assert_eq!(one, other);
    assert_has(&one.concat(), "you may not read letter 1");
}

#[test]
fn the_draft_that_he_mails_unread_can_be_answered() {
    let umpire = playing();
    hold_mail(&umpire, 9, DOUBTFUL);
    umpire.run(&["send"]);
    let (subject, text) = draft(&umpire, "refusal");
    assert_has(&text, SUGGESTED[0]);
    let said = umpire.run(&["orders", "add", &write_mail(&umpire, 10, &format!("Subject: Re: {subject}\n\nYes"))]);
    assert!(said.contains("they are not shown") && !said.contains("E4"), "{said}");
    assert_has(&umpire.run(&["orders", "check", "--army", FRENCH, "--whole-map"]), SUGGESTED[0]);
}

#[test]
fn a_question_does_not_tell_how_many_letters_the_enemy_has_had_held() {
    let question = |enemy_letters: u8| {
        let umpire = rhine();
        for number in 0..enemy_letters {
            umpire.write("a.txt", format!("1 Prussian: move Xanadu {number}"));
            umpire.refused(&["orders", "add", "a.txt", "--army", "Prussian Army"]);
        }
        let number = hold_mail(&umpire, 9, DOUBTFUL)["tray"].to_string();
        umpire.run(&["orders", "return", &number]);
        draft(&umpire, "refusal")
    };
    assert_eq!(question(0), question(2));
}
