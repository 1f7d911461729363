//! Letters of orders: typed, in a sheet, in YAML or in HTML.

#![no_main]

use marchtable::internals::files::Source;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["a.txt", "a.csv", "a.yaml", "a.html"] {
        marchtable_fuzz::read_letters(&Source::new(name, bytes));
    }
});
