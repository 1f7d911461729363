//! A file of orders that is not a mail: text, YAML, a spreadsheet, a web page or a Word document.

use std::io::{Cursor, Read};

use super::{Line, Page, html, quoting, table, yaml};
use crate::{
    fault::{Fault, Result},
    input::{Source, limits, sheet},
};

/// The new text of one letter: some thousands of orders.
pub const LETTER_BYTES: usize = limits::MEGABYTE;
/// Keeps the cost of reading a line from growing with the letter.
const LINE_LETTERS: usize = 10_000;

pub fn pages(source: &Source) -> Result<Vec<Page>> {
    if let Some(document) = word_document(source)? {
        return Ok(vec![page(&source.name, table::unfold_text(numbered(&html::text_of_word(&document))))?]);
    }
    if sheet::is_workbook(source) || matches!(source.extension().as_str(), "csv" | "tsv" | "tab") {
        let sheets = sheet::read_all(source)?;
        return sheets.into_iter().map(|sheet| page(&source.name, table::unfold(sheet.rows))).collect();
    }
    source.no_larger_than(limits::TEXT_BYTES)?;
    let text = source.text()?;
    match source.extension().as_str() {
        "yaml" | "yml" | "json" => {
            Ok(vec![page(&source.name, yaml::lines(&Source::new(&source.name, tidied(&text)))?)?])
        }
        "html" | "htm" => new_text(&source.name, numbered(&html::text(&text))).map(|(page, _)| vec![page]),
        _ => new_text(&source.name, numbered(&text)).map(|(page, _)| vec![page]),
    }
}

/// YAML that was pasted from a chat or a web page has a fence around it, and spaces that do not break.
fn tidied(text: &str) -> String {
    let lines = text.lines().map(|line| if line.starts_with("```") { "" } else { line });
    crate::words::join(lines, "\n").replace('\u{a0}', " ")
}

pub fn numbered(text: &str) -> Vec<Line> {
    (1..).zip(text.lines()).map(|(number, text)| Line { number, text: text.to_owned() }).collect()
}

/// The writer's own lines, and the mail that he has put beneath them, if it is there unquoted.
pub fn new_text(name: &str, lines: Vec<Line>) -> Result<(Page, Option<quoting::Original>)> {
    let quoting::Reply { new, signature, quotes, original } = quoting::split(lines);
    Ok((Page { unread: signature, quotes, ..page(name, table::unfold_text(new))? }, original))
}

fn page(name: &str, lines: Vec<Line>) -> Result<Page> {
    if lines.iter().map(|line| line.text.len() + 1).sum::<usize>() > LETTER_BYTES {
        let cause = format!("the letter is longer than {}, which is the limit", limits::megabytes(LETTER_BYTES));
        return Err(Fault::new(cause, "Check that it is the right file.").in_file(name).into());
    }
    if let Some(line) = lines.iter().find(|line| line.text.chars().count() > LINE_LETTERS) {
        let cause = limits::more_than(LINE_LETTERS, "letters on the line");
        return Err(Fault::new(cause, "Give each corps a line of its own.").at(name, line.number).into());
    }
    Ok(Page { name: name.to_owned(), lines, ..Page::default() })
}

/// The XML of a `.docx`. None for any other file.
fn word_document(source: &Source) -> Result<Option<String>> {
    if source.extension() != "docx" {
        return Ok(None);
    }
    let unreadable = || source.fault("this Word document cannot be read", "Put the orders in the mail itself.");
    let mut archive = zip::ZipArchive::new(Cursor::new(&source.bytes)).map_err(|_| unreadable())?;
    let part = archive.by_name("word/document.xml").map_err(|_| unreadable())?;
    let mut xml = String::new();
    part.take(limits::TEXT_BYTES as u64 + 1).read_to_string(&mut xml).map_err(|_| unreadable())?;
    let unpacked = Source::new(&source.name, xml);
    unpacked.no_larger_than(limits::TEXT_BYTES)?;
    unpacked.text().map(Some)
}
