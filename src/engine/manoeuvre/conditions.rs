//! Rule 20.2: conditions, judged on what one corps sees and hears.

use crate::{
    engine::{Hour, Theatre, occupancy::Occupancy, orders},
    forces::{CorpsId, Order, Test, Unit},
    ground::Square,
    rules::Verb,
};

/// What a corps has to go on at one hour.
pub(in crate::engine) struct Lookout<'a> {
    pub theatre: &'a Theatre,
    pub occupancy: &'a Occupancy,
    pub corps: CorpsId,
    pub here: Square,
    pub hour: Hour,
    pub is_attacked: bool,
    pub hears_guns: bool,
}

impl Lookout<'_> {
    pub fn holds(&self, test: Test) -> bool {
        let (corps, map) = (&self.theatre[self.corps], &self.theatre.map);
        let range = self.theatre.sight(corps.order.verb == Verb::Recce);
        let sees = |at: Square| self.occupancy.is_in_sight(self.here, at, range, corps.side);
        let sees_enemy = |at: Square| self.occupancy.bars(at, corps.side) && sees(at);
        match test {
            Test::EnemyAt(square) => sees_enemy(square),
            Test::EnemyNear(square) => map.around(square, 1).any(sees_enemy),
            Test::EnemyInSight => map.around(self.here, range).any(sees_enemy),
            Test::Clear(square) => sees(square) && !self.occupancy.bars(square, corps.side),
            Test::Attacked => self.is_attacked,
            Test::Guns => self.hears_guns,
            Test::Hour(hour) => self.hour.0 >= hour,
        }
    }
}

/// The order that takes over, with its route from here. None if it can no longer be obeyed.
pub(in crate::engine) fn taken_up(theatre: &Theatre, corps: CorpsId, then: &Order) -> Option<Order> {
    let (unit, old) = (Unit::Corps(corps), &theatre[corps].order);
    // One that is caught before it can march still goes that way at night (rule 8.2).
    let goal = then.via.last().copied().filter(|_| then.verb == Verb::Retreat);
    let order = Order {
        fall_back: goal.or(old.fall_back),
        formation: old.formation,
        replacements: old.replacements,
        ..then.clone()
    };
    Some(orders::set_out(orders::check(theatre, unit, theatre.day, order).ok()?, theatre[corps].square?))
}
