//! A mailbox, read one mail at a time, so that it may be of any size.

use std::{
    io::{self, BufRead, Read},
    path::Path,
};

use mail_parser::MessageParser;

use super::{Envelope, mail};
use crate::{
    fault::Fault,
    files::{Source, limits},
};

/// The mails that have not been deleted. The library's reader would cut one in two at "From Second French Army", and
/// has no limit.
pub struct Mailbox<R> {
    name: String,
    reader: R,
    number: usize,
    /// The first header of the next mail, which had to be read to know that the last had ended.
    ahead: Option<Vec<u8>>,
}

/// By its first lines.
pub fn is_mailbox(start: &[u8]) -> bool {
    let mut lines = start.trim_ascii_start().splitn(2, |&byte| byte == b'\n');
    lines.next().is_some_and(parts_mails) && lines.next().is_some_and(|rest| mail::has_headers(rest, true))
}

/// A maildir marks a deleted mail in its name: `1759690931.M1.host:2,ST`.
pub fn is_trashed(source: &Source) -> bool {
    let flags = source.file_name().rsplit_once("2,").filter(|(name, _)| name.ends_with([':', ';', '!']));
    flags.is_some_and(|(_, flags)| flags.contains('T') && flags.chars().all(|flag| flag.is_ascii_alphabetic()))
}

/// `From davout@example.org Mon Oct  5 19:02:11 2026`.
fn parts_mails(line: &[u8]) -> bool {
    let has_clock = || line.windows(3).any(|three| matches!(three, [b'0'..=b'9', b':', b'0'..=b'9']));
    line.starts_with(b"From ")
        && (has_clock() || line.contains(&b'@') || matches!(line.trim_ascii(), b"From" | b"From -"))
}

fn is_header(line: &[u8]) -> bool {
    line.iter().position(|&byte| byte == b':').is_some_and(|colon| colon > 0 && !line[..colon].contains(&b' '))
}

/// Mail programs only mark a deleted mail, until the box is compacted.
fn is_deleted(mail: &[u8]) -> bool {
    let Some(head) = MessageParser::default().parse_headers(mail) else { return false };
    let header = |name: &'static str| head.header_raw(name).unwrap_or_default().trim();
    let has_flag = |hex: &str, flag: u32| u32::from_str_radix(hex, 16).is_ok_and(|flags| flags & flag != 0);
    has_flag(header("X-Mozilla-Status"), 0x8)
        || has_flag(header("X-Mozilla-Status2"), 0x20_0000)
        || header("X-Evolution").split(['-', ';', ' ']).nth(1).is_some_and(|flags| has_flag(flags, 0x2))
        || header("X-Status").contains('D')
        || header("X-Gmail-Labels").split(',').any(|label| ["Trash", "Bin"].contains(&label.trim()))
}

impl<R: BufRead> Mailbox<R> {
    pub fn new(name: &str, reader: R) -> Self {
        Self { name: name.to_owned(), reader, number: 0, ahead: Some(Vec::new()) }
    }

    fn line(&mut self) -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        self.reader.by_ref().take(limits::MEGABYTE as u64).read_until(b'\n', &mut line)?;
        Ok(line)
    }

    /// Up to the start of the next. What is past the limit is not kept.
    fn rest_of(&mut self, mut mail: Vec<u8>) -> io::Result<Vec<u8>> {
        let mut line = self.line()?;
        while !line.is_empty() {
            let next = self.line()?;
            if parts_mails(&line) && is_header(&next) {
                self.ahead = Some(next);
                break;
            }
            let marks = line.iter().take_while(|&&byte| byte == b'>').count();
            let is_escaped = marks > 0 && line[marks..].starts_with(b"From ");
            if mail.len() <= limits::FILE_BYTES {
                mail.extend(&line[usize::from(is_escaped)..]);
            }
            line = next;
        }
        Ok(mail)
    }
}

impl<R: BufRead> Iterator for Mailbox<R> {
    type Item = Envelope;

    fn next(&mut self) -> Option<Envelope> {
        loop {
            let ahead = self.ahead.take()?;
            // Nothing but blank lines stands before the first mail.
            let is_mail = !ahead.is_empty();
            self.number += usize::from(is_mail);
            let name = format!("{}, mail {}", self.name, self.number);
            let fault = match self.rest_of(ahead) {
                Ok(mail) if !is_mail || is_deleted(&mail) => continue,
                Ok(mail) if mail.len() <= limits::FILE_BYTES => {
                    return Some(mail::mail(Source::new(name, &*mail), &mail));
                }
                Ok(_) => {
                    let cause = limits::past("the mail is larger than", limits::FILE_BYTES);
                    Fault::new(cause, "If it holds orders, ask for them without the attachments.").in_file(&name)
                }
                Err(error) => Fault::io(Path::new(&name), "read", &error),
            };
            return Some(Envelope::unreadable(Source::new(name, ""), fault));
        }
    }
}
