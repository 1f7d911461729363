//! Working the desk in Chromium.

use std::{
    env,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use crate::browser::{Browser, DESKTOP, PHONE};

pub const ENTER: &str = "\u{e007}";
pub const SHIFT: &str = "\u{e008}";
pub const LEFT: &str = "\u{e012}";
pub const UP: &str = "\u{e013}";
pub const RIGHT: &str = "\u{e014}";
pub const DOWN: &str = "\u{e015}";

pub const MAP: &str = ".board-sheet";

/// It only keeps a broken page from hanging the tests.
const PATIENCE: Duration = Duration::from_secs(120);

impl Browser {
    #[track_caller]
    pub fn wait_until(&self, condition: &str) {
        let began = Instant::now();
        while self.script(&format!("return Boolean({condition})")) != true {
            assert!(
                began.elapsed() < PATIENCE,
                "never came true: {condition}\n{:?}\n{}",
                self.complaints(),
                self.text()
            );
            thread::sleep(Duration::from_millis(50));
        }
    }

    #[track_caller]
    pub fn wait_for(&self, words: &str) {
        self.wait_until(&format!("document.body?.innerText.includes({words:?})"));
    }

    /// By keyboard, a link or a button that leads to another page.
    #[track_caller]
    pub fn press(&self, selector: &str) {
        self.script("window.isOld = true");
        self.type_into(selector, ENTER);
        self.wait_until("!window.isOld && document.readyState === 'complete'");
    }

    pub fn value(&self, selector: &str) -> String {
        self.script(&format!("return document.querySelector({selector:?}).value")).as_str().unwrap().into()
    }

    /// Walks the map's cursor to a square of the first 26 columns, by keyboard, and chooses it.
    pub fn choose_square(&self, square: &str) {
        let (column, row) = (usize::from(square.as_bytes()[0] - b'A'), square[1..].parse::<usize>().unwrap() - 1);
        self.type_into(
            MAP,
            &[&LEFT.repeat(12), &UP.repeat(9), &RIGHT.repeat(column), &DOWN.repeat(row), ENTER].concat(),
        );
    }

    /// With the mouse.
    pub fn click_square(&self, square: &str) {
        let (column, row) = (square.as_bytes()[0] - b'A', square[1..].parse::<u8>().unwrap() - 1);
        self.script(&format!(
            "const {{ width, left, top, cell }} = JSON.parse(document.querySelector('.board').dataset.board);
             const sheet = document.querySelector('{MAP}');
             const box = sheet.getBoundingClientRect();
             const [x, y] = [left + ({column} + 0.5) * cell, top + ({row} + 0.5) * cell].map((far) => far * box.width / width);
             sheet.dispatchEvent(new MouseEvent('click', {{ clientX: box.left + x, clientY: box.top + y }}));"
        ));
    }

    /// Asserts that the page is sound as it stands, and that every control has a name and every picture has come.
    /// With `DESK_PICTURES` set to a folder, it leaves a screenshot there.
    #[track_caller]
    pub fn look_over(&self, name: &str) {
        self.script("for (const picture of document.images) picture.loading = 'eager'");
        self.wait_until(
            "[...document.images].every((picture) => picture.complete) && !document.querySelector('[aria-busy=true]')",
        );
        let faulty = self.script(
            "const named = (field) => field.labels?.length || field.ariaLabel || field.type === 'hidden';
             return [...[...document.querySelectorAll('input, select, textarea')].filter((field) => !named(field)),
                     ...[...document.images].filter((picture) => picture.src && !picture.naturalWidth)].map((each) => each.outerHTML)",
        );
        assert_eq!(faulty, serde_json::json!([]), "{name}");
        self.assert_sound();
        if let Some(folder) = env::var_os("DESK_PICTURES") {
            self.screenshot(&Path::new(&folder).join(format!("{name}-{}.png", self.script("return innerWidth"))));
        }
    }

    /// Opens the page, and looks it over at a phone's width and then at a desktop's.
    #[track_caller]
    pub fn visit(&self, url: &str, name: &str) {
        self.open(url, PHONE);
        self.look_over(name);
        self.resize(DESKTOP);
        self.look_over(name);
    }
}
