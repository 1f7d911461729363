//! What a mail program writes above an earlier mail: a block of headers, or a line that tells who wrote and when.
//!
//! A player's dispatch may be headed in the same way, but bears no date of our own time.

use super::{
    Line,
    clock::{self, Written},
    quoting::{is_blank, is_quoted},
};
use crate::files::typed;

const MOST_FIELDS: usize = 8;
/// A mail program breaks no line that is shorter.
const FULL_LINE: usize = 45;

#[derive(Clone, Debug, Default)]
pub struct Letterhead {
    /// In lines.
    pub length: usize,
    pub is_block: bool,
    /// No player would write it as a heading of his own.
    pub is_sure: bool,
    /// It has all that a mail program shows: the writer, the time, the reader and the subject.
    pub is_whole: bool,
    pub writer: String,
    pub address: Option<String>,
    pub date: Option<Written>,
    pub subject: String,
    /// What follows the subject. "Ney: hold" has the shape of a field, and may be the first line of the text.
    pub others: Vec<Line>,
}

/// The one that starts on the first of these lines.
pub fn find(lines: &[Line], above: Option<&Line>) -> Option<Letterhead> {
    block(lines, above).or_else(|| attribution(lines))
}

/// The address in `Davout <davout@example.org>` or `Davout [mailto:davout@example.org]`.
pub fn address_in(text: &str) -> Option<String> {
    let words = text.rsplit([' ', '\t', '<', '>', '[', ']', '(', ')', '"', ',', ';', ':', '：']);
    words.filter(|word| word.contains('@')).find_map(typed::email)
}

pub fn is_rule(text: &str) -> bool {
    text.trim().chars().count() >= 5 && text.trim().chars().all(is_ruling)
}

/// `----- Some words -----`.
pub fn is_titled_rule(text: &str) -> bool {
    let text = text.trim();
    text.chars().take(3).all(is_ruling)
        && text.chars().rev().take(3).all(is_ruling)
        && text.contains(char::is_alphabetic)
}

fn is_ruling(sign: char) -> bool {
    typed::is_dash(sign) || sign == '_'
}

struct Field<'a> {
    line: &'a Line,
    label: String,
    value: String,
    date: Option<Written>,
    address: Option<String>,
}

/// `Label: value`, or `*Label:* value`.
fn field(line: &Line) -> Option<Field<'_>> {
    let (label, value) = line.text.split_once([':', '：']).filter(|_| line.text.len() < 1_000)?;
    let label = label.trim().trim_matches('*').trim();
    let is_label = (1..=24).contains(&label.chars().count())
        && label.split_whitespace().count() <= 3
        && label.chars().all(|sign| !sign.is_ascii() || sign.is_ascii_alphabetic() || " -".contains(sign));
    let value = value.trim_start_matches('*').trim();
    is_label.then(|| Field {
        line,
        label: label.to_lowercase(),
        value: value.into(),
        date: clock::find(value),
        address: address_in(value),
    })
}

/// The fields that stand together here, and how many lines they take.
fn fields(lines: &[Line]) -> (Vec<Field<'_>>, usize) {
    let (mut fields, mut length) = (Vec::<Field>::new(), 0);
    for (place, line) in lines.iter().enumerate().take(MOST_FIELDS + 2).take_while(|(_, line)| !is_blank(line)) {
        let is_cut = place > 0 && lines[place - 1].text.len() >= FULL_LINE + 15;
        let ends_block = lines.get(place + 1).is_none_or(|next| is_blank(next) || field(next).is_some());
        match (field(line), fields.last_mut()) {
            (Some(field), _) => fields.push(field),
            // A long subject or address is broken like any other line.
            (None, Some(last)) if is_cut && ends_block && !line.text.contains(':') && last.date.is_none() => {
                last.value = format!("{} {}", last.value, line.text.trim());
                last.address = address_in(&last.value);
            }
            (None, _) => break,
        }
        length = place + 1;
    }
    (fields, length)
}

/// The same where each field is a paragraph, with a blank line after it.
fn spaced_fields(lines: &[Line]) -> (Vec<Field<'_>>, usize) {
    let pairs = lines.chunks_exact(2).take(4).take_while(|pair| is_blank(&pair[1]));
    let fields: Vec<_> = pairs.map_while(|pair| field(&pair[0])).collect();
    let length = 2 * fields.len();
    (fields, length)
}

fn block(lines: &[Line], above: Option<&Line>) -> Option<Letterhead> {
    let top = field(lines.first()?)?;
    let names_writer = top.address.is_some() || top.label == "from";
    let is_spaced = names_writer
        && lines.get(1).is_some_and(is_blank)
        && spaced_fields(lines).0.iter().any(|field| field.date.is_some());
    let may_start =
        names_writer || top.date.is_some() || lines.get(1).and_then(field).is_some_and(|next| next.date.is_some());
    if !may_start && !above.is_some_and(|above| is_titled_rule(&above.text)) {
        return None;
    }
    let (fields, length) = if is_spaced { spaced_fields(lines) } else { fields(lines) };
    let is_titled = above.is_some_and(|above| is_titled_rule(&above.text));
    let first = fields.first()?;
    let second = fields.get(1).or(Some(first).filter(|_| is_titled && first.address.is_some()))?;
    let stands_apart = is_titled || above.is_none_or(|above| is_blank(above) || is_rule(&above.text));
    // "Ney: hold" has the shape of a field too, and may stand just above the first.
    let starts = names_writer
        || (first.date.is_some() && second.address.is_some())
        || (second.date.is_some() && (stands_apart || fields.get(2).is_some_and(|third| third.address.is_none())))
        || is_titled;
    let dated = fields.iter().take(5).position(|field| field.date.is_some());
    let addressed = fields.iter().take(3).position(|field| field.address.is_some());
    // Most programs name the writer first. A few put the date there, or the subject and then the date.
    let from = fields.iter().position(|field| field.label == "from").unwrap_or(match (dated, addressed) {
        (Some(0), _) if fields.len() > 1 => 1,
        (Some(1), Some(2)) if is_titled && fields.get(3).is_some_and(|to| to.address.is_some()) => 2,
        _ => 0,
    });
    let date = dated.and_then(|place| fields[place].date.clone());
    let has_time = date.as_ref().is_some_and(Written::has_time);
    let has_address = fields[from].address.is_some();
    // A dispatch has From, To and Date, in that order, and seldom a subject.
    let is_full = fields.len() >= 4 || is_titled || (has_time && has_address && dated < Some(2));
    let is_sure = if date.is_some() { is_full && (has_time || has_address) } else { has_address && is_titled };
    let is_likely =
        date.is_some() || has_address || (first.label == "from" && above.is_some_and(|above| !is_blank(above)));
    let mut rest: Vec<_> =
        (0..fields.len()).filter(|&place| place != from && Some(place) != dated).map(|place| &fields[place]).collect();
    let is_whole = has_time && dated <= Some(2) && (rest.len() >= 2 || (has_address && !rest.is_empty()));
    rest.retain(|field| field.address.is_none() && !["to", "cc"].contains(&field.label.as_str()));
    let subject = rest.iter().position(|field| field.label == "subject").or_else(|| {
        // Of a name and a subject, the subject comes second.
        let has_reader = fields.len() - rest.len() > 2;
        Some(usize::from(!has_reader && rest.len() > 1)).filter(|_| !rest.is_empty())
    });
    let others = rest.iter().skip(subject.map_or(0, |place| place + 1)).map(|field| field.line.clone()).collect();
    (starts && is_likely).then(|| Letterhead {
        length,
        is_block: true,
        is_sure,
        is_whole,
        writer: fields[from]
            .value
            .split(['<', '['])
            .next()
            .unwrap_or_default()
            .trim_matches([' ', '"', '\''])
            .to_owned(),
        address: fields[from].address.clone(),
        date,
        subject: subject.map(|place| rest[place].value.clone()).unwrap_or_default(),
        others,
    })
}

/// `On Sunday, 4 October 2026 at 10:15, Tom <tom@example.org> wrote:`, which is often broken in two.
fn attribution(lines: &[Line]) -> Option<Letterhead> {
    let first = lines.first()?.text.trim();
    let is_telling = |text: &str| text.len() < 400 && (clock::find(text).is_some() || address_in(text).is_some());
    let is_closed = |text: &str| text.ends_with([':', '：']) || is_titled_rule(text);
    if !is_telling(first) {
        return None;
    }
    let (mut text, mut length) = (first.to_owned(), 1);
    for line in lines[1..].iter().take(2).take_while(|line| !is_blank(line) && !is_quoted(line)) {
        let is_next = clock::find(&text).is_some() && clock::find(&line.text).is_some();
        let is_broken = first.len() >= FULL_LINE || text.ends_with('<') || line.text.starts_with('<');
        if is_closed(&text) || !is_broken || is_next || line.text.trim_end().contains(": ") {
            break;
        }
        (text, length) = (format!("{text} {}", line.text.trim()), length + 1);
    }
    if !is_closed(&text) {
        (text, length) = (first.to_owned(), 1);
    }
    let (date, address) = (clock::find(&text), address_in(&text));
    let has_time = date.as_ref().is_some_and(Written::has_time);
    // A name and a verb, which "Update of 5 October 2026, 19:30:" lacks.
    let after_date = text.rsplit(|sign: char| sign.is_ascii_digit()).next().unwrap_or_default();
    let names_writer = address.is_some() || after_date.split_whitespace().filter(|word| word.len() > 2).count() >= 2;
    let is_likely = if is_closed(&text) { date.is_some() || text.contains('<') } else { has_time && address.is_some() };
    let is_sure = is_closed(&text) && date.is_some() && names_writer && (has_time || address.is_some());
    // An order may have lost the line break after it, and must not go with it.
    let has_order = text.split_once(": ").is_some_and(|(before, _)| clock::find(before).is_none());
    let head = Letterhead { length, is_sure, address, date, ..Letterhead::default() };
    (is_likely && !has_order).then_some(head)
}
