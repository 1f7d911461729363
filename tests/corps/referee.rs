use crate::support::{SMALL, Umpire, assert_has};

fn words(call: &str) -> Vec<&str> {
    call.split(' ').collect()
}

#[test]
fn with_no_campaign_it_lists_the_games_and_a_games_procedures() {
    let umpire = Umpire::idle();
    assert_has(&umpire.run(&["referee"]), "corps");
    let listed = umpire.run(&["referee", "corps"]);
    for wanted in ["cavalry-infantry:", "attacker.class", "A, B or C", "Example: marchtable referee corps pips"] {
        assert_has(&listed, wanted);
    }
    assert_eq!(umpire.json(&["referee", "corps"])[1]["keys"][0]["name"], "commander");
}

#[test]
fn the_players_dice_may_be_typed_in_any_usual_way() {
    let umpire = Umpire::idle();
    let shown = umpire.run(&words("referee corps melee attacker.class=A --dice 3,4"));
    for wanted in ["+1  class A", "the attacker is favourite by 1", "total 8", "The defender retires 4\" shaken"] {
        assert_has(&shown, wanted);
    }
    for call in ["attacker.class=A --dice 3 4", "attacker.class=A --dice 7", "--dice 3+4 Attacker.Class=a"] {
        assert_eq!(umpire.run(&words(&format!("referee corps melee {call}"))), shown);
    }
}

#[test]
fn it_rolls_or_gives_the_odds() {
    let (umpire, call) = (Umpire::idle(), "referee corps artillery range=12");
    let odds = umpire.json(&words(&format!("{call} --odds")));
    assert_eq!([&odds[0]["chance"], &odds[1]["chance"]], ["7/12", "5/12"]);
    assert_has(&umpire.run(&words(call)), "Rolled");
}

#[test]
fn what_is_wrong_is_refused_with_the_reason() {
    let umpire = Umpire::idle();
    let rows = [
        ("referee corpse", "Did you mean corps?"),
        ("referee corps mele", "Did you mean melee?"),
        ("referee corps melee atacker.class=A", "Did you mean attacker.class?"),
        ("referee corps cavalry-infantry defender.formation=square", "cannot charge a formed square"),
        ("referee corps morale --dice 7", "a d6 cannot show 7"),
        ("referee corps --reference rules.doc", ".pdf or .html"),
    ];
    rows.into_iter().for_each(|(call, wanted)| assert_has(&umpire.refused(&words(call)), wanted));
}

#[test]
fn inside_a_campaign_its_figures_apply() {
    let umpire = Umpire::with_scenario(&format!("{SMALL}\nrules: {{table: {{corps: {{rout: {{infantry: 2}}}}}}}}\n"));
    assert_has(&umpire.run(&words("referee corps melee --dice 8")), "The defender routs with 2");
    let figures = umpire.json(&words("referee corps --figures"));
    assert_eq!([&figures[0]["name"], &figures[0]["value"]], ["corps.rout.infantry", "2"]);
}

#[test]
fn a_wrong_figure_is_refused_by_name_and_line() {
    let umpire = Umpire::idle();
    for (figure, wanted) in [("rout.infantyr: 5", "corps.rout.infantry?"), ("rout.infantry: 0", "from 1 to 99")] {
        umpire.write("scenario.yaml", format!("rules:\n  table:\n    corps:\n      {figure}\n{SMALL}"));
        let refusal = umpire.refused(&["check", "scenario.yaml"]);
        assert_has(&refusal, "line 4");
        assert_has(&refusal, wanted);
    }
}

#[test]
fn the_quick_reference_is_one_sheet() {
    let umpire = Umpire::idle();
    umpire.run(&words("referee corps --reference corps.pdf"));
    assert_has(&String::from_utf8_lossy(&std::fs::read(umpire.path("corps.pdf")).unwrap()), "/Count 1");
    umpire.run(&words("referee corps --reference corps.html"));
    assert_has(&umpire.read("corps.html"), "<td>8/6/4/2</td>");
}

#[test]
fn dice_and_keys_are_taken_as_a_player_means_them() {
    let umpire = Umpire::idle();
    let run = |call: &str| umpire.run(&words(&format!("referee corps {call}")));
    assert_has(&run("pursuit british --dice 2,3"), "Not needed: the 3.");
    assert_has(&run("melee attacker.formation=column defender.casualties=5 --dice 3,3"), "in all, the defender routs");
    assert_eq!(run("spot range=20 --dice 0"), run("spot range=20 --dice 10"));
    assert_eq!(run("artillery type=12pdr range=12 --odds"), run("artillery type=heavy range=12 --odds"));
    for (call, wanted) in [
        ("corps melee --dice 7,3", "a d6 cannot show 7"),
        ("corps pursuit --dice 2,9", "a d6 cannot show 9"),
        ("corps pursuit --dice 2,3,4", "needs 1 die, not 3"),
        ("grid melee attacker=reiters defender=reiters --dice 5,3", " dice more"),
    ] {
        assert_has(&umpire.refused(&words(&format!("referee {call}"))), wanted);
    }
}

#[test]
fn the_lists_of_procedures_fit_a_page() {
    for game in ["corps", "chits", "grid", "club"] {
        let listed = Umpire::idle().run(&["referee", game]);
        assert_eq!(listed.lines().find(|line| line.chars().count() > 120), None);
    }
}
