//! The optional rules' orders, as players write them.

use super::{Dating, meaning, read};
use crate::{
    engine::{self, Command, Dice, Theatre},
    files::Source,
    forces::{ArmyId, BrigadeId, CorpsId},
    input::scenario,
    letters,
};

/// 4 French is at Weimar (D5), with 16 Infantry in garrison there. The cavalry of 5 French is detached.
fn saale() -> Theatre {
    let mut theatre = scenario::load("later").unwrap().theatres.remove(0);
    engine::play(&mut theatre, Command::Begin, Dice::Hidden).unwrap();
    theatre[CorpsId(1)][BrigadeId(4)].name = "12 Cavalry".into();
    theatre.corps.push(theatre[CorpsId(1)].detachment(BrigadeId(4)));
    theatre[CorpsId(1)].send_away(BrigadeId(4));
    theatre
}

#[test]
fn each_task_is_understood_in_its_usual_wordings() {
    let cases: &[(&str, &[&str])] = &[
        (
            "4: halt; resupply",
            &["4 French: halt and resupply", "4 French: resupply", "IV Corps will rest and draw supplies."],
        ),
        ("4: move E5; resupply", &["4 French: march to E5 then resupply", "4 French: move E5\n4 French: resupply"]),
        (
            "4: halt; draw 2 days from B5",
            &[
                "4 French: draw 2 days from Erfurt",
                "4th draws two days' supply from Erfurt",
                "4 French: halt\n - draw 2 days of supply from B5",
            ],
        ),
        (
            "4: move H5; open a depot",
            &["4 French: move to Naumburg and open a depot there", "4 French: move H5; open depot at Naumburg"],
        ),
        (
            "HQ: halt; convoy 3 days from B5 to D5",
            &[
                "HQ: convoy 3 days from Erfurt to Weimar",
                "Send a convoy of 3 days from Erfurt to Weimar.",
                "HQ: convoy Erfurt -> Weimar, 3 days",
            ],
        ),
        (
            "4: hold | HQ: move C5; convoy 4 days from B5 to D5",
            &["HQ: move C5\n4 French: hold\nConvoy from Erfurt to Weimar"],
        ),
        (
            "4: halt; detach 11 Cavalry to G5",
            &["4 French: detach 11 Cavalry to G5", "4 French: halt, detach the cavalry to G5"],
        ),
        (
            "5: halt; take back 12 Cavalry",
            &["5 French: take back 12 Cavalry", "5 French: recall 12 Cavalry of 5 French"],
        ),
        (
            "12: halt; rejoin",
            &["12 Cavalry: rejoin", "12 Cavalry of 5 French: rejoin 5 French", "12th Cavalry is to rejoin its corps"],
        ),
        ("5: move D2 | 12: recce G2", &["V Corps: move D2\n12 Cavalry of 5 French: recce G2"]),
        (
            "4: move E5; cavalry recce G6",
            &[
                "4 French: move E5; cavalry recce G6",
                "4 French: move E5\n    cavalry recce G6",
                "4 French: move E5, cavalry recce G6",
            ],
        ),
        (
            "4: move B5; garrison with 15 Infantry",
            &[
                "4 French: move Erfurt and garrison it with 15 Infantry",
                "4 French: move B5; leave 15 Infantry as garrison",
                "4 French: move B5; garrison Erfurt with 15 Infantry",
            ],
        ),
        ("4: move L5 then hold; besiege L5", &["4 French: besiege Merseburg", "4 French will lay siege to Merseburg"]),
        (
            "5: halt; support 4 French | 6: move C7",
            &["5 French: support 4 French\n6 French: move C7", "5th supports the 4th. 6th moves to C7."],
        ),
        (
            "13: move D5; garrison B5 with 4 Infantry",
            &[
                "The Poles will leave 4 Infantry as a garrison in Erfurt and march to Weimar",
                "The Poles: garrison with 4 Infantry, then march to Weimar",
                "The Poles: leave 4 Infantry here as garrison and march to Weimar",
                "13 Polish: move Weimar (D5); garrison Erfurt (B5) with 4 Infantry",
            ],
        ),
        ("13: move C5; garrison with 4 Infantry", &["The Poles: garrison with 4 Infantry, then march to C5"]),
        ("13: move D5; garrison with 4 Infantry", &["The Poles: march to Weimar, then garrison with 4 Infantry"]),
        (
            "4: move E5; detach 11 Cavalry to G5",
            &["4 French: detach 11 Cavalry to G5, then march to E5", "4 French: move E5; detach 11 Cavalry to G5"],
        ),
        (
            "HQ: halt; convoy 3 days from B5 to D5",
            &["Send 3 days' supplies from Erfurt to Weimar.", "HQ: send three days of rations from Erfurt to Weimar"],
        ),
        (
            "4: move E5; cavalry recce G6",
            &[
                "4 French: move E5; send 11 Cavalry to reconnoitre G6",
                "4 French: move E5, then send the cavalry to scout G6",
            ],
        ),
        ("4: halt; cavalry recce G6", &["4th Corps is to send its cavalry to scout G6."]),
        (
            "4: move H5; take back 16 Infantry",
            &[
                "4 French: pick up the garrison and march to Naumburg",
                "4 French: take back the garrison of Weimar, then march to Naumburg",
            ],
        ),
        ("4: attack H5", &["4 French: take back Naumburg"]),
        ("4: move H5", &["4 French: leave Weimar and march to Naumburg\n\nSupport from the club has been splendid."]),
    ];
    let theatre = saale();
    let read = cases
        .iter()
        .flat_map(|(wanted, letters)| letters.iter().map(|letter| (*wanted, *letter, meaning(&theatre, letter))));
    let wrong: Vec<_> = read.filter(|(wanted, _, got)| got.as_deref() != Ok(wanted)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_task_that_cannot_be_is_refused_with_its_reason() {
    let theatre = saale();
    for (letter, reason) in [
        ("HQ: convoy 2 days from Leipzig to Weimar", "your army has no depot at Leipzig (N5) (rule 13.2). Name Erfurt"),
        ("HQ: convoy 2 days from Jena to Weimar", "your army has no depot at Jena (H8) (rule 13.2). Name Erfurt"),
        ("HQ: convoy 2 days to Weimar", "needs a depot to go from"),
        ("Convoy 2 days from Erfrut to Weimar", "Did you mean Erfurt?"),
        ("HQ: resupply", "a headquarters cannot resupply"),
        ("4 French: draw 2 days", "from where"),
        ("4 French: halt\ndraw 2 days from Erfrut", "Did you mean Erfurt?"),
        ("4 French: detach 16 Infantry", "16 Infantry is not with 4 French"),
        ("4 French: detach 13 Infantry; garrison with 13 Infantry", "sent away twice"),
        ("4 French: rejoin", "is not a detachment"),
        ("4 French: besiege Jena", "not a walled town"),
        ("4 French: support 7 French", "there is no 7 French"),
        ("4 French: garrison Erfurt with 15 Infantry", "does not bring 4 French to Erfurt"),
        ("The Poles will draw two days' rations from Erfurt, then march to Naumburg", "cannot come before the march"),
        ("The Poles: resupply, then march to Naumburg", "only on a day that it stands still"),
        ("The Poles: resupply and march to Naumburg", "put the march under a later day's date"),
        ("The Poles: resupply, then besiege Merseburg", "cannot come before the march"),
        ("The Poles: open a depot, then move to Halle", "cannot come before the march"),
        ("The Poles: open a depot here and march to Halle", "cannot come before the march"),
        ("The Poles: move Halle; open a depot at Erfurt", "cannot come before the march"),
        ("The Poles: march to Halle, then detach 13 Cavalry to I2", "cannot come after the march"),
        ("The Poles: march to Halle and detach 13 Cavalry there", "cannot come after the march"),
        ("The Poles: march to Halle, then garrison with 4 Infantry", "cannot come after the march"),
        ("The Poles: march to Halle, open a depot, then march to Naumburg", "cannot come on the way"),
        ("The Poles: resupply, then detach 13 Cavalry", "cannot come after the rest of the order"),
        ("6 French: garrison with 21 Infantry, then march to Erfurt", "cannot come before the march"),
        ("6 French: pick up the garrison", "has left no such garrison"),
        ("4 French: halt; send 9 Cavalry to scout G6", "there is no 9 Cavalry in 4 French"),
        ("Besiege Merseburg", "names no corps"),
        ("Letter to Prussian Army: yield", "Your side has no other army here"),
    ] {
        let refusal = meaning(&theatre, letter).unwrap_err();
        assert!(refusal.contains(reason), "{letter}: {refusal}");
    }
}

#[test]
fn tasks_are_keys_in_yaml() {
    let (theatre, yaml) = (
        saale(),
        "orders:
  - {corps: 4 French, cavalry_recce: G6, order: move, to: E5, resupply: true}
  - {corps: 6 French, support: 4 French}
  - {corps: HQ, convoy: {days: 2, from: Erfurt, to: Weimar}}",
    );
    let envelope = letters::open(&Source::new("orders.yaml", yaml)).remove(0);
    let reading = read(&envelope.pages.unwrap(), &theatre, ArmyId(0), Dating::default());
    assert_eq!(reading.faults.to_string(), "");
    let plain: Vec<_> =
        reading.days[&1].iter().map(|(unit, order)| order.plain(&theatre.map, theatre.as_corps(*unit))).collect();
    assert_eq!(
        plain,
        [
            "move E5; cavalry recce G6; resupply",
            "halt; support 4 French",
            "halt; convoy 2 days from Erfurt (B5) to Weimar (D5)"
        ]
    );
}
