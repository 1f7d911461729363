//! The reader of letters: a row of stages, each in a file of its own. `docs/orders.md` tells players what it takes.
//!
//! | Stage | Gives |
//! |---|---|
//! | [`tokens`] | words and marks |
//! | [`phrases`] | a tag for each, from the campaign's names and from `words.txt` |
//! | [`sentences::cut`] | sentences |
//! | [`patterns`] | each phrase's part, from its neighbours and `patterns.txt`; reasons and chat set aside |
//! | [`sentences::clauses`] | clauses, with one subject at most |
//! | [`statements`] | an order for each subject, and the clauses that are left over |
//! | [`leftovers`] | a doubt for each corps, verb or place that no order has used, and for [`remarks`] that may bear on one |
//! | [`book`] | the orders by day and corps, checked against the map |
//!
//! No stage stops at a doubt, so a letter gets its best reading and all of its doubts at once. A wrong suggestion costs
//! the umpire a glance and a wrong order costs a week, so whatever is a guess is a doubt.

mod book;
mod branch;
mod brigades;
mod company;
mod conditions;
mod crossings;
mod dates;
mod distance;
mod doubts;
mod draft;
mod earlier;
mod guards;
mod headings;
mod index;
mod leftovers;
mod lexicon;
mod lists;
mod manoeuvres;
mod message;
mod names;
mod numbers;
mod order;
mod patterns;
mod phrases;
mod places;
mod reading;
mod remarks;
mod roster;
mod sentences;
mod sequence;
mod spelling;
mod statements;
mod subjects;
mod tag;
mod tasks;
#[cfg(test)]
mod tests;
mod tokens;
mod transfer;

pub use book::Dating;
pub use dates::{day_of, in_subject as date_in_subject};
pub use headings::{armies_named, army_label};
pub use reading::Reading;

use self::{
    book::Book, leftovers::Judge, names::Names, phrases::Phrase, reading::Account, spelling::Speller, tag::Tag,
    tokens::Text,
};
use super::{Line, Page};
use crate::{
    engine::Theatre,
    fault::Fault,
    forces::{ArmyId, Order, Unit},
};

/// What a letter says, if it is this army's.
pub fn read(pages: &[Page], theatre: &Theatre, army: ArmyId, dating: Dating) -> Reading {
    let names = Names::new(theatre, army);
    let (mut book, mut reading) = (Book::new(&names, dating), Reading::default());
    let mut replaces = None;
    for page in pages {
        let text = text_of(&names, &page.lines);
        read_text(&names, &text, None, &mut book, &mut reading, Some(&page.name));
        reading.add_unread(&names, page);
        reading.is_afterthought |= earlier::is_added_to(&text);
        replaces = replaces.or_else(|| earlier::replaced_on(&text).map(|line| (&page.name, line)));
    }
    book.close(&mut reading, pages.last().map(|page| page.name.as_str()));
    if let Some((file, line)) = replaces {
        let doubt = earlier::call_off(&names, &mut reading);
        reading.faults.0.extend(doubt.map(|doubt| Fault { line: Some(line), ..doubt.in_file(file) }));
        reading.is_afterthought = false;
    }
    reading
}

/// Stages 2 to 4.
fn tagged<'a>(names: &'a Names<'a>, text: &'a Text<'a>, unit: Option<Unit>) -> Vec<Vec<Phrase<'a>>> {
    let phrases = phrases::of(names, text.start(), unit.or(names.only_corps()));
    let is_for_one_day = headings::names_only(&phrases, names.theatre.date_of(names.theatre.day + 1));
    let (mut speller, mut sentences) = (Speller::new(names), Vec::new());
    let mut cut = sentences::cut(phrases);
    lists::mark_refuges(&mut cut);
    for mut heading in cut {
        let mut rest = heading.split_off(headings::length(&heading));
        // The next day's own date says nothing new in a letter that names no other.
        rest.iter_mut().filter(|phrase| is_for_one_day && phrase.date.is_some()).for_each(|date| date.tag = Tag::Today);
        sentences.extend((!heading.is_empty()).then_some(heading));
        sentences.extend((!rest.is_empty()).then(|| patterns::apply(names, &mut speller, rest)));
    }
    sentences
}

/// Stage 1.
fn text_of<'a>(names: &'a Names, lines: &'a [Line]) -> Text<'a> {
    Text::new(lines, &names.signs).in_words(names.theatre.words()).under(names.theatre.rules.manoeuvre)
}

fn read_text(
    names: &Names,
    text: &Text,
    unit: Option<Unit>,
    book: &mut Book,
    reading: &mut Reading,
    file: Option<&str>,
) {
    let sentences = tagged(names, text, unit);
    let sorted = statements::sort(names, &sentences, unit);
    let judge = Judge::new(names, &sentences, &sorted.sections, &sorted.leftovers);
    let mut account = Account::new(&sentences, sorted.doubts, sorted.notes);
    account.doubts.extend(judge.objections(&sorted.leftovers));
    for section in sorted.sections {
        book.enter(section, &mut account, reading);
    }
    account.close(reading, file);
}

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
        let (mut book, mut reading) = (Book::alone(names, unit), Reading::default());
        let lines = [Line { number: 1, text: text.to_owned() }];
        read_text(names, &text_of(names, &lines), Some(unit), &mut book, &mut reading, None);
        book.close(&mut reading, None);
        if let Some(fault) = reading.faults.0.into_iter().next() {
            return Err(Fault { line: None, ..fault });
        }
        match reading.days.remove(&(theatre.day + 1)).as_deref() {
            Some([]) => Ok(theatre.order_of(unit).clone()),
            Some([(own, order)]) if *own == unit && reading.days.is_empty() => Ok(order.clone()),
            _ => Err(Fault::new(
                format!("this is not an order for {}", theatre.name_of(unit)),
                "Write one such as \"move C5\", or \"no change\".",
            )),
        }
    }
}
