//! What a letter says, and the account of how each of its sentences was read.

use std::{collections::BTreeMap, ops::Range};

use super::{
    Line, Page,
    names::Names,
    phrases::{self, Phrase},
    remarks,
    tag::Tag,
    tokens::{Slip, Text},
};
use crate::{
    campaign::Sentence,
    engine::{chain::Transfer, options::Message},
    fault::{Fault, Faults},
    forces::{Order, Unit},
    words,
};

/// A letter with more doubts than this is no letter of orders, and the rest are not listed.
const MOST_DOUBTS: usize = 30;

#[derive(Debug, Default)]
pub struct Reading {
    /// The checked orders for each day. A day with none is "no change". Beside doubts, they are the best reading.
    pub days: BTreeMap<u32, Vec<(Unit, Order)>>,
    pub passed_over: Vec<Line>,
    pub sentences: Vec<Sentence>,
    /// Letters to other commanders.
    pub messages: Vec<Message>,
    pub transfers: Vec<Transfer>,
    /// It names its own day.
    pub dated: bool,
    /// It reads as an addition to an earlier letter, or a correction of one.
    pub is_afterthought: bool,
    /// The doubts. Any one holds the letter.
    pub faults: Faults,
    /// How often it names a corps of this army.
    pub own_corps: usize,
    /// Those of the doubts that are for a corps which the army lacks.
    pub strangers: Vec<Fault>,
}

impl Reading {
    /// What the page's own reader cut. An order under a signature must not be lost with it.
    pub(super) fn add_unread(&mut self, names: &Names, page: &Page) {
        self.faults.0.extend(page.doubts.iter().cloned());
        self.passed_over.extend(page.unread.iter().cloned());
        for line in page.unread.iter().filter(|line| line.number > 0).take(MOST_DOUBTS) {
            let text = Text::new(std::slice::from_ref(line), &names.signs).in_words(names.theatre.words());
            let phrases = phrases::of(names, text.start(), None);
            let first = phrases.iter().find(|word| !word.tag.is_idle());
            let has = |wanted: fn(Tag) -> bool| phrases.iter().any(|word| wanted(word.tag));
            let speaks_to_a_corps = first.is_some_and(|first| first.tag == Tag::Corps || first.tag.commands())
                && has(|tag| tag == Tag::Corps);
            let (commands, names_a_place) = (has(Tag::commands), has(|tag| tag == Tag::Place));
            if commands && names_a_place
                || speaks_to_a_corps && (commands || names_a_place && has(|tag| tag == Tag::To))
            {
                let fault = Fault::new(
                    "this may be an order, but it stands under the signature",
                    "Write every order above it.",
                );
                self.faults.push(fault.at(&page.name, line.number));
            }
        }
    }
}

/// What the stages have made of one page's sentences.
pub struct Account<'a> {
    sentences: &'a [Vec<Phrase<'a>>],
    read_as: Vec<Vec<String>>,
    pub doubts: Vec<Slip>,
    pub strangers: Vec<Fault>,
}

impl<'a> Account<'a> {
    pub fn new(sentences: &'a [Vec<Phrase<'a>>], doubts: Vec<Slip>, notes: Vec<(usize, &str)>) -> Self {
        let mut account = Self { sentences, read_as: vec![Vec::new(); sentences.len()], doubts, strangers: Vec::new() };
        notes.into_iter().for_each(|(sentence, note)| account.note(sentence..sentence + 1, note));
        account
    }

    pub fn note(&mut self, sentences: Range<usize>, read_as: &str) {
        self.read_as[sentences].iter_mut().for_each(|notes| notes.push(read_as.to_owned()));
    }

    pub fn close(mut self, reading: &mut Reading, file: Option<&str>) {
        let in_file = |fault: Fault| Fault { file: file.map(str::to_owned), ..fault };
        for (sentence, read_as) in self.sentences.iter().zip(&self.read_as) {
            self.doubts.extend(remarks::hidden_manoeuvre(sentence, read_as.is_empty()));
        }
        self.doubts.sort_by_key(|slip| slip.tokens.start);
        self.doubts.dedup_by(|later, first| later.tokens.start == first.tokens.start && later.fault == first.fault);
        self.doubts.truncate(MOST_DOUBTS);
        for (sentence, read_as) in self.sentences.iter().zip(self.read_as) {
            let (start, end) = (sentence[0].at, sentence[sentence.len() - 1].end);
            let (text, spans) = start.quote(end);
            let line = start.line().map_or(0, |line| line.number);
            let mut doubts: Vec<Range<usize>> = Vec::new();
            for slip in self.doubts.iter().filter(|slip| (start.at..end.at).contains(&slip.tokens.start)) {
                let bytes =
                    spans[slip.tokens.start - start.at].start..spans[slip.tokens.end.min(end.at) - 1 - start.at].end;
                match doubts.last_mut().filter(|last| last.end >= bytes.start) {
                    Some(last) => last.end = last.end.max(bytes.end),
                    None => doubts.push(bytes),
                }
            }
            let asides = sentence.iter().filter(|phrase| phrase.tag == Tag::Aside);
            let parts = words::join(asides.map(|aside| aside.at.quote(aside.end).0), " … ");
            let is_remark = read_as.is_empty() && doubts.is_empty();
            let unused = if is_remark && text.contains(char::is_alphanumeric) { text.clone() } else { parts };
            match reading.passed_over.last_mut().filter(|last| last.number == line) {
                _ if unused.is_empty() => {}
                Some(last) => last.text += &format!(" {unused}"),
                None => reading.passed_over.push(Line { number: line, text: unused }),
            }
            let read_as = match read_as.is_empty() {
                true => if is_remark { "a remark" } else { "not understood" }.to_owned(),
                false => read_as.join(" · "),
            };
            reading.sentences.push(Sentence { line, text, read_as, doubts });
        }
        reading.strangers.extend(self.strangers.into_iter().take(MOST_DOUBTS).map(in_file));
        reading.faults.0.extend(self.doubts.into_iter().map(|slip| in_file(*slip.fault)));
    }
}
