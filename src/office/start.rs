//! Starting a campaign. Its folder appears whole or not at all.

use std::{fs, io, path::Path};

use super::{
    Office, Warn,
    journal::{self, Journal, Lock},
};
use crate::{
    campaign::{Beginning, Part, SECRET, State, Step},
    disk,
    engine::{self, Command, Dice},
    fault::{Fault, Result},
    input::scenario::{self, Scenario},
    names,
    reports::Reach,
    rules::Secret,
};

const GIT_IGNORES: &str = "# Whoever has the secret knows every roll to come.\n/secret*\n/.cache/\n/.lock\n";

impl Office {
    /// With no seed, the secret comes from the system.
    pub fn start(folder: &Path, scenario: Scenario, seed: Option<&str>, warn: Warn) -> Result<Self> {
        scenario.warnings.iter().cloned().for_each(&*warn);
        let office = Self::found(folder, scenario, seed, warn)?;
        office.draw(&Vec::from_iter(office.chosen(None)), Reach::Today);
        Ok(office)
    }

    /// The scenario with this campaign's survivors, and a line for each army that the umpire may know of. One who commands
    /// the same army in both needs no look at the whole map, and learns nothing of the others.
    pub fn survivors(&self, new: Scenario, made_good: bool) -> Result<(Scenario, Vec<String>)> {
        let next = new.playing.map(|(index, army)| names::key(&new.theatres[index][army].name));
        let reader = new.playing.filter(|_| self.own().map(|own| names::key(self.army_name(own))) == next);
        if reader.is_none() {
            self.may_see_all()?;
        }
        let carried = scenario::with_survivors(new, &self.campaign.state.theatres, made_good, reader);
        // A refusal may be for what has become of the enemy.
        carried.or_else(|faults| {
            self.may_see_all()?;
            Err(faults)
        })
    }

    /// With no papers yet.
    pub(super) fn found(folder: &Path, scenario: Scenario, seed: Option<&str>, warn: Warn) -> Result<Self> {
        let existed = refuse_if_taken(folder)?;
        let secret = seed.map_or_else(Secret::fresh, |text| Ok(Secret::from_seed(text)))?;
        let cannot = |error| Fault::io(folder, "made", &error);
        let whole = std::path::absolute(folder).map_err(cannot)?;
        let beside = if existed { &whole } else { whole.parent().unwrap_or(&whole) };
        fs::create_dir_all(beside).map_err(cannot)?;
        let workshop = tempfile::Builder::new().prefix(".new-campaign-").tempdir_in(beside).map_err(cannot)?;
        let draft = workshop.path().join("campaign");
        furnish(&draft, scenario, &secret)?;
        if existed { move_contents(&draft, folder) } else { disk::rename(&draft, folder) }.map_err(cannot)?;
        disk::flush_folder(beside);
        Self::open(folder, warn)
    }
}

/// Gives whether the folder is there already, with nothing in it but hidden files.
fn refuse_if_taken(folder: &Path) -> Result<bool, Fault> {
    let taken = |cause| Err(Fault::new(cause, "Name a new or empty folder.").in_file(folder.display()));
    match fs::read_dir(folder).map(|entries| entries.flatten().all(|entry| disk::is_hidden(&entry.path()))) {
        Ok(true) => Ok(true),
        Ok(false) if folder.join(journal::FILE).exists() => taken("there is a campaign here already"),
        Ok(false) => taken("this folder is not empty"),
        Err(_) if folder.exists() => taken("this is a file, or a folder that cannot be read"),
        Err(_) => Ok(false),
    }
}

fn furnish(folder: &Path, scenario: Scenario, secret: &Secret) -> Result<()> {
    for (name, bytes) in &scenario.files {
        disk::keep(&folder.join(name), bytes)?;
    }
    disk::keep_private(&folder.join(SECRET), format!("{}\n", secret.to_hex()).as_bytes())?;
    disk::keep(&folder.join(".gitignore"), GIT_IGNORES.as_bytes())?;
    fs::create_dir(folder.join("archive")).map_err(|error| Fault::io(folder, "made", &error))?;
    let files = scenario.files.iter().map(|(name, bytes)| (name.clone(), disk::fingerprint(bytes))).collect();
    let Scenario { name, playing, theatres, mail, has_looked, .. } = scenario;
    let first = if has_looked { Command::Resume } else { Command::Begin };
    let beginning = Beginning { name, commitment: secret.commitment(), playing, files, theatres, mail };
    let begin = |(theatre, start)| Ok(Part { theatre, events: engine::decide(start, first.clone(), Dice::Hidden)? });
    let parts = beginning.theatres.iter().enumerate().map(begin).collect::<Result<_>>()?;
    let (mut state, mut journal) = (State::begin(&beginning), Journal::create(folder)?);
    state.apply(&journal.append(&Lock::take(folder)?, Step::Began(Box::new(beginning)), Vec::new(), parts)?, |_| false);
    journal.remember(&state);
    Ok(())
}

/// The journal goes last, since it is what makes a folder a campaign. A `.gitignore` that is there keeps its lines.
fn move_contents(from: &Path, to: &Path) -> io::Result<()> {
    if let Ok(theirs) = fs::read_to_string(to.join(".gitignore")) {
        fs::write(from.join(".gitignore"), format!("{theirs}\n{GIT_IGNORES}"))?;
    }
    let mut names = fs::read_dir(from)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| name != ".cache" || !to.join(name).exists());
    names.sort_by_key(|name| name == journal::FILE);
    names.iter().try_for_each(|name| disk::rename(&from.join(name), &to.join(name)))
}
