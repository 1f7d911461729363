//! Battles for the tests of any table game.

use super::{
    Board, Changes, Dice, Force, Game, TableCorps, TableSetup, check_figure,
    referee::{Working, procedure},
};
use crate::{
    engine::{Arrival, Table},
    forces::{Arm, Brigade, BrigadeId, BrigadeState, Commander, CorpsId, Grades, Weight},
    ground::{Direction, Map, Square, Terrain},
    rules::{Rules, Secret, Verb},
};

pub fn dice(number: u32) -> Dice {
    Dice::rolled(Secret::from_seed("tests").stream("", number, ""))
}

/// Figures by their names within the game.
pub fn changes(game: &dyn Game, figures: &[(&str, &str)]) -> Changes {
    figures.iter().map(|(name, value)| check_figure(&format!("{}.{name}", game.name()), value).unwrap()).collect()
}

/// The keys of a procedure, parted by spaces. A list with commas is one key.
pub fn keys(typed: &str) -> Vec<&str> {
    if typed.starts_with('"') || typed.contains(", ") {
        vec![typed.trim_matches('"')]
    } else {
        typed.split_whitespace().collect()
    }
}

/// `call` is as typed after the game's name. Gives the working, or the refusal.
pub fn settle(game: &dyn Game, changes: &Changes, call: &str, dice: &[i32]) -> Result<Working, String> {
    let (name, typed) = call.split_once(' ').unwrap_or((call, ""));
    let procedure = procedure(game, name).unwrap();
    let settled = procedure.read(&keys(typed), changes).and_then(|given| procedure.settle_with(&given, dice));
    settled.map_err(|faults| faults.to_string())
}

/// Nine marks of terrain, in reading order.
pub fn map(marks: &str) -> Map {
    let legend = Terrain::standard();
    let places = marks.chars().filter_map(|mark| legend.iter().position(|terrain| terrain.mark == mark));
    Map::new(String::new(), 3, legend.clone(), places.map(|place| place as u8).collect())
}

/// At full strength, and of grade B.
pub fn brigade(name: &str, arm: Arm) -> Brigade {
    let (men, guns) = [(4000, 0), (1000, 0), (1000, 30)][arm as usize];
    let (state, grades, weight) =
        (BrigadeState::Formed, Grades::default(), (arm != Arm::Infantry).then_some(Weight::Medium));
    Brigade { name: name.into(), arm, men, full: men, guns, full_guns: guns, state, grades, weight }
}

/// Four brigades of infantry, one of cavalry and a battery. With an edge it comes on to attack, and with none it holds.
pub fn corps(square: &str, edge: Option<Direction>) -> TableCorps {
    let arms = [Arm::Infantry, Arm::Infantry, Arm::Infantry, Arm::Infantry, Arm::Cavalry, Arm::Artillery];
    let square: Square = square.parse().unwrap();
    let (orders, intent) = if edge.is_some() { (Verb::Move, Verb::Attack) } else { (Verb::Hold, Verb::Hold) };
    let listed =
        |(place, arm): (usize, Arm)| (BrigadeId(place), brigade(&format!("{} {}", place + 1, arm.name()), arm));
    TableCorps {
        id: CorpsId(0),
        army: "Army".into(),
        name: String::new(),
        commander: Commander::default(),
        arrival: Arrival { orders, formation: None, square, on_move: 1, edge },
        intent,
        objective: if edge.is_some() { Square::new(1, 1) } else { square },
        brigades: arms.into_iter().enumerate().map(listed).collect(),
    }
}

/// Red against Blue. The corps are numbered and named in turn.
pub fn setup(map: &Map, sides: [Vec<TableCorps>; 2]) -> TableSetup {
    let (mut ids, mut names) = (0.., ["Red", "Blue"].into_iter());
    let force = |mut corps: Vec<TableCorps>| {
        let name = names.next().unwrap();
        for (corps, id) in corps.iter_mut().zip(&mut ids) {
            (corps.id, corps.name) = (CorpsId(id), format!("{} {name}", id + 1));
        }
        Force { name: name.into(), chief: Commander::default(), corps }
    };
    TableSetup {
        name: "Test".into(),
        game: "corps".into(),
        changes: Changes::new(),
        moves: 12,
        board_inches: 24.0,
        boards: Board::nine(map, Table { centre: Square::new(1, 1) }),
        extra_scenery: Vec::new(),
        points: Rules::default().points,
        sides: sides.map(force),
    }
}

/// One corps from the west meets its like from the east, on open ground.
pub fn mirrored() -> TableSetup {
    setup(&map("........."), [vec![corps("A2", Some(Direction::West))], vec![corps("C2", Some(Direction::East))]])
}
