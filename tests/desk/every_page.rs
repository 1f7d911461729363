//! Every page on a phone, with a reload, Back, a second tab and a double press.

use crate::{
    browser::{Browser, PHONE},
    drafts::at_battle,
    open::{BATTLE, Desk, to_battle},
    support::{SMALL, Umpire, assert_has},
};

/// A field, and what is typed in it.
type Typed = Option<(&'static str, &'static str)>;

/// In the order of an evening: a page, what is filled in beside the typing, and a button that takes one step.
const FORMS: &[(&str, Typed, Typed, &str)] = &[
    ("/tray", None, Some(("#f-version", "\n1 Blue: hold")), "[value=accept]"),
    ("/players", None, Some(("#f-note", "Orders by Friday.")), "[value=note]"),
    ("/rulings", Some(("#f-unit", "2 Red")), Some(("#f-square", "B4\tA slip")), "#rule"),
    ("/referee/game?from=brigades", None, Some(("#f-name", " of ours")), "#use"),
    ("/battles/{id}/story", None, Some(("#f-text", "A hard day.")), "#save"),
    ("/days/1/story", None, Some(("#f-text", "It rained.")), "#save"),
    ("/battles/{id}", None, None, "[value=roll]"),
    ("/history", None, None, "[value=undo]"),
    ("/battles/{id}/result", Some(("[name=winner][value=Red]", " ")), Some(("#f-story", "Rain.")), "#enter"),
    ("/battles/{id}/result", None, Some(("#f-story", " Then sun.")), "#enter"),
    ("/orders", None, Some(("#f-letter", "2 Red: move A3")), "#take"),
    ("/", None, None, "[value=day]"),
    ("/players", None, Some(("#f-email-0", "red@example.org")), "[value=players]"),
    ("/papers", None, None, "[value=by-hand]"),
];

/// These take no step.
const OTHERS: &[(&str, Typed)] = &[
    ("/start", None),
    ("/editor", Some(("#name", " of mine"))),
    ("/map", None),
    ("/map?public=yes", None),
    ("/battles", None),
    ("/battles/{id}/companion", None),
    ("/papers/blog", None),
    ("/help/index.html", None),
    ("/help/scenarios.html", None),
    ("/referee", None),
    ("/referee?game=club", Some(("#f-position", "# Mine"))),
];

impl Browser {
    /// A page with a draft is fetched afresh, even if the browser has kept it.
    fn back_to(&self, address: &str) {
        self.script("window.isLeft = true; history.back()");
        let is_fresh = "!window.isLeft && !(window.isOld && document.querySelector('.drafted'))";
        self.wait_until(&format!("location.href === {address:?} && document.readyState === 'complete' && {is_fresh}"));
    }

    fn address(&self) -> String {
        self.script("return location.href").as_str().unwrap().into()
    }

    /// Types, and finds it again after a reload, in a second tab and after Back.
    fn leave_and_return(&self, name: &str, typed: Typed) {
        let assert_kept = || {
            let Some((field, text)) = typed else { return };
            assert_has(&self.text(), "Not saved");
            if self.script("return !!document.querySelector('.unsaved a')") == true {
                self.press(".unsaved a");
            }
            assert_has(&self.value(field), text.split('\t').next().unwrap());
        };
        typed.into_iter().for_each(|(field, text)| self.type_into(field, text));
        self.rest();
        self.reload();
        self.look_over(name);
        assert_kept();
        let address = self.address();
        self.in_another_tab(|| {
            self.open(&address, PHONE);
            assert_kept();
        });
        self.press(".bar nav a:not([aria-current])");
        self.back_to(&address);
        assert_kept();
    }
}

#[test]
fn a_form_keeps_what_is_typed_and_takes_its_step_once() {
    let (umpire, desk, browser) = at_battle();
    umpire.write("a.txt", "2 Blue: move I2\n2 Blue: attack Xanadu");
    umpire.refused(&["orders", "add", "a.txt", "--army", "Blue Army"]);
    let steps = || umpire.read("campaign/journal.jsonl").lines().count();
    for (number, &(path, beside, typed, button)) in FORMS.iter().enumerate() {
        browser.go(&desk, &path.replace("{id}", BATTLE));
        beside.into_iter().for_each(|(field, keys)| browser.type_into(field, keys));
        browser.leave_and_return(&format!("form-{number}"), typed);
        let (before, address) = (steps(), browser.address());
        browser.script(&format!(
            "const it = document.querySelector({button:?}); it.click(); it.click(); window.isOld = true"
        ));
        browser.wait_until("document.querySelector('#done, #refused')");
        assert_eq!(steps(), before + 1, "{path}: {}", browser.text());
        browser.look_over(&format!("form-{number}-done"));
        browser.reload();
        browser.back_to(&address);
        assert!(steps() == before + 1 && !browser.text().contains("Not saved"), "{path}: {}", browser.text());
    }
}

#[test]
fn a_campaign_started_in_its_own_period_has_its_words_and_colours_on_every_page() {
    let umpire = Umpire::idle();
    let (desk, browser) = (Desk::beside(&umpire), Browser::start());
    browser.go(&desk, "/start");
    browser.type_into(
        "#f-files",
        &umpire.write("small.yaml", format!("rules: {{table: {{game: none}}}}\n{SMALL}")).to_string_lossy(),
    );
    browser.click("#period summary");
    let answers = [
        ("folder", "campaign"),
        ("word-corps", "Wing"),
        ("word-brigade", "ala/alae"),
        ("scale", "8 km"),
        ("colours", "Red: green, Blue: gery"),
    ];
    answers.iter().for_each(|(field, text)| browser.type_into(&format!("#f-{field}"), text));
    browser.press("[value=start]");
    assert!(matches!(&browser.complaints()[..], [only] if only.contains("status of 422")));
    browser.look_over("period-faulty");
    assert_has(&browser.text(), "Did you mean grey?");
    browser.script("document.querySelector('#f-colours').value = 'Red: green, Blue: grey'");
    browser.type_into("#f-files", &umpire.path("small.yaml").to_string_lossy());
    browser.press("[value=start]");
    let marker = "return getComputedStyle(document.querySelector('.side'), '::before').backgroundColor";
    assert_eq!(browser.script(marker), "rgb(46, 112, 49)");

    to_battle(&umpire);
    let pages = FORMS.iter().map(|form| form.0).chain(["/map", "/map?public=yes", "/battles"]);
    for path in pages.filter(|path| !path.starts_with("/referee")) {
        browser.go(&desk, &path.replace("{id}", BATTLE));
        let text = browser.text().to_lowercase();
        assert!(!text.contains("corps") && !text.contains("brigade"), "{path}: {text}");
    }
    browser.go(&desk, "/orders");
    browser.look_over("period-orders");
    assert_has(&browser.text(), "Choose a wing");
}

#[test]
fn the_other_pages_come_back_as_they_were_left() {
    let (_umpire, desk, browser) = at_battle();
    for (number, &(path, typed)) in OTHERS.iter().enumerate() {
        browser.go(&desk, &path.replace("{id}", BATTLE));
        browser.leave_and_return(&format!("page-{number}"), typed);
    }
}
