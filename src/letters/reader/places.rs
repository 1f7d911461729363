//! Squares and towns: `D3`, `Gotha`, `Gotha (D3)`, `Mont St Jean`.

use super::{
    index::Index,
    lexicon,
    phrases::Phrase,
    tag::Tag,
    tokens::{self, Cursor, Kind, Slip},
};
use crate::{
    engine::Glossary,
    ground::{Map, Square},
    names, words,
};

pub struct Places<'a> {
    pub(super) map: &'a Map,
    pub(super) base: Square,
    pub(super) rivers: Index<usize>,
    towns: Index<Square>,
    /// `Ciudad` for Ciudad Rodrigo. No whole name yields to one.
    parts: Index<Square>,
}

impl<'m> Places<'m> {
    pub fn new(map: &'m Map, base: Square, glossary: &'m Glossary) -> Self {
        let towns = || map.towns().iter().map(|town| (town.name.as_str(), town.square));
        let others = towns().flat_map(|(name, square)| glossary.other_names(name).map(move |other| (other, square)));
        let long = towns().filter(|(name, _)| name.contains([' ', '-']));
        let parts: Vec<_> =
            long.flat_map(|(name, square)| short_forms(name).into_iter().map(move |form| (form, square))).collect();
        Self {
            map,
            base,
            rivers: super::crossings::rivers(map),
            towns: Index::new(towns().chain(others)),
            parts: Index::new(parts.iter().map(|(form, square)| (form.as_str(), *square))),
        }
    }

    /// The place that stands here, if one does.
    pub fn find<'a>(&self, at: Cursor<'a>) -> Option<Phrase<'a>> {
        let crossing = if self.map.rivers().is_empty() { None } else { self.crossing(at).map(|(place, _)| place) };
        [crossing, self.plain(at)].into_iter().flatten().max_by_key(|place| place.end.at)
    }

    /// A square or a town.
    pub(super) fn plain<'a>(&self, at: Cursor<'a>) -> Option<Phrase<'a>> {
        if let Some(place) = self.with_its_square(at) {
            return Some(place);
        }
        let mut place = self.bare(at)?;
        if let Some(gloss) =
            place.end.past(&["("]).and_then(|at| self.bare(at)).filter(|gloss| gloss.end.is(Kind::Close))
        {
            place.end = gloss.end.next();
            if let Some((one, other)) = place.square.zip(gloss.square).filter(|(one, other)| one != other) {
                let cause = format!("{} and {} are different places", self.name(one), self.name(other));
                place.doubt = Some(place.slip(cause, "Name the one that is meant."));
            }
        }
        Some(place)
    }

    /// The form that reports print, which no other reading can take.
    pub fn with_its_square<'a>(&self, at: Cursor<'a>) -> Option<Phrase<'a>> {
        let placed = self.towns.all(at).into_iter().filter_map(|(squares, end)| {
            let (square, end) = square(end.past(&["("])?)?;
            squares.contains(&square).then_some(place(square, at, end.past(&[")"])?))
        });
        placed.max_by_key(|place| place.end.at)
    }

    fn bare<'a>(&self, at: Cursor<'a>) -> Option<Phrase<'a>> {
        let place = |(square, end)| place(square, at, end);
        // "mp3" is no square, though M3 is one that the map may lack.
        let is_square = |(square, _): &(Square, _)| {
            self.map.contains(*square) || at.key().bytes().filter(u8::is_ascii_alphabetic).count() == 1
        };
        let plain = square(at).filter(is_square);
        let named = [self.parts.find(at), self.towns.find(at)].into_iter().flatten().max_by_key(|(_, end)| end.at);
        let Some((squares, end)) =
            named.filter(|(_, end)| !plain.is_some_and(|(square, own)| own.at == end.at && self.map.contains(square)))
        else {
            return plain.or_else(|| Some((self.base, at.past(&["base"])?))).map(place);
        };
        let mut town = place((*squares.first()?, end));
        if squares.len() > 1 {
            let choices = words::choices(squares.iter().map(|&square| self.name(square)));
            town.doubt = Some(town.slip(format!("{} could mean {choices}", town.typed()), "Name the square."));
        }
        Some(town)
    }

    /// Whether a town or a square stands here beyond doubt.
    pub fn is_at(&self, at: Cursor) -> bool {
        self.bare(at).is_some_and(|place| place.end.at > at.next().at || !lexicon::is_known(at.key()))
    }

    pub fn name(&self, square: Square) -> String {
        self.map.place(square)
    }

    /// The place that must stand here, after the words `keyword`.
    pub fn needed<'a>(&self, at: Cursor<'a>, keyword: &str) -> Result<(Square, Cursor<'a>), Slip> {
        match self.find(at) {
            Some(Phrase { square: Some(square), end, doubt, .. }) => doubt.map_or(Ok((square, end)), Err),
            _ if at.is(Kind::Word) && !at.opens_line() => {
                let near = names::nearest(at.typed(), self.map.towns().iter().map(|town| town.name.as_str()));
                let cure = near.map_or("Name a town on the map or a square, such as C5.".into(), |town| {
                    format!("Did you mean {town}?")
                });
                Err(at.slip(format!("there is no {} on the map", at.typed()), cure))
            }
            _ => Err(at
                .previous()
                .unwrap_or(at)
                .slip(format!("\"{keyword}\" names no place"), "Name a square or a town.")),
        }
    }
}

fn place<'a>(square: Square, at: Cursor<'a>, end: Cursor<'a>) -> Phrase<'a> {
    Phrase { square: Some(square), ..Phrase::new(Tag::Place, at, end) }
}

/// A long name with `Saint` and `St` changed about, and each of its words that means nothing else.
fn short_forms(name: &str) -> Vec<String> {
    let words: Vec<_> =
        tokens::of(name).into_iter().filter(|token| token.kind == Kind::Word).map(|token| token.key).collect();
    let mut forms = vec![String::new()];
    for word in &words {
        let spellings = lexicon::spellings(word);
        forms = forms
            .iter()
            .take(64)
            .flat_map(|form| spellings.iter().map(move |spelling| format!("{form} {spelling}")))
            .collect();
    }
    let is_telling = |word: &&String| {
        word.len() > 3
            && !lexicon::is_known(word)
            && lexicon::spellings(word).len() == 1
            && !lexicon::is_in("part of a town", word)
    };
    forms.extend(words.iter().filter(is_telling).cloned());
    forms
        .extend((2..words.len()).filter(|&count| is_telling(&&words[count - 1])).map(|count| words[..count].join(" ")));
    forms
}

/// `C5`, or `C 5` and `C-5`.
fn square(at: Cursor) -> Option<(Square, Cursor)> {
    if let Ok(square) = at.key().parse() {
        return Some((square, at.next()));
    }
    let row = at.next().skip(&["-"]);
    let is_column = at.key().len() == 1
        && !at.is_joined() | !at.previous().is_some_and(|before| before.is(Kind::Word))
        && row.key().bytes().all(|digit| digit.is_ascii_digit())
        && !matches!(at.typed(), "a" | "s" | "w" | "x")
        && !row.opens_line();
    let square = is_column.then(|| format!("{}{}", at.key(), row.key()).parse().ok())??;
    Some((square, row.next()))
}
