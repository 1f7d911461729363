//! The editor on the map of a campaign that is under way. What is drawn becomes a ruling (rule 10.5).

use serde_json::json;

use super::{draft::Draft, opening, pictures::Pictures};
use crate::{
    desk::{
        draft::{self as unsaved, Fact},
        pages::{Answer, Link},
        refusal::{self, Beside, Refusal},
        reply::Said,
        sitting::Sitting,
        visit::Visit,
    },
    disk,
    engine::{self, Command, Dice, Event, Ruling},
    files::Source,
    ground::Map,
    reports::map::{Picture, Scan},
    view::umpire::UmpireView,
};

/// Even a refusal could tell an umpire who commands an army where the enemy is.
fn theatre(sitting: &Sitting, visit: &Visit) -> Result<usize, Refusal> {
    sitting.may_see_all()?;
    sitting.theatre(visit)
}

/// One that was drawn over another map is not taken up, since it would put that map back.
fn kept(sitting: &Sitting, index: usize) -> unsaved::Draft {
    let map = disk::mark(json!(sitting.theatres[index].map).to_string().as_bytes());
    let facts = vec![Fact::of_a_script("draft", "The map"), Fact::new("why", "Your reason", "")];
    unsaved::Draft::of(sitting, &format!("map {map} in {index}"), facts)
}

pub fn show(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let index = theatre(&sitting, visit)?;
    let theatre = &sitting.theatres[index];
    let mut content = super::content(visit, &kept(&sitting, index));
    let ground = opening::ground(&theatre.map, picture_in(&sitting, &theatre.map), &Pictures::of(visit))?;
    content["running"] = json!({
        "slug": theatre.slug,
        "theatres": Link::theatres(&sitting, "/editor?", Some(index)),
        "draft": { "name": theatre.name, "start": "", "ground": ground, "armies": [] },
    });
    sitting.page("editor.html", content)
}

pub fn picture_in(sitting: &Sitting, map: &Map) -> Option<Source> {
    let picture = map.picture.as_ref()?;
    Scan::original(sitting.folder(), picture).ok().map(|bytes| Source::new(&picture.file, bytes))
}

/// The troops as they stand, and what the ruling would say or be refused for.
pub fn preview(visit: &Visit, draft: &Draft) -> Result<(Picture, Vec<String>), Refusal> {
    let sitting = visit.read()?;
    let theatre = &sitting.theatres[theatre(&sitting, visit)?];
    let command = Command::Rule { ruling: Ruling::Map(Box::new(draft.map()?)), why: String::new() };
    let told = |event| if let Event::Ruled(ruled) = event { Some(ruled.what) } else { None };
    let lines = match draft.check_the_map().and_then(|()| engine::decide(theatre, command, Dice::Hidden)) {
        Ok(events) => events.into_iter().filter_map(told).collect(),
        Err(faults) => faults.0.iter().map(refusal::sentence).collect(),
    };
    Ok((Picture::umpires(&UmpireView::of(theatre)), lines))
}

pub fn rule(visit: &Visit, draft: &Draft) -> Answer {
    let mut sitting = visit.change()?;
    let (index, map, pictures) = (theatre(&sitting, visit)?, draft.map()?, Pictures::of(visit));
    let (kept, picture, why) = (kept(&sitting, index), pictures.under(&map)?, visit.need("why")?);
    let ruled = sitting.rule_map(index, map, picture, why).beside("draft")?;
    kept.spend(visit);
    pictures.clear();
    Said::new("So ruled").with([ruled.what]).then(format!("/map?theatre={}", sitting.theatres[index].slug))
}
