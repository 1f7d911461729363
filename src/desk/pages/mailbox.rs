//! The umpire's mailbox, on the Deadlines page: setting up the mail both ways, trying it, and fetching letters.

use serde_json::{Value, json};

use super::{Answer, deadlines::PAGE, papers::password};
use crate::{
    desk::{
        refusal::{Beside, Refusal},
        reply::Said,
        sitting::Sitting,
        visit::Visit,
    },
    fault::Fault,
    office::Fetched,
    post::{
        self, Login, ServerSettings,
        imap::{self, Mailbox},
        providers::{PROVIDERS, Provider},
        smtp,
    },
};

pub fn outlook(sitting: &Sitting) -> Value {
    let (sending, fetching) = (smtp::Settings::kept(sitting.folder()), imap::Settings::kept(sitting.folder()));
    let faults = [sending.as_ref().err(), fetching.as_ref().err()].map(|faults| faults.map(ToString::to_string));
    json!({
        "faults": faults.iter().flatten().collect::<Vec<_>>(),
        "providers": PROVIDERS,
        "smtp": sending.unwrap_or_default(),
        "imap": fetching.unwrap_or_default(),
    })
}

pub fn act(visit: &Visit, sitting: &mut Sitting) -> Answer {
    match visit.action() {
        "try" => try_and_keep(visit, sitting),
        "fetch" => fetch(visit, sitting),
        "stop" => {
            imap::Settings::default().keep(sitting.folder())?;
            Said::new("No more letters are fetched").then(PAGE)
        }
        "forget" => {
            Login::to_the_mail(sitting.folder())?.account().ok().map(|account| account.forget()).transpose()?;
            password::forget(&Login::to_the_mailbox(sitting.folder())?, PAGE)
        }
        _ => Err(Refusal::unknown_action()),
    }
}

/// A mailbox that cannot be read stops the days, so only settings that work are kept.
fn try_and_keep(visit: &Visit, sitting: &Sitting) -> Answer {
    let (sending, fetching) = as_typed(visit)?;
    let (typed, mut said) = (Some(visit.text("password")), Said::new("The mail settings work, and are kept"));
    let server = sending.server_with(typed).beside("smtp")?;
    if let Some(mailbox) = fetching.mailbox(&sending, typed).beside("imap")? {
        mailbox.open().beside("imap")?.close();
        said.lines.push(format!("Letters can be fetched from {}.", fetching.server.as_deref().unwrap_or_default()));
    }
    if let Some(server) = &server {
        let text = "The desk can send this campaign's mail.\n";
        server
            .write_to_the_umpire(&format!("{}: a trial", sitting.name), text, &jiff::Timestamp::now().to_string())
            .beside("smtp")?;
        said.lines.push(format!("A trial mail has gone to {} through {server}.", server.sender().email));
    }
    sending.keep(sitting.folder())?;
    fetching.keep(sitting.folder())?;
    let logins = [
        fetching.server.is_some().then(|| Login::Mailbox(fetching.clone(), sending.clone())),
        server.is_some().then(|| Login::Mail(sending.clone())),
    ];
    for login in logins.into_iter().flatten() {
        said = password::keep_if_asked(visit, || Ok(login), said);
    }
    said.lines.dedup();
    if visit.get("password").is_some() && visit.get("keep").is_none() {
        said.warnings.push(
            "The password is not kept. To run itself, the campaign needs it in the keychain or the environment.".into(),
        );
    }
    said.then(PAGE)
}

/// With no server named, those of the address's provider.
fn as_typed(visit: &Visit) -> Result<(smtp::Settings, imap::Settings), Refusal> {
    let address = post::address(visit.need("from")?).beside("from")?;
    let mut sending = smtp::Settings::typed(["smtp", "from", "smtp_user", "smtp_security"].map(|name| visit.get(name)));
    let mut fetching =
        imap::Settings::typed(["imap", "imap_user", "folder", "imap_security"].map(|name| visit.get(name)));
    if sending.server.is_none() && fetching.server.is_none() {
        let unknown = || Fault::new("the desk does not know your provider's servers", "Give them as its help does.");
        let provider = Provider::of_address(&address).ok_or_else(unknown).beside("imap")?.usable().beside("from")?;
        (sending.server, fetching.server) = (Some(provider.smtp.into()), Some(provider.imap.into()));
    }
    Ok((sending, fetching))
}

fn fetch(visit: &Visit, sitting: &mut Sitting) -> Answer {
    let mailbox = Mailbox::kept(sitting.folder(), Some(visit.text("password")))?.ok_or_else(Mailbox::missing)?;
    let Fetched { letters, faults } = sitting.fetch(&mailbox)?;
    if letters.is_empty() && !faults.is_empty() {
        return Err(faults.into());
    }
    let said = Said::new(if letters.is_empty() { "There are no new letters" } else { "The letters are fetched" })
        .with(letters.iter().map(|letter| sitting.what_became_of(letter)));
    said.despite(&faults).then(PAGE)
}
