//! Maps and table sheets, through the real binary.

mod boards;
#[path = "../support/browser.rs"]
mod browser;
mod map;
mod pages;
mod picture;
mod rivers;
mod sheet;
#[path = "../support/mod.rs"]
mod support;

use support::{SMALL, Umpire};

const BATTLE: &str = "elbe-1-D5";

/// 1 Red attacks Gotha, next to 1 Blue, and the battle waits for the table.
fn at_battle(scenario: &str) -> Umpire {
    let umpire = Umpire::with_scenario(scenario);
    umpire.orders("Red Army", "1 Red: attack D5");
    umpire.orders("Blue Army", "1 Blue: hold");
    umpire.run(&["day"]);
    umpire
}

/// Names that would be markup, or too long, if they were taken as they stand.
fn with_awkward_names() -> String {
    SMALL
        .replace("Gotha:", r#""<script>alert(1)</script> & \"Гота\"":"#)
        .replace("side: Red", "side: ../../<b>Red")
        .replace("name: 2 Infantry", &format!("name: {}", "Щ".repeat(200)))
        .replace("name: 1 Cavalry", "name: \"<img src=x onerror=alert(1)>\"")
}
