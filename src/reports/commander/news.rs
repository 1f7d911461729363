//! The news in three lines: the fighting, his own army, and the enemy.

use crate::{
    engine::Kind,
    ground::{Map, Square},
    view::{
        commander::{CommanderView, Fortune, OwnCorps, OwnEncounter, Phase, Stranger},
        telling::{men_and_guns, rough},
    },
    words,
};

/// More than this many corps or squares are counted, not named.
const NAMED: usize = 4;

pub(super) fn three_lines(view: &CommanderView) -> [String; 3] {
    if view.phase == Phase::Eve || view.headquarters.today.dawn_square.is_none() {
        [opening(view), muster(view), enemy(view)]
    } else {
        let first = view.verdict.iter().cloned().chain([fighting(view)]);
        let second = [marches(view)].into_iter().chain(short_of_supply(view));
        [words::join(first, " "), words::join(second, " "), enemy(view)]
    }
}

fn opening(view: &CommanderView) -> String {
    match view.phase {
        Phase::Ended => "The campaign has ended before a day was played.".into(),
        _ => {
            format!("You take command on the eve of {}, and the umpire awaits your orders.", words::date(view.tomorrow))
        }
    }
}

/// `You have 4 corps in the field, with 40,000 men and 120 guns.`
pub fn muster(view: &CommanderView) -> String {
    let sum = |(men, guns), (own, _): (&OwnCorps, _)| (men + own.corps.men(), guns + own.corps.guns());
    let (men, guns) = view.in_the_field().fold((0, 0), sum);
    let count = |detached| view.in_the_field().filter(|(own, _)| own.corps.is_detachment == detached).count();
    let forces = [(count(false), "corps", "corps"), (count(true), "detachment", "detachments")];
    let forces = forces.into_iter().filter(|&(count, ..)| count > 0);
    match words::list(
        forces.map(|(count, one, many)| format!("{} {}", number(count), if count == 1 { one } else { many })),
    ) {
        none if none.is_empty() => "You have no corps left in the field.".into(),
        forces => format!("You have {forces} in the field, with {}.", men_and_guns(men, guns)),
    }
}

fn fighting(view: &CommanderView) -> String {
    match &view.encounters[..] {
        [] => sieges(view).unwrap_or_else(|| "Your army fought no battle today.".into()),
        [encounter] => format!("{}: {}", title(view, encounter), in_brief(view, encounter)),
        several if several.len() <= NAMED => {
            words::join(several.iter().map(|encounter| format!("{}.", title(view, encounter))), " ")
        }
        many => {
            let count = |fortune| number(many.iter().filter(|encounter| encounter.fortune == fortune).count());
            let (won, lost) = (count(Fortune::Won), count(Fortune::Lost));
            format!("Your corps met the enemy in {} places. Battles won: {won}; lost: {lost}.", number(many.len()))
        }
    }
}

/// How the day ended in the first of his sieges, from within the walls or without.
fn sieges(view: &CommanderView) -> Option<String> {
    let corps = view.corps.iter().map(|own| (Some(&own.corps.name), &own.today));
    let days = [(None, &view.headquarters.today)].into_iter().chain(corps);
    let told = days.filter_map(|(name, today)| {
        let said = today.story.iter().rfind(|said| said.rule == "14.4")?;
        Some(name.map_or_else(|| said.text.clone(), |name| format!("{name}: {}", said.text)))
    });
    Some(words::join(told.take(2), " ")).filter(|text| !text.is_empty())
}

fn short_of_supply(view: &CommanderView) -> Option<String> {
    let empty = view.in_the_field().filter(|(own, _)| own.corps.supply(&view.rules) == Some(0));
    let names: Vec<_> = empty.map(|(own, _)| own.corps.name.as_str()).collect();
    let has = if names.len() == 1 { "has" } else { "have" };
    (!names.is_empty()).then(|| words::capital(&format!("{} {has} no supply left.", corps(names, "corps"))))
}

/// `Victory at Gotha (D5)`. Battles are not numbered as in the diary, which would tell of those that he has not heard of.
pub fn title(view: &CommanderView, encounter: &OwnEncounter) -> String {
    let what = match encounter.fortune {
        Fortune::Waiting => "Battle joined",
        Fortune::Won => "Victory",
        Fortune::Lost => "Defeat",
        Fortune::Drawn => "A drawn battle",
        Fortune::EnemyWithdrew => "The enemy gave way",
        Fortune::Withdrew => "A withdrawal",
        Fortune::BothWithdrew => "Both sides drew off",
    };
    format!("{what} {}", whereabouts(&view.map, encounter.point))
}

/// `at Gotha (D5)`, `at E5, near Gotha`, or `at K9`.
fn whereabouts(map: &Map, square: Square) -> String {
    match map.nearest_town(square).filter(|town| (1..=2).contains(&town.square.range(square))) {
        Some(town) => format!("at {square}, near {}", town.name),
        None => format!("at {}", map.place(square)),
    }
}

/// `4 French beat 1 Prussian, and lost 800 men.`
fn in_brief(view: &CommanderView, encounter: &OwnEncounter) -> String {
    let own = corps(encounter.own.iter().map(|part| part.name.as_str()).collect(), "of your corps");
    let enemy = corps(encounter.enemies.iter().map(|enemy| enemy.name.as_str()).collect(), "enemy corps");
    let was = if encounter.own.len() == 1 { "was" } else { "were" };
    let cost = match encounter.losses() {
        (0, _) => "without loss".into(),
        (men, guns) => format!("with the loss of {}", men_and_guns(men, guns)),
    };
    match encounter.fortune {
        Fortune::Waiting => {
            format!("{own} {was} engaged with {enemy} of the {} side.", view.side_name(view.side.enemy()))
        }
        Fortune::Won => format!("{own} beat {enemy}, {cost}."),
        Fortune::Lost => format!("{own} {was} beaten by {enemy}, {cost}."),
        Fortune::Drawn => format!("{own} fought {enemy} to a standstill, {cost}."),
        Fortune::EnemyWithdrew => format!("{enemy} would not stand against {own}."),
        Fortune::Withdrew => format!("{own} would not stand against {enemy}."),
        Fortune::BothWithdrew => format!("{own} met {enemy}, and neither side would fight."),
    }
}

/// Who was there and how it ended, in whole sentences.
pub fn account(view: &CommanderView, encounter: &OwnEncounter) -> String {
    let step = view.rules.sight.men_to_nearest;
    let strangers =
        |all: &[Stranger]| words::list(all.iter().map(|corps| format!("{} ({})", corps.name, rough(corps.men, step))));
    let own = encounter.own.iter().map(|part| format!("{} ({})", part.name, men_and_guns(part.men(), 0)));
    let mut text = format!("{} met {}", words::list(own), strangers(&encounter.enemies));
    if !encounter.friends.is_empty() {
        text += &format!(", with {} of a friendly army at hand", strangers(&encounter.friends));
    }
    let how = format!(
        "The battle was {}",
        if encounter.kind == Kind::Table { "fought on the table" } else { "settled on the chart" }
    );
    let end = match encounter.fortune {
        Fortune::Waiting => "Both sides stand, and the battle waits for its result.".into(),
        Fortune::Won => format!("{how}, and your side kept the field."),
        Fortune::Lost => format!("{how}, and your side was driven from the field."),
        Fortune::Drawn if view.rules.night.draw_retreats => format!("{how}, and neither side won, so both fell back."),
        Fortune::Drawn => format!("{how}, and at dusk neither side had given way."),
        Fortune::EnemyWithdrew => "The enemy withdrew without a fight.".into(),
        Fortune::Withdrew => "Your side withdrew without a fight, and without loss.".into(),
        Fortune::BothWithdrew => "Both sides withdrew without a fight.".into(),
    };
    format!("{text}. {end}")
}

/// What a battle cost each side. None if there was no battle, or it has no result yet.
pub fn cost(view: &CommanderView, encounter: &OwnEncounter) -> Option<String> {
    let theirs = rough(encounter.enemy_losses?, view.rules.sight.losses_to_nearest);
    let his = match encounter.losses() {
        (0, _) => "no men".into(),
        (men, guns) => men_and_guns(men, guns),
    };
    let carried = if encounter.losses_carried { "" } else { " In this campaign, losses are made good by morning." };
    Some(format!("You lost {his}. The enemy is thought to have lost {theirs}.{carried}"))
}

fn marches(view: &CommanderView) -> String {
    let those = |test: &dyn Fn(&OwnCorps) -> bool| view.corps.iter().filter(|own| test(own)).collect::<Vec<_>>();
    let names = |all: &[&OwnCorps]| corps(all.iter().map(|own| own.corps.name.as_str()).collect(), "corps");
    let was = |all: &[&OwnCorps]| if all.len() == 1 { "was" } else { "were" };
    let there = |own: &OwnCorps| own.corps.square.is_some();
    let mut clauses = Vec::new();
    let marched = those(&|own| there(own) && !own.today.steps.is_empty() && own.today.retreat.is_none());
    clauses.extend(went(view, &marched, "marched"));
    clauses.extend(went(view, &those(&|own| there(own) && own.today.retreat.is_some()), "fell back"));
    let surrendered = those(&|own| own.today.surrendered);
    let destroyed = those(&|own| {
        own.today.dawn_square.is_some() && !there(own) && !own.today.surrendered && !own.corps.has_rejoined()
    });
    let (held_up, rested) = (those(&|own| own.today.held_up), those(&|own| own.today.rested));
    for (all, did) in [
        (&held_up, format!("{} held up", was(&held_up))),
        (&surrendered, "surrendered".into()),
        (&destroyed, format!("{} destroyed", was(&destroyed))),
        (&rested, "rested".into()),
    ] {
        match all.len() {
            0 => {}
            count if count > 1 && count == view.in_the_field().count() && all.iter().all(|own| own.today.rested) => {
                clauses.push("The whole army rested".into());
            }
            _ => clauses.push(format!("{} {did}", names(all))),
        }
    }
    match &clauses[..] {
        [] if view.in_the_field().next().is_none() => muster(view),
        [] => "Your army kept its ground.".into(),
        _ => words::join(clauses.iter().map(|clause| format!("{}.", words::capital(clause))), " "),
    }
}

/// `4 French marched to Gotha (D5) and 5 French to C3`.
fn went(view: &CommanderView, all: &[&OwnCorps], verb: &str) -> Option<String> {
    if all.len() > NAMED {
        return Some(format!("{} corps {verb}", number(all.len())));
    }
    let each = all.iter().enumerate().filter_map(|(place, own)| {
        let verb = if place == 0 { format!(" {verb}") } else { String::new() };
        Some(format!("{}{verb} to {}", own.corps.name, view.map.place(own.corps.square?)))
    });
    Some(words::list(each)).filter(|text| !text.is_empty())
}

fn enemy(view: &CommanderView) -> String {
    let Some(latest) = view.enemy_sightings().next() else { return "The enemy is nowhere in sight.".into() };
    let squares: Vec<_> = view.enemy_sightings().filter(|seen| seen.day == latest.day).collect();
    let at = match squares.len() {
        ..=NAMED => format!("at {}", words::list(squares.iter().map(|seen| view.map.place(seen.square)))),
        many => format!("in {} squares", number(many)),
    };
    if latest.day == view.day {
        format!("The enemy is in sight {at}.")
    } else {
        format!("The enemy is out of sight, and was last seen {} {at}.", age(view, latest.day))
    }
}

/// `today`, `yesterday` or `three days ago`.
pub fn age(view: &CommanderView, day: u32) -> String {
    match view.day.saturating_sub(day) {
        0 => "today".into(),
        1 => "yesterday".into(),
        days => format!("{} days ago", number(days as usize)),
    }
}

fn corps(names: Vec<&str>, many: &str) -> String {
    if names.len() > NAMED { format!("{} {many}", number(names.len())) } else { words::list(names) }
}

/// Small numbers are spelt out, so that `5 corps` is never taken for a corps' name.
fn number(number: usize) -> String {
    let small =
        ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    small.get(number).map_or_else(|| words::thousands(number as u64), |&word| word.into())
}
