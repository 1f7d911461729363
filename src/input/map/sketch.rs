//! What a spreadsheet and a Tiled map both come to: squares, each with what is drawn in it.

use std::collections::HashMap;

use super::{
    legend::Legend,
    read::{SMALLEST_SIDE, check_size},
    town_roads,
};
use crate::{
    fault::{Fault, Result, refuse},
    files::{
        Source,
        directory::Directory,
        limits, typed,
        yaml::{Document, Field},
    },
    ground::{Direction, Map, Square, TownSize},
    names,
};

/// Other words for the standard terrain, by its mark.
const SYNONYMS: [(char, &[&str]); 8] = [
    ('.', &["clear", "plain", "plains", "field", "fields", "grass", "grassland", "farmland"]),
    ('b', &["rough", "scrub", "broken ground"]),
    ('m', &["marshes", "swamp", "bog", "fen"]),
    ('w', &["wood", "forest", "trees", "woodland"]),
    ('h', &["hill", "heights", "ridge"]),
    ('=', &["stream"]),
    ('~', &["lake", "sea", "ocean"]),
    ('^', &["mountain", "mtn"]),
];

/// What is drawn in one square, or by one word or tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Drawn {
    /// Its place in the legend.
    pub terrain: Option<u8>,
    pub road: bool,
    pub town: bool,
    /// Of a village or a city.
    pub size: Option<TownSize>,
}

impl Drawn {
    /// With the other drawn over it.
    pub fn under(self, other: Self) -> Self {
        Self {
            terrain: other.terrain.or(self.terrain),
            road: self.road || other.road,
            town: self.town || other.town,
            size: other.size.or(self.size),
        }
    }
}

/// The words and marks that a sketch may use: the usual ones, and those of the user's legend.
pub struct Vocabulary {
    legend: Legend,
    words: Directory<Drawn>,
    /// The user's own, exactly as he spelt them and by their keys.
    own: HashMap<String, Drawn>,
}

impl Default for Vocabulary {
    fn default() -> Self {
        let legend = Legend::read(&[]);
        let ground = |mark| Drawn { terrain: legend.place_of(mark), ..Drawn::default() };
        let names = legend.0.iter().map(|terrain| (terrain.name.as_str(), ground(terrain.mark)));
        let synonyms = SYNONYMS.iter().flat_map(|(mark, words)| words.iter().map(|word| (*word, ground(*mark))));
        let (road, town) = (Drawn { road: true, ..Drawn::default() }, Drawn { town: true, ..Drawn::default() });
        let crossings =
            [("bridge", '='), ("ford", '='), ("pass", '^')].map(|(word, mark)| (word, ground(mark).under(road)));
        let roads = ["road", "roads", "+", "#"].map(|word| (word, road));
        let towns =
            [("town", None), ("towns", None), ("village", Some(TownSize::Village)), ("city", Some(TownSize::City))]
                .map(|(word, size)| (word, Drawn { size, ..town }));
        let words =
            names.chain(synonyms).chain(crossings).chain(roads).chain(towns).chain([("nothing", Drawn::default())]);
        Self { words: words.collect(), legend, own: HashMap::new() }
    }
}

impl Vocabulary {
    /// A legend gives each tile, mark or word some of the usual words, or a terrain of its own.
    pub fn with_legend(source: &Source) -> Result<Self> {
        let (document, mut vocabulary) = (Document::parse(source)?, Self::default());
        let mut entries = document.root().entries().unwrap_or_default();
        if let [(_, inner)] = entries[..]
            && document.root().has("legend")
        {
            entries = inner.entries().unwrap_or_default();
        }
        let usual = Self::default();
        for (_, field) in entries.into_iter().filter(|(_, field)| !field.node().is_blank()) {
            let drawn = if field.is_mapping() { vocabulary.new_terrain(field) } else { usual.read(field) };
            let Some(drawn) = drawn else { continue };
            vocabulary.own.insert(field.key().to_owned(), drawn);
            vocabulary.own.entry(names::key(field.key())).or_insert(drawn);
        }
        document.finish(Some(vocabulary))
    }

    fn new_terrain(&mut self, field: Field<'_>) -> Option<Drawn> {
        let terrain = self.legend.add_under_any_mark(field)?;
        Some(Drawn { terrain: Some(terrain), ..Drawn::default() })
    }

    /// `woods`, or `woods road`.
    fn read(&self, field: Field<'_>) -> Option<Drawn> {
        let text = field.name()?;
        self.meaning(&text).or_else(|| {
            text.split([' ', ',']).filter(|word| !word.is_empty()).try_fold(Drawn::default(), |drawn, word| {
                let unknown = || field.refuse(format!("{word} is no terrain"), self.hint(word));
                Some(drawn.under(self.meaning(word).or_else(unknown)?))
            })
        })
    }

    /// What the user's legend says of it.
    pub fn own_meaning(&self, word: &str) -> Option<Drawn> {
        self.own.get(word).or_else(|| self.own.get(&names::key(word))).copied()
    }

    pub fn meaning(&self, word: &str) -> Option<Drawn> {
        let mark = || Some(Drawn { terrain: Some(self.legend.place_of(word.parse().ok()?)?), ..Drawn::default() });
        self.own_meaning(word).or_else(mark).or_else(|| self.words.get(word))
    }

    /// The usual word that this is one slip from.
    pub fn slip_for(&self, word: &str) -> Option<&str> {
        let typed = names::key(word);
        self.words.names().filter(|known| known.len() > 3).find(|known| strsim::osa_distance(known, &typed) == 1)
    }

    pub fn hint(&self, word: &str) -> String {
        match self.slip_for(word) {
            Some(near) => format!("Did you mean {near}?"),
            None => format!("Use {}; or road, bridge, pass or town.", self.legend.marks()),
        }
    }
}

pub struct Sketch {
    pub name: String,
    columns: usize,
    squares: Vec<Drawn>,
    /// Those that have a name.
    towns: HashMap<Square, String>,
    /// Roads drawn as lines, from one square to the next.
    pub links: Vec<(Square, Square)>,
    pub warnings: Vec<Fault>,
}

impl Sketch {
    pub fn new(name: String, columns: usize, rows: usize) -> Result<Self, Fault> {
        check_size(columns, rows)?;
        if columns.min(rows) == 0 {
            return refuse("no map is drawn here", "Put a terrain in each square.");
        }
        let squares = vec![Drawn::default(); columns * rows];
        Ok(Self { name, columns, squares, towns: HashMap::new(), links: Vec::new(), warnings: Vec::new() })
    }

    /// Why no campaign can be played on it, if it is too small (rule 1.2).
    pub fn too_small(&self) -> Option<Fault> {
        let (columns, rows) = (self.columns, self.squares.len() / self.columns);
        let cause = format!("the map is {columns} by {rows} squares, and the least is 3 by 3 (rule 1.2)");
        (columns.min(rows) < SMALLEST_SIDE).then(|| Fault::new(cause, "Make it larger before you play on it."))
    }

    fn place(&self, square: Square) -> Option<usize> {
        let place = usize::from(square.row) * self.columns + usize::from(square.column);
        (usize::from(square.column) < self.columns && place < self.squares.len()).then_some(place)
    }

    pub fn draw(&mut self, square: Square, drawn: Drawn) {
        if let Some(place) = self.place(square) {
            self.squares[place] = self.squares[place].under(drawn);
        }
    }

    pub fn name_town(&mut self, square: Square, name: &str) -> Result<(), Fault> {
        let name = typed::one_line(name);
        limits::check_length(&name, limits::NAME_LETTERS, "letters in a town's name")?;
        if name.replacen(' ', "", 1).parse().is_ok_and(|named| self.place(named).is_some()) {
            return refuse(format!("the town at {square} is named {name}, like a square"), "Rename it.");
        }
        self.draw(square, Drawn { town: true, ..Drawn::default() });
        match self.towns.insert(square, name.clone()) {
            Some(other) => refuse(format!("{other} and {name} are both at {square}"), "Keep one of them."),
            None => Ok(()),
        }
    }

    /// Road squares that share a side are linked, and so is a town beside one.
    pub fn finish(mut self, vocabulary: Vocabulary) -> Result<(Map, Vec<Fault>), Fault> {
        let terrain = self.squares.iter().map(|drawn| drawn.terrain.unwrap_or(0)).collect();
        let mut map = Map::new(std::mem::take(&mut self.name), self.columns as u16, vocabulary.legend.0, terrain);
        let mut names = Directory::default();
        for (square, here) in map.squares().zip(&self.squares) {
            for next in [Direction::East, Direction::South].into_iter().filter_map(|side| square.toward(side)) {
                let there = self.place(next).map(|place| self.squares[place]).unwrap_or_default();
                if (here.road && (there.road || there.town)) || (here.town && there.road) {
                    map.lay_road(square, next);
                }
            }
            if here.town {
                let name = self.towns.remove(&square).unwrap_or_else(|| format!("Town at {square}"));
                add_town(&mut map, &mut names, name, square, here.size.unwrap_or_default())?;
            }
        }
        let through_towns = town_roads::between_neighbours(&map);
        for &(from, to) in through_towns.iter().chain(&self.links) {
            map.lay_road(from, to);
        }
        self.warnings.extend(town_roads::dead_end(&map));
        let mut stranded =
            map.squares().zip(&self.squares).filter(|(square, drawn)| drawn.road && !map.has_road(*square));
        if let Some((square, _)) = stranded.next() {
            let cause = format!("the road at {square} joins no other, so it is left out");
            self.warnings.push(Fault::new(cause, "A road runs between squares that share a side: mark both."));
        }
        Ok((map, self.warnings))
    }
}

fn add_town(
    map: &mut Map,
    names: &mut Directory<Square>,
    name: String,
    square: Square,
    size: TownSize,
) -> Result<(), Fault> {
    if map.towns().len() == limits::TOWNS {
        return refuse(limits::more_than(limits::TOWNS, "towns"), "Leave out the smallest.");
    }
    names.add(&name, square).map_err(|other| {
        let cure = "Give each town its own name. If it is a terrain, say which in a legend.";
        Fault::new(format!("there are two towns named {name}, at {other} and {square}"), cure)
    })?;
    map.add_sized_town(name, square, size);
    Ok(())
}
