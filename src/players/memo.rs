//! The last drawing of each of a seat's larger pages, since most steps change nothing in it.

use std::{collections::HashMap, sync::Mutex};

use axum::body::Bytes;
use serde::Serialize;

use crate::{campaign::ArmyAt, fault::Fault, files::limits, served::locked};

/// Past this, all are forgotten.
const BYTES: usize = 256 * limits::MEGABYTE;

type Page = (ArmyAt, &'static str);

#[derive(Default)]
pub struct Memo(Mutex<HashMap<Page, (blake3::Hash, Bytes)>>);

impl Memo {
    /// Draws the page unless it was last drawn from the same.
    pub fn draw(
        &self,
        page: Page,
        made_from: &impl Serialize,
        draw: impl FnOnce() -> Result<String, Fault>,
    ) -> Result<Bytes, Fault> {
        let Ok(stamp) = serde_json::to_vec(made_from).map(|bytes| blake3::hash(&bytes)) else {
            return draw().map(Bytes::from);
        };
        if let Some((_, drawn)) = locked(&self.0).get(&page).filter(|(old, _)| *old == stamp) {
            return Ok(drawn.clone());
        }
        let drawn = Bytes::from(draw()?);
        let mut all = locked(&self.0);
        if all.values().map(|(_, bytes)| bytes.len()).sum::<usize>() > BYTES {
            all.clear();
        }
        all.insert(page, (stamp, drawn.clone()));
        Ok(drawn)
    }
}
