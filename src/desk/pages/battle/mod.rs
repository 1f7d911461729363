//! Battles: the list, one battle's page, and settling it.

mod besides;
pub mod companion;

mod form;
pub mod notes;
pub mod result;

use serde::Serialize;
use serde_json::{Value, json};

use super::{Answer, dateline, evening, no_such_page, one_page, papers, story, today};
use crate::{
    campaign::Photo,
    desk::{
        refusal::{Beside, Refusal},
        reply::{Reply, Said},
        sitting::Sitting,
        visit::Visit,
    },
    engine::{Encounter, Entry, Event, Outcome, Theatre},
    office::{About, Battle},
    reports::diary::{self, Piece},
    tactical::{Game, Ruleset},
    view::telling,
    words,
};

/// An encounter in a line or two.
#[derive(Serialize)]
pub struct Summary {
    pub id: String,
    pub title: String,
    when: String,
    kind: &'static str,
    waiting: bool,
    /// The umpire commands an army that was not there, so he is told only what he must act on.
    veiled: bool,
    who: String,
    outcome: String,
}

impl Summary {
    pub fn of(sitting: &Sitting, index: usize, theatre: &Theatre, encounter: &Encounter) -> Self {
        let teller = sitting.teller(index, theatre).filter(|teller| teller.was_at(encounter));
        Self {
            id: theatre.battle_id(encounter),
            title: title(theatre, encounter),
            when: format!("{} · {}", theatre.name, dateline(theatre)),
            kind: encounter.kind.name(),
            waiting: encounter.is_waiting(),
            veiled: teller.is_none(),
            who: teller.map(|teller| teller.who_met(encounter)).unwrap_or_default(),
            outcome: teller.map(|teller| teller.outcome(encounter)).unwrap_or_default(),
        }
    }

    pub fn found(sitting: &Sitting, battle: &Battle) -> Self {
        Self::of(sitting, battle.index, &battle.theatre, battle.encounter())
    }
}

/// `Battle at Gotha (D3)`.
fn title(theatre: &Theatre, encounter: &Encounter) -> String {
    format!("{} at {}", if encounter.is_battle() { "Battle" } else { "Withdrawal" }, theatre.map.place(encounter.point))
}

fn find<'a>(sitting: &'a Sitting, visit: &Visit) -> Result<Battle<'a>, Refusal> {
    sitting.find_battle(visit.name()).map_err(Refusal::missing)
}

pub fn list(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let mut battles = Vec::new();
    sitting
        .each_encounter(|index, theatre, it| battles.push((theatre.day, Summary::of(&sitting, index, theatre, it))))?;
    battles.sort_by_key(|(day, battle)| std::cmp::Reverse((battle.waiting, *day)));
    let (battles, older) = one_page(visit, battles.into_iter().map(|(_, battle)| battle), "/battles?")?;
    sitting.page("battles.html", json!({ "battles": battles, "older": older }))
}

pub fn show(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let battle = find(&sitting, visit)?;
    let summary = Summary::found(&sitting, &battle);
    let field = (!summary.veiled).then(|| field(&sitting, &battle));
    let papers = papers::of_battle(&sitting, &battle);
    let charted =
        (!summary.veiled).then(|| evening::offer(&sitting, battle.index, &battle.theatre, battle.encounter()));
    let companion = companion::is_offered(&battle.theatre, battle.encounter());
    let tale = battle.encounter().is_battle().then(|| sitting.tale(About::Battle(&summary.id))).transpose()?;
    let instalments = tale.map(|tale| story::listed(&tale, &format!("/battles/{}/story", summary.id)));
    let game = Ruleset::of(battle.theatre.game_of(battle.encounter()))?;
    let checks = game.coded().and_then(Game::example_position).is_some();
    let game = json!({ "name": game.name(), "in_words": game.chosen.in_words(), "is_played": game.is_played(), "is_quick": game.coded().is_none(), "checks": checks });
    sitting.page(
        "battle.html",
        json!({
            "battle": summary, "game": game, "field": field, "papers": papers, "companion": companion,
            "instalments": instalments, "charted": charted,
        }),
    )
}

/// Who was there and what befell them, as far as the umpire may know.
fn field(sitting: &Sitting, battle: &Battle) -> Value {
    let (theatre, encounter) = (&*battle.theatre, battle.encounter());
    let losses = sitting.losses_at(battle).map(|loss| {
        let corps = &theatre[loss.corps];
        json!({
            "corps": corps.name,
            "side": theatre.livery(corps.side).marker(),
            "brigade": corps[loss.brigade].name,
            "lost": telling::strength(loss.lost),
            "state": loss.state.name(),
        })
    });
    json!({
        "theatre": theatre.slug,
        "day": theatre.day,
        "hour": encounter.hour,
        "table": encounter.table.to_string(),
        "odds": sitting.teller(battle.index, theatre).and_then(|teller| teller.odds(encounter)),
        "arrivals": encounter.corps.iter().map(|entry| arrival(sitting, battle, entry)).collect::<Vec<_>>(),
        "afterwards": theatre.today.story.iter().filter_map(|event| afterwards(theatre, encounter, event)).collect::<Vec<_>>(),
        "losses": losses.collect::<Vec<_>>(),
        "story": encounter.outcome.as_ref().map(story_of).unwrap_or_default(),
    })
}

/// With each photograph by its place in the report.
fn story_of(report: &Outcome) -> Vec<Piece> {
    let numbered = |(place, kept): (usize, &String)| Photo { name: kept.clone(), kept: place.to_string() };
    diary::pieces(
        report.story.as_deref().unwrap_or_default(),
        &Vec::from_iter(report.photos.iter().enumerate().map(numbered)),
    )
}

/// Where the night took a corps that was there. An umpire who commands an army has only his own corps' story.
fn afterwards(theatre: &Theatre, encounter: &Encounter, event: &Event) -> Option<String> {
    let (corps, what) = match *event {
        Event::Retreated { corps, to, .. } => (corps, format!("retreated to {}", theatre.map.place(to))),
        Event::EndedOnField { corps, to } => (corps, format!("ended the day at {}", theatre.map.place(to))),
        Event::Surrendered { corps, .. } => (corps, "had no way out, and surrendered".into()),
        Event::CouldNotWithdraw { corps } => (corps, "had no way out, and stayed".into()),
        _ => return None,
    };
    encounter.entry(corps).map(|_| format!("{} {what}.", theatre[corps].name))
}

fn arrival(sitting: &Sitting, battle: &Battle, entry: &Entry) -> Value {
    let (theatre, arrival) = (&battle.theatre, entry.arrival);
    let [strength, orders] = sitting.as_it_came(battle, entry, words::thousands);
    json!({
        "name": theatre[entry.corps].name,
        "side": theatre.livery(entry.side).marker(),
        "strength": strength,
        "orders": orders,
        "comes": match arrival.edge {
            Some(edge) => format!("Move {}, at {} from the {}", arrival.on_move, arrival.square, edge.name()),
            None => format!("Placed in {}", arrival.square),
        },
    })
}

/// The table's squares, and where each corps comes on.
pub fn picture(visit: &Visit) -> Answer {
    Reply::file("table.svg", visit.read()?.table_diagram(visit.name()).map_err(Refusal::missing)?)
}

/// By its place in the battle's report, so that the address names no file.
pub fn photograph(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let battle = find(&sitting, visit)?;
    let number = visit.named.get(1).and_then(|number| number.parse::<usize>().ok());
    let report = battle.encounter().outcome.clone().or_else(|| sitting.undone_result(&battle).ok()?);
    let photo = report.zip(number).and_then(|(report, number)| sitting.photograph(&report, number));
    let bytes = photo.ok_or_else(no_such_page)?.bytes;
    let ending = image::guess_format(&bytes).ok().and_then(|format| format.extensions_str().first());
    Reply::file(format!("photograph.{}", ending.ok_or_else(no_such_page)?), bytes)
}

pub fn settle(visit: &Visit) -> Answer {
    let mut sitting = visit.change()?;
    let before = Summary::found(&sitting, &sitting.find_battle(visit.name())?.waiting()?);
    let index = match visit.action() {
        "roll" => sitting.roll_battle(visit.name(), visit.number("dice")?).beside("dice")?,
        "fight" => sitting.fight_battle(visit.name(), None)?,
        _ => return Err(Refusal::unknown_action()),
    };
    let then = if visit.action() == "fight" && !before.veiled { &visit.path } else { "/" };
    settled(&sitting, index, &before).then(then)
}

/// How a battle ended, as far as the umpire may know it. `before` is the battle as it waited.
fn settled(sitting: &Sitting, index: usize, before: &Summary) -> Said {
    let outcome = sitting.find_battle(&before.id).ok().map(|battle| Summary::found(sitting, &battle).outcome);
    let theatre = &sitting.theatres[index];
    let night = sitting.teller(index, theatre).map(|teller| teller.night()).unwrap_or_default();
    let lines = outcome.into_iter().chain(night).chain([today::standing(theatre)]);
    Said::new(format!("The {} is settled", before.title)).with(lines)
}
