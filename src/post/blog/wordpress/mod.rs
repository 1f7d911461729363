//! A WordPress blog. Each post and picture has a slug of its own, by which one whose answer was lost is found again.

mod client;
mod refusal;

use std::{collections::BTreeMap, fs, path::Path};

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;

pub use self::client::{Client, PASSWORD, account, site};
use super::{Need, Shelf, Task, media_type};
use crate::{
    disk,
    fault::Fault,
    files::file_name,
    names,
    reports::{diary::Entry, templates::Templates},
};

const DIGITS: usize = 10;
/// WordPress holds back a post that is dated a minute ahead.
const MOST_AHEAD: TimeDelta = TimeDelta::seconds(45);

/// One post, as the blog has it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Posted {
    id: u64,
    title: String,
    link: String,
    dated: DateTime<Utc>,
    /// Of its words and of what its pictures show. Empty once it is withdrawn.
    fingerprint: String,
    /// By the fingerprint of each, its address there.
    uploads: BTreeMap<String, String>,
    /// By its name in the diary.
    pictures: BTreeMap<String, Picture>,
}

/// A file's fingerprint holds for as long as its size and time do, so that an evening need not read every picture.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Picture {
    stamp: String,
    fingerprint: String,
}

pub struct Due<'a> {
    pub task: Task,
    /// None for a post that is to be withdrawn.
    entry: Option<&'a Entry>,
    had: Posted,
    fingerprint: String,
    /// So that it comes after all that went before it.
    earliest: DateTime<Utc>,
}

/// The diary's folder, and how its posts are set.
pub struct Source<'a> {
    pub diary: &'a Path,
    pub templates: &'a Templates,
    /// Tells this campaign's posts from those of another of the same name.
    pub mark: &'a str,
    pub campaign: &'a str,
}

impl Source<'_> {
    /// Oldest first. Of the posts named in `again`, nothing is taken for known.
    pub fn due<'a>(
        &self,
        entries: &'a [Entry],
        mut posted: BTreeMap<String, Posted>,
        is_wanted: impl Fn(&Entry) -> bool,
        again: &[String],
    ) -> Result<Vec<Due<'a>>, Fault> {
        let mut due = Vec::new();
        let mut earliest = posted.values().map(|had| had.dated).max().unwrap_or_default();
        let task = |name: &str, title: &str, need| Task { name: name.into(), title: title.into(), need, link: None };
        for entry in entries {
            let had = posted.remove(&entry.name);
            if had.is_none() && !is_wanted(entry) {
                continue;
            }
            let mut had = had.unwrap_or_default();
            if again.contains(&entry.name) {
                had = Posted { id: had.id, dated: had.dated, ..Posted::default() };
            }
            let blocks = entry.blocks();
            let pictures = blocks.iter().filter_map(|block| block.picture());
            let pictures = pictures.map(|name| Ok((name.to_owned(), self.picture(name, had.pictures.get(name))?)));
            had.pictures = pictures.collect::<Result<_, Fault>>()?;
            let shows = |name: &str| had.pictures.get(name).map(|it| it.fingerprint.clone()).unwrap_or_default();
            let html = entry.html(self.templates, &blocks, shows)?;
            let fingerprint = disk::fingerprint(format!("{}\n{html}", entry.title).as_bytes());
            if fingerprint != had.fingerprint {
                let need = if had.fingerprint.is_empty() { Need::Posting } else { Need::Updating };
                earliest += TimeDelta::seconds(1);
                let task = task(&entry.name, &entry.title, need);
                due.push(Due { task, entry: Some(entry), had, fingerprint, earliest });
            }
        }
        // What should not be public goes first.
        let gone = posted.into_iter().filter(|(_, had)| !had.fingerprint.is_empty()).map(|(name, had)| Due {
            task: task(&name, &had.title, Need::Withdrawing),
            entry: None,
            had,
            fingerprint: String::new(),
            earliest,
        });
        Ok(gone.chain(due).collect())
    }

    fn picture(&self, name: &str, known: Option<&Picture>) -> Result<Picture, Fault> {
        let path = self.diary.join(name);
        let stamp = fs::metadata(&path).map(|file| format!("{} {:?}", file.len(), file.modified().ok()));
        let stamp = stamp.map_err(|error| Fault::io(&path, "read", &error))?;
        match known.filter(|known| known.stamp == stamp) {
            Some(known) => Ok(known.clone()),
            None => Ok(Picture { stamp, fingerprint: disk::fingerprint(&disk::read(&path)?) }),
        }
    }

    /// Does it, and records it. `to_follow` is how many more posts are to go after this one.
    pub fn publish(&self, due: &mut Due, client: &Client, shelf: &Shelf, to_follow: usize) -> Result<(), Fault> {
        let Due { task, entry, had, fingerprint, earliest } = due;
        if let Some(entry) = entry {
            self.upload_pictures(entry, had, client)?;
            // A blog sorts by the second, so posts that go together are dated one after another.
            let in_turn = client.now() - TimeDelta::seconds(to_follow.try_into().unwrap_or_default());
            self.post(entry, had, client, in_turn.max(*earliest).min(client.now() + MOST_AHEAD))?;
            task.link = Some(had.link.clone());
        } else {
            client.change(had.id, &json!({ "status": "draft" }))?;
        }
        had.fingerprint.clone_from(fingerprint);
        shelf.put(&task.name, had)
    }

    fn upload_pictures(&self, entry: &Entry, had: &mut Posted, client: &Client) -> Result<(), Fault> {
        for name in entry.blocks().into_iter().filter_map(|block| block.picture()) {
            let Some(Picture { fingerprint, .. }) = had.pictures.get(name) else { continue };
            if had.uploads.contains_key(fingerprint) {
                continue;
            }
            let slug = format!("marchtable-{}", &fingerprint[..2 * DIGITS]);
            let address = match client.find_picture(&slug)? {
                Some(address) => address,
                None => {
                    client.upload(&slug, file_name(name), media_type(name), &disk::read(&self.diary.join(name))?)?
                }
            };
            had.uploads.insert(fingerprint.clone(), address);
        }
        Ok(())
    }

    fn post(&self, entry: &Entry, had: &mut Posted, client: &Client, date: DateTime<Utc>) -> Result<(), Fault> {
        let place = |name: &str| had.uploads.get(&had.pictures.get(name)?.fingerprint).cloned();
        let content = entry.html(self.templates, &entry.blocks(), |name| place(name).unwrap_or_default())?;
        let title = quick_xml::escape::partial_escape(&entry.title).replace('[', "&#91;");
        let mut post = json!({ "title": title, "content": content });
        // One that the umpire has made private or thrown away there stays so.
        if had.fingerprint.is_empty() {
            post["status"] = "publish".into();
        }
        let mark = &disk::fingerprint(self.mark.as_bytes())[..DIGITS / 2];
        let slug = format!("{}-{}-{mark}", names::slug(self.campaign), entry.name.to_lowercase());
        let id = if had.id == 0 { client.find_post(&slug)? } else { Some(had.id) };
        if had.id == 0 {
            had.dated = date;
        }
        let made = match id.map(|id| client.change(id, &post)).transpose()?.flatten() {
            Some(changed) => changed,
            None => {
                (post["slug"], post["status"]) = (slug.into(), "publish".into());
                post["date_gmt"] = date.format("%Y-%m-%dT%H:%M:%S").to_string().into();
                client.create(&post)?
            }
        };
        (had.id, had.link, had.title) = (made.id, made.link, entry.title.clone());
        Ok(())
    }
}
