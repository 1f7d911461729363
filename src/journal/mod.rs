//! All that has happened, as a file that only grows, and the state that follows from it.

mod annals;
mod chain;
mod conflict;
mod file;
mod fought;
mod held;
mod history;
mod line;
mod lock;
mod postbag;
mod snapshot;
mod state;
mod suggestion;
mod tray;

pub use annals::{Annals, Chronicle, Return, last_public_day};
pub use chain::Chain;
pub use conflict::rival_copies;
pub use file::{FILE, Journal};
pub use fought::Fought;
pub use held::{Doubt, Held, Sentence, Writer};
pub use history::{History, Undoing};
pub use line::{Beginning, Line, Part, Step};
pub use lock::Lock;
pub use postbag::{Filed, Item, KeptReceipt, Postbag, Posted, SentReport};
pub use state::{ArmyAt, State};
pub use suggestion::{DaysOrders, Suggestion};
pub use tray::{Settled, Tray, TrayStep};

#[cfg(test)]
mod tests;
