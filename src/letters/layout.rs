//! Sets a web page or a Word document as lines: a row of a table is one line, with tabs between its cells.

use super::{Line, file::LETTER_BYTES};
use crate::files::typed;

/// Tables inside one another. Deeper ones are read as paragraphs.
const DEEPEST_TABLE: usize = 20;
/// Columns that one cell may span.
const WIDEST_CELL: usize = 50;

#[derive(Clone, Default)]
struct Set {
    /// How deep in quoted mail it stands.
    depth: usize,
    text: String,
}

#[derive(Default)]
pub struct Layout {
    /// Those of the innermost open cell, or of the page.
    lines: Vec<Set>,
    line_is_open: bool,
    tables: Vec<Table>,
    too_deep: usize,
    /// What merged cells have added. Past the limit of a letter, no more is needed to have it refused.
    spread: usize,
    struck: Vec<String>,
    is_striking: bool,
}

#[derive(Default)]
struct Table {
    /// All that stands before the open row.
    before: Vec<Set>,
    cells: Vec<Vec<Set>>,
    open: Option<Span>,
    /// For each column, the cell above and how many more rows it covers.
    above: Vec<(Vec<Set>, usize)>,
}

#[derive(Clone, Copy)]
pub struct Span {
    pub columns: usize,
    pub rows: usize,
    /// It is the lower part of the cell above.
    pub continues: bool,
}

/// A page as its reader sees it.
#[derive(Default)]
pub struct Shown {
    /// Quoted mail starts with `>`.
    pub lines: Vec<Line>,
    /// Each run of words that is struck out, as the receipt tells of it.
    pub struck: Vec<String>,
}

impl Layout {
    pub fn write(&mut self, text: &str, depth: usize) {
        for letter in text.chars() {
            let is_space = letter.is_ascii_whitespace() && letter != '\t';
            self.is_striking &= is_space;
            if !self.line_is_open && !is_space {
                self.lines.push(Set { depth, text: String::new() });
                self.line_is_open = true;
            }
            match self.lines.last_mut().filter(|_| self.line_is_open) {
                Some(line) if !is_space => line.text.push(if letter == '\u{a0}' { ' ' } else { letter }),
                Some(line) if !line.text.ends_with([' ', '\t']) => line.text.push(' '),
                _ => {}
            }
        }
    }

    pub fn strike(&mut self, text: &str) {
        if !std::mem::replace(&mut self.is_striking, true) {
            self.struck.push(String::new());
        }
        self.struck.last_mut().into_iter().for_each(|struck| struck.push_str(text));
    }

    /// The next words start a line.
    pub fn end_block(&mut self) {
        (self.line_is_open, self.is_striking) = (false, false);
    }

    pub fn line_break(&mut self, depth: usize) {
        if !self.line_is_open {
            self.lines.push(Set { depth, text: String::new() });
        }
        self.end_block();
    }

    /// How many lines stand outside any table, for [`Self::insert`].
    pub fn length(&self) -> Option<usize> {
        self.tables.is_empty().then_some(self.lines.len())
    }

    pub fn insert(&mut self, place: usize, lines: &[String]) {
        let place = place.min(self.lines.len());
        let lines = lines.iter().take_while(|line| {
            self.spread += line.len();
            self.spread <= 2 * LETTER_BYTES
        });
        self.lines.splice(place..place, lines.map(|text| Set { depth: 0, text: text.clone() }));
    }

    pub fn open_table(&mut self) {
        self.end_block();
        match self.tables.len() {
            DEEPEST_TABLE => self.too_deep += 1,
            _ => self.tables.push(Table { before: std::mem::take(&mut self.lines), ..Table::default() }),
        }
    }

    pub fn open_cell(&mut self, span: Span) {
        self.end_cell();
        self.take_cells_from_above();
        if let Some(table) = self.tables.last_mut().filter(|_| self.too_deep == 0) {
            table.open = Some(span);
        }
    }

    fn take_cells_from_above(&mut self) {
        let Some(table) = self.tables.last_mut().filter(|_| self.too_deep == 0) else { return };
        while let Some((cell, rows @ 1..)) = table.above.get_mut(table.cells.len())
            && self.spread <= 2 * LETTER_BYTES
        {
            *rows -= 1;
            self.spread += size(cell);
            table.cells.push(cell.clone());
        }
    }

    fn end_cell(&mut self) {
        self.end_block();
        let Some(table) = self.tables.last_mut().filter(|_| self.too_deep == 0) else { return };
        let mut cell = std::mem::take(&mut self.lines);
        let Some(span) = table.open.take() else { return table.before.append(&mut cell) };
        let (column, has_room) = (table.cells.len(), self.spread <= 2 * LETTER_BYTES);
        if let Some((above, _)) = table.above.get(column).filter(|_| span.continues && has_room) {
            cell = above.clone();
            self.spread += size(&cell);
        }
        let columns = if has_room { span.columns.clamp(1, WIDEST_CELL) } else { 1 };
        self.spread += columns - 1;
        table.above.resize(table.above.len().max(column + columns), Default::default());
        for place in column..column + columns {
            table.above[place] = (cell.clone(), span.rows.saturating_sub(1));
            table.cells.push(std::mem::take(&mut cell));
        }
    }

    pub fn end_row(&mut self) {
        self.end_cell();
        if self.tables.last().is_some_and(|table| !table.cells.is_empty()) {
            self.take_cells_from_above();
        }
        let Some(table) = self.tables.last_mut().filter(|_| self.too_deep == 0) else { return };
        let cells = std::mem::take(&mut table.cells);
        let is_filled = |line: &&Set| !line.text.trim().is_empty();
        let filled = cells.iter().filter(|cell| cell.iter().any(|line| is_filled(&line))).count();
        // Mail programs put whole letters in tables, only to place them on the page.
        let frames = |cell: &Vec<Set>| {
            cell.iter().filter(is_filled).count() > 1
                && (filled == 1 || cell.iter().any(|line| line.text.contains(['\t', ':'])))
        };
        if cells.iter().any(frames) {
            return table.before.extend(cells.into_iter().flatten());
        }
        let text =
            |cell: &Vec<Set>| crate::words::join(cell.iter().filter(is_filled).map(|line| line.text.trim()), " ");
        let depth = cells.iter().flatten().find(is_filled).map(|line| line.depth);
        table.before.extend(depth.map(|depth| Set { depth, text: crate::words::join(cells.iter().map(text), "\t") }));
    }

    pub fn close_table(&mut self) {
        self.end_row();
        if self.too_deep > 0 {
            self.too_deep -= 1;
        } else if let Some(table) = self.tables.pop() {
            self.lines = table.before;
        }
    }

    pub fn finish(mut self) -> Shown {
        while !self.tables.is_empty() {
            self.close_table();
        }
        let line = |(number, set): (usize, Set)| Line {
            number,
            text: "> ".repeat(set.depth) + set.text.trim_end_matches(' ') + dashes(&set),
        };
        let struck = self.struck.iter().map(|text| typed::excerpt(text)).filter(|text| !text.is_empty());
        Shown {
            lines: (1..).zip(self.lines).map(line).collect(),
            struck: struck.map(|text| format!("\"{text}\", which is struck out")).collect(),
        }
    }
}

/// The dashes above a signature are told from a rule by the space after them.
fn dashes(line: &Set) -> &'static str {
    if line.text == "-- " { " " } else { "" }
}

fn size(cell: &[Set]) -> usize {
    1 + cell.iter().map(|line| line.text.len() + 1).sum::<usize>()
}
