//! The post: letters coming in, and receipts, reminders and reports going out.

use serde::{Deserialize, Serialize};

use crate::{engine::Theatre, journal::Step};

/// What the journal keeps of a letter, beside its orders.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Filed {}

/// What the journal keeps of a mail that has gone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Posted {}

impl Posted {
    /// A sentence for the log.
    pub fn describe(&self, _theatres: &[Theatre]) -> String {
        String::new()
    }
}

/// What has been taken and sent, as far as it still matters.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Postbag {}

impl Postbag {
    /// Sees every step that stands, before its events are applied.
    pub fn apply(&mut self, _step: &Step, _theatres: &[Theatre]) {}
}
