//! Makes sure that nothing a player wrote is cut with the mail that he quotes.

use super::{
    ArmyAt,
    sent::{Likeness, Sent, Shelf},
};
use crate::{
    campaign::Campaign,
    fault::Fault,
    input::letters::{self, Dating, Line, Page, Quote, Reading},
};

/// Letters that a quote must share with one of our mails to be that mail: about as many as head the order form.
const TELLING: usize = 25;
const WRITE_ABOVE: &str = "Write the orders above the quoted mail, with no marks before them.";

pub struct Quotes<'a> {
    pub campaign: &'a Campaign,
    pub army: ArmyAt,
    pub sent: &'a Sent,
}

fn names_corps(reading: &Reading) -> bool {
    reading.own_corps > 0 || !reading.strangers.is_empty() || reading.days.values().any(|orders| !orders.is_empty())
}

impl Quotes<'_> {
    /// Gives whether the page was nothing but a copy of one of our mails.
    pub fn settle(&self, page: &mut Page) -> bool {
        let (written, doubts) = (page.lines.len(), page.doubts.len());
        let copy = self.cut_copy(page);
        let is_bare = page.lines.len() < written && page.lines.iter().all(|line| line.text.trim().is_empty());
        self.cut_at_seam(page);
        for quote in std::mem::take(&mut page.quoted).iter().chain(&copy) {
            self.search(quote, page);
        }
        is_bare && page.doubts.len() == doubts
    }

    fn read(&self, lines: &[Line]) -> Reading {
        let pages = Vec::from_iter(Page::of("", lines.to_vec()).ok());
        letters::read(
            &pages,
            &self.campaign.state.theatres[self.army.0],
            self.army.1,
            Dating { undated_day: None, any_date: true },
        )
    }

    /// Some programs set our mail under the answer with nothing to mark it.
    fn cut_copy(&self, page: &mut Page) -> Option<Quote> {
        let mails = self.sent.to(self.campaign, self.army, Shelf::AtHand);
        let start = mails.iter().filter_map(|mail| mail.copy_in(&page.lines)).min()?;
        Some(cut(page, start))
    }

    /// A heading with no orders above it is the writer's own, and one with none below it cuts nothing that matters.
    fn cut_at_seam(&self, page: &mut Page) {
        let Some(&seam) = page.seams.last() else { return };
        let place = page.lines.partition_point(|line| line.number < seam);
        let (above, below) = page.lines.split_at(place);
        if !names_corps(&self.read(below)) || self.read(above).days.is_empty() {
            return;
        }
        let likeness = self.likeness(below);
        if likeness.ours < TELLING || names_corps(&self.read(&likeness.added)) {
            let cause = "what follows may be quoted from an earlier mail, and has been left out";
            let cure = "If it is part of the orders, take this heading out.";
            page.doubts.push(Fault::new(cause, cure).at(&page.name, seam));
        }
        cut(page, place);
    }

    /// To the one of our mails that the lines are most like.
    fn likeness(&self, lines: &[Line]) -> Likeness {
        let best = |shelf| {
            let mails = self.sent.to(self.campaign, self.army, shelf);
            let best = mails.iter().map(|mail| mail.compare(lines)).max_by_key(|likeness| likeness.ours);
            best.unwrap_or_else(|| Likeness { added: lines.to_vec(), ..Likeness::default() })
        };
        let at_hand = best(Shelf::AtHand);
        if !names_corps(&self.read(&at_hand.added)) {
            return at_hand;
        }
        std::cmp::max_by_key(best(Shelf::Archive), at_hand, |likeness| likeness.ours)
    }

    fn search(&self, quote: &Quote, page: &mut Page) {
        // His own earlier letter may well hold our order form, with his changes of that day.
        let writer = quote.head.as_ref().and_then(|head| head.address.as_deref());
        let player = self.campaign.mailbox(self.army).filter(|_| self.campaign.state.playing != Some(self.army));
        if writer.zip(player).is_some_and(|(writer, player)| writer.eq_ignore_ascii_case(&player.email)) {
            return;
        }
        let Likeness { ours, theirs, added } = self.likeness(&quote.own_lines());
        let Some(first) = added.iter().find(|line| !line.text.trim().is_empty()).map(|line| line.number) else {
            return;
        };
        let reading = self.read(&added);
        let is_nearly_all_ours = ours >= TELLING && ours >= 2 * theirs;
        let says_anything = !reading.days.is_empty() || !reading.faults.is_empty();
        let cause = if (ours >= TELLING && names_corps(&reading)) || (is_nearly_all_ours && says_anything) {
            "this stands in the quoted mail, but is not what was sent"
        } else if quote.head.is_none() && self.orders_others(&reading, page) {
            "this is marked as a quote, but may be meant as an order"
        } else {
            return page.unread.extend(added.into_iter().filter(|_| is_nearly_all_ours));
        };
        let is_remark = |line: &&Line| reading.passed_over.iter().any(|remark| remark.number == line.number);
        let line = added.iter().find(|line| !is_remark(line)).map_or(first, |line| line.number);
        page.doubts.push(Fault::new(cause, WRITE_ABOVE).at(&page.name, line));
        page.lines.extend(Page::of(&page.name, added).map(|added| added.lines).unwrap_or_default());
        page.lines.sort_by_key(|line| line.number);
    }

    /// Whether the quote has orders for corps that the new text leaves without any.
    fn orders_others(&self, quoted: &Reading, page: &Page) -> bool {
        let units = |reading: &Reading| reading.days.values().flatten().map(|&(unit, _)| unit).collect::<Vec<_>>();
        let ordered = units(&self.read(&page.lines));
        units(quoted).iter().any(|unit| !ordered.contains(unit))
    }
}

fn cut(page: &mut Page, place: usize) -> Quote {
    let quote = Quote { lines: page.lines.split_off(place), head: None };
    page.unread.extend(quote.told());
    page.quotes = true;
    quote
}
