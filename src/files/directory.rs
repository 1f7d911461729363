//! Things by name, found at once however many there are.

use std::collections::{HashMap, hash_map::Entry};

use super::{typed, yaml::Field};
use crate::names;

pub struct Directory<T> {
    listed: Vec<(String, T)>,
    places: HashMap<String, usize>,
}

impl<T> Default for Directory<T> {
    fn default() -> Self {
        Self { listed: Vec::new(), places: HashMap::new() }
    }
}

impl<T: Copy> Directory<T> {
    /// Adds the name, or gives back the thing that already goes by it.
    pub fn add(&mut self, name: &str, thing: T) -> Result<(), T> {
        let (key, place) = (names::key(name), self.listed.len());
        match self.places.entry(key.clone()) {
            Entry::Occupied(taken) if names::key(&self.listed[*taken.get()].0) == key => {
                return Err(self.listed[*taken.get()].1);
            }
            // It was only another's second spelling.
            entry => entry.insert_entry(place),
        };
        if !name.is_ascii() {
            self.places.entry(names::spelt_out_key(name)).or_insert(place);
        }
        self.listed.push((name.to_owned(), thing));
        Ok(())
    }

    pub fn get(&self, name: &str) -> Option<T> {
        let place = self.places.get(&names::key(name)).or_else(|| self.places.get(&names::spelt_out_key(name)))?;
        Some(self.listed[*place].1)
    }

    /// The thing that the field names. `within` finishes "there is no X …".
    pub fn find(&self, field: Field<'_>, within: &str) -> Option<T> {
        let name = field.name()?;
        self.get(&name).or_else(|| {
            field.refuse_with(|| (format!("there is no {} {within}", typed::excerpt(&name)), self.hint(&name)))
        })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.listed.iter().map(|(name, _)| name.as_str())
    }

    /// What a name that is not here may have been meant for, as a sentence.
    pub fn hint(&self, name: &str) -> String {
        let miss = names::find(name, self.names().map(|name| (name, ())));
        miss.err().map(|miss| miss.hint()).unwrap_or_default()
    }
}

impl Directory<usize> {
    /// Each name's place among them.
    pub fn places<'a>(names: impl IntoIterator<Item = &'a String>) -> Self {
        names.into_iter().map(String::as_str).zip(0..).collect()
    }

    /// Notes the line of a name that must be the only one of its kind. `things` finishes "there are two …".
    pub fn claim(&mut self, name: &str, field: Field<'_>, things: &str) -> Option<()> {
        let Err(line) = self.add(name, field.line()) else { return Some(()) };
        let cause = format!("there are two {things} named {}", typed::excerpt(name));
        let cure = "Give each a name of its own. Case, accents and punctuation do not tell names apart.";
        field.adopt(Err(field.fault(cause, cure).pointing("; the other is", line, "")))
    }

    /// The same, for the name that the field gives.
    pub fn claim_name(&mut self, field: Field<'_>, things: &str) -> Option<String> {
        field.name().filter(|name| self.claim(name, field, things).is_some())
    }
}

impl<'a, T: Copy> FromIterator<(&'a str, T)> for Directory<T> {
    /// Of two with one name, the first is kept.
    fn from_iter<I: IntoIterator<Item = (&'a str, T)>>(named: I) -> Self {
        let mut directory = Self::default();
        for (name, thing) in named {
            directory.add(name, thing).ok();
        }
        directory
    }
}
