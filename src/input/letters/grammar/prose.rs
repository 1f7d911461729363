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
    tokens::{Cursor, Kind, Text},
};
use crate::{
    engine::Theatre,
    fault::Faults,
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
    /// It names its own day.
    pub dated: bool,
    pub faults: Faults,
    /// How often it names a corps of this army, and how often a corps that the army lacks.
    pub own_corps: usize,
    pub strangers: usize,
}

/// What stands under one date.
#[derive(Default)]
pub struct Section<'a> {
    pub date: Option<(NaiveDate, Cursor<'a>)>,
    date_is_for: bool,
    pub statements: Vec<Statement<'a>>,
    unchanged: bool,
}

impl Section<'_> {
    fn is_empty(&self) -> bool {
        self.statements.is_empty() && !self.unchanged
    }
}

pub fn read(pages: &[Page], theatre: &Theatre, army: ArmyId, dating: Dating) -> Reading {
    let any_date = dating.any_date;
    let names = Names::new(theatre, army);
    let texts: Vec<_> = pages.iter().map(|page| Text::new(&page.lines)).collect();
    let mut book = Book::new(&names, dating);
    let mut reading = Reading::default();
    let mut date = None;
    for (page, text) in pages.iter().zip(&texts) {
        let earlier = reading.faults.0.len();
        let mut reader = Reader {
            names: &names,
            reading: &mut reading,
            any_date,
            sections: Vec::new(),
            section: Section { date, ..Section::default() },
        };
        reader.read(text.start());
        let sections = reader.into_sections();
        // "Orders for 2 August attached" dates the attachment.
        date = sections.last().and_then(|section| section.date);
        sections
            .into_iter()
            .filter(|section| !section.is_empty())
            .for_each(|section| book.enter(section, &mut reading));
        reading.passed_over.extend(page.unread.iter().cloned());
        reading.faults.0[earlier..].iter_mut().for_each(|fault| fault.file = Some(page.name.clone()));
    }
    book.close(&mut reading);
    reading
}

struct Reader<'a, 'r> {
    names: &'a Names<'a>,
    reading: &'r mut Reading,
    any_date: bool,
    sections: Vec<Section<'a>>,
    section: Section<'a>,
}

impl<'a> Reader<'a, '_> {
    fn read(&mut self, mut at: Cursor<'a>) {
        // The remark just above, and why the last order went no further.
        let (mut remark, mut broke_off) = (None::<Glance>, None);
        let mut order_ended = None;
        while !at.is_done() && self.reading.faults.0.len() < MOST_FAULTS {
            let (heading, after_heading) = self.names.heading(at);
            if at.opens_line()
                && heading.date.is_some()
                && !after_heading.opens_line()
                && self.names.opening(after_heading).is_some()
            {
                self.take_heading(heading, at);
                at = after_heading;
                continue;
            }
            let failed = match self.names.statement(at) {
                Some(Ok(mut statement)) => {
                    if let Some(slip) = remark.take().and_then(|remark| remark.governs(at)) {
                        self.refuse(Unfit::Unclear(slip));
                    }
                    (at, broke_off) = (statement.end, statement.broke_off.take());
                    order_ended = Some(at.at);
                    self.reading.own_corps += usize::from(!statement.for_the_rest);
                    self.section.statements.push(statement);
                    continue;
                }
                Some(Err(unfit)) => Some(unfit),
                None => None,
            };
            let glance = Glance::new(self.names, at);
            remark = None;
            if at.opens_line() && after_heading.at == at.next_line().at && heading.says_something() {
                self.take_heading(heading, at);
            } else {
                let adjoins = order_ended == Some(at.at);
                let above = order_ended.map(|_| Above { adjoins, broke_off: broke_off.take() });
                let objection = if at.opens_line() { glance.objection(failed, above) } else { failed };
                match objection {
                    Some(unfit) => at = at.moved_to(self.refuse(unfit).max(at.at)),
                    None => {
                        self.pass_over(at);
                        remark = Some(glance);
                    }
                }
            }
            at = at.next_line();
        }
    }

    /// Gives the place of the fault.
    fn refuse(&mut self, unfit: Unfit) -> usize {
        let (slip, count) = match unfit {
            Unfit::Stranger(slip) => (slip, &mut self.reading.strangers),
            Unfit::Unclear(slip) => (slip, &mut self.reading.own_corps),
        };
        *count += 1;
        self.reading.faults.push(slip.fault);
        slip.at
    }

    fn pass_over(&mut self, at: Cursor<'a>) {
        let line = at.rest_of_line();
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
            Some(Err(fault)) if !self.any_date => self.reading.faults.push(at.blame(fault).fault),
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
