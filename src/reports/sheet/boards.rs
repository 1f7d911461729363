//! Which of the umpire's boards lies in each square, and what he must add to it or pretend away (rule 7.3).

use serde::Serialize;

use super::scenery::{self, Tape};
use crate::{
    engine::{Encounter, Theatre},
    ground::{Direction, Face, Laid, Map, Sides, Square},
    tactical::banks::Bank,
    words,
};

#[derive(Clone, Serialize)]
pub struct Board {
    pub square: Square,
    pub terrain: String,
    pub town: Option<String>,
    /// The umpire's own name for the board that lies there.
    pub number: Option<String>,
    /// Which way its top edge is laid.
    pub top: Direction,
    /// The sides by which a road leaves.
    pub roads: Vec<&'static str>,
    /// Those along its sides, in words.
    pub rivers: Vec<String>,
    /// In sentences. Empty if it is right as it is.
    pub changes: String,
}

#[derive(Clone)]
pub struct Boards {
    /// In reading order.
    pub squares: Vec<Board>,
    /// What to do if his list has too few.
    pub shortage: Option<String>,
}

pub fn of(theatre: &Theatre, battle: &Encounter) -> Boards {
    let (map, laying, tape) = (&*theatre.map, theatre.laying(battle), Tape::of(theatre.tabletop(battle)));
    let has_list = !theatre.collection_for(battle).boards.is_empty();
    let board = |laid: &Laid| Board {
        square: laid.square,
        terrain: map.terrain(laid.square).name.clone(),
        town: map.town_at(laid.square).map(|town| town.name.clone()),
        number: laid.lay.as_ref().map(|lay| lay.board.clone()),
        top: laid.lay.as_ref().map_or(Direction::North, |lay| lay.top),
        roads: laid.wanted.roads.iter().map(Direction::name).collect(),
        rivers: Bank::all(map, laid.square).iter().map(Bank::in_words).collect(),
        changes: match has_list || laid.denied.is_some() {
            true => words::join(denial(laid, &laying).into_iter().chain(changes(map, laid, tape)), " "),
            false => String::new(),
        },
    };
    let bare: Vec<_> = laying.iter().filter(|laid| laid.lay.is_none()).map(|laid| laid.square).collect();
    let shortage = (has_list && !bare.is_empty()).then(|| {
        format!(
            "You are {} short. At {} leave the table bare, or lay a cloth or card {}.",
            words::count(bare.len(), "board", "boards"),
            words::list(bare),
            tape.square(1.0)
        )
    });
    Boards { squares: laying.iter().map(board).collect(), shortage }
}

fn denial(laid: &Laid, laying: &[Laid]) -> Option<String> {
    let name = laid.denied.as_ref()?;
    let holders = laying.iter().filter(|other| other.lay.as_ref().is_some_and(|lay| lay.board == *name));
    Some(format!("The map names board {name} here too, but it lies at {}.", words::list(holders.map(|it| it.square))))
}

fn changes(map: &Map, &Laid { square, wanted, has, .. }: &Laid, tape: Tape) -> impl Iterator<Item = String> {
    let (extra, lacking) = (has.without(wanted), wanted.without(has));
    let is_made = lacking.roads.is_empty() && lacking.river.is_empty() && lacking.terrain.is_none();
    let added = [
        lacking.terrain.map(|name| format!("{} ({})", scenery::called(name), tape.ground(map.terrain(square)))),
        lacking.town.map(|size| format!("a {} ({})", size.name(), tape.town(size))),
        course("a river", lacking.river),
        course("a road", lacking.roads),
        scenery::crossing(map, square).filter(|_| !is_made).map(|crossing| format!("a {crossing}")),
    ];
    let resized = has.town.zip(wanted.town).filter(|(has, wanted)| has != wanted);
    let resized =
        resized.map(|(has, wanted)| format!("Make the {} a {} ({}).", has.name(), wanted.name(), tape.town(wanted)));
    let rivers = sentence("Lay", Bank::all(map, square).iter().map(|bank| Some(bank.in_words())));
    [sentence("Pretend away", overlooked(extra)), sentence("Add", added), rivers, resized].into_iter().flatten()
}

fn overlooked(Face { terrain, town, roads, river }: Face) -> [Option<String>; 4] {
    [
        terrain.map(|name| format!("the {}", scenery::called(name))),
        town.map(|size| format!("the {}", size.name())),
        course("the river", river),
        course("the road", roads),
    ]
}

fn sentence(verb: &str, things: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    let things = words::list(things.into_iter().flatten());
    (!things.is_empty()).then(|| format!("{verb} {things}."))
}

/// The sides are the table's, once the board has been turned.
fn course(what: &str, sides: Sides) -> Option<String> {
    Some(match sides.iter().map(Direction::name).collect::<Vec<_>>()[..] {
        [] => return None,
        [from, to] => format!("{what} from {from} to {to}"),
        ref all => format!("{what} from the middle to the {}", words::list(all)),
    })
}
