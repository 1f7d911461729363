//! One piece of writing, which becomes a page of the site, a Markdown file and a fragment for a blog.

use serde::Serialize;

use super::{entries::for_a_blog, markdown, replay::Replay, site::Site, story::Story};
use crate::{fault::Fault, view::public::PublicView};

#[derive(Serialize)]
pub struct Post {
    pub campaign: String,
    pub title: String,
    pub dateline: String,
    pub blocks: Vec<Block>,
    pub previous: Option<Link>,
    /// The page that lists this one.
    pub up: Option<Link>,
    pub next: Option<Link>,
    /// The way from a post for pasting to the diary's folder.
    #[serde(skip)]
    pub pictures: String,
}

#[derive(Clone, Serialize)]
pub struct Link {
    pub href: String,
    pub text: String,
}

/// Links between pages mean nothing in a blog, so a post keeps only their text.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Block {
    /// Shows nothing. It begins a part that may come out after the rest, such as an instalment or a late theatre's news.
    /// A blog that is written by mail gets each part once, so the name must last through every change to the post.
    Part {
        name: String,
    },
    Heading {
        text: String,
    },
    Lead {
        text: String,
    },
    Text {
        text: String,
    },
    Headlines {
        links: Vec<Link>,
    },
    List {
        items: Vec<String>,
    },
    /// The title of a battle, over a few lines about it.
    Title {
        link: Link,
    },
    /// Only on the site.
    SeeAlso {
        link: Link,
    },
    /// `pasted` is the file that a post shows, if it shows one.
    Picture {
        src: String,
        pasted: Option<String>,
        caption: String,
        photo: bool,
    },
    /// Only on the site and in print.
    Replay(Replay),
    Table(Table),
    Story(Story),
}

#[derive(Serialize)]
pub struct Table {
    pub caption: String,
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<String>>,
}

#[derive(Serialize)]
pub struct Column {
    pub name: String,
    pub number: bool,
}

impl Link {
    /// To the page with this name before its ending.
    pub fn to(stem: &str, text: impl Into<String>) -> Self {
        Self { href: format!("{stem}.html"), text: text.into() }
    }
}

impl Block {
    pub fn part(name: impl Into<String>) -> Self {
        Self::Part { name: name.into() }
    }

    pub fn heading(text: impl Into<String>) -> Self {
        Self::Heading { text: text.into() }
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::Text { text: text.into() }
    }

    /// The SVG of this name, before its ending.
    pub fn map(stem: &str, pasted: Option<String>, caption: impl Into<String>) -> Self {
        Self::Picture { src: format!("{stem}.svg"), pasted, caption: caption.into(), photo: false }
    }

    /// A `#` before a column's name marks it as one of numbers. A column that is empty in every row is left out.
    pub fn table<const N: usize>(
        caption: impl Into<String>,
        names: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        let rows: Vec<_> = rows.into_iter().collect();
        let used: Vec<_> = (0..N).filter(|&place| rows.iter().any(|row| !row[place].is_empty())).collect();
        let column = |name: &str| Column { name: name.trim_start_matches('#').into(), number: name.starts_with('#') };
        Self::Table(Table {
            caption: caption.into(),
            columns: used.iter().map(|&place| column(names[place])).collect(),
            rows: rows.iter().map(|row| used.iter().map(|&place| row[place].clone()).collect()).collect(),
        })
    }
}

impl Post {
    pub fn new(view: &PublicView, title: String, dateline: String, blocks: Vec<Block>) -> Self {
        let pictures = view.url.clone().unwrap_or_else(|| "../".into());
        Self { campaign: view.name.clone(), title, dateline, blocks, previous: None, up: None, next: None, pictures }
    }

    pub fn page(&self, site: &Site) -> Result<String, Fault> {
        site.render("post.html", self)
    }

    pub fn write_page(&self, site: &Site, stem: &str) {
        site.write(&format!("{stem}.html"), self.page(site));
    }

    pub fn write_for_blogs(&self, site: &Site, stem: &str) {
        site.write(&format!("posts/{stem}.md"), Ok(markdown::post(self, &self.pictures)));
        let placed = |html: String| for_a_blog(&html, |name| format!("{}{name}", self.pictures));
        site.write(&format!("posts/{stem}.html"), site.render("fragment.html", self).map(placed));
    }
}
