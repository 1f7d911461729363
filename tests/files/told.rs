//! Results as umpires keep them: shares, guns, prisoners, generals and totals.

use rust_xlsxwriter::Format;
use serde_json::{Value, json};

use crate::{
    book, changed,
    results::{BATTLE, at_battle},
    support::{SMALL, Umpire, assert_has},
};

const BLUE: &str = "{name: 1 Blue, commander: Aubry, brigades: [\
    {name: Foot, division: {name: North, commander: Bonet}, commander: Caron, arm: infantry, men: 4000, guns: 8}, \
    {name: Foot, division: South, commander: {name: Jean Duval, quality: gifted}, arm: infantry, men: 4000}, \
    {name: Horse, commander: Aubry, arm: cavalry, men: 1000}, \
    {name: Battery, arm: artillery, men: 1000, guns: 30}]}";
const REPORT: &str = "\
winner: Red
losses:
  - {corps: 1 Blue, division: North, brigade: Foot, men: 25%, prisoners: 1000, morale: wavering}
  - {corps: 1 Blue, brigade: Battery, guns: 12}
  - {corps: 1 Blue, brigade: Total, men: 1000, prisoners: 1000}
generals:
  - {name: Aubry, fate: killed, successor: Duval}
retreats:
  - {corps: 1 Blue, to: E4}
";

fn waiting() -> Umpire {
    let scenario = changed(SMALL, "{name: 1 Blue, brigades: *whole}", BLUE);
    at_battle(&changed(&scenario, "name: Blue Army", "name: Blue Army\n          commander: Evrard"))
}

fn after(waiting: &Umpire, file: &str, content: impl AsRef<[u8]>) -> Umpire {
    let umpire = Umpire::with_copy_of(&waiting.folder());
    umpire.write(file, content);
    umpire.run(&["battle", "result", BATTLE, file]);
    umpire
}

/// The commander of 1 Blue, and each brigade's men and guns.
fn blue(umpire: &Umpire) -> Value {
    let corps = umpire.corps("1 Blue");
    let brigades = corps["brigades"].as_array().unwrap().iter().map(|it| json!([it["men"], it["guns"]]));
    [corps["commander"].clone()].into_iter().chain(brigades).collect()
}

fn amend(umpire: &Umpire, report: &str) -> String {
    umpire.write("a.yaml", report);
    umpire.run(&["battle", "amend", BATTLE, "a.yaml"])
}

#[test]
fn shares_guns_prisoners_and_generals_mean_the_same_in_every_form() {
    let waiting = waiting();
    let umpire = after(&waiting, "r.yaml", REPORT);
    assert_eq!(blue(&umpire), json!(["Jean Duval", [2000, 4], [4000, 0], [1000, 0], [1000, 18]]));
    let shown = umpire.run(&["battle", "show", BATTLE]);
    assert_has(&shown, "2,000 men (1,000 taken prisoner) and 4 guns");
    assert_has(&shown, "Aubry, commanding 1 Blue, was killed. Jean Duval now commands it.");
    let (wanted, sheet) = (umpire.run(&["export"]), "campaign/reports/battles/elbe-1-D5/sheet.html");
    assert_has(&wanted, "{name: Jean Duval, quality: gifted}");
    assert_eq!(umpire.read(sheet), waiting.read(sheet));

    let kept = "Winner,Red\nCorps,Division,Brigade,Men lost,Prisoners,Guns lost,Morale,Falls back to,General,Succeeded by\n\
                1 Blue,North,Foot,25%,1000,,Shaken,E4,Gen. Aubry killed,Duval\n,,Battery,,,12\n,,Total,1000,1000,12";
    let by_fate = "Winner: Red\nCorps;Unit;Killed;Wounded;Missing;Losses;Guns lost;State;Retreats to;Commander;Fate;Successor\n\
                   1 Blue;North Foot;300;700;1.000;2.000;4;shaken;E4;Caron\n;Horse;;;;;;;;Aubry;dead;Jean Duval\n;Battery;;;;;12";
    let in_shares = changed(&changed(kept, "Men lost", "Loss %"), "25%", "25");
    let mut workbook = book(kept);
    workbook.worksheets_mut()[0].write_with_format(2, 3, 0.25, &Format::new().set_num_format("0%")).unwrap();
    let workbook = workbook.save_to_buffer().unwrap();
    let in_shares = changed(&in_shares, "Total,1000", "Total,10");
    for (file, content) in [
        ("r.csv", kept.as_bytes()),
        ("r.csv", by_fate.as_bytes()),
        ("r.csv", in_shares.as_bytes()),
        ("r.xlsx", &workbook),
    ] {
        assert_eq!(after(&waiting, file, content).run(&["export"]), wanted, "{}", String::from_utf8_lossy(content));
    }
    for form in ["form.yaml", "form.csv", "form.xlsx"] {
        umpire.run(&["battle", "form", BATTLE, "--out", form]);
        assert_has(&umpire.refused(&["battle", "amend", BATTLE, form]), "this changes nothing");
    }
}

#[test]
fn what_cannot_be_true_of_them_is_refused_by_line() {
    let umpire = waiting();
    for (old, new, wanted) in [
        ("25%", "140%", "line 3: men should be a share from 0% to 100%"),
        ("25%", "80%", "line 3: Foot (North) of 1 Blue has 800 men after its other losses, so 1,000 cannot be taken"),
        ("division: North, ", "", "line 3: there is more than one Foot in 1 Blue"),
        ("guns: 12", "guns: 31", "line 4: Battery of 1 Blue has 30 guns, so it cannot lose 31"),
        ("men: 1000", "men: 1100", "line 5: the total is 1,100 men, but the rows come to 1,000"),
        ("name: Aubry", "name: Aubrey", "line 7: no general called Aubrey was in this battle. Did you mean Aubry?"),
        ("killed", "vexed", "line 7: this does not say what befell the general"),
        ("successor: Duval", "successor: Aubry", "line 7: Aubry has fallen too"),
    ] {
        umpire.write("r.yaml", changed(REPORT, old, new));
        assert_has(&umpire.refused(&["battle", "result", BATTLE, "r.yaml"]), wanted);
    }
}

#[test]
fn the_next_in_command_takes_over() {
    let waiting = waiting();
    for (generals, wanted) in [
        ("[Aubry wounded]", "Aubry, commanding 1 Blue, was wounded. Bonet now commands it."),
        ("{Aubry: captured, Bonet: killed}", "Aubry, commanding 1 Blue, was captured. Caron now commands it."),
        ("[Aubry slightly wounded]", "was slightly wounded, and keeps his command."),
        ("[{army: Blue Army, fate: killed}]", "Evrard, commanding Blue Army, was killed. Aubry now commands it."),
        ("[{corps: 1 Red, fate: killed}]", "The commander of 1 Red was killed. The next in rank now commands it."),
    ] {
        let umpire = after(&waiting, "r.yaml", format!("winner: Red\ngenerals: {generals}"));
        assert_has(&umpire.run(&["battle", "show", BATTLE]), wanted);
    }
}

#[test]
fn an_amendment_changes_only_what_it_names_on_the_day_or_after() {
    for is_old in [false, true] {
        let umpire = after(&waiting(), "r.yaml", REPORT);
        if is_old {
            umpire.run(&["rule", "set", "replacements.points", "0", "--why", "none come"]);
            umpire.run(&["day"]);
        }
        amend(
            &umpire,
            "losses: [{corps: 1 Blue, brigade: North Foot, men: 500}, {corps: 1 Blue, brigade: Battery, men: 100}]",
        );
        assert_eq!(blue(&umpire), json!(["Jean Duval", [2500, 5], [4000, 0], [1000, 0], [900, 18]]));
        amend(&umpire, "{losses: [{corps: 1 Blue, brigade: North Foot, prisoners: 0}], generals: [Duval killed]}");
        assert_eq!(blue(&umpire), json!(["Bonet", [3500, 7], [4000, 0], [1000, 0], [900, 18]]));
        let said = amend(
            &umpire,
            "{losses: [{corps: 1 Blue, brigade: Battery, casualties: 0}], generals: [Aubry unhurt, Evrard killed]}",
        );
        assert_has(&said, "The commander of 1 Blue: unhurt (was killed, and succeeded by Bonet).");
        assert_eq!(blue(&umpire), json!(["Aubry", [3500, 7], [4000, 0], [1000, 0], [1000, 30]]));
        assert!(!umpire.run(&["export"]).contains("Evrard"));
        umpire.run(&["undo"]);
        assert_eq!(blue(&umpire)[0], "Bonet");
        assert_has(&umpire.run(&["export"]), "Evrard");
    }
}

#[test]
fn a_fallen_general_and_the_prisoners_lead_the_reports() {
    let umpire = after(&waiting(), "r.yaml", changed(REPORT, "killed", "captured"));
    let lead = |army| {
        let report = umpire.read(&format!("campaign/reports/day-001/{army}/report.txt"));
        report.split("RETURNS").next().unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    };
    assert_has(&lead("blue-army"), "It cost you 2,000 men and 16 guns, with 1,000 taken prisoner;");
    assert_has(&lead("blue-army"), "Aubry, commanding 1 Blue, was captured. Jean Duval now commands it.");
    assert_has(&lead("red-army"), "Your side took about 1,000 men prisoner. The enemy's Aubry was taken prisoner.");
    assert!(!lead("red-army").contains("Duval"));
    assert_has(&umpire.run(&["why", "Duval"]), "1 Blue");
    assert_has(&umpire.refused(&["why", "Aubry"]), "there is no corps called Aubry");
}

#[test]
fn a_sheet_may_be_headed_in_the_campaigns_own_words() {
    for (words, headings) in
        [("{corps: division}", "Division,Brigade"), ("{corps: brigade, brigade: battalion}", "Brigade,Battalion")]
    {
        let waiting = at_battle(&format!("words: {words}\n{SMALL}"));
        let umpire = after(&waiting, "r.csv", format!("Winner,Red\n{headings},Men lost\n1 Blue,2 Infantry,300"));
        assert_eq!(blue(&umpire)[2], json!([3700, 0]));
    }
}

#[test]
fn a_column_that_is_not_used_is_named() {
    let umpire = waiting();
    umpire.write("r.csv", "Winner,Red\nCorps,Brigade,Casualties,Guns,Date\n1 Blue,Battery,1,18,Monday");
    let said = umpire.output(&["battle", "result", BATTLE, "r.csv"]);
    assert!(said.status.success());
    assert_has(&String::from_utf8_lossy(&said.stderr), "r.csv, line 2: the columns Guns and Date are not used");
}
