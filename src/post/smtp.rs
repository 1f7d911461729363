//! The umpire's mail server. Its password comes from the environment and is never stored.

use std::{env, fmt, net::IpAddr, path::Path, time::Duration};

use lettre::{
    SmtpTransport, Transport,
    address::Envelope,
    transport::smtp::{
        self,
        authentication::Credentials,
        client::{Tls, TlsParameters},
    },
};

use crate::{
    disk,
    fault::{Fault, Remedy, Result},
    files::{
        Source, typed,
        yaml::{self, Document},
    },
    reports::mail::{Mail, Mailbox, Postmark},
};

pub const SETTINGS_FILE: &str = "mail.yaml";
pub const PASSWORD: &str = "MARCHTABLE_SMTP_PASSWORD";
const PATIENCE: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Security {
    /// Encrypted after a greeting, usually on port 587
    Starttls,
    /// Encrypted from the start, usually on port 465
    Tls,
    /// Not encrypted: anyone on the way can read the mail and the password
    None,
}

impl Security {
    const NAMES: [(&str, Self); 3] = [("starttls", Self::Starttls), ("tls", Self::Tls), ("none", Self::None)];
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
        let security = Security::NAMES.iter().find(|(_, own)| Some(*own) == self.security).map(|(name, _)| *name);
        let fields = [
            ("server", self.server.as_deref()),
            ("from", self.from.as_deref()),
            ("user", self.user.as_deref()),
            ("security", security),
        ];
        let lines = fields.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", yaml::scalar(value?))));
        let text = format!(
            "# The password is never kept here. Set {PASSWORD} before you send.\n{}",
            lines.collect::<String>()
        );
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
        let (host, port, security) = endpoint(typed_server, self.security)?;
        let from = self.sender()?;
        let mut builder = SmtpTransport::builder_dangerous(host).port(port).timeout(Some(PATIENCE));
        if security != Security::None {
            let tls = TlsParameters::new(host.to_owned()).map_err(|error| {
                Fault::new(format!("TLS cannot be set up for {host}: {error}"), "Check the server's name.")
            })?;
            builder = builder.tls(if security == Security::Tls { Tls::Wrapper(tls) } else { Tls::Required(tls) });
        }
        let password =
            [password.map(str::to_owned), env::var(PASSWORD).ok()].into_iter().flatten().find(|word| !word.is_empty());
        let lacks_password = self.user.is_some() && password.is_none();
        if let Some(password) = password {
            builder = builder.credentials(Credentials::new(self.user.clone().unwrap_or(from.email.clone()), password));
        }
        Ok(Some(Server { name: typed_server.clone(), from, lacks_password, transport: builder.build() }))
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
    let wrong = || {
        Fault::new(format!("{server} is not a server's name"), "Write it as smtp.example.org, or smtp.example.org:587.")
    };
    let (host, port) = match server.rsplit_once(':').filter(|_| server.parse::<IpAddr>().is_err()) {
        Some((host, port)) => (host.trim_matches(['[', ']']), Some(port.parse::<u16>().map_err(|_| wrong())?)),
        None => (server, None),
    };
    if host.is_empty() || host.contains(['/', '@', ' ']) {
        return Err(wrong());
    }
    let is_here = host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
    let security = security.unwrap_or(match port {
        Some(smtp::SUBMISSIONS_PORT) => Security::Tls,
        _ if is_here => Security::None,
        _ => Security::Starttls,
    });
    let usual = match security {
        Security::Tls => smtp::SUBMISSIONS_PORT,
        Security::Starttls => smtp::SUBMISSION_PORT,
        Security::None => smtp::SMTP_PORT,
    };
    Ok((host, port.unwrap_or(usual), security))
}

pub struct Server {
    name: String,
    from: Mailbox,
    lacks_password: bool,
    transport: SmtpTransport,
}

/// Why a mail did not go.
pub enum Failure {
    /// The others may still go.
    ThisMail(Fault),
    /// No other mail would go either.
    Server(Fault),
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl Server {
    /// Gives the bytes that went. `id` makes the Message-ID, by which a mail program knows a second copy.
    pub fn send(&self, mail: &Mail, to: &str, id: &str) -> Result<Vec<u8>, Failure> {
        if self.lacks_password {
            return Err(Failure::Server(Fault::remedied(
                format!("there is no password for {self}"),
                Remedy::GivePassword,
            )));
        }
        let addresses = self.from.email.parse().ok().zip(to.parse().ok());
        let envelope = addresses.and_then(|(from, to)| Envelope::new(Some(from), vec![to]).ok());
        let envelope = envelope.ok_or_else(|| {
            Failure::ThisMail(Fault::new(format!("{to} is not an address"), CHECK_ADDRESS).with(Remedy::SeePlayers))
        })?;
        let domain =
            self.from.email.rsplit('@').next().filter(|domain| domain.is_ascii()).unwrap_or("marchtable.invalid");
        let postmark = Postmark {
            from: self.from.clone(),
            date: chrono::Utc::now().timestamp(),
            message_id: format!("{id}@{domain}"),
        };
        let bytes = mail.postmarked(&postmark);
        self.transport.send_raw(&envelope, &bytes).map(|_| bytes).map_err(|error| self.failure(to, &error))
    }

    fn failure(&self, to: &str, error: &smtp::Error) -> Failure {
        let why = typed::one_line(&error.to_string());
        let fault = |cause: &str, cure: &str| Fault::new(format!("{self} {cause}: {why}"), cure);
        match error.status().map(u16::from) {
            Some(454 | 530 | 534 | 535 | 538) => Failure::Server(
                fault("refused the login", "Many providers want an app password, and not your usual one.")
                    .with(Remedy::CheckLogin),
            ),
            Some(421) => Failure::Server(fault("is not taking mail now", "Send again later.")),
            Some(..500) => Failure::ThisMail(fault(&format!("put off the mail to {to}"), "Send again later.")),
            Some(_) => {
                Failure::ThisMail(fault(&format!("refused the mail to {to}"), CHECK_ADDRESS).with(Remedy::SeePlayers))
            }
            None if error.is_tls() || why.contains("STARTTLS") || why.contains("certificate") => {
                Failure::Server(fault("could not be reached securely", "").with(Remedy::CheckSecurity))
            }
            None => Failure::Server(fault(
                "could not be reached, or broke off",
                "Check the server's name and your connection, and send again. What has gone will not go twice.",
            )),
        }
    }
}

const CHECK_ADDRESS: &str = "Check the address, and send again.";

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
    fn a_new_server_does_not_inherit_plain_text() {
        let kept = Settings { server: Some("old".into()), security: Some(Security::None), ..Settings::default() };
        assert_eq!(Settings { server: Some("new".into()), ..Settings::default() }.or(kept).security, None);
    }
}
