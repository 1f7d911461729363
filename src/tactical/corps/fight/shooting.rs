//! Guns, skirmishers and firefights.

use super::{
    record::Deed,
    table::{Table, least},
    turn::Turn,
};
use crate::{
    forces::Arm,
    tactical::{
        corps::rules::{Action, Clash, Combat, Formation, Order, Shelter, Shot, Skirmisher, State},
        geometry::Base,
        referee::Working,
        scenery::Cover,
    },
};

/// How much harder to hit a fresh brigade seems than one about to rout. Casualties tell most when they fall together.
const FINISHES_OFF: f32 = 6.0;
/// Even the winner of a firefight takes a casualty, so it wants to be the favourite by this much.
const FIREFIGHT_EDGE: i32 = 3;

enum Musketry {
    Firefight(Clash),
    Skirmish([Skirmisher; 2]),
}

impl Table<'_> {
    /// With no turn, they fire for no pips.
    pub fn fire_guns(&mut self, corps: usize, mut turn: Option<&mut Turn>) {
        let cost = self.rules.command.cost(Action::Single);
        for guns in self.commands[corps].stands.clone() {
            let Some(target) = self.gun_target(guns).filter(|_| self.stands[guns].fired_on < self.hour) else {
                continue;
            };
            match &mut turn {
                Some(turn) if turn.pips < cost => return,
                Some(turn) => {
                    turn.pips -= cost;
                    turn.busy.push(guns);
                }
                None => {}
            }
            self.fire(guns, target);
        }
    }

    fn shelter(&self, stand: usize) -> Shelter {
        match self.cover_of(stand) {
            _ if self.stands[stand].troop.is(Arm::Artillery, Formation::Line) => Shelter::Artillery,
            Some(Cover::Buildings) => Shelter::Buildings,
            Some(_) => Shelter::Woods,
            None => Shelter::Open,
        }
    }

    fn range(&self, from: usize, to: usize) -> f32 {
        self.stands[from].base.gap(&self.stands[to].base)
    }

    /// The easiest to hit and to break, and of those the nearest.
    pub fn gun_target(&self, guns: usize) -> Option<usize> {
        let (it, artillery) = (&self.stands[guns], &self.rules.artillery);
        if !it.is_on_table() || !it.troop.is_formed() || !it.troop.is(Arm::Artillery, Formation::Line) {
            return None;
        }
        let in_range = self.near(guns, it.side.enemy(), artillery.long[it.troop.heft()]);
        let targets = in_range.filter(|&(at, enemy)| it.faces(enemy.base.centre) && self.has_line_of_fire(guns, at));
        least(targets.map(|(target, _)| target), |&target| {
            let range = self.range(guns, target);
            let needed = artillery.needed(&it.troop, range, self.shelter(target));
            let freshness = self.freshness(&self.stands[target]);
            needed as f32 + range / 20.0 + if self.is_routed(target) { 20.0 } else { FINISHES_OFF * freshness }
        })
    }

    fn has_line_of_fire(&self, guns: usize, target: usize) -> bool {
        let (it, artillery) = (&self.stands[guns], &self.rules.artillery);
        let (from, to) = (it.base.front(), self.stands[target].base.centre);
        let (line, lane) = (Base::strip(from, to, 0.0), Base::strip(from, to, 2.0 * artillery.clear_by));
        let is_high = |point| self.scenery.cover_at(point) == Some(Cover::Hill);
        let mut others = self.bodies().filter(|body| body.stand != Some(guns) && body.stand != Some(target));
        !self.scenery.hides(it.base.centre, to)
            && others.all(|body| {
                let is_overshot = || {
                    is_high(it.base.centre)
                        && !is_high(body.base.centre)
                        && it.base.gap(&body.base) >= artillery.overhead
                };
                !body.base.overlaps(if body.side == it.side { &lane } else { &line }) || is_overshot()
            })
    }

    fn fire(&mut self, guns: usize, target: usize) {
        let (it, artillery) = (&self.stands[guns], &self.rules.artillery);
        let line = [it.base.front(), self.stands[target].base.centre];
        let beyond = line[1] + line[0].toward(line[1]).unwrap_or_default() * (2.0 * artillery.behind_within);
        let near = self.near(target, it.side.enemy(), artillery.behind_within);
        let behind = near.filter(|(_, other)| other.base.is_crossed_by(line[1], beyond)).map(|(other, _)| other).next();
        let shelter = behind.map(|behind| self.shelter(behind));
        let (shot, troop) =
            (Shot { range: self.range(guns, target), target: self.shelter(target), behind: shelter }, it.troop);
        let hits = artillery.fire(&troop, shot, self.dice, &mut Working::quiet());
        self.stands[guns].fired_on = self.hour;
        self.record.push(Deed::Fired { guns, target, line, hit: hits[0] > 0 });
        for (stand, casualties) in [target].into_iter().chain(behind).zip(hits).filter(|&(_, hits)| hits > 0) {
            self.hit(stand, casualties, line[0]);
        }
    }

    /// The pips to keep for brigades that can fire from where they stand.
    pub fn shots_in_hand(&self, corps: usize) -> i32 {
        let shots = self.commands[corps].stands.clone().filter(|&stand| self.musketry(stand).is_some()).count();
        shots as i32 * self.rules.command.cost(Action::Single)
    }

    pub fn fire_muskets(&mut self, turn: &mut Turn) {
        for stand in self.commands[turn.who].stands.clone() {
            let has_charged = turn.contacts.iter().any(|contact| contact.stands[0] == stand);
            let Some((target, musketry)) = self.musketry(stand).filter(|_| !has_charged) else { continue };
            match musketry {
                _ if !self.command(turn, stand, Action::Single) => {}
                Musketry::Firefight(clash) => self.settle([stand, target], &clash, false),
                Musketry::Skirmish(sides) => self.skirmish([stand, target], &sides),
            }
        }
    }

    /// With the nearest infantry: a firefight if that is worth having, or else a skirmish if that is.
    fn musketry(&self, stand: usize) -> Option<(usize, Musketry)> {
        let (it, rules) = (&self.stands[stand], self.rules);
        let can_fire = it.troop.arm == Arm::Infantry && it.troop.formation != Formation::March && it.troop.is_formed();
        if !it.is_on_table() || !can_fire || !matches!(self.order_of(stand), Order::Hold | Order::Engage) {
            return None;
        }
        let range = rules.skirmish.range.min(rules.command.engage_within);
        let targets = self.near(stand, it.side.enemy(), range).filter(|(_, enemy)| {
            enemy.troop.arm == Arm::Infantry && enemy.troop.state != State::Routed && it.faces(enemy.base.centre)
        });
        let (target, _) = least(targets, |&(target, _)| self.range(stand, target))?;
        let is_close = self.range(stand, target) <= rules.combat.firefight_range;
        let firefight = self.firefight_worth_having(stand, target).filter(|_| is_close).map(Musketry::Firefight);
        Some((target, firefight.or_else(|| self.skirmish_worth_having(stand, target).map(Musketry::Skirmish))?))
    }

    pub fn firefight_worth_having(&self, stand: usize, enemy: usize) -> Option<Clash> {
        let (pair, combat) = ([stand, enemy], &self.rules.combat);
        let outnumbered = [0, 1].map(|role| self.is_outnumbered(pair[role], pair[1 - role], combat.firefight_range));
        let clash = Clash { outnumbered, ..Clash::new(Combat::Firefight, pair.map(|it| self.stands[it].troop)) };
        let is_open = clash.troops[1].arm == Arm::Infantry && self.cover_of(enemy).is_none();
        (is_open && combat.advantage(&clash) >= FIREFIGHT_EDGE).then_some(clash)
    }

    /// Both sides roll in a skirmish, so it wants the better of one.
    pub fn skirmish_worth_having(&self, stand: usize, enemy: usize) -> Option<[Skirmisher; 2]> {
        let sides = [self.skirmisher(stand, enemy), self.skirmisher(enemy, stand)];
        let factors = |role: usize| self.rules.skirmish.factors(&sides[role], &sides[1 - role], &mut Working::quiet());
        let edge = i32::from(!self.takes_even_chances(self.stands[stand].corps));
        (sides[1].troop.arm == Arm::Infantry && factors(0) - factors(1) >= edge).then_some(sides)
    }

    /// Two of the enemy's infantry are in range of it, and only it is in range of its opponent.
    fn is_outnumbered(&self, stand: usize, opponent: usize, range: f32) -> bool {
        let against = |stand: usize| {
            let near = self.near(stand, self.stands[stand].side.enemy(), range);
            near.filter(|(_, other)| other.troop.arm == Arm::Infantry && other.troop.is_formed()).count()
        };
        against(stand) >= 2 * against(opponent).max(1)
    }

    fn skirmisher(&self, stand: usize, opponent: usize) -> Skirmisher {
        let (it, range) = (&self.stands[stand], self.rules.skirmish.range);
        let mut enemies = self.near(stand, it.side.enemy(), range);
        Skirmisher {
            troop: it.troop,
            outnumbered: self.is_outnumbered(stand, opponent, range),
            facing_guns: enemies
                .any(|(_, guns)| guns.troop.is(Arm::Artillery, Formation::Line) && it.faces(guns.base.centre)),
            in_cover: self.cover_of(stand).is_some(),
        }
    }

    fn skirmish(&mut self, stands: [usize; 2], sides: &[Skirmisher; 2]) {
        let line = stands.map(|stand| self.stands[stand].base.centre);
        self.record.push(Deed::Skirmished { stands, line });
        let hit = self.rules.skirmish.settle(sides, self.dice, &mut Working::quiet());
        for role in (0..2).filter(|&role| hit[role]) {
            self.hit(stands[role], 1, line[1 - role]);
        }
    }
}
