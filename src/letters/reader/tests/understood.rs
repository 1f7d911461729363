//! The many ways to say one thing.

use super::assert_mean;

#[test]
fn a_corps_goes_by_any_name_that_can_mean_no_other() {
    let names = [
        "4 French",
        "4th French",
        "IV Corps",
        "iv",
        "4th",
        "4",
        "Fourth Corps",
        "The Fourth",
        "Corps 4",
        "4 corps",
        "French IV Corps",
        "4th French Corps",
        "4. Corps",
        "IV. Korps",
        "4e Corps",
        "4Fr",
        "Victor",
        "Marshal Victor",
        "Victor's corps",
        "**4 French**",
        "4 French (Victor)",
        "4 French (A2)",
        "Victor (4th)",
        "Corps No 4",
        "My 4th",
        "3. 4 French",
        "b) 4th",
        "IVth Corps",
        "4 Fr.",
        "Corps #4",
        "4 French, now at A2,",
    ];
    let letters = names.map(|name| format!("{name}: attack Mainz"));
    assert_mean("4: attack D2", &letters.each_ref().map(String::as_str));
    assert_mean(
        "8: hold",
        &["The Poles hold", "Polish corps - hold", "Poniatowski holds", "poles: hold", "Polish hold"],
    );
    assert_mean("12: move A6", &["Baden: move Baden", "The Badeners march to Baden", "XII to Baden"]);
    assert_mean(
        "HQ: move D2",
        &["HQ to Mainz", "Headquarters: move D2", "I will move my HQ to Mainz", "Army H.Q. -> D2"],
    );
}

#[test]
fn a_march_is_worded_in_many_ways() {
    assert_mean(
        "2: move E4",
        &[
            "2 French: move E4",
            "2 FRENCH MOVE TO WURZBURG.",
            "2nd -> Wuerzburg",
            "II Corps is to march on Würzburg (E4).",
            "2 French will advance from B4 to E4",
            "2 French B4 → E4",
            "Move 2 French to E4",
            "Send Ney to Würzburg please",
            "I'd like 2 French to go to Würzburg, thanks",
            "Please have the 2nd march east along the road to Würzburg.",
            "Hi Tom, 2nd to wurzburg. Cheers Paul",
            "2 French is moving to square E 4",
            "2 French: move to Würzburg at E4",
            "2 French = move E04",
            "2 French\n  Move to E4",
            "## 2 French\n\n* move to E4",
            "Corps: 2 French\nOrder: move\nDestination: E4",
            "Orders for 2 French: march towards Würzburg with all speed!",
            "[05/10/2026, 19:02] Paul: 2nd to E4",
            "05/10/2026, 19:02 - Paul: 2nd to E4",
            "Third French Army: 2 French move E4",
            "2 French: move E4 👍",
            "2 French: move E4 :)",
            "2 French should head for the town of Würzburg",
        ],
    );
    assert_mean(
        "2: move C4, D4, E4",
        &[
            "2 French: move C4 D4 E4",
            "2 French: move C4-D4-E4",
            "2 French: move C4 > D4 > E4",
            "2 French: move C4, D4 and E4",
            "2 French: move to C4 then D4 then on to E4",
            "2 French: move to E4 via C4, D4",
            "2 French marches through C4 and D4 to Würzburg",
            "2 French: move E4 (route: C4, D4, E4)",
            "2 French will move from B4 to E4.\nRoute is C4 to D4 to E4",
            "2 French: move C4,\nD4, E4",
            "2 French: move C4; D4; E4",
        ],
    );
}

#[test]
fn each_order_has_its_other_words() {
    assert_mean(
        "4: attack D2",
        &[
            "4th move to Mainz on attack",
            "4 French: advance to attack Mainz",
            "4 French: march on Mainz and attack",
            "4 French attacks the enemy at Mainz",
            "4 French attacks the Prussians in Mainz",
            "4 French: attack 1 Prussian at D2",
            "Attack Mainz with 4 French.",
            "Victor is to take Mainz",
            "4 French to Mainz, attack",
            "4 French: move D2 (attack)",
            "4 French: move to Mainz with attack orders",
        ],
    );
    assert_mean("4: recce D2", &["4th scouts Mainz", "4 French: reconnoitre towards D2"]);
    assert_mean("4: retreat A4", &["4 French: retreat", "4th withdraws to Metz", "4 French: retreat to base"]);
    assert_mean(
        "8: hold",
        &[
            "8 Polish halt on hold",
            "8 Polish: hold position",
            "8 Polish holds its ground",
            "8 Polish: stand fast!",
            "8 Polish: stay put and hold",
            "8 Polish: hold where you are",
            "8 Polish: remain at C6 and hold",
            "8 Polish to hold in its present position",
            "8 Polish is on hold",
            "8 Polish: continue to hold",
        ],
    );
    assert_mean(
        "8: halt",
        &["8 Polish rests", "The Poles stay where they are", "Halt the Poles", "8 Polish: wait at C6"],
    );
    assert_mean(
        "8: move C8 then hold",
        &[
            "8 Polish: hold Bad Ems",
            "8 Polish: move C8 and hold there",
            "8 Polish to Bad-Ems, then hold",
            "8 Polish: move to Bad\nEms then hold",
            "8 Polish: move C8\nthen hold",
            "8 Polish: move C8. Then hold.",
            "8 Polish marches to Bad Ems and holds it",
            "8 Polish: move to C8 & hold at C8",
            "8 Polish: move to C8, hold on arrival",
            "8 Polish: defend Bad Ems",
            "8 Polish moves to Bad Ems where it will hold",
        ],
    );
    assert_mean("8: move F6 then halt", &["8 Polish: go to St Goar and stop", "8 Polish: move St. Goar then halt"]);
}

#[test]
fn rules_3_4_and_7_4_clauses_come_in_any_order() {
    assert_mean(
        "4: attack D2 then hold; in line; fall back to A4; replacements to 1 Cavalry",
        &[
            "4 French: attack Mainz then hold; in line; fall back to Metz; replacements to 1 Cavalry",
            "4 French: attack Mainz in line, then hold. Fallback: A4. Replacements for the cavalry.",
            "4 French\n- attack D2\n- then hold\n- fall-back on Metz\n- reinforce 1st Cav\n- formation: line",
        ],
    );
    assert_mean(
        "2: move E4; order of march 1 Cavalry, 2 Infantry",
        &[
            "2 French: move E4; order of march 1 Cavalry, 2 Infantry",
            "2 French: move E4\nOrder of march: cavalry, then 2nd Infantry Brigade",
            "2 French: move E4. Order of march:\n- 1 Cavalry\n- 2 Infantry",
            "2 French: move E4. Order of march:\n1. 1 Cavalry\n2. 2 Infantry",
        ],
    );
    assert_mean(
        "2: move E4; order of march 1 Cavalry",
        &["2nd to E4, cavalry leading", "2nd to E4 led by the cavalry"],
    );
    assert_mean("2: halt; order of march 1 Cavalry | 4: hold", &["2 French: halt; order of march 1 Cavalry\n4: hold"]);
    assert_mean("2: halt; replacements to 2 Infantry", &["2 French: replacements to 2 Infantry"]);
    assert_mean("2: halt", &["2 French: rest and take replacements"]);
}

#[test]
fn several_corps_share_an_order_or_a_line() {
    assert_mean(
        "2: hold | 4: hold",
        &["2 and 4 French hold", "II & IV Corps: hold", "Ney and Victor both hold", "2nd, 4th: hold"],
    );
    assert_mean(
        "2: hold | 4: hold | 8: hold | 12: hold",
        &["All corps hold", "Everyone: hold", "all 4 corps to hold", "The whole army will hold its ground"],
    );
    assert_mean(
        "2: move E4 | 4: hold | 8: hold | 12: hold",
        &[
            "2 French: move E4\nAll other corps hold",
            "The rest hold.\n2nd to E4",
            "2nd to E4, everyone else holds",
            "2nd to E4, rest hold",
            "All corps except Ney hold. Ney to Würzburg.",
        ],
    );
    assert_mean(
        "2: move E4 | 4: attack D2 | 8: hold",
        &[
            "2nd to E4, 4th attack Mainz and the Poles hold",
            "2 french move e4 4 french attack mainz 8 polish hold",
            "Ney marches to Würzburg while Victor attacks Mainz; the Poles hold.",
            "Move 2 French to E4.\nAttack Mainz with 4 French.\nHold the Poles.",
            "2 French will march to Würzburg and the Fourth Corps will attack Mainz. 8\nPolish holds.",
            "2 French will march to Würzburg by the road and meanwhile the Fourth\nCorps will attack Mainz. The\nPoles hold.",
            "| Corps | Order | To |\n|---|---|---|\n| 2 French | move | E4 |\n| 4 French | attack | Mainz |\n| 8 Polish | hold | |",
            "Unit\tAt\tOrder\tMen\n2 French\tB4\tmove E4\t9,000\n4 French\tA2\tattack D2\t9,000\n8 Polish\tC6\thold\t10",
            "1 - 2 French: move E4\n2 - 4 French: attack D2\n3 - 8 Polish: hold",
            "First, 2 French moves to E4.\nNext, 4 French attacks Mainz.\nFinally, the Poles hold.",
        ],
    );
}

#[test]
fn no_change_is_a_letter() {
    assert_mean(
        "",
        &[
            "No change",
            "no changes.",
            "Hi Tom,\n\nNo change this week, thanks.\n\nPaul",
            "Orders unchanged",
            "Same as before please",
            "All corps: no change",
            "Carry on.",
            "No new orders for 1 August",
            "Third French Army: no change",
            "All orders stand.",
            "No change from me",
            "No change to my orders. Enjoy the holiday!",
            "Sorry for the delay - no change.",
            "2 French: as before\nNo change for the Poles",
        ],
    );
    assert_mean(
        "2: move E4",
        &[
            "2 French: move E4\nOtherwise no change.",
            "2 French: move to E4. No change for the rest.",
            "Only one change today:\n2 French: move E4",
            "No change except 2 French to E4",
            "Army: 3rd French\nII (French) Corps: move over to E4\n4 French: none",
            "2nd to E4. Rest unchanged.",
            "2nd to E4\nNo other changes",
        ],
    );
}

#[test]
fn a_date_is_spelt_in_any_usual_way() {
    let dates = [
        "Date: 2 August 1813",
        "2nd August",
        "Aug 2, 1813",
        "1813-08-02",
        "2/8/1813",
        "8/2/1813",
        "02.08.13",
        "Day 2",
        "Orders for Monday the 2nd of August",
        "Date\t02-Aug-1813",
        "Turn 2 orders",
        "2. August 1813",
        "2 août 1813",
        "Orders for Third French Army, 2 August 1813",
        "Headquarters, Metz, 2 August",
        "1813-08-02 00:00:00",
        "Sorry, we had visitors. Here are the orders for 2 August:",
        "2AUG1813",
        "Orders for 2 August (day 2)",
    ];
    let letters = dates.map(|date| format!("{date}\n\n8 Polish: hold"));
    assert_mean("@2 8: hold", &letters.each_ref().map(String::as_str));
    assert_mean("@2 8: hold", &["2 August: 8 Polish hold", "8 Polish: hold\n\nSoult, 2 August"]);
    assert_mean("8: hold @2 8: move C8", &["1 August\n8 Polish: hold\n\n2 August\n8 Polish: move C8"]);
    assert_mean("8: hold", &["Date: Mon, 5 Oct 2026 19:02\n8 Polish: hold", "I am away on 4 August.\n8 Polish: hold"]);
}

#[test]
fn remarks_and_signatures_are_passed_over() {
    let remarks = [
        "Ney",
        "Marshal Ney",
        "Regards, Victor",
        "Victor Smith",
        "Soult, commanding Third French Army",
        "Ney, 2 French",
        "Sent from my iPhone",
        "thanks",
        "Take care",
        "Stay safe!",
        "Vive l'Empereur!",
        "See you on the 4th.",
        "See you in Mainz!",
        "Is the bridge at F6 still standing?",
        "Can cavalry move through woods?",
        "If you have time, could you resend the map?",
        "If you need me, I am at home all week.",
        "I think the Prussians are at Trier.",
        "That was a good attack last week.",
        "Hold on to your hat!",
        "Can't wait",
        "On to Mainz!",
        "Next orders on 5 August",
        "2 weeks until the show",
        "PS I shall be away next week",
        "Tel: 01234 567890",
        "Sorry for the wait",
        "The French are coming!",
        "Hi Victor,",
        "-- \nChairman, the 4 French society",
        "> 8 Polish: move C8",
    ];
    for gap in ["\n", "\n\n"] {
        let letters = remarks.map(|remark| format!("8 Polish: hold{gap}{remark}"));
        assert_mean("8: hold", &letters.each_ref().map(String::as_str));
    }
    let above = remarks.into_iter().filter(|remark| !remark.starts_with("--"));
    let letters: Vec<_> = above.map(|remark| format!("{remark}\n8 Polish: hold")).collect();
    assert_mean("8: hold", &letters.iter().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn if_beaten_is_the_one_condition_that_an_order_can_have() {
    assert_mean(
        "4: attack D2; fall back to B2",
        &[
            "4 French: attack D2, if beaten fall back to B2",
            "4 French: attack D2. If defeated, retreat to B2.",
            "Sunday\nCould you have 4 French attack D2; fall back to B2\n\nActually I am away next week.",
        ],
    );
}
