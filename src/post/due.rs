//! The mail that is owed: what each player should know, less what he has been sent.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Bygone;
use crate::{
    campaign::{ArmyAt, Campaign, DAYS_REMEMBERED, Item, SentReport, State},
    engine::Theatre,
    fault::{Fault, Remedy, Result},
    reports::commander,
    words,
};

/// A report's `view` may be empty until the mail is composed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Due {
    pub army: ArmyAt,
    pub item: Item,
}

/// The last day that has its reports.
pub fn last_night(theatre: &Theatre) -> u32 {
    theatre.day.saturating_sub((!theatre.today.night_fell).into())
}

impl State {
    /// The reports that its present player has had.
    pub(super) fn reports_had(&self, army: ArmyAt) -> BTreeMap<u32, &SentReport> {
        self.had(army, self.postbag.of(army).map(|own| &own.reports))
    }

    pub fn has_had_report(&self, army: ArmyAt, day: u32) -> bool {
        self.reports_had(army).get(&day).is_some_and(|sent| !sent.is_withdrawn())
    }

    pub(super) fn had<'a>(
        &self,
        army: ArmyAt,
        sent: Option<&'a BTreeMap<u32, SentReport>>,
    ) -> BTreeMap<u32, &'a SentReport> {
        let address = self.email(army);
        let his =
            sent.into_iter().flatten().filter(|(_, sent)| sent.to.is_none() || address.is_none() || sent.to == address);
        his.map(|(&day, sent)| (day, sent)).collect()
    }

    /// The days of the reports that he has yet to get. A newcomer begins where the last player left off.
    fn reports_unsent(&self, army: ArmyAt) -> impl Iterator<Item = u32> + use<> {
        let (theatre, own) = (&self.theatres[army.0], self.postbag.of(army));
        let last = last_night(theatre);
        // With no address to go to, the latest stands for them all.
        let since = own.and_then(|own| own.played_since).filter(|_| self.mailbox(army).is_some());
        let first = match self.reports_had(army).range(..=last).next_back() {
            Some((day, _)) => day + 1,
            None => own.and_then(|own| own.reports.range(..=last).next_back()).map_or(0, |(day, _)| last.min(day + 1)),
        };
        first.max(since.unwrap_or(theatre.day)).max((theatre.day + 1).saturating_sub(DAYS_REMEMBERED))..=last
    }

    /// One mail for all his letters for the same days: a receipt, or word that one was undone or put back.
    pub(super) fn letters_unanswered(&self, army: ArmyAt) -> impl Iterator<Item = Item> + use<> {
        let (theatre, mut mails) = (&self.theatres[army.0], BTreeMap::new());
        let letters = self.postbag.of(army).into_iter().flat_map(|own| &own.letters);
        for letter in letters.filter(|letter| !theatre.ended || letter.days[0] <= theatre.day) {
            if let Some(kept) = letter.unsent_receipt() {
                mails.insert(&letter.days, Item::Receipt { number: kept.number });
            } else if letter.is_misbelieved() {
                mails.entry(&letter.days).or_insert_with(|| Item::Recall { days: letter.days.clone() });
            }
        }
        Vec::from_iter(mails.into_values()).into_iter()
    }

    pub fn has_receipts_to_send(&self) -> bool {
        self.armies().flat_map(|army| self.letters_unanswered(army)).any(|item| matches!(item, Item::Receipt { .. }))
    }

    /// Where it comes among its army's mail: in the order of the days, and a day's orders before its report.
    fn place_in_order(&self, Due { army, item }: &Due) -> (u32, bool) {
        let last = |days: &[u32]| (days.last().copied().unwrap_or_default(), false);
        match item {
            Item::Withdrawal { .. } => (0, false),
            Item::Report { day, .. } | Item::Casualties { day, .. } => (*day, true),
            Item::Receipt { number } => {
                last(self.postbag.of(*army).and_then(|own| own.letter_with_receipt(*number)).map_or(&[], |it| &it.days))
            }
            Item::Recall { days } => last(days),
            Item::Reminder { .. } | Item::Question { .. } => (u32::MAX, true),
        }
    }
}

impl Campaign {
    /// A notice for each thing that a player has been told, and that is no longer true.
    pub fn corrections_due(&self) -> Result<Vec<Fault>> {
        let tell = |Due { army, item }| {
            let date = |day| words::date(self.state.theatres[army.0].date_of(day));
            let (what, when) = match item {
                Item::Report { day, corrects: true, .. } => {
                    (format!("the report of {}, which has changed since", date(day)), "")
                }
                Item::Casualties { day, corrects: true, .. } => {
                    (format!("the casualty report of {}, which has changed since", date(day)), "")
                }
                Item::Withdrawal { day } => (
                    format!("the report of {}, which no longer stands", date(day)),
                    "It needs a correction if it comes out otherwise.",
                ),
                Item::Recall { days } => (format!("its orders for {}, which have changed since", date(days[0])), ""),
                _ => return None,
            };
            Some(
                Fault::new(format!("{} was sent {what}", self.state.army_name(army)), when)
                    .with(Remedy::SendCorrection),
            )
        };
        let due = self.mail_due(&Bygone::default())?.into_iter();
        Ok(due.filter(|due| self.state.mailbox(due.army).is_some()).filter_map(tell).collect())
    }

    /// For each army in turn, in the order in which it is to go.
    pub fn mail_due(&self, bygone: &Bygone) -> Result<Vec<Due>> {
        let mut due = self.notes_due();
        for army in self.state.armies() {
            let unsent = |day| Item::Report { day, view: String::new(), corrects: false };
            let reports =
                self.corrections(army, bygone)?.into_iter().chain(self.state.reports_unsent(army).map(unsent));
            due.extend(reports.map(|item| Due { army, item }));
        }
        due.sort_by_cached_key(|due| (due.army, self.state.place_in_order(due)));
        Ok(due)
    }

    /// All that is owed but the full reports. This never needs the past.
    pub fn notes_due(&self) -> Vec<Due> {
        let of_army = |army: ArmyAt| {
            let (had, last) = (self.state.reports_had(army), last_night(&self.state.theatres[army.0]));
            let undone = had.into_iter().filter(move |(day, sent)| *day > last && !sent.is_withdrawn());
            let withdrawals = undone.map(|(day, _)| Item::Withdrawal { day });
            let others = self.state.letters_unanswered(army).chain(self.state.casualties_due(army));
            withdrawals.chain(others).map(move |item| Due { army, item })
        };
        self.state.armies().flat_map(of_army).chain(self.questions_due()).collect()
    }

    fn corrections(&self, army: ArmyAt, bygone: &Bygone) -> Result<Vec<Item>> {
        let (state, present) = (&self.state, &self.state.theatres[army.0]);
        let mut items = Vec::new();
        for (day, sent) in state.reports_had(army) {
            // The last report gains the secret when the campaign ends, which corrects nothing.
            let is_ending = present.ended && day == present.day && sent.true_at < state.postbag.last_ending;
            // Only a step puts it in doubt, so a program that words it otherwise corrects nothing.
            let is_in_doubt = is_ending || sent.is_withdrawn() || state.postbag.revised(army.0, day) > sent.true_at;
            let is_wanted = day == present.day || day + DAYS_REMEMBERED > present.day && state.mailbox(army).is_some();
            if !(is_in_doubt && is_wanted) {
                continue;
            }
            let view = bygone.on(self, (army.0, day), |then| commander::view_hash(state, army.0, then, army.1))?;
            let changed = view.filter(|view| *view != sent.view);
            items.extend(changed.map(|view| Item::Report { day, view, corrects: !is_ending }));
        }
        Ok(items)
    }
}
