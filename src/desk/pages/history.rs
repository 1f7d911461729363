//! The campaign's past: the log, undo and redo, checking it, and recovering from damage.

use std::path::Path;

use serde_json::json;

use super::{Answer, Link, one_page};
use crate::{
    campaign::{Campaign, Recovered},
    desk::{
        refusal::{Beside, Refusal},
        reply::Said,
        sitting::{self, Sitting},
        visit::Visit,
    },
    fault::Fault,
    journal::{History, Undoing},
    reports::Reach,
    view::log,
    words,
};

pub fn show(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let (only, history) = (sitting.named_theatre(visit)?, sitting.history()?);
    let theatre = only.map(|index| &sitting.state.theatres[index]);
    let steps = log::log(&history, &sitting.state, sitting.own).into_iter().rev();
    let steps = steps.filter(|step| step.theatre.as_ref().zip(theatre).is_none_or(|(name, only)| *name == only.name));
    let page = theatre.map_or("/history?".into(), |theatre| format!("/history?theatre={}&", theatre.slug));
    let (steps, older) = one_page(visit, steps, &page)?;
    let mut theatres = Link::theatres(&sitting, "/history?", only);
    if theatres.len() > 1 {
        theatres.insert(0, Link::new("All theatres", "/history", only.is_none()));
    }
    let [step, day] = [Undoing::LastStep, Undoing::LastDay].map(|undoing| history.to_undo(only, undoing));
    let day = if day == step { Vec::new() } else { day };
    let offers = [
        ("undo", "Undo the last step", step),
        ("undo-day", "Undo the whole last day", day),
        ("redo", "Put back what was undone", history.to_redo(only)),
    ];
    let offers = offers
        .map(|(action, button, parts)| json!({ "action": action, "button": button, "steps": told(&sitting, &history, parts) }));
    sitting.page("history.html", json!({ "theatres": theatres, "steps": steps, "older": older, "offers": offers }))
}

/// What each of these parts did, the oldest first.
fn told(sitting: &Sitting, history: &History, mut parts: Vec<(u64, usize)>) -> Vec<String> {
    parts.sort_unstable();
    let tell = |(number, index): (u64, usize)| {
        let line = history.lines().iter().rfind(|line| line.number == number)?;
        let part = line.parts.iter().find(|part| part.theatre == index)?;
        Some(format!(
            "{}: {}",
            sitting.state.theatres[index].name,
            log::of_part(line, part, &sitting.state, sitting.own)
        ))
    };
    parts.into_iter().filter_map(tell).collect()
}

pub fn act(visit: &Visit) -> Answer {
    let undoing = match visit.action() {
        "verify" => return verify(visit),
        "undo" => Some(Undoing::LastStep),
        "undo-day" => Some(Undoing::LastDay),
        "redo" => None,
        _ => return Err(Refusal::unknown_action()),
    };
    let mut sitting = visit.change()?;
    let (only, history) = (sitting.named_theatre(visit)?, sitting.history()?);
    let (title, parts) = match undoing {
        Some(undoing) => ("Undone", sitting.undo(&history, only, undoing)?),
        None => ("Put back", sitting.redo(&history, only)?),
    };
    let mut theatres = sitting.every_theatre();
    theatres.retain(|index| parts.iter().any(|(_, theatre)| theatre == index));
    let said = Said::new(title).with(told(&sitting, &history, parts));
    sitting.write_papers(&theatres, Reach::Past, said).then(&visit.address)
}

fn verify(visit: &Visit) -> Answer {
    let verified = visit.read()?.verify()?;
    let mut said = Said::new("The campaign is sound").with([
        format!("The journal has {}, none missing or changed.", words::count(verified.steps, "step", "steps")),
        format!("The archive is whole: {}.", words::count(verified.archived_files, "file", "files")),
        format!("The dice follow from the secret: {}.", words::count(verified.rolls, "roll", "rolls")),
    ]);
    if verified.rolls_not_checked > 0 {
        let rolls = words::count(verified.rolls_not_checked, "roll", "rolls");
        said.lines.push(format!("Not checked, because their secret was lost: {rolls}."));
    }
    let own_rolls = verified.umpires_rolls.iter();
    said.lines.extend(own_rolls.map(|roll| format!("You entered the dice for {}: {}.", roll.battle, roll.total)));
    said.warnings.extend(verified.edited);
    said.then(&visit.address)
}

pub fn recover(visit: &Visit) -> Answer {
    let (folder, keep) = (visit.folder()?, visit.get("keep"));
    if keep.is_some_and(|keep| !sitting::journals_in(&folder).iter().any(|copy| copy == keep)) {
        return Err(Fault::new("that is no copy of the journal", "Choose one that is listed.")).beside("keep");
    }
    let Recovered { campaign, set_aside } = Campaign::recover(&folder, keep.map(Path::new))?;
    let sitting = Sitting::from(campaign);
    let said = Said::new(format!("The campaign stands at step {}", sitting.steps())).with([
        format!("What was there before is kept whole in {}.", words::list(set_aside)),
        "Repeat what is missing from the log. The letters and results are in archive/, and the dice will fall the same.".into(),
    ]);
    sitting.write_papers(&sitting.every_theatre(), Reach::Past, said).then("/history")
}
