//! What is waiting to go out: receipts, questions, the latest reports, corrections and reminders.

use std::collections::BTreeMap;

use crate::{
    campaign::Campaign,
    engine::Theatre,
    fault::Result,
    journal::{ArmyAt, Item, SentReport},
    reports::commander,
    words,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Due {
    pub army: ArmyAt,
    pub item: Item,
}

/// A sentence for each report that has gone and is no longer true. It is to be shown after an undo, an amendment, a
/// ruling or a day played again.
pub fn corrections_due(campaign: &Campaign) -> Result<Vec<String>> {
    let tell = |due: Due| {
        let (army, theatre) = (campaign.army_name(due.army), &campaign.state.theatres[due.army.0]);
        let date = |day| words::date(theatre.date_of(day));
        match due.item {
            Item::Report { day, corrects: true, .. } => Some(format!(
                "{army} was sent the report of {}, which has changed since. `marchtable send` mails a correction.",
                date(day)
            )),
            Item::Withdrawal { day } => Some(format!(
                "{army} was sent the report of {}, which no longer stands. If it comes out otherwise, `marchtable send` \
                 mails a correction.",
                date(day)
            )),
            _ => None,
        }
    };
    Ok(campaign.corrections()?.into_iter().filter_map(tell).collect())
}

impl Campaign {
    /// For each army in turn: corrections, its latest report, receipts, and questions.
    pub fn mail_due(&self) -> Result<Vec<Due>> {
        let mut due = self.corrections()?;
        for army in self.state.armies() {
            due.extend(self.latest_report(army).map(|item| Due { army, item }));
            let receipts = self.unsent_receipts(army).filter(|_| !self.state.theatres[army.0].ended);
            due.extend(receipts.map(|kept| Due { army, item: Item::Receipt { number: kept.number } }));
        }
        due.extend(self.questions_due());
        due.sort_by_key(|due| due.army);
        Ok(due)
    }

    /// One for each army whose letter holds up its theatre, and is not in the tray.
    pub fn reminders_due(&self) -> Vec<Due> {
        let late = self.state.theatres.iter().enumerate().flat_map(|(index, theatre)| {
            let reminder = move |army| Due { army: (index, army), item: Item::Reminder { day: theatre.day + 1 } };
            self.awaited(index).silent.into_iter().map(reminder)
        });
        late.collect()
    }

    fn sent_reports(&self, army: ArmyAt) -> impl Iterator<Item = (u32, &SentReport)> {
        self.state.postbag.of(army).into_iter().flat_map(|own| &own.reports).map(|(&day, sent)| (day, sent))
    }

    /// It goes again, unmarked, to a new address.
    fn latest_report(&self, army: ArmyAt) -> Option<Item> {
        let theatre = &self.state.theatres[army.0];
        let view = commander::view_hash(&self.state, army.0, theatre, army.1)?;
        let address = self.mailbox(army).map(|mailbox| mailbox.email);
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
