//! Stage 2: the words of a letter as phrases, each with a tag. The longest reading wins. A phrase that could also be a
//! corps or a town keeps that too, for the patterns to choose.

use std::collections::BTreeSet;

use chrono::{Datelike, NaiveDate};

use super::{
    brigades, dates, distance, lexicon,
    manoeuvres::{self, Wish},
    names::Names,
    numbers::{self, Style},
    roster::Form,
    tag::Tag,
    tasks,
    tokens::{Cursor, Kind, Slip},
};
use crate::{
    forces::{Order, Test, Unit},
    ground::Square,
    rules::Verb,
};

#[derive(Clone)]
pub struct Phrase<'a> {
    pub tag: Tag,
    pub at: Cursor<'a>,
    pub end: Cursor<'a>,
    /// Its first word.
    pub key: &'a str,
    /// Only a bullet or a number stands before it on its line.
    pub opens_line: bool,
    /// A verb that is also an everyday word.
    pub is_loose: bool,
    pub verb: Option<Verb>,
    pub square: Option<Square>,
    /// None also for a date of our own time.
    pub date: Option<NaiveDate>,
    /// How it names corps, if it could, and which.
    pub form: Option<Form>,
    pub units: Vec<Unit>,
    /// Why it may be wrongly read. That matters only if an order uses it.
    pub doubt: Option<Slip>,
    /// What a task of section 20 asks for. No pattern may lose it.
    pub wish: Option<Box<Result<Wish, Slip>>>,
}

impl<'a> Phrase<'a> {
    pub fn new(tag: Tag, at: Cursor<'a>, end: Cursor<'a>) -> Self {
        Self {
            tag,
            at,
            end,
            key: at.key(),
            opens_line: false,
            is_loose: false,
            verb: tag.verb(),
            square: None,
            date: None,
            form: None,
            units: Vec::new(),
            doubt: None,
            wish: None,
        }
    }

    /// Several as one, which keeps their verb, their place and their corps.
    pub fn of(tag: Tag, span: &[Self]) -> Self {
        let is_name = |own: &&Self| {
            own.tag.is_subject()
                || matches!(own.tag, Tag::Mention | Tag::Aside | Tag::IfBeaten)
                || span.len() == 1 && (tag.is_subject() || tag == Tag::Topic)
        };
        let is_place = |own: &&Self| {
            matches!(own.tag, Tag::Place | Tag::Way | Tag::Origin | Tag::Aside) || span.len() == 1 && tag == Tag::Place
        };
        let (names, places) = (|| span.iter().filter(is_name), || span.iter().filter(is_place));
        // In the order of the letter, for "respectively".
        let mut seen = BTreeSet::new();
        let units = names().flat_map(|own| own.units.iter().copied()).filter(|&unit| seen.insert(unit)).collect();
        Self {
            opens_line: span[0].opens_line,
            verb: tag
                .verb()
                .or_else(|| span.iter().find_map(|own| own.verb.or((own.tag == Tag::Stay).then_some(Verb::Halt)))),
            square: places().rev().find_map(|own| own.square),
            form: names().find_map(|own| own.form),
            units,
            doubt: names().chain(places()).find_map(|own| own.doubt.clone()),
            ..Self::new(tag, span[0].at, span[span.len() - 1].end)
        }
    }

    pub fn test(&self) -> Option<Test> {
        if let Some(&Ok(Wish::If(test))) = self.wish.as_deref() { Some(test) } else { None }
    }

    fn is_grammar(&self) -> bool {
        use Tag::*;
        self.tag.commands() && !self.is_loose
            || matches!(self.tag, Then | To | At | Via | Negation | Choice | InLine | InColumn)
    }

    /// A cursor at each of its words.
    pub fn words(&self) -> impl Iterator<Item = Cursor<'a>> + use<'a> {
        self.at.until(self.end).words()
    }

    pub fn has_word(&self, keys: &[&str]) -> bool {
        self.words().any(|word| keys.contains(&word.key()))
    }

    pub fn typed(&self) -> &'a str {
        self.at.typed_to(self.end)
    }

    pub fn slip(&self, cause: impl Into<String>, cure: impl Into<String>) -> Slip {
        self.at.slip(cause, cure).up_to(self.end)
    }
}

/// `unit` is the corps that is spoken to before any is named.
pub fn of<'a>(names: &'a Names<'a>, mut at: Cursor<'a>, unit: Option<Unit>) -> Vec<Phrase<'a>> {
    let (mut tagger, mut phrases) = (Tagger { names, unit, opens_line: true }, Vec::new());
    while !at.is_done() {
        tagger.opens_line |= at.opens_line();
        if let Some(end) = names.past_ornament(at, tagger.opens_line) {
            at = end;
            continue;
        }
        let phrase = Phrase { opens_line: tagger.opens_line, ..tagger.phrase(at) };
        let is_sure =
            phrase.tag == Tag::Corps || phrase.opens_line || matches!(phrase.form, Some(Form::Number(Style::Nth)));
        (tagger.unit, tagger.opens_line) = (phrase.units.first().copied().filter(|_| is_sure).or(tagger.unit), false);
        at = phrase.end;
        phrases.push(phrase);
    }
    phrases
}

struct Tagger<'a> {
    names: &'a Names<'a>,
    /// The corps that was last named, whose brigades may come next.
    unit: Option<Unit>,
    opens_line: bool,
}

impl<'a> Tagger<'a> {
    fn phrase(&self, at: Cursor<'a>) -> Phrase<'a> {
        let names = self.names;
        if let Some((_, end)) = names.enclosure(at) {
            return Phrase::new(Tag::Message, at, end);
        }
        // The forms that reports print can be read in no other way.
        let printed =
            names.is_addressed(at).then(|| self.corps(at)).flatten().map(|corps| Phrase { tag: Tag::Corps, ..corps });
        if let Some(phrase) = printed.or_else(|| names.places.with_its_square(at)) {
            return Phrase { key: "", ..phrase };
        }
        let is_a_corps =
            |end: &Cursor| self.opens_line && names.mention(at).is_some_and(|corps| corps.end.at >= end.at);
        if let Some((wish, end)) = manoeuvres::find(names, at).filter(|(_, end)| !is_a_corps(end)) {
            // Its first word must not be taken for what it means elsewhere.
            return Phrase { key: "", wish: Some(Box::new(wish)), ..Phrase::new(Tag::Task, at, end) };
        }
        if let Some(phrase) = self.task(at).or_else(|| distance::find(names, at)) {
            return phrase;
        }
        if names.signs_off(at) {
            return Phrase::new(Tag::Courtesy, at, at.next());
        }
        let (word, place) = (self.word(at), names.places.find(at));
        let word =
            word.filter(|word| word.tag != Tag::Ground || place.is_none() || names.places.crossing(at).is_none());
        // "Advance" is a verb, though the army has an Advance Guard.
        let grammar = word.as_ref().filter(|word| word.is_grammar());
        let commands =
            |at: Option<Cursor>| at.and_then(lexicon::tag).is_some_and(|(tag, _)| tag.commands() || tag == Tag::To);
        let is_addressed = at.previous().map_or(self.unit.is_some() && names.only_corps().is_none(), |before| {
            let line = Some(at.whole_line()).filter(|&line| names.mention(line).is_none());
            let is_under_a_title = at.opens_line() && self.unit.is_none();
            before.key() == ":" && !is_under_a_title && !commands(before.previous()) && !commands(line)
        });
        let corps = self.corps(at).filter(|corps| {
            grammar.is_none_or(|word| {
                corps.end.at > word.end.at && !corps.units.is_empty() && !(is_addressed && word.verb.is_some())
            })
        });
        let is_square = || !self.opens_line && at.key().parse().is_ok_and(|square| names.theatre.map.contains(square));
        let corps = corps.filter(|corps| corps.end.at > at.at + 1 || !is_square());
        // "York" is the town, and not short for two corps of Yorkshire.
        let corps = corps
            .filter(|corps| corps.doubt.is_none() || place.as_ref().is_none_or(|place| place.end.at < corps.end.at));
        let other = names.others.find(at).map(|(tags, end)| Phrase::new(tags[0], at, end));
        let river = || names.places.rivers.find(at).map(|(_, end)| Phrase::new(Tag::Ground, at, end));
        let other = other.or_else(|| river().filter(|_| place.is_none()));
        let readings = [self.date(at), word, corps, place, other];
        let end = readings.iter().flatten().map(|reading| reading.end.at).max();
        let [date, word, corps, place, other] =
            readings.map(|reading| reading.filter(|reading| Some(reading.end.at) == end));
        let taught = other.clone().filter(|other| {
            !matches!(other.tag, Tag::Ally | Tag::Courtesy | Tag::Heading)
                && (other.tag != Tag::OwnArmy || other.end.at > at.at + 1)
        });
        let (sure, unsure) = if corps.as_ref().is_some_and(|corps| corps.form == Some(Form::Name)) {
            (corps, None)
        } else {
            (None, corps)
        };
        let chosen = [&date, &sure, &taught, &word, &unsure, &place, &other].into_iter().flatten().next().cloned();
        let mut phrase = chosen.unwrap_or_else(|| self.stray(at));
        if let Some(corps) = unsure.filter(|corps| !corps.units.is_empty()) {
            (phrase.form, phrase.units, phrase.doubt) = (corps.form, corps.units, corps.doubt);
            phrase.tag = if self.is_in_a_roman_list(&phrase) { Tag::Corps } else { phrase.tag };
        }
        phrase.square = place.and_then(|place| place.square);
        phrase
    }

    fn stray(&self, at: Cursor<'a>) -> Phrase<'a> {
        let tag = match at.kind() {
            Some(Kind::Word) if at.key().starts_with(|first: char| first.is_ascii_digit()) => Tag::Figure,
            Some(Kind::Word) if self.names.is_enemy(at.key()) => Tag::Enemy,
            Some(Kind::Word) if lexicon::is_in("rank", at.key()) => Tag::Idle,
            Some(Kind::Word) | None => Tag::Unknown,
            Some(Kind::Comma) => Tag::Comma,
            Some(Kind::Colon) => Tag::Colon,
            Some(Kind::Semicolon) => Tag::Semicolon,
            Some(Kind::Dash) => Tag::Dash,
            Some(Kind::Stop) => Tag::Stop,
            Some(Kind::Arrow) => Tag::To,
            Some(Kind::Open) => Tag::Open,
            Some(Kind::Close) => Tag::Close,
            Some(Kind::Question) => Tag::Question,
            Some(Kind::Other) => Tag::Sign,
        };
        Phrase::new(tag, at, at.next())
    }

    fn word(&self, at: Cursor<'a>) -> Option<Phrase<'a>> {
        let (names, theatre) = (self.names, self.names.theatre);
        if let Some(end) = names.places.cross_at(at) {
            return Some(Phrase::new(Tag::Via, at, end));
        }
        let is_name = |at: Cursor| at.is_capital() || names.places.is_at(at) || names.corps.find(at).is_some();
        let (tag, is_loose, end) = lexicon::phrase(at, &is_name)?;
        // "The Duke of Ragusa" is more than "the Duke".
        if tag == Tag::Chief
            && at.key() == "the"
            && end.is(Kind::Word)
            && names.bare_mention(at.next()).is_some_and(|name| name.end.at > end.at)
        {
            return Some(Phrase::new(Tag::Article, at, at.next()));
        }
        let mut word = Phrase { is_loose, ..Phrase::new(tag, at, end) };
        match tag {
            Tag::Weekday
                if at.key().get(..3).and_then(|day| day.parse().ok())
                    == Some(theatre.date_of(theatre.day + 1).weekday()) =>
            {
                word.tag = Tag::Today;
            }
            Tag::Replacements | Tag::OrderOfMarch => {
                let read = |unit| brigades::read(tag, (at, end), &mut Order::default(), names, unit).ok();
                word.end = self.unit.and_then(read).unwrap_or(end);
            }
            Tag::Chief => {
                let unit = end.previous().and_then(|title| names.titled(title.key()));
                let cause = || format!("it is not clear who \"{}\" is", word.typed());
                let is_the_writer = end.walk().take(3).any(|word| word.key() == "himself");
                word.doubt = (unit.is_none() && !is_the_writer)
                    .then(|| word.slip(cause(), at.own_words().say("Name the {corps}, or write \"Headquarters\".")));
                word.units = vec![unit.unwrap_or(names.headquarters())];
            }
            _ => {}
        }
        Some(word)
    }

    /// What is read by the names of a corps' brigades, which must not be taken for corps.
    fn task(&self, at: Cursor<'a>) -> Option<Phrase<'a>> {
        let (names, unit) = (self.names, self.unit.unwrap_or(self.names.headquarters()));
        let is_whole_corps = |unit: &Unit| names.theatre.as_corps(*unit).is_none_or(|corps| !corps.is_detachment);
        let names_a_corps = || names.mention(at).is_some_and(|corps| corps.fits.iter().any(is_whole_corps));
        let opens = self.opens_line || at.previous().is_some_and(|before| matches!(before.key(), "the" | "."));
        let is_listed = at.previous().is_some_and(|before| before.key() == ",") && names.corps.exactly(at).is_some();
        if let Some((_, after)) = tasks::keyword(at, names).filter(|_| !(opens && names_a_corps() || is_listed))
            && let Some(read) = tasks::read(at, &mut Default::default(), names, unit)
        {
            return Some(Phrase::new(Tag::Task, at, read.map_or(after, |(_, end)| end)));
        }
        let end = brigades::leader(at, &mut Order::default(), names, unit).filter(|_| !opens && !names_a_corps());
        end.map(|end| Phrase::new(Tag::Leader, at, end))
    }

    /// A bare number is a corps only where the patterns make it one.
    fn corps(&self, at: Cursor<'a>) -> Option<Phrase<'a>> {
        let names = self.names;
        let is_counted = !at.opens_line()
            && at.previous().is_some_and(|before| before.key() == "all")
            && numbers::of(at.key()).is_some();
        let mention = names
            .bare_mention(at)
            .filter(|corps| !is_counted && (corps.end.key() != "army" || corps.end.opens_line()))?;
        let (units, doubt) = match names.the_one(at, &mention) {
            Ok(unit) => (vec![unit], None),
            Err(_) if names.is_plural(at, &mention) => (mention.fits, None),
            Err(slip) => (mention.fits, Some(slip)),
        };
        let tag = match mention.form {
            Form::Number(Style::Figures | Style::Nth) => Tag::Figure,
            Form::Number(_) => Tag::Unknown,
            _ => Tag::Corps,
        };
        Some(Phrase { form: Some(mention.form), units, doubt, ..Phrase::new(tag, at, mention.end) })
    }

    /// In a list with `II` and `III`, `I hold` is the first corps.
    fn is_in_a_roman_list(&self, phrase: &Phrase) -> bool {
        let is_roman = |at: Cursor| {
            at.key() != "i" && self.names.corps.find(at).is_some_and(|corps| corps.form == Form::Number(Style::Roman))
        };
        let lines = || [Some(phrase.at.next_line()), phrase.at.whole_line().previous().map(Cursor::whole_line)];
        let commands = || lexicon::tag(phrase.end).is_some_and(|(tag, _)| tag.commands());
        phrase.tag == Tag::I && self.opens_line && commands() && lines().into_iter().flatten().any(is_roman)
    }

    fn date(&self, at: Cursor<'a>) -> Option<Phrase<'a>> {
        let theatre = self.names.theatre;
        let (written, end) = dates::find(at).or_else(|| self.day_of_month(at))?;
        let date = written.date(theatre);
        // "4 March" is a date in spring, but "4 march to Gotha" is not.
        let may_be_verb = at.until(end).walk().any(|word| matches!(word.key(), "march" | "may"))
            && end.previous().is_none_or(|year| year.key().len() != 4 || year.key().parse::<u16>().is_err());
        let is_in_season =
            |date: NaiveDate| (date - theatre.date_of(theatre.day)).num_days().abs() <= 2 * dates::MOST_DAYS_AHEAD;
        let stands_apart = !end.is(Kind::Word) && !end.is(Kind::Arrow) || end.opens_line() || end.key() == "orders";
        if may_be_verb && !(stands_apart && (at.opens_line() || matches!(date, Ok(Some(date)) if is_in_season(date)))) {
            return None;
        }
        let doubt = date.as_ref().err().map(|fault| at.blame(fault.clone()).up_to(end));
        Some(Phrase { doubt, date: date.unwrap_or_default(), ..Phrase::new(Tag::Date, at, end) })
    }

    /// "Orders for the 2nd", unless that is a corps.
    fn day_of_month(&self, at: Cursor<'a>) -> Option<(dates::Written, Cursor<'a>)> {
        let mut before = std::iter::successors(at.previous(), |at| at.previous()).map(Cursor::key);
        let (written, end) =
            dates::day_of_month(at).filter(|_| before.by_ref().take(3).eq(["the", "for", "orders"]))?;
        let is_corps = self.names.corps.find(at).is_some_and(|corps| !corps.fits.is_empty());
        let corps_follows = self.names.mention(end.skip(&[":", "."])).is_some();
        (!is_corps || corps_follows).then_some((written, end))
    }
}
