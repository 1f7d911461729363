//! Who plays each army, and the umpire's notes to them.

mod links;

use serde_json::json;

use super::Answer;
use crate::{
    campaign::ArmyAt,
    desk::{
        draft::{Draft, Fact},
        refusal::{Beside, Refusal},
        reply::Said,
        sitting::Sitting,
        visit::Visit,
    },
    fault::Fault,
    files::typed,
    forces::Player,
    words,
};

fn players_draft(sitting: &Sitting) -> Draft {
    let facts = |(place, army): (usize, ArmyAt)| {
        let (whose, player) = (sitting.army_name(army), sitting.player(army));
        let by = if player.is_some_and(Player::is_program) { Player::PROGRAM } else { "person" };
        let person = player.filter(|player| !player.is_program());
        let (name, email) = person.map(|it| (it.name.clone(), it.email.clone())).unwrap_or_default();
        [
            Fact::new(format!("by-{place}"), format!("{whose}, commanded by"), by),
            Fact::new(format!("name-{place}"), format!("{whose}, name"), name.unwrap_or_default()),
            Fact::new(format!("email-{place}"), format!("{whose}, e-mail"), email.unwrap_or_default()),
        ]
    };
    Draft::of(sitting, "players", sitting.armies().enumerate().flat_map(facts).collect()).offered(true)
}

fn note_draft(sitting: &Sitting) -> Draft {
    let first = sitting.armies().next().map(|army| sitting.army_name(army).to_string()).unwrap_or_default();
    let facts = [("army", "", first.as_str()), ("note", "The note", ""), ("today", "", "")];
    Draft::of(sitting, "note", facts.map(|(field, label, value)| Fact::new(field, label, value)).into())
}

pub fn show(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let linked = sitting.linked();
    let seat = |(index, id): ArmyAt| {
        let theatre = &sitting.theatres[index];
        json!({
            "theatre": theatre.name,
            "army": theatre[id].name,
            "side": theatre.livery(theatre[id].side).marker(),
            "is_a_person": theatre[id].player.as_ref().is_some_and(|player| !player.is_program()),
            "has_link": linked.contains(&(index, id)),
        })
    };
    let drafts = json!({ "players": players_draft(&sitting).shown(visit), "note": note_draft(&sitting).shown(visit) });
    let seats: Vec<_> = sitting.armies().map(seat).collect();
    sitting.page("players.html", json!({ "seats": seats, "drafts": drafts, "lobby": links::shown(visit, &sitting) }))
}

pub fn act(visit: &Visit) -> Answer {
    match visit.action() {
        "players" => seat(visit),
        "note" => note(visit),
        "open" => links::open(visit),
        "close" => links::close(visit),
        "link" => links::make(visit),
        _ => Err(Refusal::unknown_action()),
    }
}

/// Every address is checked before any player is changed.
fn seat(visit: &Visit) -> Answer {
    let mut sitting = visit.change()?;
    let mut changes = Vec::new();
    for (place, army) in sitting.armies().enumerate() {
        let [by, name, email] = ["by", "name", "email"].map(|field| format!("{field}-{place}"));
        let address = |text| {
            typed::email(text).ok_or_else(|| {
                Fault::new(
                    format!("{} is not one e-mail address", typed::excerpt(text)),
                    "Write it as player@example.org.",
                )
            })
        };
        let is_programs =
            [&by, &name].iter().any(|field| visit.text(field).trim().eq_ignore_ascii_case(Player::PROGRAM));
        let wanted = match is_programs {
            true => (Some(Player::PROGRAM.into()), None),
            false => {
                (visit.get(&name).map(typed::one_line), visit.get(&email).map(address).transpose().beside(&email)?)
            }
        };
        if wanted != sitting.player(army).map_or((None, None), |player| (player.name.clone(), player.email.clone())) {
            changes.push((army, wanted.0.unwrap_or_default(), wanted.1.unwrap_or_default()));
        }
    }
    if visit.get("both_sides").is_none() {
        let wanted: Vec<_> = changes.iter().map(|(army, _, email)| (*army, email.as_str())).collect();
        sitting.check_sides(&wanted)?;
    }
    let mut said = Said::new(format!("{} changed", words::count(changes.len(), "player", "players")));
    let linked = sitting.linked();
    for (changed, &(army, ..)) in sitting.set_players(&changes).into_iter().zip(&changes) {
        let now = match sitting.player(army) {
            None => "has no player, and no day waits for it",
            Some(player) if player.is_program() => "is commanded by the program, and gets no mail",
            Some(_) => "has a player, and each day waits for his letter",
        };
        match changed {
            Ok(()) => {
                let link = if linked.contains(&army) { " Its link has ended." } else { "" };
                said.lines.push(format!("{} {now}.{link}", sitting.army_name(army)));
            }
            Err(faults) => {
                said.warnings.push(format!("{} is as it was: {}", sitting.army_name(army), Refusal::from(faults)))
            }
        }
    }
    if said.warnings.is_empty() {
        players_draft(&sitting).spend(visit);
    }
    said.then("/players")
}

fn note(visit: &Visit) -> Answer {
    let mut sitting = visit.change()?;
    let army = sitting.find_army(visit.text("army")).beside("army")?;
    let day = sitting.note(army, visit.need("note")?, visit.get("today").is_some()).beside("note")?;
    let date = words::date(sitting.theatres[army.0].date_of(day));
    let said = Said::new(format!("The note goes in the report of {} for {date}", sitting.army_name(army)));
    note_draft(&sitting).spend(visit);
    said.then("/players")
}
