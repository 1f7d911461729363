//! Fair-play limits for battles fought on a hex computer game. The computer plays the game; this checks a position.

mod check;
mod figures;
mod hex;
mod limit;
mod map;
mod position;
mod read;
mod referee;
mod roster;
#[cfg(test)]
mod tests;

use std::fmt;

use self::{
    figures::Rules,
    limit::Level,
    position::{Position, Time},
};
use super::{Breach, Changes, Figured, Game, Key, Verdict, game::Positions};
use crate::{fault::Result, files::Source, words};

pub const CLUB: Game = Game {
    name: figures::NAME,
    about: "Fair-play limits for a hex computer game",
    turn: "move",
    figures: Rules::figures,
    unfit: |_, _| None,
    procedures: referee::procedures,
    quick_reference: |changes| limit::quick_reference(&Rules::with(changes)),
    roster: |setup, side, _| roster::paper(setup, side, &Rules::with(&setup.changes)),
    form: Some(|setup, _| roster::form(setup, &Rules::with(&setup.changes))),
    fight: None,
    battles: &[],
    own_battle: None,
    positions: Some(Positions { example: include_str!("../../../battles/positions/lindenau.yaml"), check: verdict }),
};

fn verdict(source: &Source, level: Option<&str>, changes: &Changes) -> Result<Verdict> {
    let (rules, position) = (Rules::with(changes), read::position(source)?);
    let asked =
        level.map(|typed| Key::choice("the level", &Level::ALL.map(Level::name), "").check(typed)).transpose()?;
    let level = asked.and_then(|name| Level::named(&name)).or(position.level).unwrap_or(rules.level);
    let found = check::breaches(&position, &rules, level);
    let summary = summary(&position, level, found.len());
    let breach = |finding: &check::Finding| Breach {
        rule: finding.limit.name().into(),
        units: finding.units().map(|unit| unit.name.clone()).collect(),
        why: finding.why.clone(),
    };
    Ok(Verdict {
        map: map::svg(&position, &summary, &found),
        breaches: found.iter().map(breach).collect(),
        summary: summary.to_string(),
    })
}

struct Summary {
    finding: String,
    /// A sentence on what was not checked.
    caveat: Option<&'static str>,
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.", self.finding)?;
        self.caveat.map_or(Ok(()), |caveat| write!(f, " {caveat}"))
    }
}

fn summary(position: &Position, level: Level, breaches: usize) -> Summary {
    let found = if breaches == 0 { "no breach".into() } else { words::count(breaches, "breach", "breaches") };
    let whose = position.turn.map(|side| format!(" by {}", position.sides[side.index()])).unwrap_or_default();
    let caveat = match (level, position.has_front(), position.time) {
        (Level::First, ..) => Some("That level has no limits."),
        (Level::Third, false, Time::BeforeMidnight) => {
            Some("No front is given, so nobody counts as a straggler, and every house counts as on the front line.")
        }
        (Level::Third, false, _) => Some("No front is given, so nobody counts as a straggler."),
        _ => None,
    };
    Summary { finding: format!("{}: {found}{whose} at level {}", position.name, level.name()), caveat }
}
