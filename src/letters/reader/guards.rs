//! Words that are passed over may hide a meaning. These are the signs that they do, whatever the words are.

use super::{doubts, draft::Draft, lexicon, phrases::Phrase, remarks, tag::Tag, tokens::Slip};
use crate::{ground::Square, rules::Verb};

/// What has been seen of one order so far.
#[derive(Default)]
pub struct Guards<'a> {
    goal: Option<&'a Phrase<'a>>,
    /// More than "and on to" has come since that place.
    is_parted: bool,
    /// Words have been passed over since the corps was named.
    has_gap: bool,
    /// Passed-over words lead straight into the order.
    governor: Option<Slip>,
    /// Passed-over words with a verb in them, that give no reason and tell no news.
    hidden: Vec<(&'a Phrase<'a>, Verb)>,
    /// What it is to attack or hold is no place, and may make an idiom of the verb.
    has_an_object: bool,
    /// The first verb.
    verb: Option<&'a Phrase<'a>>,
    /// Passed-over words that shun a fight.
    caution: Option<&'a Phrase<'a>>,
    /// The last "by way of".
    by_way: Option<&'a Phrase<'a>>,
    /// Passed-over words that would make a plain march or a rest something more.
    hint: Option<(&'a Phrase<'a>, Verb)>,
}

impl<'a> Guards<'a> {
    /// Why the next phrase is in doubt, and whether the best reading leaves it out. `before` is its clause so far.
    pub fn object(&mut self, draft: &Draft, phrase: &'a Phrase<'a>, before: &[Phrase]) -> Option<(Slip, bool)> {
        use Tag::*;
        let since_verb = || before.iter().rev().take(8).take_while(|own| !own.tag.commands() && !own.tag.is_subject());
        // "Ney is unable to attack Gotha", "I nearly sent Ney to Gotha".
        if (phrase.tag.commands() || phrase.tag == Place) && draft.says_nothing() {
            let may_govern = |own: &&Phrase| {
                let is_idle = || lexicon::tag(own.at).is_some_and(|(tag, end)| tag.is_idle() && end.at == own.end.at);
                let last = || own.words().filter(|word| !lexicon::is_in("article", word.key())).last();
                matches!(own.tag, Aside | Topic)
                    && !is_idle()
                    && !last().is_some_and(|last| lexicon::is_in("opinion", last.key()))
            };
            self.governor = before.iter().rev().take(12).find(may_govern).map(doubts::of_lead_in);
        }
        if matches!(phrase.tag, Aside | Vague | Idle)
            && let Some(verb) = remarks::hinted_verb(phrase)
        {
            self.hint = Some((phrase, verb));
        }
        self.verb = self.verb.or(phrase.tag.verb().map(|_| phrase));
        self.caution = self.caution.or(Some(phrase).filter(|words| words.tag == Aside && remarks::is_wary(words)));
        match phrase.tag {
            Place => {
                // "To Gotha, with Halle as the place to run to".
                let is_faint = phrase.doubt.is_some() && draft.order.then.is_some();
                if (self.is_parted || is_faint) && self.goal.is_some_and(|goal| goal.square != phrase.square) {
                    return Some((doubts::of(phrase), true));
                }
                let stands = matches!(draft.verb, Some(Verb::Hold | Verb::Halt));
                // "Get him clear of the enemy and back to Gotha" is no plain march.
                let is_guess = self.goal.is_none()
                    && (draft.verb.is_none() && self.has_gap
                        || self.is_parted && stands && before.last().is_some_and(|last| last.tag == To)
                        || draft.verb == Some(Verb::Move)
                            && since_verb().any(|own| own.tag == Aside)
                            && before.last().is_some_and(|last| last.tag != To));
                (self.goal, self.is_parted) = (Some(phrase), false);
                return is_guess.then(|| (doubts::of(phrase), false));
            }
            // "Ney goes to Gotha. Better that he stays at Halle".
            Origin
                if self.goal.is_some_and(|goal| goal.square != phrase.square)
                    && before.last().is_some_and(|last| last.tag == Stay) =>
            {
                return Some((doubts::of(phrase), false));
            }
            // "Send Ney to Gotha and put me there too".
            Me if before.last().is_some_and(|last| last.tag == Move && draft.has_places() || last.tag == Comma) => {
                return Some((doubts::no_corps(phrase), false));
            }
            // "Strike his tents and march", "hold his course for Gotha".
            Move | To | Preposition
                if self.goal.is_none()
                    && self.has_an_object
                    && (phrase.tag == Move || draft.verb == Some(Verb::Hold) && matches!(phrase.key, "to" | "for")) =>
            {
                self.has_an_object = false;
                return self.verb.map(|verb| (doubts::of(verb), false));
            }
            // "And the other wing too".
            Ditto
                if self.goal.is_some()
                    && since_verb().any(|own| own.tag == Aside)
                    && since_verb().all(|own| own.tag != Place) =>
            {
                return Some((doubts::no_corps(phrase), true));
            }
            // "To Gotha, and it matters that he stays at Halle".
            Aside
                if phrase.verb == Some(Verb::Halt)
                    && phrase.has_word(&["he"])
                    && self.goal.zip(phrase.square).is_some_and(|(goal, square)| goal.square != Some(square)) =>
            {
                return Some((doubts::of(phrase), true));
            }
            // "And tell the garrisons to hold".
            Aside
                if draft.is_whole()
                    && matches!(before, [.., tell, the] if matches!(tell.key, "tell" | "ask" | "instruct") && the.tag == Article) =>
            {
                return Some((doubts::no_corps(phrase), true));
            }
            // "So he can go to Gotha" may be the order itself.
            Aside
                if phrase.key == "so"
                    && phrase.verb.is_some_and(Verb::is_march)
                    && phrase.square.is_some()
                    && self.goal.is_none() =>
            {
                return Some((doubts::of_talk(phrase, ""), true));
            }
            Aside => {
                let opens = lexicon::tag(phrase.at).map(|(tag, _)| tag);
                let is_remark =
                    matches!(opens, Some(Reason | Tells | Enemy | I | We | Negation | InsteadOf | InCase | Open));
                let verb = phrase.verb.filter(|_| !is_remark).or_else(|| remarks::own_verb(phrase));
                self.hidden.extend(verb.map(|verb| (phrase, verb)));
                (self.has_gap, self.is_parted) = (true, true);
            }
            Vague => {
                self.hidden.extend(phrase.verb.map(|verb| (phrase, verb)));
                let is_a_thing = lexicon::tag(phrase.at).is_none_or(|(tag, _)| tag != Enemy) && !phrase.at.is_capital();
                self.has_an_object = is_a_thing
                    && matches!(before, [.., verb, article] if article.tag == Article && matches!(verb.tag, Attack | Hold));
            }
            Via => {
                self.by_way =
                    Some(phrase).filter(|via| !via.has_word(&["route", "path", "cross", "crosses", "crossing"]))
            }
            With | At | Preposition | Article | Is | Troops if before.iter().all(|own| !own.tag.commands()) => {
                self.is_parted = true;
            }
            Move if phrase.key.ends_with("ing") => self.is_parted = true,
            Then => self.is_parted = false,
            tag if tag.is_subject() || tag == They => self.has_gap = false,
            _ => {}
        }
        None
    }

    /// "Hold it", as against "it is to hold".
    pub fn follows_its_verb(&self, there: &Phrase) -> bool {
        self.verb.is_some_and(|verb| verb.end.at == there.at.at)
    }

    /// The verb that the order may really have, and the words that hint at it.
    pub fn hint(&self, draft: &Draft) -> Option<(&'a Phrase<'a>, Verb)> {
        let is_plain = draft.verb.is_none_or(|verb| matches!(verb, Verb::Move | Verb::Halt))
            && draft.order.then != Some(Verb::Hold);
        // A way round keeps clear of the enemy without a retreat.
        let hint = self.hint.filter(|&(_, verb)| verb != Verb::Retreat || self.by_way.is_none());
        hint.filter(|&(_, verb)| is_plain && (draft.has_places() || !verb.is_march()))
    }

    /// The doubts that show only when the order is whole. Its corps stands `here`.
    pub fn close(&self, draft: &Draft, here: Option<Square>) -> Vec<Slip> {
        let is_new = |verb| {
            !matches!(verb, Verb::Move | Verb::Halt) && draft.verb != Some(verb) && draft.order.then != Some(verb)
        };
        let hidden = self.hidden.iter().filter(|&&(_, verb)| is_new(verb)).map(|&(aside, _)| aside);
        // A bare way ends at its last place, but beside other words its end may be among them.
        let endless = self.by_way.filter(|_| draft.has_places() && draft.lacks_goal() && self.is_parted).map(|via| {
            via.slip("the order names a way, but not where it ends", "Name the place that is to be reached.")
        });
        let fights = matches!(draft.verb, Some(Verb::Attack | Verb::Engage | Verb::Hold));
        let hidden = hidden.chain(self.caution.filter(|_| fights));
        let stays = draft.stays || draft.order.then == Some(Verb::Halt);
        let is_torn = stays && draft.is_in_place && draft.company.is_none();
        let torn = self.goal.filter(|place| is_torn && place.square != here).map(|place| {
            let cause = format!(
                "the {corps} is to stay where it is, which is not {}",
                place.typed(),
                corps = place.at.own_words().corps
            );
            place.slip(cause, "Write one or the other.")
        });
        hidden.map(doubts::of).chain(torn).chain(endless).chain(self.governor.clone()).collect()
    }
}
