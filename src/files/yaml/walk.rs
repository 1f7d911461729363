//! Reading a tree's meaning, and gathering every fault on the way.

use std::{
    cell::{Cell, RefCell},
    fmt::Display,
    ops::RangeInclusive,
};

use chrono::NaiveDate;

use super::{
    parse::{is_end_of_a_number, parse},
    tree::{Node, Style, Value},
};
use crate::{
    fault::{Fault, Faults, Result},
    files::{
        Source, limits,
        typed::{self, NotADate},
    },
    names, words,
};

/// A file's tree, and what has been found wrong with it so far.
pub struct Document {
    file: String,
    root: Node,
    faults: RefCell<Faults>,
    /// More was wrong than is listed.
    overflowed: Cell<bool>,
}

impl Document {
    pub fn parse(source: &Source) -> Result<Self> {
        source.no_larger_than(limits::TEXT_BYTES)?;
        let root = parse(&typed::unfenced(source.text()?)).map_err(|fault| fault.in_file(&source.name))?;
        if root.is_blank() {
            return source.refuse("the file is empty", "Check that it is the right file, and was saved.");
        }
        Ok(Self::new(&source.name, root))
    }

    pub fn new(file: &str, root: Node) -> Self {
        Self { file: file.to_owned(), root, faults: RefCell::default(), overflowed: Cell::new(false) }
    }

    pub fn root(&self) -> Field<'_> {
        Field { document: self, node: &self.root, key: "the file" }
    }

    /// What was read, if nothing was wrong.
    pub fn finish<T>(&self, value: Option<T>) -> Result<T> {
        let mut faults = self.faults.take().or(()).err().unwrap_or_default();
        if self.overflowed.get() {
            faults.push(Fault::new("there are more faults than these", "Mend them and try again.").in_file(&self.file));
        }
        match value {
            Some(value) if faults.is_empty() => Ok(value),
            _ if faults.is_empty() => Err(Fault::new("this cannot be read", "Check it.").in_file(&self.file).into()),
            _ => Err(faults),
        }
    }

    fn note(&self, fault: impl FnOnce() -> Fault) {
        if self.faults.borrow().0.len() < limits::FAULTS {
            let fault = fault();
            self.faults.borrow_mut().push(fault);
        } else {
            self.overflowed.set(true);
        }
    }
}

/// Every item, if none was wrong. Unlike `collect`, it reads on past the first fault.
pub fn all<T>(items: impl IntoIterator<Item = Option<T>>) -> Option<Vec<T>> {
    items.into_iter().collect::<Vec<_>>().into_iter().collect()
}

/// The items, unless there are more than `limit` of those `things`.
pub fn at_most<'a>(items: impl Iterator<Item = Field<'a>>, limit: usize, things: &str) -> Option<Vec<Field<'a>>> {
    let items: Vec<_> = items.take(limit + 1).collect();
    match items.get(limit) {
        Some(extra) => extra.refuse(limits::more_than(limit, things), "Use fewer."),
        None => Some(items),
    }
}

/// One value in a document. Each way of reading it gives `None` only after noting why.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    document: &'a Document,
    node: &'a Node,
    /// What messages call it.
    key: &'a str,
}

impl<'a> Field<'a> {
    pub fn node(self) -> &'a Node {
        self.node
    }

    pub fn line(self) -> usize {
        self.node.line
    }

    pub fn key(self) -> &'a str {
        self.key
    }

    /// None for a list or a mapping. Nothing is noted.
    pub fn as_text(self) -> Option<&'a str> {
        self.node.as_text()
    }

    pub fn is_mapping(self) -> bool {
        matches!(self.node.value, Value::Mapping(_))
    }

    pub fn is_list(self) -> bool {
        matches!(self.node.value, Value::List(_))
    }

    /// Under another name in messages.
    pub fn called(self, key: &'a str) -> Self {
        Self { key, ..self }
    }

    /// Reads a part of this field's text, or something made from it, as if it were a field.
    pub fn part<'b>(self, node: &'b Node) -> Field<'b>
    where
        'a: 'b,
    {
        Field { node, ..self }
    }

    /// A fault at this field, for the caller to keep.
    pub fn fault(self, cause: impl Into<String>, cure: impl Into<String>) -> Fault {
        Fault::new(cause, cure).at(&self.document.file, self.line())
    }

    pub fn refuse<T>(self, cause: impl Into<String>, cure: impl Into<String>) -> Option<T> {
        self.refuse_with(|| (cause.into(), cure.into()))
    }

    /// For a cause and cure that are costly to work out: past the limit of faults they are not.
    pub fn refuse_with<T>(self, why: impl FnOnce() -> (String, String)) -> Option<T> {
        self.document.note(|| {
            let (cause, cure) = why();
            self.fault(cause, cure)
        });
        None
    }

    /// Takes on another reader's faults. Those that name no file are put at this field.
    pub fn adopt<T>(self, result: Result<T, impl Into<Faults>>) -> Option<T> {
        let note = |fault: Fault| {
            self.document.note(|| match fault.file {
                Some(_) => fault,
                None => Fault { remedy: fault.remedy, variant: fault.variant, ..self.fault(fault.cause, fault.cure) },
            });
        };
        result.map_err(|faults| faults.into().0.into_iter().for_each(note)).ok()
    }

    /// `wanted` finishes "men should be …".
    pub fn expected<T>(self, wanted: &str, cure: impl Into<String>) -> Option<T> {
        let found = match &self.node.value {
            _ if self.node.is_blank() => "blank".into(),
            Value::Text(text, _) => format!("\"{}\"", typed::excerpt(text)),
            Value::List(_) => "a list".into(),
            Value::Mapping(_) => "keys and values".into(),
        };
        self.refuse(format!("{} should be {wanted}, not {found}", typed::excerpt(self.key)), cure)
    }

    /// The text as typed.
    pub fn text(self) -> Option<&'a str> {
        self.as_text().or_else(|| self.expected("text", "Put it in quotes if it has a colon or brackets in it."))
    }

    /// Each line of the text, with its own line of the file where it has one.
    pub fn lines(self) -> Option<impl Iterator<Item = (usize, &'a str)>> {
        let (first, step) = (self.line(), usize::from(matches!(self.node.value, Value::Text(_, Style::Block))));
        Some(self.text()?.lines().enumerate().map(move |(place, line)| (first + (place + 1) * step, line)))
    }

    /// Text on one line, neither blank nor endless.
    pub fn name(self) -> Option<String> {
        let text = self.text()?;
        self.adopt(limits::check_length(text, limits::NAME_LETTERS, "letters in this name"))?;
        Some(typed::one_line(text)).filter(|name| !name.is_empty()).or_else(|| self.expected("a name", "Fill it in."))
    }

    pub fn number<T: TryFrom<u64> + PartialOrd + Display>(self, range: RangeInclusive<T>) -> Option<T> {
        let number = self.node.as_text().and_then(typed::whole_number).and_then(|number| T::try_from(number).ok());
        number.filter(|number| range.contains(number)).or_else(|| {
            let wanted = format!("a whole number from {} to {}", range.start(), range.end());
            let is_formula = self.node.as_text().is_some_and(|text| text.starts_with('='));
            let or = if is_formula { ", or save the file from a spreadsheet, which works it out" } else { "" };
            self.expected(&wanted, format!("Write it in figures{or}."))
        })
    }

    /// One of some words, whatever its case or spacing.
    pub fn choice<T: Copy>(self, words: &[(&str, T)]) -> Option<T> {
        let typed = typed::excerpt(self.node.as_text().unwrap_or_default());
        if let Some((_, meant)) = words.iter().find(|(word, _)| word.eq_ignore_ascii_case(&typed)) {
            return Some(*meant);
        }
        let wanted = words::choices(words.iter().map(|(word, _)| word));
        names::find(&typed, words.iter().copied()).map_or_else(|miss| self.expected(&wanted, miss.hint()), Some)
    }

    pub fn switch(self) -> Option<bool> {
        self.node.as_text().and_then(typed::switch).or_else(|| self.expected("true or false", "Write one of the two."))
    }

    pub fn date(self) -> Option<NaiveDate> {
        match typed::date(self.node.as_text().unwrap_or_default()) {
            Ok(date) => Some(date),
            Err(NotADate::Unreadable) => self.expected("a date", "Write it as 1813-08-01 or 1 August 1813."),
            Err(NotADate::Either(one, other)) => self.refuse(
                format!("{} could be {} or {}", self.key, words::date(one), words::date(other)),
                format!("Write {one} or {other}."),
            ),
        }
    }

    /// The items of a list. Anything else is a list of one, and blank items are passed over.
    pub fn items(self) -> impl Iterator<Item = Self> + use<'a> {
        let nodes = if let Value::List(items) = &self.node.value { items } else { std::slice::from_ref(self.node) };
        nodes.iter().filter(|node| !node.is_blank()).map(move |node| Self { node, ..self })
    }

    /// The keys and values of a mapping whose keys are the user's own. A list of mappings counts as one.
    pub fn entries(self) -> Option<Vec<(Self, Self)>> {
        let of_one = |item: Self| {
            let Value::Mapping(entries) = &item.node.value else {
                return item.expected("keys and values", "Write each as key: value, with a space after the colon.");
            };
            Some(entries.iter().map(move |(key, node)| {
                (Self { node: key, ..self }, Self { node, key: key.as_text().unwrap_or_default(), ..self })
            }))
        };
        Some(all(self.items().map(of_one))?.into_iter().flatten().collect())
    }

    /// Whether it is a mapping with that key. Nothing is noted.
    pub fn has(self, wanted: &str) -> bool {
        let Value::Mapping(entries) = &self.node.value else { return false };
        entries.iter().any(|(key, _)| key.as_text().is_some_and(|key| is_spelling(key, wanted)))
    }

    /// A mapping with fixed keys. `what` is "a brigade", say. A key's other spellings follow it, as in `to|at`.
    pub fn fields(self, what: &'static str, known: &[&'static str]) -> Option<Fields<'a>> {
        if !self.is_mapping() {
            let cure = format!("Its keys are {}.", words::list(known.iter().map(|key| first_spelling(key))));
            return self.expected(what, cure);
        }
        let mut fields = Fields { whole: self, what, given: Vec::new(), misspelt: Vec::new() };
        for (key, value) in self.entries()? {
            fields.take(key, value, known);
        }
        Some(fields)
    }
}

fn first_spelling(spellings: &str) -> &str {
    spellings.split('|').next().unwrap_or(spellings)
}

fn is_spelling(typed: &str, spellings: &str) -> bool {
    let typed = names::key(&typed::excerpt(typed));
    spellings.split('|').any(|spelling| names::key(spelling) == typed)
}

/// A mapping whose keys have been checked.
pub struct Fields<'a> {
    whole: Field<'a>,
    what: &'static str,
    given: Vec<(&'static str, Field<'a>)>,
    /// Keys already named in a "did you mean", which need no second fault for being missing.
    misspelt: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    fn take(&mut self, key: Field<'a>, value: Field<'a>, known: &[&'static str]) -> Option<()> {
        let exact = known.iter().find(|spellings| **spellings == value.key);
        let Some(spellings) = exact.or_else(|| known.iter().find(|spellings| is_spelling(value.key, spellings))) else {
            return self.unknown(key, value, known);
        };
        let name = first_spelling(spellings);
        if let Some((_, first)) = self.given.iter().find(|(given, _)| *given == name) {
            let fault = key.fault(format!("{name} is given twice"), "Keep one of them.");
            return key.adopt(Err(fault.pointing(", first", first.line(), "")));
        }
        self.given.push((name, value));
        Some(())
    }

    fn unknown(&mut self, key: Field<'a>, value: Field<'a>, known: &[&'static str]) -> Option<()> {
        if is_end_of_a_number(value.key, value.node) {
            return key.refuse("between braces, a comma ends a number", "Write 4000, not 4,000.");
        }
        key.refuse_with(|| {
            let (typed, known) = (typed::excerpt(value.key), known.iter().map(|key| first_spelling(key)));
            let near = names::nearest(&typed, known.clone());
            self.misspelt.extend(near);
            let cure = match near {
                _ if typed.contains(':') => "Put a space after the colon.".into(),
                Some(near) => format!("Did you mean {near}?"),
                None => format!("The keys are {}.", words::list(known)),
            };
            (format!("\"{typed}\" is not a key of {}", self.what), cure)
        })
    }

    /// The mapping itself.
    pub fn whole(&self) -> Field<'a> {
        self.whole
    }

    /// None if it is left out or blank.
    pub fn get(&self, key: &str) -> Option<Field<'a>> {
        self.given.iter().find(|(given, field)| *given == key && !field.node.is_blank()).map(|(_, field)| *field)
    }

    pub fn need(&self, key: &str) -> Option<Field<'a>> {
        self.get(key).or_else(|| match self.given.iter().find(|(given, _)| *given == key) {
            Some((_, blank)) => blank.refuse(format!("{key} is blank"), "Fill it in."),
            None if self.misspelt.contains(&key) => None,
            None => self.whole.refuse(format!("{} has no {key}", self.what), format!("Give its {key}.")),
        })
    }

    /// What an optional key holds: `Some(None)` if it is left out, and `None` if it is wrong.
    pub fn maybe<T>(&self, key: &str, read: impl FnOnce(Field<'a>) -> Option<T>) -> Option<Option<T>> {
        self.get(key).map_or(Some(None), |field| read(field).map(Some))
    }

    /// What an optional key holds, or else the `usual`. None if it is wrong.
    pub fn or<T>(&self, key: &str, usual: T, read: impl FnOnce(Field<'a>) -> Option<T>) -> Option<T> {
        self.get(key).map_or(Some(usual), read)
    }

    /// As it is typed, if it is given and is text. Nothing is noted.
    pub fn as_text(&self, key: &str) -> Option<&'a str> {
        self.get(key)?.as_text()
    }

    /// An optional name.
    pub fn name(&self, key: &str) -> Option<String> {
        self.get(key)?.name()
    }

    /// A switch that is off if it is left out.
    pub fn is_on(&self, key: &str) -> bool {
        self.get(key).and_then(Field::switch).unwrap_or(false)
    }

    /// The items of an optional list.
    pub fn items(&self, key: &str) -> impl Iterator<Item = Field<'a>> + use<'a> {
        self.get(key).into_iter().flat_map(Field::items)
    }

    /// The keys and values of an optional mapping.
    pub fn entries(&self, key: &str) -> Vec<(Field<'a>, Field<'a>)> {
        self.get(key).and_then(Field::entries).unwrap_or_default()
    }
}
