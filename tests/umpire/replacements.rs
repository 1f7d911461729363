//! The umpire's choice of the brigade for replacements (rules 9.2 and 9.4).

use crate::{
    BATTLE, RED_WINS, men,
    support::{SMALL, Umpire, assert_has},
};

const CHOOSE: [&str; 3] = ["replacements", "2 Red", "1 Artillery"];

/// Every corps lacks 2,000 infantry, and 300 gunners with their guns.
fn worn(head: &str) -> Umpire {
    let scenario = SMALL
        .replace("1 Infantry, arm: infantry, men: 4000", "1 Infantry, arm: infantry, men: 2000, full: 4000")
        .replace("men: 1000, guns: 30", "men: 700, full: 1000, guns: 21, full_guns: 30");
    Umpire::with_scenario(&format!("{head}\n{scenario}"))
}

/// The infantry and the gunners of 2 Red.
fn strengths(umpire: &Umpire) -> [u64; 2] {
    [0, 3].map(|brigade| men(umpire, "2 Red", brigade))
}

fn days(umpire: &Umpire, count: usize) -> Vec<[u64; 2]> {
    (0..count).map(|_| (umpire.run(&["day"]), strengths(umpire)).1).collect()
}

#[test]
fn tonights_are_changed_and_the_choice_lasts_until_the_brigade_is_full() {
    let umpire = worn("");
    assert_has(&umpire.run(&["replacements"]), "No corps has replacements tonight.");
    assert_eq!(days(&umpire, 1), [[2400, 700]]);
    assert_eq!(umpire.json(&["replacements"])[1]["received"][0]["brigade"], "1 Infantry");
    umpire.run(&CHOOSE);
    umpire.run(&CHOOSE);
    assert_eq!((strengths(&umpire), &umpire.corps("2 Red")["brigades"][3]["guns"]), ([2000, 800], &24.into()));
    let why = umpire.run(&["why", "2 Red"]);
    assert!(why.contains("1 Artillery received 100 men and 3 guns") && !why.contains("1 Infantry received"), "{why}");
    let copy = Umpire::with_scenario(&umpire.run(&["export"]));
    for umpire in [&umpire, &copy] {
        assert_eq!(days(umpire, 3), [[2000, 900], [2000, 1000], [2400, 1000]]);
    }
    umpire.run(&["rule", "brigade", "2 Red", "1 Artillery", "--men", "900", "--why", "fever"]);
    assert_eq!(days(&umpire, 1), [[2800, 900]]);
}

#[test]
fn a_ruling_lasts_as_long_but_leaves_tonights_alone() {
    let umpire = worn("");
    umpire.run(&["day"]);
    umpire.run(&["rule", "replacements", "2 Red", "1 Artillery", "--why", "guns"]);
    assert_eq!(days(&umpire, 4), [[2400, 800], [2400, 900], [2400, 1000], [2800, 1000]]);
}

#[test]
fn the_choice_is_undone_and_outlives_an_amendment() {
    let umpire = worn("");
    umpire.orders("Red Army", "1 Red: attack E5");
    umpire.run(&["day"]);
    assert_eq!(umpire.json(&["replacements"])[0]["given"], false);
    umpire.result(BATTLE, RED_WINS);
    umpire.run(&CHOOSE);
    umpire.run(&["undo"]);
    assert_eq!(strengths(&umpire), [2400, 700]);
    umpire.run(&["redo"]);
    umpire.write("amended.yaml", "winner: Blue");
    umpire.run(&["battle", "amend", BATTLE, "amended.yaml"]);
    assert_eq!(strengths(&umpire), [2000, 800]);
    umpire.orders("Blue Army", "1 Blue: move I5");
    umpire.run(&["day"]);
    umpire.run(&["replacements", "1 Red", "1 Artillery"]);
    umpire.write("amended.yaml", "losses: [{corps: 1 Red, brigade: 1 Artillery, casualties: 2}]");
    umpire.run(&["battle", "amend", BATTLE, "amended.yaml"]);
    assert_eq!([men(&umpire, "1 Red", 0), men(&umpire, "1 Red", 3)], [2000, 600]);
}

#[test]
fn an_old_loss_that_is_amended_changes_what_came_up_tonight() {
    let umpire = Umpire::with_scenario(SMALL);
    umpire.orders("Red Army", "1 Red: attack E5");
    umpire.run(&["day"]);
    let loss = |men| {
        format!(
            "losses: [{{corps: 1 Red, brigade: 1 Infantry, men: {men}}}, {{corps: 1 Red, brigade: 1 Cavalry, men: 10}}]"
        )
    };
    umpire.result(BATTLE, &format!("winner: Red\n{}", loss(900)));
    umpire.orders("Blue Army", "1 Blue: move I5");
    umpire.run(&["day"]);
    let received = || umpire.json(&["replacements"])[0]["received"][0]["men"].clone();
    assert_eq!(received(), 400);
    umpire.write("amended.yaml", loss(250));
    umpire.run(&["battle", "amend", BATTLE, "amended.yaml"]);
    assert_eq!(received(), 250);
    assert_has(&umpire.read("campaign/reports/day-002/red-army/report.txt"), "received 250 men");
    umpire.run(&["replacements", "1 Red", "1 Cavalry"]);
    assert_eq!([men(&umpire, "1 Red", 0), men(&umpire, "1 Red", 2)], [3750, 1000]);
}

#[test]
fn men_that_a_ruling_has_counted_again_are_not_taken_back() {
    let umpire = worn("");
    umpire.run(&["day"]);
    umpire.run(&["rule", "brigade", "2 Red", "1 Infantry", "--men", "100", "--why", "fever"]);
    assert_has(&umpire.run(&CHOOSE), "That begins with its next rest");
    assert_eq!([vec![strengths(&umpire)], days(&umpire, 1)].concat(), [[100, 700], [100, 800]]);
}

#[test]
fn an_umpire_who_plays_sees_and_changes_only_his_own() {
    let umpire = worn("playing: Red Army");
    umpire.orders("Blue Army", "1 Blue: hold\n2 Blue: hold");
    umpire.run(&["day"]);
    assert!(!umpire.run(&["replacements"]).contains("Blue"));
    umpire.refused(&["replacements", "2 Blue", "1 Artillery"]);
    assert_has(&umpire.refused(&["replacements", "2 Red", "1 Cavalry"]), "at full strength");
    umpire.run(&CHOOSE);
    assert_eq!(umpire.json(&["replacements"])[1]["chosen"], "1 Artillery");
}
