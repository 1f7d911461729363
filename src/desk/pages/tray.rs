//! The tray: one waiting letter at a time, with its doubts marked and the suggestion's routes on the map.

use serde_json::{Value, json};

use super::{Answer, Link, map::Scene, orders};
use crate::{
    campaign::{ArmyAt, Held},
    desk::{
        draft::{Draft, Fact},
        refusal,
        refusal::{Beside, Refusal},
        reply::{Reply, Said},
        sitting::Sitting,
        visit::Visit,
    },
    fault::{Fault, Result},
    files::Source,
    post::{Accepting, Contents, Returning, Standing},
    words,
};

/// A mailbox may fill the tray with more than a row of links can hold.
const LINKS: usize = 24;

pub fn address(number: u64) -> String {
    format!("/tray?letter={number}")
}

/// The first letter about which the umpire has still to do something.
pub fn first_to_settle(sitting: &Sitting) -> Option<u64> {
    sitting.tray.letters().find(|held| held.question.is_none()).map(|held| held.number)
}

pub fn show(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let tray = &sitting.tray;
    // A form that is refused is shown again, and its letter may have gone meanwhile.
    let asked = visit.number("letter")?.and_then(|number| tray.get(number));
    let held = asked.or_else(|| tray.get(first_to_settle(&sitting)?)).or(tray.letters().next());
    let place = tray.letters().position(|other| held.is_some_and(|held| held.number == other.number)).unwrap_or(0);
    let link = |other: &Held| {
        let from = other.army().map_or("army not known", |army| sitting.army_name(army));
        let is_current = held.is_some_and(|held| held.number == other.number);
        Link::new(format!("{}. {from}", other.number), address(other.number), is_current)
    };
    let content = json!({
        "count": words::count(tray.letters().len(), "letter waits", "letters wait"),
        "letters": tray.letters().skip(place.saturating_sub(LINKS / 2)).take(LINKS).map(link).collect::<Vec<_>>(),
        "letter": held.map(|held| letter(&sitting, held)),
        "has_gone": asked.is_none() && !visit.typed.is_empty(),
        "drafts": { "tray": held.map(|held| draft_of(&sitting, held).shown(visit)) },
    });
    sitting.page("tray.html", content)
}

/// After an undo, another letter may have the same number.
fn draft_of(sitting: &Sitting, held: &Held) -> Draft {
    let waiting = sitting.waiting(held, sitting.own());
    let contents = waiting.contents.as_ref();
    let mut facts = vec![Fact::new("note", "The note", waiting.note.unwrap_or_default())];
    facts.extend(
        contents.map(|it| {
            Fact::new("version", "The orders", if it.suggestion.is_empty() { it.text } else { &it.suggestion })
        }),
    );
    if waiting.army.is_none() {
        facts.push(Fact::new("from", "", contents.and_then(|it| it.likely_army).unwrap_or_default()));
    }
    Draft::of(sitting, &format!("letter {} {}", held.number, contents.map_or("unread", |_| &held.digest)), facts)
}

fn letter(sitting: &Sitting, held: &Held) -> Value {
    let (waiting, theatre) = (sitting.waiting(held, sitting.own()), &sitting.theatres[held.likeliest_theatre()]);
    // In the campaign's order, since the likeliest may be a secret.
    let possible = sitting.armies().filter(|&army| held.day_for(army).is_some());
    let armies = possible.map(|army| [sitting.army_name(army); 2]);
    let contents = waiting.contents.as_ref().map(|contents| {
        let sentences =
            contents.sentences.iter().map(|it| json!({ "pieces": Contents::pieces(it), "read_as": it.read_as }));
        json!({
            "sentences": sentences.collect::<Vec<_>>(),
            "cut": contents.cut,
            "doubts": contents.doubts,
            "is_suggested": !contents.suggestion.is_empty(),
            "board": Scene::present(sitting, held.likeliest_theatre()).ok().map(|scene| scene.board()),
            "next_date": words::date(theatre.date_of(theatre.day + 1)),
        })
    });
    json!({
        "number": waiting.number,
        "name": waiting.letter,
        "army": waiting.army,
        "armies": std::iter::once(["", "Choose its army"]).chain(armies).collect::<Vec<_>>(),
        "standing": words::capital(&waiting.standing()),
        "is_missed": waiting.state == Standing::Missed,
        "is_returned": held.question.is_some(),
        "contents": contents,
    })
}

/// The form: which letter, whose it is, and the umpire's version if he has changed the suggestion.
struct Form {
    number: u64,
    army: Option<ArmyAt>,
    version: Option<Source>,
}

/// A browser changes the ends of lines.
fn is_same(typed: &str, shown: &str) -> bool {
    typed.trim().lines().eq(shown.trim().lines())
}

impl Form {
    fn read(sitting: &Sitting, visit: &Visit) -> Result<Self, Refusal> {
        let number = visit.number("letter")?.ok_or_else(|| Fault::new("no letter is chosen", "Choose one."))?;
        let contents = sitting.waiting(sitting.held(number)?, sitting.own()).contents;
        let suggestion = contents.map(|contents| contents.suggestion).unwrap_or_default();
        let typed = visit.all("version").next().filter(|typed| !is_same(typed, &suggestion));
        Ok(Self {
            number,
            army: sitting.named_army(visit.get("from")).beside("from")?,
            version: typed.map(|typed| Source::new("Your version", typed)),
        })
    }

    fn accepting(&self, visit: &Visit) -> Accepting<'_> {
        let any_date = visit.get("any_date").is_some();
        Accepting { version: self.version.as_ref(), army: self.army, any_date }
    }
}

/// What the version in the form would come to. Nothing changes.
pub fn preview(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let form = Form::read(&sitting, visit)?;
    let (receipt, faults) = match sitting.preview_acceptance(form.number, form.accepting(visit)) {
        Ok(receipt) => (Some(receipt), Vec::new()),
        Err(faults) => (None, faults.0.iter().map(refusal::sentence).collect()),
    };
    let army = form.army.or(sitting.held(form.number)?.army()).filter(|_| receipt.is_some());
    let plans = receipt.iter().flat_map(|receipt| &receipt.days).flat_map(|day| &day.corps).filter(|plan| plan.new);
    Reply::json(&json!({
        "plans": plans.map(orders::plan).collect::<Vec<_>>(),
        "dates": receipt.as_ref().map(|receipt| format!("For {}.", receipt.dates())),
        "faults": faults,
        "board": army.and_then(|(index, _)| Scene::present(&sitting, index).ok()).map(|scene| scene.board()),
    }))
}

pub fn act(visit: &Visit) -> Answer {
    let mut sitting = visit.change()?;
    let form = Form::read(&sitting, visit)?;
    let (number, draft) = (form.number, draft_of(&sitting, sitting.held(form.number)?));
    let said = match visit.action() {
        "accept" => {
            let accepting = form.accepting(visit);
            let (receipt, _) = sitting.accept_letter(number, accepting).beside("version")?;
            Said::new(format!("Letter {number} is taken")).with([format!("{}, for {}.", receipt.army, receipt.dates())])
        }
        "return" => {
            // Where nothing could be made out, the box holds the player's own text.
            let written = &sitting.held(number)?.text;
            let version = form.version.as_ref().filter(|_| visit.all("version").any(|typed| !is_same(typed, written)));
            let returning = Returning { note: visit.get("note"), version, army: form.army };
            let (army, _) =
                sitting.return_letter(number, returning).beside(if version.is_some() { "version" } else { "note" })?;
            let line = format!("The question for {} waits under Papers, to be sent.", sitting.army_name(army));
            Said::new(format!("Letter {number} is returned")).with([line])
        }
        "drop" => {
            sitting.drop_letter(number)?;
            Said::new(format!("Letter {number} is dropped"))
                .with(["Its writer is not told. History can undo it.".into()])
        }
        _ => return Err(Refusal::unknown_action()),
    };
    draft.spend(visit);
    said.then(first_to_settle(&sitting).map_or("/".into(), address))
}
