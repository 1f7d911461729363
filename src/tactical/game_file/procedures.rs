//! A written game's procedures: dice, modifiers and a table of results.

use super::{entries, figures::signed, word};
use crate::{
    fault::Result,
    files::{
        directory::Directory,
        limits, typed,
        yaml::{Field, all},
    },
    names,
    tactical::{
        Dice, Key, Kind,
        dice::Die,
        paper::{Paper, with_sign},
        referee::{Given, Procedure, Working},
    },
    words,
};

/// The key that says how many dice are thrown for hits.
const HOW_MANY: &str = "number";
/// Times that a modifier can count.
const MOST_TIMES: i32 = 99;
const MOST_SIDES: u32 = 100;

#[derive(Debug)]
pub struct Test {
    title: String,
    /// As it is typed.
    name: String,
    help: String,
    throw: Throw,
    /// An opponent's, which is taken from it.
    against: Option<Throw>,
    /// Each die that comes to this is a hit, and the hits are counted. Otherwise the dice are added up.
    hits_on: Option<i32>,
    modifiers: Vec<Modifier>,
    /// Each from its least total, in order and with no gap. The ends take all that lies beyond them.
    results: Vec<(i32, String)>,
}

#[derive(Clone, Copy, Debug)]
struct Throw(u32, Die);

#[derive(Debug)]
struct Modifier {
    title: String,
    worth: Worth,
}

#[derive(Debug)]
enum Worth {
    Once(i32),
    Each(i32),
    OneOf(Vec<(String, i32)>),
}

impl Test {
    pub fn read(field: Field<'_>, taken: &mut Directory<usize>) -> Option<Self> {
        let keys = ["name", "help|about", "dice", "against", "hits_on", "modifiers", "results"];
        let fields = field.fields("a procedure", &keys)?;
        let title = fields.need("name").and_then(|field| unique(field, taken, "procedures"));
        let help = fields.maybe("help", Field::name);
        let is_for_hits = fields.get("hits_on").is_some();
        let most = if is_for_hits { limits::DICE_FOR_HITS } else { limits::DICE_IN_A_TOTAL };
        let throw = fields.need("dice").and_then(|field| Throw::read(field, most));
        let against = fields.maybe("against", |field| match is_for_hits {
            true => field.refuse("dice that are thrown for hits have no opponent", "Keep one of against and hits_on."),
            false => Throw::read(field, most),
        });
        let hits_on = fields.maybe("hits_on", |field| {
            let face = field.node().as_text().and_then(|text| number(text.trim().trim_end_matches('+')));
            face.filter(|face| *face > 0).or_else(|| field.expected("the least score that hits", "Write it as 4."))
        });
        let modifiers = fields.maybe("modifiers", |field| modifiers(field, is_for_hits));
        let span = throw.zip(against).map(|(throw, against)| match against.map_or((0, 0), Throw::span) {
            _ if is_for_hits => (0, throw.0 as i32),
            (least, most) => (throw.span().0 - most, throw.span().1 - least),
        });
        let results = if is_for_hits { fields.get("results") } else { Some(fields.need("results")?) };
        let results = results.map_or(Some(Vec::new()), |field| self::results(field, span))?;
        let (title, modifiers) = (title?, modifiers?.unwrap_or_default());
        let (name, help) = (names::slug(&title), help?.unwrap_or_default());
        let test = Self { title, name, help, throw: throw?, against: against?, hits_on: hits_on?, modifiers, results };
        Some(Self { help: if test.help.is_empty() { test.method() } else { test.help.clone() }, ..test })
    }

    /// What is thrown, as a sentence.
    fn method(&self) -> String {
        match (self.hits_on, self.against) {
            (Some(least), _) => format!("Throw {}. Each die that comes to {least} or more is a hit.", self.throw),
            (_, Some(against)) => format!("Throw {}, and take the opponent’s {against} from it.", self.throw),
            _ => format!("Throw {}.", self.throw),
        }
    }

    pub fn procedure(&self) -> Procedure<'_> {
        let how_many = Key::number(HOW_MANY, 0, limits::DICE_FOR_HITS as i32, "How many dice").or(self.throw.0);
        let keys = self.hits_on.map(|_| how_many).into_iter().chain(self.modifiers.iter().map(Modifier::key));
        let settle = Box::new(|given: &Given<'_>, dice: &mut Dice| self.settle(given, dice));
        Procedure { name: &self.name, help: &self.help, keys: keys.collect(), example: "", settle }
    }

    fn settle(&self, given: &Given<'_>, dice: &mut Dice) -> Result<Working> {
        let mut working = Working::default();
        let added: i32 = self.modifiers.iter().map(|modifier| modifier.apply(given, &mut working)).sum();
        let shown = |faces: &[i32]| if faces.is_empty() { "no dice".into() } else { words::list(faces) };
        let total = if let Some(least) = self.hits_on {
            let is_hit = |face| u32::from(face + added >= least);
            let (hits, faces) = dice.count(given.number(HOW_MANY) as u32, self.throw.1, is_hit);
            working.note(format_args!("Rolled {}, needing {} or more.", shown(&faces), least - added));
            hits as i32
        } else {
            let mut throw = |Throw(count, die)| dice.total(count, die);
            let (own, other) = (throw(self.throw), self.against.map(throw));
            let total = own - other.unwrap_or(0) + added;
            let against = other.map(|other| format!(" against {other}")).unwrap_or_default();
            let added = if added == 0 { String::new() } else { format!(", {}", with_sign(added)) };
            working.note(format_args!("Rolled {own}{against}{added}: total {total}."));
            total
        };
        match self.results.iter().rev().find(|(least, _)| total >= *least).or(self.results.first()) {
            Some((_, result)) => working.ends(result),
            None => working.ends(format_args!("{}.", words::count(total, "hit", "hits"))),
        }
    }

    pub fn print(&self, paper: &mut Paper) {
        paper.heading(words::capital(&self.title));
        let (help, method) = (self.help.trim_end_matches('.'), self.method());
        paper.paragraph(if self.help == method { method } else { format!("{help}. {method}") });
        if !self.modifiers.is_empty() {
            let row = |modifier: &Modifier| [words::capital(&modifier.title), modifier.in_words()];
            paper.table(
                ["Modifier", if self.hits_on.is_some() { "To each die" } else { "Adds" }],
                self.modifiers.iter().map(row),
            );
        }
        let row = |(place, (least, result)): (usize, &(i32, String))| {
            let totals = match self.results.get(place + 1).map(|(next, _)| next - 1) {
                None if place == 0 => "any".into(),
                None => format!("{least} or more"),
                Some(most) if place == 0 => format!("{most} or less"),
                Some(most) if most == *least => most.to_string(),
                Some(most) => format!("{least} to {most}"),
            };
            [totals.replace('-', "−"), result.clone()]
        };
        if !self.results.is_empty() {
            paper.table(
                [if self.hits_on.is_some() { "Hits" } else { "Total" }, "Result"],
                self.results.iter().enumerate().map(row),
            );
        }
    }
}

/// A name that differs from the others even as it is typed at a terminal.
fn unique(field: Field<'_>, taken: &mut Directory<usize>, things: &str) -> Option<String> {
    word(field).filter(|name| taken.claim(&names::slug(name), field, things).is_some())
}

fn number(text: &str) -> Option<i32> {
    signed(text.trim()).or_else(|| text.trim().parse::<u16>().ok().map(i32::from))
}

impl Throw {
    /// `2d6`, `d10`, or `2dA` for average dice.
    fn read(field: Field<'_>, most: u32) -> Option<Self> {
        let text = typed::excerpt(field.node().as_text().unwrap_or_default()).to_lowercase().replace(' ', "");
        let throw = text.split_once('d').and_then(|(count, sides)| {
            let count = if count.is_empty() { 1 } else { count.parse().ok()? };
            let die = match sides {
                "a" | "av" => Die::Average,
                _ => Die::Plain(sides.parse().ok().filter(|sides| (2..=MOST_SIDES).contains(sides))?),
            };
            (1..=most).contains(&count).then_some(Self(count, die))
        });
        let wanted = format!("up to {most} dice of 2 to {MOST_SIDES} sides");
        throw.or_else(|| field.expected(&wanted, "Write them as 2d6 or d10, or as 2dA for average dice."))
    }

    /// Its least total and its greatest.
    fn span(self) -> (i32, i32) {
        let (count, (least, most)) = (self.0 as i32, self.1.span());
        (count * least, count * most)
    }
}

impl std::fmt::Display for Throw {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.1 {
            Die::Plain(sides) => write!(f, "{}d{sides}", self.0),
            Die::Average => f.write_str(&words::count(self.0, "average die", "average dice")),
        }
    }
}

fn modifiers(field: Field<'_>, is_for_hits: bool) -> Option<Vec<Modifier>> {
    let (entries, mut taken) = (entries(field, limits::MODIFIERS, "modifiers")?, Directory::default());
    all(entries.into_iter().map(|(key, value)| {
        let (title, worth) = (unique(key.called("a modifier"), &mut taken, "modifiers"), Worth::read(value));
        if is_for_hits && names::slug(title.as_ref()?) == HOW_MANY {
            return key.refuse(format!("{HOW_MANY} is the key for how many dice are thrown"), "Choose another name.");
        }
        Some(Modifier { title: title?, worth: worth? })
    }))
}

impl Worth {
    fn read(field: Field<'_>) -> Option<Self> {
        let Some(text) = field.node().as_text() else {
            let (entries, mut taken) = (entries(field, limits::MODIFIERS, "choices")?, Directory::default());
            let choices = all(entries.into_iter().map(|(key, value)| {
                let name = word(key.called("a choice")).filter(|name| taken.claim(name, key, "choices").is_some());
                name.zip(
                    value
                        .node()
                        .as_text()
                        .and_then(number)
                        .or_else(|| value.expected("a number", "Write it as +1 or -2.")),
                )
            }))?;
            return if choices.is_empty() {
                field.refuse("there is nothing to choose", "List the choices.")
            } else {
                Some(Self::OneOf(choices))
            };
        };
        let read = match text.trim().to_lowercase().strip_suffix("each") {
            Some(each) => number(each).map(Self::Each),
            None => number(text).map(Self::Once),
        };
        read.or_else(|| {
            field.expected("a number", "Write it as +1, as -1 each, or as choices: {light: -1, heavy: +1}.")
        })
    }
}

impl Modifier {
    fn in_words(&self) -> String {
        match &self.worth {
            Worth::Once(worth) => with_sign(*worth),
            Worth::Each(worth) => format!("{} each", with_sign(*worth)),
            Worth::OneOf(choices) => {
                words::join(choices.iter().map(|(name, worth)| format!("{name} {}", with_sign(*worth))), ", ")
            }
        }
    }

    fn key(&self) -> Key {
        let (name, help) = (names::slug(&self.title), self.in_words());
        match &self.worth {
            Worth::Once(_) => Key::switch(name, help),
            Worth::Each(_) => Key::number(name, 0, MOST_TIMES, help).or(0),
            Worth::OneOf(choices) => {
                let neutral = choices.iter().find(|(_, worth)| *worth == 0).map_or("", |(name, _)| name);
                Key::new(name, Kind::Choice { of: choices.iter().map(|(name, _)| name.clone()).collect() }, help)
                    .or(neutral)
            }
        }
    }

    fn apply(&self, given: &Given<'_>, working: &mut Working) -> i32 {
        let (key, title) = (names::slug(&self.title), &self.title);
        match &self.worth {
            Worth::Once(worth) => working.factor(title, worth * i32::from(given.switch(&key))),
            Worth::Each(worth) => {
                working.factor(format_args!("{title}: {}", given.word(&key)), worth * given.number(&key))
            }
            Worth::OneOf(choices) => {
                let chosen = choices.iter().find(|(name, _)| name == given.word(&key));
                chosen.map_or(0, |(name, worth)| working.factor(format_args!("{title}: {name}"), *worth))
            }
        }
    }
}

/// Every total in `span`, which is what the bare dice can make, must have one result.
fn results(field: Field<'_>, span: Option<(i32, i32)>) -> Option<Vec<(i32, String)>> {
    let entries = entries(field, limits::TABLE_ROWS, "results")?;
    let mut rows = all(entries.into_iter().map(|(key, value)| {
        let cure = "Write them as 5, 5-6, 4 or less, or 7 or more.";
        let totals = totals(value.key()).or_else(|| key.called("this").expected("a total or a run of them", cure));
        let result = value.called("the result").name();
        Some((totals?, result?, key))
    }))?;
    rows.sort_by_key(|(totals, ..)| *totals);
    let lacks = |field: Field<'_>, least: i32, most: i32| {
        let totals = if least == most { least.to_string() } else { format!("{least} to {most}") };
        field.refuse::<()>(format!("there is no result for {totals}"), "Add a row, or widen one.")
    };
    let (Some(first), Some(last)) = (rows.first(), rows.iter().max_by_key(|((_, most), ..)| *most)) else {
        return field.refuse("there are no results", "Give one for each total.");
    };
    let mut checks: Vec<_> = rows
        .array_windows()
        .map(|[((_, before), _, earlier), ((least, _), _, key)]| match i64::from(*least) - i64::from(*before) {
            ..=0 => {
                let fault = key.fault("these totals overlap those", "Give each total one result.");
                key.adopt(Err(fault.pointing("", earlier.line(), "")))
            }
            1 => Some(()),
            _ => lacks(*key, before + 1, least - 1),
        })
        .collect();
    checks.extend(span.filter(|span| span.0 < first.0.0).map(|span| lacks(first.2, span.0, first.0.0 - 1)));
    checks.extend(span.filter(|span| span.1 > last.0.1).map(|span| lacks(last.2, last.0.1 + 1, span.1)));
    all(checks)?;
    Some(rows.into_iter().map(|((least, _), result, _)| (least, result)).collect())
}

/// The least and the greatest.
fn totals(text: &str) -> Option<(i32, i32)> {
    let text = typed::excerpt(text).to_lowercase().replace(typed::is_dash, "-");
    let one = |before: &[&str], after: &[&str]| {
        let bare = before.iter().find_map(|word| text.strip_prefix(word));
        number(bare.or_else(|| after.iter().find_map(|word| text.strip_suffix(word)))?)
    };
    if let Some(most) = one(&["up to", "<=", "≤"], &["or less", "or fewer", "or under", "or lower", "-"]) {
        return Some((i32::MIN, most));
    } else if let Some(least) = one(&[">=", "≥"], &["or more", "or over", "or higher", "+"]) {
        return Some((least, i32::MAX));
    }
    // The first sign may be a minus.
    let dash =
        || text.match_indices('-').find(|(place, _)| *place > 0).map(|(place, _)| (&text[..place], &text[place + 1..]));
    let (least, most) = text.split_once("to").or_else(dash).unwrap_or((&text, &text));
    number(least).zip(number(most)).filter(|(least, most)| least <= most)
}
