//! The umpire's story of a battle. It is Markdown, but runs nothing and fetches nothing.

use std::fmt::Write;

use pulldown_cmark::{Event, HeadingLevel, LinkType, Parser, Tag, TagEnd, TextMergeStream, html};
use serde::Serialize;

use super::markdown;
use crate::{
    campaign::Photo,
    files::{pictures, typed},
};

/// Quotations, lists and emphasis inside one another. Deeper ones keep only their text.
const DEPTH: usize = 12;
/// On either side of a photograph's number, while the text around it is read.
const MARK: char = '\u{fffc}';

#[derive(Serialize)]
pub struct Story {
    pub html: String,
    #[serde(skip)]
    pub markdown: String,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Piece {
    Words(Story),
    Photo { kept: String, caption: String },
}

/// The story cut at each photograph that it places. The others follow it. A picture that is not among them leaves its
/// caption.
pub fn pieces(typed: &str, photos: &[Photo]) -> Vec<Piece> {
    let typed = typed::without_controls(&typed.replace("\r\n", "\n")).replace(MARK, " ");
    let (mut placed, mut unplaced) = (Vec::new(), Vec::from_iter(photos));
    let marked = pictures::replace(&typed, |picture| {
        let kept = photos.iter().find(|photo| photo.name == picture.name)?.kept.clone();
        unplaced.retain(|photo| photo.kept != kept);
        placed.push(Some(Piece::Photo { kept, caption: picture.caption.clone() }));
        Some(format!("{MARK}{}{MARK}", placed.len() - 1))
    });
    let (marked, mut cutter) = (with_plain_figures(&marked), Cutter::default());
    for event in TextMergeStream::new(made_safe(&marked).into_iter()) {
        let Event::Text(text) = event else {
            cutter.take(event);
            continue;
        };
        for (is_number, piece) in [false, true].into_iter().cycle().zip(text.split(MARK)) {
            match piece.parse().ok().filter(|_| is_number).and_then(|at: usize| placed.get_mut(at)?.take()) {
                Some(photo) => cutter.place(photo),
                None => cutter.take(Event::Text(piece.to_owned().into())),
            }
        }
    }
    cutter.cut();
    let uncaptioned = |photo: &Photo| Piece::Photo { kept: photo.kept.clone(), caption: String::new() };
    cutter.pieces.into_iter().chain(placed.into_iter().flatten()).chain(unplaced.into_iter().map(uncaptioned)).collect()
}

/// Markdown would make a list of `1813. A year`, and emphasis of `2*3 and 4*5`.
fn with_plain_figures(text: &str) -> String {
    let (mut plain, mut figures, mut opens_line) = (String::with_capacity(text.len()), 0, true);
    for (at, letter) in text.char_indices() {
        let is_times = letter == '*' && figures > 0 && text[at + 1..].starts_with(|next: char| next.is_ascii_digit());
        plain.extend(
            (is_times || letter == '.' && figures >= 4 && opens_line).then_some('\\').into_iter().chain([letter]),
        );
        figures = if letter.is_ascii_digit() { figures + 1 } else { 0 };
        opens_line = letter == '\n' || opens_line && figures > 0;
    }
    plain
}

/// A photograph cuts a paragraph in two. One in a list, a quotation or a heading follows that.
#[derive(Default)]
struct Cutter<'a> {
    pieces: Vec<Piece>,
    /// Since the last cut.
    events: Vec<Event<'a>>,
    open: Vec<Tag<'a>>,
    due: Vec<Piece>,
}

impl<'a> Cutter<'a> {
    /// Leaves out what a photograph's going has left empty, or hanging.
    fn take(&mut self, event: Event<'a>) {
        let begins_line = |it: &Event| matches!(it, Event::HardBreak | Event::Start(Tag::Paragraph | Tag::Item));
        let is_inline = |it: &&Event| matches!(it, Event::Start(Tag::Emphasis | Tag::Strong | Tag::Link { .. }));
        let is_at_start = self.events.iter().rfind(|it| !is_inline(it)).is_none_or(begins_line);
        match event {
            Event::Text(text) => {
                let text = if is_at_start { text.trim_start() } else { &text };
                self.events.extend((!text.is_empty()).then(|| Event::Text(text.to_owned().into())));
            }
            Event::HardBreak if is_at_start => {}
            Event::Start(tag) => {
                self.open.push(tag.clone());
                self.events.push(Event::Start(tag));
            }
            Event::End(tag) => {
                self.open.pop();
                self.events.pop_if(|last| *last == Event::HardBreak);
                if self.events.pop_if(|last| matches!(last, Event::Start(_))).is_none() {
                    self.events.push(Event::End(tag));
                }
                if self.open.is_empty() && !self.due.is_empty() {
                    self.cut();
                }
            }
            other => self.events.push(other),
        }
    }

    fn place(&mut self, photo: Piece) {
        self.due.push(photo);
        if self.open.first() == Some(&Tag::Paragraph) {
            if let Some(Event::Text(text)) = self.events.last_mut() {
                *text = text.trim_end().to_owned().into();
            }
            let open = self.open.clone();
            open.iter().rev().for_each(|tag| self.take(Event::End(tag.to_end())));
            open.into_iter().for_each(|tag| self.take(Event::Start(tag)));
        }
    }

    fn cut(&mut self) {
        let (events, mut html) = (std::mem::take(&mut self.events), String::new());
        html::push_html(&mut html, events.iter().cloned());
        self.pieces
            .extend((!html.is_empty()).then(|| Piece::Words(Story { html, markdown: markdown::story(&events) })));
        self.pieces.append(&mut self.due);
    }
}

fn made_safe(typed: &str) -> Vec<Event<'_>> {
    let mut events = Vec::new();
    // For each open tag, what closes it, if it was kept.
    let mut open: Vec<Option<TagEnd>> = Vec::new();
    for event in Parser::new(typed) {
        match event {
            Event::Start(tag) => {
                let in_link = || open.contains(&Some(TagEnd::Link));
                let kept = Some(tag).filter(|_| open.len() < DEPTH).and_then(|tag| safe_tag(tag, in_link()));
                open.push(kept.as_ref().map(Tag::to_end));
                events.extend(kept.map(Event::Start));
            }
            Event::End(_) => {
                if events.last() == Some(&Event::HardBreak) {
                    events.pop();
                }
                if let Some(Event::Start(Tag::Link { dest_url, .. })) = events.last()
                    && open.last() == Some(&Some(TagEnd::Link))
                {
                    events.push(Event::Text(dest_url.clone()));
                }
                events.extend(open.pop().flatten().map(Event::End));
            }
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                for line in text.split_inclusive('\n') {
                    let starts_line = matches!(events.last(), Some(Event::HardBreak | Event::Start(Tag::Paragraph)));
                    let words = if starts_line { line.trim_start() } else { line }.trim_end_matches('\n');
                    events.extend((!words.is_empty()).then(|| Event::Text(words.to_owned().into())));
                    events.extend((line.ends_with('\n') && !words.is_empty()).then_some(Event::HardBreak));
                }
            }
            // An umpire who begins a new line means one.
            Event::SoftBreak => events.push(Event::HardBreak),
            other => events.push(other),
        }
    }
    events
}

/// What stands in the tag's place, if anything does.
fn safe_tag(tag: Tag<'_>, in_link: bool) -> Option<Tag<'_>> {
    match tag {
        // A story has no code, though an umpire may indent its paragraphs.
        Tag::HtmlBlock | Tag::CodeBlock(_) => Some(Tag::Paragraph),
        // The page has the two levels above.
        Tag::Heading { level, .. } => {
            let level = if level <= HeadingLevel::H2 { HeadingLevel::H3 } else { HeadingLevel::H4 };
            Some(Tag::Heading { level, id: None, classes: Vec::new(), attrs: Vec::new() })
        }
        // A picture from elsewhere becomes a link to it, so that reading the diary calls on no other site.
        Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. } => {
            let address = if link_type == LinkType::Email { format!("mailto:{dest_url}") } else { dest_url.into() };
            let dest_url = safe_address(&address).filter(|_| !in_link)?.into();
            Some(Tag::Link { link_type: LinkType::Inline, dest_url, title: "".into(), id: "".into() })
        }
        other => Some(other),
    }
}

/// Only the web and mail, and with nothing in it that ends an address in HTML or Markdown.
fn safe_address(typed: &str) -> Option<String> {
    let (scheme, _) = typed.split_once(':')?;
    ["http", "https", "mailto"].iter().find(|known| known.eq_ignore_ascii_case(scheme))?;
    let mut address = String::new();
    for byte in typed.bytes() {
        if byte.is_ascii_alphanumeric() || b"-._~:/?#@!$&+,;=%".contains(&byte) {
            address.push(byte.into());
        } else {
            let _ = write!(address, "%{byte:02X}");
        }
    }
    Some(address)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    impl Story {
        fn of(typed: &str) -> Option<Self> {
            pieces(typed, &[]).pop().and_then(|piece| if let Piece::Words(story) = piece { Some(story) } else { None })
        }
    }

    #[test]
    fn photographs_cut_the_story_where_they_stand() {
        let typed = "One\ntwo\n![A](a.jpg)\n*three ![B](b.jpg) four* [more][m]\n\n1. five ![C](c.jpg)\n2. six\n\n\
                     ![A again](a.jpg)\n\n![Lost](lost.jpg)\n\n[m]: https://example.org";
        let photos =
            ["a.jpg", "b.jpg", "c.jpg", "d.jpg"].map(|name| Photo { name: name.into(), kept: name[..1].into() });
        let shown = pieces(typed, &photos).into_iter().map(|piece| match piece {
            Piece::Words(story) => story.html.replace('\n', ""),
            Piece::Photo { kept, caption } => format!("{kept}: {caption}"),
        });
        let wanted = [
            "<p>One<br />two</p>",
            "a: A",
            "<p><em>three</em></p>",
            "b: B",
            "<p><em>four</em> <a href=\"https://example.org\">more</a></p><ol><li>five </li><li>six</li></ol>",
            "c: C",
            "a: A again",
            "<p>Lost</p>",
            "d: ",
        ];
        assert_eq!(Vec::from_iter(shown), wanted);
    }

    fn html_of(markdown: &str) -> String {
        let mut html = String::new();
        html::push_html(&mut html, Parser::new(markdown));
        html
    }

    #[test]
    fn an_ordinary_story_reads_the_same_in_both_forms() {
        let typed = "# Morning\n\nThe *village* fell **twice**.  \nSee [more](https://example.org/a_(b)?c=1&d=2).\n\n\
                     > Hold!\n>\n> - one\n> - two\n\n3. left\n   - far left\n4. right\n\n---\n\n1813\\. A year.\n";
        let story = Story::of(typed).unwrap();
        assert!(story.html.contains("<h3>Morning</h3>") && story.html.contains("<em>village</em>"), "{}", story.html);
        assert_eq!(html_of(&story.markdown), story.html, "{}", story.markdown);
    }

    #[test]
    fn a_year_begins_no_list_and_a_sum_no_emphasis() {
        let story = Story::of("1813. A year of 2*3 and 4*5, *in* 1813.\n\n12. Twelfth").unwrap();
        let wanted = "<p>1813. A year of 2*3 and 4*5, <em>in</em> 1813.</p><ol start=\"12\"><li>Twelfth</li></ol>";
        assert_eq!(story.html.replace('\n', ""), wanted);
    }

    #[test]
    fn markup_and_scripts_stay_text() {
        let story = Story::of("<script>x()</script>\n\n[a](JavaScript:x()) ![b](https://example.org/b.png)").unwrap();
        let wanted = "<p>&lt;script&gt;x()&lt;/script&gt;</p>\n<p>a <a href=\"https://example.org/b.png\">b</a></p>\n";
        assert_eq!(story.html, wanted);
        assert_eq!(html_of(&story.markdown), wanted);
    }

    #[test]
    fn deep_nesting_does_not_swell() {
        let story = Story::of(&format!("{} a\n{}", ">".repeat(20_000), "b  \n".repeat(2_000))).unwrap();
        assert!(story.markdown.len() < 100_000 && story.html.len() < 100_000);
    }

    const PIECES: [&str; 26] = [
        "![é](a.jpg)",
        "![",
        "<script>",
        "<img src=x>",
        "<",
        ">",
        "!",
        "[",
        "]",
        "(javascript:x)",
        "(https://example.org)",
        "[a]",
        ":",
        "\n",
        "\n\n",
        "    ",
        "```",
        "`",
        "\\",
        "&lt;",
        "*",
        "- ",
        "a",
        "<javascript:x>",
        "javascript:x",
        "&#33;",
    ];

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000, rng_seed: RngSeed::Fixed(1813), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn no_story_runs_or_fetches_anything(pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 1..14)) {
            let (typed, photo) = (pieces.concat(), Photo { name: "a.jpg".into(), kept: "a".into() });
            let cut = super::pieces(&typed, &[photo]);
            prop_assert!(cut.iter().any(|piece| matches!(piece, Piece::Photo { .. })), "no photograph is lost");
            for piece in cut {
                let Piece::Words(story) = piece else { continue };
                for html in [story.html.clone(), html_of(&story.markdown)] {
                    prop_assert!(!["<script", "<img", "href=\"j"].iter().any(|bad| html.contains(bad)), "{html}");
                }
            }
        }
    }
}
