//! The journal's lines. Whatever the damage, the sound part is itself a whole journal.

#![no_main]

use marchtable::internals::office::Chain;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let chain = Chain::check(bytes.to_vec());
    if let Ok(sound) = chain.sound_part() {
        assert!(Chain::check(sound.to_vec()).is_whole());
    }
});
