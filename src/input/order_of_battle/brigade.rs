//! One brigade of an order of battle (rules 2.2 and 2.3).

use super::commander;
use crate::{
    files::{
        limits, typed,
        yaml::{Field, Fields},
    },
    forces::{Arm, Brigade, BrigadeState, Division, Grade, Grades, Strength, Weight},
    rules::PointRules,
    words,
};

const KEYS: [&str; 12] =
    ["name", "arm", "men", "full", "guns", "full_guns", "state", "grades", "quality", "type", "division", "commander"];

/// Kinds of troops that belong to one arm in every army.
const KINDS: [(&[&str], Arm, Option<Weight>); 6] = [
    (&["hussars", "hussar", "cossacks", "chevaulegers"], Arm::Cavalry, Some(Weight::Light)),
    (&["cuirassiers", "cuirassier"], Arm::Cavalry, Some(Weight::Heavy)),
    (&["uhlans", "uhlan", "lancer"], Arm::Cavalry, Some(Weight::Lancers)),
    (&["dragoons", "dragoon"], Arm::Cavalry, None),
    (&["fusiliers", "musketeers", "voltigeurs", "rifles", "grenzer"], Arm::Infantry, None),
    (&["line", "militia", "landwehr", "grenadiers", "jager", "jagers", "highlanders"], Arm::Infantry, None),
];

/// Words for the quality of troops, with the class, firepower and skirmish that each gives infantry.
const QUALITIES: [(&[&str], [Grade; 3]); 4] = [
    (&["elite", "guard", "guards", "crack", "superior", "excellent"], [Grade::A; 3]),
    (&["veteran", "veterans", "vet", "grenadier", "grenadiers", "seasoned"], [Grade::A, Grade::B, Grade::B]),
    (&["line", "regular", "regulars", "trained", "experienced", "average", "standard", "ordinary"], [Grade::B; 3]),
    (
        &[
            "militia",
            "landwehr",
            "conscript",
            "conscripts",
            "recruit",
            "recruits",
            "raw",
            "green",
            "levy",
            "levies",
            "untrained",
            "poor",
            "inferior",
        ],
        [Grade::C; 3],
    ),
];

/// `within` is the division that it is listed under.
pub fn read(field: Field<'_>, within: Option<&Division>, points: PointRules) -> Option<Brigade> {
    let fields = field.fields("a brigade", &KEYS)?;
    let name = fields.need("name").and_then(Field::name);
    let kind = fields.need("arm").and_then(arm);
    let state = fields.maybe("state", state);
    let is_infantry = kind.is_some_and(|(arm, _)| arm == Arm::Infantry);
    let [grades, quality] = ["grades", "quality"].map(|key| fields.maybe(key, |field| grades(field, is_infantry)));
    let weight = fields.maybe("type", |field| field.choice(&Weight::NAMES));
    let (division, commander) = (fields.maybe("division", division), fields.maybe("commander", commander));
    let (now, full) = strength(&fields, kind.map(|(arm, _)| arm), points)?;
    let ((arm, weight_by_arm), (grades, weight_by_grades)) = (kind?, grades?.or(quality?).unwrap_or_default());
    Some(Brigade {
        men: now.men,
        guns: now.guns,
        state: state?.unwrap_or_default(),
        grades,
        weight: weight?.or(weight_by_grades).or(weight_by_arm),
        division: division?.or(within.cloned()),
        commander: commander?.unwrap_or_default(),
        ..Brigade::new(name?, arm, full)
    })
}

/// A name, or a name and a commander.
fn division(field: Field<'_>) -> Option<Division> {
    if !field.is_mapping() {
        return Some(Division { name: field.name()?, commander: Default::default() });
    }
    division_in(&field.fields("a division", &["name", "commander"])?)
}

pub fn division_in(fields: &Fields<'_>) -> Option<Division> {
    let commander = fields.maybe("commander", commander);
    Some(Division { name: fields.need("name")?.name()?, commander: commander?.unwrap_or_default() })
}

pub fn state(field: Field<'_>) -> Option<BrigadeState> {
    field.as_text().and_then(state_named).or_else(|| field.choice(&BrigadeState::NAMES))
}

/// By the campaign's word, or one that other rules use for the same.
pub fn state_named(text: &str) -> Option<BrigadeState> {
    match words_of(text).concat().as_str() {
        "formed" | "steady" | "good" | "goodorder" | "ok" | "fine" | "fresh" | "normal" | "rallied" => {
            Some(BrigadeState::Formed)
        }
        "shaken" | "wavering" | "unsteady" | "disordered" | "disrupted" => Some(BrigadeState::Shaken),
        "routed" | "rout" | "routing" | "broken" | "fled" | "fleeing" => Some(BrigadeState::Routed),
        _ => None,
    }
}

/// What it has now, and at full strength.
fn strength(fields: &Fields<'_>, arm: Option<Arm>, points: PointRules) -> Option<(Strength, Strength)> {
    let count = |key, most| fields.maybe(key, |field| field.number(0..=most));
    let (men, full) = (count("men", limits::MEN), count("full", limits::MEN));
    let (guns, full_guns) = (count("guns", limits::GUNS), count("full_guns", limits::GUNS));
    let (men, full, guns, full_guns, arm) = (men?, full?, guns?, full_guns?, arm?);
    // Guns and gunners go in step, so either gives the other (rule 2.3).
    let crew = |guns: u32| (guns * points.gunners).div_ceil(points.guns.max(1)).min(limits::MEN);
    let served = |men: u32| (men * points.guns / points.gunners).min(limits::GUNS);
    let (men, full) = match (men, guns) {
        (None, Some(guns @ 1..)) if arm == Arm::Artillery => (crew(guns), full.or(full_guns.map(crew))),
        (Some(0), Some(guns @ 1..)) if arm == Arm::Artillery && full.is_none() => (crew(guns), full_guns.map(crew)),
        (Some(men), _) => (men, full),
        (None, _) => {
            return fields
                .whole()
                .refuse("this brigade is given no men", "Give its strength, or 0 if it is destroyed.");
        }
    };
    let full = full.unwrap_or(men);
    let full_guns = full_guns.or(guns).unwrap_or_else(|| if arm == Arm::Artillery { served(full) } else { 0 });
    let guns = guns.unwrap_or_else(|| if arm == Arm::Artillery { served(men).min(full_guns) } else { full_guns });
    for (key, things, now, most) in [("full", "men", men, full), ("full_guns", "guns", guns, full_guns)] {
        if now > most {
            let cause = format!("{} {things} is more than its full {}", words::thousands(now), words::thousands(most));
            return fields.whole().refuse(cause, format!("Raise {key}, or leave it out."));
        }
    }
    // A destroyed brigade has lost its guns (rule 2.2).
    Some((Strength { men, guns: if men == 0 { 0 } else { guns } }, Strength { men: full, guns: full_guns }))
}

pub fn words_of(text: &str) -> Vec<String> {
    let text = deunicode::deunicode(&typed::excerpt(text)).to_ascii_lowercase();
    text.split(|sign: char| !sign.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The arm that some words name, such as `Inf`, `Light Cavalry` or `Horse Artillery`.
pub fn arm_named(text: &str) -> Option<(Arm, Option<Weight>)> {
    let words = words_of(text);
    let has = |spellings: &[&str]| words.iter().any(|word| spellings.contains(&word.as_str()));
    let named = [
        has(&["infantry", "inf", "infy", "infanterie", "infanteria"]),
        has(&["cavalry", "cav", "cavy", "cavalerie", "kavallerie", "caballeria", "lancers"]),
        has(&["artillery", "art", "arty", "artillerie", "artilleria", "guns", "gunners", "battery", "bty", "rha"]),
    ];
    // Horse Grenadiers are not infantry.
    let is_mounted = has(&["horse", "mounted", "cheval"]);
    let kind = KINDS.iter().find(|(spellings, arm, _)| has(spellings) && !(is_mounted && *arm == Arm::Infantry));
    let arm = match (named, words.concat().as_str()) {
        ([true, false, false], _) | (_, "i" | "foot") => Arm::Infantry,
        ([false, true, false], _) | (_, "c" | "horse") => Arm::Cavalry,
        ([false, false, true], _) | (_, "a") => Arm::Artillery,
        ([false, false, false], _) => kind.map(|&(_, arm, _)| arm)?,
        _ => return None,
    };
    let weight = words.iter().find_map(|word| Weight::named(word)).or(kind.and_then(|&(_, _, weight)| weight));
    Some((arm, weight.filter(|_| arm != Arm::Infantry)))
}

fn arm(field: Field<'_>) -> Option<(Arm, Option<Weight>)> {
    let plain = Arm::ALL.map(|arm| (arm.name(), (arm, None)));
    field.as_text().and_then(arm_named).or_else(|| field.choice(&plain))
}

/// The class, firepower and skirmish that some words stand for, such as `Elite` or `Line Infantry`. In `Veteran Line`
/// the word that is not the usual one counts.
pub fn quality_named(text: &str) -> Option<[Grade; 3]> {
    let words = words_of(text);
    let named = QUALITIES.iter().filter(|(spellings, _)| words.iter().any(|word| spellings.contains(&word.as_str())));
    named.map(|&(_, grades)| grades).min_by_key(|grades| *grades == [Grade::B; 3])
}

/// `CA FB SA` in any order, `CA light` as reports print it, one letter for all three, or a word such as `veteran`.
fn grades(field: Field<'_>, is_infantry: bool) -> Option<(Grades, Option<Weight>)> {
    if let Some([class, firepower, skirmish]) = field.as_text().and_then(quality_named) {
        let grades =
            if is_infantry { Grades { class, firepower, skirmish } } else { Grades { class, ..Grades::default() } };
        return Some((grades, None));
    }
    let words: Vec<_> = field.items().filter_map(Field::text).flat_map(words_of).collect();
    let grade = |letter: &str| Grade::named(&letter.to_uppercase());
    if let Some(all) = grade(&words.concat()) {
        return Some((Grades { class: all, firepower: all, skirmish: all }, None));
    }
    let (mut given, mut weight) = ([None; 3], None);
    for word in &words {
        let (which, letter) = word.split_at(1);
        match ("cfs".find(which), grade(letter)) {
            (Some(place), Some(grade)) if given[place].is_none() => given[place] = Some(grade),
            _ if weight.is_none() && Weight::named(word).is_some() => weight = Weight::named(word),
            _ => {
                let cure = "Write C for class, F for firepower and S for skirmish, each once and followed by A, B or C. \
                            Or write elite, veteran, line or militia.";
                return field.expected("like CA FB SA", cure);
            }
        }
    }
    let [class, firepower, skirmish] = given.map(Option::unwrap_or_default);
    Some((Grades { class, firepower, skirmish }, weight))
}
