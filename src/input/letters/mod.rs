//! Letters of orders, as players write and mail them.
//!
//! [`open`] turns any file into pages of plain lines, and [`read`] reads those by the grammar.

mod file;
mod grammar;
mod html;
mod mail;
mod quoting;
mod table;
mod yaml;

pub use grammar::{Dating, OrderReader, Reading, Sentence, armies_named, army_label, date_in_subject, day_of, read};
pub use mail::Cover;
use serde::Serialize;

use super::Source;
use crate::fault::{Fault, Result};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Line {
    /// In a mail, counted from the first line of its text.
    #[serde(rename = "line")]
    pub number: usize,
    pub text: String,
}

/// A file, the text of a mail, or an attachment.
#[derive(Clone, Debug, Default)]
pub struct Page {
    /// As messages name it.
    pub name: String,
    pub lines: Vec<Line>,
    /// What cannot hold orders but is not quoted either: a signature, or the name of an attached PDF.
    pub unread: Vec<Line>,
    /// Some of it was left out as quoted from an earlier mail.
    pub quotes: bool,
    /// What keeps it from being taken unasked, whatever its lines say.
    pub doubts: Vec<Fault>,
}

/// One letter: a file, or one mail of a mailbox.
#[derive(Clone, Debug)]
pub struct Envelope {
    /// As it came, for the archive.
    pub source: Source,
    pub pages: Result<Vec<Page>>,
    /// None unless it is a mail.
    pub cover: Option<Cover>,
    /// The mails that it passes on.
    pub forwarded: Vec<Envelope>,
}

/// The letters in a file. Only a mailbox holds more than one.
pub fn open(source: &Source) -> Vec<Envelope> {
    mail::open(source).unwrap_or_else(|| {
        vec![Envelope { source: source.clone(), pages: file::pages(source), cover: None, forwarded: Vec::new() }]
    })
}
