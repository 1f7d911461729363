//! The grammar of orders. `docs/orders.md` gives it for players.
//!
//! ```text
//! letter    = { heading | statement | message | remark }
//! statement = [lead-in] subject order  |  verb subject order  |  order ("with" | "for") subject
//! subject   = corps { "and" corps }  |  "all corps" ["except" corps]  |  "all other corps"
//! order     = { verb | "from" place | "to" place | "via" place | place | "then" | clause | task | filler }
//! ```
//!
//! The campaign's own names are matched before any word of the grammar.

mod book;
mod clauses;
mod dates;
mod draft;
mod heading;
mod index;
mod message;
mod numbers;
mod order;
mod places;
mod prose;
mod remarks;
mod roster;
mod sequence;
mod statement;
mod subject;
mod tasks;
#[cfg(test)]
mod tests;
mod tokens;
mod vocabulary;

pub use book::Dating;
pub use dates::{day_of, in_subject as date_in_subject};
pub use heading::{armies_named, army_label};
pub use prose::{Reading, Sentence, read};

use self::{book::Book, order::Parser, subject::Names, tokens::Text};
use super::{Line, Page};
use crate::{
    engine::Theatre,
    fault::Fault,
    forces::{ArmyId, Order, Unit},
};

/// Reads single orders for one army. Its names are indexed once.
pub struct OrderReader<'a>(Names<'a>);

impl<'a> OrderReader<'a> {
    pub fn new(theatre: &'a Theatre, army: ArmyId) -> Self {
        Self(Names::new(theatre, army))
    }

    /// One order for the next day, without its corps' name. It comes checked and with its route.
    /// "No change" gives the order in force.
    pub fn read(&self, text: &str, unit: Unit) -> Result<Order, Fault> {
        let (names, theatre) = (&self.0, self.0.theatre);
        let lines = [Line { number: 1, text: text.to_owned() }];
        let text = Text::new(&lines);
        let read = Parser::new(names, unit, false, text.start()).parse().and_then(|parsed| {
            if !parsed.end.is_done() {
                return Err(order::not_understood(parsed.end));
            }
            if parsed.draft.says_nothing() {
                return Err(order::none_given(parsed.end, theatre.name_of(unit)));
            }
            Book::alone(names, unit).checked((theatre.day + 1, unit), parsed.draft, text.start())
        });
        let order = read.map_err(|slip| Fault { line: None, ..slip.fault })?;
        Ok(order.unwrap_or_else(|| theatre.order_of(unit).clone()))
    }
}
