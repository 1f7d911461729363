//! Letters that were written without sight of the manual.

use super::{Dating, assert_mean, assert_refused, meaning, read, rhine};
use crate::{
    files::Source,
    forces::ArmyId,
    input::scenario,
    letters::{self, Reading},
};

fn reading(letter: &str) -> Reading {
    let pages = letters::open(&Source::new("letter", letter)).remove(0).pages.unwrap();
    read(&pages, &rhine(), ArmyId(0), Dating::default())
}

#[test]
fn words_that_change_nothing_are_passed_over() {
    assert_mean(
        "2: move D2",
        &[
            "Ney - Mainz",
            "Ney........Mainz",
            "Please could Ney march to Mainz with all speed.",
            "To Marshal Ney: you will march on Mainz as rearguard.",
            "IInd to Mainz",
            "Second corps must to march at Mainz.",
            "The corps at B4 goes to Mainz, because I think Yorck is coming.",
            "Hi Tom, only a short one as I could not get to the club.\n\nNey to Mainz.\n\nCheers, Paul",
        ],
    );
}

#[test]
fn an_initial_is_not_the_number_of_an_item() {
    for (one, other) in [("D. H. Hill", "A. P. Hill"), ("C. Hill", "I. Hill"), ("L. Hill", "V. M. Hill")] {
        let mut theatre = rhine();
        for (corps, name) in theatre.corps.iter_mut().zip([one, other]) {
            corps.commander.name = Some(name.into());
        }
        assert_eq!(meaning(&theatre, &format!("{one}: hold\n{other}: halt")).as_deref(), Ok("2: hold | 4: halt"));
    }
}

#[test]
fn an_order_goes_by_its_everyday_words() {
    assert_mean("2: retreat A4 then hold", &["Ney falls back to Metz and digs in."]);
    assert_mean(
        "2: hold; fall back to A4",
        &["Ney holds. If pressed, retire on Metz.", "Ney = defend (way out: Metz)"],
    );
    assert_mean("8: halt", &["The Poles are staying put.", "As for the Poles, keep them where they are."]);
    assert_mean("2: move D2 then hold", &["Ney marches to Mainz, ready to defend it."]);
    assert_mean("2: recce D2", &["Ney is to go and have a careful peep at Mainz."]);
    assert_mean("2: retreat A4", &["Ney does a retreat to Metz."]);
    assert_mean("2: move F6", &["Ney to Saint Goar", "Ney to St Goar"]);
}

#[test]
fn the_writer_is_his_headquarters() {
    assert_mean(
        "2: move D2 | HQ: move D2",
        &[
            "Ney to Mainz. HQ moves with 2 corps.",
            "Ney to Mainz\nMe: Mainz",
            "Ney goes to Mainz, and I shall ride there myself.",
            "Ney and I will march to Mainz.",
            "Ney to Mainz, me w/ Ney",
        ],
    );
}

#[test]
fn several_corps_share_an_order() {
    assert_mean(
        "2: move D2 | 4: hold | 8: hold | 12: hold",
        &["Ney to Mainz, everyone else holds.", "Everybody defends. Only Ney marches to Mainz."],
    );
    assert_mean(
        "2: move D2 then hold | 4: move A6 then hold",
        &[
            "Move Ney to Mainz and Victor to Baden, and have them both hold once they arrive.",
            "Both French corps advance: Ney to Mainz and hold, Victor to Baden and hold.",
            "Corps     Order   To      Then\nNey       move    Mainz   hold\nVictor    move    Baden   hold",
        ],
    );
}

#[test]
fn what_may_govern_an_order_holds_the_letter() {
    assert_refused(&[
        ("Ney to Mainz. only if it is empty", "cannot depend"),
        ("Ney Mainz\nLW Haynau\nVictor hold", "line 2"),
        ("Ney and Victor are both in good positions. He should nevertheless move to Mainz.", "names no corps"),
        ("Cancelled:\nNey to Mainz", "not to be obeyed"),
        ("Thursday\nNey to Mainz", "Thursday"),
        ("Ney to Mainz.\n\nThat assumes Trier is empty.", "line 3"),
        ("Ney stays where he is and carries on holding Mainz.", "stay where it is"),
        ("Ney to Mainz. Victor had better move up a bit too.", "a bit"),
        ("Ney to Mainz\n\n-- \nPaul\nVictor attacks Trier", "under the signature"),
    ]);
}

#[test]
fn words_that_lead_into_an_order_may_unsay_it() {
    let letters = [
        "Ney is unable to attack Mainz.",
        "Ney was going to attack Mainz.",
        "Ney should be ready to attack Mainz.",
        "I did not want Ney to attack Mainz.",
        "I nearly sent Ney to Mainz.",
        "I expect Ney will be attacked at Mainz.",
        "Let the enemy think Ney is going to Mainz.",
        "Anyone but Ney attacks Mainz.",
        "Ney has moved to Mainz.",
        "Here is what I sent last week:\nNey to Mainz",
        "After the battle:\nNey to Mainz",
        "Should the Prussians advance\nNey to Mainz",
    ];
    assert_refused(&letters.map(|letter| (letter, "line 1")));
}

#[test]
fn words_that_follow_an_order_may_unsay_it() {
    let sequels = [
        "\n(but only if he has supplies)",
        ". But not today.",
        ". Start on the 3rd.",
        ". The infantry only.",
        ". Wait for my confirmation before running this.",
        ". Do what you like with the others.",
        " and back again.",
        " but stops short.",
        " (last turn)",
        "... no, excuse me, it is better that he stays at B4.",
        ", and the other one to Baden.",
        ", the beds in Metz being so bad.",
        " and supports whichever of them is in trouble.",
    ];
    for letter in sequels.map(|sequel| format!("Ney goes to Mainz{sequel}")) {
        assert_refused(&[(&letter, "line ")]);
    }
}

#[test]
fn chat_may_not_point_back_at_the_orders() {
    let remarks = [
        "This is assuming we won the battle.",
        "That's if we win on Thursday.",
        "These are for Tuesday.",
        "That was my plan until I saw the report.",
        "If we lose the battle, forget it.",
        "Neither is to move before noon.",
        "Swap those round if you think it better.",
        "For Mainz read Trier.",
        "I'll confirm tonight.",
    ];
    for remark in remarks {
        assert_refused(&[(&format!("Ney to Mainz.\nVictor to Baden.\n\n{remark}"), "line 4")]);
    }
    assert_mean("2: move D2", &["Ney to Mainz.\n\nThat was a good game on Thursday. Hope this is clear."]);
}

#[test]
fn a_remark_under_the_orders_must_be_known_as_harmless() {
    let bearing = [
        "The Poles are the rearguard.",
        "I'll be with the first of them.",
        "I'll be dining in Trier.",
        "The second order is only if the first succeeds.",
        "Call it off if they outnumber him.",
        "They travel by night.",
        "Metz is his refuge.",
        "Plus what we agreed on the phone.",
        "Just a look, mind.",
    ];
    let with = |remark| format!("Ney to Mainz.\nVictor to Baden.\n{remark}");
    for remark in bearing {
        assert_refused(&[(&with(remark), "line 3")]);
    }
    let harmless = [
        "I'll bring your book back on Thursday, if I can find it.",
        "If this goes wrong I shall blame the dice.",
        "That should give Colin something to think about.",
        "The Poles were splendid last time.",
    ];
    assert_mean("2: move D2 | 4: move A6", &harmless.map(with).each_ref().map(String::as_str));
}

#[test]
fn talk_above_an_order_is_passed_over() {
    assert_mean(
        "2: move D2",
        &[
            "I'm not going to sit around holding meetings. Ney to Mainz.",
            "The plan is to be in Trier by the weekend. Ney to Mainz.",
            "Ney isn't doing me any good at B4, so march him to Mainz.",
            "Only Ney need trouble you today. He marches to Mainz.",
        ],
    );
    assert_refused(&[("OLD\nNey to Mainz", "line 1"), ("Last time\nNey to Mainz", "line 1")]);
}

#[test]
fn words_that_hint_at_another_verb_hold_the_letter_with_that_verb() {
    for (letter, meant) in [
        ("Ney goes to Mainz and keeps the enemy out.", "2 French: move Mainz (D2) then hold"),
        ("Ney goes to Mainz to throw the Prussians out.", "2 French: attack Mainz (D2)"),
        ("Ney goes to Mainz to see who is there.", "2 French: recce Mainz (D2)"),
        ("Ney stays put however many come.", "2 French: hold"),
    ] {
        assert_refused(&[(letter, "may be an order to")]);
        assert_eq!(reading(letter).sentences[0].read_as, meant);
    }
    assert_mean("2: move D2 then hold", &["Ney goes to Mainz, where he digs in."]);
}

#[test]
fn both_and_they_and_there_reach_back_to_the_orders_above() {
    assert_mean("2: move D2 then hold | 4: move A6 then hold", &["Ney to Mainz, Victor to Baden. Both to hold."]);
    assert_mean("2: move D2 | 4: move A4, D2", &["Ney to Mainz. Victor will go there as well, via Metz."]);
    assert_refused(&[("Ney to Mainz and Victor to Baden, and they dig in.", "names no corps")]);
}

#[test]
fn a_sentence_that_adds_to_an_order_is_not_listed_as_passed_over() {
    let reading = reading("Ney holds. Victor rests. If Ney is beaten he falls back to Metz.");
    assert_eq!(reading.sentences[2].read_as, "a part of another order");
    assert!(reading.passed_over.is_empty());
}

#[test]
fn the_number_of_a_day_may_be_that_of_the_month() {
    let starting = |date| {
        let text = include_str!("../../../../tests/post/rhine.yaml").replace("1813-08-01", date);
        scenario::from_sources(Source::new("rhine.yaml", text), &[]).unwrap().theatres.remove(0)
    };
    for heading in ["Day 21", "Orders of day 21/08:"] {
        assert_eq!(meaning(&starting("1813-08-21"), &format!("{heading}\nNey holds")).as_deref(), Ok("2: hold"));
    }
    assert!(meaning(&starting("1813-08-02"), "Day 2\nNey holds").unwrap_err().contains("could be"));
}

#[test]
fn a_heading_is_harmless_only_if_it_says_that_orders_follow() {
    for heading in ["You have:", "Please delete:", "For the newspaper:", "My guess at his moves:", "For next week."] {
        assert_refused(&[(&format!("{heading}\nNey to Mainz"), "line 1")]);
    }
    assert_mean("2: move D2", &["Here are my orders:\nNey to Mainz", "Right, moves for today:\nNey to Mainz"]);
}

#[test]
fn respectively_goes_by_the_order_of_the_letter() {
    assert_mean("2: move D2 | 4: move A6", &["Victor and Ney go to Baden and Mainz respectively."]);
}

#[test]
fn a_cell_may_fill_its_column() {
    assert_mean("2: move C8; fall back to A4", &["Unit  Order  Where   Fall back\nNey   move   Bad Ems Metz"]);
}

#[test]
fn a_held_letter_has_its_best_reading_and_every_doubt_marked() {
    let reading = reading("Ney attacks Mianz.\nThe Poles hold.\nVictor to Baden at noon.");
    let marked = reading.sentences.iter().flat_map(|own| own.doubts.iter().map(|doubt| &own.text[doubt.clone()]));
    assert_eq!(marked.collect::<Vec<_>>(), ["Mianz", "noon"]);
    assert_eq!(reading.faults.0.iter().map(|fault| fault.line).collect::<Vec<_>>(), [Some(1), Some(3)]);
    let read_as: Vec<_> = reading.sentences.iter().map(|sentence| sentence.read_as.as_str()).collect();
    assert_eq!(read_as, ["2 French: attack Mainz (D2)", "8 Polish: hold", "4 French: move Baden (A6)"]);
}

#[test]
fn a_scenario_adds_its_own_names_and_words() {
    let letter = "Le Rougeaud will give them beans at Mayence, by Jove.";
    assert!(meaning(&rhine(), letter).is_err());
    let words = "    letters:\n      names: {Mainz: [Mayence], Ney: [le Rougeaud, the Old Fox]}\n      \
        words: {attack: [give them beans], idle: [by Jove]}\n    armies:";
    let text = include_str!("../../../../tests/post/rhine.yaml").replace("    armies:", words);
    let theatre = scenario::from_sources(Source::new("rhine.yaml", text), &[]).unwrap().theatres.remove(0);
    assert_eq!(meaning(&theatre, letter).as_deref(), Ok("2: attack D2"));
    assert_eq!(meaning(&theatre, "Old Fox rests.").as_deref(), Ok("2: halt"));
    assert_refused(&[("Victor to Mainz. Old Fox rests.", "there is no Old Fox")]);
}

#[test]
fn they_after_a_row_of_marches_may_be_all_of_them() {
    let doubt = "may mean the last corps, or all";
    assert_refused(&[
        ("Ney to Mainz. Victor to Baden. Holding when they arrive.", doubt),
        ("Ney to Mainz\nVictor to Baden\nThey are to dig in on arrival.", "names no corps"),
    ]);
    assert_mean("2: move D2 | 4: move A6 then hold", &["Ney to Mainz. Victor to Baden, holding when they arrive."]);
}
