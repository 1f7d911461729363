use crate::support::{SMALL, Umpire, assert_has, files_in};

fn with_blue_player(player: &str) -> String {
    SMALL.replace("headquarters: I5", &format!("headquarters: I5\n        player: {player}"))
}

fn letters(umpire: &Umpire) -> Vec<String> {
    let files = files_in(&umpire.folder().join("archive")).into_iter();
    files.filter(|(name, _)| name.starts_with("letters/")).map(|(_, text)| String::from_utf8(text).unwrap()).collect()
}

#[test]
fn the_program_writes_for_its_army_unasked_and_the_letter_is_kept() {
    let umpire = Umpire::with_scenario(&with_blue_player("program"));
    let proposed = umpire.run(&["propose", "--army", "Blue Army"]);
    let told = umpire.run(&["day"]);
    assert_has(&told, "The program wrote the orders of Blue Army.");
    assert_has(&told, "The objective is Gotha (D5).");
    assert_ne!(umpire.corps("2 Blue")["square"], "I1");
    assert_eq!(letters(&umpire), [proposed]);
    umpire.run(&["verify"]);
}

#[test]
fn a_proposal_changes_nothing_and_can_be_handed_in() {
    let umpire = Umpire::with_scenario(SMALL);
    let before = umpire.read("campaign/journal.jsonl");
    let proposal = umpire.json(&["propose", "--army", "red army"]);
    assert_eq!(umpire.read("campaign/journal.jsonl"), before);
    let orders = proposal["orders"].as_array().unwrap();
    assert_eq!(
        orders.iter().map(|order| order["corps"].clone()).collect::<Vec<_>>(),
        ["1 Red", "2 Red", "Headquarters"]
    );
    assert!(orders.iter().all(|order| order["reason"].as_str().unwrap().ends_with('.')));
    umpire.orders("Red Army", proposal["letter"].as_str().unwrap());
    assert_has(&umpire.run(&["orders", "check", "--army", "Red Army"]), orders[1]["order"].as_str().unwrap());
    assert_has(&umpire.refused(&["propose"]), "--army");
}

#[test]
fn it_stands_in_for_a_late_player_for_one_day_and_he_is_told() {
    let umpire = Umpire::with_scenario(&with_blue_player("blue@example.org"));
    assert_has(&umpire.refused(&["day"]), "--program");
    assert_has(&umpire.refused(&["day", "--program", "Blue Army", "--without", "Blue Army"]), "both");
    umpire.run(&["day", "--program", "Blue Army", "--fight"]);
    assert_ne!(umpire.corps("2 Blue")["square"], "I1");
    assert_has(&umpire.read("campaign/reports/day-001/blue-army/report.txt"), "The program wrote today's orders");
    assert!(!umpire.read("campaign/reports/day-001/red-army/report.txt").contains("The program wrote"));
    umpire.refused(&["day"]);
}

#[test]
fn a_letter_that_has_come_stands() {
    let umpire = Umpire::with_scenario(&with_blue_player("program"));
    umpire.orders("Blue Army", "2 Blue: move I2");
    assert!(!umpire.run(&["day", "--program", "Blue Army"]).contains("The program wrote"));
    assert_eq!(umpire.corps("2 Blue")["square"], "I2");
}

#[test]
fn its_letter_is_undone_with_the_day_and_written_again_the_same() {
    let umpire = Umpire::with_scenario(&with_blue_player("program"));
    let first = umpire.run(&["day"]);
    umpire.run(&["undo"]);
    assert_eq!(umpire.run(&["day"]), first);
    umpire.run(&["undo"]);
    umpire.run(&["day", "--without", "Blue Army"]);
    assert_eq!(umpire.corps("2 Blue")["square"], "I1");
}

#[test]
fn a_preview_has_its_marches_and_changes_nothing() {
    let umpire = Umpire::with_scenario(&with_blue_player("program"));
    assert_has(&umpire.run(&["day", "--preview"]), "2 Blue to");
    assert_eq!(letters(&umpire), [""; 0]);
}

#[test]
fn an_umpire_who_plays_against_it_is_not_shown_its_orders() {
    let umpire = Umpire::with_scenario(&(with_blue_player("program") + "playing: Red Army\n"));
    assert_has(&umpire.refused(&["propose", "--army", "Blue Army"]), "--whole-map");
    assert_has(&umpire.run(&["propose"]), "Orders for Red Army");
    for command in [&["day", "--preview"][..], &["day"], &["log"], &["status"], &["orders", "check"]] {
        let told = umpire.run(command);
        assert!(!told.contains("2 Blue") && !told.contains("The objective is"), "{command:?}: {told}");
    }
}

#[test]
fn it_keeps_the_light_variants_forced_orders_through_a_campaign() {
    let umpire = Umpire::of("light");
    let mut battles = 0;
    for _ in 0..5 {
        umpire.run(&["day", "--program", "First French Army", "--program", "Russian Army"]);
        for id in umpire.json(&["status"])["theatres"][0]["waiting"].as_array().unwrap() {
            assert_has(&umpire.refused(&["propose", "--army", "Russian Army"]), "night has not fallen");
            umpire.run(&["battle", "roll", id.as_str().unwrap()]);
            battles += 1;
        }
    }
    assert!(battles > 0);
}

#[test]
fn a_solo_campaign_needs_no_file_and_no_table() {
    let umpire = Umpire::idle();
    assert_has(&umpire.refused(&["new", "campaign", "--from", "1813", "--solo", "Prusian Army"]), "Prussian Army");
    umpire.run(&["new", "campaign", "--from", "1813", "--solo", "prussian army", "--seed", "1"]);
    let table_battles = || {
        let battles = umpire.json(&["battle", "list"]);
        battles.as_array().unwrap().iter().filter(|battle| battle["kind"] == "table").count()
    };
    let fought = (0..12).any(|_| {
        let told = umpire.run(&["day", "--program", "Prussian Army", "--fight"]);
        assert_has(&told, "The program wrote the orders of First French Army.");
        assert_has(&told, "Night has fallen.");
        table_battles() > 0
    });
    assert!(fought);
    assert_eq!(umpire.json(&["status"])["theatres"].as_array().unwrap().len(), 1);
    umpire.run(&["verify"]);
}

#[test]
fn an_umpire_who_commands_can_have_his_battle_fought_without_seeing_the_whole_map() {
    let umpire = Umpire::with_scenario(&format!("{SMALL}playing: Red Army\n"));
    umpire.orders("Red Army", "1 Red: attack D5");
    assert_has(&umpire.run(&["day"]), "Elbe, day 1");
    assert_has(&umpire.refused(&["battle", "fight", "elbe-1-D5"]), "--whole-map");
    assert_has(&umpire.run(&["battle", "fight", "elbe-1-D5", "--enter"]), "Night has fallen.");
    assert_has(&umpire.refused(&["battle", "fight", "elbe-1-D5", "--enter"]), "has its result already");
}

#[test]
fn it_takes_over_from_a_player_who_has_left_and_is_sent_no_mail() {
    let umpire = Umpire::with_scenario(&with_blue_player("blue@example.org"));
    assert_has(&umpire.run(&["player", "set", "Blue Army", "--program"]), "The program commands Blue Army");
    assert_has(&umpire.run(&["day", "--fight"]), "The program wrote the orders of Blue Army.");
    assert!(!umpire.run(&["send", "--dry-run"]).contains("Blue Army"));
    assert_has(&umpire.run(&["player", "set", "Blue Army", "--email", "new@example.org"]), "played by new@example.org");
    assert_has(&umpire.refused(&["day"]), "waits for orders from Blue Army");
}

#[test]
fn a_letter_that_would_fit_the_programs_army_too_is_the_players() {
    let umpire = Umpire::with_scenario(&with_blue_player("program"));
    umpire.write("mine.txt", "1st Corps: hold");
    assert_has(&umpire.run(&["orders", "add", "mine.txt"]), "1 Red: hold");
}
