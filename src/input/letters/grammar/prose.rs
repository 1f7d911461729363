//! Reads a whole letter for one army: headings, statements and remarks, line by line.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::{
    Line, Page,
    book::{Book, Dating},
    dates,
    heading::Heading,
    remarks::{Above, Glance},
    statement::Statement,
    subject::{Names, Unfit},
    tokens::{Cursor, Kind, Slip, Text},
    vocabulary::{self, Term},
};
use crate::{
    engine::{Theatre, options::Message},
    fault::{Fault, Faults},
    forces::{ArmyId, Order, Unit},
};

/// A letter with more faults than this is no letter of orders, and is read no further.
pub const MOST_FAULTS: usize = 30;

/// What a letter says, if it is this army's.
#[derive(Debug, Default)]
pub struct Reading {
    /// The checked orders for each day. A day with none is "no change".
    pub days: BTreeMap<u32, Vec<(Unit, Order)>>,
    pub passed_over: Vec<Line>,
    pub sentences: Vec<Sentence>,
    /// Letters to other commanders.
    pub messages: Vec<Message>,
    /// It names its own day.
    pub dated: bool,
    pub faults: Faults,
    /// How often it names a corps of this army.
    pub own_corps: usize,
    /// Those of the faults that are for a corps which the army lacks.
    pub strangers: Vec<Fault>,
}

/// A sentence of the letter, and what was made of it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Sentence {
    pub line: usize,
    /// As it was typed, on one line.
    pub text: String,
    /// `4 French: move Gotha (D3)`, or `a remark`.
    pub read_as: String,
    /// The bytes of `text` that are in doubt, in order and apart.
    pub doubts: Vec<std::ops::Range<usize>>,
}

/// A date, and where it is written.
type Dated<'a> = (NaiveDate, Cursor<'a>);

/// What stands under one date.
#[derive(Default)]
pub struct Section<'a> {
    pub date: Option<Dated<'a>>,
    date_is_for: bool,
    pub statements: Vec<Statement<'a>>,
    pub messages: Vec<(ArmyId, String)>,
    unchanged: bool,
}

impl Section<'_> {
    fn is_empty(&self) -> bool {
        self.statements.is_empty() && self.messages.is_empty() && !self.unchanged
    }
}

pub fn read(pages: &[Page], theatre: &Theatre, army: ArmyId, dating: Dating) -> Reading {
    let names = Names::new(theatre, army);
    let texts: Vec<_> = pages.iter().map(|page| Text::new(&page.lines)).collect();
    let (mut book, mut reading, mut date) = (Book::new(&names, dating), Reading::default(), None);
    for (page, text) in pages.iter().zip(&texts) {
        let earlier = reading.faults.0.len();
        let sections = Reader::new(&names, &mut reading, dating, date).read(text.start());
        // "Orders for 2 August attached" dates the attachment.
        date = sections.last().and_then(|section| section.date);
        for section in sections.into_iter().filter(|section| !section.is_empty()) {
            book.enter(section, &mut reading);
        }
        reading.faults.0.extend(page.doubts.iter().cloned());
        for line in page.lines.iter().filter(|line| !line.text.trim().is_empty()) {
            let is_doubted = reading.faults.0[earlier..].iter().any(|fault| fault.line == Some(line.number));
            reading.sentences.push(Sentence {
                line: line.number,
                text: line.text.clone(),
                read_as: if reading.passed_over.contains(line) { "a remark" } else { "an order" }.into(),
                doubts: Vec::from_iter(is_doubted.then_some(0..line.text.len())),
            });
        }
        reading.passed_over.extend(page.unread.iter().cloned());
        reading.faults.0[earlier..].iter_mut().for_each(|fault| fault.file = Some(page.name.clone()));
    }
    book.close(&mut reading);
    reading
}

struct Reader<'a, 'r> {
    names: &'a Names<'a>,
    reading: &'r mut Reading,
    dating: Dating,
    sections: Vec<Section<'a>>,
    section: Section<'a>,
    /// The line just above, if it was passed over.
    remark: Option<Glance<'a>>,
    /// Where the last order ended, and why it went no further.
    last_order: Option<(usize, Option<Slip>)>,
}

impl<'a, 'r> Reader<'a, 'r> {
    fn new(names: &'a Names<'a>, reading: &'r mut Reading, dating: Dating, date: Option<Dated<'a>>) -> Self {
        let section = Section { date, ..Section::default() };
        Self { names, reading, dating, sections: Vec::new(), section, remark: None, last_order: None }
    }

    fn read(mut self, mut at: Cursor<'a>) -> Vec<Section<'a>> {
        while !at.is_done() && self.reading.faults.0.len() < MOST_FAULTS {
            at = self.step(at);
        }
        self.into_sections()
    }

    /// Reads a heading, a statement or a remark, and gives the place after it.
    fn step(&mut self, at: Cursor<'a>) -> Cursor<'a> {
        let remark = self.remark.take();
        if let Some((message, end)) = self.names.message(at) {
            match message {
                Ok(message) => self.section.messages.push(message),
                Err(slip) => self.reading.faults.push(slip.fault),
            }
            self.last_order = None;
            return end;
        }
        let may_head = at.opens_line() && !self.names.is_addressed(at);
        let (heading, end) = if may_head { self.names.heading(at) } else { (Heading::default(), at) };
        let fills_line = end.at == at.next_line().at;
        if heading.date.is_some() && (fills_line || self.names.opening(end).is_some()) {
            self.take_heading(heading, at);
            return end;
        }
        match self.names.statement(at).transpose() {
            Ok(Some(statement)) => self.take_statement(statement, remark),
            _ if fills_line && (heading.names_army || heading.unchanged) => {
                self.take_heading(heading, at);
                end
            }
            failed => self.judge(at, failed.err()),
        }
    }

    fn take_statement(&mut self, mut statement: Statement<'a>, remark: Option<Glance>) -> Cursor<'a> {
        let follows_orders = !self.section.statements.is_empty();
        let governs = |remark: Glance| remark.governs(statement.at).or(remark.sets_apart().filter(|_| follows_orders));
        if let Some(slip) = remark.and_then(governs).or_else(|| self.ditto(&statement)) {
            self.reading.faults.push(slip.fault);
        }
        let end = statement.end;
        self.last_order = Some((end.at, statement.broke_off.take()));
        self.reading.own_corps += usize::from(!statement.for_the_rest);
        self.section.statements.push(statement);
        end
    }

    /// Under another corps' new order, a bare "same" may mean that order, or no change.
    fn ditto(&self, statement: &Statement<'a>) -> Option<Slip> {
        self.section.statements.last().filter(|above| above.drafts.iter().any(|(_, draft)| !draft.unchanged))?;
        let (_, word) = vocabulary::terms(statement.at.until(statement.end))
            .find(|&(term, word)| term == Term::Unchanged && word.key() == "same")?;
        vocabulary::term(word).filter(|(_, end)| end.at == word.next().at).map(|_| {
            word.slip("\"same\" could mean the order above, or no change", "Write the order out, or \"no change\".")
        })
    }

    /// Refuses the line, or passes it over.
    fn judge(&mut self, at: Cursor<'a>, failed: Option<Unfit>) -> Cursor<'a> {
        let glance = Glance::new(self.names, at);
        let above = self.last_order.as_mut().map(|(end, why)| Above { adjoins: *end == at.at, broke_off: why.take() });
        let Some(unfit) = (if at.opens_line() { glance.objection(failed, above) } else { failed }) else {
            self.pass_over(at, &glance);
            self.remark = Some(glance);
            return at.next_line();
        };
        if let Unfit::Stranger(slip) = &unfit {
            self.reading.strangers.push(slip.fault.clone());
        }
        self.reading.own_corps += usize::from(matches!(unfit, Unfit::Unclear(_)));
        let slip = unfit.into_slip();
        self.reading.faults.push(slip.fault);
        at.moved_to(slip.at.max(at.at)).next_line()
    }

    fn pass_over(&mut self, at: Cursor<'a>, glance: &Glance) {
        let line = at.rest_of_line();
        if glance.is_plain() && self.names.says_no_change(line) {
            self.section.unchanged = true;
            return;
        }
        if line.words().next().is_some() {
            self.reading.passed_over.extend(at.line().cloned());
        }
        // "Sorry, we had visitors. Here are the orders for 2 August:"
        let introduces = line.last().is(Kind::Colon)
            || line.words().any(|word| matches!(word.key(), "here" | "these" | "below" | "attached"));
        let date = line.walk().find_map(|word| dates::find(word.past(&["orders"])?.past(&["for"])?.skip(&["the"])));
        if let Some((date, _)) = date.filter(|_| introduces) {
            self.take_heading(Heading { date: Some(date), is_for: true, ..Heading::default() }, at);
        }
    }

    fn take_heading(&mut self, heading: Heading, at: Cursor<'a>) {
        match heading.date.map(|written| written.date(self.names.theatre)) {
            Some(Ok(Some(date))) => {
                if !self.section.is_empty() {
                    self.sections.push(std::mem::take(&mut self.section));
                }
                if heading.is_for || !self.section.date_is_for {
                    (self.section.date, self.section.date_is_for) = (Some((date, at)), heading.is_for);
                }
            }
            Some(Ok(None)) if !heading.unchanged => self.reading.passed_over.extend(at.line().cloned()),
            Some(Err(fault)) if !self.dating.any_date => self.reading.faults.push(at.blame(fault).fault),
            _ => {}
        }
        self.section.unchanged |= heading.unchanged;
    }

    fn into_sections(mut self) -> Vec<Section<'a>> {
        // A letter's only date may stand at its foot.
        if let [only] = &mut self.sections[..]
            && self.section.is_empty()
        {
            only.date = only.date.or(self.section.date);
        }
        self.sections.push(self.section);
        self.sections
    }
}
