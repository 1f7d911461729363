//! A scenario: everything that a campaign starts from.

mod army;
mod away;
mod bridges;
mod commands;
mod couriers;
mod cupboard;
mod export;
mod glossary;
mod mail;
mod period;
mod relink;
mod rulings;
mod seniority;
mod shelf;
mod stores;
mod survivors;
mod theatre;
mod under_way;
mod victory;

use std::path::Path;

use chrono::NaiveDate;

use self::shelf::{BUILT_IN, GAMES, MAIN_FILE, Origin, Shelf};
pub use self::{
    army::{player, side},
    export::export,
    period::change as change_period,
    survivors::with_survivors,
};
use super::{
    order_of_battle::{ColumnRead, counted},
    settings,
};
use crate::{
    campaign::TakenMail,
    engine::Theatre,
    fault::{Fault, Result},
    files::{
        Source,
        directory::Directory,
        limits,
        yaml::{Document, Field, all},
    },
    forces::{Arm, ArmyId},
    names,
    period::Words,
    rules::Rules,
    tactical::Ruleset,
    words,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scenario {
    pub name: String,
    pub theatres: Vec<Theatre>,
    /// The army that the umpire commands, and its theatre's place.
    pub playing: Option<(usize, ArmyId)>,
    pub mail: Vec<TakenMail>,
    /// It gives all that the armies have seen, so they take no first look about them.
    pub has_looked: bool,
    /// What a campaign folder keeps of it, by path. They load to this same scenario.
    pub files: Vec<(String, Vec<u8>)>,
    pub warnings: Vec<Fault>,
    /// Of the spreadsheets that hold its armies.
    pub columns: Vec<ColumnRead>,
}

impl Scenario {
    /// All theatres have the same.
    pub fn words(&self) -> &Words {
        self.theatres.first().map_or(Words::standard(), Theatre::words)
    }
}

/// The name and title of each scenario that ships.
pub fn built_in() -> Vec<(String, String)> {
    let title = |source: &Source| {
        let document = Document::parse(source).ok()?;
        document.root().entries()?.into_iter().find(|(_, value)| value.key() == "name")?.1.name()
    };
    built_in_sources().map(|source| (source.stem().to_owned(), title(&source).unwrap_or_default())).collect()
}

fn built_in_sources() -> impl Iterator<Item = Source> {
    BUILT_IN.files().map(|file| Source::new(file.path().to_string_lossy(), file.contents()))
}

/// From a file, a built-in name, or a folder that holds a `campaign.yaml`.
pub fn load(from: &str) -> Result<Scenario> {
    let path = Path::new(from);
    if !path.is_file() {
        match names::find(from, built_in_sources().collect::<Vec<_>>().iter().map(|source| (source.stem(), source))) {
            Ok(source) if !from.contains(['/', '\\']) => return read(source, Origin::BuiltIn),
            _ if path.join(MAIN_FILE).is_file() => return from_disk(&Source::read(&path.join(MAIN_FILE))?),
            Err(miss) if !path.exists() && !from.contains(['/', '\\', '.']) && from != "-" => {
                let cause = "there is no such file, and no built-in scenario of that name";
                return Err(Fault::new(cause, miss.hint()).in_file(from).into());
            }
            _ => {}
        }
    }
    from_disk(&Source::read(path)?)
}

pub(super) fn from_disk(main: &Source) -> Result<Scenario> {
    read(main, Origin::Disk)
}

/// From files already in hand, which the scenario's paths find by file name. The disk is never touched.
pub fn from_sources(main: Source, others: &[Source]) -> Result<Scenario> {
    read(&main, Origin::Given(others))
}

/// What the theatres of one scenario share as they are read.
struct Reading<'a> {
    shelf: Shelf<'a>,
    start: NaiveDate,
    rules: Rules,
    theatre_names: Directory<usize>,
    army_names: Directory<usize>,
    squares: usize,
    armies: usize,
    corps: usize,
    mail: Vec<TakenMail>,
    warnings: Vec<Fault>,
    columns: Vec<ColumnRead>,
}

fn read(main: &Source, origin: Origin<'_>) -> Result<Scenario> {
    let document = Document::parse(main)?;
    let root = document.root();
    if !root.has("theatres") && (root.has("grid") || root.has("corps")) {
        let kind = if root.has("grid") { "a map" } else { "an order of battle" };
        let cure = "Name it in a scenario, which gives the theatres, their maps and their armies.";
        return main.refuse(format!("this is {kind}, not a scenario"), cure);
    }
    let mut reading = Reading {
        shelf: Shelf::new(main, origin),
        start: NaiveDate::default(),
        rules: Rules::default(),
        theatre_names: Directory::default(),
        army_names: Directory::default(),
        squares: 0,
        armies: 0,
        corps: 0,
        mail: Vec::new(),
        warnings: Vec::new(),
        columns: Vec::new(),
    };
    let scenario = document.finish(reading.scenario(root))?;
    reading.warnings.append(&mut reading.shelf.guesses);
    Ok(Scenario {
        files: reading.shelf.into_files(&document)?,
        warnings: reading.warnings,
        columns: reading.columns,
        ..scenario
    })
}

impl Reading<'_> {
    /// The scenario's rules so far, with those that the field gives.
    fn settings(&mut self, field: Field<'_>) -> Rules {
        settings::read(field, self.rules.clone(), &mut |field| self.shelf.fetch(field, GAMES))
    }

    fn scenario(&mut self, root: Field<'_>) -> Option<Scenario> {
        let keys = ["name", "start", "rules", "playing", "looked", "boards", "figures", "words"];
        let fields = root.fields("a scenario", &[&keys[..], &period::OWN_KEYS, &["theatres|theaters"]].concat())?;
        let name = fields.name("name");
        self.start = fields.need("start").and_then(Field::date).unwrap_or_default();
        if let Some(rules) = fields.get("rules") {
            self.rules = self.settings(rules);
        }
        let listed = counted(fields.need("theatres")?, limits::THEATRES, "theatres")?;
        let mut theatres = all(listed.into_iter().enumerate().map(|(index, field)| self.theatre(index, field)));
        theatres.iter_mut().for_each(|theatres| period::read(&fields, theatres));
        let mut theatres = self.fill_cupboards(&fields, theatres)?;
        let slugs = names::distinct_slugs(theatres.iter().map(|theatre| theatre.name.as_str()));
        theatres.iter_mut().zip(slugs).for_each(|(theatre, slug)| theatre.slug = slug);
        let playing = fields.maybe("playing", |field| {
            let armies = theatres.iter().enumerate().flat_map(|(place, theatre)| {
                theatre.army_ids().map(move |id| (theatre[id].name.as_str(), (place, id)))
            });
            armies.collect::<Directory<_>>().find(field, "among the armies")
        })?;
        let name = name.unwrap_or_else(|| words::list(theatres.iter().map(|theatre| &theatre.name)));
        let has_looked = fields.maybe("looked", Field::switch)?.unwrap_or_default();
        Some(Scenario { name, theatres, playing, has_looked, mail: self.mail.clone(), ..Scenario::default() })
    }
}

/// A warning, if the theatre has troops for which its game has no unit.
fn unserved_arms(theatre: &Theatre) -> Option<(String, &'static str)> {
    let game = Ruleset::of(&theatre.rules.table.game).ok()?;
    let is_here = |&arm: &Arm| theatre.corps.iter().flat_map(|corps| &corps.brigades).any(|brigade| brigade.arm == arm);
    let arms = words::choices(game.written()?.lacks().filter(is_here).map(Arm::name));
    let cause = format!("{} has no unit for {arms}, so each such brigade will be one unit", game.name());
    (!arms.is_empty()).then_some((cause, "Add one to its units, if that is not what you want."))
}

/// Adds to a count that is kept over the whole campaign.
fn within(field: Field<'_>, count: &mut usize, more: usize, limit: usize, things: &str) -> Option<()> {
    *count += more;
    if *count > limit { field.refuse(limits::more_than(limit, things), "Divide the campaign.") } else { Some(()) }
}

#[cfg(test)]
mod tests;
