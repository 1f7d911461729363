//! The manual's examples are played as they are printed.

use std::process::Command;

use crate::{
    checked,
    support::{Umpire, assert_has},
};

const SCENARIOS: &str = include_str!("../../docs/scenarios.md");

/// Each fenced block's label and text.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

#[test]
fn the_walk_through_ends_with_a_first_days_reports() {
    let umpire = Umpire::idle();
    for (label, text) in blocks(SCENARIOS) {
        if let Some((_, file)) = label.split_once(' ') {
            umpire.write(file, text);
        }
    }
    let (_, commands) = blocks(SCENARIOS).find(|(label, _)| *label == "sh").unwrap();
    for line in commands.lines() {
        let words = line.split('"').enumerate().flat_map(|(place, part)| match place % 2 {
            0 => part.split_whitespace().collect(),
            _ => vec![part],
        });
        let output = Command::new(env!("CARGO_BIN_EXE_marchtable"))
            .args(words.skip(1))
            .current_dir(umpire.path(""))
            .output()
            .unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    }
    assert_has(&umpire.read("gotha/reports/day-001/french-army/report.txt"), "Eisenach");
}

#[test]
fn the_sample_map_and_order_of_battle_are_sound() {
    for (name, wanted) in [("name: Elbe", "6 by 3 squares"), ("name: Second French Army", "5,600 men")] {
        let (_, text) = blocks(SCENARIOS).find(|(_, text)| text.starts_with(name)).unwrap();
        assert_has(&checked("a.yaml", text), wanted);
    }
}
