//! The editor's draft, as draft.js keeps it. It becomes the usual files, which are then read like any others.

use std::{
    collections::{BTreeMap, BTreeSet},
    iter,
};

use serde::{Deserialize, Serialize};

use super::{army::Army, pictures::Fitted};
use crate::{
    fault::{Fault, Faults, Result},
    files::{
        Source, limits,
        yaml::{self, Document, Field, Node, Outline},
    },
    ground::{Border, Crossing, Direction, Map, River, Square, Terrain, TownSize},
    input::{
        self,
        scenario::{self, Scenario},
    },
    names,
};

#[derive(Deserialize)]
pub struct Draft {
    pub name: String,
    pub start: String,
    ground: Ground,
    pub armies: Vec<Army>,
}

#[derive(Serialize, Deserialize)]
pub struct Ground {
    grid: Vec<String>,
    /// Each a single step, `A1-B1`, or a slanting stretch, `A1-C4`.
    roads: Vec<String>,
    /// What falls off the map is left out.
    #[serde(default)]
    rivers: Vec<River>,
    /// For as long as their rivers run there. A road's own bridge need not be listed.
    #[serde(default)]
    crossings: BTreeMap<Border, Crossing>,
    towns: BTreeMap<Square, String>,
    boards: BTreeMap<Square, String>,
    #[serde(default)]
    picture: Option<Fitted>,
    #[serde(default)]
    fortresses: Vec<Square>,
    #[serde(default)]
    sizes: BTreeMap<Square, TownSize>,
    /// What the map adds to the usual terrain, or changes in it.
    legend: Vec<Terrain>,
}

fn spoilt() -> Fault {
    Fault::new("the draft cannot be read", "Begin again from a blank map.")
}

fn slips_in<T>(label: &str, typed: &str, read: fn(Field<'_>) -> Option<T>) -> Vec<Fault> {
    let document = Document::new("", Node::of(typed));
    document.finish(read(document.root().called(label))).err().unwrap_or_default().0
}

impl Ground {
    pub fn of(map: &Map, picture: Option<Fitted>) -> Self {
        let row = |row| (0..map.columns()).map(|column| map.terrain(Square::new(column, row)).mark).collect();
        let steps = map.squares().flat_map(|from| [Direction::East, Direction::South].map(|side| (from, side)));
        let roads = steps.filter(|&(from, side)| map.straight_road_leaves(from, side));
        let roads = roads.filter_map(|(from, side)| Some((from, from.toward(side)?))).chain(map.slants());
        let usual = Terrain::standard();
        Self {
            grid: (0..map.rows()).map(row).collect(),
            roads: roads.map(|(from, to)| format!("{from}-{to}")).collect(),
            picture,
            rivers: map.rivers().to_vec(),
            crossings: map.crossings().filter(|&(_, crossing)| crossing != Crossing::Bridge).collect(),
            towns: map.towns().iter().map(|town| (town.square, town.name.clone())).collect(),
            sizes: map
                .towns()
                .iter()
                .filter(|town| !town.size.is_usual())
                .map(|town| (town.square, town.size))
                .collect(),
            boards: map.boards.clone(),
            fortresses: map.fortresses.iter().copied().collect(),
            legend: map.legend().iter().filter(|terrain| !usual.contains(terrain)).cloned().collect(),
        }
    }

    fn namesakes(&self) -> Faults {
        let mut first = BTreeMap::new();
        let namesake = |(square, name): (&Square, &String)| {
            let other = *first.entry(names::key(name)).or_insert(*square);
            let cause = format!("there are two towns named {name}, at {other} and {square}");
            (other != *square).then(|| Fault::new(cause, "Give each a name of its own."))
        };
        let mut rivers = BTreeSet::new();
        let river = |River { name, .. }: &River| match name.trim() {
            "" => Some(Fault::new("a river has no name", "Choose it with the River tool, and name it.")),
            _ if rivers.insert(names::key(name)) => None,
            _ => Some(Fault::new(format!("there are two rivers named {name}"), "Give each a name of its own.")),
        };
        self.towns.iter().filter_map(namesake).chain(self.rivers.iter().filter_map(river)).collect()
    }

    /// None for what the editor would never have made.
    fn map(&self, name: &str) -> Option<Map> {
        let mut legend = Terrain::standard();
        legend.retain(|usual| self.legend.iter().all(|own| own.mark != usual.mark));
        legend.extend(self.legend.iter().cloned());
        let columns = self.grid.first()?.chars().count();
        let is_whole = [columns, self.grid.len()].iter().all(|side| (1..=limits::MAP_SIDE).contains(side))
            && self.grid.iter().all(|row| row.chars().count() == columns);
        if !is_whole || legend.len() > limits::TERRAINS || self.towns.len() > limits::TOWNS {
            return None;
        }
        let place = |mark| legend.iter().position(|terrain| terrain.mark == mark).map(|place| place as u8);
        let terrain = self.grid.iter().flat_map(|row| row.chars()).map(place).collect::<Option<_>>()?;
        let mut map = Map::new(name.into(), columns as u16, legend, terrain);
        let mut rivers = self.rivers.clone();
        rivers.iter_mut().for_each(|river| river.sides.retain(|&side| map.has_border(side)));
        rivers.retain(|river| !river.sides.is_empty());
        map.set_rivers(rivers);
        for road in &self.roads {
            let (from, to) = road.split_once('-')?;
            let (from, to): (Square, _) = (from.parse().ok()?, to.parse().ok()?);
            map.lay_road(from, to).then_some(())?;
        }
        for (&side, &crossing) in &self.crossings {
            if map.river_on(side).is_some() {
                // A broken bridge goes with its road.
                map.set_crossing(side, Some(crossing).filter(|it| it.is_open()));
            }
        }
        self.towns.keys().chain(self.boards.keys()).all(|&square| map.contains(square)).then_some(())?;
        for (&square, name) in &self.towns {
            map.add_sized_town(name.clone(), square, self.sizes.get(&square).copied().unwrap_or_default());
        }
        map.boards.clone_from(&self.boards);
        map.picture = self.picture.as_ref().map_or(Some(None), |picture| picture.backdrop().map(Some))?;
        map.fortresses = self.fortresses.iter().copied().filter(|square| self.towns.contains_key(square)).collect();
        Some(map)
    }
}

impl Draft {
    pub fn read(json: &str) -> Result<Self, Fault> {
        serde_json::from_str(json).map_err(|_| spoilt())
    }

    pub fn map(&self) -> Result<Map, Fault> {
        self.ground.map(&self.name).ok_or_else(spoilt)
    }

    /// Empty for a side that has no army yet.
    pub fn sides(&self) -> [String; 2] {
        let mut sides = self.armies.iter().map(|army| army.side.trim());
        let first = sides.next().unwrap_or_default();
        [first, sides.find(|side| names::key(side) != names::key(first)).unwrap_or_default()].map(Into::into)
    }

    pub fn map_file(&self, names_its_picture: bool) -> Result<Source> {
        self.ground.namesakes().or(())?;
        let mut map = self.map()?;
        map.picture.take_if(|_| !names_its_picture);
        Ok(Source::new(format!("maps/{}.yaml", names::slug(&self.name)), yaml::write(&input::map::tree(&map))))
    }

    pub fn check_the_map(&self) -> Result<()> {
        input::map::from_source(&self.map_file(false)?).map(drop).map_err(Faults::unplaced)
    }

    /// The files and their lines are of the desk's own making, so its faults name none.
    pub fn scenario(&self, picture: Option<&Source>) -> Result<Scenario> {
        self.read_as_files(picture).map_err(Faults::unplaced)
    }

    /// What is wrong with what was typed. Each field goes by its name on the page, and not by its key in the file.
    fn slips(&self) -> Faults {
        let mut slips = slips_in("the scenario’s name", &self.name, |field| field.name());
        slips.extend(slips_in("the date of day 1", &self.start, |field| field.date()));
        let mut taken = BTreeSet::new();
        for Army { name, side, player, .. } in &self.armies {
            slips.extend(slips_in("an army’s name", name, |field| field.name()));
            slips.extend(slips_in("an army’s side", side, scenario::side));
            if !player.trim().is_empty() {
                slips.extend(slips_in("a player’s e-mail", player, scenario::player));
            }
            if !taken.insert(names::key(name)) {
                slips.push(Fault::new(format!("there are two armies named {name}"), "Give each a name of its own."));
            }
        }
        Faults(slips)
    }

    fn read_as_files(&self, picture: Option<&Source>) -> Result<Scenario> {
        let map = self.map_file(picture.is_some())?;
        let mut to_do: Faults = self.armies.iter().flat_map(Army::to_do).collect();
        if self.armies.len() < 2 {
            to_do.push(Fault::new("each of the two sides needs an army", ""));
        }
        if !to_do.is_empty() {
            to_do.0.extend(self.check_the_map().err().unwrap_or_default().0);
            return Err(to_do);
        }
        self.slips().or(())?;
        let files: Vec<_> = self.armies.iter().zip(1..).map(|(army, place)| army.order_of_battle(place)).collect();
        let armies = self.armies.iter().zip(&files).map(|(army, file)| army.outline(file));
        let theatre = Outline::default().text("name", &self.name).text("map", &map.name).list("armies", armies);
        let main = Outline::default()
            .text("name", &self.name)
            .text("start", &self.start)
            .list("theatres", iter::once(theatre.into()));
        scenario::from_sources(
            Source::new("campaign.yaml", yaml::write(&main.into())),
            &[files, vec![map], Vec::from_iter(picture.cloned())].concat(),
        )
    }
}
