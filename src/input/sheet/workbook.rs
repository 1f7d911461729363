//! Workbooks, measured before they are opened.

use std::{
    fmt::Display,
    io::{self, Cursor, Read},
};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::{Budget, Row, Sheet, open_document};
use crate::{
    fault::{Fault, Result},
    input::{Source, limits, typed},
};

pub const ZIP: &[u8] = b"PK\x03\x04";
/// Also how a workbook with a password begins.
pub const OLD_EXCEL: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn read(source: &Source) -> Result<Vec<Sheet>> {
    sheets(&source.bytes).map_err(|fault| fault.in_file(&source.name).into())
}

fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Fault> {
    if bytes.starts_with(OLD_EXCEL) {
        let cause = "this is an old Office file, or one with a password";
        return Err(Fault::new(cause, "Save it as .xlsx with no password, or as CSV."));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    measure(&mut archive)?;
    let Ok(content) = archive.by_name(open_document::CONTENT) else { return excel(bytes) };
    open_document::read(bytes, &io::read_to_string(content).map_err(damaged)?)
}

pub(super) fn damaged(error: impl Display) -> Fault {
    let cause = format!("this cannot be read as a workbook: {}", typed::excerpt(&error.to_string()));
    Fault::new(cause, "Open it in your spreadsheet, and save it again as .xlsx or CSV.")
}

/// Unpacks every part to nowhere, since the sizes that an archive declares need not be true.
fn measure(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Fault> {
    let cure = "Copy just the table into a new workbook, and save that.";
    if archive.len() > limits::ARCHIVE_PARTS {
        return Err(Fault::new(limits::more_than(limits::ARCHIVE_PARTS, "parts in the workbook"), cure));
    }
    let mut room = limits::UNPACKED_BYTES as u64;
    for place in 0..archive.len() {
        let part = archive.by_index(place).map_err(damaged)?;
        let is_styles = part.name_raw().to_ascii_lowercase().ends_with(b"styles.xml");
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?;
        if is_styles && size > limits::STYLES_BYTES as u64 {
            let limit = limits::megabytes(limits::STYLES_BYTES);
            return Err(Fault::new(format!("the workbook has more than {limit} of formats, which is the limit"), cure));
        }
        room = room.checked_sub(size).ok_or_else(|| {
            let limit = limits::megabytes(limits::UNPACKED_BYTES);
            Fault::new(format!("the workbook unpacks to more than {limit}, which is the limit"), cure)
        })?;
    }
    Ok(())
}

/// Cell by cell, because the range that a sheet claims may be vast.
fn excel(bytes: &[u8]) -> Result<Vec<Sheet>, Fault> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut budget) = (Vec::new(), Budget::default());
    for name in shown(workbook.sheets_metadata())? {
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        let mut rows = Vec::new();
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            put(&mut rows, (row as usize, column as usize), text(cell.get_value()), &mut budget)?;
        }
        sheets.push(Sheet { rows, by_commas: false });
    }
    Ok(sheets)
}

/// The names of the worksheets that the user sees.
pub(super) fn shown(sheets: &[calamine::Sheet]) -> Result<Vec<String>, Fault> {
    if sheets.len() > limits::WORKSHEETS {
        return Err(Fault::new(limits::more_than(limits::WORKSHEETS, "worksheets"), "Save the one that is wanted."));
    }
    let shown =
        sheets.iter().filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    Ok(shown.map(|sheet| sheet.name.clone()).collect())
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
        DataRef::DateTime(time) => {
            time.as_datetime().map_or_else(|| figures(time.as_f64()), |time| time.date().to_string())
        }
        DataRef::Error(error) => error.to_string(),
    }
}

/// A formula's result may be a hair off the whole number that the sheet shows. A true fraction never has just three
/// places, which would read as thousands.
fn figures(number: f64) -> String {
    let whole = number.round();
    let text = if (number - whole).abs() < 1e-6 { whole } else { number }.to_string();
    if text.split_once('.').is_some_and(|(_, places)| places.len() == 3) { text + "0" } else { text }
}
