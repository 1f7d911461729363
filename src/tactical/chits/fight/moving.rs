//! Setting up, coming on, changing formation, moving and retreating.

use super::{
    Aim,
    record::What,
    table::{Action, KEEP_OFF, Place, Stand, Table, meets},
};
use crate::tactical::{
    chits::rules::{Formation, Ground, Nerve},
    geometry::{Base, Point, outward},
    referee::Working,
    scenery::{Cover, Patch},
};

/// Straight on, then 22°, 45° and 67° to either side: each as a cosine and a sine.
const SWERVES: [(f32, f32); 7] =
    [(1.0, 0.0), (0.923, 0.384), (0.923, -0.384), (0.7, 0.714), (0.7, -0.714), (0.384, 0.923), (0.384, -0.923)];
/// The swerves and the shares of a move that are tried, those that gain most ground first.
const TRIES: [(std::ops::Range<usize>, f32); 6] =
    [(0..1, 1.0), (0..1, 0.7), (1..5, 1.0), (0..3, 0.4), (5..7, 1.0), (0..1, 0.2)];
/// Those that a line tries, which cannot swerve.
const SHARES: [f32; 4] = [1.0, 0.7, 0.4, 0.2];
/// Below this cosine a line is too far off its course to advance. The widest swerve is just within it.
const OFF_COURSE: f32 = 0.37;
/// The metalled width of a road. A column fits on it, and a line does not.
const ROAD: f32 = 2.0;
/// The gap that a stand needs to slip through.
const LANE: f32 = 0.9;
const LEAST_MOVE: f32 = 0.15;

impl Table<'_> {
    /// The defender picks his ground first. A stand that finds no room will come on at its own edge.
    pub fn set_up(&mut self) {
        let mut order = self.shuffled(|_| true);
        order.retain(|&who| self.bodies[self.stands[who].body].arrives.is_none());
        order.sort_by_key(|&who| self.bodies[self.stands[who].body].plan.aim == Aim::Attack);
        for who in order {
            let wanted = self.stands[who].base;
            let spots = (0..12).flat_map(|back| outward(11).map(move |right| (back as f32, right)));
            let mut spots = spots.map(|(back, right)| Base {
                centre: wanted.centre - wanted.facing * (2.0 * back) + wanted.facing.right() * (2.0 * right),
                ..wanted
            });
            if let Some(base) = spots.find(|base| self.has_room(who, base, self.rules.deployment.apart)) {
                (self.stands[who].base, self.stands[who].place) = (base, Place::OnTable);
            }
        }
    }

    /// Coming on is a stand's move. Each rank follows the one before it.
    fn come_on(&mut self, who: usize) {
        let (wanted, body) = (self.stands[who].base, &self.layout.bodies[self.stands[who].body]);
        let after = (self.layout.units[who].slot.1 / self.rules.movement.column.max(1.0)) as u32;
        if self.turn < body.arrives.unwrap_or(1) + after {
            return;
        }
        let length = self.layout.size.x.max(self.layout.size.y);
        let edge = self.layout.inside(wanted.centre + body.home * length, wanted.width.max(wanted.depth) / 2.0 + 0.05);
        let mut spots =
            outward(2 * length as usize + 1).map(|along| Base { centre: edge + body.home.right() * along, ..wanted });
        if let Some(base) = spots.find(|base| self.has_room(who, base, 2.0 * KEEP_OFF)) {
            (self.stands[who].base, self.stands[who].place) = (base, Place::OnTable);
            self.note(who, What::CameOn);
        }
    }

    pub fn change_formation(&mut self, who: usize, formation: Formation) {
        let (old, (width, depth)) = (self.stands[who].base, self.rules.forces.size(formation));
        let nudges = outward(3).flat_map(|back| outward(5).map(move |right| (back, right / 2.0)));
        let mut spots = nudges.map(|(back, right)| Base {
            centre: old.centre - old.facing * back + old.facing.right() * right,
            width,
            depth,
            ..old
        });
        match spots.find(|base| self.has_room(who, base, 0.0)) {
            Some(base) => {
                (self.stands[who].base, self.stands[who].troop.formation) = (base, formation);
                self.note(who, What::Formed(formation));
            }
            None => self.stands[who].is_stuck = true,
        }
    }

    /// Retreats first, then the foremost stands, so that those behind have room to follow.
    pub fn movement(&mut self) {
        for who in self.shuffled(|stand| stand.is_here() && !stand.is_standing()) {
            if self.stands[who].is_here() {
                self.retreat(who);
            }
        }
        let mut movers = self.shuffled(|stand| matches!(stand.action, Action::Move { .. } | Action::PassThrough(_)));
        movers.sort_by_cached_key(|&who| {
            let Stand { side, base, .. } = &self.stands[who];
            let to_enemy = self.nearest_enemy(*side, base.centre).map(|enemy| enemy.base.centre.distance(base.centre));
            to_enemy.unwrap_or(self.layout.units[who].slot.1) as u32
        });
        for who in movers {
            let stand = &self.stands[who];
            if !stand.is_here() || stand.troop.nerve() != Nerve::Steady || self.is_in_melee(who) {
                continue;
            }
            match stand.action {
                Action::Move { to, facing } if stand.on_plan || to == stand.base.centre => {
                    self.go(who, to, facing, false)
                }
                Action::PassThrough(friend) if stand.on_plan => self.pass_through(who, friend),
                _ => {}
            }
        }
        self.shuffled(|stand| stand.place == Place::Coming).into_iter().for_each(|who| self.come_on(who));
    }

    /// How far a stand may go, for the ground between where it is and there.
    pub fn allowance(&self, stand: &Stand, to: &Base, charging: bool) -> f32 {
        let (from, scenery) = (&stand.base, &self.layout.scenery);
        let way = from.centre.toward(to.centre).unwrap_or(to.facing);
        let is_all_in = |area: &Base| [from, to].iter().flat_map(|base| base.corners()).all(|at| area.contains(at));
        let track = Base::strip(from.centre, to.centre, LANE);
        let mut counts = [false; Ground::ALL.len()];
        for Patch { cover, area, .. } in &scenery.patches {
            let ground = match cover {
                _ if ![from, to, &track].iter().any(|base| meets(area, base)) => continue,
                Cover::Woods => Ground::Woods,
                Cover::Buildings => Ground::Town,
                Cover::Broken | Cover::Marsh => Ground::Rough,
                // A hill rises to its middle.
                Cover::Hill if way.dot(area.centre - from.centre) > 0.0 => Ground::Uphill,
                Cover::Hill if is_all_in(area) => Ground::Downhill,
                Cover::Hill | Cover::Water | Cover::Mountains => continue,
            };
            counts[ground as usize] = true;
        }
        let is_on_road = |at: Point| scenery.roads.iter().any(|road| Base { width: ROAD, ..*road }.contains(at));
        counts[Ground::Road as usize] = [from, to].iter().flat_map(|base| base.corners()).all(is_on_road);
        counts[Ground::Charging as usize] = charging;
        let (troop, counts) = (stand.troop, |ground: Ground| counts[ground as usize]);
        self.rules.movement.allowance(troop.arm, troop.formation, counts, &mut Working::quiet())
    }

    /// As far along a way as the stand's move will take it, and no farther than `most`.
    fn reach(&self, stand: &Stand, way: Point, facing: Point, most: f32, charging: bool) -> Base {
        let at = |far: f32| Base { centre: stand.base.centre + way * far, facing, ..stand.base };
        let mut far = most.min(self.allowance(stand, &at(LEAST_MOVE), charging));
        // Each time round it has met worse ground, and there are only so many kinds.
        loop {
            match self.allowance(stand, &at(far), charging) {
                allowed if allowed < far => far = allowed,
                _ => return at(far),
            }
        }
    }

    /// The stands, but for one, that lie on the way there. None if water or mountains do.
    pub fn on_the_way(&self, who: usize, to: Point) -> Option<impl Iterator<Item = (usize, &Stand)>> {
        let from = self.stands[who].base.centre;
        let track = Base::strip(from, to, LANE);
        let stands = self.here().filter(move |&(other, stand)| other != who && meets(&track, &stand.base));
        self.ways.is_open(&self.layout.scenery, from, to).then_some(stands)
    }

    /// Toward a point, or else it only turns.
    pub fn go(&mut self, who: usize, to: Point, facing: Point, charging: bool) {
        let (stand, from) = (&self.stands[who], self.stands[who].base);
        let far = from.centre.distance(to);
        if far < LEAST_MOVE && facing.dot(from.facing) > 0.999 {
            return;
        }
        let end = match stand.troop.formation {
            _ if far < LEAST_MOVE => None,
            Formation::Line => self.straight_ahead(who, to, facing, charging),
            _ => self.round_about(who, to, &[facing, from.facing], charging),
        };
        match end.or_else(|| self.turned(who, facing)) {
            Some(end) => self.shift(who, end, false),
            None => self.stands[who].is_stuck = true,
        }
    }

    fn turned(&self, who: usize, facing: Point) -> Option<Base> {
        let from = self.stands[who].base;
        Some(Base { facing, ..from }).filter(|it| facing.dot(from.facing) <= 0.999 && self.has_room(who, it, 0.0))
    }

    /// So much of its move along a way, if that is clear.
    fn step(&self, who: usize, way: Point, facing: Point, (most, share): (f32, f32), charging: bool) -> Option<Base> {
        let stand = &self.stands[who];
        let whole = self.reach(stand, way, facing, most, charging);
        let far = stand.base.centre.distance(whole.centre) * share;
        let end = if share < 1.0 { self.reach(stand, way, facing, far, charging) } else { whole };
        let is_clear = || self.on_the_way(who, end.centre).is_some_and(|mut stands| stands.next().is_none());
        (stand.base.centre.distance(end.centre) >= LEAST_MOVE && self.has_room(who, &end, KEEP_OFF) && is_clear())
            .then_some(end)
    }

    /// Round whatever is in the way, ending with one of these facings.
    fn round_about(&self, who: usize, to: Point, facings: &[Point], charging: bool) -> Option<Base> {
        let at = self.stands[who].base.centre;
        let (far, way) = (at.distance(to), at.toward(to)?);
        let mut tries =
            TRIES.into_iter().flat_map(|(swerves, share)| SWERVES[swerves].iter().map(move |&it| (it, share)));
        tries.find_map(|(swerve, share)| {
            facings
                .iter()
                .find_map(|&facing| self.step(who, way.turned(swerve), facing, (far * swerve.0, share), charging))
        })
    }

    /// A line goes the way that it faces, and may then turn. To go any other way it must first spend a move turning.
    fn straight_ahead(&self, who: usize, to: Point, facing: Point, charging: bool) -> Option<Base> {
        let from = self.stands[who].base;
        let (ahead, far) = (from.offset_of(to).1, from.centre.distance(to));
        let mut shares = SHARES.into_iter().filter(|_| ahead >= OFF_COURSE * far);
        let advanced = shares.find_map(|share| {
            [facing, from.facing]
                .into_iter()
                .find_map(|facing| self.step(who, from.facing, facing, (ahead, share), charging))
        });
        advanced.or_else(|| {
            // It does not show a flank for the sake of a short step.
            let way = from.centre.toward(to).filter(|_| far > from.width / 2.0)?;
            let mut ways = SWERVES.into_iter().map(|swerve| way.turned(swerve));
            let is_open = |&way: &Point| self.step(who, way, way, (far, 0.7), charging).is_some();
            ways.find_map(|way| Some(way).filter(is_open).and_then(|way| self.turned(who, way)))
        })
    }

    /// Just beyond a friend who is straight ahead, if there is room.
    pub fn beyond(&self, who: usize, friend: usize) -> Option<Base> {
        let (base, other) = (self.stands[who].base, &self.stands[friend].base);
        let far = base.offset_of(other.centre).1 + other.extent(base.facing) + base.depth / 2.0 + 0.1;
        let end = Base { centre: base.centre + base.facing * far, ..base };
        let is_only_him = self.on_the_way(who, end.centre)?.map(|(crossed, _)| crossed).eq([friend]);
        (far > 0.0 && is_only_him && !self.is_in_melee(friend) && self.has_room(who, &end, KEEP_OFF)).then_some(end)
    }

    fn pass_through(&mut self, who: usize, friend: usize) {
        if let Some(end) = self.beyond(who, friend) {
            self.shift(who, end, false);
            self.note(who, What::PassedThrough);
        }
    }

    /// A stand that has just been charged must fight first.
    fn retreat(&mut self, who: usize) {
        let nerve = self.stands[who].troop.nerve();
        self.stands[who].retreated = self.turn;
        if let Some((formation, end)) = self.line_of_retreat(who).filter(|_| !self.is_in_melee(who)) {
            let forced: Vec<_> = self.on_the_way(who, end.centre).into_iter().flatten().map(|it| it.0).collect();
            self.stands[who].troop.formation = formation;
            self.shift(who, end, true);
            if !self.layout.holds(&end) {
                self.remove(who, Place::Fled);
            }
            forced.into_iter().flat_map(|friend| [who, friend]).for_each(|stand| _ = self.test(stand));
        }
        self.stands[who].must_retreat = self.is_in_melee(who);
        self.harm(who, self.rules.morale.drain(nerve), None);
    }

    /// It goes through friends, and on until it is clear of them, but never through the enemy. A square breaks up.
    fn line_of_retreat(&self, who: usize) -> Option<(Formation, Base)> {
        let mut stand = self.stands[who].clone();
        if stand.troop.formation == Formation::Square {
            stand.troop.formation = Formation::Line;
            (stand.base.width, stand.base.depth) = self.rules.forces.size(Formation::Line);
        }
        let (at, home, routs) = (stand.base.centre, self.bodies[stand.body].home, stand.troop.nerve() == Nerve::Routs);
        let (way, facing) = if routs {
            let edge = self.layout.inside(at + home * (self.layout.size.x + self.layout.size.y), 0.0);
            let way = at.toward(self.ways.next(&self.layout.scenery, at, edge)).unwrap_or(home);
            (way, way)
        } else {
            let enemy = self.nearest_enemy(stand.side, at).and_then(|enemy| at.toward(enemy.base.centre));
            let facing = enemy.filter(|way| way.dot(stand.base.facing) < 0.7).unwrap_or(stand.base.facing);
            (-facing, facing)
        };
        let mut ends = SWERVES.into_iter().flat_map(|swerve| {
            let (way, stand) = (way.turned(swerve), &stand);
            let end = self.reach(stand, way, facing, f32::MAX, routs);
            let is_on_a_friend = self.around(who, end, 0.0).any(|(_, other)| other.side == stand.side);
            let more = if is_on_a_friend { 0..5 } else { 0..1 };
            more.map(move |more| Base { centre: end.centre + way * more as f32, ..end })
        });
        let end = ends.find(|end| {
            self.on_the_way(who, end.centre).is_some_and(|mut stands| stands.all(|(_, other)| other.side == stand.side))
                && (!self.layout.holds(end) || self.has_room(who, end, 0.0))
        });
        Some((stand.troop.formation, end?))
    }
}
