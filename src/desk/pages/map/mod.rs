//! The map: any day, hour by hour, as the umpire, a commander or the public knows it, and why each corps did as it did.

mod board;
mod public;
mod scene;

pub use board::Board;
pub use scene::{Day, Scene};
use serde_json::{Value, json};

use super::{Answer, Link, battle::Summary, dateline};
use crate::{
    desk::{refusal::Refusal, reply::Reply, sitting::Sitting, visit::Visit},
    engine::Theatre,
    forces::ArmyId,
    office::Holdup,
    view::{commander::CommanderView, holdings::Holdings, ledger, telling::Teller, umpire::UmpireView},
    words,
};

pub fn picture(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let picture = match visit.get("public") {
        Some(_) => public::picture(&sitting, visit)?,
        None => Scene::asked(&sitting, visit)?.picture(visit.number("hour")?),
    };
    Reply::file("map.svg", picture.in_campaign(sitting.folder()).fine_svg())
}

/// Who stands where at an hour, for the list beside the picture.
pub fn board(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let scene = Scene::asked(&sitting, visit)?;
    Reply::json(&json!(visit.number("hour")?.map_or_else(|| scene.board(), |hour| scene.board_at(hour))))
}

pub fn show(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    if visit.get("public").is_some() {
        return public::show(&sitting, visit);
    }
    let scene = Scene::asked(&sitting, visit)?;
    let (theatre, present) = (&*scene.theatre, &sitting.theatres[scene.index]);
    let address = |day| format!("/map?{}", scene.query(scene.army, day));
    let can_play = matches!(sitting.holdup(scene.index), None | Some(Holdup::Letters(_)));
    let later = match scene.day {
        Day::Past(day) => Some(Link::new(format!("Day {} →", day + 1), address(Day::Past(day + 1)), false)),
        Day::Latest if can_play => {
            Some(Link::new(format!("Preview day {} →", present.day + 1), address(Day::Next), false))
        }
        _ => None,
    };
    let has_marched = !theatre.today.headquarters.is_empty();
    let earlier = theatre.day.checked_sub(1).filter(|_| has_marched).map(|day| {
        Link::new(if day == 0 { "← The start".into() } else { format!("← Day {day}") }, address(Day::Past(day)), false)
    });
    let known =
        theatre.today.encounters.iter().filter(|encounter| scene.day != Day::Next && scene.teller().was_at(encounter));
    let content = json!({
        "name": theatre.name,
        "slug": theatre.slug,
        "when": dateline(theatre),
        "theatres": Link::theatres(&sitting, "/map?", Some(scene.index)),
        "views": views(&sitting, scene.index, |army| address_of(&scene, army), Some(scene.army)),
        "days": earlier.into_iter().chain(later).collect::<Vec<_>>(),
        "board": scene.board(),
        "address": address(scene.day),
        "hours": has_marched.then_some(theatre.rules.march.hours),
        "news": news(scene.teller(), theatre),
        "ledger": (scene.day != Day::Next).then(|| holdings(&scene)),
        "battles": known.map(|encounter| Summary::of(&sitting, scene.index, theatre, encounter)).collect::<Vec<_>>(),
        "preview": (scene.day == Day::Next).then(|| preview(&sitting, &scene)),
        "why": visit.get("corps").map(|name| why(&sitting, &scene, name, visit.get("army"))).transpose()?,
    });
    sitting.page("map.html", content)
}

fn address_of(scene: &Scene, army: Option<ArmyId>) -> String {
    format!("/map?{}", scene.query(army, scene.day))
}

/// The eyes that the umpire may look through. `current` is None for the public's.
fn views(
    sitting: &Sitting,
    index: usize,
    address: impl Fn(Option<ArmyId>) -> String,
    current: Option<Option<ArmyId>>,
) -> Vec<Link> {
    let theatre = &sitting.theatres[index];
    let armies = theatre.army_ids().filter(|&army| sitting.knows_all_of((index, army))).map(Some);
    let link = |army: Option<ArmyId>| {
        Link::new(army.map_or("Umpire", |army| &theatre[army].name), address(army), current == Some(army))
    };
    let public = Link::new("Public", format!("/map?theatre={}&public=yes", theatre.slug), current.is_none());
    sitting.own().is_none().then_some(None).into_iter().chain(armies).map(link).chain([public]).collect()
}

pub fn news(teller: Teller, theatre: &Theatre) -> Vec<String> {
    if theatre.today.headquarters.is_empty() {
        return Vec::new();
    }
    [teller.marches(), teller.encounters(), teller.night()].concat()
}

/// Depots, garrisons, towns and the terms of victory, through the scene's eyes.
fn holdings(scene: &Scene) -> Value {
    let theatre = &*scene.theatre;
    let stores = |army: ArmyId| {
        let holdings = Holdings::of(theatre, army);
        let rows = ledger::stores(&holdings, &theatre.map, &theatre.rules);
        let letters: Vec<_> = holdings.letters.iter().map(|letter| [letter.heading(), letter.text.clone()]).collect();
        (!rows.is_empty() || !letters.is_empty())
            .then(|| json!({ "name": theatre[army].name, "side": theatre.livery(theatre[army].side).marker(), "rows": rows, "letters": letters }))
    };
    let armies = theatre.army_ids().filter(|&army| scene.army.is_none_or(|own| own == army));
    let towns = scene.army.map_or_else(|| ledger::true_towns(theatre), |army| CommanderView::of(theatre, army).towns());
    let towns = Vec::from_iter(towns.iter().map(|row| (row, row.is_todays)));
    json!({ "armies": armies.filter_map(stores).collect::<Vec<_>>(), "towns": towns, "terms": ledger::terms_of(theatre) })
}

fn preview(sitting: &Sitting, scene: &Scene) -> Value {
    let theatre = &scene.theatre;
    let hidden =
        theatre.today.hidden_rolls.iter().map(|purpose| words::capital(&purpose.in_preview(&theatre.sides[0])));
    let alone = scene.army.map(|_| "It shows this army’s march as if no other were on the map.".to_owned());
    let missed = scene.teller().games_missed();
    let offer =
        (!missed.is_empty()).then(|| "Once the day is played, Today offers to put that on the table.".to_owned());
    let awaited = sitting.awaited(scene.index);
    json!({
        "notes": alone.into_iter().chain(hidden).chain(missed).chain(offer).collect::<Vec<_>>(),
        "awaited": awaited.silent.iter().map(|&army| &theatre[army].name).collect::<Vec<_>>(),
        "in_tray": awaited.in_tray.iter().map(|&(army, _)| &theatre[army].name).collect::<Vec<_>>(),
        "day": theatre.day,
    })
}

/// One corps or headquarters: how it stands, and its day hour by hour.
fn why(sitting: &Sitting, scene: &Scene, name: &str, army: Option<&str>) -> Result<Value, Refusal> {
    let (theatre, army) = (&*scene.theatre, army.map(|name| sitting.find_army(name)).transpose()?);
    let within = |index, id| {
        index == scene.index && scene.army.is_none_or(|own| own == id) && army.is_none_or(|army| army == (index, id))
    };
    let (_, unit) = sitting.find_unit(name, within).map_err(Refusal::missing)?;
    // It may have joined the campaign after this day.
    if !theatre.units().any(|known| known == unit) && theatre.today.of(unit).is_none() {
        return Ok(Value::Null);
    }
    let (army, corps) = (&theatre[theatre.army_of(unit)], theatre.as_corps(unit));
    let brigades = corps.iter().flat_map(|corps| corps.remaining()).map(|(_, brigade)| {
        json!({ "name": brigade.name, "men": words::thousands(brigade.men), "state": brigade.state.name() })
    });
    Ok(json!({
        "name": theatre.name_of(unit),
        "army": army.name,
        "side": theatre.livery(army.side).marker(),
        "place": theatre.square_of(unit).map(|square| theatre.map.place(square)),
        "order": UmpireView::of(theatre).order(unit).plain(&theatre.map, corps),
        "brigades": brigades.collect::<Vec<_>>(),
        "wear": corps.map(ledger::wear),
        "supply": corps.and_then(|corps| corps.supply(&theatre.rules)).map(ledger::supply),
        "events": scene.teller().day_of(unit),
    }))
}
