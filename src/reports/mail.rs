//! A mail to a player: a report, a receipt, a reminder or a correction.

use mail_builder::{
    headers::{
        Header, HeaderType, address::Address, content_type::ContentType, date::Date, message_id::MessageId, raw::Raw,
        text::Text,
    },
    mime::MimePart,
};

use crate::{files::typed, forces::Player, letters::OUR_HEADER};

/// A longer name or subject is cut, since mail servers refuse long header lines.
const HEADER_LETTERS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mailbox {
    pub name: Option<String>,
    pub email: String,
}

impl Mailbox {
    /// None for a player with no address.
    pub fn of(player: &Player) -> Option<Self> {
        Some(Self { name: player.name.clone(), email: player.email.clone()? })
    }

    /// None if the address is not one, so that nothing typed can add a header.
    fn header(&self) -> Option<Address<'static>> {
        Some(Address::new_address(
            self.name.as_deref().map(header_text),
            with_ascii_domain(&typed::email(&self.email)?),
        ))
    }
}

/// `tom@bücher.example` as every mail server takes it, `tom@xn--bcher-kva.example`.
pub fn with_ascii_domain(email: &str) -> String {
    let parts = email.rsplit_once('@').filter(|(_, domain)| !domain.is_ascii());
    let spelt = parts.and_then(|(user, domain)| Some(format!("{user}@{}", idna::domain_to_ascii(domain).ok()?)));
    spelt.unwrap_or_else(|| email.into())
}

/// A picture in the mail, or a file that goes with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Enclosure {
    /// Such as `map.png`. The HTML asks for that picture with `src="cid:map.png"`.
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mail {
    pub to: Vec<Mailbox>,
    pub subject: String,
    pub text: String,
    pub html: Option<String>,
    /// Shown in the HTML, or attached if there is none.
    pub pictures: Vec<Enclosure>,
    pub attachments: Vec<Enclosure>,
    /// The Message-ID, without its angle brackets, of the mail that this answers.
    pub in_reply_to: Option<String>,
}

/// What a mail has only when it is really sent.
#[derive(Clone, Debug)]
pub struct Postmark {
    pub from: Mailbox,
    /// Seconds since 1970.
    pub date: i64,
    /// Without its angle brackets.
    pub message_id: String,
}

type Headers = Vec<(&'static str, HeaderType<'static>)>;

impl Mail {
    pub fn under_notice(mut self, notice: &str) -> Self {
        if let Some(html) = &mut self.html {
            let style =
                "max-width:612px;margin:0 auto 16px;padding:12px;border:2px solid #8a2b22;font:14px/1.5 Georgia,serif";
            let lines = quick_xml::escape::partial_escape(notice).replace('\n', "<br>\n");
            let body = html.find("<body").and_then(|tag| Some(tag + html[tag..].find('>')? + 1));
            html.insert_str(body.unwrap_or(0), &format!("<p style=\"{style}\">{lines}</p>"));
        }
        Self { text: format!("{notice}\n\n\n{}", self.text), ..self }
    }

    /// An `.eml` file that a mail program opens as a draft. The same mail always gives the same bytes.
    pub fn draft(&self) -> Vec<u8> {
        // The first is for Outlook and Thunderbird, and the second for Apple Mail.
        let marks = [("X-Unsent", "1"), ("X-Uniform-Type-Identifier", "com.apple.mail-draft")];
        self.write(marks.map(|(name, value)| (name, Raw::new(value).into())).into())
    }

    /// The bytes to hand to a mail server.
    pub fn postmarked(&self, postmark: &Postmark) -> Vec<u8> {
        let mut headers: Headers = postmark.from.header().map(|from| ("From", from.into())).into_iter().collect();
        headers.push(("Date", Date::new(postmark.date).into()));
        headers.extend(message_id(&postmark.message_id).map(|id| ("Message-ID", id)));
        self.write(headers)
    }

    fn write(&self, mut headers: Headers) -> Vec<u8> {
        let to: Vec<_> = self.to.iter().filter_map(Mailbox::header).collect();
        headers.extend((!to.is_empty()).then(|| ("To", Address::new_list(to).into())));
        headers.push(("Subject", Text::new(header_text(&self.subject)).into()));
        for name in ["In-Reply-To", "References"] {
            headers.extend(self.in_reply_to.as_deref().and_then(message_id).map(|id| (name, id)));
        }
        // By this it is known if it comes back in the umpire's own mailbox.
        headers.push((OUR_HEADER, Raw::new("1").into()));
        // So that no out-of-office reply answers it (RFC 3834).
        headers.push(("Auto-Submitted", Raw::new("auto-generated").into()));
        headers.push(("MIME-Version", Raw::new("1.0").into()));
        // The library's own way of writing a whole message adds the time and a random id.
        let mut bytes = spelt(headers);
        self.body().write_part(&mut bytes);
        bytes
    }

    fn body(&self) -> MimePart<'_> {
        // A boundary must be in none of the parts, and no text holds its own hash.
        let html = self.html.as_deref().unwrap_or_default();
        let hash = blake3::Hasher::new().update(self.text.as_bytes()).update(html.as_bytes()).finalize().to_hex();
        let together = |kind: &str, first, rest: Vec<_>| {
            if rest.is_empty() {
                return first;
            }
            let mut content_type =
                ContentType::new(format!("multipart/{kind}")).attribute("boundary", format!("{kind}-{}", &hash[..24]));
            if kind == "related" {
                content_type = content_type.attribute("type", "text/html");
            }
            MimePart::new(content_type, std::iter::once(first).chain(rest).collect::<Vec<MimePart>>())
        };
        let page = self.html.as_deref().map(|html| {
            let (mut html, mut shown) = (html.to_owned(), Vec::new());
            for picture in &self.pictures {
                let id = picture.content_id(&hash);
                html = html.replace(&format!("cid:{}", picture.name), &format!("cid:{id}"));
                shown.push(picture.shown(id));
            }
            together("related", MimePart::new("text/html", html), shown)
        });
        let loose = self.pictures.iter().filter(|_| page.is_none());
        let attached = loose.chain(&self.attachments).map(Enclosure::attached).collect();
        let words =
            together("alternative", MimePart::new("text/plain", self.text.as_str()), page.into_iter().collect());
        together("mixed", words, attached)
    }
}

impl Enclosure {
    /// Mail programs keep pictures by this, and would show one day's map in another day's report.
    fn content_id(&self, mail: &str) -> String {
        let hash = blake3::Hasher::new().update(mail.as_bytes()).update(&self.bytes).finalize().to_hex();
        format!("{}@marchtable.invalid", &hash[..32])
    }

    fn shown(&self, id: String) -> MimePart<'_> {
        MimePart::new(self.media_type, self.bytes.as_slice())
            .header("Content-Disposition", ContentType::new("inline").attribute("filename", self.name.as_str()))
            .cid(id)
    }

    fn attached(&self) -> MimePart<'_> {
        let mut content_type = ContentType::new(self.media_type);
        if self.media_type.starts_with("text/") {
            content_type = content_type.attribute("charset", "utf-8");
        }
        MimePart::new(content_type, self.bytes.as_slice()).attachment(self.name.as_str())
    }
}

fn spelt(headers: Headers) -> Vec<u8> {
    let mut bytes = Vec::new();
    for (name, value) in headers {
        bytes.extend_from_slice(format!("{name}: ").as_bytes());
        value.write_header(&mut bytes, name.len() + 2);
    }
    bytes
}

fn header_text(text: &str) -> String {
    let line = typed::one_line(text);
    match line.char_indices().nth(HEADER_LETTERS) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

/// None for one that could not stand in a header. An answered mail's id is a stranger's text.
fn message_id(id: &str) -> Option<HeaderType<'static>> {
    let fits =
        (1..=900).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_graphic() && !b"<>".contains(&byte));
    fits.then(|| MessageId::new(id.to_owned()).into())
}

#[cfg(test)]
mod tests {
    use mail_parser::{MessageParser, MimeHeaders};

    use super::*;

    const USUAL: [&str; 6] = ["To", "Subject", OUR_HEADER, "Auto-Submitted", "MIME-Version", "Content-Type"];

    fn mail() -> Mail {
        Mail {
            to: vec![Mailbox {
                name: Some("Кутузов \"M\", <a@example.org>".into()),
                email: "player@example.org".into(),
            }],
            subject: "Elbe & Saale".into(),
            text: "Night has fallen.\n".into(),
            html: Some("<p>Night has fallen.</p>".into()),
            pictures: vec![Enclosure { name: "map.png".into(), media_type: "image/png", bytes: vec![0, 1, 2] }],
            attachments: vec![Enclosure {
                name: "report.html".into(),
                media_type: "text/html",
                bytes: b"<p>".to_vec(),
            }],
            in_reply_to: None,
        }
    }

    fn header_names(bytes: &[u8]) -> Vec<String> {
        let message = MessageParser::new().parse(bytes).unwrap();
        message.headers().iter().map(|header| header.name().to_owned()).collect()
    }

    #[test]
    fn a_draft_is_always_the_same_and_reads_back() {
        let bytes = mail().draft();
        assert_eq!(bytes, mail().draft());
        assert_eq!(header_names(&bytes), [&["X-Unsent", "X-Uniform-Type-Identifier"], &USUAL[..]].concat());
        let message = MessageParser::new().parse(&bytes).unwrap();
        let to: Vec<_> = message.to().unwrap().iter().map(|to| (to.name().unwrap(), to.address().unwrap())).collect();
        assert_eq!(to, [("Кутузов \"M\", <a@example.org>", "player@example.org")]);
        assert_eq!(message.body_text(0).unwrap().trim(), "Night has fallen.");
        assert_eq!(message.body_html(0).unwrap(), "<p>Night has fallen.</p>");
        let enclosed: Vec<_> = message.attachments().map(|part| part.attachment_name().unwrap()).collect();
        assert_eq!(enclosed, ["map.png", "report.html"]);
    }

    #[test]
    fn nothing_typed_adds_a_header() {
        let attack = "x\r\nBcc: spy@example.org\r\n\r\n";
        let to = vec![
            Mailbox { name: Some(attack.into()), email: "player@example.org".into() },
            Mailbox { name: None, email: format!("other@example.org{attack}") },
        ];
        let mail = Mail { to, subject: attack.repeat(100), in_reply_to: Some(attack.into()), ..mail() };
        let from = Mailbox { name: Some(attack.into()), email: "umpire@example.org".into() };
        let bytes = mail.postmarked(&Postmark { from, date: 0, message_id: "1@example.org".into() });
        assert_eq!(header_names(&bytes), [&["From", "Date", "Message-ID"], &USUAL[..]].concat());
        assert!(bytes.split(|&byte| byte == b'\n').all(|line| line.len() < 998));
    }
}
