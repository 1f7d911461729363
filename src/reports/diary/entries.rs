//! The diary's posts as a blog gets them: in order, in parts, and with no words that the blog would act on.

use std::fmt::Write;

use serde_json::json;

use super::{
    Calendar, battle, day, history, markdown,
    post::{Block, Post},
    prose::Told,
    site::Site,
};
use crate::{
    campaign::Campaign,
    fault::{Fault, Result},
    reports::templates::Templates,
    view::public::PublicView,
};

pub struct Entry {
    /// That of its files in `posts/`, such as `day-003`.
    pub name: String,
    /// The diary's number for its day.
    pub day: i64,
    pub title: String,
    pub parts: Vec<Part>,
    campaign: String,
    dateline: String,
}

/// The first has no name.
#[derive(Default)]
pub struct Part {
    pub name: String,
    pub blocks: Vec<Block>,
}

/// Oldest first: each day, then its battles, and at last the history. With them, whether all their pictures are there.
pub fn entries(campaign: &Campaign) -> Result<(Vec<Entry>, bool)> {
    let (site, view) = (Site::of(campaign), PublicView::over(&campaign.state, &campaign.history()?));
    let calendar = Calendar::of(&view);
    let dates = calendar.onward(calendar.first());
    let mut entries: Vec<_> = dates
        .map(|date| Entry::of(calendar.stem(date), calendar.number(date), day::post(&site, &view, date)))
        .collect();
    for theatre in &view.theatres {
        entries.extend(theatre.battles.iter().filter_map(|fought| {
            let (post, day) =
                (battle::post(&site, &view, theatre, fought)?, calendar.number(theatre.date_of(fought.day)));
            Some(Entry::of(Told(theatre, fought).stem(), day, post))
        }));
    }
    entries.sort_by_key(|entry| entry.day);
    let last = entries.last().map_or(0, |entry| entry.day);
    entries.extend(history::post(&view).map(|post| Entry::of(history::STEM.into(), last, post)));
    // A photograph that is not there is in no post, but has been asked for.
    let shown = entries.iter().flat_map(Entry::blocks).filter_map(Block::picture).map(|name| site.path(name));
    let has_pictures = shown.chain(site.wanted()).all(|path| path.is_file());
    Ok((entries, has_pictures))
}

impl Entry {
    fn of(name: String, day: i64, Post { campaign, title, dateline, blocks, .. }: Post) -> Self {
        let mut parts = vec![Part::default()];
        for block in blocks {
            match block {
                Block::Part { name } => parts.push(Part { name, blocks: Vec::new() }),
                Block::SeeAlso { .. } | Block::Replay(_) | Block::Picture { pasted: None, .. } => {}
                block => parts.last_mut().into_iter().zip([block]).for_each(|(part, block)| part.blocks.push(block)),
            }
        }
        parts.retain(|part| !part.blocks.is_empty());
        Self { name, day, title, parts, campaign, dateline }
    }

    pub fn blocks(&self) -> Vec<&Block> {
        self.parts.iter().flat_map(|part| &part.blocks).collect()
    }

    /// These of its blocks, without the title, which the blog shows itself. `place` gives each picture's address.
    pub fn html(
        &self,
        templates: &Templates,
        blocks: &[&Block],
        place: impl Fn(&str) -> String,
    ) -> Result<String, Fault> {
        let body = json!({ "campaign": self.campaign, "title": "", "dateline": self.dateline, "blocks": blocks });
        Ok(for_a_blog(&templates.render("diary/fragment.html", &body)?, place))
    }

    pub fn text(&self, blocks: &[&Block]) -> String {
        markdown::body(&self.dateline, blocks.iter().copied(), "")
    }
}

impl Block {
    /// Its file in the diary's folder, if it is a picture that a post shows.
    pub fn picture(&self) -> Option<&str> {
        if let Self::Picture { pasted, .. } = self { pasted.as_deref() } else { None }
    }
}

/// A fragment with its pictures where `place` says, and with its words made harmless.
///
/// WordPress runs `[a shortcode]`, and embeds an address that stands alone. A fragment also has no head in which to
/// name its encoding. So all of those are written as entities.
pub fn for_a_blog(html: &str, place: impl Fn(&str) -> String) -> String {
    const PICTURE: &str = "src=\"../";
    let mut safe = String::with_capacity(html.len());
    for piece in html.split_inclusive('>') {
        let (words, tag) = piece.split_at(piece.find('<').unwrap_or(piece.len()));
        let placed = tag.split_once(PICTURE).and_then(|(before, rest)| {
            let (name, after) = rest.split_once('"')?;
            Some(format!("{before}src=\"{}\"{after}", quick_xml::escape::escape(place(name))))
        });
        for letter in words.replace("://", ":&#47;/").chars().chain(placed.as_deref().unwrap_or(tag).chars()) {
            if letter.is_ascii() && !matches!(letter, '[' | ']') {
                safe.push(letter);
            } else {
                let _ = write!(safe, "&#{};", u32::from(letter));
            }
        }
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_stay_words_and_only_pictures_are_placed() {
        let html = r#"<p>[gallery] Liège src="../a"</p><p>https://example.org</p><img src="../b.png" alt="[c]">"#;
        let wanted = concat!(
            r#"<p>&#91;gallery&#93; Li&#232;ge src="../a"</p><p>https:&#47;/example.org</p>"#,
            r#"<img src="https://example.org/?a&amp;b.png" alt="&#91;c&#93;">"#
        );
        assert_eq!(for_a_blog(html, |name| format!("https://example.org/?a&{name}")), wanted);
    }
}
