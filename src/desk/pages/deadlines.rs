//! Deadlines: when each theatre plays without the umpire, and doing at once what is due.

use clap::ValueEnum;
use jiff::Timestamp;
use serde_json::json;

use super::{Answer, mailbox};
use crate::{
    campaign::{Lateness, Timetable},
    desk::{refusal::Beside, reply::Said, sitting::Sitting, visit::Visit},
    office::{Extension, Terms, Ticked},
};

pub const PAGE: &str = "/deadlines";

pub fn show(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let only = sitting.only(visit)?;
    let playing = || sitting.chosen(None).filter(|&index| !sitting.theatres[index].ended);
    let row = |index: usize| {
        let (theatre, deadline) = (&sitting.theatres[index], sitting.deadline(index));
        json!({
            "name": theatre.name,
            "slug": theatre.slug,
            "next": sitting.deadline_in_words(index),
            "terms": deadline.map(|deadline| deadline.terms()),
            "paused": deadline.is_some_and(|deadline| deadline.is_paused),
            "runs": sitting.turn(index).is_some(),
        })
    };
    let old = sitting.chosen(only).find_map(|index| sitting.deadline(index));
    let zone = old.map(|old| old.every.zone.clone()).or_else(Timetable::own_zone).unwrap_or("UTC".into());
    let zones = Timetable::zones().into_iter().filter(|name| name.contains('/') || *name == zone || name == "UTC");
    let content = json!({
        "theatres": playing().map(row).collect::<Vec<_>>(),
        "zones": zones.map(|name| (name.clone(), name.replace('_', " "))).collect::<Vec<_>>(),
        "form": {
            "theatre": only.map_or("", |index| &sitting.theatres[index].slug),
            "every": old.map(|old| old.every.to_string()).unwrap_or_default(),
            "zone": zone,
            "late": old.map(|old| old.late).unwrap_or_default(),
            "early": if old.is_some_and(|old| old.early) { "yes" } else { "no" },
            "remind": old.map_or(Terms::REMIND_HOURS, |old| old.remind_hours),
        },
        "mail": mailbox::outlook(&sitting),
    });
    sitting.page("deadlines.html", content)
}

pub fn act(visit: &Visit) -> Answer {
    let (mut sitting, now) = (visit.change()?, Timestamp::now());
    let only = sitting.only(visit)?;
    let (title, theatres) = match visit.action() {
        "set" => {
            let terms = Terms {
                every: Some(visit.need("every")?),
                zone: visit.get("zone"),
                late: Lateness::from_str(visit.text("late"), false).ok(),
                early: visit.get("early").map(|early| early == "yes"),
                remind_hours: visit.number("remind")?,
            };
            ("The deadlines are set", sitting.set_deadline(only, terms, now).beside("every")?)
        }
        "pause" => ("Paused", sitting.pause_deadline(only)?),
        "resume" => ("Resumed", sitting.resume_deadline(only, now)?),
        "extend" => {
            let how = visit.get("by").map_or(Extension::ToTheNext, Extension::By);
            ("The deadline is put off", sitting.extend_deadline(only, how, now)?)
        }
        "tick" => return tick(&mut sitting, now),
        _ => return mailbox::act(visit, &mut sitting),
    };
    Said::new(title).with(theatres.into_iter().map(|index| sitting.deadline_in_words(index))).then(PAGE)
}

fn tick(sitting: &mut Sitting, now: Timestamp) -> Answer {
    let Ticked { news, faults, .. } = sitting.tick(now)?;
    let title = match (news.is_empty(), faults.is_empty()) {
        (true, true) => "Nothing is due",
        (false, true) => "What was due is done",
        (_, false) => "Not all that is due could be done",
    };
    Said::new(title).despite(&faults).with(news).then(PAGE)
}
