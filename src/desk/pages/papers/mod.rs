//! The papers: each commander's report, the diary, and getting them to the players.

pub mod blog;
mod file;
pub mod password;
mod sending;

use std::path::Path;

pub use file::{address, file, of_battle};
pub use sending::{has_casualties_to_send, unsent};
use serde_json::{Value, json};

use super::{Answer, Link, dateline};
use crate::{
    campaign::Item,
    desk::{
        refusal,
        refusal::Beside,
        reply::{Reply, Said},
        sitting::Sitting,
        visit::Visit,
    },
    fault::Fault,
    files::archive,
    names,
    post::{Due, last_night},
    reports::{
        Edition,
        commander::{MAIL, casualties},
        diary, paper,
    },
    words,
};

pub fn show(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let day = visit.number("day")?;
    let latest = sitting.foremost_day();
    let shown = day.unwrap_or(latest).min(latest);
    let link = |day: u32, name: &str| Link::new(name, format!("/papers?day={day}"), false);
    let days =
        [shown.checked_sub(1).map(|day| link(day, "← Earlier")), (shown < latest).then(|| link(shown + 1, "Later →"))];
    let address = |path: &Path| file::address(&sitting, path);
    let playing = sitting.theatres.iter().filter(|theatre| !theatre.ended);
    let due = sitting.mail_due()?;
    let content = json!({
        "post": sending::outlook(&sitting, &due),
        "drafts": { "mail": sending::settings_draft(&sitting).shown(visit) },
        "theatres": sitting.chosen(None).map(|index| reports(&sitting,  &due, index, day)).collect::<Vec<_>>(),
        "days": days.into_iter().flatten().collect::<Vec<_>>(),
        "diary": address(&sitting.folder().join(diary::FRONT_PAGE)),
        "history": address(&sitting.folder().join(diary::FOLDER).join(diary::history::PDF)),
        "diary_folder": sitting.folder().join(diary::FOLDER).display().to_string(),
        "latest_day": sitting.latest_day(),
        "rulebook": address(&paper::root(sitting.folder()).join("rulebook.html")),
        "playing": playing.map(|theatre| (&theatre.slug, &theatre.name)).collect::<Vec<_>>(),
    });
    sitting.page("papers.html", content)
}

/// With no day, the latest whose night has fallen.
fn reports(sitting: &Sitting, due: &[Due], index: usize, day: Option<u32>) -> Value {
    let theatre = &sitting.theatres[index];
    let latest = last_night(theatre);
    let day = day.unwrap_or(latest).min(latest);
    let army = |id| {
        let folder = sitting.report_folder((index, id), day);
        let files = [("Read", "report.html"), ("Text", "report.txt"), ("Map", "map.png")];
        let links =
            files.into_iter().filter_map(|(name, file)| Some((name, file::address(sitting, &folder.join(file))?)));
        // An earlier day's mail is made when it is asked for.
        let mail = file::address(sitting, &folder.join("report.txt")).map(|text| text.replace("report.txt", MAIL));
        let casualties = sitting.report_folder((index, id), theatre.day).join(casualties::FILES[0]);
        let casualties = file::address(sitting, &casualties).filter(|_| day == latest);
        let links = links.chain(mail.map(|it| ("Mail", it))).chain(casualties.map(|it| ("Today’s casualties", it)));
        let is_known = sitting.knows_all_of((index, id));
        let is_this = |item: &Item| matches!(item, Item::Report { day: of, .. } if *of == day);
        json!({
            "name": theatre[id].name,
            "side": theatre.livery(theatre[id].side).marker(),
            "sent": sitting.postbag.was_sent(index, id, day),
            "due": due.iter().any(|due| due.army == (index, id) && is_this(&due.item)),
            "links": is_known.then(|| links.collect::<Vec<_>>()),
        })
    };
    let when = match day {
        0 => "The opening reports".into(),
        day if day == theatre.day => dateline(theatre),
        day => format!("Day {day}, {}", words::date(theatre.date_of(day))),
    };
    json!({ "name": theatre.name, "when": when, "armies": theatre.army_ids().map(army).collect::<Vec<_>>() })
}

pub fn act(visit: &Visit) -> Answer {
    match visit.action() {
        "rewrite" => rewrite(visit),
        "export" => export(visit),
        "end" => end(visit),
        _ => sending::act(visit),
    }
}

fn rewrite(visit: &Visit) -> Answer {
    let sitting = visit.change()?;
    let failed = [sitting.rewrite_papers(Edition::Afresh).err(), sitting.rewrite_diary().err()];
    let warnings = failed.iter().flatten().flat_map(|faults| &faults.0).map(refusal::sentence).collect();
    Said { warnings, ..Said::new("The papers are written again") }.then("/papers")
}

fn export(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let (name, scenario, mut files) = (names::slug(&sitting.name), sitting.export()?, sitting.pictures());
    if files.is_empty() {
        return Reply::download(format!("{name}.yaml"), scenario);
    }
    files.insert(0, (format!("{name}.yaml"), scenario.into()));
    Reply::download(format!("{name}.zip"), archive::pack(&files)?)
}

fn end(visit: &Visit) -> Answer {
    let mut sitting = visit.change()?;
    if visit.get("reveal").is_none() {
        return Err(Fault::new("ending puts every order and position into the diary", "Tick the box to go ahead."))
            .beside("theatre");
    }
    let only = sitting.only(visit)?;
    let names = sitting.end(only).beside("theatre")?.names;
    let said = Said::new(format!("The campaign in {names} has ended"))
        .with(["The diary now shows its orders, its exact figures and the true map.".into()]);
    said.then("/papers")
}
