//! Whether a condition or another wish of section 20 is surely for the corps of the open order, and for no other.

use super::{
    super::{doubts, phrases::Phrase, tag::Tag, tokens::Slip},
    Clause, Sorter,
};

impl Sorter<'_> {
    pub(super) fn may_reach_others(&self, clause: Clause) -> Option<Slip> {
        let (wish, open) = (clause.iter().find(|it| it.wish.is_some())?, self.open.as_ref()?);
        let sentence = &self.sentences[self.place];
        let mut parts = sentence.split(|it| it.tag == Tag::Semicolon);
        let part = parts.find(|part| part.iter().any(|it| it.at.at == wish.at.at))?;
        let subjects: Vec<&Phrase> = part.iter().filter(|it| it.tag.is_subject()).collect();
        // "If the enemy is at Gotha, Ney retreats and Victor attacks".
        let later = subjects.iter().filter(|it| it.at.at > wish.at.at);
        let governs_several = wish.test().is_some()
            && (later.clone().any(|it| clause.iter().all(|own| own.at.at != it.at.at))
                || subjects.iter().any(|it| it.units != subjects[0].units));
        // "Ney to Gotha. Victor to Halle. Forced marches".
        let is_apart = open.sentences.start < self.place && clause.iter().all(|it| !it.tag.is_subject());
        let ends_a_row = self.section.statements.last().is_some_and(|above| above.sentences.start >= self.paragraph)
            && (!open.subject.opens_line || sentence[0].opens_line)
            && !sentence.iter().any(|it| it.has_word(&["he"]));
        (governs_several || is_apart && (ends_a_row || later.count() > 0)).then(|| doubts::of_reach(wish))
    }
}
