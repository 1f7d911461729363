//! What the journal tells of the mails that have been handed in before.

use super::ArmyAt;
use crate::journal::{State, Step};

/// What became of a mail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Taken,
}

/// The marks of the mails that a step dealt with. A later step overrules an earlier one.
pub fn marks_in(step: &Step) -> Vec<(String, Seen)> {
    match step {
        Step::Letter(filed) => filed.mark.iter().map(|mark| (mark.clone(), Seen::Taken)).collect(),
        _ => Vec::new(),
    }
}

/// Whether the mail is to be read, as far as the state alone can tell. If not, the journal must be searched.
pub fn is_plainly_open(state: &State, possible: &[ArmyAt], _mark: &str, mailed: Option<i64>) -> bool {
    let newest = possible.iter().filter_map(|&army| state.postbag.of(army)?.newest_mail(u32::MAX)).max();
    mailed.is_some() && mailed > newest
}
