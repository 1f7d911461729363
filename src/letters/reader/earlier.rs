//! What a letter says of its writer's earlier one: that it adds to it, or takes its place.

use std::collections::BTreeSet;

use super::{Reading, lexicon, names::Names, tokens::Text};
use crate::{fault::Fault, words};

/// "Forgot to say", "sorry, typo", "the rest as before".
pub fn is_added_to(text: &Text) -> bool {
    text.start().words().any(|word| lexicon::past("afterthought", word).is_some())
}

/// The line of "use this one instead" or "ignore my last".
pub fn replaced_on(text: &Text) -> Option<usize> {
    let words = text.start().words().find(|&word| lexicon::past("replaces a letter", word).is_some());
    Some(words?.line()?.number)
}

/// A later letter changes only the corps that it names. So the best reading of one that replaces another gives each
/// corps that it leaves out the order in force again, and that is a doubt.
pub fn call_off(names: &Names, reading: &mut Reading) -> Option<Fault> {
    let (theatre, day) = (names.theatre, names.theatre.day + 1);
    if !reading.days.is_empty() && !reading.days.contains_key(&day) {
        return None;
    }
    let is_named = |unit| reading.days.get(&day).is_some_and(|orders| orders.iter().any(|&(own, _)| own == unit));
    let earlier = theatre.letters.iter().filter(|letter| (letter.army, letter.day) == (names.army, day));
    let left: BTreeSet<_> =
        earlier.flat_map(|letter| &letter.orders).map(|&(unit, _)| unit).filter(|&unit| !is_named(unit)).collect();
    left.first()?;
    reading.days.entry(day).or_default().extend(left.iter().map(|&unit| (unit, theatre.order_of(unit).clone())));
    let left = words::list(left.iter().map(|&unit| theatre.name_of(unit)));
    let cause = format!("this may call off the earlier orders for {left}, which it does not name");
    Some(Fault::new(cause, theatre.words().say("Give an order to each {corps} whose earlier one is not to stand.")))
}
