//! Letters as players write them, each with what it must mean.

mod batches;
mod crossings;
mod manoeuvres;
mod own_words;
mod refused;
mod round_trip;
mod tasks;
mod understood;

use super::{Dating, read};
use crate::{engine::Theatre, files::Source, forces::ArmyId, ground::Map, input::scenario, letters, words};

/// The French have 2 French (Ney) at B4, 4 French (Victor) at A2, 8 Polish at C6 and 12 Baden at A1.
fn rhine() -> Theatre {
    let source = Source::new("rhine.yaml", include_str!("../../../../tests/post/rhine.yaml"));
    scenario::from_sources(source, &[]).unwrap().theatres.remove(0)
}

/// The orders, as `2: move E4 | 8: hold` with `@3` before those of a later day, or else the faults.
fn meaning(theatre: &Theatre, letter: &str) -> Result<String, String> {
    let envelope = letters::open(&Source::new("letter", letter)).remove(0);
    let reading = read(&envelope.pages.unwrap(), theatre, ArmyId(0), Dating::default());
    if !reading.faults.is_empty() || reading.days.is_empty() {
        return Err(reading.faults.to_string());
    }
    let map = &theatre.map;
    let bare = Map::new(String::new(), map.columns(), map.legend().to_vec(), vec![0; map.area()]);
    let days = reading.days.iter().map(|(day, orders)| {
        let orders = orders.iter().map(|(unit, order)| {
            let name = theatre.name_of(*unit).split(' ').next().unwrap().replace("Headquarters", "HQ");
            format!("{name}: {}", order.plain(&bare, theatre.as_corps(*unit)))
        });
        format!("{}{}", if *day == 1 { String::new() } else { format!("@{day} ") }, words::join(orders, " | "))
    });
    Ok(words::join(days, " "))
}

#[track_caller]
fn assert_mean(wanted: &str, letters: &[&str]) {
    let theatre = rhine();
    let meanings = letters.iter().map(|letter| (letter, meaning(&theatre, letter)));
    let wrong: Vec<_> = meanings.filter(|(_, meaning)| meaning.as_deref() != Ok(wanted)).collect();
    assert!(wrong.is_empty(), "not {wanted:?}:\n{}", words::join(wrong.iter().map(|case| format!("{case:?}")), "\n"));
}

/// Each letter is refused in words that hold the text beside it.
#[track_caller]
fn assert_refused(cases: &[(&str, &str)]) {
    let theatre = rhine();
    let meanings = cases.iter().map(|(letter, words)| (letter, words, meaning(&theatre, letter)));
    let wrong: Vec<_> =
        meanings.filter(|(_, words, got)| !got.as_ref().is_err_and(|why| why.contains(**words))).collect();
    assert!(wrong.is_empty(), "{}", words::join(wrong.iter().map(|case| format!("{case:?}")), "\n"));
}
