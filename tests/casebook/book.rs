//! Reads the cases, and turns each into a scenario.

use std::collections::BTreeSet;

use saphyr_parser::{Event, Parser, ScalarStyle};
use serde_json::{Map, Value, json};

const BOOKS: [&str; 5] = [
    include_str!("cases.yaml"),
    include_str!("manoeuvre.yaml"),
    include_str!("ground.yaml"),
    include_str!("more.yaml"),
    include_str!("options.yaml"),
];

/// A whole corps: each brigade's key in the cases, its name, its arm and its full strength.
pub const BRIGADES: [(&str, &str, &str, u64); 6] = [
    ("I1", "1 Infantry", "infantry", 4000),
    ("I2", "2 Infantry", "infantry", 4000),
    ("I3", "3 Infantry", "infantry", 4000),
    ("I4", "4 Infantry", "infantry", 4000),
    ("C", "1 Cavalry", "cavalry", 1000),
    ("A", "1 Artillery", "artillery", 1000),
];

fn cases() -> impl Iterator<Item = Value> {
    BOOKS.into_iter().flat_map(|book| {
        let mut events = Parser::new_from_str(book).map(|event| event.unwrap().0).skip(2);
        items(&value(&mut events).unwrap()).to_vec()
    })
}

/// None at the end of a list or mapping.
fn value<'a>(events: &mut dyn Iterator<Item = Event<'a>>) -> Option<Value> {
    match events.next()? {
        Event::Scalar(text, ScalarStyle::Plain, ..) => Some(serde_json::from_str(&text).unwrap_or(json!(text))),
        Event::Scalar(text, ..) => Some(json!(text)),
        Event::SequenceStart(..) => Some(std::iter::from_fn(|| value(events)).collect()),
        Event::MappingStart(..) => {
            Some(Value::Object(std::iter::from_fn(|| Some((text(&value(events)?), value(events)?))).collect()))
        }
        _ => None,
    }
}

pub fn ids() -> BTreeSet<String> {
    cases().map(|case| text(&case["id"])).collect()
}

pub fn case(id: &str) -> Value {
    cases().find(|case| case["id"] == id).unwrap()
}

pub fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// `red` is `Red`.
pub fn side(label: &str) -> String {
    label[..1].to_uppercase() + &label[1..]
}

pub fn scenario(case: &Value) -> Value {
    let mut grid = vec![vec!["."; 12]; 9];
    for (mark, squares) in entries(&case["terrain"]) {
        for square in text(squares).split(' ').map(str::as_bytes) {
            grid[usize::from(square[1] - b'1')][usize::from(square[0] - b'A')] = mark;
        }
    }
    let grid = grid.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("\n");
    let mut map = json!({"grid": grid, "roads": ["A5-L5"]});
    for key in ["roads", "towns", "fortresses", "rivers", "fords", "broken_bridges"] {
        case.get(key).into_iter().for_each(|value| map[key] = value.clone());
    }
    let mut rules = json!({"chart": {"dice": "umpire"}});
    for (name, setting) in entries(&case["rules"]) {
        rules[name] = setting.clone();
    }
    let armies = ["red", "blue"].map(|label| {
        let mut army = army(&side(label), &case[label]);
        entries(&case[format!("{label}_army")]).for_each(|(key, value)| army[key] = value.clone());
        army
    });
    let ally = case.get("green").map(|force| {
        let mut ally = army("Green", force);
        ally["side"] = json!("Red");
        ally
    });
    let armies: Vec<_> = armies.into_iter().chain(ally).collect();
    json!({"name": "Case book", "start": "1813-08-01", "rules": rules, "theatres": [{"name": "Test", "map": map, "victory": case["victory"], "armies": armies}]})
}

fn army(side: &str, force: &Value) -> Value {
    let name = |number| format!("{number} Corps");
    let deploy: Map<_, _> = entries(force)
        .map(|(number, corps)| {
            (name(number), json!({"at": corps.get("at").unwrap_or(corps), "supply": corps.get("supply")}))
        })
        .collect();
    let corps: Vec<_> =
        entries(force).map(|(number, corps)| json!({"name": name(number), "brigades": brigades(corps)})).collect();
    json!({"side": side, "order_of_battle": {"name": format!("{side} Army"), "corps": corps}, "deploy": deploy})
}

fn brigades(corps: &Value) -> Vec<Value> {
    let present =
        BRIGADES.into_iter().filter(|(key, ..)| corps.get("only").is_none_or(|only| items(only).contains(&json!(key))));
    present
        .map(|(key, name, arm, full)| {
            let men = corps["men"][key].as_u64().unwrap_or(full);
            let mut brigade = json!({"name": name, "arm": arm, "men": men, "full": full, "state": corps["state"][key].as_str().unwrap_or("formed")});
            if arm == "artillery" {
                (brigade["guns"], brigade["full_guns"]) = (json!(men * 3 / 100), json!(30));
            }
            brigade
        })
        .collect()
}
