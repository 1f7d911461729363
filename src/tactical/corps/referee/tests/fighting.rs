//! Fire, the six combats, and charges.

use super::{factors, refuses, says};
use crate::tactical::corps::rules::Order;

#[test]
fn the_artillery_table() {
    for (range, needs) in [(8, [6, 7, 8, 9]), (9, [8, 9, 10, 11])] {
        for (target, needed) in ["open", "woods", "buildings", "artillery"].into_iter().zip(needs) {
            let call = format!("artillery range={range} target={target}");
            says(&call, &[needed], "The target takes 1 casualty and tests morale");
            says(&call, &[needed - 1], "The target is not hurt");
        }
    }
    says("artillery range=8", &[6, 6], "The target takes 2 casualties");
    says("artillery range=8", &[6, 5], "The target takes 1 casualty");
    says(
        "artillery range=8 behind=open",
        &[6, 6],
        "The target takes 1 casualty and tests morale. The one behind is not",
    );
    factors("artillery range=8", &[7], &[("class=A", &[1]), ("class=C", &[-1]), ("casualties=2", &[-2])]);
    refuses("artillery range=8 state=disordered", &[7], "disordered guns do not fire");
}

#[test]
fn the_ranges_of_guns() {
    for (weight, short, long) in [("heavy", 10, 20), ("medium", 8, 16), ("light", 6, 14)] {
        says(&format!("artillery type={weight} range={short}"), &[7], "The target takes 1");
        says(&format!("artillery type={weight} range={short}.5"), &[7], "The target is not");
        says(&format!("artillery type={weight} range={long}"), &[8], "The target takes 1");
        refuses(&format!("artillery type={weight} range={long}.5"), &[8], "out of range");
    }
}

#[test]
fn skirmishing() {
    factors(
        "skirmish",
        &[1, 1],
        &[
            ("attacker.skirmish=A defender.skirmish=C", &[3, 1]),
            ("defender.state=shaken", &[2, 0]),
            ("defender.state=disordered", &[2, 1]),
            ("attacker.casualties=2", &[0, 2]),
            ("defender.formation=square", &[2, 1]),
            ("defender.outnumbered", &[2, 1]),
            ("attacker.facing-guns", &[1, 2]),
            ("defender.in-cover", &[1, 2]),
        ],
    );
    says("skirmish", &[4, 3], "The attacker is not hurt. The defender takes 1 casualty and tests morale");
    says("skirmish", &[3, 4], "The attacker takes 1 casualty and tests morale. The defender is not hurt");
    refuses("skirmish range=4.5", &[1, 1], "out of range");
    refuses("skirmish order=attack", &[1, 1], "does not skirmish");
}

#[test]
fn the_factors_of_every_combat() {
    for combat in ["edge", "inside", "firefight", "melee"] {
        factors(
            combat,
            &[7],
            &[
                ("defender.state=disordered", &[0, -1]),
                ("defender.state=shaken", &[0, -2]),
                ("attacker.casualties=2 defender.casualties=1", &[-2, -1]),
                ("attacker.class=A defender.class=C", if combat == "firefight" { &[0, 0] } else { &[1, -1] }),
            ],
        );
    }
}

#[test]
fn the_further_factors_of_infantry() {
    let (skirmish, firepower) =
        ("attacker.skirmish=A defender.skirmish=C", "attacker.firepower=A defender.firepower=C");
    factors("edge", &[7], &[("garrison", &[0, 2]), ("defender.outnumbered", &[0, -2]), (skirmish, &[0, 0])]);
    factors("inside", &[7], &[(skirmish, &[1, -1]), (firepower, &[0, 0])]);
    for combat in ["firefight", "melee"] {
        factors(
            combat,
            &[7],
            &[(skirmish, &[1, 0]), ("attacker.formation=column", &[0, 2]), ("attacker.outnumbered", &[-2, 0])],
        );
    }
    factors("firefight", &[7], &[(firepower, &[1, -1]), ("defender.formation=square", &[0, -2])]);
    factors("melee", &[7], &[(firepower, &[1, 0]), ("defender.formation=square", &[0, 0])]);
}

#[test]
fn the_further_factors_of_cavalry() {
    factors(
        "cavalry-melee",
        &[7],
        &[
            ("attacker.type=heavy defender.type=medium", &[2, 1]),
            ("attacker.type=light defender.type=lancers", &[0, 0]),
            ("attacker.class=A defender.class=C", &[2, 0]),
            ("defender.formation=column", &[3, 1]),
            ("standing", &[1, -1]),
        ],
    );
    factors(
        "cavalry-infantry",
        &[7],
        &[
            ("attacker.type=heavy", &[3, 0]),
            ("attacker.type=lancers", &[3, 0]),
            ("attacker.type=light", &[1, 0]),
            ("attacker.formation=column", &[0, 0]),
            ("attacker.class=C defender.class=A", &[1, 1]),
            ("defender.formation=square defender.state=disordered", &[2, 3]),
            ("defender.formation=column defender.firepower=A", &[2, 1]),
            ("defender.firepower=A", &[2, 1]),
        ],
    );
}

#[test]
fn the_shared_result_table() {
    let (one, two) = ("is disordered with 1 casualty", "shaken with 2 casualties");
    for (combat, routs, back) in [("edge", 3, 4), ("inside", 3, 4), ("melee", 3, 4), ("cavalry-melee", 2, 8)] {
        let (routs, retires) = (format!("routs with {routs} casualties"), format!("retires {back}\" {two}"));
        let rows = [
            ([2, 3], &*routs, one),
            ([4, 5], &retires, one),
            ([6, 7], one, one),
            ([8, 9], one, &retires),
            ([10, 12], one, &routs),
        ];
        for (totals, favourite, other) in rows {
            totals
                .iter()
                .for_each(|&total| says(combat, &[total], &format!("The attacker {favourite}. The defender {other}.")));
        }
    }
    says("melee defender.class=A", &[9], "The attacker routs with 3 casualties. The defender is disordered with 1");
    says("firefight", &[8], "The attacker stays formed with 1 casualty. The defender retires 4\" shaken with 2");
    says("firefight", &[7], "The attacker is disordered with 1 casualty. The defender is disordered with 1");
    says("melee attacker.casualties=5", &[2], "The attacker routs with 1 casualty");
}

#[test]
fn the_table_of_cavalry_against_infantry() {
    let rows = [
        (0, 3, "retires 8\" disordered with no casualties", "is disordered with no casualties"),
        (0, 4, "retires 8\" shaken with 1 casualty", "is shaken with 1 casualty"),
        (0, 5, "retires 8\" shaken with 1 casualty", "is shaken with 1 casualty"),
        (0, 6, "is disordered with 1 casualty", "routs with 3 casualties"),
        (0, 12, "is disordered with 1 casualty", "routs with 3 casualties"),
        (1, 3, "is disordered with no casualties", "routs with 3 casualties"),
        (1, 4, "is shaken with no casualties", "retires 4\" shaken with 2 casualties"),
        (1, 5, "is shaken with no casualties", "retires 4\" shaken with 2 casualties"),
        (1, 6, "retires 8\" disordered with 1 casualty", "is disordered with 1 casualty"),
        (1, 7, "retires 8\" disordered with 1 casualty", "is disordered with 1 casualty"),
        (1, 8, "retires 8\" shaken with 1 casualty", "is disordered with 1 casualty"),
        (1, 9, "retires 8\" shaken with 1 casualty", "is disordered with 1 casualty"),
        (1, 10, "routs with 2 casualties", "is disordered with 1 casualty"),
    ];
    for (infantry_leads_by, total, cavalry, infantry) in rows {
        let call =
            format!("cavalry-infantry attacker.formation=column defender.class={}", ["B", "A"][infantry_leads_by]);
        says(&call, &[total - infantry_leads_by as i32], &format!("The attacker {cavalry}. The defender {infantry}."));
    }
}

#[test]
fn each_combat_is_started_only_on_its_orders() {
    let rows = [
        ("edge", "attack"),
        ("inside", "attack engage"),
        ("firefight", "engage hold"),
        ("melee", "attack"),
        ("cavalry-melee", "hold engage attack"),
        ("cavalry-infantry", "hold engage attack"),
    ];
    for (combat, allowed) in rows {
        for order in Order::ALL.map(Order::name) {
            let check = if allowed.contains(order) { says } else { refuses };
            check(
                &format!("{combat} order={order}"),
                &[7],
                if allowed.contains(order) { "The" } else { "cannot start" },
            );
        }
    }
    says("cavalry-infantry order=halt opportunity defender.state=shaken", &[7], "The");
    refuses("cavalry-infantry opportunity", &[7], "no opportunity");
    refuses("melee attacker.state=disordered", &[7], "Only a formed one can");
    refuses("firefight skirmished", &[7], "has skirmished");
    refuses("cavalry-infantry defender.formation=square", &[7], "cannot charge a formed square");
    refuses("melee defender.casualties=6", &[7], "has routed without a test");
}

#[test]
fn what_needs_no_dice() {
    let rows = [
        ("caught target.formation=square", "The cavalry stops 4\" off"),
        ("caught by=infantry target.arm=cavalry", "The cavalry gives way to keep 4\""),
        ("cavalry-infantry defender.formation=march", "The defender routs with 3"),
        ("melee flank", "The defender routs with 3"),
        ("caught by=infantry target.formation=march", "There is a combat"),
        ("caught target.arm=artillery target.formation=march afar supports", "The defender is lost"),
        ("caught target.arm=artillery afar supports", "The gunners run"),
        ("caught target.arm=artillery supports", "The defender is lost"),
        ("caught target.arm=artillery afar", "The defender is lost"),
        ("melee defender.state=routed", "The defender is lost"),
        ("caught target.arm=cavalry afar", "It counter-charges"),
        ("caught target.arm=cavalry", "It is caught standing"),
        ("caught target.arm=cavalry target.state=shaken", "It must pass morale"),
    ];
    rows.into_iter().for_each(|(call, wanted)| says(call, &[], wanted));
}

#[test]
fn opportunity_charges_and_reactions() {
    let shaken = "opportunity target.state=shaken";
    for target in ["target.state=disordered", "target.formation=march", "target.arm=cavalry target.formation=column"] {
        says(&format!("opportunity {target}"), &[4], "It charges");
    }
    says(shaken, &[3], "It does not");
    refuses("opportunity target.formation=column", &[4], "no opportunity");
    says("react", &[4], "It reacts");
    says("react", &[3], "It fails");
    for (call, flank) in [(shaken, 1), ("react", -1)] {
        factors(
            call,
            &[4],
            &[("class=A", &[1]), ("class=C", &[-1]), ("general", &[1]), ("commander=poor", &[-1]), ("flank", &[flank])],
        );
    }
}
