//! What is waiting to go out: receipts, questions, the latest reports, corrections and reminders.

use std::collections::BTreeMap;

use crate::{
    campaign::{ArmyAt, Campaign, Item, SentReport},
    engine::Theatre,
    fault::{Fault, Remedy, Result},
    reports::commander,
    words,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Due {
    pub army: ArmyAt,
    pub item: Item,
}

impl Campaign {
    /// A notice for each report that has gone and is no longer true.
    pub fn corrections_due(&self) -> Result<Vec<Fault>> {
        let tell = |due: Due| {
            let (day, fate, when) = match due.item {
                Item::Report { day, corrects: true, .. } => (day, "has changed since", ""),
                Item::Withdrawal { day } => {
                    (day, "no longer stands", "It needs a correction if it comes out otherwise.")
                }
                _ => return None,
            };
            let (army, date) =
                (self.state.army_name(due.army), words::date(self.state.theatres[due.army.0].date_of(day)));
            Some(
                Fault::new(format!("{army} was sent the report of {date}, which {fate}"), when)
                    .with(Remedy::SendCorrection),
            )
        };
        Ok(self.corrections()?.into_iter().filter_map(tell).collect())
    }

    /// For each army in turn: corrections, its latest report, receipts, and questions.
    pub fn mail_due(&self) -> Result<Vec<Due>> {
        let mut due = self.corrections()?;
        for army in self.state.armies() {
            due.extend(self.latest_report(army).map(|item| Due { army, item }));
            let receipts = self.state.unsent_receipts(army).filter(|_| !self.state.theatres[army.0].ended);
            due.extend(receipts.map(|kept| Due { army, item: Item::Receipt { number: kept.number } }));
        }
        due.extend(self.questions_due());
        due.sort_by_key(|due| due.army);
        Ok(due)
    }

    fn sent_reports(&self, army: ArmyAt) -> impl Iterator<Item = (u32, &SentReport)> {
        self.state.postbag.of(army).into_iter().flat_map(|own| &own.reports).map(|(&day, sent)| (day, sent))
    }

    /// It goes again, unmarked, to a new address.
    fn latest_report(&self, army: ArmyAt) -> Option<Item> {
        let theatre = &self.state.theatres[army.0];
        let view = commander::view_hash(&self.state, army.0, theatre, army.1)?;
        let address = self.state.mailbox(army).map(|mailbox| mailbox.email);
        let has_moved =
            |sent: &SentReport| sent.view == view && sent.to.is_some() && address.is_some() && sent.to != address;
        let is_due =
            self.sent_reports(army).find(|&(day, _)| day == theatre.day).is_none_or(|(_, sent)| has_moved(sent));
        is_due.then_some(Item::Report { day: theatre.day, view, corrects: false })
    }

    fn corrections(&self) -> Result<Vec<Due>> {
        let mut due = Vec::new();
        for (index, theatre) in self.state.theatres.iter().enumerate() {
            let old_views = self.views_in_doubt(index)?;
            for army in theatre.army_ids().map(|army| (index, army)) {
                for (day, sent) in self.sent_reports(army) {
                    let view = match old_views.get(&(army, day)) {
                        Some(view) => view.clone(),
                        None if day < theatre.day => continue,
                        None => {
                            commander::view_hash(&self.state, index, theatre, army.1).filter(|_| day == theatre.day)
                        }
                    };
                    let item = match view {
                        // The last report gains the secret when the campaign ends, which corrects nothing.
                        Some(view) if view != sent.view => {
                            Item::Report { day, view, corrects: !theatre.ended || day < theatre.day }
                        }
                        None if !sent.is_withdrawn() => Item::Withdrawal { day },
                        _ => continue,
                    };
                    due.push(Due { army, item });
                }
            }
        }
        Ok(due)
    }

    /// The views of past days as they are now. That takes a replay, so it is done only after the past has changed.
    fn views_in_doubt(&self, index: usize) -> Result<BTreeMap<(ArmyAt, u32), Option<String>>> {
        let present = &self.state.theatres[index];
        let doubted = |army| {
            let sent = self.sent_reports((index, army)).filter(|&(day, sent)| sent.in_doubt && day < present.day);
            sent.map(move |(day, _)| (((index, army), day), None))
        };
        let mut views: BTreeMap<_, _> = present.army_ids().flat_map(doubted).collect();
        if !views.is_empty() {
            self.history()?.each_day(index, |theatre: &Theatre| {
                for army in theatre.army_ids() {
                    if let Some(view) = views.get_mut(&((index, army), theatre.day)) {
                        *view = commander::view_hash(&self.state, index, theatre, army);
                    }
                }
            });
        }
        Ok(views)
    }
}
