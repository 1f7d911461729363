//! Which corps are in which square, answered without looking through all the corps.

use std::{collections::BTreeMap, sync::Arc};

use super::Theatre;
use crate::{
    forces::{CorpsId, Side},
    ground::{Map, Square},
};

const NOBODY: u32 = u32::MAX;

/// A list for each square, threaded through the corps, and kept in the order of battle.
#[derive(Clone)]
pub(super) struct Occupancy {
    /// As it can be crossed now.
    map: Arc<Map>,
    /// The corps that are screening, in the order of battle (rule 20.5).
    screens: Vec<CorpsId>,
    diagonal: bool,
    /// Whose garrison each walled town holds (rule 14.3).
    walls: BTreeMap<Square, Side>,
    first: Vec<u32>,
    next: Vec<(u32, Side)>,
}

impl Occupancy {
    pub fn of(theatre: &Theatre) -> Self {
        let mut occupancy = Self {
            map: theatre.going().into_owned(),
            screens: theatre.corps_ids().filter(|&corps| theatre.is_screening(corps)).collect(),
            diagonal: theatre.rules.contact.diagonal,
            walls: theatre.options.garrisons.iter().map(|(&at, garrison)| (at, theatre[garrison.corps].side)).collect(),
            first: vec![NOBODY; theatre.map.area()],
            next: theatre.corps.iter().map(|corps| (NOBODY, corps.side)).collect(),
        };
        theatre.corps_on_map().for_each(|(corps, square)| occupancy.enter(corps, square));
        occupancy
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    /// Whether one of this side, if near enough, sees from one square to the other (rules 11.1 and 20.5).
    pub fn line_is_clear(&self, from: Square, to: Square, side: Side) -> bool {
        let is_screened = |at| self.enemies_at(at, side).any(|corps| self.screens.binary_search(&corps).is_ok());
        self.map.line_is_clear_of(from, to, is_screened)
    }

    /// The same, for one who sees only so far.
    pub fn is_in_sight(&self, from: Square, to: Square, range: u16, side: Side) -> bool {
        from.range(to) <= range && self.line_is_clear(from, to, side)
    }

    pub fn enter(&mut self, corps: CorpsId, square: Square) {
        let after = std::mem::replace(self.link_to(corps, square), corps.0 as u32);
        self.next[corps.0].0 = after;
    }

    pub fn leave(&mut self, corps: CorpsId, square: Square) {
        *self.link_to(corps, square) = self.next[corps.0].0;
    }

    /// The link that leads, or would lead, to the corps.
    fn link_to(&mut self, corps: CorpsId, square: Square) -> &mut u32 {
        match self.at(square).take_while(|&other| other < corps).last() {
            Some(before) => &mut self.next[before.0].0,
            None => &mut self.first[self.map.index(square)],
        }
    }

    pub fn at(&self, square: Square) -> impl Iterator<Item = CorpsId> + use<'_> {
        let corps = |link: u32| (link != NOBODY).then_some(CorpsId(link as usize));
        std::iter::successors(corps(self.first[self.map.index(square)]), move |id| corps(self.next[id.0].0))
    }

    pub fn enemies_at(&self, square: Square, side: Side) -> impl Iterator<Item = CorpsId> + use<'_> {
        self.at(square).filter(move |id| self.next[id.0].1 != side)
    }

    pub fn holds_enemy(&self, square: Square, side: Side) -> bool {
        self.enemies_at(square, side).next().is_some()
    }

    /// Whether an enemy corps or garrison keeps this side out.
    pub fn bars(&self, square: Square, side: Side) -> bool {
        self.holds_enemy(square, side) || self.is_walled_against(square, side)
    }

    pub fn is_walled_against(&self, square: Square, side: Side) -> bool {
        self.walls.get(&square) == Some(&side.enemy())
    }

    /// In reading order.
    pub fn enemies_next_to(&self, square: Square, side: Side) -> impl Iterator<Item = (CorpsId, Square)> + use<'_> {
        self.map
            .next_to(square, self.diagonal)
            .flat_map(move |beside| self.enemies_at(beside, side).map(move |id| (id, beside)))
    }

    /// The first square next to this one that holds an enemy.
    pub fn enemy_next_to(&self, square: Square, side: Side) -> Option<Square> {
        self.map.next_to(square, self.diagonal).find(|&beside| self.holds_enemy(beside, side))
    }

    /// The squares that a corps here could retreat to (rule 8.1).
    pub fn open_squares(&self, square: Square, side: Side) -> impl Iterator<Item = Square> + use<'_> {
        self.map.steps_from(square).map(|(to, _)| to).filter(move |&to| !self.bars(to, side))
    }
}
