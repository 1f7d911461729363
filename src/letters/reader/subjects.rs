//! The outcomes of patterns that need the roster or the map: who is meant by several phrases together.

use super::{
    doubts, lexicon,
    names::Names,
    numbers::{self, Style},
    phrases::Phrase,
    roster::{self, Form},
    tag::Tag,
    tokens::Cursor,
};
use crate::{forces::Unit, names::key};

fn corps<'a>(span: &[Phrase<'a>], units: Vec<Unit>) -> Phrase<'a> {
    Phrase { units, form: Some(Form::Name), doubt: None, ..Phrase::of(Tag::Corps, span) }
}

pub fn stranger<'a>(names: &Names, span: &[Phrase<'a>]) -> Phrase<'a> {
    let phrase = corps(span, Vec::new());
    Phrase { doubt: Some(names.stranger(phrase.at, phrase.end)), ..phrase }
}

/// `Victor (4th)`, `Pajol's cavalry`, `Howard's Germans`.
pub fn named_twice<'a>(span: &[Phrase<'a>]) -> Option<Phrase<'a>> {
    let (first, last) = (&span[0], span[1..].iter().rfind(|last| !last.tag.is_mark())?);
    let is_owned = last.at.previous().is_some_and(|before| before.key() == "s");
    let both: Vec<_> = match last.tag {
        Tag::Corps | Tag::Arm => first.units.iter().copied().filter(|unit| last.units.contains(unit)).collect(),
        _ if is_owned || last.key == "one" => first.units.clone(),
        _ => return None,
    };
    (both.len() == 1).then(|| Phrase {
        form: first.form.filter(|&form| form == Form::Commander).or(Some(Form::Name)),
        ..corps(span, both)
    })
}

/// `Gotha at D3`.
pub fn placed_twice<'a>(span: &[Phrase<'a>]) -> Option<Phrase<'a>> {
    (span[0].square == span[span.len() - 1].square).then(|| Phrase::of(Tag::Place, span))
}

/// How many the words count: `all three`, `both`, and `the other corps goes`.
pub fn count(words: &Phrase) -> Option<usize> {
    let number = |word: Cursor| match numbers::of(word.key()) {
        Some((count, Style::Cardinal)) => Some(count as usize),
        Some((count, Style::Figures)) if word.previous()?.key() == "all" => Some(count as usize),
        _ => (word.key() == "both").then_some(2),
    };
    let is_one = words.has_word(&["corps", "korps"])
        && !words.has_word(&["all", "every", "rest"])
        && words.tag == Tag::Others
        && words.end.key().ends_with('s');
    words.words().filter_map(number).last().filter(|&count| count > 1).or(is_one.then_some(1))
}

/// `All three corps`, `both Russian corps`, `my two infantry divisions`. It is a guess unless the count is right.
pub fn counted<'a>(names: &Names, span: &[Phrase<'a>]) -> Option<Phrase<'a>> {
    let whole = corps(span, Vec::new());
    let (count, noun) = (count(&whole), whole.words().last()?);
    let is_noun = noun.past_noun(roster::CORPS).is_some() || lexicon::is_in("several corps", noun.key());
    let is_bare = span.len() == 2 && span[0].key == "all" && numbers::of(noun.key()).is_some();
    // "Both I Corps and the Guard".
    if span.iter().any(|own| own.units.len() == 1 && own.form == Some(Form::Name)) {
        return None;
    }
    let mut units = match span.iter().rfind(|kind| kind.units.len() > 1 && numbers::of(kind.key).is_none()) {
        Some(kind) if count.is_some() || span[0].key == "all" => kind.units.clone(),
        _ if count.is_some() && (is_noun || is_bare) => names.corps_on_map().collect(),
        _ => return None,
    };
    let is_so_called = |unit: Unit| key(names.theatre.name_of(unit)).contains(noun.key().trim_end_matches('s'));
    let is_on_foot = |unit: Unit| names.theatre.as_corps(unit).is_some_and(|corps| !corps.is_mounted());
    // "Two brigades" may be a part of one corps.
    if matches!(noun.key(), "brigades" | "regiments")
        && (span[0].key != "all" || span[0].at.previous().is_some_and(|it| it.key() == ":"))
    {
        units.retain(|&unit| is_so_called(unit));
    }
    let Some(count) = count.filter(|&count| count != units.len()) else { return Some(corps(span, units)) };
    let sifted = |wanted: &dyn Fn(Unit) -> bool| Vec::from_iter(units.iter().copied().filter(|&unit| wanted(unit)));
    let (on_foot, so_called) = (sifted(&is_on_foot), sifted(&|unit| is_on_foot(unit) && is_so_called(unit)));
    let is_plain = span.iter().all(|word| word.tag != Tag::Unknown || numbers::of(word.key).is_some());
    match [on_foot, so_called].into_iter().enumerate().find(|(_, some)| some.len() == count) {
        Some((rank, some)) if rank == 0 || is_plain => Some(corps(span, some)),
        _ if count > units.len() || is_bare => None,
        found => Some(Phrase {
            doubt: Some(doubts::of_count(&whole)),
            units: found.map_or(units, |(_, some)| some),
            ..whole
        }),
    }
}

/// "All divisions" may leave out the corps that are not called so.
pub fn is_of_one_kind(names: &Names, all: &Phrase) -> bool {
    let is_so_called = |&unit: &Unit| key(names.theatre.name_of(unit)).contains("division");
    let divisions = || names.corps_on_map().filter(is_so_called).count();
    matches!(all.tag, Tag::Everyone | Tag::Others)
        && all.has_word(&["divisions", "divs"])
        && (2..names.corps_on_map().count().saturating_sub(1)).contains(&divisions())
}

/// `The corps at Gotha`, `the one that's in Gotha`.
pub fn stationed<'a>(names: &Names, span: &[Phrase<'a>]) -> Option<Phrase<'a>> {
    let place = span.last().filter(|place| place.doubt.is_none() && span[1].units.len() != 1)?;
    let units: Vec<_> = names.corps_on_map().filter(|&unit| names.theatre.square_of(unit) == place.square).collect();
    (units.len() == 1).then(|| corps(span, units))
}

/// `Y. Guard` and `E. Paget`, where the rest of the name fits several.
pub fn initialled<'a>(names: &Names, span: &[Phrase<'a>]) -> Option<Phrase<'a>> {
    let general = |unit: &Unit| names.theatre.as_corps(*unit).and_then(|corps| corps.commander.name.as_deref());
    let is_its = |name: &str| name.split(' ').rev().skip(1).any(|word| key(word).starts_with(span[0].key));
    let by_general = span.last()?.form == Some(Form::Commander);
    let fits =
        |unit: &Unit| if by_general { general(unit) } else { Some(names.theatre.name_of(*unit)) }.is_some_and(is_its);
    let units: Vec<_> = span.last()?.units.iter().copied().filter(fits).collect();
    (units.len() == 1).then(|| corps(span, units))
}

/// `Pr. Eylau`, `C-Thierry`.
pub fn shortened_town<'a>(names: &Names, span: &[Phrase<'a>]) -> Option<Phrase<'a>> {
    let last = span.last().filter(|last| last.doubt.is_none())?;
    let name = key(&names.places.name(last.square?));
    let is_its_start = name.starts_with(span[0].key) && !name.starts_with(last.key) && !span[0].key.is_empty();
    is_its_start.then(|| Phrase { tag: Tag::Place, at: span[0].at, opens_line: span[0].opens_line, ..last.clone() })
}
