//! The shapes that `--json` promises. They are types of their own, so that the engine's can change.

use serde::Serialize;

use crate::{
    engine::{Encounter, Theatre},
    forces::{ArmyId, Brigade, Corps, Unit},
    ground::{Direction, Square},
    rules::Verb,
    view::umpire::UmpireView,
};

#[derive(Serialize)]
pub struct Status<T> {
    pub theatres: Vec<T>,
}

#[derive(Serialize)]
pub struct TheatreStatus<'a> {
    pub name: &'a str,
    pub day: u32,
    /// Of the last day played: `1813-08-01`.
    pub date: String,
    pub waiting: Vec<String>,
    pub armies: Vec<ArmyStatus<'a>>,
}

#[derive(Serialize)]
pub struct ArmyStatus<'a> {
    pub name: &'a str,
    pub side: &'a str,
    pub headquarters: Square,
    pub corps: Vec<CorpsStatus<'a>>,
}

#[derive(Serialize)]
pub struct CorpsStatus<'a> {
    name: &'a str,
    square: Option<Square>,
    order: &'static str,
    brigades: Vec<BrigadeStatus<'a>>,
}

#[derive(Serialize)]
struct BrigadeStatus<'a> {
    name: &'a str,
    arm: &'static str,
    men: u32,
    guns: u32,
    state: &'static str,
}

impl<'a> TheatreStatus<'a> {
    pub fn of(view: &UmpireView<'a>) -> Self {
        let theatre = view.theatre;
        let army = |id: ArmyId| ArmyStatus {
            name: &theatre[id].name,
            side: theatre.side_name(theatre[id].side),
            headquarters: theatre[id].headquarters,
            corps: theatre
                .corps_of(id)
                .map(|corps| CorpsStatus::of(&theatre[corps], view.order(Unit::Corps(corps)).verb))
                .collect(),
        };
        let date = theatre.date_of(theatre.day).to_string();
        Self {
            name: &theatre.name,
            day: theatre.day,
            date,
            waiting: waiting(theatre),
            armies: theatre.army_ids().map(army).collect(),
        }
    }
}

impl<'a> CorpsStatus<'a> {
    pub fn of(corps: &'a Corps, order: Verb) -> Self {
        let brigade = |Brigade { name, arm, men, guns, state, .. }: &'a Brigade| BrigadeStatus {
            name,
            arm: arm.name(),
            men: *men,
            guns: *guns,
            state: state.name(),
        };
        Self {
            name: &corps.name,
            square: corps.square,
            order: order.name(),
            brigades: corps.brigades.iter().map(brigade).collect(),
        }
    }
}

pub fn waiting(theatre: &Theatre) -> Vec<String> {
    theatre.waiting().map(|battle| theatre.battle_id(battle)).collect()
}

#[derive(Serialize)]
pub struct Battle {
    pub id: String,
    pub theatre: String,
    pub day: u32,
    pub point: Square,
    pub kind: &'static str,
    pub waiting: bool,
    pub winner: Option<String>,
    pub roll: Option<u8>,
    pub table: Vec<Square>,
    pub corps: Vec<BattleCorps>,
}

#[derive(Serialize)]
pub struct BattleCorps {
    army: String,
    name: String,
    orders: &'static str,
    square: Square,
    #[serde(rename = "move")]
    on_move: u8,
    edge: Option<&'static str>,
}

impl Battle {
    pub fn of(theatre: &Theatre, encounter: &Encounter) -> Self {
        let drawn = encounter.outcome.is_some().then_some("draw");
        let corps = encounter.corps.iter().map(|entry| BattleCorps {
            army: theatre[theatre[entry.corps].army].name.clone(),
            name: theatre[entry.corps].name.clone(),
            orders: entry.arrival.orders.name(),
            square: entry.arrival.square,
            on_move: entry.arrival.on_move,
            edge: entry.arrival.edge.map(Direction::name),
        });
        Self {
            id: theatre.battle_id(encounter),
            theatre: theatre.name.clone(),
            day: theatre.day,
            point: encounter.point,
            kind: encounter.kind.name(),
            waiting: encounter.is_waiting(),
            winner: encounter.winner().map(|side| theatre.side_name(side)).or(drawn).map(str::to_owned),
            roll: encounter.roll(),
            table: encounter.table.squares().collect(),
            corps: corps.collect(),
        }
    }
}
