//! A map as the tree of its YAML file.

use super::rivers;
use crate::{
    files::yaml::{Node, Outline},
    ground::{Crossing, Map, Square, Terrain, Town, TownSize},
    words,
};

pub fn tree(map: &Map) -> Node {
    let row =
        |row| words::join((0..map.columns()).map(|column| map.terrain(Square::new(column, row)).mark), " ") + "\n";
    let standard = Terrain::standard();
    let own_terrain = map.legend().iter().filter(|terrain| !standard.contains(terrain));
    let course = |river| Node::list(0, rivers::written(river).iter().map(Node::of));
    let all = |wanted| map.crossings().filter(move |&(_, it)| it == wanted).map(|(side, _)| Node::of(side));
    Outline::default()
        .text("name", &map.name)
        .text("grid", (0..map.rows()).map(row).collect::<String>())
        .list("roads", map.road_runs().map(|(from, to)| Node::of(format!("{from}-{to}"))))
        .mapping("rivers", map.rivers().iter().map(|river| (&river.name, course(river))))
        .list("fords", all(Crossing::Ford))
        .list("broken_bridges", all(Crossing::BrokenBridge))
        .mapping("towns", map.towns().iter().map(|town| (&town.name, town_tree(town))))
        .list("fortresses", map.fortresses.iter().map(Node::of))
        .mapping("legend", own_terrain.map(|terrain| (terrain.mark, terrain_tree(terrain))))
        .mapping("boards", map.boards.iter().map(|(square, board)| (square, Node::of(board))))
        .node("picture", map.picture.as_ref().map(super::picture::tree).unwrap_or_default())
        .into()
}

fn town_tree(town: &Town) -> Node {
    Outline::default().text("at", town.square).unless("size", town.size.name(), TownSize::default().name()).or_short()
}

fn terrain_tree(terrain: &Terrain) -> Node {
    let outline = Outline::default().text("name", &terrain.name).text("going", terrain.going.name());
    outline.text("blocks_sight", terrain.blocks_sight).into()
}
