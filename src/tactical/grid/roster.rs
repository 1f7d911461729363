//! One side's page: its units in figures, the table in squares, and how both were made from the campaign.

use super::{
    ground::{Ground, Land},
    muster::{self, Mustered},
    rules::{Rules, Type},
};
use crate::{
    forces::{Side, Weight},
    ground::{Direction, Square},
    tactical::{
        TableCorps, TableSetup,
        paper::{Block, Paper},
    },
    words,
};

pub fn paper(setup: &TableSetup, side: Side, rules: &Rules) -> Paper {
    let mut paper = Paper::new(format!("{}: figures and squares", setup.side(side).name));
    let (units, ground) = (muster::units(setup, rules), Ground::of(setup, rules.scale.squares));
    let corps = units.chunk_by(|one, other| one.part.corps.id == other.part.corps.id);
    for units in corps.filter(|units| units[0].part.side == side) {
        let corps = units[0].part.corps;
        paper.heading(&corps.name);
        let home = muster::home_of(setup, side, corps).name();
        paper.paragraph(format!("{} It retreats to the {home}.", start(setup, corps, rules)));
        paper.table(["Unit", &setup.words.say("{Brigade}"), "Type", "Figures", "Men"], units.iter().map(row));
    }
    table(&mut paper, setup, &ground, rules);
    conversion(&mut paper, setup, rules);
    paper
}

fn row(unit: &Mustered<'_>) -> [String; 5] {
    let kind = unit.troop.of.title() + if unit.troop.disordered { ", disordered" } else { "" };
    let (brigade, men) = (unit.part.brigade.name.clone(), words::thousands(unit.part.men));
    [unit.part.name(), brigade, kind, unit.troop.figures.to_string(), men]
}

fn start(setup: &TableSetup, corps: &TableCorps, rules: &Rules) -> String {
    let (squares, arrival) = (rules.scale.squares, &corps.arrival);
    let board = setup.centre_of(arrival.square) * (1.0 / setup.board_inches());
    let mut first = Square::new(board.x as u16 * squares, board.y as u16 * squares);
    let (east, south) = (setup.table.columns * squares - 1, setup.table.rows * squares - 1);
    let mut last = Square::new(first.column + squares - 1, first.row + squares - 1);
    let Some(edge) = arrival.edge else { return format!("It is placed in {first} to {last} before the game.") };
    match edge {
        Direction::North => (first.row, last.row) = (0, 0),
        Direction::South => (first.row, last.row) = (south, south),
        Direction::West => (first.column, last.column) = (0, 0),
        Direction::East => (first.column, last.column) = (east, east),
    }
    let turn = corps.first_turn(rules.scale.turns_to_a_move);
    format!("It comes on in turn {turn}, by the {} edge at {first} to {last}.", edge.name())
}

fn table(paper: &mut Paper, setup: &TableSetup, ground: &Ground, rules: &Rules) {
    paper.heading("The table");
    let (across, turns) = (ground.columns, u32::from(setup.moves()) * rules.scale.turns_to_a_move);
    paper.paragraph(format!(
        "It is {across} squares by {}, each of {:.1} inches, with north at the top. The game lasts {}.",
        ground.rows,
        setup.inches().x / f32::from(across),
        words::count(turns, "turn", "turns"),
    ));
    let header = [String::new()].into_iter().chain((0..across).map(Square::column_letters)).collect();
    let mark = |&land: &Land| if land == Land::Open { String::new() } else { land.mark().to_string() };
    let row =
        |(number, lands): (u16, &[Land])| [number.to_string()].into_iter().chain(lands.iter().map(mark)).collect();
    paper.blocks.push(Block::Table {
        header,
        rows: (1..).zip(ground.lands.chunks(across.into())).map(row).collect(),
        is_map: true,
    });
    let present = Land::ALL.into_iter().filter(|land| ground.lands.contains(land));
    let key = present.map(|land| match (land.is_passable(), land.is_rough(rules)) {
        _ if land == Land::Open => "a blank square is open".into(),
        (false, _) => format!("{} {} (impassable)", land.mark(), land.name()),
        (_, true) => format!("{} {} (rough)", land.mark(), land.name()),
        _ => format!("{} {}", land.mark(), land.name()),
    });
    let places = ground.names.iter().map(|(square, name)| format!(" {name} is at {square}."));
    paper.paragraph(format!("Key:  {}.{}", words::join(key, ";  "), places.collect::<String>()));
}

fn conversion(paper: &mut Paper, setup: &TableSetup, rules: &Rules) {
    let scale = &rules.scale;
    let [foot, horse, gunners] = scale.men.map(|men| words::thousands(men as u32));
    let [foot_figures, horse_figures, gun_figures] = rules.figures;
    paper.heading(setup.words.say("From {brigades}, and back"));
    paper.paragraph(format!(
        "{a_brigade} is shared evenly among units of about {foot} foot ({foot_figures} figures), {horse} horse \
         ({horse_figures}) or {gunners} gunners (a gun and {gun_figures}). A unit that is short of men has fewer \
         figures. Through {a_corps}, each unit of pike is followed by {} of shot.{} Shaken and routed {brigades} begin in \
         disorder.",
        scale.shot_to_a_pike,
        if scale.by_name { setup.words.say(" {A_brigade} that is named for a type of unit is of that type.") } else { String::new() }, a_brigade = setup.words.say("{A_brigade}"), a_corps = setup.words.corps.a(), brigades = setup.words.brigade.many));
    let foot = (0..3).map(|at| {
        let class = ["A", "B", "C"][at];
        [format!("infantry, class {class}"), format!("{}, {}", scale.pike[at].title(), scale.shot[at].title())]
    });
    let weighed = |arm: &str, types: &[Type]| -> Vec<_> {
        Weight::ALL.iter().zip(types).map(|(weight, of)| [format!("{arm}, {}", weight.name()), of.title()]).collect()
    };
    let rows = foot.chain(weighed("cavalry", &scale.horse)).chain(weighed("artillery", &scale.guns));
    paper.table([&setup.words.say("{Brigade}"), "Units"], rows);
    paper.paragraph(setup.words.say(
        "Afterwards, report the figures that each unit lost, prisoners among them; a gun that was taken lost all. Each \
         costs its share of the unit's men. {A_brigade} is shaken or routed if half its men are disordered or routed. \
         The settings under table.grid.scale change all this.",
    ));
}
