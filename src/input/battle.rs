//! A battle in a file of its own, to be fought with no campaign.

use super::{
    map::{self, Places},
    order_of_battle::{self, ListedCorps},
    settings,
};
use crate::{
    engine::{Arrival, Table},
    fault::{Fault, Result},
    files::{
        Source,
        yaml::{Document, Field, Fields, all, at_most},
    },
    forces::{BrigadeId, CorpsId, Formation},
    ground::{Direction, Map},
    names,
    rules::{ChosenGame, Rules, Squares, Verb},
    tactical::{
        self, Board, Changes, Force, OwnBattle, Ruleset, TableCorps, TableSetup,
        stand_alone::{MOST_PATCHES, Playable, Troops, patch},
    },
};

const KEYS: [&str; 7] = ["name", "game", "rules", "table", "scenery", "sides", "battle"];
const ENTRY_KEYS: [&str; 7] = ["at", "edge", "move", "orders", "then", "objective", "formation"];

/// `game` takes the place of the one that the file names.
pub fn read(source: &Source, game: Option<ChosenGame>) -> Result<Playable> {
    let document = Document::parse(source)?;
    document.finish(document.root().fields("a battle", &KEYS).and_then(|fields| playable(source, &fields, game)))
}

fn playable(source: &Source, fields: &Fields<'_>, asked: Option<ChosenGame>) -> Option<Playable> {
    let name = fields.name("name").unwrap_or_else(|| source.stem().into());
    let fetch = &mut |field: Field<'_>| match source.beside(field.text()?) {
        Some(path) => field.adopt(Source::open(&path)),
        None => settings::no_files(field),
    };
    let rules = fields.get("rules").map_or_else(Rules::default, |field| settings::read(field, Rules::default(), fetch));
    let written = fields.maybe("game", |field| settings::game(field, fetch))?.unwrap_or(rules.table.game.clone());
    let game = fields.whole().adopt(Ruleset::of(asked.as_ref().unwrap_or(&written)))?;
    let troops = match fields.get("battle") {
        Some(field) => Troops::Own(own_battle(field, &written, &game, &rules.table.figures)?),
        None => Troops::Brigades(Box::new(setup(fields, name.clone(), &game, rules)?)),
    };
    Some(Playable { name, game, troops })
}

fn own_battle(field: Field<'_>, written: &ChosenGame, asked: &Ruleset, changes: &Changes) -> Option<OwnBattle> {
    if *written != asked.chosen {
        let cause = format!("this battle is in the units of {written}, which {} has not", asked.name());
        return field.refuse(cause, "Fight it with its own game.");
    }
    let cause = format!("{} has no units of its own", written.in_words());
    let read = asked.coded().and_then(|game| game.own_battle);
    read.or_else(|| field.refuse(cause, "Give a table and two sides."))?(field, changes)
}

fn setup(fields: &Fields<'_>, name: String, game: &Ruleset, rules: Rules) -> Option<TableSetup> {
    let top = rules.tabletop();
    let longest = (top.board_inches() * f32::from(top.squares.long)) as u32;
    let extra_scenery = at_most(fields.items("scenery"), MOST_PATCHES, "pieces of scenery")
        .and_then(|pieces| all(pieces.into_iter().map(|field| patch(field, longest))));
    let (table, sides) = (fields.need("table"), fields.need("sides"));
    let map = map::read(table?, &mut |field| field.refuse("a table has no picture", "Take it out."))?;
    if Squares::new(map.columns(), map.rows()) != top.squares {
        let cause =
            format!("the table is {}×{} boards, and table.squares is {}", map.columns(), map.rows(), top.squares);
        return table?.refuse(cause, "Give its grid a mark for each square, or change the setting under rules.");
    }
    table?.adopt(tactical::check_table(&game.chosen, top, &rules.table.figures))?;
    let mut reader = SideReader { places: Places::of(&map), map: &map, rules: &rules, corps_so_far: 0 };
    let forces = all(sides?.items().map(|field| reader.force(field)))?;
    let forces =
        <[Force; 2]>::try_from(forces).ok().filter(|[one, other]| names::key(&one.name) != names::key(&other.name));
    Some(TableSetup {
        words: Default::default(),
        name,
        game: game.chosen.clone(),
        sides: forces.or_else(|| sides?.refuse("a battle has two sides", "List two, with different names."))?,
        table: Table::whole(&map),
        tabletop: top,
        boards: boards(&map),
        extra_scenery: extra_scenery?,
        points: rules.points,
        changes: rules.table.figures,
    })
}

/// A road that runs to a board at the table's edge goes on off the table.
fn boards(map: &Map) -> Vec<Board> {
    let mut boards = Board::all(map, Table::whole(map));
    for board in &mut boards {
        let square = board.square;
        let leaves = |side: &Direction| square.toward(*side).is_none_or(|next| !map.contains(next));
        board.roads.extend(board.roads.iter().map(|side| side.opposite()).filter(leaves).collect::<Vec<_>>());
    }
    boards
}

struct SideReader<'a> {
    map: &'a Map,
    places: Places,
    rules: &'a Rules,
    corps_so_far: usize,
}

impl SideReader<'_> {
    fn force(&mut self, field: Field<'_>) -> Option<Force> {
        let fields = field.fields("a side", &["side", "order_of_battle", "deploy"])?;
        let name = fields.need("side").and_then(Field::name);
        let army = order_of_battle::read(fields.need("order_of_battle")?, self.rules.points)?;
        let (name, deploy) = (name?, fields.need("deploy")?);
        let mut entries = vec![None; army.corps.len()];
        for (key, entry) in deploy.entries()? {
            let found = names::find(entry.key(), army.corps.iter().map(|corps| corps.name.as_str()).zip(0..));
            let missing = |miss: names::Miss| Fault::new(format!("{name} has no corps {}", entry.key()), miss.hint());
            if key.adopt(found.map_err(missing)).and_then(|place: usize| entries[place].replace(entry)).is_some() {
                key.refuse::<()>(format!("{} is deployed twice", entry.key()), "Keep one of them.");
            }
        }
        let army_name = army.name.unwrap_or_else(|| name.clone());
        let corps = all(army.corps.into_iter().zip(entries).map(|(corps, entry)| match entry {
            Some(entry) => self.corps(entry, &army_name, corps),
            None => deploy.refuse(format!("{} is not deployed", corps.name), "Give it a board."),
        }))?;
        Some(Force { name, chief: army.commander, corps })
    }

    fn corps(&mut self, entry: Field<'_>, army: &str, listed: ListedCorps) -> Option<TableCorps> {
        let fields = entry.fields("a corps' place on the table", &ENTRY_KEYS)?;
        let verb = |key, verbs: &[Verb]| {
            let named: Vec<_> = verbs.iter().map(|&verb| (verb.name(), verb)).collect();
            fields.maybe(key, |field| field.choice(&named))
        };
        let (orders, then) = (verb("orders", &[Verb::Move, Verb::Hold]), verb("then", &Verb::ALL[..5]));
        let edge = fields.maybe("edge", |field| field.choice(&Direction::NAMES));
        let on_move = fields.maybe("move", |field| field.number(1..=self.rules.tabletop().moves));

        let formation = fields.maybe("formation", |field| field.choice(&Formation::NAMES));
        let objective = fields.maybe("objective", |field| self.places.read(field));
        let (square, edge, on_move) = (self.places.read(fields.need("at")?)?, edge?, on_move?.unwrap_or(1));
        if !self.map.can_hold_a_corps(square) {
            return entry.refuse(format!("{square} is {}", self.map.terrain(square).name), "Choose another board.");
        }
        match edge {
            Some(edge) if square.toward(edge).is_some_and(|next| self.map.contains(next)) => {
                return entry.refuse(format!("{square} is not on the {} edge", edge.name()), "Choose a board that is.");
            }
            None if on_move > 1 => return entry.refuse("a corps that comes late needs an edge", "Give its edge."),
            _ => {}
        }
        let orders = orders?.unwrap_or(if edge.is_some() { Verb::Move } else { Verb::Hold });
        let middle = Table::whole(self.map).centre;
        self.corps_so_far += 1;
        let brigades: Vec<_> = (0..).map(BrigadeId).zip(listed.brigades).filter(|(_, it)| !it.is_destroyed()).collect();
        Some(TableCorps {
            id: CorpsId(self.corps_so_far - 1),
            army: army.into(),
            name: listed.name,
            commander: listed.commander,
            arrival: Arrival { orders, formation: formation?, square, on_move, edge },
            intent: then?.unwrap_or(orders),
            objective: objective?.unwrap_or(if orders == Verb::Move { middle } else { square }),
            batteries: TableCorps::batteries_of(&brigades, self.rules.points),
            brigades,
        })
    }
}
