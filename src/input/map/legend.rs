//! The terrain that a map's marks stand for (rule 1.3).

use crate::{
    files::{limits, yaml::Field},
    ground::{Going, Terrain},
    words,
};

pub struct Legend(pub Vec<Terrain>);

impl Legend {
    /// The standard terrain, with the map's own entries added or put in its place.
    pub fn read(entries: &[(Field<'_>, Field<'_>)]) -> Self {
        let mut legend = Self(Terrain::standard());
        for &(mark, terrain) in entries {
            legend.add(mark, terrain);
        }
        legend
    }

    fn add(&mut self, key: Field<'_>, field: Field<'_>) -> Option<()> {
        let Ok(mark) = key.name()?.parse() else {
            return key.expected("keyed by one mark", "Choose one letter or sign for each terrain.");
        };
        self.put(mark, field).map(drop)
    }

    /// For a sketch, whose terrain needs a mark only once it is written out. Gives its place.
    pub fn add_under_any_mark(&mut self, field: Field<'_>) -> Option<u8> {
        let own = field.key().parse().ok().filter(|mark: &char| !mark.is_whitespace() && !mark.is_control());
        let mut free = ('a'..='z').chain('0'..='9').chain('α'..='ω').chain('а'..='я').chain('à'..='ö');
        let mark = own.or_else(|| free.find(|&mark| self.place_of(mark).is_none())).unwrap_or('?');
        let place = self.put(mark, field)?;
        // Many tiles may show one terrain.
        let Terrain { name, going, blocks_sight, .. } = self.0[place].clone();
        let is_alike =
            |other: &Terrain| other.name == name && (other.going, other.blocks_sight) == (going, blocks_sight);
        let first = self.0.iter().position(is_alike).filter(|_| own.is_none()).unwrap_or(place);
        if first < place {
            self.0.truncate(place);
        }
        Some(first as u8)
    }

    fn put(&mut self, mark: char, field: Field<'_>) -> Option<usize> {
        let place = self.0.iter().position(|terrain| terrain.mark == mark).unwrap_or(self.0.len());
        if place == limits::TERRAINS {
            return field.refuse(limits::more_than(limits::TERRAINS, "kinds of terrain"), "Use fewer.");
        }
        let is_new = place == self.0.len();
        if is_new {
            // It is listed even if its entry is faulty, so that the grid draws no second fault.
            self.0.push(Terrain { mark, name: mark.into(), going: Going::Open, blocks_sight: false });
        }
        let fields = field.fields("a terrain", &["name", "going", "blocks_sight"])?;
        let terrain = &mut self.0[place];
        let given = |key| if is_new { fields.need(key) } else { fields.get(key) };
        if let Some(name) = given("name").and_then(Field::name) {
            terrain.name = name;
        }
        let going = given("going").and_then(|going| going.choice(&Going::NAMES));
        terrain.going = going.unwrap_or(terrain.going);
        terrain.blocks_sight = fields.get("blocks_sight").and_then(Field::switch).unwrap_or(terrain.blocks_sight);
        Some(place)
    }

    /// A capital stands for its small letter, unless the legend has both.
    pub fn place_of(&self, mark: char) -> Option<u8> {
        let place = |mark| self.0.iter().position(|terrain| terrain.mark == mark);
        place(mark).or_else(|| place(mark.to_ascii_lowercase())).map(|place| place as u8)
    }

    /// `. for open, b for broken or …`.
    pub fn marks(&self) -> String {
        words::choices(self.0.iter().map(|terrain| format!("{} for {}", terrain.mark, terrain.name)))
    }
}
