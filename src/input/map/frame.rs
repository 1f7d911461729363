//! Where on a sheet the map lies, among its title, its edge labels and its margins.

use std::ops::Range;

use super::read::SMALLEST_SIDE;
use crate::{
    fault::Fault,
    files::{sheet::Row, typed},
    ground::Square,
};

/// How far down a sheet the columns' labels may be.
const TITLE_ROWS: usize = 20;

pub struct Frame<'a> {
    pub title: Option<&'a str>,
    pub rows: Vec<&'a Row>,
    pub columns: Range<usize>,
    /// The line of the first thing below the map that was passed over.
    pub notes_from: Option<usize>,
}

impl<'a> Frame<'a> {
    /// `is_terrain` tells a square from a title.
    pub fn find(rows: &'a [Row], is_terrain: impl Fn(&str) -> bool) -> Result<Self, Fault> {
        let labelled =
            rows.iter().take(TITLE_ROWS).enumerate().find_map(|(place, row)| Some((place, column_labels(row)?)));
        let is_title = |row: &&Row| row.filled().count() <= 1 && !row.filled().any(&is_terrain);
        let top = match &labelled {
            Some((place, _)) => place + 1,
            None => rows.iter().take_while(is_title).count(),
        };
        let title = rows[..top].iter().filter(|row| column_labels(row).is_none()).find_map(|row| row.filled().next());
        let below: Vec<_> = rows[top..].iter().filter(|row| column_labels(row).is_none()).collect();
        let labels = labelled.map(|(_, columns)| columns);
        let mut frame =
            Self { title, columns: labels.clone().unwrap_or_else(|| span(&below)), rows: below, notes_from: None };
        let side = labels.as_ref().map_or(Some(frame.columns.start), |columns| columns.start.checked_sub(1));
        match side.filter(|&side| frame.rows.iter().filter(|row| row_label(row, side).is_some()).count() > 1) {
            Some(side) => frame.keep_numbered_rows(side)?,
            None if frame.is_filled_in() => frame.rows.retain(|row| !row.is_blank()),
            // Blank cells are open ground, and the sheet's own A1 is the map's.
            None if labels.is_none() => {
                let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
                frame = Self { title: None, rows: rows.iter().collect(), columns: 0..width, notes_from: None };
            }
            None => {}
        }
        Ok(frame)
    }

    /// Whether nearly every square has something in it, so that blank rows and margins are no part of the map.
    pub fn is_filled_in(&self) -> bool {
        let rows = self.rows.iter().filter(|row| !row.is_blank());
        let filled: usize = rows
            .clone()
            .map(|row| {
                row.cells.iter().take(self.columns.end).skip(self.columns.start).filter(|cell| !cell.is_empty()).count()
            })
            .sum();
        let (rows, columns) = (rows.count(), self.columns.len());
        rows.min(columns) >= SMALLEST_SIDE && filled * 4 >= rows * columns * 3
    }

    fn keep_numbered_rows(&mut self, side: usize) -> Result<(), Fault> {
        let end = self.rows.iter().rposition(|row| row_label(row, side).is_some()).map_or(0, |last| last + 1);
        self.notes_from = self.rows.drain(end..).find(|row| !row.is_blank()).map(|row| row.line);
        self.rows.retain(|row| !row.is_blank());
        if let Some((row, number)) =
            self.rows.iter().zip(1..).find(|&(row, number)| row_label(row, side) != Some(number))
        {
            let cure = "Number the rows 1, 2, 3 and so on from the north, leaving none out (rule 1.2).";
            return Err(Fault { line: Some(row.line), ..Fault::new(format!("this should be row {number}"), cure) });
        }
        self.columns.start = self.columns.start.max(side + 1);
        let last = self.columns.end.saturating_sub(1);
        if self.rows.iter().all(|row| row_label(row, last) == row_label(row, side)) {
            self.columns.end = last;
        }
        Ok(())
    }
}

/// The columns that are headed A, B, C or 1, 2, 3, with at most a corner cell before them.
fn column_labels(row: &Row) -> Option<Range<usize>> {
    let first = row.cells.iter().position(|cell| !cell.is_empty())?;
    let letters = |place: u16| Square::column_letters(place);
    let figures = |place: u16| (u32::from(place) + 1).to_string();
    let run = |start: usize, label: &dyn Fn(u16) -> String| {
        let cells = row.cells.iter().skip(start).zip(0..u16::MAX);
        start..start + cells.take_while(|(cell, place)| cell.eq_ignore_ascii_case(&label(*place))).count()
    };
    [first, first + 1]
        .into_iter()
        .flat_map(|start| [run(start, &letters), run(start, &figures)])
        .find(|run| run.len() >= 3)
}

fn row_label(row: &Row, column: usize) -> Option<u64> {
    typed::whole_number(row.cell(column))
}

/// From the first column that has anything in it to the last.
fn span(rows: &[&Row]) -> Range<usize> {
    let first = rows.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty())).min();
    let last = rows.iter().filter_map(|row| row.cells.iter().rposition(|cell| !cell.is_empty())).max();
    first.zip(last).map_or(0..0, |(first, last)| first..last + 1)
}
