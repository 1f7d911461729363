//! The mail that is due: its words, its id, and the place of its draft.

use std::path::PathBuf;

use super::Due;
use crate::{
    campaign::{ArmyAt, Campaign, Item, KeptReceipt},
    fault::{Fault, Result},
    files::Source,
    reports::{commander, mail::Mail},
    words,
};

const ID_DIGITS: usize = 32;

impl Campaign {
    pub fn draft_path(&self, due: &Due) -> PathBuf {
        let name = match due.item {
            Item::Report { day, corrects: false, .. } => format!("report-{day:03}"),
            Item::Report { day, .. } | Item::Withdrawal { day } => format!("correction-{day:03}"),
            Item::Receipt { number } => format!("receipt-{number}"),
            Item::Reminder { .. } => "reminder".into(),
            Item::Question { letter } => return self.question_path(due.army, letter),
        };
        self.outbox(due.army, &name)
    }

    /// The same for a mail that is tried again, and made of nothing that its reader may not know.
    pub fn mail_id(&self, due: &Due, mail: &Mail) -> String {
        let mut hasher = blake3::Hasher::new();
        hasher.update(self.state.commitment.hash.as_bytes()).update(&mail.draft());
        if let Item::Report { day, .. } = due.item {
            // A correction may restore the words of an earlier one.
            let last = self.state.postbag.of(due.army).and_then(|own| own.reports.get(&day));
            hasher.update(last.map_or("", |sent| &sent.view).as_bytes());
        }
        if matches!(due.item, Item::Reminder { .. } | Item::Withdrawal { .. }) {
            // These may rightly go twice with the same words.
            hasher.update(&chrono::Utc::now().timestamp().to_le_bytes());
        }
        let id = &hasher.finalize().to_hex()[..ID_DIGITS];
        // An answer is known by this even if its subject has been changed.
        match due.item {
            Item::Question { letter } if let Ok(held) = self.state.held(letter) => format!("{id}.{}", held.reference()),
            _ => id.to_owned(),
        }
    }

    pub fn compose(&self, due: &Due) -> Result<Mail> {
        let (army, theatre) = (due.army, &self.state.theatres[due.army.0]);
        let date = |day| words::date(theatre.date_of(day));
        Ok(match due.item {
            Item::Report { day, corrects, .. } => {
                let mail = commander::mail(self, army.0, army.1, day)?;
                if corrects { as_correction(mail, &date(day), day < theatre.day) } else { mail }
            }
            Item::Withdrawal { day } => self.mail_to(
                army,
                &format!("correction: the report of {} is withdrawn", date(day)),
                format!(
                    "The umpire has taken back the events of {}. Please set its report aside: a new one will follow.\n",
                    date(day)
                ),
            ),
            Item::Receipt { number } => {
                let kept = self.state.unsent_receipts(army).rfind(|kept| kept.number == number);
                self.receipt_mail(army, kept.ok_or_else(|| Fault::new("the receipt is no longer due", "Send again."))?)?
            }
            Item::Reminder { day } => {
                self.mail_to(army, &format!("orders wanted for {}", date(day)), self.reminder(army, day))
            }
            Item::Question { letter } => self.question_mail(army, self.state.held(letter)?),
        })
    }

    pub(super) fn mail_to(&self, army: ArmyAt, subject: &str, text: String) -> Mail {
        let subject = format!("{}: {subject}", self.state.army_name(army));
        Mail { to: self.state.mailbox(army).into_iter().collect(), subject, text, ..Mail::default() }
    }

    fn receipt_mail(&self, army: ArmyAt, kept: &KeptReceipt) -> Result<Mail> {
        let receipt = Source::read(&self.folder.join(&kept.text))?.text()?;
        let text =
            format!("{receipt}\nIf this is not what you meant, or you did not send it, answer this mail at once.\n");
        Ok(Mail { in_reply_to: kept.in_reply_to.clone(), ..self.mail_to(army, &kept.subject, text) })
    }

    fn reminder(&self, (index, army): ArmyAt, day: u32) -> String {
        let theatre = &self.state.known((index, army));
        let (name, date) = (&theatre[army].name, words::date(theatre.date_of(day)));
        let form = super::plans(theatre, army, day).into_iter().map(|plan| format!("{}: {}", plan.name, plan.order));
        format!(
            "The campaign is waiting for your orders for {date}.\n\nThese are the orders that stand. Answer \"no change\", \
             or copy them to the top of your answer and change them there.\n\nOrders for {name}, {date}\n{}\n",
            words::join(form, "\n")
        )
    }
}

fn as_correction(mail: Mail, date: &str, is_old: bool) -> Mail {
    let form =
        if is_old { " Its order form is for a day that has been played: use that of the latest report." } else { "" };
    let notice = format!(
        "CORRECTION. The umpire has changed the report of {date}. This one replaces the one that you had.{form}"
    );
    let html = mail.html.map(|mut html| {
        let body = html.find("<body").and_then(|tag| Some(tag + html[tag..].find('>')? + 1));
        html.insert_str(body.unwrap_or(0), &format!("<p style=\"border:2px solid;padding:0.6em\"><b>{notice}</b></p>"));
        html
    });
    Mail { subject: format!("Correction: {}", mail.subject), text: format!("{notice}\n\n{}", mail.text), html, ..mail }
}
