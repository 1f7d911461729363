//! What the journal tells of the mails that have been handed in before.

use crate::campaign::{ArmyAt, State, Step, TrayStep};

/// What became of a mail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Taken,
    /// It went into the tray, and has not been accepted.
    Held,
}

/// The marks of the mails that a step dealt with. A later step overrules an earlier one.
pub fn marks_in(step: &Step) -> Vec<(String, Seen)> {
    match step {
        Step::Letter(filed) => filed.marks().map(|mark| (mark, Seen::Taken)).collect(),
        Step::Tray(TrayStep::Held(held)) => held.mark.iter().map(|mark| (mark.clone(), Seen::Held)).collect(),
        _ => Vec::new(),
    }
}

/// Whether the mail is new or still waits, as far as the state alone can tell. If not, the journal must be searched.
pub fn is_plainly_open(state: &State, possible: &[ArmyAt], mark: &str, mailed: Option<i64>) -> bool {
    let taken = possible.iter().filter_map(|&army| state.postbag.of(army)?.newest_mail(u32::MAX)).max();
    let newest = taken.max(state.tray.newest_mail(possible));
    (mailed.is_some() && mailed > newest) || state.tray.with_digest(mark).next().is_some()
}
