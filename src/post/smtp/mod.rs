//! The umpire's mail server. Its password is typed, or comes from the environment or the keychain.

mod refusal;
mod server;

use std::{net::IpAddr, path::Path};

use lettre::transport::smtp;

pub use self::{refusal::Failure, server::Server};
use super::keychain;
use crate::{
    disk,
    fault::{Fault, Remedy, Result},
    files::{
        Source, typed,
        yaml::{self, Document},
    },
    reports::mail::Mailbox,
};

pub const SETTINGS_FILE: &str = "mail.yaml";
pub const PASSWORD: &str = "MARCHTABLE_SMTP_PASSWORD";

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Security {
    /// Encrypted after a greeting, usually on port 587 to send and 143 to fetch
    Starttls,
    /// Encrypted from the start, usually on port 465 to send and 993 to fetch
    Tls,
    /// Not encrypted: anyone on the way can read the mail and the password
    None,
}

impl Security {
    pub const NAMES: [(&str, Self); 3] = [("starttls", Self::Starttls), ("tls", Self::Tls), ("none", Self::None)];

    pub fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(_, own)| *own == self).map_or("", |(name, _)| name)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.into_iter().find(|(own, _)| *own == name).map(|(_, security)| security)
    }
}

/// As far as they have been given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// `smtp.example.org`, or with a port, `smtp.example.org:465`.
    pub server: Option<String>,
    /// `umpire@example.org`, or `The Umpire <umpire@example.org>`.
    pub from: Option<String>,
    /// The login, if it is not the address.
    pub user: Option<String>,
    pub security: Option<Security>,
}

impl Settings {
    /// Those kept in the campaign folder, if any are.
    pub fn kept(folder: &Path) -> Result<Self> {
        let path = folder.join(SETTINGS_FILE);
        if !path.exists() {
            return Ok(Self::default());
        }
        let document = Document::parse(&Source::read(&path)?)?;
        let settings =
            document.root().fields("the mail settings", &["server", "from", "user", "security"]).and_then(|fields| {
                let text = |key| fields.maybe(key, |field| field.name());
                let (server, from, user) = (text("server"), text("from"), text("user"));
                let security = fields.maybe("security", |field| field.choice(&Security::NAMES));
                Some(Self { server: server?, from: from?, user: user?, security: security? })
            });
        document.finish(settings)
    }

    pub fn keep(&self, folder: &Path) -> Result<()> {
        let fields = [
            ("server", self.server.as_deref()),
            ("from", self.from.as_deref()),
            ("user", self.user.as_deref()),
            ("security", self.security.map(Security::name)),
        ];
        let lines: String =
            fields.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", yaml::scalar(value?)))).collect();
        let text = format!("# The password is never kept here.\n{}", if lines.is_empty() { "{}\n" } else { &lines });
        Ok(disk::keep(&folder.join(SETTINGS_FILE), text.as_bytes())?)
    }

    /// These, and the kept ones where these are silent. Another server does not inherit the old one's want of TLS.
    pub fn or(self, kept: Self) -> Self {
        let same_server = self.server.is_none() || self.server == kept.server;
        Self {
            server: self.server.or(kept.server),
            from: self.from.or(kept.from),
            user: self.user.or(kept.user),
            security: self.security.or(kept.security.filter(|_| same_server)),
        }
    }

    /// None if no server is set up. Nothing is opened yet.
    pub fn server(&self) -> Result<Option<Server>, Fault> {
        self.server_with(None)
    }

    /// With a password that has been typed, in place of the environment's.
    pub fn server_with(&self, password: Option<&str>) -> Result<Option<Server>, Fault> {
        let Some(typed_server) = &self.server else { return Ok(None) };
        let endpoint = endpoint(typed_server, self.security)?;
        let password = keychain::given(password, PASSWORD);
        Ok(Some(Server::new(typed_server, endpoint, self.sender()?, self.user.clone(), password)))
    }

    fn sender(&self) -> Result<Mailbox, Fault> {
        let typed_from = self.from.as_ref().or(self.user.as_ref().filter(|user| user.contains('@')));
        let typed_from = typed_from.ok_or_else(|| Fault::remedied("the mail needs a sender", Remedy::GiveSender))?;
        let email = typed::email(typed_from)
            .ok_or_else(|| Fault::remedied(format!("{typed_from} is not an address"), Remedy::GiveSender))?;
        let name = typed_from.split_once('<').map(|(name, _)| name.trim().trim_matches('"').to_owned());
        Ok(Mailbox { name: name.filter(|name| !name.is_empty()), email })
    }
}

pub(super) fn host_and_port<'a>(server: &'a str, examples: &str) -> Result<(&'a str, Option<u16>), Fault> {
    let wrong = || Fault::new(format!("{server} is not a server's name"), format!("Write it as {examples}."));
    let (host, port) = match server.rsplit_once(':').filter(|_| server.parse::<IpAddr>().is_err()) {
        Some((host, port)) => (host.trim_matches(['[', ']']), Some(port.parse::<u16>().map_err(|_| wrong())?)),
        None => (server, None),
    };
    if host.is_empty() || host.contains(['/', '@', ' ']) {
        return Err(wrong());
    }
    Ok((host, port))
}

pub(super) fn is_here(host: &str) -> bool {
    host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

/// Mail goes unencrypted only if that is asked for, or if it never leaves this computer.
fn endpoint(server: &str, security: Option<Security>) -> Result<(&str, u16, Security), Fault> {
    let (host, port) = host_and_port(server, "smtp.example.org, or smtp.example.org:587")?;
    let security = security.unwrap_or(match port {
        Some(smtp::SUBMISSIONS_PORT) => Security::Tls,
        _ if is_here(host) => Security::None,
        _ => Security::Starttls,
    });
    let usual = match security {
        Security::Tls => smtp::SUBMISSIONS_PORT,
        Security::Starttls => smtp::SUBMISSION_PORT,
        Security::None => smtp::SMTP_PORT,
    };
    Ok((host, port.unwrap_or(usual), security))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mail_is_encrypted_unless_it_stays_on_this_computer() {
        let chosen = |server| endpoint(server, None).unwrap();
        assert_eq!(chosen("smtp.example.org"), ("smtp.example.org", 587, Security::Starttls));
        assert_eq!(chosen("smtp.example.org:25"), ("smtp.example.org", 25, Security::Starttls));
        assert_eq!(chosen("smtp.example.org:465"), ("smtp.example.org", 465, Security::Tls));
        assert_eq!(chosen("localhost.example.org").2, Security::Starttls);
        assert_eq!(chosen("[::1]:2525"), ("::1", 2525, Security::None));
        assert!(endpoint("smtp://example.org", None).is_err());
    }

    #[test]
    fn settings_that_are_all_left_blank_can_be_read_again() {
        let folder = tempfile::tempdir().unwrap();
        Settings::default().keep(folder.path()).unwrap();
        assert_eq!(Settings::kept(folder.path()), Ok(Settings::default()));
    }

    #[test]
    fn a_new_server_does_not_inherit_plain_text() {
        let kept = Settings { server: Some("old".into()), security: Some(Security::None), ..Settings::default() };
        assert_eq!(Settings { server: Some("new".into()), ..Settings::default() }.or(kept).security, None);
    }
}
