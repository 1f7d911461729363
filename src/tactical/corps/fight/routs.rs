//! Casualties, morale tests, retiring, and routs with the panic that they spread.

use super::{
    record::{Deed, How},
    table::{Place, TOUCH, Table},
};
use crate::{
    forces::Arm,
    ground::Going,
    tactical::{
        corps::rules::{Formation, State, Surroundings, Tested},
        geometry::Point,
        referee::Working,
        scenery::Cover,
    },
};

impl Table<'_> {
    /// A brigade that has lost all its points is destroyed.
    pub fn suffer(&mut self, stand: usize, casualties: i32, state: State) {
        let it = &self.stands[stand];
        let (mut troop, most, is_there) = (it.troop, it.began_with + it.points, it.is_on_table());
        self.rules.suffer(&mut troop, casualties, state);
        self.set_troop(stand, troop);
        if is_there && troop.casualties >= most {
            self.remove(stand, Place::Lost);
        }
    }

    /// By guns or skirmishers, from that point. It tests at once.
    pub fn hit(&mut self, stand: usize, casualties: i32, from: Point) {
        let was_routed = self.is_routed(stand);
        self.suffer(stand, casualties, State::Formed);
        match (was_routed, self.is_routed(stand)) {
            (false, true) => self.rout(stand, from),
            (false, false) => drop(self.test(stand, from, |_| {})),
            (true, _) => {}
        }
    }

    pub fn nearest_general(&self, stand: usize) -> f32 {
        let it = &self.stands[stand];
        let generals = [it.side.index(), it.corps].map(|who| self.commands[who].general);
        generals.into_iter().flatten().map(|at| it.base.distance_to(at)).fold(f32::MAX, f32::min)
    }

    fn surroundings(&self, stand: usize) -> Surroundings {
        let (it, general) = (&self.stands[stand], self.nearest_general(stand));
        let friends = self.near(stand, it.side, self.rules.morale.far).filter(|(_, friend)| friend.troop.is_formed());
        let friends: Vec<_> = friends.map(|(_, friend)| friend.base).collect();
        let enemy = self.nearest_enemy(it.side, it.base.centre).map(|enemy| enemy.base.centre);
        Surroundings {
            general: Some(if general <= TOUCH { 0.0 } else { general }),
            supports: friends.iter().map(|friend| it.base.gap(friend)).reduce(f32::min),
            in_buildings: self.cover_of(stand) == Some(Cover::Buildings),
            behind_supports: enemy
                .is_some_and(|at| friends.iter().any(|friend| friend.is_crossed_by(it.base.centre, at))),
            ..Surroundings::default()
        }
    }

    /// The least face of the die on which its commander would rally it.
    pub fn needed_to_rally(&self, stand: usize) -> i32 {
        let (morale, around) = (&self.rules.morale, Surroundings { rally: true, ..self.surroundings(stand) });
        morale.passes - morale.factors(&self.stands[stand].troop, &around, &mut Working::quiet())
    }

    /// Whether it passes. If it routs, it runs from that point.
    pub fn test(&mut self, stand: usize, from: Point, also: impl FnOnce(&mut Surroundings)) -> bool {
        if !self.stands[stand].is_on_table() {
            return false;
        }
        let (mut around, troop) = (self.surroundings(stand), self.stands[stand].troop);
        also(&mut around);
        let Tested { passed, state } = self.rules.test_morale(&troop, &around, self.dice, &mut Working::quiet());
        self.set_state(stand, state);
        match troop.state {
            State::Routed if !passed => drop(self.run(stand, self.commands[self.stands[stand].corps].home)),
            _ if state == State::Routed && !passed => self.rout(stand, from),
            _ => {}
        }
        passed
    }

    /// Where the danger lies when there is no one cause.
    fn danger(&self, stand: usize) -> Point {
        let it = &self.stands[stand];
        let ahead = it.base.centre - self.commands[it.corps].home;
        self.nearest_enemy(it.side, it.base.centre).map_or(ahead, |enemy| enemy.base.centre)
    }

    pub fn attempt_rally(&mut self, stand: usize) {
        let place = self.record.len();
        let passed = self.test(stand, self.danger(stand), |around| around.rally = true);
        self.record.insert(place, Deed::Rallied { stand, passed });
    }

    /// Each turn, but for those that have just had their test in a rally.
    pub fn test_the_unsteady(&mut self, corps: usize, rallied: &[usize]) {
        let is_due = |&stand: &usize| self.stands[stand].is_beaten() && !rallied.contains(&stand);
        for stand in self.commands[corps].stands.clone().filter(is_due).collect::<Vec<_>>() {
            self.test(stand, self.danger(stand), |_| {});
        }
    }

    pub fn recall_pursuers(&mut self, corps: usize) {
        for stand in self.commands[corps].stands.clone() {
            let was_pursuing = std::mem::take(&mut self.stands[stand].is_pursuing) && self.stands[stand].is_steady();
            let ahead = self.stands[stand].base.centre - self.commands[corps].home;
            if was_pursuing && !self.test(stand, ahead, |around| around.pursuing = true) {
                self.retire(stand, ahead, self.pace(stand));
            }
        }
    }

    fn away(&self, stand: usize, from: Point) -> Point {
        from.toward(self.stands[stand].base.centre).unwrap_or(-self.stands[stand].base.facing)
    }

    /// Straight back from a point, still facing it.
    pub fn retire(&mut self, stand: usize, from: Point, far: f32) {
        if self.stands[stand].is_on_table()
            && let Some(to) = self.fall_back(stand, self.away(stand, from), far, false).to
        {
            self.put(stand, to, How::Retired);
        }
    }

    /// Gives the friends that it goes through. With nowhere to run, it scatters.
    fn run(&mut self, stand: usize, way: Point) -> Vec<usize> {
        let it = &self.stands[stand];
        let is_slowed =
            self.scenery.going_at(it.base.centre) == Going::Difficult && it.troop.formation != Formation::March;
        let share = if is_slowed { self.rules.movement.difficult } else { 1.0 };
        let far = self.rules.morale.run[usize::from(it.troop.arm == Arm::Cavalry)] * share;
        let flight = self.fall_back(stand, way, far, true);
        match flight.to.filter(|to| to.centre != it.base.centre) {
            Some(to) => self.put(stand, to, How::Ran),
            None => self.remove(stand, Place::Fled),
        }
        flight.through
    }

    /// A brigade that has just broken runs from the cause, and upsets the friends near it and in its way.
    pub fn rout(&mut self, stand: usize, from: Point) {
        if !self.stands[stand].is_on_table() {
            return;
        }
        let near = self.near(stand, self.stands[stand].side, self.rules.morale.panic_within);
        let near: Vec<_> = near.map(|(friend, it)| (friend, it.troop.state)).collect();
        let through = self.run(stand, self.away(stand, from));
        for &(friend, state) in &near {
            match state {
                _ if !self.stands[friend].is_on_table() => {}
                State::Routed => self.remove(friend, Place::Fled),
                // The panic has reached it already, by way of another.
                _ if self.is_routed(friend) => {}
                State::Shaken => {
                    self.set_state(friend, State::Routed);
                    self.rout(friend, from);
                }
                _ => drop(self.test(friend, from, |around| {
                    (around.rout_near, around.routed_through) = (true, through.contains(&friend));
                })),
            }
        }
        for friend in through {
            self.suffer(friend, 0, State::Disordered);
        }
    }
}
