//! `odds`, `simulate` and the program as a commander, through the real binary.

#[path = "../support/browser.rs"]
mod browser;
mod odds;
mod simulate;
mod solo;
#[path = "../support/mod.rs"]
mod support;
