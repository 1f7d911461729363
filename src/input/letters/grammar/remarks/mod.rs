//! A line that could not be read as an order is either a remark, which is passed over, or a fault.
//!
//! A wrong guess marches an army the wrong way for a week, so a line is never a remark if it names a corps
//! ([`naming`]), plainly tries to give an order ([`strangers`]), or qualifies an order beside it ([`context`]).

mod context;
mod naming;
mod strangers;

pub use context::Above;

use super::{
    dates, order,
    roster::Form,
    subject::{Names, Subject, Unfit},
    tasks,
    tokens::{Cursor, Kind, Slip},
    vocabulary::{self, Hedge, Term},
};

/// A line with one of these is about people, and seldom about a corps.
const PEOPLE: &[&str] = &["i", "im", "ill", "ive", "id", "me", "my", "you", "your", "youre", "we", "us", "he", "she"];

/// What a line holds, at a glance.
pub struct Glance<'a> {
    names: &'a Names<'a>,
    line: Cursor<'a>,
    /// Its first word, past any bullet.
    first: Cursor<'a>,
    has_place: bool,
    has_command: bool,
    question: Option<Cursor<'a>>,
    hedges: Vec<(Hedge, Cursor<'a>)>,
}

impl<'a> Glance<'a> {
    pub fn new(names: &'a Names<'a>, line: Cursor<'a>) -> Self {
        let line = line.rest_of_line();
        let hedge = |(term, at)| if let Term::Hedge(hedge) = term { Some((hedge, at)) } else { None };
        Self {
            names,
            line,
            first: names.past_list_number(line).unwrap_or(line).words().next().unwrap_or(line),
            has_place: line.walk().any(|at| names.places.is_at(at)),
            has_command: vocabulary::terms(line).any(|(term, _)| term.commands()),
            question: line.walk().find(|at| at.is(Kind::Question)),
            hedges: vocabulary::terms(line).filter_map(hedge).collect(),
        }
    }

    /// Why the line cannot be passed over. `failed` is why it was no statement, if it began like one.
    pub fn objection(&self, failed: Option<Unfit>, above: Option<Above>) -> Option<Unfit> {
        if let Some((at, subject)) = self.corps_named() {
            return Some(self.fault_of_corps(failed, at, subject));
        }
        if self.question.is_some() {
            return None;
        }
        if failed.is_some() && self.has_place && self.begins_a_task() {
            return failed;
        }
        self.stranger().map(Unfit::Stranger).or_else(|| {
            let sequel = above.and_then(|above| self.qualifies(above));
            sequel.or_else(|| self.order_to_nobody()).or_else(|| self.unreadable_date()).map(Unfit::Vague)
        })
    }

    /// It states something, and neither asks nor supposes.
    pub fn is_plain(&self) -> bool {
        let supposes =
            [Hedge::Condition, Hedge::Doubt, Hedge::Alternative].iter().any(|&kind| self.hedge(kind).is_some());
        self.question.is_none() && !supposes
    }

    /// The cause that will best help the writer.
    fn fault_of_corps(&self, failed: Option<Unfit>, at: Cursor, subject: Subject) -> Unfit {
        // In "2 Prussian: move", the 2 is not our second corps.
        if let Some(slip) = matches!(subject.form, Form::Number(_)).then(|| self.stranger()).flatten() {
            return Unfit::Stranger(slip);
        }
        let failed = match failed.or(subject.whom.err()) {
            Some(Unfit::Unclear(slip) | Unfit::Vague(slip)) => Some(slip),
            Some(stranger) => return stranger,
            None => None,
        };
        let slip = (self.question.map(order::question))
            .or_else(|| Some(Hedge::Condition.slip(self.hedge(Hedge::Condition)?)))
            .or(failed)
            .or_else(|| self.hedge_slip());
        Unfit::Unclear(slip.unwrap_or_else(|| {
            at.slip(
                format!("the line names {} but is not understood as an order", at.typed_to(subject.end)),
                "Start an order with its corps, and name no corps in a remark.",
            )
        }))
    }

    fn unreadable_date(&self) -> Option<Slip> {
        let at = self.first.past(&["date", "dated"]).or_else(|| self.first.past(&["orders"])?.past(&["for"]))?;
        let has_figures = at.words().any(|word| word.key().starts_with(|first: char| first.is_ascii_digit()));
        let is_date = at.walk().any(|at| dates::find(at).is_some());
        let cause = format!("\"{}\" is neither a date nor a corps", at.words().next()?.typed_to(at.next_line()));
        (has_figures && !is_date).then(|| at.slip(cause, "Write a date as in \"2 August\"."))
    }

    fn hedge(&self, kind: Hedge) -> Option<Cursor<'a>> {
        self.hedges.iter().find(|(hedge, _)| *hedge == kind).map(|&(_, word)| word)
    }

    fn hedge_slip(&self) -> Option<Slip> {
        self.hedges.first().map(|&(hedge, word)| hedge.slip(word))
    }

    /// It has the makings of an order: something to do, and a place.
    fn is_like_an_order(&self) -> bool {
        self.has_command && self.has_place
    }

    /// It begins as a task of the optional rules does, and is no chat.
    fn begins_a_task(&self) -> bool {
        let keyword = tasks::keyword(self.first, self.names).filter(|&(keyword, _)| keyword != tasks::Keyword::Leave);
        keyword.is_some_and(|(keyword, _)| keyword.is_in_use(&self.names.theatre.rules)) && !self.is_personal()
    }

    fn is_personal(&self) -> bool {
        self.line.words().any(|word| PEOPLE.contains(&word.key()))
    }
}
