//! Reloads, Back and changes of mind lose nothing, and do nothing twice.

use crate::{
    browser::{Browser, DESKTOP},
    open::{self, BATTLE, Desk},
    support::{SMALL, Umpire, assert_has},
};

#[test]
fn a_letter_that_repeats_the_last_changes_nothing() {
    let umpire = Umpire::with_scenario(SMALL);
    let desk = Desk::of(&umpire);
    let take = |letter| desk.act("/orders", &[("letter", letter)]);
    take("1 Red: hold");
    let before = umpire.read("campaign/journal.jsonl");
    assert_has(&take("1 Red: hold\r\n"), "had been taken already");
    assert_eq!(umpire.read("campaign/journal.jsonl"), before);

    take("1 Red: move C4");
    assert_has(&take("1 Red: hold"), "1 letter taken");
    assert_eq!(umpire.corps("1 Red")["order"], "hold");
}

#[test]
fn typing_is_kept_and_back_does_nothing_twice() {
    let (umpire, browser) = (Umpire::with_scenario(SMALL), Browser::start());
    umpire.orders("Blue Army", "1 Blue: hold");
    let desk = Desk::of(&umpire);
    browser.open(&desk.url(&format!("/orders?key={}", desk.key)), DESKTOP);
    browser.click_square("C5");
    browser.type_into("#f-letter", "1 Red: attack D5 then hold; fall back to C4");
    browser.open(&desk.url("/players"), DESKTOP);
    browser.type_into("#f-note", "Half a");
    browser.press("[value=players]");
    assert_eq!(browser.value("#f-note"), "Half a");

    browser.open(&desk.url("/orders?army=Blue+Army"), DESKTOP);
    browser.click_square("C5");
    browser.click_square("D4");
    assert_eq!(browser.value("#f-letter"), "1 Red: attack D4 then hold; fall back to C4\n");
    browser.click("[name=verb][value=halt]");
    assert_eq!(browser.value("#f-letter"), "1 Red: halt; fall back to C4\n");
    browser.press("#take");
    browser.open(&desk.url("/orders"), DESKTOP);
    assert_eq!(browser.value("#f-letter"), "");

    browser.open(&desk.url("/history"), DESKTOP);
    // A page that has asked the desk for something is not kept in memory, so Back fetches it afresh.
    browser.script("return fetch('/map.json').then((answer) => answer.text())");
    browser.press("[value=undo]");
    browser.script("document.cookie = 'changed=yes'; history.back()");
    browser.wait_until("!document.querySelector('#done') && document.readyState === 'complete'");
    browser.wait_for("Put back what was undone");
    browser.press("[value=undo]");
    browser.wait_for("sent twice");
    assert_eq!(umpire.corps("1 Blue")["order"], "hold");
    browser.press("[value=undo]");
    assert_eq!(umpire.corps("1 Blue")["order"], "halt");
}

#[test]
fn a_new_winner_is_warned_of_and_an_undone_result_is_offered_again() {
    let umpire = Umpire::with_scenario(SMALL);
    open::to_battle(&umpire);
    let (desk, path) = (Desk::of(&umpire), format!("/battles/{BATTLE}/result"));
    assert!(!desk.page(&path).contains("undone"));
    let told = [("winner", "Red"), ("casualties-1-0", "2"), ("retreats-1", "E4"), ("story", "A *close* thing")];
    desk.act(&path, &told);
    let amended = desk.act(&path, &[("winner", "Blue"), ("casualties-1-0", "2")]);
    assert_has(&amended, "retreats stand as they were made");
    assert_has(&amended, "A <em>close</em> thing");

    umpire.run(&["undo"]);
    umpire.run(&["undo"]);
    let offered = desk.page(&path);
    for (name, value) in told {
        assert_has(&offered, &format!("type=\"hidden\" name=\"{name}\" value=\"{value}\""));
    }
    let filled = desk.post(&path, &[&told[..], &[("do", "refill")]].concat());
    assert_has(&filled.body, "A *close* thing</textarea>");
    assert_eq!(umpire.corps("1 Blue")["square"], "E5");
}
