//! `battle show`: enough to lay the table from the terminal.

use comfy_table::presets;
use serde::Serialize;

use crate::{
    cli::{Context, day, json},
    engine::{Entry, Loss, Table, Theatre},
    fault::Result,
    forces::Strength,
    ground::{Direction, Square},
    office::{Battle, Office},
    reports::sheet::boards,
    view::telling::{self, Teller},
    words,
};

#[derive(Serialize)]
struct Shown<'a> {
    #[serde(flatten)]
    battle: json::Battle,
    /// Of the table, as it lies on the map.
    columns: u16,
    rows: u16,
    size: String,
    moves: u8,
    boards: Vec<Board<'a>>,
    losses: Vec<Lost<'a>>,
}

#[derive(Serialize)]
struct Board<'a> {
    square: Square,
    terrain: &'a str,
    town: Option<&'a str>,
    roads: &'a [&'static str],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    rivers: &'a [String],
    /// As a map would name it: `7`, or `7 east` if it is turned.
    board: Option<String>,
    changes: &'a str,
}

#[derive(Serialize)]
struct Lost<'a> {
    army: &'a str,
    corps: &'a str,
    brigade: &'a str,
    men: u32,
    guns: u32,
    /// Among the men.
    #[serde(skip_serializing_if = "Option::is_none")]
    prisoners: Option<u32>,
    state: &'static str,
}

pub fn show(context: &Context, id: &str) -> Result<()> {
    let office = context.open()?;
    let battle = office.find_own_battle(id)?;
    let (theatre, encounter) = (&*battle.theatre, battle.encounter());
    let teller = Teller::new(theatre, office.own().map(|(_, army)| army));
    let laid = boards::of(theatre, encounter);
    let boards: Vec<_> = laid.squares.iter().map(Board::of).collect();
    let losses = office.losses_at(&battle).map(|loss| Lost::of(theatre, loss)).collect::<Vec<_>>();
    let top = theatre.tabletop(encounter);
    if context.json {
        let (Table { columns, rows, .. }, size, moves) = (encounter.table, top.size.to_string(), top.moves);
        let battle = json::Battle::of(&office, theatre, encounter);
        context.show_json(&Shown { battle, columns, rows, size, moves, boards, losses });
        return Ok(());
    }
    context.heading(format_args!(
        "{}: {}, at {}",
        battle.id(),
        day::title(theatre),
        theatre.map.place(encounter.point)
    ));
    context.say(format_args!("Contact at hour {}. {}", encounter.hour, teller.outcome(encounter)));
    if let Some(odds) = teller.odds(encounter) {
        context.say(format_args!("The odds: {odds}."));
    }
    context.say(format_args!(
        "\nThe table is {}, north at the top. It is {}, and the game has {}.",
        encounter.table,
        top.in_boards(),
        words::count(top.moves, "move", "moves")
    ));
    let mut grid = comfy_table::Table::new();
    grid.load_style(presets::UTF8_FULL).add_rows(
        boards.chunks(encounter.table.columns.into()).map(|row| row.iter().map(Board::text).collect::<Vec<_>>()),
    );
    context.say(format_args!("{grid}\n"));
    let changes = boards.iter().filter(|it| !it.changes.is_empty()).map(|it| format!("{}: {}", it.square, it.changes));
    let advice = words::join(changes.chain(laid.shortage.clone()), "\n");
    if !advice.is_empty() {
        context.say(format_args!("{advice}\n"));
    }
    context.table(
        ["Side", &theatre.words().say("{Corps}"), "Strength", "Orders", "Square", "Move", "Edge"],
        encounter.corps.iter().map(|entry| arrival(&office, &battle, entry)),
    );
    if !losses.is_empty() {
        context.say("");
        let row = |lost: &Lost| {
            [
                lost.corps.into(),
                lost.brigade.into(),
                telling::loss(Strength { men: lost.men, guns: lost.guns }, lost.prisoners.unwrap_or(0)),
                lost.state.into(),
            ]
        };
        context.table(
            [&theatre.words().say("{Corps}"), &theatre.words().say("{Brigade}"), "Lost", "State"],
            losses.iter().map(row),
        );
    }
    Ok(())
}

impl<'a> Board<'a> {
    fn of(laid: &'a boards::Board) -> Self {
        let turn = if laid.top == Direction::North { String::new() } else { format!(" {}", laid.top.name()) };
        Self {
            square: laid.square,
            terrain: &laid.terrain,
            town: laid.town.as_deref(),
            roads: &laid.roads,
            rivers: &laid.rivers,
            board: laid.number.as_ref().map(|name| format!("{name}{turn}")),
            changes: &laid.changes,
        }
    }

    fn text(&self) -> String {
        let roads = (!self.roads.is_empty()).then(|| format!("road {}", self.roads.join(", ")));
        let lines = [
            Some(format!("{} {}", self.square, self.terrain)),
            self.town.map(str::to_owned),
            roads,
            self.board.as_ref().map(|name| format!("your board {name}")),
        ];
        words::join(lines.into_iter().flatten().chain(self.rivers.iter().cloned()), "\n")
    }
}

fn arrival(office: &Office, battle: &Battle, entry: &Entry) -> [String; 7] {
    let (theatre, arrival) = (&battle.theatre, entry.arrival);
    let [strength, orders] = office.as_it_came(battle, entry, |men| words::count(men, "man", "men"));
    [
        theatre.side_name(entry.side).into(),
        theatre[entry.corps].name.clone(),
        strength,
        orders,
        arrival.square.to_string(),
        arrival.on_move.to_string(),
        arrival.edge.map_or("placed before move 1", Direction::name).into(),
    ]
}

impl<'a> Lost<'a> {
    fn of(theatre: &'a Theatre, loss: &Loss) -> Self {
        let corps = &theatre[loss.corps];
        Self {
            army: &theatre[corps.army].name,
            corps: &corps.name,
            brigade: &corps[loss.brigade].name,
            men: loss.lost.men,
            guns: loss.lost.guns,
            prisoners: Some(loss.prisoners).filter(|&men| men > 0),
            state: loss.state.name(),
        }
    }
}
