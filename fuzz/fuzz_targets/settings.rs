//! A key on one line and its value after it. Rules that are accepted can be listed, read back and played.

#![no_main]

use marchtable::internals::{engine::Command, input::settings, rules::Rules};
use marchtable_fuzz::{AT_DAWN, play};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((key, value)) = text.split_once('\n') else { return };
    let Ok(rules) = settings::change(&Rules::default(), key, value) else { return };
    for (key, value) in settings::list(&rules) {
        assert_eq!(settings::change(&rules, &key, &value).unwrap(), rules);
    }
    let mut theatre = AT_DAWN.clone();
    theatre.rules = rules;
    play(&mut theatre, Command::PlayDay);
});
