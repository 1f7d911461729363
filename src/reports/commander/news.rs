//! His army's strength and its encounters, in the words that the report, the casualty report and `status` share.

use crate::{
    engine::Kind,
    ground::{Map, Square},
    period::{Noun, Words},
    view::{
        commander::{CommanderView, Fortune, OwnCorps, OwnEncounter, Stranger},
        telling::{men_and_guns, rough},
    },
    words,
};

/// More than this many corps or encounters are counted, not named.
pub(super) const NAMED: usize = 4;

/// `You have 4 corps in the field, with 40,000 men and 120 guns.`
pub fn muster(view: &CommanderView) -> String {
    let sum = |(men, guns), (own, _): (&OwnCorps, _)| (men + own.corps.men(), guns + own.corps.guns());
    let (men, guns) = view.in_the_field().fold((0, 0), sum);
    let count = |detached| view.in_the_field().filter(|(own, _)| own.corps.is_detachment == detached).count();
    let forces = [(count(false), &view.period.words.corps), (count(true), &Noun::regular("detachment"))];
    let forces = forces.into_iter().filter(|&(count, _)| count > 0);
    match words::list(forces.map(|(count, noun)| format!("{} {}", number(count), noun.for_count(count)))) {
        none if none.is_empty() && (view.under_orders().next().is_some() || !view.chain.commands.is_empty()) => {
            view.period.words.say("You have no {corps_plural} of your own in the field.")
        }
        none if none.is_empty() => view.period.words.say("You have no {corps_plural} left in the field."),
        forces => format!("You have {forces} in the field, with {}.", men_and_guns(men, guns)),
    }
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

/// `4 French beat 1 Prussian.`
pub(super) fn in_brief(encounter: &OwnEncounter, own_words: &Words) -> String {
    const MOST: usize = 3;
    let own = corps(
        encounter.own.iter().map(|part| part.name.as_str()).collect(),
        MOST,
        &own_words.say("of your {corps_plural}"),
    );
    let mut enemies: Vec<_> = encounter.enemies.iter().map(|enemy| enemy.title.as_str()).collect();
    enemies.sort_by_key(|name| by_number(name));
    let enemy = corps(enemies, MOST, &own_words.say("enemy {corps_plural}"));
    let was = if encounter.own.len() == 1 { "was" } else { "were" };
    let (subject, rest) = match encounter.fortune {
        Fortune::Waiting => (own, format!("{was} engaged with {enemy}")),
        Fortune::Won => (own, format!("beat {enemy}")),
        Fortune::Lost => (own, format!("{was} beaten by {enemy}")),
        Fortune::Drawn => (own, format!("fought {enemy} to a standstill")),
        Fortune::EnemyWithdrew => (enemy, format!("would not stand against {own}")),
        Fortune::Withdrew => (own, format!("would not stand against {enemy}")),
        Fortune::BothWithdrew => (own, format!("met {enemy}, and neither side would fight")),
    };
    let named = if encounter.fortune == Fortune::EnemyWithdrew { encounter.enemies.len() } else { encounter.own.len() };
    let subject = if named > MOST { words::capital(&subject) } else { subject };
    format!("{subject} {rest}.")
}

/// Who was there and how it ended, in whole sentences.
pub fn account(view: &CommanderView, encounter: &OwnEncounter) -> String {
    let step = view.rules.sight.men_to_nearest;
    let strangers = |all: &[Stranger]| {
        words::list(
            all.iter().map(|corps| with_aside(&corps.title, corps.title != corps.name, &rough(corps.men, step))),
        )
    };
    let own = encounter.own.iter().map(|part| format!("{} ({})", part.name, men_and_guns(part.men(), 0)));
    let mut text = format!("{} met {}", words::list(own), strangers(&encounter.enemies));
    if !encounter.friends.is_empty() {
        let whose = if view.chain.is_none() { " of a friendly army" } else { "" };
        text += &format!(", with {}{whose} at hand", strangers(&encounter.friends));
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

/// A title that ends in its army's name has room for more between the same brackets.
fn with_aside(title: &str, has_army: bool, aside: &str) -> String {
    match title.strip_suffix(')').filter(|_| has_army) {
        Some(open) => format!("{open}, {aside})"),
        None => format!("{title} ({aside})"),
    }
}

/// What a battle cost each side. None if there was no battle, or it has no result yet.
pub fn cost(view: &CommanderView, encounter: &OwnEncounter) -> Option<String> {
    let theirs = match (encounter.enemy_losses?, view.rules.sight.losses_to_nearest) {
        (0, 1) => "the enemy is thought to have lost none".into(),
        (men, step) => format!("the enemy's loss is put at {}", rough(men, step)),
    };
    let his = match (encounter.losses(), encounter.fortune) {
        ((0, 0), Fortune::Lost) => "Your troops got away with their ranks whole".into(),
        ((0, 0), _) => "Your troops came through unhurt".into(),
        ((men, guns), _) => format!("It cost you {}{}", men_and_guns(men, guns), among_them(encounter.prisoners[0])),
    };
    let taken = match encounter.prisoners[1] {
        0 => String::new(),
        men => format!(" Your side took {} prisoner.", rough(men, view.rules.sight.losses_to_nearest)),
    };
    let carried = if encounter.losses_carried { "" } else { " In this campaign, losses are made good by morning." };
    let cost = format!("{his}; {theirs}.{taken}{carried}");
    Some(words::join([&cost].into_iter().chain(&encounter.fallen), " "))
}

/// To follow a count of men lost.
pub(super) fn among_them(prisoners: u64) -> String {
    if prisoners == 0 { String::new() } else { format!(", with {} taken prisoner", words::thousands(prisoners)) }
}

/// `today`, `yesterday` or `three days ago`.
pub fn age(view: &CommanderView, day: u32) -> String {
    match view.day.saturating_sub(day) {
        0 => "today".into(),
        1 => "yesterday".into(),
        days => format!("{} days ago", number(days as usize)),
    }
}

/// Puts `4 French` before `13 Polish`.
pub(super) fn by_number(name: &str) -> (usize, String) {
    (name.bytes().take_while(u8::is_ascii_digit).count(), name.into())
}

/// More than the `most` are counted, not named.
fn corps(names: Vec<&str>, most: usize, many: &str) -> String {
    if names.len() > most { format!("{} {many}", number(names.len())) } else { words::list(names) }
}

/// `six corps`.
pub(super) fn so_many_corps(view: &CommanderView, count: usize) -> String {
    format!("{} {}", number(count), view.period.words.corps.many)
}

/// Small numbers are spelt out, so that `5 corps` is never taken for a corps' name.
pub(super) fn number(number: usize) -> String {
    let small =
        ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    small.get(number).map_or_else(|| words::thousands(number as u64), |&word| word.into())
}
