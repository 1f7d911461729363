//! Stage 4: the patterns of `patterns.txt` are tried on each sentence, in their order.

use std::{collections::HashMap, ops::Range, sync::LazyLock};

use super::{
    doubts,
    names::Names,
    numbers::{self, Style},
    phrases::Phrase,
    remarks,
    roster::Form,
    spelling::{Speller, Wanted},
    subjects,
    tag::Tag,
};
use crate::forces::Unit;

/// The most phrases that a `*` or a `+` takes, which keeps the cost in step with the letter.
const LONGEST_RUN: usize = 30;

struct Pattern {
    steps: Vec<Step>,
    /// The steps between the brackets.
    target: Range<usize>,
    /// Those of the steps that cannot be left out, the finest first.
    needs: Vec<Sieve>,
    outcome: &'static str,
    is_guess: bool,
}

struct Step {
    test: Test,
    least: usize,
    most: usize,
    sieve: Sieve,
}

/// Tags, and words by a hash. A phrase that shares neither with a test cannot pass it, so most patterns are never tried.
#[derive(Clone, Copy, Default)]
struct Sieve {
    tags: u128,
    words: u128,
}

impl Sieve {
    fn of(phrase: &Phrase) -> Self {
        Self { tags: phrase.tag.bit(), ..Self::word(phrase.key) }
    }

    fn word(word: &str) -> Self {
        Self { tags: 0, words: 1 << (word.bytes().fold(0, |sum, byte| (sum * 31 + u32::from(byte)) % 8191) % 128) }
    }

    fn or(self, other: Self) -> Self {
        Self { tags: self.tags | other.tags, words: self.words | other.words }
    }

    fn meets(self, other: Self) -> bool {
        self.tags & other.tags | self.words & other.words != 0
    }
}

#[derive(Clone)]
enum Test {
    Tags(u128),
    Word(&'static str),
    Begins(&'static str),
    Ending(&'static str),
    Has(&'static str),
    Trait(fn(&Phrase) -> bool),
    Not(Box<Test>),
    All(Vec<Test>),
    Any(Vec<Test>),
}

static PATTERNS: LazyLock<Vec<Pattern>> = LazyLock::new(|| {
    let (mut classes, mut patterns) = (HashMap::new(), Vec::new());
    for line in include_str!("patterns.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match (line.split_once(" => "), line.split_once(" = ")) {
            (Some((steps, outcome)), _) => patterns.push(Pattern::parse(steps, outcome, &classes)),
            (_, Some((class, test))) => _ = classes.insert(class, Test::parse(test, &classes)),
            _ => panic!("patterns.txt: {line}"),
        }
    }
    patterns
});

impl Pattern {
    fn parse(text: &'static str, outcome: &'static str, classes: &HashMap<&str, Test>) -> Self {
        let (mut steps, mut target) = (Vec::new(), 0..0);
        for step in text.split(' ') {
            target.start = if step.starts_with('[') { steps.len() } else { target.start };
            target.end = if step.ends_with(']') { steps.len() + 1 } else { target.end };
            let step = step.trim_matches(['[', ']']);
            let (least, most) = match step.chars().last() {
                Some('?') => (0, 1),
                Some('*') => (0, LONGEST_RUN),
                Some('+') => (1, LONGEST_RUN),
                _ => (1, 1),
            };
            let test = Test::parse(step.trim_end_matches(['?', '*', '+']), classes);
            steps.push(Step { sieve: test.sieve(), test, least, most });
        }
        let mut needs = Vec::from_iter(steps.iter().filter(|step| step.least > 0).map(|step| step.sieve));
        needs.sort_by_key(|sieve| sieve.tags.count_ones());
        Self { steps, target, needs, outcome: outcome.trim_end_matches('?'), is_guess: outcome.ends_with('?') }
    }

    /// Offers `take` each way in which the steps from `step` on fit from `place` on, the longest first.
    fn fit<T>(
        &self,
        phrases: &[Phrase],
        (step, place): (usize, usize),
        mut span: Range<usize>,
        take: &mut impl FnMut(Range<usize>) -> Option<T>,
    ) -> Option<T> {
        span.start = if step == self.target.start { place } else { span.start };
        span.end = if step == self.target.end { place } else { span.end };
        let Some(own) = self.steps.get(step) else { return if span.is_empty() { None } else { take(span) } };
        let run = phrases[place..].iter().take(own.most).take_while(|phrase| own.test.passes(phrase)).count();
        (own.least..=run).rev().find_map(|count| self.fit(phrases, (step + 1, place + count), span.clone(), take))
    }
}

impl Test {
    fn parse(text: &'static str, classes: &HashMap<&str, Self>) -> Self {
        let parts = |mark| text.split(mark).map(|part| Self::parse(part, classes)).collect::<Vec<_>>();
        let only_tags = |test: &Self| if let Self::Tags(tags) = test { Some(*tags) } else { None };
        match text.as_bytes() {
            _ if text.contains('|') => {
                let (tags, mut others): (Vec<_>, Vec<_>) =
                    parts('|').into_iter().partition(|test| only_tags(test).is_some());
                let tags = Self::Tags(tags.iter().filter_map(only_tags).fold(0, |all, own| all | own));
                if others.is_empty() { tags } else { (others.insert(0, tags), Self::Any(others)).1 }
            }
            _ if text.contains('&') => {
                let by_first_word = |test| if let Self::Word(word) = test { Self::Begins(word) } else { test };
                Self::All(parts('&').into_iter().map(by_first_word).collect())
            }
            [b'!', ..] => match Self::parse(&text[1..], classes) {
                Self::Tags(tags) => Self::Tags(!tags),
                test => Self::Not(Box::new(test)),
            },
            [b'"', ..] => Self::Word(text.trim_matches('"')),
            [b'-', ..] => Self::Ending(&text[1..]),
            [b'@', ..] => Self::Has(&text[1..]),
            [b'$', ..] => classes.get(text).unwrap_or_else(|| panic!("patterns.txt: {text}")).clone(),
            _ => Tag::named(text).map_or_else(|| Self::Trait(trait_named(text)), |tag| Self::Tags(tag.bit())),
        }
    }

    fn sieve(&self) -> Sieve {
        let finest = |tests: &[Self]| tests.iter().map(Self::sieve).min_by_key(|sieve| sieve.tags.count_ones());
        match self {
            Self::Tags(tags) => Sieve { tags: *tags, words: 0 },
            Self::Word(word) | Self::Begins(word) => Sieve::word(word),
            Self::All(tests) => finest(tests).unwrap_or_default(),
            Self::Any(tests) => tests.iter().map(Self::sieve).fold(Sieve::default(), Sieve::or),
            _ => Sieve { tags: !0, words: 0 },
        }
    }

    fn passes(&self, phrase: &Phrase) -> bool {
        match self {
            Self::Tags(tags) => tags & phrase.tag.bit() != 0,
            Self::Word(word) => phrase.key == *word && phrase.end.at == phrase.at.at + 1,
            Self::Begins(word) => phrase.key == *word,
            Self::Ending(ending) => phrase.key.len() > ending.len() + 2 && phrase.key.ends_with(ending),
            Self::Has(word) => phrase.has_word(&[word]),
            Self::Trait(has) => has(phrase),
            Self::Not(test) if let Self::Word(word) = **test => phrase.key != word,
            Self::Not(test) => !test.passes(phrase),
            Self::All(tests) => tests.iter().all(|test| test.passes(phrase)),
            Self::Any(tests) => tests.iter().any(|test| test.passes(phrase)),
        }
    }
}

/// `patterns.txt` tells what each means.
fn trait_named(name: &str) -> fn(&Phrase) -> bool {
    match name {
        "capital" => |phrase| phrase.at.typed().starts_with(char::is_uppercase) && !phrase.key.is_empty(),
        "short" => |phrase| phrase.end.at == phrase.at.at + 1,
        "letter" => |phrase| phrase.key.len() == 1,
        "digits" => |phrase| phrase.key.starts_with(|first: char| first.is_ascii_digit()),
        "first" => |phrase| phrase.opens_line,
        "joined" => |phrase| phrase.at.is_joined(),
        "loose" => |phrase| phrase.is_loose,
        "number" => |phrase| numbers::of(phrase.key).is_some() && phrase.end.at == phrase.at.at + 1,
        "ordinal" => |phrase| phrase.form == Some(Form::Number(Style::Ordinal)),
        "numeral" => |phrase| matches!(phrase.form, Some(Form::Number(Style::Nth | Style::Roman))),
        "name" => |phrase| phrase.form.is_some(),
        "general" => |phrase| phrase.form == Some(Form::Commander),
        "epithet" => |phrase| phrase.form == Some(Form::Epithet),
        "hq" => |phrase| matches!(phrase.units[..], [Unit::Headquarters(_)]),
        "several" => |phrase| phrase.units.len() > 1,
        "unsure" => |phrase| phrase.doubt.is_some(),
        "town" => |phrase| phrase.square.is_some(),
        "square" => |phrase| phrase.key.parse::<crate::ground::Square>().is_ok(),
        _ => panic!("patterns.txt: {name}"),
    }
}

/// The sentence, with what the patterns have made of it.
pub fn apply<'a>(names: &Names, speller: &mut Speller, sentence: Vec<Phrase<'a>>) -> Vec<Phrase<'a>> {
    let (start, end) = (sentence[0].at, sentence[sentence.len() - 1].end);
    let edge = |tag, at| Phrase { key: "", ..Phrase::new(tag, at, at) };
    let mut phrases: Vec<_> =
        [edge(Tag::Start, start)].into_iter().chain(sentence).chain([edge(Tag::End, end)]).collect();
    let mut sieves: Vec<_> = phrases.iter().map(Sieve::of).collect();
    let mut present = sieves.iter().copied().fold(Sieve::default(), Sieve::or);
    for pattern in PATTERNS.iter() {
        let (mut place, first) = (0, &pattern.steps[0]);
        while pattern.needs.iter().all(|need| need.meets(present))
            && let Some(skipped) = sieves[place..].iter().position(|own| first.least == 0 || own.meets(first.sieve))
        {
            place += skipped;
            let mut take = |span: Range<usize>| {
                let made = pattern.make(names, speller, &phrases[span.clone()])?;
                let old = &phrases[span.start];
                (span.len() > 1 || made.tag != old.tag || made.doubt.is_some() != old.doubt.is_some())
                    .then_some((span, made))
            };
            match pattern.fit(&phrases, (0, place), 0..0, &mut take) {
                Some((span, made)) => {
                    sieves.splice(span.clone(), [Sieve::of(&made)]);
                    present = present.or(Sieve::of(&made));
                    phrases.splice(span, [made]);
                }
                None => place += 1,
            }
        }
    }
    phrases.retain(|phrase| !matches!(phrase.tag, Tag::Start | Tag::End));
    phrases
}

impl Pattern {
    /// None if the outcome cannot be had: no town is spelt nearly so, or the two names are not of one corps.
    fn make<'a>(&self, names: &Names, speller: &mut Speller, span: &[Phrase<'a>]) -> Option<Phrase<'a>> {
        if span.iter().any(|it| it.wish.is_some()) && !matches!(self.outcome, "objection" | "sequel" | "title") {
            return None;
        }
        let mut made = match self.outcome {
            "mended-town" => speller.mend(span, Wanted::Town)?,
            "mended-corps" => speller.mend(span, Wanted::Corps)?,
            "mended-verb" => speller.mend(span, Wanted::Verb)?,
            "prose" => remarks::prose(names, span)?,
            "stranger" => subjects::stranger(names, span),
            "headquarters" => Phrase { units: vec![names.headquarters()], ..Phrase::of(Tag::Corps, span) },
            "one-corps" => subjects::named_twice(span)?,
            "one-place" => subjects::placed_twice(span)?,
            "initialled" => subjects::initialled(names, span)?,
            "shortened-town" => subjects::shortened_town(names, span)?,
            "counted" => subjects::counted(names, span).filter(|all| all.doubt.is_none())?,
            "so-many" => subjects::counted(names, span)?,
            "stationed" => subjects::stationed(names, span)?,
            tag => Phrase::of(Tag::named(tag)?, span),
        };
        if self.is_guess || matches!(made.tag, Tag::Objection | Tag::Sequel | Tag::Title) {
            made.doubt = made.doubt.filter(|_| self.is_guess).or_else(|| Some(doubts::of_span(span)));
        }
        Some(made)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pattern_has_a_target_and_a_known_outcome() {
        let made = "mended-town mended-corps mended-verb prose stranger headquarters one-corps one-place counted so-many stationed initialled shortened-town";
        for pattern in PATTERNS.iter() {
            assert!(!pattern.target.is_empty(), "{}", pattern.outcome);
            assert!(
                Tag::named(pattern.outcome).is_some() || made.split(' ').any(|own| own == pattern.outcome),
                "{}",
                pattern.outcome
            );
        }
    }
}
