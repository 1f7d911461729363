//! Casualty reports as owed mail. Once night has fallen none is owed, since the full report takes its place.

use std::collections::BTreeMap;

use super::{due::last_night, outgoing::no_longer_due};
use crate::{
    campaign::{ArmyAt, Campaign, Item, SentReport, State},
    fault::Result,
    reports::{
        commander::casualties::{self, CasualtyReport},
        mail::Mail,
    },
    words,
};

/// Whether each battle that it told of is among those with these hashes.
pub(super) fn still_holds(sent: &SentReport, battles: &str) -> bool {
    sent.view.split_whitespace().all(|told| battles.contains(told))
}

impl State {
    /// Those that its present player has had, and that no full report has followed.
    pub(super) fn casualties_had(&self, army: ArmyAt) -> BTreeMap<u32, &SentReport> {
        self.had(army, self.postbag.of(army).map(|own| &own.casualties))
    }

    pub(super) fn casualties_due(&self, army: ArmyAt) -> Vec<Item> {
        let (theatre, had) = (&self.theatres[army.0], self.casualties_had(army));
        let mut views: BTreeMap<_, _> =
            had.range(last_night(theatre) + 1..).map(|(&day, _)| (day, String::new())).collect();
        if !theatre.today.night_fell {
            views.insert(theatre.day, casualties::ahead_of_night(self, army));
        }
        let owed = |(day, view): (u32, String)| {
            let sent = had.get(&day);
            let is_news = view != sent.map_or("", |sent| &sent.view);
            is_news.then(|| Item::Casualties {
                day,
                corrects: sent.is_some_and(|sent| !still_holds(sent, &view)),
                view,
            })
        };
        views.into_iter().filter_map(owed).collect()
    }
}

impl Campaign {
    pub(super) fn casualties_mail(&self, army: ArmyAt, day: u32, view: &str, corrects: bool) -> Result<Mail> {
        let date = words::date(self.state.theatres[army.0].date_of(day));
        if view.is_empty() {
            let text = format!(
                "The umpire has taken back the result in your casualty report of {date}. Please set that report aside.\n"
            );
            return Ok(self.mail_to(army, &format!("correction: the casualty report of {date} is withdrawn"), text));
        }
        let is_so = casualties::ahead_of_night(&self.state, army) == view;
        let report = CasualtyReport::of(&self.state, army).filter(|_| is_so).ok_or_else(no_longer_due)?;
        let mail = Mail { to: self.state.mailbox(army).into_iter().collect(), ..report.mail(&self.templates())? };
        if !corrects {
            return Ok(mail);
        }
        let changes = self.what_changed(army, self.state.casualties_had(army).get(&day).copied(), &mail.text);
        let notice = format!(
            "CORRECTION. The umpire has changed the casualty report of {date}. This one replaces the one that you had.\n\n{changes}"
        );
        Ok(Mail { subject: format!("Correction: {}", mail.subject), ..mail }.under_notice(&notice))
    }
}
