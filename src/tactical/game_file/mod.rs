//! A table game that is written in a file: its units, its words, its figures and its procedures.

mod figures;
mod muster;
mod papers;
mod procedures;
mod states;
pub mod units;

use self::{figures::Figure, procedures::Test, states::States, units::UnitKind};
use super::referee::Procedure;
use crate::{
    fault::Result,
    files::{
        Source, limits,
        yaml::{self, Document, Field, all, at_most},
    },
    forces::{Arm, BrigadeState},
    rules::{ChosenGame, Ratio},
    words,
};

pub const KEYS: [&str; 9] =
    ["name", "hit|hits", "units", "sharing", "states", "spent", "lasting", "figures", "procedures"];

/// By the name that a scenario gives each, with a line on it and its file.
pub const STARTERS: [(&str, &str, &str); 3] = [
    ("battalions", "A starter: battalions with stamina", include_str!("../../../games/battalions.yaml")),
    ("brigades", "A starter: brigades with strength points", include_str!("../../../games/brigades.yaml")),
    ("elements", "A starter: whole elements, which stand or are lost", include_str!("../../../games/elements.yaml")),
];

/// Words for a loss that change in the plural. Any other, such as `stamina`, is used as it is written.
const COUNTABLE: &str =
    "base block box casualty chit disorder element figure hit kill level marker pip point stand step wound";

#[derive(Debug)]
pub struct GameFile {
    pub name: String,
    /// Its word for one loss, and for several.
    hit: [String; 2],
    units: Vec<UnitKind>,
    /// Units are made at full size, and the last takes what is left. Otherwise a brigade is shared evenly.
    pub fills_units: bool,
    states: States,
    lasting: Ratio,
    figures: Vec<Figure>,
    tests: Vec<Test>,
}

impl GameFile {
    pub fn read(source: &Source) -> Result<Self> {
        let document = Document::parse(source)?;
        document.finish(Self::of(document.root(), source.stem()))
    }

    /// The game of a file, as a campaign stores it.
    pub fn chosen(source: &Source) -> Result<ChosenGame> {
        let document = Document::parse(source)?;
        document.finish(Self::chosen_at(document.root(), source.stem()))
    }

    /// Likewise where it is written within another file. One that gives no name takes `unnamed`.
    pub fn chosen_at(field: Field<'_>, unnamed: &str) -> Option<ChosenGame> {
        let name = Self::of(field, unnamed)?.name;
        let rest = field.entries()?.into_iter().filter(|(_, value)| !crate::names::key(value.key()).eq("name"));
        let named = yaml::Outline::default().text("name", &name);
        let tree = rest.fold(named, |tree, (_, value)| tree.node(value.key(), value.node().clone()));
        Some(ChosenGame::Written { name, text: yaml::write(&tree.into()).into() })
    }

    fn of(field: Field<'_>, unnamed: &str) -> Option<Self> {
        let fields = field.fields("a table game", &KEYS)?;
        let name = fields.maybe("name", word);
        let hit = fields.maybe("hit", word);
        let units = fields.need("units").and_then(units::read);
        let fills_units = fields.maybe("sharing", |field| field.choice(&[("even", false), ("full", true)]));
        let states = States::read(&fields);
        let lasting = fields.maybe("lasting", lasting);
        let figures = fields.maybe("figures", |field| figures::read(field, &units::names(fields.items("units"))));
        let tests = at_most(fields.items("procedures"), limits::PROCEDURES, "procedures").and_then(|listed| {
            let mut names = Default::default();
            all(listed.into_iter().map(|field| Test::read(field, &mut names)))
        });
        let unnamed = || Some(crate::files::typed::excerpt(unnamed)).filter(|name| !name.is_empty());
        Some(Self {
            name: name?.or_else(unnamed).unwrap_or("Our game".into()),
            hit: one_and_several(hit?.as_deref().unwrap_or("hit")),
            units: units?,
            fills_units: fills_units?.unwrap_or_default(),
            states: states?,
            lasting: lasting?.unwrap_or(Ratio::EVEN),
            figures: figures?.unwrap_or_default(),
            tests: tests?,
        })
    }

    pub fn procedures(&self) -> Vec<Procedure<'_>> {
        self.tests.iter().map(Test::procedure).collect()
    }

    /// What a unit that has lost all its hits counts as.
    pub fn spent(&self) -> BrigadeState {
        self.states.spent
    }

    /// `3 kinds of unit, 4 figures and 2 procedures, with losses in stamina`.
    pub fn description(&self) -> String {
        let counts = [
            (self.units.len(), "kind of unit", "kinds of unit"),
            (self.figures.len(), "figure", "figures"),
            (self.tests.len(), "procedure", "procedures"),
        ];
        let counts = counts.into_iter().filter(|(count, ..)| *count > 0);
        let counts = words::list(counts.map(|(count, one, many)| words::count(count, one, many)));
        format!("{counts}, with losses in {}", self.hit[1])
    }

    /// The arms for which it has no unit. Each brigade of these is one unit.
    pub fn lacks(&self) -> impl Iterator<Item = Arm> {
        Arm::ALL.into_iter().filter(|&arm| self.units.iter().all(|unit| unit.arm != arm))
    }
}

/// A name that must fit a cell of the roster.
fn word(field: Field<'_>) -> Option<String> {
    let word = field.name()?;
    field.adopt(limits::check_length(&word, limits::GAME_WORD_LETTERS, "letters in this name"))?;
    Some(word)
}

/// The entries of a table whose keys are the game's own words, unless there are more than `limit` of those `things`.
fn entries<'a>(field: Field<'a>, limit: usize, things: &str) -> Option<Vec<(Field<'a>, Field<'a>)>> {
    field.entries().filter(|entries| at_most(entries.iter().map(|(key, _)| *key), limit, things).is_some())
}

fn lasting(field: Field<'_>) -> Option<Ratio> {
    /// Finer shares than this would overflow a [`super::conversion::Harm`].
    const FINEST: u64 = 1_000;
    let share = field.node().as_text().and_then(Ratio::read).filter(|share| *share <= Ratio::EVEN && share.1 <= FINEST);
    share.or_else(|| field.expected("a share from 0% to 100%", "Write it as 50%, 1/2 or 0.5."))
}

fn one_and_several(word: &str) -> [String; 2] {
    let forms = |one: &str| {
        let several = match one {
            "box" => "boxes".into(),
            "casualty" => "casualties".into(),
            _ => format!("{one}s"),
        };
        [one.to_owned(), several]
    };
    let (start, last) = word.split_at(word.rfind(' ').map_or(0, |space| space + 1));
    let mut known = COUNTABLE.split(' ').map(forms).chain([["man".into(), "men".into()]]);
    match known.find(|forms| forms.iter().any(|form| form.eq_ignore_ascii_case(last))) {
        Some(forms) => forms.map(|form| format!("{start}{form}")),
        None => [word.into(), word.into()],
    }
}

#[cfg(test)]
mod tests;
