//! The settings of a mail server, in the campaign folder. No password is among them.

use std::{net::IpAddr, path::Path};

use serde::Serialize;

use super::keychain::Account;
use crate::{
    disk,
    fault::{Fault, Result},
    files::{
        Source,
        yaml::{self, Document, Fields},
    },
    words::named,
};

named! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
    #[serde(rename_all = "lowercase")]
    pub enum Security {
        /// Encrypted after a greeting, usually on port 587 to send and 143 to fetch
        Starttls = "starttls",
        /// Encrypted from the start, usually on port 465 to send and 993 to fetch
        Tls = "tls",
        /// Not encrypted: anyone on the way can read the mail and the password
        None = "none",
    }
}

/// Those for sending, or for fetching.
pub trait ServerSettings: Clone + Default {
    const FILE: &str;
    /// As a fault speaks of them.
    const CALLED: &str;
    /// The server's is first.
    const KEYS: [&str; 3];

    /// A text for each of the keys.
    fn parts(&mut self) -> ([&mut Option<String>; 3], &mut Option<Security>);

    /// Those kept in the campaign folder, if any are.
    fn kept(campaign: &Path) -> Result<Self> {
        let [server, second, third] = Self::KEYS;
        let kept = read(&campaign.join(Self::FILE), Self::CALLED, &[server, second, third, "security"], |fields| {
            let given = Self::KEYS.map(|key| fields.maybe(key, |field| field.name()));
            let mut settings = Self::default();
            let (texts, security) = settings.parts();
            *security = fields.maybe("security", |field| field.choice(&Security::NAMES))?;
            for (text, given) in texts.into_iter().zip(given) {
                *text = given?;
            }
            Some(settings)
        });
        kept.map(Option::unwrap_or_default)
    }

    fn keep(&self, campaign: &Path) -> Result<()> {
        let mut settings = self.clone();
        let (texts, security) = settings.parts();
        let texts = Self::KEYS.into_iter().zip(texts.map(|text| text.as_deref()));
        let all = texts.chain([("security", security.map(Security::name))]);
        let lines: String = all.filter_map(|(key, value)| Some(format!("{key}: {}\n", yaml::scalar(value?)))).collect();
        let text = format!("# The password is never kept here.\n{}", if lines.is_empty() { "{}\n" } else { &lines });
        Ok(disk::keep(&campaign.join(Self::FILE), text.as_bytes())?)
    }

    /// From a form, which has a field for each of the keys and then one for the security.
    fn typed([texts @ .., security]: [Option<&str>; 4]) -> Self {
        let mut settings = Self::default();
        let (own, own_security) = settings.parts();
        own.into_iter().zip(texts).for_each(|(own, text)| *own = text.map(str::to_owned));
        *own_security = security.and_then(Security::named);
        settings
    }

    /// These, and the kept ones where these are silent. Another server does not inherit the old one's want of TLS.
    fn or(mut self, mut kept: Self) -> Self {
        let ((texts, security), (old, old_security)) = (self.parts(), kept.parts());
        let same_server = texts[0].is_none() || texts[0] == old[0];
        *security = security.or(old_security.filter(|_| same_server));
        for (text, old) in texts.into_iter().zip(old) {
            *text = text.take().or(old.take());
        }
        self
    }
}

/// None if there is no such file.
pub(super) fn read<T>(
    path: &Path,
    called: &'static str,
    keys: &[&'static str],
    read: impl FnOnce(Fields<'_>) -> Option<T>,
) -> Result<Option<T>> {
    if !path.exists() {
        return Ok(None);
    }
    let document = Document::parse(&Source::read(path)?)?;
    document.finish(document.root().fields(called, keys).and_then(read)).map(Some)
}

pub(super) fn account(user: &str, host: &str, port: u16, security: Security) -> Account {
    let way = if security == Security::None { ", unencrypted" } else { "" };
    Account(format!("{user} at {}:{port}{way}", host.to_lowercase()))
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
