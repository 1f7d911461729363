//! An order of battle: an army's corps and their brigades (rule 2.1).

mod brigade;
mod returns;
mod sheet;
pub mod write;

use std::collections::HashMap;

pub(super) use self::brigade::{state_named, words_of};
pub use self::returns::returns;
pub(super) use self::sheet::has_headings;
pub use self::sheet::{Account, ColumnRead};
use crate::{
    fault::{Fault, Faults, Result},
    files::{
        Source,
        directory::Directory,
        limits, typed,
        yaml::{Document, Field, Fields, Node, all, at_most},
    },
    forces::{Brigade, Commander, Quality},
    names,
    rules::PointRules,
};

#[derive(Clone, Debug, PartialEq)]
pub struct OrderOfBattle {
    pub name: Option<String>,
    /// What to call an army that is given no name: the title above its table, or else its file.
    pub title: Option<String>,
    pub commander: Commander,
    pub corps: Vec<ListedCorps>,
}

/// A corps before it has an army or a square.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedCorps {
    pub name: String,
    pub commander: Commander,
    pub brigades: Vec<Brigade>,
}

/// `army` picks one from a sheet that lists several, by its name or the title above it.
pub fn one_in(source: &Source, points: PointRules, army: Option<&str>) -> Result<(OrderOfBattle, Account)> {
    let (mut armies, account) = all_in(source, points)?;
    if armies.len() == 1 {
        return Ok((armies.remove(0), account));
    }
    let wanted = army.unwrap_or_default();
    let named = names::find(wanted, armies.iter().map(|army| army.name.as_deref().unwrap_or_default()).zip(0..));
    let titles = armies.iter().map(|army| undated(army.title.as_deref().unwrap_or_default())).zip(0..);
    let place = named.or_else(|miss| names::find(wanted, titles).map_err(|_| miss)).map_err(|miss| match army {
        Some(army) => {
            let cure = format!("{} To call it otherwise, give that as its \"tab:\".", miss.hint());
            source.fault(format!("{army} is not among the armies here"), cure)
        }
        None => source.fault("several armies are listed here", format!("Say which with \"name:\". {}", miss.hint())),
    })?;
    Ok((armies.swap_remove(place), account))
}

/// `Prussian Army`, from `Prussian Army - 14 June 1815`.
fn undated(title: &str) -> &str {
    [" - ", " – ", " — ", ",", ":", " ("].iter().fold(title, |title, mark| title.split(mark).next().unwrap_or(title))
}

/// Every army in a file: at least one.
pub fn all_in(source: &Source, points: PointRules) -> Result<(Vec<OrderOfBattle>, Account)> {
    let stem = || Some(typed::excerpt(source.stem()));
    if !crate::files::sheet::is_sheet(source) {
        let document = Document::parse(source)?;
        let army = document.finish(read(document.root(), points))?;
        return Ok((vec![OrderOfBattle { title: stem(), ..army }], Account::default()));
    }
    let ((tabs, account), mut faults) = (sheet::read(source)?, Faults::default());
    let (mut armies, is_one_of_several) = (Vec::new(), tabs.len() > 1);
    for returns in tabs {
        let document = Document::new(&returns.file, Node::list(1, returns.armies));
        document.root().adopt(returns.faults.or(()));
        let listed = at_most(document.root().items(), limits::ARMIES, "armies");
        let listed = document.finish(listed.and_then(|it| all(it.into_iter().map(|army| read(army, points)))));
        for army in listed.map_err(|more| faults.0.extend(more.0)).unwrap_or_default() {
            let by_title =
                returns.title.as_deref().filter(|_| is_one_of_several).map(|title| undated(title).to_owned());
            let (name, title) = (army.name.or(returns.tab.clone()).or(by_title), returns.title.clone().or_else(stem));
            let twice = join(&mut armies, OrderOfBattle { name, title, ..army });
            let cure = "Give each army's tab its name, or hide the tabs that are not wanted.";
            faults.0.extend(
                twice.map(|name| Fault::new(format!("{name} is on another tab too"), cure).in_file(&returns.file)),
            );
        }
    }
    faults.or((armies, account))
}

/// An army may run over several tabs. Gives the name of a corps that it would then have twice.
fn join(armies: &mut Vec<OrderOfBattle>, more: OrderOfBattle) -> Option<String> {
    let key = more.name.as_deref().map(names::key);
    let Some(army) = armies.iter_mut().find(|army| army.name.as_deref().map(names::key) == key) else {
        armies.push(more);
        return None;
    };
    let taken: Directory<()> = army.corps.iter().map(|corps| (corps.name.as_str(), ())).collect();
    let twice = more.corps.iter().find(|corps| taken.get(&corps.name).is_some()).map(|corps| corps.name.clone());
    army.corps.extend(more.corps);
    twice
}

/// An army, or one corps on its own.
pub fn read(field: Field<'_>, points: PointRules) -> Option<OrderOfBattle> {
    if field.has("brigades|divisions") && !field.has("corps") {
        let corps = vec![corps(field, &mut Directory::default(), points)?];
        return Some(OrderOfBattle { name: None, title: None, commander: Commander::default(), corps });
    }
    let fields = field.fields("an order of battle", &["name", "commander", "corps"])?;
    let name = fields.name("name");
    let commander = fields.get("commander").and_then(commander).unwrap_or_default();
    let mut names = Directory::default();
    let listed = counted(fields.need("corps")?, limits::CORPS, "corps")?;
    let corps = all(listed.into_iter().map(|field| corps(field, &mut names, points)))?;
    Some(OrderOfBattle { name, title: None, commander, corps })
}

/// The items of a list that must have at least one, and no more than the limit.
pub(super) fn counted<'a>(field: Field<'a>, limit: usize, things: &str) -> Option<Vec<Field<'a>>> {
    let items = at_most(field.items(), limit, things)?;
    if items.is_empty() { field.refuse(format!("there are no {things}"), "List at least one.") } else { Some(items) }
}

/// One corps. `taken` holds the names of the others in its army.
fn corps(field: Field<'_>, taken: &mut Directory<usize>, points: PointRules) -> Option<ListedCorps> {
    let fields = field.fields("a corps", &["name", "commander", "brigades", "divisions"])?;
    let name = fields.need("name").and_then(|field| {
        let name = field.name()?;
        if matches!(names::key(&name).as_str(), "headquarters" | "hq") {
            return field.refuse(format!("a corps cannot be named {name}"), "Orders use that name for the army's own.");
        }
        taken.claim(&name, field, "corps in this army").map(|()| name)
    });
    let commander = fields.get("commander").and_then(commander).unwrap_or_default();
    let brigades = brigades(&fields, points);
    Some(ListedCorps { name: name?, commander, brigades: brigades? })
}

/// Those of its divisions, then those of no division.
fn brigades(corps: &Fields<'_>, points: PointRules) -> Option<Vec<Brigade>> {
    const THINGS: &str = "brigades in this corps";
    let divisions = all(corps.items("divisions").map(|field| {
        let fields = field.fields("a division", &["name", "commander", "brigades"])?;
        let listed = fields.need("brigades").and_then(|field| counted(field, limits::BRIGADES, THINGS));
        Some((Some(brigade::division_in(&fields)?), listed?))
    }));
    let mut groups = divisions?;
    if groups.is_empty() || corps.get("brigades").is_some() {
        groups.push((None, counted(corps.need("brigades")?, limits::BRIGADES, THINGS)?));
    }
    let listed = at_most(groups.iter().flat_map(|(_, listed)| listed.iter().copied()), limits::BRIGADES, THINGS)?;
    let within = groups.iter().flat_map(|(division, listed)| listed.iter().map(|_| division.as_ref()));
    let mut brigades: Vec<_> =
        listed.iter().zip(within).map(|(&it, within)| brigade::read(it, within, points)).collect();
    tell_apart(brigades.iter_mut().flatten().collect());
    let mut taken = Directory::default();
    all(brigades
        .into_iter()
        .zip(listed)
        .map(|(it, field)| it.filter(|it| taken.claim(&it.name, field, THINGS).is_some())))
}

/// A name that repeats is followed by its division's. A division's commander need be given only once.
fn tell_apart(brigades: Vec<&mut Brigade>) {
    let (mut namesakes, mut divisions) = (HashMap::<_, usize>::new(), HashMap::new());
    for brigade in &brigades {
        *namesakes.entry(names::key(&brigade.name)).or_default() += 1;
        if let Some(division) = &brigade.division {
            let first = divisions.entry(names::key(&division.name)).or_insert_with(|| division.clone());
            if first.commander.is_unknown() {
                first.commander = division.commander.clone();
            }
        }
    }
    for brigade in brigades {
        let Some(division) = &mut brigade.division else { continue };
        division.clone_from(&divisions[&names::key(&division.name)]);
        if namesakes[&names::key(&brigade.name)] > 1 {
            brigade.name = format!("{} ({})", brigade.name, division.name);
        }
    }
}

/// A name, or a name and a quality.
pub(super) fn commander(field: Field<'_>) -> Option<Commander> {
    if !field.is_mapping() {
        return Some(Commander { name: Some(field.name()?), ..Commander::default() });
    }
    let fields = field.fields("a commander", &["name", "quality"])?;
    let name = fields.name("name");
    let quality = fields.maybe("quality", |field| field.choice(&Quality::NAMES));
    Some(Commander { name, quality: quality?.unwrap_or_default() })
}
