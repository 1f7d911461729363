//! The pictures under a draft's grid. They lie beside the drafts, as a campaign would keep them.

use std::{fs, path::PathBuf};

use serde::{Deserialize, Serialize};

use crate::{
    desk::{draft, visit::Visit},
    disk,
    fault::{Fault, Result},
    files::{Source, file_name},
    ground::{Backdrop, Map, Overprint},
    input::map::picture,
    reports::{
        map::{SCAN_CACHE, Scan},
        paper::files_in,
    },
};

/// A map's picture, with its size in pixels.
#[derive(Clone, Serialize, Deserialize)]
pub struct Fitted {
    #[serde(flatten)]
    backdrop: Backdrop,
    size: [u32; 2],
}

pub struct Pictures(PathBuf);

impl Fitted {
    /// None for what the editor would never have made.
    pub fn backdrop(&self) -> Option<Backdrop> {
        let [left, top, right, bottom] = self.backdrop.edges;
        let is_sound = left < right && right <= self.size[0] && top < bottom && bottom <= self.size[1];
        is_sound.then(|| Backdrop { file: within(&self.backdrop.file), ..self.backdrop.clone() })
    }
}

/// A browser names the file, so only its last step is believed.
fn within(file: &str) -> String {
    format!("pictures/{}", file_name(file).replace(':', ""))
}

impl Pictures {
    pub fn of(visit: &Visit) -> Self {
        let name = if visit.get("theatre").is_some() { "changing-a-map" } else { "drawing-a-map" };
        Self(visit.desk.home.join(draft::FOLDER).join(name))
    }

    /// With no `fit`, the grid covers it all.
    pub fn keep(&self, file: &Source, fit: Option<&Backdrop>) -> Result<Fitted> {
        let ((width, height), path) = (picture::size(file)?, picture::kept_as(file));
        if !self.0.join(&path).exists() {
            disk::replace(&self.0.join(&path), &file.bytes)?;
        }
        let (edges, overprint) =
            fit.map_or(([0, 0, width, height], Overprint::default()), |it| (it.edges, it.overprint));
        let backdrop = Backdrop { file: path, mark: disk::mark(&file.bytes), edges, overprint };
        Ok(Fitted { backdrop, size: [width, height] })
    }

    pub fn open(&self, file: &str) -> Result<Source, Fault> {
        let lost = |_| Fault::new("the draft's picture is no longer here", "Open it again, or take it away.");
        fs::read(self.0.join(within(file))).map(|bytes| Source::new(within(file), bytes)).map_err(lost)
    }

    pub fn under(&self, map: &Map) -> Result<Option<Source>, Fault> {
        map.picture.as_ref().map(|picture| self.open(&picture.file)).transpose()
    }

    /// The tiles of earlier fits are thrown away, since each has all the picture.
    pub fn scan(&self, map: &Map) -> Result<Option<Scan>, Fault> {
        let scan = Scan::open(&self.0, map)?;
        let is_spent = |tiles: &PathBuf| scan.as_ref().is_some_and(|it| it.cache() != tiles);
        files_in(&self.0.join(SCAN_CACHE)).filter(is_spent).for_each(|it| _ = fs::remove_dir_all(it));
        Ok(scan)
    }

    pub fn clear(&self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}
