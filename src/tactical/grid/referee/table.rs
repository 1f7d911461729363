//! What needs no dice: moves, sight and victory.

use super::{squares, type_key};
use crate::{
    fault::{Fault, Result},
    files::typed,
    ground::Square,
    tactical::{
        Dice, Key, Kind, MOST_UNITS,
        grid::{
            ground,
            rules::{ANY_RANGE, Manner, Rules, Special, Type},
        },
        referee::{Given, Procedure, Working, refuse},
    },
    words,
};

const SIDES: [&str; 2] = ["first", "second"];

pub fn procedures() -> Vec<Procedure<'static>> {
    let army = |side: &str| {
        let count = |name, least, help| Key::number(format!("{side}.{name}"), least, MOST_UNITS as i32, help);
        [
            count("units", 1, "The units that it began with"),
            count("lost", 0, "Those routed, destroyed or taken").or(0),
            count("guns", 0, "The enemy's guns that it has taken").or(0),
        ]
    };
    vec![
        Procedure::new("move", "how far a unit goes in each kind of move", moves)
            .keys([type_key("unit", "Who moves")])
            .example("unit=stradiots"),
        Procedure::new("sight", "the range between two squares, and whether the line is clear", sight)
            .keys([
                Key::new("from", Kind::Text, "A square, such as C5"),
                Key::new("to", Kind::Text, "Another"),
                Key::new("blocked", Kind::Text, "Squares with a unit, a building or a wood, as D5,D6").optional(),
            ])
            .example("from=C5 to=E6 blocked=D4,E5"),
        Procedure::new("victory", "whether an army gives up, and the points", victory)
            .keys(SIDES.into_iter().flat_map(army))
            .example("first.units=11 first.lost=5 second.units=12 second.lost=3 second.guns=1"),
    ]
}

fn moves(rules: &Rules, given: &Given<'_>, _: &mut Dice, working: &mut Working) -> Result<String> {
    let of = given.pick("unit", &Type::NAMES);
    let (full, half) = (rules.of(of).moves, rules.of(of).half_move);
    let others = [
        (rules.may_shoot(of, Manner::Skirmish), "To skirmish", half),
        (rules.may_shoot(of, Manner::Caracole), "To caracole", half),
        (of.has(Special::Slippery), "To slip away from a charge", rules.slips),
        (of == Type::HeavyGun, "Once, before the game", rules.emplacing_move),
        (true, "In retreat, and on through friends to an empty square", half),
    ];
    for (_, when, far) in others.into_iter().filter(|(applies, ..)| *applies) {
        working.note(format_args!("{when}: {}.", squares(far)));
    }
    if of.pursues() {
        working.note("In pursuit: straight on to the far edge, or to the first enemy.");
    }
    Ok(if full == 0 { "It does not move.".into() } else { format!("It moves {}, never diagonally.", squares(full)) })
}

fn sight(rules: &Rules, given: &Given<'_>, _: &mut Dice, working: &mut Working) -> Result<String> {
    let square = |text: &str| {
        let square = text.parse().ok().filter(|square: &Square| i32::from(square.row.max(square.column)) < ANY_RANGE);
        square.ok_or_else(|| {
            Fault::new(format!("\"{}\" is no square of a table", typed::excerpt(text)), "Write it as C5.")
        })
    };
    let (from, to) = (square(given.word("from"))?, square(given.word("to"))?);
    let blocked = given.word("blocked").split([',', ' ', ';']).filter(|text| !text.is_empty());
    let blocked = blocked.map(square).collect::<Result<Vec<_>, _>>()?;
    if from == to {
        return refuse(format!("from and to are both {from}"), "Name two squares.");
    }
    let crossed: Vec<_> = ground::crossed(from, to).collect();
    let listed = if crossed.is_empty() { "no other square".into() } else { words::list(&crossed) };
    working.note(format_args!("The line crosses {listed}."));
    Ok(match crossed.iter().find(|square| blocked.contains(square)) {
        Some(square) => format!("Sight is blocked at {square}."),
        None => format!("Sight is clear, and the range is {}.", squares(rules.range(from, to))),
    })
}

fn victory(rules: &Rules, given: &Given<'_>, _: &mut Dice, working: &mut Working) -> Result<String> {
    let [units, lost, guns] =
        ["units", "lost", "guns"].map(|key| SIDES.map(|side| given.number(&format!("{side}.{key}"))));
    for (at, side) in SIDES.into_iter().enumerate() {
        if lost[at] > units[at] || guns[1 - at] > lost[at] {
            let cause = format!(
                "the {side} side cannot have lost {} of {}, with {} taken",
                lost[at],
                units[at],
                words::count(guns[1 - at], "gun", "guns")
            );
            return refuse(cause, "Count its lost guns among its lost units.");
        }
        let (share, limit) = (100 * lost[at] / units[at], rules.victory.gives_up_at);
        working.note(format_args!("The {side} side has lost {share}% of its units, against a limit of {limit}%."));
    }
    let gives_up = match [0, 1].map(|at| rules.victory.gives_up(lost[at], units[at])) {
        [false, false] => "Neither side gives up.".into(),
        [true, true] => "Both sides give up.".into(),
        [_, second] => format!("The {} side gives up.", SIDES[usize::from(second)]),
    };
    let [first, second] = rules.victory.points(guns, [lost[1], lost[0]]);
    Ok(format!("{gives_up} On points, the first side has {first} and the second {second}."))
}
