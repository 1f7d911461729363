//! Orders: letters pasted, dropped or clicked together on the map, shown as understood before they are taken.

use std::iter;

use serde_json::{Value, json};

use super::{Answer, Link, map::Scene, tray};
use crate::{
    campaign::ArmyAt,
    desk::{
        refusal::{self, Beside, Refusal},
        reply::{Reply, Said},
        sitting::Sitting,
        visit::Visit,
        web,
    },
    engine::orders,
    fault::{Fault, Faults},
    files::Source,
    forces::ArmyId,
    post::{self, Handling, Outcome, inbox},
    rules::Verb,
    staff::command,
    view::ledger,
    words,
};

/// The name that a typed letter goes by in messages.
const TYPED: &str = "The letter";

pub fn show(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let army = visit.get("army").and_then(|name| sitting.find_army(name).ok());
    let index = army.map_or_else(|| sitting.theatre(visit), |(index, _)| Ok(index))?;
    let theatre = &sitting.theatres[index];
    let standing = |id: ArmyId| {
        json!({
            "name": theatre[id].name,
            "side": theatre[id].side.index(),
            "written": orders::has_written(theatre, id),
            "tray": sitting.in_tray((index, id)),
            "plans": sitting.knows_all_of((index, id)).then(|| plans(&sitting, (index, id))),
        })
    };
    let names = sitting.armies().map(|army| [sitting.army_name(army); 2]);
    let content = json!({
        "name": theatre.name,
        "day": theatre.day + 1,
        "date": words::date(theatre.date_of(theatre.day + 1)),
        "theatres": Link::theatres(&sitting, "/orders?", Some(index)),
        "board": Scene::present(&sitting, index).ok().map(|scene| scene.board()),
        "verbs": Verb::ALL.map(|verb| json!({ "name": verb.name(), "marches": verb.is_march() })),
        "tasks": ledger::tasks(&theatre.rules),
        "armies": iter::once(["", "Tell from the letter or its sender"]).chain(names).collect::<Vec<_>>(),
        "army": army.map_or("", |army| sitting.army_name(army)),
        "standing": theatre.army_ids().map(standing).collect::<Vec<_>>(),
    });
    sitting.page("orders.html", content)
}

fn plans(sitting: &Sitting, (index, army): ArmyAt) -> Vec<Value> {
    let theatre = &sitting.theatres[index];
    post::plans(theatre, army, theatre.day + 1).iter().map(plan).collect()
}

pub fn plan(plan: &post::Plan) -> Value {
    json!({
        "name": plan.name,
        "order": plan.order,
        "new": plan.new,
        "route": iter::once(&plan.square).chain(&plan.route).collect::<Vec<_>>(),
        "arrives": plan.arrives.map(words::date),
        "warnings": plan.warnings.iter().map(|warning| format!("{}.", words::capital(warning))).collect::<Vec<_>>(),
    })
}

fn typed_letter(visit: &Visit) -> Option<Source> {
    visit.get("letter").map(|_| Source::new(TYPED, visit.text("letter")))
}

fn handling(sitting: &Sitting, visit: &Visit) -> Result<Handling, Refusal> {
    // The address may name an army too, but only the form says whose the letters are.
    let named = sitting.named_army(visit.get("from")).beside("from")?;
    Ok(Handling { army: named, any_date: visit.get("any_date").is_some(), once: true, ..Handling::default() })
}

/// What each letter would come to. Nothing changes.
pub fn preview(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let sources = typed_letter(visit).into_iter().chain(visit.files("files"));
    let (mut letters, mut boards) = (Vec::new(), serde_json::Map::new());
    for handed in sitting.preview_letters(inbox::open_sources(sources), handling(&sitting, visit)?) {
        let is_open = !handed.is_sealed;
        let theatre = handed.army.filter(|_| is_open).map(|(index, _)| index.to_string());
        if let Some(((index, _), key)) = handed.army.zip(theatre.clone()).filter(|(_, key)| !boards.contains_key(key)) {
            boards.insert(key, json!(Scene::present(&sitting, index)?.board()));
        }
        let (mut plans, mut notes, mut faults) = (Vec::new(), Vec::new(), Vec::new());
        match &handed.outcome {
            Outcome::Taken { receipt, .. } if is_open => {
                plans.extend(receipt.days.iter().flat_map(|day| &day.corps).filter(|plan| plan.new).map(plan));
                notes.push(format!("For {}.", words::list(receipt.days.iter().map(|day| words::date(day.date)))));
                notes.extend(plans.is_empty().then(|| "No change.".into()));
                notes.extend(receipt.notes.iter().cloned());
                notes.extend(passed_over(receipt));
            }
            Outcome::Refused(refused) => faults.extend(refused.0.iter().map(refusal::sentence)),
            Outcome::Held { doubts, .. } => {
                match doubts {
                    Some(doubts) => faults.extend(doubts.0.iter().map(refusal::sentence)),
                    None => faults.push("It is in doubt. You command an army, so the reason is not shown.".into()),
                }
                notes.extend((handed.letter != TYPED).then(|| "It will wait in the tray.".into()));
            }
            Outcome::Waiting { number, .. } => notes.push(format!("This is in the tray already, as letter {number}.")),
            Outcome::SetAside => notes.push("This mail has been set aside, and will be passed over.".into()),
            Outcome::Taken { .. } => notes.push("It is in order. You command an army, so it is not shown.".into()),
            Outcome::TakenBefore => notes.push("This letter has been taken already.".into()),
            Outcome::PassedOver(reason) => notes.push(format!("{}, and will be passed over.", words::capital(reason))),
        }
        let army = handed.army.map(|army| sitting.army_name(army));
        letters.push(json!({ "name": handed.letter, "army": army, "theatre": theatre, "plans": plans, "notes": notes, "faults": faults }));
    }
    Reply::json(&json!({ "letters": letters, "boards": boards }))
}

fn passed_over(receipt: &post::Receipt) -> Option<String> {
    const QUOTED: usize = 5;
    let lines = &receipt.passed_over;
    let quoted = lines.iter().take(QUOTED).map(|line| format!("“{}”", line.text));
    let more = lines.len().checked_sub(QUOTED).filter(|&more| more > 0).map(|more| format!("{more} more"));
    (!lines.is_empty()).then(|| format!("Passed over, as not being orders: {}.", words::list(quoted.chain(more))))
}

pub fn take(visit: &Visit) -> Answer {
    let mut sitting = visit.change()?;
    let (typed, files, handling) = (typed_letter(visit), visit.files("files"), handling(&sitting, visit)?);
    if typed.is_none() && files.is_empty() {
        return Err(Fault::new("there is no letter", "Paste one, choose its file, or click a corps.")).beside("letter");
    }
    // What was typed is mended where it stands, unless the umpire may not read why.
    for handed in sitting.preview_letters(inbox::open_sources(typed.clone()), handling) {
        let is_for_the_tray = visit.action() == "hold" || handed.is_sealed;
        match handed.outcome {
            Outcome::Held { .. } if is_for_the_tray => {}
            Outcome::Refused(faults) | Outcome::Held { doubts: Some(faults), .. } => {
                return Err(faults).beside("letter");
            }
            _ => {}
        }
    }
    let (mut taken, mut held, mut said, mut refused) = (Vec::new(), Vec::new(), Said::default(), Faults::default());
    for handed in sitting.take_letters(inbox::open_sources(typed.into_iter().chain(files)), handling)? {
        let name = &handed.letter;
        match handed.outcome {
            Outcome::Taken { receipt, .. } => {
                let dates = words::list(receipt.days.iter().map(|day| words::date(day.date)));
                said.lines.push(format!("{}, for {dates}.", receipt.army));
                taken.extend(handed.army);
            }
            Outcome::Held { number, .. } => {
                said.lines.push(format!("{name} is in doubt, and waits in the tray."));
                held.extend(number);
            }
            Outcome::TakenBefore => said.lines.push(format!("{name} had been taken already.")),
            Outcome::Waiting { number, .. } => {
                said.lines.push(format!("{name} is in the tray already, as letter {number}."))
            }
            Outcome::SetAside => said.lines.push(format!("{name} had been set aside, and was passed over.")),
            Outcome::PassedOver(reason) => said.lines.push(format!("{name}: {reason}, so it was passed over.")),
            Outcome::Refused(faults) => refused.0.extend(faults.0),
        }
    }
    if taken.is_empty() && held.is_empty() && !refused.is_empty() {
        return Err(refused).beside("files");
    }
    let letters = |count| words::count(count, "letter", "letters");
    said.title = match (taken.len(), held.len()) {
        (0, 0) => "Nothing has changed".into(),
        (taken, 0) => format!("{} taken", letters(taken)),
        (0, held) => format!("{} put in the tray", letters(held)),
        (taken, held) => format!("{} taken, and {held} put in the tray", letters(taken)),
    };
    said.spent = sitting.kept_as("letter");
    said.warnings.extend(refused.0.iter().map(|fault| format!("Not taken: {}", refusal::sentence(fault))));
    let waiting = held.into_iter().find(|&number| sitting.held(number).is_ok());
    said.then(waiting.map_or_else(|| onward(&sitting, taken.last().copied()), tray::address))
}

/// To an army of the same theatre that the umpire has still to write for, or else back to Today.
fn onward(sitting: &Sitting, last: Option<ArmyAt>) -> String {
    let mut neighbours = sitting.armies().filter(|army| last.is_some_and(|last| last.0 == army.0));
    let silent = neighbours.find(|&army| is_left_to_the_umpire(sitting, army));
    silent.map_or("/".into(), |army| format!("/orders?army={}", web::encode(sitting.army_name(army))))
}

/// Whether the army has no orders, and no player to send any.
pub fn is_left_to_the_umpire(sitting: &Sitting, (index, army): ArmyAt) -> bool {
    let theatre = &sitting.theatres[index];
    theatre[army].player.is_none() && sitting.knows_all_of((index, army)) && command::lacks_orders(theatre, army)
}

/// The letter that the program would write for an army, from what its commander knows.
pub fn proposal(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let named = visit.get("from").ok_or_else(|| Fault::new("no army is chosen", "Say whose letter it is to be."))?;
    Reply::json(&json!({ "letter": sitting.propose(sitting.find_army(named)?)?.letter() }))
}
