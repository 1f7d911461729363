//! From the parser's events to the tree, within the limits.

use std::{
    borrow::Cow,
    cell::Cell,
    collections::{HashMap, HashSet},
};

use saphyr_parser::{Event, Parser, ScalarStyle, ScanError};

use super::tree::{Node, Style, Value};
use crate::{
    fault::Fault,
    files::{limits, typed},
};

/// The key that brings in another mapping's entries.
const MERGE: &str = "<<";
/// In halves of a token.
const MOST_HELD: usize = 4 * limits::YAML_VALUES;

pub fn parse(text: &str) -> Result<Node, Fault> {
    let text = &*without_tab_indents(text);
    // The parser holds all that is between brackets in memory before it gives an event, so it is cut off in time.
    let held = Cell::new(0);
    let letters = text.chars().take_while(|&letter| {
        held.set(held.get() + half_tokens(letter));
        held.get() <= MOST_HELD
    });
    let mut builder = Builder::default();
    // A word processor or a web page leaves spaces that YAML does not take for spaces.
    for event in Parser::new_from_iter(letters.map(|letter| if HARD_SPACES.contains(&letter) { ' ' } else { letter })) {
        if held.replace(0) > MOST_HELD {
            return Err(too_many_values());
        }
        let (event, span) = event.map_err(|error| syntax_fault(text, &error))?;
        let line = span.start.line();
        builder.take(event, line).map_err(|fault| Fault { line: fault.line.or(Some(line)), ..fault })?;
    }
    Ok(builder.root.unwrap_or_else(|| Node::text(1, "")))
}

/// YAML forbids them, but they can mean only one thing in a file where no line starts with a space.
fn without_tab_indents(text: &str) -> Cow<'_, str> {
    if !text.contains("\n\t") || text.contains("\n ") {
        return text.into();
    }
    let parts = text.split_inclusive('\n').flat_map(|line| {
        let rest = line.trim_start_matches('\t');
        std::iter::repeat_n("  ", line.len() - rest.len()).chain([rest])
    });
    parts.collect::<String>().into()
}

/// Twice the most tokens that the parser can make of this letter and the text after it.
fn half_tokens(letter: char) -> usize {
    match letter {
        ':' | '?' => 10,
        ',' | '[' | ']' | '{' | '}' | '&' | '*' | '!' | '#' => 4,
        '"' | '\'' => 1,
        _ => 0,
    }
}

pub const HARD_SPACES: [char; 2] = ['\u{a0}', '\u{202f}'];

/// How much a node stands for, with its aliases written out.
#[derive(Clone, Copy, Default)]
struct Size {
    values: usize,
    bytes: usize,
    depth: usize,
}

/// A list or mapping that has begun.
struct Open {
    line: usize,
    anchor: usize,
    items: Vec<Node>,
    before: Size,
    depth: usize,
}

#[derive(Default)]
struct Builder {
    open: Vec<Open>,
    anchors: HashMap<usize, (Node, Size)>,
    total: Size,
    root: Option<Node>,
}

impl Builder {
    fn take(&mut self, event: Event<'_>, line: usize) -> Result<(), Fault> {
        match event {
            Event::Scalar(text, style, anchor, _) => {
                let style = match style {
                    ScalarStyle::Plain => Style::Plain,
                    ScalarStyle::Literal => Style::Block,
                    _ => Style::Quoted,
                };
                let size = Size { values: 1, bytes: text.len(), depth: 0 };
                self.spend(size)?;
                self.place(Node { line, value: Value::Text(text.into(), style) }, anchor, size)
            }
            Event::Alias(anchor) => {
                let (node, size) = self.anchors.get(&anchor).cloned().ok_or_else(|| {
                    Fault::new("this alias stands for something that holds it", "Write the value out.")
                })?;
                self.spend(size)?;
                self.place(node, 0, size)
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                let before = self.total;
                self.spend(Size { values: 1, bytes: 0, depth: 1 })?;
                self.open.push(Open { line, anchor, items: Vec::new(), before, depth: 0 });
                Ok(())
            }
            Event::SequenceEnd => self.close(|items| Ok(Value::List(items.into()))),
            Event::MappingEnd => self.close(mapping),
            _ => Ok(()),
        }
    }

    fn spend(&mut self, size: Size) -> Result<(), Fault> {
        self.total.values += size.values;
        self.total.bytes += size.bytes;
        if self.open.len() + size.depth > limits::YAML_DEPTH {
            Err(too_deep())
        } else if self.total.values > limits::YAML_VALUES || self.total.bytes > limits::TEXT_BYTES {
            Err(too_many_values())
        } else {
            Ok(())
        }
    }

    fn close(&mut self, value: impl FnOnce(Vec<Node>) -> Result<Value, Fault>) -> Result<(), Fault> {
        let Some(Open { line, anchor, items, before, depth }) = self.open.pop() else { return Ok(()) };
        let (values, bytes) = (self.total.values - before.values, self.total.bytes - before.bytes);
        self.place(Node { line, value: value(items)? }, anchor, Size { values, bytes, depth: depth + 1 })
    }

    fn place(&mut self, node: Node, anchor: usize, size: Size) -> Result<(), Fault> {
        if anchor != 0 {
            self.anchors.insert(anchor, (node.clone(), size));
        }
        match self.open.last_mut() {
            Some(parent) => {
                parent.depth = parent.depth.max(size.depth);
                parent.items.push(node);
            }
            None if node.is_blank() => {}
            None if self.root.is_none() => self.root = Some(node),
            None => {
                return Err(at(&node, "a second document begins here".into(), "Take out the line of three dashes."));
            }
        }
        Ok(())
    }
}

/// Pairs keys with values. A merged entry gives way to one written out, and to one merged before it.
fn mapping(items: Vec<Node>) -> Result<Value, Fault> {
    let (mut entries, mut merges) = (Vec::with_capacity(items.len() / 2), Vec::new());
    let mut lines = HashMap::new();
    for pair in items.chunks_exact(2) {
        let (key, value) = (&pair[0], &pair[1]);
        let name = key.as_text().ok_or_else(|| {
            at(key, "a list or mapping stands where a key should be".into(), "Put a name with brackets in quotes.")
        })?;
        if matches!(key.value, Value::Text(_, Style::Plain)) && name == MERGE {
            merges.extend(if let Value::List(several) = &value.value { several } else { &pair[1..] });
        } else if let Some(first) = lines.insert(name, key.line).filter(|_| !is_end_of_a_number(name, value)) {
            let cause = format!("{} is given twice", typed::excerpt(name));
            return Err(at(key, cause, "Keep one of them.").pointing(", first", first, ""));
        } else {
            entries.push((key.clone(), value.clone()));
        }
    }
    let mut taken: HashSet<_> = if merges.is_empty() { HashSet::new() } else { lines.into_keys().collect() };
    for merged in merges {
        let Value::Mapping(more) = &merged.value else {
            return Err(at(merged, format!("only a mapping can be merged with {MERGE}"), "Name one by its alias."));
        };
        entries.extend(more.iter().filter(|(key, _)| key.as_text().is_some_and(|key| taken.insert(key))).cloned());
    }
    Ok(Value::Mapping(entries.into()))
}

/// Between braces, the comma of `men: 4,000` ends the value and leaves `000` as a key. The walk explains that.
pub fn is_end_of_a_number(key: &str, value: &Node) -> bool {
    key.len() == 3 && key.bytes().all(|digit| digit.is_ascii_digit()) && value.is_blank()
}

fn at(node: &Node, cause: String, cure: &str) -> Fault {
    Fault { line: Some(node.line), ..Fault::new(cause, cure) }
}

fn too_deep() -> Fault {
    let cause = format!("lists and mappings are nested more than {} deep, which is the limit", limits::YAML_DEPTH);
    Fault::new(cause, "Check the brackets and the indentation.")
}

fn too_many_values() -> Fault {
    let cause = limits::more_than(limits::YAML_VALUES, "values, or too much text, once aliases are written out");
    Fault::new(cause, "Check that it is the right file, or divide it.")
}

fn syntax_fault(text: &str, error: &ScanError) -> Fault {
    let line = error.marker().line().clamp(1, text.lines().count().max(1));
    let written = text.lines().nth(line - 1).unwrap_or_default();
    let indent = &written[..written.len() - written.trim_start().len()];
    let cure = if indent.contains(|space| space != ' ') {
        "Indent with ordinary spaces, not tabs."
    } else if error.info().contains("quoted scalar") {
        "Close the quotation marks. Write a Windows path with / between its folders."
    } else {
        "Check the indentation and the brackets here and just above. Put quotes round a name with a colon in it."
    };
    let fault = if error.info().contains("recursion limit") {
        too_deep()
    } else {
        Fault::new(format!("this cannot be read as YAML: {}", typed::one_line(error.info())), cure)
    };
    Fault { line: Some(line), ..fault }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entries(node: &Node) -> Vec<(&str, &Node)> {
        let Value::Mapping(entries) = &node.value else { panic!("not a mapping: {node:?}") };
        entries.iter().map(|(key, value)| (key.as_text().unwrap(), value)).collect()
    }

    #[test]
    fn values_keep_their_text_and_their_line() {
        let root = parse("a: No\n\nb: 4.000\nc: |\n  x\n  y\n").unwrap();
        let read: Vec<_> = entries(&root).iter().map(|(_, value)| (value.as_text().unwrap(), value.line)).collect();
        assert_eq!(read, [("No", 1), ("4.000", 3), ("x\ny\n", 4)]);
    }

    #[test]
    fn a_hard_space_is_a_space() {
        assert_eq!(entries(&parse("a:\u{a0}1\nb: 2").unwrap())[0].1.as_text(), Some("1"));
    }

    #[test]
    fn a_merged_entry_gives_way_to_one_written_out() {
        let root = parse("a: &line {arm: infantry, men: 4000}\nb: {<<: *line, men: 300}").unwrap();
        let read: Vec<_> = entries(entries(&root)[1].1).iter().map(|(key, value)| (*key, value.as_text())).collect();
        assert_eq!(read, [("men", Some("300")), ("arm", Some("infantry"))]);
    }

    #[test]
    fn a_key_given_twice_is_refused() {
        let fault = parse("a: 1\nb: 2\na: 3").unwrap_err();
        assert_eq!((fault.line, fault.cause.as_str()), (Some(3), "a is given twice, first on line 1"));
    }

    #[test]
    fn aliases_count_as_all_that_they_stand_for() {
        let tenfold = |level: usize| format!("a{}: &a{0} [{}]\n", level + 1, format!("*a{level}, ").repeat(10));
        let wide: String = (0..9).map(tenfold).collect();
        assert!(parse(&format!("a0: &a0 x\n{wide}")).unwrap_err().cause.contains("aliases"));
        let deep: String = (0..40).map(|level| format!("a{}: &a{0} [*a{level}]\n", level + 1)).collect();
        assert!(parse(&format!("a0: &a0 x\n{deep}")).unwrap_err().cause.contains("nested"));
        assert!(parse("&a [*a]").is_err());
    }
}
