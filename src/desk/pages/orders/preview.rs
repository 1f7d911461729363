//! What the letters on the Orders page would come to together, and which order wins. Nothing changes.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::batches::{self, CLICKED, TYPED};
use crate::{
    desk::{
        pages::{Answer, map::Scene},
        refusal,
        reply::Reply,
        visit::Visit,
    },
    engine::{Letter, Theatre, orders},
    forces::{Order, Unit},
    post::{self, Handed, Outcome, Receipt},
    words,
};

pub fn preview(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let batches = batches::all(&sitting, visit)?.into_iter();
    let all: Vec<_> = batches.flat_map(|(envelopes, handling)| sitting.preview_letters(envelopes, handling)).collect();
    // Each theatre that may be shown, as it would be with all its letters.
    let mut theatres = BTreeMap::new();
    let named = sitting.named_army(visit.get("from"))?.filter(|&army| sitting.knows_all_of(army));
    for index in all.iter().filter_map(open_theatre).chain(named.map(|(index, _)| index)) {
        theatres.entry(index).or_insert_with(|| {
            let mut theatre = sitting.theatres[index].clone();
            let own = all.iter().filter(|handed| open_theatre(handed) == Some(index));
            theatre.letters.extend(own.flat_map(letters).cloned());
            theatre
        });
    }
    let reading = |handed: &Handed| {
        let index = open_theatre(handed);
        let plans = index.map(|index| plans(&theatres[&index], handed, &all)).unwrap_or_default();
        let (notes, faults) = remarks(handed, &all);
        json!({
            "name": handed.letter,
            "army": handed.army.map(|army| sitting.army_name(army)),
            "theatre": index.map(|index| index.to_string()),
            "plans": plans,
            "notes": notes,
            "faults": faults,
        })
    };
    let mut boards = BTreeMap::new();
    for &index in theatres.keys() {
        boards.insert(index.to_string(), Scene::present(&sitting, index)?.board());
    }
    Reply::json(&json!({ "letters": all.iter().map(reading).collect::<Vec<_>>(), "boards": boards }))
}

fn open_theatre(handed: &Handed) -> Option<usize> {
    handed.army.filter(|_| !handed.is_sealed).map(|(index, _)| index)
}

fn letters(handed: &Handed) -> &[Letter] {
    match &handed.outcome {
        Outcome::Taken { receipt, .. } => &receipt.letters,
        _ => &[],
    }
}

/// The letter's own orders. `theatre` has those of `all`.
fn plans(theatre: &Theatre, handed: &Handed, all: &[Handed]) -> Vec<Value> {
    let mut shown = Vec::new();
    for letter in letters(handed) {
        let (mut due, plans) = (orders::due(theatre, letter.day), post::plans(theatre, letter.army, letter.day));
        due.retain(|&unit, _| theatre.holds(letter.army, unit));
        for (unit, order) in &letter.orders {
            let Some(plan) = plans.iter().find(|plan| plan.name == theatre.name_of(*unit)) else { continue };
            let mut told = match due.get(unit).filter(|&&winner| winner != order) {
                None => super::plan(plan),
                Some(winner) => {
                    let rivals = all.iter().filter(|other| other.army == handed.army);
                    json!({
                        "name": plan.name,
                        "order": order.plain(&theatre.map, theatre.as_corps(*unit)),
                        "is_replaced": true,
                        "route": [],
                        "warnings": [format!("{} wins: {}.", source(rivals, letter.day, (*unit, winner)), plan.order)],
                    })
                }
            };
            if letter.day > theatre.day + 1 {
                told["name"] = format!("{}, on {}", plan.name, words::date(theatre.date_of(letter.day))).into();
            }
            shown.push(told);
        }
    }
    shown
}

/// Where an order comes from.
fn source<'a>(rivals: impl Iterator<Item = &'a Handed>, day: u32, given: (Unit, &Order)) -> String {
    let gives =
        |letter: &Letter| letter.day == day && letter.orders.iter().any(|(unit, order)| (*unit, order) == given);
    match rivals.filter(|rival| letters(rival).iter().any(gives)).last().map(|rival| rival.letter.as_str()) {
        Some(CLICKED) => "The clicked order".into(),
        Some(TYPED) => "The typed order".into(),
        Some(file) => format!("The order in {file}"),
        None => "The order that was taken already".into(),
    }
}

/// Notes, and faults.
fn remarks(handed: &Handed, all: &[Handed]) -> (Vec<String>, Vec<String>) {
    let (mut notes, mut faults) = (Vec::new(), Vec::new());
    match &handed.outcome {
        Outcome::Taken { receipt, .. } => {
            notes.push(format!("For {}.", receipt.dates()));
            notes.extend(receipt.letters.iter().all(|letter| letter.orders.is_empty()).then(|| "No change.".into()));
            notes.extend(receipt.notes.iter().map(ToString::to_string));
            notes.extend(passed_over(receipt));
        }
        Outcome::Refused(refused) => faults.extend(refused.0.iter().map(refusal::sentence)),
        Outcome::Held { doubts, .. } => {
            faults.extend(doubts.iter().flat_map(|doubts| &doubts.0).map(refusal::sentence));
            if ![TYPED, CLICKED].contains(&handed.letter.as_str()) {
                notes.push("It will wait in the tray.".into());
                let is_clicked = all.iter().any(|other| other.letter == CLICKED && other.army == handed.army);
                notes.extend(is_clicked.then(|| "If you accept it there, its orders win over those clicked.".into()));
            }
        }
        Outcome::Waiting { number, .. } => notes.push(format!("This is in the tray already, as letter {number}.")),
        Outcome::SetAside => notes.push("This mail has been set aside, and will be passed over.".into()),
        Outcome::Untried => {
            notes.push("You command an army, so it is not shown. If it is in doubt, it will wait in the tray.".into())
        }
        Outcome::TakenBefore => notes.push("This letter has been taken already.".into()),
        Outcome::PassedOver(reason) => notes.push(format!("{}, and will be passed over.", words::capital(reason))),
    }
    (notes, faults)
}

fn passed_over(receipt: &Receipt) -> Option<String> {
    const QUOTED: usize = 5;
    let lines = &receipt.passed_over;
    let quoted = lines.iter().take(QUOTED).map(|line| format!("“{}”", line.text));
    let more = lines.len().checked_sub(QUOTED).filter(|&more| more > 0).map(|more| format!("{more} more"));
    (!lines.is_empty()).then(|| format!("Passed over, as not being orders: {}.", words::list(quoted.chain(more))))
}
