//! Going on after damage or a sync conflict. Whatever is put aside is kept whole in the archive.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{
    Office, Warn,
    journal::{self, Chain, Journal, Lock},
};
use crate::{
    disk,
    fault::{Fault, Remedy, Result},
    reports::Reach,
    words,
};

impl Office {
    /// `keep` names the copy of the journal to go on from. With rival copies it must be given.
    /// Gives too where the damaged journal and the copies now lie.
    pub fn recover(folder: &Path, keep: Option<&Path>, warn: Warn) -> Result<(Self, Vec<String>)> {
        let lock = Lock::take(folder)?;
        let (own, rivals) = (folder.join(journal::FILE), journal::rival_copies(folder));
        let chosen = match keep {
            Some(name) if folder.join(name).exists() => folder.join(name),
            Some(path) => path.into(),
            None if rivals.is_empty() => own.clone(),
            None => return Err(choice(&own, &rivals).into()),
        };
        let chain = Chain::check(disk::read(&chosen)?);
        if rivals.is_empty() && chosen == own && chain.is_whole() {
            return Err(Fault::remedied("the journal is sound, so there is nothing to recover", Remedy::Verify).into());
        }
        let sound = chain.sound_part()?;
        let mut set_aside = Vec::new();
        for path in std::iter::once(&own).filter(|path| path.exists()).chain(&rivals) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            set_aside.push(disk::archive(folder, "set-aside", &name, &disk::read(path)?)?);
        }
        Journal::restore(folder, &lock, sound)?;
        for path in &rivals {
            // It has just been archived whole, so this moves it and loses nothing.
            fs::remove_file(path).map_err(|error| Fault::io(path, "moved", &error))?;
        }
        drop(lock);
        let office = Self::open(folder, warn)?;
        office.draw(&Vec::from_iter(office.chosen(None)), Reach::Past);
        Ok((office, set_aside))
    }
}

fn choice(own: &Path, rivals: &[PathBuf]) -> Fault {
    let chain = |path: &Path| Chain::check(disk::read(path).unwrap_or_default());
    let ours = chain(own);
    let describe = |path: &PathBuf| {
        let (name, copy) = (path.file_name().unwrap_or_default().display(), chain(path));
        format!("\"{name}\" has {}, of which the first {} are the same", copy.len(), copy.lines_shared_with(&ours))
    };
    Fault::new(
        format!(
            "{} has {}; {}",
            journal::FILE,
            words::count(ours.len(), "step", "steps"),
            words::join(rivals.iter().map(describe), "; ")
        ),
        "Keep one, then repeat the steps that only the other has.",
    )
    .with(Remedy::ChooseJournal)
}
