//! A table out to CSV or to a workbook. Text stays text: none of it can become a formula.

use rust_xlsxwriter::{self as xlsx, DocProperties, ExcelDateTime, Workbook, XlsxError};

use super::looks_like_a_formula;
use crate::fault::{Fault, Result};

#[derive(Clone, Debug)]
pub enum Cell {
    Text(String),
    /// In bold.
    Heading(&'static str),
    Number(u32),
    Empty,
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        if text.is_empty() { Self::Empty } else { Self::Text(text.to_owned()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Csv,
    Tsv,
    Xlsx,
}

impl Format {
    pub fn of_ending(ending: &str) -> Option<Self> {
        let endings = [("csv", Self::Csv), ("tsv", Self::Tsv), ("xlsx", Self::Xlsx)];
        endings.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(ending)).map(|(_, format)| format)
    }
}

pub struct Page {
    /// The worksheet's name.
    pub title: &'static str,
    pub rows: Vec<Vec<Cell>>,
}

impl Page {
    pub fn write(&self, format: Format) -> Result<Vec<u8>> {
        let written = match format {
            Format::Csv => self.delimited(b',').map_err(|error| error.to_string()),
            Format::Tsv => self.delimited(b'\t').map_err(|error| error.to_string()),
            Format::Xlsx => self.workbook().map_err(|error| error.to_string()),
        };
        written.map_err(|why| Fault::new(format!("the sheet cannot be made: {why}"), "Try another format.").into())
    }

    fn delimited(&self, separator: u8) -> std::io::Result<Vec<u8>> {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut writer = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        for row in &self.rows {
            writer.write_record((0..width).map(|column| match row.get(column) {
                Some(Cell::Text(text)) if looks_like_a_formula(text) => format!("'{text}"),
                Some(Cell::Text(text)) => text.clone(),
                Some(Cell::Heading(text)) => (*text).to_owned(),
                Some(Cell::Number(number)) => number.to_string(),
                Some(Cell::Empty) | None => String::new(),
            }))?;
        }
        let bytes = writer.into_inner().map_err(csv::IntoInnerError::into_error)?;
        // Without the mark, Excel takes accents for its own old encoding.
        Ok(if bytes.is_ascii() { bytes } else { ["\u{feff}".as_bytes(), &bytes].concat() })
    }

    fn workbook(&self) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        // With a fixed date, the same table is always the same file.
        workbook.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
        let sheet = workbook.add_worksheet().set_name(self.title)?;
        let (bold, as_text) = (xlsx::Format::new().set_bold(), xlsx::Format::new().set_num_format("@"));
        for (row, cells) in (0..).zip(&self.rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Text(text) => sheet.write_string_with_format(row, column, text, &as_text)?,
                    Cell::Heading(text) => sheet.write_string_with_format(row, column, *text, &bold)?,
                    Cell::Number(number) => sheet.write_number(row, column, *number)?,
                    Cell::Empty => continue,
                };
            }
        }
        sheet.autofit();
        workbook.save_to_buffer()
    }
}
