//! What a sheet says. It comes from the muster taken before the fighting, so the result does not change it.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{
    boards::{self, Board},
    force::{self, Force},
    scenery::{self, Piece},
};
use crate::{
    engine::{Encounter, Theatre},
    forces::Side,
    ground::{Map, Square},
    period::Words,
    reports::map::Picture,
    rules::Secret,
    tactical::{self, TableSetup, play},
    words,
};

const GRADES: &str = "Grades: C is class, F firepower and S skirmishing, each from A (the best) through B (average) to \
    C. So CA FB SC is first-class troops who shoot as most do and skirmish badly. Cavalry and guns have a class and a type.";
const MARKERS: &str =
    "Markers are the casualties that {a_brigade} starts with, and its boxes those that it can still take.";

#[derive(Clone, Serialize)]
pub struct Sheet<'a> {
    #[serde(skip)]
    pub words: &'a Words,
    pub id: String,
    pub title: String,
    pub theatre: String,
    pub date: String,
    /// The table's size and the game's length, or the name of another game than the corps game.
    pub game: String,
    /// Markers, boxes and moves are the corps game's. Another game has its roster, and the day's hours.
    pub is_corps_game: bool,
    /// It is played on a computer, so nothing is laid or measured.
    pub is_on_screen: bool,
    pub boards: Vec<Board>,
    pub shortage: Option<String>,
    pub pieces: Vec<Piece>,
    /// Whether the umpire has given a scale of figures.
    pub has_figures: bool,
    /// To the grades and the other columns.
    pub key: String,
    /// Both on the umpire's sheet. A side's sheet holds that side alone.
    pub sides: Vec<Force>,
    #[serde(skip)]
    pub setup: &'a TableSetup,
    #[serde(skip)]
    pub fortresses: &'a BTreeSet<Square>,
}

impl<'a> Sheet<'a> {
    /// The umpire's. A game's units may be drawn by the battle's dice, so there are none while the secret is lost.
    pub fn of(theatre: &'a Theatre, battle: &Encounter, setup: &'a TableSetup, secret: Option<&Secret>) -> Self {
        let weather = Some(theatre.today.weather).filter(|it| !it.is_fair()).map(|it| format!(", in {}", it.name()));
        let (map, top, game) = (&theatre.map, setup.tabletop, &setup.game);
        let (is_corps_game, is_on_screen) = (game.is(tactical::corps::rules::NAME), game.is(tactical::ON_SCREEN));
        let boards = boards::of(theatre, battle);
        let form = secret.and_then(|secret| play::unit_form(setup, secret, theatre, battle));
        let muster = force::Mustering { theatre, battle, setup, form, in_moves: is_corps_game || !top.is_hourly() };
        let scale = muster.scale().description();
        let key = [
            Some(GRADES.into()),
            is_corps_game.then(|| theatre.words().say(MARKERS)),
            scale.as_ref().map(|it| format!("Scale: {it}.")),
        ];
        Self {
            words: theatre.words(),
            is_corps_game,
            is_on_screen,
            id: theatre.battle_id(battle),
            title: title(map, battle.point),
            theatre: theatre.name.clone(),
            date: Picture::dateline(Some(theatre.day), theatre.date_of(theatre.day)) + &weather.unwrap_or_default(),
            game: match (is_corps_game, is_on_screen) {
                (true, _) => format!("{}, {}", top.in_boards(), words::count(top.moves, "move", "moves")),
                (_, true) => format!("For the {game} game: see its roster"),
                _ => format!("For {}, on {}", game.in_words(), top.in_boards()),
            },
            boards: boards.squares,
            shortage: boards.shortage,
            pieces: if is_on_screen { Vec::new() } else { scenery::pieces(&theatre.map_as_it_is(), setup) },
            has_figures: scale.is_some(),
            key: words::join(key.into_iter().flatten(), " "),
            sides: Side::BOTH.map(|side| muster.force(side)).into(),
            setup,
            fortresses: &map.fortresses,
        }
    }

    /// With nothing of the enemy.
    pub fn for_side(&self, side: Side) -> Self {
        Self { sides: vec![self.sides[side.index()].among_allies()], ..self.clone() }
    }

    /// The squares that have one of his boards, or that need scenery for want of one.
    pub fn laid(&self) -> impl Iterator<Item = &Board> {
        let is_laid = |board: &&Board| board.number.is_some() || !board.changes.is_empty();
        self.boards.iter().filter(is_laid).filter(|_| !self.is_on_screen)
    }
}

fn title(map: &Map, point: Square) -> String {
    match map.nearest_town(point) {
        Some(town) if town.square == point => format!("Battle at {}", town.name),
        Some(town) => format!("Battle near {}", town.name),
        None => format!("Battle at {point}"),
    }
}
