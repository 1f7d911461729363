//! Sentences that speak of the whole letter: its army, its date, or "no change".

use super::{
    Line, dates,
    index::Index,
    lexicon,
    phrases::Phrase,
    tag::Tag,
    tokens::{Cursor, Kind, Text},
};

pub struct Dated<'a> {
    pub phrase: &'a Phrase<'a>,
    /// It says "for" that date, and is no mere dateline.
    pub is_for: bool,
}

/// Whether these phrases are a heading with a date, which no pattern is to take for an order or for chat.
pub fn is_dated(phrases: &[Phrase]) -> bool {
    let is_plain = |(place, phrase): (usize, &Phrase)| {
        let before = place.checked_sub(1).map(|before| &phrases[before]);
        match phrase.tag {
            Tag::Corps => {
                phrase.units.iter().all(|unit| matches!(unit, crate::forces::Unit::Headquarters(_)))
                    || phrase.doubt.is_some()
                    || phrase.key == "orders" && phrase.end.key() == "for"
            }
            Tag::Place => {
                !before.is_some_and(|before| before.tag == Tag::To || before.form.is_some())
                    && !phrases[..place].iter().any(|mark| mark.tag == Tag::Dash)
            }
            Tag::Unknown => phrase.at.is_joined() || before.is_some_and(|before| before.tag == Tag::Figure),
            Tag::Date
            | Tag::Weekday
            | Tag::Tomorrow
            | Tag::Figure
            | Tag::PointsBack
            | Tag::Unchanged
            | Tag::InPlace
            | Tag::Time
            | Tag::Sign
            | Tag::All
            | Tag::Enemy => true,
            Tag::I | Tag::We | Tag::They => false,
            Tag::Is => phrases.iter().any(|word| matches!(word.key, "orders" | "here" | "date" | "these")),
            tag => tag.is_idle() && phrase.key != "next",
        }
    };
    let has = |wanted: fn(&Phrase) -> bool| phrases.iter().any(wanted);
    let introduces = || {
        dated(phrases).is_some_and(|dated| dated.is_for)
            && has(|word| matches!(word.key, "orders" | "these"))
            && has(|word| word.tag == Tag::Colon || matches!(word.key, "here" | "these" | "below" | "attached"))
            && !has(|word| {
                word.tag.commands() || matches!(word.tag, Tag::Corps | Tag::Condition | Tag::Negation | Tag::SetAside)
            })
    };
    has(|word| word.tag == Tag::Date) && (phrases.iter().enumerate().all(is_plain) || introduces())
}

fn dated<'a>(phrases: &'a [Phrase<'a>]) -> Option<Dated<'a>> {
    let is_for = |place: usize| phrases[..place].iter().rev().take(3).any(|before| before.key == "for");
    let dates = phrases
        .iter()
        .enumerate()
        .filter(|(_, phrase)| phrase.tag == Tag::Date)
        .map(|(place, phrase)| Dated { phrase, is_for: is_for(place) });
    // In "Day 2, 2 August" the date is the surer.
    dates.rev().max_by_key(|dated| (dated.is_for, !matches!(dated.phrase.key, "day" | "turn")))
}

/// The letter has no date of the campaign but this.
pub fn names_only(phrases: &[Phrase], date: chrono::NaiveDate) -> bool {
    phrases.iter().all(|phrase| phrase.date.is_none_or(|own| own == date))
}

/// The length of the dated heading that a sentence is, or begins with: "2 August: the Poles hold".
pub fn length(sentence: &[Phrase]) -> usize {
    let labels = sentence
        .iter()
        .enumerate()
        .take(12)
        .filter(|(_, mark)| matches!(mark.tag, Tag::Colon | Tag::Dash) && !mark.end.is_joined())
        .map(|(place, _)| place + 1);
    [sentence.len()].into_iter().chain(labels).find(|&length| is_dated(&sentence[..length])).unwrap_or(0)
}

/// The date that a sentence sets for the orders under it, and what is left of the sentence.
pub fn date<'a>(sentence: &'a [Phrase<'a>]) -> (Option<Dated<'a>>, &'a [Phrase<'a>]) {
    if is_dated(sentence) { (dated(sentence), &[]) } else { (None, sentence) }
}

/// Orders are for the next day, which is "today" to some and "tomorrow" to others, but never both.
pub fn is_for_tomorrow(sentences: &[Vec<Phrase>]) -> bool {
    let mut phrases = sentences.iter().flatten();
    let mut subjects = 0;
    let is_early = phrases
        .clone()
        .take_while(|phrase| (subjects += usize::from(phrase.tag.is_subject()), subjects < 2).1)
        .any(|phrase| phrase.tag == Tag::Tomorrow);
    is_early && !phrases.any(|phrase| matches!(phrase.key, "today" | "now"))
}

/// The orders under "Cancelled:" or "If he comes:" are no part of the best reading.
pub fn sets_aside(title: &Phrase) -> bool {
    title.tag == Tag::Title && matches!(lexicon::tag(title.at), Some((Tag::SetAside | Tag::Condition, _)))
}

/// "No change this week", but not "Questions: none", or "Standing orders:" above a list.
pub fn says_no_change(clause: &[Phrase], sentence: &[Phrase]) -> bool {
    let says_so = |phrase: &Phrase| match phrase.tag {
        Tag::Nothing => phrase.opens_line && sentence.get(1).is_some_and(|next| next.tag == Tag::Today),
        // "Same as Derek is doing".
        Tag::Same => clause.iter().all(|own| own.tag != Tag::Aside),
        tag => matches!(tag, Tag::Unchanged | Tag::Continue),
    };
    let is_label =
        sentence.last().is_some_and(|last| last.tag == Tag::Colon) && !clause.iter().any(|word| word.key == "no");
    clause.iter().any(says_so)
        && clause.iter().all(|phrase| {
            says_so(phrase)
                || phrase.tag.is_idle()
                || matches!(phrase.tag, Tag::Keep | Tag::Ditto | Tag::Place | Tag::Vague)
        })
        && !sentence
            .iter()
            .any(|phrase| matches!(phrase.tag, Tag::Condition | Tag::Perhaps | Tag::Choice | Tag::Question))
        && !is_label
}

/// The armies that the letter gives as its own, each with its line: `From Second French Army`, `Army: …`.
pub fn armies_named<'n, T: Copy + PartialEq>(
    lines: &[Line],
    armies: impl IntoIterator<Item = (&'n str, T)>,
) -> Vec<(Vec<T>, usize)> {
    let (text, armies) = (Text::new(lines, &[]), Index::new(armies));
    let starts = std::iter::successors(Some(text.start()), |line| Some(line.next_line()));
    let is_plain = |word: Cursor| {
        ["heading", "article", "headquarters", "from", "is"].iter().any(|section| lexicon::is_in(section, word.key()))
            || matches!(word.key(), "for" | "of" | "here" | "on" | "today")
    };
    let named = starts.take_while(|line| !line.is_done()).filter_map(|line| {
        let line = line.rest_of_line();
        let (at, (found, end)) = line.walk().take(8).find_map(|at| Some((at, armies.find(at)?)))?;
        let is_labelled = matches!(line.key(), "army" | "from") && line.until(at).words().count() == 1;
        let tail = end.walk().take_while(|&word| dates::find(word).is_none()).filter(|word| word.is(Kind::Word));
        (is_labelled || line.until(at).words().chain(tail).all(is_plain))
            .then_some((found.to_vec(), line.line()?.number))
    });
    named.collect()
}

/// What a line gives as the army's name, known or not: `Army: …`.
pub fn army_label(line: &Line) -> Option<&str> {
    let (label, name) = line.text.split_once(':')?;
    let commands = |at: Cursor| lexicon::tag(at).is_some_and(|(tag, _)| tag.commands() || tag == Tag::Unchanged);
    let is_order = || Text::new(std::slice::from_ref(line), &[]).start().walk().any(commands);
    (label.trim().eq_ignore_ascii_case("army") && !name.trim().is_empty() && !is_order()).then(|| name.trim())
}
