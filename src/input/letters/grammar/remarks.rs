//! A line that could not be read as an order is either a remark, which is passed over, or a fault.
//!
//! A wrong guess marches an army the wrong way for a week, so a line that names a corps, plainly tries to give an
//! order, or qualifies the order above it is never a remark.

use super::{
    dates,
    numbers::{self, Style},
    order::{self, Parser},
    roster::{self, Form},
    subject::{Names, Subject, Unfit, Whom},
    tokens::{Cursor, Kind, Slip},
    vocabulary::{self, Clause, FAREWELL, GREETING, Hedge, Term},
};
use crate::{forces::Unit, rules::Verb};

/// Mail programs wrap lines between this length and about 80.
const WRAPPED_AT: usize = 58;
const PEOPLE: &[&str] = &["i", "im", "ill", "ive", "id", "me", "my", "you", "your", "youre", "we", "us", "he", "she"];
const LABELS: &[&str] = &["subject", "re", "fw", "fwd", "note", "notes", "from", "date", "cc", "sent", "plan", "aim"];

/// What a line holds, at a glance.
pub struct Glance<'a> {
    names: &'a Names<'a>,
    line: Cursor<'a>,
    /// Its first word, past any bullet.
    first: Cursor<'a>,
    has_place: bool,
    has_command: bool,
    question: Option<Cursor<'a>>,
    hedge: Option<(Hedge, Cursor<'a>)>,
}

impl<'a> Glance<'a> {
    pub fn new(names: &'a Names<'a>, line: Cursor<'a>) -> Self {
        let line = line.rest_of_line();
        let hedges = || {
            vocabulary::terms(line)
                .filter_map(|(term, at)| if let Term::Hedge(hedge) = term { Some((hedge, at)) } else { None })
        };
        Self {
            names,
            line,
            first: names.past_list_number(line).unwrap_or(line).words().next().unwrap_or(line),
            has_place: line.walk().any(|at| names.places.is_at(at)),
            has_command: vocabulary::terms(line).any(|(term, _)| term.commands()),
            question: line.walk().find(|at| at.is(Kind::Question)),
            hedge: hedges().find(|(hedge, _)| *hedge == Hedge::Condition).or_else(|| hedges().next()),
        }
    }

    /// Why the line cannot be passed over. `failed` is why it was no statement, and `broke_off` why it was no part
    /// of the order above.
    pub fn objection(&self, failed: Option<Unfit>, above: Option<Above>) -> Option<Unfit> {
        if let Some((at, subject)) = self.corps_named() {
            return Some(self.fault_of_corps(failed, at, subject));
        }
        if self.question.is_some() {
            return None;
        }
        let sequel = above.and_then(|above| self.qualifies(above));
        let unclear = |slip: Option<Slip>| slip.map(Unfit::Unclear);
        (self.stranger().map(Unfit::Stranger))
            .or_else(|| unclear(sequel))
            .or_else(|| unclear(self.order_to_nobody()))
            .or_else(|| unclear(self.unreadable_date()))
    }

    fn fault_of_corps(&self, failed: Option<Unfit>, at: Cursor, subject: Subject) -> Unfit {
        let unclear = match (failed, subject.whom, self.question, self.hedge) {
            (Some(Unfit::Stranger(slip)), ..) | (None, Err(Unfit::Stranger(slip)), ..) => return Unfit::Stranger(slip),
            (_, _, Some(mark), _) => order::question(mark),
            (_, _, _, Some((Hedge::Condition, word))) => Hedge::Condition.slip(word),
            (Some(Unfit::Unclear(slip)), ..) => slip,
            (None, _, _, Some((hedge, word))) => hedge.slip(word),
            (None, ..) => at.slip(
                format!("the line names {} but is not understood as an order", at.typed_to(subject.end)),
                "Start an order with its corps, as in \"corps: move C5\", and name no corps in a remark.",
            ),
        };
        Unfit::Unclear(unclear)
    }

    fn corps_named(&self) -> Option<(Cursor<'a>, Subject<'a>)> {
        let mut at = self.line;
        while !at.is_done() {
            let is_marker = at.at < self.first.at && at.is(Kind::Word);
            let other = dates::find(at).map(|(_, end)| end).filter(|end| !end.is(Kind::Word) || !self.has_place);
            match self.names.subject(at).filter(|subject| other.is_none_or(|end| end.at < subject.end.at)) {
                Some(subject) if !is_marker && self.is_meant(at, &subject) => return Some((at, subject)),
                Some(subject) if !is_marker => at = subject.end,
                _ => at = other.unwrap_or(at.next()),
            }
        }
        None
    }

    /// Whether words that could be a corps are one here.
    fn is_meant(&self, at: Cursor, subject: &Subject) -> bool {
        let end = subject.end;
        let leads = at.at == self.first.at;
        let is_addressed = leads
            && match vocabulary::term(end) {
                Some((term, _)) => term == Term::Helper && end.key() != "is" || term.commands(),
                None => matches!(end.kind(), Some(Kind::Colon | Kind::Dash)) && !end.next().is_done(),
            };
        let is_order = self.has_command && self.has_place;
        let is_near_order = self.has_command || self.has_place;
        let is_ours = subject.whom.is_ok();
        let is_headquarters =
            subject.whom.as_ref().is_ok_and(|whom| *whom == Whom::These(vec![Unit::Headquarters(self.names.army)]));
        match subject.form {
            Form::Name if is_headquarters => is_addressed || self.has_command || (leads && !self.is_signature()),
            Form::Name if matches!(subject.whom, Err(Unfit::Stranger(_))) => {
                self.has_command || (leads && !end.is_done()) || end.is(Kind::Colon)
            }
            Form::Name => !(self.is_signature() && self.is_signed()),
            Form::Commander => {
                is_near_order && !self.is_signature()
                    || is_addressed
                    || (at.is_capital() && !self.is_signature() && !self.is_greeted(at))
            }
            Form::Number(Style::Nth | Style::Roman) => {
                is_addressed || is_order || (leads && (is_ours || self.has_place)) || (is_ours && self.has_command)
            }
            Form::Number(_) => {
                let is_told = vocabulary::terms(end).next().is_some_and(|(term, word)| {
                    word.at <= end.at + 1 && (term.commands() || matches!(term, Term::Helper | Term::To))
                });
                (is_addressed && is_near_order)
                    || (is_ours
                        && ((leads && self.has_place)
                            || (is_told && is_order)
                            || is_addressed && end.is(Kind::Colon) && numbers::of(end.next().key()).is_none()))
            }
            Form::Epithet => {
                (is_addressed && is_near_order)
                    || (is_order && (is_ours || leads) && self.question.is_none())
                    || (leads && is_ours && end.is(Kind::Colon) && self.names.title.find(at).is_none())
            }
        }
    }

    /// `Marshal Ney, commanding`, `Victor Smith`, `Thanks, Graham`.
    fn is_signature(&self) -> bool {
        let name = FAREWELL.past(self.first).unwrap_or(self.first);
        let is_name =
            |word: Cursor| word.is_capital() || matches!(word.key(), "of" | "de" | "von" | "commanding" | "at");
        let words = name.words().count();
        !self.has_command
            && self.hedge.is_none()
            && words <= 8
            && (words == 1 || name.words().all(is_name))
            && !self.line.walk().any(|at| at.is(Kind::Colon) || at.is(Kind::Arrow))
    }

    /// It starts with a person's name, as `Morand, 4 French` does.
    fn is_signed(&self) -> bool {
        let at = FAREWELL.past(self.first).and_then(|end| end.words().next()).unwrap_or(self.first);
        let commander = self.names.mention(at).is_some_and(|mention| mention.form == Form::Commander);
        !self.has_place && (commander || self.names.writer.find(at).is_some())
    }

    /// The umpire may share his name with a general.
    fn is_greeted(&self, name: Cursor) -> bool {
        let before = GREETING.past(self.first).or_else(|| FAREWELL.past(self.first));
        before.is_some_and(|end| end.skip(&[","]).at == name.at)
            || self.first.key() == "from"
            || self.first.key() == "to"
    }

    /// `Guard: move C5` and `Ney attacks Gotha`, in an army with neither.
    fn stranger(&self) -> Option<Slip> {
        let start = self.first.skip(&["the", "my", "our"]);
        let is_name = |word: &Cursor| {
            let is_grammar = vocabulary::term(*word).is_some() && word.at == start.at && !word.next().is_capital();
            word.is(Kind::Word)
                && !PEOPLE.contains(&word.key())
                && !LABELS.contains(&word.key())
                && !is_grammar
                && word.key() != "enemy"
        };
        start.walk().take(4).take_while(is_name).map(Cursor::next).find_map(|end| {
            let is_counted =
                numbers::of(start.key()).is_some_and(|(_, style)| style != Style::Cardinal && style != Style::Ordinal);
            let says_corps = start.until(end).words().any(|word| roster::CORPS.contains(&word.key()));
            let is_labelled = matches!(end.kind(), Some(Kind::Colon | Kind::Dash));
            let is_proper = start
                .until(end)
                .words()
                .all(|word| word.is_capital() && !matches!(vocabulary::term(word), Some((Term::Hedge(_), _))));
            let parsed = Parser::new(self.names, Unit::Headquarters(self.names.army), false, end).parse().ok();
            let is_whole_order = parsed.is_some_and(|parsed| {
                let is_cheer = parsed.draft.verb.is_none() && self.line.last().key() == "!";
                parsed.end.is_done() && parsed.draft.is_whole() && !parsed.draft.continues && !is_cheer
            });
            let starts_order = vocabulary::commands(end.skip(&[":", "-", "–", "\t", "will", "to"])) && self.has_place;
            let is_order = (is_whole_order
                && (is_counted || says_corps || is_labelled || is_proper || self.has_place && self.has_command))
                || (starts_order && (is_counted || says_corps || is_labelled));
            is_order.then(|| self.names.stranger(start, start.typed_to(end)))
        })
    }

    /// Whether the line is more of the order above it, which then was not understood in full.
    fn qualifies(&self, above: Above) -> Option<Slip> {
        let lead = vocabulary::term(self.first.skip(&["do", "and", "at"])).map(|(term, _)| term);
        let is_order = self.has_command && self.has_place;
        let is_personal = self.line.words().any(|word| PEOPLE.contains(&word.key()));
        let is_courtesy = FAREWELL.past(self.first).is_some() || self.names.writer.find(self.first).is_some();
        let adjoins = above.adjoins && !self.line.opens_paragraph() && !is_courtesy;
        let is_sequel = match lead {
            Some(Term::Hedge(Hedge::Retraction)) => true,
            Some(Term::Hedge(Hedge::Condition | Hedge::Alternative)) => {
                is_order || (!is_personal && (adjoins || self.has_command))
            }
            Some(Term::Hedge(_)) => {
                is_order
                    || (adjoins
                        && !is_personal
                        && (self.has_command
                            || self.has_place
                            || !self.first.is_capital()
                                && self.line.words().count() <= 4
                                && lead == Some(Term::Hedge(Hedge::Time))))
            }
            Some(Term::Clause(clause)) => adjoins || clause == Clause::FallBack,
            Some(Term::Then) => !is_personal && (adjoins || self.has_command),
            Some(Term::Verb(_)) => {
                adjoins && Verb::ALL.iter().any(|verb| verb.name() == self.first.key()) && !is_personal
            }
            _ => false,
        };
        let began_well = above.broke_off.as_ref().is_some_and(|slip| slip.at > self.first.at) && self.has_place;
        let is_retracted = self.hedge.is_some_and(|(hedge, _)| matches!(hedge, Hedge::Retraction | Hedge::Condition))
            && (is_order && adjoins
                || self.hedge.is_some_and(|(hedge, _)| hedge == Hedge::Retraction)
                    && (self.has_place || self.has_command));
        let runs_on = adjoins
            && self
                .line
                .previous()
                .is_some_and(|last| last.is(Kind::Comma) || (is_cut_short(last) && !self.first.is_capital()));
        if !(is_sequel || is_retracted || runs_on || (adjoins && began_well && !is_personal)) {
            return None;
        }
        let hedge = self.hedge.map(|(hedge, word)| hedge.slip(word));
        Some(hedge.or(above.broke_off).unwrap_or_else(|| order::not_understood(self.first)))
    }

    fn order_to_nobody(&self) -> Option<Slip> {
        let at =
            vocabulary::LEAD_IN.past(self.first).filter(|_| !vocabulary::commands(self.first)).unwrap_or(self.first);
        let is_order = vocabulary::commands(at) && self.has_place;
        is_order.then(|| at.slip("the order names no corps", "Start the line with the corps that is to obey it."))
    }

    fn unreadable_date(&self) -> Option<Slip> {
        let at = self.first.past(&["date", "dated"]).or_else(|| self.first.past(&["orders"])?.past(&["for"]))?;
        let has_figures = at.words().any(|word| word.key().starts_with(|first: char| first.is_ascii_digit()));
        let is_date = at.walk().any(|at| dates::find(at).is_some());
        let typed = at.words().next()?.typed_to(at.next_line());
        (has_figures && !is_date)
            .then(|| at.slip(format!("\"{typed}\" is neither a date nor a corps"), "Write a date as in \"2 August\"."))
    }

    /// Whether this remark governs the order on the next line, as "If the enemy attacks:" does.
    pub fn governs(&self, order: Cursor) -> Option<Slip> {
        let (hedge, word) = self.hedge.filter(|_| self.question.is_none())?;
        let last = self.line.last();
        let heads = word.at <= self.first.at + 2 && matches!(last.kind(), Some(Kind::Colon | Kind::Comma));
        let is_about_orders =
            self.line.words().any(|word| word.key().starts_with("order") || PEOPLE.contains(&word.key()))
                || GREETING.past(self.first).is_some();
        let is_listed = order.rest_of_line().walk().any(|at| at.is(Kind::Colon)) || !order.is(Kind::Word);
        let breaks_off = matches!(last.key(), "if" | "unless" | "that" | "whether" | "not" | "or" | "when" | "think");
        let was_wrapped =
            !order.opens_paragraph() && !is_listed && (breaks_off || is_cut_short(last) && hedge != Hedge::Time);
        ((heads && !is_about_orders) || was_wrapped).then(|| hedge.slip(word))
    }
}

/// The order that ended on an earlier line.
pub struct Above {
    /// No other line has come between.
    pub adjoins: bool,
    pub broke_off: Option<Slip>,
}

/// The line that ends with this token is as long as a mail program allows, and ends in mid-sentence.
fn is_cut_short(last: Cursor) -> bool {
    last.is(Kind::Word) && last.line().is_some_and(|line| (WRAPPED_AT..=80).contains(&line.text.chars().count()))
}
