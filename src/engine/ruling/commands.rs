//! Rule 21.7: the umpire makes, changes and dissolves commands.

use serde::{Deserialize, Serialize};

use super::{Told, troops};
use crate::{
    engine::options::{Carried, Dispatch},
    engine::{Draft, Theatre, chain::ChainEvent},
    fault::{Fault, Result, refuse},
    files::{limits, typed},
    forces::{ArmyId, Commander, CorpsId, Unit},
    ground::Square,
    words,
};

/// What is None stays as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appointment {
    /// A command, which is formed if it is dissolved, or an army.
    pub seat: ArmyId,
    /// Those that it is to have, besides its own.
    pub corps: Vec<CorpsId>,
    pub commander: Option<Commander>,
    pub headquarters: Option<Square>,
    /// Its corps go back to the chief.
    pub dissolves: bool,
}

impl Appointment {
    pub fn of(seat: ArmyId) -> Self {
        Self { seat, corps: Vec::new(), commander: None, headquarters: None, dissolves: false }
    }

    /// A general as the umpire names him. One who leads a corps or a command keeps his quality.
    pub fn general(theatre: &Theatre, seat: Option<ArmyId>, typed: Option<&str>) -> Result<Option<Commander>, Fault> {
        let Some(name) = typed.map(typed::one_line).filter(|name| !name.is_empty()) else { return Ok(None) };
        limits::check_length(&name, limits::NAME_LETTERS, "letters in the name")?;
        let seats = seat.into_iter().chain(theatre.seat_ids()).map(|seat| &theatre[seat].commander);
        let mut known = seats.chain(theatre.corps.iter().map(|corps| &corps.commander));
        let old = known.find(|general| general.name.as_ref() == Some(&name)).cloned();
        Ok(Some(old.unwrap_or(Commander { name: Some(name), ..Commander::default() })))
    }
}

fn check(theatre: &Theatre, appointment: &Appointment) -> Result<(), Fault> {
    let Appointment { seat, ref corps, headquarters, dissolves, .. } = *appointment;
    let (name, host) = (&theatre[seat].name, theatre.host(seat));
    if let Some(battle) = theatre.waiting().next() {
        return theatre.refuse(
            format!("the battle {} waits", theatre.battle_id(battle)),
            "Commands change once night has fallen.",
        );
    }
    if seat == host && (dissolves || headquarters.is_some() || appointment.commander.is_some()) {
        return theatre.refuse(
            format!("{name} is an army, and no command"),
            if dissolves { "Name one of its commands." } else { "Name one of its commands, or a new one." },
        );
    }
    for &id in corps {
        if theatre.host_of(id) != host {
            let cause = format!("{} is not of {}", theatre.title(id, None), theatre[host].name);
            return theatre.refuse(cause, "{A_corps} stays in its own army.");
        }
        if theatre[id].is_detachment {
            return theatre
                .refuse(format!("{} is a detachment", theatre[id].name), "Name its {corps}, and it goes too.");
        }
        if theatre[id].is_gone() && theatre[id].away.is_empty() {
            return theatre.refuse(format!("{} has been destroyed", theatre[id].name), "Leave it out.");
        }
    }
    if theatre[seat].dissolved && corps.is_empty() {
        return theatre.refuse(format!("{name} would have no troops"), "Give it {a_corps}.");
    }
    let place = |square| troops::check_room(theatre, Some(Unit::Headquarters(seat)), theatre[seat].side, square);
    headquarters.map_or(Ok(()), place)
}

pub(super) fn appoint(draft: &mut Draft, appointment: Appointment) -> Result<Told> {
    check(draft, &appointment)?;
    let Appointment { seat, mut corps, commander, headquarters, dissolves } = appointment.clone();
    let (name, host, is_new) = (draft[seat].name.clone(), draft.host(seat), draft[seat].dissolved);
    let to = if dissolves { host } else { seat };
    corps.extend(draft.corps_of(seat).filter(|&id| dissolves && !draft[id].is_detachment));
    corps.sort();
    corps.dedup();
    corps.retain(|&id| !draft.holds(to, Unit::Corps(id)));
    let first = corps.first().filter(|_| is_new).map(|&id| &draft[id]);
    let commander =
        commander.or(first.map(|it| it.commander.clone())).filter(|it| is_new || *it != draft[seat].commander);
    let camp = first.map(|it| it.square.unwrap_or(draft[host].headquarters));
    let headquarters = headquarters.or(camp).filter(|&at| is_new || at != draft[seat].headquarters);
    let mut said = Vec::new();
    if is_new || dissolves {
        said.push(format!("{name} is {} {}.", if is_new { "formed in" } else { "taken back into" }, draft[host].name));
    }
    said.extend(commander.iter().flat_map(|it| &it.name).map(|general| format!("{general} commands {name}.")));
    // Where, the chief learns by its return.
    said.extend(headquarters.filter(|_| !is_new).map(|_| format!("The headquarters of {name} is moved.")));
    let moved = words::list(corps.iter().filter(|&&id| !draft[id].is_gone()).map(|&id| &draft[id].name));
    said.extend((!moved.is_empty()).then(|| format!("{} takes {moved}.", draft[to].name)));
    let has_written = draft.letters.iter().any(|letter| letter.army == seat);
    said.extend((dissolves && has_written).then(|| "What its commander wrote for the days to come is void.".into()));
    let is_bound_for_it =
        |it: &Dispatch| it.arrives > draft.day && matches!(it.carried, Carried::Transfer { to, .. } if to == seat);
    let awaits =
        draft.options.transfers.iter().any(|it| it.to == seat) || draft.options.dispatches.iter().any(is_bound_for_it);
    said.extend((dissolves && awaits).then(|| "Any transfer to it is void.".into()));
    if said.is_empty() && commander.is_none() {
        return refuse(format!("this would leave {name} as it is"), "Name what is to change.");
    }
    said.extend(said.is_empty().then(|| format!("{name} has a new commander.")));
    draft.chain(ChainEvent::Appointed(appointment));
    if commander.is_some() || headquarters.is_some() {
        let commander = commander.unwrap_or_else(|| draft[seat].commander.clone());
        let headquarters = headquarters.unwrap_or(draft[seat].headquarters);
        draft.chain(ChainEvent::Formed { command: seat, commander, headquarters });
    }
    corps.iter().for_each(|&corps| draft.chain(ChainEvent::Passed { corps, to, is_known: true }));
    if dissolves {
        draft.chain(ChainEvent::Dissolved { command: seat });
    }
    troops::look_again(draft);
    let armies = [host].into_iter().chain(draft.commands_of(host)).collect();
    Ok(Told { what: said.join(" "), armies, units: corps.into_iter().map(Unit::Corps).collect() })
}
