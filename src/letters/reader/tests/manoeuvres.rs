//! The orders of section 20, as players write them.

use super::meaning;
use crate::{engine::Theatre, files::Source, input::scenario, rules::Manoeuvre};

/// 1 Red (Ney) is at C5 and 2 Red (Victor) at A5. 3 Red (Murat) is cavalry, at D3. The Saale has a bridge at Jena.
fn saale() -> Theatre {
    let ground = "rivers: {Saale: [E1/F1 to E7/F7]}\n      towns: {Gotha: D4, Jena: E5, Halle: B3, Gera: H5}";
    let cavalry = "- {name: 2 Red, commander: Victor, brigades: *whole}\n            \
        - {name: 3 Red, commander: Murat, brigades: [{name: Hussars, arm: cavalry, men: 2000}]}";
    let text = include_str!("../../../../tests/support/small.yaml")
        .replace("towns: {Gotha: D5}", ground)
        .replace("- name: 1 Red\n", "- name: 1 Red\n              commander: Ney\n")
        .replace("- {name: 2 Red, brigades: *whole}", cavalry)
        .replace("2 Red: A5}", "2 Red: A5, 3 Red: D3}")
        .replace("1 Blue: E5", "1 Blue: I3")
        .replace("side: Blue", "side: British");
    scenario::from_sources(Source::new("saale.yaml", format!("rules: {{preset: club}}\n{text}")), &[])
        .unwrap()
        .theatres
        .remove(0)
}

#[test]
fn each_manoeuvre_is_understood_in_its_usual_wordings() {
    let cases: &[(&str, &[&str])] = &[
        (
            "1: move D4; start at hour 3",
            &[
                "1 Red: move Gotha; start at hour 3",
                "Ney marches to Gotha, setting off at 9am.",
                "Ney: wait until 09:00, then march to Gotha",
                "Ney is to march at 9 o'clock to Gotha.",
                "At 0900, Ney marches to Gotha.",
                "Ney to Gotha, but not before 9.00",
                "Ney sets off at nine for Gotha.",
                "Ney go to Gotha, departure is at 9 o'clock in morning please.",
                "Ney to Gotha, step off 0900 hrs.",
                "Ney must march to Gotha, begin 9h00.",
                "1 Red at 9:00 go to Gotha",
                "Ney: Gotha, leave 9am",
            ],
        ),
        (
            "1: hold; if enemy at E5 then retreat B3",
            &[
                "1 Red: hold; if enemy at Jena then retreat Halle",
                "Ney holds. If the enemy reaches Jena, he falls back to Halle.",
                "Ney: hold, but if the British appear at Jena fall back on Halle",
                "Ney is to hold, and to withdraw to Halle if the enemy is in Jena.",
                "Ney holds his ground. Should Jena be occupied by the enemy, Ney retires to Halle.",
            ],
        ),
        ("1: hold; if enemy in sight then retreat A5", &["Ney: hold. If the British come, fall back."]),
        ("1: hold; if enemy near E5 then attack E5", &["Ney holds, and if the enemy approaches Jena he attacks."]),
        (
            "1: hold; if E5 is clear then move E5",
            &["Ney: if Jena is clear, march there, otherwise hold", "Ney holds. Once Jena is empty he moves to Jena."],
        ),
        (
            "1: move D4; if attacked then retreat B3; if guns are heard then hold; if hour 8 then move E5 then hold",
            &[
                "1 Red: move Gotha; if attacked then retreat Halle; if guns are heard then hold; if hour 8 then hold Jena",
            ],
        ),
        (
            "1: move E5 then hold; if enemy in sight then hold and blow the bridge at E5/F5",
            &["Ney holds Jena. If he sees the enemy, he is to blow the bridge at Jena."],
        ),
        (
            "1: move H5; forced",
            &[
                "1 Red: move Gera; forced",
                "Ney force marches to Gera",
                "Ney to Gera by forced marches.",
                "Ney: Gera (forced march)",
            ],
        ),
        (
            "1: move H5 | 2: halt; follow 1 Red",
            &[
                "Ney to Gera. Victor follows Ney.",
                "1 Red: move Gera\n2 Red: follow 1 Red",
                "Ney marches to Gera and Victor follows him.",
            ],
        ),
        ("HQ: halt; follow 1 Red", &["HQ: follow Ney", "Headquarters stays with Ney"]),
        (
            "3: move E5; screen E5",
            &[
                "3 Red: screen E5",
                "Send the cavalry to screen Jena.",
                "Murat rides to Jena to screen our advance.",
                "Murat will form a screen at Jena",
            ],
        ),
        (
            "1: attack E5; pursue",
            &[
                "1 Red: attack Jena; pursue",
                "Ney attacks Jena and pursues if they run.",
                "Ney is to attack Jena. If he wins, pursue.",
            ],
        ),
        (
            "1: move E5; blow the bridge at E5/F5",
            &[
                "Ney: blow the bridge at Jena",
                "Ney marches to Jena and blows up the bridge.",
                "Ney is to destroy the Saale bridge.",
            ],
        ),
        (
            "1: hold; march to the guns",
            &["1 Red: hold; march to the guns", "Ney holds, ready to march to the sound of the guns."],
        ),
        (
            "1: move D4",
            &["Ney to Gotha, there is no need for a forced march.", "Ney to Gotha, no forced march for them."],
        ),
        ("1: halt; march to the guns | 2: halt; march to the guns", &["1 Red: march to the guns\n2 Red: ditto"]),
        ("1: hold; entrench | 2: hold; entrench", &["Ney: hold; entrench\nVictor: ditto"]),
        ("1: attack E5", &["Ney attacks Jena but does not pursue.", "1 Red attack Jena, no pursuit"]),
        ("1: hold; entrench", &["1 Red: hold; entrench", "Ney digs in.", "Ney is to entrench where he is."]),
        (
            "1: move D4 then hold; entrench",
            &["Ney marches to Gotha and digs in.", "Ney go to Gotha and make trenches there."],
        ),
        ("1: hold; fall back to B3", &["Ney holds. If beaten, he falls back to Halle."]),
    ];
    let theatre = saale();
    let all = cases.iter().flat_map(|&(wanted, letters)| letters.iter().map(move |letter| (wanted, letter)));
    // Each alone, and as one line among others.
    let all = all.flat_map(|(wanted, letter)| {
        let other = if wanted.contains("HQ") { "3 Red" } else { "Headquarters" };
        [letter.to_string(), format!("{letter}\n{other}: halt"), format!("{other}: halt\n{letter}")]
            .map(|it| (wanted, it))
    });
    let is_asked = |order: &&str| !["HQ: halt", "3: halt"].contains(order);
    let asked = |got: String| Vec::from_iter(got.split(" | ").filter(is_asked)).join(" | ");
    let read = all.map(|(wanted, letter)| (wanted, meaning(&theatre, &letter).map(asked), letter));
    let read = read.map(|(wanted, got, letter)| (wanted, letter, got));
    let wrong: Vec<_> = read.filter(|(wanted, _, got)| got.as_deref() != Ok(wanted)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn assert_held(theatre: &Theatre, cases: &[(&str, &str)]) {
    let read = cases.iter().map(|&(letter, cause)| (letter, cause, meaning(theatre, letter)));
    let wrong: Vec<_> = read.filter(|(_, cause, got)| !got.as_ref().is_err_and(|why| why.contains(cause))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn what_cannot_be_or_may_be_for_another_is_held() {
    assert_held(
        &saale(),
        &[
            ("Ney: hold; if enemy at Gera then retreat Halle", "can never hold"),
            ("Ney: hold; if hour 14 then retreat Halle", "can never hold"),
            (
                "Ney: hold; if hour 1 then halt; if hour 2 then halt; if hour 3 then halt; if hour 4 then halt",
                "3 conditions at most",
            ),
            ("Ney: hold; if attacked then halt; if attacked then retreat", "cannot both be obeyed"),
            ("Ney: hold; if the enemy comes in strength, retreat", "not a condition"),
            ("Ney: hold; if Blucher is at Jena, retreat", "not a condition"),
            ("If the enemy is at Jena, Ney retreats to Halle and Victor marches to Gotha.", "which order"),
            ("Ney to Gotha. Victor to Halle. If the enemy appears, fall back.", "which order"),
            ("Ney to Gotha. Victor to Halle. Forced marches.", "which order"),
            ("Ney attacks Jena, if the enemy is at Jena.", "which order"),
            ("Ney is not to pursue.", ""),
            ("Ney leaves for Gotha at nine.", "may be an order"),
            ("Ney marches to Gotha at ten and digs in.", "may be an order"),
            (
                "Ney shall cause the bridge at Jena to be demolished, and thereafter retire upon Halle.",
                "may be an order",
            ),
            ("Murat: screen E3\nVictor: ditto", "could mean the order above"),
            ("Ney: move Gotha; forced\nVictor: ditto, to Halle", "could mean the order above"),
            ("Ney attacks Jena and must never give chase.", ""),
            ("Murat will throw out a screen of horse to cover the front of 1 Red.", "in which square"),
            ("Ney: move Gotha; start at 9", ""),
            ("Ney is to pursue.", "is no march"),
            ("Ney: screen Gotha", "only cavalry can screen"),
            ("Ney: blow the bridge at Halle", "no bridge at Halle"),
            ("Ney: repair the bridge at Jena", "is whole"),
            ("Ney: move Halle; blow the bridge at Jena", "does not leave it beside"),
            ("Ney follows Victor. Victor follows Ney.", "in a ring"),
            ("Ney: move Gotha; start at 09:30", "whole hours"),
            ("Ney: hold; start at hour 3", "is for a march"),
            ("Ney is to be at Gotha at noon.", ""),
        ],
    );
}

#[test]
fn an_order_under_a_rule_that_is_off_is_held_with_that_reason() {
    let mut theatre = saale();
    theatre.rules.manoeuvre = Manoeuvre::OFF;
    let orders = [
        ("1 Red: move D5; start at hour 3", "rules for start hours"),
        ("1 Red: hold; if enemy at Jena then retreat Halle", "rules for conditions"),
        ("Ney holds, and if the enemy comes he attacks Jena.", "rules for conditions"),
        ("1 Red: move H5; forced", "rules for forced marches"),
        ("2 Red: follow 1 Red", "rules for following"),
        ("3 Red: screen E5", "rules for screens"),
        ("1 Red: attack E5; pursue", "rules for pursuit"),
        ("1 Red: hold; blow the bridge at Jena", "rules for blowing"),
        ("1 Red: repair the bridge at Jena", "rules for blowing"),
        ("1 Red: hold; march to the guns", "rules for hearing the guns"),
        ("1 Red: hold; entrench", "rules for entrenching"),
    ];
    assert_held(&theatre, &orders);
    assert_eq!(meaning(&theatre, "Ney digs in."), Ok("1: hold".into()));
}
