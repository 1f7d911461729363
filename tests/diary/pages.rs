//! Each kind of page in Chromium, at the width of a phone and of a desk.

use super::{
    browser::{Browser, DESKTOP, file_url},
    support::assert_has,
    *,
};

fn check_every_page(browser: &Browser, umpire: &Umpire) {
    for name in diary(umpire).keys().filter(|name| name.ends_with(".html") && !name.starts_with("posts/day")) {
        browser.check(&umpire.path(&format!("{DIARY}/{name}")));
        let sound = "return !window.harm && [...document.images].every(image => image.naturalWidth > 0)";
        assert_eq!(browser.script(sound), true, "{name}");
    }
}

#[test]
fn the_pages_are_sound_and_the_slider_replays_the_map() {
    let umpire = at_gotha(0);
    umpire.write("move 6.jpg", hostile::sideways_photograph());
    umpire.result("elbe-1-D5", &format!("{RESULT}photos: [move 6.jpg]"));
    umpire.run(&["day"]);
    let browser = Browser::start();
    check_every_page(&browser, &umpire);

    browser.open(&file_url(&umpire.path(&format!("{DIARY}/index.html"))), DESKTOP);
    let shown = || {
        browser.script(
            "const [map, link] = ['img', 'figcaption a'].map(tag => document.querySelector('.replay ' + tag));
             return [map.getAttribute('src'), link.textContent, link.getAttribute('href')].join()",
        )
    };
    assert_eq!(shown(), "maps/elbe-002.svg,2 August 1813,day-002.html");
    let left_arrow = "\u{e012}";
    browser.type_into(".replay input", left_arrow);
    assert_eq!(shown(), "maps/elbe-001.svg,1 August 1813,day-001.html");
    browser.type_into(".replay input", left_arrow);
    assert_eq!(shown(), "maps/elbe-000.svg,The eve of the campaign,");
    browser.click(".replay button");
    browser.script(
        "const button = document.querySelector('.replay button');
         return new Promise(done => setInterval(() => button.textContent === 'Replay' && done(), 50))",
    );
    assert_eq!(shown(), "maps/elbe-002.svg,2 August 1813,day-002.html");
    browser.assert_sound();

    let hostile = hostile::ended_with_bad_names();
    check_every_page(&browser, &hostile);
    browser.open(&file_url(&hostile.path(&format!("{DIARY}/day-001.html"))), DESKTOP);
    assert_has(&browser.text(), hostile::SCRIPT);
}
