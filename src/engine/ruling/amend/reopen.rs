//! Rule 10.4: a chart battle of the latest day goes to the table after all. The evening is played again without its result.

use super::{
    Record,
    today::{ruling_in, told_again, until_nightfall},
};
use crate::{
    engine::{
        Dice, Draft, Event, Theatre,
        ruling::{self, RuleChange, Ruling},
    },
    fault::{Fault, Remedy, Result},
    forces::CorpsId,
    ground::Square,
};

pub struct Reopening {
    pub point: Square,
    /// The corps that join it.
    pub with: Vec<CorpsId>,
    pub why: String,
    /// Every change of a setting that is still to come, once those that came in tonight have gone out again.
    pub rule_changes: Vec<RuleChange>,
}

/// What it brings about in `theatre`, which is where the record ends.
pub fn reopen(theatre: &Theatre, record: &Record, reopening: Reopening) -> Result<Vec<Event>> {
    let (Reopening { point, with, why, rule_changes }, mut theatre) = (reopening, theatre.clone());
    let (day, outcomes) = (theatre.day, record.outcomes(&[]));
    let (mut then, steps) = record.at_first_result(day);
    let mut draft = Draft::new(&mut theatre, Dice::Hidden);
    draft.record(Event::Rewound(Box::new(then.clone())));
    for step in steps {
        let is_night = then.today.night_fell;
        match (step, ruling_in(step, &then)) {
            ([Event::Amended { day: its_day, point: at, .. }, ..], _) if *its_day == day => {
                if *at != point {
                    told_again(&mut draft, step);
                }
            }
            ([Event::Amended { .. }, _, ..], _) => return Err(in_the_way("an older battle has been amended")),
            (_, Some((Ruling::Replacements { corps, brigade }, why))) => {
                _ = ruling::rule(&mut draft, Ruling::Replacements { corps, brigade }, why);
            }
            (_, Some((Ruling::Map(_), _))) if is_night => return Err(in_the_way("the map has been changed")),
            (_, Some(_)) if is_night => return Err(in_the_way("a ruling on troops has been made")),
            (_, Some((ruling, why))) => ruling::rule(&mut draft, ruling, why)
                .map_err(|_| in_the_way("a ruling on troops that rests on its result has been made"))?,
            _ if is_night && step.contains(&Event::Ended) => return Err(in_the_way("the campaign has been ended")),
            ([Event::RulesSet { .. }, ..], _) if is_night => told_again(&mut draft, step),
            _ => until_nightfall(&mut draft, step, &outcomes, Some(point))?,
        }
        step.iter().for_each(|event| then.apply(event));
    }
    if draft.rule_changes != rule_changes {
        draft.record(Event::RulesSet { now: Box::new(draft.rules.clone()), later: rule_changes });
    }
    draft.record(Event::Reopened { day, point });
    ruling::rule(&mut draft, Ruling::ToTable { point, with }, why)?;
    Ok(draft.events)
}

fn in_the_way(what: &str) -> crate::fault::Faults {
    let cure = "Take that back first, and do it again once the battle is on the table.";
    Fault::new(format!("{what} since this battle was settled"), cure).with(Remedy::Undo).into()
}
