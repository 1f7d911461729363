//! The corps rules as procedures for `referee`: their keys, and their results in words.

mod combat;
mod command;
mod fire;
mod morale;
mod troops;

pub use self::troops::facts;
use super::rules::{Combat, Rules, State};
use crate::{
    fault::Result,
    forces::Arm,
    tactical::{
        Dice, Figured,
        referee::{Given, Procedure, Working},
    },
};

/// What a procedure does to one of the brigades in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// New casualties, and the best that its state can now be.
    Suffers(i32, State),
    /// New casualties from fire, for which it must test its morale.
    Hit(i32),
    Becomes(State),
    /// It must test its morale, with no new casualties.
    Tests,
    Lost,
}

const UNHARMED: Effect = Effect::Suffers(0, State::Formed);

/// One of the brigades that a procedure befalls.
#[derive(Clone, Copy)]
pub struct Part {
    pub label: &'static str,
    pub fills: Fills,
    /// The key without which there is no such brigade. None if there always is.
    pub only_with: Option<&'static str>,
    /// Whether it is on the side of the first.
    pub is_friend: bool,
}

/// The keys that follow from a brigade's [`facts`].
#[derive(Clone, Copy)]
pub enum Fills {
    Nothing,
    /// Each fact, after this prefix.
    All(&'static str),
    One {
        fact: &'static str,
        key: &'static str,
    },
}

/// The result, and the effect on each brigade in turn.
type Settled = (String, Vec<Effect>);

pub fn procedures() -> Vec<Procedure<'static>> {
    [command::procedures(), fire::procedures(), combat::procedures(), morale::procedures()]
        .into_iter()
        .flatten()
        .collect()
}

/// Empty for a procedure that befalls no brigade.
pub fn parts(procedure: &str) -> Vec<Part> {
    use Fills::{All, Nothing, One};
    let own = |label, fills| Part { label, fills, only_with: None, is_friend: true };
    let enemy = |label, fills| Part { is_friend: false, ..own(label, fills) };
    match procedure {
        "artillery" => vec![
            own("The guns", All("")),
            enemy("The target", Nothing),
            Part { only_with: Some("behind"), ..enemy("The one behind", Nothing) },
        ],
        "morale" | "rally" => vec![own("The brigade", All(""))],
        "caught" => vec![own("The charger", One { fact: "arm", key: "by" }), enemy("The target", All("target."))],
        "pursuit" => vec![own("The cavalry", Nothing), enemy("The routers", Nothing)],
        "rout" => vec![
            own("The routers", All("")),
            Part { only_with: Some("friend"), ..own("A friend", One { fact: "state", key: "friend" }) },
        ],
        _ if procedure == "skirmish" || Combat::named(procedure).is_some() => {
            vec![own("The brigade", All("attacker.")), enemy("Against", All("defender."))]
        }
        _ => Vec::new(),
    }
}

/// The arms that its [`parts`] must be of, as far as it matters.
pub fn arms(procedure: &str) -> Vec<Arm> {
    match (procedure, Combat::named(procedure)) {
        (_, Some(combat)) => combat.arms().into(),
        ("artillery", _) => vec![Arm::Artillery],
        ("pursuit", _) => vec![Arm::Cavalry],
        ("skirmish", _) => vec![Arm::Infantry; 2],
        _ => Vec::new(),
    }
}

/// Settles any procedure, with the effects on its [`parts`].
pub fn settle(procedure: &Procedure, given: &Given<'_>, dice: &mut Dice) -> Result<(Working, Vec<Effect>)> {
    if parts(procedure.name).is_empty() {
        return Ok(((procedure.settle)(given, dice)?, Vec::new()));
    }
    let mut working = Working::default();
    let (result, effects) = befall(procedure.name, &Rules::with(given.changes), given, dice, &mut working)?;
    Ok((working.ends(result)?, effects))
}

/// A procedure that has [`parts`], and so is settled by [`befall`].
fn befalling(name: &'static str, help: &'static str) -> Procedure<'static> {
    Procedure::new(name, help, move |rules, given, dice, working| Ok(befall(name, rules, given, dice, working)?.0))
}

fn befall(name: &str, rules: &Rules, given: &Given<'_>, dice: &mut Dice, working: &mut Working) -> Result<Settled> {
    match (name, Combat::named(name)) {
        (_, Some(kind)) => combat::fight(kind, rules, given, dice, working),
        ("artillery", _) => fire::artillery(rules, given, dice, working),
        ("skirmish", _) => fire::skirmish(rules, given, dice, working),
        ("caught", _) => combat::caught_with_no_dice(rules, given),
        ("rout", _) => morale::rout(rules, given),
        ("pursuit", _) => morale::pursuit(rules, given, dice, working),
        _ => morale::test(name == "rally", rules, given, dice, working),
    }
}

#[cfg(test)]
mod tests;
