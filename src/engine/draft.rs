//! A command's events as they are decided. Each is applied at once, so that the next rule sees it.

use std::ops::Deref;

use super::{Event, Theatre};
use crate::{
    forces::{Order, Side, Unit},
    rules::{Purpose, Roll, Secret},
};

#[derive(Clone, Copy, Debug)]
pub enum Dice<'a> {
    Keyed(&'a Secret),
    /// For a preview: chart battles wait, and a square that both sides want goes to the first side.
    Hidden,
}

pub(super) struct Draft<'a> {
    theatre: &'a mut Theatre,
    pub dice: Dice<'a>,
    pub events: Vec<Event>,
}

impl<'a> Draft<'a> {
    pub fn new(theatre: &'a mut Theatre, dice: Dice<'a>) -> Self {
        Self { theatre, dice, events: Vec::new() }
    }

    pub fn record(&mut self, event: Event) {
        self.theatre.apply(&event);
        self.events.push(event);
    }

    /// Gives a new order, if there is one.
    pub fn reorder(&mut self, unit: Unit, order: Option<Order>) {
        if let Some(order) = order {
            self.record(Event::Ordered { unit, order: Box::new(order) });
        }
    }

    pub fn roll(&mut self, purpose: Purpose) -> Option<Roll> {
        let Dice::Keyed(secret) = self.dice else {
            self.record(Event::RollHidden(purpose));
            return None;
        };
        let roll = secret.roll(&self.name, self.day, purpose);
        self.record(Event::Rolled(roll.clone()));
        Some(roll)
    }

    pub fn roll_for_side(&mut self, purpose: Purpose) -> Side {
        if self.roll(purpose).is_some_and(|roll| roll.total() > 3) { Side::Second } else { Side::First }
    }
}

impl Deref for Draft<'_> {
    type Target = Theatre;

    fn deref(&self) -> &Theatre {
        self.theatre
    }
}
