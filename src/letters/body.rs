//! The text of a mail, from whichever of its forms shows it as it was written.

use mail_parser::{Encoding, Message, MessageParser, MessagePart, MimeHeaders};

use super::{Page, file, html, quoting, wrapping};
use crate::{fault::Result, files::Source, names};

/// How much of the two forms of a mail must agree for them to be the same text.
const SAME_LETTERS: usize = 12;

/// The HTML keeps its line breaks, its columns and what is struck out, all of which the plain text may have lost.
pub fn pages(name: &str, message: &Message, is_reply: bool) -> Result<Vec<Page>> {
    let read = |part: &MessagePart| page(name, part, message, is_reply);
    let plain = || message.text_bodies().filter(|part| part.is_text()).map(read).collect::<Result<Vec<_>>>();
    if !message.html_bodies().any(|part| part.is_text_html()) {
        return plain();
    }
    let rich = message.html_bodies().filter(|part| part.is_text()).map(read).collect::<Result<Vec<_>>>()?;
    let Ok(plain) = plain() else { return Ok(rich) };
    let lines =
        |pages: &[Page]| pages.iter().flat_map(|page| &page.lines).filter(|line| !quoting::is_blank(line)).count();
    let start = |pages: &[Page]| {
        let keys = pages.iter().flat_map(|page| &page.lines).map(|line| names::key(&line.text).into_bytes());
        keys.flatten().filter(u8::is_ascii_alphabetic).take(SAME_LETTERS).collect::<Vec<_>>()
    };
    let shows_more = rich.iter().any(|page| page.has_struck || page.lines.iter().any(|line| line.text.contains('\t')));
    Ok(if shows_more || lines(&rich) > lines(&plain) || start(&rich) == start(&plain) { rich } else { plain })
}

fn page(name: &str, part: &MessagePart, message: &Message, is_reply: bool) -> Result<Page> {
    // A damaged letter matters only in an order, where the reader doubts it.
    let as_declared = |_| part.text_contents().unwrap_or_default().replace('\0', "\u{fffd}");
    let text = Source::new("", contents(part, message)).text().unwrap_or_else(as_declared);
    let has = |name, value: &str| {
        part.content_type().and_then(|kind| kind.attribute(name)).is_some_and(|own| own.eq_ignore_ascii_case(value))
    };
    if part.is_text_html() {
        file::shown_text(name, html::shown(&text), is_reply)
    } else if has("format", "flowed") {
        file::new_text(name, wrapping::unflow(file::numbered(&text), has("delsp", "yes")), is_reply, false)
    } else {
        file::new_text(name, file::numbered(&text), is_reply, true)
    }
}

/// Every line of a mail, in each of its forms.
pub fn forms(mail: &[u8]) -> Vec<Vec<String>> {
    let Some(message) = MessageParser::default().parse(mail) else { return Vec::new() };
    let plain = message.body_text(0).map(|text| file::numbered(&text));
    let rich = message.html_bodies().find(|part| part.is_text_html()).and_then(MessagePart::text_contents);
    let forms = plain.into_iter().chain(rich.map(|html| html::shown(html).lines));
    forms.map(|lines| lines.into_iter().map(|line| line.text).collect()).collect()
}

/// The part's own bytes, if its headers name no encoding or the wrong one, so that it can be told from them.
pub fn contents(part: &MessagePart, message: &Message) -> Vec<u8> {
    let is_garbled = part.text_contents().is_some_and(|text| text.contains(['\u{fffd}', '\0']));
    let raw = message.raw_message.get(part.offset_body as usize..part.offset_end as usize).filter(|_| is_garbled);
    let decoded = raw.and_then(|raw| match part.encoding {
        Encoding::None => Some(raw.to_vec()),
        Encoding::QuotedPrintable => mail_parser::decoders::quoted_printable::quoted_printable_decode(raw),
        Encoding::Base64 => mail_parser::decoders::base64::base64_decode(raw),
    });
    decoded.unwrap_or_else(|| part.contents().to_vec())
}
