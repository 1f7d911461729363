//! Orders of battle from a spreadsheet, as umpires keep them. Each tab becomes the tree that its YAML would give.

mod columns;
mod formations;
mod line;
mod outline;
mod strength;
mod totals;

pub use self::columns::ColumnRead;
use self::{columns::COLUMNS, formations::Formations};
use crate::{
    fault::{Fault, Faults, Result},
    files::{
        Source,
        sheet::{Row, Table},
        typed,
        yaml::Node,
    },
    names, words,
};

/// How a sheet was read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Account {
    pub columns: Vec<ColumnRead>,
    /// What was not used, or may not have been taken as it was meant.
    pub remarks: Vec<Fault>,
}

/// The armies on one tab.
pub struct Returns {
    /// What its faults call it.
    pub file: String,
    pub armies: Vec<Node>,
    /// The name on the tab, where each is for an army.
    pub tab: Option<String>,
    /// What stands alone above the headings.
    pub title: Option<String>,
    /// Of the sheet's own making, such as totals that do not add up.
    pub faults: Faults,
}

/// Whether a sheet is meant for an order of battle, and not for a map.
pub fn has_headings(source: &Source) -> Result<bool> {
    Table::is_attempted(source, COLUMNS)
}

pub fn read(source: &Source) -> Result<(Vec<Returns>, Account)> {
    let (tables, passed_over) = Table::find_all(source, COLUMNS, columns::NEEDED, &[])?;
    let (is_one_of_several, mut account) = (tables.len() > 1, Account::default());
    let unread = |tabs| format!("no order of battle is read from the tab {}", words::choices(tabs));
    account.remarks.extend((!passed_over.is_empty()).then(|| source.fault(unread(passed_over), "")));
    let mut all = Vec::new();
    for mut table in tables {
        let (file, faults) = (table.file().to_owned(), columns::settle(&mut table));
        account.columns.extend(columns::account(&table));
        account.remarks.extend(table.unused());
        let alone = |row: &&Row| row.filled().count() == 1 && commander_in(row).is_none();
        let title = table.above().next().filter(alone).and_then(|row| row.filled().next()).map(typed::excerpt);
        // With no column for corps, a tab or a title may name the one that is listed.
        let named = [table.tab(), title.as_deref()].into_iter().flatten().find(|name| outline::is_corps(name));
        let corps = named.filter(|_| !table.has("corps"));
        let mut formations = Formations::new(&table, corps, table.above().find_map(commander_in));
        faults.or(())?;
        let faults = formations.read();
        account.remarks.append(&mut formations.remarks);
        let armies = formations.trees();
        if armies.is_empty() && faults.is_empty() {
            account.remarks.push(Fault::new("no brigade is listed under the headings", "").in_file(&file));
            continue;
        }
        let tab = table.tab().filter(|_| is_one_of_several).map(str::to_owned);
        let (tab, title) = if corps.is_some() { (None, None) } else { (tab, title) };
        all.push(Returns { file, armies, tab, title, faults });
    }
    if all.is_empty() {
        return source.refuse("no brigade is listed under the headings", "Give each brigade a row.");
    }
    Ok((all, account))
}

/// Above the headings: `Commander: Napoleon`, or the same in two cells.
fn commander_in(row: &Row) -> Option<&str> {
    const LABELS: [&str; 7] =
        ["commander", "armycommander", "commanderinchief", "cinc", "cic", "general", "commandedby"];
    let first = row.filled().next()?;
    let (label, rest) = first.split_once(':').unwrap_or((first, ""));
    LABELS.contains(&names::key(&typed::excerpt(label)).as_str()).then_some(())?;
    [rest.trim()].into_iter().chain(row.filled().skip(1)).find(|name| !name.is_empty())
}
