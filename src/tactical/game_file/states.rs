//! A written game's states, each with what it is on the map.

use super::{entries, word};
use crate::{
    files::{
        directory::Directory,
        limits,
        yaml::{Field, Fields, all},
    },
    forces::BrigadeState,
    names,
    tactical::DESTROYED,
};

/// A unit begins in one of these. `disordered` may count as formed on the map, but no unit begins so.
const GOOD_ORDER: [&str; 12] = [
    "formed",
    "steady",
    "fresh",
    "goodorder",
    "ingoodorder",
    "ordered",
    "ready",
    "normal",
    "fit",
    "intact",
    "standing",
    "ok",
];

#[derive(Clone, Debug)]
pub struct States {
    /// From the best to the worst, with one at least for each state on the map.
    pub listed: Vec<(String, BrigadeState)>,
    /// Its word for a unit that is taken off the table.
    pub destroyed: String,
    /// What a unit counts as, at the least, once it has lost all that it had.
    pub spent: BrigadeState,
}

impl States {
    pub fn read(game: &Fields<'_>) -> Option<Self> {
        let given = game.get("states").map_or(Some(Vec::new()), given)?;
        let mut listed: Vec<_> = given.iter().filter_map(|(word, state, _)| Some((word.clone(), (*state)?))).collect();
        let is_good_order = |word: &str| GOOD_ORDER.contains(&names::key(word).as_str());
        let is_first = |(word, state): &(String, _)| *state != BrigadeState::Formed || is_good_order(word);
        let unnamed =
            BrigadeState::ALL.into_iter().filter(|&state| !listed.iter().any(|it| it.1 == state && is_first(it)));
        let named_by_the_campaign =
            |state: BrigadeState| match given.iter().find(|it| names::key(&it.0) == state.name()) {
                Some((word, _, field)) => field.refuse(
                    format!("{word} means something else here, so the game has no word for a {} brigade", state.name()),
                    format!("Add a state that is {} on the map.", state.name()),
                ),
                None => Some((state.name().to_owned(), state)),
            };
        let more = all(unnamed.map(named_by_the_campaign));
        let mut gone = given.iter().filter(|(_, state, _)| state.is_none());
        let destroyed = gone.next().map_or(DESTROYED, |(word, ..)| word).to_owned();
        if let Some((word, _, field)) = gone.next() {
            return field.refuse(format!("{destroyed} and {word} both mean {DESTROYED}"), "Keep one of them.");
        }
        listed.extend(more?);
        listed.sort_by_key(|state| (state.1 as u8, !is_first(state)));
        let choices: Vec<_> = listed.iter().map(|(word, state)| (word.as_str(), *state)).collect();
        let spent = game.maybe("spent", |field| {
            BrigadeState::named(field.text()?)
                .filter(|state| choices.iter().all(|it| it.0 != state.name()))
                .or_else(|| field.choice(&choices))
        })?;
        Some(Self { spent: spent.unwrap_or(BrigadeState::Routed), listed, destroyed })
    }
}

/// Each word with its state on the map, which is None for destroyed.
fn given(field: Field<'_>) -> Option<Vec<(String, Option<BrigadeState>, Field<'_>)>> {
    let entries = entries(field, limits::GAME_STATES, "states")?;
    let on_map: Vec<_> =
        BrigadeState::NAMES.into_iter().map(|(name, state)| (name, Some(state))).chain([(DESTROYED, None)]).collect();
    let mut taken = Directory::default();
    all(entries.into_iter().map(|(key, value)| {
        let word = word(key.called("a state")).filter(|word| taken.claim(word, key, "states").is_some());
        let (word, state) = word.zip(value.choice(&on_map))?;
        if state.is_some() && names::key(&word) == DESTROYED {
            let cure = format!("Leave it out, since every game has it, or write {DESTROYED}: {DESTROYED}.");
            return key.refuse(format!("{word} always means that a unit lost all that it had"), cure);
        }
        Some((word, state, key))
    }))
}
