//! Writing the mail that is due, and getting it out: by a server, as drafts, or by the umpire's own hand.

use std::{collections::BTreeSet, path::PathBuf};

use super::{
    Due,
    smtp::{Failure, Server},
};
use crate::{
    campaign::Campaign,
    fault::{Fault, Faults, Result},
    files::Source,
    journal::{ArmyAt, Item, KeptReceipt, Posted, Step},
    reports::{commander, mail::Mail, paper},
    words,
};

const ID_DIGITS: usize = 32;

pub enum Carrier<'a> {
    Server(&'a Server),
    /// Nothing goes and nothing is recorded.
    Drafts,
    /// The umpire has mailed the drafts himself.
    ByHand,
    /// Not even a draft is written.
    DryRun,
}

#[derive(Debug)]
pub enum Fate {
    Sent,
    Drafted(PathBuf),
    SentByHand,
    WouldGo,
    NoAddress,
    Failed(Faults),
    /// The server had failed already.
    NotTried,
}

impl Campaign {
    /// Each mail is in the journal before the next is tried, so after a failure the same call sends only the rest.
    pub fn dispatch(&mut self, due: Vec<Due>, carrier: &Carrier) -> Vec<(Due, Fate)> {
        self.in_one_go(|campaign| campaign.carry(due, carrier))
    }

    fn carry(&mut self, due: Vec<Due>, carrier: &Carrier) -> Vec<(Due, Fate)> {
        let mut is_broken = false;
        let mut carry = |due: &Due| match (carrier, self.mailbox(due.army)) {
            _ if is_broken => Ok(Fate::NotTried),
            (Carrier::ByHand, _) => {
                let draft = self.compose(due)?.draft();
                self.record_mail(due, &draft, true).map(|()| Fate::SentByHand)
            }
            (_, None) => Ok(Fate::NoAddress),
            (Carrier::DryRun, _) => Ok(Fate::WouldGo),
            (Carrier::Drafts, _) => self.draft(due).map(Fate::Drafted),
            (Carrier::Server(server), Some(to)) => {
                let mail = self.compose(due)?;
                match server.send(&mail, &to.email, &self.mail_id(due, &mail)) {
                    // What cannot be recorded would go again next time, so no more is sent.
                    Ok(bytes) => {
                        self.record_mail(due, &bytes, false).map(|()| Fate::Sent).inspect_err(|_| is_broken = true)
                    }
                    Err(Failure::ThisMail(fault)) => Err(fault.into()),
                    Err(Failure::Server(fault)) => {
                        is_broken = true;
                        Err(fault.into())
                    }
                }
            }
        };
        let fates = due.into_iter().map(|due| (carry(&due).unwrap_or_else(Fate::Failed), due));
        fates.map(|(fate, due)| (due, fate)).collect()
    }

    pub(super) fn draft(&self, due: &Due) -> Result<PathBuf> {
        let path = self.draft_path(due);
        paper::write(&path, self.compose(due)?.draft())?;
        Ok(path)
    }

    fn draft_path(&self, due: &Due) -> PathBuf {
        let name = match due.item {
            Item::Report { day, corrects: false, .. } => format!("report-{day:03}"),
            Item::Report { day, .. } | Item::Withdrawal { day } => format!("correction-{day:03}"),
            Item::Receipt { number } => format!("receipt-{number}"),
            Item::Reminder { .. } => "reminder".into(),
            Item::Question { letter } => return self.question_path(due.army, letter),
        };
        self.outbox(due.army, &name)
    }

    /// Clears the outbox of drafts that are no longer due, so that the umpire can mail all that he finds there.
    pub fn tidy_outbox(&self, due: &[Due]) -> Result<()> {
        let unasked: Vec<_> = self.reminders_due().into_iter().chain(self.questions_ready()).collect();
        let wanted: BTreeSet<_> = due.iter().chain(&unasked).map(|due| self.draft_path(due)).collect();
        let drafts = std::fs::read_dir(self.outbox_folder()).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut stale =
            drafts.filter(|path| path.extension().is_some_and(|ending| ending == "eml") && !wanted.contains(path));
        stale.try_for_each(|path| paper::remove(&path))?;
        // The path of a question passes from one letter to another.
        self.questions_ready().try_for_each(|due| self.draft(&due).map(drop))
    }

    fn record_mail(&mut self, due: &Due, bytes: &[u8], by_hand: bool) -> Result<()> {
        let draft = self.draft_path(due);
        self.archive("sent", &draft.file_name().unwrap_or_default().to_string_lossy(), bytes)?;
        let to = self.mailbox(due.army).map(|mailbox| mailbox.email);
        self.commit(Step::Posted(Posted { army: due.army, what: due.item.clone(), to, by_hand }), Vec::new())?;
        // The mail has gone, whether or not its draft can be cleared away.
        let _ = paper::remove(&draft);
        Ok(())
    }

    /// The same for a mail that is tried again, and made of nothing that its reader may not know.
    fn mail_id(&self, due: &Due, mail: &Mail) -> String {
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
            Item::Question { letter } if let Ok(held) = self.held(letter) => format!("{id}.{}", held.reference()),
            _ => id.to_owned(),
        }
    }

    fn compose(&self, due: &Due) -> Result<Mail> {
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
                let kept = self.unsent_receipts(army).rfind(|kept| kept.number == number);
                self.receipt_mail(army, kept.ok_or_else(|| Fault::new("the receipt is no longer due", "Send again."))?)?
            }
            Item::Reminder { day } => {
                self.mail_to(army, &format!("orders wanted for {}", date(day)), self.reminder(army, day))
            }
            Item::Question { letter } => self.question_mail(army, self.held(letter)?),
        })
    }

    pub(super) fn mail_to(&self, army: ArmyAt, subject: &str, text: String) -> Mail {
        let subject = format!("{}: {subject}", self.army_name(army));
        Mail { to: self.mailbox(army).into_iter().collect(), subject, text, ..Mail::default() }
    }

    fn receipt_mail(&self, army: ArmyAt, kept: &KeptReceipt) -> Result<Mail> {
        let receipt = Source::read(&self.folder.join(&kept.text))?.text()?;
        let text =
            format!("{receipt}\nIf this is not what you meant, or you did not send it, answer this mail at once.\n");
        Ok(Mail { in_reply_to: kept.in_reply_to.clone(), ..self.mail_to(army, &kept.subject, text) })
    }

    fn reminder(&self, (index, army): ArmyAt, day: u32) -> String {
        let theatre = &self.state.theatres[index];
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
