//! An umpire who commands an army sees only what its commander may.

use crate::support::{SMALL, Umpire, assert_has};

/// The umpire commands Red. 2 Blue is out of his sight, at `hidden`, with that order.
fn playing(hidden: &str, order: &str) -> Umpire {
    let umpire = Umpire::with_scenario(&format!(
        "playing: Red Army\n{}",
        SMALL.replace("2 Blue: I1", &format!("2 Blue: {hidden}"))
    ));
    umpire.orders("Blue Army", &format!("2 Blue: {order}"));
    umpire
}

#[test]
fn nothing_that_he_is_shown_depends_on_an_unseen_enemy() {
    let shown = |umpire: Umpire| {
        umpire.orders("Red Army", "1 Red: attack E5\n2 Red: move A3");
        let commands: [&[&str]; 10] = [
            &["orders", "check"],
            &["day", "--preview"],
            &["day"],
            &["status"],
            &["map"],
            &["why", "1 Red"],
            &["battle", "list"],
            &["battle", "show", "elbe-1-D5"],
            &["battle", "roll", "elbe-1-D5"],
            &["undo"],
        ];
        commands.map(|command| umpire.run(command))
    };
    assert_eq!(shown(playing("I1", "move H2")), shown(playing("I3", "hold")));
}

#[test]
fn a_look_at_the_whole_map_needs_the_flag_and_is_logged() {
    let umpire = playing("I1", "move H2");
    assert_has(&umpire.refused(&["status", "--army", "Blue Army"]), "--whole-map");
    assert_has(&umpire.refused(&["rule", "place", "1 Red", "I1", "--why", "to find him"]), "--whole-map");
    assert!(!umpire.refused(&["why", "2 Blue"]).contains("I1"));
    assert!(!umpire.run(&["log"]).contains("looked"));
    assert_has(&umpire.run(&["status", "--whole-map"]), "I1");
    assert_has(&umpire.run(&["log"]), "The umpire looked at the whole map: status --whole-map");
    umpire.run(&["undo"]);
    assert_has(&umpire.run(&["log"]), "The umpire looked");
}

#[test]
fn a_chart_battle_has_no_sheet_to_show_him_the_enemys_brigades() {
    let umpire = playing("I1", "hold");
    umpire.orders("Red Army", "1 Red: attack E5");
    umpire.run(&["rule", "chart", "1 Red", "--why", "no time", "--whole-map"]);
    umpire.run(&["day"]);
    assert_has(&umpire.refused(&["battle", "sheet", "elbe-1-D5"]), "--whole-map");
}
