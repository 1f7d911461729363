//! Whether a letter answers a question, and how.

use mail_parser::MessageParser;

use super::{Arrival, assent, question::reference_in};
use crate::{
    campaign::{ArmyAt, Campaign, Held, Suggestion},
    fault::Fault,
    letters::Reading,
    words,
};

pub enum Answer<'a> {
    /// A plain "yes" to the question about this letter.
    Confirms(&'a Held),
    /// It agrees and says more, or adds to this letter. Taken by itself, it would lose that letter's orders.
    Amends(&'a Held, Fault),
    /// A plain "yes" that can confirm nothing.
    Stray(Fault),
}

impl Campaign {
    /// None if it is a letter like any other.
    pub(in crate::post) fn answer(&self, army: ArmyAt, arrival: &Arrival, reading: &Reading) -> Option<Answer<'_>> {
        self.agreement(army, arrival, reading).or_else(|| self.afterthought(army, arrival, reading))
    }

    /// "Forgot to say", and an answer that mends one order, are not meant to undo the rest of the letter that waits.
    fn afterthought(&self, army: ArmyAt, arrival: &Arrival, reading: &Reading) -> Option<Answer<'_>> {
        let theatre = &self.state.theatres[army.0];
        let own = Suggestion::of(reading, theatre);
        let day = own.first_day().unwrap_or(theatre.day + 1);
        let held = self.state.tray.get(*self.closed_by(army, &[day], arrival.mailed(), None).last()?)?;
        let is_added = reading.is_afterthought || held.question.is_some() && !own.is_empty();
        let is_open = held.missed_day(army, &self.state.theatres).is_none();
        (is_added && is_open && !held.suggestion.is_replaced_by(&own)).then(|| {
            let cure = format!("Settle these too: {}", words::join(&held.doubts, " "));
            Answer::Amends(held, Fault::new("this seems to add to an earlier letter, which was in doubt", cure))
        })
    }

    fn agreement(&self, army: ArmyAt, arrival: &Arrival, reading: &Reading) -> Option<Answer<'_>> {
        let (theatre, pages) = (&self.state.theatres[army.0], arrival.pages);
        let lines = || pages.iter().flat_map(|page| &page.lines).map(|line| line.text.as_str());
        let gives_orders = reading.days.values().any(|orders| !orders.is_empty()) || !reading.messages.is_empty();
        let is_unprompted = gives_orders && self.state.tray.of(army).next_back().is_none();
        if is_unprompted || !lines().any(assent::has_a_word_of_assent) {
            return None;
        }
        let is_plain = !gives_orders
            && pages.iter().all(|page| page.doubts.is_empty())
            && assent::is_plain_yes(lines(), &assent::Names::of(theatre, army.1));
        let stray = |cause: &str| Answer::Stray(Fault::new(cause, "Send the orders themselves."));
        let Some(held) = self.asked_about(army, arrival) else {
            // "Yes, no change" is a whole letter.
            return (is_plain && reading.days.is_empty())
                .then(|| stray("this says yes, but to no question that is open"));
        };
        if held.missed_day(army, &self.state.theatres).is_some() {
            return is_plain.then(|| stray("this says yes to orders for a day that has been played"));
        }
        if self.state.tray.of(army).any(|later| later.number > held.number && later.question.is_some()) {
            let cause = "this answers an older question, and there has been another since";
            return Some(Answer::Stray(Fault::new(cause, "Answer the latest, or send all the orders again.")));
        }
        if held.suggestion.is_empty() {
            return is_plain.then(|| stray("this says yes, but no orders were suggested"));
        }
        if is_plain {
            return Some(Answer::Confirms(held));
        }
        let is_whole = held.suggestion.is_replaced_by(&Suggestion::of(reading, theatre)) && gives_orders;
        let cause = "this seems to agree to the orders that were suggested, but says more";
        (!is_whole)
            .then(|| Answer::Amends(held, Fault::new(cause, "Answer with a plain \"yes\", or send all the orders.")))
    }

    /// The waiting letter whose question this answers.
    fn asked_about(&self, army: ArmyAt, arrival: &Arrival) -> Option<&Held> {
        let tray = &self.state.tray;
        let Some(cover) = &arrival.envelope.cover else {
            // The umpire has handed in an answer that came in some other way.
            return tray.of(army).rfind(|held| held.question.is_some());
        };
        let headers = MessageParser::new().parse_headers(&arrival.envelope.source.bytes);
        let replies_to = headers.as_ref().and_then(|headers| headers.in_reply_to().as_text());
        if let Some(reference) = reference_in(&cover.subject).or_else(|| reference_in(replies_to?)) {
            return tray.of(army).rfind(|held| held.reference() == reference);
        }
        // A new mail that is about nothing else can only answer the question that he has had.
        let is_bare = replies_to.is_none()
            && arrival.pages.iter().all(|page| !page.quotes)
            && assent::is_about_nothing(&cover.subject);
        let was_asked = |held: &&Held| {
            held.question.as_ref().is_some_and(|question| question.sent)
                && cover.date.zip(held.mailed).is_none_or(|(answered, written)| answered > written)
        };
        is_bare.then(|| tray.of(army).next_back().filter(was_asked)).flatten()
    }
}
