//! Building a tree to write out.

use std::fmt::Display;

use super::{Node, Value};

/// A mapping under construction. What is empty is left out of it.
#[derive(Default)]
pub struct Outline(Vec<(Node, Node)>);

impl Node {
    /// A value that comes from no file.
    pub fn of(text: impl Display) -> Self {
        Self::text(0, &text.to_string())
    }
}

impl Outline {
    pub fn node(mut self, key: impl Display, node: impl Into<Node>) -> Self {
        let node = node.into();
        let is_empty = match &node.value {
            Value::Text(text, _) => text.is_empty(),
            Value::List(items) => items.is_empty(),
            Value::Mapping(entries) => entries.is_empty(),
        };
        if !is_empty {
            self.0.push((Node::of(key), node));
        }
        self
    }

    pub fn text(self, key: &str, text: impl Display) -> Self {
        self.node(key, Node::of(text))
    }

    pub fn maybe(self, key: &str, text: Option<impl Display>) -> Self {
        self.text(key, text.map(|text| text.to_string()).unwrap_or_default())
    }

    /// Left out if it has the usual value.
    pub fn unless<T: Display + PartialEq>(self, key: &str, value: T, usual: T) -> Self {
        self.maybe(key, (value != usual).then_some(value))
    }

    pub fn flag(self, key: &str, is_on: bool) -> Self {
        self.unless(key, is_on, false)
    }

    pub fn list(self, key: &str, items: impl IntoIterator<Item = Node>) -> Self {
        self.node(key, Node::list(0, items))
    }

    pub fn mapping(self, key: &str, entries: impl IntoIterator<Item = (impl Display, Node)>) -> Self {
        self.node(key, entries.into_iter().fold(Self::default(), |outline, (key, node)| outline.node(key, node)))
    }

    /// For a thing whose short form is its first value alone.
    pub fn or_short(mut self) -> Node {
        if self.0.len() == 1 { self.0.remove(0).1 } else { self.into() }
    }
}

impl From<Outline> for Node {
    fn from(outline: Outline) -> Self {
        Self { line: 0, value: Value::Mapping(outline.0.into()) }
    }
}
