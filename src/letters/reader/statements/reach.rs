//! Whether a clause that names no corps is surely for the corps of the open order, and for no other.

use super::{
    super::{doubts, draft::Draft, phrases::Phrase, tag::Tag, tokens::Slip},
    Clause, Sorter, has,
};

impl Sorter<'_> {
    /// After the last of a row of marches, "they dig in on arrival" may be for all of them.
    pub(super) fn may_be_for_all(&self, clause: Clause) -> Option<Slip> {
        let (open, above) = (self.open.as_ref()?, self.section.statements.last()?);
        let they = self.sentences[self.place].iter().find(|own| own.has_word(&["they", "theyll", "theyre"]))?;
        let is_bare_march =
            |draft: &Draft| draft.has_places() && draft.order.then.is_none() && draft.order.fall_back.is_none();
        let is_in_a_row = matches!(&open.readers[..], [only] if is_bare_march(&only.draft))
            && above.drafts.iter().all(|(_, draft)| is_bare_march(draft))
            && above.sentences.start >= self.paragraph;
        // In a list, what shares a corps' line is that corps' own.
        let stands_apart = open.sentences.start < self.place && (clause[0].opens_line || !open.subject.opens_line);
        let bids = has(clause, |tag| matches!(tag, Tag::Hold | Tag::Halt | Tag::Retreat | Tag::FallBack));
        (is_in_a_row && stands_apart && bids && self.ends_the_list()).then(|| {
            they.slip(
                self.names.theatre.words().say("\"they\" may mean the last {corps}, or all of them"),
                self.names.theatre.words().say("Name the {corps_plural} that are meant."),
            )
        })
    }

    /// "Line of retreat: Halle", alone under a list of orders that each have one line. So may "dig in, both of you".
    pub(super) fn may_foot_a_list(&self, clause: Clause) -> Option<Slip> {
        let (open, above) = (self.open.as_ref()?, self.section.statements.last()?);
        let bidding = clause.iter().find(|own| !own.tag.is_idle())?;
        let is_one_line = |subject: &Phrase, start: usize, end: usize| subject.opens_line && start + 1 == end;
        let is_a_foot = clause[0].opens_line
            && open.is_whole()
            && open.sentences.end == self.place
            && is_one_line(open.subject, open.sentences.start, open.sentences.end)
            && is_one_line(above.subject, above.sentences.start, above.sentences.end)
            && above.sentences.end == open.sentences.start
            && above.drafts.iter().all(|(_, draft)| draft.order.fall_back.is_none() && draft.has_places())
            && !clause.iter().any(|own| own.tag.is_subject() || own.has_word(&["he", "his", "him"]))
            && self.ends_the_list();
        let is_plural = open.readers.len() == 1
            && open.sentences.start < self.place
            && has(&self.sentences[self.place], |tag| {
                tag == Tag::Both || tag == Tag::We && open.subject.tag == Tag::Myself
            })
            && bidding.tag.verb().is_some_and(|verb| !verb.is_march());
        // After "Ney to Gotha. Victor too", or after the headquarters' order, a refuge may be Ney's.
        let is_an_echo =
            open.readers.iter().all(|own| own.draft.ditto.is_some() || own.unit == self.names.headquarters());
        let is_general = self.sentences[self.place]
            .iter()
            .any(|own| matches!(own.key, "our" | "anyone" | "anybody") || own.has_word(&["each"]));
        let is_loose = (matches!(bidding.tag, Tag::Refuge | Tag::Recoil)
            || bidding.key == "then" && open.sentences.end == self.place)
            && open.is_whole()
            && (is_an_echo || is_general && open.sentences.end == self.place && open.readers.len() == 1)
            && !clause.iter().any(|own| own.tag.is_subject() || own.has_word(&["he", "his"]));
        (is_a_foot || is_plural || is_loose).then(|| doubts::of_reach(bidding))
    }

    /// No corps is named in the next few sentences.
    fn ends_the_list(&self) -> bool {
        self.sentences[self.place + 1..].iter().take(3).all(|later| !has(later, |tag| tag == Tag::Corps))
    }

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
