//! The map editor over the umpire's own picture, by finger and by mouse.

use std::fs;

use image::{Rgb, RgbImage};
use serde_json::{Value, json};

use crate::{
    browser::{Browser, DESKTOP, PHONE},
    hands::ENTER,
    open::Desk,
    support::{SMALL, Umpire, assert_has},
};

impl Browser {
    fn take_up(&self, tool: &str) {
        self.type_into(&format!("[name=tool][value='{tool}']"), " ");
    }

    /// `places` is a script for a list of points in the window. One alone is a tap.
    fn drag(&self, places: &str, by_finger: bool) {
        self.wait_until("!document.querySelector('#editor[aria-busy]')");
        let places: Vec<[f64; 2]> = serde_json::from_value(self.script(places)).unwrap();
        let last = places[places.len() - 1];
        let steps = places.iter().enumerate().map(|(step, at)| (usize::from(step > 0), *at)).chain([(2, last)]);
        for (phase, [x, y]) in steps {
            if by_finger {
                let points = if phase == 2 { json!([]) } else { json!([{ "x": x, "y": y }]) };
                let kind = ["touchStart", "touchMove", "touchEnd"][phase];
                self.devtools("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
            } else {
                let kind = ["mousePressed", "mouseMoved", "mouseReleased"][phase];
                let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "buttons": 1, "clickCount": 1 });
                self.devtools("Input.dispatchMouseEvent", event);
            }
        }
    }

    /// In squares from the corner of A1.
    fn trace(&self, spots: &[(f32, f32)], by_finger: bool) {
        let places = format!(
            "return import('/assets/easel.js').then(({{ board }}) => {{
               board.view.scrollIntoView({{ block: 'center' }});
               const [{{ width, left, top, cell }}, box] = [board.layout, board.sheet.getBoundingClientRect()];
               return {}.map(([x, y]) => [box.left + (left + x * cell) * box.width / width, box.top + (top + y * cell) * box.width / width]);
             }})",
            json!(spots)
        );
        self.drag(&places, by_finger);
    }

    fn ground(&self) -> Value {
        serde_json::from_str::<Value>(&self.value("[name=draft]")).unwrap()["ground"].take()
    }

    fn retype(&self, field: &str, text: &str) {
        self.script(&format!("document.querySelector('{field}').select()"));
        self.type_into(field, &[text, ENTER].concat());
    }

    /// Gives the questions that it has been asked so far.
    fn answer(&self, yes: bool) -> Value {
        self.script(&format!(
            "window.confirm = (question) => ((window.asked ??= []).push(question), {yes}); return window.asked ?? []"
        ))
    }
}

#[test]
fn a_picture_becomes_a_played_day() {
    let (umpire, browser) = (Umpire::idle(), Browser::start());
    let desk = Desk::beside(&umpire);
    let is_margin = |x, y| !(100..900).contains(&x) || !(50..650).contains(&y);
    let paper =
        RgbImage::from_fn(1000, 700, |x, y| if is_margin(x, y) { Rgb([250, 250, 0]) } else { Rgb([235, 120, 235]) });
    paper.save(umpire.path("Saale.png")).unwrap();
    browser.open(&desk.url(&format!("/editor?key={}", desk.key)), DESKTOP);
    browser.devtools("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    browser.type_into("#ground-file", umpire.path("Saale.png").to_str().unwrap());
    browser.wait_for("Each square is");
    browser.wait_until("document.querySelector('#fit img').naturalWidth");
    for (corner, to, by_finger) in [(0, [0.1, 50.0 / 700.0], true), (1, [0.9, 650.0 / 700.0], false)] {
        let places = format!(
            "const sheet = document.querySelector('.fit-sheet'); sheet.scrollIntoView({{ block: 'center' }});
             const box = sheet.getBoundingClientRect();
             return [[{corner}, {corner}], [0.5, 0.5], {to:?}].map(([x, y]) => [box.left + x * box.width, box.top + y * box.height]);"
        );
        browser.drag(&places, by_finger);
    }
    browser.retype("#columns", "8");
    browser.retype("#rows", "6");
    browser.wait_for("Each square is 100 by 100 pixels.");
    browser.look_over("editor-fit");

    browser.take_up("paint w");
    browser.trace(&[(0.5, 0.5), (1.5, 0.5)], true);
    browser.take_up("river");
    browser.trace(&[(4.0, 0.1), (4.1, 1.5), (3.9, 3.0)], true);
    browser.trace(&[(4.0, 3.0), (4.5, 4.4), (5.0, 5.9)], false);
    browser.retype("#river-name", "Saale");
    browser.take_up("road");
    browser.trace(&[(0.5, 4.5), (4.1, 2.9), (7.5, 1.5)], true);
    [(0.5, 4.5), (0.5, 2.5), (0.5, 2.5)].into_iter().for_each(|end| browser.trace(&[end], false));
    browser.take_up("ford");
    browser.trace(&[(3.9, 0.5)], true);
    browser.wait_for("Saale, D1/E1");
    browser.take_up("town");
    browser.trace(&[(7.5, 1.5)], true);
    browser.wait_for("The town at H2");
    browser.type_into("#town-name", "Gera");
    browser.type_into("#town-size", "City");
    browser.type_into("#town-walled", " ");
    let drawn = browser.ground();
    (0..3).for_each(|_| browser.type_into("#undo", ENTER));
    assert_eq!((&browser.ground()["roads"], &browser.ground()["crossings"]), (&json!(["H2-A5"]), &json!({})));
    (0..4).for_each(|_| browser.type_into("#redo", ENTER));
    browser.answer(false);
    browser.retype("#columns", "5");
    assert_eq!((browser.ground(), browser.value("#columns")), (drawn.clone(), "8".into()));
    assert_has(&browser.answer(true).to_string(), "Cut it off?");

    for (army, squares) in
        [("Second French Army", ["A5", "A4", "A3", "A2"]), ("Prussian Army", ["H2", "H3", "H4", "H5"])]
    {
        browser.type_into("#army", army);
        browser.type_into("#add-army", ENTER);
        browser.wait_for(&format!("{army} has still to deploy"));
        squares.into_iter().for_each(|square| browser.choose_square(square));
    }
    browser.look_over("editor-picture");
    browser.resize(PHONE);
    browser.look_over("editor-picture");
    browser.resize(DESKTOP);

    let draft = browser.value("[name=draft]");
    let zip = desk.post_as_seen("", "/editor", &[("do", "scenario"), ("draft", &draft)]).bytes;
    browser.take_up("paint m");
    browser.choose_square("C1");
    browser.type_into("#ground-file", umpire.write("saved.zip", zip).to_str().unwrap());
    browser.wait_for("Its map, armies and places were taken");
    assert_has(&browser.answer(true).to_string(), "in place of the map and the armies");
    assert_eq!([&browser.ground()["grid"], &browser.ground()["picture"]], [&drawn["grid"], &drawn["picture"]]);
    browser.type_into("#f-folder", "campaign");
    browser.press("[value=start]");
    browser.wait_for("Started New campaign");
    let map = umpire.read("campaign/maps/new-campaign.yaml");
    for wanted in ["H2-A5", "A3-A5", "Saale", "D1/E1", "size: city", "fortresses"] {
        assert_has(&map, wanted);
    }
    assert_eq!(fs::read_dir(umpire.path("campaign/pictures")).unwrap().count(), 1);

    umpire.orders("Second French Army", "4 French: move to Gera via the Saale bridge");
    umpire.orders("Prussian Army", "No change");
    browser.open(&desk.url("/"), DESKTOP);
    browser.press("[value=day]");
    assert_eq!(umpire.corps("4 French")["square"], "C4");
    browser.visit(&desk.url("/map"), "map-over-a-picture");
    let report = image::open(umpire.path("campaign/reports/day-001/prussian-army/map.png")).unwrap().into_rgb8();
    let count = |is: fn([u8; 3]) -> bool| report.pixels().filter(|pixel| is(pixel.0)).count();
    assert!(count(|[red, green, blue]| red.min(blue) > green.saturating_add(50)) > report.len() / 9);
    assert!(count(|[red, green, blue]| red.min(green) > 240 && blue < 90) < report.len() / 300);
}

#[test]
fn the_map_of_a_campaign_is_changed_by_a_ruling() {
    let (umpire, browser) = (Umpire::with_scenario(SMALL), Browser::start());
    let desk = Desk::of(&umpire);
    browser.open(&desk.url(&format!("/rulings?key={}", desk.key)), DESKTOP);
    browser.press("a[href^='/editor']");
    browser.wait_for("would leave the map as it is");
    browser.take_up("paint ~");
    browser.choose_square("I1");
    browser.wait_for("2 Blue is there");
    browser.type_into("#undo", ENTER);
    browser.choose_square("B2");
    browser.wait_for("B2 is now water.");
    browser.look_over("editor-ruling");
    browser.press("[value=rule]");
    browser.wait_for("This is needed");
    browser.type_into("#f-why", "The dam has burst");
    browser.press("[value=rule]");
    browser.wait_for("So ruled");
    assert_has(&umpire.run(&["log"]), "B2 is now water.");
    umpire.run(&["undo"]);
    browser.open(&desk.url("/editor?theatre=elbe"), PHONE);
    assert_eq!(browser.ground()["grid"][1], ".........");
}

#[test]
fn a_tiled_map_is_opened_with_its_tileset() {
    let (umpire, browser) = (Umpire::idle(), Browser::start());
    let desk = Desk::beside(&umpire);
    let map = r#"<map orientation="orthogonal" width="3" height="3" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="tiles/ground.tsx"/>
        <layer name="Land" width="3" height="3"><data encoding="csv">1,1,2,1,1,1,1,1,1</data></layer></map>"#;
    let tiles =
        r#"<tileset name="ground" tilecount="2"><tile id="0" class="open"/><tile id="1" class="woods"/></tileset>"#;
    let [map, tiles] = [("elbe.tmx", map), ("ground.tsx", tiles)].map(|(name, text)| umpire.write(name, text));
    browser.open(&desk.url(&format!("/editor?key={}", desk.key)), DESKTOP);
    browser.type_into("#ground-file", map.to_str().unwrap());
    browser.wait_for("Choose its tilesets with it");
    browser.wait_until("!document.querySelector('#ground-file').value");
    browser.type_into("#ground-file", &format!("{}\n{}", map.display(), tiles.display()));
    browser.wait_until("document.querySelector('#rows').value == 3");
    assert_eq!(browser.ground()["grid"], json!(["..w", "...", "..."]));
}
