//! Squares and towns: `D3`, `Gotha`, `Gotha (D3)`.

use super::{
    index::Index,
    tokens::{Cursor, Kind, Slip},
    vocabulary,
};
use crate::{
    ground::{Map, Square},
    names,
};

pub struct Places<'a> {
    map: &'a Map,
    base: Square,
    towns: Index<Square>,
}

pub struct Place<'a> {
    pub square: Square,
    pub end: Cursor<'a>,
    /// A town whose name is also grammar, such as Hold. It is the town only where a place must stand.
    pub shy: bool,
}

impl<'m> Places<'m> {
    pub fn new(map: &'m Map, base: Square) -> Self {
        Self { map, base, towns: Index::new(map.towns().iter().map(|town| (town.name.as_str(), town.square))) }
    }

    /// The place that stands here, if one does.
    pub fn find<'a>(&self, at: Cursor<'a>) -> Option<Result<Place<'a>, Slip>> {
        if let Some(place) = self.town_with_its_square(at) {
            return Some(Ok(place));
        }
        let place = match self.bare(at)? {
            Ok(place) => place,
            unclear => return Some(unclear),
        };
        let Some((gloss, end)) = self.in_brackets(place.end).filter(|_| !place.shy) else { return Some(Ok(place)) };
        if gloss == place.square {
            return Some(Ok(Place { end, ..place }));
        }
        let cause = format!("{} and {} are different places", self.name(place.square), self.name(gloss));
        Some(Err(at.slip(cause, "Name the one that is meant.")))
    }

    /// The form that reports print, which no other reading can take.
    fn town_with_its_square<'a>(&self, at: Cursor<'a>) -> Option<Place<'a>> {
        let placed = self.towns.all(at).into_iter().filter_map(|(squares, end)| {
            let (square, end) = square(end.past(&["("])?)?;
            squares.contains(&square).then_some(Place { square, end: end.past(&[")"])?, shy: false })
        });
        placed.max_by_key(|place| place.end.at)
    }

    fn bare<'a>(&self, at: Cursor<'a>) -> Option<Result<Place<'a>, Slip>> {
        let plain = square(at).map(|(square, end)| Place { square, end, shy: false });
        let Some((squares, end)) = self.towns.find(at) else {
            let base = at.skip(&["our", "my"]).past(&["base"]).map(|end| Place { square: self.base, end, shy: false });
            return plain.or(base).map(Ok);
        };
        let shy = at.until(end).words().all(|word| vocabulary::is_known(word.key()) || square(word).is_some());
        Some(match (plain, squares) {
            (Some(plain), _) if shy && self.map.contains(plain.square) => Ok(plain),
            (_, &[square]) => Ok(Place { square, end, shy }),
            _ => {
                let choices = crate::words::choices(squares.iter().map(|&square| self.name(square)));
                Err(at.slip(format!("{} could mean {choices}", at.typed_to(end)), "Name the square."))
            }
        })
    }

    fn in_brackets<'a>(&self, at: Cursor<'a>) -> Option<(Square, Cursor<'a>)> {
        let place = self.bare(Some(at).filter(|at| at.is(Kind::Open))?.next())?.ok().filter(|place| !place.shy)?;
        place.end.is(Kind::Close).then(|| (place.square, place.end.next()))
    }

    /// Whether a town or a square stands here beyond doubt. "mp3" and "a 4" do not count.
    pub fn is_at(&self, at: Cursor) -> bool {
        let one_letter = at.key().bytes().filter(u8::is_ascii_alphabetic).count() == 1;
        at.key().parse().is_ok_and(|square| one_letter || self.map.contains(square))
            || (self.towns.find(at).is_some() && !vocabulary::is_known(at.key()))
    }

    pub fn name(&self, square: Square) -> String {
        self.map.place(square)
    }

    /// For words that stand where a place should.
    pub fn unknown(&self, at: Cursor) -> Slip {
        let is_name = |word: &Cursor| word.is(Kind::Word) && !vocabulary::is_known(word.key());
        let ends: Vec<_> = at.rest_of_line().walk().take_while(is_name).take(3).map(Cursor::next).collect();
        let towns = || self.map.towns().iter().map(|town| town.name.as_str());
        let near = ends.iter().rev().find_map(|&end| Some((end, names::nearest(at.typed_to(end), towns())?)));
        match near {
            Some((end, town)) => {
                at.slip(format!("there is no {} on the map", at.typed_to(end)), format!("Did you mean {town}?"))
            }
            None => at.slip(
                format!("\"{}\" is not understood here", at.typed_to(ends.last().copied().unwrap_or(at.next()))),
                "Name a town on the map or a square, such as C5, and put remarks on a line of their own.",
            ),
        }
    }
}

/// `C5`, or `C 5` and `C-5`.
fn square(at: Cursor) -> Option<(Square, Cursor)> {
    if let Ok(square) = at.key().parse() {
        return Some((square, at.next()));
    }
    let row = at.rest_of_line().next().skip(&["-"]);
    let is_column = at.key().len() == 1 && (at.key() != "a" || at.is_capital());
    let square = format!("{}{}", at.key(), row.key()).parse().ok().filter(|_| is_column)?;
    Some((square, at.moved_to(row.at + 1)))
}
