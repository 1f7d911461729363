//! From rows to armies, corps, divisions and brigades.

use super::{
    columns::{LEVELS, OF_THE_ROW},
    line::{Line, Part},
    outline::{self, Span},
    strength::{Figures, Habit},
    totals::{self, Sums},
};
use crate::{
    fault::{Fault, Faults, refuse},
    files::{
        directory::Directory,
        limits,
        sheet::{Record, Table},
        typed,
        yaml::Node,
    },
    forces::{Arm, Weight},
    input::order_of_battle::brigade::{quality_named, words_of},
    names, words,
};

/// Places in [`LEVELS`]. A brigade is a formation only where the sheet lists its regiments.
const ARMY: usize = 0;
const CORPS: usize = 1;
const DIVISION: usize = 2;
const BRIGADE: usize = 3;
/// The formation that holds all the armies.
const SHEET: usize = 0;

#[derive(Default)]
struct Formation<'a> {
    name: Option<&'a str>,
    line: usize,
    commander: Vec<(&'static str, Node)>,
    sums: Sums,
    /// The formations in it, by name and in order.
    names: Directory<usize>,
    members: Vec<usize>,
    /// Of a corps.
    brigades: Vec<Listed<'a>>,
}

struct Listed<'a> {
    name: String,
    record: Record<'a>,
    /// As it was meant.
    part: Part<'a>,
    typed: Figures,
    division: Option<usize>,
    /// The formation whose regiments are added into it, or else the row's own.
    formation: usize,
}

/// A row whose figures are checked once all the rows are read.
enum Check {
    /// It heads this formation.
    Heading(usize),
    /// It may be of what these came to at its row, or in the end.
    Total(Vec<Sums>, Vec<usize>),
}

pub struct Formations<'a> {
    table: &'a Table,
    all: Vec<Formation<'a>>,
    /// At each level, the one that a blank cell continues.
    open: [Option<usize>; 4],
    /// The row before which the open division ends, where only its sum tells.
    division_ends: Option<usize>,
    /// The first of the brigades just read that are in no division.
    loose_from: usize,
    /// A division's guns, where its brigades list none. They go to the first.
    spare_guns: Option<Figures>,
    since_total: Sums,
    checks: Vec<(usize, Check)>,
    /// A division is named on each of its rows, so a blank cell continues none.
    repeats_divisions: bool,
    in_guns: Vec<usize>,
    /// The lines of the batteries whose gunners are added into a brigade of another arm.
    attached: Vec<usize>,
    pub remarks: Vec<Fault>,
}

impl<'a> Formations<'a> {
    /// `corps` is the one that the whole table is for. `chief` leads it, or else the army.
    pub fn new(table: &'a Table, corps: Option<&'a str>, chief: Option<&'a str>) -> Self {
        let rows: Vec<_> = table.records().filter(|record| record.value("arm").is_some()).collect();
        let divisions: Vec<_> = rows.iter().map(|record| record.value("division")).collect();
        let mut formations = Self {
            table,
            all: vec![Formation::default()],
            open: [None; 4],
            division_ends: None,
            loose_from: 0,
            spare_guns: None,
            since_total: Sums::default(),
            checks: Vec::new(),
            repeats_divisions: divisions.windows(2).any(|pair| pair[0].is_some() && pair[0] == pair[1]),
            in_guns: Vec::new(),
            attached: Vec::new(),
            remarks: Vec::new(),
        };
        let army = formations.enter(ARMY, None, table.line());
        let led = corps.map_or(army, |name| formations.enter(CORPS, Some(name), table.line()));
        formations.all[led].commander.extend(chief.map(|name| ("name", Node::text(table.line(), name))));
        formations
    }

    pub fn read(&mut self) -> Faults {
        let (mut lines, mut faults, file) = (Vec::new(), Faults::default(), self.table.file());
        for record in self.table.records() {
            match Line::read(record) {
                Ok(line) => lines.push(line),
                Err(slips) => faults.0.extend(slips.0.into_iter().map(|fault| fault.at(file, record.row.line))),
            }
        }
        let mut parts = lines.iter().filter(|line| !line.is_total).flat_map(|line| &line.parts);
        let habit = Habit {
            is_headed_men: self.table.heading("men").is_some_and(|it| words_of(it).contains(&"men".into())),
            counts_batteries_in_guns: parts.any(|it| it.arm == Some(Arm::Artillery) && it.figures.must_be_guns()),
        };
        for (at, line) in lines.iter().enumerate() {
            faults.0.extend(self.row(&lines, at, habit).err().map(|fault| fault.at(file, line.record.row.line)));
        }
        if let Some(&first) = self.in_guns.first() {
            let which = if self.in_guns.len() == 1 {
                "this battery".into()
            } else {
                format!("{} batteries, from this one on,", self.in_guns.len())
            };
            let cause = format!("the strength of {which} is too small for men, and is read as guns");
            self.remarks.push(Fault::new(cause, "If it is men, write the word after the figure.").at(file, first));
        }
        if let Some(&first) = self.attached.first() {
            let cause = "a battery that is listed under a brigade is added into it, gunners and guns";
            self.remarks.push(Fault::new(cause, "To keep it apart, list it as a brigade.").at(file, first));
        }
        // With a row unread, every total would be wrong.
        let is_whole = faults.is_empty();
        for (at, check) in std::mem::take(&mut self.checks).into_iter().filter(|_| is_whole) {
            faults.0.extend(self.check(&lines[at], check).map(|fault| fault.at(file, lines[at].record.row.line)));
        }
        faults
    }

    fn row(&mut self, lines: &[Line<'a>], at: usize, habit: Habit) -> Result<(), Fault> {
        let (line, record) = (&lines[at], lines[at].record);
        if self.division_ends.take_if(|&mut end| end <= at).is_some() {
            self.close(DIVISION);
        }
        let loose_from = std::mem::replace(&mut self.loose_from, at + 1);
        if line.is_total {
            self.total(line, at);
            return Ok(());
        }
        let corps = self.open[CORPS];
        let headed = self.follow(record);
        let loose_from = if self.open[CORPS] == corps { loose_from } else { at };
        let below = self.below(lines, at);
        let Some(name) = line.name() else {
            return match headed {
                Some(level @ DIVISION..) if line.has_kind() && below.is_empty() => {
                    // With nothing listed under it, it is a brigade itself.
                    let formation = self.open[level].take().unwrap_or(SHEET);
                    let name = self.all[formation].name.unwrap_or_default();
                    self.list(line, name, Some(formation), habit)
                }
                Some(level) if level >= DIVISION || !line.has_kind() || !record.has("arm") => {
                    self.head(level, line, at, below);
                    Ok(())
                }
                _ if line.has_kind() && record.has("arm") => {
                    refuse("this brigade has no name", "Give it one in the column for brigades, or write Total.")
                }
                _ if line.men().is_some() || line.guns().is_some() => {
                    self.total(line, at);
                    Ok(())
                }
                _ => Ok(()),
            };
        };
        let is_called =
            |level: usize| self.open[level].and_then(|it| self.all[it].name).map(names::key) == Some(names::key(name));
        let is_bare = !line.has_kind() || !record.has("arm");
        if !self.table.has("corps") && outline::is_corps(name) && is_bare {
            self.enter(CORPS, Some(name), record.row.line);
            self.head(CORPS, line, at, &[]);
        } else if is_called(CORPS) && !line.has_kind() {
            self.head(CORPS, line, at, &[]);
        } else if is_called(DIVISION) && (!line.has_kind() || !below.is_empty()) {
            self.head(DIVISION, line, at, below);
        } else if !line.has_kind() && line.arm_in_name().is_some() {
            self.close(DIVISION);
            self.total(line, at);
        } else {
            let above = &lines[loose_from.max(at.saturating_sub(limits::BRIGADES))..at];
            match if self.table.has("division") { None } else { outline::span(line, name, above, below)? } {
                Some(span) => self.divide(line, at, span, below),
                None => {
                    let is_loose = self.open[DIVISION].is_none() && !outline::is_division(name);
                    self.loose_from = if is_loose { loose_from } else { at + 1 };
                    return self.list(line, name, None, habit);
                }
            }
        }
        Ok(())
    }

    /// Opens the formations that the row names, and gives the level of the lowest.
    fn follow(&mut self, record: Record<'a>) -> Option<usize> {
        let mut headed = None;
        for (level, keys) in LEVELS.into_iter().enumerate().take(if record.has("unit") { 4 } else { 3 }) {
            match record.heading(keys[0]) {
                Some(name) if level >= DIVISION && typed::is_nothing(name) => self.close(level),
                Some(name) => {
                    self.enter(level, Some(name), record.row.line);
                    headed = Some(level);
                }
                None if level == DIVISION && self.repeats_divisions && record.text(keys[0]).is_none() => {
                    self.close(level)
                }
                None => {}
            }
            self.open[level].into_iter().for_each(|formation| self.note_commander(formation, record, keys));
        }
        headed
    }

    /// The formation of that name, which is added if it is new.
    fn enter(&mut self, level: usize, name: Option<&'a str>, line: usize) -> usize {
        let (within, next) = (self.open[..level].iter().rev().find_map(|it| *it).unwrap_or(SHEET), self.all.len());
        let formation = name.and_then(|name| self.all[within].names.add(name, next).err()).unwrap_or_else(|| {
            self.all[within].members.push(next);
            self.all.push(Formation { name, line, ..Formation::default() });
            next
        });
        if self.open[level] != Some(formation) {
            self.close(level);
            self.open[level] = Some(formation);
        }
        formation
    }

    fn close(&mut self, level: usize) {
        if self.open[level].is_some() || level <= CORPS {
            self.open[level..].fill(None);
        }
        if level <= DIVISION {
            (self.division_ends, self.spare_guns) = (None, None);
        }
    }

    /// The first that is given counts.
    fn note_commander(&mut self, formation: usize, record: Record<'_>, [_, name, quality]: [&str; 3]) {
        let commander = &mut self.all[formation].commander;
        for (key, column) in [("name", name), ("quality", quality)] {
            let text = record.heading(column).filter(|text| !typed::is_nothing(text));
            if let Some(text) = text.filter(|_| commander.iter().all(|(given, _)| *given != key)) {
                commander.push((key, record.node(text)));
            }
        }
    }

    /// The brigades after a row, as far as they may belong to it.
    fn below<'l>(&self, lines: &'l [Line<'a>], at: usize) -> &'l [Line<'a>] {
        let first = &lines[at];
        let may_head = first.name().is_none_or(|name| !first.has_kind() || outline::is_division(name));
        let is_within = |line: &&Line<'_>| {
            let is_open = |(level, [key, ..]): (usize, [&str; 3])| {
                let open = self.open[level].and_then(|formation| self.all[formation].name);
                line.record
                    .heading(key)
                    .is_none_or(|name| open.is_some_and(|open| names::key(open) == names::key(name)))
            };
            let levels = if self.open[BRIGADE].is_some() { 4 } else { 3 };
            let is_named = line.name().is_some_and(|name| self.table.has("division") || !outline::is_division(name))
                || (levels == 3 && line.record.has("unit") && line.record.heading("brigade").is_some());
            is_named
                && !line.is_total
                && (line.has_kind() || line.name().is_none())
                && LEVELS.into_iter().enumerate().take(levels).all(is_open)
        };
        let count =
            lines[at + 1..].iter().take(if may_head { limits::BRIGADES } else { 0 }).take_while(is_within).count();
        &lines[at + 1..][..count]
    }

    /// The row stands for the open formation of that level.
    fn head(&mut self, level: usize, line: &Line<'a>, at: usize, below: &[Line<'a>]) {
        let Some(formation) = self.open[level] else { return };
        self.note_commander(formation, line.record, OF_THE_ROW);
        if level >= DIVISION && !below.is_empty() && below.iter().all(|line| line.guns().is_none()) {
            self.spare_guns = line.guns();
        }
        self.checks.push((at, Check::Heading(formation)));
    }

    /// The row is a division's, in the brigades' own column.
    fn divide(&mut self, line: &Line<'a>, at: usize, span: Span, below: &[Line<'a>]) {
        let division = self.enter(DIVISION, line.name(), line.record.row.line);
        self.note_commander(division, line.record, LEVELS[BRIGADE]);
        let (count, side) = match span {
            Span::Below(count) => {
                self.head(DIVISION, line, at, &below[..count]);
                self.division_ends = Some(at + 1 + count);
                (count, "below")
            }
            Span::Above(count) => {
                let mut sums = Sums::default();
                let brigades = &mut self.all[self.open[CORPS].unwrap_or(SHEET)].brigades;
                for rows in
                    brigades.chunk_by_mut(|one, next| one.record.row.line == next.record.row.line).rev().take(count)
                {
                    for listed in rows {
                        listed.division = Some(division);
                        listed.part.arm.into_iter().for_each(|arm| sums.add(arm, listed.part.figures, listed.typed));
                    }
                }
                self.all[division].sums = sums;
                self.head(DIVISION, line, at, &[]);
                self.close(DIVISION);
                (count, "above")
            }
        };
        if line.has_kind() {
            let (name, rows) = (typed::excerpt(line.name().unwrap_or_default()), words::count(count, "row", "rows"));
            let cause = format!("{name} is taken for the total of the {rows} {side} it, and is not counted again");
            self.remarks.push(line.record.fault(cause, ""));
        }
    }

    /// The row is a brigade, or a regiment of the open one. `named` is the formation whose name it bears.
    fn list(&mut self, line: &Line<'a>, name: &str, named: Option<usize>, habit: Habit) -> Result<(), Fault> {
        let corps =
            self.open[CORPS].ok_or_else(|| Fault::new("this brigade is in no corps", "Name its corps on this row."))?;
        let (record, mut parts) = (line.record, line.parts.clone());
        if parts.is_empty() {
            parts.push(Part { kind: Some(Arm::Infantry.name()), arm: None, figures: Figures::default() });
        }
        for (place, Part { kind, arm, figures: typed }) in parts.into_iter().enumerate() {
            let meant = arm.map_or(Ok(typed), |arm| typed.meant(arm, habit))?;
            self.in_guns.extend((meant != typed).then_some(record.row.line));
            let figures = meant.with_guns(self.spare_guns.take().unwrap_or_default());
            for formation in self.open.into_iter().flatten().chain([SHEET]) {
                self.all[formation].sums.add(arm.unwrap_or(Arm::Infantry), figures, typed);
            }
            self.since_total.add(arm.unwrap_or(Arm::Infantry), figures, typed);
            let whole = self.all[corps]
                .brigades
                .iter_mut()
                .rev()
                .take(limits::BRIGADES)
                .find(|it| Some(it.formation) == self.open[BRIGADE]);
            let is_first = whole.is_none();
            if let Some(whole) = whole.filter(|it| arm.is_some() && (it.part.arm == arm || arm == Some(Arm::Artillery)))
            {
                self.attached.extend((whole.part.arm != arm && figures.men > Some(0)).then_some(record.row.line));
                whole.part.figures.add(figures);
                continue;
            }
            // Regiments of another arm stand by themselves.
            let parent = self.open[BRIGADE].filter(|_| is_first);
            let formation = parent.or(named).unwrap_or_else(|| {
                self.all.push(Formation::default());
                self.all.len() - 1
            });
            [LEVELS[BRIGADE], OF_THE_ROW].into_iter().for_each(|keys| self.note_commander(formation, record, keys));
            let name = parent.and_then(|it| self.all[it].name).unwrap_or(name);
            let name =
                if place == 0 { name.into() } else { format!("{name} {}", words::capital(kind.unwrap_or_default())) };
            let (part, division) = (Part { kind, arm, figures }, self.open[DIVISION]);
            self.all[corps].brigades.push(Listed { name, record, part, typed, division, formation });
        }
        Ok(())
    }

    /// It may be of the rows since the last total, of any formation that it stands in, or of one that it names.
    fn total(&mut self, line: &Line<'a>, at: usize) {
        let mut formations: Vec<_> = self.open.into_iter().flatten().chain([SHEET]).collect();
        let so_far = formations.iter().map(|&formation| self.all[formation].sums);
        let so_far = so_far.chain([std::mem::take(&mut self.since_total)]).collect();
        // One that comes first may be all that names its corps.
        let corps = line.record.heading("corps").filter(|name| !typed::says_total(name) && line.is_total);
        if let Some(name) =
            corps.filter(|&name| self.open[ARMY].is_some_and(|it| self.all[it].names.get(name).is_none()))
        {
            formations.push(self.enter(CORPS, Some(name), line.record.row.line));
        }
        self.checks.push((at, Check::Total(so_far, formations)));
        let lowest = if self.open[BRIGADE].is_some() { BRIGADE } else { DIVISION };
        if line.arm_in_name().is_none() && self.open[lowest].is_some_and(|it| self.all[it].sums != Sums::default()) {
            self.close(lowest);
        }
    }

    fn check(&mut self, line: &Line<'a>, check: Check) -> Option<Fault> {
        match check {
            Check::Heading(formation) if self.all[formation].sums != Sums::default() => {
                totals::check(line, &[self.all[formation].sums], "its rows")
            }
            Check::Heading(formation) => {
                let armies = self.all[SHEET].members.iter().chain([&SHEET]).map(|&it| self.all[it].sums);
                totals::check(line, &armies.collect::<Vec<_>>(), "")?;
                let cause =
                    format!("{} has no brigade under it, and is left out", typed::excerpt(self.all[formation].name?));
                self.remarks.push(line.record.fault(cause, "Give each brigade a row."));
                None
            }
            Check::Total(mut sums, mut formations) => {
                for label in line.labels().map(typed::without_total) {
                    let named = formations.iter().filter_map(|&formation| self.all[formation].names.get(&label));
                    formations.extend(named.collect::<Vec<_>>());
                }
                sums.extend(formations.into_iter().map(|formation| self.all[formation].sums));
                totals::check(line, &sums, "the rows above")
            }
        }
    }

    /// Each army. A heading with nothing under it is a note.
    pub fn trees(&self) -> Vec<Node> {
        let corps =
            |&id: &usize| self.tree(id, "brigades", self.all[id].brigades.iter().map(|it| self.brigade(it)).collect());
        let army = |&id: &usize| self.tree(id, "corps", self.all[id].members.iter().filter_map(corps).collect());
        self.all[SHEET].members.iter().filter_map(army).collect()
    }

    fn tree(&self, id: usize, key: &'static str, members: Vec<Node>) -> Option<Node> {
        let line = self.all[id].line;
        (!members.is_empty()).then(|| Node::mapping(line, self.named(id).chain([(key, Node::list(line, members))])))
    }

    fn named(&self, id: usize) -> impl Iterator<Item = (&'static str, Node)> {
        let Formation { name, line, commander, .. } = &self.all[id];
        let commander = ("commander", Node::mapping(*line, commander.iter().cloned()));
        name.map(|name| ("name", Node::text(*line, name))).into_iter().chain([commander])
    }

    fn brigade(&self, listed: &Listed<'_>) -> Node {
        let (record, Figures { men, full, guns, full_guns, .. }) = (listed.record, listed.part.figures);
        let figures = [("men", men), ("full", full), ("guns", guns), ("full_guns", full_guns)];
        let figures = record.nodes(figures.map(|(key, figure)| (key, figure.map(|it| it.to_string()))));
        // People keep all sorts of things under Type, such as light, militia or 12-pounder.
        let weight = record.value("type").and_then(|text| words_of(text).iter().find_map(|word| Weight::named(word)));
        let quality =
            [record.value("type"), listed.part.kind].into_iter().flatten().find(|it| quality_named(it).is_some());
        let texts = record.nodes([
            ("name", Some(listed.name.as_str())),
            ("arm", listed.part.kind.or(Some(""))),
            ("type", weight.map(Weight::name)),
            ("quality", quality),
        ]);
        let commander = self.named(listed.formation).filter(|(key, _)| *key == "commander");
        let division = listed.division.map(|id| ("division", Node::mapping(record.row.line, self.named(id))));
        let entries = texts.chain(figures).chain(record.entries(&["state", "grades"])).chain(commander).chain(division);
        Node::mapping(record.row.line, entries)
    }
}
