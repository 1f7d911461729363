//! The club's positions, as sheets and as YAML.

#![no_main]

use marchtable::internals::{
    files::Source,
    tactical::{self, Changes},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["a.csv", "a.yaml"] {
        let _ = tactical::game("club").unwrap().check_position(&Source::new(name, bytes), None, &Changes::new());
    }
});
