//! Plays one case, day by day, and checks what must hold.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::{
    book::{self, BRIGADES, entries, items, side, text},
    support::Umpire,
};

pub fn play(case: &Value) {
    let umpire = Umpire::with_scenario(&book::scenario(case).to_string());
    for (number, day) in (1..).zip(items(&case["days"])) {
        println!("{}: day {number}", case["title"]);
        hand_in_orders(&umpire, day);
        umpire.run(&["day"]);
        let list = umpire.json(&["battle", "list"]);
        let battles: BTreeMap<_, _> = items(&list)
            .iter()
            .filter(|battle| battle["day"] == number)
            .map(|battle| (text(&battle["point"]), battle))
            .collect();
        assert_eq!(
            battles.keys().collect::<Vec<_>>(),
            entries(&day["battles"]).map(|(point, _)| point).collect::<Vec<_>>()
        );
        for (point, wanted) in entries(&day["battles"]) {
            check_battle(battles[point], wanted);
            settle(&umpire, &text(&battles[point]["id"]), wanted);
        }
        if day["next_day_refused"] == true {
            umpire.refused(&["day"]);
        }
        let theatre = &umpire.json(&["status"])["theatres"][0];
        check_night(theatre, day);
        check_options(theatre, day);
        check_reports(&umpire, day);
    }
}

/// `red 1` is the 1 Corps of the Red Army, and `red 1/C` is that corps' cavalry, detached.
fn who(label: &str) -> (String, String) {
    let words: Vec<_> = label.split(' ').collect();
    (format!("{} Army", side(words[0])), corps_name(words[1]))
}

fn corps_name(label: &str) -> String {
    let (number, brigade) = label.split_once('/').unwrap_or((label, ""));
    match BRIGADES.into_iter().find(|(key, ..)| *key == brigade) {
        Some((_, brigade, ..)) => format!("{brigade} of {number} Corps"),
        None => format!("{number} Corps"),
    }
}

fn hand_in_orders(umpire: &Umpire, day: &Value) {
    let order = |line: &Value| match text(line).split_once(':') {
        Some((who, order)) if who.starts_with(|first: char| first.is_ascii_digit()) => {
            format!("{}:{order}\n", corps_name(who))
        }
        _ => text(line) + "\n",
    };
    for label in ["red", "blue"] {
        let army = format!("{} Army", side(label));
        for line in items(&day[format!("{label}_refused")]) {
            umpire.write("refused.txt", order(line));
            umpire.refused(&["orders", "add", "refused.txt", "--army", &army]);
        }
        if let Some(lines) = day.get(label) {
            umpire.orders(&army, &items(lines).iter().map(order).collect::<String>());
        }
    }
}

fn check_battle(got: &Value, wanted: &Value) {
    assert_eq!(got["kind"], wanted["kind"]);
    if let Some(table) = wanted.get("table") {
        assert_eq!(format!("{}-{}", text(&got["table"][0]), text(items(&got["table"]).last().unwrap())), text(table));
    }
    if let Some(corps) = wanted.get("corps") {
        let entry = |corps: &Value| {
            let edge = corps["edge"].as_str().unwrap_or("placed");
            (
                (text(&corps["army"]), text(&corps["name"])),
                format!("{} {} {} {edge}", text(&corps["orders"]), text(&corps["square"]), corps["move"]),
            )
        };
        let wanted: BTreeMap<_, _> = entries(corps).map(|(label, entry)| (who(label), text(entry))).collect();
        assert_eq!(items(&got["corps"]).iter().map(entry).collect::<BTreeMap<_, _>>(), wanted);
    }
}

fn settle(umpire: &Umpire, id: &str, wanted: &Value) {
    for untrue in items(&wanted["refused"]) {
        umpire.write("untrue.yaml", report(untrue));
        umpire.refused(&["battle", "result", id, "untrue.yaml"]);
    }
    if let Some(total) = wanted.get("roll") {
        umpire.run(&["battle", "roll", id, "--dice", &text(total)]);
    }
    if let Some(result) = wanted.get("result") {
        umpire.result(id, &report(result));
        umpire.refused(&["battle", "result", id, "result.yaml"]);
    }
}

/// A row of `losses` reads `blue 1 I2: 3 shaken`.
fn report(result: &Value) -> String {
    let loss = |(label, lost): (&String, &Value)| {
        let ((army, corps), lost) = (who(label), text(lost));
        let (_, brigade, ..) = BRIGADES.into_iter().find(|(key, ..)| label.ends_with(key)).unwrap();
        let (points, state) = lost.split_once(' ').unwrap_or((&lost, "formed"));
        json!({"army": army, "corps": corps, "brigade": brigade, "casualties": points, "state": state})
    };
    let retreat = |(label, to): (&String, &Value)| json!({"army": who(label).0, "corps": who(label).1, "to": to});
    let (losses, retreats): (Vec<_>, Vec<_>) =
        (entries(&result["losses"]).map(loss).collect(), entries(&result["retreats"]).map(retreat).collect());
    json!({"winner": result["winner"], "losses": losses, "retreats": retreats}).to_string()
}

fn check_night(theatre: &Value, day: &Value) {
    let named = |list: &Value, name: &str| items(list).iter().find(|item| item["name"] == name).unwrap().clone();
    let corps = |label: &str| named(&named(&theatre["armies"], &who(label).0)["corps"], &who(label).1);
    let brigades = |label: &str, field: &str| {
        items(&corps(label)["brigades"]).iter().map(|brigade| brigade[field].clone()).collect::<Vec<_>>()
    };
    for (key, field) in [
        ("at", "square"),
        ("order", "order"),
        ("supply", "supply"),
        ("fatigue", "fatigue"),
        ("entrenched", "entrenched"),
    ] {
        entries(&day[key]).for_each(|(label, wanted)| assert_eq!(corps(label)[field], *wanted, "{field} of {label}"));
    }
    for field in ["men", "state"] {
        entries(&day[field])
            .for_each(|(label, wanted)| assert_eq!(brigades(label, field), items(wanted), "{field} of {label}"));
    }
    for (label, wanted) in entries(&day["guns"]) {
        assert_eq!(brigades(label, "guns").iter().filter_map(Value::as_u64).sum::<u64>(), *wanted, "guns of {label}");
    }
    for (label, wanted) in entries(&day["headquarters"]) {
        assert_eq!(
            named(&theatre["armies"], &format!("{} Army", side(label)))["headquarters"],
            *wanted,
            "headquarters of {label}"
        );
    }
}

/// Depots and convoys are given by square with their days, garrisons with their men, and towns with their side.
fn check_options(theatre: &Value, day: &Value) {
    let by_square = |list: &Value, figure: &str| -> Value {
        items(list).iter().map(|item| (text(&item["square"]), item[figure].clone())).collect()
    };
    for (key, figure) in [("depots", "days"), ("convoys", "days"), ("garrisons", "men")] {
        for (label, wanted) in entries(&day[key]) {
            let army = items(&theatre["armies"]).iter().find(|army| army["name"] == format!("{} Army", side(label)));
            assert_eq!(by_square(&army.unwrap()[key], figure), *wanted, "{key} of {label}");
        }
    }
    if let Some(wanted) = day.get("towns") {
        assert_eq!(by_square(&theatre["towns"], "held_by"), *wanted);
    }
    assert_eq!(theatre["victory"]["winner"], day["winner"]);
}

/// What a commander's report says that night, and what it does not.
fn check_reports(umpire: &Umpire, day: &Value) {
    for (key, wanted) in [("told", true), ("not_told", false)] {
        for (label, phrases) in entries(&day[key]) {
            let report = umpire.run(&["report", "--army", &format!("{} Army", side(label))]);
            for phrase in items(phrases).iter().map(text) {
                assert_eq!(report.contains(&phrase), wanted, "{phrase:?} in:\n{report}");
            }
        }
    }
}
