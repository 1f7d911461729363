//! The tree itself. Sheets are turned into it too, so that one reader serves both.

use std::rc::Rc;

/// Cheap to copy, so that an alias costs no memory.
#[derive(Clone, Debug)]
pub struct Node {
    pub line: usize,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub enum Value {
    Text(Rc<str>, Style),
    List(Rc<[Node]>),
    /// Every key is text.
    Mapping(Rc<[(Node, Node)]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Unquoted, so `null` and `~` stand for nothing.
    Plain,
    Quoted,
    /// Under `|`, where each line of the text is a line of the file.
    Block,
}

impl Node {
    pub fn text(line: usize, text: &str) -> Self {
        Self { line, value: Value::Text(text.into(), Style::Quoted) }
    }

    pub fn list(line: usize, items: impl IntoIterator<Item = Self>) -> Self {
        Self { line, value: Value::List(items.into_iter().collect()) }
    }

    pub fn mapping<'a>(line: usize, entries: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        let entries = entries.into_iter().map(|(key, value)| (Self::text(value.line, key), value));
        Self { line, value: Value::Mapping(entries.collect()) }
    }

    pub fn as_text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text, _) => Some(text),
            _ => None,
        }
    }

    pub fn is_blank(&self) -> bool {
        match &self.value {
            Value::Text(text, style) => {
                text.trim().is_empty() || (*style == Style::Plain && matches!(&**text, "~" | "null"))
            }
            _ => false,
        }
    }
}
