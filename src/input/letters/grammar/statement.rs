//! A statement: whatever leads up to a subject, the subject, and its order.

use super::{
    draft::Draft,
    numbers::{self, Style},
    order::{self, Parser},
    roster::Form,
    subject::{Names, Subject, Unfit, Whom},
    tasks::{self, Keyword},
    tokens::{Cursor, Kind, Slip},
    vocabulary::{self, GREETING, LEAD_IN, TITLE, Term},
};
use crate::{forces::Unit, rules::Verb};

/// No more words and marks than this lead up to a subject.
const LONGEST_LEAD: usize = 12;
const PAUSES: [Kind; 5] = [Kind::Comma, Kind::Colon, Kind::Semicolon, Kind::Dash, Kind::Stop];

pub struct Opening<'a> {
    /// Set in "Move 4 French to E5".
    verb: Option<Term>,
    pub subject: Subject<'a>,
}

pub struct Statement<'a> {
    pub at: Cursor<'a>,
    pub drafts: Vec<(Unit, Draft)>,
    /// It is only for those of them that the letter does not name.
    pub for_the_rest: bool,
    pub end: Cursor<'a>,
    /// Why it could not go on into the line at `end`.
    pub broke_off: Option<Slip>,
}

impl<'a> Names<'a> {
    /// The subject to which the words here lead.
    pub fn opening(&self, start: Cursor<'a>) -> Option<Opening<'a>> {
        if start.opens_line()
            && !self.is_addressed(start)
            && let Some(end) = self.past_list_number(start)
        {
            // "4. Corps" and "4. French" are names, but "4. Polish Corps" is the fourth item.
            let item = self.lead_to_subject(end);
            let named = || self.lead_to_subject(start).filter(|named| named.subject.form == Form::Name);
            return match item {
                Some(item) if item.subject.whom.is_ok() => Some(item),
                _ => named().or(item),
            };
        }
        self.lead_to_subject(start)
    }

    fn lead_to_subject(&self, start: Cursor<'a>) -> Option<Opening<'a>> {
        let steps =
            std::iter::successors(Some(start), |&at| self.past_lead(at, start).filter(|next| !next.opens_line()));
        steps.take(LONGEST_LEAD).find_map(|at| {
            let subject = self.subject(at).filter(|_| self.past_own_name(at).is_none());
            subject.map(|subject| Opening { verb: None, subject }).or_else(|| self.verb_first(at))
        })
    }

    fn past_lead(&self, at: Cursor<'a>, start: Cursor<'a>) -> Option<Cursor<'a>> {
        let is_bullet = start.opens_line() && matches!(at.key(), "(" | "[" | "]" | "#");
        let is_pause = PAUSES.contains(&at.kind()?) && (start.opens_line() || at.at > start.at);
        // Word's second level of bullets is the letter o.
        if is_bullet || is_pause || (at.opens_line() && matches!(at.key(), "o" | "→" | "->" | "➡")) {
            return Some(at.next()).filter(|_| at.key() != "#" || is_title(at));
        }
        // "First, the Poles", in an army with no first corps.
        let is_no_corps = || self.corps.find(at).is_none_or(|mention| mention.fits.is_empty());
        let first = at.past(&["first"]).and_then(|end| end.past(&[","])).filter(|_| is_no_corps());
        self.past_own_name(at).or_else(|| past_greeting(at)).or_else(|| LEAD_IN.past(at)).or(first)
    }

    /// "Second French Army:" or "Davout:" before a corps.
    fn past_own_name(&self, at: Cursor<'a>) -> Option<Cursor<'a>> {
        let at = TITLE.past(at).unwrap_or(at);
        let (_, end) = self.title.find(at).or_else(|| self.writer.find(at))?;
        let end = end.skip_marks(&PAUSES);
        (!end.opens_line() && self.mention(end).is_some()).then_some(end)
    }

    /// `1.`, `2)`, `(a)`, `3 -`.
    pub fn past_list_number<'t>(&self, start: Cursor<'t>) -> Option<Cursor<'t>> {
        let at = start.rest_of_line().skip(&["("]);
        let is_number = matches!(numbers::of(at.key()), Some((..100, Style::Figures | Style::Roman)));
        let closes = match at.next().key() {
            "." | ")" => is_number || at.key().len() == 1,
            "-" | "–" | ":" | "\t" => is_number && self.numbers_an_item(start),
            _ => false,
        };
        closes.then(|| start.moved_to(at.next().next().skip(&[")"]).at))
    }

    /// `1 - 4 Corps` may mean four corps, unless the army has no first corps or the lines around count on from it.
    fn numbers_an_item(&self, at: Cursor) -> bool {
        let item = |line: Cursor| {
            let (number, _) = numbers::of(line.key()).filter(|_| line.next().key() == at.next().key())?;
            self.mention(line.next().next()).map(|_| number)
        };
        let Some(number) = item(at) else { return false };
        self.corps.find(at).is_none_or(|mention| mention.fits.is_empty())
            || item(at.next_line()) == Some(number + 1)
            || at.previous().and_then(|above| item(above.whole_line())).is_some_and(|above| above + 1 == number)
    }

    /// `Move 4 French`, `Halt the Poles`. After "attack" a name is the enemy's, though it may be one of ours too.
    fn verb_first(&self, at: Cursor<'a>) -> Option<Opening<'a>> {
        let (verb, after) = vocabulary::term(at).filter(|_| at.key() != "take")?;
        let after = after.skip(&[":"]);
        let takes_object =
            matches!(verb, Term::Continue | Term::Verb(Verb::Move | Verb::Halt | Verb::Hold | Verb::Retreat));
        let subject = self.subject(after).filter(|_| takes_object && !after.opens_line())?;
        let is_place = matches!(self.places.find(after), Some(Ok(place)) if place.end.at >= subject.end.at);
        let is_corps = !is_place && subject.form != Form::Number(Style::Figures);
        // "Keep the Poles at Gotha" is "stay at Gotha".
        is_corps.then_some(Opening { verb: Some(if verb == Term::Continue { Term::Stay } else { verb }), subject })
    }

    /// None if no subject is named where one should be.
    pub fn statement(&'a self, at: Cursor<'a>) -> Option<Result<Statement<'a>, Unfit>> {
        if let Some(Opening { verb, subject }) = self.opening(at) {
            let order = subject.end;
            return Some(self.order_for(subject, verb, order).map(|statement| Statement { at, ..statement }));
        }
        if matches!(tasks::keyword(at, self), Some((Keyword::Convoy, _))) {
            let whom = Ok(Whom::These(vec![Unit::Headquarters(self.army)]));
            return Some(self.order_for(Subject { whom, form: Form::Name, end: at }, None, at));
        }
        self.subject_last(at).map(Ok)
    }

    /// "Attack Gotha with 5 French." and "No change for the Poles."
    pub fn subject_last(&'a self, at: Cursor<'a>) -> Option<Statement<'a>> {
        let first = at.rest_of_line().words().next().map(|first| self.past_list_number(at).unwrap_or(first))?;
        let link = first.rest_of_line().walk().find(|word| matches!(word.key(), "with" | "for"));
        let link = at.moved_to(link.filter(|_| vocabulary::commands(first))?.at);
        let subject = self.subject(link.next())?;
        let end = subject.end.skip_marks(&PAUSES);
        let read = self.order_for(subject, None, at.moved_to(first.at).until(link)).ok()?;
        let is_whole = read.end.at == link.at && (end.opens_line() || self.opening(end).is_some());
        is_whole.then_some(Statement { at, end, ..read })
    }

    fn order_for(&'a self, subject: Subject<'a>, verb: Option<Term>, at: Cursor<'a>) -> Result<Statement<'a>, Unfit> {
        let (units, for_the_rest) = match subject.whom? {
            Whom::These(units) => (units, false),
            Whom::TheRest => (self.corps_on_map().collect(), true),
        };
        let name = at.previous().unwrap_or(at);
        let mut statement = Statement { at, drafts: Vec::new(), for_the_rest, end: at, broke_off: None };
        for &unit in &units {
            let parser = Parser::new(self, unit, units.len() > 1, at);
            let parsed = verb.map_or(Ok(parser.clone()), |verb| parser.after_verb(verb)).and_then(Parser::parse);
            let parsed = parsed.map_err(Unfit::Unclear)?;
            if parsed.draft.says_nothing() {
                return Err(Unfit::Unclear(order::none_given(name, self.theatre.name_of(unit))));
            }
            if !statement.drafts.is_empty() && parsed.end.at != statement.end.at {
                let slip = parsed.broke_off.or(statement.broke_off);
                let unlike = || name.slip("the order does not fit all of its corps", "Give each corps its own line.");
                return Err(Unfit::Unclear(slip.unwrap_or_else(unlike)));
            }
            (statement.end, statement.broke_off) = (parsed.end, parsed.broke_off);
            statement.drafts.push((unit, parsed.draft));
        }
        if units.is_empty() {
            return Err(Unfit::Unclear(name.slip("no corps is left to take this order", "Leave it out.")));
        }
        Ok(statement)
    }
}

/// `## 4 French` is a title, but `# 4 French: halt` may be an order that was struck out.
fn is_title(at: Cursor) -> bool {
    !vocabulary::terms(at.rest_of_line()).any(|(term, _)| term.commands() || term == Term::To)
}

/// `Hi Paul,`.
fn past_greeting(at: Cursor) -> Option<Cursor> {
    let end = GREETING.past(at)?;
    let name = end.walk().take(3).take_while(|word| word.is(Kind::Word) && !vocabulary::is_known(word.key())).count();
    let after_name = end.moved_to(end.at + name);
    Some(if name <= 2 && after_name.kind().is_some_and(|kind| PAUSES.contains(&kind)) { after_name } else { end })
}
