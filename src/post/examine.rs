//! A first look at a letter: whose it is, whether it is new, and what it says.

use super::{
    Handling,
    dating::{self, Marks},
    quoted::Quotes,
    seen::Seen,
    tokens::Proof,
};
use crate::{
    campaign::{ArmyAt, Campaign},
    fault::{Fault, Faults},
    letters::{self, Dating, Envelope, Line, Page, Reading},
    period::Words,
    view::known::Known,
};

const AUTOMATIC: &str = "this is an automatic reply";
const OUR_OWN: &str = "this is one of the campaign's own mails";

pub enum Examined {
    /// It is no letter at all. The reason is a clause: "this is an automatic reply".
    PassedOver(String),
    SeenBefore {
        army: Option<ArmyAt>,
        seen: Seen,
    },
    /// The fault is the umpire's or the campaign's, so nothing is gained by keeping the letter.
    Refused {
        army: Option<ArmyAt>,
        faults: Faults,
    },
    /// Nothing tells which of the `possible` armies it is from. A stranger's mail may be from any.
    Unclaimed {
        possible: Vec<ArmyAt>,
        is_strangers: bool,
        mark: Option<String>,
        faults: Faults,
    },
    /// `reading` is the best that there is, even with faults. Its own faults are among `faults`, and none is left in it.
    Read {
        army: ArmyAt,
        mark: Option<String>,
        /// As they were read, once what is quoted has been settled.
        pages: Vec<Page>,
        reading: Box<Reading>,
        faults: Faults,
    },
}

impl Campaign {
    pub(super) fn examine(&self, envelope: &Envelope, handling: Handling, marks: &Marks) -> Examined {
        let named = |faults: Faults| -> Faults {
            let name = |fault: Fault| if fault.file.is_some() { fault } else { fault.in_file(&envelope.source.name) };
            faults.0.into_iter().map(name).collect()
        };
        let cover = envelope.cover.as_ref();
        if cover.is_some_and(|cover| cover.is_automatic) {
            return Examined::PassedOver(AUTOMATIC.into());
        }
        if cover.is_some_and(|cover| self.is_own_mail(cover)) {
            return Examined::PassedOver(OUR_OWN.into());
        }
        let (by_sender, unproven) = match handling.unattended.then(|| cover.map_or(Proof::Private, |it| self.proof(it)))
        {
            None => (self.armies_by_sender(cover, handling.army), None),
            Some(Proof::Of(armies)) => (Ok(armies), None),
            Some(Proof::Lacking(armies, fault)) => (Ok(armies), Some(fault)),
            Some(Proof::Private) => return Examined::PassedOver("this is no player's mail".into()),
        };
        // It may have been taken with --army, from an address that is not on record.
        let possible = by_sender.clone().unwrap_or_else(|_| self.state.armies().collect());
        let whose = by_sender.as_deref().ok().filter(|possible| possible.len() == 1).map(|possible| possible[0]);
        let pages = envelope.pages.as_deref().unwrap_or_default();
        if cover.is_some_and(|cover| cover.seems_automatic && !self.may_hold_orders(&possible, pages)) {
            return Examined::PassedOver(AUTOMATIC.into());
        }
        let mark = cover.and_then(|cover| dating::mark(cover, pages));
        if let Some((mark, cover)) = mark.as_ref().zip(cover) {
            match marks.seen(self, &possible, mark, cover.date) {
                Ok(None) => {}
                Ok(Some(seen)) => return Examined::SeenBefore { army: whose, seen },
                Err(faults) => return Examined::Refused { army: whose, faults },
            }
        }
        // As nobody's letter it holds up no day, and no receipt or question speaks of it.
        if let Some(fault) = unproven {
            return Examined::Unclaimed { possible, is_strangers: false, mark, faults: named(fault.into()) };
        }
        let (is_strangers, subject) = (by_sender.is_err(), cover.map_or("", |cover| &cover.subject));
        let army = match (&envelope.pages, by_sender) {
            (Err(faults), _) => Err(faults.clone()),
            (_, Err(fault)) => Err(named(fault.into())),
            (_, Ok(possible)) => self
                .army_of_letter(possible, pages, subject)
                .and_then(|army| army.ok_or_else(|| no_orders(pages, self.state.words()).into()))
                .map_err(named),
        };
        let (army, (reading, faults), pages) = match (army, whose) {
            (Ok(army), _) => {
                let known = self.state.known(army);
                let (mut pages, quotes) =
                    (pages.to_vec(), Quotes { campaign: self, army, known: &known, sent: &marks.sent });
                let copies: Vec<_> = pages.iter_mut().map(|page| quotes.settle(page)).collect();
                if copies.first() == Some(&true) && cover.is_some_and(|cover| !cover.is_reply()) {
                    return Examined::PassedOver(OUR_OWN.into());
                }
                pages.iter_mut().for_each(|page| dating::mend_years(page, &known));
                (army, self.read_letter(army, &known, envelope, &pages, handling.any_date), pages)
            }
            (Err(faults), army) if handling.army.is_some() && (envelope.pages.is_ok() || army.is_none()) => {
                return Examined::Refused { army, faults };
            }
            (Err(faults), Some(army)) => (army, (Reading::default(), faults), pages.to_vec()),
            (Err(faults), None) => return Examined::Unclaimed { possible, is_strangers, mark, faults },
        };
        let theatre = &self.state.theatres[army.0];
        if theatre.ended {
            let fault = Fault::new(format!("the campaign in {} has ended", theatre.name), "It takes no more orders.");
            return Examined::Refused { army: Some(army), faults: named(fault.into()) };
        }
        Examined::Read { army, mark, pages, reading: Box::new(reading), faults: named(faults) }
    }

    /// A player may send his orders through a form or a mailing list, whose mail is marked as automatic too.
    fn may_hold_orders(&self, possible: &[ArmyAt], pages: &[Page]) -> bool {
        self.readings(possible, pages).any(|(_, reading)| reading.own_corps > 0 || !reading.days.is_empty())
    }

    /// How the pages would read as the letter of each of these armies.
    pub(super) fn readings(&self, armies: &[ArmyAt], pages: &[Page]) -> impl Iterator<Item = (ArmyAt, Reading)> {
        armies.iter().map(|&army| (army, letters::read(pages, &self.state.known(army), army.1, Dating::default())))
    }

    fn read_letter(
        &self,
        army: ArmyAt,
        theatre: &Known,
        envelope: &Envelope,
        pages: &[Page],
        any_date: bool,
    ) -> (Reading, Faults) {
        let cover = envelope.cover.as_ref();
        let by_subject = cover.map_or(Ok(None), |cover| dating::day_in_subject(cover, theatre));
        let dating = Dating { undated_day: by_subject.clone().unwrap_or_default(), any_date };
        let mut reading = letters::read(pages, theatre, army.1, dating);
        let mut faults = std::mem::take(&mut reading.faults);
        if let Some(cover) = cover.filter(|_| reading.days.is_empty() && faults.is_empty()) {
            // From a phone, the subject may be the whole letter.
            let lines = vec![Line { number: 0, text: cover.subject.clone() }];
            let short = letters::read(&[Page { lines, ..Page::default() }], theatre, army.1, dating);
            if short.faults.is_empty() && pages.iter().all(|page| !page.quotes) && !cover.is_reply() {
                reading.days = short.days;
            }
        }
        if reading.days.is_empty() && faults.is_empty() {
            return (reading, no_orders(pages, self.state.words()).into());
        }
        faults.0.extend(cover.filter(|_| !any_date).and_then(|cover| dating::check_clock(self, army, cover).err()));
        if let Some(cover) = cover.filter(|_| !reading.dated && !any_date) {
            let age = |day: Option<u32>| if day.is_some() { Ok(()) } else { dating::check_age(self, army, cover) };
            faults.0.extend(by_subject.and_then(age).err());
        }
        (reading, faults.or(()).err().unwrap_or_default())
    }
}

fn no_orders(pages: &[Page], own_words: &Words) -> Fault {
    let mut cure = own_words
        .say("Write a line for each {corps}, with its name and an order such as \"move C5\", or write \"no change\".");
    if pages.iter().any(|page| page.quotes) {
        cure += " What is quoted from an earlier mail does not count, even if it has been changed: write above it.";
    }
    if let Some(left_out) =
        pages.iter().filter(|page| !page.quotes).flat_map(|page| &page.unread).find(|line| line.number == 0)
    {
        cure += &format!(" There is also {}.", left_out.text);
    }
    let first = pages.iter().flat_map(|page| &page.lines).find(|line| !line.text.trim().is_empty());
    Fault { line: first.map(|line| line.number), ..Fault::new("no orders were found", cure) }
}
