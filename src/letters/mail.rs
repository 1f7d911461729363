//! A mail: the pages that may hold orders, and the mails that it passes on.

use chrono::{FixedOffset, Local, Offset};
use mail_parser::{Message, MessageParser, MessagePart, MimeHeaders};

use super::{
    Cover, Envelope, Line, Page, body, file,
    letterhead::{self, Letterhead},
    mailbox::{self, Mailbox},
    quoting::Quote,
};
use crate::{
    fault::Result,
    files::{Source, limits, typed},
};

const PARTS_OF_A_MAIL: usize = 200;
const READABLE: &[&str] = &["txt", "text", "md", "csv", "tsv", "xlsx", "xlsm", "ods", "yaml", "yml", "json", "docx"];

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
    if mailbox::is_mailbox(bytes) {
        return Some(Mailbox::new(&source.name, bytes).collect());
    }
    // Apple Mail's own files start with the length of the mail.
    let length =
        str::from_utf8(&bytes[..bytes.len() - after_first_line.len()]).ok().and_then(|line| line.trim().parse().ok());
    let bytes = length
        .and_then(|length| after_first_line.get(..length))
        .filter(|_| source.extension() == "emlx")
        .unwrap_or(bytes);
    let is_named_so = matches!(source.extension().as_str(), "eml" | "emlx" | "mbox" | "mbx");
    let saved = saved_as_text(source).filter(|_| !is_named_so && !has_own_headers(bytes));
    saved.or_else(|| has_headers(bytes, is_named_so).then(|| mail(source.clone(), bytes))).map(|mail| vec![mail])
}

/// An order form may start with `From:` and `Date:` too, so more is asked of a file that is not named as a mail.
pub fn has_headers(bytes: &[u8], is_named_so: bool) -> bool {
    let mut fields = Vec::new();
    for line in head(bytes).filter(|line| !line.starts_with(b" ") && !line.starts_with(b"\t")) {
        match line.iter().position(|&byte| byte == b':').map(|colon| line.split_at(colon)) {
            Some((name, value)) if !name.contains(&b' ') => fields.push((name.to_ascii_lowercase(), value)),
            _ => return false,
        }
    }
    let has = |wanted: &str| fields.iter().any(|(name, _)| name == wanted.as_bytes());
    let has_sender = fields.iter().any(|(name, value)| name == b"from" && value.contains(&b'@'));
    has_own_headers(bytes) || (has_sender && has("subject")) || (is_named_so && (has("from") || has("subject")))
}

/// Those that only a mail program writes.
fn has_own_headers(bytes: &[u8]) -> bool {
    let names = ["message-id:", "mime-version:", "received:", "content-type:"];
    head(bytes).any(|line| names.iter().any(|name| starts_with(line, name)))
}

fn head(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split(|&byte| byte == b'\n').take_while(|line| !line.trim_ascii().is_empty()).take(2_000)
}

fn starts_with(line: &[u8], name: &str) -> bool {
    line.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name.as_bytes()))
}

/// Outlook saves a mail as text under the headers that it shows, in its user's language and time.
fn saved_as_text(source: &Source) -> Option<Envelope> {
    let is_text =
        matches!(source.extension().as_str(), "txt" | "text" | "") && source.bytes.len() <= limits::TEXT_BYTES;
    let lines = file::numbered(is_text.then(|| source.text().ok())??.trim_start());
    let head = letterhead::find(&lines, None).filter(|head| head.is_whole)?;
    // A true date carries its own zone.
    if lines[..head.length].iter().any(|line| line.text.starts_with("Date: ")) && head.address.is_some() {
        return None;
    }
    let cover = Cover::copied(&head, Local::now().offset().fix(), None);
    Some(copy(source, &head, &lines[head.length..], cover))
}

/// A mail whose headers are only text too.
fn copy(source: &Source, head: &Letterhead, lines: &[Line], cover: Cover) -> Envelope {
    let mut page = file::new_text(&source.name, [&head.others, lines].concat(), cover.is_reply(), true);
    if let (Ok(page), None) = (&mut page, cover.date.or(cover.false_date)) {
        let cure = "Check that no later letter should stand in its place.";
        page.doubts.push(source.fault("the date on which this mail was written cannot be told", cure));
    }
    Envelope { source: source.clone(), pages: page.map(|page| vec![page]), cover: Some(cover), forwarded: Vec::new() }
}

pub fn mail(source: Source, bytes: &[u8]) -> Envelope {
    // The parser builds every part before any can be counted.
    let parts = bytes.split(|&byte| byte == b'\n').filter(|line| starts_with(line, "content-type:"));
    let parsed = match parts.count() > PARTS_OF_A_MAIL {
        true => source.refuse(limits::more_than(PARTS_OF_A_MAIL, "parts in the mail"), "Send the orders alone."),
        false => MessageParser::default()
            .parse(bytes)
            .ok_or_else(|| source.fault("this mail cannot be read", "Save it again.")),
    };
    match parsed {
        Ok(message) => envelope(source, &message, true),
        Err(fault) => Envelope::unreadable(source, fault),
    }
}

/// Only the outermost mail's forwards are opened.
fn envelope(source: Source, message: &Message, is_outermost: bool) -> Envelope {
    let cover = Cover::of(message);
    let pages = pages(&source.name, message, &cover);
    let mut forwarded = Vec::new();
    if is_outermost {
        let zone = message.date().and_then(|date| {
            let east = i32::from(date.tz_hour) * 3600 + i32::from(date.tz_minute) * 60;
            FixedOffset::east_opt(if date.tz_before_gmt { -east } else { east })
        });
        let quotes =
            pages.iter().flatten().flat_map(|page| &page.quoted).filter(|_| cover.is_forward() || !cover.is_reply());
        forwarded.extend(quotes.take(1).filter_map(|quote| passed_on(&source, quote, &cover, zone)));
        for (number, inner) in (1..).zip(message.attachments().filter(|part| is_mail(part))) {
            let bytes = inner.message().map_or(inner.contents(), Message::raw_message);
            let source = Source::new(format!("{}, attached mail {number}", source.name), bytes);
            let parsed = inner.message().cloned().or_else(|| MessageParser::default().parse(bytes));
            forwarded.extend(parsed.map(|inner| envelope(source, &inner, false)));
        }
    }
    Envelope { source, pages, cover: Some(cover), forwarded }
}

fn is_mail(part: &MessagePart) -> bool {
    part.is_message() || ending(part).is_some_and(|ending| ending == "eml")
}

fn ending(part: &MessagePart) -> Option<String> {
    part.attachment_name()?.rsplit_once('.').map(|(_, ending)| ending.to_lowercase())
}

/// The program that passes a mail on writes its time in its own zone.
fn passed_on(source: &Source, quote: &Quote, outer: &Cover, zone: Option<FixedOffset>) -> Option<Envelope> {
    let head = quote.head.as_ref().filter(|head| head.is_block || outer.is_forward())?;
    let mut cover = Cover::copied(head, zone.unwrap_or(chrono::Utc.fix()), outer.date);
    if cover.subject.is_empty() {
        cover.subject = outer.subject.split_once(':').map_or("", |(_, own)| own.trim()).to_owned();
    }
    cover.is_quoted = true;
    Some(copy(source, head, &quote.lines, cover))
}

fn pages(name: &str, message: &Message, cover: &Cover) -> Result<Vec<Page>> {
    let mut pages = body::pages(name, message, cover.is_reply())?;
    for part in message.attachments().filter(|part| !is_mail(part)) {
        let own_name = typed::one_line(part.attachment_name().unwrap_or("text"));
        let unread = |why: &str| {
            let text = format!("the attachment {}, which cannot be read{why}", typed::excerpt(&own_name));
            Page { name: name.to_owned(), unread: vec![Line { number: 0, text }], ..Page::default() }
        };
        let is_readable =
            ending(part).map_or(part.is_text() && !part.is_text_html(), |ending| READABLE.contains(&&*ending));
        if is_readable {
            let source = Source::new(format!("{name}, attachment {own_name}"), body::contents(part, message));
            let why = |faults: crate::fault::Faults| faults.0.first().map(|first| format!(": {}", first.cause));
            pages.extend(file::pages(&source).unwrap_or_else(|faults| vec![unread(&why(faults).unwrap_or_default())]));
        } else if part.content_id().is_none() || part.content_type().is_none_or(|kind| kind.ctype() != "image") {
            // A picture with an id is shown in the text: a logo, or the map of a quoted report.
            pages.push(unread(""));
        }
    }
    Ok(pages)
}
