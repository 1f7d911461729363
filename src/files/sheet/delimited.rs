//! CSV and its kin, with whatever separator the spreadsheet chose.

use std::io::Cursor;

use csv_nose::{SampleSize, Sniffer};

use super::{Budget, Row, Sheet, looks_like_a_formula};
use crate::{
    fault::{Fault, Result},
    files::{Source, limits, typed},
};

/// A space, `~` or `#` is none: names and maps are full of them.
const SEPARATORS: [u8; 4] = *b"|,;\t";
/// How far down the headings may be.
const HEADING_ROWS: usize = 200;
/// How much is looked at to tell the separator.
const SAMPLE_BYTES: usize = 16 * 1024;

pub fn read(source: &Source) -> Result<Sheet> {
    source.no_larger_than(limits::TEXT_BYTES)?;
    let text = typed::unfenced(source.text()?);
    let declared = declared_separator(&text);
    let separator = declared.unwrap_or_else(|| likeliest_separator(&text));
    let mut budget = Budget::default();
    let cells = text.bytes().filter(|&byte| byte == separator || byte == b'\n').count();
    budget.spend(cells, 0).map_err(|fault| fault.in_file(&source.name))?;
    let text = tighten(&text, separator).map_err(|line| {
        Fault::new("a quotation mark opens here and never closes", "Close it, or take it out.").at(&source.name, line)
    })?;
    let (mut rows, mut line, mut counted) = (Vec::new(), 1, 0);
    for record in records(text.as_bytes(), separator).skip(usize::from(declared.is_some())) {
        // The reader's own count of lines leaves out the blank ones just before a record.
        let after_last = record.position().map_or(counted, |position| position.byte() as usize);
        let start = after_last + text.bytes().skip(after_last).take_while(|&byte| byte == b'\n').count();
        line += text.as_bytes()[counted..start].iter().filter(|&&byte| byte == b'\n').count();
        counted = start;
        rows.push(Row { line, cells: record.iter().map(|cell| unguarded(&String::from_utf8_lossy(cell))).collect() });
    }
    Ok(Sheet { rows, by_commas: separator == b',', ..Sheet::default() })
}

/// Whether one of the first lines has this word as one of several cells.
pub fn has_heading(text: &str, word: &str) -> bool {
    let is_separator = |sign: char| u8::try_from(sign).is_ok_and(|sign| SEPARATORS.contains(&sign));
    let lines = text.lines().take(HEADING_ROWS).filter(|line| line.contains(is_separator));
    lines.flat_map(|line| line.split(is_separator)).any(|cell| cell.trim_matches([' ', '"']).eq_ignore_ascii_case(word))
}

fn records(bytes: &[u8], separator: u8) -> impl Iterator<Item = csv::ByteRecord> {
    let reader = csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(bytes);
    // Bytes in memory, in rows of any length, give the reader nothing to fail on.
    reader.into_byte_records().map_while(Result::ok)
}

/// Excel's first line `sep=;`.
fn declared_separator(text: &str) -> Option<u8> {
    let (word, rest) = text.lines().next()?.trim_start_matches('"').split_at_checked(4)?;
    rest.bytes().next().filter(|sign| word.eq_ignore_ascii_case("sep=") && sign.is_ascii() && *sign != b'"')
}

fn likeliest_separator(text: &str) -> u8 {
    let sniffed = Sniffer::new().sample_size(SampleSize::Bytes(SAMPLE_BYTES)).sniff_reader(Cursor::new(text));
    sniffed.ok().map(|found| found.dialect.delimiter).filter(|sign| SEPARATORS.contains(sign)).unwrap_or(b',')
}

/// The text without the spaces that people type before a quoted cell, which the reader would take for the cell's start.
/// Or the line of a quotation mark that is never closed, after which the reader would take all the rest for one cell.
fn tighten(text: &str, separator: u8) -> Result<String, usize> {
    let mut tight = String::with_capacity(text.len());
    let (mut line, mut opened_on, mut may_open) = (1, None, true);
    for letter in text.chars() {
        match letter {
            // It may open again at once: that is a doubled mark, inside the cell.
            '"' if opened_on.is_some() => (opened_on, may_open) = (None, true),
            '"' if may_open => opened_on = Some(line),
            _ if opened_on.is_some() => {}
            _ if letter == '\n' || letter == char::from(separator) => may_open = true,
            ' ' if may_open && !tight.ends_with('"') => continue,
            _ => may_open = false,
        }
        line += usize::from(letter == '\n');
        tight.push(letter);
    }
    opened_on.map_or(Ok(tight), Err)
}

/// Without what keeps a spreadsheet from taking it for a formula or a number: `'=1` and `="007"`.
fn unguarded(cell: &str) -> String {
    let cell = cell.trim();
    let apostrophe = cell.strip_prefix('\'').filter(|text| looks_like_a_formula(text));
    apostrophe.or_else(|| cell.strip_prefix("=\"")?.strip_suffix('"')).unwrap_or(cell).to_owned()
}
