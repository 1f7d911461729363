//! Corps on blinds: coming on, marching, being spotted, and putting their brigades down.

use super::{
    moving::Mover,
    record::{Deed, How},
    table::{Body, HALF_RIGHT, Place, Table, footprint, least},
    turn::Turn,
};
use crate::{
    forces::{self, Arm, Side},
    ground::Direction,
    tactical::{
        corps::rules::{Action, Formation, Order, Rules, Sight},
        geometry::{Base, Point, outward},
        referee::Working,
        scenery::Cover,
    },
};

const DEPTH: f32 = 5.0;
/// From one brigade's centre to the next, side by side and one behind another.
const FILE: f32 = 4.3;
const RANK: f32 = 3.2;
/// A second line stands this far back, clear of a rout in the first.
const SECOND_LINE: f32 = 5.8;
/// A column deploys this far from the enemy, before it can be spotted.
const DEPLOYS_AT: f32 = 26.0;
/// A corps shows itself this far from the enemy, so as to form up out of range of his guns. A blind stops at the next.
const SHOWS_AT: f32 = 22.0;
const STOPS_AT: f32 = 18.0;

impl Table<'_> {
    /// The corps that are there before move 1 (rule 7.5).
    pub fn place_blinds(&mut self) {
        for who in Side::BOTH.len()..self.commands.len() {
            if self.commands[who].corps.is_some_and(|corps| corps.arrival.edge.is_none()) {
                self.come_on(who);
            }
        }
    }

    /// It waits off the table if the way on is not clear. Its chief comes with the first corps.
    pub fn come_on(&mut self, who: usize) {
        let (side, Some(corps)) = (self.commands[who].side, self.commands[who].corps) else { return };
        let entry = self.setup.entry_of(&corps.arrival);
        let facing = corps.arrival.edge.map_or_else(|| self.toward_the_enemy(side, entry), |edge| -Point::of(edge));
        let in_line = corps
            .arrival
            .formation
            .map_or(self.commands[who].order == Order::Hold, |formation| formation == forces::Formation::Line);
        let (centre, ranks) =
            if corps.arrival.edge.is_some() { (entry + facing * (DEPTH / 2.0), 1) } else { (entry, 9) };
        let spots = || {
            let sideways = move |rank| outward(17).map(move |file| (rank, file));
            outward(ranks)
                .flat_map(sideways)
                .map(|(rank, file)| centre + facing.right() * (2.0 * file) - facing * (3.0 * rank))
        };
        let is_clear = |base: &Base| {
            self.has_room(&self.blind_body(who, *base), base)
                && !self.has_enemy_within(side, self.rules.command.stop, base)
                && self.ways.is_open(&self.scenery, base.centre, centre)
        };
        let width = |blinds: usize| blinds as f32 * self.rules.blinds.width;
        let widths = (1..=if in_line { self.blinds_for(who) } else { 1 }).rev().map(width);
        let mut bases =
            widths.flat_map(|width| spots().map(move |centre| Base { centre, facing, width, depth: DEPTH }));
        let Some(base) = bases.find(is_clear) else { return };
        self.commands[who].home = -facing;
        self.move_blind(who, base);
        if self.commands[side.index()].general.is_none() {
            self.carry(side.index(), base.centre + facing.right() * 0.9);
        }
    }

    /// The point of the compass nearest to where he is, or will come on. If it can, a whole side faces one way.
    fn toward_the_enemy(&self, side: Side, from: Point) -> Point {
        let middle = |side| {
            let boards = self.setup.side(side).corps.iter().map(|corps| self.setup.centre_of(corps.arrival.square));
            Point::middle(boards).unwrap_or(from)
        };
        let (enemy, friends) = (middle(side.enemy()), middle(side));
        let own = from.toward(enemy).unwrap_or(Point::NORTH);
        let way = friends.toward(enemy).filter(|shared| shared.dot(own) > 0.5).unwrap_or(own);
        let straight = Direction::ALL.map(Point::of);
        let points = straight.into_iter().chain(straight.map(|point| point.turned((HALF_RIGHT, HALF_RIGHT))));
        least(points, |point| -point.dot(way)).unwrap_or(way)
    }

    fn blinds_for(&self, corps: usize) -> usize {
        self.commands[corps].stands.len().div_ceil(2).clamp(2, 3)
    }

    fn blind_body(&self, corps: usize, base: Base) -> Body {
        Body { side: self.commands[corps].side, corps, stand: None, base }
    }

    pub fn is_column(&self, blind: &Base) -> bool {
        blind.width <= self.rules.blinds.width
    }

    fn move_blind(&mut self, corps: usize, to: Base) {
        let from = self.commands[corps].blind.replace(to);
        self.record.push(Deed::Blind { corps, from, to });
        self.carry(corps, to.centre);
    }

    /// One d10 for each enemy blind, from whichever of the corps sees it best.
    pub fn spot(&mut self, corps: usize) {
        let hidden: Vec<_> = self.enemies(self.commands[corps].side).filter(|body| body.stand.is_none()).collect();
        for blind in hidden {
            let watchers = self.bodies().filter(|body| body.corps == corps);
            let needed = watchers.filter_map(|watcher| self.needed_to_spot(&watcher, &blind)).min();
            if needed.is_some_and(|needed| Rules::spot(needed, self.dice, &mut Working::quiet())) {
                self.reveal(blind.corps, true);
            }
        }
    }

    fn needed_to_spot(&self, watcher: &Body, blind: &Body) -> Option<i32> {
        let farthest = self.rules.blinds.ranges.as_flattened().iter().copied().fold(0.0, f32::max);
        if !watcher.base.is_within(farthest, &blind.base) {
            return None;
        }
        let (from, to) = (watcher.base.centre, blind.base.centre);
        let screens =
            |body: Body| ![watcher.corps, blind.corps].contains(&body.corps) && body.base.is_crossed_by(from, to);
        let sight = match self.scenery.cover_at(to) {
            Some(Cover::Woods | Cover::Buildings) => Sight::Hidden,
            _ if self.scenery.hides(from, to) => Sight::Hidden,
            _ if self.bodies().any(screens) => Sight::Screened,
            _ => Sight::Clear,
        };
        self.rules.blinds.needed(sight, watcher.base.gap(&blind.base))
    }

    /// Marches, deploys, and shows itself when the enemy is near.
    pub fn lead_blind(&mut self, turn: &mut Turn) {
        let (corps, cost, mut has_moved) = (turn.who, self.rules.command.cost(Action::Single), false);
        let (side, order) = (self.commands[corps].side, self.commands[corps].order);
        while let Some(blind) = self.commands[corps].blind {
            let enemy = self.nearest_enemy(side, blind.centre).map(|enemy| enemy.base);
            let gap = enemy.map_or(f32::MAX, |enemy| blind.gap(&enemy));
            let is_open = enemy.is_none_or(|enemy| self.ways.is_open(&self.scenery, blind.centre, enemy.centre));
            let is_last_pip = turn.pips < 2 * cost;
            let is_exposed = gap <= DEPLOYS_AT || (is_last_pip && self.may_be_caught(corps, &blind));
            let deploys = self.is_column(&blind) && (order == Order::Hold || (is_exposed && is_open));
            let deployed = if deploys { self.deployed(corps, &blind, enemy) } else { None };
            if !has_moved && gap <= SHOWS_AT && (deployed.is_none() || turn.pips < cost) {
                return self.reveal(corps, false);
            }
            let may_move = !has_moved || !self.has_enemy_within(side, self.rules.movement.again, &blind);
            let marched = || if may_move { self.marched(corps, &blind, enemy) } else { None };
            match deployed.or_else(marched).filter(|_| turn.pips >= cost) {
                Some(to) => self.move_blind(corps, to),
                None if !has_moved && self.is_held_up(corps, gap) && turn.pips >= cost => {
                    return self.reveal(corps, false);
                }
                None => return,
            }
            turn.pips -= cost;
            has_moved |= deployed.is_none();
        }
    }

    /// Whether a blind that cannot go on should put its brigades down to find their own way.
    fn is_held_up(&self, corps: usize, gap: f32) -> bool {
        self.commands[corps].presses() && gap <= DEPLOYS_AT && self.supports_from(corps).is_none()
    }

    /// Whether a column that marched once more might be spotted before its next turn.
    fn may_be_caught(&self, corps: usize, blind: &Base) -> bool {
        let (command, march) = (&self.commands[corps], self.rules.blinds.column);
        match self.nearest_enemy(command.side, blind.centre) {
            Some(enemy) if self.commands[enemy.corps].order == Order::Hold => {
                blind.gap(&enemy.base) <= DEPLOYS_AT + march
            }
            Some(enemy) => blind.gap(&enemy.base) <= DEPLOYS_AT + 3.0 * march,
            None => blind.centre.distance(command.objective) <= 2.0 * march,
        }
    }

    /// On as many blinds as it wants and there is room for.
    fn deployed(&self, corps: usize, blind: &Base, enemy: Option<Base>) -> Option<Base> {
        let facing = enemy.and_then(|enemy| blind.centre.toward(enemy.centre)).unwrap_or(blind.facing);
        let widths = (2..=self.blinds_for(corps)).rev().map(|blinds| blinds as f32 * self.rules.blinds.width);
        let mut bases = widths.flat_map(|width| [facing, blind.facing].map(|facing| Base { width, facing, ..*blind }));
        bases.find(|base| self.has_room(&self.blind_body(corps, *blind), base))
    }

    fn marched(&self, corps: usize, blind: &Base, enemy: Option<Base>) -> Option<Base> {
        let (command, rules) = (&self.commands[corps], self.rules);
        let place = command.objective + command.wing;
        let is_on_its_way = command.wing != Point::default() && (place - blind.centre).dot(command.home) < -DEPTH;
        let goal = match command.order {
            Order::Move => place,
            Order::Attack | Order::Engage => enemy.filter(|_| !is_on_its_way).map_or(place, |enemy| enemy.centre),
            Order::Hold | Order::Halt | Order::Withdraw => return None,
        };
        let on_the_march = self.is_column(blind);
        let pace = if on_the_march { rules.blinds.column } else { rules.blinds.deployed };
        let room = self.room_ahead(corps, goal).unwrap_or(pace);
        let pace = Some(pace.min(room)).filter(|&pace| pace > 0.0)?;
        let slow_pace = if rules.blinds.slowed { pace * rules.movement.difficult } else { pace };
        let body = self.blind_body(corps, *blind);
        let mover = Mover { body, pace, slow_pace, on_the_march, keeps_off: rules.command.stop.max(STOPS_AT) };
        self.advance(&mover, self.ways.next(&self.scenery, blind.centre, goal))
    }

    pub fn reveal(&mut self, corps: usize, spotted: bool) {
        let Some(blind) = self.commands[corps].blind.take() else { return };
        self.record.push(Deed::Revealed { corps, spotted });
        self.commands[corps].home = -blind.facing;
        self.put_down(corps, blind);
        let behind = blind.centre - blind.facing * 0.3;
        if self.ways.is_open(&self.scenery, blind.centre, behind) {
            self.carry(corps, behind);
        }
    }

    /// In its frontage, as far as there is room. Any that find none come up behind later.
    pub fn put_down(&mut self, corps: usize, blind: Base) {
        let is_column = self.is_column(&blind);
        let mut waiting: Vec<_> =
            self.commands[corps].stands.clone().filter(|&stand| self.stands[stand].place == Place::Waiting).collect();
        let mut slots = slots(&blind, is_column, waiting.len());
        if !is_column {
            self.order_of_battle(&mut waiting, (blind.width / FILE) as usize);
        }
        for stand in waiting {
            let formation = if is_column { Formation::March } else { self.first_formation(stand, &blind) };
            let (width, depth) = footprint(self.stands[stand].troop.arm, formation);
            let base = |centre| Base { centre, facing: blind.facing, width, depth };
            let fits = |&centre: &Point| {
                self.has_room(&self.body(stand), &base(centre))
                    && self.ways.is_open(&self.scenery, blind.centre, centre)
            };
            if let Some(slot) = slots.iter().position(fits) {
                self.shift(stand, base(slots.remove(slot)), formation, How::Placed);
            }
        }
    }

    /// The front rank has the guns by the leading infantry, and the cavalry on a wing if there is room to spare.
    fn order_of_battle(&self, stands: &mut [usize], files: usize) {
        stands.sort_by_key(|&stand| (self.stands[stand].is_beaten(), self.stands[stand].troop.arm as usize));
        let first = |stands: &[usize], arm| stands.iter().position(|&stand| self.stands[stand].troop.arm == arm);
        if let Some(guns) = first(stands, Arm::Artillery) {
            stands[1.min(guns)..=guns].rotate_right(1);
        }
        if let Some(horse) = first(stands, Arm::Cavalry).filter(|&horse| horse > files) {
            stands[files..=horse].rotate_right(1);
        }
    }

    /// Guns stay limbered if they have still to go forward.
    fn first_formation(&self, stand: usize, blind: &Base) -> Formation {
        let it = &self.stands[stand];
        let in_range = || self.has_enemy_within(it.side, self.rules.artillery.short[it.troop.heft()], blind);
        let goes_on = it.troop.arm == Arm::Artillery && self.order_of(stand) != Order::Hold && !in_range();
        if goes_on { Formation::March } else { Formation::Line }
    }
}

/// The places in a blind's frontage, rank by rank. The front rank fills from the middle, and the rest from a wing.
fn slots(blind: &Base, is_column: bool, brigades: usize) -> Vec<Point> {
    let (files, apart) =
        if is_column { (2, blind.width / 2.0) } else { (((blind.width / FILE) as usize).max(1), FILE) };
    let middle = if files % 2 == 0 { 0.5 } else { 0.0 };
    let rank = |rank: usize| {
        let mut across: Vec<_> = outward(files).map(|file| (file - middle) * apart).collect();
        if rank > 0 {
            across.rotate_right(1);
        }
        let line = blind.front() - blind.facing * (1.3 + rank as f32 * if is_column { RANK } else { SECOND_LINE });
        across.into_iter().map(move |right| line + blind.facing.right() * right)
    };
    (0..brigades.div_ceil(files) + 4).flat_map(rank).collect()
}
