//! Stage 7: a corps, a verb or a place that no order has used holds the letter, unless it only says again what an order
//! says. So does whatever may govern an order.

use std::collections::BTreeSet;

use super::{
    doubts,
    names::Names,
    phrases::Phrase,
    roster::Form,
    statements::Section,
    tag::Tag,
    tokens::{Kind, Slip},
};
use crate::{
    engine::orders,
    forces::Unit,
    ground::{Map, Square},
    rules::Verb,
};

/// A clause that gives no order.
pub struct Leftover<'a> {
    pub phrases: &'a [Phrase<'a>],
    /// Its sentence's place, and that of its paragraph's first.
    pub sentence: usize,
    pub paragraph: usize,
    /// Why it was no order, if it began like one.
    pub doubt: Option<Slip>,
}

/// What the letter's orders say, and where they stand.
pub struct Judge<'a> {
    sentences: &'a [Vec<Phrase<'a>>],
    map: &'a Map,
    units: BTreeSet<Unit>,
    goals: BTreeSet<Square>,
    /// Where its corps stand.
    posts: BTreeSet<Square>,
    verbs: BTreeSet<Verb>,
    /// The sentences that give them.
    orders: BTreeSet<usize>,
    /// The paragraphs of a firm's disclaimer.
    small_print: BTreeSet<usize>,
    has_one_corps: bool,
    /// An earlier letter has orders for the same day.
    has_written: bool,
}

impl<'a> Judge<'a> {
    pub fn new(
        names: &'a Names,
        sentences: &'a [Vec<Phrase<'a>>],
        sections: &[Section],
        leftovers: &[Leftover],
    ) -> Self {
        let statements = || sections.iter().flat_map(|section| &section.statements);
        let drafts = || statements().flat_map(|statement| &statement.drafts);
        let own_squares =
            names.corps_on_map().chain([names.headquarters()]).filter_map(|unit| names.theatre.square_of(unit));
        let is_small_print = |leftover: &&Leftover| {
            let words = leftover.phrases[0].at.until(leftover.phrases[leftover.phrases.len() - 1].end);
            words.walk().any(|word| super::lexicon::past("small-print", word).is_some())
        };
        let verb = |draft: &super::draft::Draft| {
            draft.verb.unwrap_or(if draft.has_places() { Verb::Move } else { Verb::Halt })
        };
        Self {
            sentences,
            map: &names.theatre.map,
            units: statements()
                .filter(|statement| !statement.for_the_rest)
                .flat_map(|statement| &statement.drafts)
                .map(|&(unit, _)| unit)
                .collect(),
            goals: drafts().flat_map(|(_, draft)| draft.route().into_iter().chain(draft.order.fall_back)).collect(),
            posts: own_squares.collect(),
            verbs: drafts().flat_map(|(_, draft)| draft.order.then.into_iter().chain([verb(draft)])).collect(),
            orders: statements().flat_map(|statement| statement.sentences.clone()).collect(),
            small_print: leftovers.iter().filter(is_small_print).map(|leftover| leftover.paragraph).collect(),
            has_one_corps: names.only_corps().is_some(),
            has_written: orders::has_written(names.theatre, names.army),
        }
    }

    /// Why the clause cannot be passed over.
    pub fn objection(&self, leftover: &Leftover) -> Option<Slip> {
        let is_of_the_game = leftover.phrases.iter().any(|phrase| phrase.tag.is_subject() || phrase.tag == Tag::Place);
        if self.small_print.contains(&leftover.paragraph)
            && !is_of_the_game
            && !self.orders.contains(&leftover.sentence)
        {
            return None;
        }
        let phrase = leftover.phrases.iter().find(|phrase| self.holds(phrase, leftover))?;
        Some(match (&leftover.doubt, phrase.tag) {
            (Some(doubt), _) => doubt.clone(),
            (_, Tag::Topic | Tag::Mention | Tag::Aside) => phrase.slip(
                "it is not clear whether this is an order",
                "Start an order with its corps, and say plainly what it is to do.",
            ),
            (_, tag) if tag.commands() => doubts::no_corps(phrase),
            _ => phrase.doubt.clone().unwrap_or_else(|| doubts::of(phrase)),
        })
    }

    fn holds(&self, phrase: &Phrase, leftover: &Leftover) -> bool {
        let (place, sentence) = (leftover.sentence, &self.sentences[leftover.sentence]);
        let (above, under) = (self.orders.range(..place).next_back(), self.orders.range(place + 1..).next());
        let is_beside = self.orders.contains(&place);
        let adjoins = above.is_some_and(|&above| above + 1 == place && above >= leftover.paragraph);
        let is_like_an_order = || {
            sentence
                .iter()
                .any(|own| own.tag.is_subject() || own.tag.commands() && !own.is_loose || own.tag == Tag::Place)
        };
        // The A27 is a road at home.
        let may_be_square =
            || sentence.iter().any(|own| own.tag.is_subject() || own.tag.commands()) || sentence.len() == 1;
        let is_new = |square: Square| !self.goals.contains(&square) && !self.posts.contains(&square);
        let is_new_place =
            phrase.square.is_some_and(|square| is_new(square) && (self.map.contains(square) || may_be_square()));
        let is_unordered = matches!(phrase.units[..], [unit @ Unit::Corps(_)] if !self.units.contains(&unit));
        let is_last_item =
            || phrase.at.until(phrase.end).walk().last().is_some_and(|last| !last.is_capital() && last.is(Kind::Word));
        let is_staff_unordered =
            matches!(phrase.units[..], [unit @ Unit::Headquarters(_)] if !self.units.contains(&unit));
        let is_of_the_field = |own: &Phrase| {
            own.square.is_some()
                || own.tag.commands()
                || matches!(
                    own.tag,
                    Tag::Beside
                        | Tag::Behind
                        | Tag::Ditto
                        | Tag::Colon
                        | Tag::Dash
                        | Tag::Must
                        | Tag::Will
                        | Tag::Vague
                        | Tag::To
                )
        };
        match phrase.tag {
            // "Denise is expecting company".
            Tag::Deed if super::lexicon::past("deed", phrase.at).is_none() => {
                is_beside
                    || sentence.iter().any(|own| {
                        !own.units.is_empty() || own.tag.is_subject() || own.key == "he" || own.square.is_some()
                    })
            }
            // "We lost power for most of the night".
            Tag::Part if matches!(phrase.key, "most" | "half" | "part" | "some") && !is_beside => {
                sentence.iter().any(|own| {
                    is_of_the_field(own)
                        || own.tag.is_subject()
                        || matches!(own.tag, Tag::They | Tag::Troops | Tag::Arm)
                })
            }
            // The commander talks of himself, and signs.
            Tag::Corps if is_staff_unordered && phrase.form == Some(Form::Commander) && !is_beside => {
                sentence.iter().any(is_of_the_field)
            }
            Tag::Objection | Tag::Deed | Tag::Part | Tag::Refuge | Tag::Recoil | Tag::IfBeaten | Tag::LineOfRetreat => {
                true
            }
            Tag::Beside if !phrase.units.is_empty() => {
                leftover.phrases.iter().any(|own| matches!(own.tag, Tag::Must | Tag::Will))
            }
            Tag::Sequel => adjoins || is_beside || is_like_an_order(),
            Tag::Title => {
                under.is_some_and(|&under| {
                    under == place + 1 || sentence.last().is_some_and(|last| last.tag == Tag::Colon)
                }) || adjoins && super::headings::sets_aside(phrase)
            }
            Tag::Banner => under != Some(&(place + 1)),
            // "I was going to send the dragoons to Toro" may be their only order.
            Tag::Topic | Tag::Mention | Tag::Aside
                if is_unordered && sentence.iter().any(|own| own.square.is_some_and(is_new)) =>
            {
                true
            }
            // "Ney's way home is Pavia".
            Tag::Aside if leftover.doubt.is_some() && is_new_place && is_beside => true,
            Tag::Mention if is_beside && phrase.form == Some(Form::Name) && is_staff_unordered => true,
            // A bare name signs the letter, but not in the midst of a list.
            Tag::Topic => {
                sentence.len() == 1
                    && (under == Some(&(place + 1)) || is_unordered && is_last_item() && !self.has_one_corps)
                    && adjoins
                    && !phrase.units.iter().any(|unit| self.units.contains(unit))
            }
            tag if tag.is_subject() => {
                !phrase.units.iter().any(|unit| self.units.contains(unit))
                    || leftover.phrases.iter().any(|own| own.tag == Tag::Must && !matches!(own.key, "can" | "should"))
            }
            Tag::Place | Tag::Way => {
                is_new_place || phrase.opens_line && sentence.len() <= 2 && !phrase.at.opens_line()
            }
            Tag::Forbidden => {
                phrase.verb.is_some_and(|verb| self.verbs.contains(&verb))
                    && !is_new_place
                    && phrase.verb != Some(Verb::Move)
                    || phrase.verb.is_none() && !is_new_place
                    || leftover.doubt.is_some()
            }
            Tag::Task | Tag::Replacements | Tag::OrderOfMarch => phrase.end.at > phrase.at.at + 1,
            Tag::Arm => leftover.phrases.iter().any(|own| own.tag.commands() || own.tag == Tag::Must),
            Tag::Stay if !phrase.is_loose => !self.verbs.contains(&Verb::Halt),
            tag if let Some(verb) = tag.verb() => {
                !phrase.is_loose && !self.verbs.contains(&verb)
                    || adjoins
                        && matches!(leftover.phrases, [he, own, ..] if he.key == "he" && own.at.at == phrase.at.at)
                    || leftover.phrases.iter().any(|own| {
                        own.tag == Tag::Place && !own.square.is_some_and(|square| self.goals.contains(&square))
                    })
            }
            Tag::SecondThoughts => {
                (above.is_some() || self.has_written)
                    && (is_beside || is_like_an_order() || sentence.len() <= 5 || phrase.end.at > phrase.at.at + 1)
            }
            Tag::Oops => above.is_some() && !is_beside && is_like_an_order(),
            // A condition reaches its whole sentence.
            Tag::Condition | Tag::InCase | Tag::Choice => is_beside || is_like_an_order(),
            Tag::SetAside | Tag::Time | Tag::Perhaps | Tag::Weekday | Tag::Date => is_beside,
            Tag::Tomorrow => above.is_some() && (is_beside || under == Some(&(place + 1))),
            // A short line in the midst of a list is one of its orders.
            Tag::Unknown if adjoins && under == Some(&(place + 1)) && phrase.opens_line && sentence.len() <= 4 => true,
            Tag::Unknown => {
                adjoins && sentence.len() == 1 && phrase.at.previous().is_some_and(|before| before.key() == ",")
            }
            _ => false,
        }
    }
}
