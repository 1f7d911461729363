//! A square, named by its letter and number or by its town.

use crate::{
    files::{directory::Directory, typed, yaml::Field},
    ground::{Map, Square},
};

pub struct Places {
    last: Square,
    towns: Directory<Square>,
}

impl Places {
    pub fn of(map: &Map) -> Self {
        Self {
            last: map.last_square(),
            towns: map.towns().iter().map(|town| (town.name.as_str(), town.square)).collect(),
        }
    }

    /// The square on this map that the text names, if any. `Gotha (D3)` is how reports print one.
    pub fn get(&self, text: &str) -> Option<Square> {
        let on_map = |square: &Square| square.column <= self.last.column && square.row <= self.last.row;
        square(text).filter(on_map).or_else(|| self.towns.get(text)).or_else(|| {
            let (town, named) = text.strip_suffix(')')?.rsplit_once('(')?;
            self.towns.get(town).filter(|&at| Some(at) == square(named))
        })
    }

    /// A place that has to be a town.
    pub fn town(&self, field: Field<'_>, map: &Map) -> Option<Square> {
        let square = self.read(field)?;
        map.town_at(square).map(|town| town.square).or_else(|| {
            field.refuse(format!("there is no town at {square}"), "Name a town, or add one there to the map's towns.")
        })
    }

    pub fn read(&self, field: Field<'_>) -> Option<Square> {
        let text = field.name()?;
        self.get(&text).or_else(|| {
            field.refuse_with(|| match square(&text) {
                Some(square) => (
                    format!("{square} is off the map, which ends at {}", self.last),
                    "Name a square on the map.".into(),
                ),
                None => (
                    format!("{} is neither a square, such as C5, nor a town on the map", typed::excerpt(&text)),
                    self.towns.hint(&text),
                ),
            })
        })
    }
}

fn square(text: &str) -> Option<Square> {
    text.replacen(' ', "", 1).parse().ok()
}
