//! The photographs that have been dropped on the desk for a battle or a day. A text places them by name.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    desk::draft,
    disk,
    fault::{Fault, Result},
    files::{Source, exif, limits, pictures},
    input::{instalment::Photograph, result},
    office::Tale,
    reports::diary::photos,
};

pub struct Pile<'a> {
    campaign: &'a Path,
    tale: &'a Tale,
    dropped: Vec<Dropped>,
}

#[derive(Serialize, Deserialize)]
struct Dropped {
    name: String,
    /// From the campaign's folder. It is in the archive once an instalment has had it.
    file: String,
    taken: Option<String>,
}

impl Dropped {
    fn is_unsaved(&self) -> bool {
        self.file.starts_with(draft::FOLDER)
    }
}

impl<'a> Pile<'a> {
    pub fn of(campaign: &'a Path, tale: &'a Tale) -> Self {
        let mut pile = Self { campaign, tale, dropped: Vec::new() };
        pile.dropped = disk::recall(&pile.list()).unwrap_or_default();
        pile
    }

    /// Gives its name, which is the same if it is dropped twice.
    pub fn add(&mut self, photo: &Source) -> Result<String> {
        let mark = disk::mark(&photo.bytes);
        let is_it = |it: &&Dropped| disk::mark_in(&it.file) == mark && self.campaign.join(&it.file).is_file();
        if let Some(known) = self.dropped.iter().find(is_it) {
            return Ok(known.name.clone());
        }
        if self.dropped.iter().filter(|it| it.is_unsaved()).count() >= limits::PHOTOS {
            let cause = limits::more_than(limits::PHOTOS, "photographs that are not saved");
            return Err(Fault::new(cause, "Delete some that you have not placed.").into());
        }
        result::check_photo(photo)?;
        photos::scale(self.campaign, photo)?;
        let known = self.photographs();
        let name = pictures::name_for(&photo.name, |name| known.iter().any(|it| pictures::are_alike(&it.name, name)));
        let file = format!("{}/photos/{}-{mark}.photo", draft::FOLDER, self.tale.stem);
        disk::keep(&self.campaign.join(&file), &photo.bytes)?;
        self.dropped.push(Dropped { name: name.clone(), file, taken: exif::taken(&photo.bytes) });
        self.keep().map(|()| name)
    }

    /// Those that were dropped, and then those of the instalments.
    pub fn photographs(&self) -> Vec<Photograph> {
        let told = self.tale.instalments.iter().flat_map(|it| &it.photos).map(|it| (&it.name, &it.kept));
        let all = self.dropped.iter().map(|it| (&it.name, &it.file)).chain(told);
        all.map(|(name, file)| Photograph { name: name.clone(), path: self.campaign.join(file) }).collect()
    }

    /// Those that no instalment has had, as they were taken.
    pub fn unsaved(&self) -> Vec<&str> {
        self.as_taken(|it| it.is_unsaved())
    }

    pub fn in_order(&self, names: &[&str]) -> Vec<&str> {
        self.as_taken(|it| names.contains(&it.name.as_str()))
    }

    /// Those with no time come last, by name, and `move 9` before `move 10`.
    fn as_taken(&self, is_wanted: impl Fn(&&Dropped) -> bool) -> Vec<&str> {
        let mut all: Vec<_> = self.dropped.iter().filter(is_wanted).collect();
        all.sort_by_cached_key(|it| {
            let name = it.name.to_lowercase();
            let runs = name.as_bytes().chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
            (it.taken.is_none(), it.taken.clone(), Vec::from_iter(runs.map(|run| (run.len(), run.to_vec()))))
        });
        all.into_iter().map(|it| it.name.as_str()).collect()
    }

    pub fn delete(&mut self, name: &str) -> Result<()> {
        let spent: Vec<_> = self.dropped.extract_if(.., |it| it.name == name && it.is_unsaved()).collect();
        self.keep_without(spent.into_iter().map(|it| it.file).collect())
    }

    /// Those that the instalments now have in the archive need no second copy.
    pub fn hand_over(&mut self) -> Result<()> {
        let mut spent = Vec::new();
        for dropped in self.dropped.iter_mut().filter(|it| it.is_unsaved()) {
            let mut told = self.tale.instalments.iter().flat_map(|it| &it.photos);
            if let Some(photo) = told.find(|photo| disk::mark_in(&photo.kept) == disk::mark_in(&dropped.file)) {
                spent.push(std::mem::replace(&mut dropped.file, photo.kept.clone()));
            }
        }
        self.keep_without(spent)
    }

    fn keep_without(&self, spent: Vec<String>) -> Result<()> {
        if !spent.is_empty() {
            self.keep()?;
        }
        spent.iter().for_each(|file| _ = fs::remove_file(self.campaign.join(file)));
        Ok(())
    }

    fn keep(&self) -> Result<()> {
        Ok(disk::keep(&self.list(), json!(self.dropped).to_string().as_bytes())?)
    }

    fn list(&self) -> PathBuf {
        self.campaign.join(draft::FOLDER).join(format!("photos/{}.json", self.tale.stem))
    }
}
