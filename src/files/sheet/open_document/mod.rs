//! LibreOffice's own workbooks.

mod looks;

use std::io::Cursor;

use calamine::{Data, DataRef, Ods, Reader};

use super::{
    Budget, Sheet, Spread,
    workbook::{damaged, each_tab, put, text},
};
use crate::{
    fault::Fault,
    files::{
        archive::Package,
        xml::{self, Piece},
    },
};

/// The part that holds the cells.
pub const CONTENT: &str = "content.xml";

pub fn read(bytes: &[u8], package: &mut Package, spread: Spread) -> Result<Vec<Sheet>, Fault> {
    let content = package.part(CONTENT)?;
    measure(&content)?;
    let mut looks = looks::read(&package.part("styles.xml")?, &content)?;
    let (mut workbook, mut budget) = (Ods::new(Cursor::new(bytes)).map_err(damaged)?, Budget::default());
    let tabs = workbook.sheets_metadata().to_vec();
    each_tab(&tabs, |name| {
        let range = workbook.worksheet_range(name).map_err(damaged)?;
        let ((top, left), mut rows) = (range.start().unwrap_or_default(), Vec::new());
        for (row, column, value) in range.used_cells() {
            let text = match value {
                Data::Float(number) => text(&DataRef::Float(*number)),
                Data::DateTimeIso(time) => time.split('T').next().unwrap_or(time).to_owned(),
                _ => value.to_string(),
            };
            put(&mut rows, (top as usize + row, left as usize + column), text.trim().to_owned(), &mut budget)?;
        }
        looks.remove(name).unwrap_or_default().show(name, rows, spread, &mut budget)
    })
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
