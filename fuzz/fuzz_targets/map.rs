//! Maps in YAML.

#![no_main]

use marchtable::internals::{files::Source, input::map};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(read) = map::from_source(&Source::new("a.yaml", bytes)) {
        marchtable_fuzz::assert_reads_back(&read);
    }
});
