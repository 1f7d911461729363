//! The tray on the desk.

use std::{fs, path::Path};

use crate::{
    browser::{Browser, DESKTOP},
    open::Desk,
    support::{SMALL, Umpire, assert_has, files_in},
};

const DEMO: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/campaign/demo/day-1");
const DOUBTFUL: &str = "1 Red: move C4\n2 Red: attack <b>Xanadu</b>";

fn at_a_doubtful_letter() -> (Umpire, Browser, Desk) {
    let (umpire, browser) = (Umpire::with_scenario(SMALL), Browser::start());
    umpire.write("a.txt", DOUBTFUL);
    umpire.refused(&["orders", "add", "a.txt", "--army", "Red Army"]);
    let desk = Desk::of(&umpire);
    browser.open(&desk.address, DESKTOP);
    browser.press("#next");
    (umpire, browser, desk)
}

/// The demo's first letters, with some as mails and some made doubtful in ways that leave their orders whole.
fn ten_letters(umpire: &Umpire) -> Vec<String> {
    let mail = |army: &str, address: &str, text: &str| {
        umpire.run(&["player", "set", army, "--email", address]);
        format!("From: {address}\nDate: Mon, 5 Oct 2026 09:00:00 +0000\nSubject: Orders\n\n{text}")
    };
    let letter = |(name, bytes): (String, Vec<u8>)| {
        let text = String::from_utf8(bytes).unwrap();
        let (name, text) = match name.as_str() {
            "first-french.txt" => ("first-french.eml", mail("First French Army", "first@example.org", &text)),
            "second-french.txt" => {
                let asking = text.replace("Best wishes", "Or should VI Corps go to Xanadu instead?\n\nBest wishes");
                ("second-french.eml", mail("Second French Army", "second@example.org", &asking))
            }
            "spanish.txt" => ("spanish.eml", mail("Spanish Army", "spanish@example.org", &text)),
            "prussian.txt" => ("prussian.txt", text.replace("1st August", "31st July")),
            name => (name, text),
        };
        umpire.write(&format!("inbox/{name}"), text).display().to_string()
    };
    files_in(Path::new(DEMO)).into_iter().map(letter).collect()
}

#[test]
fn ten_mixed_letters_become_a_played_day_with_no_retyping() {
    let (umpire, browser) = (Umpire::of("1813"), Browser::start());
    let (letters, desk) = (ten_letters(&umpire), Desk::of(&umpire));
    browser.open(&desk.address, DESKTOP);
    browser.open(&desk.url("/orders"), DESKTOP);
    browser.type_into("#f-files", &letters.join("\n"));
    browser.wait_for("It will wait in the tray.");
    browser.press("#take");
    browser.wait_for("8 letters taken, and 2 put in the tray");

    browser.visit(&desk.url("/"), "today-tray");
    assert_eq!(browser.text().matches("In the tray").count(), 2);
    browser.press("#next");
    for (number, doubted) in [(1, "31st July"), (2, "Xanadu")] {
        browser.visit(&desk.url(&format!("/tray?letter={number}")), &format!("tray-{number}"));
        assert_has(browser.script("return document.querySelector('.written').innerText").as_str().unwrap(), doubted);
        browser.wait_until(
            "document.querySelector('.written mark') && document.querySelectorAll('.route.inner').length > 3",
        );
        browser.press("[value=accept]");
        browser.wait_for(&format!("Letter {number} is taken"));
    }
    browser.press("[value=day]");
    browser.wait_for("The day is played");

    let typist = Umpire::of("1813");
    typist.run(&["orders", "add", DEMO]);
    typist.run(&["day"]);
    assert_eq!(umpire.json(&["status"]), typist.json(&["status"]));
    assert_eq!(
        fs::read_dir(umpire.path("campaign/reports/day-001"))
            .unwrap()
            .flatten()
            .filter(|army| army.path().join("report.html").exists())
            .count(),
        10
    );
}

#[test]
fn the_writer_is_asked_about_the_orders_that_stand_in_the_box() {
    let (umpire, browser, desk) = at_a_doubtful_letter();
    browser.type_into("#f-version", "2 Red: move Gotha");
    browser.press("[value=return]");
    browser.wait_for("Letter 1 is returned");
    browser.visit(&desk.url("/tray?letter=1"), "tray-returned");
    assert_has(&browser.value("#f-version"), "2 Red: move Gotha (");
    assert!(!browser.text().contains("Not saved"));
    umpire.write("yes.txt", "Yes");
    assert_has(&umpire.run(&["orders", "add", "yes.txt", "--army", "Red Army"]), "2 Red: move Gotha");
}

#[test]
fn a_suggestion_is_changed_with_its_routes_in_view() {
    let (umpire, browser, desk) = at_a_doubtful_letter();
    browser.wait_until("document.querySelectorAll('.route.inner').length === 1");
    assert_has(&browser.text(), "<b>Xanadu</b>");
    browser.type_into("#f-version", "2 Red: move Nowhere");
    browser.wait_for("Your version, line 2");
    browser.type_into("#f-version", &format!("{}Gotha", "\u{e003}".repeat("Nowhere".len())));
    browser.wait_until("document.querySelectorAll('.route.inner').length === 2");
    browser.press("[value=accept]");
    assert_has(&umpire.run(&["orders", "check"]), "2 Red: move Gotha");
    browser.visit(&desk.url("/tray"), "tray-empty");
}

#[test]
fn a_letter_is_returned_or_dropped_once_and_the_program_does_not_stand_in_for_its_writer() {
    let umpire = Umpire::with_scenario(SMALL);
    umpire.run(&["player", "set", "Red Army", "--email", "red@example.org"]);
    umpire.run(&["player", "set", "Blue Army", "--email", "blue@example.org"]);
    umpire.run(&["send", "--by-hand"]);
    let desk = Desk::of(&umpire);
    assert_has(&desk.post("/orders", &[("from", "Red Army"), ("letter", DOUBTFUL)]).body, "Put it in the tray");
    assert_has(&desk.act("/orders", &[("from", "Red Army"), ("letter", DOUBTFUL), ("do", "hold")]), "1 letter put in");

    let (seen, press) = (desk.seen(), [("letter", "1"), ("note", "Where?"), ("do", "return")]);
    let today = desk.follow(&desk.post_as_seen(&seen, "/tray", &press));
    assert_eq!(desk.post_as_seen(&seen, "/tray", &press).status, 409);
    assert_has(&today, "Send the questions");
    assert_has(&today, r#"name="in_tray" value="Red Army""#);
    assert_has(&desk.page("/map?day=next"), "In the tray</a>: Red Army.");

    let played = desk.act("/", &[("without", "Blue Army"), ("in_tray", "Red Army"), ("do", "program")]);
    assert!(played.contains("wrote the orders of Blue Army") && !played.contains("wrote the orders of Red Army"));
    assert_has(&played, "played without letter 1");
    assert_has(&desk.page("/tray"), "Accept for 2 August 1813");
    assert_has(&desk.act("/tray", &[("letter", "1"), ("do", "drop")]), "Letter 1 is dropped");
    assert_has(&desk.post("/tray", &[("letter", "1"), ("do", "accept")]).body, "letter 1 has left the tray");
}

#[test]
fn another_armys_letter_changes_no_page_of_an_umpire_who_plays() {
    let pages = ["1 Blue: move H4\n2 Blue: attack Xanadu", "2 Blue: move Z99"].map(|text| {
        let umpire = Umpire::with_scenario(&format!("playing: Red Army\n{SMALL}"));
        let desk = Desk::of(&umpire);
        let letter = [("from", "Blue Army"), ("letter", text)];
        let tray = [("letter", "1"), ("version", "1 Blue: hold"), ("do", "accept")];
        [
            desk.post("/orders/preview", &letter).body,
            desk.act("/orders", &letter),
            desk.post("/tray/preview", &tray).body,
            desk.post("/tray", &tray).body,
            desk.page("/"),
            desk.page("/orders"),
        ]
    });
    assert_eq!(pages[0], pages[1]);
    assert_has(&pages[0][2], "you may not read letter 1");
}
