//! Stand-alone battles of every table game. Any that is accepted can be fought, or is refused in words.

#![no_main]

use marchtable::internals::{
    files::Source,
    input,
    rules::Secret,
    tactical::{Account, play},
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(battle) = input::battle::read(&Source::new("a.yaml", bytes), None) {
        let _ = battle.fight(&mut play::seeded_dice(&Secret::from_seed("fuzz"), 0), Account::None);
    }
});
