//! Spreadsheets, as text or as workbooks, in rows that know their line.

mod delimited;
mod open_document;
mod table;
mod workbook;
mod write;

pub use table::{Column, Record, Table};
pub use write::{Cell, Format, Page};

use super::{Source, limits};
use crate::fault::{Fault, Result};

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

/// One worksheet, blank rows and all.
pub struct Sheet {
    pub rows: Vec<Row>,
    /// So a comma in a number may have split it in two.
    by_commas: bool,
}

/// Every worksheet that is neither hidden nor empty.
pub fn read_all(source: &Source) -> Result<Vec<Sheet>> {
    let mut sheets = if is_workbook(source) { workbook::read(source)? } else { vec![delimited::read(source)?] };
    sheets.retain(|sheet| !sheet.rows.iter().all(Row::is_blank));
    if sheets.is_empty() {
        return Err(source.fault("the file is empty", "Check that it is the right file, and was saved.").into());
    }
    Ok(sheets)
}

/// By its first bytes, whatever it is called.
pub fn is_workbook(source: &Source) -> bool {
    source.bytes.starts_with(workbook::ZIP) || source.bytes.starts_with(workbook::OLD_EXCEL)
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
            Err(Fault::new(limits::more_than(limits::SHEET_CELLS, "cells"), cure))
        } else if self.bytes > limits::TEXT_BYTES {
            let limit = limits::megabytes(limits::TEXT_BYTES);
            Err(Fault::new(format!("the cells hold more than {limit} of text, which is the limit"), cure))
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
