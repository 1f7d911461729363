//! The diary's folder: writing what has changed, and removing what no longer belongs.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use serde::Serialize;

use crate::{
    fault::Fault,
    reports::{paper, templates::Templates},
};

/// A full disk fails every file alike, and a few say it well enough.
const FAULTS_TOLD: usize = 5;

/// How the diary's own files begin and end. Anything else there is the umpire's, such as his web host's settings.
const OURS: [(&str, &[&str], &[&str]); 4] = [
    ("", &["day-", "battle-", "month-", "orders-"], &[".html"]),
    ("posts/", &["day-", "battle-"], &[".html", ".md"]),
    ("maps/", &[""], &[".svg", ".png"]),
    ("photos/", &[""], &[".jpg"]),
];

/// Files go by their names within the diary. Threads may share this.
pub struct Site<'a> {
    pub campaign: &'a Path,
    templates: Templates,
    wanted: Mutex<BTreeSet<String>>,
    faults: Mutex<BTreeSet<Fault>>,
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a> Site<'a> {
    pub fn of(campaign: &'a Path) -> Self {
        Self { campaign, templates: Templates::of(campaign), wanted: Mutex::default(), faults: Mutex::default() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.campaign.join(super::FOLDER).join(name)
    }

    /// Leaves the file as it is. Gives whether it is there.
    pub fn keep(&self, name: &str) -> bool {
        locked(&self.wanted).insert(name.into());
        self.path(name).is_file()
    }

    /// Gives whether the file now holds the content.
    pub fn write(&self, name: &str, content: Result<impl AsRef<[u8]>, Fault>) -> bool {
        locked(&self.wanted).insert(name.into());
        self.note(content.and_then(|content| paper::write(&self.path(name), content)))
    }

    pub fn render(&self, template: &str, values: &impl Serialize) -> Result<String, Fault> {
        self.templates.render(&format!("diary/{template}"), values)
    }

    /// After a whole rewriting: the pages of days that no longer were, or that the delay hides again.
    pub fn remove_the_rest(&self) {
        for (folder, beginnings, endings) in OURS {
            let files = fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
            for file in files.filter(|file| !file.path().is_dir()).filter_map(|it| it.file_name().into_string().ok()) {
                let name = format!("{folder}{file}");
                let ours = beginnings.iter().any(|beginning| file.starts_with(beginning))
                    && endings.iter().any(|ending| file.ends_with(ending));
                if ours && !locked(&self.wanted).contains(&name) {
                    self.note(paper::remove(&self.path(&name)));
                }
            }
        }
    }

    fn note<T>(&self, result: Result<T, Fault>) -> bool {
        result.map_err(|fault| locked(&self.faults).insert(fault)).is_ok()
    }

    pub fn faults(&self) -> Vec<Fault> {
        locked(&self.faults).iter().take(FAULTS_TOLD).cloned().collect()
    }
}
