//! Orders to a corps that the army lacks, or to none at all.

use super::{
    super::{
        numbers::{self, Style},
        order::Parser,
        roster,
        tokens::{Cursor, Kind, Slip},
        vocabulary::{self, GREETING, LEAD_IN, Term},
    },
    Glance, PEOPLE,
};
use crate::forces::Unit;

const WORDS_IN_A_NAME: usize = 4;
/// These start a line of chat or of a mail's heading, and never a corps' name.
const NO_NAME: &[&str] = &["subject", "re", "fw", "fwd", "note", "notes", "date", "cc", "sent", "plan", "aim", "enemy"];

impl Glance<'_> {
    /// `Guard: move C5` and `Ney attacks Gotha`, in an army with neither.
    pub(super) fn stranger(&self) -> Option<Slip> {
        let start = self.first.skip(&["the", "my", "our"]);
        let is_chat = |word: Cursor| {
            let is_grammar =
                LEAD_IN.past(word).or_else(|| GREETING.past(word)).or(vocabulary::term(word).map(|(_, end)| end));
            // "Advance Guard" may be a name.
            PEOPLE.contains(&word.key())
                || NO_NAME.contains(&word.key())
                || (is_grammar.is_some() && word.at == start.at && !word.next().is_capital())
        };
        let words = start.walk().take(WORDS_IN_A_NAME).take_while(|&word| word.is(Kind::Word) && !is_chat(word));
        let own = self.names.subject(start).filter(|subject| subject.whom.is_ok()).map(|subject| subject.end);
        let ends = words.map(Cursor::next).filter(|end| own.is_none_or(|own| is_longer_name(own, *end)));
        // Whatever stands before a colon and an order is meant as a corps, however odd it looks.
        let label = start.walk().find(|at| at.is(Kind::Colon)).filter(|&colon| {
            own.is_none()
                && colon.at > start.at
                && !start.until(colon).words().any(is_chat)
                && vocabulary::commands(colon.next())
        });
        let end = ends.chain(label).find(|&end| self.is_ordered(start.until(end), end))?;
        Some(self.names.stranger(start, start.typed_to(end)))
    }

    /// Whether the words of `name` are given an order by the rest of the line.
    fn is_ordered(&self, name: Cursor, rest: Cursor) -> bool {
        let is_counted = matches!(numbers::of(name.key()), Some((_, Style::Figures | Style::Nth | Style::Roman)));
        let is_like_a_corps = is_counted
            || name.words().any(|word| roster::CORPS.contains(&word.key()))
            || matches!(rest.kind(), Some(Kind::Colon | Kind::Dash));
        if is_like_a_corps && self.has_place && vocabulary::commands(rest.skip(&[":", "-", "–", "\t", "will", "to"]))
        {
            return true;
        }
        let is_proper = self.hedges.is_empty() && name.words().all(Cursor::is_capital);
        let parsed = Parser::new(self.names, Unit::Headquarters(self.names.army), false, rest).parse();
        let is_whole_order = parsed.is_ok_and(|parsed| {
            // "Onward to Gotha!"
            let is_cheer = parsed.draft.verb.is_none() && self.line.last().key() == "!";
            let asks_nothing = parsed.draft.continues || (parsed.draft.unchanged && !is_counted);
            parsed.end.is_done() && parsed.draft.is_whole() && !asks_nothing && !is_cheer
        });
        is_whole_order && (is_like_a_corps || is_proper || self.is_like_an_order())
    }

    pub(super) fn order_to_nobody(&self) -> Option<Slip> {
        let at = LEAD_IN.past(self.first).filter(|_| !vocabulary::commands(self.first)).unwrap_or(self.first);
        let is_order = (vocabulary::commands(at) || self.begins_a_task()) && self.has_place;
        is_order
            .then(|| at.slip("the order names no corps of this army", "Start the line with the corps that is to obey."))
    }
}

/// `2 Prussian` is another name than our `2`, but `2 should` and `2 quickly` are not.
fn is_longer_name(own: Cursor, end: Cursor) -> bool {
    let is_other_word =
        !matches!(vocabulary::term(own), Some((term, _)) if term != Term::Filler) && !own.key().ends_with("ly");
    end.at > own.at && is_other_word
}
