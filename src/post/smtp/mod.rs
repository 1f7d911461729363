//! The umpire's mail server. Its password is typed, or comes from the environment or the keychain.

mod refusal;
mod server;

use lettre::transport::smtp;
use serde::Serialize;

pub use self::{refusal::Failure, server::Server};
use super::{
    Security, ServerSettings, keychain,
    settings::{host_and_port, is_here},
};
use crate::{
    fault::{Fault, Remedy},
    files::typed,
    reports::mail::Mailbox,
};

pub const PASSWORD: &str = "MARCHTABLE_SMTP_PASSWORD";

/// As far as they have been given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Settings {
    /// `smtp.example.org`, or with a port, `smtp.example.org:465`.
    pub server: Option<String>,
    /// `umpire@example.org`, or `The Umpire <umpire@example.org>`.
    pub from: Option<String>,
    /// The login, if it is not the address.
    pub user: Option<String>,
    pub security: Option<Security>,
}

impl ServerSettings for Settings {
    const FILE: &str = "mail.yaml";
    const CALLED: &str = "the mail settings";
    const KEYS: [&str; 3] = ["server", "from", "user"];

    fn parts(&mut self) -> ([&mut Option<String>; 3], &mut Option<Security>) {
        ([&mut self.server, &mut self.from, &mut self.user], &mut self.security)
    }
}

impl Settings {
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
