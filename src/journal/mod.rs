//! All that has happened, as a file that only grows, and the state that follows from it.

mod chain;
mod conflict;
mod file;
mod history;
mod line;
mod lock;
mod snapshot;
mod state;

pub use chain::Chain;
pub use conflict::rival_copies;
pub use file::{FILE, Journal};
pub use history::{History, Undoing};
pub use line::{Beginning, Line, Part, Step};
pub use lock::Lock;
pub use state::State;

#[cfg(test)]
mod tests;
