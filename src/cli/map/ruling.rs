//! `rule map`: changing the ground (rule 10.5).

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::{
    cli::{Context, context, day},
    engine::Theatre,
    fault::{Fault, Faults, Result},
    files::{
        Source,
        yaml::{Document, Field, Node},
    },
    ground::{Border, Crossing, Direction, Map, Square, TownSize},
    input::map::{self, Places},
    names, words,
};

const EXAMPLES: &str = "\
Examples:
  marchtable rule map terrain marsh C4 C5 --why \"A week of rain\"
  marchtable rule map road Jena Gera --why \"It is on the real map\"
  marchtable rule map bridge F2/G2 --broken --why \"Blown by the rearguard\"
  marchtable rule map ford F3/G3 --why \"A peasant has shown it\"
  marchtable rule map town G4 Camburg --size village --why \"I left it out\"
  marchtable rule map file saale.yaml --why \"Redrawn\"

The desk's map editor does the same with a mouse.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct MapRuling {
    /// Needed if the campaign has several
    #[arg(long, global = true, value_name = "NAME")]
    theatre: Option<String>,
    #[command(subcommand)]
    change: Change,
}

#[derive(clap::Subcommand)]
enum Change {
    /// Give squares another terrain
    #[command(after_help = "Example:\n  marchtable rule map terrain marsh C4 C5 --why \"A week of rain\"")]
    Terrain {
        terrain: String,
        #[arg(required = true)]
        squares: Vec<String>,
    },
    /// Lay a road straight from each place to the next
    #[command(after_help = "Example:\n  marchtable rule map road Jena Gera --why \"It is on the real map\"")]
    Road {
        #[arg(required = true, num_args = 2..)]
        places: Vec<String>,
        /// Lift it instead
        #[arg(long)]
        remove: bool,
    },
    /// Build or mend a bridge, on a river's side or in its square
    #[command(after_help = "Example:\n  marchtable rule map bridge F2/G2 --broken --why \"Blown by the rearguard\"")]
    Bridge {
        side: String,
        /// Break it instead
        #[arg(long, alias = "remove")]
        broken: bool,
    },
    /// Open a ford on a river's side
    #[command(after_help = "Example:\n  marchtable rule map ford F3/G3 --why \"A peasant has shown it\"")]
    Ford {
        side: String,
        /// Close it instead
        #[arg(long)]
        remove: bool,
    },
    /// Found a town, or change its name, size or walls
    #[command(after_help = "Example:\n  marchtable rule map town G4 Camburg --size village --why \"I left it out\"")]
    Town(Town),
    /// Put a map of the same size in its place
    #[command(after_help = "Example:\n  marchtable rule map file saale.yaml --why \"Redrawn\"")]
    File { file: PathBuf },
}

#[derive(clap::Args)]
struct Town {
    square: String,
    name: Option<String>,
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(TownSize::ALL.map(TownSize::name)).map(|it| TownSize::named(&it).unwrap_or_default()))]
    size: Option<TownSize>,
    /// Make it a fortress
    #[arg(long)]
    walled: bool,
    #[arg(long, conflicts_with = "walled")]
    unwalled: bool,
    /// Take it off the map
    #[arg(long, conflicts_with_all = ["name", "size", "walled", "unwalled"])]
    remove: bool,
}

impl MapRuling {
    pub fn run(self, context: &Context, why: &str) -> Result<()> {
        let mut office = context.open()?;
        office.may_see_all()?;
        let index = match office.named_theatre(self.theatre.as_deref())? {
            None if office.theatres.len() > 1 => {
                let names = words::choices(office.theatres.iter().map(|theatre| format!("\"{}\"", theatre.name)));
                return Err(Fault::new("the campaign has several maps", format!("Add --theatre {names}.")).into());
            }
            index => index.unwrap_or(0),
        };
        let (theatre, mut picture) = (&office.theatres[index], None);
        let mut map = Map::clone(&theatre.map);
        match self.change {
            Change::Terrain { terrain, squares } => paint(theatre, &mut map, &terrain, &squares)?,
            Change::Road { places, remove } => road(theatre, &mut map, &places, remove)?,
            Change::Bridge { side, broken } => bridge(theatre, &mut map, &side, broken)?,
            Change::Ford { side, remove } => {
                let side = read(&side, |field| Places::of(&map).bank(field, &map, "ford"))?;
                if !remove || map.crossing(side) == Some(Crossing::Ford) {
                    map.set_crossing(side, (!remove).then_some(Crossing::Ford));
                }
            }
            Change::Town(town) => town.change(theatre, &mut map)?,
            Change::File { file } => {
                let (file, warnings) = (Source::read(&file)?, context::notices());
                let mut fetch =
                    |field: Field<'_>| map::picture::beside(&file, field).inspect(|it| picture = Some(it.clone()));
                let (read, doubts) = map::with_picture(&file, &mut fetch)?;
                doubts.into_iter().for_each(&*warnings);
                map = read;
            }
        }
        context.say(office.rule_map(index, map, picture, why)?.what);
        day::say_next(context, &office);
        Ok(())
    }
}

/// By the reader of a map's file, with its refusals.
fn read<T>(typed: &str, read: impl FnOnce(Field<'_>) -> Option<T>) -> Result<T> {
    let document = Document::new("", Node::of(typed));
    document.finish(read(document.root().called("the name"))).map_err(Faults::unplaced)
}

fn paint(theatre: &Theatre, map: &mut Map, terrain: &str, squares: &[String]) -> Result<()> {
    let mark = names::find(terrain, theatre.map.legend().iter().map(|it| (it.name.as_str(), it.mark)))
        .map_err(|miss| Fault::new(format!("there is no terrain called {terrain}"), miss.hint()))?;
    for square in squares {
        map.set_terrain(theatre.find_square(square)?, mark);
    }
    Ok(())
}

fn road(theatre: &Theatre, map: &mut Map, places: &[String], remove: bool) -> Result<()> {
    let squares = places.iter().map(|place| theatre.find_square(place)).collect::<Result<Vec<_>, _>>()?;
    for ends in squares.windows(2) {
        let squares = map.trace(ends[0], ends[1]);
        let sides: Vec<_> = squares.windows(2).filter_map(|step| Border::between(step[0], step[1])).collect();
        if !remove {
            map.lay_road(ends[0], ends[1]);
        } else if let Some(gap) = sides.iter().find(|&&side| !map.road_crosses(side)) {
            let cause = format!("no road runs straight from {} to {}: there is none at {gap}", ends[0], ends[1]);
            return Err(Fault::new(cause, "Name each place where it turns.").into());
        } else {
            map.lift_roads(&sides);
        }
    }
    Ok(())
}

fn bridge(theatre: &Theatre, map: &mut Map, side: &str, broken: bool) -> Result<()> {
    if let Some(square) = theatre.find_square(side).ok().filter(|&square| map.terrain(square).is_river()) {
        bridge_in(map, square, broken);
        return Ok(());
    }
    let side = read(side, |field| Places::of(map).bank(field, map, "bridge"))?;
    if broken && !matches!(map.crossing(side), Some(Crossing::Bridge | Crossing::BrokenBridge)) {
        return Err(Fault::new(format!("there is no bridge at {side}"), "`marchtable map` lists them.").into());
    }
    map.set_crossing(side, Some(if broken { Crossing::BrokenBridge } else { Crossing::Bridge }));
    Ok(())
}

/// In a river that fills its square, a bridge is the road through it (rule 1.4).
fn bridge_in(map: &mut Map, square: Square, broken: bool) {
    let water = map.river_sides(square);
    let banks = Direction::ALL.into_iter().filter(|side| broken || !water.contains(side));
    let sides: Vec<_> = banks.filter_map(|side| Border::of(square, side)).filter(|&it| map.has_border(it)).collect();
    if broken {
        map.lift_roads(&sides);
    } else {
        sides.iter().for_each(|side| _ = map.lay_road(square, side.beyond(square)));
    }
}

impl Town {
    fn change(self, theatre: &Theatre, map: &mut Map) -> Result<()> {
        let square = theatre.find_square(&self.square)?;
        let is_walled = (self.walled || map.fortresses.contains(&square)) && !self.unwalled;
        let old = map.remove_town(square);
        if self.remove {
            return Ok(());
        }
        let none = || Fault::new(format!("there is no town at {square}"), "Give its name after the square.");
        let name = self.name.map(|name| read(&name, |field| field.name())).transpose()?;
        let name = name.or(old.as_ref().map(|town| town.name.clone())).ok_or_else(none)?;
        if let Some(other) = map.towns().iter().find(|town| names::key(&town.name) == names::key(&name)) {
            return Err(
                Fault::new(format!("{} is at {} already", other.name, other.square), "Choose another name.").into()
            );
        }
        map.add_sized_town(name, square, self.size.or(old.map(|town| town.size)).unwrap_or_default());
        map.fortresses.extend(is_walled.then_some(square));
        Ok(())
    }
}
