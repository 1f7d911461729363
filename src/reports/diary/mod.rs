//! The public diary (rule 11.4).

use super::Reach;
use crate::{campaign::Campaign, fault::Fault};

/// From the campaign folder.
pub const FRONT_PAGE: &str = "reports/diary/index.html";

/// Brings the diary up to date with these theatres. Gives what could not be written.
pub fn update(_campaign: &Campaign, _theatres: &[usize], _reach: Reach) -> Vec<Fault> {
    Vec::new()
}
