//! A parcel as a mail, with its pictures in place and nothing in its words that the blog would obey.

use std::{collections::BTreeSet, path::Path};

use super::Parcel;
use crate::{
    disk,
    fault::Fault,
    files::file_name,
    post::blog::{domain, media_type},
    reports::{
        diary::Entry,
        mail::{Enclosure, Mail, Mailbox},
        templates::Templates,
    },
};

/// The word joiner, which shows nothing. These services read a mail after its entities are decoded.
const UNSEEN: (&str, &str) = ("\u{2060}", "&#8288;");

impl Parcel {
    pub fn mail(&self, entry: &Entry, to: &str, diary: &Path, templates: &Templates) -> Result<Mail, Fault> {
        let part = |name: &str| entry.parts.iter().find(|part| part.name == name);
        let pieces = self.pieces.iter().filter_map(|piece| part(&piece.part)?.blocks.get(piece.blocks.clone()));
        let blocks: Vec<_> = pieces.flatten().collect();
        let enclose = |name: &str| {
            Ok(Enclosure {
                name: file_name(name).into(),
                media_type: media_type(name),
                bytes: disk::read(&diary.join(name))?,
            })
        };
        let mut enclosed = BTreeSet::new();
        let pictures = blocks.iter().filter_map(|block| block.picture()).filter(|name| enclosed.insert(*name));
        let html = entry.html(templates, &blocks, |name| format!("cid:{}", file_name(name)))?;
        // WordPress.com drops all that follows a rule.
        let html = html.replace("<hr />", "<p style=\"text-align:center\">* * *</p>");
        // Our own marks: each picture by itself, and no signature that a mail program adds.
        let marks = match domain(to) {
            domain if domain.ends_with("wordpress.com") => &["[nogallery]", "[end]"][..],
            domain if domain == "blogger.com" => &["#end"],
            _ => &[],
        };
        let with_marks = |body: String, open: &str, close: &str| {
            marks.iter().fold(body, |body, mark| format!("{body}\n{open}{mark}{close}\n"))
        };
        Ok(Mail {
            to: vec![Mailbox { name: None, email: to.into() }],
            subject: disarmed(&self.subject(), "[", UNSEEN.0),
            text: with_marks(disarmed(&entry.text(&blocks), "[", UNSEEN.0), "", ""),
            html: Some(with_marks(disarmed(&html, "&#91;", UNSEEN.1), "<p>", "</p>")),
            pictures: pictures.map(enclose).collect::<Result<_, Fault>>()?,
            ..Mail::default()
        })
    }
}

/// WordPress.com obeys `[delay]` and its like, and ends a post at two dashes. Blogger ends one at `#end`.
fn disarmed(text: &str, bracket: &str, unseen: &str) -> String {
    let mut safe = text.replace(bracket, &format!("{bracket}{unseen}"));
    for line_start in ['\n', '>'] {
        safe = safe.replace(&format!("{line_start}--"), &format!("{line_start}-{unseen}-"));
    }
    let ends: Vec<_> = safe.to_ascii_lowercase().match_indices("#end").map(|(place, _)| place).collect();
    ends.into_iter().rev().for_each(|place| safe.insert_str(place + 1, unseen));
    safe
}
