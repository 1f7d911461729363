//! A day tried out with counters on the staff's own map.
//!
//! It follows sections 4 and 5 roughly: friends never change places, and the enemy wins every race for a square. The
//! odds, and who stands, are the engine's. It is tried hundreds of times for one letter, so it allocates nothing.

use std::{cmp::Reverse, ops::Range};

use super::atlas::Leg;
use crate::{
    engine::{Kind, Odds, Table},
    forces::Side,
    ground::{Map, Square},
    rules::{Rules, Verb},
    tactical::quick,
};

/// The most counters on the staff's map at once.
pub const MOST_COUNTERS: usize = 16;

/// A corps as the commander knows or supposes it.
#[derive(Clone, Copy, Debug)]
pub struct Counter<'a> {
    pub square: Square,
    pub friendly: bool,
    pub men: u64,
    /// It counts for its men alone (rule 14.1).
    pub detached: bool,
    /// It will neither step next to the enemy nor stand (rules 4.6 and 6.2).
    pub broken: bool,
    /// How badly it needs a day's rest, from 0 to 1.
    pub need: f32,
    /// It has cover if it stays where it is (rule 20.10).
    pub covered: bool,
    /// Empty for one that halts.
    pub legs: &'a [Leg],
}

impl Counter<'_> {
    /// The order that it is taken to have, if it means to fight.
    pub fn verb(&self, in_contact: bool) -> Verb {
        match self.legs {
            [] => Verb::Hold,
            _ if in_contact => Verb::Attack,
            _ => Verb::Move,
        }
    }
}

/// How one counter's day ends, before any retreat.
#[derive(Clone, Copy, Debug)]
pub struct Fate {
    pub square: Square,
    /// The hour of its last step.
    pub arrived: u8,
    pub in_contact: bool,
    pub clash: Option<Clash>,
}

/// An encounter, as the commander's own side would fare in it.
#[derive(Clone, Copy, Debug)]
pub struct Clash {
    pub point: Square,
    /// His own side's corps, and the enemy's.
    pub corps: [u8; 2],
    /// Of keeping the field.
    pub chance: f32,
    /// Whether it would go to the table.
    pub even: bool,
}

/// The enemy's counters are listed first, and then the rest.
#[derive(Clone, Copy)]
pub struct Sides {
    enemies: usize,
    all: usize,
}

impl Sides {
    pub fn of(counters: &[Counter<'_>]) -> Self {
        Self { enemies: counters.partition_point(|counter| !counter.friendly), all: counters.len() }
    }

    /// The places of those that are on the other side from this one.
    pub fn against(self, place: usize) -> Range<usize> {
        if place < self.enemies { self.enemies..self.all } else { 0..self.enemies }
    }
}

/// In the order of the counters.
pub type Fates = [Fate; MOST_COUNTERS];

pub struct Forecast<'a> {
    map: &'a Map,
    rules: &'a Rules,
    counters: &'a [Counter<'a>],
    sides: Sides,
    fates: Fates,
    /// For each counter, the legs that it has marched and the hour at which the next is due.
    progress: [(u8, u8); MOST_COUNTERS],
}

/// Some of the counters, a bit for each.
type Set = u16;

const NEVER: u8 = u8::MAX;

impl<'a> Forecast<'a> {
    pub fn play(map: &'a Map, rules: &'a Rules, counters: &'a [Counter<'a>]) -> Fates {
        let idle = Fate { square: Square::new(0, 0), arrived: 0, in_contact: false, clash: None };
        let mut day =
            Self { map, rules, counters, sides: Sides::of(counters), fates: [idle; _], progress: [(0, NEVER); _] };
        day.fates.iter_mut().zip(counters).for_each(|(fate, counter)| fate.square = counter.square);
        day.march();
        day.gather();
        day.fates
    }

    fn all(&self) -> Range<usize> {
        0..self.counters.len()
    }

    /// The enemies of a counter that are in this square or next to it.
    fn enemies_by(&self, of: usize, square: Square) -> impl Iterator<Item = usize> {
        self.sides.against(of).filter(move |&other| self.rules.contact.touches(square, self.fates[other].square))
    }

    fn enemy_is_by(&self, of: usize, square: Square) -> bool {
        self.enemies_by(of, square).next().is_some()
    }

    fn march(&mut self) {
        for (place, counter) in self.counters.iter().enumerate() {
            // Rule 4.7.
            let pinned = |first: &Leg| self.enemy_is_by(place, counter.square) && self.enemy_is_by(place, first.to);
            self.progress[place].1 = counter.legs.first().filter(|first| !pinned(first)).map_or(NEVER, |leg| leg.hours);
        }
        let (mut hour, mut marching) = (0, set_of(self.all(), |place| self.progress[place].1 != NEVER));
        loop {
            hour = each(marching).map(|place| self.progress[place].1).filter(|&due| due > hour).min().unwrap_or(NEVER);
            if hour > self.rules.march.hours {
                return;
            }
            let due = set_of(each(marching), |place| self.progress[place].1 <= hour);
            // One may follow another into the square that it has just left (rule 4.4).
            let (mut held, mut before) = (due, 0);
            while held != before {
                (before, held) =
                    (held, each(held).filter(|&place| !self.step(place, hour)).map(|place| 1 << place).sum());
            }
            each(due & !held).for_each(|place| self.stop_at_contact(place));
            marching = set_of(each(marching), |place| self.progress[place].1 != NEVER);
        }
    }

    fn step(&mut self, place: usize, hour: u8) -> bool {
        let (counter, marched) = (&self.counters[place], self.progress[place].0);
        let to = counter.legs[usize::from(marched)].to;
        let there = self.all().filter(|&other| self.fates[other].square == to);
        let taken: u32 = there
            .map(|other| if self.counters[other].friendly == counter.friendly { 1 } else { self.rules.stacking })
            .fold(0, u32::saturating_add);
        if taken >= self.rules.stacking || (counter.broken && self.enemy_is_by(place, to)) {
            return false;
        }
        (self.fates[place].square, self.fates[place].arrived) = (to, hour);
        self.progress[place] = (
            marched + 1,
            counter.legs.get(usize::from(marched) + 1).map_or(NEVER, |next| hour.saturating_add(next.hours)),
        );
        true
    }

    /// Rule 5.1.
    fn stop_at_contact(&mut self, place: usize) {
        for other in self.sides.against(place) {
            if self.rules.contact.touches(self.fates[place].square, self.fates[other].square) {
                self.progress[place].1 = NEVER;
                self.progress[other].1 = NEVER;
            }
        }
    }

    /// Rule 5.2: for each counter, the enemies that it is in contact with.
    fn contacts(&self) -> [Set; MOST_COUNTERS] {
        let (mut contacts, marches) = ([0; _], |place: usize| !self.counters[place].legs.is_empty());
        for enemy in 0..self.sides.enemies {
            for own in self.enemies_by(enemy, self.fates[enemy].square).filter(|&own| marches(own) || marches(enemy)) {
                contacts[enemy] |= 1 << own;
                contacts[own] |= 1 << enemy;
            }
        }
        contacts
    }

    /// Rules 5.4 and 5.5.
    fn gather(&mut self) {
        let (contacts, mut free) = (self.contacts(), set_of(self.all(), |_| true));
        let in_contact = set_of(self.all(), |place| contacts[place] != 0);
        each(in_contact).for_each(|place| self.fates[place].in_contact = true);
        while let Some((point, on_table)) = self.next_opening(&contacts, free, free & in_contact) {
            let joins = |place: usize| contacts[place] & free != 0 && contacts[place] & free & !on_table == 0;
            let members = on_table | set_of(each(free & in_contact), joins);
            let clash = self.judge(point, members);
            each(members).for_each(|place| self.fates[place].clash = Some(clash));
            free &= !members;
        }
    }

    /// The point of the next encounter, and the free counters that its table gathers.
    fn next_opening(&self, contacts: &[Set], free: Set, waiting: Set) -> Option<(Square, Set)> {
        let arrived = |place: usize| self.fates[place].arrived;
        let came_first = |place| each(contacts[place] & free).filter(move |&enemy| arrived(enemy) <= arrived(place));
        let hour = each(waiting).filter(|&place| came_first(place).next().is_some()).map(arrived).min()?;
        let mut best = None;
        for place in each(waiting).filter(|&place| arrived(place) == hour) {
            let point = self.fates[place].square;
            let near = set_of(each(free), |it| self.fates[it].square.range(point) < self.rules.table.squares.long);
            for enemy in came_first(place) {
                let pair: Set = 1 << place | 1 << enemy;
                Table::for_contact(self.map, self.rules.table.squares, point, self.fates[enemy].square).for_each(
                    |table| {
                        let gathered = pair | set_of(each(near & !pair), |it| table.contains(self.fates[it].square));
                        let opening = (Reverse(gathered.count_ones()), point, table, gathered);
                        best = Some(best.map_or(opening, |best| opening.min(best)));
                    },
                );
            }
        }
        best.map(|(_, point, _, gathered)| (point, gathered))
    }

    /// Section 6, with the commander's side as the first.
    fn judge(&self, point: Square, members: Set) -> Clash {
        let side = |counter: &Counter<'_>| if counter.friendly { Side::First } else { Side::Second };
        let present = each(members).map(|place| (place, &self.counters[place]));
        let odds =
            Odds::of(present.clone().map(|(_, counter)| (side(counter), counter.men, counter.detached)), self.rules);
        let has_cover = |place: usize| self.counters[place].covered && self.fates[place].arrived == 0;
        let weighed = present.clone().map(|(place, it)| (side(it), it.men, it.detached, has_cover(place)));
        let felt = if each(members).any(has_cover) { Odds::on_the_ground(weighed, self.rules) } else { odds };
        let (mut fit, mut stands) = ([0; 2], [false; 2]);
        for (place, counter) in present {
            let (side, in_contact) = (side(counter), self.fates[place].in_contact);
            fit[side.index()] += if counter.broken { counter.men / 2 } else { counter.men };
            stands[side.index()] |=
                felt.decision(side, counter.verb(in_contact), counter.broken, in_contact, self.rules).stands();
        }
        let kind = odds.kind(stands, self.rules);
        let chance = match kind {
            Kind::Withdrawal => f32::from(stands[0]),
            Kind::Chart => f32::from(odds.stronger == Some(Side::First)),
            Kind::Table => quick::chance(fit),
        };
        Clash { point, corps: odds.tallies.map(|tally| tally.corps as u8), chance, even: kind == Kind::Table }
    }
}

fn set_of(places: impl Iterator<Item = usize>, is_in: impl Fn(usize) -> bool) -> Set {
    places.fold(0, |set, place| set | Set::from(is_in(place)) << place)
}

fn each(mut set: Set) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(place)
    })
}
