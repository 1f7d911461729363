//! Morale, rallying, rout and pursuit.

use super::{Effect, Settled, UNHARMED, befalling, troops};
use crate::{
    fault::Result,
    forces::Arm,
    tactical::{
        Dice, Key, Kind,
        corps::rules::{Pursuit, Rules, State, Surroundings, Tested},
        referee::{Given, Procedure, Working, refuse},
    },
};

pub fn procedures() -> Vec<Procedure<'static>> {
    let distance = |name, default, help| Key::new(name, Kind::Distance, help).or(default);
    let brigade = || {
        [troops::arm_key("arm")]
            .into_iter()
            .chain(troops::keys("", Arm::Infantry, &["class", "casualties", "state"]))
            .chain([
                distance("supports", 6, "Inches to the nearest formed friend"),
                Key::switch("buildings", "It is in buildings"),
                Key::switch("behind-supports", "It is behind formed supports"),
            ])
    };
    let causes = [
        distance("general", 6, "Inches to the nearest general; 0 if he is attached"),
        Key::switch("rout", "A friend near it has routed"),
        Key::switch("routed-through", "Routers have run through it"),
        Key::switch("pursuing", "It is cavalry that tries to rally from a pursuit"),
    ];
    vec![
        befalling("morale", "a morale test, on a d6")
            .keys(brigade())
            .keys(causes)
            .example("class=C casualties=1 supports=3"),
        befalling("rally", "the same test, with a commander touching the brigade and paying a pip")
            .keys(brigade())
            .example("state=routed casualties=2"),
        befalling("rout", "how far routers run, and what becomes of a friend")
            .keys([
                troops::arm_key("arm"),
                Key::choice("friend", &State::ALL.map(State::name), "The state of a friend").optional(),
                distance("range", 0, "Inches from the routers to that friend"),
            ])
            .example("arm=cavalry friend=shaken range=3"),
        befalling("pursuit", "whether cavalry that has caused a rout pursues, on a d6, and where, on another")
            .keys([Key::switch("british", "It is of the nation that is quicker to pursue")])
            .example("british"),
    ]
}

pub fn test(rally: bool, rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<Settled> {
    let troop = troops::read(given, "", given.pick("arm", &Arm::NAMES));
    if rally && troop.state < State::Shaken {
        let cause = format!("a {} brigade has no need to rally", troop.state.name());
        return refuse(cause, "Give its state as shaken or routed.");
    }
    let around = Surroundings {
        general: given.has("general").then(|| given.distance("general")),
        supports: Some(given.distance("supports")),
        in_buildings: given.switch("buildings"),
        behind_supports: given.switch("behind-supports"),
        rout_near: given.switch("rout"),
        routed_through: given.switch("routed-through"),
        pursuing: given.switch("pursuing"),
        rally,
    };
    if around.rout_near && troop.state >= State::Shaken {
        let effect = Effect::Becomes(State::Routed);
        return Ok((format!("There is no test: it {}.", panic(troop.state)), vec![effect]));
    }
    let Tested { passed, state } = rules.test_morale(&troop, &around, dice, working);
    let result = match state {
        _ if passed && state < troop.state => format!("It rallies, and is {}.", state.name()),
        State::Shaken | State::Routed if passed => format!("It passes, but is {} until it is rallied.", state.name()),
        _ if passed => format!("It passes, and is {}.", state.name()),
        State::Routed if troop.state == State::Routed => "It keeps running, round its friends.".into(),
        State::Routed => "It routs.".into(),
        _ if around.pursuing => "It goes back to its own lines shaken.".into(),
        _ => "It is shaken.".into(),
    };
    Ok((result, vec![Effect::Becomes(state)]))
}

/// What a rout does to a friend near it.
fn panic(friend: State) -> &'static str {
    match friend {
        State::Routed => "leaves the table",
        State::Shaken => "routs",
        _ => "tests morale, and is disordered even if it passes",
    }
}

pub fn rout(Rules { morale, .. }: &Rules, given: &Given<'_>) -> Result<Settled> {
    let far = morale.run[usize::from(given.pick("arm", &Arm::NAMES) == Arm::Cavalry)];
    let state = given.chosen("friend", &State::NAMES);
    let (friend, effect) = match state.map(|state| (state, given.distance("range") <= morale.panic_within)) {
        None => (String::new(), UNHARMED),
        Some((state, true)) => {
            let effect = if state >= State::Shaken { Effect::Becomes(State::Routed) } else { Effect::Tests };
            (format!(" The friend {}.", panic(state)), effect)
        }
        Some((_, false)) => (" The friend is too far off to be upset.".into(), UNHARMED),
    };
    let result = format!("It runs {far}\" from the cause, and disorders any friend in its way.{friend}");
    Ok((result, vec![Effect::Becomes(State::Routed), effect]))
}

pub fn pursuit(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<Settled> {
    let (morale, mut effect) = (&rules.morale, UNHARMED);
    let result = match morale.pursue(given.switch("british"), dice, working) {
        Pursuit::None => "It does not pursue.".into(),
        Pursuit::AfterTheRouters => {
            effect = Effect::Suffers(morale.pursuit_casualties, State::Routed);
            let lost = troops::casualties(morale.pursuit_casualties);
            format!("It chases the routers for {}\", and they take {lost} more.", morale.pursuit[0])
        }
        Pursuit::AtTheNearest(far) => format!("It charges the nearest enemy within {far}\" and 45°."),
    };
    Ok((result, vec![UNHARMED, effect]))
}
