//! In real Chromium.

use std::{net::TcpListener, thread};

use crate::{
    browser::{Browser, PHONE, file_url},
    support::{Umpire, assert_has},
};

#[test]
fn the_browser_catches_each_kind_of_unsound_page() {
    let (browser, umpire) = (Browser::start(), Umpire::idle());
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let fetches = format!("<img src='http://{}/dot.png'>", listener.local_addr().unwrap());
    thread::spawn(move || listener.incoming().for_each(drop));
    for (page, complaint) in [
        ("<script>missing()</script>", "console error"),
        ("<div style='width: 500px'>wide</div>", "sideways scroll"),
        (&fetches, "request to the network"),
    ] {
        browser.open(&file_url(&umpire.write("page.html", format!("<!DOCTYPE html>{page}"))), PHONE);
        assert_has(&browser.complaints().join("\n"), complaint);
    }
    browser.check(&umpire.write("page.html", "<!DOCTYPE html><p>Sound"));
    browser.screenshot(&umpire.path("page.png"));
    assert_eq!(image::image_dimensions(umpire.path("page.png")).unwrap().0, 1280);
}
