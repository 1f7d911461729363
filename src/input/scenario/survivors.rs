//! A new phase, whose armies are the survivors of an old campaign (rule 17.3).

use std::collections::BTreeMap;

use super::{Scenario, export, from_sources, shelf::MAIN_FILE};
use crate::{
    campaign::ArmyAt,
    engine::{Theatre, ruling::Directive},
    fault::{Fault, Result, refuse},
    files::{Source, directory::Directory},
    forces::{ArmyId, Brigade, BrigadeId, BrigadeState, Corps, CorpsId, Order, Side},
    names, words,
};

/// The scenario gives the map and the squares. Each of its corps that the old campaign had too, by its army's name and
/// its own, has the brigades that it ended with, and any new ones. The old detachments and garrisons are back with their corps.
/// Also gives a line for each army, to say who has come over. With a `reader`, only his own army is told of.
pub fn with_survivors(
    mut new: Scenario,
    old: &[Theatre],
    made_good: bool,
    reader: Option<ArmyAt>,
) -> Result<(Scenario, Vec<String>)> {
    if let Some((theatre, battle)) = old.iter().find_map(|theatre| Some((theatre, theatre.waiting().next()?))) {
        let cause =
            format!("the battle {} has no result yet, so its survivors are not known", theatre.battle_id(battle));
        return refuse(cause, "Settle it first.");
    }
    let armies =
        old.iter().flat_map(|theatre| theatre.hosts().map(move |id| (theatre[id].name.as_str(), (theatre, id))));
    let (armies, mut any, mut lines): (Directory<_>, _, _) = (armies.collect(), false, Vec::new());
    for (index, theatre) in new.theatres.iter_mut().enumerate() {
        for army in theatre.hosts().collect::<Vec<_>>() {
            let mut warnings = Vec::new();
            let carried = match armies.get(&theatre[army].name) {
                Some(before) => {
                    any = true;
                    carry_over(theatre, army, before, made_good, &mut warnings)?
                }
                None => Vec::new(),
            };
            if reader.is_none_or(|own| own == (index, army)) {
                lines.push(roll_call(theatre, army, &carried));
                new.warnings.append(&mut warnings);
            }
        }
        theatre.muster_commands();
        let men = Side::BOTH.map(|side| theatre.men_of(side));
        theatre.options.victory.iter_mut().for_each(|victory| victory.starting_men = men);
    }
    if !any {
        let cure = format!("Give an army the name that it had there: {}.", words::choices(armies.names().take(12)));
        return refuse("no army of this scenario was in the old campaign", cure);
    }
    // The survivors are not the troops whom anyone saw.
    new.has_looked = false;
    let text = export(&new)?;
    let pictures: Vec<_> = new.files.into_iter().map(|(path, bytes)| Source::new(path, bytes)).collect();
    Ok((Scenario { warnings: new.warnings, ..from_sources(Source::new(MAIN_FILE, text), &pictures)? }, lines))
}

fn roll_call(theatre: &Theatre, army: ArmyId, carried: &[(CorpsId, usize)]) -> String {
    let survivor = |&(id, veterans): &(CorpsId, usize)| match theatre.reunited(id).brigades[..veterans]
        .iter()
        .map(|it| u64::from(it.men))
        .sum::<u64>()
    {
        0 => format!("{} (destroyed)", theatre[id].name),
        men => format!("{} ({})", theatre[id].name, words::count(men, "man", "men")),
    };
    let old = if carried.is_empty() { "no corps".into() } else { words::list(carried.iter().map(survivor)) };
    let carried: BTreeMap<_, _> = carried.iter().copied().collect();
    let fresh = |id: CorpsId| match carried.get(&id) {
        Some(&veterans) => {
            (veterans..theatre[id].brigades.len()).map(|at| theatre[id].detachment_name(BrigadeId(at))).collect()
        }
        None => vec![theatre[id].name.clone()],
    };
    let fresh = words::list(theatre.all_corps_of(army).filter(|&id| !theatre[id].is_detachment).flat_map(fresh));
    let fresh = if fresh.is_empty() { fresh } else { format!(" New from the scenario: {fresh}.") };
    format!("{} carries over {old}.{fresh}", theatre[army].name)
}

/// Gives the corps that the old campaign had too, each with the number of brigades that it had there.
fn carry_over(
    theatre: &mut Theatre,
    army: ArmyId,
    (old, old_army): (&Theatre, ArmyId),
    made_good: bool,
    warnings: &mut Vec<Fault>,
) -> Result<Vec<(CorpsId, usize)>> {
    let mut carried = Vec::new();
    let listed: Directory<_> = theatre.all_corps_of(army).map(|id| (theatre[id].name.as_str(), id)).collect();
    for before in old.all_corps_of(old_army).filter(|&id| !old[id].is_detachment).map(|id| old.reunited(id)) {
        let Some(id) = listed.get(&before.name) else {
            let cause =
                format!("{} of {} is not in the new scenario, so it is left behind", before.name, old[old_army].name);
            warnings.extend((before.men() > 0).then(|| Fault::new(cause, "List it and deploy it there to keep it.")));
            continue;
        };
        let mut brigades = before.brigades;
        for brigade in brigades.iter_mut().filter(|brigade| !brigade.is_destroyed()) {
            brigade.state = BrigadeState::Formed;
            if made_good {
                (brigade.men, brigade.guns) = (brigade.full, brigade.full_guns);
            }
        }
        let (posted, veterans) = (theatre[id].clone(), brigades.len());
        let is_new = |new: &Brigade| brigades.iter().all(|old| names::key(&old.name) != names::key(&new.name));
        let recruits: Vec<_> = theatre.reunited(id).brigades.into_iter().filter(is_new).collect();
        brigades.extend(recruits);
        theatre[id] =
            Corps::new(posted.name.clone(), posted.army, posted.side, before.commander, brigades, posted.square);
        theatre[id].due = posted.due;
        post_again(theatre, id, &posted, warnings);
        carried.push((id, veterans));
        match (theatre[id].men(), posted.starting_point()) {
            (0, _) => (theatre[id].square, theatre[id].due) = (None, None),
            (_, None) => {
                let cause = format!("{} has survivors, but no square in the new scenario", posted.name);
                return refuse(cause, "Give it some men there, and deploy it.");
            }
            // What else its order names may be other brigades now.
            _ => {
                let Order { verb, via, then, .. } = posted.order;
                theatre[id].order = Order { verb, via, then, ..Order::default() };
            }
        }
    }
    let seats: Vec<_> = theatre.commands_of(army).chain([army]).collect();
    theatre.letters.retain(|letter| !seats.contains(&letter.army));
    let names_a_brigade = |it: &Directive| it.what.brigade().is_some();
    theatre.directives.retain(|it| !names_a_brigade(it) || carried.iter().all(|&(id, _)| id != it.corps));
    Ok(carried)
}

/// The garrisons and detachments that the scenario makes of the corps, as far as their brigades have survived.
fn post_again(theatre: &mut Theatre, id: CorpsId, posted: &Corps, warnings: &mut Vec<Fault>) {
    for &place in &posted.away {
        let survivor = theatre[id].remaining().find(|(_, brigade)| brigade.name == posted[place].name);
        let survivor = survivor.map(|(place, brigade)| (place, brigade.clone()));
        if survivor.is_none() {
            let mut walls = theatre.options.garrisons.iter();
            let post = match walls.find(|(_, it)| it.corps == id && it.brigade.name == posted[place].name) {
                Some((&town, _)) => format!("{} has no garrison", theatre.map.place(town)),
                None => "its detachment is left out".into(),
            };
            let cause = format!("{} of {} is not among the survivors, so {post}", posted[place].name, posted.name);
            warnings.push(Fault::new(cause, "To fill the post, name another brigade in the scenario and start again."));
        }
        survivor.iter().for_each(|&(place, _)| theatre[id].send_away(place));
        let name = posted.detachment_name(place);
        if let Some(detachment) = theatre.corps.iter_mut().find(|corps| corps.army == posted.army && corps.name == name)
        {
            match &survivor {
                Some((_, brigade)) => detachment.brigades[0] = brigade.clone(),
                None => (detachment.square, detachment.brigades[0].men) = (None, 0),
            }
        }
        theatre.options.garrisons.retain(|_, garrison| {
            let is_this = garrison.corps == id && garrison.brigade.name == posted[place].name;
            if let Some(survivor) = survivor.clone().filter(|_| is_this) {
                (garrison.place, garrison.brigade) = survivor;
            }
            !is_this || survivor.is_some()
        });
    }
}
