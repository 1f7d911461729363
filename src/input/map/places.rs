//! A square, named by its letter and number or by its town.

use crate::{
    files::{
        directory::Directory,
        typed,
        yaml::{Field, Node},
    },
    ground::{Border, Map, Square},
    words,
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

    /// `F2/G2`, or `Jena/G2`.
    pub fn border(&self, field: Field<'_>) -> Option<Border> {
        let text = field.name()?;
        let Some((one, other)) = text.split_once(['/', '|', '\\']).filter(|(_, other)| !other.contains('/')) else {
            let cure = "Name the square on each bank, as in F2/G2.";
            return field.refuse(format!("{} is not a side between two squares", typed::excerpt(&text)), cure);
        };
        let [one, other] = [one, other].map(|place| self.read(field.part(&Node::text(field.line(), place))));
        let (one, other) = one.zip(other)?;
        Border::between(one, other).or_else(|| {
            let cure = "Name two squares that are side by side, or one above the other.";
            field.refuse(format!("{one} and {other} do not share a side (rule 1.6)"), cure)
        })
    }

    /// A side along which a river runs, for a ford or the like. A place will do, if it has only one.
    pub fn bank(&self, field: Field<'_>, map: &Map, what: &str) -> Option<Border> {
        let text = field.name()?;
        let place = self.get(&text);
        let has_dash = text.split_once(typed::is_dash).is_some_and(|(one, _)| one.trim().parse::<Square>().is_ok());
        let border = if place.is_none() && (has_dash || text.contains(['/', '|', '\\'])) {
            Some(self.border(field)?)
        } else {
            None
        };
        let near = border.map_or_else(|| self.read(field).map(|at| vec![at]), |it| Some(it.squares().into()))?;
        let banks: Vec<_> = near.iter().flat_map(|&square| map.banks(square)).collect();
        match (border, &banks[..]) {
            (Some(border), _) if banks.contains(&border) => Some(border),
            (None, &[only]) => Some(only),
            (None, [_, _, ..]) => field.refuse(
                format!("a river runs along {} sides of {}", banks.len(), map.place(near[0])),
                format!("Say which has the {what}: {}.", words::choices(banks)),
            ),
            _ => field.refuse(
                format!("no river runs along {text}, so it can have no {what} (rule 1.7)"),
                match banks.is_empty() {
                    true if near.iter().any(|&square| map.terrain(square).is_river()) => {
                        "A river that fills its square is crossed by a road through that square.".into()
                    }
                    true => "Name a side that is listed under rivers.".into(),
                    false => format!("Did you mean {}?", words::choices(banks)),
                },
            ),
        }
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
