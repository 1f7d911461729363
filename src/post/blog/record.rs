//! What one blog has had: a folder with a small file for each post, so that recording one costs the same however many
//! there are.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use serde::{Serialize, de::DeserializeOwned};

use super::{Blog, FOLDER, domain};
use crate::{disk, fault::Fault, names, reports::paper::files_in};

/// Holds the first day that the blog is to have.
const SINCE: &str = "since";
const DIGITS: usize = 8;

pub struct Shelf(PathBuf);

impl Shelf {
    /// Its name gives away nothing of a secret address.
    pub fn of(campaign: &Path, blog: &Blog) -> Self {
        let (kind, name, whole) = match blog {
            Blog::ByMail(to) => ("mail", domain(to), to.to_lowercase()),
            // A site that takes up HTTPS or drops its `www.` is the same blog.
            Blog::WordPress { site, .. } => {
                let site = site.split_once("://").map_or("", |(_, rest)| rest).trim_start_matches("www.");
                ("wordpress", site.into(), site.into())
            }
        };
        let hash = disk::fingerprint(whole.as_bytes());
        Self::named(campaign, &format!("{kind}-{}-{}", names::slug(&name), &hash[..DIGITS]))
    }

    pub fn named(campaign: &Path, name: &str) -> Self {
        Self(campaign.join(FOLDER).join(name))
    }

    pub fn of_every_address(campaign: &Path) -> impl Iterator<Item = Self> {
        files_in(&campaign.join(FOLDER)).map(Self).filter(|shelf| shelf.name().starts_with("mail-"))
    }

    pub fn name(&self) -> String {
        self.0.file_name().unwrap_or_default().display().to_string()
    }

    /// If this has had nothing, the last to be used of the other addresses at its service.
    pub fn forerunner(&self) -> Option<Self> {
        let service = |name: &str| name.rsplit_once('-').map(|(service, _)| service.to_owned());
        let is_used = |shelf: &Self| shelf.files().next().is_some();
        let others = files_in(self.0.parent().filter(|_| !is_used(self))?).map(Self).filter(is_used);
        let others = others.filter(|other| service(&other.name()) == service(&self.name()));
        others.max_by_key(|other| fs::metadata(&other.0).and_then(|folder| folder.modified()).ok())
    }

    /// Takes over all that the other has had.
    pub fn succeed(&self, other: &Self) -> Result<(), Fault> {
        let _ = (fs::remove_file(self.0.join(SINCE)), fs::remove_dir(&self.0));
        disk::rename(&other.0, &self.0).map_err(|error| Fault::io(&other.0, "renamed", &error))
    }

    pub fn since(&self) -> Result<i64, Fault> {
        read(&self.0.join(SINCE)).map(Option::unwrap_or_default)
    }

    pub fn begin_at(&self, day: i64) -> Result<(), Fault> {
        write(&self.0.join(SINCE), &day)
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> {
        files_in(&self.0).filter(|path| disk::ending(path) == "json" && !disk::is_hidden(path))
    }

    /// By the posts' names.
    pub fn all<T: DeserializeOwned>(&self) -> Result<BTreeMap<String, T>, Fault> {
        let named = |path: PathBuf| {
            let name = path.file_stem().unwrap_or_default().display().to_string();
            read(&path).map(|record| record.map(|record| (name, record))).transpose()
        };
        self.files().filter_map(named).collect()
    }

    pub fn get<T: DeserializeOwned + Default>(&self, post: &str) -> Result<T, Fault> {
        read(&self.0.join(format!("{post}.json"))).map(Option::unwrap_or_default)
    }

    pub fn put(&self, post: &str, record: &impl Serialize) -> Result<(), Fault> {
        write(&self.0.join(format!("{post}.json")), record)
    }

    pub fn forget(&self, post: &str) -> Result<(), Fault> {
        let path = self.0.join(format!("{post}.json"));
        fs::remove_file(&path).map_err(|error| Fault::io(&path, "removed", &error))
    }
}

/// A record that cannot be read is not taken for none, or its post would go twice.
pub(super) fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, Fault> {
    let cure = "Put back a copy. Or delete it, and what it recorded is published again.";
    disk::record(path, Fault::new("this record of the blog is damaged", cure))
}

pub(super) fn write(path: &Path, record: &impl Serialize) -> Result<(), Fault> {
    disk::keep(path, &serde_json::to_vec(record).unwrap_or_default())
}
