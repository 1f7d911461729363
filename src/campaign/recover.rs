//! Going on after damage or a sync conflict. Whatever is put aside is kept whole in the archive.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::Campaign;
use crate::{
    disk,
    fault::{Fault, Result},
    journal::{self, Chain, Journal, Lock},
    words,
};

pub struct Recovered {
    pub campaign: Campaign,
    /// Where the damaged journal and the copies now lie.
    pub set_aside: Vec<String>,
}

impl Campaign {
    /// `keep` names the copy of the journal to go on from. With rival copies it must be given.
    pub fn recover(folder: &Path, keep: Option<&Path>) -> Result<Recovered> {
        let lock = Lock::take(folder)?;
        let (own, rivals) = (folder.join(journal::FILE), journal::rival_copies(folder));
        let chosen = match keep {
            Some(name) if folder.join(name).exists() => folder.join(name),
            Some(path) => path.into(),
            None if rivals.is_empty() => own.clone(),
            None => return Err(choice(&own, &rivals).into()),
        };
        let chain = Chain::check(read(&chosen)?);
        if rivals.is_empty() && chosen == own && chain.is_whole() {
            return Err(Fault::new(
                "the journal is sound, so there is nothing to recover",
                "`marchtable verify` checks the rest.",
            )
            .into());
        }
        let sound = chain.sound_part()?;
        let mut set_aside = Vec::new();
        for path in std::iter::once(&own).filter(|path| path.exists()).chain(&rivals) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            set_aside.push(disk::archive(folder, "set-aside", &name, &read(path)?)?);
        }
        Journal::restore(folder, &lock, sound)?;
        for path in &rivals {
            fs::remove_file(path).map_err(|error| Fault::io(path, "moved", &error))?;
        }
        Ok(Recovered { campaign: Self::open_with(folder, Some(lock))?, set_aside })
    }
}

fn read(path: &Path) -> Result<Vec<u8>, Fault> {
    fs::read(path).map_err(|error| Fault::io(path, "read", &error))
}

fn choice(own: &Path, rivals: &[PathBuf]) -> Fault {
    let chain = |path: &Path| Chain::check(read(path).unwrap_or_default());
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
        "Choose with `marchtable recover --keep FILE`, then repeat the steps that only the other has. It is kept in the archive.",
    )
}
