//! The umpire's mailbox. Its password is typed, or comes from the environment or the keychain.

mod bookmark;
mod session;

use std::path::Path;

use serde::Serialize;

pub use self::{
    bookmark::Bookmark,
    session::{Label, Session},
};
use super::{
    Security, ServerSettings,
    keychain::{self, Account},
    providers::Provider,
    settings, smtp,
};
use crate::{
    fault::{Fault, Remedy, Result},
    files::typed,
};

pub const PASSWORD: &str = "MARCHTABLE_IMAP_PASSWORD";

const PLAIN_PORT: u16 = 143;
const TLS_PORT: u16 = 993;

/// As far as they have been given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Settings {
    /// `imap.example.org`, or with a port, `imap.example.org:143`.
    pub server: Option<String>,
    /// The login, if it is not that of the server that sends.
    pub user: Option<String>,
    pub folder: Option<String>,
    pub security: Option<Security>,
}

/// All that is needed to open it. Nothing is opened yet.
pub struct Mailbox {
    /// As it was typed.
    name: String,
    host: String,
    port: u16,
    security: Security,
    user: String,
    folder: String,
    password: Option<String>,
    /// The umpire's own.
    pub addresses: Vec<String>,
}

impl ServerSettings for Settings {
    const FILE: &str = "mailbox.yaml";
    const CALLED: &str = "the mailbox's settings";
    const KEYS: [&str; 3] = ["server", "user", "folder"];

    fn parts(&mut self) -> ([&mut Option<String>; 3], &mut Option<Security>) {
        ([&mut self.server, &mut self.user, &mut self.folder], &mut self.security)
    }
}

impl Settings {
    /// None if no server is named. A `password` that has been typed takes the place of the environment's.
    pub fn mailbox(&self, sending: &smtp::Settings, password: Option<&str>) -> Result<Option<Mailbox>, Fault> {
        let Some(name) = &self.server else { return Ok(None) };
        let (host, port) = settings::host_and_port(name, "imap.example.org, or imap.example.org:993")?;
        Provider::of_imap_server(host).map(Provider::usable).transpose()?;
        let security = self.security.unwrap_or(match port {
            Some(TLS_PORT) => Security::Tls,
            _ if settings::is_here(host) => Security::None,
            Some(PLAIN_PORT) => Security::Starttls,
            _ => Security::Tls,
        });
        let own = [&sending.from, &sending.user, &self.user].into_iter().flatten();
        let addresses: Vec<_> = own.filter_map(|text| typed::email(text)).collect();
        let user = self.user.as_ref().or(sending.user.as_ref()).or(addresses.first());
        Ok(Some(Mailbox {
            name: name.clone(),
            host: host.to_lowercase(),
            port: port.unwrap_or(if security == Security::Tls { TLS_PORT } else { PLAIN_PORT }),
            security,
            user: user.ok_or_else(|| Fault::remedied("the mailbox needs a login", Remedy::GiveMailboxLogin))?.clone(),
            folder: self.folder.clone().unwrap_or("INBOX".into()),
            password: keychain::given(password, PASSWORD).or_else(|| keychain::given(None, smtp::PASSWORD)),
            addresses,
        }))
    }
}

impl Mailbox {
    /// None if none is set up.
    pub fn kept(campaign: &Path, password: Option<&str>) -> Result<Option<Self>> {
        Ok(Settings::kept(campaign)?.mailbox(&smtp::Settings::kept(campaign)?, password)?)
    }

    pub fn missing() -> Fault {
        Fault::remedied("no mailbox is set up", Remedy::SetUpTheMailbox)
    }

    pub fn account(&self) -> Account {
        settings::account(&self.user, &self.host, self.port, self.security)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mailbox_is_encrypted_unless_it_is_on_this_computer() {
        let sending = smtp::Settings { from: Some("U <u@example.org>".into()), ..smtp::Settings::default() };
        let chosen = |server: &str| {
            let mailbox = Settings { server: Some(server.into()), ..Settings::default() }.mailbox(&sending, None);
            mailbox.map(|mailbox| mailbox.map(|it| (it.port, it.security, it.user)).unwrap())
        };
        assert_eq!(chosen("imap.example.org"), Ok((993, Security::Tls, "u@example.org".into())));
        assert_eq!(chosen("imap.example.org:143").unwrap().1, Security::Starttls);
        assert_eq!(chosen("localhost.example.org:1143").unwrap().1, Security::Tls);
        assert_eq!(chosen("127.0.0.1:1143").unwrap().1, Security::None);
        assert!(chosen("Outlook.office365.com:993").unwrap_err().cure.starts_with("No password will do"));
    }
}
