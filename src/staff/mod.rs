//! Staff work: exact odds, the program as a commander, and whole campaigns played by it.

pub mod command;
pub mod general;
mod luck;
pub mod odds;
mod quick;
pub mod simulation;
