//! A file of orders that is not a mail: text, YAML, a spreadsheet, a web page or a Word document.

use super::{Line, Page, html, layout::Shown, quoting, table, token, word, wrapping, yaml};
use crate::{
    fault::{Fault, Result},
    files::{
        Source, archive, limits,
        sheet::{self, Sheet, Spread},
        typed,
    },
};

/// The new text of one letter: some thousands of orders.
pub const LETTER_BYTES: usize = limits::MEGABYTE;
/// Keeps the cost of reading a line from growing with the letter.
const LINE_LETTERS: usize = 10_000;

pub fn pages(source: &Source) -> Result<Vec<Page>> {
    if source.bytes.starts_with(archive::OLD) {
        check_old_office(source)?;
    }
    if source.extension() == "docx" || (source.bytes.starts_with(archive::ZIP) && word::is_document(&source.bytes)) {
        return Ok(vec![word_page(source)?]);
    }
    if sheet::is_workbook(source) || matches!(source.extension().as_str(), "csv" | "tsv" | "tab") {
        return sheet::read_all(source, Spread::Down)?
            .into_iter()
            .map(|sheet| sheet_page(&source.name, sheet))
            .collect();
    }
    source.no_larger_than(limits::TEXT_BYTES)?;
    let text = source.text()?;
    let page = match source.extension().as_str() {
        "yaml" | "yml" | "json" => page(&source.name, yaml::lines(&Source::new(&source.name, tidied(&text)))?),
        "html" | "htm" => shown_text(&source.name, html::shown(&text), false),
        _ => new_text(&source.name, numbered(&text), false, false),
    };
    Ok(vec![page?])
}

/// Outlook, Word and Excel once shared one kind of file. The reader of sheets refuses the last.
fn check_old_office(source: &Source) -> Result<()> {
    let has_part = |name: &str| {
        let name: Vec<_> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
        source.bytes.windows(name.len()).any(|bytes| bytes == name)
    };
    let ending = source.extension();
    if ending == "msg" || has_part("__substg1.0_") {
        source.refuse("this is a mail in Outlook's own format", "In Outlook, use Save As and choose Text Only.")
    } else if ending.starts_with("doc") || has_part("WordDocument") {
        source.refuse("this is an old Word document, or one with a password", "Save it as .docx with no password.")
    } else {
        Ok(())
    }
}

fn word_page(source: &Source) -> Result<Page> {
    let document = word::read(&source.bytes).map_err(|fault| Fault { line: None, ..fault.in_file(&source.name) })?;
    let doubt = |note: &String| {
        let cause = format!("there is a comment or a footnote: \"{}\"", typed::excerpt(note));
        source.fault(cause, "If it is part of the orders, write it in the text.")
    };
    Ok(Page {
        unread: told(document.shown.struck),
        doubts: document.notes.iter().take(limits::FAULTS).map(doubt).collect(),
        ..page(&source.name, table::unfold_text(document.shown.lines))?
    })
}

/// The name of a tab and the page header stand over the rows as headings.
fn sheet_page(name: &str, sheet: Sheet) -> Result<Page> {
    let number = sheet.rows.iter().find(|row| !row.is_blank()).map_or(1, |row| row.line);
    let heading = |title: &String| Line { number, text: format!("{}:", title.trim_end_matches(':')) };
    Ok(Page {
        unread: told(sheet.left_out),
        doubts: sheet.doubts.into_iter().take(limits::FAULTS).map(|doubt| doubt.in_file(name)).collect(),
        is_sheet: true,
        ..page(name, sheet.titles.iter().map(heading).chain(table::unfold(sheet.rows)).collect())?
    })
}

fn told(left_out: Vec<String>) -> Vec<Line> {
    left_out.into_iter().map(|text| Line { number: 0, text }).collect()
}

/// YAML that was pasted from a chat or a web page has a fence around it, and spaces that do not break.
fn tidied(text: &str) -> String {
    let lines = text.lines().map(|line| if line.starts_with("```") { "" } else { line });
    crate::words::join(lines, "\n").replace('\u{a0}', " ")
}

pub fn numbered(text: &str) -> Vec<Line> {
    (1..).zip(text.lines()).map(|(number, text)| Line { number, text: text.to_owned() }).collect()
}

pub fn shown_text(name: &str, shown: Shown, is_reply: bool) -> Result<Page> {
    let mut page = new_text(name, shown.lines, is_reply, false)?;
    page.has_struck = !shown.struck.is_empty();
    page.unread.extend(told(shown.struck));
    Ok(page)
}

/// The writer's own lines, with what he quotes set apart. `is_wrapped` if a mail program may have broken them.
pub fn new_text(name: &str, lines: Vec<Line>, is_reply: bool, is_wrapped: bool) -> Result<Page> {
    let quoting::Reply { new, signature, quoted, seams } = quoting::split(wrapping::mend_routes(lines), is_reply);
    let new = if is_wrapped { wrapping::unwrap(new) } else { new };
    let unread = signature.into_iter().chain(quoted.iter().flat_map(quoting::Quote::told)).collect();
    Ok(Page { unread, quotes: !quoted.is_empty(), quoted, seams, ..page(name, table::unfold_text(new))? })
}

pub fn page(name: &str, mut lines: Vec<Line>) -> Result<Page> {
    if lines.iter().map(|line| line.text.len() + 1).sum::<usize>() > LETTER_BYTES {
        let cause = limits::past("the letter is longer than", LETTER_BYTES);
        return Err(Fault::new(cause, "Check that it is the right file.").in_file(name).into());
    }
    if let Some(line) = lines.iter().find(|line| line.text.chars().count() > LINE_LETTERS) {
        let cause = limits::more_than(LINE_LETTERS, "letters on the line");
        return Err(Fault::new(cause, "Give each order a line of its own.").at(name, line.number).into());
    }
    lines.iter_mut().for_each(|line| line.text = token::without(&line.text));
    Ok(Page { name: name.to_owned(), lines, ..Page::default() })
}
