//! What is typed and not saved is kept with the campaign, says so, and gives way to newer facts.

use crate::{
    browser::{Browser, PHONE},
    hands::{DOWN, ENTER, UP},
    open::{self, BATTLE, Desk},
    support::{SMALL, Umpire, assert_has},
};

pub fn at_battle() -> (Umpire, Desk, Browser) {
    let umpire = Umpire::with_scenario(SMALL);
    open::to_battle(&umpire);
    let desk = Desk::of(&umpire);
    (umpire, desk, Browser::start())
}

impl Browser {
    /// On a phone, once the desk has all that was done on the last page.
    pub fn go(&self, desk: &Desk, path: &str) {
        self.rest();
        let joint = if path.contains('?') { '&' } else { '?' };
        self.open(&desk.url(&format!("{path}{joint}key={}", desk.key)), PHONE);
    }

    pub fn rest(&self) {
        self.wait_until("!document.querySelector('[aria-busy=true]')");
    }
}

pub fn result_page() -> String {
    format!("/battles/{BATTLE}/result")
}

fn men(umpire: &Umpire, corps: &str) -> u64 {
    umpire.corps(corps)["brigades"][0]["men"].as_u64().unwrap()
}

#[test]
fn casualties_left_on_an_amendment_are_offered_and_kill_nobody() {
    let (umpire, desk, browser) = at_battle();
    umpire.result(BATTLE, "winner: Red");
    let tap_five_and_return = || {
        browser.go(&desk, &result_page());
        browser.script("for (let i = 0; i < 5; i++) document.querySelector('#f-casualties-2-0 + button').click()");
        browser.go(&desk, &result_page());
        assert_has(&browser.text(), "1 Infantry of 1 Blue, lost: 5 in place of 0");
    };
    tap_five_and_return();
    browser.look_over("amendment-offered");
    image::RgbImage::new(8, 8).save(umpire.path("field.png")).unwrap();
    browser.type_into("#f-photos", &umpire.path("field.png").to_string_lossy());
    browser.press("#enter");
    browser.wait_for("Other changes to this result are still not saved");
    assert_eq!(men(&umpire, "1 Blue"), 4000);

    browser.go(&desk, &result_page());
    assert_has(&browser.text(), "1 Infantry of 1 Blue, lost: 5 in place of 0");
    browser.click(".unsaved summary");
    browser.press(".unsaved button");
    assert!(!browser.text().contains("Not saved"));

    tap_five_and_return();
    browser.press(".unsaved a");
    browser.press("#enter");
    assert_eq!(men(&umpire, "1 Blue"), 2000);
}

#[test]
fn an_amendment_that_was_left_gives_way_to_one_that_was_made() {
    let (umpire, desk, browser) = at_battle();
    umpire.result(BATTLE, "winner: Red");
    browser.go(&desk, &result_page());
    browser.type_into("#f-casualties-2-0", &UP.repeat(5));
    browser.type_into("#f-story", "Rain.");
    let losses = "[{corps: 1 Blue, brigade: 1 Infantry, men: 400}, {corps: 1 Red, brigade: 1 Infantry, men: 800}]";
    umpire.write("more.yaml", format!("losses: {losses}"));
    umpire.run(&["battle", "amend", BATTLE, "more.yaml"]);
    browser.press("#enter");
    assert_has(&browser.text(), "1 Infantry of 1 Blue, lost: 1, where you had 5");
    browser.press("#enter");
    browser.wait_for("Rain.");
    assert_eq!([men(&umpire, "1 Blue"), men(&umpire, "1 Red")], [3600, 3200]);
}

#[test]
fn casualties_stay_with_their_brigade_when_a_corps_joins_and_on_another_phone() {
    let (umpire, desk, browser) = at_battle();
    browser.go(&desk, &result_page());
    browser.click("[name=winner][value=Red]");
    browser.type_into("#f-casualties-2-0", &[UP, UP, ENTER].concat());
    umpire.run(&["rule", "add", BATTLE, "2 Red", "--why", "It was near"]);
    browser.press("#enter");
    browser.wait_for("the campaign has moved on");
    assert_has(&browser.text(), "Red 0, Blue 2");

    let (desk, other) = (Desk::of(&umpire), Browser::start());
    other.go(&desk, &result_page());
    assert_has(&other.text(), "What you entered earlier is below");
    other.look_over("result-not-saved");
    other.press("#enter");
    assert_eq!([men(&umpire, "1 Blue"), men(&umpire, "2 Red")], [3200, 4000]);
    umpire.run(&["undo"]);
    other.go(&desk, &result_page());
    assert_has(&other.text(), "No winner chosen yet. Points lost: Red 0, Blue 0.");
}

#[test]
fn a_result_typed_in_a_second_tab_outlives_the_one_that_is_entered() {
    let (umpire, desk, browser) = at_battle();
    let other = Browser::start();
    [&browser, &other].into_iter().for_each(|each| each.go(&desk, &result_page()));
    other.type_into("#f-casualties-2-0", &UP.repeat(3));
    other.rest();
    browser.click("[name=winner][value=Red]");
    browser.type_into("#f-story", "Rain.");
    browser.press("#enter");
    other.click("[name=winner][value=Blue]");
    other.type_into("#f-story", "Sun.\nThen the guard came up.");
    other.rest();
    other.press("#enter");
    for told in ["1 Infantry of 1 Blue, lost: 3 in place of 0", "The winner: Red, where you had Blue"] {
        assert_has(&other.text(), told);
    }
    other.click(".unsaved li summary");
    assert_has(&other.text(), "Sun.\nThen the guard came up.");
    assert_eq!((other.value("#f-casualties-2-0"), men(&umpire, "1 Blue")), ("0".into(), 4000));
    other.complaints();
    other.look_over("result-overtaken");
    other.press(".unsaved a");
    other.press("#enter");
    other.wait_for("Rain.");
    assert_eq!(men(&umpire, "1 Blue"), 2800);
    other.go(&desk, &result_page());
    assert!(!other.text().contains("Not saved"));
}

#[test]
fn losses_typed_for_a_corps_that_leaves_the_battle_are_told_of() {
    let (umpire, desk, browser) = at_battle();
    umpire.run(&["rule", "add", BATTLE, "2 Red", "--why", "It was near"]);
    browser.go(&desk, &result_page());
    browser.type_into("#f-casualties-1-0", UP);
    umpire.run(&["rule", "remove", BATTLE, "2 Red", "--why", "It was not"]);
    browser.go(&desk, &result_page());
    assert_has(&browser.text(), "1 Infantry of 2 Red, lost: no longer on this form, where you had 1");
}

#[test]
fn a_ruling_and_a_letter_in_the_tray_keep_their_own_drafts() {
    let (umpire, desk, browser) = at_battle();
    browser.go(&desk, "/rulings?ruling=place");
    browser.click("#f-unit [value='1']");
    browser.click_square("B3");
    browser.go(&desk, "/rulings?ruling=retreat");
    assert_eq!(browser.value("#f-square"), "");
    browser.look_over("rulings-begun");
    browser.press(".menu a:has(.tag)");
    browser.type_into("#f-why", "A slip");
    browser.press("#rule");
    assert_eq!((&umpire.corps("2 Red")["square"], browser.value("#f-square")), (&"B3".into(), String::new()));

    let hold = |letter| {
        umpire.write("a.txt", letter);
        umpire.refused(&["orders", "add", "a.txt", "--army", "Red Army"]);
        browser.go(&desk, "/tray");
    };
    hold("2 Red: move Xanadu");
    browser.type_into("#f-version", " or not");
    browser.type_into("#f-note", "Where?");
    browser.press("[value=return]");
    browser.wait_for("Your version, line 1");
    browser.go(&desk, "/tray");
    assert_has(&browser.value("#f-version"), "or not");
    browser.type_into("#f-note", " Tell me.");
    browser.rest();
    umpire.run(&["undo"]);
    hold("2 Red: move Utopia");
    assert!(!browser.text().contains("Not saved") && browser.value("#f-note").is_empty());
}

#[test]
fn every_square_that_is_offered_to_end_the_day_is_taken() {
    let (umpire, desk, browser) = at_battle();
    umpire.run(&["rule", "place", "2 Blue", "C4", "--why", "It came late"]);
    umpire.run(&["rule", "add", BATTLE, "2 Red", "--why", "It was near"]);
    let open = || {
        let options = "document.querySelectorAll('#f-positions-0 [data-room]:enabled')";
        serde_json::from_value::<Vec<String>>(browser.script(&format!("return [...{options}].map((it) => it.value)")))
            .unwrap()
    };
    browser.go(&desk, &result_page());
    for winner in ["draw", "Red"] {
        browser.click(&format!("[name=winner][value={winner}]"));
        let squares = open();
        assert_eq!(["E5", "C4"].map(|it| squares.contains(&it.into())), [winner == "Red", false], "{squares:?}");
        for square in &squares {
            desk.act(&result_page(), &[("winner", winner), ("positions-0", square)]);
            assert_eq!(umpire.corps("1 Red")["square"], square.as_str());
            umpire.run(&["undo"]);
        }
    }
    browser.click("#f-positions-1 [value=E5]");
    assert!(!open().contains(&"E5".into()));
}

#[test]
fn a_draw_that_sends_both_sides_back_offers_their_retreats() {
    let umpire = Umpire::with_scenario(&format!("rules: {{night.draw_retreats: true}}\n{SMALL}"));
    open::to_battle(&umpire);
    let (desk, browser) = (Desk::of(&umpire), Browser::start());
    browser.go(&desk, &result_page());
    browser.click("[name=winner][value=draw]");
    assert!(!browser.text().contains("Ends the day at"));
    browser.click("#f-retreats-0 [value=D4]");
    browser.press("#enter");
    assert_eq!(umpire.corps("1 Red")["square"], "D4");
}

#[test]
fn a_pasted_report_is_never_passed_over() {
    let (umpire, desk, browser) = at_battle();
    browser.go(&desk, &result_page());
    browser.type_into("#f-report", "{winner: Red, losses: [{corps: 1 Blue, brigade: 1 Infantry, men: 450}]}");
    browser.type_into("#f-casualties-0-0", UP);
    browser.press("#enter");
    browser.wait_for("there is also a report");
    browser.type_into("#f-casualties-0-0", DOWN);
    browser.press("#enter");
    assert_eq!(men(&umpire, "1 Blue"), 3550);
}

#[test]
fn every_retreat_that_is_offered_is_taken() {
    let (umpire, desk, browser) = at_battle();
    let offered = || {
        browser.go(&desk, &result_page());
        let squares =
            browser.script("return [...document.querySelector('#f-retreats-2').options].map((it) => it.value)");
        serde_json::from_value::<Vec<String>>(squares).unwrap().split_off(1)
    };
    let squares = offered();
    assert!(squares.len() >= 3 && !squares.contains(&"D5".into()), "{squares:?}");
    for square in &squares {
        desk.act(&result_page(), &[("winner", "Red"), ("retreats-2", square), ("retreats-0", "C5")]);
        assert_eq!((&umpire.corps("1 Blue")["square"], offered()), (&square.as_str().into(), squares.clone()));
        umpire.run(&["undo"]);
    }
}

#[test]
fn players_shows_what_is_saved_and_a_second_tab_removes_nobody() {
    let (umpire, desk, browser) = at_battle();
    let address = "a.player.with.a.long.name@example.org";
    browser.go(&desk, "/players");
    browser.type_into("#f-email-0", "wrong@example.org");
    browser.go(&desk, "/players");
    assert_eq!(browser.value("#f-email-0"), "");
    assert_has(&browser.text(), "Red Army, e-mail: wrong@example.org in place of nothing");
    browser.look_over("players-not-saved");

    browser.type_into("#f-name-0", "Ann");
    umpire.run(&["player", "set", "Blue Army", "--email", address]);
    browser.press("[value=players]");
    browser.wait_for("the campaign has moved on");
    browser.press("[value=players]");
    browser.wait_for("1 player changed");
    assert_eq!(["name-0", "email-0", "email-1"].map(|it| browser.value(&format!("#f-{it}"))), ["Ann", "", address]);
    assert_has(&browser.text(), "Red Army, e-mail: wrong@example.org in place of nothing");
    assert!(!browser.text().contains("Ann in place of"));
    assert_eq!(
        browser.script("const it = document.querySelector('#f-email-1'); return it.scrollWidth <= it.clientWidth"),
        true
    );

    browser.click("#f-by-1 [value=program]");
    browser.press("[value=players]");
    browser.wait_for("Blue Army is commanded by the program");
    assert!(!umpire.run(&["player", "list"]).contains(address));
    browser.click("#f-by-1 [value=person]");
    browser.press("[value=players]");
    browser.wait_for("Blue Army has no player");
}

#[test]
fn the_mail_settings_are_offered_again_and_a_second_tab_does_not_empty_them() {
    let (umpire, desk, browser) = at_battle();
    browser.go(&desk, "/papers");
    browser.click("#mail summary");
    browser.type_into("#f-user", "ann");
    browser.go(&desk, "/papers");
    browser.look_over("papers-not-saved");
    browser.press(".unsaved a");
    desk.act("/papers", &[("do", "settings"), ("from", "ann@example.org")]);
    browser.press("[value=settings]");
    browser.wait_for("Nothing has changed");
    browser.press("[value=settings]");
    let kept = umpire.read("campaign/mail.yaml");
    assert!(kept.contains("ann@example.org") && kept.contains("user: ann"), "{kept}");
    assert!(!browser.text().contains("Not saved"));
}

#[test]
fn a_note_is_kept_until_it_is_added_and_back_does_not_bring_it_again() {
    let (_umpire, desk, browser) = at_battle();
    browser.go(&desk, "/players");
    browser.click("#f-army [value='Blue Army']");
    browser.type_into("#f-note", "Orders by");
    browser.go(&desk, "/players");
    browser.type_into("#f-note", " Friday.");
    browser.press("[value=note]");
    browser.wait_for("The note goes in the report of Blue Army");
    browser.script("history.back()");
    browser.wait_until("!document.querySelector('#done') && document.querySelector('#f-note')?.value === ''");
}

#[test]
fn the_editor_keeps_its_words_through_undo_and_its_draft_from_a_second_tab() {
    let (umpire, browser, other) = (Umpire::idle(), Browser::start(), Browser::start());
    let desk = Desk::beside(&umpire);
    [&browser, &other].into_iter().for_each(|each| each.go(&desk, "/editor"));
    browser.type_into("#add-army", ENTER);
    browser.wait_for("has still to deploy");
    browser.choose_square("A1");
    browser.type_into("[data-key=player]", "ann@example.org");
    browser.type_into("#name", &[" of mine", ENTER].concat());
    browser.type_into("#start", " ");
    browser.type_into("#undo", ENTER);
    browser.rest();
    assert!(!browser.text().contains("· A1") && !browser.text().contains("Nothing has changed"));

    other.choose_square("B2");
    other.wait_for("That was not kept. Another tab");
    other.go(&desk, "/editor");
    let typed = ["#name", "#start", "[data-key=player]"].map(|field| other.value(field));
    assert_eq!(typed, ["New campaign of mine", "1 August 1813 ", "ann@example.org"]);
    other.click(".unsaved summary");
    other.press(".unsaved button");
    assert_eq!(other.value("#name"), "New campaign");
    assert!(!other.text().contains("Not saved"));
}
