//! The desk's pages, and the address of each.

mod battle;
mod commands;
mod deadlines;
mod editor;
mod evening;
mod fog;
mod game;
mod help;
mod history;
mod mailbox;
mod map;
mod orders;
mod papers;
mod players;
mod referee;
mod rulings;
mod start;
mod story;
mod today;
mod tray;

use std::sync::Arc;

use axum::Router;
use serde::Serialize;

pub use self::help::write_manual;
use super::{
    Desk, draft,
    refusal::Refusal,
    reply::Reply,
    server::{Answer, drafted, form, page, query},
    sitting::Sitting,
    visit::Visit,
    web,
};
use crate::{engine::Theatre, fault::Fault, words};

pub fn routes() -> Router<Arc<Desk>> {
    Router::new()
        .route("/", form(today::show, today::play))
        .route("/to-table", form(today::show, evening::to_the_table))
        .route("/replacements", form(today::show, evening::choose_brigade))
        .route("/start", form(start::show, start::act))
        .route("/start/{scenario}/map.svg", page(start::picture))
        .route("/editor", form(editor::show, editor::act))
        .route("/editor/picture", query(editor::picture))
        .route("/editor/pictures/{name}", page(editor::original))
        .route("/editor/ground", query(editor::ground))
        .route("/editor/army", query(editor::army))
        .route("/orders", drafted(orders::show, orders::take))
        .route("/orders/preview", query(orders::preview))
        .route("/orders/proposal", query(orders::proposal))
        .route("/tray", drafted(tray::show, tray::act))
        .route("/tray/preview", query(tray::preview))
        .route("/map", page(map::show))
        .route("/map.svg", page(map::picture))
        .route("/map.json", page(map::board))
        .route("/battles", page(battle::list))
        .route("/battles/{id}", form(battle::show, battle::settle))
        .route("/battles/{id}/table.svg", page(battle::picture))
        .route("/battles/{id}/photos/{number}", page(battle::photograph))
        .route("/battles/{id}/result", drafted(battle::result::show, battle::result::enter))
        .route("/battles/{id}/companion", form(battle::companion::show, battle::companion::act))
        .route("/battles/{id}/result.html", page(battle::result::offline))
        .route("/battles/{id}/story", drafted(story::show, story::act))
        .route("/battles/{id}/story/edit", query(story::edit))
        .route("/days/{day}/story", drafted(story::show, story::act))
        .route("/days/{day}/story/edit", query(story::edit))
        .route("/photographs/{mark}", page(story::photograph))
        .route("/papers", drafted(papers::show, papers::act))
        .route("/papers/blog", form(papers::blog::show, papers::blog::act))
        .route("/papers/blog/{draft}", page(papers::blog::draft))
        .route("/papers/{*path}", page(papers::file))
        .route("/players", drafted(players::show, players::act))
        .route("/deadlines", form(deadlines::show, deadlines::act))
        .route("/commands", drafted(commands::show, commands::act))
        .route("/commands/briefing", page(commands::briefing))
        .route("/referee", drafted(referee::show, referee::settle))
        .route("/referee/game", drafted(game::show, game::act))
        .route("/referee/game/sample", query(game::sample))
        .route("/rulings", drafted(rulings::show, rulings::rule))
        .route("/history", form(history::show, history::act))
        .route("/help", page(help::first))
        .route("/help/{*page}", page(help::show))
        .route("/recover", form(today::show, history::recover))
        .route("/look", form(today::show, fog::look))
        .route("/unsaved", query(draft::keep))
        .route("/sides.css", page(|visit| Reply::file("sides.css", visit.read()?.markers())))
        .route("/assets/{name}", page(asset))
        .fallback(page(|_| Err(no_such_page())))
}

fn asset(visit: &Visit) -> Answer {
    Reply::file(visit.name(), web::asset(visit.name()).ok_or_else(no_such_page)?)
}

fn no_such_page() -> Refusal {
    Refusal::missing(Fault::new("the desk has no such page", "Check the address."))
}

/// One of a row of links.
#[derive(Serialize)]
struct Link {
    name: String,
    address: String,
    current: bool,
}

impl Link {
    fn new(name: impl Into<String>, address: impl Into<String>, current: bool) -> Self {
        Self { name: name.into(), address: address.into(), current }
    }

    /// To each theatre's own version of a page. `page` ends with `?` or `&`.
    fn theatres(sitting: &Sitting, page: &str, current: Option<usize>) -> Vec<Self> {
        let link = |(index, theatre): (usize, &Theatre)| {
            Self::new(&theatre.name, format!("{page}theatre={}", theatre.slug), current == Some(index))
        };
        sitting.theatres.iter().enumerate().map(link).collect()
    }
}

/// `Day 3, 3 August 1813`.
fn dateline(theatre: &Theatre) -> String {
    if theatre.today.headquarters.is_empty() {
        format!("The eve of day {}, {}", theatre.day + 1, words::date(theatre.date_of(theatre.day + 1)))
    } else {
        format!("Day {}, {}", theatre.day, words::date(theatre.date_of(theatre.day)))
    }
}

/// A long list comes a page at a time. Gives this page, and the address of the next if there is one.
fn one_page<T>(visit: &Visit, all: impl Iterator<Item = T>, page: &str) -> Result<(Vec<T>, Option<String>), Refusal> {
    const LENGTH: usize = 100;
    let skip = visit.number("skip")?.unwrap_or(0_usize);
    let mut rest = all.skip(skip);
    let shown = rest.by_ref().take(LENGTH).collect();
    Ok((shown, rest.next().map(|_| format!("{page}skip={}", skip + LENGTH))))
}
