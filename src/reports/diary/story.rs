//! The umpire's story of a battle. It is Markdown, but runs nothing and fetches nothing.

use std::fmt::Write;

use pulldown_cmark::{Event, HeadingLevel, LinkType, Parser, Tag, TagEnd, TextMergeStream, html};
use serde::Serialize;

use super::markdown;

/// Quotations, lists and emphasis inside one another. Deeper ones keep only their text.
const DEPTH: usize = 12;

#[derive(Serialize)]
pub struct Story {
    pub html: String,
    #[serde(skip)]
    pub markdown: String,
}

impl Story {
    /// None if there is nothing to tell.
    pub fn of(typed: &str) -> Option<Self> {
        let typed = typed.replace("\r\n", "\n").replace(|it: char| it.is_control() && !matches!(it, '\n' | '\t'), " ");
        let events: Vec<_> = TextMergeStream::new(made_safe(&typed).into_iter()).collect();
        let mut html = String::new();
        html::push_html(&mut html, events.iter().cloned());
        (!html.is_empty()).then(|| Self { html, markdown: markdown::story(&events) })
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

    const PIECES: [&str; 24] = [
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
            for story in Story::of(&pieces.concat()).iter() {
                for html in [story.html.clone(), html_of(&story.markdown)] {
                    prop_assert!(!["<script", "<img", "href=\"j"].iter().any(|bad| html.contains(bad)), "{html}");
                }
            }
        }
    }
}
