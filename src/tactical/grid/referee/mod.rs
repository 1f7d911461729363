//! The rules as procedures for `referee`: their keys, and their results in words.

mod fighting;
mod morale;
mod table;

use super::rules::{Rules, Troop, Type};
use crate::{
    fault::Result,
    forces::Arm,
    tactical::{
        Key,
        referee::{Given, Procedure, refuse},
    },
    words,
};

const MOST_FIGURES: i32 = 48;

pub fn procedures() -> Vec<Procedure<'static>> {
    [fighting::procedures(), morale::procedures(), table::procedures()].into_iter().flatten().collect()
}

fn type_key(role: &str, help: &str) -> Key {
    Key::choice(role, &Type::fighting().map(Type::name).collect::<Vec<_>>(), help)
}

/// The key that names a unit's type, then `lost` and `figures` under that name. For `unit` they stand alone.
fn unit_keys(role: &str, help: &str) -> Vec<Key> {
    vec![
        type_key(role, help),
        Key::number(fact(role, "lost"), 0, MOST_FIGURES, "Figures that it has lost").or(0),
        Key::number(fact(role, "figures"), 1, MOST_FIGURES, "Figures left, if it began short of some").optional(),
    ]
}

fn fact(role: &str, name: &str) -> String {
    if role == "unit" { name.into() } else { format!("{role}.{name}") }
}

fn troop(given: &Given<'_>, role: &str, rules: &Rules) -> Result<Troop> {
    let (of, lost, left) = (given.pick(role, &Type::NAMES), given.number(&fact(role, "lost")), fact(role, "figures"));
    let full = rules.full_figures(of);
    let figures = if given.has(&left) { given.number(&left) } else { (full - lost).max(1) };
    if figures + lost > full {
        let cause = format!("a unit of {} has {full} figures, so it cannot lose {lost} and have {figures}", of.title());
        return refuse(cause, "Count its figures again.");
    }
    let is = |name| given.switch(&fact(role, name));
    if is("double-pay") && of.arm() != Some(Arm::Infantry) {
        return refuse("only foot has double-pay men", "Leave out double-pay.");
    }
    Ok(Troop { of, figures, lost, disordered: is("disordered"), in_rough: is("rough"), double_pay: is("double-pay") })
}

/// What became of a unit that has just lost so many figures.
fn hurt(whom: &str, troop: &Troop, lost: i32) -> String {
    match (lost, troop.figures) {
        (0, _) => format!("{whom} loses no figure."),
        (_, 0) => format!("{whom} is destroyed."),
        _ => format!("{whom} loses {} and tests morale.", words::count(lost, "figure", "figures")),
    }
}

fn squares(count: i32) -> String {
    words::count(count, "square", "squares")
}

#[cfg(test)]
mod tests;
