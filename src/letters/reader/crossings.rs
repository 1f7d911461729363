//! A river's bridges and fords as places: `F2/G2`, `the ford at Jena`, `the Saale bridge` (rule 3.6).

use super::{
    index::Index,
    phrases::Phrase,
    places::Places,
    tag::Tag,
    tokens::{Cursor, Slip},
};
use crate::{
    ground::{Border, Crossing, Map, Pace, Square},
    words,
};

const KINDS: [&str; 5] = ["bridge", "ford", "crossing", "bridges", "fords"];
const CROSS: [&str; 3] = ["cross", "crosses", "crossing"];
const FORD: [&str; 3] = ["ford", "fords", "fording"];

/// The rivers by their places in the map's list, with and without "River".
pub fn rivers(map: &Map) -> Index<usize> {
    let spellings = map.rivers().iter().zip(0..).flat_map(|(river, place)| {
        let name = river.title().replacen("the ", "", 1);
        [format!("river {name}"), format!("{name} river"), name].map(|name| (name, place))
    });
    Index::new(Vec::from_iter(spellings).iter().map(|(name, place)| (name.as_str(), *place)))
}

/// The nearer first.
fn words_before(at: Cursor<'_>) -> [&str; 2] {
    [at.previous(), at.previous().and_then(Cursor::previous)].map(|it| it.map_or("", Cursor::key))
}

/// What some words say of a crossing.
#[derive(Default)]
struct Named<'a> {
    river: Option<usize>,
    kind: Option<&'a str>,
    /// A square on its bank, or both.
    banks: Vec<Square>,
}

impl Places<'_> {
    /// The crossing that is named here, as a place on one of its banks. It is in doubt unless there is just one.
    pub fn crossing<'a>(&self, at: Cursor<'a>) -> Option<(Phrase<'a>, Option<Border>)> {
        let (named, end) = self.named(at)?;
        let fits = self.fitting(&named);
        // "Jena bridge" may be over a river that fills its square, or no more than a landmark.
        let is_by_the_water = named.banks.iter().any(|&bank| self.map.banks(bank).next().is_some());
        if fits.is_empty() && named.river.is_none() && !is_by_the_water && !matches!(named.kind, Some("ford" | "fords"))
        {
            return None;
        }
        let mut place = Phrase::new(Tag::Place, at, end);
        place.square =
            Some(fits.first().map_or(named.banks.first().copied().unwrap_or(self.base), |it| it.squares()[0]));
        place.doubt = self.doubt(&place, &fits);
        let only = fits.first().copied().filter(|_| place.doubt.is_none());
        Some((place, only))
    }

    fn named<'a>(&self, start: Cursor<'a>) -> Option<(Named<'a>, Cursor<'a>)> {
        let (mut named, mut at) = (Named::default(), start);
        let river = |at: Cursor<'a>| self.rivers.find(at).map(|(rivers, end)| (Some(rivers[0]), end));
        let (before, [last, earlier]) = (self.banks(at), words_before(start));
        // "Ford the Saale at Jena".
        if let Some((river, end)) = river(at).filter(|_| last == "the" && FORD.contains(&earlier)) {
            let (banks, end) =
                end.past(&["at", "near", "by"]).and_then(|at| self.banks(at)).unwrap_or((Vec::new(), end));
            return Some((Named { river, kind: Some("ford"), banks }, end));
        }
        if let Some(found) = river(at).filter(|(_, end)| end.past(&KINDS).is_some()) {
            (named.river, at) = found;
        } else if let Some(found) = before {
            (named.banks, at) = found;
        }
        let Some(past_kind) = at.past(&KINDS).filter(|_| at.at == start.at || !at.opens_line()) else {
            return (named.banks.len() == 2).then_some((named, at));
        };
        (named.kind, at) = (Some(at.key()), past_kind);
        if let Some(found) = at.past(&["over", "on", "across", "of"]).and_then(|at| river(at.skip(&["the"]))) {
            (named.river, at) = found;
        }
        let place = at.past(&["at", "near", "by", "of", "between"]).and_then(|at| self.banks(at));
        if let Some(found) = place.or_else(|| self.banks(at).filter(|(banks, _)| banks.len() == 2)) {
            (named.banks, at) = found;
        }
        // "By the ford" chooses a way. So does "by the bridge", where there is a ford to choose instead.
        let is_a_way =
            last == "the" && ["via", "by", "of", "over", "across", "through", "using", "cross"].contains(&earlier);
        let chooses = is_a_way && (named.kind == Some("ford") || named.kind == Some("bridge") && self.map.has_fords());
        (named.river.is_some() || !named.banks.is_empty() || chooses).then_some((named, at))
    }

    /// `Jena`, or `Jena/G2` if a river runs between them.
    fn banks<'a>(&self, at: Cursor<'a>) -> Option<(Vec<Square>, Cursor<'a>)> {
        let one = self.plain(at).filter(|place| place.doubt.is_none())?;
        let is_between = at.previous().is_some_and(|before| before.key() == "between");
        let other = one.end.past(if is_between { &["/", "and"] } else { &["/"] }).and_then(|at| self.plain(at));
        let square = one.square.filter(|&square| self.map.contains(square))?;
        Some(match other.and_then(|other| Some((other.square?, other.end))) {
            Some((other, end)) if self.map.river_parts(square, other) => (vec![square, other], end),
            _ => (vec![square], one.end),
        })
    }

    fn fitting(&self, named: &Named) -> Vec<Border> {
        let is_of_the_kind = |crossing| match named.kind {
            Some("ford" | "fords") => crossing == Crossing::Ford,
            Some("bridge" | "bridges") => crossing != Crossing::Ford,
            _ => true,
        };
        let fits = |&(side, crossing): &(Border, Crossing)| {
            is_of_the_kind(crossing)
                && named.banks.iter().all(|bank| side.squares().contains(bank))
                && named.river.is_none_or(|river| self.map.rivers()[river].sides.contains(&side))
        };
        self.map.crossings().filter(fits).map(|(side, _)| side).collect()
    }

    fn doubt(&self, phrase: &Phrase, fits: &[Border]) -> Option<Slip> {
        let typed = phrase.typed();
        match fits {
            [_] => None,
            [] => Some(phrase.slip(format!("the map has no such crossing as \"{typed}\""), "Name a bridge or a ford.")),
            _ => Some(phrase.slip(
                format!("\"{typed}\" could mean {}", words::choices(fits.iter().take(6))),
                "Name the square on each bank.",
            )),
        }
    }

    /// The end of `cross the Saale at`, or of the `ford the` before a river.
    pub fn cross_at<'a>(&self, at: Cursor<'a>) -> Option<Cursor<'a>> {
        if let Some(river) = at.past(&FORD).and_then(|at| at.past(&["the"])) {
            return self.rivers.find(river).map(|_| river);
        }
        let (_, past_river) = self.rivers.find(at.past(&CROSS)?.skip(&["over"]).skip(&["the"]))?;
        past_river.past(&["at", "by", "near"])
    }

    /// The crossing that an order's phrase names. In "cross the Saale at Jena" the place alone names it.
    pub fn crossing_in(&self, phrase: &Phrase, clause: &[Phrase]) -> Result<Option<Border>, Slip> {
        if self.map.rivers().is_empty() {
            return Ok(None);
        }
        if let Some((_, side)) = phrase.words().find_map(|at| self.crossing(at)) {
            return Ok(side);
        }
        let lead = clause.iter().find(|it| it.tag == Tag::Via && it.end.at == phrase.at.at && it.has_word(&CROSS));
        let Some((lead, bank)) = lead.zip(phrase.square.filter(|&at| self.map.contains(at))) else { return Ok(None) };
        if self.map.banks(bank).next().is_none() {
            return Ok(None);
        }
        let river = lead.words().find_map(|at| self.rivers.find(at)).map(|(rivers, _)| rivers[0]);
        let fits = self.fitting(&Named { river, kind: None, banks: vec![bank] });
        self.doubt(phrase, &fits).map_or(Ok(fits.first().copied()), Err)
    }

    /// Its two banks, with that first which is on the same side of the river as `from`.
    pub fn banks_from(&self, from: Square, side: Border, pace: Pace) -> [Square; 2] {
        let [one, other] = side.squares();
        let is_on_this_side = |bank| {
            let (river, steps) = (self.map.river_on(side)?, self.map.route(from, &[bank], pace).ok()?.steps);
            let sides =
                [from].into_iter().chain(steps.iter().copied()).zip(&steps).map(|(a, &b)| Border::between(a, b));
            Some(sides.flatten().filter(|side| river.sides.contains(side)).count() % 2 == 0)
        };
        // Beyond a river's source, both banks are reached dry.
        let rank = |bank: Square| (is_on_this_side(bank) != Some(true), bank.distance_squared(from));
        if rank(one) <= rank(other) { [one, other] } else { [other, one] }
    }
}
