//! Spreadsheets, as text or as workbooks, in rows that know their line.

mod delimited;
mod excel;
mod open_document;
mod screen;
mod table;
mod workbook;
mod write;

pub use screen::Spread;
pub use table::{Column, Record, Table};
pub use write::{Cell, Format, Page};

use super::{Source, archive, limits};
use crate::fault::{Fault, Result, refuse};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The line of the file, or the row's number in a workbook.
    pub line: usize,
    /// From the first column on, without spaces at their ends. Rows need not be of one length.
    pub cells: Vec<String>,
}

impl Row {
    /// Empty past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn is_blank(&self) -> bool {
        self.filled().next().is_none()
    }
}

/// One worksheet as it looks on screen, blank rows and all.
#[derive(Default)]
pub struct Sheet {
    pub rows: Vec<Row>,
    /// Empty for a text file.
    tab: String,
    /// The name on its tab, and its page header, where the writer has chosen them.
    pub titles: Vec<String>,
    /// "row 4, which is struck out".
    pub left_out: Vec<String>,
    /// With the cells of the columns that are shown.
    hidden_rows: Vec<Row>,
    /// Each cell of a hidden column, with its line and its column's letters.
    in_hidden_columns: Vec<(usize, String, String)>,
    /// What may change the meaning of a row, but is in none of its cells.
    pub doubts: Vec<Fault>,
    /// So a comma in a number may have split it in two.
    by_commas: bool,
}

/// Every worksheet that is neither hidden nor empty.
pub fn read_all(source: &Source, spread: Spread) -> Result<Vec<Sheet>> {
    let all = if is_workbook(source) { workbook::read(source, spread)? } else { vec![delimited::read(source)?] };
    let (empty, mut sheets): (Vec<_>, Vec<_>) = all.into_iter().partition(|sheet| sheet.rows.iter().all(Row::is_blank));
    let left_out: Vec<_> = empty.into_iter().flat_map(|sheet| sheet.left_out).collect();
    let Some(last) = sheets.last_mut() else {
        let but = left_out.first().map(|first| format!(" but for {first}")).unwrap_or_default();
        let cure = "Check that it is the right file, and was saved.";
        return source.refuse(format!("the file is empty{but}"), cure);
    };
    last.left_out.extend(left_out);
    Ok(sheets)
}

/// By its first bytes, whatever it is called.
pub fn is_workbook(source: &Source) -> bool {
    source.bytes.starts_with(archive::ZIP) || source.bytes.starts_with(archive::OLD)
}

/// Whether a file that may be YAML or a sheet is a sheet: by its ending, or else by a heading for corps.
pub fn is_sheet(source: &Source) -> bool {
    is_sheet_with(source, "corps")
}

/// The same, by another heading.
pub fn is_sheet_with(source: &Source, heading: &str) -> bool {
    match source.extension().as_str() {
        _ if is_workbook(source) => true,
        "csv" | "tsv" | "tab" => true,
        "yaml" | "yml" | "json" => false,
        _ => source.text().is_ok_and(|text| delimited::has_heading(&text, heading)),
    }
}

/// What one file's cells have come to so far.
#[derive(Default)]
struct Budget {
    cells: usize,
    bytes: usize,
}

impl Budget {
    fn spend(&mut self, cells: usize, bytes: usize) -> Result<(), Fault> {
        (self.cells, self.bytes) = (self.cells.saturating_add(cells), self.bytes.saturating_add(bytes));
        let cure = "Copy just the table into a new sheet, and save that.";
        if self.cells > limits::SHEET_CELLS {
            refuse(limits::more_than(limits::SHEET_CELLS, "cells"), cure)
        } else if self.bytes > limits::TEXT_BYTES {
            let limit = limits::megabytes(limits::TEXT_BYTES);
            refuse(format!("the cells hold more than {limit} of text, which is the limit"), cure)
        } else {
            Ok(())
        }
    }
}

/// Whether a spreadsheet would take the text for a formula, or would once it had dropped a leading apostrophe.
fn looks_like_a_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

#[cfg(test)]
mod tests;
