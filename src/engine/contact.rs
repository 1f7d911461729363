//! Rules 5.2 to 5.5: contacts, and the encounters that they are gathered into.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Encounter, Hour, Table, Theatre, UnitDay, decision, occupancy::Occupancy};
use crate::{
    forces::{CorpsId, Side},
    ground::Square,
    rules::Verb,
};

/// One way to begin an encounter. The lowest is taken first (rule 5.4).
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Opening {
    hour: Hour,
    gathers: Reverse<usize>,
    point: Square,
    table: Table,
    pair: [CorpsId; 2],
}

struct Gathering<'a> {
    theatre: &'a Theatre,
    occupancy: &'a Occupancy,
    /// For each corps, the encounter that has gathered it.
    gathered_by: Vec<Option<usize>>,
}

pub(super) fn encounters(theatre: &Theatre) -> Vec<Encounter> {
    let occupancy = Occupancy::of(theatre);
    let mut gathering = Gathering { theatre, occupancy: &occupancy, gathered_by: vec![None; theatre.corps.len()] };
    let mut openings: BinaryHeap<_> = gathering.openings().map(Reverse).collect();
    let mut groups: Vec<(Opening, Vec<CorpsId>)> = Vec::new();
    while let Some(Reverse(opening)) = openings.pop() {
        if opening.pair.iter().any(|corps| gathering.gathered_by[corps.0].is_some()) {
            continue;
        }
        let corps: Vec<_> = gathering.would_gather(opening.table, opening.pair).collect();
        // A count only ever falls, so one that is out of date need only go back in the queue.
        if corps.len() < opening.gathers.0 {
            openings.push(Reverse(Opening { gathers: Reverse(corps.len()), ..opening }));
            continue;
        }
        corps.iter().for_each(|id| gathering.gathered_by[id.0] = Some(groups.len()));
        groups.push((opening, corps));
    }
    if groups.is_empty() {
        return Vec::new();
    }
    // Rule 5.5.
    for corps in theatre.corps_ids().filter(|id| gathering.gathered_by[id.0].is_none()) {
        if let Some(first) =
            contacts_of(theatre, &occupancy, corps).filter_map(|(enemy, _)| gathering.gathered_by[enemy.0]).min()
        {
            groups[first].1.push(corps);
        }
    }
    groups
        .into_iter()
        .map(|(Opening { hour, point, table, .. }, corps)| {
            decision::judge(theatre, &occupancy, point, hour, (table, theatre.rules.tabletop()), corps)
        })
        .collect()
}

/// The enemies that a corps is in contact with, in reading order (rule 5.2).
pub(super) fn contacts_of<'a>(
    theatre: &'a Theatre,
    occupancy: &'a Occupancy,
    id: CorpsId,
) -> impl Iterator<Item = (CorpsId, Square)> + 'a {
    let marched = |corps: CorpsId| theatre.today.corps.get(corps.0).is_some_and(UnitDay::marched);
    let corps = &theatre[id];
    let next_to = corps.square.into_iter().flat_map(|square| occupancy.enemies_next_to(square, corps.side));
    next_to.filter(move |&(enemy, _)| marched(id) || marched(enemy))
}

impl Gathering<'_> {
    fn openings(&self) -> impl Iterator<Item = Opening> {
        let arrival = |corps: CorpsId| self.theatre.today.corps[corps.0].last_arrival();
        let first_side = self.theatre.corps_on_map().filter(|&(corps, _)| self.theatre[corps].side == Side::First);
        first_side.flat_map(move |(corps, square)| {
            contacts_of(self.theatre, self.occupancy, corps).flat_map(move |(enemy, enemy_square)| {
                let hour = arrival(corps).max(arrival(enemy));
                let points = [(corps, square, enemy_square), (enemy, enemy_square, square)].into_iter();
                points.filter(move |&(id, ..)| arrival(id) == hour).flat_map(move |(_, point, other)| {
                    let (pair, squares) = ([corps, enemy], self.theatre.rules.table.squares);
                    Table::for_contact(&self.theatre.map, squares, point, other).map(move |table| Opening {
                        hour,
                        gathers: Reverse(self.would_gather(table, pair).count()),
                        point,
                        table,
                        pair,
                    })
                })
            })
        })
    }

    /// A table that is one square deep has room for only one of the pair in contact, but it gathers both.
    fn would_gather(&self, table: Table, pair: [CorpsId; 2]) -> impl Iterator<Item = CorpsId> {
        let passing_by = |corps: CorpsId| {
            (matches!(self.theatre[corps].order.verb, Verb::Recce | Verb::Retreat) || self.theatre.is_screening(corps))
                && contacts_of(self.theatre, self.occupancy, corps).next().is_none()
        };
        let is_off = move |&corps: &CorpsId| self.theatre[corps].square.is_some_and(|square| !table.contains(square));
        table
            .squares()
            .flat_map(|square| self.occupancy.at(square))
            .chain(pair.into_iter().filter(is_off))
            .filter(move |&corps| self.gathered_by[corps.0].is_none() && !passing_by(corps))
    }
}
