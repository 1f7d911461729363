//! A report's faults, for an umpire who commands an army: they say what is wrong, and not how strong the enemy is.

use crate::fault::{Fault, Faults};

/// In a battle that his army is not at, even the names of who fought are kept from him.
pub fn faults(faults: Faults, is_there: bool) -> Faults {
    let tell = |fault: Fault| {
        let cause = match is_there {
            true => without_strength(&fault.cause),
            false => Some("this is refused".into()),
        };
        let cure = "Check it against the table sheet. You command an army, so no more is shown.";
        match cause {
            Some(cause) => Fault { cause, cure: cure.into(), ..fault },
            None => fault,
        }
    };
    faults.0.into_iter().map(tell).collect()
}

/// None if the cause gives nothing away.
fn without_strength(cause: &str) -> Option<String> {
    let before = |words| cause.rsplit_once(words).map(|(before, _)| before);
    if let Some(who) = before(" began with ") {
        Some(format!("the figure for {who} does not fit what it began with"))
    } else if let Some(who) = before(", so it cannot lose ") {
        Some(format!("{} cannot lose so many", who.rsplit_once(" has ").map_or(who, |(who, _)| who)))
    } else if let Some(who) = before(" cannot lose ") {
        Some(format!("{who} cannot lose so many"))
    } else {
        before(": it is held by ").map(|what| format!("{what}: it is held"))
    }
}
