//! A battle report from a spreadsheet: a row for each brigade or unit, and labelled cells for the rest.

use std::collections::{HashMap, HashSet};

use super::generals;
use crate::{
    fault::{Fault, Faults, Result},
    files::{
        Source, limits,
        sheet::{Column, Record, Row, Table},
        typed,
        yaml::{Document, Node},
    },
    names,
    period::Words,
    words,
};

const BRIGADE_COLUMNS: &[Column] = &[
    &["brigade", "unit", "regiment"],
    &["casualties", "new casualties", "points lost", "losses", "points", "loss", "lost"],
    &["markers", "total markers"],
    // A bare "Men" may be those that are left.
    &["men lost", "lost men", "killed and wounded", "killed & wounded", "dead and wounded", "k & w"],
    &[
        "share lost",
        "percent lost",
        "percentage lost",
        "percent",
        "%",
        "men lost",
        "losses",
        "loss",
        "lost",
        "casualties",
    ],
    &["killed", "dead"],
    &["wounded"],
    &["strength"],
];
/// In a table game's own units.
const UNIT_COLUMNS: &[Column] = &[&["unit"], &["lost"], &["strength"], &["brigade"], &["kind"]];
/// In both.
const COMMON_COLUMNS: &[Column] = &[
    &["army"],
    &["corps"],
    &["division"],
    &["prisoners", "captured", "prisoners lost", "taken prisoner", "pow", "pows"],
    &["missing"],
    // A bare "Guns" may be those that are left.
    &["guns lost", "lost guns", "guns captured", "guns taken", "cannon lost"],
    &["state", "status", "morale", "morale state", "condition"],
    &[
        "retreats to",
        "retreat to",
        "retreats",
        "retreat",
        "falls back to",
        "fall back to",
        "falls back",
        "withdraws to",
        "retires to",
    ],
    &["ends at", "stays at", "position"],
    &["general", "generals", "commander", "leader", "general lost", "leader casualty", "generals lost"],
    &["fate", "general's fate", "commander's fate", "leader's fate"],
    &["succeeded by", "successor", "new commander", "replaced by"],
    &["winner", "victor"],
    &["story"],
];
/// The columns that give a loss, each with its key in a report.
const LOSSES: [(&str, &str); 4] =
    [("casualties", "casualties"), ("markers", "markers"), ("men lost", "men"), ("lost", "lost")];
const LABELS: [&str; 6] = ["battle", "winner", "story", "photos", "remove", "generals"];

/// The tree that the same report in YAML would give, and a word on the columns that are not used.
pub fn read(source: &Source, own_words: &Words) -> Result<(Document, Option<Fault>)> {
    let in_units = Table::is_attempted(source, &UNIT_COLUMNS[..2])?;
    let (own, needed): (_, &[&[&str]]) =
        if in_units { (UNIT_COLUMNS, &[&["unit"], &["lost"]]) } else { (BRIGADE_COLUMNS, &[&["corps"], &["brigade"]]) };
    let headings = [("corps", &*own_words.corps.one), ("brigade", &*own_words.brigade.one)];
    let mut table = Table::find_in_own_words(source, &[COMMON_COLUMNS, own].concat(), needed, &headings)?;
    settle(&mut table);
    if !LOSSES.iter().map(|it| it.0).chain(["share lost", "killed", "wounded"]).any(|column| table.has(column)) {
        let cure = "Head one of them Casualties, Markers or Men lost.";
        return Err(table.fault("no column gives the losses", cure).into());
    }
    let (mut report, mut faults) = (Report::default(), Faults::default());
    table.above().filter_map(labelled).for_each(|entry| report.take(entry));
    for record in table.records() {
        // A corps may be called Winner, but then it has a brigade and more.
        match labelled(record.row).filter(|_| record.row.filled().count() <= 2) {
            Some(entry) => report.take(entry),
            None => faults.0.extend(report.row(record, in_units).err().unwrap_or_default().0),
        }
    }
    let line = table.line();
    let lists = [
        ("units", report.units),
        ("losses", report.losses),
        ("generals", report.generals),
        ("retreats", report.retreats),
        ("positions", report.positions),
    ];
    let lists = lists.into_iter().filter(|(key, _)| in_units || *key != "units");
    let entries = report.labelled.into_iter().chain(lists.map(|(key, rows)| (key, Node::list(line, rows))));
    let document = Document::new(&source.name, Node::mapping(line, entries));
    document.root().adopt(faults.or(()));
    Ok((document, table.unused()))
}

/// A heading tells a column of shares by its sign, and one of generals may only name them.
fn settle(table: &mut Table) {
    let is_of_shares = |table: &Table, key| {
        table.heading(key).is_some_and(|it| {
            it.contains('%') || ["percent", "share"].iter().any(|word| it.to_lowercase().contains(word))
        })
    };
    for key in ["casualties", "men lost"] {
        if is_of_shares(table, key) {
            table.swap(key, "share lost");
        }
    }
    if !is_of_shares(table, "share lost") {
        table.forget("share lost");
    }
    if !table.has("fate") && !table.values("general").any(|text| generals::fate_in(text).is_some()) {
        table.forget("general");
    }
}

/// `Winner` with the side in the next cell, or `Winner: French` in one.
fn labelled(row: &Row) -> Option<(&'static str, Vec<Node>)> {
    let place = row.cells.iter().position(|cell| !cell.is_empty())?;
    let (label, rest) = row.cell(place).split_once(':').unwrap_or((row.cell(place), ""));
    let label = typed::excerpt(label.split('(').next().unwrap_or(label));
    let mut values = std::iter::once(rest.trim()).chain(row.filled().skip(1)).filter(|value| !value.is_empty());
    let node = |text: &str| Node::text(row.line, text);
    // `General killed`, with his name beside it.
    let is_a_fate = names::key(&label).starts_with("general") || !label.contains(' ');
    if is_a_fate && generals::fate_in(&label).flatten().is_some() {
        let names = values
            .flat_map(|names| names.split([';', '\n']))
            .filter(|name| !typed::is_nothing(name) && name.contains(char::is_alphabetic));
        let fallen = |name| Node::mapping(row.line, [("general", node(name)), ("fate", node(&label))]);
        return Some(("generals", names.map(fallen).collect::<Vec<_>>())).filter(|(_, fallen)| !fallen.is_empty());
    }
    let key = LABELS.into_iter().find(|key| *key == names::key(&label))?;
    Some(match key {
        "photos" | "remove" | "generals" => {
            (key, values.flat_map(|names| names.split([';', '\n'])).map(node).collect())
        }
        _ => (key, vec![node(values.next().unwrap_or_default())]),
    })
}

type Cells = Vec<(&'static str, Node)>;

#[derive(Default)]
struct Report<'a> {
    labelled: Cells,
    units: Vec<Node>,
    losses: Vec<Node>,
    generals: Vec<Node>,
    retreats: Vec<Node>,
    positions: Vec<Node>,
    /// What a blank cell continues.
    army: Option<&'a str>,
    corps: Option<&'a str>,
    division: Option<&'a str>,
    /// What has been said of a corps or of the battle, which each of its rows may repeat in any spelling.
    said: HashSet<[String; 4]>,
    /// What the units have lost: since the last total, in all, and in each army and corps.
    lost: HashMap<[Option<&'a str>; 2], u64>,
}

impl<'a> Report<'a> {
    fn take(&mut self, (key, mut values): (&'static str, Vec<Node>)) {
        match key {
            "generals" => self.generals.append(&mut values),
            "photos" | "remove" => {
                self.labelled.push((key, Node::list(values.first().map_or(1, |it| it.line), values)))
            }
            _ => self.labelled.extend(values.pop().map(|value| (key, value))),
        }
    }

    fn row(&mut self, record: Record<'a>, in_units: bool) -> Result<()> {
        let names = || ["unit", "brigade", "division", "corps", "army"].into_iter().filter_map(|key| record.text(key));
        if names().next().is_some_and(typed::says_total) && record.value("state").is_none() {
            return self.total(record, in_units);
        }
        let mut is_new = |[army, corps]: [Option<&str>; 2], key, text| {
            self.said.insert([army.unwrap_or_default(), corps.unwrap_or_default(), key, text].map(names::key))
        };
        for key in ["winner", "story"] {
            if let Some(text) = record.value(key).filter(|&text| is_new([None, None], key, text)) {
                self.labelled.retain(|(label, old)| *label != key || !old.is_blank());
                self.labelled.push((key, record.node(text)));
            }
        }
        let corps = record.heading("corps").or(self.corps);
        self.division = record.heading("division").or(self.division.filter(|_| corps == self.corps));
        (self.army, self.corps) = (record.heading("army").or(self.army), corps);
        let (army, division) = (self.army, self.division.filter(|name| !typed::is_nothing(name)));
        let row = |more: Cells| {
            let who =
                [("army", army), ("corps", corps)].map(|(key, name)| (key, record.node(name.unwrap_or_default())));
            Node::mapping(record.row.line, who.into_iter().chain(more))
        };
        for (key, rows) in [("retreats to", &mut self.retreats), ("ends at", &mut self.positions)] {
            let square = record.value(key).filter(|&square| is_new([army, corps], key, square));
            rows.extend(square.map(|square| row(vec![("to", record.node(square))])));
        }
        let brigade =
            record.text("brigade").map(|name| [("brigade", name), ("division", division.unwrap_or_default())]);
        let brigade = || brigade.into_iter().flatten().map(|(key, name)| (key, record.node(name)));
        if [record.value("fate"), record.value("general").filter(|it| generals::fate_in(it).is_some())] != [None; 2] {
            let successor = record.value("succeeded by").map(|name| ("successor", record.node(name)));
            self.generals.push(row(record.entries(&["general", "fate"]).chain(successor).chain(brigade()).collect()));
        }
        let (mut loss, mut taken): (Cells, _) =
            (record.entries(&["unit", "strength", "state"]).collect(), taken(record)?);
        loss.extend(losses(record)?);
        if in_units {
            for scope in [SINCE_TOTAL, [None, None], [army, None], [army, corps]].into_iter().collect::<HashSet<_>>() {
                *self.lost.entry(scope).or_default() += lost(record).unwrap_or(0);
            }
            self.units.extend((!loss.is_empty()).then(|| Node::mapping(record.row.line, std::mem::take(&mut loss))));
        }
        loss.append(&mut taken);
        if !loss.is_empty() || (!in_units && record.text("brigade").is_some()) {
            self.losses.push(row(loss.into_iter().chain(brigade()).collect()));
        }
        Ok(())
    }

    /// A total of brigades is checked with the report's rows. One of a game's units is checked here.
    fn total(&mut self, record: Record<'a>, in_units: bool) -> Result<()> {
        let mut row = taken(record)?;
        if in_units {
            let is_right = lost(record).is_none_or(|total| self.lost.values().any(|&sum| sum == total));
            let so_far = self.lost.remove(&SINCE_TOTAL).unwrap_or(0);
            if !is_right {
                let cause =
                    format!("the total lost is {}, but the rows above come to {so_far}", lost(record).unwrap_or(0));
                return Err(record.fault(cause, "Mend the total, or the row that is wrong.").into());
            }
        } else {
            row.extend(losses(record)?);
        }
        row.extend(record.nodes(["army", "corps", "division"].map(|key| (key, record.text(key)))));
        row.extend(record.nodes([("brigade", record.text("unit").or(record.text("brigade")))]));
        self.losses.push(Node::mapping(record.row.line, row));
        Ok(())
    }
}

/// No army has an empty name.
const SINCE_TOTAL: [Option<&str>; 2] = [Some(""), None];

fn lost(record: Record<'_>) -> Option<u64> {
    record.value("lost").and_then(typed::whole_number).map(|lost| lost.min(u32::MAX.into()))
}

/// What two columns come to, or the text of the only one that is filled.
fn sum(record: Record<'_>, columns: [&str; 2]) -> Result<Option<String>> {
    Ok(match columns.map(|column| record.value(column)) {
        [Some(one), Some(other)] => {
            let most = u32::MAX / 2;
            Some((record.number(one, columns[0], most)? + record.number(other, columns[1], most)?).to_string())
        }
        [one, other] => one.or(other).map(str::to_owned),
    })
}

/// The prisoners, with the missing among them, and the guns. A dash says that no gun was lost.
fn taken(record: Record<'_>) -> Result<Cells> {
    let guns = record
        .text("guns lost")
        .filter(|it| !typed::is_not_known(it))
        .map(|it| if typed::is_nothing(it) { "0" } else { it });
    let prisoners = sum(record, ["prisoners", "missing"])?;
    Ok(record.nodes([("prisoners", prisoners.as_deref()), ("guns", guns)]).collect())
}

/// "n/a" is passed over only where another column gives the loss. Elsewhere it is handed on, to be refused as no number.
fn losses(record: Record<'_>) -> Result<Cells> {
    if let Some(fallen) = sum(record, ["killed", "wounded"])? {
        return check_row(record, &fallen).map(|()| vec![("men", record.node(&fallen))]);
    }
    let is_some = |text: &str| typed::whole_number(text) != Some(0);
    let is_given = LOSSES.iter().any(|(column, _)| record.value(column).is_some_and(is_some));
    // Beside a count, a share is only worked out from it. Under 1 it may be a fraction, and is refused as no number.
    if let Some(share) = record.value("share lost").filter(|_| !is_given) {
        let sign = if share.ends_with('%') || (share.starts_with('0') && is_some(share)) { "" } else { "%" };
        return Ok(vec![("men", record.node(&format!("{share}{sign}")))]);
    }
    let is_of_a_unit = record.text("brigade").or(record.text("unit")).is_some();
    let cell = |(column, key)| {
        let not_known = record.text(column).filter(|text| is_of_a_unit && !is_given && typed::is_not_known(text));
        (key, record.value(column).or(not_known))
    };
    Ok(record.nodes(LOSSES.map(cell)).collect())
}

/// Beside the killed and the wounded, a column of losses is their total, with the prisoners or without.
fn check_row(record: Record<'_>, fallen: &str) -> Result<()> {
    let number = |text: Option<&str>| text.and_then(typed::whole_number).map(|it| it.min(limits::MEN.into()));
    let (Some(total), Some(fallen)) =
        (number(record.value("men lost").or(record.value("casualties"))), number(Some(fallen)))
    else {
        return Ok(());
    };
    let prisoners = number(sum(record, ["prisoners", "missing"])?.as_deref()).unwrap_or(0);
    if [0, fallen, fallen + prisoners].contains(&total) {
        return Ok(());
    }
    let [total, fallen] = [total, fallen].map(words::thousands);
    let cause = format!("the loss is {total}, but the killed and wounded come to {fallen}");
    Err(record.fault(cause, "Mend the one that is wrong.").into())
}
