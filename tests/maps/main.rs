//! Maps and table sheets, through the real binary.

#[path = "../support/browser.rs"]
mod browser;
mod pages;
#[path = "../support/mod.rs"]
mod support;
