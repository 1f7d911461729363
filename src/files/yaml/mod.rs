//! YAML as a small tree that keeps each value's line and its text as typed: `No` is a name, and `4.000` no fraction.
//!
//! A fault of syntax stops the reading. Faults of meaning gather in the [`Document`] as its [`Field`]s are read, so a
//! reader gives `None` for what is wrong, goes on to the rest, and all is told at once.

mod outline;
mod parse;
mod tree;
mod walk;
mod write;

pub use outline::Outline;
pub use tree::{Node, Value};
pub use walk::{Document, Field, Fields, all, at_most};
pub use write::{scalar, write};
