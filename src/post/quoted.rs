//! Makes sure that nothing a player wrote is cut with the mail that he quotes.

use super::sent::{self, Likeness, Sent, Shelf};
use crate::{
    campaign::{ArmyAt, Campaign},
    fault::Fault,
    letters::{self, Dating, Line, Page, Quote, Reading},
    view::known::Known,
};

/// Letters that a quote must share with one of our mails to be that mail: about as many as head the order form.
const TELLING: usize = 25;
/// None of our mails is shorter.
const SHORTEST_MAIL: usize = 120;
/// Tried from the top of a page, beside its last.
const MOST_SEAMS: usize = 8;
const WRITE_ABOVE: &str = "Write the orders above the quoted mail, with no marks before them.";

pub struct Quotes<'a> {
    pub campaign: &'a Campaign,
    pub army: ArmyAt,
    pub known: &'a Known,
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
        letters::read(&pages, self.known, self.army.1, Dating { undated_day: None, any_date: true })
    }

    /// Some programs set our mail under the answer with nothing to mark it.
    fn cut_copy(&self, page: &mut Page) -> Option<Quote> {
        if page.lines.iter().map(|line| line.text.len()).sum::<usize>() < SHORTEST_MAIL {
            return None;
        }
        let mails = self.sent.to(self.campaign, self.army, Shelf::AtHand);
        let start = sent::copy_among(&mails, &page.lines)?;
        Some(cut(page, start))
    }

    /// A heading with no orders above it is the writer's own, and one with none below it cuts nothing that matters.
    fn cut_at_seam(&self, page: &mut Page) {
        let places = page.seams.iter().map(|&seam| (seam, page.lines.partition_point(|line| line.number < seam)));
        let mut places = places.clone().take(MOST_SEAMS).chain(places.skip(MOST_SEAMS).last());
        let Some((seam, place)) = places.find(|&(_, place)| !self.read(&page.lines[..place]).days.is_empty()) else {
            return;
        };
        let below = &page.lines[place..];
        if !names_corps(&self.read(below)) {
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
        let player = self.campaign.state.mailbox(self.army).filter(|_| self.campaign.state.playing != Some(self.army));
        if writer.zip(player).is_some_and(|(writer, player)| writer.eq_ignore_ascii_case(&player.email)) {
            return;
        }
        let lines = quote.own_lines();
        let Likeness { ours, theirs, mut added } = self.likeness(&lines);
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
        } else if let Some(foot) =
            foot(&lines).filter(|foot| quote.is_open && ours < TELLING && self.orders_others(&self.read(foot), page))
        {
            added = foot.to_vec();
            "this stands at the foot of the quoted mail, and may be an answer to it"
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
    let quote = Quote { lines: page.lines.split_off(place), ..Quote::default() };
    page.unread.extend(quote.told());
    page.quotes = true;
    quote
}

/// The last paragraph, unless it is the only one or the one above leads up to it.
fn foot(lines: &[Line]) -> Option<&[Line]> {
    let mut paragraphs = lines.split(|line| line.text.trim().is_empty()).filter(|lines| !lines.is_empty());
    let (foot, above) = (paragraphs.next_back()?, paragraphs.next_back()?.last()?);
    (!above.text.trim_end().ends_with(':')).then_some(foot)
}
