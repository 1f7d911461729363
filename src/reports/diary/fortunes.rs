//! How the fighting in a theatre stands, from its public battles alone.
//!
//! It looks a month back and no farther, since that is as much as the annals are sure to remember.

use std::collections::BTreeMap;

use super::{
    calendar::MONTH,
    prose::{self, Told, in_words, so_many},
};
use crate::{
    forces::Side,
    view::public::{Figure, PublicBattle, PublicTheatre},
    words,
};

/// So many days without a battle are a lull.
pub const LULL: u32 = 3;
const MOST_FIELDS: usize = 4;

#[derive(Clone, Copy)]
pub struct Fortunes<'a> {
    theatre: &'a PublicTheatre,
    day: u32,
    /// Of the month that ends with the day.
    pub battles: &'a [PublicBattle],
}

impl<'a> Fortunes<'a> {
    pub fn on(theatre: &'a PublicTheatre, day: u32) -> Self {
        Self { theatre, day, battles: theatre.battles_in(day.saturating_sub(MONTH)..=day) }
    }

    /// Without the day's own battles.
    pub fn at_dawn(self) -> Self {
        Self { battles: &self.battles[..self.battles.partition_point(|battle| battle.day < self.day)], ..self }
    }

    pub fn told(self) -> impl DoubleEndedIterator<Item = Told<'a>> {
        self.battles.iter().map(move |battle| Told(self.theatre, battle))
    }

    /// Whether it has every battle of the campaign.
    fn is_whole(self) -> bool {
        self.theatre.eve() == 0 && self.battles.first().is_none_or(|battle| battle.serial == 1)
    }

    /// `so far`, or `since 3 August`.
    pub fn scope(self) -> String {
        let from = self.day.saturating_sub(MONTH).max(*self.theatre.days.start());
        if self.is_whole() { "so far".into() } else { format!("since {}", prose::short_date(self.theatre, from)) }
    }

    /// The same, but nothing for `so far`, and with a space before it.
    pub fn since(self) -> String {
        if self.is_whole() { String::new() } else { format!(" {}", self.scope()) }
    }

    fn wins(self) -> [u32; 2] {
        wins(self.battles)
    }

    /// A few words, for a heading.
    pub fn phase(self) -> String {
        let last = self.theatre.battles_in(0..=self.day).last();
        let leader = leader(self.wins());
        match (last, leader) {
            _ if self.theatre.opened => "The fighting is over".into(),
            (None, _) => "Before the first battle".into(),
            (Some(last), _) if self.day - last.day >= LULL => {
                format!("The lull after the {}", Told(self.theatre, last).name())
            }
            (Some(last), Some(side)) if last.serial == 1 && self.is_whole() => {
                format!("First blood to {}", self.nation(side))
            }
            (Some(last), Some(side)) if last.winner == Some(side.enemy()) => {
                format!("A check for {}", self.nation(side))
            }
            (_, Some(side)) => format!("The upper hand is with {}", self.nation(side)),
            (_, None) => "Honours even".into(),
        }
    }

    /// What the day's battles changed.
    pub fn news(self) -> Vec<String> {
        [self.tempo(), self.drift(), self.turn()].into_iter().flatten().collect()
    }

    fn tempo(self) -> Option<String> {
        let (theatre, name) = (self.theatre, &self.theatre.name);
        let Some(last) = theatre.battles_in(0..=self.day - 1).last() else {
            let day = prose::nth(self.day);
            let ways = [
                format!("so, on the {day} day, the fighting in {name} began."),
                format!("the armies in {name} had not come to battle before."),
                format!("this was the first day of battle in {name}."),
                format!("until then the guns in {name} had been silent."),
                format!("the campaign in {name} was in its {day} day, and had seen no battle before."),
            ];
            return (theatre.eve() == 0 && self.day > 1).then(|| prose::turn(theatre, 0, ways));
        };
        let fought = |back: &u32| self.day.checked_sub(*back).is_some_and(|day| !theatre.battles_on(day).is_empty());
        match (self.day - last.day - 1, (0..=MONTH).take_while(fought).count() as u32) {
            (quiet @ LULL.., _) => Some(format!("so ended a lull of {} in {name}.", so_many(quiet, "day"))),
            (_, running @ (3 | 5 | 7 | 14)) => {
                Some(format!("{name} had now seen battle on {} running.", so_many(running, "day")))
            }
            _ => None,
        }
    }

    /// Only where each of the two days had one battle, so that there is no doubt where the fighting was.
    fn drift(self) -> Option<String> {
        let last = self.at_dawn().battles.last()?;
        let ([before], [now]) = (self.theatre.battles_on(last.day), self.theatre.battles_on(self.day)) else {
            return None;
        };
        let [from, to] = [before, now].map(|battle| Told(self.theatre, battle).town());
        (from != to && before.point.range(now.point) >= 2).then(|| {
            format!("the fighting had moved {}, from {from} to {to}.", prose::bearing(before.point, now.point))
        })
    }

    /// The score, if the day changed it and it says more than the one battle does.
    fn turn(self) -> Option<String> {
        let (before, now) = (self.at_dawn().wins(), self.wins());
        let score = self.score().filter(|_| before != now)?;
        let has_turned = leader(before).is_some_and(|side| leader(now) == Some(side.enemy()));
        Some(if has_turned { format!("the tide had turned: {score}") } else { score })
    }

    /// None until two battles have been won.
    pub fn score(self) -> Option<String> {
        let (wins, name) = (self.wins(), &self.theatre.name);
        let (most, least) = (wins[0].max(wins[1]), wins[0].min(wins[1]));
        let since = self.since();
        (most + least >= 2).then(|| match leader(wins).map(|side| self.nation(side)) {
            None => format!("each side had won {} in {name}{since}.", so_many(most, "battle")),
            Some(leader) if least == 0 => {
                let ways = [
                    format!("{leader} had won {} in {name}{since}, and lost none.", so_many(most, "battle")),
                    format!("with {} victories{since}, {leader} had not once been beaten in {name}.", in_words(most)),
                ];
                prose::turn(self.theatre, most, ways)
            }
            Some(leader) => {
                let (most, least) = (in_words(most), in_words(least));
                let ways = [
                    format!("{leader} led in {name} by {most} victories to {least}{since}."),
                    format!("the score in {name}{since} stood at {most} to {least}, in favour of {leader}."),
                ];
                prose::turn(self.theatre, wins[0] + wins[1], ways)
            }
        })
    }

    /// Who was left holding each of the latest fields.
    pub fn fields(self) -> Option<String> {
        let mut fields = Vec::<(String, Option<Side>)>::new();
        for told in self.told().rev() {
            let town = told.town();
            if fields.len() < MOST_FIELDS && fields.iter().all(|(other, _)| *other != town) {
                fields.push((town, told.1.winner));
            }
        }
        let held = Side::BOTH.into_iter().filter_map(|side| {
            let towns = fields.iter().filter(|(_, winner)| *winner == Some(side)).map(|(town, _)| town);
            Some((self.nation(side), words::list(towns))).filter(|(_, towns)| !towns.is_empty())
        });
        match &held.collect::<Vec<_>>()[..] {
            [(side, towns)] => Some(format!("{side} were left holding the field at {towns}.")),
            [(side, towns), (enemy, theirs)] => {
                Some(format!("{side} were left holding the field at {towns}, and {enemy} at {theirs}."))
            }
            _ => None,
        }
    }

    /// None until there is more than one battle to add up.
    pub fn cost(self) -> Option<String> {
        let [first, second] = Side::BOTH.map(|side| {
            let lost = || self.battles.iter().map(|battle| battle.hosts[side.index()].lost);
            // Each loss that was rounded to nothing may have been up to half a step.
            let men = lost().map(|lost| lost.men).sum();
            let step = lost().map(|lost| lost.step).max().unwrap_or(1);
            let step = if men == 0 && step > 1 { lost().map(|lost| lost.step).sum() } else { step };
            format!("{} {}", self.nation(side), prose::men(Figure { men, step }))
        });
        let battles = so_many(self.battles.len() as u32, "battle");
        (self.battles.len() > 1).then(|| format!("{battles} {} had cost {first}, and {second}.", self.scope()))
    }

    /// The corps that has fought most, if one has.
    pub fn veteran(self) -> Option<String> {
        let mut fought = BTreeMap::<_, u32>::new();
        let places = self.battles.iter().flat_map(PublicBattle::places);
        places.for_each(|(_, place)| *fought.entry((&place.army, &place.corps)).or_default() += 1);
        let most = *fought.values().max().filter(|&&most| most > 1)?;
        let names: Vec<_> = fought.iter().filter(|&(_, &count)| count == most).map(|((_, corps), _)| corps).collect();
        (names.len() <= prose::MOST_NAMED && names.len() < fought.len()).then(|| {
            let (each, name) = (if names.len() > 1 { " each" } else { "" }, &self.theatre.name);
            let battles = so_many(most, "battle");
            format!("the brunt in {name} had fallen on {}, with {battles}{each} {}.", words::list(names), self.scope())
        })
    }

    fn nation(self, side: Side) -> String {
        prose::nation(self.theatre, side)
    }
}

/// For each side.
pub fn wins(battles: &[PublicBattle]) -> [u32; 2] {
    Side::BOTH.map(|side| battles.iter().filter(|battle| battle.winner == Some(side)).count() as u32)
}

pub fn leader([first, second]: [u32; 2]) -> Option<Side> {
    Side::victor([first < second, second < first])
}
