//! All that a table game is told of a battle (rules 7.3 to 7.5).

use super::{Changes, banks::Bank, geometry::Point, scenery::Patch};
use crate::{
    engine::{Arrival, Encounter, Entry, Table, Theatre},
    forces::{Arm, Brigade, BrigadeId, Commander, CorpsId, Side},
    ground::{Direction, Map, Square, Terrain, TownSize},
    period::Words,
    rules::{ChosenGame, PointRules, Tabletop, Verb},
};

#[derive(Clone, Debug, PartialEq)]
pub struct TableSetup {
    /// A campaign battle's id, or a stand-alone battle's name.
    pub name: String,
    pub game: ChosenGame,
    pub changes: Changes,
    /// Its squares, as it lies on the map.
    pub table: Table,
    /// Its size in the umpire's own measure, and its moves.
    pub tabletop: Tabletop,
    /// One for each square, in reading order.
    pub boards: Vec<Board>,
    /// What a stand-alone battle adds to its boards.
    pub extra_scenery: Vec<Patch>,
    pub points: PointRules,
    /// By [`Side::index`].
    pub sides: [Force; 2],
    pub words: Words,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub square: Square,
    pub terrain: Terrain,
    pub town: Option<String>,
    pub town_size: TownSize,
    /// The sides by which a road leaves.
    pub roads: Vec<Direction>,
    /// For a river, the sides by which it flows in and out.
    pub river: Vec<Direction>,
    /// Its road goes straight from one side to the next, and not by the middle.
    pub cuts_corner: bool,
    pub banks: Vec<Bank>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Force {
    pub name: String,
    /// The commander of the army that has the most men here.
    pub chief: Commander,
    /// In the order of battle.
    pub corps: Vec<TableCorps>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableCorps {
    pub id: CorpsId,
    pub army: String,
    pub name: String,
    pub commander: Commander,
    /// Where and when it comes on, and the orders that it starts with.
    pub arrival: Arrival,
    /// What it came to do: its order on the map.
    pub intent: Verb,
    /// The board that it was making for.
    pub objective: Square,
    /// In order of march, as they mustered. The destroyed are left out, and so are those that stay off the table.
    pub brigades: Vec<(BrigadeId, Brigade)>,
    /// The guns of those that have their own.
    pub batteries: Vec<(BrigadeId, Brigade)>,
}

impl TableSetup {
    pub fn of(theatre: &Theatre, battle: &Encounter) -> Self {
        let rules = &theatre.rules;
        Self {
            name: theatre.battle_id(battle),
            words: theatre.words().clone(),
            game: theatre.game_of(battle).clone(),
            changes: rules.table.figures.clone(),
            table: battle.table,
            tabletop: theatre.tabletop(battle),
            boards: Board::all(&theatre.map_as_it_is(), battle.table),
            extra_scenery: Vec::new(),
            points: rules.points,
            sides: Side::BOTH.map(|side| Force::of(theatre, battle, side)),
        }
    }

    pub fn side(&self, side: Side) -> &Force {
        &self.sides[side.index()]
    }

    pub fn side_names(&self) -> [String; 2] {
        self.sides.each_ref().map(|force| force.name.clone())
    }

    /// The first side's, then the second's.
    pub fn corps(&self) -> impl Iterator<Item = (Side, &TableCorps)> {
        Side::BOTH.into_iter().flat_map(|side| self.side(side).corps.iter().map(move |corps| (side, corps)))
    }

    pub fn moves(&self) -> u8 {
        self.tabletop.moves
    }

    pub fn board_inches(&self) -> f32 {
        self.tabletop.board_inches()
    }

    /// What the boards cover, from west to east and from north to south.
    pub fn inches(&self) -> Point {
        Point::new(self.table.columns.into(), self.table.rows.into()) * self.board_inches()
    }

    /// The middle of a square's board, in inches. For a square off the table, the nearest board's.
    pub fn centre_of(&self, square: Square) -> Point {
        let (corner, square) = (self.table.north_west(), self.table.nearest_to(square));
        let along = |place: u16, first: u16| (f32::from(place - first) + 0.5) * self.board_inches();
        Point::new(along(square.column, corner.column), along(square.row, corner.row))
    }

    /// The middle of the edge by which a corps comes on, or of the board where it is placed.
    pub fn entry_of(&self, arrival: &Arrival) -> Point {
        let centre = self.centre_of(arrival.square);
        match arrival.edge {
            Some(Direction::North) => Point::new(centre.x, 0.0),
            Some(Direction::East) => Point::new(self.inches().x, centre.y),
            Some(Direction::South) => Point::new(centre.x, self.inches().y),
            Some(Direction::West) => Point::new(0.0, centre.y),
            None => centre,
        }
    }
}

impl Board {
    pub fn all(map: &Map, table: Table) -> Vec<Self> {
        let of = |square| Self {
            square,
            terrain: map.terrain(square).clone(),
            town: map.town_at(square).map(|town| town.name.clone()),
            town_size: map.town_at(square).map(|town| town.size).unwrap_or_default(),
            roads: map.road_sides(square).collect(),
            river: map.river_sides(square),
            cuts_corner: map.road_cuts_corner(square),
            banks: Bank::all(map, square),
        };
        table.squares().map(of).collect()
    }
}

impl Force {
    fn of(theatre: &Theatre, battle: &Encounter, side: Side) -> Self {
        let men_of = |army| battle.of_side(side).filter(move |entry| theatre[entry.corps].army == army).map(Entry::men);
        let armies = battle.of_side(side).map(|entry| theatre[entry.corps].army);
        let largest = armies.min_by_key(|&army| std::cmp::Reverse(men_of(army).sum::<u64>()));
        Self {
            name: theatre.side_name(side).into(),
            chief: largest.map(|army| theatre[army].commander.clone()).unwrap_or_default(),
            corps: battle
                .of_side(side)
                .map(|entry| TableCorps::of(theatre, entry))
                .filter(|corps| !corps.brigades.is_empty())
                .collect(),
        }
    }
}

impl TableCorps {
    /// The first turn of the move on which it comes on.
    pub fn first_turn(&self, turns_to_a_move: u32) -> u32 {
        u32::from(self.arrival.on_move.saturating_sub(1)) * turns_to_a_move + 1
    }

    /// It has cavalry and no infantry (rule 2.4).
    pub fn is_mounted(&self) -> bool {
        let has = |arm| self.brigades.iter().any(|(_, brigade)| brigade.arm == arm);
        has(Arm::Cavalry) && !has(Arm::Infantry)
    }

    pub fn of(theatre: &Theatre, entry: &Entry) -> Self {
        let corps = &theatre[entry.corps];
        let mustered = |&id: &BrigadeId| {
            let muster = entry.muster.get(id.0).filter(|muster| muster.men > 0 && !entry.off_table.contains(&id))?;
            Some((id, Brigade { men: muster.men, guns: muster.guns, state: muster.state, ..corps[id].clone() }))
        };
        let brigades: Vec<_> = corps.order_of_march.iter().filter_map(mustered).collect();
        Self {
            id: entry.corps,
            army: theatre[corps.army].name.clone(),
            name: corps.name.clone(),
            commander: corps.commander.clone(),
            arrival: entry.arrival,
            intent: entry.verb,
            objective: entry.square,
            batteries: Self::batteries_of(&brigades, theatre.rules.points),
            brigades,
        }
    }

    pub fn batteries_of(brigades: &[(BrigadeId, Brigade)], points: PointRules) -> Vec<(BrigadeId, Brigade)> {
        brigades.iter().filter_map(|(id, brigade)| Some((*id, brigade.battery(points)?))).collect()
    }

    /// Each brigade and then its own battery, with the men of each.
    pub fn by_arm(&self) -> impl Iterator<Item = (BrigadeId, &Brigade, u32)> {
        self.brigades.iter().flat_map(|(id, brigade)| {
            let battery = self.battery(*id).map(|battery| (*id, battery, battery.men));
            [(*id, brigade, brigade.men - battery.map_or(0, |(.., crew)| crew))].into_iter().chain(battery)
        })
    }

    pub fn battery(&self, brigade: BrigadeId) -> Option<&Brigade> {
        self.batteries.iter().find(|(id, _)| *id == brigade).map(|(_, battery)| battery)
    }
}
