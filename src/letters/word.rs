//! A Word document as it looks on screen, with its tracked changes accepted.

use std::collections::HashMap;

use super::layout::{Layout, Shown, Span};
use crate::{
    fault::Fault,
    files::{
        archive::Package,
        typed,
        xml::{self, Element, Piece, local},
    },
};

const KIND: &str = "Word document";
const DOCUMENT: &str = "word/document.xml";
/// How far back a style is followed through those that it is based on.
const DEEPEST_STYLE: usize = 20;
/// Word writes a text box twice, the second time as a fallback, and keeps the formats that a tracked change replaced.
const UNSEEN: &[&str] = &["Fallback", "rPrChange", "pPrChange", "tcPrChange", "trPrChange", "sectPrChange", "tabs"];

pub struct Document {
    pub shown: Shown,
    /// Comments and footnotes.
    pub notes: Vec<String>,
}

/// Whether text is struck out, and whether it is hidden. None where nothing is said.
#[derive(Clone, Copy, Default)]
struct Font([Option<bool>; 2]);

impl Font {
    fn take(&mut self, element: &Element) {
        match local(element.name()) {
            "strike" => self.0[0] = Some(element.is_on()),
            "dstrike" if element.is_on() => self.0[0] = Some(true),
            "vanish" => self.0[1] = Some(element.is_on()),
            _ => {}
        }
    }

    fn over(self, under: Self) -> Self {
        Self([self.0[0].or(under.0[0]), self.0[1].or(under.0[1])])
    }
}

/// Each with the one that it is based on.
#[derive(Default)]
struct Styles(HashMap<String, (Font, Option<String>)>);

impl Styles {
    fn read(part: &str) -> Result<Self, Fault> {
        let (mut styles, mut name) = (Self::default(), String::new());
        xml::read(part, |piece| {
            let Piece::Open(element) = piece else { return Ok(()) };
            match local(element.name()) {
                "style" => name = element.get_local("styleId").unwrap_or_default(),
                "basedOn" => styles.0.entry(name.clone()).or_default().1 = element.get_local("val"),
                _ => styles.0.entry(name.clone()).or_default().0.take(&element),
            }
            Ok(())
        })?;
        Ok(styles)
    }

    fn font(&self, element: &Element) -> Font {
        let first = element.get_local("val").and_then(|name| self.0.get(&name));
        let styles = std::iter::successors(first, |(_, base)| self.0.get(base.as_ref()?)).take(DEEPEST_STYLE);
        styles.fold(Font::default(), |font, &(under, _)| font.over(under))
    }
}

/// By what it holds, whatever it is called.
pub fn is_document(bytes: &[u8]) -> bool {
    zip::ZipArchive::new(std::io::Cursor::new(bytes)).is_ok_and(|archive| archive.index_for_name(DOCUMENT).is_some())
}

pub fn read(bytes: &[u8]) -> Result<Document, Fault> {
    let mut package = Package::open(bytes, KIND)?;
    let styles = Styles::read(&package.part("word/styles.xml")?)?;
    let (mut headers, mut notes) = (HashMap::new(), Vec::new());
    for link in package.links(DOCUMENT)? {
        let is_note = matches!(link.kind.as_str(), "comments" | "footnotes" | "endnotes");
        if is_note || matches!(link.kind.as_str(), "header" | "footer") {
            let lines = set(&package.part(&link.part)?, &styles, &HashMap::new())?.lines.into_iter();
            let lines = lines.map(|line| typed::one_line(&line.text)).filter(|text| !text.is_empty());
            if is_note { notes.extend(lines) } else { _ = headers.insert(link.id, lines.collect()) }
        }
    }
    Ok(Document { shown: set(&package.part(DOCUMENT)?, &styles, &headers)?, notes })
}

fn set(part: &str, styles: &Styles, headers: &HashMap<String, Vec<String>>) -> Result<Shown, Fault> {
    let mut reader = Reader::default();
    xml::read(part, |piece| {
        match piece {
            Piece::Open(element) if reader.unseen > 0 || UNSEEN.contains(&local(element.name())) => reader.unseen += 1,
            Piece::Close(_) if reader.unseen > 0 => reader.unseen -= 1,
            Piece::Open(element) => reader.open(&element, styles),
            Piece::Text(text) if reader.in_text => reader.write(text),
            Piece::Text(_) => {}
            Piece::Close(name) => reader.close(local(name), headers),
        }
        Ok(())
    })?;
    Ok(reader.layout.finish())
}

#[derive(Default)]
struct Reader {
    layout: Layout,
    /// How deep inside what is not shown, and inside what has been deleted or moved away.
    unseen: usize,
    deleted: usize,
    in_text: bool,
    /// Among the formats of a paragraph, or those of a row.
    in_formats: Option<Deletable>,
    row_is_deleted: bool,
    /// The paragraph's end has been deleted, so it runs on into the next.
    runs_on: bool,
    paragraph: Font,
    run: Font,
    cell: Option<Span>,
    /// Where the section begins, and the headers and footers that it names, by kind.
    section: usize,
    headers: Vec<(String, String)>,
    has_title_page: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Deletable {
    Paragraph,
    Row,
}

impl Reader {
    fn open(&mut self, element: &Element, styles: &Styles) {
        let number = || element.get_local("val").and_then(|number| number.parse().ok()).unwrap_or(1);
        let span = |columns| Span { columns, rows: 1, continues: false };
        match (local(element.name()), &mut self.cell) {
            ("tc", cell) => *cell = Some(span(1)),
            ("gridSpan", Some(cell)) => cell.columns = number(),
            ("vMerge", Some(cell)) => cell.continues = element.get_local("val").is_none_or(|kind| kind == "continue"),
            ("gridBefore", _) => self.layout.open_cell(span(number())),
            (name @ ("p" | "tbl"), cell) => {
                cell.take().into_iter().for_each(|span| self.layout.open_cell(span));
                if name == "tbl" {
                    self.layout.open_table();
                } else if !std::mem::take(&mut self.runs_on) {
                    self.layout.end_block();
                }
                self.paragraph = Font::default();
            }
            ("pPr", _) => self.in_formats = Some(Deletable::Paragraph),
            ("trPr", _) => self.in_formats = Some(Deletable::Row),
            ("del" | "moveFrom", _) => {
                self.deleted += 1;
                self.runs_on |= self.in_formats == Some(Deletable::Paragraph);
                self.row_is_deleted |= self.in_formats == Some(Deletable::Row);
            }
            ("pStyle", _) => self.paragraph = styles.font(element),
            ("r", _) => self.run = Font::default(),
            ("rStyle", _) => self.run = self.run.over(styles.font(element)),
            ("t" | "delText", _) => self.in_text = true,
            ("tab" | "ptab", _) => self.write("\t"),
            ("noBreakHyphen", _) => self.write("-"),
            // Word makes an arrow of a typed `-->`, in a font of symbols.
            ("sym", _) if matches!(element.get_local("char").as_deref(), Some("F0E0" | "F0E8")) => self.write("->"),
            ("sym", _) => self.write("\u{fffd}"),
            ("br" | "cr", _) if self.deleted == 0 => self.layout.line_break(0),
            ("headerReference" | "footerReference", _) => {
                self.headers.extend(element.get_local("type").zip(element.get_local("id")));
            }
            ("titlePg", _) => self.has_title_page = element.is_on(),
            _ => self.run.take(element),
        }
    }

    fn write(&mut self, text: &str) {
        match self.run.over(self.paragraph).0 {
            [_, Some(true)] => {}
            [struck, _] if struck == Some(true) || self.deleted > 0 || self.row_is_deleted => self.layout.strike(text),
            _ => self.layout.write(text, 0),
        }
    }

    fn close(&mut self, name: &str, headers: &HashMap<String, Vec<String>>) {
        self.in_text = false;
        match name {
            "pPr" | "trPr" => self.in_formats = None,
            "del" | "moveFrom" => self.deleted = self.deleted.saturating_sub(1),
            "p" if !self.runs_on => self.layout.end_block(),
            "tr" => {
                self.layout.end_row();
                self.row_is_deleted = false;
            }
            "tbl" => self.layout.close_table(),
            _ => {}
        }
        // A section is described at its end, and its header stands at its top.
        if matches!(name, "p" | "body") && !self.headers.is_empty() && self.layout.length().is_some() {
            let shown = if std::mem::take(&mut self.has_title_page) { "first" } else { "default" };
            let named = self.headers.drain(..).filter(|(kind, _)| kind == shown).take(2);
            let lines: Vec<_> = named.filter_map(|(_, id)| headers.get(&id)).flatten().take(20).cloned().collect();
            self.layout.insert(self.section, &lines);
            self.section = self.layout.length().unwrap_or(0);
        }
    }
}
