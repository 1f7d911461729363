//! The tray, where a letter in doubt waits for the umpire, or for its writer's "yes".

mod answer;
mod assent;
mod holding;
mod listing;
mod question;
mod settling;
mod suggestion;

pub(super) use answer::Answer;
pub(super) use holding::Arrival;
pub use listing::{Contents, Standing, Waiting};
pub use settling::{Accepting, Returning};
