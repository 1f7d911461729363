//! What the fuzz targets share.

use std::sync::LazyLock;

use marchtable::internals::{
    engine::{self, Command, Dice, Theatre, orders},
    files::{Source, yaml},
    forces::ArmyId,
    ground::Map,
    input::{map, scenario},
    letters::{self, Dating},
    rules::Secret,
};

static SECRET: LazyLock<Secret> = LazyLock::new(|| Secret::from_seed("fuzz"));

fn theatre(scenario: &str) -> Theatre {
    scenario::from_sources(Source::new("seed.yaml", scenario), &[]).unwrap().theatres.remove(0)
}

/// A small theatre before day 1.
pub static AT_DAWN: LazyLock<Theatre> = LazyLock::new(|| theatre(include_str!("../seeds/scenario/battle.yaml")));

/// One with all the optional rules.
static LATER: LazyLock<Theatre> = LazyLock::new(|| theatre(include_str!("../seeds/scenario/later.yaml")));

/// The same theatre a day later, with a battle that waits.
pub static AT_BATTLE: LazyLock<Theatre> = LazyLock::new(|| {
    let mut theatre = AT_DAWN.clone();
    play(&mut theatre, Command::PlayDay);
    theatre
});

/// What a reader has accepted, the engine must.
pub fn play(theatre: &mut Theatre, command: Command) {
    engine::play(theatre, command, Dice::Keyed(&SECRET)).unwrap();
}

/// A map that was accepted is written as a file that reads back the same.
pub fn assert_reads_back(read: &Map) {
    let text = yaml::write(&map::tree(read));
    assert_eq!(&map::from_source(&Source::new("map.yaml", text.as_str())).unwrap(), read, "{text}");
}

pub fn import(name: &str, bytes: &[u8]) {
    if let Ok(map::Imported::Map { map, .. }) = map::import(&Source::new(name, bytes), None)
        && map.columns().min(map.rows()) >= 3
    {
        assert_reads_back(&map);
    }
}

/// Every order that is understood can be obeyed.
pub fn read_letters(source: &Source) {
    for pages in letters::open(source).into_iter().filter_map(|envelope| envelope.pages.ok()) {
        for theatre in [&*AT_DAWN, &*LATER] {
            let reading = letters::read(&pages, theatre, ArmyId(0), Dating::default());
            for (&day, given) in reading.days.iter().filter(|_| reading.faults.is_empty()) {
                for (unit, order) in given {
                    orders::check(theatre, *unit, day, order.clone()).unwrap();
                }
            }
        }
    }
}
