//! Talking to the mail server: one connection and one login for all the mail.

use std::{cell::RefCell, fmt, time::Duration};

use lettre::{
    Address,
    transport::smtp::{
        self,
        authentication::{Credentials, DEFAULT_MECHANISMS, Mechanism},
        client::{SmtpConnection, TlsParameters},
        commands,
        extension::{ClientId, Extension, MailBodyParameter, MailParameter},
    },
};

use super::{
    Security,
    refusal::{self, Failure, Stage},
};
use crate::{
    fault::{Fault, Remedy},
    post::{keychain::Account, settings},
    reports::mail::{Mail, Mailbox, Postmark, with_ascii_domain},
};

const PATIENCE: Duration = Duration::from_secs(30);
/// RFC 5321, 4.5.3.2.6. The server has the mail by then, so giving up early would have it delivered twice.
const PATIENCE_AT_THE_END: Duration = Duration::from_mins(10);

pub struct Server {
    /// As it was typed.
    name: String,
    place: (String, u16),
    security: Security,
    from: Mailbox,
    user: Option<String>,
    password: Option<String>,
    patience: [Duration; 2],
    session: RefCell<Option<Session>>,
}

struct Session {
    connection: SmtpConnection,
    login: Login,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Login {
    Made,
    NoPassword,
    /// There is a password, but the server offers no way to give it.
    NotOffered,
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some(session) = self.session.get_mut() {
            session.connection.abort();
        }
    }
}

impl Server {
    pub(super) fn new(
        name: &str,
        (host, port, security): (&str, u16, Security),
        from: Mailbox,
        user: Option<String>,
        password: Option<String>,
    ) -> Self {
        let (name, place, patience) = (name.into(), (host.into(), port), [PATIENCE, PATIENCE_AT_THE_END]);
        Self { name, place, security, from, user, password, patience, session: RefCell::default() }
    }

    /// Gives the bytes that went. `id` makes the Message-ID, by which a mail program knows a second copy.
    pub fn send(&self, mail: &Mail, to: &str, id: &str) -> Result<Vec<u8>, Failure> {
        let mut session = self.session.take().map_or_else(|| self.open(), Ok)?;
        let sent = self.deliver(&mut session, mail, to, id);
        // A refused mail leaves its sender with the server, which would refuse the next for that.
        let is_sound = match sent {
            Ok(_) => true,
            Err(Failure::ThisMail(_)) => session.connection.command(commands::Rset).is_ok(),
            Err(Failure::Server(_) | Failure::InDoubt(_)) => false,
        };
        self.session.replace(is_sound.then_some(session));
        sent
    }

    /// `occasion` tells it from the same words at another time, and is the same if it must go again after a crash.
    pub fn write_to_the_umpire(&self, subject: &str, text: &str, occasion: &str) -> Result<(), Fault> {
        let mail = Mail { to: vec![self.from.clone()], subject: subject.into(), text: text.into(), ..Mail::default() };
        let id = blake3::hash(format!("{occasion}\n{text}").as_bytes()).to_hex();
        self.send(&mail, &self.from.email, &id[..32]).map(drop).map_err(Failure::into_fault)
    }

    /// The umpire's own address.
    pub fn sender(&self) -> &Mailbox {
        &self.from
    }

    fn user(&self) -> &str {
        self.user.as_ref().unwrap_or(&self.from.email)
    }

    pub fn account(&self) -> Account {
        settings::account(self.user(), &self.place.0, self.place.1, self.security)
    }

    pub fn try_login(&self) -> Result<(), Failure> {
        let session = self.open()?;
        let is_made = session.login == Login::Made;
        self.session.replace(Some(session));
        let needless = || Failure::Server(Fault::new(format!("{self} asks for no password"), "There is none to keep."));
        is_made.then_some(()).ok_or_else(needless)
    }

    fn open(&self) -> Result<Session, Failure> {
        let password = self.password.clone().or_else(|| self.account().password());
        if self.user.is_some() && password.is_none() {
            let cause = format!("there is no password for {self}");
            return Err(Failure::Server(Fault::remedied(cause, Remedy::GivePassword)));
        }
        let failed = |stage| move |error| refusal::judge(&self.name, stage, Login::NoPassword, "", &error);
        let (host, own_name) = (&self.place.0, own_name(&hostname::get().unwrap_or_default().to_string_lossy()));
        let tls = (self.security != Security::None).then(|| TlsParameters::new(host.clone()));
        let tls = tls.transpose().map_err(failed(Stage::Encryption))?;
        let at_once = tls.as_ref().filter(|_| self.security == Security::Tls);
        let mut connection = SmtpConnection::connect(&self.place, Some(self.patience[0]), &own_name, at_once, None)
            .map_err(failed(Stage::Greeting))?;
        if let Some(tls) = tls.as_ref().filter(|_| self.security == Security::Starttls) {
            connection.starttls(tls, &own_name).map_err(failed(Stage::Encryption))?;
        }
        let offers = connection.server_info();
        let login = match password {
            None => Login::NoPassword,
            Some(password) if offers.get_auth_mechanism(DEFAULT_MECHANISMS).is_some() => {
                let credentials = Credentials::new(self.user().into(), password);
                connection.auth(DEFAULT_MECHANISMS, &credentials).map_err(failed(Stage::Login))?;
                Login::Made
            }
            Some(_) if offers.supports_auth_mechanism(Mechanism::Xoauth2) => {
                return Err(refusal::takes_no_password(&self.name, "it offers only a sign-in through the browser"));
            }
            Some(_) => Login::NotOffered,
        };
        Ok(Session { connection, login })
    }

    fn deliver(&self, session: &mut Session, mail: &Mail, to: &str, id: &str) -> Result<Vec<u8>, Failure> {
        let Session { connection, login } = session;
        let takes = |extension| connection.server_info().supports_feature(extension);
        let address = |email: &str, remedy| {
            let address = with_ascii_domain(email);
            let cause = match address.parse::<Address>() {
                Ok(parsed) if address.is_ascii() || takes(Extension::SmtpUtfEight) => return Ok(parsed),
                Ok(_) => format!("{self} takes only addresses in plain English letters, and {email} has others"),
                Err(_) => format!("{email} is not an address"),
            };
            Err(Fault::new(cause, "Give another address, or send by hand.").with(remedy))
        };
        let sender = address(&self.from.email, Remedy::GiveSender).map_err(Failure::Server)?;
        let recipient = address(to, Remedy::SeePlayers).map_err(Failure::ThisMail)?;
        let (date, message_id) = (chrono::Utc::now().timestamp(), format!("{id}@{}", sender.domain()));
        let bytes = mail.postmarked(&Postmark { from: self.from.clone(), date, message_id });
        let wanted = [
            (Extension::SmtpUtfEight, MailParameter::SmtpUtfEight),
            (Extension::EightBitMime, MailParameter::Body(MailBodyParameter::EightBitMime)),
        ];
        let parameters = wanted.into_iter().filter(|&(extension, _)| !bytes.is_ascii() && takes(extension));
        let opening = commands::Mail::new(Some(sender), parameters.map(|(_, parameter)| parameter).collect());

        let login = *login;
        let failed = |stage| move |error: smtp::Error| refusal::judge(&self.name, stage, login, to, &error);
        connection.command(opening).map_err(failed(Stage::Sender))?;
        connection.command(commands::Rcpt::new(recipient, Vec::new())).map_err(failed(Stage::Recipient))?;
        connection.command(commands::Data).map_err(failed(Stage::Text))?;
        // This fails only on a connection that has closed, which the next step reports.
        let _ = connection.set_timeout(Some(self.patience[1]));
        let taken = connection.message(&bytes).map_err(failed(Stage::End));
        let _ = connection.set_timeout(Some(self.patience[0]));
        taken.map(|_| bytes)
    }
}

/// EHLO wants a full domain name (RFC 5321, 4.1.1.1). A home computer has one only on its own network (RFC 6762).
fn own_name(host: &str) -> ClientId {
    let labels = host.split('.').map(|label| label.replace(|sign: char| !sign.is_ascii_alphanumeric(), "-"));
    let labels: Vec<_> = labels.map(|label| label.trim_matches('-').to_owned()).filter(|it| !it.is_empty()).collect();
    ClientId::Domain(match &labels[..] {
        [] => "marchtable.local".into(),
        [name] => format!("{name}.local"),
        labels => labels.join("."),
    })
}

#[cfg(test)]
mod tests {
    use std::{
        io::{BufRead, BufReader, Write},
        net::TcpListener,
        thread,
    };

    use super::*;

    const INSTANT: Duration = Duration::from_millis(20);

    fn fault_of(listener: &TcpListener, patience: [Duration; 2]) -> Fault {
        let place = ("127.0.0.1", listener.local_addr().unwrap().port(), Security::None);
        let from = Mailbox { name: None, email: "umpire@example.org".into() };
        let mut server = Server::new("the server", place, from, None, None);
        server.patience = patience;
        let Err(Failure::Server(fault) | Failure::InDoubt(fault)) =
            server.send(&Mail::default(), "player@example.org", "1")
        else {
            panic!()
        };
        fault
    }

    #[test]
    fn a_server_that_never_greets_is_said_not_to_answer() {
        let fault = fault_of(&TcpListener::bind("127.0.0.1:0").unwrap(), [INSTANT, PATIENCE_AT_THE_END]);
        assert_eq!(fault.cause, "the server does not answer");
        assert_eq!(fault.remedy.as_deref(), Some(&Remedy::CheckSecurity));
    }

    #[test]
    fn the_end_of_a_mail_has_a_patience_of_its_own() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let fault = thread::scope(|scope| {
            scope.spawn(|| {
                let (stream, _) = listener.accept().unwrap();
                let mut lines = BufReader::new(&stream).lines();
                for reply in ["220 here", "250 here", "250 ok", "250 ok", "354 go on"] {
                    write!(&stream, "{reply}\r\n").unwrap();
                    lines.next();
                }
                lines.map_while(Result::ok).count()
            });
            fault_of(&listener, [Duration::from_hours(1), INSTANT])
        });
        assert_eq!(fault.cause, "the server was given the mail to player@example.org, but never said that it took it");
    }

    #[test]
    fn the_computers_name_is_a_domain() {
        let names = ["Tom's_PC", "desk.example.org", "ß"].map(|host| own_name(host).to_string());
        assert_eq!(names, ["Tom-s-PC.local", "desk.example.org", "marchtable.local"]);
    }
}
