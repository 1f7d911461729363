//! Some days of a theatre's history, which begin when the plans changed.

use std::{cmp::Reverse, collections::BTreeMap, ops::RangeInclusive};

use super::{outcome, plans};
use crate::{
    reports::{
        diary::{
            Calendar, calendar,
            fortunes::{leader, wins},
            pictures,
            post::{Block, Link},
            prose::{self, Told},
        },
        map::{Arrow, ArrowKind, Counter, Picture},
    },
    view::public::{Aim, PublicTheatre, Record},
    words,
};

const MOST_CHAPTERS: u32 = 12;
/// Of each army in a chapter: the first day on which it had new orders, and the weightiest of the others.
const DAYS_OF_ORDERS: usize = 3;
const BATTLES_TOLD: usize = 4;

pub struct Chapter<'a> {
    pub theatre: &'a PublicTheatre,
    pub record: &'a Record,
    pub number: u32,
    pub days: RangeInclusive<u32>,
}

impl<'a> Chapter<'a> {
    pub fn all(theatre: &'a PublicTheatre, record: &'a Record) -> Vec<Self> {
        let (first, end) = (*theatre.days.start(), theatre.latest() + 1);
        let most = ((end - first + 1) / 3).clamp(1, MOST_CHAPTERS);
        let shortest = ((end - first) / most / 2).max(2);
        let men = |day| record.at_dawn(day).iter().map(|&(.., men)| men).sum::<u64>();
        // In hundredths of all the men: those given a new aim, and more for the morrow of a battle.
        let weight = |day: u32| {
            let redirected: u64 = aims_in(record, day..=day).iter().map(|aim| aim.men).sum();
            100 * redirected / men(day).max(1) + if theatre.battles_on(day - 1).is_empty() { 0 } else { 50 }
        };
        let mut turns: Vec<_> = (first + 1..end).map(|day| (Reverse(weight(day)), day)).collect();
        turns.sort_unstable();
        let mut starts = vec![first, end];
        for (Reverse(weight), day) in turns {
            if weight >= 20 && starts.len() <= most as usize && starts.iter().all(|it| it.abs_diff(day) >= shortest) {
                starts.push(day);
            }
        }
        starts.sort_unstable();
        // Days with nothing to tell belong to the chapter before them.
        let is_idle =
            |days: RangeInclusive<u32>| aims_in(record, days.clone()).is_empty() && theatre.battles_in(days).is_empty();
        let idle: Vec<_> = starts[1..].windows(2).filter(|it| is_idle(it[0]..=it[1] - 1)).map(|it| it[0]).collect();
        starts.retain(|start| !idle.contains(start));
        starts
            .windows(2)
            .zip(1..)
            .map(|(it, number)| Self { theatre, record, number, days: it[0]..=it[1] - 1 })
            .collect()
    }

    /// The aims that are told and drawn, a day's together.
    pub fn orders_of(&self, army: usize) -> Vec<Vec<&'a Aim>> {
        let aims = aims_in(self.record, self.days.clone()).iter();
        let aims: Vec<_> = aims.filter(|aim| self.record.corps[aim.corps].army == army).collect();
        let mut days: Vec<_> = aims.chunk_by(|one, next| one.day == next.day).map(<[_]>::to_vec).collect();
        let first = days.first().map(|day| day[0].day);
        days.retain(|day| Some(day[0].day) == first || day.iter().any(|aim| !aim.is_renewal));
        if let [_, later @ ..] = &mut days[..] {
            later.sort_by_key(|day| Reverse(day.iter().filter(|aim| !aim.is_renewal).map(|aim| aim.men).sum::<u64>()));
        }
        days.truncate(DAYS_OF_ORDERS);
        days.sort_by_key(|day| day[0].day);
        days
    }

    fn aims(&self) -> impl Iterator<Item = &'a Aim> {
        (0..self.record.armies.len()).flat_map(|army| self.orders_of(army)).flatten()
    }

    /// The costliest, in order of time.
    pub fn battles(&self) -> Vec<Told<'a>> {
        let mut all: Vec<_> = Told::all(self.theatre, self.days.clone()).collect();
        all.sort_by_key(|told| Reverse(told.toll()));
        all.truncate(BATTLES_TOLD);
        all.sort_by_key(|told| told.1.serial);
        all
    }

    pub fn blocks(&self, calendar: Calendar) -> Vec<Block> {
        let text = format!("{}. {}", self.number, self.title());
        let first_page = calendar.stem(self.theatre.date_of(*self.days.start()));
        let mut blocks = vec![Block::Title { link: Link::to(&first_page, text) }];
        blocks.extend((0..self.record.armies.len()).filter_map(|army| plans::of(self, army)).map(Block::text));
        let stem = self.map_stem();
        let (name, dates, many) = (&self.theatre.name, self.dates(), &self.theatre.period.words.corps.many);
        let caption = format!("The plans in {name}, {dates}, with the {many} as they stood at the outset");
        blocks.push(Block::map(&stem, Some(format!("{stem}.png")), caption));
        blocks.extend(outcome::of(self).map(Block::text));
        blocks.extend(self.battles().into_iter().map(|told| Block::SeeAlso { link: told.link() }));
        blocks
    }

    fn dates(&self) -> String {
        calendar::span(self.theatre.date_of(*self.days.start()), self.theatre.date_of(*self.days.end()))
    }

    fn title(&self) -> String {
        let mut goals = BTreeMap::<_, u64>::new();
        for aim in self.aims().filter(|aim| aim.is_march()) {
            let is_rearward = aim.is_rearward || aim.is_retreat();
            *goals.entry((prose::town(&self.theatre.map, aim.goal), is_rearward)).or_default() += aim.men;
        }
        let battles = self.theatre.battles_in(self.days.clone());
        let chief = self.battles().into_iter().max_by_key(|told| told.toll());
        let subject = match (chief, goals.into_iter().max_by_key(|&(_, men)| men)) {
            (Some(told), _) if battles.len() == 1 => format!("The {}", told.name()),
            (Some(told), _) => match (leader(wins(battles)), wins(battles)) {
                (Some(side), [0, _] | [_, 0]) => {
                    words::capital(&format!("{} success round {}", self.theatre.side_name(side), told.town()))
                }
                (Some(_), _) => {
                    let ways = ["To and fro round", "The struggle for", "Mixed fortunes round"];
                    format!("{} {}", prose::turn(self.theatre, self.number, ways), told.town())
                }
                (None, _) => format!("Honours even round {}", told.town()),
            },
            (None, Some(((town, true), _))) => format!("Back to {town}"),
            (None, Some(((town, false), _))) => format!("The march on {town}"),
            (None, None) => "A pause".into(),
        };
        format!("{subject}, {}", self.dates())
    }

    pub fn map_stem(&self) -> String {
        format!("maps/history-{}-{:02}", self.theatre.slug, self.number)
    }

    pub fn map(&self) -> Picture {
        let (theatre, record) = (self.theatre, self.record);
        let counter = |&(corps, square, men): &(usize, _, u64)| {
            Counter::corps(square, record.army_of(corps).side, &record.corps[corps].name, words::thousands(men))
        };
        let arrows = |aim: &Aim| {
            let side = record.army_of(aim.corps).side;
            let kind = if aim.is_retreat() { ArrowKind::Retreat } else { ArrowKind::March };
            [
                Arrow { side, kind, squares: aim.marched.clone() },
                Arrow { side, kind: ArrowKind::Planned, squares: aim.ahead.clone() },
            ]
        };
        // Two frames about one town would hide the arrows.
        let mut battles = self.battles();
        battles.sort_by_key(|told| (told.town(), Reverse(told.toll())));
        battles.dedup_by_key(|told| told.town());
        let title = format!("{}: the plans", theatre.name);
        Picture {
            counters: record.at_dawn(*self.days.start()).iter().map(counter).collect(),
            arrows: self.aims().flat_map(arrows).filter(|arrow| arrow.squares.len() > 1).collect(),
            battles: battles.into_iter().map(|told| pictures::mark(theatre, told.1)).collect(),
            ..Picture::new(title, self.dates(), theatre.map.clone(), theatre.sides.clone()).in_period(&theatre.period)
        }
    }
}

fn aims_in(record: &Record, days: RangeInclusive<u32>) -> &[Aim] {
    let from = &record.aims[record.aims.partition_point(|aim| aim.day < *days.start())..];
    &from[..from.partition_point(|aim| aim.day <= *days.end())]
}
