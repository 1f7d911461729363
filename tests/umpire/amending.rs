//! `battle amend`.

use serde_json::json;

use crate::{
    BATTLE, RED_WINS, at_the_table, men,
    support::{Umpire, assert_has},
};

fn amend(umpire: &Umpire, text: &str) -> String {
    umpire.write("amend.yaml", text);
    umpire.run(&["battle", "amend", BATTLE, "amend.yaml"])
}

#[test]
fn the_difference_is_made_good_from_today_and_the_days_between_stand() {
    let umpire = at_the_table();
    umpire.result(BATTLE, RED_WINS);
    umpire.run(&["day"]);
    assert_eq!(men(&umpire, "1 Blue", 0), 3200);
    amend(&umpire, "losses: [{corps: 1 Blue, brigade: 1 Cavalry, casualties: 2}]");
    assert_eq!([men(&umpire, "1 Blue", 0), men(&umpire, "1 Blue", 2)], [3200, 800]);
    // A winner and losses make a whole report, so the cavalry's loss is taken back.
    amend(&umpire, &RED_WINS.replace("casualties: 3", "casualties: 5"));
    assert_eq!([men(&umpire, "1 Blue", 0), men(&umpire, "1 Blue", 2)], [2400, 1000]);
    assert_eq!(umpire.json(&["battle", "show", BATTLE])["losses"][0]["men"], 2000);
    umpire.run(&["undo"]);
    assert_eq!(men(&umpire, "1 Blue", 0), 3200);
}

#[test]
fn a_story_is_added_with_no_change_to_the_losses() {
    let umpire = at_the_table();
    umpire.result(BATTLE, RED_WINS);
    (0..3).for_each(|_| drop(umpire.run(&["day"])));
    let before = umpire.json(&["status"]);
    amend(&umpire, "winner: Red\nstory: The mill changed hands twice.");
    assert_eq!(umpire.json(&["status"]), before);
    let diary = crate::support::files_in(&umpire.path("campaign/reports/diary"));
    assert!(diary.values().any(|page| String::from_utf8_lossy(page).contains("The mill changed hands twice.")));
}

#[test]
fn a_corps_destroyed_by_a_slip_comes_back() {
    let umpire = at_the_table();
    let losses = ["1 Infantry", "2 Infantry", "1 Cavalry", "1 Artillery"]
        .map(|brigade| json!({"corps": "1 Blue", "brigade": brigade, "casualties": 10}));
    umpire.result(BATTLE, &json!({"winner": "Red", "losses": losses}).to_string());
    amend(&umpire, "losses: [{corps: 1 Blue, brigade: 1 Artillery, casualties: 1}]");
    let corps = umpire.corps("1 Blue");
    assert_eq!(
        [&corps["square"], &corps["brigades"][3]["guns"], &corps["brigades"][0]["men"]],
        [&json!("E5"), &json!(27), &json!(0)]
    );
}

#[test]
fn an_amendment_that_cannot_be_true_is_refused() {
    let umpire = at_the_table();
    let refused = |text: &str| {
        umpire.write("amend.yaml", text);
        umpire.refused(&["battle", "amend", BATTLE, "amend.yaml"])
    };
    assert_has(&refused(RED_WINS), "has no report to amend");
    umpire.result(BATTLE, RED_WINS);
    assert_has(&refused(RED_WINS), "changes nothing");
    assert_has(
        &refused(&RED_WINS.replace("casualties: 3", "casualties: 11")),
        "amend.yaml, line 3: 1 Infantry of 1 Blue has 4,000 men",
    );
    assert_has(&refused("retreats: [{corps: 1 Blue, to: E4}]"), "rule place");
}

#[test]
fn a_row_changes_only_what_it_names() {
    let umpire = at_the_table();
    umpire.result(BATTLE, "winner: Red\nlosses: [{corps: 1 Blue, brigade: 1 Infantry, casualties: 3, state: shaken}]");
    let brigade = || {
        let brigade = &umpire.corps("1 Blue")["brigades"][0];
        (brigade["men"].clone(), brigade["state"].clone())
    };
    amend(&umpire, "losses: [{corps: 1 Blue, brigade: 1 Infantry, casualties: 2}]");
    assert_eq!(brigade(), (json!(3200), json!("shaken")));
    amend(&umpire, "losses: [{corps: 1 Blue, brigade: 1 Infantry, state: routed}]");
    assert_eq!(brigade(), (json!(3200), json!("routed")));
}
