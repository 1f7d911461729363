//! Stage 7: a corps, a verb or a place that no order has used holds the letter, unless it only says again what an order
//! says. So does whatever may govern an order.

use std::collections::BTreeSet;

use super::{
    doubts,
    draft::Draft,
    headings, lexicon,
    names::Names,
    phrases::Phrase,
    remarks,
    roster::Form,
    statements::{Section, Statement},
    tag::Tag,
    tokens::Slip,
};
use crate::{engine::orders, forces::Unit, ground::Square, rules::Verb};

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
    names: &'a Names<'a>,
    sentences: &'a [Vec<Phrase<'a>>],
    /// Those that are ordered by name, and those too that are among "the rest".
    named: BTreeSet<Unit>,
    ordered: BTreeSet<Unit>,
    /// Its orders call corps by their generals.
    lists_generals: bool,
    goals: BTreeSet<Square>,
    /// Where its corps stand.
    posts: BTreeSet<Square>,
    verbs: BTreeSet<Verb>,
    /// The sentences that give them.
    orders: BTreeSet<usize>,
    /// Those of them that are for "the rest".
    the_rest: BTreeSet<usize>,
    /// The paragraphs of a firm's disclaimer.
    small_print: BTreeSet<usize>,
}

/// Where a clause stands among the orders.
struct Spot<'a> {
    sentence: &'a [Phrase<'a>],
    /// Its own sentence gives an order.
    is_beside: bool,
    has_above: bool,
    has_under: bool,
    /// An order is the sentence before it in its paragraph.
    follows: bool,
    /// An order is the next sentence.
    leads: bool,
}

impl Spot<'_> {
    fn has(&self, wanted: impl Fn(&Phrase) -> bool) -> bool {
        self.sentence.iter().any(wanted)
    }

    fn is_like_an_order(&self) -> bool {
        self.is_beside
            || self.has(|own| own.tag.is_subject() || own.tag.commands() && !own.is_loose || own.tag == Tag::Place)
    }

    /// `RE - Gotha`, under a name that is not known.
    fn is_an_item(&self, place: &Phrase) -> bool {
        let is_a_link = |own: &Phrase| matches!(own.tag, Tag::Colon | Tag::Dash | Tag::To);
        let mut pairs = self.sentence.windows(2).skip(1);
        let name = &self.sentence[0];
        let is_a_name = matches!(name.tag, Tag::Unknown | Tag::Aside) && name.words().count() < 3;
        is_a_name && self.sentence.len() < 7 && pairs.any(|pair| is_a_link(&pair[0]) && pair[1].at.at == place.at.at)
    }

    fn is_of_the_field(&self) -> bool {
        use Tag::*;
        self.has(|own| {
            own.square.is_some()
                || own.tag.commands()
                || matches!(own.tag, Beside | Behind | Ditto | Colon | Dash | Must | Will | Vague | To)
        })
    }
}

impl<'a> Judge<'a> {
    pub fn new(
        names: &'a Names,
        sentences: &'a [Vec<Phrase<'a>>],
        sections: &[Section],
        leftovers: &[Leftover],
    ) -> Self {
        let statements = || sections.iter().flat_map(|section| &section.statements);
        let drafts = || statements().flat_map(|statement| &statement.drafts).map(|(_, draft)| draft);
        let units = |statement: &Statement| Vec::from_iter(statement.drafts.iter().map(|&(unit, _)| unit));
        let own = names.corps_on_map().chain([names.headquarters()]);
        let is_small_print = |leftover: &&Leftover| {
            leftover.phrases.iter().flat_map(Phrase::words).any(|word| lexicon::past("small-print", word).is_some())
        };
        let verb = |draft: &Draft| draft.verb.unwrap_or(if draft.has_places() { Verb::Move } else { Verb::Halt });
        Self {
            names,
            sentences,
            named: statements()
                .filter(|own| !own.for_the_rest && own.subject.tag != Tag::Everyone)
                .flat_map(units)
                .collect(),
            ordered: statements().flat_map(units).collect(),
            lists_generals: statements().any(|statement| statement.subject.form == Some(Form::Commander)),
            goals: drafts().flat_map(|draft| draft.route().into_iter().chain(draft.order.fall_back)).collect(),
            posts: own.filter_map(|unit| names.theatre.square_of(unit)).collect(),
            verbs: drafts().flat_map(|draft| draft.order.then.into_iter().chain([verb(draft)])).collect(),
            orders: statements().flat_map(|statement| statement.sentences.clone()).collect(),
            the_rest: statements()
                .filter(|own| own.subject.tag == Tag::Others)
                .map(|own| own.sentences.start)
                .collect(),
            small_print: leftovers.iter().filter(is_small_print).map(|leftover| leftover.paragraph).collect(),
        }
    }

    /// Why clauses cannot be passed over.
    pub fn objections(&self, leftovers: &[Leftover]) -> Vec<Slip> {
        let mut slips = Vec::new();
        for clauses in leftovers.chunk_by(|one, next| one.sentence == next.sentence) {
            let (spot, so_far) = (self.spot(&clauses[0]), slips.len());
            let is_small_print = self.small_print.contains(&clauses[0].paragraph) && !spot.is_beside;
            if is_small_print && !spot.has(|own| own.tag.is_subject() || own.tag == Tag::Place) {
                continue;
            }
            slips.extend(clauses.iter().filter_map(|clause| self.objection(clause, &spot)));
            // "Ney looks tired", above "He may rest".
            let introduces = spot.leads && spot.has(|own| own.tag == Tag::Topic);
            let is_remark = !spot.is_beside && !introduces && !spot.has(|own| own.tag == Tag::Unchanged);
            let may_bear = || {
                remarks::may_bear(self.names, spot.sentence, self.verbs.contains(&Verb::Recce))
                    && (self.has_a_fight() || !remarks::keeps_the_peace(spot.sentence))
            };
            if slips.len() == so_far && spot.has_above && is_remark && may_bear() {
                slips.push(doubts::of_remark(spot.sentence));
            }
        }
        let talk = self.sentences.iter().flat_map(|sentence| sentence.iter().map(move |own| (sentence, own)));
        let disposals = talk.filter(|(sentence, own)| {
            self.is_only_talked_of(own)
                && (remarks::may_dispose(self.names, own, sentence) || remarks::may_bring_along(own, sentence))
        });
        slips.extend(disposals.map(|(_, own)| doubts::of_talk(own, "")));
        if !self.ordered.contains(&self.names.headquarters()) && self.names.only_corps().is_none() {
            let under = self.sentences.iter().skip(self.orders.first().copied().unwrap_or(usize::MAX));
            slips.extend(
                under.filter_map(|sentence| remarks::may_go_along(sentence)).map(|own| doubts::of_talk(own, "")),
            );
        }
        slips
    }

    fn is_only_talked_of(&self, phrase: &Phrase) -> bool {
        matches!(phrase.tag, Tag::Topic | Tag::Mention | Tag::Aside)
            && phrase.doubt.is_none()
            && phrase.units.iter().any(|unit| matches!(unit, Unit::Corps(_)) && !self.ordered.contains(unit))
    }

    fn spot(&self, leftover: &Leftover) -> Spot<'a> {
        let place = leftover.sentence;
        let (above, under) = (self.orders.range(..place).next_back(), self.orders.range(place + 1..).next());
        Spot {
            sentence: &self.sentences[place],
            is_beside: self.orders.contains(&place),
            has_above: above.is_some(),
            has_under: under.is_some(),
            follows: above.is_some_and(|&above| above + 1 == place && above >= leftover.paragraph),
            leads: under == Some(&(place + 1)),
        }
    }

    fn objection(&self, leftover: &Leftover, spot: &Spot) -> Option<Slip> {
        let phrase = leftover.phrases.iter().find(|phrase| {
            self.is_unused_corps(phrase, leftover, spot)
                || self.is_unused_order(phrase, leftover, spot)
                || self.governs(phrase, spot)
        })?;
        Some(match (&leftover.doubt, phrase.tag) {
            (Some(doubt), _) => doubt.clone(),
            (_, Tag::Topic | Tag::Mention | Tag::Aside) => doubts::of_talk(phrase, ""),
            (_, tag) if tag.commands() => doubts::no_corps(phrase),
            _ => phrase.doubt.clone().unwrap_or_else(|| doubts::of(phrase)),
        })
    }

    fn has_a_fight(&self) -> bool {
        self.verbs.iter().copied().any(Verb::seeks_battle)
    }

    fn is_new(&self, square: Square) -> bool {
        !self.goals.contains(&square) && !self.posts.contains(&square)
    }

    fn is_new_place(&self, phrase: &Phrase, spot: &Spot) -> bool {
        // The A27 is a road at home.
        let may_be_square = || spot.has(|own| own.tag.is_subject() || own.tag.commands()) || spot.sentence.len() == 1;
        phrase.square.is_some_and(|own| self.is_new(own) && (self.names.theatre.map.contains(own) || may_be_square()))
    }

    /// A corps that is named may have been meant to get an order.
    fn is_unused_corps(&self, phrase: &Phrase, leftover: &Leftover, spot: &Spot) -> bool {
        let is_named = phrase.units.iter().any(|unit| self.named.contains(unit));
        let is_staff = phrase.units == [self.names.headquarters()] && !is_named;
        let is_in_person = is_staff && phrase.form != Some(Form::Name);
        let is_left_out = matches!(phrase.units[..], [Unit::Corps(_)]) && !is_named;
        let is_elsewhere = |square| self.names.theatre.square_of(self.names.headquarters()) != Some(square);
        let is_bare_name = spot.sentence.len() == 1 && phrase.words().count() < 4;
        let has = |wanted: fn(&Phrase) -> bool| leftover.phrases.iter().any(wanted);
        // "I'll be dining at Gotha".
        let is_staff_bound = || {
            let is_his = is_staff || phrase.words().any(|word| lexicon::past("i will", word).is_some());
            is_his
                && !self.named.contains(&self.names.headquarters())
                && phrase.square.is_some_and(|own| self.is_new(own))
                && self.names.only_corps().is_none()
                && !remarks::is_no_order(spot.sentence)
        };
        match phrase.tag {
            // The commander talks of himself, and signs.
            Tag::Corps if is_in_person && !spot.is_beside => {
                spot.is_of_the_field() && (spot.has_above || !spot.has_under || spot.has(|own| own.square.is_some()))
            }
            // "The King, having dined, desires that".
            Tag::Corps if is_in_person && !has(|own| own.tag.commands() || own.square.is_some()) => {
                !spot.has(|own| own.tag == Tag::Please && own.at.at > phrase.at.at) || spot.has_above
            }
            tag if tag.is_subject() => {
                !is_named || has(|own| own.tag == Tag::Must && !matches!(own.key, "can" | "should"))
            }
            Tag::Beside => !phrase.units.is_empty() && has(|own| matches!(own.tag, Tag::Must | Tag::Will)),
            // "I was going to send the dragoons to Toro" may be their only order.
            Tag::Topic | Tag::Mention | Tag::Aside
                if is_left_out && spot.has(|own| own.square.is_some_and(|square| self.is_new(square))) =>
            {
                true
            }
            Tag::Topic | Tag::Aside if is_staff_bound() => true,
            // "The Poles are tired. The rest go to Gotha".
            Tag::Topic if is_left_out && spot.leads && self.the_rest.contains(&(leftover.sentence + 1)) => true,
            // "Ney's way home is Pavia".
            Tag::Aside => leftover.doubt.is_some() && self.is_new_place(phrase, spot) && spot.is_beside,
            Tag::Mention | Tag::Topic if spot.is_beside => is_staff && phrase.form == Some(Form::Name),
            // A bare name signs the letter, but not in the midst of a list, or under a list of generals that lacks it.
            Tag::Topic if is_bare_name => {
                let is_a_general = self.lists_generals
                    && phrase.form == Some(Form::Commander)
                    && phrase.units != self.names.chiefs_own_corps().as_slice();
                spot.follows && (spot.leads && !is_named || is_left_out && is_a_general)
            }
            Tag::Topic if is_staff && phrase.form == Some(Form::Name) => phrase.square.is_some_and(is_elsewhere),
            _ => false,
        }
    }

    /// A verb or a place may be an order that has found no corps.
    fn is_unused_order(&self, phrase: &Phrase, leftover: &Leftover, spot: &Spot) -> bool {
        let has = |wanted: &dyn Fn(&Phrase) -> bool| leftover.phrases.iter().any(wanted);
        match phrase.tag {
            // "Denise is expecting company".
            Tag::Deed if lexicon::past("deed", phrase.at).is_none() => {
                spot.is_beside || spot.has(|own| !own.units.is_empty() || own.key == "he" || own.square.is_some())
            }
            // "We lost power for most of the night".
            Tag::Part if matches!(phrase.key, "most" | "half" | "part" | "some") && !spot.is_beside => {
                spot.is_of_the_field()
                    || spot.has(|own| own.tag.is_subject() || matches!(own.tag, Tag::They | Tag::Troops | Tag::Arm))
            }
            Tag::Deed | Tag::Part | Tag::Refuge | Tag::Recoil | Tag::IfBeaten | Tag::LineOfRetreat => true,
            Tag::Way => true,
            // "Can you push the column on to Gotha".
            Tag::Aside => {
                matches!(leftover.phrases, [.., please, own] | [.., please, own, _] if please.tag == Tag::Please && own.at.at == phrase.at.at)
                    && phrase.square.is_some_and(|square| self.is_new(square))
                    && lexicon::tag(phrase.at).is_some_and(|(tag, _)| tag == Tag::Aim)
            }
            Tag::Place => {
                self.is_new_place(phrase, spot)
                    || spot.is_an_item(phrase)
                    // "Get them back to Gotha", where another is sent too.
                    || leftover.phrases.windows(2).any(|pair| pair[0].key == "to" && pair[1].at.at == phrase.at.at)
                        && has(&|own| matches!(own.tag, Tag::They | Tag::I | Tag::Move))
                        && !spot.is_beside
                    || phrase.opens_line && spot.sentence.len() <= 2 && !phrase.at.opens_line()
            }
            Tag::Forbidden => {
                let is_given = phrase.verb.is_none_or(|verb| self.verbs.contains(&verb) && verb != Verb::Move);
                // "Ney is not to attack", in a letter that has no attack.
                let is_obeyed = phrase.verb.is_some_and(Verb::seeks_battle) && !self.has_a_fight();
                is_given && !self.is_new_place(phrase, spot) || leftover.doubt.is_some() && !is_obeyed
            }
            Tag::Task | Tag::Replacements | Tag::OrderOfMarch => {
                phrase.end.at > phrase.at.at + 1 || phrase.wish.is_some()
            }
            Tag::Arm => has(&|own| own.tag.commands() || matches!(own.tag, Tag::Must | Tag::Ditto)),
            Tag::Stay if !phrase.is_loose => !self.verbs.contains(&Verb::Halt),
            tag if let Some(verb) = tag.verb() => {
                !phrase.is_loose && !self.verbs.contains(&verb)
                    || spot.follows
                        && matches!(leftover.phrases, [he, own, ..] if he.key == "he" && own.at.at == phrase.at.at)
                    || has(&|own| {
                        own.tag == Tag::Place && !own.square.is_some_and(|square| self.goals.contains(&square))
                    })
            }
            // A short line in the midst of a list is one of its orders.
            Tag::Unknown if spot.follows => {
                spot.has(|own| own.tag == Tag::Ditto) && spot.sentence.len() <= 4
                    || spot.leads && phrase.opens_line && spot.sentence.len() <= 4
                    || spot.sentence.len() == 1 && phrase.at.previous().is_some_and(|before| before.key() == ",")
            }
            _ => false,
        }
    }

    /// It may limit or take back the orders around it. A condition reaches its whole sentence.
    fn governs(&self, phrase: &Phrase, spot: &Spot) -> bool {
        match phrase.tag {
            Tag::Objection => true,
            Tag::Sequel => spot.follows || spot.is_like_an_order(),
            Tag::Title => {
                spot.leads
                    || spot.has_under && spot.sentence.last().is_some_and(|last| last.tag == Tag::Colon)
                    || spot.follows && headings::sets_aside(phrase)
            }
            Tag::Banner => !spot.leads,
            Tag::SecondThoughts => {
                (spot.has_above || orders::has_written(self.names.theatre, self.names.army))
                    && (spot.is_like_an_order()
                        || spot.sentence.len() <= 5
                        || phrase.end.at > phrase.at.at + 1
                        || phrase.key == "swap" && spot.follows)
            }
            Tag::Oops => spot.has_above && !spot.is_beside && spot.is_like_an_order(),
            Tag::Condition | Tag::InCase | Tag::Choice => spot.is_like_an_order(),
            Tag::SetAside | Tag::Time | Tag::Perhaps | Tag::Weekday | Tag::Date => spot.is_beside,
            Tag::Tomorrow => spot.has_above && (spot.is_beside || spot.leads),
            _ => false,
        }
    }
}
