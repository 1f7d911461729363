//! `referee` and `battle fight`, through the real program.

mod fight;
mod referee;
#[path = "../support/mod.rs"]
mod support;
