//! What the umpire knows, which is everything.

use std::collections::BTreeMap;

use crate::{
    engine::{Theatre, orders},
    forces::{Order, Unit},
};

pub struct UmpireView<'a> {
    pub theatre: &'a Theatre,
    /// Empty while a battle waits: until night falls, the day's orders are still in force.
    tomorrow: BTreeMap<Unit, Order>,
}

impl<'a> UmpireView<'a> {
    pub fn of(theatre: &'a Theatre) -> Self {
        Self { theatre, tomorrow: if theatre.today.night_fell { orders::standing(theatre) } else { BTreeMap::new() } }
    }

    /// The order that stands now, letters for the next day included.
    pub fn order(&self, unit: Unit) -> &Order {
        self.tomorrow.get(&unit).unwrap_or_else(|| self.theatre.order_of(unit))
    }
}
