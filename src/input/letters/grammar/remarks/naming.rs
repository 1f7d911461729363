//! Whether a line names a corps. "4 French" always does, but "the 4th" may be a date and "Victor" the player.

use super::{
    super::{
        dates,
        numbers::{self, Style},
        roster::Form,
        subject::{Subject, Unfit, Whom},
        tokens::{Cursor, Kind},
        vocabulary::{self, FAREWELL, GREETING, Term},
    },
    Glance,
};
use crate::forces::Unit;

const WORDS_IN_A_SIGNATURE: usize = 8;

impl<'a> Glance<'a> {
    pub(super) fn corps_named(&self) -> Option<(Cursor<'a>, Subject<'a>)> {
        let mut at = self.first;
        while !at.is_done() {
            // "4 March" is a date, but "4 march to Gotha" is not.
            let date = dates::find(at).map(|(_, end)| end).filter(|end| !end.is(Kind::Word) || !self.has_place);
            match self.names.subject(at).filter(|subject| date.is_none_or(|end| end.at < subject.end.at)) {
                Some(subject) if self.is_meant(at, &subject) => return Some((at, subject)),
                Some(subject) => at = subject.end,
                None => at = date.unwrap_or(at.next()),
            }
        }
        None
    }

    /// The less sure the form of the name, the more like an order its line must be.
    fn is_meant(&self, at: Cursor, subject: &Subject) -> bool {
        let (end, is_ours) = (subject.end, subject.whom.is_ok());
        let leads = at.at == self.first.at;
        let is_addressed = leads && is_spoken_to(end);
        let is_labelled = leads && is_ours && end.is(Kind::Colon) && numbers::of(end.next().key()).is_none();
        let smacks_of_orders = self.has_command || self.has_place;
        let headquarters = Whom::These(vec![Unit::Headquarters(self.names.army)]);
        match (subject.form, &subject.whom) {
            (Form::Name, Ok(whom)) if *whom == headquarters => (smacks_of_orders || leads) && !self.is_signature(),
            // It may be an enemy that he has seen.
            (Form::Name, Err(Unfit::Stranger(_))) => self.has_command || leads,
            (Form::Name, _) => !self.is_signed_by_name(),
            (Form::Commander, _) if self.is_signature() => false,
            (Form::Commander, _) => smacks_of_orders || is_addressed || (at.is_capital() && !self.greets(at)),
            (Form::Number(Style::Nth | Style::Roman), _) if is_ours => leads || self.has_command,
            (Form::Number(Style::Nth | Style::Roman), _) => is_addressed || self.is_like_an_order(),
            _ if is_addressed && smacks_of_orders => true,
            (Form::Number(_), _) => {
                is_labelled || (is_ours && self.has_place && (leads || (self.has_command && is_spoken_to(end))))
            }
            (Form::Epithet, _) if self.names.title.find(at).is_some() => leads && self.is_like_an_order(),
            (Form::Epithet, _) => is_labelled || (self.is_like_an_order() && is_ours && self.question.is_none()),
        }
    }

    /// `Marshal Ney, commanding`, `Victor Smith`, `Thanks, Graham`.
    fn is_signature(&self) -> bool {
        let name = FAREWELL.past(self.first).unwrap_or(self.first);
        let is_name = |word: Cursor| word.is_capital() || matches!(word.key(), "of" | "de" | "von" | "commanding");
        let is_names = match name.words().count() {
            1 => true,
            count => count <= WORDS_IN_A_SIGNATURE && name.words().all(is_name),
        };
        let points = name.walk().any(|at| matches!(at.kind(), Some(Kind::Colon | Kind::Arrow | Kind::Question)));
        // A line all in capitals may hold any word.
        let shouts = name.words().count() > 3 && name.words().all(|word| !word.typed().contains(char::is_lowercase));
        let sends = self.has_place && vocabulary::terms(name).any(|(term, _)| term == Term::To);
        is_names && !(points || shouts || sends || self.has_command) && self.hedges.is_empty()
    }

    /// `Morand, 4 French`.
    fn is_signed_by_name(&self) -> bool {
        let at = FAREWELL.past(self.first).and_then(|end| end.words().next()).unwrap_or(self.first);
        let commander = self.names.mention(at).is_some_and(|mention| mention.form == Form::Commander);
        self.is_signature() && !self.has_place && (commander || self.names.writer.find(at).is_some())
    }

    /// The umpire or the player may share his name with a general.
    fn greets(&self, name: Cursor) -> bool {
        let courtesy = GREETING.past(self.first).or_else(|| FAREWELL.past(self.first));
        courtesy.is_some_and(|end| end.skip(&[","]).at == name.at) || matches!(self.first.key(), "from" | "to")
    }
}

/// What follows a name shows that it is being told something.
fn is_spoken_to(after: Cursor) -> bool {
    match vocabulary::term(after) {
        Some((Term::Helper, end)) => !matches!(after.key(), "is" | "are" | "has" | "have") || end.key() == "to",
        Some((term, _)) => term.commands() || term == Term::To,
        None => matches!(after.kind(), Some(Kind::Colon | Kind::Dash)) && !after.next().is_done(),
    }
}
