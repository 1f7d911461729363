//! The mail that is due: sent by the umpire's mail server, or left as drafts for him to send.

use serde_json::{Value, json};

use super::{file, password};
use crate::{
    campaign::Item,
    desk::{
        draft::{Draft, Fact},
        refusal::{self, Beside, Refusal},
        reply::Said,
        server::Answer,
        sitting::Sitting,
        visit::Visit,
    },
    fault::Fault,
    office::{Carrier, Errand, Fate},
    post::{Due, Login, ServerSettings, smtp::Settings},
    words,
};

/// How many reports, receipts and questions should go before anything else is done. A day that was undone may come out the
/// same, so where it can be played again at once its withdrawal need not go.
pub fn unsent(sitting: &Sitting) -> [usize; 3] {
    let mut counts = [0; 3];
    for Due { army, item } in sitting.mail_due().unwrap_or_default() {
        let kind = match item {
            Item::Withdrawal { .. } if sitting.holdups(army.0).is_empty() => continue,
            Item::Receipt { .. } | Item::Recall { .. } => 1,
            Item::Question { .. } => 2,
            _ => 0,
        };
        counts[kind] += usize::from(sitting.mailbox(army).is_some());
    }
    counts
}

pub fn has_casualties_to_send(sitting: &Sitting) -> bool {
    let can_go = |due: &Due| matches!(due.item, Item::Casualties { .. }) && sitting.mailbox(due.army).is_some();
    sitting.mail_due().unwrap_or_default().iter().any(can_go)
}

fn describe(sitting: &Sitting, due: &Due) -> String {
    format!("{}: {}", sitting.army_name(due.army), due.item.describe(&sitting.theatres[due.army.0]))
}

pub fn outlook(sitting: &Sitting, due: &[Due]) -> Value {
    let row = |due: &Due| json!({ "what": describe(sitting, due), "to": sitting.email(due.army) });
    let kept = Settings::kept(sitting.folder());
    let settings = kept.clone().unwrap_or_default();
    let ready = sitting.drafts_ready();
    let drafts =
        ready.iter().filter_map(|(path, _)| Some((path.file_name()?.to_str()?, file::address(sitting, path)?)));
    json!({
        "has_players": sitting.has_players(),
        "due": due.iter().map(row).collect::<Vec<_>>(),
        "can_go": due.iter().any(|due| sitting.mailbox(due.army).is_some()),
        "has_reminders": ready.iter().any(|(_, due)| matches!(due.item, Item::Reminder { .. })),
        "late": sitting.reminders_due().iter().map(|due| sitting.army_name(due.army)).collect::<Vec<_>>(),
        "drafts": drafts.collect::<Vec<_>>(),
        "outbox": sitting.outbox_folder().display().to_string(),
        "fault": kept.err().map(|faults| faults.to_string()),
        "server": settings.server.unwrap_or_default(),
    })
}

pub fn settings_draft(sitting: &Sitting) -> Draft {
    let Settings { server, from, user, security } = Settings::kept(sitting.folder()).unwrap_or_default();
    let security = security.map(|security| security.name().to_owned());
    let fields = [
        ("server", "Your mail server", server),
        ("from", "Your address", from),
        ("user", "Your login", user),
        ("security", "Security", security),
    ];
    let facts = fields.map(|(field, label, value)| Fact::new(field, label, value.unwrap_or_default()));
    Draft::of(sitting, "mail settings", facts.into()).offered(true)
}

pub fn act(visit: &Visit) -> Answer {
    let mut sitting = visit.change()?;
    if visit.action() == "settings" {
        return keep_settings(&sitting, visit);
    }
    if visit.action() == "forget" {
        return password::forget(&Login::to_the_mail(sitting.folder())?, "/papers");
    }
    let server = || Settings::kept(sitting.folder())?.server_with(Some(visit.text("password"))).beside("server");
    // A page that lists drafts speaks of those. One that lists none speaks of the mails in the reports' own folders.
    let listed: Vec<_> = visit.all("listed").map(|name| sitting.outbox_folder().join(name)).collect();
    let by_hand = if listed.is_empty() { Carrier::ByHand } else { Carrier::TheseByHand(listed) };
    let (errand, carrier) = match visit.action() {
        "send" => (Errand::Send, server()?.into()),
        "remind" => (Errand::Remind, server()?.into()),
        "by-hand" => (Errand::Send, by_hand),
        "reminded" => (Errand::Remind, by_hand),
        _ => return Err(Refusal::unknown_action()),
    };
    let fates = sitting.send(errand, None, &carrier)?;
    let said = outcome(&sitting, &fates, matches!(carrier, Carrier::ByHand | Carrier::TheseByHand(_)));
    password::keep_if_asked(visit, || Login::to_the_mail(sitting.folder()), said).then("/papers")
}

fn outcome(sitting: &Sitting, fates: &[(Due, Fate)], by_hand: bool) -> Said {
    let (mut said, mut sent, mut drafted) = (Said::default(), 0, 0);
    for (due, fate) in fates {
        let what = describe(sitting, due);
        match fate {
            Fate::Sent | Fate::SentByHand => sent += 1,
            Fate::Drafted(_) => drafted += 1,
            Fate::NoAddress => said.warnings.push(format!("{what} has no address to go to. Give one under Players.")),
            Fate::Failed(faults) => said.warnings.extend(faults.0.iter().map(refusal::sentence)),
            Fate::NotTried | Fate::WouldGo => {}
        }
    }
    if drafted > 0 && by_hand {
        said.lines.push(format!("{} recorded as sent.", words::count(sent, "mail is", "mails are")));
        said.warnings.push("What was not among the drafts that you had is not recorded. Send its drafts too.".into());
    }
    said.is_short = sent + drafted < fates.len();
    said.title = match drafted {
        0 => format!("{sent} of {} sent", words::count(fates.len(), "mail", "mails")),
        _ => format!("{} ready to send from your own mail program", words::count(drafted, "draft is", "drafts are")),
    };
    said
}

fn keep_settings(sitting: &Sitting, visit: &Visit) -> Answer {
    // They are no step, so only this tells that another tab has changed them.
    let draft = settings_draft(sitting);
    draft.check(visit)?;
    let settings = Settings::typed(["server", "from", "user", "security"].map(|name| visit.get(name)));
    if settings.server.is_some() && settings.from.is_none() {
        return Err(Fault::new("the mail needs a sender", "Give your own address.")).beside("from");
    }
    settings.server().beside("server")?;
    settings.keep(sitting.folder())?;
    draft.spend(visit);
    Said::new("The mail settings are kept").then("/papers")
}
