//! The name that unknown words are short for, or a slip for. A slip is mended only as a suggestion.

use std::collections::HashMap;

use super::{
    names::Names,
    phrases::Phrase,
    roster::{self, Form},
    tag::Tag,
};
use crate::{forces::Unit, ground::Square, names::key, rules::Verb};

/// Each is held against every name of the campaign. A letter with more is held for its unknown words all the same.
const MOST_TRIED: usize = 1_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Wanted {
    Town,
    Corps,
    Verb,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meant {
    Town(Square),
    Corps(Unit),
    Verb(Verb),
}

/// The likeliest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// `QB`, `K'gratz`, `Serb.`: no slip, and sure if no other name has it.
    Short,
    Slip(usize),
    /// `Gburg`, `Dresda`.
    Faint,
}

struct Known<'a> {
    key: String,
    /// `AotP` and `A of P`.
    initials: [String; 2],
    name: &'a str,
    meant: Meant,
}

/// A name, what it means, and whether that is sure.
type Found<'a> = (&'a str, Meant, bool);

pub struct Speller<'a> {
    names: &'a Names<'a>,
    /// Most letters never need them.
    known: HashMap<Wanted, Vec<Known<'a>>>,
    tried: HashMap<(String, Wanted), Option<Found<'a>>>,
}

impl<'a> Speller<'a> {
    pub fn new(names: &'a Names<'a>) -> Self {
        Self { names, known: HashMap::new(), tried: HashMap::new() }
    }

    pub fn mend<'p>(&mut self, span: &[Phrase<'p>], wanted: Wanted) -> Option<Phrase<'p>> {
        let whole = Phrase {
            opens_line: span[0].opens_line,
            ..Phrase::new(Tag::Unknown, span[0].at, span[span.len() - 1].end)
        };
        let typed = Some(whole.typed()).filter(|_| !span[0].tag.is_mark() && !span[span.len() - 1].tag.is_mark())?;
        // Whoever writes his list without capitals shortens its names all the same.
        let heads_an_item = wanted == Wanted::Corps && whole.opens_line && span.len() == 1;
        let asked = if heads_an_item { crate::words::capital(typed) } else { typed.to_owned() };
        let found = self.nearest(&asked, wanted).filter(|&(.., is_sure)| is_sure && typed.len() > 2);
        let (name, meant, is_sure) = found.or_else(|| self.nearest(typed, wanted))?;
        // "Tadcaster sharpish" is no slip for Tadcaster.
        if span.len() > 1
            && span.iter().any(|own| Some(meant) == own.square.map(Meant::Town) && key(own.typed()) == key(name))
        {
            return None;
        }
        // "To Gotha, Ken" speaks to the umpire, though a town begins so.
        let may_be_a_greeting = matches!(meant, Meant::Town(_))
            && whole.at.previous().is_some_and(|before| before.key() == ",")
            && key(name).starts_with(&key(typed));
        // So does "Ben, Ney is to hold".
        let may_be_a_greeting =
            may_be_a_greeting || whole.end.key() == "," && whole.opens_line && typed.ends_with(char::is_lowercase);
        let is_sure = is_sure && !may_be_a_greeting;
        let (phrase, cause) = match meant {
            Meant::Town(square) => {
                (Phrase { tag: Tag::Place, square: Some(square), ..whole }, format!("there is no {typed} on the map"))
            }
            Meant::Corps(unit) => (
                Phrase { tag: Tag::Corps, form: Some(Form::Commander), units: vec![unit], ..whole },
                format!("there is no {typed} in this army"),
            ),
            Meant::Verb(verb) => (
                Phrase { tag: Tag::of(verb), verb: Some(verb), ..whole },
                format!("\"{typed}\" is not understood here"),
            ),
        };
        Some(Phrase { doubt: (!is_sure).then(|| phrase.slip(cause, format!("Did you mean {name}?"))), ..phrase })
    }

    fn nearest(&mut self, typed: &str, wanted: Wanted) -> Option<Found<'a>> {
        let asked = (typed.to_owned(), wanted);
        if let Some(found) = self.tried.get(&asked).copied().or((self.tried.len() >= MOST_TRIED).then_some(None)) {
            return found;
        }
        let (known, own) = (self.known.entry(wanted).or_insert_with(|| known(self.names, wanted)), key(typed));
        let own = if wanted == Wanted::Verb { own.trim_end_matches('s') } else { &own };
        let alike: Vec<_> = known.iter().filter_map(|known| Some((known.likeness(typed, own)?, known))).collect();
        let found = alike.iter().min_by_key(|(likeness, _)| *likeness).map(|&(likeness, best)| {
            let is_only = alike.iter().all(|(other, known)| *other != likeness || known.meant == best.meant);
            (best.name, best.meant, likeness == Likeness::Short && is_only)
        });
        *self.tried.entry(asked).or_insert(found)
    }
}

impl Known<'_> {
    fn likeness(&self, typed: &str, own: &str) -> Option<Likeness> {
        let figures = |key: &str| key.chars().filter(char::is_ascii_digit).collect::<String>();
        let is_capital = typed.starts_with(|first: char| !first.is_lowercase());
        let is_start = self.key.starts_with(own) && (own.len() > 2 || matches!(self.meant, Meant::Corps(_)));
        let is_owner = own.strip_suffix('s') == Some(&self.key) && matches!(self.meant, Meant::Corps(_));
        let is_clipped = typed.split_once(['\'', '’']).is_some_and(|(start, end)| {
            self.key.starts_with(&key(start)) && end.len() > 2 && self.key.ends_with(&key(end))
        });
        let slips = [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2].get(own.len()).copied().unwrap_or(3);
        let distance = || (self.key.len().abs_diff(own.len()) <= slips).then(|| strsim::osa_distance(&self.key, own));
        let mut letters = self.key.chars();
        let is_cut = own.len() > 2
            && self.key.get(..1) == own.get(..1)
            && own.chars().all(|letter| letters.any(|next| next == letter));
        // `Rgd`, and `Bavs`.
        let is_bare = is_cut && !own[1..].contains(['a', 'e', 'i', 'o', 'u']) && own.len() + 2 < self.key.len();
        let is_plural = matches!(self.meant, Meant::Corps(_))
            && own.strip_suffix('s').is_some_and(|stem| stem.len() > 2 && self.key.starts_with(stem));
        // `Sulphur Spgs`, `P. de Murcella`, and "the Gap".
        let parts = |name: &str| Vec::from_iter(name.split([' ', '-', '.']).filter(|word| word.len() > 2).map(key));
        let has_a_word =
            || matches!(self.meant, Meant::Town(_)) && parts(typed).iter().any(|word| parts(self.name).contains(word));
        let is_abridged = is_cut && typed.contains([' ', '.']) && has_a_word();
        let is_its_end = self.key.ends_with(own) && has_a_word();
        // `Ferdy`.
        let is_pet = matches!(self.meant, Meant::Corps(_))
            && own.len() < 7
            && own.get(..4).is_some_and(|stem| self.key.starts_with(stem));
        match () {
            () if figures(&self.key) != figures(own) => None,
            () if is_clipped
                || is_abridged
                || is_capital && is_its_end
                || is_capital && (is_bare || is_plural)
                || is_owner
                || is_capital
                    && (is_start && own.len() + 1 < self.key.len()
                        || own.len() > 1 && self.initials.iter().any(|it| it == own)) =>
            {
                Some(Likeness::Short)
            }
            // "work" is no slip for York.
            () if !is_capital && self.key.get(..1) != own.get(..1) => None,
            () if let Some(distance) = distance().filter(|&distance| distance <= slips) => {
                Some(Likeness::Slip(distance))
            }
            () if is_cut && is_capital
                || is_start && own.len() > 4
                || is_pet
                || is_its_end
                || own.len() > 1 && self.initials.iter().any(|it| it == own) =>
            {
                Some(Likeness::Faint)
            }
            () => {
                (is_capital && own.len() > 4 && strsim::jaro_winkler(&self.key, own) > 0.86).then_some(Likeness::Faint)
            }
        }
    }
}

fn known<'a>(names: &Names<'a>, wanted: Wanted) -> Vec<Known<'a>> {
    let theatre = names.theatre;
    let generals = |commander: &'a crate::forces::Commander| {
        commander.name.iter().flat_map(|name| roster::short_names(name).chain(name.split(' ').take(1)))
    };
    let corps = theatre.corps_of(names.army).flat_map(|id| {
        let epithets =
            theatre[id].name.split([' ', '(', ')']).filter(|word| word.len() > 4 && names.corps.is_only(word));
        let all = generals(&theatre[id].commander).chain([theatre[id].name.as_str()]).chain(epithets);
        all.map(move |name| (name, Meant::Corps(Unit::Corps(id))))
    });
    let chief = generals(&theatre[names.army].commander)
        .map(|name| (name, Meant::Corps(names.chiefs_own_corps().unwrap_or(names.headquarters()))));
    let all: Vec<_> = match wanted {
        Wanted::Town => theatre.map.towns().iter().map(|town| (town.name.as_str(), Meant::Town(town.square))).collect(),
        Wanted::Corps => corps.chain(chief).collect(),
        Wanted::Verb => Verb::ALL.map(|verb| (verb.name(), Meant::Verb(verb))).into(),
    };
    let initials = |name: &str| {
        let words = || name.split([' ', '-']);
        let short = |word: &str| word.chars().take(if word == "of" { 2 } else { usize::from(word != "the") }).collect();
        [words().filter_map(|word| word.chars().next()).collect(), words().map::<String, _>(short).collect()]
            .map(|letters: String| key(&letters))
    };
    all.into_iter().map(|(name, meant)| Known { key: key(name), initials: initials(name), name, meant }).collect()
}
