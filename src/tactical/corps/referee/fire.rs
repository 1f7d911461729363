//! Artillery and skirmishing.

use super::{Effect, Settled, UNHARMED, befalling, troops};
use crate::{
    fault::Result,
    forces::Arm,
    tactical::{
        Dice, Key, Kind,
        corps::rules::{Order, ROLES, Rules, Shelter, Shot, Skirmish, Skirmisher, State},
        referee::{Given, Procedure, Working, refuse},
    },
    words,
};

pub fn procedures() -> Vec<Procedure<'static>> {
    let shelters = Shelter::ALL.map(Shelter::name);
    let shot = [
        Key::new("range", Kind::Distance, "In inches"),
        Key::choice("target", &shelters, "A hedge counts as woods, and a wall as buildings").or("open"),
        Key::choice("behind", &shelters, "A second target, close behind the first").optional(),
    ];
    let skirmisher = |role: &str| {
        let facts = ["skirmish", "casualties", "state", "formation", "outnumbered"];
        troops::keys(&format!("{role}."), Arm::Infantry, &facts).into_iter().chain([
            Key::switch(format!("{role}.facing-guns"), "It faces deployed guns"),
            Key::switch(format!("{role}.in-cover"), "It is in buildings or woods"),
        ])
    };
    let begun = [troops::order_key(Order::Engage), Key::new("range", Kind::Distance, "In inches").optional()];
    vec![
        befalling("artillery", "a battery's fire, on two dice for each target")
            .keys(shot)
            .keys(troops::keys("", Arm::Artillery, &["type", "class", "casualties", "state"]))
            .example("type=heavy range=12"),
        befalling("skirmish", "skirmishing, on a d6 for the attacker and then one for the defender")
            .keys(ROLES.into_iter().flat_map(skirmisher))
            .keys(begun)
            .example("attacker.skirmish=A defender.in-cover"),
    ]
}

fn hurt(whom: &str, casualties: i32) -> String {
    match casualties {
        0 => format!("{whom} is not hurt."),
        _ => format!("{whom} takes {} and tests morale.", troops::casualties(casualties)),
    }
}

pub fn artillery(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<Settled> {
    let (guns, behind) = (troops::read(given, "", Arm::Artillery), given.chosen("behind", &Shelter::NAMES));
    let shot = Shot { range: given.distance("range"), target: given.pick("target", &Shelter::NAMES), behind };
    troops::refuse_if_spent(rules, &guns)?;
    rules.artillery.check(&guns, shot.range)?;
    let [first, second] = rules.artillery.fire(&guns, shot, dice, working);
    let results = [hurt("The target", first)].into_iter().chain(behind.map(|_| hurt("The one behind", second)));
    let effects = vec![UNHARMED, Effect::Hit(first), Effect::Hit(second)];
    Ok((words::join(results, " "), effects))
}

pub fn skirmish(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<Settled> {
    let sides = ROLES.map(|role| Skirmisher {
        troop: troops::read(given, &format!("{role}."), Arm::Infantry),
        outnumbered: given.switch(&format!("{role}.outnumbered")),
        facing_guns: given.switch(&format!("{role}.facing-guns")),
        in_cover: given.switch(&format!("{role}.in-cover")),
    });
    sides.iter().try_for_each(|side| troops::refuse_if_spent(rules, &side.troop))?;
    Skirmish::check(&sides, given.pick("order", &Order::NAMES))?;
    if given.distance("range") > rules.skirmish.range {
        return refuse("that is out of range", format!("Skirmishing is at {}\".", rules.skirmish.range));
    }
    let hits = rules.skirmish.settle(&sides, dice, working).map(i32::from);
    let settle = |role: usize| {
        let (mut troop, whom) = (sides[role].troop, format!("The {}", ROLES[role]));
        troops::note_if_spent(rules, ROLES[role], troop, hits[role], working);
        rules.suffer(&mut troop, hits[role], State::Formed);
        if troop.state == State::Routed {
            (format!("{whom} takes 1 casualty and routs."), Effect::Suffers(hits[role], State::Routed))
        } else {
            (hurt(&whom, hits[role]), Effect::Hit(hits[role]))
        }
    };
    let (results, effects): (Vec<_>, _) = (0..2).map(settle).unzip();
    Ok((results.join(" "), effects))
}
