//! Rulings on an encounter that has no result yet.
//!
//! Its odds and arrivals are drawn again. Who stands, and whether it is for the chart or the table, change only by the
//! umpire's own word, so that he can make several rulings before night falls.

use super::{Told, troops};
use crate::{
    engine::{Decision, Dice, Draft, Encounter, Event, Kind, Table, Theatre, decision, occupancy::Occupancy},
    fault::{Fault, Remedy, Result, refuse},
    forces::{CorpsId, Unit},
    ground::Square,
    rules::ChosenGame,
    words,
};

fn open_encounter(theatre: &Theatre, point: Square) -> Result<Encounter, Fault> {
    let open =
        |encounter: &&Encounter| encounter.point == point && encounter.outcome.is_none() && !theatre.today.night_fell;
    theatre.today.encounters.iter().find(open).cloned().ok_or_else(|| over(theatre, point))
}

fn over(theatre: &Theatre, point: Square) -> Fault {
    let cure = "Take its result back first. The dice will fall the same.";
    Fault::new(format!("{} is settled", theatre.battle_id_on(theatre.day, point)), cure).with(Remedy::Undo)
}

/// The encounter that the corps is still in, if night has not fallen. Refused if that one has its result.
pub(super) fn open_encounter_of(theatre: &Theatre, corps: CorpsId) -> Result<Option<Encounter>, Fault> {
    let encounter = theatre.today.encounter_of(corps).filter(|_| !theatre.today.night_fell);
    encounter.map(|encounter| open_encounter(theatre, encounter.point)).transpose()
}

/// Records the encounter again, with its members as `change` leaves them and as they now stand.
pub(super) fn redraw(draft: &mut Draft, old: Encounter, change: impl FnOnce(&mut Vec<CorpsId>)) {
    let mut members =
        old.corps.iter().map(|entry| entry.corps).filter(|&corps| draft[corps].square.is_some()).collect();
    change(&mut members);
    let Encounter { mut corps, odds, .. } =
        decision::judge(draft, &Occupancy::of(draft), old.point, old.hour, (old.table, draft.tabletop(&old)), members);
    for entry in &mut corps {
        entry.decision = old
            .entry(entry.corps)
            .map_or(Decision::Ruled { stands: old.stands[entry.side.index()] }, |old| old.decision);
    }
    draft.record(Event::Redrawn { point: old.point, encounter: Some(Box::new(Encounter { corps, odds, ..old })) });
}

pub(super) fn can_spare(theatre: &Theatre, encounter: &Encounter, corps: CorpsId) -> Result<(), Fault> {
    let has_others = encounter.of_side(theatre[corps].side).count() > 1;
    if has_others { Ok(()) } else { Err(last_of_its_side(theatre, encounter, corps)) }
}

pub(super) fn last_of_its_side(theatre: &Theatre, encounter: &Encounter, corps: CorpsId) -> Fault {
    let cause = format!(
        "{} is the last {corps} of its side in {}",
        theatre[corps].name,
        theatre.battle_id(encounter),
        corps = theatre.words().corps
    );
    Fault::new(cause, "Add another first, merge the battles, or rule that it withdraws.")
}

/// Everyone in the encounter hears of it.
fn told(theatre: &Theatre, point: Square, what: String) -> Told {
    let entries = theatre
        .today
        .encounters
        .iter()
        .filter(|encounter| encounter.point == point)
        .flat_map(|encounter| &encounter.corps);
    Told::of(theatre, entries.map(|entry| entry.corps).map(Unit::Corps), what)
}

fn replace(draft: &mut Draft, encounter: Encounter, what: String) -> Told {
    let point = encounter.point;
    redraw(draft, encounter, |_| {});
    told(draft, point, what)
}

pub(super) fn stand(draft: &mut Draft, mut encounter: Encounter, corps: CorpsId, stands: bool) {
    encounter.overrule(corps, stands, &draft.rules);
    redraw(draft, encounter, |_| {});
}

pub(super) fn send(draft: &mut Draft, point: Square, to: Kind) -> Result<Told> {
    let battle = open_encounter(draft, point)?;
    if !battle.is_battle() {
        return refuse(
            format!("{} is a withdrawal", draft.battle_id(&battle)),
            "Rule first that the side which withdraws stands.",
        );
    }
    let what = format!("The battle at {} goes to the {}.", draft.map.place(point), to.name());
    Ok(replace(draft, Encounter { kind: to, ..battle }, what))
}

/// Rule 10.4. All is checked before anything is recorded, since a refusal leaves the theatre as it was.
pub(super) fn to_the_table(draft: &mut Draft, point: Square, mut with: Vec<CorpsId>) -> Result<Told> {
    with.sort_unstable();
    with.dedup();
    let act = |draft: &mut Draft| {
        let sent = send(draft, point, Kind::Table)?;
        with.iter().try_for_each(|&corps| join(draft, point, corps).map(drop)).map(|()| sent.what)
    };
    act(&mut Draft::new(&mut Theatre::clone(draft), Dice::Hidden))?;
    let mut what = act(draft)?;
    if !with.is_empty() {
        let names = words::list(with.iter().map(|&corps| &draft[corps].name));
        what += &format!(" {names} {} it.", if with.len() == 1 { "joins" } else { "join" });
    }
    Ok(told(draft, point, what))
}

pub(super) fn name_game(draft: &mut Draft, point: Square, game: ChosenGame) -> Result<Told> {
    let rules = match &game {
        _ if game.is(ChosenGame::NONE) => "a plain roster in men".into(),
        ChosenGame::Named(name) => format!("the {name} rules"),
        ChosenGame::Written { name, .. } => name.clone(),
    };
    let what = format!("The battle at {} is fought with {rules}.", draft.map.place(point));
    Ok(replace(draft, Encounter { game: Some(game), ..open_encounter(draft, point)? }, what))
}

pub(super) fn move_table(draft: &mut Draft, point: Square, centre: Square, turned: bool) -> Result<Told> {
    let battle = open_encounter(draft, point)?;
    let Table { columns, rows, .. } = battle.table;
    let shape @ [columns, rows] = if turned { [rows, columns] } else { [columns, rows] };
    if columns > draft.map.columns() || rows > draft.map.rows() {
        return refuse("the map has no room for the table the other way", "Leave it as it lies.");
    }
    let table = Table::around(&draft.map, centre, shape);
    if !battle.corps.iter().any(|entry| table.contains(entry.square)) {
        return refuse(
            format!(
                "a table from {table} would have none of this battle's {corps_plural} on it",
                corps_plural = draft.words().corps.many
            ),
            "Name a centre nearer to them.",
        );
    }
    let what = format!("The table for the battle at {} runs from {table}.", draft.map.place(point));
    Ok(replace(draft, Encounter { table, ..battle }, what))
}

pub(super) fn join(draft: &mut Draft, point: Square, corps: CorpsId) -> Result<Told> {
    let battle = open_encounter(draft, point)?;
    troops::on_the_map(draft, Unit::Corps(corps))?;
    if battle.entry(corps).is_some() {
        return draft.refuse(format!("{} is in this battle already", draft[corps].name), "Name another {corps}.");
    }
    if let Some(other) = open_encounter_of(draft, corps)? {
        can_spare(draft, &other, corps)?;
        redraw(draft, other, |members| members.retain(|&member| member != corps));
    }
    redraw(draft, battle, |members| members.push(corps));
    Ok(told(draft, point, format!("{} joins the battle at {}.", draft[corps].name, draft.map.place(point))))
}

pub(super) fn leave(draft: &mut Draft, point: Square, corps: CorpsId) -> Result<Told> {
    let battle = open_encounter(draft, point)?;
    if battle.entry(corps).is_none() {
        return refuse(format!("{} is not in this battle", draft[corps].name), "Name one that is.");
    }
    can_spare(draft, &battle, corps)?;
    redraw(draft, battle, |members| members.retain(|&member| member != corps));
    // The enemy has not met it after all, so he is not told its name.
    Ok(Told::of(
        draft,
        [Unit::Corps(corps)],
        format!("{} takes no part in the battle at {}.", draft[corps].name, draft.map.place(point)),
    ))
}

pub(super) fn merge(draft: &mut Draft, point: Square, other: Square) -> Result<Told> {
    let (mut battle, absorbed) = (open_encounter(draft, point)?, open_encounter(draft, other)?);
    if point == other {
        return refuse("a battle cannot be merged with itself", "Name two battles.");
    }
    battle.stands = [0, 1].map(|side| battle.stands[side] || absorbed.stands[side]);
    if !battle.is_battle() && battle.stands == [true, true] {
        battle.kind = if absorbed.is_battle() { absorbed.kind } else { Kind::Table };
    }
    battle.corps.extend(absorbed.corps);
    draft.record(Event::Redrawn { point: other, encounter: None });
    let what = format!("The battles at {} and {} are fought as one.", draft.map.place(point), draft.map.place(other));
    Ok(replace(draft, battle, what))
}
