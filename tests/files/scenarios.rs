use crate::{
    changed, checked, faults,
    support::{SMALL, Umpire, assert_has},
};

const MAP: &str = "grid: |\n  . . . .\n  . w . .\n  . . . .\ntowns: {Bad Kösen: A1}\n";

fn army(name: &str) -> String {
    format!("name: {name}\ncorps: [{{name: 1 Corps, brigades: [{{name: Foot, arm: infantry, men: 4.000}}]}}]\n")
}

#[test]
fn check_tells_the_kinds_of_file_apart() {
    assert_has(&checked("a.yaml", SMALL), "Small: a scenario of 1 theatre, 2 armies, 4 corps, 16 brigades, 40,000 men");
    assert_has(&checked("a.yaml", MAP), "A map of 4 by 3 squares with 1 town");
    assert_has(&checked("a.yaml", army("No")), "No: an order of battle of 1 corps, 1 brigade, 4,000 men");
    let game = "units: [{name: foot, arm: infantry, men: 800, hits: 3}]\nfigures: {Move: 6}";
    assert_has(&checked("a.yaml", game), "a table game of 1 kind of unit and 1 figure");
    assert_has(&checked("a.yaml", "figures: {infantry: 500}"), "A list of");
    assert_has(&faults("a.yaml", "dear: diary"), "not a scenario, a map, an order of battle, a table game or a list");
    assert_has(&faults("a.yaml", "# nothing\n"), "the file is empty");
}

#[test]
fn each_fault_names_its_line_its_cause_and_its_cure() {
    for (old, new, line, wanted) in [
        ("start:", "strat:", 2, "Did you mean start?"),
        ("1813-08-01", "01/08/1813", 2, "could be 1 August 1813 or 8 January 1813"),
        (". . . . . . . . ~", ". . . . . . . . x", 14, "I7 has the mark \"x\""),
        (". . . . . . . . ~", ". . . . . . . ~", 14, "row 7 has 8 squares, and other rows have 9"),
        ("A5-I5", "A5-J5", 15, "J5 is off the map, which ends at I7"),
        ("Gotha: D5", "B2: D5", 16, "cannot be named B2"),
        ("Gotha: D5", "Gotha: D5, GOTHA: D6", 16, "two towns named GOTHA"),
        ("Gotha: D5", "Gotha: D5, Jena: D5", 16, "Gotha and Jena are both at D5"),
        ("side: Red", "side: Draw", 18, "cannot be named draw"),
        ("side: Blue", "side: red", 4, "a theatre has two sides"),
        ("men: 4000}", "men: 4,000}", 24, "Write 4000, not 4,000"),
        ("men: 4000}", "men: -1}", 24, "a whole number from 0 to 1000000"),
        ("men: 4000}", "men: 4000, full: 3000}", 24, "4,000 men is more than its full 3,000"),
        ("men: 4000}", "men: 4000, guns: 6, full_guns: 4}", 24, "6 guns is more than its full 4"),
        ("men: 4000}", "men: 4000, grades: CD}", 24, "like CA FB SA"),
        ("men: 4000}", "men: 4000, Men: 1}", 24, "men is given twice"),
        ("arm: cavalry", "arm: cavarly", 26, "Did you mean cavalry?"),
        ("2 Infantry", "1 infantry", 25, "two brigades in this corps named 1 infantry"),
        ("name: 2 Red", "name: HQ", 28, "cannot be named HQ"),
        ("1 Red: C5", "1 Red: Gohta", 29, "Did you mean Gotha?"),
        ("1 Red: C5", "1 Rde: C5", 29, "Did you mean 1 Red?"),
        ("1 Red: C5, ", "", 29, "1 Red is not deployed"),
        ("1 Red: C5", "1 Red: A5", 29, "has room for 1 corps"),
        ("1 Red: C5", "1 Red: I7", 29, "which is water with no road"),
        ("1 Blue: E5", "1 Blue: C5", 37, "enemies never share a square"),
        ("name: Blue Army", "name: RED army", 31, "two armies named RED army"),
        ("headquarters: A5", "player: {email: nobody}", 30, "one e-mail address"),
        ("name: Small", "playing: Green Army", 1, "no Green Army among the armies"),
        ("  - name: Elbe", "\t- name: Elbe", 4, "not tabs"),
    ] {
        let said = faults("a.yaml", changed(SMALL, old, new));
        assert_has(&said, wanted);
        assert_has(&said, &format!("a.yaml, line {line}: "));
        assert_eq!(said.lines().count(), 1, "{said}");
    }
}

#[test]
fn all_faults_are_listed_at_once_and_no_folder_is_made() {
    let umpire = Umpire::idle();
    umpire.write("map.yaml", changed(MAP, "w", "?"));
    umpire.write("red.csv", "Corps,Brigade,Arm,Men\n1,Foot,infantry,many\n");
    let armies = "[{side: A, order_of_battle: red.csv, deploy: {1: A1}}, {side: B, order_of_battle: lost.yaml, deploy: {1: D3}}]";
    umpire.write(
        "s.yaml",
        format!("start: soon\nrules: {{stackng: 2}}\ntheatres: [{{name: T, map: map.yaml, armies: {armies}}}]"),
    );
    let said = umpire.refused(&["new", "campaign", "--from", "s.yaml"]);
    for place in
        ["map.yaml, line 3", "red.csv, line 2", "s.yaml, line 1", "s.yaml, line 2", "line 3: lost.yaml cannot be read"]
    {
        assert_has(&said, place);
    }
    assert!(!umpire.folder().exists());
}

#[test]
fn the_copies_in_a_campaign_folder_stand_alone() {
    // The second spelling folds a path over two lines, which cannot be changed in place.
    for (folded, keeps_comments) in [("../far away/army.yaml", true), ("../far\n        away/army.yaml", false)] {
        let umpire = Umpire::idle();
        umpire.write("far away/army.yaml", army("Armée du Nord"));
        umpire.write("work/army.yaml", army("Русская армия"));
        let map = umpire.write("elsewhere/map.yaml", MAP);
        let scenario = format!(
            "# Mine\nstart: 1 August 1813\ntheatres:\n- name: T\n  map: '{}'\n  armies:\n    - side: A\n      deploy: {{1 corps: bad koesen}}\n      \
             order_of_battle: {folded}\n    - {{side: B, Order of Battle: army.yaml, deploy: {{1 Corps: d03}}}}\n",
            map.display()
        );
        umpire.write("work/s.yaml", scenario);
        umpire.run(&["new", "campaign", "--from", "work/s.yaml"]);
        for folder in ["far away", "work", "elsewhere"] {
            std::fs::remove_dir_all(umpire.path(folder)).unwrap();
        }
        assert_eq!(umpire.read("campaign/campaign.yaml").contains("# Mine"), keeps_comments);
        let again = Umpire::of(umpire.path("campaign/campaign.yaml").to_str().unwrap());
        assert_eq!(again.run(&["export"]), umpire.run(&["export"]));
        assert_eq!(again.corps("1 Corps")["square"], "A1");
    }
}

#[test]
fn any_name_is_legal_and_is_kept_on_one_line() {
    let long = "Я".repeat(200);
    let scenario = changed(SMALL, "Red Army", "\"<script>\\n\\e[31m\"").replace("1 Blue", &long);
    let umpire = Umpire::with_scenario(&scenario);
    assert_eq!(umpire.json(&["status"])["theatres"][0]["armies"][0]["name"], "<script> [31m");
    assert_eq!(umpire.corps(&long)["square"], "E5");
}

#[test]
fn a_near_miss_for_a_built_in_scenario_is_named() {
    assert_has(&Umpire::idle().refused(&["new", "campaign", "--from", "helmsted"]), "Did you mean helmstedt?");
}

#[test]
fn a_file_indented_all_in_tabs_reads_as_one_in_spaces() {
    let tabbed = |line: &str| "\t".repeat((line.len() - line.trim_start().len()) / 2) + line.trim_start() + "\n";
    assert_eq!(checked("a.yaml", SMALL.lines().map(tabbed).collect::<String>()), checked("a.yaml", SMALL));
}

#[test]
fn a_clubs_own_words_are_checked_and_outlive_an_export() {
    let with = |names: &str| SMALL.replacen("    armies:", &format!("    letters: {{names: {names}}}\n    armies:"), 1);
    assert_has(&faults("a.yaml", with("{1 Rod: [the Diehards]}")), "Did you mean 1 Red?");
    let first = Umpire::with_scenario(&with("{1 Red: [Diehards]}"));
    let second = Umpire::with_scenario(&first.run(&["export"]));
    second.write("letter.txt", "The Diehards will dig in.");
    assert_has(&second.run(&["orders", "add", "letter.txt"]), "1 Red: hold");
}
