//! Whom a clause speaks to: the corps that it names, or the one that "he", "both" or no word at all stands for.

use std::collections::BTreeSet;

use super::{
    super::{
        doubts, lexicon,
        phrases::Phrase,
        roster::Form,
        subjects,
        tag::Tag,
        tasks::{self, Keyword},
        tokens::Cursor,
    },
    Clause, Open, Sorter, has,
};
use crate::forces::Unit;

pub(super) enum Addressee<'a> {
    /// The corps of the open order.
    Same,
    New(&'a Phrase<'a>, Vec<Unit>),
    Nobody,
}

impl<'a> Sorter<'a> {
    pub(super) fn addressee(&mut self, clause: Clause<'a>) -> Addressee<'a> {
        if let Some(subject) = clause.iter().find(|phrase| phrase.tag.is_subject()) {
            return Addressee::New(subject, self.units(subject, clause));
        }
        if let Some(several) = self.several(clause) {
            return several;
        }
        let in_sentence =
            self.open.as_ref().is_some_and(|open| open.sentences.end > self.place || open.clauses.is_empty());
        if in_sentence {
            // "Ney and Victor to Gotha, and then he goes on".
            let he = clause.iter().find(|own| own.tag == Tag::They && own.key == "he");
            if let (Some(he), Some(open)) = (he, self.open.as_mut().filter(|open| open.readers.len() > 1)) {
                open.doubts.push(doubts::no_corps(he));
            }
            return Addressee::Same;
        }
        let pronoun = [Tag::Both, Tag::They].iter().find_map(|&tag| clause.iter().find(|phrase| phrase.tag == tag));
        let Some(first) = clause.iter().find(|phrase| self.gives_an_order(phrase, clause, pronoun.is_some())) else {
            return Addressee::Nobody;
        };
        if matches!(tasks::keyword(first.at, self.names), Some((Keyword::Convoy, _))) {
            return Addressee::New(first, vec![self.names.headquarters()]);
        }
        match (self.talked_of(pronoun.is_some()), self.names.only_corps()) {
            (Some(topic), only) if only.is_none() || topic.units != [self.names.headquarters()] => {
                let is_apart = self.topic.is_some_and(|(_, place)| place < self.place);
                let is_unsure = topic.units.len() > 1
                    && (is_apart || pronoun.is_some())
                    && pronoun.is_none_or(|he| matches!(he.key, "he" | "him"));
                self.sorted.doubts.extend(is_unsure.then(|| doubts::no_corps(pronoun.unwrap_or(first))));
                Addressee::New(topic, topic.units.clone())
            }
            (_, Some(only)) if self.open.as_ref().is_some_and(|open| open.is_for(&[only]) || !open.is_whole()) => {
                Addressee::Same
            }
            (_, Some(only)) => {
                // With none of his own named yet, "they" may be the enemy.
                let is_unsure = |they: &&Phrase| they.key == "they" && (self.is_stale || self.place == 0);
                self.sorted.doubts.extend(pronoun.filter(is_unsure).map(doubts::no_corps));
                Addressee::New(first, vec![only])
            }
            (_, None) => self.sequel(clause, first, pronoun),
        }
    }

    /// "Both are to hold", "if either of them is beaten".
    fn several(&mut self, clause: Clause<'a>) -> Option<Addressee<'a>> {
        let is_single = self.open.as_ref().is_some_and(|open| open.readers.len() == 1) && !self.setting.is_first;
        let is_for_both = has(clause, |tag| tag.commands() || is_single && matches!(tag, Tag::Way | Tag::Place));
        if let Some(both) =
            clause.iter().find(|both| both.tag == Tag::Both && both.key == "both" && self.setting.is_first)
            && self.open.is_none()
            && self.topic.is_none()
            && self.names.corps_on_map().count() == 2
        {
            return Some(Addressee::New(both, self.names.corps_on_map().collect()));
        }
        if let Some(both) = clause.iter().find(|both| both.tag == Tag::Both && is_for_both) {
            let units = self.so_many_ordered(both).unwrap_or_else(|| self.just_ordered());
            let is_short = both.has_word(&["all"]) && units.len() < self.all_ordered().len();
            self.sorted.doubts.extend(is_short.then(|| doubts::of_count(both)));
            return Some(Addressee::New(both, units));
        }
        // After "Ney to Gotha and Victor to Halle", "they" may be more than Victor's men.
        let is_second = |open: &&Open| {
            let above = self.section.statements.last();
            open.subject.form == Some(Form::Commander)
                && open.readers.len() == 1
                && above
                    .is_some_and(|above| above.sentences.end >= open.sentences.start && above.subject.tag == Tag::Corps)
        };
        let they = clause.iter().find(|own| {
            let is_theirs = |word: Cursor| {
                word.key() == "they"
                    && lexicon::tag(word.next())
                        .is_some_and(|(tag, _)| tag.commands() || matches!(tag, Tag::Must | Tag::Will))
            };
            matches!(own.tag, Tag::They | Tag::Then | Tag::Refuge)
                && !own.has_word(&["both"])
                && own.words().any(|word| is_theirs(own.at.moved_to(word.at)))
        });
        if let Some(they) = they.filter(|_| {
            self.topic.is_none() && has(clause, Tag::commands) && self.open.as_ref().filter(is_second).is_some()
        }) {
            self.sorted.doubts.push(doubts::no_corps(they));
            return Some(Addressee::New(they, self.just_ordered()));
        }
        let refuge = clause.iter().find(|own| own.tag == Tag::Refuge)?;
        // "If Ney loses, he falls back" is for Ney alone.
        if let Some(open) = self.open.as_mut().filter(|open| !refuge.units.is_empty() && !open.is_for(&refuge.units)) {
            let is_one_of_them = refuge.units.iter().all(|&unit| open.readers.iter().any(|own| own.unit == unit));
            let is_his = refuge.has_word(&["he", "they", "it"]) && open.sentences.end <= self.place;
            open.doubts.extend((!is_one_of_them && !is_his).then(|| doubts::no_corps(refuge)));
            return Some(Addressee::New(refuge, refuge.units.clone()));
        }
        if let Some(units) = self.so_many_ordered(refuge) {
            return Some(Addressee::New(refuge, units));
        }
        let is_any = refuge.words().any(|word| word.key() == "any" && word.next().key() == "of");
        let is_pair = refuge.has_word(&["either", "both"]);
        let is_ours = refuge.has_word(&["we"]) && !self.setting.is_first;
        let open = self.open.as_ref().filter(|open| open.readers.len() == 1)?;
        (is_any || is_pair || is_ours || refuge.has_word(&["each"])).then_some(())?;
        let units = self.just_ordered();
        let is_one_sentence =
            self.section.statements.last().is_none_or(|last| last.sentences.end > open.sentences.start);
        let is_sure = (is_one_sentence || self.section.statements.len() == 1)
            && units.len() > 1
            && is_pair == (units.len() == 2)
            && !is_ours;
        self.sorted.doubts.extend((!is_sure).then(|| doubts::no_corps(refuge)));
        Some(Addressee::New(refuge, units))
    }

    /// The corps of the talk just above, or of a name that heads the paragraph.
    fn talked_of(&self, has_pronoun: bool) -> Option<&'a Phrase<'a>> {
        let (topic, place) = self.topic.filter(|(topic, _)| topic.tag == Tag::Topic || has_pronoun)?;
        let is_heading = self.open.is_none() && self.sentences[place].len() == 1;
        let is_near = place >= self.paragraph && (has_pronoun || place + 1 >= self.place || is_heading);
        (is_near || place + 1 == self.place && self.open.is_none()).then_some(topic)
    }

    /// A new sentence that names no corps may go on with the open order. `first` is where it begins to bid.
    fn sequel(&mut self, clause: Clause, first: &Phrase, pronoun: Option<&Phrase>) -> Addressee<'a> {
        use Tag::*;
        let Some(open) = &mut self.open else { return Addressee::Nobody };
        let sentence = &self.sentences[self.place];
        let (adjoins, is_near) = (open.sentences.end == self.place, open.sentences.end > self.paragraph);
        let goes_on = |tag| matches!(tag, Then | Refuge | Recoil | Way | Replacements | OrderOfMarch | SecondThoughts);
        if pronoun.is_some() || has(clause, goes_on) {
            // After "Ney to Gotha and Victor to Halle", "he" may be either.
            let is_second = self.section.statements.last().is_some_and(|above| {
                above.sentences.end >= open.sentences.end
                    && [above.subject, open.subject].iter().all(|it| it.form == Some(Form::Commander))
            });
            let is_one_of_several = pronoun.is_some_and(|he| he.key == "he") && (open.readers.len() > 1 || is_second);
            let is_far = !is_near && open.is_whole() && !self.section.statements.is_empty();
            // After "I am worried about Gotha", "it" is the town.
            let is_a_town = pronoun.is_some_and(|it| it.key == "it")
                && !adjoins
                && self.setting.place.is_some_and(|town| town.tag == Aside && town.at.at > open.subject.at.at);
            // "You" is not the one of whom "is to" has just been said.
            let is_another = pronoun.is_some_and(|you| you.key == "you")
                && open.clauses.iter().flat_map(|clause| clause.phrases).any(|own| own.key == "is");
            let is_unsure = self.is_stale || is_one_of_several || is_far || is_a_town || is_another;
            open.doubts.extend(is_unsure.then(|| doubts::no_corps(pronoun.unwrap_or(first))));
            return if is_near || adjoins { Addressee::Same } else { Addressee::Nobody };
        }
        let is_cheer = sentence.last().is_some_and(|last| last.key == "!");
        let adds = is_near && !is_cheer && first.tag != Unchanged;
        // "Yes, I know, running away again".
        if adjoins && adds && open.is_whole() && first.tag.verb().is_some() && has(sentence, |tag| tag == Aside) {
            open.doubts.push(doubts::no_corps(first));
            return Addressee::Nobody;
        }
        // Whatever is passed over ahead of the order may be another corps' name.
        let lead = clause.iter().take_while(|own| own.at.at < first.at.at).find(|own| own.tag == Aside);
        if adjoins && (adds || !open.is_whole()) {
            open.doubts.extend(lead.map(doubts::of_lead_in));
            return Addressee::Same;
        }
        Addressee::Nobody
    }

    /// An everyday verb gives an order only with a place, or with "he".
    fn gives_an_order(&self, phrase: &Phrase, clause: Clause, has_pronoun: bool) -> bool {
        let is_waiting = self.open.as_ref().is_some_and(|open| !open.is_whole() && open.sentences.end + 1 > self.place);
        let is_plain = || {
            clause
                .iter()
                .all(|own| own.tag.is_idle() && own.tag != Tag::Aside || own.tag.commands() || own.tag == Tag::Then)
        };
        match phrase.tag {
            Tag::Unchanged
            | Tag::Continue
            | Tag::Same
            | Tag::Ditto
            | Tag::Nothing
            | Tag::InPlace
            | Tag::Beside
            | Tag::Behind => {
                // "Ney has had his rest, and goes too".
                let goes_on = clause[0].tag == Tag::And && self.topic.is_some_and(|(_, place)| place == self.place);
                is_waiting || (has_pronoun || goes_on) && phrase.tag != Tag::Beside
            }
            Tag::Place | Tag::Way | Tag::InLine | Tag::InColumn => true,
            Tag::Origin => is_waiting,
            Tag::SecondThoughts => {
                self.open.is_some()
                    && !has(&self.sentences[self.place], Tag::is_subject)
                    && has(&self.sentences[self.place], |tag| tag == Tag::Place)
            }
            tag => {
                tag.commands()
                    && (!phrase.is_loose
                        || is_plain()
                        || has_pronoun
                            && phrase.tag == Tag::Move
                            && has(clause, |tag| matches!(tag, Tag::Vague | Tag::There))
                        || has(clause, |tag| matches!(tag, Tag::Place | Tag::InPlace | Tag::Origin)))
            }
        }
    }

    fn units(&self, subject: &Phrase, clause: Clause) -> Vec<Unit> {
        let sentence = &self.sentences[self.place];
        match (subject.tag, self.names.only_corps()) {
            // "All to hold on arrival" is for those that march.
            (Tag::Everyone, _)
                if self.open.is_some()
                    && has(sentence, |tag| tag == Tag::Then)
                    && !has(sentence, |tag| tag == Tag::Place) =>
            {
                let above = self
                    .section
                    .statements
                    .iter()
                    .rev()
                    .take(100)
                    .flat_map(|above| &above.drafts)
                    .map(|(unit, draft)| (*unit, draft));
                let open = self.open.iter().flat_map(|open| &open.readers).map(|reader| (reader.unit, &reader.draft));
                let marching =
                    above.chain(open).filter(|(unit, draft)| draft.has_places() && *unit != self.names.headquarters());
                Vec::from_iter(marching.map(|(unit, _)| unit).collect::<BTreeSet<_>>())
            }
            // A chief's army is more than his own corps (rule 21.3).
            (Tag::Everyone, _) if subject.has_word(&["army"]) => {
                self.names.corps_in_his_army().filter(|unit| !subject.units.contains(unit)).collect()
            }
            (Tag::Everyone | Tag::Others, _) => {
                self.names.corps_on_map().filter(|unit| !subject.units.contains(unit)).collect()
            }
            // A player with one corps is that corps, unless he sets himself apart from it.
            (Tag::Myself, Some(only)) => {
                let is_apart =
                    has(clause, |tag| matches!(tag, Tag::Beside | Tag::Behind | Tag::Ditto)) || subject.key != "i";
                let has_own_order = |other: &Phrase| {
                    other.tag != Tag::Myself
                        && has(clause, |tag| matches!(tag, Tag::Place | Tag::Origin | Tag::InPlace))
                };
                let is_ordered = self
                    .open
                    .as_ref()
                    .is_some_and(|open| open.is_for(&[only]) && open.is_whole() && has_own_order(open.subject));
                let is_named = || {
                    self.sentences
                        .iter()
                        .take(200)
                        .flatten()
                        .any(|corps| corps.tag == Tag::Corps && corps.units == [only])
                        && !has(clause, |tag| tag == Tag::Refuge)
                };
                vec![if is_apart || is_ordered || is_named() { self.names.headquarters() } else { only }]
            }
            (Tag::Myself, None) => vec![self.names.headquarters()],
            _ => subject.units.clone(),
        }
    }

    /// Those that "all three" and "any of those three" stand for, if just so many have been given orders.
    fn so_many_ordered(&self, words: &Phrase) -> Option<Vec<Unit>> {
        let count = subjects::count(words).filter(|_| words.has_word(&["all", "those", "these"]))?;
        Some(self.all_ordered()).filter(|units| units.len() == count)
    }

    fn all_ordered(&self) -> Vec<Unit> {
        let above = self.section.statements.iter().rev().take(100).flat_map(|above| &above.drafts).map(|own| own.0);
        let open = self.open.iter().flat_map(|open| &open.readers).map(|reader| reader.unit);
        let units: BTreeSet<_> = above.chain(open).filter(|&unit| unit != self.names.headquarters()).collect();
        Vec::from_iter(units)
    }

    /// Those that "both" and "each of them" stand for: the corps of the sentence in hand, or else of the one before.
    fn just_ordered(&self) -> Vec<Unit> {
        let Some(open) = &self.open else { return Vec::new() };
        let above = self
            .section
            .statements
            .iter()
            .rev()
            .take_while(|above| above.sentences.end > open.sentences.start && open.readers.len() == 1);
        let above: Vec<_> = above.collect();
        let above = if above.is_empty() && open.readers.len() == 1 {
            Vec::from_iter(self.section.statements.last())
        } else {
            above
        };
        let units = above.into_iter().rev().flat_map(|above| &above.drafts).map(|&(unit, _)| unit);
        units.chain(open.readers.iter().map(|reader| reader.unit)).collect()
    }
}
