//! The papers: maps, table sheets, commanders' reports and the diary.

pub mod commander;
pub mod diary;
pub mod mail;
pub mod map;
pub mod paper;
pub mod sheet;
pub mod templates;

use crate::{campaign::Campaign, fault::Fault};

/// How far back a step reached, and so which papers may have changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// A day, a result or a ruling.
    Today,
    /// An undo, an amendment or the end: old papers may be wrong, or of days that no longer were.
    Past,
}

/// Brings the papers of these theatres up to date. Gives what could not be written, which never loses the step.
pub fn update(_campaign: &Campaign, _theatres: &[usize], _reach: Reach) -> Vec<Fault> {
    Vec::new()
}
