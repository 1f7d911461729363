//! A request that was refused: what is wrong, and beside which field to say it.

use std::fmt;

use axum::http::StatusCode;
use serde::Serialize;

pub use super::wording::sentence;
use crate::{
    fault::{Fault, Faults},
    words,
};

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
        let complaints = faults.into().0.iter().map(|fault| Complaint { field: None, text: sentence(fault) }).collect();
        Self { status, complaints, way_out: WayOut::Back }
    }

    pub fn missing(faults: impl Into<Faults>) -> Self {
        Self::new(StatusCode::NOT_FOUND, faults)
    }

    pub fn unknown_action() -> Self {
        Self::new(StatusCode::BAD_REQUEST, Fault::new("this page has no such button", "Use one of those below."))
    }

    /// Each fault beside the field that `place` finds for it. It then needs no file or line.
    pub fn placed(faults: Faults, place: impl Fn(&Fault) -> Option<String>) -> Self {
        let complain =
            |fault: Fault| Complaint { field: place(&fault), text: sentence(&Fault::new(fault.cause, fault.cure)) };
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
