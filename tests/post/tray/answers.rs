//! `return`, and the player's answer.

use super::{DOUBTFUL, PAUL, SUGGESTED, draft, held, hold_mail, numbers, write_mail};
use crate::{
    FRENCH, mail, new_orders, rhine,
    server::Server,
    support::{Umpire, assert_has},
};

/// With letter 1 returned, and the subject of its question.
fn asked() -> (Umpire, String) {
    let umpire = rhine();
    hold_mail(&umpire, 9, DOUBTFUL);
    umpire.run(&["orders", "return", "1"]);
    let (subject, _) = draft(&umpire, "refusal");
    (umpire, subject)
}

fn reply(umpire: &Umpire, hour: u8, subject: &str, text: &str) -> String {
    write_mail(umpire, hour, &format!("Subject: Re: {subject}\n\n{text}"))
}

#[test]
fn a_question_goes_once_and_a_yes_confirms_the_suggestion() {
    let (umpire, server) = (rhine(), Server::plain());
    umpire.run(&["send", "--by-hand"]);
    hold_mail(&umpire, 9, DOUBTFUL);
    let send = ["send", "--server", &server.address, "--from", "umpire@example.org"];
    assert_has(&umpire.run(&send), "There is nothing to send.");
    umpire.run(&["orders", "return", "1", "--note", "Where is Xanadu?"]);
    assert_has(&umpire.refused(&["orders", "return", "1", "--note", "Where is Xanadu?"]), "returned already");
    umpire.run(&send);
    assert_has(&umpire.run(&send), "There is nothing to send.");
    assert_eq!(server.recipients(), [PAUL]);
    let question = server.received().remove(0);
    for wanted in ["Where is Xanadu?", "> 4 French: attack Xanadu", "Line 3: ", SUGGESTED[0]] {
        assert_has(&question.text, wanted);
    }

    let quoted: String = question.text.lines().map(|line| format!("> {line}\n")).collect();
    let text = format!("Hi Tom,\n\nYes please.\n\nRegards,\nPaul\n\nOn Monday, Tom wrote:\n{quoted}");
    assert_has(&umpire.run(&["orders", "add", &reply(&umpire, 11, &question.subject, &text)]), "You have confirmed");
    assert_eq!((new_orders(&umpire), numbers(&umpire)), (SUGGESTED.map(String::from).into(), Vec::new()));
    assert_has(&umpire.run(&["orders", "add", "inbox"]), "0 letters taken, 2 taken before.");
}

#[test]
fn a_yes_with_more_to_say_waits_with_both_sets_of_orders() {
    let (umpire, subject) = asked();
    let but = held(&umpire, &[&reply(&umpire, 10, &subject, "Yes, but not before noon")]);
    assert_has(but["faults"][0].as_str().unwrap(), "but says more");
    let more = held(&umpire, &[&reply(&umpire, 11, &subject, "Yes\n4 French: attack Mainz\n8 Polish: move C5")]);
    assert_eq!(more["suggestion"], format!("{}\n8 Polish: move C5\n4 French: attack Mainz (D2)\n", SUGGESTED[0]));
    assert!(new_orders(&umpire).is_empty());
    umpire.run(&["orders", "accept", "3"]);
    assert_eq!((new_orders(&umpire).len(), numbers(&umpire)), (3, Vec::new()));
}

#[test]
fn a_yes_confirms_the_umpires_own_version_and_undo_brings_the_suggestion_back() {
    let (umpire, old_subject) = asked();
    umpire.write("bad.txt", "4 French: attack Utopia");
    assert_has(&umpire.refused(&["orders", "return", "1", "bad.txt"]), "bad.txt, line 1: there is no Utopia");
    umpire.write("mine.txt", "4 French: hold");
    umpire.run(&["orders", "return", "1", "mine.txt"]);
    assert_has(&umpire.refused(&["orders", "return", "1", "mine.txt"]), "returned already");
    let (subject, text) = draft(&umpire, "refusal");
    assert!(text.contains("\n4 French: hold\n") && !text.contains(SUGGESTED[0]), "{text}");
    assert_ne!(subject, old_subject);

    umpire.run(&["orders", "add", &reply(&umpire, 11, &subject, "Yes")]);
    assert_eq!(new_orders(&umpire), ["4 French: hold"]);
    (0..2).for_each(|_| drop(umpire.run(&["undo"])));
    assert_has(&umpire.run(&["orders", "tray"]), SUGGESTED[0]);
    umpire.run(&["orders", "add", &reply(&umpire, 12, &old_subject, "Yes")]);
    assert_eq!(new_orders(&umpire), SUGGESTED);
}

#[test]
fn an_afterthought_loses_no_order_of_the_letter_that_waits() {
    for text in [
        "Forgot to say, 4 French is to hold.",
        "Sorry, typo. 4 French: hold",
        "4 French holds, rest as before.",
        "Nearly. 4 French: hold",
    ] {
        let (umpire, subject) = asked();
        let later = held(&umpire, &[&reply(&umpire, 10, &subject, text)]);
        assert_has(later["faults"][0].as_str().unwrap(), "there is no Xanadu");
        assert_has(&umpire.run(&["orders", "accept", "1"]), "shows letter 2, from the same army");
        umpire.run(&["undo"]);
        umpire.run(&["orders", "accept", "2"]);
        assert_eq!(new_orders(&umpire), [SUGGESTED[0], "4 French: hold", SUGGESTED[1]], "{text}");
        assert!(numbers(&umpire).is_empty());
    }
    let (umpire, subject) = asked();
    assert_has(
        held(&umpire, &[&reply(&umpire, 10, &subject, "No change")])["suggestion"].as_str().unwrap(),
        SUGGESTED[0],
    );
}

#[test]
fn an_afterthought_follows_what_becomes_of_the_letter_that_it_adds_to() {
    let umpire = rhine();
    let suggestions = || {
        let letters = umpire.json(&["orders", "tray"])["letters"].take();
        Vec::from_iter(letters.as_array().unwrap().iter().map(|it| it["suggestion"].as_str().unwrap().to_owned()))
    };
    hold_mail(&umpire, 9, DOUBTFUL);
    hold_mail(&umpire, 10, "Forgot to say, 12 Baden holds.");
    hold_mail(&umpire, 11, "Oh, and also 4 French: halt");
    let before = suggestions();
    umpire.write("mine.txt", "2 French: hold");
    umpire.run(&["orders", "return", "1", "mine.txt"]);
    assert_eq!(suggestions()[2], "2 French: hold\n12 Baden: hold\n4 French: halt\n");
    umpire.run(&["orders", "drop", "2"]);
    assert_eq!(suggestions()[1], "2 French: hold\n4 French: halt\n");
    let (subject, _) = draft(&umpire, "refusal-1");
    assert_has(
        &umpire.run(&["orders", "add", &reply(&umpire, 12, &subject, "Yes")]),
        "shows letter 3, from the same army",
    );
    assert_eq!(suggestions(), ["4 French: halt\n"]);
    (0..3).for_each(|_| drop(umpire.run(&["undo"])));
    assert_eq!(suggestions(), before);
}

#[test]
fn a_letter_that_replaces_another_is_held_with_the_rest_called_off() {
    for lead in [
        "Please use this one instead of the one I sent earlier.",
        "Ignore my last.",
        "This replaces my earlier orders.",
    ] {
        let umpire = rhine();
        let letter = format!("{lead}\n8 Polish: hold");
        umpire.run(&[
            "orders",
            "add",
            &write_mail(&umpire, 8, "Subject: Orders\n\n2 French: move E4\n8 Polish: move E4"),
        ]);
        assert_has(
            &hold_mail(&umpire, 9, &letter)["faults"].to_string(),
            "may call off the earlier orders for 2 French",
        );
        umpire.run(&["orders", "accept", "1"]);
        assert_eq!(new_orders(&umpire), ["2 French: halt", "8 Polish: hold"], "{lead}");
    }
}

#[test]
fn a_letter_that_is_closed_by_the_next_in_the_handful_is_not_said_to_wait() {
    let umpire = rhine();
    write_mail(&umpire, 9, &format!("Subject: Orders\n\n{DOUBTFUL}"));
    write_mail(&umpire, 10, "Subject: Orders\n\n4 French: hold");
    let tried = umpire.output(&["orders", "add", "inbox", "--dry-run"]);
    assert_has(&String::from_utf8_lossy(&tried.stdout), SUGGESTED[0]);
    let said = umpire.output(&["orders", "add", "inbox"]);
    assert!(numbers(&umpire).is_empty());
    assert!(!String::from_utf8_lossy(&[said.stdout, said.stderr].concat()).contains("which waits there"));
}

#[test]
fn an_answer_with_all_the_orders_is_a_letter_like_any_other() {
    let (umpire, subject) = asked();
    umpire.run(&["orders", "add", &reply(&umpire, 10, &subject, "OK\n2 French: move C4\n8 Polish: halt")]);
    assert_eq!(new_orders(&umpire), ["2 French: move C4", "8 Polish: halt"]);
    assert!(!umpire.path("campaign/reports/outbox/third-french-army-refusal.eml").exists());
}

#[test]
fn a_yes_to_anything_else_confirms_nothing() {
    let (umpire, first) = asked();
    umpire.run(&["send", "--by-hand"]);
    held(&umpire, &[&reply(&umpire, 10, "Are you coming on Tuesday?", "Yes")]);
    umpire.write("rival.eml", mail("prussian@example.org", 10, &format!("Subject: Re: {first}\n\nYes")));
    held(&umpire, &["rival.eml"]);
    held(&umpire, &[&reply(&umpire, 11, &first, "No")]);

    let second = hold_mail(&umpire, 12, "12 Baden: hold\n4 French: attack Xanadu")["tray"].to_string();
    umpire.run(&["orders", "return", &second]);
    let (second, _) = draft(&umpire, "refusal");
    assert_has(&umpire.refused(&["orders", "add", &reply(&umpire, 13, &first, "Yes")]), "an older question");
    assert!(new_orders(&umpire).is_empty());
    umpire.run(&["orders", "add", &reply(&umpire, 14, &second, "Yes")]);
    assert_eq!(new_orders(&umpire), ["12 Baden: hold"]);
}

#[test]
fn a_yes_may_come_without_the_subject_or_by_other_means() {
    let (umpire, subject) = asked();
    umpire.run(&["send", "--by-hand"]);
    let reference = subject.split(['[', ']']).nth(1).unwrap();
    umpire.write("chat.txt", "ok");
    let threaded =
        write_mail(&umpire, 10, &format!("In-Reply-To: <0a1b.{reference}@example.org>\nSubject: Hi\n\nCorrect"));
    for answer in [write_mail(&umpire, 11, "\nconfirmed, thanks"), threaded, "chat.txt".into()] {
        umpire.run(&["orders", "add", &answer, "--army", FRENCH]);
        assert_eq!(new_orders(&umpire), SUGGESTED);
        umpire.run(&["undo"]);
    }
}

#[test]
fn a_new_player_is_asked_again_and_the_old_one_cannot_answer() {
    let (umpire, subject) = asked();
    umpire.run(&["send", "--by-hand"]);
    umpire.run(&["player", "set", FRENCH, "--email", "anne@example.org"]);
    assert_has(&umpire.run(&["send", "--dry-run"]), "question about letter 1 to anne@example.org");
    assert_has(&umpire.refused(&["orders", "add", &reply(&umpire, 10, &subject, "Yes")]), "is not the address");
    assert_eq!(numbers(&umpire), [1]);
}

#[test]
fn a_yes_above_a_suggestion_that_he_has_changed_confirms_nothing() {
    let (umpire, subject) = asked();
    let (_, question) = draft(&umpire, "refusal");
    let changed = question.replace(SUGGESTED[0], "2 French: move C4");
    let quoted: String = changed.lines().map(|line| format!("> {line}\n")).collect();
    let answer = held(&umpire, &[&reply(&umpire, 10, &subject, &format!("Yes\n\nOn Monday, Tom wrote:\n{quoted}"))]);
    assert_eq!(answer["suggestion"], "2 French: move C4\n8 Polish: hold\n");
    assert!(new_orders(&umpire).is_empty());
}
