use serde_json::Value;

use crate::{
    browser::Browser,
    support::{SMALL, Umpire, assert_has},
};

fn simulate(umpire: &Umpire, arguments: &str) -> Value {
    umpire.json(&format!("simulate {arguments}").split(' ').collect::<Vec<_>>())
}

fn sum<'a>(counts: impl IntoIterator<Item = &'a Value>) -> u64 {
    counts.into_iter().map(|count| count.as_u64().unwrap()).sum()
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    let umpire = Umpire::idle();
    let run = |seed, threads| {
        let mut command =
            umpire.command(&["simulate", "--from", "helmstedt", "--games", "6", "--json", "--seed", seed]);
        let output = command.env("RAYON_NUM_THREADS", threads).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "a pipe gets no progress bar");
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["theatres"].take()
    };
    let one = run("a", "1");
    assert_eq!(one, run("a", "5"));
    assert_ne!(one, run("b", "1"));
}

#[test]
fn every_game_and_battle_is_counted_once() {
    let theatre = &simulate(&Umpire::idle(), "--from light --games 4")["theatres"][0];
    let wins = theatre["wins"].as_array().unwrap();
    assert_eq!(wins.iter().map(|side| side["name"].clone()).collect::<Vec<_>>(), ["French", "Allied"]);
    assert_eq!(sum(wins.iter().map(|side| &side["games"]).chain([&theatre["undecided"]])), 4);
    assert_eq!(sum(theatre["endings"].as_object().unwrap().values()), 4);
    assert_eq!(sum(theatre["days"]["games"].as_object().unwrap().values()), 4);
    let battles = sum([&theatre["battles"]["table"], &theatre["battles"]["chart"]]);
    assert!(battles > 0);
    assert_eq!(sum(theatre["heat"].as_array().unwrap().iter().map(|field| &field["battles"])), battles);
}

#[test]
fn a_scenario_with_no_victory_gets_a_stated_one_and_a_limit() {
    let umpire = Umpire::idle();
    umpire.write("small.yaml", format!("{SMALL}rules: {{chart.dice: umpire}}\n"));
    let theatre = &simulate(&umpire, "--from small.yaml --games 3 --days 4")["theatres"][0];
    assert_eq!(theatre["victory_is_default"], true);
    assert_has(theatre["victory"].as_str().unwrap(), "Gotha (D5) for 7 nights");
    assert_eq!((&theatre["undecided"], &theatre["days"]["longest"]), (&3.into(), &4.into()));
    assert_eq!(
        (&theatre["verdict"], &theatre["wins"][0]["of_decided"]),
        (&"No game was decided.".into(), &Value::Null)
    );
}

#[test]
fn a_theatres_own_victory_decides_its_games() {
    let umpire = Umpire::idle();
    for (victory, said, ending) in [
        ("{points: {last_day: 2, towns: {Gotha: 1}}}", "On the night of day 2", "points"),
        ("{hold: {Red: {towns: [Gotha], nights: 2}}}", "The Red side wins by holding Gotha", "towns"),
    ] {
        let far_off = SMALL.replace("1 Blue: E5", "1 Blue: H1");
        umpire.write("small.yaml", far_off.replace("    armies:", &format!("    victory: {victory}\n    armies:")));
        let theatre = &simulate(&umpire, "--from small.yaml --games 3")["theatres"][0];
        assert_has(theatre["victory"].as_str().unwrap(), said);
        assert_eq!((&theatre["endings"][ending], &theatre["wins"][0]["games"]), (&3.into(), &3.into()), "{theatre}");
        assert_eq!((&theatre["victory_is_default"], &theatre["days"]["longest"]), (&false.into(), &2.into()));
    }
}

#[test]
fn it_plays_the_later_form_to_the_end_by_the_table_game_or_the_quick_model() {
    for arguments in ["--from later --games 2", "--from later --games 2 --fight"] {
        let theatre = &simulate(&Umpire::idle(), arguments)["theatres"][0];
        assert!(theatre["endings"]["unfinished"].is_null() && theatre["battles"]["table"] != 0, "{theatre}");
    }
}

#[test]
fn a_lopsided_scenario_is_called_so() {
    let umpire = Umpire::idle();
    let weak = "brigades: [{name: Militia, arm: infantry, men: 2000}]";
    umpire.write("small.yaml", SMALL.replace("Blue, brigades: *whole", &format!("Blue, {weak}")));
    let told = umpire.run(&["simulate", "--from", "small.yaml", "--games", "10"]);
    assert_has(&told, "Lopsided, in favour of the Red side.");
    assert_has(&told, "100.0% (72 to 100)");
    assert_has(&told, "quick model");
}

/// The manual has the figures over 500 games, which take too long for a test.
#[test]
fn the_program_beats_the_simpler_players_from_either_side() {
    for (rival, games, least) in [("random", 2, 10), ("direct", 6, 21)] {
        let overall = &simulate(&Umpire::idle(), &format!("--from 1813 --games {games} --against {rival}"))["overall"];
        assert_eq!(overall[0]["name"], "program");
        assert!(overall[0]["games"].as_u64().unwrap() >= least, "{overall}");
    }
}

#[test]
fn under_the_club_rules_it_beats_a_general_who_has_no_tricks_or_only_one() {
    let umpire = Umpire::of("1813");
    umpire.write("campaign/club.yaml", format!("rules: {{preset: club}}\n{}", umpire.read("campaign/campaign.yaml")));
    for rival in ["plain", "forcing", "screening"] {
        let overall = &simulate(&umpire, &format!("--from campaign/club.yaml --games 4 --against {rival}"))["overall"];
        assert!(overall[0]["games"].as_u64().unwrap() > 10, "{overall}");
    }
}

#[test]
fn nonsense_is_refused_before_any_game_is_played() {
    let umpire = Umpire::idle();
    for (arguments, cure) in [
        ("--from 1813 --games 0", "from 1 to 100,000"),
        ("--from 1813 --games 1000000", "from 1 to 100,000"),
        ("--from 1813 --games 100000 --days 0", "from 1 to 1,000"),
        ("--from 1813 --games 100000 --out trial.json", "ends in .html"),
        ("--from 1813 --games 100000 --theatre north-span", "North Spain"),
        ("--from helmsted", "helmstedt"),
    ] {
        assert_has(&umpire.refused(&format!("simulate {arguments}").split(' ').collect::<Vec<_>>()), cure);
    }
}

#[test]
fn the_page_is_sound_in_a_browser_and_names_stay_text() {
    let umpire = Umpire::idle();
    umpire.write("small.yaml", SMALL.replace("side: Red", "side: <b>Red</b>").replace("Gotha", "<i>Gotha"));
    umpire.run(&["simulate", "--from", "small.yaml", "--games", "4", "--out", "pages/trial.html"]);
    let browser = Browser::start();
    browser.check(&umpire.path("pages/trial.html"));
    assert_has(&browser.text(), "<b>Red</b>");
    assert_has(&browser.text(), "<i>Gotha (D5)");
    assert_eq!(browser.script("return document.querySelector('figure img').naturalWidth > 0"), true);
}
