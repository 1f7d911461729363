//! The map editor. The browser changes the draft; the desk keeps it, draws it, checks it and makes a scenario of it.

mod army;
mod draft;
mod opening;
mod pictures;
mod running;

use std::{collections::BTreeMap, sync::Arc};

use serde_json::{Value, json};

use self::{army::Army, draft::Draft, pictures::Pictures};
use super::{Answer, map::Board, start};
use crate::{
    desk::{
        draft::{self as unsaved, Fact},
        refusal::{self, Beside, Refusal},
        reply::Reply,
        visit::Visit,
    },
    fault::Fault,
    files::{Source, archive, limits},
    ground::{Map, Overprint, Terrain},
    names,
    reports::map::Picture,
};

fn kept(visit: &Visit) -> unsaved::Draft {
    unsaved::Draft::at_home(
        visit,
        "editor",
        vec![Fact::of_a_script("draft", "The scenario"), Fact::new("folder", "", "")],
    )
}

pub fn show(visit: &Visit) -> Answer {
    if visit.get("theatre").is_some() {
        return running::show(visit);
    }
    visit.page("editor.html", content(visit, &kept(visit)))
}

fn content(visit: &Visit, kept: &unsaved::Draft) -> Value {
    json!({
        "drafts": { "editor": kept.shown(visit) },
        "running": null,
        "terrains": Terrain::standard(),
        "widest": limits::MAP_SIDE,
        "maps": maps_at_hand(visit).into_keys().collect::<Vec<_>>(),
        "armies": armies_at_hand().into_keys().collect::<Vec<_>>(),
    })
}

/// Those that ship and those of the open campaign, by name.
fn maps_at_hand(visit: &Visit) -> BTreeMap<String, Arc<Map>> {
    let shipped = start::BUILT_IN.iter().flat_map(|(_, scenario)| &scenario.theatres);
    let mut maps: BTreeMap<_, _> = shipped.map(|theatre| (theatre.name.clone(), theatre.map.clone())).collect();
    for theatre in visit.read().iter().flat_map(|sitting| &sitting.theatres) {
        maps.insert(format!("{} (this campaign)", theatre.name), theatre.map.clone());
    }
    maps
}

/// The orders of battle that ship, by name, each on its usual side.
fn armies_at_hand() -> BTreeMap<String, Army> {
    let mut armies = BTreeMap::new();
    for (_, scenario) in start::BUILT_IN.iter() {
        let side_of = |name: &str| {
            scenario.theatres.iter().find_map(|theatre| {
                Some(theatre.side_name(theatre.armies.iter().find(|army| army.name == name)?.side).to_owned())
            })
        };
        for (path, bytes) in scenario.files.iter().filter(|(path, _)| path.starts_with(army::ORDERS_OF_BATTLE)) {
            for mut army in Army::read(&Source::new(path, bytes.as_slice())).unwrap_or_default().0 {
                army.side = side_of(&army.name).unwrap_or_default();
                armies.insert(army.name.clone(), army);
            }
        }
    }
    armies
}

fn not_at_hand() -> Fault {
    Fault::new("that is not at hand", "Choose from the list, or choose a file.")
}

pub fn ground(visit: &Visit) -> Answer {
    let (files, pictures) = (visit.files("file"), Pictures::of(visit));
    if !files.is_empty() {
        return Reply::json(&opening::open(files, &pictures, visit.get("theatre").is_some())?);
    }
    let map = maps_at_hand(visit).remove(visit.text("key")).ok_or_else(not_at_hand)?;
    let picture = visit.read().ok().and_then(|sitting| running::picture_in(&sitting, &map));
    Reply::json(&json!({ "ground": opening::ground(&map, picture, &pictures)? }))
}

/// The draft's picture as it was given, to fit the grid to.
pub fn original(visit: &Visit) -> Answer {
    let picture = Pictures::of(visit).open(visit.name()).map_err(Refusal::missing)?;
    Reply::file(picture.name, picture.bytes)
}

pub fn army(visit: &Visit) -> Answer {
    let (armies, notes) = match visit.files("file").first() {
        Some(file) => Army::read(file)?,
        None => (vec![armies_at_hand().remove(visit.text("key")).ok_or_else(not_at_hand)?], Vec::new()),
    };
    Reply::json(&json!({ "armies": armies, "notes": notes.iter().map(refusal::sentence).collect::<Vec<_>>() }))
}

/// The ground with all that has been drawn, and what keeps the draft from being a scenario.
pub fn picture(visit: &Visit) -> Answer {
    let draft = Draft::read(visit.text("draft"))?;
    let mut map = draft.map()?;
    if let Some(picture) = &mut map.picture {
        picture.overprint = Overprint { terrain: true, roads: true, towns: true, ..picture.overprint };
    }
    let (scan, map) = (Pictures::of(visit).scan(&map)?, Arc::new(map));
    let (picture, faults) = if visit.get("theatre").is_some() {
        running::preview(visit, &draft)?
    } else {
        let faults = draft.scenario(None).err().unwrap_or_default();
        let picture = Picture::new(draft.name.clone(), draft.start.clone(), Arc::clone(&map), draft.sides());
        (picture, faults.0.iter().map(refusal::sentence).collect())
    };
    let picture = Picture { map, scan, ..picture };
    let army = |army: &Army| match army.in_words() {
        Ok(sum) => json!({ "sum": sum, "faults": [] }),
        Err(faults) => json!({ "sum": "", "faults": faults.0.iter().map(refusal::sentence).collect::<Vec<_>>() }),
    };
    let armies: Vec<_> = draft.armies.iter().map(army).collect();
    Reply::json(
        &json!({ "armies": armies, "svg": picture.fine_svg(), "layout": Board::of(&picture, String::new()), "faults": faults }),
    )
}

pub fn act(visit: &Visit) -> Answer {
    let pictures = Pictures::of(visit);
    if visit.action() == "discard" {
        return unsaved::discard(visit).inspect(|_| pictures.clear());
    }
    let draft = Draft::read(visit.text("draft"))?;
    let (name, picture) = (names::slug(&draft.name), pictures.under(&draft.map()?).beside("draft")?);
    let scenario = || draft.scenario(picture.as_ref()).beside("draft");
    match visit.action() {
        "rule" => running::rule(visit, &draft),
        "start" => start::begin(visit, scenario()?).inspect(|_| {
            if !kept(visit).spend(visit) {
                pictures.clear();
            }
        }),
        "map" => {
            let map = (format!("{name}.yaml"), draft.map_file(picture.is_some()).beside("draft")?.bytes);
            match picture {
                Some(it) => Reply::download(format!("{name}-map.zip"), archive::pack(&[map, (it.name, it.bytes)])?),
                None => Reply::download(map.0, map.1),
            }
        }
        "scenario" => Reply::download(format!("{name}.zip"), archive::pack(&scenario()?.files)?),
        _ => Err(Refusal::unknown_action()),
    }
}
