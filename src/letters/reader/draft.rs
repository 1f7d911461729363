//! An order as far as it has been read, and how its verbs and places fit together.

use super::{
    company::Company,
    places::Places,
    sequence::Sequence,
    tag::Tag,
    tokens::{Cursor, Slip},
};
use crate::{
    forces::{Order, Task},
    ground::{Direction, Square},
    rules::Verb,
};

/// The most places that one order may name.
const MOST_PLACES: usize = 200;

const ONE_ORDER: &str = "There is one order at a time, which may end with \"then hold\" or \"then halt\".";

fn in_turn(old: Verb, new: Verb, at: Cursor) -> Slip {
    at.slip(format!("\"{old}\" and then \"{new}\" are two orders"), ONE_ORDER)
}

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

impl Claims {
    pub fn bear(&mut self, way: Direction) {
        self.bearings.extend((!self.bearings.contains(&way)).then_some(way));
    }
}

#[derive(Clone, Debug, Default)]
pub struct Draft {
    /// Holds `then` and the clauses. Its verb and places come last.
    pub order: Order,
    pub claims: Claims,
    pub verb: Option<Verb>,
    pub stays: bool,
    /// "Where he is", which with no verb means that it stays.
    pub is_in_place: bool,
    pub unchanged: bool,
    pub continues: bool,
    /// "Hold on arrival", which may end an order that another sentence gives.
    pub is_sequel: bool,
    /// It speaks of the end of a march.
    pub arrives: bool,
    pub company: Option<Company>,
    /// "Too" or "the same", and the doubt if that is a guess.
    pub ditto: Option<(Tag, Slip)>,
    /// The places in the order of the march.
    route: Vec<Square>,
    /// Where the last goal stands among them. A way that is named later leads to it.
    goal: Option<usize>,
    /// "March to Gotha and attack" can name no further goal.
    sealed: bool,
}

impl Draft {
    pub fn route(&self) -> Vec<Square> {
        self.route.clone()
    }

    pub fn has_places(&self) -> bool {
        !self.route.is_empty()
    }

    pub fn lacks_goal(&self) -> bool {
        self.goal.is_none() && !self.continues && self.company.is_none() && self.ditto.is_none()
    }

    /// It says where, in some way.
    pub fn is_placed(&self) -> bool {
        self.goal.is_some() || self.stays || self.is_in_place || self.claims.start.is_some() || self.company.is_some()
    }

    pub fn has_clauses(&self) -> bool {
        self.order != Order::default()
    }

    fn names_no_march(&self) -> bool {
        self.verb.is_none() && !self.stays && !self.has_places()
    }

    /// It adds to an order, and gives none.
    pub fn is_only_clauses(&self) -> bool {
        self.has_clauses() && self.names_no_march() && !self.unchanged && !self.continues && self.company.is_none()
    }

    /// It could end here.
    pub fn is_whole(&self) -> bool {
        match self.verb {
            Some(Verb::Halt | Verb::Hold | Verb::Retreat) => true,
            _ if self.has_places() || self.continues || self.company.is_some() || self.ditto.is_some() => true,
            Some(_) => false,
            None => self.stays || self.is_in_place || self.unchanged || self.has_clauses(),
        }
    }

    pub fn says_nothing(&self) -> bool {
        self.verb.is_none() && !self.is_whole()
    }

    /// `after_then` is set in "move C3 then attack". After a doubt the draft still holds the best reading.
    pub fn take_verb(&mut self, new: Verb, after_then: bool, at: Cursor) -> Result<(), Slip> {
        if new == Verb::Retreat {
            self.march_follows();
        }
        let old = self.verb.or(self.has_places().then_some(Verb::Move)).or(self.stays.then_some(Verb::Halt));
        let two_orders = |old: Verb| Err(in_turn(old, new, at));
        match (old, new.is_march()) {
            (None, _) => self.verb = Some(new),
            (Some(Verb::Hold), false) if after_then && new == Verb::Halt => return two_orders(Verb::Hold),
            (Some(old), false) if !old.is_march() => self.verb = Some(old.max(new)),
            (Some(old), false) => {
                self.sealed |= self.goal.is_some() && old != Verb::Move;
                (self.verb, self.order.then) = (Some(old), self.order.then.max(Some(new)));
            }
            (Some(old), true) if !old.is_march() => {
                (self.verb, self.stays) = (if self.has_places() { self.verb } else { Some(new) }, false);
                return two_orders(old);
            }
            (Some(_), true) if let Some(then) = self.order.then => return two_orders(then),
            (Some(old), true) if old == new => self.verb = Some(new),
            // "Attack Gotha, marching by C3".
            (Some(_), true) if new == Verb::Move => self.sealed |= self.goal.is_some(),
            (Some(Verb::Move), true) if new == Verb::Retreat && after_then => return two_orders(Verb::Move),
            (Some(Verb::Move), true) => (self.verb, self.sealed) = (Some(new), self.goal.is_some()),
            (Some(old), true) => return two_orders(old),
        }
        Ok(())
    }

    pub fn take_goal(&mut self, square: Square, after_then: bool, at: Cursor, places: &Places) -> Result<(), Slip> {
        let last = self.goal.map(|goal| self.route[goal]);
        let is_listed = at.previous().is_some_and(|before| before.key() == ",");
        if last == Some(square) && (!is_listed || self.order.then.is_some()) {
            return Ok(());
        }
        self.make_room(at)?;
        if self.stays && self.verb.is_none() && self.company.is_none() {
            return Err(at.slip(
                format!(
                    "the {corps} is to stay, and also to go to {}",
                    places.name(square),
                    corps = at.own_words().corps
                ),
                "Write one or the other.",
            ));
        }
        // "Rest, and then on to Gotha".
        if let Some(old) = self.verb.filter(|verb| after_then && !verb.is_march() && !self.has_places()) {
            return Err(in_turn(old, Verb::Move, at));
        }
        let stops_at_each = self.verb.is_some_and(|verb| !verb.is_march())
            && (after_then || !at.previous().is_some_and(|before| matches!(before.key(), "," | "and")));
        self.route.retain(|&way| way != square || last.is_some());
        self.route.push(square);
        self.goal = Some(self.route.len() - 1);
        match last.filter(|_| self.sealed || stops_at_each || self.order.then.is_some() && (is_listed || !after_then)) {
            Some(last) => {
                let cause = format!("{} and {} are given different orders", places.name(last), places.name(square));
                Err(at.slip(cause, format!("{ONE_ORDER} Write one verb, and then every place.")))
            }
            None => Ok(()),
        }
    }

    /// In "to Halle, and then by Jena to Gotha" the way leads on from Halle.
    pub fn go_further(&mut self) {
        self.goal = self.goal.filter(|_| self.sealed || self.order.then.is_some());
    }

    pub fn take_way(&mut self, square: Square, at: Cursor) -> Result<(), Slip> {
        self.make_room(at)?;
        match self.goal {
            // "To E4, by C4, D4 and E4" ends where it has said.
            Some(goal) if self.route[goal] == square => {}
            Some(goal) => {
                self.route.insert(goal, square);
                self.goal = Some(goal + 1);
            }
            None => self.route.push(square),
        }
        Ok(())
    }

    fn make_room(&mut self, at: Cursor) -> Result<(), Slip> {
        self.march_follows();
        match self.route.len() < MOST_PLACES {
            true => Ok(()),
            false => Err(at.slip(format!("an order names more than {MOST_PLACES} places"), "Name only the turns.")),
        }
    }

    /// A sentence has ended, so a further goal would be a second march, unless it says "then".
    pub fn seal(&mut self, is_sealed: bool) {
        self.sealed = is_sealed && self.goal.is_some();
    }

    pub fn march(&mut self, verb: Option<Verb>, route: Vec<Square>) {
        (self.verb, self.goal, self.route) = (verb, route.len().checked_sub(1), route);
    }

    /// "There too, by way of Halle" ends where the other order does.
    pub fn end_like(&mut self, other: &Self) {
        if self.goal.is_none() {
            let end = other.route.last().filter(|&end| self.route.last() != Some(end));
            self.march(self.verb, self.route.iter().chain(end).copied().collect());
        }
    }

    pub fn go_on(&mut self) {
        if !self.has_places() {
            self.march_follows();
            self.continues = true;
        }
    }

    /// Of "Ney and Victor to Gotha and Halle respectively", the place for one of them.
    pub fn keep_only(&mut self, rank: usize) {
        self.march(self.verb, Vec::from_iter(self.route.get(rank).copied()));
    }

    /// After "no, make that …", only a march's own verb may still hold.
    pub fn thought_again(&self) -> Self {
        Self { verb: self.verb.filter(|&verb| verb == Verb::Move), ..Self::default() }
    }

    /// "Do not attack Gotha" is clear beside an order that does something else, or goes somewhere else.
    pub fn forbids_nothing_of_its_own(&self, verb: Option<Verb>, place: Option<Square>) -> bool {
        let own = self.verb.unwrap_or(if self.has_places() { Verb::Move } else { Verb::Halt });
        let is_own = |verb: Verb| {
            verb == own
                || Some(verb) == self.order.then
                || verb.seeks_battle() && own.seeks_battle()
                || verb == Verb::Move && self.has_places() && own.is_march()
        };
        let goes_elsewhere =
            place.is_some_and(|place| !self.route.contains(&place) && (self.has_places() || !own.is_march()));
        !self.says_nothing() && (verb.is_some_and(|verb| !is_own(verb)) || goes_elsewhere)
    }

    /// What an order with no verb comes to, for a corps that stands `here`.
    pub fn settle(&mut self, here: Option<Square>) {
        if self.verb.is_none() && self.ditto.is_none() && self.route.first().copied() == here && self.has_places() {
            self.march(None, self.route[1..].to_vec());
            self.stays = !self.has_places();
        }
        self.stays |= self.is_in_place && self.names_no_march() && self.company.is_none() && !self.unchanged;
        if self.is_sequel && !self.has_places() && self.verb.is_some_and(|verb| !verb.is_march()) {
            self.order.then = self.verb.take();
        }
    }

    /// Takes in a later order that only tells the way or the verb, or names the same end again.
    pub fn absorb(&mut self, later: &Self) -> bool {
        let is_plain = self.has_places() && self.verb.is_none_or(|verb| verb == Verb::Move);
        if is_plain && later.verb.is_some() && !later.is_whole() && later.is_sequel {
            self.verb = later.verb;
            self.add_clauses(later);
            return true;
        }
        let (Some(&goal), None | Some(Verb::Move), false) = (self.route.last(), later.verb, later.has_clauses()) else {
            return false;
        };
        if later.goal.is_none() && later.has_places() && self.route.len() == 1 {
            self.march(self.verb, later.route.iter().copied().chain([goal]).collect());
            return true;
        }
        later.verb.is_none() && later.route == [goal]
    }

    pub fn ask(&mut self, task: Task) {
        self.order.tasks.extend((!self.order.tasks.contains(&task)).then_some(task));
    }

    pub fn add_clauses(&mut self, other: &Self) {
        add_clauses(&mut self.order, &other.order);
        self.arrives |= other.arrives;
        self.claims.site = self.claims.site.or(other.claims.site);
        self.claims.sequence.extend(&other.claims.sequence);
    }

    /// The tasks so far were written ahead of a march.
    fn march_follows(&mut self) {
        self.claims.sequence.march(self.claims.site.is_some());
    }

    /// Some tasks are whole orders: a corps stands still to draw supply, and goes up to the walls to besiege them.
    pub fn imply_march(&mut self, is_next_to: impl Fn(Square) -> bool) {
        // "Send the cavalry to screen F5".
        let has_a_site = |task: &Task| task.work().is_some() || matches!(task, Task::Screen(_));
        if self.verb == Some(Verb::Move) && !self.has_places() && self.order.tasks.iter().any(has_a_site) {
            self.verb = None;
        }
        if !self.names_no_march() || self.unchanged || self.continues {
            return;
        }
        // "Hold there", with no march before it.
        if self.is_sequel {
            self.verb = self.order.then.take();
        }
        for task in self.order.tasks.clone() {
            match task {
                Task::Besiege(town) => {
                    self.march(Some(Verb::Hold), Vec::from_iter(Some(town).filter(|&town| !is_next_to(town))))
                }
                Task::Resupply | Task::Draw { .. } => self.stays = true,
                _ => self.stays |= task.leads() || task.work().is_some(),
            }
        }
    }

    /// The order, or None for no change. `standing` is the one that it replaces.
    pub fn into_order(self, standing: &Order, at: Cursor) -> Result<Option<Order>, Slip> {
        if self.order.tasks.contains(&Task::Pursue) && self.verb.is_none() && !self.unchanged && !self.continues {
            let cure = "Add it to an order, as in \"attack C5; pursue\".";
            return Err(at.slip("\"pursue\" is no march, but what to do if the enemy is beaten (rule 20.6)", cure));
        }
        let route = self.route();
        if self.arrives && route.is_empty() && standing.via.is_empty() {
            return Err(at.slip("the order says what to do on arrival, but not where", "Name the place to march to."));
        }
        let names_same_march = route.is_empty() || route.last() == standing.via.last();
        let names_same_verb = self.verb.is_none_or(|verb| {
            verb == standing.verb || (self.continues && verb == Verb::Move && standing.verb.is_march())
        });
        let only_clauses = self.verb.is_none() && !self.stays && route.is_empty();
        // A corps that is where it was sent stands on a bare "attack" until night, and its order is printed so.
        let repeats_arrival =
            standing.verb.is_march() && standing.via.is_empty() && route.is_empty() && self.verb != Some(Verb::Retreat);
        let goes_on = self.unchanged
            || only_clauses
            || (repeats_arrival && !self.stays)
            || (self.continues && route.is_empty() && !self.stays);
        if goes_on && names_same_march && names_same_verb {
            return Ok(self.amend(standing));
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
        Ok(Some(Order { verb, via: route, ..self.order }))
    }

    /// Clauses alone are added to the order that stands.
    fn amend(self, standing: &Order) -> Option<Order> {
        let mut order = self.has_clauses().then(|| standing.clone())?;
        add_clauses(&mut order, &self.order);
        Some(order)
    }
}

fn add_clauses(order: &mut Order, more: &Order) {
    order.tasks.retain(|old| more.tasks.iter().all(|new| new == old || !new.replaces(old)));
    for task in &more.tasks {
        if !order.tasks.contains(task) {
            order.tasks.push(task.clone());
        }
    }
    order.then = more.then.or(order.then);
    order.fall_back = more.fall_back.or(order.fall_back);
    order.replacements = more.replacements.or(order.replacements);
    order.formation = more.formation.or(order.formation);
    if !more.order_of_march.is_empty() {
        order.order_of_march.clone_from(&more.order_of_march);
    }
}
