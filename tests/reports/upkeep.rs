//! Keeping the papers true: after an undo, a deletion, a change of template or a failure.

use std::{collections::BTreeMap, fs, time::SystemTime};

use crate::{
    BATTLE, RESULT, after_battle, at_battle, has_paper, paper,
    support::{SMALL, Umpire, assert_has, files_in},
};

/// All but the diary, which has a command of its own.
fn papers(umpire: &Umpire) -> BTreeMap<String, Vec<u8>> {
    let mut files = files_in(&umpire.folder().join("reports"));
    files.retain(|name, _| !name.starts_with("diary/"));
    files
}

#[track_caller]
fn assert_same(one: &BTreeMap<String, Vec<u8>>, other: &BTreeMap<String, Vec<u8>>) {
    let differing: Vec<_> = one.keys().chain(other.keys()).filter(|&name| one.get(name) != other.get(name)).collect();
    assert!(differing.is_empty(), "these differ: {differing:?}");
}

fn written(umpire: &Umpire, name: &str) -> SystemTime {
    fs::metadata(umpire.folder().join("reports").join(name)).unwrap().modified().unwrap()
}

#[test]
fn deleted_papers_are_made_again_byte_for_byte() {
    let umpire = after_battle();
    umpire.orders("Red Army", "1 Red: move D1");
    umpire.run(&["day"]);
    let before = papers(&umpire);
    assert!(before.contains_key("battles/elbe-1-D5/sheet.pdf"));
    for name in ["day-001/blue-army/map.png", "day-000/umpire-elbe.svg", "battles/elbe-1-D5/sheet-red.pdf"] {
        fs::remove_file(umpire.folder().join("reports").join(name)).unwrap();
    }
    let untouched = written(&umpire, "day-002/red-army/report.html");
    umpire.run(&["report"]);
    assert_same(&papers(&umpire), &before);
    assert_eq!(written(&umpire, "day-002/red-army/report.html"), untouched);
    fs::remove_dir_all(umpire.folder().join("reports")).unwrap();
    umpire.run(&["report"]);
    assert_same(&papers(&umpire), &before);
}

#[test]
fn an_undo_leaves_the_papers_as_they_were_before_the_step() {
    let umpire = Umpire::with_scenario(SMALL);
    umpire.orders("Red Army", "1 Red: attack Gotha");
    let opening = papers(&umpire);
    umpire.run(&["day"]);
    let waiting = papers(&umpire);
    umpire.result(BATTLE, RESULT);
    let night = papers(&umpire);
    umpire.run(&["undo"]);
    assert_same(&papers(&umpire), &waiting);
    umpire.run(&["undo"]);
    assert_same(&papers(&umpire), &opening);
    assert!(!has_paper(&umpire, "day-001"));
    umpire.run(&["redo"]);
    umpire.run(&["redo"]);
    assert_same(&papers(&umpire), &night);
}

#[test]
fn an_amendment_redraws_the_day_of_its_battle_and_no_other_old_day() {
    let umpire = after_battle();
    umpire.run(&["day"]);
    umpire.run(&["day"]);
    umpire.write("campaign/reports/day-002/red-army/report.txt", "not redrawn");
    umpire.write("amended.yaml", RESULT.replace("casualties: 3", "casualties: 4"));
    umpire.run(&["battle", "amend", BATTLE, "amended.yaml"]);
    assert_has(&paper(&umpire, "day-001/red-army/report.txt"), "2 Infantry: lost 1,600 of 4,000 men");
    assert_eq!(paper(&umpire, "day-002/red-army/report.txt"), "not redrawn");
    umpire.run(&["undo"]);
    assert_has(&paper(&umpire, "day-001/red-army/report.txt"), "2 Infantry: lost 1,200 of 4,000 men");
}

#[test]
fn a_ruling_on_a_waiting_battle_redraws_its_sheet() {
    let umpire = at_battle(SMALL);
    let sheet = || paper(&umpire, "battles/elbe-1-D5/sheet.html");
    assert!(!sheet().contains("2 Blue"));
    umpire.run(&["rule", "add", BATTLE, "2 Blue", "--why", "It marched to the guns"]);
    assert_has(&sheet(), "2 Blue");
}

#[test]
fn the_umpires_own_template_is_used_and_kept() {
    let umpire = Umpire::with_scenario(SMALL);
    umpire.run(&["templates", "style.css"]);
    let style = umpire.read("campaign/templates/style.css") + ".club { color: teal; }\n";
    umpire.write("campaign/templates/style.css", format!("\u{feff}{}", style.replace('\n', "\r\n")));
    assert_has(&umpire.run(&["templates"]), "Kept your own");
    umpire.run(&["report"]);
    assert_has(&paper(&umpire, "day-000/red-army/report.html"), ".club { color: teal; }");
    assert_has(&umpire.refused(&["templates", "stile.css"]), "Did you mean style.css?");
}

#[test]
fn a_fault_in_a_template_is_named_by_file_and_line() {
    let umpire = Umpire::with_scenario(SMALL);
    let endless = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}";
    for (text, cause) in [
        ("{{ armee }}", "armee"),
        ("{% if %}", "syntax error"),
        ("{% include '../secret' %}", "template not found"),
        ("{% include 'report-body.html' %}", "recursion"),
        (endless, "without end"),
    ] {
        umpire.write("campaign/templates/report-body.html", format!("<p>\n\n{text}\n"));
        let error = umpire.refused(&["report"]);
        assert_has(&error, "report-body.html, line 3: ");
        assert_has(&error, cause);
        assert_eq!(error.lines().count(), 1, "{error}");
    }
}

#[test]
fn a_paper_that_fails_is_a_warning_and_the_day_stands() {
    let umpire = Umpire::with_scenario(SMALL);
    umpire.write("campaign/templates/report.html", "{{ armee }}");
    umpire.write("campaign/reports/day-001/blue-army", "a file in the folder's way");
    let output = umpire.output(&["day"]);
    let warnings = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{warnings}");
    assert_has(&warnings, "report.html, line 1");
    assert_has(&warnings, "cannot be written");
    assert_eq!(umpire.json(&["status"])["theatres"][0]["day"], 1);
    assert!(has_paper(&umpire, "day-001/red-army/report.txt") && !has_paper(&umpire, "day-001/red-army/report.eml"));
}
