//! The manual as pages. The desk serves them as Help, and a download has them as files.

use std::{collections::BTreeMap, sync::LazyLock};

use include_dir::{Dir, include_dir};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

static DOCS: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs");
const README: &str = include_str!("../../README.md");
const CHANGES: &str = include_str!("../../CHANGELOG.md");

pub const FIRST: &str = "index.html";
/// The first page, to which the README's table of the others is added.
const START: &str = "start.md";

pub struct Page {
    pub title: String,
    /// HTML.
    pub body: String,
}

/// Each page's Markdown, by the name of its HTML file.
static SOURCES: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let docs = DOCS.files().filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)));
    let contents = README.find("## The manual").map_or("", |place| &README[place..]);
    let source = |(file, text): (&str, &str)| {
        Some((page_for(file)?, if file == START { format!("{text}\n{contents}") } else { text.into() }))
    };
    docs.chain([("README.md", README), ("CHANGELOG.md", CHANGES)]).filter_map(source).collect()
});

fn page_for(file: &str) -> Option<String> {
    let name = file.strip_suffix(".md")?.to_lowercase();
    Some(if file == START { FIRST.into() } else { name + ".html" })
}

pub fn names() -> impl Iterator<Item = &'static str> {
    SOURCES.keys().map(String::as_str)
}

/// Each by its path beside the pages.
pub fn pictures() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    DOCS.dirs().flat_map(Dir::files).filter_map(|file| Some((file.path().to_str()?, file.contents())))
}

/// Where a link in the repository leads among the pages. None for a file that is not of the manual.
fn address(link: &str) -> Option<String> {
    if link.starts_with("https://") || link.starts_with('#') {
        return Some(link.into());
    }
    let link = link.trim_start_matches("../").trim_start_matches("docs/");
    let (file, part) = link.split_at(link.find('#').unwrap_or(link.len()));
    let page = page_for(file).filter(|page| SOURCES.contains_key(page));
    page.map(|page| page + part).or_else(|| DOCS.contains(file).then(|| file.into()))
}

/// As GitHub makes it, since the pages link to one another by those.
fn anchor(heading: &str) -> String {
    heading
        .to_lowercase()
        .replace(|letter: char| !letter.is_alphanumeric() && !" -_".contains(letter), "")
        .replace(' ', "-")
}

pub fn page(name: &str) -> Option<Page> {
    let mut events: Vec<_> = Parser::new_ext(SOURCES.get(name)?, Options::ENABLE_TABLES).collect();
    let (mut title, mut is_unlinked) = (None, false);
    for place in 0..events.len() {
        let (event, after) = events[place..].split_first_mut()?;
        match event {
            Event::Start(Tag::Heading { id, .. }) => {
                let within = after.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
                let words = within.map(|event| if let Event::Text(it) | Event::Code(it) = event { it } else { "" });
                let heading: String = words.collect();
                *id = Some(anchor(&heading).into());
                title.get_or_insert(heading);
            }
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => match address(dest_url) {
                Some(address) => *dest_url = address.into(),
                None => (*event, is_unlinked) = (Event::Text("".into()), true),
            },
            Event::End(TagEnd::Link) if is_unlinked => (*event, is_unlinked) = (Event::Text("".into()), false),
            _ => {}
        }
    }
    let mut body = String::new();
    html::push_html(&mut body, events.into_iter());
    Some(Page { title: title?, body })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_link_and_picture_leads_to_a_part_of_the_manual() {
        let pages: BTreeMap<_, _> = names().map(|name| (name, page(name).unwrap().body)).collect();
        assert!(pages[FIRST].contains("href=\"umpiring.html\"") && pages.len() > 25);
        for (name, body) in &pages {
            let links = [" href=\"", " src=\""].into_iter().flat_map(|mark| body.split(mark).skip(1));
            for link in links.map(|rest| rest.split('"').next().unwrap()).filter(|link| !link.starts_with("https://")) {
                let (file, part) = link.split_once('#').unwrap_or((link, ""));
                let target = pages.get(if file.is_empty() { *name } else { file });
                let is_there = target.is_some_and(|body| part.is_empty() || body.contains(&format!(" id=\"{part}\"")));
                assert!(is_there || pictures().any(|(picture, _)| picture == link), "{name}: {link}");
            }
        }
    }
}
