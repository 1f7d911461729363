//! The pages in Chromium, and the order writer.

use crate::{
    BATTLE, RESULT, after_battle, at_battle,
    browser::{Browser, DESKTOP, PHONE, file_url},
    paper,
    support::{SMALL, Umpire, assert_has},
};

const UP: &str = "\u{e013}";
const RIGHT: &str = "\u{e014}";
const ENTER: &str = "\u{e007}";
const BACKSPACE: &str = "\u{e003}";

fn open_report(browser: &Browser, umpire: &Umpire, folder: &str, width: u32) {
    browser.open(&file_url(&umpire.folder().join("reports").join(folder).join("report.html")), width);
}

/// Clicks the writer's map where it has these words: a town's name, or a counter's.
fn click_label(browser: &Browser, label: &str) {
    browser.script(&format!(
        "const label = [...document.querySelectorAll('#board text')].find((text) => text.textContent === '{label}');
         label.scrollIntoView({{block: 'center', inline: 'center'}});
         const box = label.getBoundingClientRect(), [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2];
         document.elementFromPoint(clientX, clientY).dispatchEvent(new MouseEvent('click', {{bubbles: true, clientX, clientY}}));"
    ));
}

fn letter(browser: &Browser) -> String {
    browser.script("return document.querySelector('#letter').value").as_str().unwrap().into()
}

#[test]
fn every_page_is_sound_and_reads_with_no_script() {
    let (umpire, browser) = (after_battle(), Browser::start());
    for page in ["day-000/red-army/report.html", "day-001/blue-army/report.html", "rulebook.html"] {
        browser.check(&umpire.folder().join("reports").join(page));
    }
    let inert = paper(&umpire, "day-001/red-army/report.html").replace("type=\"module\"", "type=\"text/plain\"");
    browser.check(&umpire.write("inert.html", inert));
    let text = browser.text();
    assert_has(&text, "Victory at Gotha (D5)");
    assert_has(&text, "Orders for Red Army, 2 August 1813\n\n1 Red: hold\n2 Red: move A1 then hold");
    assert!(!text.to_lowercase().contains("choose a corps"));
}

#[test]
fn clicks_and_keys_on_the_map_make_a_letter_that_is_accepted() {
    let (umpire, browser) = (Umpire::with_scenario(SMALL), Browser::start());
    for width in [DESKTOP, PHONE] {
        open_report(&browser, &umpire, "day-000/red-army", width);
        click_label(&browser, "1 Red");
        browser.click("[data-verb=attack]");
        assert_has(&letter(&browser), "1 Red: halt\n");
        click_label(&browser, "Gotha");
        browser.type_into("#board", &[UP, UP, ENTER, RIGHT, ENTER, BACKSPACE].concat());
        browser.click("#then option:nth-child(2)");
        browser.click("#formation option:nth-child(2)");
        browser.click("#replacements option[value='1 Cavalry']");
        browser.click("#fall-back");
        click_label(&browser, "2 Red");
        browser.type_into("[data-unit=Headquarters]", ENTER);
        browser.type_into("#board", &[RIGHT, ENTER].concat());
        browser.click("[data-unit='2 Red']");
        browser.click("[data-verb=hold]");
        assert_eq!(
            letter(&browser),
            "Orders for Red Army, 1 August 1813\n\n\
             1 Red: attack Gotha (D5), D3 then hold; in line; fall back to A5; replacements to 1 Cavalry\n\
             2 Red: hold\nHeadquarters: move B5\n"
        );
        browser.click("#copy");
        browser.assert_sound();
        if width == DESKTOP {
            browser.script("window.confirm = () => true; document.querySelector('#afresh').click()");
        }
    }
    // The letter outlives a reload, and a click keeps what was typed.
    let written = letter(&browser);
    browser.click("[data-unit='1 Red']");
    browser.type_into("#letter", &(BACKSPACE.repeat(23) + ", in column"));
    open_report(&browser, &umpire, "day-000/red-army", PHONE);
    browser.click("[data-unit='2 Red']");
    browser.click("[data-verb=halt]");
    browser.click("[data-unit='1 Red']");
    browser.click("[data-verb=attack]");
    assert_eq!(letter(&browser), written.replace("hold\nHeadquarters: move B5", "halt; in column"));
    browser.click("[data-unit='2 Red']");
    browser.click("[data-verb=hold]");
    let mailed = browser.script("return new URL(document.querySelector('#mail').href).searchParams.get('body')");
    assert_eq!(mailed.as_str().unwrap().replace("\r\n", "\n"), letter(&browser));
    umpire.orders("Red Army", &letter(&browser));
    let understood = "attack Gotha (D5), D3 then hold; in line; fall back to A5; replacements to 1 Cavalry";
    assert_has(&umpire.run(&["status", "--army", "Red Army"]), understood);
    assert_eq!(umpire.corps("2 Red")["order"], "hold");
}

#[test]
fn the_writer_offers_no_order_that_would_be_refused() {
    let (umpire, browser) = (at_battle(&format!("rules: {{preset: light}}\n{SMALL}")), Browser::start());
    umpire.result(BATTLE, RESULT);
    open_report(&browser, &umpire, "day-001/red-army", DESKTOP);
    let before = letter(&browser);
    browser.click("[data-unit='1 Red']");
    let allowed =
        browser.script("return [...document.querySelectorAll('[data-verb]:enabled')].map((verb) => verb.dataset.verb)");
    assert_eq!(allowed, serde_json::json!(["hold"]));
    browser.type_into("#board", &[UP, ENTER].concat());
    assert_has(&browser.text(), "1 Red must hold");
    browser.click("[data-unit='2 Red']");
    browser.type_into("#board", &[RIGHT.repeat(12), "\u{e015}".repeat(12), ENTER.into()].concat());
    assert_has(&browser.text(), "No corps can enter I7");
    assert_eq!(letter(&browser), before);
    umpire.orders("Red Army", &before);
}
