//! What came of the plans: battles, withdrawals and towns taken, in order of time.

use super::chapter::Chapter;
use crate::{
    forces::Side,
    reports::diary::{
        fortunes::wins,
        prose::{self, MOST_NAMED, Told, in_words, so_many},
    },
    view::public::Happened,
    words,
};

const MOST_HAPPENINGS: usize = 4;

/// None if nothing did.
pub fn of(chapter: &Chapter) -> Option<String> {
    let (theatre, told) = (chapter.theatre, chapter.battles());
    let mut happenings: Vec<_> =
        chapter.record.happenings.iter().filter(|(day, _)| chapter.days.contains(day)).collect();
    let won_the_town = |told: Told, &(day, ref happened): &(u32, Happened)| {
        matches!(*happened, Happened::Entered { town, side, from_the_enemy: true }
            if day == told.1.day && Some(side) == told.1.winner && prose::town(&theatre.map, town) == told.town())
    };
    let battles = told
        .iter()
        .zip(chapter.number..)
        .map(|(&it, turn)| (it.1.day, battle(it, turn, happenings.iter().any(|news| won_the_town(it, news)))));
    let mut events: Vec<_> = battles.collect();
    happenings.retain(|news| weight(chapter, &news.1).is_some() && !told.iter().any(|&it| won_the_town(it, news)));
    happenings.sort_by_key(|(_, happened)| weight(chapter, happened));
    let others = happenings.iter().take(MOST_HAPPENINGS).map(|(day, happened)| (*day, happening(chapter, happened)));
    events.extend(others);
    events.sort_by_key(|&(day, _)| day);
    let mut last = None;
    let mut sentences = Vec::new();
    for (day, event) in events {
        let (when, was_same) = match last {
            Some((last, true)) if last == day => (String::new(), true),
            Some((last, false)) if last == day => ("the same day, ".into(), true),
            Some((last, _)) if last + 1 == day && sentences.len() % 2 == 1 => ("next day, ".into(), false),
            _ => (format!("on {}, ", prose::short_date(theatre, day)), false),
        };
        last = Some((day, was_same));
        sentences.push(format!("{when}{event}."));
    }
    let all = theatre.battles_in(chapter.days.clone());
    if all.len() > told.len() {
        let [first, second] = Side::BOTH.map(|side| {
            let won = wins(all)[side.index()];
            (prose::nation(theatre, side), if won == 0 { "none".into() } else { in_words(won) })
        });
        let battles = so_many(all.len() as u32, "battle");
        sentences
            .push(format!("of {battles} in those days, {} won {} and {} {}.", first.0, first.1, second.0, second.1));
    }
    (!sentences.is_empty()).then(|| prose::paragraph(sentences))
}

/// The weightiest is least. None for what is not worth telling.
fn weight(chapter: &Chapter, happened: &Happened) -> Option<u8> {
    match *happened {
        Happened::FortressFell { .. } => Some(0),
        Happened::Entered { town, .. } if chapter.theatre.objectives.contains(&town) => Some(1),
        Happened::Entered { from_the_enemy, .. } => from_the_enemy.then_some(2),
        Happened::Withdrew { .. } => Some(3),
    }
}

fn happening(chapter: &Chapter, happened: &Happened) -> String {
    let (theatre, record) = (chapter.theatre, chapter.record);
    let (nation, town) = (|side| prose::nation(theatre, side), |square| prose::town(&theatre.map, square));
    match *happened {
        Happened::FortressFell { town: at, to } => {
            format!("the garrison of {} surrendered to {}", town(at), nation(to))
        }
        Happened::Entered { town: at, side, from_the_enemy: true } => format!("{} took {}", nation(side), town(at)),
        Happened::Entered { town: at, side, .. } => format!("{} entered {}", nation(side), town(at)),
        Happened::Withdrew { at, ref corps } => {
            let (place, side) = (prose::whereabouts(&theatre.map, at), |&corps: &usize| record.army_of(corps).side);
            let who = match corps.first().map(side) {
                Some(first) if corps.iter().all(|it| side(it) == first) && corps.len() > MOST_NAMED => nation(first),
                Some(first) if corps.iter().all(|it| side(it) == first) => {
                    words::list(corps.iter().map(|&corps| &record.corps[corps].name))
                }
                _ => "both sides".into(),
            };
            format!("{who} met the enemy {place}, and withdrew without a fight")
        }
    }
}

fn battle(told: Told, turn: u32, with_the_town: bool) -> String {
    let side = told.1.winner.unwrap_or(Side::First);
    let (one, other) = (told.host(side), told.host(side.enemy()));
    let [men, against, lost] = [one.men, other.men, one.lost].map(|it| words::thousands(it.men));
    let to = prose::again(other.lost);
    let (nation, enemy, name) = (prose::nation(told.0, side), prose::nation(told.0, side.enemy()), told.name());
    let gone = words::list(told.1.places().filter(|(_, place)| !place.survived).map(|(_, place)| &place.corps));
    let gone = if gone.is_empty() { gone } else { format!(". It was the end of {gone}") };
    let (prize, it) = if with_the_town { (", and the town,", "both battle and town") } else { ("", "it") };
    let ways = match told.1.winner {
        None => {
            [(); 2].map(|()| format!("the {name} was drawn, at a cost of {lost} men to {nation} and {to} to {enemy}"))
        }
        Some(_) => [
            format!(
                "{nation} won the {name}{prize} with {men} men against {against}, losing {lost} to the enemy's {to}"
            ),
            format!(
                "{enemy} brought {against} men to the {name} against {men}, and lost {it}, with casualties of {to} against {lost}"
            ),
        ],
    };
    prose::turn(told.0, turn, ways) + &gone
}
