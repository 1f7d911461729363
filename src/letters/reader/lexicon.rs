//! The words of `words.txt`, and what each of its sections means.

use std::{collections::HashMap, sync::LazyLock};

use super::{
    tag::Tag,
    tokens::{Cursor, Kind},
};

struct Entry {
    section: &'static str,
    tag: Option<Tag>,
    /// What follows its first word.
    rest: &'static str,
}

#[derive(Default)]
struct Lexicon {
    by_first_word: HashMap<String, Vec<Entry>>,
    groups: HashMap<&'static str, &'static str>,
    /// For a word, the words of names that it stands for.
    names: HashMap<&'static str, Vec<&'static str>>,
}

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let (mut lexicon, mut heading) = (Lexicon::default(), "");
    for line in include_str!("words.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match (line.strip_prefix('['), line.split_once(" = ")) {
            (Some(name), _) => heading = name.trim_end_matches(']'),
            (_, Some((group, words))) if group.starts_with('$') => _ = lexicon.groups.insert(group, words),
            (_, Some((word, others))) => {
                others.split('/').for_each(|own| lexicon.names.entry(own).or_default().push(word))
            }
            _ => lexicon.add(heading, line),
        }
    }
    lexicon
});

impl Lexicon {
    fn add(&mut self, heading: &'static str, phrases: &'static str) {
        let tag = Tag::named(heading.trim_end_matches(", loose"));
        for phrase in phrases.split(", ") {
            let (first, rest) = phrase.split_once(' ').unwrap_or((phrase, ""));
            let forms = |word: &str| if first.starts_with('~') { inflected(word) } else { vec![word.to_owned()] };
            for form in self.choices(first).flat_map(forms).collect::<Vec<_>>() {
                self.by_first_word.entry(form).or_default().push(Entry { section: heading, tag, rest });
            }
        }
    }

    fn choices(&self, slot: &'static str) -> impl Iterator<Item = &'static str> {
        let words = slot.trim_start_matches('~').trim_end_matches('?').split('/');
        words.flat_map(|word| if word.starts_with('$') { self.groups[word] } else { word }.split('/'))
    }

    /// The farthest that the rest of a phrase reaches from here.
    fn follow<'a>(&self, rest: &'static str, at: Cursor<'a>, is_name: &dyn Fn(Cursor) -> bool) -> Option<Cursor<'a>> {
        if rest.is_empty() {
            return Some(at);
        }
        let (slot, rest) = rest.split_once(' ').unwrap_or((rest, ""));
        // `fall-back`, `H.Q.`, `n/c`. A phrase runs into the next line only if that is wrapped.
        let word = if at.is_joined() { at.skip(if slot.len() == 1 { &["-", ".", "/"] } else { &["-"] }) } else { at };
        let is_there = word.is(Kind::Word) && (!word.opens_line() || word.is_wrapped());
        let fits = |choice: &str| match choice {
            "*" => {
                !is_known(word.key()) && !is_name(word) && !word.key().starts_with(|first: char| first.is_ascii_digit())
            }
            _ if slot.starts_with('~') => inflected(choice).iter().any(|form| form == word.key()),
            _ => choice == word.key(),
        };
        let with =
            (is_there && self.choices(slot).any(fits)).then(|| self.follow(rest, word.next(), is_name)).flatten();
        with.or_else(|| slot.ends_with('?').then(|| self.follow(rest, at, is_name)).flatten())
    }

    fn longest<'a>(
        &self,
        at: Cursor<'a>,
        wanted: impl Fn(&Entry) -> bool,
        is_name: &dyn Fn(Cursor) -> bool,
    ) -> Option<(&Entry, Cursor<'a>)> {
        let entries = self.by_first_word.get(at.key())?.iter().rev().filter(|entry| wanted(entry));
        entries
            .filter_map(|entry| Some((entry, self.follow(entry.rest, at.next(), is_name)?)))
            .max_by_key(|(_, end)| end.at)
    }
}

fn inflected(stem: &str) -> Vec<String> {
    let (short, last) = (stem.strip_suffix('e').unwrap_or(stem), &stem[stem.len() - 1..]);
    let third = match stem.strip_suffix('y').filter(|root| !root.ends_with(['a', 'e', 'o'])) {
        Some(root) => format!("{root}ies"),
        None if stem.ends_with(['s', 'h', 'o', 'x']) => format!("{stem}es"),
        None => format!("{stem}s"),
    };
    vec![stem.to_owned(), third, format!("{short}ing"), format!("{stem}{last}ing")]
}

/// The tag of the longest phrase that stands here, whether it is loose, and the place after it.
/// `is_name` keeps a `*` from taking a corps or a town.
pub fn phrase<'a>(at: Cursor<'a>, is_name: &dyn Fn(Cursor) -> bool) -> Option<(Tag, bool, Cursor<'a>)> {
    let (entry, end) = LEXICON.longest(at, |entry| entry.tag.is_some(), is_name)?;
    Some((entry.tag?, entry.section.ends_with("loose"), end))
}

pub fn tag(at: Cursor) -> Option<(Tag, Cursor)> {
    let word = || phrase(at, &|_| true).map(|(tag, _, end)| (tag, end));
    if at.is(Kind::Arrow) { Some((Tag::To, at.next())) } else { word() }
}

/// Past the longest phrase of one section.
pub fn past<'a>(section: &str, at: Cursor<'a>) -> Option<Cursor<'a>> {
    LEXICON.longest(at, |entry| entry.section == section, &|_| true).map(|(_, end)| end)
}

/// Whether the word means something by itself.
pub fn is_known(word: &str) -> bool {
    LEXICON
        .by_first_word
        .get(word)
        .is_some_and(|entries| entries.iter().any(|entry| entry.tag.is_some() && entry.rest.is_empty()))
}

pub fn is_in(section: &str, word: &str) -> bool {
    let is_it = |entry: &Entry| entry.section == section && entry.rest.is_empty();
    LEXICON.by_first_word.get(word).is_some_and(|entries| entries.iter().any(is_it))
}

/// The words of names for which this one stands: `Poles` for Polish.
pub fn stands_for(word: &str) -> impl Iterator<Item = &'static str> + use<> {
    LEXICON.names.get(word).into_iter().flatten().copied()
}

/// The word, and those that stand for the same: `saint`, `st`, `sankt`.
pub fn spellings(word: &str) -> Vec<&str> {
    let full: Vec<_> = stands_for(word).map(|full| -> &str { full }).chain([word]).collect();
    let short = LEXICON
        .names
        .iter()
        .filter(|(_, meanings)| meanings.iter().any(|own| full.contains(own)))
        .map(|(&short, _)| -> &str { short });
    short.chain(full.iter().copied()).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_group_is_set_out_and_every_word_is_plain() {
        let entries = || LEXICON.by_first_word.values().flatten();
        for slot in entries().flat_map(|entry| entry.rest.split_whitespace()) {
            assert!(LEXICON.choices(slot).all(|word| word == "*" || word == crate::names::key(word)), "{slot}");
        }
    }
}
