//! The day's chief news.

use super::{enemy_beside, is_eve, news, subject};
use crate::{
    ground::Bearing,
    view::{
        commander::{CommanderView, Fortune, OwnCorps, OwnEncounter, Phase},
        telling::{self, men_and_guns},
    },
    words,
};

pub fn of(view: &CommanderView) -> Vec<String> {
    if is_eve(view) {
        let opening = match view.phase {
            Phase::Night if view.chain.chief.is_some() => {
                format!("You take up your command on {}.", words::date(view.tomorrow))
            }
            Phase::Ended => "The campaign has ended before a day was played.".into(),
            _ => format!("The campaign opens on {}.", words::date(view.tomorrow)),
        };
        return vec![opening, news::muster(view)];
    }
    let days = [&view.headquarters.today].into_iter().chain(view.corps.iter().map(|own| &own.today));
    let mut lead = Vec::from_iter(view.verdict.clone().into_iter().chain(fighting(view)).chain(losses(view)));
    for tiding in days.flat_map(|today| &today.gist.tidings) {
        if !lead.contains(tiding) {
            lead.push(tiding.clone());
        }
    }
    if lead.is_empty() {
        lead.push(without_fighting(view));
    }
    lead.extend(
        view.chain.overdue.iter().map(|it| format!("Your order \"{}\" was due today, and has not come.", it.what)),
    );
    lead.extend(guns(view).into_iter().chain(hunger(view)).chain(telling::weather(view.weather, &view.rules)));
    lead
}

/// The first that were heard by anyone who did not go on to fight (rule 20.8).
fn guns(view: &CommanderView) -> Option<String> {
    let apart = view.corps.iter().filter(|own| super::encounter_of(view, own).is_none());
    let corps = apart.map(|own| (own.corps.name.as_str(), &own.today));
    let all = corps
        .chain([("Your headquarters", &view.headquarters.today)].into_iter().filter(|_| view.encounters.is_empty()));
    let (name, (hour, bearing)) =
        all.filter_map(|(name, today)| Some((name, today.gist.guns?))).min_by_key(|it| it.1.0)?;
    let clock = view.rules.manoeuvre.day.begins.after(hour.0);
    Some(format!("{name} heard guns to the {}, from hour {hour} ({clock}).", bearing.name()))
}

fn hunger(view: &CommanderView) -> Option<String> {
    let hungry: Vec<_> = view.corps.iter().filter(|own| own.today.gist.starved > 0).collect();
    let men = men_and_guns(hungry.iter().map(|own| own.today.gist.starved).sum(), 0);
    (!hungry.is_empty()).then(|| format!("{} went hungry, and lost {men}.", subject(view, &hungry)))
}

/// The more encounters there were, the less is said of each.
fn fighting(view: &CommanderView) -> Vec<String> {
    let title = |encounter| format!("{}.", news::title(view, encounter));
    let told = |encounter| [title(encounter), news::in_brief(encounter, &view.period.words)];
    let all = &view.encounters;
    let mut sentences: Vec<_> = match &all[..] {
        [only] => return told(only).into_iter().chain(news::cost(view, only)).collect(),
        [_, _] => all.iter().flat_map(told).collect(),
        _ if all.len() <= news::NAMED => all.iter().map(title).collect(),
        _ => {
            let count = |fortune| news::number(all.iter().filter(|encounter| encounter.fortune == fortune).count());
            let (places, won, lost) = (news::number(all.len()), count(Fortune::Won), count(Fortune::Lost));
            vec![format!(
                "Your {corps_plural} met the enemy in {places} places, and won {won} and lost {lost}.",
                corps_plural = view.period.words.corps.many
            )]
        }
    };
    let (men, guns) = all.iter().map(OwnEncounter::losses).fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    let taken = news::among_them(all.iter().map(|encounter| encounter.prisoners[0]).sum());
    sentences.extend((men > 0).then(|| format!("The day cost you {}{taken}.", men_and_guns(men, guns))));
    sentences.extend(all.iter().flat_map(|encounter| &encounter.fallen).cloned());
    sentences
}

fn losses(view: &CommanderView) -> impl Iterator<Item = String> {
    let is_lost =
        |own: &&OwnCorps| own.today.dawn_square.is_some() && own.corps.square.is_none() && !own.corps.has_rejoined();
    let (surrendered, destroyed): (Vec<_>, _) =
        view.corps.iter().filter(is_lost).partition(|own| own.today.surrendered);
    let fates = [(surrendered, "had no way out, and surrendered"), (destroyed, "ceased to exist as a fighting force")];
    fates.into_iter().filter(|(all, _)| !all.is_empty()).map(|(all, fate)| format!("{} {fate}.", subject(view, &all)))
}

fn without_fighting(view: &CommanderView) -> String {
    let all: Vec<_> = view.in_the_field().map(|(own, _)| own).collect();
    let marched: Vec<_> = all.iter().copied().filter(|own| !own.today.steps.is_empty()).collect();
    let shifts = marched.iter().flat_map(|own| &own.today.steps).map(|step| step.from.shift_to(step.to));
    let (east, south) = shifts.fold((0, 0), |sum, step| (sum.0 + step.0, sum.1 + step.1));
    // Corps that went their own ways have no one direction.
    let steps: usize = marched.iter().map(|own| own.today.steps.len()).sum();
    let is_as_one = (east.abs() + south.abs()) as usize * 2 > steps;
    let way =
        Bearing::of((east, south)).filter(|_| is_as_one).map(|point| format!(" {}", point.name())).unwrap_or_default();
    let army = if view.chain.is_none() { "the army" } else { "your own command" };
    let day: String = match marched.len() {
        _ if all.is_empty() => return news::muster(view),
        0 if all.iter().all(|own| own.today.rested) => format!("{army} rested"),
        0 => format!("{army} kept its ground"),
        count if count == all.len() => format!("{army} marched{way}"),
        count if count * 2 > all.len() => format!("most of {army} marched{way}"),
        _ => format!("part of {army} marched{way}"),
    };
    let day = words::capital(&day);
    if all.iter().any(|own| enemy_beside(view, own).is_some()) {
        format!("{day}, and stands face to face with the enemy.")
    } else if view.enemy_in_sight().next().is_some() {
        format!(
            "{day}, and {}.",
            if view.chain.commands.is_empty() { "has the enemy in sight" } else { "the enemy has been seen" }
        )
    } else {
        format!("{day}, and saw nothing of the enemy.")
    }
}
