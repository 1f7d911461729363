//! Orders: letters pasted, dropped or clicked together on the map, shown as understood before they are taken.

mod batches;
mod begun;
mod preview;

use std::iter;

use serde_json::{Value, json};

pub use self::preview::preview;
use super::{Answer, Link, map::Scene, tray};
use crate::{
    campaign::ArmyAt,
    desk::{
        refusal::{self, Beside},
        reply::{Reply, Said},
        sitting::Sitting,
        visit::Visit,
        web,
    },
    engine::orders,
    fault::{Fault, Faults},
    forces::ArmyId,
    post::{self, Outcome},
    reports::commander::Form,
    staff::command,
    view::{commander::CommanderView, ledger},
    words,
};

pub fn show(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let army = visit.get("army").and_then(|name| sitting.find_army(name).ok());
    let at_war: Vec<_> = sitting.armies().filter(|&(index, _)| !sitting.theatres[index].ended).collect();
    let asked = army.map_or_else(|| sitting.only(visit), |(index, _)| Ok(Some(index)))?;
    let own = sitting.own().filter(|own| at_war.contains(own));
    let index = asked.or(own.or(at_war.first().copied()).map(|(index, _)| index)).unwrap_or(0);
    let theatre = &sitting.theatres[index];
    let theatres = Link::theatres(&sitting, "/orders?", Some(index));
    if theatre.ended {
        return sitting.page("orders-ended.html", json!({ "name": theatre.name, "theatres": theatres }));
    }
    let standing = |id: ArmyId| {
        json!({
            "name": theatre[id].name,
            "side": theatre.livery(theatre[id].side).marker(),
            "written": orders::has_written(theatre, id),
            "tray": sitting.in_tray((index, id)),
            "plans": sitting.knows_all_of((index, id)).then(|| plans(&sitting, (index, id))),
        })
    };
    let names = at_war.iter().map(|&army| [sitting.army_name(army); 2]);
    let armies: Vec<_> = iter::once(["", "Tell from the letter or its sender"]).chain(names).collect();
    let army = army.map_or("", |army| sitting.army_name(army));
    let (slot, others) = begun::choose(&sitting, visit, army);
    let forms: Vec<_> = begun::clickable(&sitting).map(|army| form(&sitting, army)).collect();
    let content = json!({
        "name": theatre.name,
        "day": theatre.day + 1,
        "date": words::date(theatre.date_of(theatre.day + 1)),
        "theatres": theatres,
        "board": Scene::present(&sitting, index).ok().map(|scene| scene.board()),
        "tasks": ledger::tasks(&theatre.rules, theatre.words()),
        "armies": armies,
        "drafts": { "orders": slot.draft(&sitting).shown(visit) },
        "begun": slot.id,
        "others": others.iter().map(begun::Slot::told).collect::<Vec<_>>(),
        "clicks": begun::clickable(&sitting).map(|army| begun::clicks_field(&sitting, army)).collect::<Vec<_>>(),
        "standing": theatre.army_ids().map(standing).collect::<Vec<_>>(),
        "script": { "forms": forms, "theatre": theatre.slug },
    });
    sitting.page("orders.html", content)
}

/// The orders that stand for tomorrow, in the parts that clicks change.
fn form(sitting: &Sitting, (index, army): ArmyAt) -> Value {
    let theatre = &sitting.theatres[index];
    let mut view = CommanderView::of(theatre, army);
    view.show_written(theatre, army, orders::due(theatre, theatre.day + 1));
    json!(Form::of(&view))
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
        "warnings": plan.cautions(),
    })
}

pub fn take(visit: &Visit) -> Answer {
    let mut sitting = visit.change()?;
    let all = batches::all(&sitting, visit)?;
    if all.is_empty() {
        return Err(Fault::new(
            "there is no letter",
            sitting.words().say("Paste one, choose its file, or click {a_corps}."),
        ))
        .beside("letter");
    }
    // What was typed or clicked is mended where it stands, unless the umpire may not read why.
    let clicked = batches::clicked(&sitting, visit)?.into_iter().map(|batch| (batch, "clicked"));
    for ((envelopes, handling), field) in iter::once((batches::typed(&sitting, visit)?, "letter")).chain(clicked) {
        for handed in sitting.preview_letters(envelopes, handling) {
            let is_for_the_tray = (visit.action(), field) == ("hold", "letter") || handed.is_sealed;
            match handed.outcome {
                Outcome::Held { .. } if is_for_the_tray => {}
                Outcome::Refused(faults) | Outcome::Held { doubts: Some(faults), .. } => {
                    return Err(faults).beside(field);
                }
                _ => {}
            }
        }
    }
    let mut outcomes = Vec::new();
    for (envelopes, handling) in all {
        outcomes.extend(sitting.take_letters(envelopes, handling)?);
    }
    let (mut taken, mut held, mut said, mut refused) = (Vec::new(), Vec::new(), Said::default(), Faults::default());
    for handed in outcomes {
        let name = &handed.letter;
        match handed.outcome {
            Outcome::Taken { receipt, .. } => {
                let how = if name == batches::CLICKED { ", as clicked" } else { "" };
                said.lines.push(format!("{}, for {}{how}.", receipt.army, receipt.dates()));
                taken.extend(handed.army);
            }
            Outcome::Held { number: Some(number), .. } if sitting.held(number).is_err() => {
                said.warnings.push(format!("{name} was in doubt, and a later letter has taken its place."));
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
            Outcome::Untried => {}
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
    if visit.form("begun").is_some() {
        begun::choose(&sitting, visit, "").0.draft(&sitting).spend(visit);
    }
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
