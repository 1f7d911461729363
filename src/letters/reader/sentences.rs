//! Stages 3 and 5: phrases are cut into sentences, and once the patterns have been tried, into clauses.

use super::{phrases::Phrase, tag::Tag, tokens::Kind};

/// A longer run of phrases is cut, so that no stage costs more than its share.
const LONGEST_SENTENCE: usize = 600;

pub fn cut(phrases: Vec<Phrase>) -> Vec<Vec<Phrase>> {
    let mut sentences: Vec<Vec<Phrase>> = Vec::new();
    for phrase in phrases {
        match sentences.last_mut().filter(|sentence| sentence.len() < LONGEST_SENTENCE && goes_on(sentence, &phrase)) {
            Some(sentence) => sentence.push(phrase),
            None => sentences.push(vec![phrase]),
        }
    }
    sentences
}

fn goes_on(sentence: &[Phrase], next: &Phrase) -> bool {
    match sentence {
        [.., last] if last.tag == Tag::Message || next.tag == Tag::Message => false,
        [.., last] if next.opens_line => runs_on(&sentence[0], last, next),
        [.., word, stop] if stop.key == "." && is_shortened(word, next) => true,
        [.., last] => !matches!(last.tag, Tag::Stop | Tag::Question) || next.tag.is_mark() && next.tag != Tag::Open,
        [] => false,
    }
}

/// `Res. Cav. to Gotha`, `A. P. Hill`, `6.30`.
fn is_shortened(word: &Phrase, next: &Phrase) -> bool {
    let is_lower = next.at.typed().starts_with(char::is_lowercase);
    let may_be_short = word.form.is_some()
        || word.tag == Tag::Unknown && word.at.is_capital()
        || word.tag.commands() && word.typed().len() <= 3;
    let is_brief = word.typed().len() <= 3 && (word.tag == Tag::Unknown || word.tag.commands() && word.key != "go");
    word.key.len() == 1 && word.tag == Tag::Unknown
        || is_brief && matches!(next.tag, Tag::Place | Tag::To)
        // `Pr. Corps`, `Snake Cr. Gap`.
        || is_brief && word.at.is_capital() && (next.key == "corps" || next.tag == Tag::Ground)
        || next.at.is_joined() && next.tag == Tag::Figure
        || word.key == "incl"
        || word.key == "no" && next.tag == Tag::Figure
        || may_be_short && is_lower && next.form.is_none() && next.tag != Tag::Article
}

/// A line ends its sentence, unless it breaks off or a mail program has wrapped it.
fn runs_on(first: &Phrase, last: &Phrase, next: &Phrase) -> bool {
    use Tag::*;
    let is_item = !next.at.opens_line()
        || next.end.is(Kind::Colon) && next.at.is_capital()
        || next.form.is_some()
            && (matches!(next.end.key(), ":" | "-" | "–")
                || first.form.is_some()
                    && first.opens_line
                    && last.tag != And
                    && last.tag != Article
                    && last.tag != With);
    let breaks_off = match last.tag {
        // The head of a table.
        To | Via | Then if first.tag == Heading && next.tag == Corps => false,
        To => last.key != "on" && next.tag != Corps,
        Then => last.key == "then" || next.tag.commands() || matches!(next.tag, To | Place),
        Via | From | At | And | With | Article | Must | Will => true,
        Condition | Choice | Negation => !last.opens_line,
        Comma => !next.at.is_capital() || next.tag == Place,
        _ => false,
    };
    let is_wrapped = next.at.is_wrapped() && !matches!(last.tag, Stop | Question | Colon);
    !next.at.opens_paragraph() && !is_item && (breaks_off || is_wrapped)
}

/// Each starts with the comma or the "and" that parts it from the one before, and has one subject at most.
pub fn clauses<'s, 'a>(sentence: &'s [Phrase<'a>]) -> Vec<&'s [Phrase<'a>]> {
    let (mut clauses, mut start, mut has_subject) = (Vec::new(), 0, false);
    for (place, phrase) in sentence.iter().enumerate() {
        let (so_far, rest) = (&sentence[start..place], &sentence[place + 1..]);
        let end = match phrase.tag.is_subject() {
            true => {
                has_subject.then(|| place - so_far.iter().rev().take(3).take_while(|lead| leads_in(lead, rest)).count())
            }
            false => (is_break(phrase)
                && !so_far.iter().take(4).all(is_break)
                && !(phrase.tag != Tag::Semicolon && leads_up(so_far))
                && (has_subject || !is_turned_round(so_far, phrase, rest)))
            .then_some(place),
        };
        if let Some(end) = end {
            clauses.push(&sentence[start..end]);
            (start, has_subject) = (end, false);
        }
        has_subject |= phrase.tag.is_subject();
    }
    clauses.push(&sentence[start..]);
    clauses
}

/// "If the enemy is at Gotha," and "At noon," belong with what follows, whose corps may be a new one.
fn leads_up(so_far: &[Phrase]) -> bool {
    let mut words = so_far.iter().rev().skip_while(|it| is_break(it));
    words.next().is_some_and(|last| last.test().is_some() || last.wish.is_some() && last.at.key() == "at")
        && words.take(8).all(|it| !it.tag.commands() && it.tag != Tag::Place && !it.tag.is_subject())
}

fn is_break(phrase: &Phrase) -> bool {
    phrase.tag.is_mark() || matches!(phrase.tag, Tag::And | Tag::While | Tag::Then | Tag::Except)
}

/// In "move Ney to A move the Poles to B", the second "move" goes with the Poles.
fn leads_in(lead: &Phrase, after: &[Phrase]) -> bool {
    let has_no_verb = matches!(after, [to, place, ..] if to.tag == Tag::To && place.tag == Tag::Place);
    matches!(lead.tag, Tag::Article | Tag::Please) || has_no_verb && lead.tag == Tag::Move && !lead.key.ends_with('s')
}

/// `To Gotha: Ney, Victor` and `Hold: the Poles` give the order first.
fn is_turned_round(so_far: &[Phrase], mark: &Phrase, rest: &[Phrase]) -> bool {
    let mut after = rest.iter().skip_while(|next| next.tag == Tag::Article);
    matches!(mark.tag, Tag::Colon | Tag::Dash)
        && so_far[0].opens_line
        && so_far.iter().take(8).any(|word| word.tag.commands() || matches!(word.tag, Tag::Place | Tag::Unchanged))
        && after.next().is_some_and(|next| next.tag.is_subject())
        && after
            .next()
            .is_none_or(|next| !next.tag.commands() && !matches!(next.tag, Tag::Must | Tag::Will | Tag::Colon))
}
