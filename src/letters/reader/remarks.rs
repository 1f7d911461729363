//! Talk, as against orders. It must look like talk to be set aside, and be known as harmless to be passed over.

use super::{
    lexicon,
    names::Names,
    numbers::{self, Style},
    phrases::Phrase,
    roster::Form,
    tag::Tag,
    tokens::{Cursor, Kind, Slip},
};
use crate::{files::typed, ground::Square, rules::Verb};

/// Words that tell something and bid nothing, as one phrase: a topic if a corps is among them, or else an aside.
pub fn prose<'a>(names: &Names, span: &[Phrase<'a>]) -> Option<Phrase<'a>> {
    use Tag::*;
    let count = |wanted: fn(&Phrase) -> bool| span.iter().filter(|own| wanted(own)).count();
    let tells =
        count(|own| matches!(own.tag, Is | Tells | I | We | Negation)) > 0 || count(|own| own.tag == Unknown) > 1;
    let names_a_corps = count(|own| own.tag == Corps) > 0;
    let is_its_order = names_a_corps
        && count(|own| own.tag.commands() && !own.is_loose && own.key != "way" || matches!(own.tag, Must | Will)) > 0
        && count(|own| own.tag == Negation) == 0;
    // With several corps, "my plan is to reach Gotha" bids none of them.
    let is_plan = !names_a_corps
        && names.only_corps().is_none()
        && lexicon::past("plan", span[0].at).is_some()
        && count(|own| own.tag.is_subject() || matches!(own.tag, Colon | They | Title)) == 0;
    let is_talk = is_plan
        || tells && span.len() > 2 && !is_its_order && (0..span.len()).all(|place| !may_bid(names, span, place));
    let talk = is_talk.then(|| Phrase::of(if names_a_corps { Topic } else { Aside }, span))?;
    // Of two that are talked of, "he" may mean either.
    (talk.units.len() < 2 || count(|own| own.tag == Corps) == 1).then_some(talk)
}

/// Whether an order could begin with this phrase, or be bound by it.
fn may_bid(names: &Names, span: &[Phrase], place: usize) -> bool {
    use Tag::*;
    let is_link = |own: &&Phrase| {
        matches!(
            own.tag,
            Must | Will | Please | Is | To | At | Idle | Today | Troops | Both | Article | Ditto | Perhaps
        ) || own.tag.is_mark()
    };
    let (phrase, after) = (&span[place], &span[place + 1..]);
    let (links, next) = (after.iter().take_while(is_link).count(), after.iter().find(|own| !is_link(own)));
    // "In a hurry".
    let next = next.filter(|own| !(own.is_loose && links > 0 && after[links - 1].tag == Article));
    let has_link = |wanted: &[Tag]| after[..links].iter().any(|own| wanted.contains(&own.tag));
    let before = span[..place].iter().rfind(|own| !matches!(own.tag, Idle | Article | Courtesy));
    let names_a_place = after.iter().any(|own| own.tag == Place);
    let is_order = |own: &Phrase| {
        own.tag.commands() && (own.tag != LineOfRetreat || own.key != "way")
            || matches!(own.tag, Keep | Take | Pull | Unchanged | Continue | Same | InPlace | Follow | With | Fight)
    };
    match phrase.tag {
        Objection | Sequel | Title | PointsBack | Colon | Question | FallBack | Date | Message | Leader => true,
        Unchanged | Nothing | Same => phrase.key != "as",
        Ditto if before.is_some_and(|own| matches!(own.tag, And | Must | Will)) => true,
        Please if phrase.has_word(&["that"]) || next.is_some_and(|own| matches!(own.tag, Part | Arm)) => names_a_place,
        SecondThoughts | Oops => !phrase.has_word(&["reflection", "rather"]),
        Condition | InCase if before.is_none_or(|own| own.tag.is_mark()) => true,
        Corps | Everyone | Others | Both | They if phrase.key != "you" || names.only_corps().is_some() => {
            let is_led = before.is_some_and(|own| is_order(own) || own.tag == Please);
            let is_told = has_link(&[Must, Will, To]) || !has_link(&[Is, Please]) && phrase.tag != They;
            is_led && (phrase.tag != They || names_a_place)
                || before.is_none() && after.first().is_some_and(|own| own.tag == To)
                || next.is_some_and(|own| is_order(own) || matches!(own.tag, Place | Via | Then | Look | Aim | Deed))
                || is_told && next.is_some_and(|own| own.tag == Unknown) && before.is_none_or(|own| own.tag.is_mark())
                || next.is_some_and(|own| own.tag == Negation) && after.iter().any(is_order)
                || next.is_none() && has_link(&[Ditto])
        }
        Me if !before.is_none_or(|own| is_order(own) || matches!(own.tag, Please | And) || own.tag.is_mark()) => false,
        I | We | Me if has_link(&[Ditto]) => true,
        I | We | Me | Troops => next.is_some_and(|own| {
            let stands = matches!(own.tag, Stay | Halt | Hold | Retreat | InPlace | With | Follow | Place | Continue);
            stands || is_order(own) && (names_a_place || after.iter().any(|own| matches!(own.tag, There | With)))
        }),
        Place => before.is_none() && next.is_none_or(|own| is_order(own) || own.tag == Place) && links > 0,
        // It stands where a corps that the army lacks, or the one above, would be told something.
        _ if is_order(phrase) || matches!(phrase.tag, Then | Via | To | Deed) => {
            let is_bidden = before.is_none_or(|own| {
                matches!(own.tag, Must | Will | Please | And | Then) || own.tag.is_mark() || own.key == "so"
            });
            let is_denied = span[..place].iter().any(|own| matches!(own.tag, Negation | Tells));
            before.is_none()
                || is_bidden && phrase.tag.commands() && !phrase.is_loose
                || names_a_place && (is_bidden || !is_denied) && phrase.tag != With
        }
        _ => false,
    }
}

/// Whether a remark under the orders may bear on them. It may if it speaks of the game and wills, times or limits
/// something, unless it is plainly about the club or about someone else, or only comments. `scouts` is set if the
/// letter has a recce.
pub fn may_bear(names: &Names, sentence: &[Phrase], scouts: bool) -> bool {
    use Tag::*;
    let words = || sentence.iter().flat_map(Phrase::words);
    let is_in = |section, word| lexicon::past(section, word).is_some();
    let is_ally = |word| names.others.find(word).is_some_and(|(tags, _)| tags[0] == Ally);
    let tag = |word| lexicon::phrase(word, &|_| true).map(|(tag, is_loose, _)| if is_loose { Move } else { tag });
    let opening = words().find(|&word| is_in("comment", word) || !matches!(tag(word), Some(Idle | And | While)));
    let takes_back = sentence
        .first()
        .is_some_and(|first| matches!(first.at.key(), "actually" | "no") && first.at.next().key() == ",");
    if takes_back || has_any(sentence, "more of an order") || has_any(sentence, "only looking") && !scouts {
        return true;
    }
    if opening.is_none_or(|word| is_in("comment", word)) || has_any(sentence, "of the club") {
        return false;
    }
    // "Or maybe not".
    let is_curt = words().count() < 6 && opening.is_some_and(|word| matches!(word.key(), "no" | "not" | "or" | "nb"));
    let has = |wanted: fn(Tag) -> bool| words().filter(|word| word.key() != "when").filter_map(tag).any(wanted);
    let fights = has(|tag| tag.commands() && tag != Move || tag == Deed);
    let limits = has_any(sentence, "limit")
        || has_any(sentence, "exception")
        || has(|tag| matches!(tag, Condition | InCase | Time | Part | SetAside));
    let wills = has(|tag| matches!(tag, Negation | Choice | Perhaps | Must | Will | Please | Move | Follow));
    let is_of_the_game = has_any(sentence, "of the game")
        || sentence.iter().any(|own| own.tag == Topic && own.form != Some(Form::Epithet))
            && has_any(sentence, "exception")
        || has(|tag| matches!(tag, Arm | Ground))
        || words().any(|word| is_ally(word) || names.places.is_at(word) && word.key().parse::<Square>().is_err())
        || opening.is_some_and(|word| matches!(word.key(), "he" | "they"));
    is_curt
        || sentence.iter().any(|own| hinted_verb(own).is_some())
        || is_of_the_game && (fights || limits || wills)
        || (fights || limits) && has_any(sentence, "pointer")
}

/// Whether talk of a corps may be meant as its order, as "the Poles are the rearguard" may. It may if the corps is or
/// does something, and that is no tale of the past, no worry and no "not yet".
pub fn may_dispose(names: &Names, talk: &Phrase, sentence: &[Phrase]) -> bool {
    let is_verb = |word: Cursor| matches!(lexicon::tag(word), Some((Tag::Is | Tag::Must | Tag::Will, _)));
    let may_be_verb =
        |word: Cursor| word.is(Kind::Word) && !word.is_capital() && (is_verb(word) || !lexicon::is_known(word.key()));
    let is_subject = |word: Cursor| {
        let follows_verb = word.previous().is_some_and(|before| is_verb(before) || before.key() == "by");
        names
            .bare_mention(word)
            .is_some_and(|corps| follows_verb || may_be_verb(corps.end) && corps.form != Form::Epithet)
    };
    let is_told_of = talk.tag == Tag::Topic
        && !sentence.iter().flat_map(Phrase::words).all(Cursor::is_capital)
        && sentence.iter().flat_map(Phrase::words).count() > 3;
    (is_told_of || talk.words().any(is_subject)) && !is_no_order(sentence)
}

/// Whether words that are passed over after an order may give it to their corps too, as "attended by the Guard" does.
pub fn may_bring_along(aside: &Phrase, sentence: &[Phrase]) -> bool {
    use Tag::*;
    let follows_an_order = sentence.iter().any(|own| own.tag == Place)
        && sentence.iter().any(|own| matches!(own.tag, Place | Corps) && own.at.at < aside.at.at);
    let is_reason =
        |(tag, _)| matches!(tag, Reason | Aim | Near | To | While | Then | I | We | They | Negation | Preposition);
    // "There to be joined by the cavalry".
    let before = sentence.iter().rev().skip_while(|own| own.at.at >= aside.at.at);
    let is_company = match aside.tag {
        Mention if before.clone().all(|own| own.tag != Place) => before.take(4).any(|own| own.tag == And),
        Mention => before.take(3).any(|own| own.tag == With || own.key == "by"),
        tag => tag == Aside && !lexicon::tag(aside.at).is_some_and(is_reason),
    };
    follows_an_order && is_company && !is_no_order(sentence)
}

/// Whether the writer may go along with an order: "and I shall lead them in person".
pub fn may_go_along<'a>(sentence: &'a [Phrase<'a>]) -> Option<&'a Phrase<'a>> {
    let has_a_place = sentence.iter().any(|own| own.tag == Tag::Place);
    let mut after =
        sentence.iter().skip_while(|own| has_a_place && own.tag != Tag::Place).filter(|own| own.tag != Tag::Message);
    let section = if has_a_place { "in person" } else { "coming along" };
    after.find(|own| [section, "coming along"].iter().any(|section| has_any(std::slice::from_ref(own), section)))
}

/// "I am not attacking Hof yet" changes nothing in a letter that has no attack.
pub fn keeps_the_peace(sentence: &[Phrase]) -> bool {
    sentence.first().is_some_and(|first| lexicon::past("no attack", first.at).is_some())
}

pub fn is_no_order(sentence: &[Phrase]) -> bool {
    has_any(sentence, "no order")
}

/// A verb of fighting in a reason that has no subject of its own, as in "prepared to engage".
pub fn own_verb(aside: &Phrase) -> Option<Verb> {
    use Tag::*;
    let is_someone = |word: Cursor| {
        word.is_capital() || matches!(lexicon::tag(word), Some((I | We | They | Enemy | Negation | Tells | Article, _)))
    };
    let denies = |word: Cursor| matches!(word.key(), "avoid" | "avoiding" | "rather" | "instead" | "against" | "case");
    let words = aside.words().take_while(|&word| !is_someone(word) && !denies(word));
    let mut verbs = words.filter_map(|word| lexicon::phrase(word, &|_| true)).filter(|&(_, is_loose, _)| !is_loose);
    verbs.find_map(|(tag, ..)| tag.verb().filter(|verb| matches!(verb, Verb::Attack | Verb::Engage | Verb::Recce)))
}

/// "Avoid battle", which no order to fight can go with.
pub fn is_wary(aside: &Phrase) -> bool {
    has_any(std::slice::from_ref(aside), "caution")
}

/// What passed-over words may come to: "and lets nobody through" may be an order to hold.
pub fn hinted_verb(aside: &Phrase) -> Option<Verb> {
    let hints = [
        ("hint to attack", Verb::Attack),
        ("hint to engage", Verb::Engage),
        ("hint to hold", Verb::Hold),
        ("hint to recce", Verb::Recce),
        ("hint to retreat", Verb::Retreat),
    ];
    let hint = hints.into_iter().find(|(section, _)| has_any(std::slice::from_ref(aside), section));
    hint.map(|(_, verb)| verb)
        .filter(|_| !matches!(aside.key, "because" | "since" | "as") || aside.has_word(&["want", "need"]))
}

/// Words that would be passed over, though they may give an order of section 20 in a way that the reader lacks.
pub fn hidden_manoeuvre(sentence: &[Phrase], is_remark: bool) -> Option<Slip> {
    let rules = sentence.first()?.at.rules();
    let is_at_a_bridge =
        |words: &[Phrase]| rules.bridges.enabled && has_any(words, "a bridge") && has_any(words, "hint to wreck");
    let hints = [
        (rules.pursuit.enabled, "hint to pursue"),
        (rules.ground_counts.enabled, "hint to entrench"),
        (rules.screens.enabled, "hint to screen"),
    ];
    let may_order = |aside: &&Phrase| {
        let words = std::slice::from_ref(*aside);
        let has_hint = hints.iter().any(|&(is_on, section)| is_on && has_any(words, section));
        is_at_a_bridge(words)
            || !is_remark && aside.words().any(is_an_hour)
            || has_hint && !is_remark && !matches!(aside.key, "because" | "since" | "as")
    };
    let aside = sentence.iter().filter(|it| it.tag == Tag::Aside).find(may_order);
    let whole = (is_remark && is_at_a_bridge(sentence)).then(|| (sentence[0].at, sentence[sentence.len() - 1].end));
    let (start, end) = aside.map(|aside| (aside.at, aside.end)).or(whole)?;
    let cause = format!("\"{}\" may be an order, but is not understood", typed::excerpt(start.typed_to(end)));
    Some(start.slip(cause, "Write it as the rulebook does, or leave it out.").up_to(end))
}

/// The last word of "at nine" or "by ten", but not of "at two to one" or "by three roads".
fn is_an_hour(word: Cursor) -> bool {
    let is_last = |end: Cursor| !end.is(Kind::Word) || end.opens_line() || lexicon::is_in("after an hour", end.key());
    word.previous().is_some_and(|before| lexicon::is_in("before an hour", before.key()))
        && numbers::find(word).is_some_and(|(hour, style, end)| style == Style::Cardinal && hour <= 12 && is_last(end))
}

fn has_any(phrases: &[Phrase], section: &str) -> bool {
    phrases.iter().flat_map(Phrase::words).any(|word| lexicon::past(section, word).is_some())
}
