//! A table under its headings, wherever on the sheet it stands.

use std::collections::{BTreeSet, HashSet};

use super::{Row, Sheet, Spread};
use crate::{
    fault::{Fault, Faults, Result},
    files::{
        Source, limits, typed,
        yaml::{Document, Node},
    },
    ground::Square,
    names, words,
};

/// How far down a sheet its headings may be.
const HEADING_ROWS: usize = 100;
/// More columns than any table has.
const WIDEST: usize = 500;

/// The headings that one column goes by, the likeliest first. The first is its key.
pub type Column = &'static [&'static str];

/// A column's key, and another heading for it.
pub type Own<'a> = (&'static str, &'a str);

pub struct Table {
    /// With its tab, if the file has several tables.
    file: String,
    sheet: Sheet,
    /// The place of the row of headings.
    head: usize,
    /// Each known column's key and place.
    columns: Vec<(&'static str, usize)>,
}

impl Table {
    /// The one table that has the `needed` columns. Other columns are passed over, unless one looks like a slip.
    pub fn find(source: &Source, columns: &[Column], needed: &[&[&str]]) -> Result<Self> {
        Self::find_in_own_words(source, columns, needed, &[])
    }

    /// The same, where the columns with those keys also go by a campaign's `own` headings.
    pub fn find_in_own_words(source: &Source, columns: &[Column], needed: &[&[&str]], own: &[Own]) -> Result<Self> {
        let several =
            |_| source.fault("more than one worksheet has such a table", "Hide the others, or save this one alone.");
        let [table] = Self::find_all(source, columns, needed, own)?.0.try_into().map_err(several)?;
        Ok(table)
    }

    /// Each table that has a column from every list of those `needed`, and the names of the tabs that have none.
    pub fn find_all(
        source: &Source,
        columns: &[Column],
        needed: &[&[&str]],
        own: &[Own],
    ) -> Result<(Vec<Self>, Vec<String>)> {
        let sheets = super::read_all(source, Spread::Words)?;
        let mut tabs: Vec<_> = sheets.iter().map(|sheet| sheet.tab.clone()).collect();
        let missing = |table: &Self| -> Vec<_> {
            needed.iter().filter(|keys| !keys.iter().any(|key| table.has(key))).map(|keys| keys[0]).collect()
        };
        let all = sheets.into_iter().filter_map(|sheet| Self::best(source, sheet, columns, own));
        let (mut tables, others): (Vec<_>, Vec<_>) = all.partition(|table| missing(table).is_empty());
        let cure = format!(
            "Put a row of headings above the table, with at least {}.",
            words::list(needed.iter().map(|keys| keys[0]))
        );
        if tables.is_empty() {
            let nearest = others.into_iter().min_by_key(|table| missing(table).len());
            let table = nearest.ok_or_else(|| source.fault("no row of headings was found", &cure))?;
            table.faults(columns).collect::<Faults>().or(())?;
            let cause = format!("there is no column for {}", words::choices(missing(&table)));
            return Err(table.fault(cause, cure).into());
        }
        tabs.retain(|tab| tables.iter().all(|table| table.sheet.tab != *tab));
        if tables.len() > 1 {
            tables.iter_mut().for_each(|table| table.file += &format!(", tab {}", typed::excerpt(&table.sheet.tab)));
        }
        tables.iter().flat_map(|table| table.faults(columns)).collect::<Faults>().or(())?;
        Ok((tables, tabs.iter().map(|tab| typed::excerpt(tab)).collect()))
    }

    fn faults(&self, columns: &[Column]) -> impl Iterator<Item = Fault> {
        let split = self.records().find_map(|record| self.split_number(record));
        let hidden = self.hidden(columns).take(limits::FAULTS);
        self.slips(columns).0.into_iter().chain(hidden).chain(split)
    }

    /// Whether some row has two of these headings.
    pub fn is_attempted(source: &Source, columns: &[Column]) -> Result<bool> {
        let sheets = super::read_all(source, Spread::Words)?;
        let mut tables = sheets.into_iter().filter_map(|sheet| Self::best(source, sheet, columns, &[]));
        Ok(tables.any(|table| table.columns.len() > 1))
    }

    /// Under the first row that has the most known headings.
    fn best(source: &Source, sheet: Sheet, columns: &[Column], own: &[Own]) -> Option<Self> {
        let candidates = sheet.rows.iter().enumerate().filter(|(_, row)| !row.is_blank()).take(HEADING_ROWS);
        let names_of = |column: &Column| {
            let own = own.iter().filter(|(key, _)| *key == column[0]).map(|(_, heading)| heading);
            (column[0], column[..1].iter().chain(own).chain(&column[1..]).map(|name| names::key(name)).collect())
        };
        let keys: Vec<_> = columns.iter().map(names_of).collect();
        let (head, columns) = candidates
            .map(|(place, row)| (place, headings(row, &keys)))
            .min_by_key(|(_, columns)| std::cmp::Reverse(columns.len()))?;
        (!columns.is_empty()).then_some(Self { file: source.name.clone(), sheet, head, columns })
    }

    /// Headings that are given twice, or that look like one that is missing.
    fn slips(&self, columns: &[Column]) -> Faults {
        let head = &self.sheet.rows[self.head];
        let is_known = |whole: &String| columns.iter().copied().flatten().any(|known| names::key(known) == *whole);
        let taken: Vec<_> = self.columns.iter().map(|&(_, place)| heading_among(head.cell(place), is_known)).collect();
        let absent = || columns.iter().filter(|column| !self.has(column[0])).flat_map(|column| column.iter().zip(0..));
        let others = head
            .cells
            .iter()
            .take(WIDEST)
            .enumerate()
            .filter(|(place, _)| self.columns.iter().all(|(_, known)| known != place));
        let slip = |(_, cell): (usize, &String)| {
            let (typed, cell) = (heading_among(cell, is_known), typed::excerpt(cell));
            if taken.contains(&typed) {
                return Some(self.fault(format!("two columns are headed {cell}"), "Rename one, or take it out."));
            }
            // "Regiments" counts them, and a short word is near to many.
            let is_near = |known: &str, place| {
                let (known, shortest) = (names::key(known), if place == 0 { 4 } else { 6 });
                let starts_alike = typed.chars().next() == known.chars().next();
                starts_alike
                    && typed.len() >= shortest
                    && strsim::osa_distance(&known, &typed) == 1
                    && typed != known + "s"
            };
            let (near, _) = absent().find(|&(known, place)| is_near(known, place))?;
            let cure = format!("Did you mean {near}? If not, rename it.");
            Some(self.fault(format!("no column is known as {cell}"), cure))
        };
        others.filter_map(slip).take(columns.len()).collect()
    }

    /// A row may be hidden by a filter, and still count, or be hidden to be rid of it. Only its writer knows which.
    fn hidden(&self, columns: &[Column]) -> impl Iterator<Item = Fault> {
        let is_read = |row: &&Row| self.columns.iter().any(|&(_, place)| !row.cell(place).is_empty());
        let rows = self.sheet.hidden_rows.iter().filter(|row| row.line > self.line()).filter(is_read);
        let lines: Vec<_> = rows.map(|row| row.line).collect();
        let rows = lines.first().map(|&first| {
            let cause = match lines.len() {
                1 => "this row is hidden".into(),
                all => format!("this is the first of {} hidden rows", words::thousands(all as u64)),
            };
            let cure = "Show every row and clear any filter. Delete or strike out a row that should not count.";
            Fault::new(cause, cure).at(&self.file, first)
        });
        let absent = columns.iter().filter(|column| !self.has(column[0]));
        let wanted: Vec<_> = absent.flat_map(|column| column.iter().map(|name| names::key(name))).collect();
        let cells = &self.sheet.in_hidden_columns;
        let filled: HashSet<_> = cells.iter().filter(|(line, ..)| *line > self.line()).map(|(_, it, _)| it).collect();
        let heads = cells.iter().filter(move |(line, letters, text)| {
            *line == self.line() && filled.contains(letters) && wanted.contains(&heading(text))
        });
        rows.into_iter().chain(heads.map(|(_, letters, text)| {
            let cause = format!("column {letters}, {}, is hidden", typed::excerpt(text));
            self.fault(cause, "Show it, or delete it if it should not count.")
        }))
    }

    /// For a table in which a column that is passed over would change the answer: the first that has anything in it.
    pub fn refuse_unread(&self, source: &Source, columns: &[Column]) -> Result<()> {
        const NOTES: [&str; 6] = ["notes", "note", "remarks", "remark", "comments", "comment"];
        let head = &self.sheet.rows[self.head];
        let notes: Vec<_> = head.cells.iter().map(|cell| NOTES.contains(&heading(cell).as_str())).collect();
        let is_read = |place| notes.get(place) == Some(&true) || self.columns.iter().any(|&(_, known)| known == place);
        let unread = self.records().find_map(|Record { row, .. }| {
            let is_filled = |place| !row.cell(place).is_empty() && !typed::is_nothing(row.cell(place));
            (0..row.cells.len()).find(|&place| is_filled(place) && !is_read(place)).map(|place| (row, place))
        });
        let Some((row, place)) = unread else { return Ok(()) };
        let (cause, line) = match head.cell(place) {
            "" => (format!("\"{}\" is under no heading", typed::excerpt(row.cell(place))), row.line),
            cell => (format!("the column {} would not be read", typed::excerpt(cell)), head.line),
        };
        let known = words::choices(columns.iter().map(|column| column[0]));
        let cure = format!("Head it Notes if it is only for you. Otherwise use one column for each of {known}.");
        Err(Fault::new(cause, cure).at(&source.name, line).into())
    }

    /// `4,000` without quotes, in a file whose cells are parted by commas.
    fn split_number(&self, record @ Record { row, .. }: Record<'_>) -> Option<Fault> {
        let digits = |cell: &str| cell.bytes().all(|digit| digit.is_ascii_digit());
        let too_long = row.cells.len() > self.sheet.rows[self.head].cells.len();
        let is_split = |pair: &&[String]| {
            let fits = (1..=3).contains(&pair[0].len()) && pair[1].len() == 3 && digits(&pair[0]) && digits(&pair[1]);
            fits && (too_long || pair[1] == "000")
        };
        let pair = row.cells.windows(2).filter(|_| self.sheet.by_commas).find(is_split)?;
        let cause = format!("the comma in {},{} makes two cells of it", pair[0], pair[1]);
        Some(record.fault(cause, format!("Write {}.", pair.concat())))
    }

    /// The line of the headings.
    pub fn line(&self) -> usize {
        self.sheet.rows[self.head].line
    }

    /// A fault at the headings.
    pub fn fault(&self, cause: impl Into<String>, cure: impl Into<String>) -> Fault {
        Fault::new(cause, cure).at(&self.file, self.line())
    }

    /// What its faults call it.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The name on its tab, if the writer has chosen it.
    pub fn tab(&self) -> Option<&str> {
        Some(self.sheet.tab.as_str()).filter(|tab| !tab.is_empty() && super::screen::is_chosen(tab))
    }

    pub fn has(&self, key: &str) -> bool {
        self.place(key).is_some()
    }

    pub fn place(&self, key: &str) -> Option<usize> {
        self.columns.iter().find(|(known, _)| *known == key).map(|&(_, place)| place)
    }

    /// As it is typed.
    pub fn heading(&self, key: &str) -> Option<&str> {
        Some(self.sheet.rows[self.head].cell(self.place(key)?))
    }

    /// The cells of a column that say something.
    pub fn values(&self, key: &str) -> impl Iterator<Item = &str> {
        self.records().take_while(move |_| self.has(key)).filter_map(move |record| record.value(key))
    }

    /// Reads a column under another key, if there is such a column and that key is free.
    pub fn rename(&mut self, key: &str, new: &'static str) -> bool {
        let is_free = !self.has(new);
        self.columns.iter_mut().find(|(known, _)| *known == key && is_free).map(|(known, _)| *known = new).is_some()
    }

    /// Reads each of two columns, where there is one, under the other's key.
    pub fn swap(&mut self, one: &'static str, other: &'static str) {
        for (key, _) in self.columns.iter_mut().filter(|(key, _)| [one, other].contains(key)) {
            *key = if *key == one { other } else { one };
        }
    }

    /// Leaves a column unused.
    pub fn forget(&mut self, key: &str) {
        self.columns.retain(|(known, _)| *known != key);
    }

    /// Each column that is used or has anything in it, with its key if it is used.
    pub fn headings(&self) -> Vec<(String, Option<&'static str>)> {
        let (head, mut filled) = (&self.sheet.rows[self.head], BTreeSet::from_iter(self.columns.iter().map(|it| it.1)));
        // A row of one cell is a note, wherever it stands.
        for Record { row, .. } in self.records().filter(|record| record.row.filled().nth(1).is_some()) {
            filled.extend((0..row.cells.len().min(WIDEST)).filter(|&place| !typed::is_nothing(row.cell(place))));
        }
        let column = |place: usize| {
            let heading = match head.cell(place) {
                "" => format!("{} (with no heading)", Square::column_letters(place as u16)),
                typed => typed::excerpt(typed),
            };
            (heading, self.columns.iter().find(|(_, known)| *known == place).map(|&(key, _)| key))
        };
        filled.into_iter().map(column).collect()
    }

    /// Names the columns that have something in them and are not used.
    pub fn unused(&self) -> Option<Fault> {
        let unused: Vec<_> = self.headings().into_iter().filter(|(_, key)| key.is_none()).map(|(it, _)| it).collect();
        let cause = match &unused[..] {
            [] => return None,
            [one] => format!("the column {one} is not used"),
            several => format!("the columns {} are not used", words::list(several)),
        };
        Some(self.fault(cause, ""))
    }

    /// The rows above the headings that are not blank.
    pub fn above(&self) -> impl Iterator<Item = &Row> {
        self.sheet.rows[..self.head].iter().filter(|row| !row.is_blank())
    }

    /// The rows below, but for blank ones, rules drawn in dashes, and the headings again.
    pub fn records(&self) -> impl Iterator<Item = Record<'_>> {
        let head = &self.sheet.rows[self.head];
        let repeats = move |row: &Row| {
            self.columns.iter().all(|&(_, place)| row.cell(place).eq_ignore_ascii_case(head.cell(place)))
        };
        let is_ruled =
            |row: &Row| row.filled().all(|cell| cell.chars().all(|sign| typed::is_dash(sign) || "=:+".contains(sign)));
        let rows = self.sheet.rows[self.head + 1..].iter().filter(move |row| !is_ruled(row) && !repeats(row));
        rows.map(|row| Record { table: self, row })
    }
}

#[derive(Clone, Copy)]
pub struct Record<'a> {
    table: &'a Table,
    pub row: &'a Row,
}

impl<'a> Record<'a> {
    /// None if the cell is empty, or there is no such column.
    pub fn text(self, key: &str) -> Option<&'a str> {
        Some(self.row.cell(self.table.place(key)?)).filter(|cell| !cell.is_empty())
    }

    pub fn fault(self, cause: impl Into<String>, cure: impl Into<String>) -> Fault {
        Fault::new(cause, cure).at(&self.table.file, self.row.line)
    }

    /// Whether there is such a column.
    pub fn has(self, key: &str) -> bool {
        self.table.has(key)
    }

    /// Some of the row's text as a number of `things`.
    pub fn number(self, text: &str, things: &str, most: u32) -> Result<u32> {
        let document = Document::new(&self.table.file, self.node(text));
        document.finish(document.root().called(things).number(0..=most))
    }

    /// As [`Self::text`], but a dash is empty too.
    pub fn value(self, key: &str) -> Option<&'a str> {
        self.text(key).filter(|cell| !typed::is_nothing(cell))
    }

    /// The name in a column where a blank or a ditto continues the one above.
    pub fn heading(self, key: &str) -> Option<&'a str> {
        self.text(key).filter(|cell| !matches!(*cell, "\"" | "''" | "〃" | "”" | "″" | "do." | "ditto"))
    }

    pub fn node(self, text: &str) -> Node {
        Node::text(self.row.line, text)
    }

    /// Those that have a text, for a reader of trees.
    pub fn nodes(
        self,
        texts: impl IntoIterator<Item = (&'static str, Option<impl AsRef<str>>)>,
    ) -> impl Iterator<Item = (&'static str, Node)> {
        texts.into_iter().filter_map(move |(key, text)| Some((key, self.node(text?.as_ref()))))
    }

    /// The same, for the cells of those columns.
    pub fn entries(self, keys: &[&'static str]) -> impl Iterator<Item = (&'static str, Node)> {
        self.nodes(keys.iter().map(move |&key| (key, self.value(key))))
    }
}

/// A heading's key, without any note in brackets: `Men (1 August)`.
fn heading(cell: &str) -> String {
    names::key(&typed::excerpt(cell.split(['(', '[']).next().unwrap_or(cell)))
}

/// With its note, where that makes a heading that is known: `Strength (full)`.
fn heading_among(cell: &str, is_known: impl Fn(&String) -> bool) -> String {
    let whole = cell.contains(['(', '[']).then(|| names::key(&typed::excerpt(cell)));
    whole.filter(is_known).unwrap_or_else(|| heading(cell))
}

/// Each column takes the likeliest of its headings that an earlier column has not.
fn headings(row: &Row, columns: &[(&'static str, Vec<String>)]) -> Vec<(&'static str, usize)> {
    let is_known = |whole: &String| columns.iter().any(|(_, names)| names.contains(whole));
    let typed: Vec<_> = row.cells.iter().take(WIDEST).map(|cell| heading_among(cell, is_known)).collect();
    let mut found: Vec<(&str, usize)> = Vec::new();
    for (key, names) in columns {
        let mut places = names.iter().flat_map(|name| typed.iter().zip(0..).filter(move |(it, _)| *it == name));
        let place = places.find(|(_, place)| found.iter().all(|(_, taken)| taken != place));
        found.extend(place.map(|(_, place)| (*key, place)));
    }
    found
}
