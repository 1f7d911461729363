//! One question at a time. Each procedure sets out a small position and hands it to the checker, so the two agree.

use super::{
    check,
    figures::Rules,
    hex::Hex,
    limit::{Level, Limit},
    position::{Attack, Class, Fact, Ground, Kind, Parent, Position, State, Time, Unit},
};
use crate::{
    fault::Result,
    forces::Side,
    tactical::{
        Key,
        referee::{Given, Procedure, Working, refuse},
    },
    words,
};

/// Where the unit in question stands, with its own edge to the west.
const HERE: Hex = Hex::new(22, 22);
const CORNER: Hex = Hex::new(50, 50);
const FARTHEST: i32 = 20;

fn east(hexes: i32) -> Hex {
    Hex::new(HERE.column + hexes, HERE.row)
}

fn men_key(name: &str, help: &str) -> Key {
    Key::number(name, 0, 100_000, help)
}

fn men(given: &Given<'_>, key: &str) -> u32 {
    given.number(key).unsigned_abs()
}

fn ground_key(help: &str) -> Key {
    let dry: Vec<_> = Ground::NAMES.into_iter().filter(|(_, ground)| *ground != Ground::Water).collect();
    Key::one_of("ground", &dry, help)
}

pub fn procedures() -> Vec<Procedure<'static>> {
    vec![
        question("melee", "May this unit attack that one?", melee_keys(), melee)
            .example("attacker.kind=cavalry ground=village"),
        question("skirmishers", "May skirmishers stand here?", skirmisher_keys(), skirmishers)
            .example("parent=3 cavalry=2"),
        question("retreat", "May this unit block a retreat?", retreat_keys(), retreat)
            .example("blocker=skirmishers men=400"),
        question("wagon", "May a captured wagon move?", wagon_keys(), wagon).example("taken=cavalry escort"),
        question("stragglers", "May a body behind the enemy's line do this?", straggler_keys(), stragglers)
            .example("infantry=700 does=hold ground=village"),
    ]
}

/// A position, and the limits that are in question.
type Case = Result<(Position, &'static [Limit])>;

fn question<'a>(name: &'a str, help: &'a str, keys: Vec<Key>, set_out: fn(&Given<'_>) -> Case) -> Procedure<'a> {
    let level = Key::choice("level", &Level::ALL.map(Level::name), "The level of limits, if not the usual one");
    let procedure = Procedure::new(name, help, move |rules, given, _, working| {
        set_out(given).map(|(position, limits)| judge(rules, given, &position, limits, working))
    });
    procedure.keys(keys).keys([level.optional()])
}

fn own(name: &str, kind: Kind, men: u32, at: Hex) -> Unit {
    Unit::new(name, Side::First, kind, men, at)
}

fn enemy(name: &str, kind: Kind, men: u32, at: Hex) -> Unit {
    Unit::new(name, Side::Second, kind, men, at)
}

/// All is open but one hex, which has the `ground` given.
fn stage(given: &Given<'_>, units: impl IntoIterator<Item = Unit>, ground_at: Hex) -> Position {
    let mut position = Position::of(units.into_iter().collect(), CORNER);
    position.ground.insert(ground_at, given.pick("ground", &Ground::NAMES));
    position.turn = Some(Side::First);
    position
}

/// Each of the limits that the level has, kept or broken.
fn judge(rules: &Rules, given: &Given<'_>, position: &Position, limits: &[Limit], working: &mut Working) -> String {
    let level = Level::named(given.word("level")).unwrap_or(rules.level);
    let (found, mut broken) = (check::breaches(position, rules, level), Vec::new());
    for &limit in limits.iter().filter(|&&limit| level.has(limit)) {
        let is_broken = found.iter().any(|finding| finding.limit == limit);
        working.note(format_args!("{}: {}", if is_broken { "Broken" } else { "Kept" }, limit.text(rules, level)));
        broken.extend(is_broken.then(|| limit.name().to_lowercase()));
    }
    if working.lines.is_empty() {
        working.note(format_args!("Level {} sets no limit on this.", level.name()));
    }
    match broken[..] {
        [] => format!("Allowed at level {}.", level.name()),
        _ => format!("Not allowed at level {}: {}.", level.name(), words::list(broken)),
    }
}

fn melee_keys() -> Vec<Key> {
    vec![
        Key::one_of("attacker.kind", &Kind::NAMES[..3], "What attacks"),
        Key::number("attacker.men", 1, 100_000, "Its men").or(500),
        Key::switch("attacker.disordered", "It is disordered"),
        Key::switch("attacker.officer", "An officer is in its hex"),
        Key::switch("attacker.officer_lost", "Cavalry lost its officer in this run of melees"),
        Key::switch("attacker.through", "Cavalry comes through its own infantry"),
        men_key("attacker.beside", "Men of formed battalions who attack with it").or(0),
        Key::one_of("defender.kind", &Kind::NAMES[..4], "What it attacks"),
        men_key("defender.men", "Its men").or(500),
        Key::switch("defender.disordered", "It is disordered"),
        ground_key("The defender's hex. Houses count as on the front line"),
        Key::one_of("time", &Time::NAMES, "Day, or which part of the night"),
    ]
}

fn melee(given: &Given<'_>) -> Case {
    let state = |who: &str| if given.switch(&format!("{who}.disordered")) { State::Disordered } else { State::Formed };
    let (kind, target, attack) = (given.pick("attacker.kind", &Kind::NAMES), east(1), Some((Attack::Melee, east(1))));
    let mut attacker =
        Unit { state: state("attacker"), attack, ..own("attacker", kind, men(given, "attacker.men"), HERE) };
    let defender = enemy("defender", given.pick("defender.kind", &Kind::NAMES), men(given, "defender.men"), target);
    let mut others = vec![Unit { state: state("defender"), ..defender }];
    if kind != Kind::Cavalry && (given.switch("attacker.through") || given.switch("attacker.officer_lost")) {
        return refuse("through and officer_lost are for cavalry", "Leave them out, or correct the kind.");
    }
    attacker.facts.extend(given.switch("attacker.officer_lost").then_some(Fact::OfficerLost));
    if given.switch("attacker.through") {
        attacker.from = vec![east(-2), east(-1)];
        others.push(own("infantry", Kind::Battalion, 1, east(-1)));
    }
    others.extend(given.switch("attacker.officer").then(|| own("officer", Kind::Officer, 0, HERE)));
    let beside = Unit {
        attack,
        ..own("beside", Kind::Battalion, men(given, "attacker.beside"), Hex::new(HERE.column, HERE.row + 1))
    };
    others.extend(Some(beside).filter(|unit| unit.men > 0));
    let mut position = stage(given, others.into_iter().chain([attacker]), target);
    position.time = given.pick("time", &Time::NAMES);
    let limits: &[_] = match kind {
        Kind::Cavalry => &[Limit::Protected, Limit::ThroughInfantry, Limit::DisorderedAttack, Limit::Night],
        Kind::Skirmishers => &[Limit::SkirmishOfficer, Limit::SkirmishOdds, Limit::Remnant],
        _ => &[
            Limit::DisorderedAttack,
            Limit::DisorderedAdvance,
            Limit::DisorderedDistance,
            Limit::Remnant,
            Limit::Night,
        ],
    };
    Ok((position, limits))
}

fn skirmisher_keys() -> Vec<Key> {
    vec![
        Key::one_of("type", &Class::NAMES, "Their battalion's type"),
        ground_key("Their hex"),
        Key::number("parent", 1, FARTHEST, "Hexes to their parent, or else to the nearest battalion or battery").or(1),
        Key::number("units", 1, 20, "Units of skirmishers in the hex").or(1),
        Key::number("men", 1, 100_000, "All their men").or(100),
        men_key("infantry", "Men of battalions in the hex").or(0),
        Key::switch("guns", "Guns are in the hex"),
        Key::number("cavalry", 1, FARTHEST, "Hexes to enemy cavalry, if there is any").optional(),
        Key::switch("disordered", "That cavalry is disordered"),
        Key::switch("screened", "They are screened from it by the ground, and out of range"),
        Key::switch("behind", "They stand behind enemy infantry or guns"),
    ]
}

fn skirmishers(given: &Given<'_>) -> Case {
    let (class, facts) =
        (given.pick("type", &Class::NAMES), Vec::from_iter(given.switch("screened").then_some(Fact::Screened)));
    let mut units = vec![own("parent", Kind::Battalion, 1, east(-given.number("parent")))];
    // The first has all the men, since only the sum counts.
    let company = |men| Unit {
        class,
        facts: facts.clone(),
        parent: Parent::Unit(0),
        ..own("skirmishers", Kind::Skirmishers, men, HERE)
    };
    units.extend((0..given.number("units")).map(|place| company(if place == 0 { men(given, "men") } else { 0 })));
    units.extend(Some(own("infantry", Kind::Battalion, men(given, "infantry"), HERE)).filter(|unit| unit.men > 0));
    units.extend(given.switch("guns").then(|| own("guns", Kind::Guns, 0, HERE)));
    let state = if given.switch("disordered") { State::Disordered } else { State::Formed };
    units.extend(
        given
            .has("cavalry")
            .then(|| Unit { state, ..enemy("cavalry", Kind::Cavalry, 1, east(given.number("cavalry"))) }),
    );
    units.extend(
        given.switch("behind").then(|| enemy("enemy", Kind::Battalion, 1, Hex::new(HERE.column - 1, HERE.row - 1))),
    );
    Ok((stage(given, units, HERE), &[Limit::Leash, Limit::Stacking, Limit::NearCavalry, Limit::Behind]))
}

fn retreat_keys() -> Vec<Key> {
    vec![
        Key::one_of("blocker", &Kind::NAMES, "What stands in the only way back"),
        Key::number("men", 1, 100_000, "The men who would retreat"),
    ]
}

fn retreat(given: &Given<'_>) -> Case {
    let beaten = Unit { retreat: Some(HERE), ..enemy("beaten", Kind::Battalion, men(given, "men"), east(-1)) };
    let blocker = own("blocker", given.pick("blocker", &Kind::NAMES), 1, HERE);
    Ok((stage(given, [beaten, blocker], HERE), &[Limit::Retreat]))
}

const CAPTORS: [(&str, Fact); 2] = [("infantry", Fact::TakenByInfantry), ("cavalry", Fact::TakenByCavalry)];

fn wagon_keys() -> Vec<Key> {
    vec![Key::one_of("taken", &CAPTORS, "Who took it"), Key::switch("escort", "Cavalry stays in or next to its hex")]
}

fn wagon(given: &Given<'_>) -> Case {
    let wagon =
        Unit { from: vec![east(1)], facts: vec![given.pick("taken", &CAPTORS)], ..own("wagon", Kind::Wagon, 0, HERE) };
    let escort = given.switch("escort").then(|| own("escort", Kind::Cavalry, 1, HERE));
    Ok((stage(given, escort.into_iter().chain([wagon]), HERE), &[Limit::Wagon]))
}

fn straggler_keys() -> Vec<Key> {
    vec![
        men_key("infantry", "The body's infantry").or(0),
        men_key("cavalry", "Its cavalry").or(0),
        Key::choice("does", &["hold", "go-home", "raid", "attack"], "What it means to do").or("hold"),
        ground_key("Its hex"),
    ]
}

fn stragglers(given: &Given<'_>) -> Case {
    let does = given.word("does");
    let from = Vec::from_iter((does == "go-home").then(|| east(1)));
    let attack = matches!(does, "raid" | "attack").then(|| (Attack::Melee, east(1)));
    let arm = |(key, kind)| Unit { from: from.clone(), attack, ..own(key, kind, men(given, key), HERE) };
    let body = [("infantry", Kind::Battalion), ("cavalry", Kind::Cavalry)].map(arm);
    if body.iter().all(|unit| unit.men == 0) {
        return refuse("the body has no men", "Give its infantry or its cavalry.");
    }
    let prey =
        attack.map(|(_, hex)| enemy("enemy", if does == "raid" { Kind::Wagon } else { Kind::Battalion }, 1, hex));
    let mut position = stage(given, body.into_iter().filter(|unit| unit.men > 0).chain(prey), HERE);
    position.front.insert(east(-FARTHEST));
    Ok((position, &[Limit::Straggler, Limit::Raider]))
}
