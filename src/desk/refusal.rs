//! A request that was refused: what is wrong, and beside which field to say it.

use std::fmt;

use axum::http::StatusCode;
use serde::Serialize;

use crate::{
    fault::{Fault, Faults, Remedy},
    words,
};

/// Words with which a cause begins in our own voice. Any other may be a name, a key or what was typed.
const OPENERS: &str = "a after all an another at between both each it its more night no none nothing only several that \
    the there these this those two what you your";

/// With its remedy as a page or a field.
pub fn sentence(fault: &Fault) -> String {
    let text = fault.worded(super::remedy::words);
    let is_ours = fault.file.is_none() && OPENERS.split(' ').any(|opener| Some(opener) == text.split(' ').next());
    if is_ours { words::capital(&text) } else { text }
}

#[derive(Clone, Debug)]
pub struct Refusal {
    pub status: StatusCode,
    pub complaints: Vec<Complaint>,
    pub way_out: WayOut,
}

#[derive(Clone, Debug, Serialize)]
pub struct Complaint {
    pub field: Option<String>,
    pub text: String,
}

/// What the page that tells of a refusal offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum WayOut {
    Back,
    /// No campaign is open.
    Start,
    /// The umpire commands an army, and may ask for the whole map.
    Look,
    /// The journal cannot be opened.
    Recover,
}

impl Refusal {
    pub fn new(status: StatusCode, faults: impl Into<Faults>) -> Self {
        let Faults(faults) = faults.into();
        let complaints = faults.iter().map(|fault| Complaint { field: None, text: sentence(fault) }).collect();
        match faults.iter().any(|fault| fault.remedy.as_deref() == Some(&Remedy::LookAtWholeMap)) {
            true => Self { status: StatusCode::FORBIDDEN, complaints, way_out: WayOut::Look },
            false => Self { status, complaints, way_out: WayOut::Back },
        }
    }

    pub fn missing(faults: impl Into<Faults>) -> Self {
        Self::new(StatusCode::NOT_FOUND, faults)
    }

    /// The page that sent it is out of date.
    pub fn conflict(cause: &str, cure: &str) -> Self {
        Self::new(StatusCode::CONFLICT, Fault::new(cause, cure))
    }

    pub fn unknown_action() -> Self {
        Self::new(StatusCode::BAD_REQUEST, Fault::new("this page has no such button", "Use one of those below."))
    }

    /// Each fault beside the field that `place` finds for it. It then needs no file or line.
    pub fn placed(faults: Faults, place: impl Fn(&Fault) -> Option<String>) -> Self {
        let complain = |fault: Fault| Complaint {
            field: place(&fault),
            text: sentence(&Fault { file: None, line: None, ..fault }),
        };
        Self { complaints: faults.0.into_iter().map(complain).collect(), ..Faults::default().into() }
    }

    pub fn beside(mut self, field: &str) -> Self {
        for complaint in &mut self.complaints {
            complaint.field.get_or_insert_with(|| field.to_owned());
        }
        self
    }

    pub fn offering(self, way_out: WayOut) -> Self {
        Self { way_out, ..self }
    }
}

impl From<Faults> for Refusal {
    fn from(faults: Faults) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, faults)
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Faults::from(fault).into()
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&words::join(self.complaints.iter().map(|complaint| &complaint.text), "\n"))
    }
}

pub trait Beside<T> {
    /// Whatever went wrong is shown beside this field.
    fn beside(self, field: &str) -> Result<T, Refusal>;
}

impl<T, E: Into<Refusal>> Beside<T> for Result<T, E> {
    fn beside(self, field: &str) -> Result<T, Refusal> {
        self.map_err(|error| error.into().beside(field))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cure_names_the_page_and_what_was_typed_keeps_its_case() {
        let rows = [
            (
                Fault::remedied("the day waits", Remedy::SettleBattle("a".into())),
                "The day waits. Enter it under Battles.",
            ),
            (Fault::remedied("there is none", Remedy::SeeBattles), "There is none. The Battles page shows them all."),
            (Fault::new("bob@example,org is wrong", ""), "bob@example,org is wrong."),
            (Fault::new("nobody is not an address", ""), "nobody is not an address."),
        ];
        for (fault, wanted) in rows {
            assert_eq!(sentence(&fault), wanted);
        }
    }
}
