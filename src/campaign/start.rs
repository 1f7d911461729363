//! Starting a campaign. Its folder appears whole or not at all.

use std::{fs, io, path::Path};

use super::{Campaign, SECRET};
use crate::{
    disk,
    engine::Command,
    fault::{Fault, Result},
    input::scenario::Scenario,
    journal::{self, Beginning, Journal, State, Step},
    rules::Secret,
};

const GIT_IGNORES: &str = "# Whoever has the secret knows every roll to come.\n/secret*\n/.cache/\n/.lock\n";

impl Campaign {
    /// With no seed, the secret comes from the system.
    pub fn create(folder: &Path, scenario: Scenario, seed: Option<&str>) -> Result<Self> {
        let existed = refuse_if_taken(folder)?;
        let secret = seed.map_or_else(fresh_secret, |text| Ok(Secret::from_seed(text)))?;
        let cannot = |error| Fault::io(folder, "made", &error);
        let whole = std::path::absolute(folder).map_err(cannot)?;
        let beside = if existed { &whole } else { whole.parent().unwrap_or(&whole) };
        fs::create_dir_all(beside).map_err(cannot)?;
        let workshop = tempfile::Builder::new().prefix(".new-campaign-").tempdir_in(beside).map_err(cannot)?;
        let draft = workshop.path().join("campaign");
        furnish(&draft, scenario, &secret)?;
        if existed { move_contents(&draft, folder) } else { fs::rename(&draft, folder) }.map_err(cannot)?;
        disk::flush_folder(beside);
        Self::open_to_change(folder)
    }
}

pub(super) fn fresh_secret() -> Result<Secret> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes)
        .map_err(|error| Fault::new(format!("the system gave no random numbers: {error}"), "Try again."))?;
    Ok(Secret::from_bytes(bytes))
}

/// Gives whether the folder is there already, with nothing in it but hidden files.
fn refuse_if_taken(folder: &Path) -> Result<bool, Fault> {
    let taken = |cause| Err(Fault::new(cause, "Name a new or empty folder.").in_file(folder.display()));
    let is_hidden = |entry: fs::DirEntry| entry.file_name().to_string_lossy().starts_with('.');
    match fs::read_dir(folder).map(|entries| entries.flatten().all(is_hidden)) {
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
    let Scenario { name, playing, theatres, .. } = scenario;
    let beginning = Beginning { name, commitment: secret.commitment(), playing, files, theatres };
    let (state, journal) = (State::begin(&beginning), Journal::create(folder)?);
    let mut campaign = Campaign {
        folder: folder.into(),
        state,
        notices: Vec::new(),
        journal,
        archived: Vec::new(),
        is_in_a_run: false,
    };
    let parts =
        (0..beginning.theatres.len()).map(|theatre| campaign.decide(theatre, Command::Begin)).collect::<Result<_>>()?;
    campaign.commit(Step::Began(Box::new(beginning)), parts)
}

/// The journal goes last, since it is what makes a folder a campaign. A `.gitignore` that is there keeps its lines.
fn move_contents(from: &Path, to: &Path) -> io::Result<()> {
    if let Ok(theirs) = fs::read_to_string(to.join(".gitignore")) {
        fs::write(from.join(".gitignore"), format!("{theirs}\n{GIT_IGNORES}"))?;
    }
    let mut names = fs::read_dir(from)?.map(|entry| Ok(entry?.file_name())).collect::<io::Result<Vec<_>>>()?;
    names.retain(|name| name != ".cache" || !to.join(name).exists());
    names.sort_by_key(|name| name == journal::FILE);
    names.iter().try_for_each(|name| fs::rename(from.join(name), to.join(name)))
}
