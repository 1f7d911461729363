//! The program as a player: the action that it writes for each stand. It knows its own CVs, and of the enemy's only
//! the hits that it has seen.

use super::{
    plans::March,
    table::{Action, Stand, Table},
};
use crate::{
    forces::Arm,
    tactical::{
        chits::rules::{Aspect, Fighter, Formation, Ground, Melee, Nerve, Troop},
        geometry::{Base, Point, least},
        referee::Working,
    },
};

/// A stand picks its own enemy with one so near, and so does all its body with one half as near.
const CLOSE: f32 = 9.0;
/// A stand with this CV passes every test.
const SURE: i32 = 6;
/// Within this cosine a stand faces the right way already.
const FACING: f32 = 0.94;
const HALF_TURNED: f32 = 0.7;

impl Table<'_> {
    /// All are written from the table as it stands, before any is carried out.
    pub fn write_actions(&mut self) {
        let marches: Vec<_> = (0..self.bodies.len()).map(|body| self.march_of(body)).collect();
        let of_one = |(who, stand): (usize, &Stand)| {
            if stand.is_here() { self.action_of(who, &marches[stand.body]) } else { Action::None }
        };
        let actions: Vec<_> = self.stands.iter().enumerate().map(of_one).collect();
        for (stand, action) in self.stands.iter_mut().zip(actions) {
            (stand.action, stand.pursues, stand.is_stuck) = (action, None, false);
            stand.pressed_by.clear();
        }
    }

    fn action_of(&self, who: usize, march: &March) -> Action {
        let (stand, morale) = (&self.stands[who], &self.rules.morale);
        let can_fire = stand.troop.arm == Arm::Infantry || stand.troop.is_deployed_guns();
        let stays = if can_fire { Action::Fire } else { Action::None };
        match (stand.troop.nerve(), stand.pursues) {
            _ if self.is_in_melee(who) => Action::None,
            (Nerve::Steady | Nerve::Stands, Some(quarry)) => Action::Pursue(quarry),
            (Nerve::Steady, _) => self.of_the_steady(who, march).unwrap_or(stays),
            (Nerve::Stands, _) if can_fire && self.enemies(who, morale.defence_within).next().is_some() => stays,
            _ if morale.may_rally(&stand.troop) && !stand.must_retreat => Action::Rally,
            _ => Action::None,
        }
    }

    /// None if it stays where it is, and fires if it can.
    fn of_the_steady(&self, who: usize, march: &March) -> Option<Action> {
        let stand = &self.stands[who];
        let formation = self.formation_for(who, march);
        if formation != stand.troop.formation && !stand.is_stuck {
            return Some(Action::Change(formation));
        }
        if let Some(target) = stand.on_plan.then(|| self.worth_charging(who, march.attacks)).flatten() {
            return Some(Action::Charge(target));
        }
        let goes = stand.on_plan && march.goal.is_some();
        let has_a_shot = match stand.troop.arm {
            Arm::Infantry => self
                .musket_target(who)
                .is_some_and(|(_, range)| !goes || stand.is_stuck || range <= self.rules.fire.muskets[1].0),
            Arm::Artillery => self.guns_stay(who) || (!goes && self.gun_target(who).is_some()),
            Arm::Cavalry => false,
        };
        match stand.troop.formation {
            Formation::Square => None,
            _ if has_a_shot || (goes && self.is_in_support(who)) => None,
            _ if goes => self.relief(who).or_else(|| self.by_the_plan(who, march)),
            _ => self.facing_the_enemy(who),
        }
    }

    /// Guns that advance stop for a target at their third range.
    pub fn guns_stay(&self, who: usize) -> bool {
        self.gun_target(who).is_some_and(|(_, range)| range <= self.rules.fire.guns[2].0)
    }

    fn formation_for(&self, who: usize, march: &March) -> Formation {
        let (Troop { arm, formation, .. }, fire) = (self.stands[who].troop, &self.rules.fire);
        let is_far = march.goal.is_some() && march.enemy > fire.gun_range() + self.rules.movement.column;
        match formation {
            _ if arm == Arm::Infantry && self.fears_cavalry(who) => Formation::Square,
            _ if self.is_crossing(who, march) => Formation::Column,
            Formation::Column if is_far && arm != Arm::Cavalry => Formation::Column,
            _ => Formation::Line,
        }
    }

    /// It has a bridge or a pass before it, or is only just through, and no enemy is close.
    fn is_crossing(&self, who: usize, march: &March) -> bool {
        let (stand, facing) = (&self.stands[who], self.bodies[self.stands[who].body].facing);
        let is_shut = |goal: Point| {
            let beside =
                [1.0, -1.0].map(|side| stand.base.centre + (facing.right() * side - facing * 0.5) * (CLOSE / 2.0));
            beside.into_iter().any(|from| !self.ways.is_open(&self.layout.scenery, from, goal))
        };
        let is_busy = || !stand.on_plan || self.guns_stay(who) || self.enemies(who, CLOSE).next().is_some();
        march.front.is_none() && march.goal.is_some_and(is_shut) && !is_busy()
    }

    /// A square is worth its weakness to fire only against cavalry that would win, with no enemy foot or guns at hand.
    fn fears_cavalry(&self, who: usize) -> bool {
        let stand = &self.stands[who];
        let in_line = Troop { formation: Formation::Line, ..stand.troop };
        let would_win = |(other, horse): (usize, &Stand)| {
            let is_free = || horse.troop.nerve() == Nerve::Steady && !self.is_in_melee(other);
            let from = || Stand { troop: in_line, ..stand.clone() }.aspect(horse.base.centre);
            horse.troop.arm == Arm::Cavalry
                && is_free()
                && self.margin((other, self.guess(other)), (who, in_line), from()) > 3
        };
        let can_shoot = |(_, other): (usize, &Stand)| other.troop.arm != Arm::Cavalry && other.is_standing();
        self.enemies(who, self.charge_reach(Arm::Cavalry)).any(would_win) && !self.enemies(who, CLOSE).any(can_shoot)
    }

    fn charge_reach(&self, arm: Arm) -> f32 {
        self.rules.movement.plain(arm, Formation::Line) * self.rules.movement.times[Ground::Charging as usize]
    }

    /// An enemy as he seems: a usual counter, less the hits that he has been seen to take.
    fn guess(&self, other: usize) -> Troop {
        let stand = &self.stands[other];
        Troop { cv: (self.rules.forces.usual(stand.troop.arm) - stand.lost()).max(1), ..stand.troop }
    }

    /// By how much a charger would have the better of a melee.
    fn margin(&self, charger: (usize, Troop), target: (usize, Troop), from: Aspect) -> i32 {
        let (sheltered, supports) = (self.is_sheltered(target.0, charger.0), self.supports(target.0));
        let attacker = Fighter { troop: charger.1, foe: target.1, charged: Some(from), sheltered: false, supports: 0 };
        let defender = Fighter { troop: target.1, foe: charger.1, charged: None, sheltered, supports };
        let [attack, defence] = [attacker, defender].map(|it| self.rules.melee.strength(&[it], &mut Working::quiet()));
        attack - defence
    }

    fn worth_charging(&self, who: usize, attacks: bool) -> Option<usize> {
        let stand = &self.stands[who];
        let wanted = match (stand.troop.arm, attacks) {
            (Arm::Artillery, _) => return None,
            (Arm::Cavalry, true) => 0,
            (Arm::Cavalry, false) | (Arm::Infantry, true) => 2,
            (Arm::Infantry, false) => 6,
        } + 2 * (SURE - stand.troop.cv).max(0);
        let worth = |(other, target): (usize, &Stand)| {
            let help = if self.is_in_melee(other) { SURE } else { 0 };
            let margin =
                help + self.margin((who, stand.troop), (other, self.guess(other)), target.aspect(stand.base.centre));
            let is_too_quick = stand.troop.arm == Arm::Infantry && target.troop.arm == Arm::Cavalry && help == 0;
            let may = Melee::bar(&stand.troop, &target.troop).is_none() && margin >= wanted && !is_too_quick;
            (may && !target.must_retreat && self.sees(who, other) && self.contact(who, other).is_some())
                .then(|| (other, stand.base.gap(&target.base) - margin as f32))
        };
        least(self.enemies(who, self.charge_reach(stand.troop.arm)).filter_map(worth), |it| it.1).map(|it| it.0)
    }

    /// A stand that is held up passes through a friend in front who is weaker, or is going nowhere.
    fn relief(&self, who: usize) -> Option<Action> {
        let stand = Some(&self.stands[who]).filter(|stand| stand.is_stuck && stand.troop.arm != Arm::Artillery)?;
        let is_in_the_way = |&(other, friend): &(usize, &Stand)| {
            let is_still = friend.body != stand.body && !matches!(friend.action, Action::Move { .. });
            (is_spent(friend, stand) || is_still || friend.troop.is_deployed_guns())
                && self.beyond(who, other).is_some()
        };
        self.friends(who, self.rules.movement.line).find(is_in_the_way).map(|(friend, _)| Action::PassThrough(friend))
    }

    fn by_the_plan(&self, who: usize, march: &March) -> Option<Action> {
        let (stand, scenery) = (&self.stands[who], &self.layout.scenery);
        let (at, facing) = (stand.base.centre, self.bodies[stand.body].facing);
        let is_close = || march.enemy < CLOSE / 2.0 || self.enemies(who, CLOSE - 2.0).any(|(_, it)| it.is_standing());
        if march.attacks && is_close() {
            return self.closing(who);
        }
        let place = march.front.map(|front| self.layout.inside(front + self.layout.units[who].offset(facing), 2.0));
        match place.filter(|&place| self.ways.is_open(scenery, at, place)) {
            // One that is ahead of its place waits for the rest.
            Some(place) => Some(Action::Move { to: place - facing * (place - at).dot(facing).min(0.0), facing }),
            None => {
                let abreast = self.layout.inside(march.goal? + facing.right() * self.layout.units[who].slot.0, 2.0);
                self.making_for(who, if self.ways.is_open(scenery, at, abreast) { abreast } else { march.goal? })
            }
        }
    }

    fn making_for(&self, who: usize, goal: Point) -> Option<Action> {
        let at = self.stands[who].base.centre;
        let to = self.ways.next(&self.layout.scenery, at, goal);
        Some(Action::Move { to, facing: at.toward(to)? })
    }

    /// It goes for the enemy most nearly ahead: foot to short range, and horse to just outside musket shot.
    fn closing(&self, who: usize) -> Option<Action> {
        let (Stand { base, side, troop, .. }, fire) = (&self.stands[who], &self.rules.fire);
        let effort =
            |enemy: &&Stand| base.centre.distance(enemy.base.centre) + base.offset_of(enemy.base.centre).0.abs() / 2.0;
        let enemy = least(self.of_side(side.enemy()).filter(|stand| stand.is_standing()), effort)?;
        if !self.ways.is_open(&self.layout.scenery, base.centre, enemy.base.centre) {
            return self.making_for(who, enemy.base.centre);
        }
        let lane = Base::strip(base.centre, base.centre + base.facing * (2.0 * CLOSE), base.width / 2.0);
        let facing = if lane.overlaps(&enemy.base) { base.facing } else { base.centre.toward(enemy.base.centre)? };
        let wanted = [0.9 * fire.muskets[0].0, fire.musket_range() + 1.0, fire.guns[1].0][troop.arm as usize];
        let far = (base.gap(&enemy.base) - wanted).max(0.0);
        (far > 0.5 || facing.dot(base.facing) < FACING)
            .then_some(Action::Move { to: base.centre + facing * far, facing })
    }

    /// A second line keeps its distance from a friend ahead who is in action, until he is spent.
    fn is_in_support(&self, who: usize) -> bool {
        let (stand, range) = (&self.stands[who], self.rules.fire.musket_range());
        let lane =
            Base::strip(stand.base.front(), stand.base.front() + stand.base.facing * range, stand.base.width / 2.0);
        self.friends(who, range).any(|(other, friend)| {
            lane.overlaps(&friend.base) && !is_spent(friend, stand) && self.enemies(other, range).next().is_some()
        })
    }

    /// Turning on the spot is no advance, so a stand may do it off its plan. It turns a little to get a shot, and right
    /// round only if that shows its flank to nobody as near.
    fn facing_the_enemy(&self, who: usize) -> Option<Action> {
        let (stand, at, fire) = (&self.stands[who], self.stands[who].base.centre, &self.rules.fire);
        let seen =
            self.enemies(who, fire.gun_range()).filter(|&(other, it)| it.is_standing() && !self.is_in_melee(other));
        let (other, enemy) = least(seen, |(_, enemy)| enemy.base.centre.distance(at))?;
        let (facing, gap) = (at.toward(enemy.base.centre)?, stand.base.gap(&enemy.base));
        let has_a_shot = stand.troop.arm == Arm::Infantry && gap <= fire.musket_range();
        let is_ahead = |(_, it): (usize, &Stand)| {
            it.is_standing() && at.toward(it.base.centre).is_some_and(|way| way.dot(stand.base.facing) > HALF_TURNED)
        };
        let turns = match facing.dot(stand.base.facing) {
            ahead if ahead > HALF_TURNED => ahead < FACING && has_a_shot,
            ahead if ahead > 0.0 && !has_a_shot => false,
            _ => !self.enemies(who, gap + fire.musket_range()).any(is_ahead),
        };
        (turns && !stand.is_stuck && self.sees(who, other)).then_some(Action::Move { to: at, facing })
    }
}

/// Whether a friend in front should make way for a stand.
fn is_spent(friend: &Stand, stand: &Stand) -> bool {
    friend.troop.cv < stand.troop.cv.min(SURE) || friend.troop.markers > 0 || !friend.on_plan
}
