//! Maps drawn in a spreadsheet.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| marchtable_fuzz::import("a.csv", bytes));
