//! The players' links. They are kept outside the journal, so that no undo brings back one that has ended.
//!
//! Each is a file named by the hash of its key. The key itself is shown once, and kept nowhere.

use std::{
    collections::BTreeSet,
    fs, io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{
    campaign::{ArmyAt, Campaign},
    disk,
    fault::Fault,
    files::typed,
    forces::Player,
    reports::paper,
    rules::Secret,
};

const FOLDER: &str = "links";
/// Where the pages were last served.
const BASE: &str = "links/address.txt";
/// A link must work again after a restart, so the pages never move to another port unasked.
pub const USUAL_PORT: u16 = 18131;
/// Hexadecimal: 160 bits.
const KEY_DIGITS: usize = 40;

#[derive(Serialize, Deserialize)]
struct Link {
    army: ArmyAt,
    /// It opens nothing while the army has another, as after an undo.
    player: Option<Player>,
}

impl Link {
    fn stands(&self, Campaign { state, .. }: &Campaign) -> bool {
        state.armies().any(|army| army == self.army) && state.player(self.army) == self.player.as_ref()
    }
}

fn path(folder: &Path, key: &str) -> PathBuf {
    folder.join(FOLDER).join(format!("{}.json", blake3::hash(key.as_bytes())))
}

fn all(folder: &Path) -> impl Iterator<Item = (Link, PathBuf)> + use<> {
    paper::files_in(&folder.join(FOLDER)).filter_map(|path| Some((disk::recall::<Link>(&path)?, path)))
}

/// Gives the new key. The caller holds the lock.
pub fn make(campaign: &Campaign, army: ArmyAt) -> Result<String, Fault> {
    let key = Secret::fresh()?.to_hex()[..KEY_DIGITS].to_owned();
    let link = Link { army, player: campaign.state.player(army).cloned() };
    end(&campaign.folder, army)?;
    disk::keep(&path(&campaign.folder, &key), &serde_json::to_vec(&link).unwrap_or_default()).map(|()| key)
}

pub fn end(folder: &Path, army: ArmyAt) -> Result<(), Fault> {
    for (_, path) in all(folder).filter(|(link, _)| link.army == army) {
        if let Some(error) = fs::remove_file(&path).err().filter(|error| error.kind() != io::ErrorKind::NotFound) {
            return Err(Fault::io(&path, "removed", &error));
        }
        disk::flush_folder(&folder.join(FOLDER));
    }
    Ok(())
}

pub(super) fn army_of(campaign: &Campaign, key: &str) -> Option<ArmyAt> {
    disk::recall::<Link>(&path(&campaign.folder, key)).filter(|link| link.stands(campaign)).map(|link| link.army)
}

/// The armies that have one.
pub fn holders(campaign: &Campaign) -> BTreeSet<ArmyAt> {
    all(&campaign.folder).filter(|(link, _)| link.stands(campaign)).map(|(link, _)| link.army).collect()
}

/// `base` ends with a slash.
pub fn address(base: &str, key: &str) -> String {
    format!("{base}play/{key}/")
}

/// The address of the pages, as the umpire has typed it.
pub fn read_base(text: &str) -> Result<String, Fault> {
    // A club's computer may go by a name with no dot in it, which no web site has.
    let at_home = || {
        let url = url::Url::parse(text.trim()).ok()?;
        let is_plain = url.scheme() == "http" && url.username().is_empty() && url.password().is_none();
        (is_plain && url.path() == "/").then(|| url[..url::Position::AfterPath].to_owned())
    };
    typed::site(text).filter(|_| text.contains("://")).or_else(at_home).ok_or_else(|| {
        Fault::new(
            format!("{} is not the address of a web site", typed::excerpt(text)),
            "Write it as https://campaign.example.org or http://192.168.1.20:18131.",
        )
    })
}

/// None if the pages have never been served.
pub fn kept_base(folder: &Path) -> Option<String> {
    read_base(&fs::read_to_string(folder.join(BASE)).ok()?).ok()
}

pub fn keep_base(folder: &Path, base: &str) -> Result<(), Fault> {
    disk::keep(&folder.join(BASE), format!("{base}\n").as_bytes())
}

/// Where the pages were last served, or else where they would be.
pub fn base(folder: &Path) -> String {
    kept_base(folder).unwrap_or_else(|| format!("http://127.0.0.1:{USUAL_PORT}/"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_says_whether_it_is_encrypted_and_holds_no_login() {
        let rows = [
            ("https://example.org", Some("https://example.org/")),
            (" https://example.org/war?x=1#y\n", Some("https://example.org/war/")),
            ("http://192.168.1.20:18131/", Some("http://192.168.1.20:18131/")),
            ("http://club:18131", Some("http://club:18131/")),
            ("192.168.1.20:18131", None),
            ("ftp://example.org", None),
            ("http://me:secret@club", None),
            ("", None),
        ];
        for (typed, wanted) in rows {
            assert_eq!(read_base(typed).ok().as_deref(), wanted, "{typed}");
        }
    }
}
