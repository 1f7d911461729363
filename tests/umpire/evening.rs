//! An ordinary evening, and what the interface promises of every command.

use std::process::Stdio;

use serde_json::json;

use crate::{
    BATTLE, RED_WINS, at_the_table,
    support::{SMALL, Umpire, assert_has, files_in, marchtable},
};

#[test]
fn the_demo_shows_every_turn_of_a_day_and_names_files_that_exist() {
    let umpire = Umpire::idle();
    let said = umpire.run(&["demo", "campaign"]);
    for shown in [
        "Took 10 letters",
        "withdrew without a fight",
        "won on the chart",
        "won on the table",
        "retreated to",
        "Replacements:",
    ] {
        assert_has(&said, shown);
    }
    let files: Vec<_> = said
        .split("Open these three:")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .filter(|word| word.contains("reports"))
        .collect();
    assert_eq!(files.len(), 3);
    files.iter().for_each(|file| assert!(umpire.path(file).is_file(), "{file}"));
    umpire.run(&["verify"]);
}

#[test]
fn battle_show_gives_the_nine_squares_and_each_entry() {
    let shown = at_the_table().run(&["battle", "show", "ELBE-1-d05"]);
    for wanted in ["C4 open", "E6 open", "Gotha", "road east, west", "placed before move 1", "Move", "Hold"] {
        assert_has(&shown, wanted);
    }
}

#[test]
fn why_cites_the_rule_behind_each_wait_stop_and_retreat() {
    let umpire = Umpire::with_scenario(SMALL);
    umpire.orders("Red Army", "2 Red: move F5");
    umpire.run(&["day"]);
    umpire.orders("Red Army", "1 Red: attack E5\n2 Red: attack E5");
    umpire.run(&["day"]);
    assert_has(
        &umpire.run(&["why", "2 red", "--day", "1"]),
        "hour 8   Waited for room at C5, where 1 Red stood. (rule 4.4)",
    );
    assert_has(&umpire.run(&["why", "1", "Red"]), "Made contact with 1 Blue at E5, and stopped. (rule 5.1)");
    let blue = umpire.run(&["why", "1 Blue"]);
    assert_has(&blue, "Withdrew: it was on halt, and the odds against it were 3:2 or worse. (rule 6.2)");
    assert_has(&blue, "Retreated to F5: the farthest from the enemy. (rule 8.2)");
    assert_has(&umpire.refused(&["why", "1 Bleu"]), "Did you mean 1 Blue?");
    assert_has(&umpire.refused(&["why", "1 Blue", "--day", "9"]), "has not played day 9");
}

#[test]
fn a_name_that_two_armies_share_needs_the_army() {
    let umpire = Umpire::with_scenario(&SMALL.replace("1 Blue", "1 Red"));
    assert_has(&umpire.refused(&["why", "1 Red"]), "Add --army with \"Red Army\" or \"Blue Army\"");
    assert_eq!(umpire.json(&["why", "1 Red", "--army", "blue army"])["army"], "Blue Army");
}

#[test]
fn a_theatre_waits_for_each_player_to_write() {
    let umpire = Umpire::with_scenario(&SMALL.replace("headquarters: I5", "player: {email: blue@example.org}"));
    assert_has(&umpire.refused(&["day"]), "waits for orders from Blue Army");
    umpire.run(&["day", "--without", "Blue Army"]);
    umpire.orders("Blue Army", "No change");
    umpire.run(&["day"]);
    assert_eq!(umpire.json(&["status"])["theatres"][0]["day"], 2);
}

#[test]
fn a_preview_changes_nothing_and_shows_no_dice() {
    let umpire = Umpire::with_scenario(&SMALL.replace("2 Red: A5", "2 Red: C4"));
    umpire.orders("Red Army", "1 Red: attack E5");
    umpire.orders("Blue Army", "1 Blue: hold");
    let before = files_in(&umpire.folder());
    let preview = umpire.run(&["day", "--preview"]);
    assert_has(&preview, "waits for the chart");
    assert!(!preview.contains("roll of"));
    assert!(files_in(&umpire.folder()) == before);
    assert_has(&umpire.run(&["day"]), "with a roll of");
}

#[test]
fn orders_handed_in_while_a_battle_waits_outlive_it_and_are_checked_again() {
    let umpire = at_the_table();
    umpire.orders("Red Army", "1 Red: move D1");
    umpire.orders("Blue Army", "1 Blue: move H5");
    assert_eq!(umpire.corps("1 Red")["order"], "attack");
    let all = [("1 Infantry", 10), ("2 Infantry", 10), ("1 Cavalry", 10), ("1 Artillery", 10)];
    let losses = all.map(|(brigade, points)| json!({"corps": "1 Blue", "brigade": brigade, "casualties": points}));
    let said = umpire.result(BATTLE, &json!({"winner": "Red", "losses": losses}).to_string());
    assert_has(&said, "The new order for 1 Blue is void: 1 Blue has been destroyed.");
    assert_eq!(umpire.corps("1 Red")["order"], "move");
    assert_eq!(umpire.corps("1 Blue")["square"], json!(null));
}

#[test]
fn rule_7_6_a_winner_may_end_the_day_where_the_loser_stood() {
    let umpire = at_the_table();
    umpire.write("draw.yaml", "winner: draw\npositions: [{corps: 1 Red, to: E5}]");
    assert_has(
        &umpire.refused(&["battle", "result", BATTLE, "draw.yaml"]),
        "draw.yaml, line 2: 1 Red cannot end the day in E5",
    );
    umpire.result(BATTLE, &format!("{RED_WINS}positions: [{{corps: 1 Red, to: E5}}]"));
    assert_eq!([umpire.corps("1 Red")["square"].clone(), umpire.corps("1 Blue")["square"].clone()], ["E5", "F5"]);
}

#[test]
fn an_even_battle_can_go_to_the_chart_but_only_on_a_true_total() {
    let umpire = at_the_table();
    for total in ["1", "13", "-4", "300"] {
        assert_has(&umpire.refused(&["battle", "roll", BATTLE, "--dice", total]), "two dice cannot total");
    }
    umpire.run(&["battle", "roll", BATTLE, "--dice", "7"]);
    let battle = &umpire.json(&["battle", "list"])[0];
    assert_eq!([&battle["kind"], &battle["roll"], &battle["waiting"]], [&json!("chart"), &json!(7), &json!(false)]);
    assert_has(&umpire.run(&["verify"]), "The umpire entered the dice himself for elbe-1-D5: 7.");
}

#[test]
fn new_never_touches_a_folder_that_is_in_use() {
    let umpire = Umpire::with_scenario(SMALL);
    assert_has(&umpire.refused(&["new", "campaign", "--from", "light"]), "there is a campaign here already");
    umpire.write("mine/notes.txt", "mine");
    assert_has(&umpire.refused(&["new", "mine", "--from", "light"]), "not empty");
    umpire.write("faulty.yaml", SMALL.replace("C5", "Z5"));
    umpire.refused(&["new", "other", "--from", "faulty.yaml"]);
    assert!(!umpire.path("other").exists());
    std::fs::create_dir(umpire.path("empty")).unwrap();
    umpire.run(&["new", "empty", "--from", "scenario.yaml"]);
    assert_ne!(umpire.read("empty/secret"), umpire.read("campaign/secret"));
    assert!(!umpire.read("empty/journal.jsonl").contains(umpire.read("empty/secret").trim()));
}

#[test]
fn the_campaign_is_found_from_a_folder_inside_it() {
    let umpire = Umpire::with_scenario(SMALL);
    assert!(marchtable().current_dir(umpire.path("campaign/archive")).arg("status").output().unwrap().status.success());
    let outside = marchtable().current_dir(umpire.path(".")).arg("status").output().unwrap();
    assert_eq!(outside.status.code(), Some(1));
    assert_has(&String::from_utf8_lossy(&outside.stderr), "marchtable new");
}

#[test]
fn a_wrong_call_exits_2_and_a_closed_pipe_is_no_fault() {
    let umpire = Umpire::with_scenario(SMALL);
    assert_eq!(umpire.output(&["dya"]).status.code(), Some(2));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = umpire.command(&["status"]).stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn every_command_has_an_example_in_its_help_and_a_completion() {
    fn visit(umpire: &Umpire, path: &[&str], completions: &str) {
        let help = umpire.run(&[path, &["--help"]].concat());
        assert_has(help.rsplit_once("Options:").map_or(&help[..], |(_, end)| end), "  marchtable ");
        let listed = help.split("Commands:\n").nth(1).unwrap_or_default().lines().take_while(|line| !line.is_empty());
        for name in listed
            .filter(|line| !line.starts_with("   "))
            .filter_map(|line| line.split_whitespace().next())
            .filter(|&name| name != "help")
        {
            assert_has(completions, name);
            visit(umpire, &[path, &[name]].concat(), completions);
        }
    }
    let umpire = Umpire::idle();
    visit(&umpire, &[], &umpire.run(&["completions", "bash"]));
}

#[test]
fn two_reports_that_send_enemies_to_one_square_clash_in_either_order() {
    let corps = "brigades: [{name: Foot, arm: infantry, men: 4000}]";
    let army = |side: &str, column: char, orders: &str| {
        format!(
            "{{side: {side}, deploy: {{1 {side}: {column}2, 2 {side}: {column}4}}, orders: {{{orders}}}, order_of_battle: \
             {{name: {side}, corps: [{{name: 1 {side}, {corps}}}, {{name: 2 {side}, {corps}}}]}}}}"
        )
    };
    let armies = [army("Red", 'B', "1 Red: attack D2, 2 Red: attack D4"), army("Blue", 'D', "")].join(", ");
    let map = "{grid: [....., ....., ....., ....., .....]}";
    let scenario = format!("start: 1813-08-01\ntheatres: [{{name: Elbe, map: {map}, armies: [{armies}]}}]");
    let stays = ("elbe-1-C2", "{winner: Blue, positions: [{corps: 1 Blue, to: C3}]}");
    let retreats = ("elbe-1-C4", "{winner: Blue, retreats: [{corps: 2 Red, to: C3}]}");
    for (first, second) in [(stays, retreats), (retreats, stays)] {
        let umpire = Umpire::with_scenario(&scenario);
        umpire.run(&["day"]);
        umpire.result(first.0, first.1);
        umpire.write("second.yaml", second.1);
        assert_has(&umpire.refused(&["battle", "result", second.0, "second.yaml"]), "C3");
    }
}
