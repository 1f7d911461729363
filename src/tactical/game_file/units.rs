//! A written game's kinds of unit, and their sizes.

use super::word;
use crate::{
    files::{
        limits, typed,
        yaml::{Field, Fields, all, at_most},
    },
    forces::{Arm, Grade, Strength, Weight},
    names,
    words::{self, named},
};

pub const KEYS: [&str; 9] = ["name", "arm", "men", "guns", "hits", "small", "large", "class", "type"];
pub const SIZE_KEYS: [&str; 3] = ["men", "guns", "hits"];

#[derive(Clone, Debug)]
pub struct UnitKind {
    pub name: String,
    pub arm: Arm,
    /// It is only for brigades of this class, or of this type.
    pub class: Option<Grade>,
    pub weight: Option<Weight>,
    pub measure: Measure,
    /// The usual one first.
    pub sizes: Vec<Build>,
}

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Measure {
        Men = "men",
        Guns = "guns",
    }
}

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Size {
        Usual = "usual",
        Small = "small",
        Large = "large",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Build {
    pub size: Size,
    /// Its men or guns. None for the whole brigade.
    pub amount: Option<u32>,
    pub hits: Hits,
}

#[derive(Clone, Copy, Debug)]
pub enum Hits {
    Fixed(u32),
    /// So many for each so many men or guns.
    Per(u32, u32, Measure),
}

impl Measure {
    pub fn of(self, strength: Strength) -> u32 {
        if self == Self::Men { strength.men } else { strength.guns }
    }

    /// `800 men`.
    pub fn count(self, amount: u32) -> String {
        words::count(amount, if self == Self::Men { "man" } else { "gun" }, self.name())
    }
}

impl Hits {
    /// To the nearest, and never none.
    pub fn of(self, strength: Strength) -> u32 {
        match self {
            Self::Fixed(hits) => hits,
            Self::Per(hits, each, measure) => ((measure.of(strength) * hits + each / 2) / each).clamp(1, limits::MEN),
        }
    }
}

/// The names of the units, even of those that have a fault.
pub fn names<'a>(units: impl Iterator<Item = Field<'a>>) -> Vec<String> {
    let entries =
        units.take(limits::KINDS_OF_UNIT).filter(|unit| unit.is_mapping()).filter_map(Field::entries).flatten();
    let named = entries.filter(|(_, value)| names::key(&typed::excerpt(value.key())) == "name");
    named.filter_map(|(_, name)| name.node().as_text().map(typed::excerpt)).collect()
}

pub fn read(field: Field<'_>) -> Option<Vec<UnitKind>> {
    let listed = at_most(field.items(), limits::KINDS_OF_UNIT, "kinds of unit")?;
    if listed.is_empty() {
        return field.refuse("the game has no units", "List one for each arm.");
    }
    let mut earlier = Vec::<(_, String, usize)>::new();
    all(listed.into_iter().map(|field| {
        let unit = UnitKind::read(field)?;
        let serves = (unit.arm, unit.class, unit.weight);
        if let Some((_, other, line)) = earlier.iter().find(|(other, ..)| *other == serves) {
            let cause = format!("{} is for the same brigades as {other}", unit.name);
            let fault = field.fault(cause, "Give it a class or a type, or make it the other's small or large size.");
            return field.adopt(Err(fault.pointing("", *line, ", so it is never used")));
        }
        earlier.push((serves, unit.name.clone(), field.line()));
        Some(unit)
    }))
}

impl UnitKind {
    fn read(field: Field<'_>) -> Option<Self> {
        let fields = field.fields("a unit", &KEYS)?;
        let name = fields.need("name").and_then(word);
        let arm = fields.need("arm").and_then(|field| field.choice(&Arm::NAMES));
        let class = fields.maybe("class", |field| field.choice(&Grade::NAMES));
        let weight = fields.maybe("type", |field| match arm {
            Some(Arm::Infantry) => field.refuse("only cavalry and artillery have a type", "Give infantry a class."),
            _ => field.choice(&Weight::NAMES),
        });
        let usual = build(&fields, Size::Usual, arm);
        let other = |size: Size| {
            fields.maybe(size.name(), |field| {
                let (measure, other) = build(&field.fields("a size of unit", &SIZE_KEYS)?, size, arm)?;
                fits(field, (measure, other), usual?).map(|()| other)
            })
        };
        let (small, large) = (other(Size::Small), other(Size::Large));
        let (measure, usual) = usual?;
        let sizes = [Some(usual), small?, large?].into_iter().flatten().collect();
        Some(Self { name: name?, arm: arm?, class: class?, weight: weight?, measure, sizes })
    }

    /// `small battalion`.
    pub fn called(&self, size: Size) -> String {
        if size == Size::Usual { self.name.clone() } else { format!("{} {}", size.name(), self.name) }
    }
}

fn build(fields: &Fields<'_>, size: Size, arm: Option<Arm>) -> Option<(Measure, Build)> {
    let has_guns = arm.is_none_or(|arm| arm == Arm::Artillery);
    let measured = match (fields.get("men"), fields.get("guns")) {
        (Some(_), Some(guns)) => guns.refuse("its size is given both in men and in guns", "Keep one of them."),
        (None, Some(guns)) if !has_guns => guns.refuse("only artillery is counted in guns", "Give its men."),
        (None, Some(guns)) => amount(guns, limits::GUNS).map(|guns| (Measure::Guns, guns)),
        (None, None) if arm == Some(Arm::Artillery) => fields.need("guns").and(None),
        _ => fields.need("men").and_then(|men| amount(men, limits::MEN)).map(|men| (Measure::Men, men)),
    };
    let usual_measure = if fields.get("guns").is_some() { Measure::Guns } else { Measure::Men };
    let hits = fields.need("hits").and_then(|field| hits(field, usual_measure, has_guns));
    let (measure, amount) = measured?;
    Some((measure, Build { size, amount, hits: hits? }))
}

/// `Some(None)` for `all`.
fn amount(field: Field<'_>, most: u32) -> Option<Option<u32>> {
    let text = field.node().as_text().unwrap_or_default();
    match typed::whole_number(text).filter(|amount| (1..=most.into()).contains(amount)) {
        Some(amount) => Some(Some(amount as u32)),
        None if text.trim().eq_ignore_ascii_case("all") => Some(None),
        None => field.expected(
            &format!("a whole number from 1 to {}", words::thousands(most)),
            "Write it in figures, or write all to make each brigade one unit.",
        ),
    }
}

/// `3`, or `1 per 500 men`.
fn hits(field: Field<'_>, measure: Measure, has_guns: bool) -> Option<Hits> {
    let text = typed::excerpt(field.node().as_text().unwrap_or_default()).to_lowercase();
    let within = |text: &str, most: u32| {
        typed::whole_number(text).filter(|it| (1..=most.into()).contains(it)).map(|it| it as u32)
    };
    let read = || {
        let Some((hits, each)) = text.split_once(" per ") else { return within(&text, limits::HITS).map(Hits::Fixed) };
        let number = each.trim_end_matches(char::is_alphabetic);
        let measure = match &each[number.len()..] {
            "" => measure,
            "man" | "men" | "gunner" | "gunners" => Measure::Men,
            "gun" | "guns" if has_guns => Measure::Guns,
            _ => return None,
        };
        let each = if number.is_empty() { 1 } else { within(number, limits::MEN)? };
        Some(Hits::Per(within(hits, limits::HITS)?, each, measure))
    };
    let wanted = format!("a whole number from 1 to {}", words::thousands(limits::HITS));
    read().or_else(|| field.expected(&wanted, "Write it as 3, or as 1 per 500 men."))
}

/// A small size is smaller than the usual one, and a large one larger.
fn fits(field: Field<'_>, (measure, other): (Measure, Build), (usual_measure, usual): (Measure, Build)) -> Option<()> {
    let (size, is_small) = (other.size.name(), other.size == Size::Small);
    let Some((amount, usual)) = other.amount.zip(usual.amount) else {
        return field.refuse(format!("a unit that is a whole brigade has no {size} size"), "Give each size a number.");
    };
    if measure != usual_measure {
        let cause = format!("the {size} size is in {}, and the usual one in {}", measure.name(), usual_measure.name());
        return field.refuse(cause, "Count them alike.");
    }
    if amount == usual || (amount < usual) != is_small {
        let cause =
            format!("the {size} size has {}, and the usual one {}", measure.count(amount), words::thousands(usual));
        return field.refuse(cause, if is_small { "Give it fewer." } else { "Give it more." });
    }
    Some(())
}
