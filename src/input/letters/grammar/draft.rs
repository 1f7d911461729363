//! An order as far as it has been read, and how its verbs and places fit together.

use super::{
    places::Places,
    sequence::Sequence,
    tokens::{Cursor, Slip},
};
use crate::{
    forces::{Order, Task},
    ground::{Direction, Square},
    rules::Verb,
    words,
};

/// The most places that one order may name.
pub const MOST_PLACES: usize = 200;

const ONE_ORDER: &str = "A corps has one order at a time, which may end with \"then hold\" or \"then halt\".";

/// What the writer says of the march, beyond the order. It is checked, so that a mistaken corps or square shows.
#[derive(Clone, Debug, Default)]
pub struct Claims {
    pub start: Option<Square>,
    pub by_road: bool,
    pub bearings: Vec<Direction>,
    /// Where a depot or a garrison is to be.
    pub site: Option<Square>,
    pub sequence: Sequence,
}

/// `to E5 via C5, D5`.
#[derive(Clone, Debug, Default)]
struct Leg {
    goals: Vec<Square>,
    ways: Vec<Square>,
    ways_first: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// Holds `then` and the clauses. Its verb and places come last.
    pub order: Order,
    pub claims: Claims,
    pub verb: Option<Verb>,
    pub stays: bool,
    pub unchanged: bool,
    pub continues: bool,
    /// The places that come are on the way, and not the end.
    pub on_the_way: bool,
    /// "March to Gotha and attack" can name no further place.
    sealed: bool,
    marched: Vec<Square>,
    leg: Leg,
}

impl Draft {
    pub fn has_places(&self) -> bool {
        self.places() > 0
    }

    pub fn places(&self) -> usize {
        self.marched.len() + self.leg.goals.len() + self.leg.ways.len()
    }

    pub fn last_place(&self) -> Option<Square> {
        let (first, second) =
            if self.on_the_way { (&self.leg.ways, &self.leg.goals) } else { (&self.leg.goals, &self.leg.ways) };
        first.last().or(second.last()).or(self.marched.last()).copied()
    }

    pub fn has_clauses(&self) -> bool {
        self.order != Order::default()
    }

    /// It asks for tasks, and for nothing else.
    pub fn is_only_tasks(&self) -> bool {
        let bare = Order { tasks: self.order.tasks.clone(), ..Order::default() };
        !bare.tasks.is_empty() && self.order == bare && self.names_no_march() && !self.unchanged && !self.continues
    }

    fn names_no_march(&self) -> bool {
        self.verb.is_none() && !self.stays && !self.has_places()
    }

    pub fn add_tasks(&mut self, other: &Self) {
        add_tasks(&mut self.order, &other.order.tasks);
        self.claims.site = self.claims.site.or(other.claims.site);
        self.claims.sequence.extend(&other.claims.sequence);
    }

    /// The tasks so far were written ahead of a march.
    pub fn march_follows(&mut self) {
        self.claims.sequence.march(self.claims.site.is_some());
    }

    /// Some tasks are whole orders: a corps stands still to draw supply, and goes up to the walls to besiege them.
    pub fn imply_march(&mut self, is_next_to: impl Fn(Square) -> bool) {
        if !self.names_no_march() || self.unchanged || self.continues {
            return;
        }
        for task in &self.order.tasks {
            match *task {
                Task::Besiege(town) => {
                    self.verb = Some(Verb::Hold);
                    self.marched = Vec::from_iter(Some(town).filter(|&town| !is_next_to(town)));
                }
                Task::Resupply | Task::Draw { .. } | Task::Support(_) | Task::Rejoin => self.stays = true,
                _ => {}
            }
        }
    }

    /// It could end here.
    pub fn is_whole(&self) -> bool {
        match self.verb {
            Some(Verb::Halt | Verb::Hold | Verb::Retreat) => true,
            Some(_) => self.has_places() || self.continues,
            None => self.has_places() || self.stays || self.unchanged || self.continues || self.has_clauses(),
        }
    }

    pub fn says_nothing(&self) -> bool {
        self.verb.is_none() && !self.is_whole()
    }

    /// The way was named after the end, so a further place could belong to either.
    pub fn is_filling_in(&self) -> bool {
        self.on_the_way && !self.leg.goals.is_empty()
    }

    /// `after_then` is set in "move C3 then attack".
    pub fn take_verb(&mut self, new: Verb, after_then: bool, at: Cursor, places: &Places) -> Result<(), Slip> {
        let old = self.verb.or(self.has_places().then_some(Verb::Move));
        let two_orders = |old: Verb| at.slip(format!("\"{old}\" and then \"{new}\" are two orders"), ONE_ORDER);
        if new == Verb::Retreat {
            self.march_follows();
        }
        match old {
            None if self.stays && new.is_march() => return Err(two_orders(Verb::Halt)),
            None => self.verb = Some(new),
            Some(old) if !old.is_march() => {
                if new.is_march() || (after_then && (old, new) == (Verb::Hold, Verb::Halt)) {
                    return Err(two_orders(old));
                }
                self.verb = Some(old.max(new));
            }
            Some(old) if !new.is_march() => {
                self.sealed |= self.has_places() && old != Verb::Move;
                self.order.then = self.order.then.max(Some(new));
                self.verb = Some(old);
            }
            Some(_) if self.order.then.is_some() => return Err(two_orders(self.order.then.unwrap_or_default())),
            Some(old) if old == new => self.verb = Some(new),
            Some(Verb::Move) if !after_then => (self.verb, self.sealed) = (Some(new), self.has_places()),
            Some(old) => return Err(two_orders(old)),
        }
        if after_then || !new.is_march() { self.end_leg(at, places) } else { Ok(()) }
    }

    pub fn take_place(&mut self, square: Square, at: Cursor, places: &Places) -> Result<(), Slip> {
        if self.places() >= MOST_PLACES {
            return Err(at.slip(format!("an order names more than {MOST_PLACES} places"), "Name only the turns."));
        }
        if self.last_place() != Some(square) {
            self.march_follows();
        }
        let is_over = self.sealed || self.order.then.is_some();
        match self.last_place() {
            _ if self.on_the_way => {
                self.leg.ways_first = self.leg.goals.is_empty();
                self.leg.ways.push(square);
            }
            Some(last) if is_over && last == square => {}
            Some(last) if self.sealed => {
                let cause = format!("{} and {} are given different orders", places.name(last), places.name(square));
                return Err(at.slip(cause, format!("{ONE_ORDER} Write one verb, and then every place.")));
            }
            _ => self.leg.goals.push(square),
        }
        Ok(())
    }

    /// "Via" after the march's end has been closed by "then hold" still tells the way to it.
    pub fn take_via(&mut self) {
        if self.leg.goals.is_empty() && self.leg.ways.is_empty() && self.order.then.is_some() {
            self.leg.goals = std::mem::take(&mut self.marched);
        }
        self.on_the_way = true;
    }

    pub fn end_leg(&mut self, at: Cursor, places: &Places) -> Result<(), Slip> {
        let Leg { goals, mut ways, ways_first } = std::mem::take(&mut self.leg);
        let repeats_goals = goals.last() == ways.last() && goals.iter().all(|goal| ways.contains(goal));
        if !repeats_goals {
            let is_clear = ways.is_empty() || ways_first || matches!(goals[..], [goal] if !ways.contains(&goal));
            if !is_clear && !goals.is_empty() {
                let names = |squares: &[Square]| words::list(squares.iter().map(|&square| places.name(square)));
                let cause = format!("it is not clear how the way by {} leads to {}", names(&ways), names(&goals));
                return Err(at.slip(cause, "Name the places once, in the order of the march."));
            }
            ways.extend(goals);
        }
        self.marched.extend(ways);
        self.on_the_way = false;
        Ok(())
    }

    /// The order, or None for no change. `standing` is the one that it replaces.
    pub fn into_order(self, standing: &Order, at: Cursor) -> Result<Option<Order>, Slip> {
        let names_same_march = self.marched.is_empty() || self.marched.last() == standing.via.last();
        let names_same_verb = self.verb.is_none_or(|verb| {
            verb == standing.verb || (self.continues && verb == Verb::Move && standing.verb.is_march())
        });
        let only_clauses = self.verb.is_none() && !self.stays && self.marched.is_empty();
        // A corps that is where it was sent stands on a bare "attack" until night, and its order is printed so.
        let repeats_arrival = standing.verb.is_march()
            && standing.via.is_empty()
            && self.marched.is_empty()
            && self.verb != Some(Verb::Retreat);
        let goes_on = self.unchanged
            || only_clauses
            || (repeats_arrival && !self.stays)
            || (self.continues && self.marched.is_empty() && !self.stays);
        if goes_on && names_same_march && names_same_verb {
            return self.amend(standing, at);
        }
        if self.unchanged && self.verb.is_none() {
            return Err(at.slip("the order names a new place and also no change", "Write one or the other."));
        }
        let verb = self.verb.unwrap_or(match standing.verb {
            Verb::Hold if self.stays => Verb::Hold,
            _ if self.stays => Verb::Halt,
            verb if self.continues && verb.is_march() => verb,
            _ => Verb::Move,
        });
        Ok(Some(Order { verb, via: self.marched, ..self.order }))
    }

    /// Clauses alone are added to the order that stands.
    fn amend(self, standing: &Order, at: Cursor) -> Result<Option<Order>, Slip> {
        if !self.has_clauses() {
            return Ok(None);
        }
        if let Some(square) = self.order.fall_back.filter(|_| !self.unchanged && !self.continues) {
            let cure = format!(
                "Write \"retreat {square}\" to march there, or \"hold; fall back to {square}\" to go there if beaten."
            );
            return Err(at.slip("\"fall back\" with no other order could mean two things", cure));
        }
        let Order { then, fall_back, replacements, order_of_march, formation, tasks, .. } = self.order;
        let mut order = standing.clone();
        add_tasks(&mut order, &tasks);
        order.then = then.or(order.then);
        order.fall_back = fall_back.or(order.fall_back);
        order.replacements = replacements.or(order.replacements);
        order.formation = formation.or(order.formation);
        if !order_of_march.is_empty() {
            order.order_of_march = order_of_march;
        }
        Ok(Some(order))
    }
}

fn add_tasks(order: &mut Order, tasks: &[Task]) {
    for task in tasks {
        if !order.tasks.contains(task) {
            order.tasks.push(task.clone());
        }
    }
}
