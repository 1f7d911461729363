//! What a scenario has added to the words in which its players may write.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::forces::Commander;

/// Each list stands under a name as the scenario spells it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glossary {
    /// Under a town, a corps, an army or a general.
    pub names: BTreeMap<String, Vec<String>>,
    /// Under an order, such as `attack`.
    pub words: BTreeMap<String, Vec<String>>,
}

impl Glossary {
    /// What a word of the scenario's own may mean.
    pub const SENSES: [&str; 10] =
        ["halt", "hold", "move", "engage", "attack", "recce", "retreat", "stay", "unchanged", "idle"];

    pub fn is_empty(&self) -> bool {
        self.names.is_empty() && self.words.is_empty()
    }

    pub fn other_names(&self, name: &str) -> impl Iterator<Item = &str> + use<'_> {
        self.names.get(name).into_iter().flatten().map(String::as_str)
    }

    /// Those of a corps or an army, and of its general, with and without their "the".
    pub fn nicknames<'a>(&'a self, name: &str, commander: &Commander) -> impl Iterator<Item = &'a str> + use<'a> {
        let all = self.other_names(name).chain(self.other_names(commander.name.as_deref().unwrap_or_default()));
        all.flat_map(|name| ["the ", "The "].iter().filter_map(|the| name.strip_prefix(the)).chain([name]))
    }
}
