//! How a battle's post opens: the situation, the table, the orders of battle and the arrivals, as all may know them.

use std::collections::BTreeMap;

use super::{
    pictures,
    post::Block,
    prose::{self, Told},
};
use crate::{
    engine::Table,
    forces::Side,
    ground::{Direction, Going, Map, Square},
    period::Words,
    reports::sheet::called,
    view::public::{Account, PublicBattle, PublicCorps},
    words,
};

/// How long a corps' last battle is still worth recalling.
const RECALLED_DAYS: u32 = 14;
/// Of the table, in reading order.
const QUARTERS: [&str; 9] =
    ["north-west", "north", "north-east", "west", "centre", "east", "south-west", "south", "south-east"];

pub fn blocks(told @ Told(theatre, battle): Told, account: &Account) -> Vec<Block> {
    let situation = [words::capital(&told.meeting())].into_iter().chain(last_battles(told, account));
    let map = pictures::battle_stem(battle);
    let mut blocks = vec![
        Block::Lead { text: words::join(situation, " ") },
        Block::heading(if account.on_the_table { "The table" } else { "The field" }),
        Block::text(ground(theatre.map_on(battle.day), battle.table)),
        Block::map(&map, Some(format!("{map}.png")), "The field, with north at the top"),
        Block::heading("Orders of battle"),
    ];
    for side in Side::BOTH {
        for army in &battle.hosts[side.index()].armies {
            let corps = account.corps.iter().filter(|corps| corps.army == *army);
            let name = theatre.side_name(side);
            blocks.push(order_of_battle(
                &told.0.period.words,
                if army.contains(name) { army.clone() } else { format!("{name}: {army}") },
                corps,
            ));
        }
    }
    let arrivals = arrivals(account);
    if !arrivals.is_empty() {
        blocks.extend([Block::heading("Arrivals"), Block::List { items: arrivals }]);
    }
    blocks
}

/// With its army's, if another corps there has the same name (rule 2.1).
pub fn name_of(corps: &PublicCorps, account: &Account) -> String {
    let is_shared = account.corps.iter().any(|other| other.name == corps.name && other.army != corps.army);
    if is_shared { format!("{} ({})", corps.name, corps.army) } else { corps.name.clone() }
}

/// A sentence for each battle from which some of these corps had lately come.
fn last_battles(Told(theatre, battle): Told, account: &Account) -> Vec<String> {
    let earlier = theatre.battles_in(battle.day.saturating_sub(RECALLED_DAYS)..=battle.day.saturating_sub(1));
    let mut came_from = BTreeMap::<_, Vec<_>>::new();
    for corps in &account.corps {
        let was_there = |other: &PublicBattle| {
            let places = &other.hosts[corps.side.index()].places;
            places.iter().any(|place| (&place.army, &place.corps) == (&corps.army, &corps.name))
        };
        earlier.iter().rposition(was_there).into_iter().for_each(|at| came_from.entry(at).or_default().push(corps));
    }
    let recall = |(at, corps): (usize, Vec<&PublicCorps>)| {
        let other = &earlier[at];
        let did = match other.winner {
            _ if corps.iter().any(|it| it.side != corps[0].side) => "met at",
            None => "fought at",
            Some(side) if side == corps[0].side => "won",
            Some(_) => "been beaten at",
        };
        let when = prose::ago(battle.day - other.day);
        let names = words::list(corps.iter().map(|corps| name_of(corps, account)));
        format!("{names} had {did} the {} {when}.", Told(theatre, other).name())
    };
    came_from.into_iter().map(recall).collect()
}

/// `Gotha stood in the centre. The country was open but for the woods to the north. Roads led east and west.`
fn ground(map: &Map, table: Table) -> String {
    let squares = || table.squares().map(|square| (square, quarter_of(table, square)));
    let lying = |quarters: &[&str]| {
        let around = words::list(quarters.iter().filter(|&&quarter| quarter != "centre"));
        match (quarters.contains(&"centre"), around.is_empty()) {
            (true, true) => "in the centre".into(),
            (true, false) => format!("in the centre and to the {around}"),
            (false, _) => format!("to the {around}"),
        }
    };
    let mut towns = squares().filter_map(|(square, quarter)| Some((&map.town_at(square)?.name, lying(&[quarter]))));
    let first = towns.next().map(|(name, lies)| format!("{name} stood {lies}"));
    let towns = words::list(first.into_iter().chain(towns.map(|(name, lies)| format!("{name} {lies}"))));

    let is_open = |square| map.terrain(square).going == Going::Open && !map.terrain(square).blocks_sight;
    let mut features: Vec<(&str, Vec<&str>)> = Vec::new();
    for (square, quarter) in squares() {
        let name = called(&map.terrain(square).name);
        match features.iter_mut().find(|(other, _)| *other == name) {
            _ if is_open(square) => {}
            Some((_, quarters)) if quarters.contains(&quarter) => {}
            Some((_, quarters)) => quarters.push(quarter),
            None => features.push((name, vec![quarter])),
        }
    }
    let (open, all) = (table.squares().filter(|&square| is_open(square)).count(), table.squares().count());
    let listed = words::join(features.iter().map(|(name, quarters)| format!("the {name} {}", lying(quarters))), "; ");
    let country = match &features[..] {
        [] => "The country was open".into(),
        [(name, _)] if open == 0 => format!("The whole field lay in the {name}"),
        _ if open * 2 >= all => format!("The country was open but for {listed}"),
        _ => format!("It was close country, with {listed}"),
    };

    let leaves = |&edge: &Direction| {
        let (first, last) = (table.north_west(), table.south_east());
        let is_on_it = |square: &Square| match edge {
            Direction::North => square.row == first.row,
            Direction::South => square.row == last.row,
            Direction::West => square.column == first.column,
            Direction::East => square.column == last.column,
        };
        table.squares().filter(is_on_it).any(|square| map.road_leaves(square, edge))
    };
    let roads = match &Vec::from_iter(Direction::ALL.into_iter().filter(leaves).map(Direction::name))[..] {
        [] => String::new(),
        [edge] => format!("A road led {edge}"),
        edges => format!("Roads led {}", words::list(edges)),
    };
    words::join([towns, country, roads].iter().filter(|it| !it.is_empty()).map(|it| format!("{it}.")), " ")
}

/// By the third of the table's length and breadth in which the square's middle lies.
fn quarter_of(table: Table, square: Square) -> &'static str {
    let (corner, third) = (table.north_west(), |place: u16, all: u16| usize::from((2 * place + 1) * 3 / (2 * all)));
    QUARTERS[3 * third(square.row - corner.row, table.rows) + third(square.column - corner.column, table.columns)]
}

fn order_of_battle<'a>(own_words: &Words, army: String, corps: impl Iterator<Item = &'a PublicCorps>) -> Block {
    let row = |corps: &PublicCorps| {
        let troops = corps.troops.as_ref().map(|troops| {
            let arms = [(troops.infantry, "foot"), (troops.cavalry, "horse")].into_iter().filter(|&(men, _)| men > 0);
            let guns = (troops.guns > 0).then(|| words::count(troops.guns, "gun", "guns"));
            words::list(arms.map(|(men, arm)| format!("{} {arm}", words::thousands(men))).chain(guns))
        });
        [
            corps.name.clone(),
            corps.commander.clone().unwrap_or_default(),
            troops.unwrap_or_default(),
            prose::bare(corps.men),
        ]
    };
    Block::table(army, [&own_words.say("{Corps}"), "Commander", "Troops", "#Men"], corps.map(row))
}

/// `Move 3, from the west: 1 Red and 2 Red`.
fn arrivals(account: &Account) -> Vec<String> {
    let mut moves = BTreeMap::<_, Vec<_>>::new();
    for corps in &account.corps {
        let Some((on_move, edge)) = corps.arrival else { continue };
        moves.entry(edge.map(|edge| (on_move, edge.name()))).or_default().push(name_of(corps, account));
    }
    let line = |(when, corps): (Option<(u8, &str)>, Vec<String>)| match when {
        None => format!("On the table at the start: {}", words::list(corps)),
        Some((on_move, edge)) => format!("Move {on_move}, from the {edge}: {}", words::list(corps)),
    };
    moves.into_iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ground::Terrain;

    #[test]
    fn the_ground_is_told_by_the_compass_on_a_table_of_any_shape() {
        let mut map = Map::new("Saxony".into(), 4, Terrain::standard(), vec![3, 0, 0, 0, 0, 4, 4, 0]);
        map.add_town("Gotha".into(), Square::new(3, 0));
        let wanted = "Gotha stood to the north-east. \
                      The country was open but for the woods to the north-west; the hills to the south.";
        assert_eq!(ground(&map, Table::whole(&map)), wanted);
    }
}
