//! Chips, pips, spotting, movement and the end of the game.

use super::troops;
use crate::{
    fault::{Fault, Result},
    forces::{Arm, Quality, Side},
    names,
    tactical::{
        Dice, Key, Kind,
        corps::rules::{Action, Chip, Drawn, Hat, Rules, Sight},
        referee::{Given, Procedure, Working, refuse},
    },
    words,
};

/// What pips may be spent on, beside orders.
const ACTIONS: [(&str, Action); 11] = [
    ("general", Action::Ride),
    ("move", Action::Single),
    ("formation", Action::Single),
    ("turn", Action::Single),
    ("fire", Action::Single),
    ("guns", Action::Single),
    ("rally", Action::Single),
    ("back", Action::Double),
    ("move-and-form", Action::Double),
    ("guns-twice", Action::Double),
    ("swap", Action::Swap),
];
const MOVERS: [&str; 7] = ["infantry", "cavalry", "guns", "horse-guns", "general", "blind", "deployed-blinds"];

pub fn procedures() -> Vec<Procedure<'static>> {
    let commander = || troops::quality_key("commander", "The corps commander");
    let drawn = "In order, with commas: a commander's quality and name, or poor, gifted or tactical for those chips";
    let counted = ACTIONS.map(|(name, _)| Key::number(name, 0, 99, "How many of these").or(0));
    let orders = [
        Key::switch("orders", "The chief changes a corps' orders, or hands it his pips"),
        Key::switch("halt", "The corps commander changes his own orders to Halt"),
        commander(),
        troops::quality_key("chief", "The chief"),
    ];
    let mover = [
        Key::choice("who", &MOVERS, "Limbered guns are on the march, and unlimbered ones in line").or("infantry"),
        Key::switch("difficult", "In difficult ground"),
        Key::new("enemy", Kind::Distance, "Inches to the nearest enemy, blinds included").optional(),
    ];
    vec![
        Procedure::new("chips", "who loses his turn, as the chips of one move come out of the hat", chips)
            .keys([Key::new("drawn", Kind::Text, drawn)])
            .example("\"drawn=poor French, poor, average French, poor Prussian\""),
        Procedure::new("pips", "a commander's pips, on an average die", pips)
            .keys([commander(), Key::switch("blind", "He is on a blind")])
            .example("commander=gifted"),
        Procedure::new("cost", "the pips that a turn's actions cost", cost)
            .keys(counted)
            .keys(orders)
            .example("general=1 move=6"),
        Procedure::new("spot", "spotting a blind, on a d10", spot)
            .keys([
                Key::new("range", Kind::Distance, "In inches"),
                Key::one_of("sight", &Sight::NAMES, "Screened by troops; hidden by scenery"),
            ])
            .example("range=20"),
        Procedure::new("move", "how far it moves, and whether it may move again", movement)
            .keys(mover)
            .keys(troops::keys("", Arm::Infantry, &["type", "formation"]))
            .example("who=cavalry type=light formation=column"),
        Procedure::new("end", "whether a side gives up at the end of a move", end)
            .keys([
                Key::number("brigades", 1, 9_999, "All that the side has"),
                Key::number("beaten", 0, 9_999, "Those shaken, routed or destroyed"),
                Key::switch("night", "This was the last move"),
            ])
            .example("brigades=24 beaten=12"),
    ]
}

fn chips(_: &Rules, given: &Given<'_>, _: &mut Dice, working: &mut Working) -> Result<String> {
    let (mut qualities, mut chips) = (Vec::new(), Vec::new());
    for typed in given.word("drawn").split([',', ';']).map(str::trim).filter(|typed| !typed.is_empty()) {
        let (first, name) = typed.split_once(' ').unwrap_or((typed, ""));
        let quality = names::find(first, Quality::NAMES);
        let is_a_chip = matches!(names::key(name).as_str(), "" | "chip");
        chips.push((
            typed,
            match (quality, is_a_chip) {
                (Ok(Quality::Poor), true) => Chip::Poor,
                (Ok(Quality::Gifted), true) if chips.iter().any(|&(_, chip)| chip == Chip::Gifted(Side::First)) => {
                    Chip::Gifted(Side::Second)
                }
                (Ok(Quality::Gifted), true) => Chip::Gifted(Side::First),
                (Err(_), true) if names::key(first) == "tactical" => Chip::Tactical,
                (Ok(quality), _) => {
                    qualities.push((quality, true));
                    Chip::Commander(qualities.len() - 1)
                }
                (Err(_), _) => {
                    let cure = "Write a commander as \"average French\", and a chip as poor, gifted or tactical.";
                    return refuse(format!("{typed} is no chip"), cure);
                }
            },
        ));
    }
    let (mut hat, mut idle) = (Hat::new(qualities), Vec::new());
    for (typed, chip) in chips {
        let twice = || Fault::new(format!("the hat has no other {typed} chip"), "Give the chips of one move.");
        let drawn = hat.take(chip).ok_or_else(twice)?;
        idle.extend(matches!(drawn, Drawn::LosesTurn(_)).then_some(typed));
        working.note(format_args!("{typed}: {}.", drawn.meaning()));
    }
    Ok(idle.first().map_or("Nobody loses his turn.".into(), |who| format!("Only {who} loses his turn.")))
}

fn pips(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    let pips = rules.command.pips(given.pick("commander", &Quality::NAMES), given.switch("blind"), dice, working);
    Ok(format!("{}.", words::count(pips, "pip", "pips")))
}

fn cost(Rules { command, .. }: &Rules, given: &Given<'_>, _: &mut Dice, working: &mut Working) -> Result<String> {
    let (chief, commander) = (given.pick("chief", &Quality::NAMES), given.pick("commander", &Quality::NAMES));
    let orders = [("orders", command.cost_of_orders(chief, commander)), ("halt", command.halt[commander as usize])];
    let actions = ACTIONS.map(|(name, action)| (name, given.number(name) * command.cost(action)));
    let costs = actions.into_iter().chain(orders.into_iter().filter(|(name, _)| given.switch(name)));
    let pips: i32 = costs.map(|(name, pips)| working.factor(name, pips)).sum();
    Ok(format!("{}.", words::count(pips, "pip", "pips")))
}

fn spot(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    match rules.blinds.needed(given.pick("sight", &Sight::NAMES), given.distance("range")) {
        None => Ok("It is too far off to be spotted.".into()),
        Some(needed) if Rules::spot(needed, dice, working) => Ok("It is spotted: place its brigades.".into()),
        Some(_) => Ok("It is not spotted.".into()),
    }
}

fn movement(rules: &Rules, given: &Given<'_>, _: &mut Dice, working: &mut Working) -> Result<String> {
    let (Rules { movement, blinds, .. }, who) = (rules, given.word("who"));
    let brigade = |arm| troops::read_any(given, "", arm).map(|troop| (movement.of(&troop, who == "horse-guns"), true));
    let (mut inches, is_slowed) = match who {
        "general" => (movement.general, false),
        "blind" => (blinds.column, blinds.slowed),
        "deployed-blinds" => (blinds.deployed, blinds.slowed),
        "infantry" => brigade(Arm::Infantry)?,
        "cavalry" => brigade(Arm::Cavalry)?,
        _ => brigade(Arm::Artillery)?,
    };
    if is_slowed && given.switch("difficult") {
        working.note(format_args!("{inches}\" in the open, but this is difficult ground."));
        inches *= movement.difficult;
    }
    let near = if who == "general" { movement.general_again } else { movement.again };
    let again = match given.has("enemy").then(|| given.distance("enemy") > near) {
        None => String::new(),
        Some(true) => ", and it may move again".into(),
        Some(false) => format!(", and only once, with the enemy within {near}\""),
    };
    Ok(format!("{inches}\"{again}."))
}

fn end(rules: &Rules, given: &Given<'_>, _: &mut Dice, working: &mut Working) -> Result<String> {
    let (beaten, brigades) = (given.number("beaten") as usize, given.number("brigades") as usize);
    if beaten > brigades {
        return refuse(format!("{beaten} of {brigades} cannot be beaten"), "Count the destroyed in both.");
    }
    working.note(format_args!("{beaten} of {brigades} are beaten; a side gives up at {}%.", rules.gives_up_at));
    Ok(match (rules.gives_up(beaten, brigades), given.switch("night")) {
        (true, _) => "The side gives up.",
        (false, true) => "Night ends the game: a draw, unless the other side gives up.",
        (false, false) => "The side fights on.",
    }
    .into())
}
