//! The corps of one army, or the brigades of one corps, by every name that players give them.
//!
//! It knows nothing of any other army, so no answer can hint at the enemy.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

use super::{
    index::Index,
    lexicon,
    numbers::{self, Style},
    tokens::{self, Cursor, Kind},
};
use crate::names;

pub const CORPS: &[&str] = &["corps", "corp", "korps", "armeekorps", "cps", "cuerpo", "ak"];
pub const BRIGADE: &[&str] = &["brigade", "bde", "brig"];
/// The kind of a corps that is one brigade of another.
pub const DETACHMENT: &str = "detachment";

pub struct Member<'a, T> {
    pub id: T,
    pub name: &'a str,
    pub commander: Option<&'a str>,
    pub nicknames: Vec<Cow<'a, str>>,
    /// A word that describes it though its name may lack it: a brigade's arm.
    pub kind: Option<&'a str>,
}

/// A name taken apart: `13 Polish Corps` is 13 and "polish".
struct Parts {
    number: Option<u32>,
    epithets: Vec<String>,
}

pub struct Roster<'a, T> {
    members: Vec<(Member<'a, T>, Parts)>,
    /// Places among the members.
    by_number: BTreeMap<u32, Vec<usize>>,
    epithets: BTreeSet<String>,
    nouns: &'static [&'static str],
    names: Index<T>,
    commanders: Index<T>,
}

/// How surely some words are meant as a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `4 French`, `IV Corps`, `the Poles`.
    Name,
    Commander,
    /// `4th` may be a day of the month.
    Number(Style),
    /// `French` may be a language.
    Epithet,
}

pub struct Mention<'a, T> {
    /// All that the words could mean: none, for `7 French` in an army that has no seventh.
    pub fits: Vec<T>,
    pub form: Form,
    pub end: Cursor<'a>,
}

impl<'r, T: Copy + PartialEq> Roster<'r, T> {
    pub fn new(members: Vec<Member<'r, T>>, nouns: &'static [&'static str]) -> Self {
        let names = Index::new(members.iter().flat_map(|member| {
            member.nicknames.iter().map(|name| &**name).chain([member.name]).map(|name| (name, member.id))
        }));
        let commanders = Index::new(members.iter().flat_map(|member| {
            let all = member.commander.into_iter().flat_map(|name| short_names(name).chain(titles(name)));
            all.map(|name| (name, member.id))
        }));
        let parts: Vec<_> = members.iter().map(|member| Parts::of(member, nouns)).collect();
        let epithets = parts.iter().flat_map(|parts| parts.epithets.iter().cloned()).collect();
        let mut by_number: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (place, number) in parts.iter().enumerate().filter_map(|(place, parts)| Some((place, parts.number?))) {
            by_number.entry(number).or_default().push(place);
        }
        Self { members: members.into_iter().zip(parts).collect(), by_number, epithets, nouns, names, commanders }
    }

    pub fn names(&self) -> impl Iterator<Item = &'r str> + Clone {
        self.members.iter().map(|(member, _)| member.name)
    }

    /// The word is in one member's name alone.
    pub fn is_only(&self, word: &str) -> bool {
        self.fitting(None, &[&names::key(word)]).len() == 1
    }

    /// Past a name as the campaign spells it.
    pub fn exactly<'a>(&self, at: Cursor<'a>) -> Option<Cursor<'a>> {
        self.names.find(at).map(|(_, end)| end)
    }

    /// The longest mention that starts here. Of equals, a name as the campaign spells it.
    pub fn find<'a>(&self, at: Cursor<'a>) -> Option<Mention<'a, T>> {
        let named = self.names.find(at).map(|(fits, end)| {
            let number = numbers::find(at).filter(|(_, _, after)| after.at == end.at);
            let form = number.map_or(Form::Name, |(_, style, _)| Form::Number(style));
            Mention { fits: fits.to_vec(), form, end }
        });
        [self.described(at), self.commanded(at), named].into_iter().flatten().max_by_key(|mention| mention.end.at)
    }

    /// `Marshal Ney`, `Ney's corps`.
    fn commanded<'a>(&self, start: Cursor<'a>) -> Option<Mention<'a, T>> {
        let (fits, end) = past_titles(start).find_map(|at| self.commanders.find(at))?;
        let end = end.skip(&["s"]);
        let noun = end
            .past_noun(self.nouns)
            .or_else(|| {
                end.past(&["men", "troops", "division", "div", "command", "column"]).filter(|_| self.nouns == CORPS)
            })
            .or_else(|| end.past(&["division", "div"]))
            .filter(|_| !end.opens_line());
        let form = if noun.is_some() { Form::Name } else { Form::Commander };
        Some(Mention { fits: fits.to_vec(), form, end: noun.unwrap_or(end) })
    }

    /// A number, words of the name and the noun, in any order: `IV Corps`, `French 4th`, `Corps 4`, `Poles`.
    fn described<'a>(&self, start: Cursor<'a>) -> Option<Mention<'a, T>> {
        let (mut number, mut epithets, mut noun, mut plural) = (None, Vec::new(), false, false);
        // A name runs over the end of a line only to become one that there is.
        let goes_on = |number: Option<(u32, Style)>, epithet| {
            number.is_some_and(|(number, _)| !self.fitting(Some(number), &[epithet]).is_empty())
        };
        let mut at = start;
        while at.is(Kind::Word) && epithets.len() < 6 {
            let wrapped = at.at > start.at && at.opens_line();
            // In "cavalry first" it is no number.
            let may_count = number.is_none() && !wrapped && (epithets.is_empty() || at.key() != "first");
            let is_count = |&(_, style, _): &(u32, Style, Cursor)| {
                (style == Style::Cardinal || at.key() == "i") && at.at > start.at && !noun
            };
            if let Some((value, style, end)) = numbers::find(at).filter(|found| {
                may_count && !is_count(found) && (at.at == start.at || self.could_be(found.0, &epithets) || noun)
            }) {
                // "Two corps" counts them.
                if style == Style::Cardinal && !noun {
                    return None;
                }
                number = Some((value, style));
                // In "so do I. Hood holds" the stop ends a sentence.
                let next = self.past_stop(end);
                let is_its = self.epithet(next.key()).is_none_or(|word| self.could_be(value, &[word]));
                at = if style != Style::Ordinal && is_its { next } else { end };
            } else if (at.past_noun(self.nouns).is_some()
                || number.is_some()
                    && matches!(at.typed(), "K" | "C")
                    && !at.next().is_joined() | !at.next().is(Kind::Word))
                && !noun
            {
                noun = true;
                at = at.past_noun(self.nouns).unwrap_or(at.next());
                if number.is_none() && numbers::of(at.next().key()).is_some() {
                    at = at.skip(&["#", "no", "nr", "number"]);
                }
            } else if let Some(epithet) = self
                .epithet(at.key())
                .or_else(|| number.and_then(|(number, _)| self.initial(number, at)))
                .filter(|&epithet| !wrapped || (epithets.is_empty() && !noun && goes_on(number, epithet)))
            {
                // In "4th advance to Gotha" it is no part of a name, though the army has an Advance Guard.
                if number.is_some() && lexicon::tag(at).is_some_and(|(tag, _)| tag.commands()) && epithets.is_empty() {
                    break;
                }
                plural |= at.key().ends_with('s') && epithet != at.key();
                epithets.push(epithet);
                at = if epithet == at.key() { at.next() } else { self.past_stop(at.next()) };
            } else {
                break;
            }
            // `VI (French) Corps`.
            if let Some((epithet, end)) = at
                .past(&["("])
                .and_then(|at| self.epithet(at.key()).zip(at.next().past(&[")"])))
                .filter(|_| number.is_some())
            {
                epithets.push(epithet);
                at = end;
            }
        }
        if number.is_none() && epithets.is_empty() {
            return None;
        }
        let mut fits = self.fitting(number.map(|(value, _)| value), &epithets);
        // Beside the Cavalry Reserve, "Res Corps" is the Reserve Corps.
        let spelt = self.members.iter().filter(|(member, _)| noun && fits.len() > 1 && fits.contains(&member.id));
        let in_full = || epithets.concat() + self.nouns[0];
        if let Some((member, _)) = spelt.into_iter().find(|(member, _)| names::key(member.name) == in_full()) {
            fits = vec![member.id];
        }
        let form = match (number, epithets.is_empty()) {
            (Some((_, style)), true) if !noun => Form::Number(style),
            (None, false)
                if !(noun || (plural && !lexicon::is_known(start.key()) || epithets.len() > 1) && fits.len() == 1) =>
            {
                Form::Epithet
            }
            _ => Form::Name,
        };
        Some(Mention { fits, form, end: at })
    }

    /// The full stop of `III. Korps` and `Res. Cav.`
    fn past_stop<'a>(&self, at: Cursor<'a>) -> Cursor<'a> {
        let goes_on = |next: &Cursor| {
            !next.opens_line() && (next.past_noun(self.nouns).is_some() || self.epithet(next.key()).is_some())
        };
        at.past(&["."]).filter(goes_on).unwrap_or(at)
    }

    fn could_be(&self, number: u32, epithets: &[&str]) -> bool {
        !self.fitting(Some(number), epithets).is_empty()
    }

    /// The `F` of `2F`, and the `Pr` of `1 Pr`.
    fn initial(&self, number: u32, at: Cursor) -> Option<&str> {
        let is_square = at.next().key().starts_with(|first: char| first.is_ascii_digit()) && !at.is_joined();
        let own = self.by_number.get(&number).filter(|_| {
            at.key().len() <= 2 && at.is_capital() | at.is_joined() && !is_square && !lexicon::is_known(at.key())
        })?;
        own.iter()
            .flat_map(|&place| &self.members[place].1.epithets)
            .find(|word| word.starts_with(at.key()))
            .map(String::as_str)
    }

    fn fitting(&self, number: Option<u32>, epithets: &[&str]) -> Vec<T> {
        let mut fitting: Vec<_> = match number {
            Some(number) => {
                self.by_number.get(&number).into_iter().flatten().map(|&place| &self.members[place]).collect()
            }
            None => self.members.iter().collect(),
        };
        // Any corps may be called a division, once it is clear which.
        let is_spare = |epithet: &str| epithet == "division" && epithets.len() > 1;
        fitting.retain(|(_, parts)| {
            epithets.iter().all(|epithet| is_spare(epithet) || parts.epithets.iter().any(|own| own == epithet))
        });
        fitting.retain(|(member, _)| member.kind != Some(DETACHMENT) || !epithets.is_empty());
        // Beside the Imperial Guard, neither the Advance Guard nor the Guard Cavalry is "the Guard".
        let is_guard = |parts: &Parts| match &parts.epithets[..] {
            [.., kind, last] => last == "guard" && !matches!(&kind[..], "advance" | "advanced" | "rear"),
            _ => false,
        };
        if epithets == ["guard"] && fitting.iter().any(|(_, parts)| is_guard(parts)) {
            fitting.retain(|(_, parts)| is_guard(parts) || parts.epithets == ["guard"]);
        }
        // Beside I Cavalry Corps, "1st Corps" is I Corps.
        let whole = |parts: &Parts| {
            number.is_some() && parts.epithets.iter().filter(|own| *own != "infantry").count() == epithets.len()
        };
        if fitting.iter().any(|(_, parts)| whole(parts)) {
            fitting.retain(|(_, parts)| whole(parts));
        }
        fitting.into_iter().map(|(member, _)| member.id).collect()
    }

    /// The word of some name for which the typed word stands.
    fn epithet(&self, typed: &str) -> Option<&str> {
        let longer = || {
            let stem = typed.strip_suffix('s').filter(|stem| stem.len() > 3).unwrap_or(typed);
            let mut longer = self.epithets.range(stem.to_owned()..).take_while(|word| word.starts_with(stem));
            longer.next().filter(|_| longer.next().is_none() && typed.len() > 2 && !lexicon::is_known(typed))
        };
        meanings(typed).find_map(|word| self.epithets.get(word)).or_else(longer).map(String::as_str)
    }

    /// The cure for a name that fits none.
    pub fn hint(&self, typed: &str) -> String {
        // `7 French` is one slip from `4 French`, but nobody should be steered to another corps by that.
        let number = |name: &str| tokens::of(name).iter().find_map(|token| Some(numbers::of(&token.key)?.0));
        match names::nearest(typed, self.names().filter(|name| number(name) == number(typed))) {
            Some(name) => names::Miss::Near(name.to_owned()).hint(),
            None => names::Miss::Unknown(self.names().map(str::to_owned).collect()).hint(),
        }
    }
}

/// The words for which one may stand: `Poles` for Polish, `Saxons` for Saxon, `Badeners` for Baden.
pub fn meanings(typed: &str) -> impl Iterator<Item = &str> {
    let stem = move |ending| typed.strip_suffix(ending).filter(|stem| stem.len() > 4 || matches!(ending, "s" | "ers"));
    let stems = ["s", "ers", "er", "ns", "ans", "ians", "ists"].into_iter().filter_map(stem);
    std::iter::once(typed).chain(stems).chain(lexicon::stands_for(typed).map(|word| -> &str { word }))
}

/// This place, and the place after each title that stands here: `Marshal`, `Gen.`, `von`.
pub fn past_titles(start: Cursor) -> impl Iterator<Item = Cursor> {
    let past =
        |&at: &_| lexicon::past("rank", at).or_else(|| lexicon::past("particle", at).filter(|_| at.key() != "the"));
    std::iter::successors(Some(start), move |at| {
        let end = past(at)?;
        // After a whole word, such as the town of Condé, a stop ends the sentence.
        let is_short = end.previous().is_some_and(|title| lexicon::is_in("short rank", title.key()));
        Some(if is_short { end.skip(&["."]) } else { end }).filter(|name| !name.opens_line() || name.is_wrapped())
    })
    .take(4)
}

/// The whole name and the surname, with each half of a double one. First names are left to the players, unless a title
/// goes before them, as in `Prince Louis Ferdinand`, or `de` after.
pub fn short_names(name: &str) -> impl Iterator<Item = &str> {
    let before_of = name.split_once(" of ").and_then(|(first, _)| first.split_whitespace().next_back());
    let last = name.split_whitespace().rfind(|word| numbers::of(&names::key(word)).is_none());
    let halves = last.into_iter().flat_map(|last| last.split(['-', '\'', '’']));
    let is_telling = |word: &&str| {
        word.len() > 2 && !["rank", "particle"].iter().any(|list| lexicon::is_in(list, &names::key(word)))
    };
    let words: Vec<_> = name.split_whitespace().collect();
    let is = |list, word: &str| lexicon::is_in(list, &names::key(word));
    let first = match words[..] {
        [title, first, _, ..] if is("rank", title) => Some(first),
        [first, next, ..] if is("particle", next) && next != "von" || next.starts_with("d'") => Some(first),
        _ => None,
    };
    let heir = name.get(.."Crown Prince".len()).filter(|title| title.eq_ignore_ascii_case("crown prince"));
    let parts = before_of.into_iter().chain(first).chain(last).chain(halves).filter(is_telling);
    // `Rufus King`.
    let like_a_rank = last.filter(|last| is("rank", last) && words.len() > 1 && !is("rank", words[0]));
    std::iter::once(name).chain(heir).chain(parts).chain(like_a_rank)
}

/// Those by which history knows a general of this name: `Duke of Ragusa` for Marmont.
pub fn titles(name: &str) -> impl Iterator<Item = &str> {
    let surnames: BTreeSet<_> = short_names(name).map(names::key).collect();
    let own = include_str!("titles.txt").lines().filter_map(|line| line.split_once(" = "));
    own.filter(move |(surname, _)| surnames.contains(*surname)).flat_map(|(_, titles)| titles.split(", "))
}

impl Parts {
    fn of<T>(member: &Member<T>, nouns: &[&str]) -> Self {
        let mut parts = Self { number: None, epithets: member.kind.map(str::to_owned).into_iter().collect() };
        // `11 Cavalry of 4 French` is not a way of saying 4 French.
        let is_own = |token: &tokens::Token| member.kind != Some(DETACHMENT) || token.key != "of";
        for word in tokens::of(member.name).into_iter().take_while(is_own).filter(|token| token.kind == Kind::Word) {
            let is_noise =
                nouns.contains(&word.key.as_str()) || matches!(word.key.as_str(), "the" | "s" | "and" | "of" | "de");
            match numbers::of(&word.key) {
                Some((number, _)) if parts.number.is_none() => parts.number = Some(number),
                _ if is_noise || parts.epithets.contains(&word.key) => {}
                _ => parts.epithets.push(word.key),
            }
        }
        parts
    }
}
