//! Excel's workbooks.

mod looks;

use std::{collections::HashMap, io::Cursor};

use calamine::{Reader, Xlsx};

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

const WORKBOOK: &str = "xl/workbook.xml";

/// Cell by cell, because the range that a sheet claims may be vast.
pub fn read(bytes: &[u8], package: &mut Package, spread: Spread) -> Result<Vec<Sheet>, Fault> {
    let (mut workbook, mut budget) = (Xlsx::new(Cursor::new(bytes)).map_err(damaged)?, Budget::default());
    let (parts, formats) = (parts_by_tab(package)?, looks::Formats::read(package)?);
    let tabs = workbook.sheets_metadata().to_vec();
    each_tab(&tabs, |name| {
        let mut cells = workbook.worksheet_cells_reader(name).map_err(damaged)?;
        let mut rows = Vec::new();
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            put(&mut rows, (row as usize, column as usize), text(cell.get_value()), &mut budget)?;
        }
        let part = parts.get(name).ok_or_else(|| damaged(format!("the tab {name} is missing")))?;
        looks::read(package, part, &formats)?.show(name, rows, spread, &mut budget)
    })
}

fn parts_by_tab(package: &mut Package) -> Result<HashMap<String, String>, Fault> {
    let mut links: HashMap<_, _> = package.links(WORKBOOK)?.into_iter().map(|link| (link.id, link.part)).collect();
    let mut parts = HashMap::new();
    xml::read(&package.part(WORKBOOK)?, |piece| {
        if let Piece::Open(tab) = piece
            && xml::local(tab.name()) == "sheet"
        {
            parts.extend(tab.get("name").zip(tab.get_local("id").and_then(|id| links.remove(&id))));
        }
        Ok(())
    })?;
    Ok(parts)
}
