//! A tree as YAML that a person can read and edit, and that reads back as the same tree.

use super::{Node, Value, parse::is_hard_space};

/// A list or mapping of plain values stays on one line up to this length.
const ONE_LINE: usize = 150;

pub fn write(root: &Node) -> String {
    let mut text = String::new();
    block(&mut text, root, 0);
    text
}

/// The text as one YAML value: bare where any reader would take it as written, else in quotes.
pub fn scalar(text: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || " .-_/'()@".contains(letter);
    let reserved =
        ["null", "true", "false", "yes", "no", "on", "off"].iter().any(|word| text.eq_ignore_ascii_case(word));
    if text.starts_with(char::is_alphanumeric) && !text.ends_with(' ') && text.chars().all(is_plain) && !reserved {
        return text.to_owned();
    }
    let escaped = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if is_unprintable(letter) => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}

fn is_unprintable(letter: char) -> bool {
    letter.is_control() || is_hard_space(letter) || matches!(letter, '\u{2028}' | '\u{2029}' | '\u{feff}')
}

/// Writes from where the text ends, with any further lines indented so far.
fn block(text: &mut String, node: &Node, indent: usize) {
    let margin = " ".repeat(indent);
    match &node.value {
        Value::Mapping(entries) if !entries.is_empty() => {
            for (place, (key, value)) in entries.iter().enumerate() {
                *text += &format!("{}{}:", if place == 0 { "" } else { &margin }, flow(key));
                match (literal(value), short(value)) {
                    (Some(lines), _) => {
                        *text += " |\n";
                        lines.lines().for_each(|line| *text += &format!("{margin}  {line}\n"));
                    }
                    (_, Some(line)) => *text += &format!(" {line}\n"),
                    _ => {
                        *text += &format!("\n{margin}  ");
                        block(text, value, indent + 2);
                    }
                }
            }
        }
        Value::List(items) if !items.is_empty() => {
            for (place, item) in items.iter().enumerate() {
                *text += &format!("{}- ", if place == 0 { "" } else { &margin });
                match short(item) {
                    Some(line) => *text += &format!("{line}\n"),
                    None => block(text, item, indent + 2),
                }
            }
        }
        _ => *text += &format!("{}\n", flow(node)),
    }
}

/// Whole lines that can stand under `|` as they are.
fn literal(node: &Node) -> Option<&str> {
    let fits = |line: &str| !line.is_empty() && !line.starts_with(' ') && !line.contains(is_unprintable);
    node.as_text().filter(|text| text.strip_suffix('\n').is_some_and(|lines| lines.split('\n').all(fits)))
}

fn short(node: &Node) -> Option<String> {
    let is_simple = |node: &Node| node.as_text().is_some_and(|text| !text.contains('\n'));
    let is_flat = match &node.value {
        Value::Text(..) => return Some(flow(node)),
        Value::List(items) => items.iter().all(is_simple),
        Value::Mapping(entries) => entries.iter().all(|(_, value)| is_simple(value)),
    };
    is_flat.then(|| flow(node)).filter(|line| line.len() <= ONE_LINE)
}

fn flow(node: &Node) -> String {
    match &node.value {
        Value::Text(text, _) if node.is_blank() && !text.trim().is_empty() => text.to_string(),
        Value::Text(text, _) => scalar(text),
        Value::List(items) => format!("[{}]", crate::words::join(items.iter().map(flow), ", ")),
        Value::Mapping(entries) => {
            let entries = entries.iter().map(|(key, value)| format!("{}: {}", flow(key), flow(value)));
            format!("{{{}}}", crate::words::join(entries, ", "))
        }
    }
}
