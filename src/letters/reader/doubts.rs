//! The words in which the commonest doubts are put to the player.

use super::{phrases::Phrase, tag::Tag, tokens::Slip};
use crate::{files::typed, rules::Verb};

/// Why an order cannot have this phrase in it or beside it.
pub fn of(phrase: &Phrase) -> Slip {
    let word = typed::excerpt(phrase.typed());
    let own = phrase.at.own_words();
    let (cause, cure) = match phrase.tag {
        Tag::Objection | Tag::Sequel | Tag::Title if let Some(doubt) = &phrase.doubt => return doubt.clone(),
        Tag::Task if phrase.wish.is_some() => return of_reach(phrase),
        Tag::Condition | Tag::InCase if phrase.at.rules().conditions.enabled => (
            format!(
                "what follows \"{}\" is not a condition that {a_corps} can judge",
                phrase.at.typed(),
                a_corps = own.corps.a()
            ),
            "Write it as in \"if enemy at C5 then retreat A5\". It may also be: enemy near C5, enemy in sight, C5 is clear, \
             attacked, guns are heard, or hour 4.",
        ),
        Tag::Time if phrase.at.rules().start_hours => (
            format!("\"{word}\" is not understood here: an order can name only the hour of its start"),
            "Write it as in \"move C5; start at hour 3\". Put orders for a later day under a line with that day's date.",
        ),
        Tag::Condition | Tag::InCase | Tag::IfBeaten => (
            format!("orders cannot depend on \"{}\"", phrase.at.typed()),
            "Give one plain order, or the umpire must choose. \"Fall back to\" names where a beaten {corps} goes.",
        ),
        Tag::Negation | Tag::Forbidden => {
            let not = phrase.words().find(|word| matches!(word.key(), "not" | "no")).unwrap_or(phrase.at);
            (format!("\"{}\" is not understood here", not.typed()), "Say what the {corps} is to do, such as \"hold\".")
        }
        Tag::Choice => {
            (format!("orders cannot leave a choice with \"{word}\""), "Give one order, or the umpire must choose.")
        }
        Tag::Perhaps => (format!("\"{word}\" leaves the order in doubt"), "Say what the {corps} is to do."),
        Tag::Time | Tag::Tomorrow | Tag::Weekday | Tag::Date => (
            format!("\"{word}\" is not understood here: an order cannot name a time"),
            "Every march starts at dawn. Put orders for a later day under a line with that day's date.",
        ),
        Tag::SecondThoughts | Tag::Oops => {
            (format!("\"{word}\" changes an order, and it is not clear how"), "Write only the order that is meant.")
        }
        Tag::SetAside | Tag::PointsBack | Tag::Objection => (
            format!("\"{word}\" may mean that some of the orders are not to be obeyed"),
            "Write only the orders that are meant.",
        ),
        Tag::FallBack | Tag::Recoil => (
            format!("\"{word}\" could be a march, or where to go if beaten"),
            "Write \"retreat\" for a march, or else \"if beaten, fall back to\".",
        ),
        Tag::Same | Tag::Ditto => {
            (format!("\"{word}\" could mean the order above, or no change"), "Write the order out, or \"no change\".")
        }
        Tag::Deed | Tag::Aim | Tag::Look | Tag::Fight => (
            format!("\"{word}\" is not an order that {a_corps} can be given", a_corps = own.corps.a()),
            "Use one of the orders in your rulebook, or ask the umpire for a ruling.",
        ),
        Tag::Beside | Tag::Behind => (
            format!("\"{word}\" does not tell each {corps} where to go", corps = own.corps),
            "Give each {corps} its own order and place.",
        ),
        Tag::Part | Tag::Arm => (
            format!("\"{word}\" may be only a part of {a_corps}", a_corps = own.corps.a()),
            "Give the order to a whole {corps}, by its name.",
        ),
        Tag::Near | Tag::Road | Tag::Vague | Tag::Distance | Tag::There => (
            format!("\"{word}\" does not tell which square is meant"),
            "Name a town on the map or a square, such as C5.",
        ),
        Tag::Ally => (
            format!("this may be meant for {word}, and not for your own {corps}", corps = own.corps),
            "Keep words for another commander apart from your orders.",
        ),
        Tag::Question => (
            own.say("a question about {a_corps} is not an order"),
            "Give a plain order, and ask the umpire in another mail.",
        ),
        Tag::Place | Tag::Way | Tag::Origin => (
            format!("it is not clear what is to be done about {word}"),
            "Give each {corps} one verb, and then its places in the order of the march.",
        ),
        _ => (
            format!("\"{word}\" is not understood here"),
            "Write the order as in \"move C5 then hold\", and put remarks in a sentence of their own.",
        ),
    };
    let off = rule_that_is_off(phrase).map(|what| format!(" (this campaign does not use the rules for {what})"));
    phrase.slip(cause + &off.unwrap_or_default(), own.say(cure))
}

/// The rule of section 20 under which the phrase might have been an order.
fn rule_that_is_off(phrase: &Phrase) -> Option<&'static str> {
    let (rules, begins) = (phrase.at.rules(), |stem| phrase.key.starts_with(stem));
    let all = [
        (matches!(phrase.tag, Tag::Condition | Tag::InCase), rules.conditions.enabled, "conditions"),
        (
            phrase.tag == Tag::Time && (begins("hour") || begins("noon") || phrase.key.parse::<u16>().is_ok()),
            rules.start_hours,
            "start hours",
        ),
        (begins("force"), rules.forced_marches.enabled, "forced marches"),
        (begins("follow"), rules.following, "following"),
        (begins("screen"), rules.screens.enabled, "screens"),
        (begins("pursu"), rules.pursuit.enabled, "pursuit"),
        (begins("blow"), rules.bridges.enabled, "blowing and repairing bridges"),
        (phrase.tag == Tag::Deed && phrase.has_word(&["guns"]), rules.guns_heard.enabled, "hearing the guns"),
    ];
    all.into_iter().find(|&(is_its, is_on, _)| is_its && !is_on).map(|(.., what)| what)
}

/// For a condition or another wish of section 20.
pub fn of_reach(phrase: &Phrase) -> Slip {
    phrase.slip(
        format!("it is not clear which order \"{}\" belongs to", typed::excerpt(phrase.typed())),
        phrase.at.own_words().say("Put it in each {corps'} own line, as in \"hold; if attacked then retreat A5\"."),
    )
}

/// By the phrase in it that tells most.
pub fn of_span(span: &[Phrase]) -> Slip {
    let is_condition = |phrase: &&Phrase| matches!(phrase.tag, Tag::Condition | Tag::InCase);
    let is_odd = |phrase: &&Phrase| !phrase.tag.is_idle() && phrase.tag != Tag::Place;
    let phrase = span
        .iter()
        .find(is_condition)
        .or(span.iter().find(is_odd))
        .or(span.iter().find(|phrase| phrase.tag == Tag::Place));
    of(phrase.unwrap_or(&span[0]))
}

/// `lead` says what comes before the order, if anything does.
pub fn of_talk(phrase: &Phrase, lead: &str) -> Slip {
    phrase.slip(
        format!("{lead}it is not clear whether this is an order"),
        phrase.at.own_words().say("Start an order with its {corps}, and say plainly what it is to do."),
    )
}

pub fn of_lead_in(phrase: &Phrase) -> Slip {
    of_talk(phrase, &format!("after \"{}\" ", typed::excerpt(phrase.typed())))
}

pub fn of_hint(phrase: &Phrase, verb: Verb) -> Slip {
    let cause = format!("\"{}\" may be an order to {verb}", typed::excerpt(phrase.typed()));
    phrase.slip(cause, phrase.at.own_words().say("Say plainly what the {corps} is to do."))
}

pub fn of_remark(sentence: &[Phrase]) -> Slip {
    Phrase::of(Tag::Aside, sentence).slip(
        "this remark may change the orders above it",
        sentence[0].at.own_words().say("Put all that {a_corps} is to do in its own order."),
    )
}

pub fn of_count(phrase: &Phrase) -> Slip {
    let cause = format!("it is not clear which are meant by \"{}\"", typed::excerpt(phrase.typed()));
    phrase.slip(cause, phrase.at.own_words().say("Name each {corps}."))
}

pub fn no_order(phrase: &Phrase, corps: &str) -> Slip {
    phrase.slip(format!("{corps} is given no order"), "Write one such as \"move C5\", or \"no change\".")
}

pub fn no_corps(phrase: &Phrase) -> Slip {
    phrase.slip(
        phrase.at.own_words().say("the order names no {corps} of this army"),
        phrase.at.own_words().say("Start it with the {corps_plural} that is to obey."),
    )
}

pub fn no_town(phrase: &Phrase) -> Slip {
    phrase.slip(
        format!("there is no {} on the map", typed::excerpt(phrase.typed())),
        "Name a town on the map or a square, such as C5.",
    )
}
