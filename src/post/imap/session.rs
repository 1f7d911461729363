//! Talking to the mailbox. The folder is opened to be read only, so not even a mail's "seen" flag changes.

use std::{
    collections::BTreeSet,
    io::{self, BufRead, BufReader, Read, Write},
    net::{TcpStream, ToSocketAddrs},
    sync::Arc,
    time::Duration,
};

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use chrono::NaiveDate;
use imap::{Client, Error};
use rustls::{ClientConfig, ClientConnection, StreamOwned};
use rustls_platform_verifier::BuilderVerifierExt;

use super::Mailbox;
use crate::{
    fault::{Fault, Remedy},
    files::typed,
    post::{Security, providers::Provider},
    words,
};

const PATIENCE: Duration = Duration::from_secs(30);
/// In one search, whose line a server may limit to 1,000 letters.
const WORDS_AT_ONCE: usize = 15;

trait Wire: Read + Write {}
impl<T: Read + Write> Wire for T {}

pub struct Session<'a> {
    mailbox: &'a Mailbox,
    imap: imap::Session<Box<dyn Wire>>,
    /// It changes whenever a mail's number may have.
    pub numbering: String,
}

/// What is looked at to tell whether a mail is the campaign's.
pub struct Label {
    pub number: u32,
    pub size: usize,
    /// When the server received it.
    pub received: Option<i64>,
    pub headers: Vec<u8>,
}

impl Mailbox {
    pub fn open(&self) -> Result<Session<'_>, Fault> {
        let none = || Fault::remedied(format!("there is no password for {}", self.name), Remedy::GiveMailboxPassword);
        let password = self.password.clone().or_else(|| self.account().password()).ok_or_else(none)?;
        let mut client = Client::new(self.connect().map_err(|error| self.fault(&error.into()))?);
        if self.security != Security::Starttls {
            client.read_greeting().map_err(|error| self.fault(&error))?;
        }
        let mut imap = client.login(&self.user, password).map_err(|(error, _)| self.refused_login(&error))?;
        let folder = imap.examine(in_utf7(&self.folder)).map_err(|error| match error {
            Error::No(_) | Error::Validate(_) => {
                let all = imap.list(None, Some("*")).ok();
                let names = all.iter().flat_map(|all| all.iter()).take(30).map(|it| typed::excerpt(it.name()));
                let cause = format!("{} has no folder called {}", self.name, typed::excerpt(&self.folder));
                Fault::new(cause, format!("It has {}.", words::list(names)))
            }
            error => self.fault(&error),
        })?;
        let numbering = format!("{} {} {:?}", self.account().0, self.folder, folder.uid_validity);
        Ok(Session { mailbox: self, imap, numbering })
    }

    /// The library's own way to connect would wait for ever on a line that has gone dead.
    fn connect(&self) -> io::Result<Box<dyn Wire>> {
        let mut line = Err(io::ErrorKind::NotFound.into());
        for address in (&*self.host, self.port).to_socket_addrs()? {
            line = line.or_else(|_| TcpStream::connect_timeout(&address, PATIENCE));
        }
        let line: TcpStream = line?;
        line.set_read_timeout(Some(PATIENCE)).and_then(|()| line.set_write_timeout(Some(PATIENCE)))?;
        match self.security {
            Security::None => return Ok(Box::new(line)),
            Security::Starttls => ask_for_tls(&line)?,
            Security::Tls => {}
        }
        #[expect(deprecated, reason = "the mail that is sent has this provider too, and the newer is slow to build")]
        let config = ClientConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()))
            .with_safe_default_protocol_versions()
            .and_then(BuilderVerifierExt::with_platform_verifier)
            .map_err(insecure)?;
        let host = self.host.clone().try_into().map_err(insecure)?;
        let tls = ClientConnection::new(Arc::new(config.with_no_client_auth()), host).map_err(insecure)?;
        Ok(Box::new(StreamOwned::new(tls, line)))
    }

    fn refused_login(&self, error: &Error) -> Fault {
        let why = typed::one_line(&error.to_string());
        let why = why.trim_start_matches("No Response: ").trim_end_matches('.');
        let cause = format!("{} refused the login: {why}", self.name);
        let says = |words: &str| cause.to_lowercase().contains(words);
        match error {
            Error::Validate(_) => Fault::new("the login or the password has a line break in it", "Type it again."),
            Error::No(_) | Error::Bad(_) if says("privacyrequired") => Fault::remedied(cause, Remedy::CheckSecurity),
            Error::No(_) | Error::Bad(_) if says("unavailable") => Fault::new(cause, "Try again later."),
            Error::No(_) | Error::Bad(_) => {
                let usual = || "Many providers want an app password, and not your usual one.".into();
                let cure = Provider::of_imap_server(&self.host).map_or_else(usual, Provider::advice);
                Fault::new(cause, cure).with(Remedy::CheckMailboxLogin)
            }
            _ => self.fault(error),
        }
    }

    fn fault(&self, error: &Error) -> Fault {
        let (name, why) = (&self.name, typed::one_line(&error.to_string()));
        match if let Error::Io(error) = error { Some(error.kind()) } else { None } {
            Some(io::ErrorKind::InvalidData) => {
                Fault::remedied(format!("{name} could not be reached securely: {why}"), Remedy::CheckSecurity)
            }
            Some(io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut) => {
                Fault::new(format!("{name} does not answer"), "It may be busy, so try later.")
                    .with(Remedy::CheckSecurity)
            }
            _ => Fault::new(
                format!("{name} could not be reached, or broke off: {why}"),
                "Check the server's name and your connection, and try again. No mail is lost, or taken twice.",
            ),
        }
    }
}

/// As a failed handshake is reported.
fn insecure(error: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, error)
}

/// Whatever else was sent before the handshake is thrown away.
fn ask_for_tls(mut line: &TcpStream) -> io::Result<()> {
    let mut replies = BufReader::new(line.take(64 * 1024)).lines();
    replies.next().transpose()?;
    line.write_all(b"tls STARTTLS\r\n")?;
    let answer = replies.find(|reply| !reply.as_ref().is_ok_and(|reply| reply.starts_with('*'))).transpose()?;
    let agrees = answer.is_some_and(|answer| answer.to_lowercase().starts_with("tls ok"));
    if agrees { Ok(()) } else { Err(insecure("it does not offer STARTTLS")) }
}

/// A folder's name as servers spell it (RFC 3501, 5.1.3).
fn in_utf7(name: &str) -> String {
    let letters: Vec<_> = name.chars().collect();
    let spell = |run: &[char]| {
        let text = String::from_iter(run);
        if text.is_ascii() {
            return text.replace('&', "&-");
        }
        let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        format!("&{}-", STANDARD_NO_PAD.encode(bytes).replace('/', ","))
    };
    letters.chunk_by(|one, next| one.is_ascii() == next.is_ascii()).map(spell).collect()
}

impl Session<'_> {
    /// The numbers after `last`, in order, of all but what the umpire has deleted or is still writing.
    pub fn mails_after(&mut self, last: u32, since: Option<NaiveDate>) -> Result<Vec<u32>, Fault> {
        let since = since.map(|date| date.format(" SINCE %d-%b-%Y").to_string()).unwrap_or_default();
        let found = self.search(&format!("UID {}:* UNDELETED UNDRAFT{since}", last.saturating_add(1)))?;
        // A range that starts past the end means the last mail.
        Ok(found.into_iter().filter(|&number| number > last).collect())
    }

    /// In order. A mail that has just been removed is left out.
    pub fn labels(&mut self, numbers: &[u32]) -> Result<Vec<Label>, Fault> {
        let query = "(UID RFC822.SIZE INTERNALDATE BODY.PEEK[HEADER])";
        let all = self.imap.uid_fetch(words::join(numbers, ","), query).map_err(|error| self.mailbox.fault(&error))?;
        let label = |mail: &imap::types::Fetch| {
            let (size, received) = (mail.size.unwrap_or(0) as usize, mail.internal_date().map(|date| date.timestamp()));
            Some(Label { number: mail.uid?, size, received, headers: mail.header()?.to_vec() })
        };
        let mut labels: Vec<_> = all.iter().filter_map(label).collect();
        labels.sort_by_key(|label| label.number);
        Ok(labels)
    }

    /// Those that have any of the words in their text. The server looks, so that no other mail's text comes here.
    pub fn with_any_of(&mut self, numbers: &[u32], wanted: &[String]) -> Result<BTreeSet<u32>, Fault> {
        let mut found = BTreeSet::new();
        for some in wanted.chunks(WORDS_AT_ONCE).filter(|_| !numbers.is_empty()) {
            let tests = words::join(some.iter().map(|word| format!("BODY {word}")), " ");
            let any = "OR ".repeat(some.len() - 1);
            found.extend(self.search(&format!("UID {} {any}{tests}", words::join(numbers, ",")))?);
        }
        Ok(found)
    }

    /// None if it has just been removed.
    pub fn whole(&mut self, number: u32) -> Result<Option<Vec<u8>>, Fault> {
        let all =
            self.imap.uid_fetch(number.to_string(), "(UID BODY.PEEK[])").map_err(|error| self.mailbox.fault(&error))?;
        Ok(all.iter().filter(|mail| mail.uid == Some(number)).find_map(|mail| mail.body()).map(<[u8]>::to_vec))
    }

    fn search(&mut self, query: &str) -> Result<BTreeSet<u32>, Fault> {
        self.imap.uid_search(query).map(BTreeSet::from_iter).map_err(|error| self.mailbox.fault(&error))
    }

    /// Only a sound line is closed politely: a dead one would be waited for again.
    pub fn close(mut self) {
        let _ = self.imap.logout();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_spelt_as_in_the_standard() {
        assert_eq!(in_utf7("~peter/mail/台北/日本語 & co"), "~peter/mail/&U,BTFw-/&ZeVnLIqe- &- co");
    }
}
