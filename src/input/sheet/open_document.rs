//! LibreOffice's own workbooks.

use std::io::Cursor;

use calamine::{Data, DataRef, Ods, Reader};

use super::{
    Budget, Sheet,
    workbook::{damaged, put, shown, text},
};
use crate::{
    fault::Fault,
    input::xml::{self, Piece},
};

/// The part that holds the cells.
pub const CONTENT: &str = "content.xml";

pub fn read(bytes: &[u8], content: &str) -> Result<Vec<Sheet>, Fault> {
    measure(content).map_err(|fault| Fault { line: None, ..fault })?;
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut sheets, mut budget) = (Vec::new(), Budget::default());
    for name in shown(workbook.sheets_metadata())? {
        let range = workbook.worksheet_range(&name).map_err(damaged)?;
        let ((top, left), mut rows) = (range.start().unwrap_or_default(), Vec::new());
        for (row, column, value) in range.used_cells() {
            let text = if let Data::Float(number) = value { text(&DataRef::Float(*number)) } else { value.to_string() };
            put(&mut rows, (top as usize + row, left as usize + column), text.trim().to_owned(), &mut budget)?;
        }
        sheets.push(Sheet { rows, by_commas: false });
    }
    Ok(sheets)
}

/// A row or a cell may say that it is repeated a million times, and the library would make every copy.
fn measure(content: &str) -> Result<(), Fault> {
    let (mut budget, mut paid_for) = (Budget::default(), 0_usize);
    // How far the rows and cells have come, how often the latest of each repeats, and the widest row in use.
    let (mut rows, mut row_repeats, mut columns, mut repeats, mut width) = (0_usize, 1, 0_usize, 1, 0);
    xml::read(content, |piece| {
        let bytes = match piece {
            Piece::Open(element) => match element.name() {
                "table:table" => {
                    (rows, columns, width, paid_for) = (0, 0, 0, 0);
                    0
                }
                "table:table-row" => {
                    row_repeats = element.number("table:number-rows-repeated").unwrap_or(1_usize).max(1);
                    (rows, columns) = (rows.saturating_add(row_repeats), 0);
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    repeats = element.number("table:number-columns-repeated").unwrap_or(1_usize).max(1);
                    columns = columns.saturating_add(repeats);
                    let has_value = HOLDS_A_VALUE.iter().any(|key| element.get(key).is_some());
                    if has_value { element.size().saturating_sub(USUAL_ATTRIBUTES).max(1) } else { 0 }
                }
                "text:s" => element.number("text:c").unwrap_or(1),
                _ => 0,
            },
            Piece::Text(text) => text.trim().len(),
            Piece::Close(_) => 0,
        };
        if bytes == 0 {
            return Ok(());
        }
        width = width.max(columns);
        let area = rows.saturating_mul(width);
        let more = area.saturating_sub(std::mem::replace(&mut paid_for, area));
        budget.spend(more, bytes.saturating_mul(repeats).saturating_mul(row_repeats))
    })
}

const HOLDS_A_VALUE: [&str; 7] = [
    "office:value-type",
    "office:value",
    "office:string-value",
    "office:date-value",
    "office:time-value",
    "office:boolean-value",
    "table:formula",
];
/// What a cell's attributes take when they hold no text of note.
const USUAL_ATTRIBUTES: usize = 150;
