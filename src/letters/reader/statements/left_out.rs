//! The verb or the goal that an order leaves out, since its heading or the order before it has said it.

use super::{
    super::{draft::Draft, phrases::Phrase, tag::Tag},
    Open, Sorter, has,
};
use crate::rules::Verb;

impl Sorter<'_> {
    pub(super) fn fill_in(&self, open: &mut Open) {
        let above = self.section.statements.last().filter(|above| above.sentences.end > open.sentences.start);
        let above = above.and_then(|above| above.drafts.first()).map(|(_, draft)| draft);
        let heading = self.verb_of_the_sentence(open);
        if let Some(verb) = above.and_then(|above| above.verb).filter(|_| heading.is_none()) {
            self.share_verb(open, verb);
        }
        for draft in open.readers.iter_mut().map(|reader| &mut reader.draft) {
            draft.verb = draft.verb.or(heading.or(self.banner).filter(|_| !draft.stays && !draft.unchanged));
        }
        if let Some(above) = above {
            self.share_goal(open, above);
        }
    }

    /// "Recce: Ney to Gotha, Victor to Halle".
    fn verb_of_the_sentence(&self, open: &Open) -> Option<Verb> {
        match &self.sentences.get(open.sentences.start)?[..] {
            [verb, mark, ..] if matches!(mark.tag, Tag::Colon | Tag::Dash) => verb.tag.verb(),
            [verb, today, mark, ..] if today.tag == Tag::Today && mark.tag.is_mark() => verb.tag.verb(),
            _ => None,
        }
    }

    /// In "Ney retires to Halle, and Victor to Gotha" the verb serves for both. In a list it does not.
    fn share_verb(&self, open: &mut Open, verb: Verb) {
        let Open { subject, readers, doubts, clauses, .. } = open;
        let phrases = || clauses.iter().flat_map(|clause| clause.phrases);
        let has_to =
            phrases().take_while(|own| own.tag != Tag::Place).any(|own| own.key == "to" || own.tag == Tag::Please);
        let is_listed = phrases().any(|own| matches!(own.tag, Tag::Colon | Tag::Dash | Tag::Semicolon))
            || subject.opens_line
            || !subject.at.is_capital() && !has_to;
        if is_listed || matches!(verb, Verb::Move | Verb::Halt) || has_to && verb != Verb::Retreat {
            return;
        }
        let is_bare = |own: &Phrase| {
            matches!(own.tag, Tag::Comma | Tag::And | Tag::Article | Tag::Corps | Tag::To | Tag::At | Tag::Place)
        };
        let retires_to =
            |pair: &[Phrase]| pair[0].tag == Tag::Retreat && pair[0].key.ends_with('s') && pair[1].tag == Tag::To;
        let is_sure = clauses.first().is_some_and(|first| {
            first.phrases.iter().all(is_bare)
                && (has(first.phrases, |tag| tag == Tag::And)
                    || self.sentences[first.sentence].windows(2).any(retires_to))
        });
        for reader in readers.iter_mut().filter(|reader| reader.unit != self.names.headquarters()) {
            if reader.draft.verb.is_none() && reader.draft.ditto.is_none() && reader.draft.has_places() {
                reader.draft.verb = Some(verb);
                let cause = format!("it is not clear whether {} is to {verb} too", subject.typed());
                let cure = || self.names.theatre.words().say("Give each {corps} its own verb.");
                doubts.extend((!is_sure).then(|| subject.slip(cause, cure())));
            }
        }
    }

    /// "Ney goes to Gotha by way of Halle, and Victor by way of Jena". A corps that has just had an order keeps its goal.
    fn share_goal(&self, open: &mut Open, above: &Draft) {
        if open.clauses.iter().any(|clause| has(clause.phrases, |tag| tag == Tag::Place)) {
            return;
        }
        let ordered = || self.section.statements.iter().rev().take(4).flat_map(|above| &above.drafts);
        for reader in open.readers.iter_mut().filter(|reader| ordered().all(|&(unit, _)| unit != reader.unit)) {
            if reader.draft.has_places() && reader.draft.verb.is_none() {
                reader.draft.verb = above.verb;
                reader.draft.end_like(above);
            }
        }
    }
}
