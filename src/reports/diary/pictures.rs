//! The public maps: a theatre on each day, and each battlefield from close by.

use std::collections::BTreeSet;

use super::{
    file_names,
    post::Block,
    prose::{self, Told},
    site::Site,
};
use crate::{
    campaign::Campaign,
    engine::{Table, Theatre},
    fault::{Fault, Result},
    reports::{
        map::{BattleMark, CloseUp, Counter, Picture},
        paper,
    },
    view::{
        public::{PublicBattle, PublicTheatre, PublicView},
        umpire::UmpireView,
    },
};

/// How long the map goes on showing where a corps last fought.
const FADES_IN_DAYS: u32 = 14;

/// A theatre as the diary shows it on one day, or on its latest.
pub fn picture(campaign: &Campaign, index: usize, day: Option<u32>) -> Result<Picture> {
    let view = match PublicView::recent(&campaign.state).filter(|_| day.is_none()) {
        Some(view) => view,
        None => PublicView::over(&campaign.state, &campaign.history()?),
    };
    let theatre = &view.theatres[index];
    let day = day.unwrap_or(theatre.latest());
    if !(theatre.eve()..=theatre.latest()).contains(&day) {
        let cure = format!("The diary of {} has reached day {}.", theatre.name, theatre.latest());
        return Err(Fault::new(format!("day {day} is not public"), cure).into());
    }
    Ok(if theatre.opened { true_day(theatre, &*campaign.theatre_on(index, day)?) } else { public_day(theatre, day) })
}

pub fn day_prefix(theatre: &PublicTheatre) -> String {
    format!("maps/{}-", theatre.slug)
}

pub fn day_stem(theatre: &PublicTheatre, day: u32) -> String {
    format!("{}{day:03}", day_prefix(theatre))
}

pub fn battle_stem(battle: &PublicBattle) -> String {
    format!("maps/battle-{}", battle.id)
}

/// The day's map as a PNG, if its post for a blog shows it. The first and last do, and those that have a battle to show.
fn posted(theatre: &PublicTheatre, day: u32) -> Option<String> {
    let is_an_end = day == *theatre.days.start() || theatre.opened && day == theatre.latest();
    let name = || format!("maps/{}{}-{day:03}.png", file_names::number_of(theatre), theatre.slug);
    (is_an_end || !theatre.battles_on(day).is_empty()).then(name)
}

/// Whether a day without a battle still shows where some corps fought.
pub fn has_counters(theatre: &PublicTheatre, day: u32) -> bool {
    !last_fought(theatre, day).is_empty()
}

/// A day's map in a post.
pub fn day_block(theatre: &PublicTheatre, day: u32, caption: String) -> Block {
    Block::map(&day_stem(theatre, day), posted(theatre, day), caption)
}

pub fn write_day(site: &Site, theatre: &PublicTheatre, day: u32, redraw: bool) {
    write(site, &day_stem(theatre, day), posted(theatre, day), redraw, None, || public_day(theatre, day));
}

pub fn write_true_day(site: &Site, theatre: &PublicTheatre, truth: &Theatre, redraw: bool) {
    write(site, &day_stem(theatre, truth.day), posted(theatre, truth.day), redraw, None, || true_day(theatre, truth));
}

pub fn write_battle(site: &Site, theatre: &PublicTheatre, battle: &PublicBattle, redraw: bool) {
    let stem = battle_stem(battle);
    write(site, &stem, Some(format!("{stem}.png")), redraw, Some(battle.table), || Picture {
        counters: counters(battle).collect(),
        battles: vec![mark(theatre, battle)],
        ..ground(theatre, battle.day)
    });
}

/// With a `field`, it is that part of the picture from close by.
///
/// Painting the PNG is the slow part, and the SVG on the disk tells whether it is needed.
/// So the SVG goes last: after a crash it never vouches for an older PNG.
pub fn write(
    site: &Site,
    stem: &str,
    png: Option<String>,
    redraw: bool,
    field: Option<Table>,
    draw: impl FnOnce() -> Picture,
) {
    let svg_name = format!("{stem}.svg");
    let (has_svg, lacks_png) = (site.keep(&svg_name), png.as_ref().is_some_and(|png| !site.keep(png)));
    if has_svg && !lacks_png && !redraw {
        return;
    }
    let picture = draw().in_campaign(site.campaign);
    let close_up = field.map(|table| CloseUp::of(&picture, table));
    let svg = close_up.as_ref().map_or_else(|| picture.svg(), |close_up| close_up.svg.clone());
    let paint = || close_up.as_ref().map_or_else(|| picture.png_in(site.campaign), CloseUp::png);
    let stale = png.filter(|_| lacks_png || !paper::holds(&site.path(&svg_name), svg.as_bytes()));
    if stale.is_none_or(|png| site.write(&png, Ok(paint()))) {
        site.write(&svg_name, Ok(svg));
    }
}

fn ground(theatre: &PublicTheatre, day: u32) -> Picture {
    let date =
        Picture::dateline((day != theatre.eve()).then_some(day), theatre.date_of(day.max(*theatre.days.start())));
    Picture::new(theatre.name.clone(), date, theatre.map_on(day).clone(), theatre.sides.clone())
        .in_period(&theatre.period)
}

fn public_day(theatre: &PublicTheatre, day: u32) -> Picture {
    let today = theatre.battles_on(day);
    Picture {
        counters: today.iter().flat_map(counters).chain(last_fought(theatre, day)).collect(),
        battles: today.iter().map(|battle| mark(theatre, battle)).collect(),
        ..ground(theatre, day)
    }
}

fn true_day(theatre: &PublicTheatre, truth: &Theatre) -> Picture {
    let Picture { counters, arrows, marks, .. } = Picture::umpires(&UmpireView::of(truth));
    let battles = theatre.battles_on(truth.day).iter().map(|battle| mark(theatre, battle)).collect();
    Picture { counters, arrows, marks, battles, ..ground(theatre, truth.day) }
}

/// Their figures stay rough when the theatre ends, so that no battlefield need be painted again.
fn counters(battle: &PublicBattle) -> impl Iterator<Item = Counter> {
    battle.places().map(|(side, place)| Counter::corps(place.square, side, &place.corps, prose::bare(place.men)))
}

/// Each corps, faded and dated, where it fought last, unless others have fought there since.
fn last_fought(theatre: &PublicTheatre, day: u32) -> Vec<Counter> {
    let (mut shown, mut taken, mut counters) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for battle in theatre.battles_in(day.saturating_sub(FADES_IN_DAYS)..=day).iter().rev() {
        for (side, place) in battle.places() {
            let is_latest = shown.insert((&place.army, &place.corps));
            if is_latest && battle.day < day && place.survived && !taken.contains(&place.square) {
                let sighting = Counter::sighting(place.square, side, theatre.date_of(battle.day), true);
                counters.push(Counter { name: place.corps.clone(), ..sighting });
            }
        }
        taken.extend(battle.places().map(|(_, place)| place.square));
    }
    counters
}

pub fn mark(theatre: &PublicTheatre, battle: &PublicBattle) -> BattleMark {
    BattleMark { table: battle.table, point: battle.point, label: Told(theatre, battle).name() }
}
