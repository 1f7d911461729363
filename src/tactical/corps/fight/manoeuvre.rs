//! What a corps commander has each brigade do, short of a charge, on each of the orders.

use super::{
    aims::Aim,
    array::{Array, Post},
    record::{Deed, How},
    table::{Table, least},
    turn::Turn,
};
use crate::{
    forces::Arm,
    tactical::{
        corps::rules::{Action, Formation, Order, State},
        geometry::{Base, Point},
    },
};

/// Infantry goes forward in column until the enemy is this near, and then forms line.
const FORMS_LINE_AT: f32 = 12.0;
const FORMS_COLUMN_AT: f32 = 20.0;
/// It forms square with cavalry this near, unless infantry is as near as the next.
const FEARS_HORSE_AT: f32 = 14.0;
const FEARS_FOOT_AT: f32 = 6.0;
/// How far a brigade goes that advances only because its orders say so.
const EDGES: f32 = 1.0;
/// Below this cosine, a brigade turns on the spot before it moves.
const WHEELS_AT: f32 = 0.35;

/// One thing for a brigade to do.
#[derive(Clone, Copy)]
struct Step {
    to: Base,
    formation: Formation,
    how: How,
}

impl Step {
    fn action(self) -> Action {
        if matches!(self.how, How::AdvancedAndReformed | How::SteppedBack) { Action::Double } else { Action::Single }
    }
}

impl Table<'_> {
    pub fn manoeuvre(&mut self, turn: &mut Turn) {
        let (corps, side) = (turn.who, self.commands[turn.who].side);
        let rally = 2 * self.worth_rallying(corps).len().min(2) as i32;
        let kept = (rally + self.shots_in_hand(corps)).min(turn.pips - 1).max(0);
        turn.pips -= kept;
        let mut stands = self.steady_stands(corps);
        stands.retain(|stand| !turn.busy.contains(stand));
        let far = |stand: usize| {
            let at = self.stands[stand].base.centre;
            let enemy = self.nearest_enemy(side, at).map_or(0.0, |enemy| enemy.base.centre.distance(at));
            let arm = self.stands[stand].troop.arm;
            (arm != Arm::Artillery, !self.is_in_reach(stand), arm == Arm::Cavalry, enemy as i32)
        };
        stands.sort_by_cached_key(|&stand| far(stand));
        let mut array = self.array(corps);
        while !stands.is_empty() && turn.pips > 0 {
            let spare = turn.pips - stands.len() as i32;
            stands.retain(|&stand| {
                self.lead_brigade(turn, stand, spare > 0, &mut array)
                    && self.stands[stand].troop.arm != Arm::Artillery
                    && !self.has_enemy_within(side, self.rules.movement.again, &self.stands[stand].base)
            });
        }
        self.relieve(turn);
        self.run_up_the_guns(turn);
        turn.pips += kept;
        self.edge_forward(turn);
    }

    /// With a pip to spare, guns that have fired at long range are pushed nearer.
    fn run_up_the_guns(&mut self, turn: &mut Turn) {
        let mut guns = self.steady_stands(turn.who);
        guns.retain(|&guns| self.commands[turn.who].presses() && self.stands[guns].fired_on == self.hour);
        for guns in guns {
            if let Some(to) = self.nearer_for(guns) {
                self.take(turn, guns, Step { to, formation: Formation::Line, how: How::Advanced });
            }
        }
    }

    /// By hand toward short range, but not out of reach of its supports.
    fn nearer_for(&self, guns: usize) -> Option<Base> {
        let (it, target) = (&self.stands[guns], self.stands[self.gun_target(guns)?].base);
        let short = self.rules.artillery.short[it.troop.heft()];
        let to = self.advance(&self.mover(guns, self.rules.command.stop.max(short - 1.0)), target.centre)?;
        let mut friends = self.on_table().filter(|&(at, friend)| at != guns && friend.side == it.side);
        let is_supported = friends.any(|(_, it)| it.is_steady() && it.base.is_within(self.rules.morale.far, &to));
        (is_supported && it.moved_on < self.hour && it.base.gap(&target) > short).then_some(to)
    }

    /// On Engage one brigade at least must advance. If none has, the hindmost goes a little way.
    fn edge_forward(&mut self, turn: &mut Turn) {
        let mut so_far = self.record.iter().rev().take_while(|deed| !matches!(deed, Deed::Turn { .. }));
        let advances = |deed: &Deed| {
            matches!(deed, Deed::Shifted { how: How::Advanced | How::AdvancedAndReformed | How::Charged, .. })
        };
        if self.commands[turn.who].order != Order::Engage || so_far.any(advances) {
            return;
        }
        let idle = self.steady_stands(turn.who).into_iter().filter(|stand| !turn.busy.contains(stand));
        let steps = idle.filter(|&stand| self.stands[stand].troop.arm != Arm::Artillery).filter_map(|stand| {
            let (it, mover) = (&self.stands[stand], self.mover(stand, self.rules.command.stop));
            let to =
                self.sweep(&mover, it.base.facing, it.base.facing, EDGES).filter(|to| to.centre != it.base.centre)?;
            Some((stand, Step { to, formation: it.troop.formation, how: How::Advanced }))
        });
        let trouble =
            |&(stand, _): &(usize, Step)| if self.is_in_reach(stand) { -self.gap_to_the_enemy(stand) } else { 0.0 };
        if let Some((stand, step)) = least(steps, trouble) {
            self.take(turn, stand, step);
        }
    }

    /// Whether it did anything.
    fn lead_brigade(&mut self, turn: &mut Turn, stand: usize, has_spare: bool, array: &mut Array) -> bool {
        if turn.pips <= 0 || !self.stands[stand].is_steady() {
            return false;
        }
        let aim = self.aim(stand, array);
        array.claims.extend(aim.enemy.map(|enemy| enemy.base.centre));
        if self.stands[stand].troop.arm == Arm::Artillery {
            return (0..2).all(|_| self.gun_step(stand, &aim).is_some_and(|step| self.take(turn, stand, step)));
        }
        match self.step(stand, &aim, has_spare) {
            Some(step) => self.take(turn, stand, step),
            None => self.garrison(turn, stand),
        }
    }

    fn take(&mut self, turn: &mut Turn, stand: usize, step: Step) -> bool {
        let (command, board) = (&self.commands[turn.who], self.setup.board_inches());
        let strays = command.order == Order::Hold
            && matches!(step.how, How::Advanced | How::AdvancedAndReformed)
            && !Base::upright(command.objective, board, board).contains(step.to.centre);
        let is_paid = !strays && self.command(turn, stand, step.action());
        if is_paid {
            self.shift(stand, step.to, step.formation, step.how);
            self.drive_off_cavalry(stand);
        }
        is_paid
    }

    fn step(&self, stand: usize, aim: &Aim, has_spare: bool) -> Option<Step> {
        let (it, order) = (&self.stands[stand], self.order_of(stand));
        let gives_ground = order == Order::Engage || (order == Order::Hold && self.rules.command.hold_gives_ground);
        let is_exposed = aim.post == Post::Rear && aim.gap < self.rules.command.engage_within;
        if (order == Order::Withdraw && aim.gap < FORMS_COLUMN_AT) || (gives_ground && has_spare && is_exposed) {
            return self.step_back(stand, aim);
        }
        let wanted = self.wanted_formation(stand, aim);
        let must_change =
            wanted == Formation::Square || matches!(it.troop.formation, Formation::March | Formation::Square);
        let changed = || match aim.goal.filter(|_| has_spare && wanted != Formation::Square) {
            Some(goal) => self.advance_and_reform(stand, aim, goal, wanted),
            None => None,
        };
        let on_the_spot = || if must_change || aim.goal.is_none() { self.reform(stand, wanted, aim) } else { None };
        let change = if wanted == it.troop.formation { None } else { changed().or_else(on_the_spot) };
        change.or_else(|| self.go(stand, aim))
    }

    fn wanted_formation(&self, stand: usize, aim: &Aim) -> Formation {
        let it = &self.stands[stand];
        let threat = |arm, far| {
            self.near(stand, it.side.enemy(), far).any(|(_, enemy)| enemy.troop.arm == arm && !enemy.is_beaten())
        };
        let is_bound_for_cover = aim.enemy.and_then(|enemy| self.cover_of(enemy.stand?)).is_some();
        match it.troop.formation {
            Formation::March if aim.goal.is_some() && aim.gap > 20.0 => Formation::March,
            _ if it.troop.arm == Arm::Cavalry => Formation::Line,
            _ if self.order_of(stand) != Order::Attack
                && self.cover_of(stand).is_none()
                && threat(Arm::Cavalry, FEARS_HORSE_AT)
                && !threat(Arm::Infantry, FEARS_FOOT_AT) =>
            {
                Formation::Square
            }
            _ if aim.goal.is_none() => Formation::Line,
            Formation::Line if aim.gap <= 5.0 => Formation::Line,
            _ if is_bound_for_cover || aim.gap > FORMS_COLUMN_AT => Formation::Column,
            Formation::Line => Formation::Line,
            _ if aim.gap > FORMS_LINE_AT => Formation::Column,
            _ => Formation::Line,
        }
    }

    /// Toward its goal, or else to face the enemy.
    fn go(&self, stand: usize, aim: &Aim) -> Option<Step> {
        let (base, formation) = (self.stands[stand].base, self.stands[stand].troop.formation);
        let off_course = |point: Point| base.centre.toward(point).map_or(1.0, |way| way.dot(base.facing));
        let advanced = aim.goal.filter(|&goal| off_course(goal) >= WHEELS_AT).and_then(|goal| {
            Some(Step { to: self.advance(&self.mover(stand, aim.keeps_off), goal)?, formation, how: How::Advanced })
        });
        let turns = aim.facing_point().is_some_and(|point| off_course(point) < 0.8) && formation != Formation::Square;
        advanced.or_else(|| if turns { self.reform(stand, formation, aim) } else { None })
    }

    /// On the spot. In the same formation it turns; into another, it keeps its facing.
    fn reform(&self, stand: usize, formation: Formation, aim: &Aim) -> Option<Step> {
        let it = &self.stands[stand];
        let turned = aim.facing_point().and_then(|point| it.base.centre.toward(point));
        let to = it.formed_as(formation, if formation == it.troop.formation { turned? } else { it.base.facing });
        self.has_room(&self.body(stand), &to).then_some(Step { to, formation, how: How::Reformed })
    }

    fn advance_and_reform(&self, stand: usize, aim: &Aim, goal: Point, formation: Formation) -> Option<Step> {
        let mut mover = self.mover(stand, aim.keeps_off).halved();
        mover.keeps_off += 1.2;
        let moved = self.advance(&mover, goal)?;
        let to = Base { centre: moved.centre, ..self.stands[stand].formed_as(formation, moved.facing) };
        let has_room = self.has_room(&mover.body, &to) && !self.has_enemy_within(mover.body.side, aim.keeps_off, &to);
        has_room.then_some(Step { to, formation, how: How::AdvancedAndReformed })
    }

    /// Half a move, still facing the enemy.
    fn step_back(&self, stand: usize, aim: &Aim) -> Option<Step> {
        let it = &self.stands[stand];
        let (away, mover) = (aim.enemy?.base.centre.toward(it.base.centre)?, self.mover(stand, f32::MAX).halved());
        let to = self.sweep(&mover, it.base.facing, away, f32::MAX).filter(|to| to.centre != it.base.centre)?;
        Some(Step { to, formation: it.troop.formation, how: How::SteppedBack })
    }

    /// For guns that have not fired: to their place, and there unlimber.
    fn gun_step(&self, stand: usize, aim: &Aim) -> Option<Step> {
        let (it, guns) = (&self.stands[stand], &self.rules.artillery);
        let has_arrived = aim.goal.is_none() || aim.gap <= (aim.keeps_off + 1.5).min(guns.long[it.troop.heft()]);
        let stays = Aim { goal: None, ..*aim };
        match it.troop.formation {
            Formation::Line if has_arrived || self.gun_target(stand).is_some() => self.go(stand, &stays),
            Formation::Line => self.reform(stand, Formation::March, aim),
            _ if self.order_of(stand) == Order::Withdraw => self.step_back(stand, aim),
            _ if has_arrived => self.reform(stand, Formation::Line, aim),
            _ => self
                .go(stand, aim)
                .or_else(|| self.reform(stand, Formation::Line, aim).filter(|_| aim.gap <= guns.long[it.troop.heft()])),
        }
    }

    fn garrison(&mut self, turn: &mut Turn, stand: usize) -> bool {
        let it = &self.stands[stand];
        let may = it.troop.arm == Arm::Infantry && !it.is_garrison && it.moved_on + 1 < self.hour.max(2);
        let stays = matches!(self.order_of(stand), Order::Hold | Order::Halt);
        if may && stays && self.cover_of(stand).is_some() && self.command(turn, stand, Action::Single) {
            self.stands[stand].is_garrison = true;
            self.record.push(Deed::Garrisoned { stand });
        }
        false
    }

    /// Swaps a hurt brigade of the front line with a fresh one directly behind it.
    fn relieve(&mut self, turn: &mut Turn) {
        let mut idle = self.steady_stands(turn.who);
        idle.retain(|stand| !turn.busy.contains(stand) && self.stands[*stand].troop.is(Arm::Infantry, Formation::Line));
        let relieves = |&(hurt, fresh): &(usize, usize)| {
            let (front, rear) = (&self.stands[hurt], &self.stands[fresh]);
            let (right, ahead) = front.base.offset_of(rear.base.centre);
            (front.troop.casualties >= 2
                && rear.troop.casualties == 0
                && ahead < 0.0
                && right.abs() < front.base.width / 2.0)
                && front.base.is_within(self.rules.command.swap_within, &rear.base)
                && self.has_enemy_within(front.side, self.rules.command.engage_within, &front.base)
        };
        let pair = idle.iter().flat_map(|&hurt| idle.iter().map(move |&fresh| (hurt, fresh))).find(relieves);
        let Some((hurt, fresh)) = pair.filter(|_| matches!(self.commands[turn.who].order, Order::Hold | Order::Engage))
        else {
            return;
        };
        if self.command(turn, fresh, Action::Swap) {
            let (front, rear) = (self.stands[hurt].base, self.stands[fresh].base);
            self.put(hurt, rear, How::SwappedBack);
            self.put(fresh, front, How::SwappedForward);
            for stand in [hurt, fresh] {
                self.set_state(stand, State::Disordered);
            }
        }
    }
}
