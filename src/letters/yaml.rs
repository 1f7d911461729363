//! Orders in YAML or JSON, laid out as the lines that a player would have typed.

use super::{Line, table::Column};
use crate::{
    fault::Result,
    files::{
        Source, limits,
        yaml::{Document, Node, Value},
    },
    names,
};

pub fn lines(source: &Source) -> Result<Vec<Line>> {
    let document = Document::parse(source)?;
    let mut letter = Letter::default();
    letter.add(document.root().node());
    Ok(letter.lines)
}

#[derive(Default)]
struct Letter {
    lines: Vec<Line>,
    /// Aliases can make a short file a long letter. Past the limit it will be refused, so no more is laid out.
    bytes: usize,
}

impl Letter {
    fn add(&mut self, node: &Node) {
        match &node.value {
            Value::Text(text, _) => {
                (node.line..).zip(text.lines()).for_each(|(line, text)| self.push(line, text.to_owned()));
            }
            Value::List(items) => items.iter().for_each(|item| self.add(item)),
            Value::Mapping(entries) if is_one_order(entries) => self.push(node.line, order(node)),
            Value::Mapping(entries) => {
                let (lists, others): (Vec<_>, Vec<_>) = entries.iter().partition(|(key, _)| holds_orders(key));
                // The date speaks for the orders, wherever it stands.
                for (key, value) in others {
                    self.push(key.line, format!("{}: {}", key.as_text().unwrap_or_default(), order(value)));
                }
                lists.into_iter().for_each(|(_, orders)| self.add(orders));
            }
        }
    }

    fn push(&mut self, number: usize, text: String) {
        if self.bytes <= limits::TEXT_BYTES {
            self.bytes += text.len() + 1;
            // An empty line keeps one entry from being read as more of the last.
            self.lines.extend([Line { number, text }, Line { number, text: String::new() }]);
        }
    }
}

fn holds_orders(key: &Node) -> bool {
    matches!(names::key(key.as_text().unwrap_or_default()).as_str(), "orders" | "corps")
}

/// A task comes after the march, whose places it would otherwise take for its own.
fn is_task(key: &str) -> bool {
    let tasks = "resupply draw opendepot convoy detach takeback rejoin cavalryrecce garrison garrisonwith besiege support \
        startat forced follow screen pursue blowthebridgeat repairthebridgeat marchtotheguns entrench";
    tasks.split(' ').any(|task| task == names::key(key))
}

/// `{corps: 4 French, order: move E5}`.
fn is_one_order(entries: &[(Node, Node)]) -> bool {
    let is_corps = |key: &Node| key.as_text().and_then(Column::headed) == Some(Column::Corps);
    entries.iter().any(|(key, value)| is_corps(key) && value.as_text().is_some())
}

fn order(node: &Node) -> String {
    let mut text = String::new();
    write_order(node, &mut text);
    text
}

fn write_order(node: &Node, text: &mut String) {
    if text.len() > super::file::LETTER_BYTES {
        return;
    }
    match &node.value {
        Value::Text(..) if node.is_blank() => {}
        Value::Text(words, _) => text.push_str(&words.trim().replace('\n', " ")),
        Value::List(items) => {
            for (place, item) in items.iter().enumerate() {
                text.push_str(if place == 0 { "" } else { ", " });
                write_order(item, text);
            }
        }
        Value::Mapping(entries) => {
            let keyed = entries.iter().map(|(key, value)| (key.as_text().unwrap_or_default(), value));
            let mut cells: Vec<_> = keyed.map(|(key, value)| (Column::headed(key), key, value)).collect();
            cells.sort_by_key(|&(column, key, _)| {
                column.unwrap_or(if is_task(key) { Column::Tasks } else { Column::Order })
            });
            // A convoy's own keys read as "3 days from A to B".
            if let Some(place) = cells.iter().position(|(_, key, _)| names::key(key) == "days") {
                text.push_str(&format!("{} days", order(cells.remove(place).2)));
            }
            for (column, key, value) in cells.into_iter().filter(|(.., value)| !value.is_blank()) {
                match column {
                    Some(column) => text.push_str(&column.phrase(&order(value))),
                    // `resupply: true` and `open_depot: yes` are their keys alone.
                    None => match order(value) {
                        yes if ["true", "yes"].contains(&yes.to_lowercase().as_str()) => {
                            text.push_str(&format!(" {key}"))
                        }
                        words => text.push_str(&format!(" {key} {words}")),
                    },
                }
            }
        }
    }
}
