//! Maps from the Tiled editor.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| marchtable_fuzz::import("a.tmx", bytes));
