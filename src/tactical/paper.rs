//! A quick reference or a roster as plain data, for one renderer to set as PDF or HTML.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Paper {
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Block {
    Heading {
        text: String,
    },
    Paragraph {
        text: String,
    },
    /// Each row has as many cells as the header.
    Table {
        header: Vec<String>,
        rows: Vec<Vec<String>>,
        /// Its cells are the squares of a map, to be ruled and all of one size.
        is_map: bool,
    },
}

impl Block {
    pub fn table<const N: usize>(header: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> Self {
        let rows = rows.into_iter().map(Vec::from).collect();
        Self::Table { header: header.map(String::from).into(), rows, is_map: false }
    }
}

impl Paper {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), blocks: Vec::new() }
    }

    pub fn heading(&mut self, text: impl Into<String>) {
        self.blocks.push(Block::Heading { text: text.into() });
    }

    pub fn paragraph(&mut self, text: impl Into<String>) {
        self.blocks.push(Block::Paragraph { text: text.into() });
    }

    pub fn table<const N: usize>(&mut self, header: [&str; N], rows: impl IntoIterator<Item = [String; N]>) {
        self.blocks.push(Block::table(header, rows));
    }

    pub fn table_of(&mut self, header: Vec<String>, rows: Vec<Vec<String>>) {
        self.blocks.push(Block::Table { header, rows, is_map: false });
    }
}

/// `+1`, `0` or `−2`.
pub fn with_sign(number: i32) -> String {
    if number == 0 { "0".into() } else { format!("{number:+}").replace('-', "−") }
}
