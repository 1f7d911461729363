//! Mails and mailboxes: who wrote, when, and the pages that may hold orders.

use mail_parser::{Encoding, Message, MessageParser, MessagePart, MimeHeaders, PartType, mailbox::mbox};

use super::{Envelope, Line, Page, file, html, quoting};
use crate::{
    fault::Result,
    input::{Source, limits, typed},
};

const MAILS_IN_A_BOX: usize = 20_000;
const PARTS_OF_A_MAIL: usize = 200;
const READABLE: &[&str] = &["txt", "text", "md", "csv", "tsv", "xlsx", "xls", "ods", "yaml", "yml", "json", "docx"];
const REPLIES: &[&str] = &["re", "aw", "sv", "antw", "r", "odp"];
const FORWARDS: &[&str] = &["fw", "fwd", "wg", "tr", "rv", "vs"];

/// What a mail's headers say.
#[derive(Clone, Debug, Default)]
pub struct Cover {
    pub sender: Option<String>,
    /// Seconds since 1970.
    pub date: Option<i64>,
    pub id: Option<String>,
    pub subject: String,
    /// Nobody wrote it: "I am on holiday", or a bounce.
    pub is_automatic: bool,
}

/// None if the file is neither a mail nor a mailbox.
pub fn open(source: &Source) -> Option<Vec<Envelope>> {
    let decoded;
    let bytes = match encoding_rs::Encoding::for_bom(&source.bytes) {
        Some((encoding, mark)) if encoding == encoding_rs::UTF_8 => &source.bytes[mark..],
        None if source.bytes.iter().take(200).any(|&byte| byte == b'\n') || !source.bytes.contains(&b'\r') => {
            &source.bytes
        }
        // Saved again by an editor, as UTF-16 or with old line ends.
        _ => {
            decoded = source.text().ok()?.into_bytes();
            &decoded
        }
    };
    let bytes = bytes.trim_ascii_start();
    let after_first_line = bytes.splitn(2, |&byte| byte == b'\n').nth(1).unwrap_or_default();
    if starts_a_mail(&bytes[..bytes.len() - after_first_line.len()]) && has_headers(after_first_line, true) {
        return Some(mailbox(source, bytes));
    }
    // Apple Mail's own files start with the length of the mail.
    let length =
        str::from_utf8(&bytes[..bytes.len() - after_first_line.len()]).ok().and_then(|line| line.trim().parse().ok());
    let bytes = length
        .and_then(|length| after_first_line.get(..length))
        .filter(|_| source.extension() == "emlx")
        .unwrap_or(bytes);
    let is_named_so = matches!(source.extension().as_str(), "eml" | "emlx" | "mbox" | "mbx");
    has_headers(bytes, is_named_so).then(|| vec![mail(source.clone(), bytes)])
}

/// An order form may start with `From:` and `Date:` too, so more is asked of a file that is not named as a mail.
fn has_headers(bytes: &[u8], is_named_so: bool) -> bool {
    let lines = bytes.split(|&byte| byte == b'\n').take_while(|line| !line.trim_ascii().is_empty()).take(2_000);
    let mut fields = Vec::new();
    for line in lines.filter(|line| !line.starts_with(b" ") && !line.starts_with(b"\t")) {
        match line.iter().position(|&byte| byte == b':').map(|colon| line.split_at(colon)) {
            Some((name, value)) if !name.contains(&b' ') => fields.push((name.to_ascii_lowercase(), value)),
            _ => return false,
        }
    }
    let has = |wanted: &str| fields.iter().any(|(name, _)| name == wanted.as_bytes());
    let has_sender = fields.iter().any(|(name, value)| name == b"from" && value.contains(&b'@'));
    ["message-id", "mime-version", "received", "content-type"].into_iter().any(has)
        || (has_sender && has("subject"))
        || (is_named_so && (has("from") || has("subject")))
}

fn mailbox(source: &Source, bytes: &[u8]) -> Vec<Envelope> {
    // A program that does not escape "From Second French Army" at the start of a line would cut the mail in two.
    let mut mails: Vec<Vec<u8>> = Vec::new();
    for found in mbox::MessageIterator::new(escape_false_starts(bytes).as_slice()).map_while(|found| found.ok()) {
        if mails.len() == MAILS_IN_A_BOX {
            let fault = source.fault(limits::more_than(MAILS_IN_A_BOX, "mails"), "Export only the latest.");
            return vec![Envelope {
                source: source.clone(),
                pages: Err(fault.into()),
                cover: None,
                forwarded: Vec::new(),
            }];
        }
        mails.push(found.unwrap_contents());
    }
    let name = |number| format!("{}, mail {number}", source.name);
    (1..).zip(mails).map(|(number, bytes)| mail(Source::new(name(number), bytes.clone()), &bytes)).collect()
}

/// `From davout@example.org Mon Oct  5 19:02:11 2026`, which parts the mails of a mailbox.
fn starts_a_mail(line: &[u8]) -> bool {
    let has_clock = || line.windows(3).any(|three| matches!(three, [b'0'..=b'9', b':', b'0'..=b'9']));
    line.starts_with(b"From ")
        && (has_clock() || line.contains(&b'@') || matches!(line.trim_ascii(), b"From" | b"From -"))
}

fn escape_false_starts(bytes: &[u8]) -> Vec<u8> {
    let mut escaped = Vec::with_capacity(bytes.len());
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n').peekable();
    while let Some(line) = lines.next() {
        let is_true = starts_a_mail(line) && lines.peek().is_some_and(|next| next.contains(&b':'));
        if line.starts_with(b"From ") && !is_true {
            escaped.push(b'>');
        }
        escaped.extend_from_slice(line);
    }
    escaped
}

fn mail(source: Source, bytes: &[u8]) -> Envelope {
    // The parser builds every part before any can be counted.
    let parts = bytes
        .split(|&byte| byte == b'\n')
        .filter(|line| line.get(..13).is_some_and(|name| name.eq_ignore_ascii_case(b"content-type:")));
    let parsed = match parts.count() > PARTS_OF_A_MAIL {
        true => Err(source.fault(limits::more_than(PARTS_OF_A_MAIL, "parts in the mail"), "Send the orders alone.")),
        false => MessageParser::default()
            .parse(bytes)
            .ok_or_else(|| source.fault("this mail cannot be read", "Save it again.")),
    };
    match parsed {
        Ok(message) => envelope(source, &message, true),
        Err(fault) => Envelope { source, pages: Err(fault.into()), cover: None, forwarded: Vec::new() },
    }
}

/// Only the outermost mail's forwards are opened.
fn envelope(source: Source, message: &Message, is_outermost: bool) -> Envelope {
    let cover = Cover::of(message);
    let mut originals = Vec::new();
    let pages = pages(&source.name, message, &mut originals);
    let says_forward = cover.subject_starts_with(FORWARDS);
    let inline = originals.into_iter().filter(|original| original.is_forwarded || says_forward).map(|original| {
        let pages = file::new_text(&source.name, original.lines).map(|(page, _)| vec![page]);
        let cover = Cover { sender: address_in(&original.from), subject: original.subject, ..cover.clone() };
        Envelope { source: source.clone(), pages, cover: Some(cover), forwarded: Vec::new() }
    });
    let attached = (1..).zip(message.attachments().filter_map(MessagePart::message)).map(|(number, inner)| {
        envelope(Source::new(format!("{}, attached mail {number}", source.name), inner.raw_message()), inner, false)
    });
    let forwarded = if is_outermost { inline.chain(attached).collect() } else { Vec::new() };
    Envelope { source, pages, cover: Some(cover), forwarded }
}

impl Cover {
    pub fn is_reply(&self) -> bool {
        self.subject_starts_with(REPLIES)
    }

    fn subject_starts_with(&self, words: &[&str]) -> bool {
        self.subject.split_once(':').is_some_and(|(word, _)| words.contains(&word.trim().to_lowercase().as_str()))
    }

    fn of(message: &Message) -> Self {
        let automatic = message.header_raw("Auto-Submitted").map(|value| value.trim().to_lowercase());
        Self {
            sender: message
                .from()
                .and_then(|from| typed::email(from.first()?.address()?))
                .or_else(|| address_in(message.header_raw("From")?)),
            date: message.date().filter(|date| date.is_valid()).map(|date| date.to_timestamp()),
            id: message.message_id().map(str::to_owned),
            subject: typed::one_line(message.subject().unwrap_or_default()).chars().take(500).collect(),
            is_automatic: automatic.is_some_and(|value| value.starts_with("auto-replied"))
                || message.is_content_type("multipart", "report"),
        }
    }
}

/// The address in `Davout <davout@example.org>` or `Davout [mailto:davout@example.org]`.
fn address_in(text: &str) -> Option<String> {
    text.rsplit([' ', '<', '>', '[', ']', '(', ')', '"']).find_map(typed::email)
}

fn pages(name: &str, message: &Message, originals: &mut Vec<quoting::Original>) -> Result<Vec<Page>> {
    let mut pages = Vec::new();
    for lines in bodies(message) {
        let (page, original) = file::new_text(name, lines)?;
        pages.push(page);
        originals.extend(original);
    }
    for part in message.attachments().filter(|part| !part.is_message()) {
        let own_name = typed::excerpt(part.attachment_name().unwrap_or("text"));
        let ending =
            part.attachment_name().and_then(|name| name.rsplit_once('.')).map(|(_, ending)| ending.to_lowercase());
        let is_readable =
            ending.as_deref().map_or(part.is_text() && !part.is_text_html(), |ending| READABLE.contains(&ending));
        if is_readable {
            let own_name = typed::one_line(part.attachment_name().unwrap_or("text"));
            pages.extend(file::pages(&Source::new(format!("{name}, attachment {own_name}"), contents(part, message)))?);
        } else if part.content_type().is_none_or(|kind| kind.ctype() != "image") {
            let unread = vec![Line { number: 0, text: format!("the attachment {own_name}, which cannot be read") }];
            pages.push(Page { name: name.to_owned(), unread, ..Page::default() });
        }
    }
    Ok(pages)
}

/// The plain text, unless it is empty or the HTML shows what plain text cannot: columns, or words struck out.
fn bodies(message: &Message) -> Vec<Vec<Line>> {
    let shows_more = |part: &MessagePart| {
        let html = part.text_contents().filter(|_| part.is_text_html()).unwrap_or_default().to_lowercase();
        let new = html.split("<blockquote").next().unwrap_or_default();
        ["<table", "<s>", "<del", "<strike", "line-through"].iter().any(|tag| new.contains(tag))
    };
    let is_empty = message.text_bodies().all(|part| part.text_contents().is_none_or(|text| text.trim().is_empty()));
    let parts: Vec<_> = match is_empty || message.html_bodies().any(shows_more) {
        true => message.html_bodies().collect(),
        false => message.text_bodies().collect(),
    };
    let lines = parts.into_iter().filter(|part| part.is_text()).map(|part| {
        // A damaged letter matters only in an order, where the grammar refuses it.
        let as_declared = |_| part.text_contents().unwrap_or_default().replace('\0', "\u{fffd}");
        let text = Source::new("", contents(part, message)).text().unwrap_or_else(as_declared);
        let has = |name, value: &str| {
            part.content_type().and_then(|kind| kind.attribute(name)).is_some_and(|own| own.eq_ignore_ascii_case(value))
        };
        match part.body {
            PartType::Html(_) => file::numbered(&html::text(&text)),
            _ if has("format", "flowed") => quoting::unflow(file::numbered(&text), has("delsp", "yes")),
            _ => file::numbered(&text),
        }
    });
    lines.collect()
}

/// The part's own bytes, if its headers name no encoding or the wrong one, so that it can be told from them.
fn contents(part: &MessagePart, message: &Message) -> Vec<u8> {
    let is_garbled = part.text_contents().is_some_and(|text| text.contains(['\u{fffd}', '\0']));
    let raw = message.raw_message.get(part.offset_body as usize..part.offset_end as usize).filter(|_| is_garbled);
    let decoded = raw.and_then(|raw| match part.encoding {
        Encoding::None => Some(raw.to_vec()),
        Encoding::QuotedPrintable => mail_parser::decoders::quoted_printable::quoted_printable_decode(raw),
        Encoding::Base64 => mail_parser::decoders::base64::base64_decode(raw),
    });
    decoded.unwrap_or_else(|| part.contents().to_vec())
}
