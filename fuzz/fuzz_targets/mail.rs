//! Mails and mailboxes.

#![no_main]

use marchtable::internals::files::Source;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| marchtable_fuzz::read_letters(&Source::new("a.eml", bytes)));
