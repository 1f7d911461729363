//! Lines that name no corps, but change the sense of an order above or below them.

use super::{
    super::{
        order,
        tokens::{Cursor, Kind, Slip},
        vocabulary::{self, Clause, FAREWELL, GREETING, Hedge, SECOND_THOUGHTS, SETS_APART, Term},
    },
    Glance,
};
use crate::rules::Verb;

/// The lengths at which mail programs wrap a line.
const WRAPPED_AT: std::ops::RangeInclusive<usize> = 58..=80;

/// The order that ended on an earlier line.
pub struct Above {
    /// No other words have come between.
    pub adjoins: bool,
    /// Why the line could not be read as more of it.
    pub broke_off: Option<Slip>,
}

impl Glance<'_> {
    /// Whether the line is more of the order above it, which then has not been understood in full.
    pub(super) fn qualifies(&self, above: Above) -> Option<Slip> {
        let is_courtesy = FAREWELL.past(self.first).is_some() || self.names.writer.find(self.first).is_some();
        let adjoins = above.adjoins && !self.line.opens_paragraph() && !is_courtesy;
        let began_well = above.broke_off.as_ref().is_some_and(|slip| slip.at > self.first.at);
        if adjoins && self.begins_a_task() && above.broke_off.is_some() {
            return above.broke_off;
        }
        let is_sequel = self.starts_like_a_sequel(adjoins)
            || (self.hedge(Hedge::Retraction).is_some() && (self.has_place || self.has_command))
            || (adjoins && self.hedge(Hedge::Condition).is_some() && self.is_like_an_order())
            || (adjoins && began_well && self.has_place && !self.is_personal())
            || (self.has_place && self.line.walk().any(|word| SECOND_THOUGHTS.past(word).is_some()))
            || (adjoins && self.has_place && self.hedge(Hedge::Negation).is_some() && !self.is_personal())
            || (adjoins && self.runs_on());
        is_sequel.then(|| self.hedge_slip().or(above.broke_off).unwrap_or_else(|| order::not_understood(self.first)))
    }

    fn starts_like_a_sequel(&self, adjoins: bool) -> bool {
        let Some((lead, _)) = vocabulary::term(self.first.skip(&["do", "and", "at"])) else { return false };
        // "Take care" and "can't wait" use our verbs too, but not the seven of the rules.
        let is_ruled_verb = |word: Cursor| Verb::ALL.iter().any(|verb| verb.name() == word.key());
        let has_ruled_verb = self.line.words().any(is_ruled_verb);
        match lead {
            Term::Hedge(Hedge::Retraction) | Term::Clause(Clause::FallBack) => true,
            Term::Hedge(_) if self.is_like_an_order() => true,
            Term::Clause(_) => adjoins,
            _ if self.is_personal() => false,
            Term::Hedge(Hedge::Condition | Hedge::Alternative) | Term::Then => adjoins || self.has_command,
            Term::Hedge(Hedge::Time) if self.line.words().count() <= 3 => adjoins,
            Term::Hedge(_) => adjoins && (has_ruled_verb || self.has_place),
            Term::Verb(_) => (adjoins || self.line.words().count() == 1) && is_ruled_verb(self.first),
            _ => false,
        }
    }

    /// The line above ended in mid-sentence.
    fn runs_on(&self) -> bool {
        self.line
            .previous()
            .is_some_and(|last| last.is(Kind::Comma) || (is_cut_short(last) && !self.first.is_capital()))
    }

    /// A few words between two orders, such as "Tuesday" or "Plan B", mean that the second is not for now.
    pub fn sets_apart(&self) -> Option<Slip> {
        let is_title = self.line.words().count() <= 3 && self.question.is_none();
        let word = self.line.walk().find(|&word| SETS_APART.past(word).is_some()).or(self.hedge(Hedge::Time))?;
        is_title.then(|| {
            word.slip(
                format!(
                    "it is not clear when the orders under \"{}\" are to be obeyed",
                    self.first.typed_to(self.line.next_line())
                ),
                "Give only the orders that are meant. Put those for a later day under a line with that day's date.",
            )
        })
    }

    /// Whether this remark governs the order that follows it, as "If the enemy attacks:" does.
    pub fn governs(&self, order: Cursor) -> Option<Slip> {
        let &(hedge, word) = self.hedges.first().filter(|_| self.question.is_none())?;
        let last = self.line.last();
        let is_chat = self.is_personal()
            || GREETING.past(self.first).is_some()
            || self.line.words().any(|word| word.key().starts_with("order"));
        let supposes = self.hedges.iter().any(|&(hedge, word)| {
            matches!(hedge, Hedge::Condition | Hedge::Alternative) && !matches!(word.key(), "only" | "but" | "however")
        });
        // "Tomorrow:" and "Do not:" say nothing else, but "After much thought:" does.
        let is_bare = self.line.words().all(|word| vocabulary::is_known(word.key()) || word.key() == "day");
        let heads_it = (supposes || is_bare) && matches!(last.kind(), Some(Kind::Colon | Kind::Comma)) && !is_chat;
        let is_listed = !order.is(Kind::Word) || order.rest_of_line().walk().any(|at| at.is(Kind::Colon));
        let breaks_off = matches!(last.key(), "if" | "unless" | "that" | "whether" | "not" | "or" | "when" | "think");
        let is_wrapped = breaks_off || (is_cut_short(last) && hedge != Hedge::Time);
        (heads_it || (is_wrapped && !is_listed && !order.opens_paragraph())).then(|| hedge.slip(word))
    }
}

/// The line that ends with this token is as long as a mail program allows, and has no full stop.
fn is_cut_short(last: Cursor) -> bool {
    last.is(Kind::Word) && last.line().is_some_and(|line| WRAPPED_AT.contains(&line.text.chars().count()))
}
