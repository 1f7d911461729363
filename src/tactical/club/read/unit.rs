//! A unit's row.

use std::f32::consts::FRAC_1_SQRT_2;

use super::{hex, hexes};
use crate::{
    files::{
        directory::Directory,
        typed,
        yaml::{Field, Fields, Node, all},
    },
    forces::Side,
    names,
    tactical::{
        club::{
            hex::Hex,
            position::{Attack, Class, Fact, Kind, Parent, State, Unit},
        },
        geometry::Point,
    },
};

const MOST_MEN: u32 = 100_000;
/// Hexes under `from`.
const LONGEST_MOVE: usize = 100;

const KEYS: [&str; 16] = [
    "name|unit",
    "side",
    "kind",
    "type",
    "men|strength",
    "at|hex",
    "state",
    "parent",
    "from",
    "faces|facing",
    "melee",
    "overrun",
    "fire",
    "attack|attacks",
    "retreat",
    "facts",
];
const ATTACKS: [(&str, Attack); 3] = [("melee", Attack::Melee), ("overrun", Attack::Overrun), ("fire", Attack::Fire)];
const OTHER_KINDS: [(&str, Kind); 5] = [
    ("infantry", Kind::Battalion),
    ("skirmisher", Kind::Skirmishers),
    ("battery", Kind::Guns),
    ("artillery", Kind::Guns),
    ("leader", Kind::Officer),
];
/// With the kind of unit that each is true of.
const FACTS: [(&str, (Fact, Kind)); 7] = [
    ("screened", (Fact::Screened, Kind::Skirmishers)),
    ("stumbled", (Fact::Stumbled, Kind::Skirmishers)),
    ("stumbled before", (Fact::StumbledBefore, Kind::Skirmishers)),
    ("officer lost", (Fact::OfficerLost, Kind::Cavalry)),
    ("raiding", (Fact::Raiding, Kind::Battalion)),
    ("taken by infantry", (Fact::TakenByInfantry, Kind::Wagon)),
    ("taken by cavalry", (Fact::TakenByCavalry, Kind::Wagon)),
];
const FACINGS: [(&str, Point); 8] = [
    ("north", Point::new(0.0, -1.0)),
    ("north-east", Point::new(FRAC_1_SQRT_2, -FRAC_1_SQRT_2)),
    ("east", Point::new(1.0, 0.0)),
    ("south-east", Point::new(FRAC_1_SQRT_2, FRAC_1_SQRT_2)),
    ("south", Point::new(0.0, 1.0)),
    ("south-west", Point::new(-FRAC_1_SQRT_2, FRAC_1_SQRT_2)),
    ("west", Point::new(-1.0, 0.0)),
    ("north-west", Point::new(-FRAC_1_SQRT_2, -FRAC_1_SQRT_2)),
];

/// A row may name a unit that comes after it, so all are read before any is linked.
pub fn read_all(rows: &[Field<'_>], sides: &Directory<Side>) -> Option<Vec<Unit>> {
    let rows = all(rows.iter().map(|row| row.fields("a unit", &KEYS)))?;
    let (mut lines, mut places) = (Directory::default(), Directory::default());
    let units = rows.iter().enumerate().map(|(place, fields)| {
        let name = fields.need("name").and_then(Field::name);
        let name = name.filter(|name| lines.claim(name, fields.whole(), "units").is_some());
        name.iter().for_each(|name| places.add(name, place).unwrap_or_default());
        read(fields, name, sides)
    });
    let units: Vec<_> = units.collect();
    let linked = |(fields, unit): (&Fields<'_>, &Option<Unit>)| {
        Links { units: &units, places: &places }.join(fields, unit.clone()?)
    };
    all(rows.iter().zip(&units).map(linked))
}

fn read(fields: &Fields<'_>, name: Option<String>, sides: &Directory<Side>) -> Option<Unit> {
    let side = fields.need("side").and_then(|field| sides.find(field, "among the sides"));
    let kind = fields.need("kind").and_then(|field| {
        let other = names::find(&typed::excerpt(field.text()?), OTHER_KINDS).ok();
        other.or_else(|| field.choice(&Kind::NAMES))
    });
    let is_counted = matches!(kind, Some(Kind::Battalion | Kind::Skirmishers | Kind::Cavalry));
    let men = match is_counted {
        true => fields.need("men").and_then(|field| field.number(1..=MOST_MEN)),
        false => fields.maybe("men", |field| field.number(0..=MOST_MEN)).map(Option::unwrap_or_default),
    };
    let at = fields.need("at").and_then(hex);
    let class = fields.maybe("type", |field| match kind? {
        Kind::Battalion | Kind::Skirmishers => field.choice(&Class::NAMES),
        // No limit turns on the type of cavalry or guns.
        _ => Some(Class::Line),
    });
    let state = fields.maybe("state", |field| field.choice(&State::NAMES));
    let from = fields.maybe("from", |field| hexes(field, LONGEST_MOVE));
    let faces = fields.maybe("faces", |field| field.choice(&FACINGS));
    let retreat = fields.maybe("retreat", hex);
    let facts = all(fields.items("facts").map(|field| facts(field, kind?)));
    Some(Unit {
        class: class?.unwrap_or(Class::Line),
        state: state?.unwrap_or(State::Formed),
        from: from?.unwrap_or_default(),
        faces: faces?,
        retreat: retreat?,
        facts: facts?.concat(),
        ..Unit::new(name?, side?, kind?, men?, at?)
    })
}

fn facts(field: Field<'_>, kind: Kind) -> Option<Vec<Fact>> {
    let fact = |word: &str| {
        let (fact, true_of) = field.part(&Node::text(field.line(), word.trim())).choice(&FACTS)?;
        let cause = format!("\"{}\" is said only of the kind {}", word.trim(), Kind::NAMES[true_of as usize].0);
        (kind == true_of).then_some(fact).or_else(|| field.refuse(cause, "Take it out, or correct the kind."))
    };
    field.text()?.split([',', ';']).filter(|word| !word.trim().is_empty()).map(fact).collect()
}

/// What a bare `attack` means. Foot may either melee or fire.
fn only_attack(field: Field<'_>, unit: &Unit) -> Option<Attack> {
    match unit.kind {
        Kind::Guns => Some(Attack::Fire),
        Kind::Battalion | Kind::Skirmishers => {
            field.refuse(format!("the attack of {} could be melee or fire", unit.name), "Declare it under one of them.")
        }
        _ => Some(Attack::Melee),
    }
}

struct Links<'a> {
    /// None for one whose own row is wrong.
    units: &'a [Option<Unit>],
    places: &'a Directory<usize>,
}

impl Links<'_> {
    fn join(&self, fields: &Fields<'_>, mut unit: Unit) -> Option<Unit> {
        let plain = fields.maybe("attack", |field| Some((only_attack(field, &unit)?, field)))?;
        let mut attacks = ATTACKS.into_iter().filter_map(|(key, how)| Some((how, fields.get(key)?))).chain(plain);
        let attack = match (attacks.next(), attacks.next()) {
            (_, Some((_, second))) => {
                second.refuse(format!("{} declares two attacks", unit.name), "Check them in turn.")
            }
            (Some((how, field)), None) => self.target(field, &unit).map(|hex| Some((how, hex))),
            (None, None) => Some(None),
        };
        unit.parent = match (unit.kind, fields.get("parent")) {
            (Kind::Skirmishers, Some(field)) => self.parent(field, &unit)?,
            (Kind::Skirmishers, None) if unit.class != Class::Pioneers => {
                let cure = "Give as parent their battalion's name, or gone, or broken up.";
                fields.whole().refuse(format!("the skirmishers {} have no parent", unit.name), cure)?
            }
            (_, Some(field)) => {
                field.refuse(format!("{} has a parent, but is not skirmishers", unit.name), "Take it out.")?
            }
            (_, None) => Parent::Gone,
        };
        if let (Parent::Unit(place), None) = (unit.parent, fields.get("type")) {
            unit.class = self.units[place].as_ref()?.class;
        }
        Some(Unit { attack: attack?, ..unit })
    }

    fn parent(&self, field: Field<'_>, unit: &Unit) -> Option<Parent> {
        if let Ok(parent) = names::find(&field.name()?, [("gone", Parent::Gone), ("broken up", Parent::BrokenUp)]) {
            return Some(parent);
        }
        let place = self.places.find(field, "among the units")?;
        let parent = self.units[place].as_ref()?;
        if parent.side != unit.side || parent.kind != Kind::Battalion {
            let cause = format!("{} cannot be the parent of {}", parent.name, unit.name);
            return field.refuse(cause, "Name a battalion of their own side, or write gone.");
        }
        Some(Parent::Unit(place))
    }

    /// A hex, or an enemy's name. One that could be either is refused.
    fn target(&self, field: Field<'_>, unit: &Unit) -> Option<Hex> {
        let name = field.name()?;
        let named = self.places.get(&name).and_then(|place| self.units[place].as_ref());
        let is_enemy_hex = |hex| self.units.iter().flatten().any(|other| other.at == hex && other.side != unit.side);
        match (named.filter(|named| named.side != unit.side), Hex::named(&name)) {
            (Some(named), Some(hex)) if named.at != hex && is_enemy_hex(hex) => {
                let cause = format!("{name} is both an enemy at {} and a hex that the enemy holds", named.at);
                field.refuse(cause, "Rename that unit, and give the hex.")
            }
            (Some(named), _) => Some(named.at),
            (None, Some(_)) => hex(field),
            (None, None) => Some(self.units[self.places.find(field, "among the units")?].as_ref()?.at),
        }
    }
}
