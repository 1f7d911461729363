//! Drawing strengths, setting up and moving.

use super::{arm_key, formation_key, refuse, troop};
use crate::{
    fault::{Faults, Result},
    tactical::{
        Dice, Key, Kind,
        chits::rules::{Deployment, Ground, Rules},
        referee::{Given, Procedure, Working},
    },
    words,
};

pub fn procedures() -> Vec<Procedure<'static>> {
    let grounds = Ground::ALL.map(|ground| {
        let help = match ground {
            Ground::Charging => "It charges, or routs",
            Ground::Road | Ground::Downhill => "All of the stand is in that ground",
            _ => "Any of the stand is in that ground",
        };
        Key::switch(ground.name(), help)
    });
    let through = Key::switch("through-friend", "It passes through a friend");
    vec![
        Procedure::new("draw", "a stand's CV, on a counter from the bag: 1 is the lowest", draw)
            .keys([arm_key(""), Key::number("men", 1, 1_000_000, "The campaign's men in this stand").optional()])
            .example("arm=cavalry"),
        Procedure::new("setup", "whether an army is set up within the rules", setup)
            .keys([
                Key::number("stands", 1, 1000, "In the whole army"),
                Key::number("reserve", 0, 1000, "Those that wait in reserve").or(0),
                Key::new("behind", Kind::Distance, "From the line back to the reserve, in inches").optional(),
                Key::new("distance", Kind::Distance, "From an attacker to the defender, in inches").optional(),
                Key::new("past-flank", Kind::Distance, "How far an attacker reaches past his flank, in inches").or(0),
            ])
            .example("stands=23 reserve=5 behind=6 distance=15"),
        Procedure::new("move", "how far a stand goes", movement)
            .keys([arm_key(""), formation_key("")])
            .keys(grounds)
            .keys([through])
            .example("formation=column road uphill"),
    ]
}

fn draw(rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<String> {
    let arm = troop(given, "")?.arm;
    let (forces, has_a_bag) = (&rules.forces, rules.forces.bag(arm).is_some());
    let drawn = forces.draw(arm, dice);
    if has_a_bag {
        working.factor("every stand", forces.base);
        working.factor("the counter", drawn - forces.base);
    } else {
        working.factor(format_args!("{} hits to each gun", forces.hits_to_a_gun), drawn);
    }
    let cv = if given.has("men") { rules.conversion.strength(drawn, arm, given.number("men") as u32) } else { drawn };
    working.factor("short of men", cv - drawn);
    if has_a_bag {
        return Ok(format!("It has CV {cv}."));
    }
    let (guns, hits) = (words::count(forces.guns_left(cv), "gun", "guns"), words::count(cv, "hit", "hits"));
    Ok(format!("It has {guns} and takes {hits}. In melee it has CV {}.", rules.melee.battery))
}

fn setup(rules: &Rules, given: &Given<'_>, _: &mut Dice, working: &mut Working) -> Result<String> {
    let ([stands, reserve], deployment) =
        (["stands", "reserve"].map(|key| given.number(key) as usize), &rules.deployment);
    if reserve > 0 && !given.has("behind") {
        return refuse("setup needs behind, since there is a reserve", "Give its distance behind the line.");
    }
    let checks = [
        Some(deployment.check_reserve(reserve, stands)),
        (reserve > 0).then(|| deployment.check_behind("the reserve", given.distance("behind"))),
        given.has("distance").then(|| deployment.check_distance("the attacker", given.distance("distance"))),
        Some(Deployment::check_flanks("the attacker", given.distance("past-flank"))),
    ];
    Faults(checks.into_iter().flatten().filter_map(Result::err).collect()).or(())?;
    working.note(format_args!("Of {stands}, up to {} may be in reserve.", stands * deployment.reserve / 100));
    Ok("The army is set up within the rules.".into())
}

fn movement(rules: &Rules, given: &Given<'_>, _: &mut Dice, working: &mut Working) -> Result<String> {
    let troop = troop(given, "")?;
    if given.switch("uphill") && given.switch("downhill") {
        return refuse("a stand that is partly uphill is not all downhill", "Leave out downhill.");
    }
    if given.switch("through-friend") {
        return Ok("Passing through takes the whole turn: it ends just beyond the friend.".into());
    }
    let far = rules.movement.allowance(troop.arm, troop.formation, |it| given.switch(it.name()), working);
    Ok(format!("It moves {}\".", (far * 1000.0).round() / 1000.0))
}
