//! A scenario's text with its paths changed to those of the copies.

use std::collections::BTreeMap;

use crate::files::{
    Source,
    yaml::{self, Document, Node, Value},
};

/// For each line, the paths written on it and what each becomes.
type Moves = BTreeMap<usize, Vec<(String, String)>>;

/// The umpire's own text, comments and all, if changing the paths in place gives the right tree. Otherwise, as when a
/// path is folded over two lines, the tree written afresh.
pub fn relinked(text: &str, document: &Document, moves: &Moves) -> String {
    if moves.is_empty() {
        return text.to_owned();
    }
    let wanted = yaml::write(&moved(document.root().node(), moves));
    let edit = |(place, line): (usize, &str)| {
        let paths = moves.get(&(place + 1)).into_iter().flatten();
        paths.fold(line.to_owned(), |line, (old, new)| line.replacen(old, new, 1))
    };
    let edited: String = text.split_inclusive('\n').enumerate().map(edit).collect();
    let reread = Document::parse(&Source::new("", edited.as_str()));
    if reread.is_ok_and(|document| yaml::write(document.root().node()) == wanted) { edited } else { wanted }
}

fn moved(node: &Node, moves: &Moves) -> Node {
    let entry = |(key, value): &(Node, Node)| {
        let is_path = key.as_text().is_some_and(|key| {
            matches!(
                crate::names::key(key).as_str(),
                "map" | "boards" | "orderofbattle" | "game" | "tablegame" | "to" | "picture" | "file"
            )
        });
        let mut paths = moves.get(&value.line).into_iter().flatten();
        match paths.find(|(old, _)| is_path && value.as_text() == Some(old)) {
            Some((_, new)) => (key.clone(), Node::text(value.line, new)),
            None => (key.clone(), moved(value, moves)),
        }
    };
    match &node.value {
        Value::Text(..) => node.clone(),
        Value::List(items) => Node::list(node.line, items.iter().map(|item| moved(item, moves))),
        Value::Mapping(entries) => Node { line: node.line, value: Value::Mapping(entries.iter().map(entry).collect()) },
    }
}
