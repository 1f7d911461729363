//! What all may know (rule 11.4).

use serde::{Deserialize, Serialize};

use crate::engine::{Event, Theatre};

/// As much of the past as today's diary needs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Annals {}

impl Annals {
    /// Sees every event that stands, just before its theatre applies it.
    pub fn observe(&mut self, _index: usize, _theatre: &Theatre, _event: &Event) {}
}
