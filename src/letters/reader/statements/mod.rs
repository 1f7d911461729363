//! Stage 6: each clause is given to a corps' order, or left over.

mod addressee;
mod left_out;
mod reach;

use std::ops::Range;

use self::addressee::Addressee;
use super::{
    doubts,
    draft::Draft,
    headings::{self, Dated},
    leftovers::Leftover,
    message::Enclosure,
    names::Names,
    order::{Reader, Setting},
    phrases::Phrase,
    sentences, subjects,
    tag::Tag,
    tokens::Slip,
};
use crate::{
    forces::{Task, Unit},
    rules::Verb,
};

/// One order, to one corps or several.
pub struct Statement<'a> {
    /// Where it names its corps, or else where it begins.
    pub subject: &'a Phrase<'a>,
    pub drafts: Vec<(Unit, Draft)>,
    /// It is only for those of them that the letter does not name.
    pub for_the_rest: bool,
    pub doubts: Vec<Slip>,
    /// Its places among the sentences.
    pub sentences: Range<usize>,
}

/// What stands under one date.
#[derive(Default)]
pub struct Section<'a> {
    pub date: Option<Dated<'a>>,
    pub statements: Vec<Statement<'a>>,
    pub enclosures: Vec<Enclosure>,
    pub unchanged: bool,
}

impl Section<'_> {
    pub fn is_empty(&self) -> bool {
        self.statements.is_empty() && self.enclosures.is_empty() && !self.unchanged
    }
}

#[derive(Default)]
pub struct Sorted<'a> {
    pub sections: Vec<Section<'a>>,
    pub leftovers: Vec<Leftover<'a>>,
    pub doubts: Vec<Slip>,
    /// What was made of the sentences that are neither orders nor remarks.
    pub notes: Vec<(usize, &'static str)>,
}

type Clause<'a> = &'a [Phrase<'a>];

/// The order that is being read.
struct Open<'a> {
    subject: &'a Phrase<'a>,
    readers: Vec<Reader<'a>>,
    doubts: Vec<Slip>,
    /// They are left over if no order comes of them.
    clauses: Vec<Leftover<'a>>,
    sentences: Range<usize>,
}

impl Open<'_> {
    fn is_whole(&self) -> bool {
        self.readers.first().is_none_or(|reader| reader.draft.is_whole())
    }

    fn is_for(&self, units: &[Unit]) -> bool {
        self.readers.iter().map(|reader| reader.unit).eq(units.iter().copied())
    }
}

struct Sorter<'a> {
    names: &'a Names<'a>,
    sentences: &'a [Vec<Phrase<'a>>],
    sorted: Sorted<'a>,
    section: Section<'a>,
    open: Option<Open<'a>>,
    /// The sentence in hand, and the first of its paragraph.
    place: usize,
    paragraph: usize,
    setting: Setting<'a>,
    /// The corps that was talked of since the open order, and its sentence. "He" may mean it.
    topic: Option<(&'a Phrase<'a>, usize)>,
    /// The enemy has been talked of since the open order, so "they" may not be its corps.
    is_stale: bool,
    /// The verb of "Attacking:", for the list under it.
    banner: Option<Verb>,
    /// The orders that come stand under "Cancelled:".
    is_set_aside: bool,
}

/// `unit` is spoken to from the first word, as in a scenario's `orders`.
pub fn sort<'a>(names: &'a Names<'a>, sentences: &'a [Vec<Phrase<'a>>], unit: Option<Unit>) -> Sorted<'a> {
    let setting = Setting { rank: 0, is_tomorrow: headings::is_for_tomorrow(sentences), is_first: true, place: None };
    let mut sorter = Sorter {
        names,
        sentences,
        sorted: Sorted::default(),
        section: Section::default(),
        open: None,
        place: 0,
        paragraph: 0,
        setting,
        topic: None,
        is_stale: false,
        banner: None,
        is_set_aside: false,
    };
    if let Some((unit, first)) = unit.zip(sentences.first()) {
        sorter.begin(&first[0], &[unit]);
    }
    for (place, sentence) in sentences.iter().enumerate() {
        sorter.place = place;
        sorter.sentence(sentence);
    }
    sorter.close();
    // A letter's only date may stand at its foot.
    if let ([only], true) = (&mut sorter.sorted.sections[..], sorter.section.is_empty()) {
        only.date = only.date.take().or(sorter.section.date.take());
    }
    sorter.sorted.sections.push(sorter.section);
    sorter.sorted
}

fn has(clause: Clause, wanted: impl Fn(Tag) -> bool) -> bool {
    clause.iter().any(|phrase| wanted(phrase.tag))
}

impl<'a> Sorter<'a> {
    fn sentence(&mut self, sentence: Clause<'a>) {
        if sentence[0].opens_line && sentence[0].at.whole_line().opens_paragraph() {
            self.paragraph = self.place;
            if self.open.is_some() {
                self.close_list();
            }
        }
        if let Some((enclosure, _)) = self.names.enclosure(sentence[0].at).filter(|_| sentence[0].tag == Tag::Message) {
            self.close();
            let is_transfer = matches!(enclosure, Ok(Enclosure::Transfer(..)));
            self.sorted
                .notes
                .push((self.place, if is_transfer { "a transfer" } else { "a letter to another commander" }));
            // What governs an order governs these, and only a statement is judged for it.
            let above = self.place.checked_sub(1).and_then(|place| self.sentences[place].last());
            let is_governed =
                self.is_set_aside || above.is_some_and(|it| it.tag == Tag::Title) && self.place > self.paragraph;
            return match enclosure {
                Ok(_) if is_governed => self.sorted.doubts.extend(above.map(doubts::of)),
                Ok(enclosure) => self.section.enclosures.push(enclosure),
                Err(slip) => self.sorted.doubts.push(slip),
            };
        }
        if let Some(title) = sentence.iter().find(|title| matches!(title.tag, Tag::Title | Tag::Banner)) {
            self.close();
            (self.banner, self.is_set_aside) =
                (title.verb.filter(|_| title.tag == Tag::Banner), title.opens_line && headings::sets_aside(title));
        }
        let (dated, rest) = headings::date(sentence);
        if let Some(dated) = dated {
            self.date(dated);
            self.section.unchanged |= rest.is_empty() && has(sentence, |tag| tag == Tag::Unchanged);
        }
        let goes_on = has(rest, |tag| tag == Tag::Then);
        // "Only the cavalry need trouble you today." is talk, and no first half of an order.
        let is_talk = |open: &Open| {
            let above = &self.sentences[open.sentences.start];
            open.readers.first().is_some_and(|reader| reader.draft.says_nothing())
                && !open.clauses.is_empty()
                && above.len() > 5
                && above[above.len() - 1].tag == Tag::Stop
        };
        if !goes_on && self.open.as_ref().is_some_and(is_talk) {
            self.close();
        }
        self.open.iter_mut().flat_map(|open| &mut open.readers).for_each(|reader| reader.draft.seal(!goes_on));
        let whole = self.open.as_ref().filter(|open| open.is_whole() && !open.clauses.is_empty());
        let before = whole.map(|open| (open.sentences.start, Vec::from_iter(open.readers.iter().map(Reader::mark))));
        sentences::clauses(rest).into_iter().filter(|clause| !clause.is_empty()).for_each(|clause| self.clause(clause));
        if let Some((open, (start, marks))) = self.open.as_mut().zip(before)
            && open.sentences.start == start
            && !has(rest, |tag| matches!(tag, Tag::SecondThoughts | Tag::Oops | Tag::Then))
        {
            open.readers.iter_mut().zip(marks).for_each(|(reader, mark)| reader.undo_strays(mark));
        }
        self.open.iter_mut().flat_map(|open| &mut open.readers).for_each(Reader::end_condition);
    }

    /// An empty line ends what a title or a banner governs. The open order is judged by it first.
    fn close_list(&mut self) {
        if self.banner.is_some() || self.is_set_aside {
            self.close();
            (self.banner, self.is_set_aside) = (None, false);
        }
    }

    fn date(&mut self, dated: Dated<'a>) {
        self.close();
        self.sorted
            .notes
            .push((self.place, if dated.phrase.date.is_some() { "the date of the orders" } else { "a date" }));
        if dated.phrase.date.is_none() && dated.phrase.doubt.is_none() {
            return;
        }
        if !self.section.is_empty() {
            self.sorted.sections.push(std::mem::take(&mut self.section));
        }
        if dated.is_for || !self.section.date.as_ref().is_some_and(|old| old.is_for) {
            self.section.date = Some(dated);
        }
        (self.banner, self.is_set_aside) = (None, false);
    }

    fn clause(&mut self, clause: Clause<'a>) {
        if let Some(topic) = clause.iter().find(|topic| topic.tag == Tag::Topic && !has(clause, Tag::is_subject)) {
            self.close();
            self.topic = Some((topic, self.place));
        }
        let leftover = Leftover { phrases: clause, sentence: self.place, paragraph: self.paragraph, doubt: None };
        match self.addressee(clause) {
            Addressee::Nobody => self.leave(leftover),
            Addressee::Same => self.give(leftover),
            Addressee::New(subject, units) => {
                let goes_on = has(clause, |tag| matches!(tag, Tag::Then | Tag::There | Tag::Refuge))
                    || clause.iter().any(|it| it.test().is_some())
                    || matches!(subject.tag, Tag::Myself | Tag::Both);
                let is_same = |open: &Open| {
                    open.is_for(&units)
                        && (open.subject.tag == Tag::Others) == (subject.tag == Tag::Others)
                        && (goes_on
                            || !open.is_whole()
                            || open.sentences.end > self.place
                                && !has(clause, |tag| tag == Tag::Colon)
                                && open.readers.iter().all(|reader| !reader.draft.has_places()))
                };
                if !self.open.as_ref().is_some_and(is_same) {
                    self.begin(subject, &units);
                }
                self.give(leftover);
            }
        }
        self.setting.place = clause
            .iter()
            .rfind(|phrase| {
                // Nobody is sent "there" that another is only to march from.
                let is_left = phrase.tag == Tag::Origin && phrase.key == "from";
                phrase.square.is_some()
                    && !is_left
                    && matches!(phrase.tag, Tag::Place | Tag::Origin | Tag::Aside | Tag::Topic | Tag::Refuge)
            })
            .or(self.setting.place);
    }

    fn begin(&mut self, subject: &'a Phrase<'a>, units: &[Unit]) {
        self.close();
        let mut doubts =
            Vec::from_iter(subject.doubt.clone().filter(|_| subject.form.is_some() || subject.tag == Tag::Corps));
        if let Some(own) =
            self.names.chiefs_own_corps().filter(|_| subject.tag == Tag::Myself && self.names.only_corps().is_none())
        {
            let cause =
                format!("\"{}\" could mean {} or the headquarters", subject.typed(), self.names.theatre.name_of(own));
            doubts.push(subject.slip(cause, "Name the one that is meant."));
        }
        doubts.extend(subjects::is_of_one_kind(self.names, subject).then(|| doubts::of_count(subject)));
        let mut readers: Vec<_> = units
            .iter()
            .enumerate()
            .map(|(rank, &unit)| Reader::new(self.names, unit, Setting { rank, ..self.setting }))
            .collect();
        // "Both to hold" is for when they arrive, if they march.
        readers.iter_mut().for_each(|reader| {
            reader.draft.is_sequel = units.len() > 1 && matches!(subject.tag, Tag::Both | Tag::They)
        });
        self.open = Some(Open { subject, readers, doubts, clauses: Vec::new(), sentences: self.place..self.place });
        (self.topic, self.is_stale) = (None, false);
    }

    fn give(&mut self, clause: Leftover<'a>) {
        let doubt = self.may_be_for_all(clause.phrases).or_else(|| self.may_reach_others(clause.phrases));
        let doubt = doubt.or_else(|| self.may_foot_a_list(clause.phrases));
        // On a line of its own, "March to the guns" is likeliest to be for all.
        let first = &clause.phrases[0];
        let is_for_all = matches!(first.wish.as_deref(), Some(Ok(super::manoeuvres::Wish::Task(Task::ToTheGuns))));
        if doubt.is_some() && first.opens_line && is_for_all {
            self.begin(first, &Vec::from_iter(self.names.corps_on_map()));
        }
        let Some(open) = &mut self.open else { return };
        open.doubts.extend(doubt);
        open.readers.iter_mut().for_each(|reader| reader.read(clause.phrases));
        open.clauses.push(clause);
        open.sentences.end = self.place + 1;
    }

    fn leave(&mut self, clause: Leftover<'a>) {
        let phrases = clause.phrases;
        if headings::says_no_change(phrases, &self.sentences[self.place]) {
            self.section.unchanged = true;
            return self.sorted.notes.push((self.place, "no change"));
        }
        self.is_stale |= phrases
            .iter()
            .flat_map(Phrase::words)
            .any(|word| self.names.is_enemy(word.key()) || super::lexicon::is_in("enemy", word.key()));
        let mention =
            phrases.iter().rfind(|phrase| matches!(phrase.tag, Tag::Mention | Tag::Aside) && !phrase.units.is_empty());
        self.topic = self
            .topic
            .filter(|&(_, place)| place == self.place)
            .or(mention.map(|mention| (mention, self.place)))
            .or(self.topic);
        self.sorted.leftovers.push(clause);
    }

    fn close(&mut self) {
        let Some(mut open) = self.open.take() else { return };
        open.readers.iter_mut().for_each(Reader::end_condition);
        self.fill_in(&mut open);
        let Open { subject, mut readers, mut doubts, clauses, sentences } = open;
        for reader in &mut readers {
            reader.finish();
            doubts.append(&mut reader.doubts);
        }
        let commands = || clauses.iter().any(|clause| has(clause.phrases, |tag| tag.commands() || tag == Tag::Place));
        if readers.first().map_or_else(|| !commands(), |reader| reader.draft.says_nothing()) {
            let name = readers.first().map_or(subject.typed(), |reader| self.names.theatre.name_of(reader.unit));
            let doubt = doubts.into_iter().next().unwrap_or_else(|| doubts::no_order(subject, name));
            self.topic = Some((subject, sentences.end.saturating_sub(1))).filter(|_| subject.tag == Tag::Corps);
            return self
                .sorted
                .leftovers
                .extend(clauses.into_iter().map(|clause| Leftover { doubt: Some(doubt.clone()), ..clause }));
        }
        // "I attack Gotha" does not say with which corps.
        let fights =
            |reader: &Reader| matches!(reader.draft.verb, Some(Verb::Attack | Verb::Engage | Verb::Recce | Verb::Hold));
        if (subject.tag == Tag::Myself || subject.tag == Tag::Corps && subject.form.is_none())
            && readers.iter().any(|reader| reader.unit == self.names.headquarters() && fights(reader))
        {
            doubts.push(doubts::no_corps(subject));
        }
        if readers.is_empty() && doubts.is_empty() && !matches!(subject.tag, Tag::Everyone | Tag::Others) {
            doubts.push(doubts::no_corps(subject));
        }
        let drafts =
            readers.into_iter().map(|reader| (reader.unit, reader.draft)).filter(|_| !self.is_set_aside).collect();
        // "All hold. Only Ney marches".
        let next = self.sentences.get(sentences.end).and_then(|next| next.first());
        let is_excepting = has(&self.sentences[sentences.end - 1], |tag| tag == Tag::Except)
            || next.is_some_and(|next| next.tag == Tag::Except || matches!(next.key, "only" | "but"));
        let for_the_rest = subject.tag == Tag::Others
            || subject.doubt.is_some() && subject.units.len() > 1
            || subject.tag == Tag::Everyone && (is_excepting || matches!(subject.key, "rest" | "others" | "the"));
        self.setting.is_first = false;
        self.section.statements.push(Statement { subject, drafts, for_the_rest, doubts, sentences });
    }
}
