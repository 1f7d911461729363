//! Reads one order, without the name of its corps: phrase by phrase, until the next corps or the end of a line.

use super::{
    clauses,
    draft::Draft,
    places::Place,
    roster::Form,
    sequence::Wording,
    subject::{Names, Whom},
    tasks::{self, Keyword},
    tokens::{Cursor, Kind, Slip},
    vocabulary::{self, FAREWELL, Term},
};
use crate::{forces::Unit, ground::Square, rules::Verb};

/// What came last, and so what a place would mean now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Last {
    /// The corps' name.
    Name,
    Verb,
    Place,
    /// The comma or "and" after a place.
    Pause,
    And,
    Then,
    To,
    Via,
    From,
    At,
    /// A clause, or the end of a sentence.
    Close,
}

#[derive(Clone)]
pub struct Parser<'a> {
    names: &'a Names<'a>,
    unit: Unit,
    /// The order is for several corps, so "C5 and D5" may mean one each.
    shared: bool,
    at: Cursor<'a>,
    draft: Draft,
    last: Last,
    /// A "then" that no verb or place has followed yet.
    after_then: bool,
}

pub struct Parsed<'a> {
    pub draft: Draft,
    pub end: Cursor<'a>,
    /// Why the order could not go on into the line at `end`.
    pub broke_off: Option<Slip>,
}

impl<'a> Parser<'a> {
    pub fn new(names: &'a Names<'a>, unit: Unit, shared: bool, at: Cursor<'a>) -> Self {
        Self { names, unit, shared, at, draft: Draft::default(), last: Last::Name, after_then: false }
    }

    /// For "Move 4 French to E5", where the verb has come before the name.
    pub fn after_verb(mut self, verb: Term) -> Result<Self, Slip> {
        self.term(verb, self.at).map(|_| self)
    }

    /// An order that is whole at the end of a line goes on into the next only if all of that line can be read.
    pub fn parse(mut self) -> Result<Parsed<'a>, Slip> {
        let mut whole: Option<Self> = None;
        let ended = loop {
            if self.at.is_done() || self.next_corps_starts() {
                break self.end();
            }
            if self.at.opens_line() && self.draft.is_whole() && !self.dangles() {
                if !self.may_go_on() {
                    break self.end();
                }
                whole = Some(self.clone());
            }
            match self.phrase() {
                Ok(end) => self.at = end,
                Err(slip) => break Err(slip),
            }
        };
        match (ended, whole) {
            (Ok(()), _) => Ok(Parsed { draft: self.draft, end: self.at, broke_off: None }),
            (Err(slip), Some(mut whole)) => {
                whole.end()?;
                Ok(Parsed { draft: whole.draft, end: whole.at, broke_off: Some(slip) })
            }
            (Err(slip), None) => Err(slip),
        }
    }

    fn dangles(&self) -> bool {
        self.after_then || matches!(self.last, Last::To | Last::Via | Last::From | Last::At)
    }

    /// Whether the line that starts here may be more of an order that is whole already.
    fn may_go_on(&self) -> bool {
        let line = self.at.rest_of_line();
        let first = line.words().next().unwrap_or(line);
        let is_apart = self.at.opens_paragraph() || self.last == Last::Close;
        if self.names.places.is_at(first) {
            // It may be a dateline.
            return !is_apart;
        }
        if let Some((keyword, _)) = tasks::keyword(first, self.names) {
            // A convoy on a line of its own is the headquarters' affair.
            return keyword != Keyword::Convoy || matches!(self.unit, Unit::Headquarters(_));
        }
        match vocabulary::term(first) {
            // It speaks for the letter.
            Some((Term::Unchanged | Term::Continue, _)) => false,
            Some((Term::Clause(_) | Term::Then | Term::Via, _)) => true,
            // The empty line may stand for a quoted one, which named another corps.
            Some((Term::Verb(_) | Term::Stay, _)) if self.at.opens_paragraph() => false,
            // "On to Gotha!" is a cheer.
            Some((Term::To, end)) if first.is_capital() && !self.draft.has_places() => end.is(Kind::Colon),
            _ => !self.at.opens_paragraph() || !first.is_capital(),
        }
    }

    fn end(&mut self) -> Result<(), Slip> {
        let last_word = std::iter::successors(self.at.previous(), |at| at.previous()).find(|at| at.is(Kind::Word));
        let at = last_word.unwrap_or(self.at);
        if self.dangles() && (self.draft.has_places() || self.draft.verb.is_none_or(|verb| !verb.is_march())) {
            return Err(at.slip(format!("the order breaks off after \"{}\"", at.typed()), "Finish it."));
        }
        self.draft.end_leg(at, &self.names.places)
    }

    fn next_corps_starts(&self) -> bool {
        let (at, opens_line) = (self.at, self.at.opens_line());
        if at.previous().is_none() || (!opens_line && (!self.draft.is_whole() || self.dangles())) {
            return false;
        }
        if self.names.is_addressed(at) {
            return true;
        }
        // "Cavalry recce G6" is part of this order, unless it starts a line and the army has a Cavalry Corps.
        let is_whole_corps = |unit: &Unit| self.names.theatre.as_corps(*unit).is_none_or(|corps| !corps.is_detachment);
        if tasks::keyword(at, self.names).is_some_and(|(keyword, _)| keyword.is_in_use(&self.names.theatre.rules))
            && !(opens_line && self.names.mention(at).is_some_and(|corps| corps.fits.iter().any(is_whole_corps)))
        {
            return false;
        }
        // In "should 5 French attack", nobody orders it to.
        if !opens_line && matches!(at.previous().and_then(vocabulary::term), Some((Term::Helper, _))) {
            return false;
        }
        let Some(opening) = self.names.opening(at) else {
            let is_new_sentence =
                self.last == Last::Close || matches!(vocabulary::term(at), Some((Term::Unchanged, _)));
            return is_new_sentence && at.is(Kind::Word) && self.names.subject_last(at).is_some();
        };
        let end = opening.subject.end;
        let place = self.names.places.find(at).and_then(Result::ok).map(|place| place.end);
        let term = vocabulary::term(at).map(|(_, end)| end);
        let is_group = place.is_none() && opening.subject.form == Form::Epithet;
        match place.into_iter().chain(term).map(|rival| rival.at).max() {
            // "Baden" may be a town and a corps, and "rest" an order and the other corps.
            Some(rival) if rival == end.at => {
                end.key() == ":" || (opens_line && !self.dangles()) || (is_group && vocabulary::commands(end))
            }
            Some(rival) => rival < end.at,
            None => true,
        }
    }

    fn phrase(&mut self) -> Result<Cursor<'a>, Slip> {
        let at = self.at;
        if let Some(read) = tasks::read(at, &mut self.draft, self.names, self.unit) {
            let (task, end) = read?;
            let wording = self.wording(end);
            self.draft.claims.sequence.task(task, wording);
            (self.last, self.after_then) = (Last::Close, false);
            return Ok(end);
        }
        let term = vocabulary::term(at);
        if let Some(place) = self.names.places.find(at).transpose()?
            && self.is_meant(&place, term)?
        {
            return self.place(place.square).map(|()| place.end);
        }
        if let Some(end) = self.courtesy().or_else(|| self.aside().filter(|_| term.is_none())) {
            return Ok(end);
        }
        match term {
            Some((term, end)) => self.term(term, end),
            None if at.is(Kind::Word) => self.other_words(),
            None => self.mark(),
        }
    }

    /// Of the task that runs from here to `end`.
    fn wording(&self, end: Cursor) -> Wording {
        let has = |word| self.at.until(end).walk().any(|at| at.key() == word) || !end.opens_line() && end.key() == word;
        Wording {
            follows_march: self.draft.has_places() || self.draft.verb == Some(Verb::Retreat),
            then: self.after_then,
            and: self.last == Last::And || self.at.previous().is_some_and(|before| before.key() == "and"),
            here: has("here"),
            there: has("there"),
            names_site: self.draft.claims.site.is_some(),
        }
    }

    /// Whether the words are the place, if they are grammar too.
    fn is_meant(&self, place: &Place, term: Option<(Term, Cursor)>) -> Result<bool, Slip> {
        let Some((term, end)) = term else { return Ok(true) };
        if !place.shy || end.at > place.end.at {
            return Ok(end.at <= place.end.at);
        }
        if matches!(term, Term::Clause(_)) && !self.dangles() {
            return Ok(false);
        }
        if self.last == Last::Pause && term.commands() {
            let town = self.names.places.name(place.square);
            let cure = format!("Write \"{town}\" for the town, or \"then\" before an order.");
            return Err(self.at.slip(format!("\"{}\" could be a town or an order", self.at.typed_to(end)), cure));
        }
        let leads_on = end.is(Kind::Word) && !end.opens_line() && self.names.places.find(end).is_some();
        let wanted = matches!(self.last, Last::Verb | Last::To | Last::Via | Last::From | Last::At);
        Ok(wanted && !leads_on && self.draft.order.then.is_none())
    }

    fn place(&mut self, square: Square) -> Result<(), Slip> {
        let (at, places) = (self.at, &self.names.places);
        let is_again = self.draft.last_place() == Some(square);
        let doubt = if self.tells_the_start() {
            let other = self.draft.claims.start.replace(square).filter(|&start| start != square);
            other.map(|_| "what is to be done about")
        } else if is_again && matches!(self.last, Last::At | Last::Place | Last::Close) {
            // "Gotha at D3" and "Gotha D3" name one place.
            None
        } else {
            self.draft.take_place(square, at, places).map(|()| self.doubt_of_place().filter(|_| !is_again))?
        };
        if let Some(doubt) = doubt {
            let cure = "Give each corps one verb, and then its places in the order of the march.";
            return Err(at.slip(format!("it is not clear {doubt} {}", places.name(square)), cure));
        }
        (self.last, self.after_then) = (Last::Place, false);
        Ok(())
    }

    /// "From B5", "4 French (B5): move" and "stay at B5" all say where the corps is now.
    fn tells_the_start(&self) -> bool {
        let is_led = matches!(self.last, Last::To | Last::Via);
        let has_begun = self.draft.has_places() || (!self.draft.stays && (is_led || self.draft.verb.is_some()));
        self.last == Last::From || !has_begun
    }

    /// Why the place just taken may not be the next on the march.
    fn doubt_of_place(&self) -> Option<&'static str> {
        let draft = &self.draft;
        let is_first = draft.places() == 1;
        match self.last {
            Last::And if self.shared => Some("which corps is to go to"),
            Last::Then if draft.is_filling_in() => Some("whether the march ends at"),
            Last::Close if draft.order.fall_back.is_some() => Some("whether the corps is to march or fall back to"),
            _ if is_first || draft.on_the_way => None,
            Last::Close => Some("what is to be done about"),
            Last::At if draft.order.then.is_none() => Some("what is meant by"),
            Last::Verb | Last::At => None,
            _ => draft.order.then.map(|_| "how a corps that has stopped is to reach"),
        }
    }

    fn term(&mut self, term: Term, end: Cursor<'a>) -> Result<Cursor<'a>, Slip> {
        let (at, places) = (self.at, &self.names.places);
        match term {
            Term::Then => self.draft.claims.sequence.then(),
            Term::Continue if !self.draft.has_places() => self.draft.march_follows(),
            _ => {}
        }
        match term {
            // "Attack Gotha, marching by C3".
            Term::Verb(Verb::Move) if self.draft.verb.is_some_and(Verb::is_march) && tells_the_way(end) => {}
            Term::Verb(verb) => self.verb(verb)?,
            Term::Stay if self.draft.has_places() => self.verb(Verb::Halt)?,
            Term::Stay => (self.draft.stays, self.last) = (true, Last::Verb),
            Term::Unchanged => (self.draft.unchanged, self.last) = (true, Last::Close),
            Term::Continue => self.draft.continues = !self.draft.has_places(),
            // "Hold on arrival".
            Term::Then if self.last == Last::Verb && self.draft.order.then.is_some() && at.key() != "then" => {}
            Term::Then if self.last == Last::Close && self.draft.order.fall_back.is_some() => self.after_then = true,
            Term::Then => (self.last, self.after_then) = (Last::Then, true),
            Term::And if matches!(self.last, Last::Place | Last::Pause) => self.last = Last::And,
            Term::And => {}
            Term::With if vocabulary::commands(end) => {}
            Term::With => return self.other_words(),
            // "Hold on" and "march on, then halt".
            Term::To if at.key() == "on" && (end.opens_line() || !end.is(Kind::Word)) => {}
            // "Fall back to C4, then to B4" names no march.
            Term::To if self.last == Last::Close && self.draft.order.fall_back.is_some() => {}
            Term::To => {
                if self.after_then && self.draft.order.then.is_none() {
                    self.draft.end_leg(at, places)?;
                }
                self.draft.on_the_way = self.draft.is_filling_in();
                self.last = Last::To;
            }
            Term::Via => {
                self.draft.take_via();
                self.last = Last::Via;
            }
            Term::From => self.last = Last::From,
            Term::At
                if self.dangles() || at.key().starts_with("square") || matches!(self.last, Last::Pause | Last::And) => {
            }
            Term::At => self.last = Last::At,
            Term::Clause(clause) => {
                self.check_clause_may_start(clause)?;
                self.last = Last::Close;
                return clauses::read(clause, (at, end), &mut self.draft.order, self.names, self.unit);
            }
            Term::ByRoad => self.draft.claims.by_road = true,
            Term::Bearing(_) if self.dangles() => return Err(not_understood(at)),
            Term::Bearing(direction) if self.draft.claims.bearings.contains(&direction) => {}
            Term::Bearing(direction) => self.draft.claims.bearings.push(direction),
            Term::Helper | Term::Filler => self.filler(),
            Term::Hedge(hedge) => return Err(hedge.slip(at)),
        }
        Ok(end)
    }

    fn verb(&mut self, verb: Verb) -> Result<(), Slip> {
        self.draft.take_verb(verb, self.after_then, self.at, &self.names.places)?;
        (self.last, self.after_then) = (Last::Verb, false);
        Ok(())
    }

    /// "Hold in its present position" is finished, though "in" wanted a place.
    fn filler(&mut self) {
        if self.last == Last::At && matches!(self.at.key(), "position" | "current" | "present") {
            self.last = Last::Verb;
        }
    }

    /// "Attack Gotha then fall back to Halle" means a second march, which the clause is not.
    fn check_clause_may_start(&mut self, clause: vocabulary::Clause) -> Result<(), Slip> {
        if std::mem::take(&mut self.after_then) && clause == vocabulary::Clause::FallBack {
            let cure = "A corps has one order at a time. Leave out \"then\" to name where it goes if it is beaten.";
            return Err(self.at.slip("\"then fall back\" is a second march", cure));
        }
        Ok(())
    }

    /// "Thanks", with a name or none, at the end of the line.
    fn courtesy(&self) -> Option<Cursor<'a>> {
        let rest = FAREWELL.past(self.at).filter(|_| !self.at.opens_line())?.skip_marks(&[Kind::Comma, Kind::Stop]);
        let end = self.at.next_line();
        let is_name = |word: Cursor| !vocabulary::is_known(word.key()) && !self.names.places.is_at(word);
        let signed = rest.until(end).words().count() <= 2 && rest.until(end).words().all(is_name);
        (signed && self.names.mention(rest).is_none_or(|mention| mention.form != Form::Name)).then_some(end)
    }

    /// `4 French (Morand)`: the corps again, by another name.
    fn aside(&self) -> Option<Cursor<'a>> {
        let subject = self.names.subject(self.at.skip(&["under"])).filter(|_| self.last == Last::Name)?;
        matches!(subject.whom, Ok(Whom::These(units)) if units == [self.unit]).then_some(subject.end)
    }

    fn other_words(&mut self) -> Result<Cursor<'a>, Slip> {
        let at = self.at;
        if matches!(self.draft.verb, Some(Verb::Attack | Verb::Engage))
            && matches!(self.last, Last::Verb | Last::To)
            && let Some(end) = self.names.past_enemy(at)
        {
            return Ok(end);
        }
        if let Some(end) = clauses::leader(at, &mut self.draft.order, self.names, self.unit) {
            self.last = Last::Close;
            return Ok(end);
        }
        Err(match self.last {
            _ if is_clock(at) => vocabulary::Hedge::Time.slip(at),
            _ if vocabulary::is_known(at.key()) => not_understood(at),
            Last::Name => at.slip(
                format!("\"{}\" is not understood here", at.typed()),
                match crate::names::nearest(at.typed(), Verb::ALL.map(Verb::name)) {
                    Some(verb) => format!("Did you mean {verb}?"),
                    None => format!("The orders are {}.", crate::words::list(Verb::ALL)),
                },
            ),
            Last::Close => not_understood(at),
            _ => self.names.places.unknown(at),
        })
    }

    fn mark(&mut self) -> Result<Cursor<'a>, Slip> {
        let at = self.at;
        self.last = match (at.kind(), self.last) {
            (Some(Kind::Question), _) => return Err(question(at)),
            (Some(Kind::Other), _) => return Err(not_understood(at)),
            (Some(Kind::Comma | Kind::Dash), Last::Place) => Last::Pause,
            (Some(Kind::Comma), Last::Verb) if self.draft.order.then.is_some() && self.draft.has_places() => {
                Last::Close
            }
            (Some(Kind::Stop), Last::Place | Last::Pause | Last::Verb) if self.draft.is_whole() => Last::Close,
            (_, last) => last,
        };
        Ok(at.next())
    }
}

fn tells_the_way(at: Cursor) -> bool {
    matches!(vocabulary::term(at), Some((Term::Via | Term::ByRoad | Term::Clause(_), _)))
}

/// `6am`, `0600`, `6:30`.
fn is_clock(at: Cursor) -> bool {
    let is_figures = at.key().bytes().all(|byte| byte.is_ascii_digit());
    is_figures && (matches!(at.next().key(), "am" | "pm" | "h" | "hrs" | ":") || at.key().len() == 4)
}

pub fn question(at: Cursor) -> Slip {
    at.slip("a question about a corps is not an order", "Give a plain order, and ask the umpire in another mail.")
}

pub fn not_understood(at: Cursor) -> Slip {
    let cure = "Write the order as in \"move C5 then hold\", and put remarks on a line of their own.";
    at.slip(format!("\"{}\" is not understood here", at.typed()), cure)
}

pub fn none_given(at: Cursor, corps: &str) -> Slip {
    at.slip(format!("{corps} is given no order"), "Write one such as \"move C5\", or \"no change\".")
}
