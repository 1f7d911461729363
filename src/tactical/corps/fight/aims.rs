//! What each brigade makes for from its post, and how near it comes to the enemy.

use super::{
    array::{Array, Post},
    table::{Body, Table, least},
};
use crate::{
    forces::Arm,
    ground::Going,
    tactical::{
        corps::rules::{Formation, Order, State},
        geometry::{Base, Point},
    },
};

/// How much farther off an enemy seems for each brigade that is making for it already.
const CROWDING: f32 = 3.0;
/// How far ahead of the first line the guns and the cavalry may go, and how far behind it the reserve stays.
const GUNS_AHEAD: f32 = 7.0;
const HORSE_AHEAD: f32 = 8.0;
const RESERVE_BEHIND: f32 = 9.5;
/// A brigade stops this much inside a range that it wants, or outside one that it does not.
const MARGIN: f32 = 0.6;
/// A shorter step is not worth a pip, unless it brings the enemy within reach.
const PETTY: f32 = 2.5;
/// Cavalry on Hold goes to meet the enemy's when that is this near.
const MEETS_AT: f32 = 24.0;

/// What a brigade is making for.
#[derive(Clone, Copy)]
pub struct Aim {
    pub post: Post,
    pub enemy: Option<Body>,
    pub gap: f32,
    /// None if it stays where it is.
    pub goal: Option<Point>,
    pub keeps_off: f32,
}

impl Aim {
    pub fn facing_point(&self) -> Option<Point> {
        self.goal.or(self.enemy.map(|enemy| enemy.base.centre))
    }
}

impl Table<'_> {
    pub fn aim(&self, stand: usize, array: &Array) -> Aim {
        let (it, post) = (&self.stands[stand], self.post(stand, array));
        let (command, at, stop) = (&self.commands[it.corps], it.base.centre, self.rules.command.stop);
        let enemy = self.opponent(stand, &array.claims);
        let gap = enemy.map_or(f32::MAX, |enemy| it.base.gap(&enemy.base));
        let keeps_off = self.distance_for(stand, post, enemy, array.front);
        let is_there = post != Post::Guns && keeps_off > stop + 1.0 && self.gap_to_the_enemy(stand) < keeps_off + PETTY;
        let file = array.files.iter().find(|file| file.0 == stand && gap > stop).map(|file| file.1);
        let goal = match command.order {
            _ if post == Post::Rear || is_there => None,
            Order::Attack | Order::Engage => file.or(enemy.map(|enemy| enemy.base.centre)),
            Order::Move => command.general.map(|general| command.objective + command.wing + (at - general)),
            Order::Hold if post == Post::FirstLine && self.may_sally(stand, gap) => enemy.map(|it| it.base.centre),
            Order::Hold if post == Post::Horse => self.horse_to_meet(stand),
            Order::Hold | Order::Halt | Order::Withdraw => None,
        };
        let goal = goal.filter(|goal| goal.distance(at) > 2.0).map(|goal| self.ways.next(&self.scenery, at, goal));
        Aim { post, enemy, gap, goal, keeps_off }
    }

    fn opponent(&self, stand: usize, claims: &[Point]) -> Option<Body> {
        let it = &self.stands[stand];
        let presses = self.commands[it.corps].presses();
        let seems = |enemy: &Body| {
            let troop = enemy.stand.map(|enemy| self.stands[enemy].troop);
            let is_no_prey = troop.is_some_and(|troop| {
                troop.state == State::Routed || (presses && it.troop.arm == Arm::Infantry && troop.arm == Arm::Cavalry)
            });
            let crowd = if presses { claims.iter().filter(|&&claim| claim == enemy.base.centre).count() } else { 0 };
            it.base.centre.distance(enemy.base.centre) + CROWDING * crowd as f32 + if is_no_prey { 20.0 } else { 0.0 }
        };
        least(self.enemies(it.side), seems)
    }

    fn distance_for(&self, stand: usize, post: Post, enemy: Option<Body>, front: f32) -> f32 {
        let (rules, heft) = (self.rules, self.stands[stand].troop.heft());
        let (stop, guns) = (rules.command.stop, &rules.artillery);
        let horse = stop.max(rules.charge.keeps_off + MARGIN);
        match post {
            Post::Guns => (guns.short[heft] - 1.5).max(front - GUNS_AHEAD).min(guns.long[heft] - 2.0).max(stop),
            Post::Horse if self.order_of(stand) == Order::Attack => horse.max(front),
            Post::Horse => horse.max(front - HORSE_AHEAD),
            Post::Reserve | Post::Rear => front.max(stop) + RESERVE_BEHIND,
            Post::FirstLine => front.max(self.fighting_distance(stand, enemy.and_then(|enemy| enemy.stand))),
        }
    }

    /// Short of an assault, infantry comes only within the range at which it has the better of its enemy.
    fn fighting_distance(&self, stand: usize, enemy: Option<usize>) -> f32 {
        let (rules, at) = (self.rules, self.stands[stand].base.centre);
        match (self.order_of(stand), enemy) {
            (Order::Attack, _) => 1.0,
            (Order::Engage | Order::Hold, Some(enemy)) if self.firefight_worth_having(stand, enemy).is_some() => {
                rules.combat.firefight_range - MARGIN
            }
            (Order::Engage | Order::Hold, Some(enemy)) if self.skirmish_worth_having(stand, enemy).is_some() => {
                rules.skirmish.range - MARGIN
            }
            (Order::Engage | Order::Hold, _) => rules.skirmish.range + MARGIN,
            _ if self.scenery.going_at(at) == Going::Difficult => rules.command.close_stop,
            _ => rules.command.stop,
        }
    }

    /// On Hold, cavalry comes forward to cover the infantry from the enemy's.
    fn horse_to_meet(&self, stand: usize) -> Option<Point> {
        let it = &self.stands[stand];
        let near = self.near(stand, it.side.enemy(), MEETS_AT);
        let horse = near.filter(|(_, enemy)| enemy.troop.arm == Arm::Cavalry && enemy.is_steady());
        least(horse.map(|(_, enemy)| enemy.base.centre), |at| at.distance(it.base.centre))
    }

    /// On Hold, infantry in the open goes to meet an enemy who comes near, but not off its board.
    fn may_sally(&self, stand: usize, gap: f32) -> bool {
        let (it, board) = (&self.stands[stand], self.setup.board_inches() - 2.0 * self.pace(stand));
        it.troop.is(Arm::Infantry, Formation::Line)
            && (self.rules.skirmish.range..=self.rules.command.engage_within).contains(&gap)
            && self.cover_of(stand).is_none()
            && self.near(stand, it.side.enemy(), gap + 0.1).all(|(_, enemy)| enemy.troop.arm == Arm::Infantry)
            && Base::upright(self.commands[it.corps].objective, board, board).contains(it.base.centre)
    }
}
