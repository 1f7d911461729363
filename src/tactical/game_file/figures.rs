//! The figures that a written game prints for each unit, and what they follow from.

use super::{entries, muster::Unit, units::Size, word};
use crate::{
    files::{
        directory::Directory,
        limits, typed,
        yaml::{Field, all},
    },
    forces::{Arm, BrigadeState, Grade, Weight},
    names,
    tactical::paper::with_sign,
};

/// In one key, such as `class A heavy cavalry`.
const MOST_TRAITS: usize = 4;

#[derive(Debug)]
pub struct Figure {
    pub name: String,
    lines: Vec<(Vec<Trait>, Effect)>,
}

#[derive(Clone, Debug, PartialEq)]
enum Trait {
    Any,
    Named(String),
    Arm(Arm),
    Weight(Weight),
    Size(Size),
    Class(Grade),
    Firepower(Grade),
    Skirmish(Grade),
    State(BrigadeState),
    /// What it adds is added for each level.
    Fatigue,
}

#[derive(Debug)]
enum Effect {
    Is(String),
    Adds(i32),
}

pub fn read(field: Field<'_>, units: &[String]) -> Option<Vec<Figure>> {
    let entries = entries(field, limits::GAME_FIGURES, "figures")?;
    let (traits, mut taken) = (traits(units), Directory::default());
    all(entries.into_iter().map(|(key, value)| {
        let name = word(key.called("a figure")).filter(|name| taken.claim(name, key, "figures").is_some());
        let lines = match value.node().as_text() {
            Some(_) => word(value).map(|text| vec![(Vec::new(), Effect::Is(text))]),
            None => lines(value, &traits),
        };
        Some(Figure { name: name?, lines: lines? })
    }))
}

fn lines(field: Field<'_>, traits: &[(String, Trait)]) -> Option<Vec<(Vec<Trait>, Effect)>> {
    let (entries, mut taken) = (entries(field, limits::TABLE_ROWS, "values of one figure")?, Directory::default());
    let lines = all(entries.iter().map(|&(key, value)| {
        let typed = typed::excerpt(value.key());
        let whose = divided(&names::key(&typed), traits, MOST_TRAITS).or_else(|| {
            let near = names::nearest(&typed, traits.iter().map(|(name, _)| name.as_str()));
            let choose = "Name an arm, a unit, a type, class A, small, large, shaken, fatigue or all.";
            let cure = near.map_or(choose.into(), |near| format!("Did you mean {near}?"));
            key.refuse(format!("\"{typed}\" does not say which units it is for"), cure)
        });
        let effect = word(value).map(|text| signed(&text).map_or(Effect::Is(text), Effect::Adds));
        taken.claim(&typed, key, "values")?;
        Some((whose?.into_iter().filter(|it| *it != Trait::Any).collect::<Vec<_>>(), effect?))
    }))?;
    let is_added_to = lines.iter().any(|(_, effect)| matches!(effect, Effect::Adds(_)));
    let has_no_number = |effect: &Effect| matches!(effect, Effect::Is(text) if around_number(text).is_none() && !typed::is_nothing(text));
    if let Some(place) = lines.iter().position(|(_, effect)| is_added_to && has_no_number(effect)) {
        return entries[place].1.expected("a number, since others add to it", "Give a number, or a dash for none.");
    }
    Some(lines)
}

/// By its name, the longest first.
fn traits(units: &[String]) -> Vec<(String, Trait)> {
    let mut traits = vec![("all".to_owned(), Trait::Any), ("fatigue".into(), Trait::Fatigue)];
    traits.extend(Arm::NAMES.map(|(name, arm)| (name.into(), Trait::Arm(arm))));
    traits.extend(Weight::NAMES.map(|(name, weight)| (name.into(), Trait::Weight(weight))));
    traits.extend(Size::NAMES.map(|(name, size)| (name.into(), Trait::Size(size))));
    traits.extend(BrigadeState::NAMES.map(|(name, state)| (name.into(), Trait::State(state))));
    for (letter, grade) in Grade::NAMES {
        let graded = [
            ("class", Trait::Class(grade)),
            ("firepower", Trait::Firepower(grade)),
            ("skirmish", Trait::Skirmish(grade)),
        ];
        traits.extend(graded.map(|(name, it)| (format!("{name} {letter}"), it)));
    }
    traits.extend(units.iter().map(|name| (name.clone(), Trait::Named(names::key(name)))));
    traits.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    let mut taken = std::collections::HashSet::new();
    traits.retain(|(name, _)| taken.insert(names::key(name)));
    traits
}

/// The traits whose names, one after another, make up the key.
fn divided(key: &str, traits: &[(String, Trait)], most: usize) -> Option<Vec<Trait>> {
    traits.iter().filter(|_| most > 0).find_map(|(name, first)| {
        let rest = key.strip_prefix(&names::key(name))?.trim_start();
        let rest = if rest.is_empty() { Vec::new() } else { divided(rest, traits, most - 1)? };
        Some([first.clone()].into_iter().chain(rest).collect())
    })
}

/// `+1` or `-2`, with any kind of dash.
pub fn signed(text: &str) -> Option<i32> {
    let (sign, digits) = match text.strip_prefix(typed::is_dash) {
        Some(digits) => (-1, digits),
        None => (1, text.strip_prefix('+')?),
    };
    digits.trim().parse::<u16>().ok().map(|number| sign * i32::from(number))
}

/// The first number in a value such as `4+` or `12"`, with what stands before and after it.
fn around_number(text: &str) -> Option<(&str, i32, &str)> {
    let start = text.find(|letter: char| letter.is_ascii_digit())?;
    let after = text[start..].trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((&text[..start], text[start..text.len() - after.len()].parse::<u16>().ok()?.into(), after))
}

impl Trait {
    fn is_of(&self, unit: &Unit<'_, '_>) -> bool {
        let brigade = unit.part.brigade;
        match *self {
            Self::Any => true,
            Self::Named(ref key) => *key == names::key(&unit.kind.name),
            Self::Arm(arm) => arm == unit.kind.arm,
            Self::Weight(weight) => brigade.weight == Some(weight),
            Self::Size(size) => size == unit.size,
            Self::Class(grade) => grade == brigade.grades.class,
            Self::Firepower(grade) => unit.kind.arm == Arm::Infantry && grade == brigade.grades.firepower,
            Self::Skirmish(grade) => unit.kind.arm == Arm::Infantry && grade == brigade.grades.skirmish,
            Self::State(state) => state == brigade.state,
            Self::Fatigue => unit.fatigue() > 0,
        }
    }
}

impl Figure {
    /// The value that says most about the unit, or the last of those, with all that is added to it.
    pub fn of(&self, unit: &Unit<'_, '_>) -> String {
        let (mut value, mut added) = (None::<(usize, &str)>, 0);
        for (traits, effect) in self.lines.iter().filter(|(traits, _)| traits.iter().all(|it| it.is_of(unit))) {
            match effect {
                Effect::Is(text) if value.is_none_or(|(most, _)| traits.len() >= most) => {
                    value = Some((traits.len(), text))
                }
                Effect::Is(_) => {}
                Effect::Adds(more) if traits.contains(&Trait::Fatigue) => added += more * unit.fatigue() as i32,
                Effect::Adds(more) => added += more,
            }
        }
        let is_a_modifier = self.lines.iter().all(|(_, effect)| matches!(effect, Effect::Adds(_)));
        match value.map(|(_, text)| (text, around_number(text))) {
            Some((_, Some((before, number, after)))) if added != 0 => {
                format!("{before}{}{after}", (number + added).max(0))
            }
            Some((text, _)) if !typed::is_nothing(text) => text.into(),
            None if is_a_modifier => with_sign(added),
            _ => "–".into(),
        }
    }
}
