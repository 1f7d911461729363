//! The whole course of a theatre that has ended: what each corps was sent to do, where it stood, and what befell.

use std::collections::BTreeMap;

use super::each_opened_day;
use crate::{
    campaign::{History, State},
    engine::{
        Event, Theatre, UnitDay,
        options::{OptionalEvent, Verdict},
    },
    forces::{CorpsId, Order, Side, Task},
    ground::{Map, Square},
    rules::Verb,
};

#[derive(Default)]
pub struct Record {
    pub armies: Vec<RecordedArmy>,
    pub corps: Vec<RecordedCorps>,
    /// By day.
    pub aims: Vec<Aim>,
    pub verdict: Option<Verdict>,
    pub happenings: Vec<(u32, Happened)>,
    /// From the eve on: each corps on the map, by its place in `corps`, with its men.
    pub nights: BTreeMap<u32, Vec<(usize, Square, u64)>>,
}

pub struct RecordedArmy {
    pub name: String,
    pub side: Side,
    pub commander: Option<String>,
}

pub struct RecordedCorps {
    pub name: String,
    /// Its place in `armies`.
    pub army: usize,
}

/// One thing that a corps was sent to do. Orders that only carry a march on from where it ended are one aim.
pub struct Aim {
    pub corps: usize,
    pub day: u32,
    pub men: u64,
    pub errand: Errand,
    pub goal: Square,
    /// The first town that the order named on the way.
    pub by_way_of: Option<Square>,
    pub by_stages: bool,
    /// The goal that it gave up for this one.
    pub instead_of: Option<Square>,
    /// From where it set out to where it got, and from there on as it was meant to go.
    pub marched: Vec<Square>,
    pub ahead: Vec<Square>,
    /// It takes up again what the corps was last about, at the same town.
    pub is_renewal: bool,
    /// Its goal lay well farther from the enemy than it stood.
    pub is_rearward: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Errand {
    Verb(Verb),
    Besiege,
    Support(String),
}

/// What the diary could not tell at the time.
pub enum Happened {
    /// The corps of each side that gave way without a battle (rule 6.3).
    Withdrew {
        at: Square,
        corps: Vec<usize>,
    },
    /// A town that was last the enemy's, or nobody's.
    Entered {
        town: Square,
        side: Side,
        from_the_enemy: bool,
    },
    FortressFell {
        town: Square,
        to: Side,
    },
}

/// What one night leaves for the next day to be compared with.
#[derive(Default)]
struct Reader {
    record: Record,
    orders: Vec<Order>,
    /// Each corps' last aim, by its place in the record, and whether the corps is still about it.
    last_aims: BTreeMap<usize, (usize, bool)>,
    towns: BTreeMap<Square, Side>,
}

impl Record {
    /// Empty unless the theatre has ended.
    pub fn of(state: &State, history: &History, index: usize) -> Self {
        let mut reader = Reader::default();
        each_opened_day(state, history, index, |theatre| reader.take_in(theatre));
        reader.record
    }

    pub fn army_of(&self, corps: usize) -> &RecordedArmy {
        &self.armies[self.corps[corps].army]
    }

    /// As the day found them.
    pub fn at_dawn(&self, day: u32) -> &[(usize, Square, u64)] {
        self.nights.get(&(day - 1)).map_or(&[], Vec::as_slice)
    }
}

impl Aim {
    pub fn is_march(&self) -> bool {
        self.marched[0] != self.goal
    }

    pub fn is_retreat(&self) -> bool {
        self.errand == Errand::Verb(Verb::Retreat)
    }

    pub fn is_offensive(&self) -> bool {
        matches!(self.errand, Errand::Verb(verb) if verb.seeks_battle())
    }

    fn shares_a_town(&self, other: &Self, map: &Map) -> bool {
        let town = |aim: &Self| map.nearest_town(aim.goal).map_or(aim.goal, |town| town.square);
        town(self) == town(other)
    }

    /// Whether the new aim only carries this one on: to the same town, or from there and farther the same way.
    fn leads_to(&self, next: &Self, map: &Map) -> bool {
        let (origin, here) = (self.marched[0], next.marched[0]);
        let goes_on = here.steps_to(self.goal) <= 1 && origin.steps_to(next.goal) > origin.steps_to(here);
        match (&self.errand, &next.errand) {
            (Errand::Verb(_), Errand::Verb(_)) => {
                self.is_march() && self.is_retreat() == next.is_retreat() && (self.shares_a_town(next, map) || goes_on)
            }
            (Errand::Support(one), Errand::Support(other)) => one == other,
            (one, other) => one == other && self.goal == next.goal,
        }
    }
}

impl Reader {
    fn take_in(&mut self, theatre: &Theatre) {
        let is_eve = self.record.nights.is_empty();
        let (record, known) = (&mut self.record, self.orders.len());
        record.armies.extend(theatre.hosts().map(|id| &theatre[id]).skip(record.armies.len()).map(|army| {
            RecordedArmy { name: army.name.clone(), side: army.side, commander: army.commander.name.clone() }
        }));
        let joined = theatre.corps.iter().skip(known);
        record
            .corps
            .extend(joined.map(|corps| RecordedCorps { name: corps.name.clone(), army: theatre.host(corps.army).0 }));
        for (id, day) in theatre.corps_ids().zip(&theatre.today.corps).filter(|_| !is_eve) {
            self.follow(theatre, id, day);
        }
        self.note_happenings(theatre, is_eve);
        self.record.verdict = theatre.options.verdict;
        self.orders = theatre.corps.iter().map(|corps| corps.order.clone()).collect();
        let night = theatre.corps_on_map().map(|(id, square)| (id.0, square, theatre[id].men()));
        self.record.nights.insert(theatre.day, night.collect());
    }

    fn follow(&mut self, theatre: &Theatre, id: CorpsId, day: &UnitDay) {
        let Some(here) = day.dawn_square else { return };
        let (new, last) = (self.aim(theatre, id, &day.dawn_order, here), self.last_aims.get(&id.0).copied());
        let aims = &mut self.record.aims;
        let open = last.filter(|&(_, is_open)| is_open).map(|(place, _)| place);
        let given_up = open.map(|place| aims[place].goal).filter(|goal| here.steps_to(*goal) > 1);
        let place = match open {
            _ if !new.is_march() && matches!(new.errand, Errand::Verb(_)) => {
                // Rule 8.5 leaves a corps on `hold` or `halt`, and that is nobody's plan.
                let is_ordered = self.orders.get(id.0).is_none_or(|old| old.verb != day.dawn_order.verb);
                let is_there = last.is_some_and(|(place, _)| aims[place].goal.range(here) <= 1);
                let is_news = is_ordered && !is_there && (day.dawn_order.verb == Verb::Hold || given_up.is_some());
                if last.is_none() || is_news {
                    let errand = Errand::Verb(day.dawn_order.verb.afterward());
                    aims.push(Aim { errand, instead_of: given_up, ..new });
                    self.last_aims.insert(id.0, (aims.len() - 1, false));
                }
                self.last_aims.entry(id.0).and_modify(|(_, is_open)| *is_open = false);
                return;
            }
            Some(place) if aims[place].leads_to(&new, &theatre.map) => {
                let aim = &mut aims[place];
                aim.by_stages |= aim.goal != new.goal || aim.errand != new.errand;
                (aim.goal, aim.errand) = (new.goal, new.errand);
                place
            }
            _ => {
                let is_renewal = last.map(|(place, _)| &aims[place]).is_some_and(|old| {
                    let is_alike = old.errand == new.errand || old.is_offensive() && new.is_offensive();
                    is_alike && old.shares_a_town(&new, &theatre.map)
                });
                aims.push(Aim { instead_of: given_up, is_renewal, ..new });
                aims.len() - 1
            }
        };
        let aim = &mut aims[place];
        aim.marched.extend(day.steps.iter().map(|step| step.to));
        let end = day.steps.last().map_or(here, |step| step.to);
        aim.ahead = [end].into_iter().chain(day.dawn_order.steps().iter().skip(day.steps.len()).copied()).collect();
        self.last_aims.insert(id.0, (place, theatre.today.encounter_of(id).is_none()));
    }

    /// What the order asks, taken by itself.
    fn aim(&self, theatre: &Theatre, id: CorpsId, order: &Order, here: Square) -> Aim {
        let end = order.steps().last().or(order.via.last()).copied().filter(|_| order.verb.is_march()).unwrap_or(here);
        let task = order.tasks.iter().find_map(|task| match task {
            Task::Besiege(town) => Some((Errand::Besiege, *town)),
            Task::Support(leader) | Task::Follow(leader) => Some((Errand::Support(leader.clone()), end)),
            _ => None,
        });
        let (errand, goal) = task.unwrap_or((Errand::Verb(order.verb), end));
        let dawn = self.record.at_dawn(theatre.day);
        let enemies = || dawn.iter().filter(|&&(corps, ..)| theatre.corps[corps].side != theatre[id].side);
        let from_the_enemy = |square: Square| enemies().map(|&(_, enemy, _)| enemy.steps_to(square)).min().unwrap_or(0);
        Aim {
            corps: id.0,
            day: theatre.day,
            men: dawn.iter().find(|&&(corps, ..)| corps == id.0).map_or(0, |&(.., men)| men),
            errand,
            goal,
            by_way_of: order
                .via
                .iter()
                .copied()
                .find(|&it| it != goal && it != here && theatre.map.town_at(it).is_some()),
            by_stages: false,
            instead_of: None,
            marched: vec![here],
            ahead: Vec::new(),
            is_renewal: false,
            is_rearward: from_the_enemy(goal) >= from_the_enemy(here) + 2,
        }
    }

    fn note_happenings(&mut self, theatre: &Theatre, is_eve: bool) {
        let mut happened = Vec::new();
        for met in theatre.today.encounters.iter().filter(|met| !met.is_battle()) {
            let corps = met.corps.iter().filter(|entry| met.gives_ground(entry.side)).map(|entry| entry.corps.0);
            happened.push(Happened::Withdrew { at: met.point, corps: corps.collect() });
        }
        for event in &theatre.today.story {
            if let Event::Optional(event) = event
                && let OptionalEvent::GarrisonSurrendered { army, at, .. } = **event
            {
                let to = theatre[army].side.enemy();
                self.towns.insert(at, to);
                happened.push(Happened::FortressFell { town: at, to });
            }
        }
        for (id, town) in theatre.corps_on_map().filter(|&(_, square)| theatre.map.town_at(square).is_some()) {
            let side = theatre[id].side;
            let before = self.towns.insert(town, side);
            let entered = Happened::Entered { town, side, from_the_enemy: before.is_some() };
            happened.extend((before != Some(side)).then_some(entered));
        }
        self.record.happenings.extend(happened.into_iter().filter(|_| !is_eve).map(|it| (theatre.day, it)));
    }
}
