//! What all workbooks share: tabs, and values as they are shown.

use std::fmt::Display;

use calamine::{DataRef, ExcelDateTime, SheetType, SheetVisible};
use chrono::Datelike;

use super::{Budget, Row, Sheet, Spread, excel, open_document};
use crate::{
    fault::{Fault, Result, refuse},
    files::{
        Source,
        archive::{self, Package},
        limits,
    },
};

const KIND: &str = "workbook";

pub fn read(source: &Source, spread: Spread) -> Result<Vec<Sheet>> {
    sheets(&source.bytes, spread).map_err(|fault| Fault { line: None, ..fault.in_file(&source.name) }.into())
}

fn sheets(bytes: &[u8], spread: Spread) -> Result<Vec<Sheet>, Fault> {
    if bytes.starts_with(archive::OLD) {
        let cause = "this is an old Office file, or one with a password";
        return refuse(cause, "Save it as .xlsx with no password, or as CSV.");
    }
    let mut package = Package::open(bytes, KIND)?;
    match package.has(open_document::CONTENT) {
        true => open_document::read(bytes, &mut package, spread),
        false => excel::read(bytes, &mut package, spread),
    }
}

pub(super) fn damaged(error: impl Display) -> Fault {
    archive::damaged(KIND, error)
}

/// Reads each worksheet that the user sees. A hidden one has no rows, and says so.
pub(super) fn each_tab(
    tabs: &[calamine::Sheet],
    mut read: impl FnMut(&str) -> Result<Sheet, Fault>,
) -> Result<Vec<Sheet>, Fault> {
    if tabs.len() > limits::WORKSHEETS {
        return refuse(limits::more_than(limits::WORKSHEETS, "worksheets"), "Save the one that is wanted.");
    }
    let sheet = |tab: &calamine::Sheet| match tab.visible {
        SheetVisible::Visible => read(&tab.name),
        _ => Ok(Sheet { left_out: vec![format!("the tab {}, which is hidden", tab.name)], ..Sheet::default() }),
    };
    tabs.iter().filter(|tab| tab.typ == SheetType::WorkSheet).map(sheet).collect()
}

pub(super) fn put(
    rows: &mut Vec<Row>,
    (row, column): (usize, usize),
    text: String,
    budget: &mut Budget,
) -> Result<(), Fault> {
    if text.is_empty() {
        return Ok(());
    }
    budget.spend((row + 1).saturating_sub(rows.len()), text.len())?;
    rows.extend((rows.len()..=row).map(|place| Row { line: place + 1, cells: Vec::new() }));
    let cells = &mut rows[row].cells;
    budget.spend((column + 1).saturating_sub(cells.len()), 0)?;
    cells.resize(cells.len().max(column + 1), String::new());
    cells[column] = text;
    Ok(())
}

pub(super) fn text(value: &DataRef<'_>) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::SharedString(text) => text.trim().to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.trim().to_owned(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => figures(*number),
        DataRef::Bool(value) => value.to_string(),
        DataRef::DateTime(time) => when(time).unwrap_or_else(|| figures(time.as_f64())),
        DataRef::Error(error) => error.to_string(),
    }
}

fn when(cell: &ExcelDateTime) -> Option<String> {
    let (time, days) = (cell.as_datetime()?, cell.as_f64());
    if (0.0..1.0).contains(&days) {
        return Some(time.format("%H:%M").to_string());
    }
    // The library allows for Excel's false 29 February 1900. LibreOffice, which alone writes earlier dates, has none.
    let is_late = days < 0.0 && time.year() < 1900;
    Some(if is_late { time.date().pred_opt()? } else { time.date() }.to_string())
}

/// A formula's result may be a hair off the whole number that the sheet shows. A true fraction never has just three
/// places, which would read as thousands.
fn figures(number: f64) -> String {
    let whole = number.round();
    let text = if (number - whole).abs() < 1e-6 { whole } else { number }.to_string();
    if text.split_once('.').is_some_and(|(_, places)| places.len() == 3) { text + "0" } else { text }
}
