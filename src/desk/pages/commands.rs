//! The chain of command: who has which corps, and the forms that change it (rule 21.7).

use serde_json::{Value, json};

use super::{Answer, Link, rulings::unchosen};
use crate::{
    desk::{
        draft::{Draft, Fact},
        refusal::{Beside, Refusal},
        reply::{Reply, Said},
        sitting::Sitting,
        visit::Visit,
    },
    engine::{Ruling, Theatre, ruling::Appointment},
    forces::{ArmyId, CorpsId},
};

/// In place of a seat, for the command that the form is to make.
const NEW: &str = "new";

/// Those that can change hands.
fn whole_corps(theatre: &Theatre, army: ArmyId) -> impl Iterator<Item = CorpsId> {
    theatre.all_corps_of(army).filter(|&id| !theatre[id].is_detachment && !theatre[id].is_gone())
}

fn draft_of(sitting: &Sitting, (index, army): (usize, ArmyId)) -> Draft {
    let theatre = &sitting.theatres[index];
    let holders = whole_corps(theatre, army)
        .map(|id| Fact::new(format!("holder-{}", id.0), &theatre[id].name, theatre[id].army.0));
    let generals = theatre.commands_of(army).map(|seat| {
        let name = theatre[seat].commander.name.clone().unwrap_or_default();
        Fact::new(format!("general-{}", seat.0), format!("{}, its general", theatre[seat].name), name)
    });
    let typed = [("name", "The new command"), ("general", "Its general"), ("why", "Your reason")];
    let facts = holders.chain(generals).chain(typed.map(|(field, label)| Fact::new(field, label, "")));
    Draft::of(sitting, &format!("commands of {} in {index}", army.0), facts.collect())
}

fn chosen(sitting: &Sitting, visit: &Visit) -> Result<(usize, ArmyId), Refusal> {
    sitting.may_see_all()?;
    let named =
        sitting.named_army(Some(visit.asked("army")).filter(|name| !name.is_empty())).map_err(Refusal::missing)?;
    Ok(named.map_or((0, ArmyId(0)), |(index, seat)| (index, sitting.theatres[index].host(seat))))
}

fn address(name: &str) -> String {
    format!("/commands?army={}", crate::desk::web::encode(name))
}

pub fn show(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let at @ (index, army) = chosen(&sitting, visit)?;
    let theatre = &sitting.theatres[index];
    let armies = sitting.armies().filter(|&(index, seat)| sitting.theatres[index][seat].chief.is_none());
    let link = |other| Link::new(sitting.army_name(other), address(sitting.army_name(other)), other == at);
    let seat = |id: ArmyId| {
        let player = theatre[id].player.as_ref().and_then(|player| player.name.as_ref().or(player.email.as_ref()));
        let corps: Vec<_> =
            whole_corps(theatre, army).filter(|&it| theatre[it].army == id).map(|it| &theatre[it].name).collect();
        json!({ "key": id.0.to_string(), "name": theatre[id].name, "general": theatre[id].commander.name,
            "player": player, "at": theatre.map.place(theatre[id].headquarters), "corps": corps })
    };
    let corps = |id: CorpsId| json!({ "key": id.0, "name": theatre[id].name, "general": theatre[id].commander.name });
    let content = json!({
        "armies": armies.map(link).collect::<Vec<_>>(),
        "seats": std::iter::once(army).chain(theatre.commands_of(army)).map(seat).collect::<Vec<Value>>(),
        "corps": whole_corps(theatre, army).map(corps).collect::<Vec<_>>(),
        "drafts": { "commands": draft_of(&sitting, at).shown(visit) },
    });
    sitting.page("commands.html", content)
}

pub fn act(visit: &Visit) -> Answer {
    let mut sitting = visit.change()?;
    let at @ (index, army) = chosen(&sitting, visit)?;
    let (theatre, why) = (sitting.theatres[index].clone(), visit.need("why")?);
    let given_to = |key: &str| {
        let is_its = |id: &CorpsId| visit.text(&format!("holder-{}", id.0)) == key;
        whole_corps(&theatre, army).filter(is_its).filter(|&id| theatre[id].army.0.to_string() != key).collect()
    };
    let general = |field: &str, seat| Appointment::general(&theatre, seat, visit.get(field)).beside(field);
    let mut changes = Vec::new();
    if let Some(key) = visit.action().strip_prefix("dissolve-") {
        let seat = theatre.commands_of(army).find(|seat| seat.0.to_string() == key).ok_or_else(|| unchosen("why"))?;
        changes.push(Appointment { dissolves: true, ..Appointment::of(seat) });
    } else {
        for seat in [army].into_iter().chain(theatre.commands_of(army)) {
            let commander =
                general(&format!("general-{}", seat.0), Some(seat))?.filter(|it| *it != theatre[seat].commander);
            let change = Appointment { corps: given_to(&seat.0.to_string()), commander, ..Appointment::of(seat) };
            changes.extend((change != Appointment::of(seat)).then_some(change));
        }
    }
    let new = Appointment { corps: given_to(NEW), commander: general("general", None)?, ..Appointment::of(army) };
    let is_wanted = visit.action() == "change" && (!new.corps.is_empty() || visit.get("name").is_some());
    let mut said = Said::new(if changes.is_empty() && !is_wanted { "Nothing has changed" } else { "So ruled" });
    if is_wanted {
        said.lines.push(sitting.form_command(index, visit.text("name"), new, why).beside("name")?);
        said.lines.push("Give it a player on the Players page.".into());
    }
    for change in changes {
        let ruled = sitting.rule(vec![(index, Ruling::Command(change))], why).beside("why")?;
        said.lines.extend(ruled.into_iter().map(|ruled| ruled.what));
    }
    draft_of(&sitting, at).spend(visit);
    said.then(address(&theatre[army].name))
}

/// What a new player is given, to print or to send by hand.
pub fn briefing(visit: &Visit) -> Answer {
    let sitting = visit.read()?;
    let army = sitting.find_army(visit.asked("army")).map_err(Refusal::missing)?;
    Reply::file("briefing.txt", sitting.briefing(army)?)
}
