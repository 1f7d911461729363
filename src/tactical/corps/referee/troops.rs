//! The keys that describe a brigade.

use crate::{
    fault::Fault,
    forces::{Arm, Grade, Grades, Quality, Weight},
    tactical::{
        Key,
        corps::rules::{Formation, Order, Rules, State, Troop},
        referee::{Given, Working},
    },
    words,
};

/// The keys of these facts, each with `prefix` before its name.
pub fn keys(prefix: &str, arm: Arm, facts: &[&str]) -> Vec<Key> {
    let key = |&fact: &&str| {
        let name = format!("{prefix}{fact}");
        match fact {
            "type" if arm == Arm::Artillery => {
                let pounds = [(6, "light"), (8, "medium"), (9, "medium"), (12, "heavy")].into_iter();
                let spelt =
                    |(pounds, weight)| ["", "pdr", "pounder", "lb"].map(|unit| (format!("{pounds}{unit}"), weight));
                let key = Key::choice(name, &["light", "medium", "heavy"], "Or 6pdr; 8pdr or 9pdr; 12pdr");
                key.also(pounds.flat_map(spelt)).or("medium")
            }
            "type" => Key::choice(name, &Weight::ALL.map(Weight::name), "Its weight").or("medium"),
            "casualties" => Key::number(name, 0, 99, "All that it has").or(0),
            "state" => Key::one_of(name, &State::NAMES, "Its state"),
            "formation" => {
                let known = if arm == Arm::Infantry { 4 } else { 3 };
                Key::choice(name, &Formation::ALL.map(Formation::name)[..known], "Column is column of attack")
                    .or("line")
            }
            "outnumbered" => Key::switch(name, "By 2 to 1"),
            _ => Key::choice(name, &Grade::ALL.map(Grade::name), "Its grade").or("B"),
        }
    };
    facts.iter().map(key).collect()
}

/// What has no key is as in [`Troop::new`].
pub fn read(given: &Given<'_>, prefix: &str, arm: Arm) -> Troop {
    let (fresh, key) = (Troop::new(arm), |fact: &str| format!("{prefix}{fact}"));
    let grade = |fact| given.chosen(&key(fact), &Grade::NAMES).unwrap_or_default();
    Troop {
        arm,
        grades: Grades { class: grade("class"), firepower: grade("firepower"), skirmish: grade("skirmish") },
        weight: given.chosen(&key("type"), &Weight::NAMES).unwrap_or(fresh.weight),
        casualties: given.number(&key("casualties")),
        state: given.pick(&key("state"), &State::NAMES),
        formation: given.chosen(&key("formation"), &Formation::NAMES).unwrap_or(fresh.formation),
    }
}

/// Where the keys allow any formation to any arm.
pub fn read_any(given: &Given<'_>, prefix: &str, arm: Arm) -> Result<Troop, Fault> {
    Some(read(given, prefix, arm))
        .filter(|troop| arm == Arm::Infantry || troop.formation != Formation::Square)
        .ok_or_else(|| Fault::new("only infantry forms square", "Choose another formation."))
}

/// What a roster knows of a brigade, as keys and values.
pub fn facts(troop: &Troop) -> [(&'static str, String); 7] {
    [
        ("arm", troop.arm.name().into()),
        ("class", troop.grades.class.name().into()),
        ("firepower", troop.grades.firepower.name().into()),
        ("skirmish", troop.grades.skirmish.name().into()),
        ("type", troop.weight.name().into()),
        ("casualties", troop.casualties.to_string()),
        ("state", troop.state.name().into()),
    ]
}

pub fn arm_key(name: &str) -> Key {
    Key::one_of(name, &Arm::NAMES, "Its arm")
}

pub fn quality_key(name: &str, help: &str) -> Key {
    Key::choice(name, &Quality::ALL.map(Quality::name), help).or("average")
}

pub fn order_key(default: Order) -> Key {
    Key::choice("order", &Order::ALL.map(Order::name), "The attacker's corps order").or(default.name())
}

pub fn casualties(count: i32) -> String {
    if count == 0 { "no casualties".into() } else { words::count(count, "casualty", "casualties") }
}

/// A brigade with that many casualties is in rout, whatever state is given for it.
pub fn refuse_if_spent(rules: &Rules, troop: &Troop) -> Result<(), Fault> {
    if troop.state != State::Routed && rules.is_spent(troop) {
        let cause = format!("{} with {} has routed without a test", troop.arm.name(), casualties(troop.casualties));
        return Err(Fault::new(cause, "Check its casualties and its state."));
    }
    Ok(())
}

/// Says so if it is the new casualties that rout a brigade, and not the result itself.
pub fn note_if_spent(rules: &Rules, role: &str, mut troop: Troop, lost: i32, working: &mut Working) {
    troop.casualties += lost;
    if lost > 0 && troop.state != State::Routed && rules.is_spent(&troop) {
        let (all, limit) = (casualties(troop.casualties), rules.rout[troop.arm as usize]);
        working.note(format_args!("With {all} in all, the {role} routs: {} does at {limit}.", troop.arm.name()));
    }
}
